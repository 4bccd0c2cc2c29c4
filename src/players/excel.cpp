// The rule of `excel`, the spreadsheet player, and that of `excel-two`, which has one more step.
#include <algorithm>
#include <array>
#include <initializer_list>

#include "game/bitboard.hpp"
#include "players/roster.hpp"

namespace fourinarow {
namespace {

/// The 69 groups of four squares, in the order of one scan.
using Scan = std::array<Bitboard, 69>;

/// The way that a group runs from its topmost, then leftmost, square.
struct Heading {
    int right;
    int down;
};
using GroupKind = std::initializer_list<Heading>;

/// Lists the groups one kind after another. Within a kind they are ordered by their first square,
/// row by row from the top and from left to right, as one reads a spreadsheet. Where two diagonals
/// start from one square, the one that falls to the right comes first.
constexpr Scan scan_of(std::initializer_list<GroupKind> kinds) {
    Scan groups{};
    std::size_t count = 0;
    for (const GroupKind& kind : kinds) {
        for (int cell = 0; cell < square_count; ++cell) {
            const int column = cell % column_count;
            const int row = row_count - 1 - cell / column_count;
            for (const auto [right, down] : kind) {
                if (!Column::numbered(column + 3 * right + 1) || row - 3 * down < 0) {
                    continue;
                }
                for (int i = 0; i < 4; ++i) {
                    groups[count] |= bit_of({Column::at(column + i * right), row - i * down});
                }
                ++count;
            }
        }
    }
    return groups;
}

constexpr Heading upright{0, 1};
constexpr Heading across{1, 0};
constexpr Heading falling_right{1, 1};
constexpr Heading falling_left{-1, 1};
constexpr Scan attack_scan = scan_of({{upright}, {across}, {falling_right, falling_left}});
constexpr Scan defence_scan = scan_of({{across}, {upright}, {falling_right, falling_left}});

/// A step of the rule that applies, with the group that triggered it and the gaps that he may take.
struct Finding {
    Rule rule;
    Bitboard group;
    Bitboard gaps;
};

/// Whether `discs` fill three squares of `group`, and its fourth square is one of `gaps`. In the
/// spreadsheet's terms, the group sums to 3 or -3.
bool is_three(Bitboard group, Bitboard discs, Bitboard gaps) {
    const Bitboard rest = group & ~discs;
    return !has_several(rest) && (rest & gaps) != 0;
}

std::optional<Finding> find_three(Rule rule, const Scan& scan, Bitboard discs, Bitboard playable) {
    if ((completions(discs) & playable) == 0) {
        return std::nullopt;  // Spares the scan, which would find nothing.
    }
    const Bitboard group = *std::find_if(scan.begin(), scan.end(), [&](Bitboard candidate) {
        return is_three(candidate, discs, playable);
    });
    return Finding{rule, group, group & ~discs};
}

std::optional<Finding> find_pair(const Position& position, Bitboard allowed) {
    for (const Bitboard group : defence_scan) {
        const Bitboard yours = group & position.waiter();
        if ((group & allowed) != 0 && (group & position.mover()) == 0 && has_several(yours) &&
            has_several(group ^ yours)) {
            return Finding{Rule::Pair, group, group & allowed};
        }
    }
    return std::nullopt;
}

std::vector<Bitboard> groups_waiting_on(Bitboard gaps, const Position& position) {
    std::vector<Bitboard> groups;
    std::copy_if(defence_scan.begin(), defence_scan.end(), std::back_inserter(groups),
                 [&](Bitboard group) { return is_three(group, position.waiter(), gaps); });
    return groups;
}

enum class Pairs : std::uint8_t { Ignored, Spoiled };

Choice follow_sheet(const Position& position, Pairs pairs, std::uint64_t seed, Evidence* evidence) {
    const Bitboard playable = position.playable();
    const Bitboard out_of_reach = all_squares & ~position.occupied() & ~playable;
    const Bitboard waiting_gaps = completions(position.waiter()) & out_of_reach;
    const Bitboard forbidden = waiting_gaps >> step::upright;
    const Bitboard allowed = playable & ~forbidden;

    std::optional<Finding> finding = find_three(Rule::Win, attack_scan, position.mover(), playable);
    if (!finding) {
        finding = find_three(Rule::Block, defence_scan, position.waiter(), playable);
    }
    if (!finding && pairs == Pairs::Spoiled) {
        finding = find_pair(position, allowed);
    }
    const Bitboard candidates = allowed != 0 ? allowed : playable;
    if (evidence != nullptr) {
        *evidence =
            SheetEvidence{finding ? finding->group : 0, groups_waiting_on(waiting_gaps, position),
                          forbidden, finding ? 0 : candidates};
    }
    if (finding) {
        return {most_central(finding->gaps), finding->rule};
    }
    return {pick_by_chance(candidates, position, seed), Rule::Random};
}

}  // namespace

Choice choose_as_excel(const Position& position, const Context& context, Evidence* evidence) {
    return follow_sheet(position, Pairs::Ignored, context.seed, evidence);
}

Choice choose_as_excel_two(const Position& position, const Context& context, Evidence* evidence) {
    return follow_sheet(position, Pairs::Spoiled, context.seed, evidence);
}

}  // namespace fourinarow
