#include "records/case_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace fourinarow {
namespace {

constexpr std::string_view field_separators = " \t,;";

/// Reads `text`, which is one `key=value` and a view into `lines`.
Field read_field(std::string_view text, const LineReader& lines, Record& record) {
    const std::size_t sign = text.find('=');
    const std::string_view written = trim(text.substr(sign + 1), field_separators);
    const std::string_view value = trim(trim(written, "\"'"));
    std::string_view place = value;
    if (value.empty()) {
        // An update writes a missing value right after the sign, or in place of empty quotes.
        place = written.empty() ? text.substr(sign + 1, 0) : written;
    }
    return {.name = keyword_for(record, text.substr(0, sign)),
            .value = lines.holds_plain_text() ? value : tidy_for(record, value),
            .span = {lines.offset_of(place.data()), place.size()},
            .storage = Storage::Line,
            .untidied = value};
}

std::optional<Error> fault_in(const Field& field, bool allows_blanks) {
    if (!is_known_field(field.name)) {
        return Error{ErrorKind::BadRecord,
                     fmt::format("{} is not a known key; use one of {}", quote(field.name),
                                 fmt::join(known_field_names, ", "))};
    }
    if (field.value.empty() && !(allows_blanks && is_expectation(field.name))) {
        return Error{ErrorKind::BadRecord,
                     fmt::format("{}= has no value; give one or remove it", field.name)};
    }
    return std::nullopt;
}

/// In `4453 moves=11223`, one of the two positions would be dropped.
std::optional<Error> fault_in_second_position(const Record& record) {
    for (const Field& field : record.fields) {
        if (is_same_name(field.name, "moves") && field.value != record.moves) {
            return Error{ErrorKind::Ambiguous,
                         fmt::format("the position is both {} and {}; remove one, or write move= "
                                     "for the column that you expect",
                                     quote(record.moves), quote(field.value))};
        }
    }
    return std::nullopt;
}

}  // namespace

std::size_t find_key(std::string_view text, std::size_t from) {
    // 0xA0 ends a no-break space, both in UTF-8 and in Windows-1252.
    constexpr std::string_view before_key = " \t,;\xA0";
    for (std::size_t sign = text.find('=', from); sign != std::string_view::npos;
         sign = text.find('=', from)) {
        const std::string_view before = trim(text.substr(from, sign - from));
        std::size_t start = before.size();
        while (start > 0 && !is_among(before[start - 1], before_key) &&
               !is_among(before[start - 1], "?/")) {
            --start;
        }
        const char* key = before.data() + start;
        if (start < before.size() && is_letter(*key) &&
            (key == text.data() || is_among(key[-1], before_key))) {
            return static_cast<std::size_t>(key - text.data());
        }
        from = sign + 1;
    }
    return text.size();
}

void read_case_line(std::string_view line, const LineReader& lines, bool allows_blanks,
                    Record& record) {
    const std::string_view text = trim(without_comment(line));
    // The `dtype=` in `tensor([...], dtype=torch.int8)` is part of the position.
    std::size_t key = find_key(text, is_printed_tensor(text) ? text.find(')') + 1 : 0);
    record.moves = key == text.size() ? text : trim(text.substr(0, key), field_separators);
    record.end = lines.offset_of(text.data() + text.size());
    while (key < text.size()) {
        const std::size_t next_key = find_key(text, text.find('=', key) + 1);
        add_field(record, read_field(text.substr(key, next_key - key), lines, record));
        if (!record.error) {
            record.error = fault_in(record.fields.back(), allows_blanks);
        }
        key = next_key;
    }
    if (record.error) {
        return;
    }
    if (!record.moves.empty()) {
        record.error = fault_in_second_position(record);
    } else if (filled_field(record, "moves") != nullptr) {
        take_position_field(record);
    } else {
        record.error = Error{ErrorKind::BadRecord,
                             "no position comes before the fields; write start for the empty grid"};
    }
}

}  // namespace fourinarow
