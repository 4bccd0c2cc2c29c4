#include "analysis/trap.hpp"

#include <deque>

#include "fourinarow/solver.hpp"
#include "game/bitboard.hpp"
#include "util/key_set.hpp"

namespace fourinarow {
namespace {

/// Breadth first, with your drops in centre order: the first win found is then the shortest, and
/// the most central of those.
class TrapFinder {
public:
    TrapFinder(const Game& root, const Pairing& pairing) : root_(root), pairing_(pairing) {}

    TrapSearch run(std::uint32_t limit) {
        add({root_.position(), 0, {}, {}});
        for (std::uint32_t index = 0; index < turns_.size() && !won_; ++index) {
            if (turns_.size() > limit) {
                return {std::nullopt, true};
            }
            expand(index);
        }
        if (!won_) {
            return {};
        }
        Game game = game_at(turns_.back());
        game.play(most_central(winning_drops(game.position())));
        return {game};
    }

private:
    /// A position with you to move, and the pair of drops that led there.
    struct Turn {
        Position position;
        std::uint32_t parent;
        Column yours;
        Column answer;
    };

    void add(const Turn& turn) {
        if (seen_.insert(turn.position.key())) {
            turns_.push_back(turn);
            won_ = winning_drops(turn.position) != 0;
        }
    }

    void expand(std::uint32_t index) {
        const Position position = turns_[index].position;
        for (const Column column : centre_order) {
            if (won_ || !position.is_open(column)) {
                continue;
            }
            const Position dropped = position.after(column);
            // A program is slow to ask, and its answer to a grid that it has seen is in the tree.
            if (dropped.playable() == 0 || (pairing_.program && !seen_.insert(dropped.key()))) {
                continue;
            }
            const Column answer = answer_to(turns_[index], column);
            const Position answered = dropped.after(answer);
            if (!has_four(answered.waiter())) {
                add({answered, index, column, answer});
            }
        }
    }

    /// Our own opponents look only at the grid, which spares the search from making each game.
    [[nodiscard]] Column answer_to(const Turn& turn, Column yours) const {
        if (!pairing_.program) {
            return choose(pairing_.opponent, turn.position.after(yours), pairing_.context).column;
        }
        Game game = game_at(turn);
        game.play(yours);
        return pairing_.program(game);
    }

    [[nodiscard]] Game game_at(const Turn& turn) const {
        if (turn.position == root_.position()) {
            return root_;
        }
        Game game = game_at(turns_[turn.parent]);
        game.play(turn.yours);
        game.play(turn.answer);
        return game;
    }

    const Game& root_;
    const Pairing& pairing_;
    std::deque<Turn> turns_;
    KeySet seen_;
    bool won_ = false;  ///< You have a winning column in the last of `turns_`.
};

/// He puts off a loss as long as it can be, so the best line is also the shortest trap.
TrapSearch solve_trap(Game game, Solver& solver) {
    if (solver.verdict(game.position()) != Verdict::Win) {
        return {};
    }
    for (const Column column : solver.best_line(game.position())) {
        game.play(column);
    }
    return {game};
}

}  // namespace

TrapSearch find_trap(const Game& start, const Pairing& pairing, std::uint32_t limit) {
    Game root = start;
    answer_if_due(root, pairing);
    if (root.is_over()) {
        return {};
    }
    if (pairing.opponent == Opponent::Perfect && pairing.context.solver != nullptr) {
        return solve_trap(root, *pairing.context.solver);
    }
    return TrapFinder(root, pairing).run(limit);
}

std::string your_drops(const Game& game, Side first, Numbering numbering, int from) {
    std::string digits;
    for (int index = from; index < game.size(); ++index) {
        if (side_of_move(index, first) == Side::Gold) {
            digits += digit_of(game.move(index), numbering);
        }
    }
    return digits;
}

}  // namespace fourinarow
