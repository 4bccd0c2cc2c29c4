// The opponent who asks the solver.
#include "fourinarow/solver.hpp"
#include "players/roster.hpp"

namespace fourinarow {

Choice choose_perfectly(const Position& position, const Context& context, Evidence* evidence) {
    std::optional<Solver> own;
    Solver& solver = context.solver != nullptr ? *context.solver : own.emplace();
    if (evidence != nullptr) {
        *evidence = ScoreEvidence{solver.scores(position)};
    }
    return {solver.best_column(position), Rule::Solved};
}

}  // namespace fourinarow
