// Fitting our own text, colour codes and all, to a width.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fourinarow {

/// The cells that `text` takes: one for each character, none for colour codes.
int width_of(std::string_view text);

std::string centred(std::string_view text, int width);

/// The lines of `text`, broken at spaces to fit. A line's continuation hangs under its first
/// word, or under what follows its first run of two spaces.
std::vector<std::string> wrap(std::string_view text, int width);

/// `wrap`, joined with each line ended.
std::string wrapped(std::string_view text, int width = 79);

}  // namespace fourinarow
