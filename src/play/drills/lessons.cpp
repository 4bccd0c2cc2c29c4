#include "play/drills/lessons.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "play/activities/drill.hpp"
#include "play/drills/course.hpp"

namespace fourinarow {
namespace {

const Lesson& lesson_numbered(int number) {
    return course().at(static_cast<std::size_t>(number) - 1);
}

std::string lesson_title(int number) {
    return fmt::format("Lesson {}: {}", number, lesson_numbered(number).title);
}

Request step_request(int number, int step) {
    return {.verb = Verb::LessonStep, .number = number, .step = step};
}

/// What follows a step: the next one, the next lesson, or after the last lesson a real game.
Button way_onward(int number, int step) {
    if (step < std::ssize(lesson_numbered(number).steps)) {
        return {"Next", step_request(number, step + 1)};
    }
    if (number < std::ssize(course())) {
        return {"Next lesson", {.verb = Verb::Learn, .number = number + 1}};
    }
    return {"Play", {Verb::Stop}};
}

/// A few sentences beside a board, on which nothing is dropped.
class LessonIntroduction final : public Activity {
public:
    LessonIntroduction(PlayContext& context, int number)
        : Activity(context, test_in(lesson_numbered(number).example)), number_(number) {}

    [[nodiscard]] Note introduction() const override {
        return {lesson_words(lesson_numbered(number_).introduction, style().numbering),
                Shows::Position};
    }

    [[nodiscard]] Mover mover() const override { return Mover::Nobody; }

    [[nodiscard]] View view() const override {
        const Position& position = game().position();
        const Bitboard marked = lesson_numbered(number_).marked;
        View view = plain_view();
        view.mode = DrillView{.title = lesson_title(number_),
                              .state = DrillState::Reading,
                              .label = LessonLabel{number_, 0},
                              .has_next = true};
        view.status = "You are " + disc_in_words(Side::Gold, style()) + ". Read this first.";
        view.buttons = {{"Start", {Verb::Next}}, close_button()};
        view.marking = advice_marking(marked & ~position.occupied(), Mark::Kind::Advised);
        view.marking.line = marked;
        view.marking.add(threat_marking(position, played().setup.first));
        return view;
    }

    Handling respond(const Request& request) override {
        switch (request.verb) {
            case Verb::Drop:
            case Verb::Next:
            case Verb::Skip: return way_onward(number_, 0).request;
            case Verb::Undo:
            case Verb::Retry: return introduction();
            case Verb::Answer: return bad_command("there is nothing to answer here; type next");
            default: return request;
        }
    }

private:
    int number_;
};

Credit credit_for_step(Progress& progress, const Lesson& lesson, int step) {
    const std::size_t solved = progress.note_step_solved(lesson.name, step);
    if (solved == lesson.steps.size()) {
        progress.note_lesson_done(lesson.name);
        return {.completion = "Lesson done!"};
    }
    if (step == std::ssize(lesson.steps)) {
        return {"The lesson counts as done once you solve the positions that you skipped."};
    }
    return {};
}

Exercise lesson_exercise(PlayContext& context, int number, int step) {
    const Lesson& lesson = lesson_numbered(number);
    const LessonStep& given = lesson.steps.at(static_cast<std::size_t>(step) - 1);
    const bool faces_alden = given.goal.kind == Goal::Kind::BeatAlden;
    const Numbering numbering = context.style.numbering;
    return {.title = lesson_title(number),
            .situation = test_in(given.game, faces_alden ? Opponent::Alden : Opponent::Perfect),
            .goal = given.goal,
            .manner = Manner::Guided,
            .defence = faces_alden ? nullptr : stubborn_defence(context.solver),
            .task = lesson_words(given.task, numbering),
            .place = fmt::format("Position {} of {}.", step, lesson.steps.size()),
            .tip = lesson_words(given.tip, numbering),
            .moral = lesson_words(given.moral, numbering),
            .label = LessonLabel{number, step},
            .next = way_onward(number, step),
            .previous = step_request(number, step - 1),
            .record = [&progress = context.progress, &lesson, step](const Attempt& attempt) {
                return attempt.outcome == DrillState::Solved
                           ? credit_for_step(progress, lesson, step)
                           : Credit();
            }};
}

}  // namespace

int next_lesson(Progress& progress) {
    const std::vector<std::string> done = progress.lessons_done();
    const auto next = std::ranges::find_if(
        course(), [&](const Lesson& lesson) { return std::ranges::count(done, lesson.name) == 0; });
    return next == course().end() ? 1 : static_cast<int>(next - course().begin()) + 1;
}

std::unique_ptr<Activity> lesson_step(PlayContext& context, int number, int step) {
    if (step == 0) {
        return std::make_unique<LessonIntroduction>(context, number);
    }
    return drill(context, lesson_exercise(context, number, step));
}

}  // namespace fourinarow
