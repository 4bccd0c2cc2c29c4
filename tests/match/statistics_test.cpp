#include "match/statistics.hpp"

#include <cmath>
#include <map>

#include "support/catch.hpp"
#include "util/random.hpp"

namespace fourinarow::test {
namespace {

Strength strength_from(const PairCount& pairs) {
    GameCount count{};
    for (std::size_t half_points = 0; half_points < pairs.size(); ++half_points) {
        count.wins += pairs[half_points] * (half_points / 2);
        count.draws += pairs[half_points] * (half_points % 2);
        count.losses += pairs[half_points] * ((4 - half_points) / 2);
    }
    return strength_of(count, pairs);
}

std::array<long, 3> rounded(const Estimate& estimate, double scale = 1) {
    return {std::lround(scale * estimate.value), std::lround(scale * estimate.low),
            std::lround(scale * estimate.high)};
}

TEST_CASE("in a long match the interval is the normal one, from the spread of the pairs") {
    // The variance of a pair is 0.075, so 1.96 standard errors are 0.0054.
    CHECK(rounded(strength_from({1000, 2000, 4000, 2000, 1000}).score, 10'000) ==
          std::array{5000L, 4946L, 5054L});
}

TEST_CASE("with no draws and no split pairs, the interval is Wilson's") {
    CHECK(rounded(strength_from({2, 0, 0, 0, 8}).score, 1000) == std::array{800L, 490L, 943L});
    CHECK(rounded(strength_from({0, 0, 0, 0, 10}).score, 1000) == std::array{1000L, 722L, 1000L});
}

TEST_CASE("the Elo interval is that of the score on another scale") {
    // 400 log10(p / (1 - p)) of 0.8, 0.4902 and 0.9433.
    CHECK(rounded(strength_from({2, 0, 0, 0, 8}).elo) == std::array{241L, -7L, 488L});
    CHECK(std::isinf(strength_from({0, 0, 0, 0, 10}).elo.high));
}

TEST_CASE("pairs that are all alike still leave some doubt") {
    const Strength even = strength_from({0, 0, 50, 0, 0});
    CHECK(rounded(even.elo) == std::array{0L, -25L, 25L});
    CHECK_FALSE(even.games_to_tell);
}

TEST_CASE("as many games as it says would tell, if they went the same way") {
    const double games = strength_from({1, 2, 3, 2, 2}).games_to_tell.value();
    const auto times = static_cast<std::uint64_t>(games / 20);
    const auto low_after = [](std::uint64_t n) {
        return strength_from({n, 2 * n, 3 * n, 2 * n, 2 * n}).score.low;
    };
    CHECK(low_after(times) < 0.5);
    CHECK(low_after(times + 1) > 0.5);
}

TEST_CASE("the interval covers the true score about 95% of the time, in any kind of match") {
    // The chances in 100 of each result: an even match, a drawn one, and two one-sided ones.
    const PairCount chances = GENERATE(PairCount{10, 20, 40, 20, 10}, PairCount{1, 5, 90, 4, 0},
                                       PairCount{2, 4, 12, 16, 66}, PairCount{0, 0, 3, 2, 95});
    const int length = GENERATE(5, 15, 200);
    const double truth = strength_from(chances).score.value;
    constexpr int matches = 300;
    Random random(1);
    std::map<PairCount, int> outcomes;
    for (int match = 0; match < matches; ++match) {
        PairCount pairs{};
        for (int pair = 0; pair < length; ++pair) {
            std::size_t result = 0;
            for (auto roll = random.below(std::uint64_t{100}); roll >= chances[result]; ++result) {
                roll -= chances[result];
            }
            ++pairs[result];
        }
        ++outcomes[pairs];
    }
    double covered = 0;
    for (const auto& [pairs, times] : outcomes) {
        const Estimate score = strength_from(pairs).score;
        covered += score.low <= truth && truth <= score.high ? times : 0;
    }
    INFO(truth << " in " << length << " pairs");
    CHECK(covered / matches >= 0.92);
    CHECK((length < 200 || covered / matches <= 0.99));
}

}  // namespace
}  // namespace fourinarow::test
