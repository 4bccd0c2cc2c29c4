// Every sentence of the coach comes from a fact. This checks each kind of fact against a plain
// grid, in seeded games of careless and of good players.
#include <map>
#include <set>

#include "analysis/facts/hint.hpp"
#include "analysis/facts/threats.hpp"
#include "analysis/review.hpp"
#include "fourinarow/players.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/plain_tactics.hpp"
#include "util/text.hpp"
#include "words/ending_words.hpp"
#include "words/hint_words.hpp"
#include "words/plan_words.hpp"
#include "words/review_words.hpp"
#include "words/threat_words.hpp"

namespace fourinarow::test {
namespace {

/// A plain grid, seen by the side that a fact is about.
struct Seen {
    reference::Grid grid;
    int side;

    /// As the side to move sees `position`.
    static Seen of(const Position& position) {
        Seen seen{{}, reference::his};
        for (const Square square : list_squares(position.occupied())) {
            seen.grid[column_of(square)][row_of(square)] =
                (position.mover() & bit_of(square)) != 0 ? reference::his : reference::yours;
        }
        return seen;
    }

    static std::size_t column_of(Square square) {
        return static_cast<std::size_t>(square.column.index());
    }
    static std::size_t row_of(Square square) { return static_cast<std::size_t>(square.row); }

    [[nodiscard]] Seen rival() const { return {grid, -side}; }
    [[nodiscard]] Seen after(std::size_t column) const {
        return {reference::dropped(grid, column, side), side};
    }
    [[nodiscard]] Seen after(Square square) const { return after(column_of(square)); }
    [[nodiscard]] int at(Square square) const { return grid[column_of(square)][row_of(square)]; }
    [[nodiscard]] reference::ColumnList fours() const { return reference::fours_for(side, grid); }
    [[nodiscard]] bool has_safe_drop() const {
        return !reference::safe_columns_for(side, grid).empty();
    }

    [[nodiscard]] bool can_play(Square square) const {
        return reference::height(grid, column_of(square)) == row_of(square);
    }

    [[nodiscard]] bool wins_on(Square square) const {
        return at(square) == 0 &&
               reference::would_make_four(grid, column_of(square), row_of(square), side);
    }

    [[nodiscard]] std::vector<Square> winning_squares() const {
        std::vector<Square> squares = list_squares(all_squares);
        std::erase_if(squares, [&](Square square) { return !wins_on(square); });
        return squares;
    }

    [[nodiscard]] int discs_in(Bitboard line) const {
        return static_cast<int>(std::ranges::count(list_squares(line), side,
                                                   [&](Square square) { return at(square); }));
    }

    /// Whether `line` is a line of four through `square` that this side can still make.
    [[nodiscard]] bool can_make(Bitboard line, Square square) const {
        return every_line().contains(line) && (line & bit_of(square)) != 0 &&
               rival().discs_in(line) == 0;
    }

    [[nodiscard]] bool has(const Four& four) const {
        return can_make(four.line, four.square) && at(four.square) == 0 && discs_in(four.line) == 3;
    }

    [[nodiscard]] bool threatens(const Four& four) const {
        return has(four) && can_play(four.square);
    }

    static const std::set<Bitboard>& every_line() {
        static const std::set<Bitboard> lines = [] {
            std::set<Bitboard> found;
            for (const reference::Group& group : reference::all_groups()) {
                Bitboard line = 0;
                for (const reference::Cell cell : group) {
                    line |= bit_of(
                        {Column::at(static_cast<int>(cell.column)), static_cast<int>(cell.row)});
                }
                found.insert(line);
            }
            return found;
        }();
        return lines;
    }
};

Square above(Square square, int rows = 1) {
    return {square.column, square.row + rows};
}

// The three ways to finish, as the winner sees them with the loser to move.

bool is_true(const Fork& fork, const Seen& winner) {
    return fork.fours.size() >= 2 && fork.fours.size() == winner.fours().size() &&
           std::ranges::all_of(fork.fours,
                               [&](const Four& four) { return winner.threatens(four); });
}

bool is_true(const Stack& stack, const Seen& winner) {
    return winner.threatens(stack.lower) && winner.has(stack.upper) &&
           stack.upper.square == above(stack.lower.square);
}

bool is_true(const RunsOut& runs_out, const Seen& winner) {
    return winner.has(runs_out.four) && winner.can_play(above(runs_out.four.square, -1)) &&
           !winner.rival().has_safe_drop();
}

bool is_finish_true(const Finish& finish, const Seen& winner) {
    return winner.rival().fours().empty() &&
           std::visit([&](const auto& kind) { return is_true(kind, winner); }, finish);
}

/// Whether the drops of `tactic` from `turn` on can be made, and lead to its finish.
bool can_be_played(const Tactic& tactic, std::size_t turn, const Seen& before) {
    if (!before.can_play(tactic.drops[turn])) {
        return false;
    }
    const Seen winner = before.after(tactic.drops[turn]);
    if (turn + 1 == tactic.drops.size()) {
        return is_finish_true(tactic.finish, winner);
    }
    const bool must_block = tactic.kind == Tactic::Kind::Run || !winner.fours().empty();
    const Square reply = tactic.replies.at(turn);
    const auto column = static_cast<std::size_t>(reply.column.index());
    return winner.can_play(reply) && (!must_block || winner.fours() == std::vector{column}) &&
           can_be_played(tactic, turn + 1, winner.rival().after(reply).rival());
}

bool is_true(const Tactic& tactic, const Seen& winner) {
    const bool is_one_drop =
        tactic.kind == Tactic::Kind::OneDrop || tactic.kind == Tactic::Kind::OpenThree;
    if (tactic.kind == Tactic::Kind::OpenThree) {
        const std::vector<Four>& ends = std::get<Fork>(tactic.finish).fours;
        if (winner.discs_in(ends.at(0).line & ends.at(1).line) != 2) {
            return false;
        }
    }
    return is_one_drop == (tactic.drops.size() == 1) && can_be_played(tactic, 0, winner);
}

/// A drop, and the grid before it as its maker sees it.
struct SeenDrop {
    Seen mover;
    Square square;

    SeenDrop(const Position& position, Column column)
        : mover(Seen::of(position)), square{column, position.height(column)} {}

    [[nodiscard]] Seen after() const { return mover.after(square); }
};

bool is_true(const purpose::MakesFour& makes, const SeenDrop& drop) {
    return makes.four.square == drop.square && drop.mover.has(makes.four);
}

bool is_true(const purpose::Blocks& blocks, const SeenDrop& drop) {
    return blocks.four.square == drop.square && drop.mover.rival().has(blocks.four);
}

bool is_true(const purpose::Spoils& spoils, const SeenDrop& drop) {
    return drop.mover.rival().can_make(spoils.line, drop.square) &&
           drop.mover.rival().discs_in(spoils.line) > 0;
}

bool is_true(const purpose::MakesWinningSquare& makes, const SeenDrop& drop) {
    return !drop.mover.wins_on(makes.four.square) && drop.after().has(makes.four) &&
           !drop.after().can_play(makes.four.square);
}

bool is_true(const purpose::Threatens& threatens, const SeenDrop& drop) {
    return drop.after().threatens(threatens.four);
}

bool is_true(const purpose::Builds& builds, const SeenDrop& drop) {
    return drop.mover.can_make(builds.line, drop.square);
}

bool is_true(const purpose::BuildsWithThreat& both, const SeenDrop& drop) {
    const Seen blocked = drop.after().rival().after(both.threatens.four.square);
    return is_true(both.threatens, drop) && blocked.rival().can_make(both.builds.line, drop.square);
}

bool is_true(const purpose::Spreads& spreads, const SeenDrop& drop) {
    const auto is_open = [&](Bitboard line) { return drop.mover.can_make(line, drop.square); };
    return spreads.lines > 0 && spreads.lines == std::ranges::count_if(Seen::every_line(), is_open);
}

bool is_true(const purpose::Waits& /*waits*/, const SeenDrop& drop) {
    return drop.mover.fours().size() >= drop.after().fours().size();
}

/// The drop that was played, and the better one.
struct TwoDrops {
    SeenDrop played;
    SeenDrop better;

    [[nodiscard]] Seen rival() const { return played.after().rival(); }
};

bool is_true(const cause::MissesFour& misses, const TwoDrops& choice) {
    return misses.four.square == choice.better.square && choice.played.mover.threatens(misses.four);
}

bool is_true(const cause::LeavesThree& leaves, const TwoDrops& choice) {
    return choice.played.mover.rival().threatens(leaves.four) &&
           choice.rival().threatens(leaves.four);
}

bool is_true(const cause::GoesUnder& under, const TwoDrops& choice) {
    return under.four.square == above(choice.played.square) && choice.rival().threatens(under.four);
}

bool is_true(const cause::AllowsTactic& allows, const TwoDrops& choice) {
    return is_true(allows.tactic, choice.rival());
}

bool is_true(const cause::OpensSquare& opens, const TwoDrops& choice) {
    const Square opened = above(choice.played.square);
    return is_true(opens.tactic, choice.rival()) &&
           (opens.tactic.drops[0] == opened ||
            (squares_of(fours_in(opens.tactic.finish)) & bit_of(opened)) != 0);
}

bool is_true(const cause::MissesTactic& misses, const TwoDrops& choice) {
    return misses.tactic.drops[0] == choice.better.square &&
           is_true(misses.tactic, choice.played.mover);
}

bool is_true(const cause::GivesUpSquare& gives_up, const TwoDrops& choice) {
    return gives_up.four.square == above(choice.played.square) &&
           choice.played.mover.has(gives_up.four);
}

bool is_true(const cause::AllowsWinningSquare& allows, const TwoDrops& choice) {
    const Seen rival = choice.rival();
    return rival.can_play(allows.drop) && !rival.wins_on(allows.four.square) &&
           rival.after(allows.drop).has(allows.four) &&
           (!choice.better.after().rival().can_play(allows.drop) ||
            !choice.better.after().rival().after(allows.drop).has(allows.four));
}

bool is_true(const cause::LeavesLine& leaves, const TwoDrops& choice) {
    return choice.rival().can_make(leaves.line, choice.better.square) &&
           choice.rival().discs_in(leaves.line) >= 2;
}

bool is_true(const cause::MissesWinningSquare& misses, const TwoDrops& choice) {
    return choice.better.after().has(misses.four) && !choice.played.after().has(misses.four);
}

bool is_true(const cause::FewerLines& counts, const TwoDrops& choice) {
    const auto lines_through = [](const SeenDrop& drop) {
        return std::ranges::count_if(Seen::every_line(), [&](Bitboard line) {
            return drop.mover.can_make(line, drop.square) ||
                   drop.mover.rival().can_make(line, drop.square);
        });
    };
    return counts.lines == lines_through(choice.played) &&
           counts.better_lines == lines_through(choice.better) &&
           counts.lines < counts.better_lines;
}

bool is_true(const cause::Deep& /*deep*/, const TwoDrops& choice) {
    return choice.played.mover.fours().empty() && choice.rival().fours().empty();
}

/// The end of a game: the loser's last drop, and the square of the four.
struct LastDrops {
    SeenDrop defence;
    Square four;

    [[nodiscard]] Seen winner() const { return defence.mover.rival(); }
};

bool is_true(const NotBlocked& open, const LastDrops& last) {
    return open.four.square == last.four && last.winner().threatens(open.four) &&
           last.winner().fours().size() == 1;
}

bool is_true(const PlayedUnder& under, const LastDrops& last) {
    return under.four.square == last.four && last.four == above(last.defence.square) &&
           last.defence.mover.has_safe_drop();
}

template <typename Kind>
bool is_true(const Kind& finish, const LastDrops& last) {
    return is_true(finish, last.winner()) &&
           (squares_of(fours_in(Finish(finish))) & bit_of(last.four)) != 0;
}

/// How the winner sees the grid after the first `count` drops of `plan`.
Seen winners_view(const Plan& plan, std::size_t count) {
    const Seen mover = Seen::of(plan.line.after(count));
    return (plan.line.drops.size() - count) % 2 == 1 ? mover : mover.rival();
}

/// The last stand of each plan has a check of its own.
bool is_squeezed(const Plan& plan) {
    return std::holds_alternative<Squeezed>(last_stand_in(plan.line).plight);
}

bool is_true(const plan_reason::FourAtOnce& now, const Plan& plan) {
    return winners_view(plan, 0).threatens(now.four);
}

bool is_true(const plan_reason::TwoThreats& two, const Plan& plan) {
    using When = plan_reason::TwoThreats::When;
    const std::size_t drops = plan.line.drops.size();
    const Tactic run{Tactic::Kind::Run, plan.line.start, shown_drops(plan),
                     tactic_of(plan.line).replies, two.finish};
    const bool is_all_named =
        two.when == When::NextDrop ||
        (two.when == When::AfterRun && !plan.proof && plan.proved_after() == 0);
    return is_finish_true(two.finish, winners_view(plan, drops - 2)) &&
           (two.when == When::Already) == (drops == 2) &&
           (two.when == When::AfterSqueeze) == is_squeezed(plan) &&
           (!is_all_named || can_be_played(run, 0, winners_view(plan, 0)));
}

bool is_true(const Squeezed& squeezed, const Seen& winner) {
    const Seen loser = winner.rival();
    return winner.fours().empty() && loser.can_play(squeezed.drop) &&
           reference::safe_columns_for(loser.side, loser.grid) ==
               reference::ColumnList{Seen::column_of(squeezed.drop)} &&
           can_be_played(squeezed.tactic, 0, loser.after(squeezed.drop).rival());
}

bool is_true(const LastStand& stand, const Plan& plan) {
    const Seen start = winners_view(plan, 0);
    const Seen winner = Seen::of(stand.position).rival();
    const auto is_four_true = [&](const Four& four) {
        return (is_squeezed(plan) ? winner.can_make(four.line, four.square) : winner.has(four)) &&
               winner.rival().wins_on(four.square) == ((stand.shared & bit_of(four.square)) != 0);
    };
    const auto is_closed = [&](std::size_t column) {
        return std::ranges::any_of(stand.fours, [&](const Four& four) {
            return Seen::column_of(four.square) == column &&
                   winner.can_play(above(four.square, -1));
        });
    };
    const auto is_added = [&](Square square) {
        return start.at(square) == 0 && winner.at(square) != 0;
    };
    return stand.discs_added > 0 && winner.rival().fours().empty() &&
           std::visit([&](const auto& kind) { return is_true(kind, winner); }, stand.plight) &&
           std::ranges::all_of(stand.fours, is_four_true) &&
           std::cmp_equal(stand.discs_added,
                          std::ranges::count_if(list_squares(all_squares), is_added)) &&
           (!std::holds_alternative<RunsOut>(stand.plight) ||
            std::ranges::all_of(reference::open_columns_of(winner.grid), is_closed));
}

/// The aim must be what the plan's own line comes to.
bool is_true(plan_reason::FarOff far_off, const Plan& plan) {
    using Aim = plan_reason::FarOff::Aim;
    const Seen end = winners_view(plan, plan.line.drops.size() - 2);
    const Square last = plan.line.last_square();
    const bool has_opened = plan.line.after(plan.line.drops.size() - 1).discs() % 2 == 0;
    const bool is_short_of_drops = is_squeezed(plan) || end.fours().empty();
    const Seen stand = winners_view(plan, last_stand_in(plan.line).discs_added);
    const bool closes_on_own_row = std::ranges::any_of(stand.winning_squares(), [&](Square square) {
        return square.row > 0 && stand.can_play(above(square, -1)) &&
               (square.row % 2 == 0) == has_opened;
    });
    switch (far_off.aim) {
        case Aim::OwnRows: return is_short_of_drops && closes_on_own_row;
        case Aim::Squeeze: return is_short_of_drops && !closes_on_own_row;
        case Aim::TwoThreats: break;
    }
    return end.fours().size() > 1 || (end.wins_on(last) && end.wins_on(above(last, -1)));
}

bool is_true(const plan_reason::Zugzwang& zugzwang, const Plan& plan) {
    const Seen start = winners_view(plan, 0);
    const Seen end = winners_view(plan, plan.line.drops.size() - 2);
    const bool has_opened = plan.line.after(plan.line.drops.size() - 1).discs() % 2 == 0;
    const auto is_on_board = [&](const Four& key) { return start.has(key); };
    const auto is_key = [&](const Four& key) { return zugzwang.is_on_board || end.has(key); };
    const auto is_on_own_row = [&](const Four& key) {
        return (key.square.row % 2 == 0) == has_opened;
    };
    const auto is_overshadowed = [&](Square square) {
        return (zugzwang.overshadowed & bit_of(square)) != 0 &&
               std::ranges::any_of(zugzwang.keys, [&](const Four& key) {
                   return key.square.column == square.column && key.square.row < square.row;
               });
    };
    return !end.rival().has_safe_drop() && std::ranges::all_of(zugzwang.keys, is_key) &&
           (squares_of(zugzwang.keys) & bit_of(plan.line.last_square())) != 0 &&
           zugzwang.is_on_board == std::ranges::all_of(zugzwang.keys, is_on_board) &&
           zugzwang.is_on_own_rows == std::ranges::all_of(zugzwang.keys, is_on_own_row) &&
           (zugzwang.is_on_own_rows ||
            (zugzwang.keys.size() > 1 &&
             zugzwang.keys.size() == reference::open_columns_of(end.grid).size())) &&
           std::ranges::is_sorted(zugzwang.keys, {},
                                  [](const Four& key) { return key.square.column.index(); }) &&
           (zugzwang.overshadowed == 0 ||
            std::ranges::all_of(start.rival().winning_squares(), is_overshadowed));
}

bool is_worth_true(const ThreatGroup& group, Square square, const Position& position) {
    using Worth = ThreatGroup::Worth;
    const Seen mover = Seen::of(position);
    const Seen owner = group.is_movers ? mover : mover.rival();
    const bool has_opened = group.is_movers == (position.discs() % 2 == 0);
    const auto is_in_column = [&](const Seen& side, int lowest, int highest) {
        return std::ranges::any_of(side.winning_squares(), [&](Square other) {
            return other != square && other.column == square.column && other.row >= lowest &&
                   other.row <= highest;
        });
    };
    const bool is_against_mover = owner.can_play(square) && !group.is_movers;
    switch (group.worth) {
        case Worth::WinsNow: return owner.can_play(square) && group.is_movers;
        case Worth::ComesTooLate: return is_against_mover && !mover.fours().empty();
        case Worth::TooMany:
            return is_against_mover && mover.fours().empty() && owner.fours().size() > 1;
        case Worth::MustBeBlocked:
            return is_against_mover && mover.fours().empty() && owner.fours().size() == 1;
        case Worth::Overshadowed: return is_in_column(owner.rival(), 0, square.row - 1);
        case Worth::Stacked: return is_in_column(owner, square.row - 1, square.row + 1);
        case Worth::OwnRows: return (square.row % 2 == 0) == has_opened;
        case Worth::OtherRows: break;
    }
    return (square.row % 2 == 0) != has_opened;
}

/// The key move, by the words of the manual and the exact scores.
std::optional<int> key_move_by_definition(const Review& review) {
    std::optional<int> key = review.game.is_won() ? review.turning_point : std::nullopt;
    for (const ReviewedMove& move : review.moves) {
        const bool is_losers = review.game.is_won() && (review.game.size() - move.index) % 2 == 0;
        if (is_losers && move.index + 1 >= review.turning_point.value_or(0) && move.score < 0) {
            const int lasts = moves_to_win(move.score, move.before);
            const bool could_last =
                move.best_score >= 0 || moves_to_win(move.best_score, move.before) >= lasts + 3;
            key = lasts <= 4 && could_last ? move.index + 1 : key;
        }
    }
    return key;
}

class FactChecker {
public:
    void check(const Game& game, int from) {
        INFO(game.digits());
        const Review review = review_game(game, solver_, from);
        REQUIRE(review.key_move == key_move_by_definition(review));
        for (const ReviewedMove& move : review.moves) {
            check_move(move);
        }
        if (game.is_won()) {
            const LastDrops last{
                {game.prefix(game.size() - 2).position(), game.move(game.size() - 2)},
                *game.last_square()};
            check_kind("end", end_of(game), last);
        }
        check_words(lesson_of(review, {}) + how_it_ended(game, {}));
        if (game.size() > from) {
            check_position(game.prefix(from + random_.below(game.size() - from)));
        }
    }

    /// How many kinds of this family of facts were met.
    [[nodiscard]] std::size_t kinds_of(const std::string& family) { return met_[family].size(); }

private:
    template <typename Facts, typename Setting>
    void check_kind(const std::string& family, const Facts& fact, const Setting& setting) {
        INFO(family << ' ' << fact.index());
        REQUIRE(std::visit([&](const auto& kind) { return is_true(kind, setting); }, fact));
        met_[family].insert(fact.index());
    }

    /// A blank or a bracket that is left would show here, and so would a pronoun out of place.
    static void check_words(const std::string& words) {
        INFO(words);
        REQUIRE((words.ends_with('.') && words.find_first_of("[]{}") == std::string::npos));
        REQUIRE_FALSE((contains(words, " he.") || contains(words, " he,") ||
                       contains(words, " he:") || contains(words, ". he ") ||
                       contains(words, ". you")));
    }

    void check_move(const ReviewedMove& move) {
        INFO("move " << move.index + 1);
        check_kind("purpose", purpose_of(move.before, move.played),
                   SeenDrop(move.before, move.played));
        REQUIRE((move.diagnosis || !move.mistake));
        if (move.diagnosis) {
            const SeenDrop better(move.before, move.diagnosis->better);
            check_kind("cause", move.diagnosis->cause,
                       TwoDrops{{move.before, move.played}, better});
            REQUIRE(solver_.scores(move.before)[move.diagnosis->better] == move.best_score);
            if (move.diagnosis->remedy) {
                check_kind("purpose", *move.diagnosis->remedy, better);
            }
            check_words(remark_on(move, {}));
        }
    }

    void check_plan(const Plan& plan) {
        check_kind("reason", reason_for(plan), plan);
        const WinningLine line = plan.winners_line();
        check_kind("purpose", purpose_of(plan), SeenDrop(line.start, line.drops.front()));
        check_words(plan_in_words(plan, {}));
        if (const std::optional<LastStand> stand = last_stand_of(plan)) {
            REQUIRE(is_true(*stand, plan));
            met_["plight"].insert(stand->plight.index());
            check_words(ending_in_words(*stand, {}));
        }
        if (const std::optional<Plan> rest = proved_part_of(plan)) {
            check_words(way_to_proof_in_words(plan, {}));
            check_plan(*rest);
        }
    }

    void check_position(const Game& game) {
        INFO("after " << game.size() << " discs");
        const Position& position = game.position();
        if (const std::optional<Plan> plan = find_plan(position, solver_)) {
            check_plan(*plan);
        }
        const Threats threats = find_threats(position, solver_);
        for (const ThreatGroup& group : threats.groups) {
            for (const Square square : list_squares(group.squares)) {
                const Seen mover = Seen::of(position);
                REQUIRE((group.is_movers ? mover : mover.rival()).wins_on(square));
                REQUIRE(is_worth_true(group, square, position));
                met_["worth"].insert(static_cast<std::size_t>(group.worth));
            }
        }
        check_words(threats_in_words(threats, {}));
        const Hint hint = find_hint(game, solver_, Haste::AnyWin);
        check_words(first_hint(hint, {}) + second_hint(hint, {}));
    }

    Solver solver_;
    Random random_{31};
    std::map<std::string, std::set<std::size_t>> met_;
};

/// A game from a few random discs between two of the better levels.
Game good_game(Random& random) {
    Game game = random_game(random, 4);
    const auto seed = static_cast<std::uint64_t>(random.below(1'000'000));
    while (!game.is_over()) {
        const Opponent player = (seed + static_cast<std::uint64_t>(game.size())) % 2 == 0
                                    ? Opponent::Level4
                                    : Opponent::Level5;
        game.play(choose(player, game.position(), {seed}).column);
    }
    return game;
}

void check_facts_in(int pairs_of_games, FactChecker& checker) {
    Random random(31);
    for (int round = 0; round < pairs_of_games; ++round) {
        // The solver is slow just past the opening book, so most games are looked at from later on.
        const int from = round % 25 == 0 ? 0 : 16;
        checker.check(random_game(random), from);
        checker.check(good_game(random), from);
    }
}

TEST_CASE("the facts that the coach tells are true on a plain grid") {
    FactChecker checker;
    check_facts_in(25, checker);
    CHECK(checker.kinds_of("cause") >= 6);
}

TEST_CASE("every kind of fact is met, and is true, in thousands of games", "[slow]") {
    FactChecker checker;
    check_facts_in(1500, checker);
    CHECK(checker.kinds_of("purpose") == std::variant_size_v<Purpose>);
    CHECK(checker.kinds_of("cause") == std::variant_size_v<Cause>);
    CHECK(checker.kinds_of("end") == std::variant_size_v<GameEnd>);
    CHECK(checker.kinds_of("reason") == std::variant_size_v<PlanReason>);
    CHECK(checker.kinds_of("plight") == std::variant_size_v<Plight>);
    CHECK(checker.kinds_of("worth") == static_cast<std::size_t>(ThreatGroup::Worth::OtherRows) + 1);
}

TEST_CASE("the check of a fact fails if the fact names another square") {
    const Seen winner = Seen::of(position_of("44553")).rival();
    Fork fork = std::get<Fork>(finish_of({position_of("44553"), {Column::at(1), Column::at(5)}}));
    CHECK(is_true(fork, winner));
    fork.fours[0].square = above(fork.fours[0].square);
    CHECK_FALSE(is_true(fork, winner));
}

}  // namespace
}  // namespace fourinarow::test
