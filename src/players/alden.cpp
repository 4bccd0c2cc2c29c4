// Alden, and `wary`: the same rule with one more rank.
#include <tuple>

#include "game/bitboard.hpp"
#include "players/prospects.hpp"
#include "players/roster.hpp"

namespace fourinarow {
namespace {

enum class Temper : std::uint8_t { Plain, Wary };

/// Step 3 of the rule: what Alden makes of each column, and which he likes best.
class Ranking {
public:
    Ranking(const Position& position, Bitboard your_completions, Temper temper)
        : position_(position),
          your_completions_(your_completions),
          threats_(prospects_of(position.mover(), position.playable()).threats),
          temper_(temper) {}

    [[nodiscard]] Standing standing_of(Column column) const {
        const bool threatens = (threats_ & column.squares()) != 0;
        const Position after = position_.after(column);
        if (const Bitboard wins = your_completions_ & after.playable(); wins != 0) {
            return {Refusal::GivesWin, threatens, false, wins};
        }
        const Prospects yours = prospects_of(after.mover(), after.playable());
        if (yours.forks != 0) {
            return {Refusal::GivesFork, threatens, false, yours.forks};
        }
        const Bitboard exposing = temper_ == Temper::Wary ? yours.threats : 0;
        return {Refusal::None, threatens, exposing != 0, exposing};
    }

    /// Columns are tried threats first and then in centre order, so the first with no fault ends
    /// the search. That is usually the first of all.
    [[nodiscard]] Choice best() const {
        Column best_column;
        std::optional<Standing> best;
        for (Bitboard untried = position_.playable(); untried != 0;) {
            const Bitboard threats = untried & threats_;
            const Column column = most_central(threats != 0 ? threats : untried);
            untried &= ~column.squares();
            const Standing standing = standing_of(column);
            if (!best || rank(standing) < rank(*best)) {
                best_column = column;
                best = standing;
            }
            if (standing.refusal == Refusal::None && !standing.exposes) {
                break;
            }
        }
        return {best_column, rule_behind(best.value())};
    }

private:
    /// Lower is better.
    static std::tuple<Refusal, bool, bool> rank(const Standing& standing) {
        return {standing.refusal, !standing.threatens, standing.exposes};
    }

    static Rule rule_behind(const Standing& best) {
        if (best.refusal != Refusal::None) {
            return Rule::Cornered;
        }
        return best.threatens ? Rule::Threat : Rule::Middle;
    }

    Position position_;
    Bitboard your_completions_;
    Bitboard threats_;
    Temper temper_;
};

RankingEvidence survey(const Position& position, const Ranking& ranking) {
    RankingEvidence evidence{winning_drops(position), threatened_drops(position), {}};
    for (const Column column : all_columns) {
        if (position.is_open(column)) {
            evidence.standings[column] = ranking.standing_of(column);
        }
    }
    return evidence;
}

Choice follow_rule(const Position& position, Temper temper, Evidence* evidence) {
    const Bitboard your_completions = completions(position.waiter());
    if (evidence != nullptr) {
        *evidence = survey(position, Ranking(position, your_completions, temper));
    }
    const Bitboard wins = winning_drops(position);
    const Bitboard blocks = your_completions & position.playable();
    if ((wins | blocks) != 0) {
        return {most_central(wins != 0 ? wins : blocks), wins != 0 ? Rule::Win : Rule::Block};
    }
    return Ranking(position, your_completions, temper).best();
}

}  // namespace

Choice choose_as_alden(const Position& position, const Context& /*context*/, Evidence* evidence) {
    return follow_rule(position, Temper::Plain, evidence);
}

Choice choose_as_wary(const Position& position, const Context& /*context*/, Evidence* evidence) {
    return follow_rule(position, Temper::Wary, evidence);
}

}  // namespace fourinarow
