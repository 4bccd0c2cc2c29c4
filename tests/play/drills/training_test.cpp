#include <set>

#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

struct Trainee : Sandbox {
    /// It is a Tuesday.
    Day today = std::chrono::year(2026) / 3 / 3;
    Sitting sitting{options()};

    PlayOptions options() {
        PlayOptions options = stored_in(*this);
        options.today = [this] { return today; };
        return options;
    }

    /// Loses to Alden by not blocking in 141424.
    void lose_a_game() { sitting.say("new\n1\n1\n2\n7"); }

    /// Skips to the end, and returns the moves of each position that follows the present one.
    std::vector<std::string> skip_the_rest() {
        std::vector<std::string> shown;
        for (sitting.say("skip"); !sitting.session.is_in_own_game(); sitting.say("skip")) {
            shown.push_back(sitting.moves());
        }
        return shown;
    }
};

TEST_CASE_METHOD(Trainee, "a new player gets a full sitting, half of it on defence") {
    sitting.say("train");
    std::set<std::string> positions;
    int saves = 0;
    std::string last;
    while (!sitting.session.is_in_own_game()) {
        positions.insert(sitting.moves());
        saves += sitting.title() == "Training: find the save" ? 1 : 0;
        CHECK_THAT(sitting.solve_puzzle(), has("works") && has("Solved!"));
        last = sitting.say("next");
    }
    CHECK(positions.size() == 10);
    CHECK(saves == 5);
    CHECK_THAT(last, has("You solved 10 of 10") && has("No position is due") && has("level is 3") &&
                         has("1 day running"));
}

TEST_CASE_METHOD(Trainee, "the key move of a lost game comes first, and says where it came from") {
    lose_a_game();
    today += Days(2);
    Sitting later(options());
    CHECK_THAT(later.say("train"),
               has("From your game against alden on Tuesday.") && has("Position 1 of 10."));
    CHECK(later.moves() == "141424");
}

TEST_CASE_METHOD(Trainee, "new puzzles lean towards the mistake that lost the games") {
    lose_a_game();
    sitting.say("train\nskip\nskip");
    CHECK(sitting.title() == "Training: win in 1");
}

TEST_CASE_METHOD(
    Trainee, "a wrong position comes back mirrored in the same sitting, and again the next day") {
    lose_a_game();
    sitting.say("train\n1");
    const std::vector<std::string> rest = skip_the_rest();
    CHECK(rest.size() == 10);
    CHECK(rest.back() == "747464");
    CHECK_THAT(sitting.say("stats"), has("More training is due tomorrow."));
    today += Days(1);
    CHECK_THAT(sitting.say("train"), has("Left and right are swapped."));
    CHECK(sitting.moves() == "747464");
}

TEST_CASE_METHOD(Trainee, "every second showing is mirrored, until the position retires") {
    lose_a_game();
    std::vector<std::string> shown;
    for (const int wait : {0, 1, 3, 7, 21}) {
        today += Days(wait);
        sitting.say("train");
        shown.push_back(sitting.moves());
        CHECK_THAT(sitting.say("4"), has("Solved!"));
    }
    CHECK(shown == std::vector<std::string>{"141424", "747464", "141424", "747464", "141424"});
    today += Days(100);
    CHECK_THAT(sitting.say("train"), has("new puzzle"));
}

TEST_CASE_METHOD(Trainee,
                 "a position that is skipped stays due, and one that needed a hint comes back") {
    lose_a_game();
    sitting.say("train");
    CHECK(skip_the_rest().size() == 9);
    CHECK_THAT(sitting.say("stats"), has("1 position due") && !has("running"));
    sitting.say("train\nhint\n4");
    CHECK(skip_the_rest().back() == "747464");
}

TEST_CASE_METHOD(
    Trainee, "a failed puzzle, a wrong drop in a lesson and one in an opening all join the queue") {
    const auto [lines, origin] = GENERATE(table<std::string, std::string>(
        {{"puzzle 2\nanswer", "From a puzzle that you tried today."},
         {"learn 3\nnext\n1", "From your try at lesson 3 today."},
         {"learn 4\nnext\n7", "From your try at lesson 4 today."},
         {"puzzle opening\n7", "From an opening that you played today."}}));
    sitting.say(lines);
    CHECK_THAT(sitting.say("train"), has(origin));
    CHECK_THAT(sitting.solve_puzzle(), has("Solved!"));
}

TEST_CASE_METHOD(Trainee, "a trick that works only against Alden does not join the queue") {
    CHECK_THAT(sitting.say("learn 10\nnext\nskip\nskip\n7"), has("Not column 7."));
    CHECK_THAT(sitting.say("stats"), has("No position is due"));
}

TEST_CASE_METHOD(
    Trainee, "a chance that is solved in training is no longer among the puzzles from your games") {
    lose_a_game();
    sitting.say("train\n4");
    CHECK_THAT(sitting.refusal_of("puzzle mine"), has("left to solve"));
}

TEST_CASE_METHOD(Trainee, "the menu shows what is due, the level and the days running") {
    lose_a_game();
    CHECK_THAT(sitting.say("menu"), has("Train: 1 due") && has("Puzzle level 1") && !has("streak"));
    CHECK_THAT(sitting.say("train\n4\nmenu"), has("1-day streak") && !has("1 due"));
}

TEST_CASE_METHOD(Trainee, "days running end with a missed day, and outlast a clock that jumps") {
    const auto train_after = [&](int days) {
        today += Days(days);
        return sitting.say("train\nanswer\nstats");
    };
    CHECK_THAT(train_after(0), has("1 day running"));
    CHECK_THAT(train_after(1), has("2 days running"));
    CHECK_THAT(train_after(4000), has("1 day running"));
    CHECK_THAT(train_after(-8000), has("1 day running"));
    CHECK_THAT(train_after(4001), has("3 days running"));
    CHECK_THAT(train_after(2), has("1 day running"));
}

TEST_CASE_METHOD(Trainee, "a stored position that has no answer is passed over with a warning") {
    write(".fourinarow.d/progress",
          "fourinarow progress 2\n44 goal=win drops=2 from=puzzle due=2026-01-01\n");
    CHECK_THAT(sitting.say("train"), has("new puzzle"));
    CHECK_THAT(sitting.warnings(), has("the position 44 in the progress file is passed over"));
}

TEST_CASE_METHOD(Trainee, "a day is the player's own, whatever the date is in UTC") {
    const std::string zone = GENERATE("AHEAD-14", "BEHIND+12");
    // The date is asked for before and after, in case midnight comes in between.
    const Run dates = run("export TZ=" + zone +
                          "; date +%F; fourinarow play --train <<< answer >/dev/null; date +%F");
    const std::vector<std::string> days = lines_of(dates.out);
    CHECK_THAT(read(".fourinarow.d/progress"),
               has("trained=" + days.at(0)) || has("trained=" + days.at(1)));
}

TEST_CASE_METHOD(Trainee, "play --train describes each position in JSON as a puzzle") {
    run("fourinarow play <<< 1127");
    const std::vector<std::string> lines =
        lines_of(run("fourinarow play --train --json", "4\n").out);
    REQUIRE(lines.size() == 2);
    CHECK_THAT(lines[0],
               has(R"("moves":"141424")") && has(R"("puzzle":{"win_in":null,"state":"open"})"));
    CHECK_THAT(lines[1], has(R"("state":"solved")"));
}

}  // namespace
}  // namespace fourinarow::test
