#include "analysis/plan.hpp"

#include <algorithm>

#include "analysis/forcing_line.hpp"
#include "analysis/tactics.hpp"
#include "solver/score.hpp"

namespace fourinarow {
namespace {

/// A win this short is explained as it is, even where a longer one has a simpler proof.
constexpr int short_win = 3;

/// Other ways than the best line are tried only for this many of the winner's drops, for speed.
constexpr int longest_detour = 4;

/// Follows the best line until a forcing line or a rule holds, and then follows that to the end.
class Planner {
public:
    Planner(const Position& start, Solver& solver)
        : solver_(solver), position_(start), plan_{.line = {start, {}}} {}

    void defend() { play(best_defence(position_, solver_)); }

    /// The winner is to move.
    Plan plan(Haste haste) && {
        if (haste == Haste::Quickest) {
            last_disc_ = disc_after(moves_to_win(solver_.score(position_), position_));
        }
        std::vector<Column> drops = drops_that_win();
        if (prove(drops)) {
            return std::move(plan_);
        }
        for (int trusted = 1;; ++trusted) {
            if (trusted > longest_detour) {
                drops.resize(1);
            }
            for (const Column drop : drops) {
                if (prove_after(drop)) {
                    return std::move(plan_);
                }
            }
            play(drops.front());
            defend();
            drops = drops_that_win();
        }
    }

private:
    /// The number that the winner's `drops`th disc from now has in the game.
    [[nodiscard]] int disc_after(int drops) const {
        return std::min(position_.discs() + 2 * drops - 1, square_count);
    }

    void play(Column column) {
        plan_.line.drops.push_back(column);
        position_ = position_.after(column);
    }

    [[nodiscard]] bool is_won() const { return has_four(position_.waiter()); }

    /// The drops that win in time: the quickest first, and then the rest in centre order.
    std::vector<Column> drops_that_win() {
        std::vector<Column> drops = {quickest_drop(position_, solver_)};
        if (winning_drops(position_) != 0) {
            return drops;
        }
        const int saving_score = 1 - solver::win_with_disc(last_disc_);
        for (const Column column : centre_order) {
            if (column != drops.front() && position_.is_open(column) &&
                !solver_.reaches(position_.after(column), saving_score)) {
                drops.push_back(column);
            }
        }
        return drops;
    }

    /// Plays `drop` and its defence, and a proof from there. If there is none, it plays nothing.
    bool prove_after(Column drop) {
        const Position before = position_;
        play(drop);
        defend();
        if (prove(drops_that_win())) {
            return true;
        }
        position_ = before;
        plan_.line.drops.resize(plan_.line.drops.size() - 2);
        return false;
    }

    /// Looks for a proof that starts with one of `drops`, and plays it out if there is one.
    bool prove(const std::vector<Column>& drops) {
        plan_.proof_start = plan_.line.drops.size();
        const int soon = disc_after(short_win);
        return (soon < last_disc_ && prove_by(soon, drops)) || prove_by(last_disc_, drops);
    }

    bool prove_by(int last_disc, const std::vector<Column>& drops) {
        const int most_drops = (last_disc - position_.discs() + 1) / 2;
        const std::optional<Column> forcing = forcing_drop(position_, most_drops);
        if (forcing && std::ranges::find(drops, *forcing) != drops.end()) {
            play_out(*forcing, [this] { return forcing_drop(position_).value(); });
            return true;
        }
        plan_.proof = find_rule(position_, drops, last_disc);
        if (plan_.proof) {
            play_out(plan_.proof->first_drop, [this] {
                return most_central(
                    drops_by_rule(*plan_.proof, position_, plan_.line.drops.back()));
            });
        }
        return plan_.proof.has_value();
    }

    template <typename NextDrop>
    void play_out(Column first_drop, NextDrop next_drop) {
        play(first_drop);
        while (!is_won()) {
            defend();
            play(next_drop());
        }
    }

    Solver& solver_;
    Position position_;
    Plan plan_;
    int last_disc_ = square_count;  ///< The winner's four must come with this disc or sooner.
};

}  // namespace

std::optional<Plan> find_plan(const Position& position, Solver& solver, Haste haste) {
    const Verdict verdict = solver.verdict(position);
    if (verdict == Verdict::Draw) {
        return std::nullopt;
    }
    Planner planner(position, solver);
    if (verdict == Verdict::Loss) {
        planner.defend();
    }
    return std::move(planner).plan(haste);
}

Bitboard drops_by_plan(const Plan& plan, const Game& game) {
    const int first_discs = plan.line.start.discs();
    const auto allowed_after = [&](int discs) -> Bitboard {
        const Position position = game.prefix(discs).position();
        const auto index = static_cast<std::size_t>(discs - first_discs);
        if (!plan.proof || index <= plan.proof_start) {
            return position.landing(plan.line.drops[index]);
        }
        const bool is_winners_turn = (index - plan.proof_start) % 2 == 0;
        return is_winners_turn ? drops_by_rule(*plan.proof, position, game.move(discs - 1))
                               : position.playable();
    };
    for (int discs = first_discs; discs < game.size(); ++discs) {
        if ((allowed_after(discs) & game.move(discs).squares()) == 0) {
            return 0;
        }
    }
    return allowed_after(game.size());
}

Column drop_by_plan(const Plan& plan, const Game& game, Solver& solver) {
    const Bitboard drops = drops_by_plan(plan, game);
    return drops != 0 ? most_central(drops)
                      : find_plan(game.position(), solver).value().line.drops.front();
}

DrawnPlan find_drawn_plan(const Position& position, Solver& solver) {
    DrawnPlan plan{position};
    Bitboard threats = 0;
    for (const Square square : list_squares(position.playable())) {
        const Position after = position.after(square.column);
        if (after.playable() == 0 || !solver.reaches(after, 1)) {
            plan.holding_drops |= bit_of(square);
        } else if (threatened_drops(after) != 0) {
            threats |= bit_of(square);
        }
    }
    // A drop tempts most if it makes a threat, and least if it loses at once.
    const Bitboard losing = position.playable() & ~plan.holding_drops;
    const Bitboard safe = safe_drops(position);
    for (const Bitboard drops : {threats & safe, losing & safe, losing}) {
        if (drops != 0) {
            plan.temptation = diagnose(position, most_central(drops), solver);
            break;
        }
    }
    return plan;
}

Prospect find_prospect(const Position& position, Solver& solver, Haste haste) {
    if (std::optional<Plan> plan = find_plan(position, solver, haste)) {
        return *std::move(plan);
    }
    return find_drawn_plan(position, solver);
}

}  // namespace fourinarow
