// A record is one position as it stands in the input, with whatever was written beside it. It
// becomes a legal game or an error here, and nothing later checks it again.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <forward_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/position.hpp"
#include "util/text.hpp"

namespace fourinarow {

/// The names that mean something in a table, a JSON object or a `key=value` line.
inline constexpr std::array<std::string_view, 13> known_field_names = {
    "move",  "column",   "rule", "result",  "valid",  "score",     "moves",
    "first", "opponent", "seed", "unknown", "opener", "zero_based"};

/// Those of the names that say what a case expects.
inline constexpr auto expectation_names = std::span(known_field_names).first<6>();

/// The rest, each of which says one thing about the game or about how it is written.
inline constexpr auto setting_names = std::span(known_field_names).subspan<7>();

// Each record is asked for several names. These functions are always inlined, so that the name is a
// constant, and comparing it takes an instruction or two in place of a call.

[[gnu::always_inline]] inline bool is_same_name(std::string_view name, std::string_view wanted) {
    return name.size() == wanted.size() &&
           std::memcmp(name.data(), wanted.data(), wanted.size()) == 0;
}

template <std::size_t Count>
[[gnu::always_inline]] inline bool is_one_of(std::string_view name,
                                             std::span<const std::string_view, Count> names) {
    if constexpr (Count == 0) {
        return false;
    } else {
        return is_same_name(name, names.front()) || is_one_of(name, names.template subspan<1>());
    }
}

inline bool is_known_field(std::string_view name) {
    return is_one_of(name, std::span(known_field_names));
}

inline bool is_expectation(std::string_view name) {
    return is_one_of(name, expectation_names);
}

/// Whether `cell` is a column, a score, or one of the words that a case can expect.
bool could_be_expected(std::string_view cell);

/// What our tables write in place of a position that a cell cannot hold, as a spreadsheet would.
inline constexpr std::string_view lost_position = "#N/A";

/// A stretch of the decoded input, which `check --update` may replace.
struct Span {
    std::uint64_t offset = 0;
    std::size_t length = 0;
};

struct Field {
    std::string_view name;   ///< In lower case.
    std::string_view value;  ///< Tidied and without quotes. Empty for an empty cell or a null.
    Span span;               ///< Where the value is written, inside any quotes.
    Storage storage = Storage::Text;
    std::string_view untidied{};  ///< The value with its typographic dashes, quotes and spaces.
};

enum class Layout : std::uint8_t { Line, Table, Json, Pgn, Picture };

/// What an update must know of a row's table in order to add cells to it.
struct TableShape {
    char delimiter = ',';
    std::size_t cells_in_row = 0;             ///< A short row has fewer cells than fields.
    std::optional<std::uint64_t> header_end;  ///< Nothing if the names came from `--fields`.
};

/// A record's views are valid until its reader is next used.
struct Record {
    std::string_view input;  ///< The whole record, as it was written.
    std::string_view moves;  ///< The part of it that is the position.
    std::uint64_t line = 0;  ///< The line in which it starts, or 0 for an argument.
    Layout layout = Layout::Line;
    Storage storage = Storage::Line;
    std::vector<Field> fields;  ///< A row of a table has one for each column.
    std::uint64_t end = 0;      ///< The offset at which a further field could be written.
    TableShape table;
    std::optional<Error> error;  ///< Set if the record is malformed, whatever its moves are.
    /// If the line may have been meant as a comment, a title or a header, how to make that clear.
    /// It is added to any error.
    std::string_view advice;
    std::forward_list<std::string> copies;  ///< Owns any text that differs from the input.
};

/// As `push_back`, but a part at a time. Copying a whole field that has only just been made stalls
/// the processor.
[[gnu::always_inline]] inline void add_field(Record& record, const Field& field) {
    Field& added = record.fields.emplace_back();
    added.name = field.name;
    added.value = field.value;
    added.span = field.span;
    added.storage = field.storage;
    added.untidied = field.untidied;
}

/// As `tidy`, but plain text is not copied, and `record` owns any copy.
inline std::string_view tidy_for(Record& record, std::string_view text) {
    return is_plain(text) ? trim(text) : std::string_view(record.copies.emplace_front(tidy(text)));
}

/// As `keyword`, but a word in lower case is not copied, and `record` owns any copy.
inline std::string_view keyword_for(Record& record, std::string_view text) {
    const bool is_lower_case =
        std::ranges::all_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
    return is_lower_case ? text : std::string_view(record.copies.emplace_front(keyword(text)));
}

[[gnu::always_inline]] inline bool has_field(const Record& record, std::string_view name) {
    for (const Field& field : record.fields) {
        if (is_same_name(field.name, name)) {
            return true;
        }
    }
    return false;
}

/// The field called `name`, or null if it is missing or empty.
[[gnu::always_inline]] inline const Field* filled_field(const Record& record,
                                                        std::string_view name) {
    for (const Field& field : record.fields) {
        if (is_same_name(field.name, name) && !field.value.empty()) {
            return &field;
        }
    }
    return nullptr;
}

/// Whether `record` counts columns from 1 in spite of `--zero-based`, because it is JSON in the
/// shape that we write and does not say how it counts. It takes `{"moves":"44","score":-1,"id":7}`,
/// and leaves `{"id":7,"moves":"44"}` and `{"moves":[4,4]}`.
bool overrules_zero_based(const Record& record);

inline constexpr std::string_view remark_on_our_json =
    R"(JSON in the shape of our own answers counts columns from 1, even with --zero-based. If yours counts from 0, add "zero_based": true to each object.)";

/// How `record` numbers its columns. That is the `users` choice, unless the record has a field
/// `zero_based` or is our own JSON.
Numbering numbering_in(const Record& record, Numbering users);

/// Makes the field called `name`, which must exist, the position of `record`. If the field is empty
/// or there are two, it sets `record.error`.
void take_position_field(Record& record, std::string_view name = "moves");

/// The record for a position that stands alone, as on the command line. It may have fields, as a
/// line of a file may. `text` must outlive it.
Record lone_record(std::string_view text, Layout layout = Layout::Line);

struct GameOptions {
    Numbering numbering = Numbering::FromOne;
    std::optional<Side> first{};
    std::string further_moves{};  ///< Played after the record's own, as in `move "$game" 4`.
};

/// The legal game that `record` holds, or what is wrong with it.
Result<AnnotatedGame> read_game(const Record& record, const GameOptions& options);

/// The drops of one side only, as `replay` takes them. They need not make a game by themselves.
struct YourDrops {
    DropList list;
    Side first = Side::Gold;
};

Result<YourDrops> read_your_drops(const Record& record, const GameOptions& options);

}  // namespace fourinarow
