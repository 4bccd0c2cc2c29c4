#include "records/case_line.hpp"

#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "records/lost_value.hpp"
#include "util/ranges.hpp"

namespace fourinarow {
namespace {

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

/// Whether `word` is a run of columns, perhaps with a slip of one key, as no word of a title is.
bool is_nearly_a_run(std::string_view word, Numbering numbering) {
    const auto columns =
        ranges::count_if(word, [&](char c) { return column_of_digit(c, numbering).has_value(); });
    const bool has_slip =
        ranges::any_of(word, [](char c) { return !is_digit(c) && !is_among(c, " /.:-"); });
    return columns + (has_slip ? 1 : 0) == std::ssize(word) && columns >= (has_slip ? 2 : 4);
}

}  // namespace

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

std::string_view first_cell(std::string_view text) {
    const std::string_view position = text.substr(0, find_key(text, 0));
    return trim(position.substr(0, position.find_first_of(",;\t")), "\" ");
}

}  // namespace fourinarow
