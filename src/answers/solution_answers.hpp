// What `solve` prints for scripts.
#pragma once

#include <optional>
#include <string>

#include "analysis/solution.hpp"
#include "game/annotated_game.hpp"
#include "game/numbering.hpp"

namespace fourinarow {

/// Each of these three is one line, with its ending.
std::string solution_line(const Solution& solution);
std::string solution_row(const Solution& solution, const AnnotatedGame& given, Numbering numbering);
std::string solution_json(const Solution& solution, const AnnotatedGame& given);

/// A number, or if `weak` only its word. Empty for a full column.
std::string score_word(std::optional<int> score, bool weak);

/// As JSON: the number, or only its word.
void append_score(std::string& out, std::optional<int> score);
void append_verdict(std::string& out, std::optional<int> score);

}  // namespace fourinarow
