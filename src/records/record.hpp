// One position as it stands in the input, with whatever else was written beside it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fourinarow/game.hpp"
#include "notation/rounding.hpp"

namespace fourinarow {

/// The names that mean something in a table, an object or a `key=value` line.
inline constexpr std::array<std::string_view, 10> known_field_names = {
    "moves", "move", "column", "rule", "result", "valid", "score", "first", "opponent", "seed"};

/// A stretch of the decoded input. `check --update` splices by these.
struct Span {
    std::uint64_t offset = 0;
    std::size_t length = 0;
};

struct Field {
    std::string name;   ///< In lower case.
    std::string value;  ///< Tidied and without quotes. Empty for an empty cell or a null.
    Span span;          ///< Of the value as written, inside any quotes.
    Storage storage = Storage::Text;
};

enum class Layout : std::uint8_t { Line, Table, Json, Picture };

/// The shape of the table that a row belongs to.
struct TableShape {
    char delimiter = ',';
    std::size_t cells_in_row = 0;             ///< Fields beyond these were left off the row.
    std::optional<std::uint64_t> header_end;  ///< Nothing if `--fields` named the fields.
};

/// Its views are valid until the reader is next used.
struct Record {
    std::string_view input;  ///< All of it, as written.
    std::string_view moves;  ///< The part that is the position.
    std::uint64_t line = 0;
    Layout layout = Layout::Line;
    Storage storage = Storage::Text;
    std::vector<Field> fields;  ///< `moves` among them, if it was named. In a table, one a column.
    std::uint64_t end = 0;      ///< The offset at which a further field could be written.
    TableShape table;
    std::optional<Error> error;  ///< The record is malformed, whatever its moves are.
};

/// The field called `name`, if it is filled.
inline const Field* filled_field(const Record& record, std::string_view name) {
    for (const Field& field : record.fields) {
        if (field.name == name && !field.value.empty()) {
            return &field;
        }
    }
    return nullptr;
}

/// JSON always counts columns from 1.
inline Numbering numbering_in(const Record& record, Numbering users) {
    return record.layout == Layout::Json ? Numbering::FromOne : users;
}

/// Points `record.moves` at its one `moves` field, or sets `record.error`.
void take_moves_field(Record& record);

bool is_known_field(std::string_view name);

}  // namespace fourinarow
