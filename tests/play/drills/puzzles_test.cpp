#include <chrono>

#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

struct Puzzling : Sandbox {
    Sitting solver{stored_in(*this)};

    /// The moves of the puzzle that `command` sets in a later run.
    [[nodiscard]] std::string set_later(const std::string& command) const {
        Sitting later(stored_in(*this));
        later.say(command);
        return later.moves();
    }

    [[nodiscard]] std::string refused_later(const std::string& command) const {
        return Sitting(stored_in(*this)).refusal_of(command);
    }
};

TEST_CASE_METHOD(Puzzling, "a puzzle on a theme names it, and the next is on the same theme") {
    const std::string theme = GENERATE("fork", "stack", "forcing", "zugzwang");
    solver.say("puzzle " + theme);
    const std::string first = solver.moves();
    CHECK_THAT(solver.title(), has(theme));
    solver.say("next");
    CHECK_THAT(solver.title(), has(theme));
    CHECK(solver.moves() != first);
}

TEST_CASE_METHOD(Puzzling, "the plan of a puzzle on a theme ends in that way") {
    const std::string theme = GENERATE("fork", "stack", "zugzwang");
    const Run game = run("fourinarow play --json --seed 1", "puzzle " + theme + "\nplan\n");
    CHECK_THAT(lines_of(game.out).back(), has(R"("ends":")" + theme));
}

TEST_CASE_METHOD(Puzzling, "a solved puzzle ends with why it worked") {
    solver.say(GENERATE("puzzle 1", "puzzle 3", "puzzle zugzwang"));
    CHECK_THAT(solver.solve_puzzle(),
               (has("It works because") || has("works: it completes")) && has("Solved!"));
}

TEST_CASE_METHOD(Puzzling, "a puzzle is tried again only from its start") {
    solver.say("puzzle 2");
    const std::string start = solver.moves();
    solver.blunder();
    CHECK_THAT(solver.refusal_of("retry banana"), has("not 'banana'"));
    CHECK_THAT(solver.refusal_of("retry 3"), has("type retry alone"));
    CHECK(solver.moves() != start);
    solver.say("retry");
    CHECK(solver.moves() == start);
}

TEST_CASE_METHOD(Puzzling, "a puzzle that you got wrong or gave up comes back in a later run") {
    solver.say("puzzle 2");
    const std::string puzzle = solver.moves();
    if (GENERATE(true, false)) {
        solver.blunder();
    } else {
        solver.say("answer");
    }
    CHECK(set_later("puzzle failed") == puzzle);
}

TEST_CASE_METHOD(Puzzling, "a puzzle that was only skipped does not come back") {
    solver.say("puzzle 2\nskip");
    CHECK_THAT(refused_later("puzzle failed"), has("no puzzle that you got wrong"));
}

TEST_CASE_METHOD(Puzzling, "a failed puzzle stays until it is solved unaided") {
    solver.say("puzzle 2");
    const std::string puzzle = solver.moves();
    solver.say("answer\npuzzle failed");
    solver.say(GENERATE("hint", "threats", "threats on", "plan", "answer\nretry"));
    solver.solve_puzzle();
    CHECK(set_later("puzzle failed") == puzzle);

    solver.say("puzzle failed");
    solver.solve_puzzle();
    CHECK_THAT(refused_later("puzzle failed"), has("no puzzle that you got wrong"));
}

TEST_CASE_METHOD(Puzzling, "a solved puzzle can be explored without being failed") {
    solver.say("puzzle 2");
    solver.solve_puzzle();
    solver.say("retry");
    solver.blunder();
    solver.say("answer");
    CHECK_THAT(refused_later("puzzle failed"), has("no puzzle that you got wrong"));
}

TEST_CASE_METHOD(Puzzling, "failed puzzles come oldest first, and then round again") {
    solver.say("puzzle 1");
    const std::string older = solver.moves();
    solver.say("answer\npuzzle 2");
    const std::string newer = solver.moves();
    solver.say("answer");
    CHECK(set_later("puzzle failed") == older);
    CHECK(set_later("puzzle failed\nskip") == newer);
    CHECK(set_later("puzzle failed\nskip\nskip") == older);
}

TEST_CASE_METHOD(Puzzling, "a puzzle from your own game comes back until you have solved it") {
    solver.say("1127\npuzzle mine");
    solver.blunder();
    CHECK(set_later("puzzle mine") == "141424");
    solver.say(GENERATE("retry", "puzzle failed"));
    solver.solve_puzzle();
    CHECK_THAT(refused_later("puzzle mine"), has("no missed short win"));
}

TEST_CASE_METHOD(Puzzling, "the daily puzzle goes by the date in UTC, and not by seed or zone") {
    const auto todays_moves = [] {
        const auto day = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
        Solver fresh;
        const auto number = static_cast<std::uint64_t>(day.time_since_epoch().count());
        return R"("moves":")" + std::string(daily_puzzle(number, fresh).game.digits()) + '"';
    };
    // At any hour, one of these zones has another date. Midnight may pass during the run.
    const std::string zone = GENERATE("EAST-14", "WEST+12");
    const std::string before = todays_moves();
    const Run game = run("TZ=" + zone + " fourinarow play --json", "puzzle 1\npuzzle daily\n");
    CHECK_THAT(lines_of(game.out).back(), has(before) || has(todays_moves()));
}

TEST_CASE_METHOD(Puzzling, "after the daily puzzle comes an ordinary one") {
    solver.say("puzzle daily\nnext");
    CHECK(solver.title() == "Puzzle: win in 1");
}

TEST_CASE_METHOD(Puzzling, "every kind of puzzle in the list can be set") {
    solver.say("1127\npuzzle 1\nanswer");
    const auto kinds = solver.ask<Choices>(Verb::Puzzles);
    for (const Choices::Item& kind : kinds.items) {
        solver.say("stop");
        INFO(kind.name);
        solver.say(kind.name);
        CHECK_THAT(solver.title(), has("Puzzle"));
    }
}

}  // namespace
}  // namespace fourinarow::test
