// A plan is true if someone who does just what its words say wins. The player here knows only the
// text of the plan and a plain grid, and shares no code with the search that made the plan.
#include "words/plan_words.hpp"

#include <map>
#include <optional>
#include <set>

#include "analysis/random_games.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/reference.hpp"

namespace fourinarow::test {
namespace {

/// Columns count from 0 here.
using ColumnList = std::vector<std::size_t>;

/// The side that the plan speaks to, and the other.
constexpr int planner = reference::his;
constexpr int defender = reference::yours;

template <typename Test>
ColumnList columns_where(const ColumnList& columns, Test test) {
    ColumnList kept;
    std::ranges::copy_if(columns, std::back_inserter(kept), test);
    return kept;
}

ColumnList open_columns_of(const reference::Grid& grid) {
    return columns_where({0, 1, 2, 3, 4, 5, 6},
                         [&](std::size_t column) { return grid[column][5] == 0; });
}

bool would_make_four(const reference::Grid& grid, std::size_t column, std::size_t row, int side) {
    const auto run_length = [&](int right, int up) {
        int length = 0;
        int x = static_cast<int>(column) + right;
        int y = static_cast<int>(row) + up;
        while (x >= 0 && x < 7 && y >= 0 && y < 6 &&
               grid[static_cast<std::size_t>(x)][static_cast<std::size_t>(y)] == side) {
            ++length;
            x += right;
            y += up;
        }
        return length;
    };
    const auto makes_line = [&](int right, int up) {
        return run_length(right, up) + run_length(-right, -up) >= 3;
    };
    return row < 6 &&
           (makes_line(1, 0) || makes_line(0, 1) || makes_line(1, 1) || makes_line(1, -1));
}

ColumnList fours_for(int side, const reference::Grid& grid) {
    return columns_where(open_columns_of(grid), [&](std::size_t column) {
        return would_make_four(grid, column, reference::height(grid, column), side);
    });
}

bool is_under_four_for(int side, const reference::Grid& grid, std::size_t column) {
    return would_make_four(grid, column, reference::height(grid, column) + 1, side);
}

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
    explicit RuleFollower(std::string words) : words_(std::move(words)) {}

    bool always_wins_from(const reference::Grid& grid) {
        return beats_every_drop(
            reference::dropped(grid, columns_named(words_, "Drop in ").at(0), planner));
    }

private:
    [[nodiscard]] bool says(const char* phrase) const {
        return words_.find(phrase) != std::string::npos;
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
        if (drops.empty() && has_run_of_threats_ && wins_by_run_of_threats(grid)) {
            return true;
        }
        if (drops.empty()) {
            drops = allowed_drops(grid, last);
        }
        return !drops.empty() && std::ranges::all_of(drops, [&](std::size_t column) {
            return beats_every_drop(reference::dropped(grid, column, planner));
        });
    }

    [[nodiscard]] bool is_on_own_rows(std::size_t column, std::size_t row) const {
        if (!has_even_rows_ && !has_odd_rows_) {
            return true;
        }
        const bool is_even = row % 2 == 1;
        return (is_even == has_even_rows_) != (exceptions_ == ColumnList{column});
    }

    [[nodiscard]] ColumnList allowed_drops(const reference::Grid& grid, std::size_t last) const {
        ColumnList drops = columns_where(open_columns_of(grid), [&](std::size_t column) {
            return !is_under_four_for(defender, grid, column);
        });
        const auto prefer = [&](bool is_said, auto test) {
            if (ColumnList wanted = is_said ? columns_where(drops, test) : drops; !wanted.empty()) {
                drops = std::move(wanted);
            }
        };
        prefer(has_fork_, [&](std::size_t column) {
            return fours_for(planner, reference::dropped(grid, column, planner)).size() >= 2;
        });
        prefer(keeps_own_squares_, [&](std::size_t column) {
            return !is_under_four_for(planner, grid, column) ||
                   !is_on_own_rows(column, reference::height(grid, column) + 1);
        });
        prefer(true, [&](std::size_t column) {
            return is_on_own_rows(column, reference::height(grid, column));
        });
        prefer(follows_, [&](std::size_t column) { return column == last; });
        prefer(true, [&](std::size_t column) { return spare_columns_ == ColumnList{column}; });
        for (std::size_t away = 0; away < 3; ++away) {
            prefer(prefers_middle_,
                   [&](std::size_t column) { return column + away >= 3 && column <= 3 + away; });
        }
        return drops;
    }

    [[nodiscard]] ColumnList spare_columns_named() const {
        const ColumnList first_choice = columns_named(words_, "drop in column ");
        return first_choice.empty() ? columns_named(words_, "failing that in column ")
                                    : first_choice;
    }

    std::string words_;
    bool has_fork_ = says("make two threats at once");
    bool has_run_of_threats_ = says("a run of threats");
    bool keeps_own_squares_ = says("if you can help it");
    bool has_even_rows_ = says("your rows are 2, 4 and 6");
    bool has_odd_rows_ = says("your rows are 1, 3 and 5");
    ColumnList exceptions_ =
        columns_named(words_, has_even_rows_ ? "(but 1, 3 and 5 in column " : "and 6 in column ");
    bool follows_ = says("the column that he has just played");
    ColumnList spare_columns_ = spare_columns_named();
    bool prefers_middle_ = says("as near the middle as you can");
    std::set<reference::Grid> beaten_;
};

/// Follows the words of a forcing line, in which each block that they name must be the only one.
bool forcing_words_win(const std::string& words, reference::Grid grid) {
    ColumnList drops = columns_named(words, "; then drop in ");
    drops.insert(drops.begin(), columns_named(words, "Drop in ").at(0));
    const ColumnList blocks = columns_named(words, "must block in ");
    if (words.ends_with("That makes four in a row.")) {
        return would_make_four(grid, drops[0], reference::height(grid, drops[0]), planner);
    }
    for (std::size_t turn = 0; turn < blocks.size(); ++turn) {
        grid = reference::dropped(grid, drops.at(turn), planner);
        if (!fours_for(defender, grid).empty() ||
            fours_for(planner, grid) != ColumnList{blocks[turn]}) {
            return false;
        }
        grid = reference::dropped(grid, blocks[turn], defender);
    }
    grid = reference::dropped(grid, drops.at(blocks.size()), planner);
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
    REQUIRE(
        (plan.rule ? RuleFollower(words).always_wins_from(grid) : forcing_words_win(words, grid)));
    return plan.rule ? "rule" : "forcing";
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

TEST_CASE("it does so in thousands of positions, from the middle game on", "[slow]") {
    std::map<std::string, int> proofs = follow_plans(3000, 14, 34);
    CHECK(proofs["rule"] > 700);
    CHECK(proofs["forcing"] > 700);
}

TEST_CASE("the player of these tests loses when a needed clause is left out of the words") {
    const reference::Grid grid = reference::grid_after("54445");
    const std::string words = plan_words_of("54445", {.first = Side::Red});
    CHECK(RuleFollower(words).always_wins_from(grid));
    CHECK_FALSE(RuleFollower(words.substr(0, words.find("Otherwise"))).always_wins_from(grid));
    CHECK_FALSE(forcing_words_win("Drop in 7.", reference::grid_after("4455")));
}

TEST_CASE("a forcing line names each drop, each block, and the two threats") {
    CHECK(plan_words_of("21255552444244") ==
          "Drop in 3. That threatens four, so he must block in 3; then drop in 3, which he must "
          "block in 5; then drop in 3. That makes two threats at once, in columns 2 and 6. He can "
          "block only one, and then you make four.");
}

TEST_CASE("a plan that covers one defence says to ask again") {
    CHECK_THAT(plan_words_of("73325746657435"), has("ask again if he plays otherwise"));
    CHECK_THAT(plan_words_of("4453"), has("Your best defence is 3, but then Alden can win"));
}

TEST_CASE("where the proof is far off, a plan names only three drops") {
    CHECK_THAT(plan_words_of("44"), has("Drop in 4, and then answer his 4 with 4 and his 4 with 3. "
                                        "No simple rule wins yet, so ask again"));
}

TEST_CASE("in a draw, a plan names the drops that hold it and what another would allow") {
    const std::string words = plan_words_of("3");
    CHECK_THAT(words, has("Columns 3, 4, 5 and 6 hold it for Alden. A drop in 2 loses, because "
                          "then you can drop"));
}

TEST_CASE("a rule warns of a square on which either side would make four") {
    CHECK_THAT(plan_words_of("26142354444422633333666226777777"), has("(even if you would too)"));
}

TEST_CASE("a plan's words count columns as the player does") {
    CHECK_THAT(plan_words_of("4455", {.numbering = Numbering::FromZero}),
               has("Drop in 2. That makes two threats at once, in columns 1 and 5."));
}

TEST_CASE("every plan has two to four sentences") {
    Solver solver;
    for_each_random_game({.count = 300, .seed = 5, .least_discs = 18, .are_undecided = true},
                         [&](const Game& game) {
                             const std::optional<Plan> plan = find_plan(game.position(), solver);
                             const std::string words =
                                 plan ? plan_in_words(*plan, {})
                                      : plan_in_words(find_drawn_plan(game.position(), solver), {});
                             INFO(words);
                             const auto sentences = std::ranges::count(words, '.');
                             REQUIRE((sentences >= 2 && sentences <= 4));
                         });
}

}  // namespace
}  // namespace fourinarow::test
