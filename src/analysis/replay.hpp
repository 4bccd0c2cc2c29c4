// Games in which the opponent answers each of your drops.
#pragma once

#include <functional>
#include <optional>

#include "fourinarow/players.hpp"
#include "game/drop.hpp"
#include "game/side.hpp"

namespace fourinarow {

/// Whom you face, and who opens.
struct Pairing {
    Opponent opponent = Opponent::Alden;
    Side first = Side::Gold;
    Context context;
    /// If this is set, it plays in place of `opponent`. What it throws is passed on to the caller.
    std::function<Column(const Game&)> program{};
};

/// The column that the opponent takes in the unfinished `game`.
Column answer_in(const Game& game, const Pairing& pairing);

/// Plays the opponent's disc, if the game goes on and it is his turn.
void answer_if_due(Game& game, const Pairing& pairing);

/// The whole game when you drop `yours`. An error's `move` counts your discs only.
Result<Game> replay(const DropList& yours, const Pairing& pairing, Numbering numbering);

/// Whether the opponent would have dropped each disc that he has in `game`, after the first `from`.
bool is_faithful(const Game& game, const Pairing& pairing, int from = 0);

/// An order of the discs of `grid` in which the opponent dropped each of his own, if there is one.
std::optional<Game> faithful_order(const Game& grid, const Pairing& pairing);

/// His answer to each of your drops: none if the column is full, or your drop ends the game.
PerColumn<std::optional<Column>> replies_to(const Game& game, const Pairing& pairing);
}  // namespace fourinarow
