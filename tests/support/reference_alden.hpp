// Alden's rule as it is worded, with switches for the ways in which a port may get it wrong.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "support/reference.hpp"

namespace fourinarow::reference {

enum class Fault : std::uint8_t {
    None,
    NoWin,
    NoBlock,
    BlockBeforeWin,
    WinsLeftFirst,
    WinsRightFirst,
    BlocksLeftFirst,
    BlocksRightFirst,
    GivesUpAgainstTwo,
    RefusesToBlock,
    BlocksWithAThreat,
    WinsWhereItBlocks,
    NoGivesWin,
    NoGivesFork,
    RefusalsAlike,
    RefusalsSwapped,
    ForkExcusedByHisWin,
    ForkExcusedByHisThreat,
    ForkOfExactlyTwo,
    ForkOfThree,
    StackedIsFork,
    TwoLinesAreFork,
    ForkBeforeHisDrop,
    NoAnswerOnHisDisc,
    NoAnswerInTopRow,
    NoAnswerAtEdge,
    ForkOnlyThroughAnswer,
    CountsForks,
    GivesWinAnywhereAbove,
    NoThreat,
    ThreatBeforeRefusal,
    CountsThreats,
    NoThreatWhenCornered,
    ThreatNotAboveHisDisc,
    CorneredTakesCentre,
    PrefersLowRows,
    TheOtherReading,
    RightBeforeLeft,
    TwoBeforeFive,
    SixBeforeTwo,
    SevenBeforeOne,
    OneBeforeSix,
    FiveIsNoLine,
    ThreeIsALine,
    OutOfReachCounts,
    NoTopRow,
    SeventhRow,
    WrapsAcross,
    WrapsOnToNextRow,
    WrapsOnToNextColumn,
    AlwaysSecond,
    BlindOnceAColumnIsFull,
    SixIsNoLine,
    SevenIsNoLine,
    ThreeColumnsAreNone,
    LeavesOneOfTwoOpen,
    NoForksNearTheEnd,
    Count
};

/// Where the rule looks for winning columns.
enum class Step : std::uint8_t { Win, Block, GivesWin, GivesFork, Threat, Exposure };

struct Faults {
    Fault fault = Fault::None;
    std::optional<std::size_t> lost_line{};  ///< Its place in `all_groups()`.
    std::optional<Step> only_in{};           ///< Where lines are seen wrongly, if not everywhere.
    /// If set, the port sees no winning columns where this holds for them, counted from 0.
    std::function<bool(const std::vector<std::size_t>&)> is_blind_to{};
};

Verdict alden(Grid grid, bool wary, const Faults& faults = {});

}  // namespace fourinarow::reference
