#include "analysis/facts/diagnosis.hpp"

#include <algorithm>

#include "util/overloaded.hpp"

namespace fourinarow {
namespace {

/// A longer run of threats is more than a person can be expected to see.
constexpr int longest_run = 6;

struct DropEvidence {
    Position before;
    Column played;
    Column better;
    std::optional<WinningLine> allowed{};  ///< The other side's quickest win, if it now has one.
    std::optional<WinningLine> missed{};   ///< The mover's quickest win, if there was one.

    [[nodiscard]] Position after() const { return before.after(played); }
    /// The square just above the drop, or 0 if the drop fills its column.
    [[nodiscard]] Bitboard square_above() const { return after().landing(played); }
};

/// The winning squares with which `line` ends.
Bitboard deciding_squares(const WinningLine& line) {
    return squares_of(fours_in(finish_of(line)));
}

// Each of these looks for one family of causes.

std::optional<Cause> three_checks(const DropEvidence& evidence) {
    const Position& before = evidence.before;
    if (winning_drops(before) != 0) {
        return cause::MissesFour{four_at(landing_square(before, evidence.better), before.mover())};
    }
    const Bitboard fours = winning_drops(evidence.after());
    if (const Bitboard left = fours & ~evidence.square_above(); left != 0) {
        return cause::LeavesThree{four_at(first_square(left), before.waiter())};
    }
    if (fours != 0) {
        return cause::GoesUnder{four_at(first_square(fours), before.waiter())};
    }
    return std::nullopt;
}

template <typename IsVisible>
std::optional<Cause> tactic_if(const DropEvidence& evidence, IsVisible is_visible) {
    if (evidence.allowed && is_visible(*evidence.allowed)) {
        const Tactic tactic = tactic_of(*evidence.allowed);
        // Of three threats, any one can be spared.
        const Bitboard deciding = deciding_squares(*evidence.allowed);
        const bool needs_them_all = tactic.drops.size() == 1 && std::popcount(deciding) <= 2;
        const Bitboard needed = bit_of(tactic.drops.front()) | (needs_them_all ? deciding : 0);
        if ((needed & evidence.square_above()) != 0) {
            return cause::OpensSquare{tactic};
        }
        return cause::AllowsTactic{tactic};
    }
    if (evidence.missed && is_visible(*evidence.missed)) {
        return cause::MissesTactic{tactic_of(*evidence.missed)};
    }
    return std::nullopt;
}

std::optional<Cause> short_forcing_tactic(const DropEvidence& evidence) {
    return tactic_if(evidence, [](const WinningLine& line) {
        return line.is_forcing() && line.winners_drops() <= longest_quiet_tactic;
    });
}

std::optional<Cause> square_given_up(const DropEvidence& evidence) {
    const Position& before = evidence.before;
    const Bitboard own = winning_squares(before.mover(), before);
    const bool better_keeps_them = (before.landing(evidence.better) & squares_under(own)) == 0;
    if ((own & evidence.square_above()) == 0 || !better_keeps_them) {
        return std::nullopt;
    }
    return cause::GivesUpSquare{four_at(first_square(evidence.square_above()), before.mover())};
}

std::optional<Cause> other_tactic(const DropEvidence& evidence) {
    return tactic_if(evidence, [](const WinningLine& line) {
        return line.winners_drops() <= (line.is_forcing() ? longest_run : longest_quiet_tactic);
    });
}

/// A new winning square is a reason only if the better drop would have prevented it, and the win
/// ends on it or it is on its owner's rows.
std::optional<Cause> line_allowed(const DropEvidence& evidence) {
    if (!evidence.allowed) {
        return std::nullopt;
    }
    const Position after = evidence.after();
    const Square answer = evidence.allowed->square_of(0);
    const Bitboard better = evidence.before.landing(evidence.better);
    for (const Square square : list_squares(new_winning_squares(after, answer.column))) {
        const Four four = four_at(square, after.mover() | bit_of(answer));
        const bool was_avoidable = (four.line & better) != 0 || answer.column == evidence.played;
        const bool decides = (deciding_squares(*evidence.allowed) & bit_of(square)) != 0;
        if (was_avoidable && (decides || suits_mover(square, after))) {
            return cause::AllowsWinningSquare{answer, four};
        }
    }
    for (const Four& four : fours_in(finish_of(*evidence.allowed))) {
        if ((four.line & better) != 0 && std::popcount(four.line & after.mover()) >= 2) {
            return cause::LeavesLine{four.line};
        }
    }
    return std::nullopt;
}

std::optional<Cause> line_missed(const DropEvidence& evidence) {
    const Position& before = evidence.before;
    const Bitboard made = new_winning_squares(before, evidence.better) &
                          ~new_winning_squares(before, evidence.played);
    const Bitboard deciding = evidence.missed ? deciding_squares(*evidence.missed) : 0;
    for (const Square square : list_squares(made)) {
        if ((deciding & bit_of(square)) != 0 || suits_mover(square, before)) {
            return cause::MissesWinningSquare{
                four_at(square, before.after(evidence.better).waiter())};
        }
    }
    return std::nullopt;
}

/// The lines through `square` that one side or the other can still make.
int live_lines_through(Square square, const Position& position) {
    const auto is_live = [&](Bitboard line) {
        return (line & position.mover()) == 0 || (line & position.waiter()) == 0;
    };
    return static_cast<int>(std::ranges::count_if(open_lines_through(square, 0), is_live));
}

/// After the opening other things weigh more, so only a wide gap is worth naming.
std::optional<Cause> weak_square(const DropEvidence& evidence) {
    constexpr int wide_gap = 3;
    const Position& before = evidence.before;
    const cause::FewerLines counts{
        live_lines_through(landing_square(before, evidence.played), before),
        live_lines_through(landing_square(before, evidence.better), before)};
    if (counts.better_lines - counts.lines < (before.discs() < opening_discs ? 1 : wide_gap)) {
        return std::nullopt;
    }
    return counts;
}

/// What is easiest to see comes first.
Cause cause_in(const DropEvidence& evidence) {
    for (const auto look : {three_checks, short_forcing_tactic, square_given_up, other_tactic,
                            line_allowed, line_missed, weak_square}) {
        if (std::optional<Cause> cause = look(evidence)) {
            return *std::move(cause);
        }
    }
    return cause::Deep{};
}

/// A drop nearly always builds or spoils some line, so that counts only for a line of the cause.
/// A deep mistake has no such line, and then whatever the better drop does is all there is to see.
std::optional<Purpose> remedy_for(const Cause& cause, const DropEvidence& evidence) {
    const Bitboard focus = lines_in(cause);
    const Purpose purpose = purpose_of(evidence.before, evidence.better, focus);
    if (std::holds_alternative<cause::Deep>(cause)) {
        return purpose;
    }
    const auto bears_on_cause =
        Overloaded{[](const purpose::MakesFour&) { return true; },
                   [](const purpose::Blocks&) { return true; },
                   [&](const purpose::Spoils& spoils) { return (spoils.line & ~focus) == 0; },
                   [&](const purpose::MakesWinningSquare& makes) {
                       return (bit_of(makes.four.square) & focus) != 0;
                   },
                   [&](const purpose::Threatens&) {
                       return std::holds_alternative<cause::AllowsTactic>(cause);
                   },
                   [](const auto&) { return false; }};
    return std::visit(bears_on_cause, purpose) ? std::optional(purpose) : std::nullopt;
}

Gain gain_of(int score, int best_score) {
    if (best_score > 0) {
        return score > 0 ? Gain::WinsSooner : Gain::Wins;
    }
    return best_score == 0 ? Gain::Draws : Gain::LastsLonger;
}

}  // namespace

Diagnosis diagnose(const Position& before, Column played, Solver& solver) {
    const Position after = before.after(played);
    const int score = after.playable() == 0 ? 0 : -solver.score(after);
    const int best_score = solver.score(before);
    DropEvidence evidence{before, played, solver.best_column(before)};
    if (score < 0) {
        evidence.allowed = quickest_win(after, solver);
    }
    if (best_score > 0) {
        evidence.missed = quickest_win(before, solver);
        evidence.better = evidence.missed->drops.front();
    }
    const Cause cause = cause_in(evidence);
    return {.before = before,
            .played = played,
            .better = evidence.better,
            .cause = cause,
            .gain = gain_of(score, best_score),
            .best_score = best_score,
            .remedy = remedy_for(cause, evidence)};
}

Bitboard lines_in(const Cause& cause) {
    const auto lines_in_fact = [](const auto& fact) -> Bitboard {
        if constexpr (requires { fact.tactic; }) {
            return lines_of(fours_in(fact.tactic.finish));
        } else if constexpr (requires { fact.four; }) {
            return fact.four.line;
        } else if constexpr (requires { fact.line; }) {
            return fact.line;
        } else {
            return 0;
        }
    };
    return std::visit(lines_in_fact, cause);
}

}  // namespace fourinarow
