#include "analysis/facts/last_stand.hpp"

#include <optional>

namespace fourinarow {
namespace {

/// The index in `line` of the last drop with which the loser has nothing to block. The line's first
/// drop does not count, since the present board shows that turn.
std::optional<std::size_t> last_free_turn(const WinningLine& line) {
    for (std::size_t count = line.drops.size(); count > 2; count -= 2) {
        if (threatened_drops(line.after(count - 2)) == 0) {
            return count - 2;
        }
    }
    return std::nullopt;
}

/// The same, if he then has only one safe drop, and the winner's finish needs the square above it.
std::optional<std::size_t> turn_of_squeeze(const WinningLine& line) {
    const std::optional<std::size_t> turn = last_free_turn(line);
    if (!turn || std::popcount(safe_drops(line.after(*turn))) != 1) {
        return std::nullopt;
    }
    const Position after = line.after(*turn + 1);
    const Bitboard needed =
        line.after(line.drops.size() - 2).occupied() | squares_of(fours_in(finish_of(line)));
    return (after.landing(line.drops[*turn]) & needed) != 0 ? turn : std::nullopt;
}

/// Adds the winning square over each drop that is not safe for the loser.
void add_closing_fours(LastStand& stand, const WinningLine& line) {
    const Position& position = stand.position;
    for (const Square square : list_squares(closing_squares(position) & ~squares_of(stand.fours))) {
        stand.fours.push_back(
            winners_four(square, position, position.waiter() & line.start.occupied()));
    }
}

}  // namespace

LastStand last_stand_in(const WinningLine& line) {
    const Finish finish = finish_of(line);
    const std::optional<std::size_t> squeeze = turn_of_squeeze(line);
    const std::size_t turn = squeeze.value_or(line.drops.size() - 2);
    LastStand stand{.position = line.after(turn),
                    .discs_added = turn,
                    .plight = std::visit([](const auto& kind) { return Plight(kind); }, finish),
                    .fours = fours_in(finish)};
    if (squeeze) {
        stand.plight = Squeezed{line.square_of(turn), tactic_of(line.from(turn + 1))};
    }
    if (squeeze || std::holds_alternative<RunsOut>(finish)) {
        add_closing_fours(stand, line);
    }
    stand.shared =
        squares_of(stand.fours) & winning_squares(stand.position.mover(), stand.position);
    return stand;
}

}  // namespace fourinarow
