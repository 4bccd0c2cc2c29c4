#include "analysis/solution.hpp"

namespace fourinarow {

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
        solution.explanation = {solver.best_line(position), find_prospect(position, solver)};
    }
    return solution;
}

}  // namespace fourinarow
