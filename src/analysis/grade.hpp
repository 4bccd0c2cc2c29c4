// How near to perfect play some moves were.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/random_games.hpp"
#include "fourinarow/solver.hpp"

namespace fourinarow {

/// The positions on which a player is graded by default. Later ones leave hardly any choice.
inline constexpr RandomGames grading_games{
    .count = 1000, .seed = 1, .most_discs = 38, .are_distinct = true, .are_undecided = true};

/// A perfect move has the best score. A good one keeps the win, draw or loss.
template <typename Number>
struct Marks {
    Number perfect = 0;
    Number good = 0;
};

struct GradeCount {
    std::uint64_t positions = 0;
    Marks<std::uint64_t> player;
    Marks<std::uint64_t> alden;
    Marks<double> chance;  ///< What an even choice among the open columns would average.
};

/// Each is a third of the longest game.
inline constexpr std::array<std::string_view, 3> stage_names = {"opening", "middle", "end"};
inline constexpr int discs_per_stage = square_count / 3;

struct GradedMistake {
    Game game;
    Column played;
    int score;
    Column best;
    int best_score;
};

struct Grade {
    GradeCount all;
    std::array<GradeCount, stage_names.size()> stages;
    std::uint64_t forfeits = 0;
    std::vector<GradedMistake>
        worst;  ///< A few, by the result and then the score that was given away.
};

/// Counts the move `played` in the unfinished `game`. With none, it is a forfeit.
void add_move(Grade& grade, const Game& game, std::optional<Column> played, Solver& solver);

}  // namespace fourinarow
