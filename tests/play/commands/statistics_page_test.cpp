#include "support/catch.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

struct Improving : Sandbox {
    /// Each of your moves that mattered was a mistake.
    const std::string poor_game = "14142474";
    /// You win, and make no mistake.
    const std::string clean_game = "4141414";

    static std::string kept(const std::string& moves, std::size_t times = 1) {
        return repeated(moves + " first=you opponent=alden seed=1 date=2026-01-31T18:05:00Z\n",
                        times);
    }
    [[nodiscard]] std::string stats_after(const std::string& games) const {
        write(".fourinarow.d/games", "fourinarow games 1\n" + games);
        return Sitting(stored_in(*this)).say("stats");
    }
};

TEST_CASE_METHOD(Improving, "stats lists only the opponents you have played, the most first") {
    write(".fourinarow",
          "fourinarow count 1\nalden wins=1 losses=0 draws=0\nlevel-8 wins=2 losses=3 draws=4\n");
    CHECK(Sitting(stored_in(*this)).say("stats") ==
          "Against    Won Lost Drawn "
          "level-8      2    3     4 "
          "alden        1    0     0 "
          " No position is due for training. Your puzzle level is 1. ");
}

TEST_CASE_METHOD(Improving, "before any game, stats points to the lessons") {
    CHECK_THAT(stats_after(""), has("no game yet") && has("learn") && !has("0"));
}

TEST_CASE_METHOD(Improving, "stats compares your share of good moves with the games before") {
    CHECK_THAT(stats_after(kept(poor_game, 3) + kept(clean_game, 3)),
               has("last 3 games, 100%") && has("up from 0% in the 3 games before"));
    CHECK_THAT(stats_after(kept(clean_game) + kept(poor_game)),
               has("last game, 0%") && has("down from 100%"));
}

TEST_CASE_METHOD(Improving, "stats judges only the last 20 games, however many are kept") {
    CHECK_THAT(stats_after(kept(poor_game, 100'000) + kept(clean_game, 20)), has("No mistake"));
    CHECK_THAT(stats_after(kept(poor_game) + kept(clean_game, 19)), has("commonest mistake"));
}

TEST_CASE_METHOD(Improving, "stats names your commonest mistake, and a lesson that opens") {
    const auto [moves, mistake, puzzles] = GENERATE(table<std::string, std::string, std::string>(
        {{"14142474", "missing a three", "puzzle 1"},
         {"4455161633", "under his winning square", "puzzle defend"},
         {"4566753437", "allowing two threats", "puzzle defend"},
         {"22614411244113247545355275175666", "missing a win by a run", "puzzle forcing"},
         {"373733425647754435655466", "allowing a run", "puzzle defend"},
         {"541414445455533323733572221112127777666666", "in the opening", "puzzle opening"},
         {"5114244464241311225255152576666633", "fight for the rows", "puzzle zugzwang"}}));
    const std::string stats = stats_after(kept(moves));
    CHECK_THAT(stats, has(mistake) && has(puzzles));

    const std::size_t advice = stats.rfind("learn ");
    Sitting pupil;
    pupil.say(stats.substr(advice, stats.find(" (", advice) - advice));
    const std::string title = pupil.title();
    CHECK_THAT(stats, has('(' + title.substr(title.find(": ") + 2) + ')'));
}

}  // namespace
}  // namespace fourinarow::test
