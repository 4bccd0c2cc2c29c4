#include <set>

#include "analysis/tactics.hpp"
#include "analysis/trap.hpp"
#include "play/drills/course.hpp"
#include "support/catch.hpp"
#include "support/screen.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

/// Whether a drop meets `goal`, worked out from the solver's scores and not by `keeps_goal`.
bool score_meets(const Goal& goal, const Position& position, int score, int best_score) {
    if (goal.kind == Goal::Kind::Win) {
        return score > 0 && moves_to_win(score, position) <= goal.drops;
    }
    if (goal.kind == Goal::Kind::Survive) {
        return score >= 0 || moves_to_win(score, position) > goal.drops;
    }
    return score >= std::min(best_score, 1);
}

void check_solver_proves(const LessonStep& step, Solver& solver) {
    const Position& position = step.game.position();
    const ColumnScores scores = solver.scores(position);
    const int best_score = solver.score(position);
    std::set<bool> verdicts;
    for (const Square square : list_squares(position.playable())) {
        const bool meets =
            score_meets(step.goal, position, scores[square.column].value(), best_score);
        CHECK(meets == keeps_goal(step.goal, step.game, square.column, solver));
        verdicts.insert(meets);
    }
    CHECK(verdicts == std::set{false, true});
    CHECK((step.goal.kind != Goal::Kind::Keep || best_score >= 0));
}

/// The drops that win soonest against Alden, where you are to move in `game`.
Game trap_for(const Game& game) {
    return trap_for_alden(game, side_of_move(game.size(), Side::Gold)).game.value();
}

TEST_CASE("each goal of the course can be met, and can be missed") {
    Solver solver;
    for (const Lesson& lesson : course()) {
        for (const LessonStep& step : lesson.steps) {
            INFO(lesson.name << ' ' << step.game.digits());
            if (step.goal.kind == Goal::Kind::BeatAlden) {
                CHECK(trap_for(step.game).size() < step.game.size() + 2 * step.goal.drops);
            } else {
                check_solver_proves(step, solver);
            }
        }
    }
}

TEST_CASE("each lesson has a name of its own, a short text, and three to five positions") {
    std::set<std::string> names;
    for (const Lesson& lesson : course()) {
        INFO(lesson.name);
        CHECK(names.insert(lesson.name).second);
        CHECK(lesson.title.size() <= 26);
        CHECK(lesson_words(lesson.introduction, Numbering::FromOne).size() <= 240);
        CHECK((lesson.steps.size() >= 3 && lesson.steps.size() <= 5));
        for (const LessonStep& step : lesson.steps) {
            CHECK_FALSE((step.task.empty() || step.tip.empty() || step.moral.empty()));
        }
    }
    CHECK(names.size() >= 12);
}

/// Takes the course on the smallest screen, and checks that every note is shown whole.
class Pupil {
public:
    Pupil() { screen_.size = smallest_screen; }

    void take(const Lesson& lesson, int number) {
        enter("learn " + std::to_string(number));
        for (const LessonStep& step : lesson.steps) {
            INFO(step.game.digits());
            enter("");
            REQUIRE(screen_.game() == step.game);
            try_each_wrong_drop(step);
            solve(step);
        }
        CHECK(screen_.session.view().status == "Lesson done!");
    }

private:
    void enter(const std::string& line) {
        screen_.type(line + '\r');
        check_note_fits();
    }

    void drop(Column column) {
        screen_.press(column.digit());
        screen_.pass(std::chrono::seconds(1));
        check_note_fits();
    }

    void check_note_fits() {
        INFO(screen_.note());
        REQUIRE_FALSE(screen_.look().note_overflows);
        REQUIRE_FALSE(screen_.input.scene().note_is_trouble);
    }

    void try_each_wrong_drop(const LessonStep& step) {
        for (const Square square : list_squares(step.game.position().playable())) {
            if (!keeps_goal(step.goal, step.game, square.column,
                            screen_.session.context().solver)) {
                drop(square.column);
                CHECK_THAT(screen_.note(), has(lesson_words(step.tip, Numbering::FromOne)));
                enter("");
                REQUIRE(screen_.game() == step.game);
            }
        }
    }

    void solve(const LessonStep& step) {
        while (!screen_.session.view().conclusion) {
            const Game& game = screen_.game();
            drop(step.goal.kind == Goal::Kind::BeatAlden
                     ? trap_for(game).move(game.size())
                     : screen_.session.context().solver.best_column(game.position()));
        }
        CHECK_THAT(screen_.note(), has(lesson_words(step.moral, Numbering::FromOne)));
    }

    Screen screen_;
};

TEST_CASE("each lesson can be read and played to its end at 40 by 20, with every wrong drop") {
    Pupil pupil;
    int number = 0;
    for (const Lesson& lesson : course()) {
        INFO(lesson.name);
        pupil.take(lesson, ++number);
    }
}

TEST_CASE("the defender of a lesson blocks, although he is lost anyway") {
    Sitting sitting;
    CHECK_THAT(sitting.say("learn 5\nstart\n3"), has("Red played 3."));
}

TEST_CASE("a wrong drop is answered with what is wrong with it") {
    const auto [lines, reason] = GENERATE(table<std::string, std::string>(
        {{"learn 1\nnext\n7", "That misses a chance to make four"},
         {"learn 2\nnext\nskip\n4", "That lets Red drop on top of it and make four"},
         {"learn 6\nnext\n7", "Red answers in 5, and your win is gone."},
         {"learn 6\nnext\n4", "That still wins, but not within 3 drops."},
         {"learn 3\nnext\n3",
          "lies on 5 lines that either side could make, and a better one lies on 7"}}));
    Sitting sitting;
    CHECK_THAT(sitting.say(lines), has(reason));
}

TEST_CASE("the first hint of a lesson is its tip, and the answer against Alden is the quickest") {
    Sitting sitting;
    CHECK_THAT(sitting.say("learn 1\nnext\nhint"), has("Look along the bottom row."));
    CHECK_THAT(sitting.say("hint"), has("You can make four at once"));
    const std::string answer = sitting.say("learn 10\nnext\nskip\nskip\nskip\n433\nanswer");
    CHECK_THAT(answer, has("Drop in 4.") && !has("Open in column"));
}

TEST_CASE("any drop that meets the goal is accepted") {
    const std::string column = GENERATE("2", "6");
    Sitting sitting;
    CHECK_THAT(sitting.say("learn 1\nnext\n" + column), has("Solved!"));
}

TEST_CASE("a lesson that is done is remembered, and play --learn starts at the next") {
    const Sandbox sandbox;
    const std::string first_lesson = "learn 1\nnext\n2\nnext\n6\nnext\n4\nnext\n4\nnext\n6\n";
    CHECK_THAT(sandbox.run("fourinarow play --continue", first_lesson).out, has("Lesson done!"));
    CHECK_THAT(sandbox.run("fourinarow play --continue", "learn\n").out, has("three (done)"));
    CHECK_THAT(sandbox.run("fourinarow play --continue --learn", "").out, has("Lesson 2"));
}

TEST_CASE("a lesson with a skipped position is not done") {
    Sitting sitting;
    CHECK_THAT(sitting.say("learn 1\nnext\nskip\nskip\nskip\nskip\n6"),
               has("counts as done once you solve the positions that you skipped"));
    CHECK_THAT(sitting.say("learn"), !has("(done)"));
}

TEST_CASE("a lesson that is left goes on from the same position, in a later run too") {
    const Sandbox sandbox;
    Sitting(stored_in(sandbox)).say("learn 1\nnext\n2\nnext\n6\nnext\nstop");
    Sitting later(stored_in(sandbox));
    CHECK_THAT(later.say("learn 1"), has("Position 3 of 5."));
    CHECK_THAT(later.say("4\nnext\n4\nnext\n6"), has("Lesson done!"));
    CHECK_THAT(later.say("learn 1"), has("Read this first."));
}

TEST_CASE("a lesson that is left at a solved position goes on from the first that is not") {
    Sitting sitting;
    CHECK_THAT(sitting.say("learn 1\nnext\nskip\n6\nstop\nlearn 1"), has("Position 1 of 5."));
}

TEST_CASE("the lesson on rows starts where the drops can be counted on one hand") {
    CHECK(square_count - course().at(8).steps.front().game.size() <= 5);
}

TEST_CASE("the last lesson leads into the drill on the opening") {
    Sitting sitting;
    sitting.say("learn 12\nnext\nskip\nskip\nskip\n3\nnext");
    CHECK(sitting.title() == "Puzzle, opening: keep the win");
}

TEST_CASE("JSON says where a lesson stands") {
    const Sandbox sandbox;
    const std::vector<std::string> lines =
        lines_of(sandbox.run("fourinarow play --json --no-count", "learn 1\nnext\n7\n2\n").out);
    REQUIRE(lines.size() >= 4);
    const auto last = lines.end();
    CHECK_THAT(last[-4], has(R"("lesson":{"number":1,"step":0,"state":"reading"})"));
    CHECK_THAT(last[-3], has(R"("lesson":{"number":1,"step":1,"state":"open"})"));
    CHECK_THAT(last[-2], has(R"("state":"wrong")"));
    CHECK_THAT(last[-1], has(R"("state":"solved")"));
}

TEST_CASE("a mistake in the file of lessons is reported with its line") {
    const std::string mistake = GENERATE("position 48", "goal win 2", "mark z9", "titel Forks");
    const Result<std::vector<Lesson>> lessons = read_course("lesson a\ntitle A\n" + mistake);
    REQUIRE_FALSE(lessons);
    CHECK(lessons.error().line == 3);
}

TEST_CASE("a lesson's words count columns as the player does") {
    CHECK(lesson_words("Column {4}, and {d2}.", Numbering::FromZero) ==
          "Column 3, and column 3, row 2.");
}

TEST_CASE("undo in a lesson takes back one turn, and redo plays it again") {
    Sitting sitting;
    sitting.say("learn 10\nnext\nskip\nskip\nskip\n433\nundo");
    CHECK(sitting.moves() == "4435");
    sitting.say("redo");
    CHECK(sitting.moves() == "443534");
}

TEST_CASE("a hint after a wrong drop is for the position that was asked") {
    Sitting sitting;
    CHECK_THAT(sitting.say("learn 4\nnext\n1\nhint 2"), has("Lesson 4") && !has("lost"));
    CHECK(sitting.moves() == "3344");
}

}  // namespace
}  // namespace fourinarow::test
