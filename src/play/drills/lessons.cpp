#include "play/drills/lessons.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "play/activities/drill.hpp"
#include "play/drills/course.hpp"
#include "play/drills/puzzles.hpp"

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

/// What follows a step: the next one, the next lesson, or after the last lesson, which is on the
/// opening, the drill on that.
Button way_onward(int number, int step) {
    if (step < std::ssize(lesson_numbered(number).steps)) {
        return {"Next", step_request(number, step + 1)};
    }
    if (number < std::ssize(course())) {
        return {"Next lesson", {.verb = Verb::Learn, .number = number + 1}};
    }
    return {"Openings", {Verb::Puzzle, "opening"}};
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

/// Nothing if they are all solved.
std::optional<int> first_unsolved(const Lesson& lesson, const Bookmark& bookmark) {
    for (int step = 1; step <= std::ssize(lesson.steps); ++step) {
        if (!bookmark.solved.contains(step)) {
            return step;
        }
    }
    return std::nullopt;
}

Credit credit_for_step(Progress& progress, const Lesson& lesson, int step) {
    Credit credit;
    progress.change([&](ProgressSheet& sheet) {
        Bookmark& bookmark = sheet.bookmarks[lesson.name];
        bookmark.solved.insert(step);
        if (!first_unsolved(lesson, bookmark)) {
            sheet.bookmarks.erase(lesson.name);
            sheet.lessons_done.insert(lesson.name);
            credit.completion = "Lesson done!";
        } else if (step == std::ssize(lesson.steps) && !sheet.lessons_done.contains(lesson.name)) {
            credit.remark =
                "The lesson counts as done once you solve the positions that you skipped.";
        }
    });
    return credit;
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
            .record = [&context, &lesson, step](const Attempt& attempt) {
                return attempt.outcome == DrillState::Solved
                           ? credit_for_step(context.progress, lesson, step)
                           : queue_mistake(context, attempt.asked, Origin::Kind::Lesson,
                                           lesson.name);
            }};
}

}  // namespace

int next_lesson(Progress& progress) {
    const std::set<std::string>& done = progress.sheet().lessons_done;
    const auto next = std::ranges::find_if(
        course(), [&](const Lesson& lesson) { return !done.contains(lesson.name); });
    return next == course().end() ? 1 : static_cast<int>(next - course().begin()) + 1;
}

int step_to_resume(Progress& progress, int number) {
    const Lesson& lesson = lesson_numbered(number);
    const std::map<std::string, Bookmark>& bookmarks = progress.sheet().bookmarks;
    const auto found = bookmarks.find(lesson.name);
    if (found == bookmarks.end()) {
        return 0;
    }
    const Bookmark& bookmark = found->second;
    const bool is_left_open =
        bookmark.step <= std::ssize(lesson.steps) && !bookmark.solved.contains(bookmark.step);
    return is_left_open ? bookmark.step : first_unsolved(lesson, bookmark).value_or(0);
}

std::unique_ptr<Activity> lesson_step(PlayContext& context, int number, int step) {
    const std::string& name = lesson_numbered(number).name;
    // To read an introduction is not yet to begin the lesson.
    if (step > 0 || context.progress.sheet().bookmarks.contains(name)) {
        context.progress.change([&](ProgressSheet& sheet) { sheet.bookmarks[name].step = step; });
    }
    if (step == 0) {
        return std::make_unique<LessonIntroduction>(context, number);
    }
    return drill(context, lesson_exercise(context, number, step));
}

}  // namespace fourinarow
