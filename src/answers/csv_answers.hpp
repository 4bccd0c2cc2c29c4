// Answers as a table: `moves`, the command's own columns, then `first`, `unknown` and `error`.
#pragma once

#include <array>
#include <cassert>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "game/annotated_game.hpp"
#include "records/record.hpp"
#include "records/table_output.hpp"

namespace fourinarow {

/// A row for a legal game whose cells are all short. For speed it is built in a small array.
class CsvRow {
public:
    [[gnu::always_inline]] CsvRow(const AnnotatedGame& given, Numbering numbering)
        : first_(given.first), unknown_(unknown_in(given)), numbering_(numbering) {
        if (numbering == Numbering::FromOne && given.game.size() > 0) {
            // A `Game` always has room for 42 digits, and copying a fixed length is much quicker.
            std::memcpy(text_.data(), given.game.digits().data(), square_count);
            size_ = given.game.digits().size();
        } else {
            put(moves_cell(given.game, numbering));
        }
    }

    /// Adds a cell that needs no quotes, such as a number or one of our own words.
    [[gnu::always_inline]] CsvRow& add(std::string_view word) {
        put(",");
        put(word);
        return *this;
    }

    /// Appends the whole line to `out`, with an empty `error` cell.
    [[gnu::always_inline]] void write_to(std::string& out) {
        put(",");
        if (first_) {
            put(name_of(*first_));
        }
        put(",");
        if (!unknown_.empty()) {
            put(unknown_);
        }
        put(",");
        put(end_of_row(numbering_));
        out.append(text_.data(), size_);
    }

private:
    [[gnu::always_inline]] void put(std::string_view text) {
        assert(size_ + text.size() <= text_.size());
        std::memcpy(text_.data() + size_, text.data(), text.size());
        size_ += text.size();
    }

    std::optional<Side> first_;
    std::string_view unknown_;
    Numbering numbering_;
    std::array<char, 192> text_;
    std::size_t size_ = 0;
};

/// Headings such as `,score_a,score_b`. They use letters, which `--zero-based` does not change.
std::string column_headings(std::string_view stem);

/// The header. `kept` and `answers` are headings, each with a comma before it.
std::string csv_heading_row(std::string_view kept, std::string_view answers, Numbering numbering);

/// A row for a legal game whose `cells` may be of any length. Each has a comma before it.
std::string csv_answer_row(const AnnotatedGame& given, Numbering numbering, std::string_view cells);

/// The row for a `record` that was refused. `cells` stand between `moves` and `first`, each with a
/// comma before it. The `moves` cell is `#N/A` if it could not be read back with the same fault.
std::string csv_error_row(const Record& record, const GameOptions& options, std::string_view cells,
                          const Error& error);

}  // namespace fourinarow
