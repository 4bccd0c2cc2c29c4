// Today's answers, beside what a case expects.
#pragma once

#include <string>
#include <vector>

#include "check/case.hpp"
#include "match/player.hpp"
#include "render/style.hpp"

namespace fourinarow {

struct Mismatch {
    std::string_view key;
    std::string expected;
    std::string actual;
};

struct Judgement {
    enum class Status : std::uint8_t { Passed, Failed, Skipped };

    Status status = Status::Passed;
    std::vector<Mismatch> mismatches{};
    std::string problem{};  ///< Why it could not be compared, or was skipped. Safe to print.
    std::optional<Column> played{};  ///< By a port that was asked, unless it forfeited.
    std::string_view forfeit{};      ///< Its reason, if it did.
};

/// The mismatches and the problem on one line.
std::string summary_of(const Judgement& judgement);

Judgement judge(const Case& asked, Solver& solver);

/// Compares the move of `port` with the case's, or else with ours. The rest is ours to answer. A
/// case with no move to ask for is skipped, but only if all that it expects is true.
Judgement judge_port(const Case& asked, Player& port, Solver& solver);

/// For a case that failed: the grid, and the opponent's reasons.
std::string details_of(const Case& asked, Solver& solver, Style style);

}  // namespace fourinarow
