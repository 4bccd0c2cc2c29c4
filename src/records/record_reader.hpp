// The one reader behind every command. Each line of input becomes part of a record, or is plainly
// no position: blank, a comment, a header or a title.
#pragma once

#include "game/digit_reader.hpp"
#include "records/csv_header.hpp"
#include "records/json_reader.hpp"

namespace fourinarow {

struct RecordOptions {
    Numbering numbering = Numbering::FromOne;
    std::vector<std::string> fields{};  ///< Of a table with no header.
    bool pictures = false;
    bool lone_blank_is_start = true;  ///< As from `echo "$game"` with no moves yet.
    bool skips_titles = true;         ///< Looks ahead for a header, where the input allows.
    std::optional<char> delimiter{};  ///< Of `fields`. Without it, each row may use any.
    bool allows_blanks = false;       ///< In expectations such as `move=`, for an update to fill.
};

/// In a pipe it never waits for more than the record that it returns, so each can be answered at
/// once.
class RecordReader {
public:
    RecordReader(LineReader& lines, RecordOptions options);

    /// Null at the end. The record is valid until the next call.
    const Record* next();

    /// The commonest case, with no record and no search for the line's end. If the next line is at
    /// hand and is just a legal game in one run, reads it into `game` and returns it. Call `next`
    /// first.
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

    /// Whether all so far is one blank line, which means the empty grid only if nothing follows.
    [[nodiscard]] bool holds_lone_blank() const { return starts_blank_ && lines_.number() == 2; }

private:
    enum class LineKind : std::uint8_t { Nothing, Header, Json, Record };

    LineKind classify(const Line& line, std::optional<CsvHeader>& header);
    [[nodiscard]] bool is_title(std::string_view text) const;
    void look_for_header();
    void read_record(const Line& line);
    bool read_picture_record();

    LineReader& lines_;
    RecordOptions options_;
    JsonReader json_;
    std::optional<CsvHeader> table_;
    Record record_;
    /// Of the first header, or 0. Titles stand above it.
    std::optional<std::uint64_t> header_line_;
    bool starts_blank_ = false;
};

}  // namespace fourinarow
