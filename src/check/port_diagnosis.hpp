// What a port's failures on the suite have in common.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "check/judge.hpp"

namespace fourinarow {

class PortDiagnosis {
public:
    PortDiagnosis(Opponent opponent, Numbering numbering)
        : opponent_(opponent), numbering_(numbering) {}

    /// Takes in what the port did in `game`. True if that is its first failure where this rule was
    /// due.
    bool add(const Game& game, const Judgement& judgement);

    /// Lines for a person. Empty if nothing failed.
    [[nodiscard]] std::string summary() const;

private:
    struct Fault {
        std::uint64_t count = 0;
        Game shortest;
    };
    struct RuleCount {
        std::uint64_t due = 0;
        std::map<std::string_view, Fault> faults;  ///< By what the port did instead.
    };

    void narrow_shared_lines(const Position& position);
    [[nodiscard]] std::string shared_traits() const;

    Opponent opponent_;
    Numbering numbering_;
    std::map<Rule, RuleCount> rules_;
    std::array<std::uint64_t, 2> failures_by_parity_{};
    /// By direction, the starts of the lines in which one side alone had two discs or more at every
    /// failure.
    std::array<Bitboard, 4> shared_lines_{all_squares, all_squares, all_squares, all_squares};
    std::set<int> offsets_;  ///< Of its columns from those that were due.
    bool plays_like_the_other_ = true;
};

}  // namespace fourinarow
