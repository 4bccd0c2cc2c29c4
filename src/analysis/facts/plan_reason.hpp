// Why a plan wins, and which of its drops are worth naming.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "analysis/plan.hpp"

namespace fourinarow {

namespace plan_reason {

struct FourAtOnce {
    Four four;
};

/// The winner gets a fork or a stack.
struct TwoThreats {
    enum class When : std::uint8_t { Already, NextDrop, AfterRun, Later };

    When when;
    Finish finish;
};

/// The loser runs out of safe drops, and has to play under one of the `keys`.
struct Zugzwang {
    /// What makes the loser the first to run out.
    enum class Count : std::uint8_t {
        LastColumn,  ///< The key is on the winner's rows, and every other column fills up.
        OwnRows,     ///< The keys are on the winner's rows.
        Unclear,     ///< The board shows no short reason.
    };

    /// One winning square, or two that are both on the board already.
    std::vector<Four> keys;
    bool is_on_board;  ///< Whether the keys are winning squares already.
    Count count;
    /// The loser's winning squares, if he has some and each lies above one of the keys.
    Bitboard overshadowed = 0;
};

}  // namespace plan_reason

using PlanReason =
    std::variant<plan_reason::FourAtOnce, plan_reason::TwoThreats, plan_reason::Zugzwang>;

PlanReason reason_for(const Plan& plan);

/// The winning squares that `reason` speaks of.
std::vector<Four> fours_in(const PlanReason& reason);

/// What the winner's next drop does, with the plan's own lines in mind.
Purpose purpose_of(const Plan& plan);

/// The squares that a rule about rows tells the winner to take, as far as they bear on the win. The
/// loser may still get some of them.
Bitboard squares_to_take(const Plan& plan);

/// The squares that a rule with no rows gives the winner by having him drop on top of the loser.
/// The loser cannot take one without losing at once.
Bitboard claimed_squares(const Plan& plan);

/// The winner's drops that a plan names: all of a forcing line but the four, and otherwise one.
std::vector<Square> named_drops(const Plan& plan);

}  // namespace fourinarow
