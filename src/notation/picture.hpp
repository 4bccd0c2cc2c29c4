// Grids drawn as text: by `show`, by other programs, or in a chat.
#pragma once

#include <optional>
#include <string_view>

#include "game/annotated_game.hpp"

namespace fourinarow {

/// Reads the lines of one picture. `stated` is who the user says opened. An error's `line` counts
/// from the first of them.
Result<AnnotatedGame> read_picture(std::string_view text, std::optional<Side> stated);

/// `given`, with the opener whom the user has `stated`, if any. It is an error if the grid itself
/// showed that the other side opened.
Result<AnnotatedGame> with_stated_opener(AnnotatedGame given, std::optional<Side> stated);

/// Decides who opened, and finds a game that leads to these discs. `stated` is who the user says
/// opened, and `captioned` is who the picture says did.
Result<AnnotatedGame> game_with_discs(Bitboard yours, Bitboard aldens, std::optional<Side> stated,
                                      std::optional<Side> captioned = std::nullopt);

}  // namespace fourinarow
