#include "analysis/winning_line.hpp"

#include "analysis/forcing_line.hpp"
#include "analysis/tactics.hpp"

namespace fourinarow {

Position WinningLine::after(std::size_t count) const {
    Position position = start;
    for (std::size_t index = 0; index < count; ++index) {
        position = position.after(drops[index]);
    }
    return position;
}

Square WinningLine::square_of(std::size_t index) const {
    return {drops[index], after(index).height(drops[index])};
}

Bitboard WinningLine::four() const {
    return discs_in_fours(after(drops.size()).waiter());
}

Ending WinningLine::ending() const {
    if (drops.size() == 1) {
        return Ending::Four;
    }
    const Bitboard columns = threatened_drops(after(drops.size() - 2));
    if (columns == 0) {
        return Ending::Zugzwang;
    }
    return has_several(columns) ? Ending::Fork : Ending::Stack;
}

bool WinningLine::is_forcing() const {
    for (std::size_t turn = starts_with_winner() ? 1 : 2; turn < drops.size(); turn += 2) {
        if (threatened_drops(after(turn)) == 0) {
            return false;
        }
    }
    return true;
}

WinningLine WinningLine::from(std::size_t count) const {
    return {after(count), {drops.begin() + static_cast<std::ptrdiff_t>(count), drops.end()}};
}

Column best_defence(const Position& position, Solver& solver) {
    const Bitboard blocks = threatened_drops(position);
    const bool must_block = blocks != 0 && winning_drops(position) == 0;
    return must_block ? most_central(blocks) : solver.best_column(position);
}

WinningLine quickest_win(const Position& position, Solver& solver) {
    WinningLine line{position, {}};
    for (Position now = position; !has_four(now.waiter()); now = now.after(line.drops.back())) {
        const bool is_winners_turn = line.drops.size() % 2 == 0;
        line.drops.push_back(is_winners_turn ? quickest_drop(now, solver)
                                             : best_defence(now, solver));
    }
    return line;
}

Column quickest_drop(const Position& position, Solver& solver) {
    constexpr int drops_of_a_fork = 2;
    const std::optional<Column> soon = forcing_drop(position, drops_of_a_fork);
    return soon ? *soon : solver.best_column(position);
}

}  // namespace fourinarow
