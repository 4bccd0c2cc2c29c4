// Why a plan wins, and which of its drops are worth naming.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "analysis/facts/last_stand.hpp"
#include "analysis/plan.hpp"

namespace fourinarow {

namespace plan_reason {

struct FourAtOnce {
    Four four;
};

/// The winner gets a fork or a stack.
struct TwoThreats {
    enum class When : std::uint8_t { Already, NextDrop, AfterRun, AfterSqueeze, Later };

    When when;
    Finish finish;
};

/// The loser runs out of safe drops, and has to play under one of the `keys`.
struct Zugzwang {
    std::vector<Four> keys;  ///< From left to right, which is how their squares are listed.
    bool is_on_board;        ///< Whether all of the keys are winning squares already.
    /// Whether they are all on the winner's rows. If not, there are several, and it is the columns
    /// that they close between them that leave the loser short.
    bool is_on_own_rows;
    /// The loser's winning squares, if he has some and each lies above one of the keys.
    Bitboard overshadowed = 0;
};

/// No proof holds yet, and a line that decides is hardly begun. It is then only one of many that
/// the winner might get, so all that can be said of the present board is what to aim for.
struct FarOff {
    enum class Aim : std::uint8_t {
        OwnRows,     ///< A winning square on the winner's rows closes a column to the loser.
        Squeeze,     ///< He runs short of safe drops in some other way.
        TwoThreats,  ///< He has drops to spare, and meets a fork or a stack.
    };

    Aim aim;
};

}  // namespace plan_reason

using PlanReason = std::variant<plan_reason::FourAtOnce, plan_reason::TwoThreats,
                                plan_reason::Zugzwang, plan_reason::FarOff>;

PlanReason reason_for(const Plan& plan);

/// The winning squares that `reason` speaks of.
std::vector<Four> fours_in(const PlanReason& reason);

/// Nothing if the winner needs only one more drop, so that the present board shows the end.
std::optional<LastStand> last_stand_of(const Plan& plan);

/// The rest of a plan that has no proof yet, from the board on which it gets one. Nothing if that
/// board comes no sooner than the last stand, which then says more.
std::optional<Plan> proved_part_of(const Plan& plan);

/// What the drop at `index` in the plan's line does, with the lines that win in mind.
Purpose purpose_of(const Plan& plan, std::size_t index);

/// The same for the winner's next drop.
Purpose purpose_of(const Plan& plan);

/// The squares that a rule about rows tells the winner to take, as far as they bear on the win. The
/// loser may still get some of them.
Bitboard squares_to_take(const Plan& plan);

/// The squares that a rule with no rows gives the winner by having him drop on top of the loser.
/// The loser cannot take one without losing at once.
Bitboard claimed_squares(const Plan& plan);

/// The winner's drops that a plan shows: all of a forcing line but the four, or the first of a
/// rule. With no proof yet, it is the few that build its lines, or else only the next.
std::vector<Square> shown_drops(const Plan& plan);

}  // namespace fourinarow
