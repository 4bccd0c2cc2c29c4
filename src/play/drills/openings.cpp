#include "play/drills/openings.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "fourinarow/players.hpp"
#include "play/activities/plan_viewing.hpp"
#include "play/drills/puzzles.hpp"
#include "util/random.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

/// You are to move in each of these, and can win. Half of the time it is you who open.
constexpr std::array<std::string_view, 8> starts = {"", "", "", "", "1", "2", "6", "7"};

constexpr unsigned fewest_drops = 3;

int drops_to_keep(const ProgressSheet& sheet) {
    return static_cast<int>(fewest_drops +
                            std::min(sheet.openings_solved, longest_win - fewest_drops));
}

/// He gives the strongest reply half of the time, and otherwise the one that a fair player would.
/// A position always gets the same reply from one `seed`, so a line can be tried again.
Column varied_defence(const Game& game, std::uint64_t seed, Solver& solver) {
    constexpr std::array fair_players = {Opponent::Alden, Opponent::Level3, Opponent::Level4,
                                         Opponent::Level5};
    const Position& position = game.position();
    Random chance(derive(seed, position.key()));
    if (chance.below(2) == 0 || threatened_drops(position) != 0) {
        return best_defence(position, solver);
    }
    const Opponent player = fair_players.at(chance.below(fair_players.size()));
    return choose(player, position, {chance.below(UINT64_MAX)}).column;
}

/// There is no more to learn by heart once a plan that is proved wins from `game`.
std::optional<std::string> proof_in(const Game& game, const Narrator& narrator,
                                    PlayContext& context) {
    const std::optional<Plan> plan = find_plan(game.position(), context.solver);
    if (!plan || plan->proved_after() > 0) {
        return std::nullopt;
    }
    return sentences(
        {"You have reached a plan that is sure to win.", tell_plan(*plan, narrator, context)});
}

Credit credit_for_opening(PlayContext& context, const Attempt& attempt) {
    if (attempt.outcome == DrillState::Failed) {
        return queue_mistake(context, attempt.asked, Origin::Kind::Opening);
    }
    if (!attempt.is_unaided) {
        return {};
    }
    context.progress.change([](ProgressSheet& sheet) { ++sheet.openings_solved; });
    return {fmt::format("Your next opening will go up to {} drops deep.",
                        drops_to_keep(context.progress.sheet()))};
}

}  // namespace

Exercise opening_exercise(PlayContext& context, std::string_view name) {
    const std::uint64_t seed = derive(context.seed.value_or(fresh_seed()), context.openings_set++);
    const Game start = Game::from_digits(starts.at(seed % starts.size())).value();
    const Situation situation = test_in(start);
    const Narrator narrator{situation.names, situation.played.setup.first, context.style.numbering};
    const int drops = drops_to_keep(context.progress.sheet());
    return {
        .title = fmt::format("{}: keep the win", name),
        .situation = situation,
        .goal = Goal{Goal::Kind::Keep, drops},
        .manner = Manner::Guided,
        .defence = [seed, &solver = context.solver](
                       const Game& game) { return varied_defence(game, seed, solver); },
        .early_end = [&context,
                      narrator](const Game& game) { return proof_in(game, narrator, context); },
        .task = start.size() == 0
                    ? "You are gold. You open, and so you can win with best play."
                    : "You are gold. His first drop is weak, and so you can win with best play.",
        .moral = fmt::format("After {} drops you are still winning.", drops),
        .reveals_answer = true,
        .label = PuzzleLabel{},
        .record =
            [&context](const Attempt& attempt) { return credit_for_opening(context, attempt); }};
}

}  // namespace fourinarow
