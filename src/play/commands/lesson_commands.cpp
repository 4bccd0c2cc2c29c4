#include "play/commands/lesson_commands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "play/drills/course.hpp"
#include "play/drills/lessons.hpp"

namespace fourinarow {
namespace {

Choices list_of_lessons(Progress& progress) {
    const std::vector<std::string> done = progress.lessons_done();
    Choices choices{"Which lesson? Each takes a few minutes.", "Type learn and its number."};
    for (const Lesson& lesson : course()) {
        const int number = static_cast<int>(choices.items.size()) + 1;
        choices.items.push_back(
            {std::to_string(number),
             lesson.title + (std::ranges::count(done, lesson.name) > 0 ? " (done)" : ""),
             {.verb = Verb::Learn, .number = number}});
    }
    choices.current = static_cast<std::size_t>(next_lesson(progress)) - 1;
    return choices;
}

}  // namespace

Result<Response> learn_command(Session& session, const Request& request) {
    if (!request.number) {
        return {list_of_lessons(session.context().progress)};
    }
    if (*request.number > std::ssize(course())) {
        return bad_command(
            fmt::format("give the number of a lesson, from 1 to {}", course().size()));
    }
    return {session.open(lesson_step(session.context(), *request.number, 0))};
}

Result<Response> lesson_step_command(Session& session, const Request& request) {
    return {session.open(lesson_step(session.context(), request.number.value(), request.step))};
}

}  // namespace fourinarow
