#include "records/case_line.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view field_separators = " \t,;";

/// Where the next `key=` at or after `from` starts: a word of its own, so not a link's `?pos=`.
std::size_t find_key(std::string_view text, std::size_t from) {
    for (std::size_t sign = text.find('=', from); sign != std::string_view::npos;
         sign = text.find('=', sign + 1)) {
        const std::string_view before = trim(text.substr(from, sign - from));
        const std::string_view key = before.substr(before.find_last_of(" \t,;\xA0") + 1);
        if (!key.empty() && is_letter(key.front()) && !contains(key, '?') && !contains(key, '/')) {
            return static_cast<std::size_t>(key.data() - text.data());
        }
    }
    return text.size();
}

std::optional<Error> field_fault(const Field& field) {
    if (!is_known_field(field.name)) {
        return Error{ErrorKind::BadRecord,
                     fmt::format("{} is not a known key; use one of {}", quote(field.name),
                                 fmt::join(known_field_names, ", "))};
    }
    if (field.value.empty()) {
        return Error{ErrorKind::BadRecord, field.name + "= has no value; give one or remove it"};
    }
    return std::nullopt;
}

}  // namespace

std::string_view without_comment(std::string_view text) {
    return text.substr(0, std::min(text.find(" #"), text.find("\t#")));
}

void read_case_line(const Line& line, Record& record) {
    const std::string_view text = trim(without_comment(line.text));
    const auto offset_of = [&](const char* place) {
        return line.offset + static_cast<std::uint64_t>(place - line.text.data());
    };
    std::size_t key = find_key(text, 0);
    record.moves = key == text.size() ? text : trim(text.substr(0, key), field_separators);
    record.end = offset_of(text.data() + text.size());
    while (key < text.size()) {
        const std::size_t sign = text.find('=', key);
        const std::size_t next_key = find_key(text, sign + 1);
        const std::string_view value =
            trim(trim(text.substr(sign + 1, next_key - sign - 1), field_separators), "\"'");
        record.fields.push_back({keyword(text.substr(key, sign - key)),
                                 tidy(value),
                                 {offset_of(value.data()), value.size()}});
        record.error = record.error ? record.error : field_fault(record.fields.back());
        key = next_key;
    }
    if (record.error || !record.moves.empty()) {
        return;
    }
    if (filled_field(record, "moves") != nullptr) {
        take_moves_field(record);
    } else {
        record.error = Error{ErrorKind::BadRecord,
                             "no position comes before the fields; write start for the empty grid"};
    }
}

}  // namespace fourinarow
