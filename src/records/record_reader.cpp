#include "records/record_reader.hpp"

#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "notation/picture.hpp"
#include "records/lost_value.hpp"
#include "util/ranges.hpp"

namespace fourinarow {
namespace {

constexpr std::uint64_t header_search_lines = 20;
constexpr std::string_view field_separators = " \t,;";

/// Where the next `key=` at or after `from` starts: a word of its own, so not a link's `?pos=`.
std::size_t find_key(std::string_view text, std::size_t from) {
    for (std::size_t sign = text.find('=', from); sign != std::string_view::npos;
         sign = text.find('=', from)) {
        const std::string_view before = trim(text.substr(from, sign - from));
        std::size_t start = before.size();
        while (start > 0 && !is_among(before[start - 1], " \t,;\xA0?/")) {
            --start;
        }
        const char* key = before.data() + start;
        if (start < before.size() && is_letter(*key) &&
            (key == text.data() || is_among(key[-1], " \t,;\xA0"))) {
            return static_cast<std::size_t>(key - text.data());
        }
        from = sign + 1;
    }
    return text.size();
}

bool is_expectation(std::string_view name) {
    return ranges::count(std::span(known_field_names).first(expectation_count), name) > 0;
}

/// A position, then perhaps `key=value` fields and a comment.
void read_case_line(std::string_view line, const LineReader& lines, bool allows_blanks,
                    Record& record) {
    const std::string_view text = trim(without_comment(line));
    std::size_t key = find_key(text, 0);
    record.moves = key == text.size() ? text : trim(text.substr(0, key), field_separators);
    record.end = lines.offset_of(text.data() + text.size());
    while (key < text.size()) {
        const std::size_t sign = text.find('=', key);
        const std::size_t next_key = find_key(text, sign + 1);
        const std::string_view written =
            trim(text.substr(sign + 1, next_key - sign - 1), field_separators);
        const std::string_view value = trim(trim(written, "\"'"));
        // A value that is filled in stands right after the sign, or in place of empty quotes.
        const std::string_view blank = written.empty() ? text.substr(sign + 1, 0) : written;
        const std::string_view place = value.empty() ? blank : value;
        const Field& field = record.fields.emplace_back(
            Field{keyword_for(record, text.substr(key, sign - key)),
                  lines.holds_plain_text() ? value : tidy_for(record, value),
                  {lines.offset_of(place.data()), place.size()},
                  Storage::Line,
                  value});
        if (!record.error && !is_known_field(field.name)) {
            record.error =
                Error{ErrorKind::BadRecord,
                      fmt::format("{} is not a known key; use one of {}", quote(field.name),
                                  fmt::join(known_field_names, ", "))};
        } else if (!record.error && field.value.empty() &&
                   !(allows_blanks && is_expectation(field.name))) {
            record.error =
                Error{ErrorKind::BadRecord,
                      fmt::format("{}= has no value; give one or remove it", field.name)};
        }
        key = next_key;
    }
    if (record.error || !record.moves.empty()) {
        return;
    }
    if (filled_field(record, "moves") != nullptr) {
        take_position_field(record);
    } else {
        record.error = Error{ErrorKind::BadRecord,
                             "no position comes before the fields; write start for the empty grid"};
    }
}

/// Whether `line` has an expectation, or is a position with at most fields and a comment after it.
bool is_case(std::string_view line, Numbering numbering) {
    const std::string_view text = without_comment(line);
    for (std::size_t key = find_key(text, 0); key < text.size();
         key = find_key(text, text.find('=', key) + 1)) {
        const std::string name = keyword(text.substr(key, text.find('=', key) - key));
        if (is_expectation(name) || name == "moves") {
            return true;
        }
    }
    return resembles_position(text.substr(0, find_key(text, 0)), numbering);
}

std::string_view first_cell(std::string_view text) {
    return trim(text.substr(0, text.find_first_of(",;\t")), "\" ");
}

/// Whether `word` is a run of columns, perhaps with a slip of one key, as no word of a title is.
bool is_nearly_a_run(std::string_view word, Numbering numbering) {
    const auto columns =
        ranges::count_if(word, [&](char c) { return column_of_digit(c, numbering).has_value(); });
    const bool has_slip =
        ranges::any_of(word, [](char c) { return !is_digit(c) && !is_among(c, " /.:-"); });
    return columns + (has_slip ? 1 : 0) == std::ssize(word) && columns >= (has_slip ? 2 : 4);
}

/// Whether `text` was meant as a case, even if it is mistyped, as `44 move 1` and `4x53,1` are.
bool resembles_case(std::string_view text, Numbering numbering) {
    const std::string_view cell = first_cell(text);
    const std::vector<std::string_view> words = split(cell, " :");
    const bool starts_with_game =
        words.size() > 1 &&
        (is_nearly_a_run(words[0], numbering) ||
         (resembles_position(words[0], numbering) && is_expectation(keyword(words[1]))));
    return starts_with_game || is_case(text, numbering) || resembles_position(cell, numbering) ||
           (!cell.starts_with('#') && is_lost_value(cell)) ||
           ranges::any_of(split(text, ",;\t"), [&](std::string_view one) {
               return is_nearly_a_run(trim(one, "\" "), numbering);
           });
}

/// The languages `c` and `d` would pass for columns.
bool is_fence(std::string_view text, Numbering numbering) {
    if (!text.starts_with("```") || contains(text.substr(3), '`')) {
        return false;
    }
    const std::string_view label = trim(text.substr(3));
    return (label.size() == 1 && is_letter(label.front())) || !resembles_case(label, numbering);
}

/// An empty row, a Markdown fence or Excel's `sep=;`.
bool is_filler(std::string_view text, Numbering numbering) {
    return (trim(text, " \t,;\"").empty() && text != "\"\"") || is_fence(text, numbering) ||
           (text.size() <= 5 && text.size() >= 4 && text[3] == '=' &&
            keyword(text).starts_with("sep"));
}

bool mentions_moves(std::string_view text) {
    return (contains(text, 'V') || contains(text, 'v')) &&
           (contains(text, 's') || contains(text, 'S')) && contains(keyword(text), "moves");
}

}  // namespace

RecordReader::RecordReader(LineReader& lines, RecordOptions options)
    : lines_(lines), options_(std::move(options)), json_(lines) {
    if (!options_.fields.empty()) {
        table_.emplace(options_.fields, options_.delimiter, options_.numbering);
    }
}

const Record* RecordReader::next() {
    if (!header_line_) {
        look_for_header();
    }
    while (true) {
        record_.input = record_.moves = "";
        record_.layout = Layout::Line;
        record_.storage = Storage::Line;
        record_.fields.clear();
        record_.error.reset();
        record_.copies.clear();
        if (json_.is_active() && json_.read(record_)) {
            return &record_;
        }
        if (options_.pictures) {
            return read_picture_record() ? &record_ : nullptr;
        }
        const std::optional<Line> line = lines_.peek();
        if (!line) {
            record_.line = 1;
            return holds_lone_blank() && std::exchange(starts_blank_, false) ? &record_ : nullptr;
        }
        record_.line = lines_.number();
        const LineKind kind = classify(*line, table_);
        starts_blank_ = record_.line == 1 && kind == LineKind::Nothing &&
                        options_.lone_blank_is_start && tidy(line->text).empty();
        if (kind == LineKind::Json) {
            json_.start(*line);
        } else if (kind == LineKind::Record &&
                   (record_.line >= *header_line_ || !is_title(line->text))) {
            read_record(*line);
            return &record_;
        } else {
            lines_.pass(*line);
        }
    }
}

/// Sets `header` if `line` is one.
RecordReader::LineKind RecordReader::classify(const Line& line, std::optional<CsvHeader>& header) {
    const std::string_view text =
        lines_.holds_plain_text() ? trim(line.text) : tidy_for(record_, line.text);
    if (!table_ && opens_json(line.text)) {
        return LineKind::Json;
    }
    const bool has_hash = text.starts_with('#') || text.starts_with("\"#");
    // `#,moves` is a header, and `#1,4453` a row under it.
    const bool starts_row = table_ && !text.empty() && is_digit(text.front());
    if (!starts_row && !line.is_too_long &&
        (!text.starts_with('#') || text.find_first_of(",;\t") == 1) && mentions_moves(text) &&
        !is_case(text, options_.numbering) && !(table_ && table_->holds_data(line.text))) {
        if (std::optional<CsvHeader> read = CsvHeader::read(
                line.text, lines_.offset_of(line.text.data()), options_.numbering)) {
            header = std::move(read);
            return LineKind::Header;
        }
    }
    if (has_hash) {
        const bool is_row =
            table_ && !trim(text, "\"").starts_with("# ") && table_->claims_marked(line.text);
        const std::string_view cell = first_cell(text.substr(0, find_key(text, 0)));
        return is_row || is_spreadsheet_error(cell) ? LineKind::Record : LineKind::Nothing;
    }
    return is_filler(text, options_.numbering) && !line.is_too_long ? LineKind::Nothing
                                                                    : LineKind::Record;
}

bool RecordReader::is_title(std::string_view text) const {
    return !resembles_case(text, options_.numbering) && !opens_json(text) &&
           !is_spreadsheet_error(first_cell(text)) && !(table_ && table_->holds_data(text));
}

/// Only a file can be read ahead without keeping somebody waiting for an answer.
void RecordReader::look_for_header() {
    header_line_ = 0;
    if (!lines_.decoder().is_complete() || options_.pictures || !options_.skips_titles) {
        return;
    }
    std::optional<Line> line = lines_.peek();
    for (std::uint64_t number = 1; number <= header_search_lines && line && line->end <= text_limit;
         ++number) {
        std::optional<CsvHeader> header;
        if (const LineKind kind = classify(*line, header);
            kind == LineKind::Header || kind == LineKind::Json) {
            header_line_ = header ? number : 0;
            return;
        }
        line = lines_.peek(line->end);
    }
}

void RecordReader::read_record(const Line& line) {
    record_.input = line.text;
    if (line.text.starts_with("PK\x03\x04")) {
        record_.error =
            Error{ErrorKind::BadRecord, "this is a workbook or zip file; save it as CSV"};
    } else if (line.is_too_long) {
        record_.error = too_long_error();
    } else if (table_) {
        table_->read_row(line, lines_, record_);
        return;
    } else {
        read_case_line(line.text, lines_, options_.allows_blanks, record_);
    }
    lines_.pass(line);
}

bool RecordReader::read_picture_record() {
    std::string& text = record_.copies.emplace_front();
    const bool is_first = lines_.number() == 1;
    PictureExtent extent;
    while (const std::optional<Line> line = lines_.next()) {
        if (tidy(line->text).empty() && !line->is_too_long) {
            if (!extent.goes_on()) {
                break;
            }
            if (!extent.has_borders()) {
                text.clear();
                extent = {};
            }
            continue;
        }
        record_.line = text.empty() ? lines_.number() - 1 : record_.line;
        extent.add(read_picture_line(line->text));
        if (text.size() <= text_limit) {
            text.append(line->text).push_back('\n');
        }
    }
    record_.layout = Layout::Picture;
    record_.input = record_.moves = text;
    if (text.size() > text_limit) {
        record_.error = too_long_error();
    }
    // The border that ends a spaced-out picture comes after it.
    return !extent.is_empty() || (is_first && extent.has_borders());
}

}  // namespace fourinarow
