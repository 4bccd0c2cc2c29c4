#include <algorithm>
#include <cstdint>
#include <sstream>
#include <string>

#include "analysis/positions.hpp"
#include "analysis/random_games.hpp"
#include "solver/narrowing.hpp"
#include "solver/search.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

solver::OrderWeights weights_in(std::string source) {
    source.erase(0, source.find('{'));
    std::replace_if(
        source.begin(), source.end(), [](char c) { return c == '{' || c == '}' || c == ','; }, ' ');
    std::istringstream numbers(source);
    solver::OrderWeights weights{};
    for (solver::FeatureWeights& row : weights) {
        for (std::int16_t& weight : row) {
            REQUIRE(numbers >> weight);
        }
    }
    return weights;
}

std::uint64_t nodes_with(const solver::OrderWeights& weights) {
    solver::TranspositionTable table(1, solver::TranspositionTable::Users::One);
    solver::Search search(table, best_instruction_set(), weights);
    Random random(2);
    for (int sample = 0; sample < 100; ++sample) {
        solver::exact_score(search, random_unfinished_game(random, 20).position());
    }
    return search.nodes();
}

TEST_CASE_METHOD(Sandbox, "tune-order learns an order, and the same one each time", "[slow]") {
    REQUIRE(run("tune-order first 300 && tune-order second 300").status == 0);
    CHECK(read("first") == read("second"));
    CHECK(nodes_with(weights_in(read("first"))) < nodes_with({}) / 2);
}

}  // namespace
}  // namespace fourinarow::test
