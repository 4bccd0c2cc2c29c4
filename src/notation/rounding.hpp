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

}  // namespace fourinarow
