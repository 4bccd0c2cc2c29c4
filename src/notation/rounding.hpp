// Spreadsheets and JavaScript keep about 15 digits of a number, and a rounded move string is
// often another legal game. These checks catch the traces.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "fourinarow/error.hpp"
#include "game/numbering.hpp"

namespace fourinarow {

/// What is known of how a move string was stored.
enum class Storage : std::uint8_t {
    Text,
    Cell,    ///< An unquoted cell of a table, which may have been a number.
    Number,  ///< A JSON number.
};

std::optional<Error> rounding_error(std::string_view text, Storage storage, Numbering numbering);

/// `443534441` for `443.534.441`, as a spreadsheet may show a number. Other text is unchanged.
std::string without_thousands_marks(std::string_view text);

}  // namespace fourinarow
