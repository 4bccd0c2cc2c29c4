// Compares what a case expects with our own answer, or with a port's.
#pragma once

#include <string>
#include <vector>

#include "board/style.hpp"
#include "check/case.hpp"
#include "match/player.hpp"

namespace fourinarow {

struct Mismatch {
    std::string_view key;
    std::string expected;
    std::string actual;
};

/// What a port did when it was asked for a move.
struct PortAnswer {
    Column expected;
    std::optional<Column> played{};  ///< Nothing if it forfeited.
    std::string_view forfeit{};      ///< The `Forfeit::reason`, if it did.
};

inline bool is_right(const PortAnswer& answer) {
    return answer.played == answer.expected;
}

struct Judgement {
    enum class Status : std::uint8_t { Passed, Failed, Skipped };

    Status status = Status::Passed;
    std::vector<Mismatch> mismatches{};
    /// What else went wrong, or why the case was skipped. It is safe to print.
    std::string problem{};
    std::optional<PortAnswer> port_answer{};  ///< Set if a port was asked.
};

/// The mismatches and the problem on one line.
std::string summary_of(const Judgement& judgement);

Judgement judge(const Case& asked, Solver& solver);

/// Compares the move of `port` with the move that the case expects, or with ours if it names none.
/// We answer its other expectations ourselves. A case with no move to ask for is skipped, but only
/// if all that it expects is true.
Judgement judge_port(const Case& asked, Player& port, Solver& solver);

/// Draws the grid of a case that failed, and gives the opponent's reasons.
std::string details_of(const Case& asked, Solver& solver, Style style);

}  // namespace fourinarow
