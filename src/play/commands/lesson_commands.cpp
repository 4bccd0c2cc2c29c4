#include "play/commands/lesson_commands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "play/drills/course.hpp"
#include "play/drills/lessons.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

Choices list_of_lessons(Progress& progress) {
    const std::set<std::string> done = progress.sheet().lessons_done;
    Choices choices{"Which lesson? Each takes a few minutes.", "Type learn and its number."};
    for (const Lesson& lesson : course()) {
        const int number = static_cast<int>(choices.items.size()) + 1;
        choices.items.push_back({std::to_string(number),
                                 lesson.title + (done.contains(lesson.name) ? " (done)" : ""),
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
    const int step = step_to_resume(session.context().progress, *request.number);
    Note note = session.open(lesson_step(session.context(), *request.number, step));
    if (step > 0) {
        note.text = sentences({"The lesson goes on from here, and undo goes back.", note.text});
    }
    return {note};
}

Result<Response> lesson_step_command(Session& session, const Request& request) {
    return {session.open(lesson_step(session.context(), request.number.value(), request.step))};
}

}  // namespace fourinarow
