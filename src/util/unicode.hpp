// Code points, in and out of UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace fourinarow {

/// Removes the first character of `text`, which must not be empty. A byte that is no part of
/// valid UTF-8 is read as Windows-1252, so every input has a meaning.
char32_t take_code_point(std::string_view& text);

void append_utf8(std::string& text, char32_t code_point);

/// `text` with the characters that editors and chats put in place of plain ones (typographic
/// quotes and dashes, wide digits, odd spaces) made plain again, and invisible ones dropped.
std::string plain_text(std::string_view text);

}  // namespace fourinarow
