#include "store/progress.hpp"

#include "fourinarow/players.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

struct Progressing : Sandbox {
    const std::string file = ".fourinarow.d/progress";
    const std::string one_of_each =
        "fourinarow progress 1\nlesson=four\n4455 puzzle=failed win_in=2 target=18\n"
        "141424 puzzle=solved\n";
    /// Giving a puzzle up counts as getting it wrong.
    const std::string give_up = "fourinarow play --seed 1 <<< $'puzzle 1\\nanswer'";

    Warnings warnings;
    Progress progress() { return {path(".fourinarow.d"), warnings}; }
};

void finish_lesson(Progress progress, const std::string& name) {
    progress.change([&](ProgressSheet& sheet) { sheet.lessons_done.insert(name); });
}

TEST_CASE_METHOD(Progressing, "progress is stored as text that names its version, and reads back") {
    const Day day = std::chrono::year(2026) / 3 / 1;
    ProgressSheet sheet{.comments = {},
                        .lessons_done = {"four"},
                        .bookmarks = {{"fork", {3, {1, 2}}}},
                        .openings_solved = 2,
                        .days_trained = {day},
                        .queue = {}};
    sheet.queue.cards = {{{game_of("4455"), {Goal::Kind::Win, 2}},
                          {Origin::Kind::Game, "level-3", day},
                          day + Days(3),
                          2,
                          3,
                          true,
                          true},
                         {{Game(), {Goal::Kind::Keep, 1}}, {Origin::Kind::Opening}}};
    progress().change([&](ProgressSheet& stored) { stored = sheet; });
    CHECK(read(file) ==
          "fourinarow progress 2\nlesson=four\nbegun=fork step=3 "
          "solved=1,2\nopenings=2\ntrained=2026-03-01\n"
          "4455 goal=win drops=2 from=game name=level-3 on=2026-03-01 due=2026-03-04 passes=2 "
          "showings=3 failed=yes solved=yes\n"
          "start goal=keep drops=1 from=opening due=never passes=0 showings=0\n");
    CHECK(progress().sheet() == sheet);
}

TEST_CASE_METHOD(Progressing, "version 1 becomes version 2 with every lesson and puzzle") {
    write(file, one_of_each + "1414 puzzle=failed win_in=0 target=-15\n4455 puzzle=solved\n");
    finish_lesson(progress(), "fork");
    CHECK(read(file) ==
          "fourinarow progress 2\nlesson=fork\nlesson=four\n"
          "4455 goal=win drops=2 from=puzzle due=1970-01-01 passes=0 showings=0 failed=yes "
          "solved=yes\n"
          "141424 goal=keep drops=1 from=game due=never passes=0 showings=0 solved=yes\n"
          "1414 goal=survive drops=3 from=puzzle due=1970-01-01 passes=0 showings=0 failed=yes\n");
}

TEST_CASE_METHOD(Progressing, "progress that an editor saved again reads the same") {
    write(file, one_of_each);
    const ProgressSheet clean = progress().sheet();
    write(file,
          "\xEF\xBB\xBF"
          "fourinarow progress 1\r\n\r\n  lesson=four \r\n4455 puzzle=failed win_in=2 "
          "target=18\r\n141424\tpuzzle=solved");
    CHECK(clean.queue.cards.size() == 2);
    CHECK(progress().sheet() == clean);
    CHECK(warnings.take().empty());
}

TEST_CASE_METHOD(Progressing, "a comment, and a lesson that we do not know, stay in the progress") {
    write(file, "fourinarow progress 2\n# mine\nlesson=later\n");
    finish_lesson(progress(), "four");
    CHECK(read(file) == "fourinarow progress 2\n# mine\nlesson=four\nlesson=later\n");
}

TEST_CASE_METHOD(Progressing, "two windows see and keep each other's progress") {
    Progress first = progress();
    Progress second = progress();
    first.change([](ProgressSheet& sheet) { ++sheet.openings_solved; });
    second.change([](ProgressSheet& sheet) { ++sheet.openings_solved; });
    first.change([](ProgressSheet& sheet) { ++sheet.openings_solved; });
    CHECK(second.sheet().openings_solved == 3);
}

TEST_CASE_METHOD(Progressing, "the largest queue, with the longest lines, reads back whole") {
    const Day day = std::chrono::year(2026) / 3 / 1;
    ProgressSheet sheet;
    KeySet seen;
    for (std::uint64_t seed = 0; sheet.queue.cards.size() < TrainingQueue::most_cards; ++seed) {
        Game game;
        for (; !game.is_over();
             game.play(choose(Opponent::Level3, game.position(), {seed}).column)) {
            if (game.size() >= 30 && sheet.queue.cards.size() < TrainingQueue::most_cards &&
                seen.insert(game.position().key())) {
                sheet.queue.cards.push_back({{game, {Goal::Kind::Survive, 3}},
                                             {Origin::Kind::Game, "level-3", day},
                                             day,
                                             1,
                                             1,
                                             true,
                                             true});
            }
        }
    }
    progress().change([&](ProgressSheet& stored) { stored = sheet; });
    CHECK(progress().sheet() == sheet);
}

TEST_CASE_METHOD(Progressing, "20 puzzles that are failed at once are all remembered",
                 "[unsanitized]") {
    CHECK(run("for seed in {1..20}; do fourinarow play --seed $seed <<< $'puzzle 1\\nanswer' "
              ">/dev/null & done; wait") == prints(""));
    CHECK(progress().sheet().queue.cards.size() == 20);
}

TEST_CASE_METHOD(Progressing, "damaged or newer progress gets one message, and is left alone") {
    const auto [text, message] = GENERATE(table<std::string, std::string>(
        {{"fourinarow progress 3\nbadge=gold\n", "newer release"},
         {"my diary\n", "damaged at line 1"},
         {"fourinarow progress 1\nlesson=four\nnonsense\n", "damaged at line 3"},
         {"fourinarow progress 1\nlesson=four lesson=under\n", "damaged at line 2"},
         {"fourinarow progress 1\n4455 puzzle=failed win_in=2\n", "damaged at line 2"},
         {"fourinarow progress 1\n4455 puzzle=failed win_in=2 target=-3\n", "damaged at line 2"},
         {"fourinarow progress 1\n4455 puzzle=failed win_in=0 target=18\n", "damaged at line 2"},
         {"fourinarow progress 2\n4455 goal=win drops=2 from=game due=2026-02-30\n",
          "damaged at line 2"},
         {"fourinarow progress 2\n4455 goal=beat-alden drops=2 from=game due=never\n",
          "damaged at line 2"},
         {"fourinarow progress 2\n4455 goal=win drops=2 from=game due=never 44\n",
          "damaged at line 2"},
         {"fourinarow progress 2\nbegun=fork step=2 solved=one\n", "damaged at line 2"},
         {"fourinarow progress 1\n1212121 puzzle=solved\n", "damaged at line 2"}}));
    write(file, text);
    const Run game = run("fourinarow play --seed 1", "puzzle 1\nanswer\npuzzle failed\nlearn\n");
    CHECK(game.status == 0);
    CHECK_THAT(game.out, has("Puzzle, failed"));
    CHECK_THAT(game.err, has(message));
    CHECK(lines_of(game.err).size() == 1);
    CHECK(read(file) == text);
}

TEST_CASE_METHOD(Progressing, "on a full disk the old progress stays, and the puzzle goes on") {
    write(file, one_of_each);
    const Run game = run("set -o pipefail; (ulimit -f 0; " + give_up + ") 2>&1 | cat");
    CHECK(game.status == 0);
    CHECK_THAT(game.out, has("That was the answer.") && has("not saved"));
    CHECK(read(file) == one_of_each);
}

TEST_CASE_METHOD(Progressing, "a change replaces the progress whole, so a kill cannot tear it") {
    write(file, one_of_each);
    run("ln " + file + " old; " + give_up);
    CHECK(progress().sheet().queue.cards.size() == 3);
    CHECK(read("old") == one_of_each);
}

TEST_CASE_METHOD(Progressing,
                 "in a read-only home what was stored is still shown, and play goes on") {
    run("fourinarow play <<< 4334312");
    write(file, one_of_each);
    // Root may write anywhere, until it gives that right up.
    const bool is_root = run("((EUID == 0))").status == 0;
    if (is_root && !has_program("setpriv")) {
        return;
    }
    const std::string as_a_user = is_root ? "setpriv --bounding-set -dac_override " : "";
    const Run game = run("chmod a-w . .fourinarow.d; trap 'chmod u+w . .fourinarow.d' EXIT; " +
                             as_a_user + "fourinarow play --seed 1",
                         "learn\ngames\npuzzle 1\nanswer\nstop\n4334312\n");
    CHECK(game.status == 0);
    CHECK_THAT(game.out, has("(done)") && has("you beat alden") && has("You win!"));
    CHECK_THAT(game.err, has("not counted") && has("not saved"));
    CHECK(read(file) == one_of_each);
}

TEST_CASE_METHOD(Progressing, "with --no-count, progress lasts for the run and is not stored") {
    const Run game = run("fourinarow play --no-count", "puzzle\nanswer\npuzzle failed\n");
    CHECK_THAT(game.out, has("Puzzle, failed"));
    CHECK(run("ls -A | grep fourinarow").out.empty());
}

TEST_CASE_METHOD(Progressing, "progress follows --count-file") {
    run(give_up + " --count-file mine");
    CHECK_THAT(read("mine.d/progress"), has("failed=yes"));
    CHECK_FALSE(std::filesystem::exists(path(".fourinarow.d")));
}

}  // namespace
}  // namespace fourinarow::test
