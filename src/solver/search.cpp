#include "solver/search.hpp"

#include <algorithm>
#include <array>

#include "solver/moves.hpp"
#include "solver/node.hpp"

namespace fourinarow::solver {
namespace {

/// From this many discs on, positions go to the endgame cache instead of the table.
constexpr int endgame_discs = 27;
/// Threads divide the moves of positions with fewer discs. Deeper ones are too quick to share.
constexpr int shared_discs = 24;
constexpr std::uint64_t nodes_per_checkpoint = 8192;

/// For a node with a safe drop: neither side wins with its next disc.
constexpr Bounds bounds_by_distance(int discs) {
    return {-win_with_disc(discs + 4), win_with_disc(discs + 3)};
}

/// Unless the survey reaches `target`, it has seen that no drop wins with the disc after next.
[[gnu::always_inline]] inline Bounds survey(Moves& moves, const Node& node, int target) {
    const int assured = moves.survey(node, target);
    return {assured, std::max(assured, win_with_disc(node.discs + 5))};
}

}  // namespace

[[gnu::always_inline]] inline void Search::count_node() {
    if (++nodes_ % nodes_per_checkpoint == 0) [[unlikely]] {
        pass_checkpoint();
    }
}

[[gnu::noinline]] void Search::pass_checkpoint() {
    table_->grow_for(nodes_);
    if (*checkpoint_) {
        (*checkpoint_)();
    }
}

[[gnu::always_inline]] inline void Search::prefetch_child(const Node& node, Bitboard drop) const {
    if (node.discs + 1 < endgame_discs) {
        table_->prefetch(Table::hash_of(node.position_after(drop)));
    } else {
        endgames_.prefetch(node.position_after(drop));
    }
}

[[gnu::always_inline]] inline void Search::prefetch_children(const Node& node,
                                                             const Moves& moves) const {
    moves.for_each_lane([&](Bitboard drop)
                            __attribute__((always_inline)) { prefetch_child(node, drop); });
}

[[gnu::always_inline]] inline Bounds Search::recall(const Node& node) const {
    if (node.discs <= Book::most_discs) {
        if (const std::optional<int> score = book_.find(node.position)) {
            return {*score, *score};
        }
    }
    return table_->find(Table::hash_of(node.position));
}

/// The most that the table already promises for any drop. It often saves searching the first.
[[gnu::always_inline]] inline int Search::best_recalled_child(const Node& node) const {
    int best = -score_limit;
    if (node.discs + 1 < endgame_discs) {
        for (Bitboard rest = node.drops; rest != 0; rest &= rest - 1) {
            const Position child = node.position_after(rest & -rest);
            best = std::max(best, -table_->find(Table::hash_of(child)).upper);
        }
    }
    return best;
}

template <InstructionSet Set>
[[gnu::always_inline]] inline int Search::descend(const Node& node, int target) {
    if constexpr (Set == InstructionSet::Avx2) {
        return visit_avx2(node, target);
    } else {
        return visit_portable(node, target);
    }
}

/// Requires a node with a safe drop.
template <InstructionSet Set>
[[gnu::always_inline]] inline int Search::visit(const Node& node, int target) {
    count_node();
    if (const Bounds bounds = bounds_by_distance(node.discs); bounds.decide(target)) {
        return bounds.deciding(target);
    }
    if (!has_several(node.drops)) {
        return visit_forced<Set>(node, target);
    }
    return node.discs >= endgame_discs ? visit_endgame<Set>(node, target)
                                       : visit_midgame<Set>(node, target);
}

/// With one safe drop there is nothing to order, and nothing worth remembering.
template <InstructionSet Set>
[[gnu::always_inline]] inline int Search::visit_forced(const Node& node, int target) {
    prefetch_child(node, node.drops);
    const Outlook<Bitboard> outlook = outlook_after(node, node.drops);
    if (const int assured = assured_score(node, node.drops, outlook); assured >= target) {
        return assured;
    }
    return -descend<Set>(node.after(node.drops, outlook.threats, outlook.replies), 1 - target);
}

template <InstructionSet Set>
[[gnu::always_inline]] inline int Search::visit_endgame(const Node& node, int target) {
    if (const Bounds known = endgames_.find(node.position); known.decide(target)) {
        return known.deciding(target);
    }
    Moves moves;
    if (const Bounds seen = survey(moves, node, target); seen.decide(target)) {
        return seen.deciding(target);
    }
    prefetch_children(node, moves);
    moves.rank(node, target);
    const int bound = try_in_order<Set>(node, target, moves);
    endgames_.store(node.position, bound, target);
    return bound;
}

template <InstructionSet Set>
[[gnu::always_inline]] inline int Search::visit_midgame(const Node& node, int target) {
    Bounds known = recall(node);
    if (known.decide(target)) {
        return known.deciding(target);
    }
    Moves moves;
    if (const Bounds seen = survey(moves, node, target); seen.decide(target)) {
        return seen.deciding(target);
    }
    prefetch_children(node, moves);
    moves.rank(node, target);
    if (const int recalled = best_recalled_child(node); recalled >= target) {
        return recalled;
    }
    const std::uint64_t nodes_before = nodes_;
    const int bound = busy_ != nullptr && node.discs < shared_discs
                          ? try_together(node, target, moves)
                          : try_in_order<Set>(node, target, moves);
    known.narrow(bound, target);
    table_->store(Table::hash_of(node.position), known, nodes_ - nodes_before);
    return bound;
}

template <InstructionSet Set>
[[gnu::always_inline]] inline int Search::try_in_order(const Node& node, int target, Moves& moves) {
    int best = -score_limit;
    for (Bitboard left = node.drops; left != 0 && best < target; left &= left - 1) {
        best = std::max(best, -descend<Set>(moves.child(node, moves.next()), 1 - target));
    }
    return best;
}

/// Every thread tries the first move, which usually settles the node alone. If it does not, all
/// the others are likely to be needed, so a thread leaves those that are taken until last.
int Search::try_together(const Node& node, int target, Moves& moves) {
    int best = -score_limit;
    std::array<std::size_t, column_count> deferred{};
    std::size_t deferred_count = 0;
    for (Bitboard left = node.drops; left != 0 && best < target; left &= left - 1) {
        const std::size_t move = moves.next();
        const Node child = moves.child(node, move);
        const Table::Hash hash = Table::hash_of(child.position);
        if (left != node.drops && busy_->contains(hash)) {
            deferred[deferred_count++] = move;
            continue;
        }
        busy_->insert(hash);
        best = std::max(best, -descend_any(child, 1 - target));
        busy_->erase(hash);
    }
    for (std::size_t place = 0; place < deferred_count && best < target; ++place) {
        best = std::max(best, -descend_any(moves.child(node, deferred[place]), 1 - target));
    }
    return best;
}

int Search::visit_portable(const Node& node, int target) {
    return visit<InstructionSet::Portable>(node, target);
}

FOURINAROW_AVX2 int Search::visit_avx2(const Node& node, int target) {
    return visit<InstructionSet::Avx2>(node, target);
}

int Search::descend_any(const Node& node, int target) {
    return instructions_ == InstructionSet::Avx2 ? visit_avx2(node, target)
                                                 : visit_portable(node, target);
}

int Search::test(const Position& position, int target, const Checkpoint& checkpoint,
                 BusySet* busy) {
    const Node root = Node::of(position);
    if (winning_drops(position) != 0) {
        return win_with_disc(root.discs + 1);
    }
    if (root.drops == 0) {
        return -win_with_disc(root.discs + 2);
    }
    checkpoint_ = &checkpoint;
    busy_ = busy;
    return descend_any(root, target);
}

}  // namespace fourinarow::solver
