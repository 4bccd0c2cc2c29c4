// How far you are in the puzzles. Each function throws `Failure`.
#pragma once

#include "store/count_file.hpp"

namespace fourinarow {

/// 0 if none has been saved beside this count.
unsigned load_puzzle_points(const CountFile& count);
void save_puzzle_points(const CountFile& count, unsigned points);

}  // namespace fourinarow
