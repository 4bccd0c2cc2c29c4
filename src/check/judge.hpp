// Today's answers, beside what a case expects.
#pragma once

#include <string>
#include <vector>

#include "check/case.hpp"
#include "match/player.hpp"
#include "render/style.hpp"

namespace fourinarow {

struct Mismatch {
    std::string key;
    std::string expected;
    std::string actual;
};

struct Judgement {
    enum class Status : std::uint8_t { Passed, Failed, Skipped };

    Status status = Status::Passed;
    std::vector<Mismatch> mismatches;
    std::string problem;  ///< Why it could not be compared, or was skipped. Safe to print.
    std::string details;  ///< For a failure: the grid, and the opponent's reason.

    static Judgement failed(const Error& error);
};

/// The mismatches and the problem on one line.
std::string summary_of(const Judgement& judgement);

class Judge {
public:
    Judge(Solver& solver, const Style& style) : solver_(solver), style_(style) {}

    /// Our answer on `topic`, in the form of an `Expectation`, or why there is none.
    [[nodiscard]] Result<std::string> answer(const Case& asked, Topic topic) const;

    [[nodiscard]] Judgement judge(const Case& asked) const;

    /// Compares the move of `player` with the case's, or else with ours. The rest is ours to
    /// answer.
    [[nodiscard]] Judgement judge_player(const Case& asked, Player& player) const;

private:
    [[nodiscard]] Judgement compare(const Case& asked,
                                    const std::vector<Expectation>& expectations) const;
    [[nodiscard]] Result<Context> context_for(const Case& asked) const;
    [[nodiscard]] Judgement concluded(Judgement judgement, const Case& asked) const;

    Solver& solver_;
    Style style_;
};

}  // namespace fourinarow
