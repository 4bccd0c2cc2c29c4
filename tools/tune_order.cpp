// tune-order chooses the weights of the move order so that searches visit as few nodes as possible.
//
// Each trial solves a random position twice: once with all the weights nudged at random, and once
// with the opposite nudge. It then moves the weights a little towards whichever took fewer nodes.
// This is Spall's SPSA. The starting weights and the seed are fixed, so the result changes only
// when the search does.
//
// To try a new feature, add it to solver/move_order.hpp, and run these. The second takes 5 minutes.
//
//     cmake --build build --target tune-order
//     build/tune-order src/solver/order_weights.inc
//     scripts/bench search
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>

#include <fmt/ranges.h>

#include "fourinarow/solver.hpp"
#include "solver/narrowing.hpp"
#include "solver/search.hpp"
#include "tool.hpp"
#include "util/random.hpp"

namespace fourinarow::tools {
namespace {

using solver::OrderWeights;
namespace feature = solver::feature;

constexpr std::size_t situation_count = std::tuple_size_v<OrderWeights>;
using RealWeights = std::array<std::array<double, feature::Count>, situation_count>;

constexpr unsigned default_trials = 250'000;
constexpr unsigned trials_per_report = 10'000;
constexpr int fewest_discs = 12;
constexpr int most_discs = 20;
/// A search is given up after this many nodes, since a long one teaches no more than a short one.
constexpr std::uint64_t most_nodes = 40'000;
/// The first trials move the weights by this share of a nudge. The share falls steadily to 0.
constexpr double first_step = 0.1;

/// A random position that is reached by safe drops only. Such a position is far more often a close
/// game than one that is reached by any drops.
Position quiet_position(Random& random) {
    const int discs = fewest_discs + random.below(most_discs - fewest_discs + 1);
    solver::Node node = solver::Node::of({});
    while (node.discs < discs) {
        const Column column = Column::at(random.below(column_count));
        if ((node.drops & column.squares()) != 0) {
            const solver::Node next = solver::Node::of(node.position.after(column));
            node = next.drops != 0 ? next : solver::Node::of({});
        }
    }
    return node.position;
}

/// Makes a random change for every weight. Half of each change is shared by the situations in which
/// the mover has the same aim (to win, or to hold out), so that they learn from each other.
RealWeights random_nudge(Random& random) {
    const auto sign = [&random] { return random.below(2) == 0 ? -1.0 : 1.0; };
    RealWeights nudge{};
    for (std::size_t index = 0; index < feature::Count; ++index) {
        // A rare feature needs a larger nudge to have an effect that can be measured.
        const double size = index < feature::Threat ? 14 : 50;
        const std::array by_aim = {sign(), sign()};
        for (std::size_t situation = 0; situation < situation_count; ++situation) {
            nudge[situation][index] = size * (by_aim[2 * situation / situation_count] + sign());
        }
    }
    return nudge;
}

RealWeights moved(RealWeights weights, const RealWeights& nudge, double times) {
    for (std::size_t situation = 0; situation < situation_count; ++situation) {
        for (std::size_t index = 0; index < feature::Count; ++index) {
            weights[situation][index] += times * nudge[situation][index];
        }
    }
    return weights;
}

OrderWeights rounded(const RealWeights& weights) {
    OrderWeights whole{};
    for (std::size_t situation = 0; situation < situation_count; ++situation) {
        std::transform(
            weights[situation].begin(), weights[situation].end(), whole[situation].begin(),
            [](double weight) { return static_cast<std::int16_t>(std::lround(weight)); });
    }
    return whole;
}

/// A search that starts with nothing known, and throws `SearchStopped` after `most_nodes`.
class ColdSearch {
public:
    explicit ColdSearch(const RealWeights& weights) : weights_(rounded(weights)) {}

    int test(const Position& position, int target) {
        return search_.test(position, target, [this] {
            if (search_.nodes() > most_nodes) {
                throw SearchStopped();
            }
        });
    }

    double nodes_to_solve(const Position& position) {
        solver::exact_score(*this, position);
        return static_cast<double>(search_.nodes());
    }

private:
    OrderWeights weights_;
    solver::TranspositionTable table_{2, solver::TranspositionTable::Users::One};
    solver::Search search_{table_, best_instruction_set(), weights_};
};

/// How much better `nudge` does than its opposite, from -1 to 1. Short searches count for less.
double advantage(const RealWeights& weights, const RealWeights& nudge, const Position& position) {
    constexpr double short_search = 1500;
    try {
        const double with = ColdSearch(moved(weights, nudge, 1)).nodes_to_solve(position);
        const double against = ColdSearch(moved(weights, nudge, -1)).nodes_to_solve(position);
        return (against - with) / (against + with + short_search);
    } catch (const SearchStopped&) {
        return 0;
    }
}

std::string source_text(const OrderWeights& weights) {
    std::string text = "// Written by tune-order. move_order.hpp names the rows and the columns.\n";
    for (const solver::FeatureWeights& row : weights) {
        text += fmt::format("{{{:4}}},\n", fmt::join(row, ","));
    }
    return text;
}

void tune_order(const ToolArguments& arguments) {
    if (!arguments.fit(1)) {
        throw Failure("usage: tune-order WEIGHTS [TRIALS]");
    }
    const unsigned trials = arguments.number(1, default_trials);
    require_replaceable(arguments.file());
    Random random(1);
    RealWeights weights{};
    for (unsigned left = trials; left > 0; --left) {
        if (left % trials_per_report == 0) {
            print(fmt::format("{} trials to go\n", left));
        }
        const RealWeights nudge = random_nudge(random);
        const double gain = advantage(weights, nudge, quiet_position(random));
        weights = moved(weights, nudge, gain * first_step * left / trials);
    }
    replace_file(arguments.file(), source_text(rounded(weights)));
}

}  // namespace
}  // namespace fourinarow::tools

int main(int argc, char** argv) {
    using namespace fourinarow::tools;
    return run_tool([&] { tune_order({argc, argv}); });
}
