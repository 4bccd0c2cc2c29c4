// Games in Portable Game Notation, as the match runner Cute Games writes them:
//
//     [White "alden"]
//     [Result "1-0"]
//
//     1. d e 2. d e {a comment} 3. d e 4. d 1-0
#pragma once

#include "records/line_reader.hpp"
#include "records/record.hpp"

namespace fourinarow {

/// Whether `line` starts with a tag. It takes `[Result "1-0"]`, and leaves `["d", "e"]`.
bool opens_pgn(std::string_view line);

/// Fills in the empty `record` from the game that starts at the next unread line, and moves `lines`
/// past it. Each tag becomes a field. A game ends at its result, so nothing later is waited for.
void read_pgn_game(LineReader& lines, Record& record);

/// The word that a case uses for a result such as `1-0`, or nothing for other text. White is you.
std::optional<std::string_view> pgn_result_word(std::string_view result);

}  // namespace fourinarow
