#include "analysis/solution.hpp"

namespace fourinarow {
namespace {

std::vector<Column> line_with_blocks(Game game, Solver& solver) {
    std::vector<Column> line;
    while (!game.is_over()) {
        line.push_back(best_defence(game.position(), solver));
        game.play(line.back());
    }
    return line;
}

}  // namespace

Solution solve(const Game& game, const SolutionRequest& request, Solver& solver) {
    const Position& position = game.position();
    Solution solution{.is_weak = request.weak};
    if (request.each_column) {
        solution.scores = request.weak ? column_signs(game, solver) : solver.scores(position);
    }
    if (!request.each_column || request.explained) {
        solution.score = request.weak ? sign_of(solver.verdict(position)) : solver.score(position);
    }
    if (request.explained) {
        solution.explanation =
            Explanation{solver.best_line(position), line_with_blocks(game, solver),
                        find_prospect(position, solver)};
    }
    return solution;
}

}  // namespace fourinarow
