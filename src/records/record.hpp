// One position as it stands in the input, with whatever else was written beside it, and the legal
// game or located error that it becomes. Past here nothing is checked again.
#pragma once

#include <array>
#include <cstdint>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/position.hpp"
#include "util/ranges.hpp"
#include "util/text.hpp"

namespace fourinarow {

/// The names that mean something in a table, an object or a `key=value` line. The first
/// `expectation_count` are what `check` compares.
inline constexpr std::array<std::string_view, 12> known_field_names = {
    "move",  "column", "rule",     "result", "valid",   "score",
    "moves", "first",  "opponent", "seed",   "unknown", "opener"};
inline constexpr std::size_t expectation_count = 6;

inline bool is_known_field(std::string_view name) {
    return ranges::find(known_field_names, name) != known_field_names.end();
}

/// What our tables have for a position that they cannot hold, as a spreadsheet would.
inline constexpr std::string_view lost_position = "#N/A";

/// A stretch of the decoded input. `check --update` splices by these.
struct Span {
    std::uint64_t offset = 0;
    std::size_t length = 0;
};

struct Field {
    std::string_view name;   ///< In lower case.
    std::string_view value;  ///< Tidied and without quotes. Empty for an empty cell or a null.
    Span span;               ///< Of the value as written, inside any quotes.
    Storage storage = Storage::Text;
    std::string_view untidied{};  ///< The value with its own dashes, quotes and spaces.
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
    Storage storage = Storage::Line;
    std::vector<Field> fields;  ///< `moves` among them, if it was named. In a table, one a column.
    std::uint64_t end = 0;      ///< The offset at which a further field could be written.
    TableShape table;
    std::optional<Error> error;             ///< The record is malformed, whatever its moves are.
    std::forward_list<std::string> copies;  ///< For views of text that had to be changed.
};

/// `tidy`, with no copy of text that is plain already.
inline std::string_view tidy_for(Record& record, std::string_view text) {
    return is_plain(text) ? trim(text) : std::string_view(record.copies.emplace_front(tidy(text)));
}

/// `keyword`, likewise.
inline std::string_view keyword_for(Record& record, std::string_view text) {
    const bool is_one = ranges::all_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
    return is_one ? text : std::string_view(record.copies.emplace_front(keyword(text)));
}

inline bool has_field(const Record& record, std::string_view name) {
    return ranges::count(record.fields, name, &Field::name) > 0;
}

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

/// Points `record.moves` at its one field called `name`, or sets `record.error`. It must have one.
void take_position_field(Record& record, std::string_view name = "moves");

/// The record for a position that stands alone, as on the command line. `text` must outlive it.
Record record_of(std::string_view text, Layout layout = Layout::Line);

struct GameOptions {
    Numbering numbering = Numbering::FromOne;
    std::optional<Side> first{};
    std::string further_moves{};  ///< Played after the record's own, as in `move "$game" 4`.
};

Result<GameRecord> read_game(const Record& record, const GameOptions& options);

/// One side's drops, which need not be a game.
struct YourDrops {
    DropList list;
    Side first = Side::You;
};

Result<YourDrops> read_your_drops(const Record& record, const GameOptions& options);

}  // namespace fourinarow
