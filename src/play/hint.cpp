#include "play/hint.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/trap.hpp"
#include "fourinarow/solver.hpp"
#include "render/wording.hpp"

namespace fourinarow {
namespace {

/// Low enough that a hint does not keep anyone waiting.
constexpr std::uint32_t hint_trap_limit = 300'000;

Emphasis emphasis_of(int score) {
    if (score == 0) {
        return Emphasis::Strong;
    }
    return score > 0 ? Emphasis::Good : Emphasis::Bad;
}

std::string trap_advice(const Session& session, Numbering numbering) {
    const std::optional<Opponent> opponent = session.setup().opponent;
    if (!opponent || opponent == Opponent::Perfect) {
        return {};
    }
    const TrapSearch search = find_trap(session.game(), session.pairing(), hint_trap_limit);
    if (!search.game) {
        return search.reached_limit ? " No short trap is in sight." : " No trap is left.";
    }
    const std::string drops =
        your_drops(*search.game, session.setup().first, numbering, session.game().size());
    return fmt::format(" {} is not perfect: drop {} to win.", title_of(Side::Alden, opponent),
                       fmt::join(drops, " "));
}

}  // namespace

Hint make_hint(const Session& session, Solver& solver, const Style& style) {
    const Position& position = session.game().position();
    Hint hint{solver.scores(position), {}, {}};
    const int best = std::max_element(hint.scores.begin(), hint.scores.end())->value();
    Bitboard best_drops = 0;
    for (const Column column : all_columns) {
        const std::optional<int> score = hint.scores[column];
        hint.labels[column] =
            score ? paint(short_outlook(*score, position), emphasis_of(*score), style) : "-";
        best_drops |= score == best ? position.landing(column) : 0;
    }
    hint.advice =
        fmt::format("Best is column {}: a {} ({}) with perfect play.{}",
                    listed_columns(best_drops, style.numbering, "or"), outlook(best, position),
                    short_outlook(best, position), trap_advice(session, style.numbering));
    return hint;
}

}  // namespace fourinarow
