// A plan is true if someone who does just what its words say wins. The player here knows only the
// text of the plan and a plain grid, and shares no code with the search that made the plan.
#include "words/plan_words.hpp"

#include <map>
#include <optional>
#include <set>

#include "analysis/facts/plan_reason.hpp"
#include "analysis/random_games.hpp"
#include "game/bitboard.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/plain_tactics.hpp"
#include "util/text.hpp"

namespace fourinarow::test {
namespace {

using reference::ColumnList;
using reference::columns_where;
using reference::fours_for;
using reference::is_under_four_for;
using reference::open_columns_of;

/// The side that the plan speaks to, and the other.
constexpr int planner = reference::his;
constexpr int defender = reference::yours;

/// Whether the planner, who is to move, wins by threats that must each be blocked.
bool wins_by_run_of_threats(const reference::Grid& grid) {
    return !fours_for(planner, grid).empty() ||
           std::ranges::any_of(open_columns_of(grid), [&](std::size_t column) {
               const reference::Grid after = reference::dropped(grid, column, planner);
               const ColumnList threats = fours_for(planner, after);
               return !threats.empty() && fours_for(defender, after).empty() &&
                      wins_by_run_of_threats(reference::dropped(after, threats[0], defender));
           });
}

/// The columns that the words name after each `lead`.
ColumnList columns_named(const std::string& words, const std::string& lead) {
    ColumnList columns;
    for (auto at = words.find(lead); at != std::string::npos; at = words.find(lead, at + 1)) {
        const char digit = words[at + lead.size()];
        if (digit >= '1' && digit <= '7') {
            columns.push_back(static_cast<std::size_t>(digit - '1'));
        }
    }
    return columns;
}

/// Follows the words of a rule. Wherever they leave a choice, it tries every drop that they allow.
class RuleFollower {
public:
    explicit RuleFollower(const std::string& words)
        : first_drop_(columns_named(words, "Drop in ").at(0)),
          aims_(aims_in(words.substr(words.find("From then on")))) {}

    bool always_wins_from(const reference::Grid& grid) {
        return beats_every_drop(reference::dropped(grid, first_drop_, planner));
    }

    /// Whether the defender ever had `square` on a turn that did not lose at once.
    [[nodiscard]] bool has_yielded(Square square) const {
        return std::ranges::any_of(beaten_, [&](const reference::Grid& grid) {
            return grid.at(static_cast<std::size_t>(square.column.index()))
                       .at(static_cast<std::size_t>(square.row)) == defender;
        });
    }

private:
    /// What the words say to do after the three checks, in their order.
    static std::vector<std::string> aims_in(const std::string& rule) {
        for (const std::string lead : {"by priority: ", "the three checks, and "}) {
            if (const auto at = rule.find(lead); at != std::string::npos) {
                const std::vector<std::string_view> aims =
                    split(std::string_view(rule).substr(at + lead.size()), ";");
                return {aims.begin(), aims.end()};
            }
        }
        return {};
    }

    bool beats_every_drop(const reference::Grid& grid) {
        if (beaten_.contains(grid)) {
            return true;
        }
        const ColumnList defences = open_columns_of(grid);
        const bool wins = !defences.empty() && fours_for(defender, grid).empty() &&
                          std::ranges::all_of(defences, [&](std::size_t column) {
                              return wins_after(reference::dropped(grid, column, defender), column);
                          });
        if (wins) {
            beaten_.insert(grid);
        }
        return wins;
    }

    bool wins_after(const reference::Grid& grid, std::size_t last) {
        if (!fours_for(planner, grid).empty()) {
            return true;
        }
        ColumnList drops = fours_for(defender, grid);
        if (drops.empty() && !aims_.empty() && contains(aims_[0], "a run of threats") &&
            wins_by_run_of_threats(grid)) {
            return true;
        }
        if (drops.empty()) {
            drops = allowed_drops(grid, last);
        }
        return !drops.empty() && std::ranges::all_of(drops, [&](std::size_t column) {
            return beats_every_drop(reference::dropped(grid, column, planner));
        });
    }

    [[nodiscard]] ColumnList allowed_drops(const reference::Grid& grid, std::size_t last) const {
        ColumnList drops = reference::safe_columns_for(planner, grid);
        for (const std::string& aim : aims_) {
            if (ColumnList wanted = drops_for(aim, drops, grid, last); !wanted.empty()) {
                drops = std::move(wanted);
            }
        }
        return drops;
    }

    static ColumnList drops_for(const std::string& aim, const ColumnList& drops,
                                const reference::Grid& grid, std::size_t last) {
        const auto where = [&](auto test) { return columns_where(drops, test); };
        if (contains(aim, "two threats at once")) {
            return where([&](std::size_t column) {
                return fours_for(planner, reference::dropped(grid, column, planner)).size() >= 2;
            });
        }
        if (contains(aim, "take an ")) {
            const ColumnList exceptions = columns_named(aim, " one in column ");
            ColumnList on_rows = where([&](std::size_t column) {
                const bool is_even = reference::height(grid, column) % 2 == 1;
                return (is_even == contains(aim, "take an even row")) !=
                       (exceptions == ColumnList{column});
            });
            if (!on_rows.empty() || !contains(aim, "or else")) {
                return on_rows;
            }
        }
        if (contains(aim, "keep from under your own winning squares")) {
            return where(
                [&](std::size_t column) { return !is_under_four_for(planner, grid, column); });
        }
        if (contains(aim, "on top of his last disc") ||
            contains(aim, "on top of Alden's last disc")) {
            return where([&](std::size_t column) { return column == last; });
        }
        if (contains(aim, "nearest the middle")) {
            const auto away = [](std::size_t column) {
                return column > 3 ? column - 3 : 3 - column;
            };
            return where([&](std::size_t column) {
                return away(column) == away(std::ranges::min(drops, {}, away));
            });
        }
        return where([&](std::size_t column) {
            return columns_named(aim, "drop in ") == ColumnList{column};
        });
    }

    std::size_t first_drop_;
    std::vector<std::string> aims_;
    std::set<reference::Grid> beaten_;
};

/// Follows the words of a forcing line. Each drop must leave one block, and the last none that
/// helps.
bool forcing_words_win(const std::string& words, reference::Grid grid) {
    ColumnList drops = columns_named(words, ", then ");
    drops.insert(drops.begin(),
                 columns_named(words, drops.empty() ? "Drop in " : "Drop in column ").at(0));
    for (std::size_t turn = 0; turn + 1 < drops.size(); ++turn) {
        grid = reference::dropped(grid, drops[turn], planner);
        const ColumnList blocks = fours_for(planner, grid);
        if (!fours_for(defender, grid).empty() || blocks.size() != 1) {
            return false;
        }
        grid = reference::dropped(grid, blocks[0], defender);
    }
    grid = reference::dropped(grid, drops.back(), planner);
    if (contains(words, "make four at once")) {
        return reference::has_line(grid, planner);
    }
    return fours_for(defender, grid).empty() &&
           std::ranges::all_of(open_columns_of(grid), [&](std::size_t column) {
               return !fours_for(planner, reference::dropped(grid, column, defender)).empty();
           });
}

/// Speaks to the side that is to move in `game`.
Narrator narrator_for_mover(const Game& game) {
    return {.first = side_of_move(game.size(), Side::Gold)};
}

/// Asks for the plan of `game`, follows it to where its proof starts, asks again, and does what
/// the words say. Returns what kind of proof it was, or nothing for a draw.
std::optional<std::string> follow_plan_of(Game game, Solver& solver) {
    const std::optional<Plan> way_there = find_plan(game.position(), solver);
    if (!way_there) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < way_there->proof_start; ++index) {
        game.play(way_there->line.drops[index]);
    }
    const Plan plan = find_plan(game.position(), solver).value();
    const std::string words = plan_in_words(plan, narrator_for_mover(game));
    const reference::Grid grid = reference::grid_after(game.digits());
    INFO(game.digits() << ": " << words);
    REQUIRE(plan.proof_start == 0);
    if (!plan.proof) {
        REQUIRE(forcing_words_win(words, grid));
        return "forcing";
    }
    RuleFollower follower(words);
    REQUIRE(follower.always_wins_from(grid));
    // The legend says to take these, so none may be under a winning square of the defender.
    const Position started = plan.line.after(1);
    REQUIRE((squares_to_take(plan) & squares_under(winning_squares(started.mover(), started))) ==
            0);
    // The legend says that the defender cannot get these.
    for (const Square square : list_squares(claimed_squares(plan))) {
        REQUIRE_FALSE(follower.has_yielded(square));
    }
    return "rule";
}

/// Follows the plans of `count` seeded positions in which nobody can make four at once.
std::map<std::string, int> follow_plans(std::uint64_t count, int least_discs, int most_discs) {
    Solver solver;
    std::map<std::string, int> proofs;
    for_each_random_game(
        {.count = count,
         .seed = 22,
         .least_discs = least_discs,
         .most_discs = most_discs,
         .are_undecided = true},
        [&](const Game& game) { ++proofs[follow_plan_of(game, solver).value_or("draw")]; });
    return proofs;
}

std::string plan_words_of(std::string_view moves, const Narrator& narrator = {}) {
    Solver solver;
    const Position position = position_of(moves);
    const std::optional<Plan> plan = find_plan(position, solver);
    return plan ? plan_in_words(*plan, narrator)
                : plan_in_words(find_drawn_plan(position, solver), narrator);
}

TEST_CASE("doing just what a plan says wins against every defence") {
    std::map<std::string, int> proofs = follow_plans(200, 22, 36);
    CHECK(proofs["rule"] > 30);
    CHECK(proofs["forcing"] > 30);
}

TEST_CASE("it does so in thousands of positions, from 8 discs on", "[slow]") {
    std::map<std::string, int> proofs = follow_plans(3000, 8, 34);
    CHECK(proofs["rule"] > 700);
    CHECK(proofs["forcing"] > 700);
}

TEST_CASE("the player of these tests loses when a needed clause is left out of the words") {
    const reference::Grid grid = reference::grid_after("54445");
    const std::string words = plan_words_of("54445", {.first = Side::Red});
    CHECK(RuleFollower(words).always_wins_from(grid));
    CHECK_FALSE(RuleFollower(words.substr(0, words.find(", and drop"))).always_wins_from(grid));
    CHECK_FALSE(forcing_words_win("Drop in 7.", reference::grid_after("4455")));
}

TEST_CASE("a forcing line gives the two threats, and then each drop") {
    CHECK(plan_words_of("21255552444244") ==
          "You can force your way to two threats at once, in columns 2 and 6. Alden can block only "
          "one. Drop in column 3, then 3, then 3, with a threat each time.");
}

TEST_CASE("a rule starts with the squares that decide, and why his own do not count") {
    CHECK(plan_words_of("44444453535533")
              .starts_with(
                  "You would make four in columns 2 and 6 of row 3, with a line across row 3. "
                  "Alden's winning squares lie above that, so they come too late. As you moved "
                  "first, a gap on an odd row suits you: he runs out of safe drops, "
                  "and must play under one. Drop in 3. From then on, make the three checks."));
}

TEST_CASE("a line that is still to be built is said to come against the best defence") {
    CHECK(plan_words_of("1166244146442", {.first = Side::Red})
              .starts_with("Against Alden's best defence, you build a falling diagonal with one "
                           "gap, in column 3, row 2."));
}

TEST_CASE("a line that is hardly begun is not named, and the plan says what to aim for") {
    CHECK_THAT(
        plan_words_of("27"),
        has("As you moved first, aim for a winning square on row 3 or 5") && !has("line across"));
    CHECK_THAT(plan_words_of("214", {.first = Side::Red}), has("on row 2, 4 or 6"));
    CHECK_THAT(plan_words_of("314245"), has("Aim for two threats at once, or one on top"));
}

TEST_CASE("squares on the loser's rows are named together, since neither wins alone") {
    CHECK_THAT(plan_words_of("3514444345624", {.first = Side::Red}),
               has("you get winning squares in columns 2 and 6 of row 3") &&
                   has("With those columns closed, he runs out of safe drops"));
}

TEST_CASE("a square on the loser's rows is not named beside one that wins alone") {
    CHECK_THAT(plan_words_of("65124442535227777"), has("odd row") && !has("columns closed"));
}

TEST_CASE("two threats that the loser is forced to allow are said to be that") {
    CHECK_THAT(
        plan_words_of("7444435213322234663364"),
        has("In the end he runs out of other drops, and must allow two threats in column 5"));
    CHECK_THAT(plan_words_of("344445"),
               has("Aim for winning squares that Alden dare not drop under"));
}

TEST_CASE("a step of the loser never seems to spoil the line that wins") {
    Solver solver;
    const Plan plan = find_plan(position_of("7444435213322234663364"), solver).value();
    std::string steps;
    for (std::size_t index = 1; index < plan.line.drops.size(); index += 2) {
        steps += step_in_words(plan, index, {});
    }
    CHECK_THAT(steps, has("spoils one of your other lines") && !has("spoils your"));
}

TEST_CASE("a rule says if it starts with a block, and to ask again if it needs a run of threats") {
    CHECK_THAT(plan_words_of("1744325646366575"),
               has("Drop in 4 to block him. From then on") && has("Ask again whenever in doubt."));
}

TEST_CASE("two threats that are still to be built come with their lines") {
    CHECK(plan_words_of("6245444422")
              .starts_with("Against Alden's best defence, you win with a line across row 2 and a "
                           "rising diagonal. That gives two threats in column 3"));
}

TEST_CASE("a plan speaks of a line that is on the board, and not of another to the same square") {
    Solver solver;
    const Position position = position_of("65465445547252");
    const Four lower = fours_in(reason_for(find_plan(position, solver).value())).at(0);
    CHECK(std::popcount(lower.line & position.mover()) == 3);
}

TEST_CASE("before a proof holds, a plan says what its drop does, and to ask again") {
    CHECK_THAT(plan_words_of("37426543"),
               has("which builds your line across row 3 while he must block in 4."));
    CHECK(
        plan_words_of("17443243")
            .ends_with("For now, drop in 6, which forces him to block in 5. Ask again next turn."));
    CHECK_THAT(plan_words_of("4453"),
               has("You can hold out longest with 3. For now, he drops in "));
}

TEST_CASE("in a draw, a plan names the drops that hold it and one that does not") {
    CHECK_THAT(plan_words_of("3"),
               has("Alden holds it only in column 3, 4, 5 or 6. A drop in 2 loses."));
}

TEST_CASE("a plan's words count columns as the player does") {
    CHECK(plan_words_of("4455", {.numbering = Numbering::FromZero}) ==
          "You can get two threats at once, in columns 1 and 5. Alden can block only one. Drop in "
          "2.");
}

TEST_CASE("no plan has more than 95 words") {
    Solver solver;
    for_each_random_game(
        {.count = 300, .seed = 5, .least_discs = 18, .are_undecided = true}, [&](const Game& game) {
            const std::string words = plan_in_words(find_prospect(game.position(), solver), {});
            INFO(words);
            REQUIRE(split(words).size() <= 95);
        });
}

}  // namespace
}  // namespace fourinarow::test
