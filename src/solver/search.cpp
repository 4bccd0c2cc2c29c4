#include "solver/search.hpp"

#include <algorithm>
#include <array>

#include "solver/horizon.hpp"
#include "solver/move_picker.hpp"
#include "solver/node.hpp"

namespace fourinarow::solver {
namespace {

/// Threads share out the moves only in positions with fewer discs than this. Later positions are
/// searched too quickly for sharing to pay.
constexpr int shared_discs = 24;
constexpr std::uint64_t nodes_per_checkpoint = 8192;

/// If the mover has a safe drop, neither side wins with its next disc. These bounds also end the
/// search in a draw when the grid is nearly full.
constexpr Bounds bounds_by_distance(int discs) {
    return {-win_with_disc(discs + 4), win_with_disc(discs + 3)};
}

}  // namespace

[[gnu::always_inline]] inline void Search::count_node() {
    if (++nodes_ % nodes_per_checkpoint == 0) [[unlikely]] {
        pass_checkpoint();
    }
}

[[gnu::noinline]] void Search::pass_checkpoint() {
    known_.grow_for(nodes_);
    if (*checkpoint_) {
        (*checkpoint_)();
    }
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
    if (const int horizon = discs_to_horizon(node.discs, target); horizon <= short_horizon) {
        return reaches_target(horizon, node) ? target : target - 1;
    }
    return has_several(node.drops) ? visit_choice<Set>(node, target)
                                   : visit_forced<Set>(node, target);
}

/// With one safe drop there is nothing to order, and nothing worth remembering.
template <InstructionSet Set>
[[gnu::always_inline]] inline int Search::visit_forced(const Node& node, int target) {
    known_.prefetch_child(node, node.drops);
    const Aftermath<Bitboard> aftermath = aftermath_of(node, node.drops);
    if (const int assured = assured_score(node, node.drops, aftermath); assured >= target) {
        return assured;
    }
    return -descend<Set>(node.after(node.drops, aftermath.threats, aftermath.replies), 1 - target);
}

/// Tries each way to decide the test, starting with the cheapest.
template <InstructionSet Set>
[[gnu::always_inline]] inline int Search::visit_choice(const Node& node, int target) {
    const Bounds known = known_.recall(node);
    if (known.decide(target)) {
        return known.deciding(target);
    }
    MovePicker moves;
    if (const int assured = moves.survey(node, target); assured >= target) {
        return assured;
    }
    moves.prefetch(node, known_);
    moves.rank(node, target, order_);  // This gives the prefetches time to arrive.
    if (const int promised = known_.best_known_drop(node); promised >= target) {
        return promised;
    }
    const std::uint64_t nodes_before = nodes_;
    const int bound = busy_ != nullptr && node.discs < shared_discs
                          ? try_together(node, target, moves)
                          : try_in_order<Set>(node, target, moves);
    known_.remember(node, known, bound, target, nodes_ - nodes_before);
    return bound;
}

template <InstructionSet Set>
[[gnu::always_inline]] inline int Search::try_in_order(const Node& node, int target,
                                                       MovePicker& moves) {
    int best = -score_limit;
    for (Bitboard left = node.drops; left != 0; left &= left - 1) {
        const Node child = moves.child(node, moves.next());
        best = std::max(best, -descend<Set>(child, 1 - target));
        if (best >= target) {
            order_.note_cutoff(node, child.last_drop);
            break;
        }
    }
    return best;
}

/// Every thread tries the first move, which usually decides the node. If it does not, all the other
/// moves will probably be needed, so a thread puts off those that another thread is searching.
int Search::try_together(const Node& node, int target, MovePicker& moves) {
    int best = -score_limit;
    const auto try_child = [&](const Node& child) {
        best = std::max(best, -descend_any(child, 1 - target));
        if (best >= target) {
            order_.note_cutoff(node, child.last_drop);
        }
    };
    std::array<std::size_t, column_count> deferred{};
    std::size_t deferred_count = 0;
    for (Bitboard left = node.drops; left != 0 && best < target; left &= left - 1) {
        const std::size_t move = moves.next();
        const Node child = moves.child(node, move);
        const TranspositionTable::Hash hash = TranspositionTable::hash_of(child.position);
        if (left != node.drops && busy_->contains(hash)) {
            deferred[deferred_count++] = move;
            continue;
        }
        busy_->insert(hash);
        try_child(child);
        busy_->erase(hash);
    }
    for (std::size_t place = 0; place < deferred_count && best < target; ++place) {
        try_child(moves.child(node, deferred[place]));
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
