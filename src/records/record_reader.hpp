// The one reader behind every command: lines, tables, JSON and pictures become records.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/digit_reader.hpp"
#include "notation/move_string.hpp"
#include "records/csv_header.hpp"
#include "records/json_splitter.hpp"
#include "records/line_reader.hpp"
#include "records/record.hpp"

namespace fourinarow {

struct RecordOptions {
    Numbering numbering = Numbering::FromOne;
    std::vector<std::string> fields;  ///< Of a table with no header.
    bool pictures = false;
    bool lone_blank_is_start = true;  ///< As from `echo "$game"` with no moves yet.
    bool skips_titles = true;         ///< Looks ahead for a header, where the input allows.
};

/// In a pipe it never reads past the record that it returns, so each can be answered at once.
class RecordReader {
public:
    RecordReader(LineReader& lines, RecordOptions options);

    /// Null at the end. The record is valid until the next call.
    const Record* next();

    /// The common case, which pays nothing for the other forms. If the next line is at hand and is
    /// just a legal game in digits, reads it into `game`. Otherwise leaves it for `next`.
    std::optional<Line> next_plain(Game& game) {
        const std::string_view text = lines_.at_hand();
        const std::optional<std::size_t> digits = DigitReader::read(text, options_.numbering, game);
        if (!digits || table_ || options_.pictures || json_.is_active()) {
            return std::nullopt;
        }
        const bool is_start = *digits == 0 && text.starts_with(empty_game_name);
        std::optional<Line> line =
            lines_.next_of_length(is_start ? empty_game_name.size() : *digits);
        lines_read_ += line ? 1U : 0U;
        return line;
    }

    /// Whether all so far is one blank line, which means the empty grid only if nothing follows.
    [[nodiscard]] bool holds_lone_blank() const {
        return options_.lone_blank_is_start && lines_read_ == 1 && last_was_blank_;
    }

private:
    void begin_record(const Line& line);
    bool read_line(Line line);
    bool read_json();
    void read_picture_from(Line line);
    void read_row_from(const Line& line);
    bool take_header(const Line& line);
    void look_for_header();

    LineReader& lines_;
    RecordOptions options_;
    JsonSplitter json_;
    std::optional<CsvHeader> table_;
    Record record_;
    std::string joined_;  ///< The text of a record that spans lines.
    std::uint64_t lines_read_ = 0;
    bool last_was_blank_ = false;
    bool looked_ahead_ = false;
};

}  // namespace fourinarow
