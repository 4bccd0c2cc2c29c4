// The one reader behind every command. It turns lines, tables, JSON, PGN or pictures into records.
#pragma once

#include "game/digit_reader.hpp"
#include "records/json_reader.hpp"
#include "records/line_role.hpp"

namespace fourinarow {

struct RecordOptions {
    Numbering numbering = Numbering::FromOne;
    std::vector<std::string> fields{};  ///< The names of the columns of a table with no header.
    bool pictures = false;              ///< The input is pictures of grids.
    /// An input that is one blank line means the empty grid, as `echo "$game"` gives before any
    /// move has been made.
    bool lone_blank_is_start = true;
    /// In a regular file, look ahead for a header, so that titles above it can be passed over.
    bool skips_titles = true;
    /// The delimiter between `fields`. Without one, each row may use its own.
    std::optional<char> delimiter{};
    /// An expectation may lack its value, as in `move=`, so that an update can fill it in.
    bool allows_blanks = false;
};

/// In a pipe it waits only for the record that it returns, so each can be answered at once.
class RecordReader {
public:
    RecordReader(LineReader& lines, RecordOptions options);

    /// The next record, or null at the end. The record is valid until the next call.
    const Record* next();

    /// A shortcut for the commonest input, which builds no record. If the next line has arrived and
    /// is only a legal game in one run, such as `4453`, this reads it into `game` and returns its
    /// text. `next` must have been called at least once.
    std::optional<std::string_view> next_plain(Game& game) {
        if (table_ || options_.pictures || json_.is_active()) {
            return std::nullopt;
        }
        const std::string_view text = lines_.unread();
        const std::size_t digits = DigitReader::read(text, options_.numbering, game);
        if (digits == 0 || digits >= text.size()) {
            return std::nullopt;
        }
        const std::size_t end = digits + (text[digits] == '\r' ? 2 : 1);
        if (end > text.size() || text[end - 1] != '\n') {
            return std::nullopt;
        }
        lines_.pass({.end = end});
        return text.substr(0, digits);
    }

    /// Whether all the input so far is one blank line. That means the empty grid only if nothing
    /// follows it.
    [[nodiscard]] bool holds_lone_blank() const { return starts_blank_ && lines_.number() == 2; }

private:
    void look_for_header();
    [[nodiscard]] Surroundings surroundings() const;
    void clear_record();
    void read_record(const Line& line);
    bool read_header(LineRole role, const Line& line);
    bool read_lone_blank();
    bool read_picture_record();

    LineReader& lines_;
    RecordOptions options_;
    JsonReader json_;
    RowReader rows_;
    std::optional<TableHeader> table_;         ///< The header of the table that has begun.
    std::optional<TableHeader> first_header_;  ///< The header that looking ahead found, if any.
    std::uint64_t first_header_line_ = 0;  ///< Its line number, or 0. Text above it may be a title.
    Record record_;
    bool has_started_ = false;
    bool starts_blank_ = false;
};

}  // namespace fourinarow
