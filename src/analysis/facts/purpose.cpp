#include "analysis/facts/purpose.hpp"

#include <optional>

namespace fourinarow {
namespace {

/// Of the `lines` that lie `within` those squares, the one with most of the `discs`, if it has at
/// least `fewest` of them.
std::optional<Bitboard> fullest(const std::vector<Bitboard>& lines, Bitboard within, Bitboard discs,
                                int fewest) {
    std::optional<Bitboard> found;
    for (const Bitboard line : lines) {
        if ((line & ~within) == 0 && std::popcount(line & discs) >= fewest) {
            found = line;
            fewest = std::popcount(line & discs) + 1;
        }
    }
    return found;
}

/// A vertical line is so easily blocked that it is worth a word only if it is being spoken of.
std::vector<Bitboard> lines_worth_naming(Square square, Bitboard blockers, Bitboard focus) {
    std::vector<Bitboard> lines = open_lines_through(square, blockers);
    std::erase_if(lines, [&](Bitboard line) { return is_vertical(line) && (line & ~focus) != 0; });
    return lines;
}

}  // namespace

Purpose purpose_of(const Position& position, Column column, Bitboard focus) {
    const Square square = landing_square(position, column);
    const Position after = position.after(column);
    if ((winning_drops(position) & bit_of(square)) != 0) {
        return purpose::MakesFour{four_at(square, position.mover())};
    }
    if ((threatened_drops(position) & bit_of(square)) != 0) {
        return purpose::Blocks{four_at(square, position.waiter())};
    }
    const std::vector<Bitboard> own_lines = lines_worth_naming(square, position.waiter(), focus);
    const std::vector<Bitboard> rival_lines = lines_worth_naming(square, position.mover(), focus);
    if (const auto line = fullest(rival_lines, focus, position.waiter(), 1)) {
        return purpose::Spoils{*line};
    }
    if (const Bitboard made = new_winning_squares(position, column); made != 0) {
        const Bitboard chosen = (made & focus) != 0 ? made & focus : made;
        return purpose::MakesWinningSquare{four_at(first_square(chosen), after.waiter())};
    }
    const std::optional<Bitboard> built = fullest(own_lines, focus, position.mover(), 0);
    if (const Bitboard threats = threatened_drops(after); threats != 0) {
        const purpose::Threatens threatens{four_at(first_square(threats), after.waiter())};
        if (built && (*built & threats) == 0) {
            return purpose::BuildsWithThreat{{*built}, threatens};
        }
        return threatens;
    }
    if (built) {
        return purpose::Builds{*built};
    }
    if (const auto line = fullest(rival_lines, all_squares, position.waiter(), 2)) {
        return purpose::Spoils{*line};
    }
    if (!own_lines.empty()) {
        return purpose::Spreads{
            static_cast<int>(open_lines_through(square, position.waiter()).size())};
    }
    if (const auto line = fullest(rival_lines, all_squares, position.waiter(), 1)) {
        return purpose::Spoils{*line};
    }
    return purpose::Waits{};
}

}  // namespace fourinarow
