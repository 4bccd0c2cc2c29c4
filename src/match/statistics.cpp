#include "match/statistics.hpp"

#include <cmath>
#include <functional>
#include <limits>

namespace fourinarow {
namespace {

/// The square of 1.96, which a standard normal value stays within 95% of the time.
constexpr double most_surprise = 3.841459;

/// How many pairs gave each share of their points: 0, 1/4, 1/2, 3/4 and 1.
using PairWeights = std::array<double, 5>;

/// The value between `low` and `high` at which `is_too_low` turns from true to false.
template <typename Test>
double bisect(double low, double high, Test is_too_low) {
    constexpr int halvings = 48;
    for (int step = 0; step < halvings; ++step) {
        const double middle = (low + high) / 2;
        if (is_too_low(middle)) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return (low + high) / 2;
}

/// How badly `pairs` fit a player whose true score is `share`, which must not be 0 or 1. It is
/// Pearson's chi-square against the likeliest chances of the five results that have that mean.
///
/// The usual interval, which is the mean give or take 1.96 standard errors, has no width when all
/// pairs end alike, and is much too narrow in any short or one-sided match. This test is the one
/// behind Wilson's interval, for five results in place of two. In a long match the two agree.
double surprise(const PairWeights& pairs, double share) {
    // The likeliest chances are the observed ones, each divided by `1 + tilt * gap`. The right tilt
    // makes their mean gap 0.
    const auto total_gap = [&](double tilt) {
        double total = 0;
        for (std::size_t result = 0; result < pairs.size(); ++result) {
            const double gap = static_cast<double>(result) / 4 - share;
            total += pairs[result] > 0 ? pairs[result] * gap / (1 + tilt * gap) : 0;
        }
        return total;
    };
    const double tilt =
        bisect(-1 / (1 - share), 1 / share, [&](double tried) { return total_gap(tried) > 0; });
    return tilt * total_gap(0);
}

double elo_for(double share) {
    if (share <= 0 || share >= 1) {
        return std::copysign(std::numeric_limits<double>::infinity(), share - 0.5);
    }
    return 400 * std::log10(share / (1 - share));
}

}  // namespace

Strength strength_of(const GameCount& count, const PairCount& pairs) {
    const std::uint64_t games = count.wins + count.draws + count.losses;
    const std::uint64_t half_points = 2 * count.wins + count.draws;
    PairWeights weights{};
    std::uint64_t unpaired_half_points = half_points;
    for (std::size_t result = 0; result < pairs.size(); ++result) {
        weights[result] = static_cast<double>(pairs[result]);
        unpaired_half_points -= result * pairs[result];
    }
    if (games % 2 == 1) {
        weights.at(2 * unpaired_half_points) += 0.5;
    }

    const auto fits = [&](double share) { return surprise(weights, share) <= most_surprise; };
    const double share = static_cast<double>(half_points) / static_cast<double>(2 * games);
    const double low = share > 0 ? bisect(0, share, std::not_fn(fits)) : 0;
    const double high = share < 1 ? bisect(share, 1, fits) : 1;
    Strength strength{.score = {share, low, high},
                      .elo = {elo_for(share), elo_for(low), elo_for(high)},
                      .games_to_tell = std::nullopt};
    if (half_points != games) {
        // With the same proportions, the surprise grows in step with the number of games.
        strength.games_to_tell =
            static_cast<double>(games) * most_surprise / surprise(weights, 0.5);
    }
    return strength;
}

}  // namespace fourinarow
