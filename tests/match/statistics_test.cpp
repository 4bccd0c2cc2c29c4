#include "match/statistics.hpp"

#include <cmath>

#include "support/catch.hpp"

namespace fourinarow::test {
namespace {

std::array<long, 3> rounded_elo(const PairCount& pairs) {
    const Estimate elo = elo_of(pairs).value();
    return {std::lround(elo.value), std::lround(elo.low), std::lround(elo.high)};
}

TEST_CASE("the Elo interval comes from the spread of the pairs") {
    // The mean is 0.85, and the variance of a pair 0.06.
    CHECK(rounded_elo({1, 2, 6, 8, 33}) == std::array{301L, 222L, 419L});
    // Either is 50 wins and 50 losses.
    CHECK(rounded_elo({25, 0, 0, 0, 25}) == std::array{0L, -99L, 99L});
    CHECK(rounded_elo({1, 0, 48, 0, 1}) == std::array{0L, -19L, 19L});
}

TEST_CASE("pairs that are all alike still leave some doubt") {
    CHECK(rounded_elo({0, 0, 50, 0, 0}) == std::array{0L, -25L, 25L});
    const Estimate sweep = elo_of({0, 0, 0, 0, 50}).value();
    CHECK(std::isinf(sweep.value));
    CHECK(std::lround(sweep.low) == 446);
    CHECK_FALSE(elo_of({}));
}

}  // namespace
}  // namespace fourinarow::test
