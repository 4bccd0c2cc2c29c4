#include "records/record_reader.hpp"

#include <algorithm>

#include "records/case_line.hpp"
#include "records/json_record.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::size_t header_search_lines = 20;
constexpr std::size_t most_lines_in_a_row = 200;

/// What a spreadsheet leaves in a cell that failed, as `#N/A` or `#REF!`, is a lost position.
bool is_spreadsheet_error(std::string_view row) {
    const std::string_view cell = trim(row.substr(0, row.find_first_of(",;\t")), "\"");
    const bool is_shouted = (cell.ends_with('!') || cell.ends_with('?')) &&
                            trim(cell, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?").empty();
    const bool overflowed = cell.size() > 2 && trim(cell, "#").empty() && cell.size() < row.size();
    return cell == "#N/A" || is_shouted || overflowed;
}

/// A comment, a Markdown fence, an empty row or Excel's `sep=;`.
bool holds_nothing(std::string_view tidied) {
    const bool is_comment =
        ((tidied.starts_with('#') || tidied.starts_with("\"#")) && !is_spreadsheet_error(tidied)) ||
        (tidied.starts_with("```") && !contains(tidied.substr(3), '`'));
    const bool is_empty_row = trim(tidied, " \t,;\"").empty() && tidied != "\"\"";
    return is_comment || is_empty_row ||
           (tidied.size() <= 5 && keyword(tidied).starts_with("sep="));
}

/// `#,moves` is a header, not a comment.
bool may_be_header(std::string_view tidied) {
    return !tidied.starts_with('#') || tidied.find_first_of(",;\t") == 1;
}

/// Above a header stand titles, but a position that strayed there must not be lost.
bool is_title(std::string_view text) {
    return !Game::from_digits(trim(text)) && !contains(text, "move=");
}

}  // namespace

RecordReader::RecordReader(LineReader& lines, RecordOptions options)
    : lines_(lines), options_(std::move(options)), json_(lines) {
    if (!options_.fields.empty()) {
        table_.emplace(options_.fields);
    }
}

const Record* RecordReader::next() {
    if (!looked_ahead_) {
        look_for_header();
    }
    while (!json_.is_active() || !read_json()) {
        const std::optional<Line> line = lines_.next();
        if (!line) {
            if (!holds_lone_blank()) {
                return nullptr;
            }
            last_was_blank_ = false;
            begin_record({"", 1});
            break;
        }
        ++lines_read_;
        if (read_line(*line)) {
            break;
        }
    }
    return &record_;
}

void RecordReader::begin_record(const Line& line) {
    record_.input = line.text;
    record_.moves = line.text;
    record_.line = line.number;
    record_.layout = Layout::Line;
    record_.storage = Storage::Text;
    record_.fields.clear();
    record_.end = line.offset + line.text.size();
    record_.error.reset();
}

/// False if `line` yields no record yet.
bool RecordReader::read_line(Line line) {
    const std::string tidied = tidy(line.text);
    last_was_blank_ = tidied.empty();
    if (!table_ && !options_.pictures && opens_json(line.text)) {
        json_.start(line);
        return false;
    }
    lines_.skip_rest(line);
    if (!options_.pictures && may_be_header(tidied) && take_header(line)) {
        return false;
    }
    if (holds_nothing(tidied)) {
        return false;
    }
    begin_record(line);
    if (is_too_long(line)) {
        record_.error = too_long_error();
    } else if (line.text.starts_with("PK\x03\x04")) {
        record_.error =
            Error{ErrorKind::BadRecord, "this is a workbook or zip file; save it as CSV"};
    } else if (options_.pictures) {
        read_picture_from(line);
    } else if (table_) {
        read_row_from(line);
    } else {
        read_case_line(line, record_);
    }
    return true;
}

bool RecordReader::read_json() {
    const std::optional<JsonValue> value = json_.next();
    if (!value) {
        return false;
    }
    begin_record(value->text);
    record_.error = value->error;
    if (!record_.error) {
        read_json_record(value->text, record_);
    }
    return true;
}

void RecordReader::read_picture_from(Line line) {
    const std::uint64_t first_number = line.number;
    bool too_long = false;
    joined_.clear();
    while (!tidy(line.text).empty()) {
        too_long =
            too_long || is_too_long(line) || joined_.size() + line.text.size() > record_limit;
        if (!too_long) {
            joined_.append(trim(line.text).starts_with('#') ? " " : line.text).push_back('\n');
        }
        line = lines_.next().value_or(Line{});
        lines_.skip_rest(line);
    }
    begin_record({joined_, first_number});
    record_.layout = Layout::Picture;
    if (too_long) {
        record_.error = too_long_error();
    }
}

/// A quoted cell may span lines. If its quote is never closed, only its first line is lost.
void RecordReader::read_row_from(const Line& line) {
    Line row = line;
    if (table_->is_unfinished(line.text)) {
        joined_ = line.text;
        std::vector<KeptLine> later;
        while (later.size() < most_lines_in_a_row && joined_.size() <= record_limit &&
               table_->is_unfinished(joined_)) {
            const std::optional<Line> more = lines_.next();
            if (!more) {
                break;
            }
            later.emplace_back(*more);
            joined_.resize(more->offset - row.offset, '\n');
            joined_.append(more->text);
        }
        if (joined_.size() > record_limit || !table_->is_well_quoted(joined_)) {
            joined_.resize(row.text.size());
            lines_.unread(std::move(later));
        }
        row.text = joined_;
    }
    begin_record(row);
    table_->read_row(row, record_);
}

bool RecordReader::take_header(const Line& line) {
    std::optional<CsvHeader> table = CsvHeader::headed_by(line);
    if (!table || (table_ && table_->holds_data(line.text))) {
        return false;
    }
    table_ = std::move(table);
    return true;
}

/// Drops the titles above a header in the first lines of a file.
void RecordReader::look_for_header() {
    looked_ahead_ = true;
    if (!lines_.can_look_ahead() || options_.pictures || !options_.skips_titles) {
        return;
    }
    std::vector<KeptLine> seen;
    while (seen.size() < header_search_lines) {
        const std::optional<Line> line = lines_.next();
        if (!line) {
            break;
        }
        const bool is_json = opens_json(line->text);
        const bool is_header =
            !is_json && may_be_header(tidy(line->text)) && CsvHeader::headed_by(*line);
        if (is_header && !(table_ && table_->holds_data(line->text))) {
            std::erase_if(seen, [&](const KeptLine& kept) {
                return is_title(kept.line().text) &&
                       !(table_ && table_->holds_data(kept.line().text));
            });
        }
        seen.emplace_back(*line);
        if (is_header || is_json || is_too_long(*line)) {
            break;
        }
    }
    lines_.unread(std::move(seen));
}

}  // namespace fourinarow
