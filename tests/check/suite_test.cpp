#include "check/suite.hpp"

#include "notation/position.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/reference_alden.hpp"
#include "support/sandbox.hpp"
#include "util/ranges.hpp"
#include "util/text.hpp"

namespace fourinarow::test {
namespace {

using reference::Fault;
using reference::Step;

struct Suite {
    /// With `is_kept`, only a part of it.
    explicit Suite(Opponent whose, const std::function<bool(const Position&)>& is_kept = {})
        : is_wary(whose == Opponent::Wary) {
        for (const std::string_view moves : split(suite_for(whose).value())) {
            const Game game = read_position(moves, {})->game;
            if (!is_kept || is_kept(game.position())) {
                cases.emplace_back(reference::grid_after(game.digits()),
                                   choose(whose, game.position()).column.number());
            }
        }
    }

    [[nodiscard]] bool catches(const reference::Faults& faults) const {
        return ranges::any_of(cases, [&](const auto& one) {
            return may_show(one.first, faults) &&
                   !reference::alden(one.first, is_wary, faults).columns.contains(one.second);
        });
    }

    /// A lost line can matter only where one side has two of it and the other none.
    static bool may_show(const reference::Grid& grid, const reference::Faults& faults) {
        static const std::vector<reference::Group> groups = reference::all_groups();
        if (!faults.lost_line) {
            return true;
        }
        const int side = faults.only_in == Step::Win || faults.only_in == Step::Threat
                             ? reference::his
                             : reference::yours;
        const int sum = reference::sum(grid, groups[*faults.lost_line]);
        return (faults.only_in ? side * sum : std::abs(sum)) >=
               (faults.only_in <= Step::GivesWin ? 3 : 2);
    }

    bool is_wary;
    std::vector<std::pair<reference::Grid, int>> cases;
};

TEST_CASE("a suite has at most 5,000 distinct positions, shortest first") {
    std::vector<Game> games;
    std::set<std::uint64_t> grids;
    for (const std::string_view moves :
         split(suite_for(GENERATE(Opponent::Alden, Opponent::Wary)).value())) {
        games.push_back(read_position(moves, {})->game);
        grids.insert(games.back().position().key());
    }
    CHECK(games.size() <= 5000);
    CHECK(grids.size() == games.size());
    CHECK(std::is_sorted(games.begin(), games.end(), ranges::by_key(&Game::size)));
    CHECK(games.back().size() == square_count - 1);
}

TEST_CASE("a suite passes a faithful port", "[slow]") {
    CHECK_FALSE(Suite(GENERATE(Opponent::Alden, Opponent::Wary)).catches({}));
}

TEST_CASE("the reference's rarest faults are real ones") {
    const auto [fault, moves, column] = GENERATE(table<Fault, std::string, int>(
        {{Fault::ThreeColumnsAreNone, "66642653657", 4},
         {Fault::LeavesOneOfTwoOpen, "46515632552424356512114633442632311", 6},
         {Fault::SevenIsNoLine, "331155225123656172", 4},
         {Fault::NoForksNearTheEnd, "1315657551654224145274466332774637672", 1}}));
    const bool is_wary = fault == Fault::NoForksNearTheEnd;
    CAPTURE(moves);
    CHECK(reference::alden(reference::grid_after(moves), is_wary).columns.contains(column));
    CHECK_FALSE(
        reference::alden(reference::grid_after(moves), is_wary, {fault}).columns.contains(column));
}

TEST_CASE("a suite catches each faulty port", "[slow]") {
    const Suite suite(GENERATE(Opponent::Alden, Opponent::Wary));
    for (int fault = 1; fault < static_cast<int>(Fault::Count); ++fault) {
        CAPTURE(suite.is_wary, fault);
        CHECK(suite.catches({static_cast<Fault>(fault)}));
    }
}

TEST_CASE("a suite catches lines that are seen wrongly in only one step", "[slow]") {
    const Suite suite(GENERATE(Opponent::Alden, Opponent::Wary));
    for (const Fault fault :
         {Fault::FiveIsNoLine, Fault::SixIsNoLine, Fault::SevenIsNoLine, Fault::ThreeColumnsAreNone,
          Fault::OutOfReachCounts, Fault::NoTopRow, Fault::WrapsAcross, Fault::WrapsOnToNextRow,
          Fault::WrapsOnToNextColumn, Fault::BlindOnceAColumnIsFull}) {
        for (const Step step :
             {Step::Win, Step::Block, Step::GivesWin, Step::GivesFork, Step::Threat}) {
            CAPTURE(suite.is_wary, fault, step);
            // One drop gives you only one winning column.
            if (fault != Fault::ThreeColumnsAreNone || step != Step::GivesWin) {
                CHECK(suite.catches({fault, std::nullopt, step}));
            }
        }
    }
}

TEST_CASE("a suite catches a port that misses the forks in one pair of columns", "[slow]") {
    const Suite suite(GENERATE(Opponent::Alden, Opponent::Wary));
    for (std::size_t right = 1; right < 7; ++right) {
        for (std::size_t left = 0; left < right; ++left) {
            const auto is_the_pair = [&](const std::vector<std::size_t>& columns) {
                return columns.size() == 2 && std::is_permutation(columns.begin(), columns.end(),
                                                                  std::array{left, right}.begin());
            };
            CAPTURE(suite.is_wary, left, right);
            CHECK(suite.catches({.only_in = Step::GivesFork, .is_blind_to = is_the_pair}));
        }
    }
}

TEST_CASE("a suite catches a step that is left out at one stage of the game", "[slow]") {
    const Opponent opponent = GENERATE(Opponent::Alden, Opponent::Wary);
    // Each with the most discs at which it can change the column.
    const auto [step, most_discs] = GENERATE(table<Step, int>({{Step::Win, 40},
                                                               {Step::Block, 39},
                                                               {Step::GivesWin, 39},
                                                               {Step::GivesFork, 38},
                                                               {Step::Threat, 39}}));
    const reference::Faults left_out{.only_in = step,
                                     .is_blind_to = [](const auto&) { return true; }};
    for (int discs = 8; discs <= most_discs; ++discs) {
        CAPTURE(opponent, step, discs);
        CHECK(Suite(opponent, [&](const Position& one) {
                  return one.discs() == discs;
              }).catches(left_out));
    }
    for (int open = 2; open <= column_count; ++open) {
        CAPTURE(opponent, step, open);
        CHECK(Suite(opponent, [&](const Position& one) {
                  return std::popcount(one.playable()) == open;
              }).catches(left_out));
    }
}

TEST_CASE("a suite catches each of the 69 lines, lost altogether or in any one step", "[slow]") {
    const Suite suite(GENERATE(Opponent::Alden, Opponent::Wary));
    const std::vector<reference::Group> groups = reference::all_groups();
    for (std::size_t line = 0; line < groups.size(); ++line) {
        CHECK(suite.catches({Fault::None, line}));
        for (const Step step : {Step::Win, Step::Block, Step::GivesWin, Step::GivesFork,
                                Step::Threat, Step::Exposure}) {
            // His drop gives you a win only on the square above it, which no upright line or bottom
            // row can use.
            const bool can_be_given =
                groups[line][0].column != groups[line][1].column && groups[line][0].row > 0;
            CAPTURE(suite.is_wary, line, step);
            // Unseen as a block, the last line in centre order with no square above it is blocked
            // all the same: every other drop gives a win.
            const bool is_blocked_anyway = step == Step::Block && line == 6;
            if ((step != Step::GivesWin || can_be_given) && !is_blocked_anyway &&
                (step != Step::Exposure || suite.is_wary)) {
                CHECK(suite.catches({Fault::None, line, step}));
            }
        }
    }
}

TEST_CASE_METHOD(Sandbox, "with no file, a port is put to the suite that positions prints") {
    const std::string opponent = GENERATE(" --opponent alden", " --opponent wary");
    const std::size_t size = lines_of(run("fourinarow positions --suite" + opponent).out).size();
    CHECK(run("fourinarow check --against 'cmd:fourinarow move" + opponent + "'" + opponent) ==
          prints(std::to_string(size) + " passed, 0 failed\n"));
}

TEST_CASE_METHOD(Sandbox, "a port of the other reading is told so, briefly") {
    const Run result = run("fourinarow check --against 'fourinarow move --opponent wary'");
    CHECK(result.status == 1);
    CHECK_THAT(result.out, has("Where middle was due") && has("It plays like wary"));
    CHECK(lines_of(result.out).size() < 60);
}

TEST_CASE_METHOD(Sandbox, "a port that misses one line is told which") {
    if (has_program("python3")) {
        run(R"(sed 's/^    return any(run(x, y) + run(-x, -y) >= 3 for x, y in \(.*\))$/    return any(run(x, y) + run(-x, -y) >= 3 for x, y in \1 if (x, column, len(grid[column])) != (0, 2, 3))/' examples/alden.py > port.py)");
        CHECK_THAT(run("fourinarow check --against 'python3 port.py'").out,
                   has("The line from b1 to b4 is in play in every failure."));
    }
}

TEST_CASE_METHOD(Sandbox, "a wrong column, even a full one, does not restart the port") {
    const Run result =
        run("fourinarow check --against 'echo started >&2; while read m; do echo 4; done'");
    CHECK_THAT(result.out, has("gave no legal move"));
    CHECK(result.err == "started\n");
}

TEST_CASE_METHOD(Sandbox, "the suite gives up on a port that keeps falling silent") {
    const Run result = run("fourinarow check --against 'read m; echo 4; sleep 100' --timeout 0.3");
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has("silent 3 times"));
}

TEST_CASE_METHOD(Sandbox, "the suite gives up on a port that keeps crashing") {
    const Run result = run("fourinarow check --against 'read m; echo 4; read m; echo crash >&2'");
    CHECK(result.status == 1);
    CHECK_THAT(result.err,
               Catch::Matchers::StartsWith("crash\ncrash\ncrash\nfourinarow: the program ended"));
}

TEST_CASE_METHOD(Sandbox, "a port that answers from 0 is told so") {
    CHECK_THAT(
        run("fourinarow check --against 'fourinarow move | while read c; do echo $((c - 1)); done'")
            .out,
        has("Every column that it names is off by -1."));
}

TEST_CASE_METHOD(Sandbox, "the suite says that it left piped cases unread") {
    const std::string suite = "fourinarow check --against 'fourinarow move'";
    CHECK_THAT(run("echo '4453 move=1' | " + suite).err, has("Standard input was not read"));
    CHECK(run("true | " + suite).err.empty());
}

}  // namespace
}  // namespace fourinarow::test
