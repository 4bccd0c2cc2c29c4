#include "analysis/facts/finish.hpp"

#include "util/overloaded.hpp"

namespace fourinarow {
namespace {

/// The loser is to move in `position`, here and in the next.
Fork fork_in(const Position& position, Bitboard earlier = 0) {
    Fork fork;
    for (const Square square : list_squares(threatened_drops(position))) {
        fork.fours.push_back(winners_four(square, position, earlier));
    }
    return fork;
}

Stack stack_on(Square lower, const Position& position, Bitboard earlier = 0) {
    return {winners_four(lower, position, earlier),
            winners_four({lower.column, lower.row + 1}, position, earlier)};
}

bool is_open_three(const Tactic& tactic) {
    const auto* fork = std::get_if<Fork>(&tactic.finish);
    if (fork == nullptr || fork->fours.size() != 2) {
        return false;
    }
    const Bitboard shared = fork->fours.front().line & fork->fours.back().line;
    return std::popcount(shared) == 3 && (shared & bit_of(tactic.drops.front())) != 0;
}

}  // namespace

Four winners_four(Square square, const Position& position, Bitboard earlier) {
    return four_at(square, has_four(earlier | bit_of(square)) ? earlier : position.waiter());
}

Finish finish_of(const WinningLine& line) {
    const Position position = line.after(line.drops.size() - 2);
    const Bitboard threats = threatened_drops(position);
    const Bitboard earlier = position.waiter() & line.start.occupied();
    if (threats == 0) {
        return RunsOut{winners_four(line.last_square(), position, earlier)};
    }
    if (has_several(threats)) {
        return fork_in(position, earlier);
    }
    return stack_on(first_square(threats), position, earlier);
}

std::vector<Four> fours_in(const Finish& finish) {
    return std::visit(
        Overloaded{[](const Fork& fork) { return fork.fours; },
                   [](const Stack& stack) {
                       return std::vector{stack.lower, stack.upper};
                   },
                   [](const RunsOut& runs_out) { return std::vector{runs_out.four}; }},
        finish);
}

GameEnd end_of(const Game& game) {
    const Position position = game.prefix(game.size() - 2).position();
    const Four four = four_at(game.last_square().value(), position.waiter());
    const Bitboard square = bit_of(four.square);
    const Bitboard threats = threatened_drops(position);
    if ((threats & square) != 0 && has_several(threats)) {
        return fork_in(position);
    }
    if ((threats & square) != 0 && has_several(threats_against(position))) {
        return stack_on(four.square, position);
    }
    if ((threats & square) != 0) {
        return NotBlocked{four};
    }
    if ((threats & squares_under(square)) != 0) {
        return stack_on(first_square(squares_under(square)), position);
    }
    if (safe_drops(position) == 0) {
        return RunsOut{four};
    }
    return PlayedUnder{four};
}

Tactic tactic_of(const WinningLine& line) {
    Tactic tactic{Tactic::Kind::Quiet, line.start, {}, {}, finish_of(line)};
    for (std::size_t index = 0; index + 2 < line.drops.size(); ++index) {
        (index % 2 == 0 ? tactic.drops : tactic.replies).push_back(line.square_of(index));
    }
    if (tactic.drops.size() == 1) {
        tactic.kind = is_open_three(tactic) ? Tactic::Kind::OpenThree : Tactic::Kind::OneDrop;
    } else if (line.is_forcing()) {
        tactic.kind = Tactic::Kind::Run;
    }
    return tactic;
}

}  // namespace fourinarow
