#include "records/record_reader.hpp"

#include <utility>

#include "notation/picture_layout.hpp"
#include "records/case_line.hpp"
#include "records/pgn.hpp"

namespace fourinarow {
namespace {

constexpr std::uint64_t header_search_lines = 20;

}  // namespace

RecordReader::RecordReader(LineReader& lines, RecordOptions options)
    : lines_(lines), options_(std::move(options)), json_(lines), rows_(lines, options_.numbering) {
    if (!options_.fields.empty()) {
        table_.emplace(options_.fields, options_.delimiter);
    }
}

const Record* RecordReader::next() {
    if (!has_started_) {
        has_started_ = true;
        look_for_header();
    }
    while (true) {
        clear_record();
        if (json_.is_active() && json_.read(record_)) {
            return &record_;
        }
        if (options_.pictures) {
            return read_picture_record() ? &record_ : nullptr;
        }
        const std::optional<Line> line = lines_.peek();
        if (!line) {
            return read_lone_blank() ? &record_ : nullptr;
        }
        LineRole role = role_of(*line, lines_, surroundings());
        starts_blank_ =
            lines_.number() == 1 && options_.lone_blank_is_start && tidy(line->text).empty();
        switch (role.kind) {
            case LineRole::Kind::Record:
                record_.advice = role.advice;
                read_record(*line);
                return &record_;
            case LineRole::Kind::Json: json_.start(*line); break;
            case LineRole::Kind::Pgn: read_pgn_game(lines_, record_); return &record_;
            case LineRole::Kind::Header:
                if (!read_header(std::move(role), *line)) {
                    return &record_;
                }
                break;
            case LineRole::Kind::PassedOver: lines_.pass(*line); break;
        }
    }
}

/// Only a regular file is read ahead. In a pipe, somebody may be waiting for each answer.
void RecordReader::look_for_header() {
    if (!lines_.decoder().is_complete() || options_.pictures || !options_.skips_titles) {
        return;
    }
    std::optional<Line> line = lines_.peek();
    for (std::uint64_t number = 1; number <= header_search_lines && line && line->end <= text_limit;
         ++number) {
        LineRole role = role_of(*line, lines_, surroundings());
        if (role.kind == LineRole::Kind::Json || role.kind == LineRole::Kind::Pgn) {
            return;
        }
        if (role.kind == LineRole::Kind::Header) {
            first_header_ = std::move(role.header);
            first_header_line_ = number;
            return;
        }
        line = lines_.peek(line->end);
    }
}

Surroundings RecordReader::surroundings() const {
    const bool is_above_header = first_header_ && lines_.number() < first_header_line_;
    return {.numbering = options_.numbering,
            .table = table_ ? &*table_ : nullptr,
            .header_below = is_above_header ? &*first_header_ : nullptr};
}

/// The record is used again, so that its fields need no new memory.
void RecordReader::clear_record() {
    record_.input = "";
    record_.moves = "";
    record_.layout = Layout::Line;
    record_.storage = Storage::Line;
    record_.fields.clear();
    record_.error.reset();
    record_.advice = "";
    record_.copies.clear();
}

void RecordReader::read_record(const Line& line) {
    record_.line = lines_.number();
    record_.input = line.text;
    if (line.text.starts_with("PK\x03\x04")) {
        record_.error =
            Error{ErrorKind::BadRecord, "this is a workbook or zip file; save it as CSV"};
    } else if (line.is_too_long) {
        record_.error = too_long_error();
    } else if (table_) {
        rows_.read(*table_, line, record_);
        return;
    } else {
        read_case_line(line.text, lines_, options_.allows_blanks, record_);
    }
    lines_.pass(line);
}

/// Begins a table. Returns false if the line also seems to hold a row, which is then a bad record.
bool RecordReader::read_header(LineRole role, const Line& line) {
    table_ = std::move(role.header);
    if (!role.advice.empty()) {
        record_.line = lines_.number();
        record_.input = line.text;
        record_.error = Error{ErrorKind::BadRecord, std::string(role.advice)};
    }
    lines_.pass(line);
    return role.advice.empty();
}

/// At the end of the input, a lone blank line becomes the empty grid, once.
bool RecordReader::read_lone_blank() {
    const bool is_due = holds_lone_blank();
    starts_blank_ = false;
    record_.line = 1;
    return is_due;
}

/// Gathers the lines of one picture. Returns false if there is none left.
bool RecordReader::read_picture_record() {
    std::string& text = record_.copies.emplace_front();
    const bool is_first = lines_.number() == 1;
    PictureExtent extent;
    std::ptrdiff_t open_lists = 0;
    while (const std::optional<Line> line = lines_.next()) {
        if (tidy(line->text).empty() && !line->is_too_long) {
            // PyTorch and NumPy print a blank line between the planes of a tensor.
            const bool is_between_planes = open_lists > 0 && trim(text, ", \t\n").ends_with("]]");
            if (is_between_planes) {
                continue;
            }
            if (!extent.goes_on_after_blank_line()) {
                break;
            }
            if (!extent.has_begun()) {
                text.clear();  // So far there were only comments.
                extent = {};
            }
            continue;
        }
        if (text.empty()) {
            record_.line = lines_.number() - 1;
        }
        const std::string plain = without_colour_codes(line->text);
        open_lists += std::ranges::count(plain, '[') - std::ranges::count(plain, ']');
        extent.add(read_picture_line(line->text));
        if (text.size() <= text_limit) {
            text.append(line->text).push_back('\n');
        }
    }
    record_.layout = Layout::Picture;
    record_.input = text;
    record_.moves = text;
    if (text.size() > text_limit) {
        record_.error = too_long_error();
    }
    // A border with no rows is an error, unless it could be the foot of the picture before it.
    return !extent.is_empty() || (is_first && extent.has_begun());
}

}  // namespace fourinarow
