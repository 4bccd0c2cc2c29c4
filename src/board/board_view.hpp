// What there is to draw on a board, whatever it is drawn with.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/side.hpp"
#include "words/names.hpp"

namespace fourinarow {

inline constexpr int most_numbered_drops = 9;

/// Something to point out on an empty square.
struct Mark {
    enum class Kind : std::uint8_t {
        WinningSquare,  ///< `side` makes four there.
        SharedSquare,   ///< Either side would make four there.
        Drop,           ///< The drop of `side` that has this `number` in a plan or a punishment.
        Reply,          ///< The best answer of `side`, which is losing, to one of those.
        LineGap,        ///< The line of `side` that is spoken of still needs it.
        Claimed,        ///< A rule of play gives it to `side`.
        ToTake,         ///< A rule of play tells `side` to take it, if the chance comes.
        // The rest are advice on a drop, and have no side.
        Advised,
        Better,
        HoldsDraw
    };

    Square square;
    Kind kind = Kind::Advised;
    std::optional<Side> side{};
    int number = 0;  ///< From 1 to `most_numbered_drops`, for a `Drop`.

    /// Whether one entry of a legend explains both marks.
    [[nodiscard]] bool is_like(const Mark& other) const {
        return kind == other.kind && side == other.side;
    }
};

struct BoardView {
    Bitboard gold = 0;
    Bitboard red = 0;
    Bitboard last = 0;       ///< The disc that was dropped last.
    Bitboard winning = 0;    ///< The discs of the line that won, or that is spoken of.
    Bitboard forbidden = 0;  ///< The squares on which Excel will not drop.
    std::vector<Mark> marks{};
};

BoardView view_of(const Position& position, Side first);

/// A grid has no history, so none of its discs is marked as the last.
BoardView view_of(const Game& game, Side first, bool has_history = true);

/// The first mark on `square`. Null if it has none, or holds a disc.
const Mark* mark_on(const BoardView& view, Square square);

/// The better drop often takes the very square on which the drop that was played is punished. This
/// is the mark of that punishment, which `mark_on` passes over. Null if there is none.
const Mark* mark_under_better_drop(const BoardView& view);

struct LegendEntry {
    Mark mark;  ///< An example of its kind.
    std::string meaning;
};

/// An entry for each kind of mark that can be seen on the board, and for no other.
std::vector<LegendEntry> legend_of(const BoardView& view, const Names& names);

/// The rows from the top, as `X`, `O` and `.`.
std::vector<std::string> rows_of(const BoardView& view);

}  // namespace fourinarow
