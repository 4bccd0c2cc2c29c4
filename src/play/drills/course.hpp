// The lessons, as read from lessons.txt. The top of that file describes its format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/goal.hpp"
#include "game/numbering.hpp"

namespace fourinarow {

/// A position to play. You are to move in it.
struct LessonStep {
    Game game;
    Goal goal{};
    std::string task{};
    std::string tip{};    ///< Said after a wrong drop.
    std::string moral{};  ///< Said once it is solved.
};

struct Lesson {
    std::string name;  ///< What the stored progress knows it by.
    std::string title{};
    std::string introduction{};
    Game example{};
    /// Discs among these squares of the example are picked out, and empty ones get a `+`.
    Bitboard marked = 0;
    std::vector<LessonStep> steps{};
};

/// The error names the first line that is wrong.
Result<std::vector<Lesson>> read_course(std::string_view text);

/// The lessons that are built in.
const std::vector<Lesson>& course();

/// A lesson's `text`, with each `{4}` as a column's number and each `{d3}` as a column and a row.
std::string lesson_words(std::string_view text, Numbering numbering);

}  // namespace fourinarow
