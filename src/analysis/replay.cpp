#include "analysis/replay.hpp"

#include "util/key_set.hpp"

namespace fourinarow {
namespace {

/// Builds a grid up again from nothing, trying every order of your discs.
class FaithfulSearch {
public:
    FaithfulSearch(const Game& grid, const Pairing& pairing) : grid_(grid), pairing_(pairing) {}

    std::optional<Game> continue_from(const Game& game) {
        if (game.size() == grid_.size()) {
            return game;
        }
        if (game.is_over() || !visited_.insert(game.position().occupied())) {
            return std::nullopt;
        }
        const Side side = side_to_move(game, pairing_.first);
        Bitboard drops =
            game.position().playable() & discs_of(side, grid_.position(), pairing_.first);
        if (side == Side::Red && drops != 0) {
            drops &= answer_in(game, pairing_).squares();
        }
        for (const Column column : centre_order) {
            if ((drops & column.squares()) == 0) {
                continue;
            }
            Game next = game;
            next.play(column);
            if (auto whole = continue_from(next)) {
                return whole;
            }
        }
        return std::nullopt;
    }

private:
    const Game& grid_;
    const Pairing& pairing_;
    KeySet visited_;
};

}  // namespace

Column answer_in(const Game& game, const Pairing& pairing) {
    return pairing.program ? pairing.program(game)
                           : choose(pairing.opponent, game.position(), pairing.context).column;
}

void answer_if_due(Game& game, const Pairing& pairing) {
    if (!game.is_over() && side_to_move(game, pairing.first) == Side::Red) {
        game.play(answer_in(game, pairing));
    }
}

Result<Game> replay(const DropList& yours, const Pairing& pairing, Numbering numbering) {
    Game game;
    answer_if_due(game, pairing);
    int disc = 0;
    for (const Drop& drop : yours.drops) {
        ++disc;
        if (auto error = play_drop(game, drop, numbering)) {
            error->move = disc;
            error->message =
                "your disc " + std::to_string(disc) + " cannot drop: " + error->message;
            return *std::move(error);
        }
        answer_if_due(game, pairing);
    }
    if (yours.error) {
        return *yours.error;
    }
    return game;
}

bool is_faithful(const Game& game, const Pairing& pairing, int from) {
    for (int index = from; index < game.size(); ++index) {
        if (side_of_move(index, pairing.first) == Side::Red &&
            answer_in(game.prefix(index), pairing) != game.move(index)) {
            return false;
        }
    }
    return true;
}

std::optional<Game> faithful_order(const Game& grid, const Pairing& pairing) {
    return FaithfulSearch(grid, pairing).continue_from(Game());
}

PerColumn<std::optional<Column>> replies_to(const Game& game, const Pairing& pairing) {
    PerColumn<std::optional<Column>> replies;
    for (const Column yours : all_columns) {
        if (Game after = game; !after.drop(yours) && !after.is_over()) {
            replies[yours] = answer_in(after, pairing);
        }
    }
    return replies;
}
}  // namespace fourinarow
