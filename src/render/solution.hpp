// What `solve` prints.
#pragma once

#include <string>

#include "fourinarow/solver.hpp"
#include "game/game_record.hpp"
#include "render/style.hpp"

namespace fourinarow {

struct SolutionRequest {
    bool each_column = false;
    bool weak = false;  ///< Only win, draw or loss.
    bool in_words = false;
    bool json = false;
    bool csv = false;
};

/// Solves no more than `request` needs. Requires an unfinished game.
std::string solution_text(const GameRecord& given, const SolutionRequest& request,
                          const Style& style, Solver& solver);

using ColumnScores = PerColumn<std::optional<int>>;

/// 1, 0 or -1.
int sign_of(Verdict verdict);
ColumnScores column_signs(const Game& game, Solver& solver);

/// A number, or if `weak` only its word. Empty for a full column.
std::string score_word(std::optional<int> score, bool weak);
/// What the side to move scores by playing `column`, or if `weak` only the sign of that.
std::optional<int> column_score(const Game& game, Column column, bool weak, Solver& solver);

/// As JSON: the number, or only its word.
void append_score(std::string& out, std::optional<int> score);
void append_verdict(std::string& out, std::optional<int> score);
}  // namespace fourinarow
