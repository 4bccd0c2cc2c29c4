// Answers as a table: `moves`, the command's own columns, then `first`, `unknown` and `error`.
#pragma once

#include <array>
#include <cassert>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "game/game_record.hpp"
#include "records/record.hpp"

namespace fourinarow {

/// A row for a legal game. It gathers in a small array, as `JsonObject` does.
class CsvRow {
public:
    [[gnu::always_inline]] CsvRow(const GameRecord& given, Numbering numbering)
        : first_(given.first), unknown_(unknown_in(given)) {
        if (numbering == Numbering::FromOne && given.game.size() > 0) {
            // A game has room for every move, and a copy of a fixed length is much the quicker.
            std::memcpy(text_.data(), given.game.digits().data(), square_count);
            size_ = given.game.digits().size();
        } else {
            put(moves_cell(given.game, numbering));
        }
    }

    /// One of our own words, or a number: text that needs no quotes.
    [[gnu::always_inline]] CsvRow& add(std::string_view word) {
        put(",");
        put(word);
        return *this;
    }

    /// Appends the row, with no error, and its line's end.
    [[gnu::always_inline]] void write_to(std::string& out) {
        first_ ? add(name_of(*first_)) : add("");
        unknown_.empty() ? add("") : add(unknown_);
        put(",\n");
        out.append(text_.data(), size_);
    }

    /// The moves of `game`, as any table of ours has them.
    static std::string moves_cell(const Game& game, Numbering numbering);

private:
    [[gnu::always_inline]] void put(std::string_view text) {
        assert(size_ + text.size() <= text_.size());
        std::memcpy(text_.data() + size_, text.data(), text.size());
        size_ += text.size();
    }

    std::optional<Side> first_;
    std::string_view unknown_;
    std::array<char, 192> text_;
    std::size_t size_ = 0;
};

/// `,score_a,score_b` and so on. Letters mean the same with `--zero-based`.
std::string column_headings(std::string_view stem);

/// `kept` and `answers` are headings, each with a comma before it.
std::string csv_heading_row(std::string_view kept, std::string_view answers);

/// The row for a `record` that was refused. `cells` stand between `moves` and `first`, each with a
/// comma before it. Its position is `#N/A` unless the cell would read back as the record did.
std::string csv_error_row(const Record& record, const GameOptions& options, std::string_view cells,
                          const Error& error);

}  // namespace fourinarow
