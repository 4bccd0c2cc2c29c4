// Users' text stays text, wherever it is written. Each result is valid UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace fourinarow {

/// One line for a terminal or a log: control characters become `\x1b` and the like.
std::string printable(std::string_view text);

/// Appends `text` as a JSON string, quotes included.
void append_json_string(std::string& out, std::string_view text);

/// For XML content and attributes. Line breaks are kept.
std::string xml_text(std::string_view text);

/// One cell of a CSV row, which no spreadsheet will take for a formula. Line breaks, tabs and a
/// number such as `-5` stay as they are.
void append_csv_cell(std::string& out, std::string_view text);
std::string csv_cell(std::string_view text);

/// `text` as it is, in the quotes of CSV.
std::string csv_quoted(std::string_view text);

/// One word of a POSIX shell command.
std::string shell_word(std::string_view text);

}  // namespace fourinarow
