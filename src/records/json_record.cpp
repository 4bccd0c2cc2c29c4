#include "records/json_record.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "records/json_splitter.hpp"
#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourinarow {
namespace {

constexpr int deepest_nesting = 64;

/// The library insists on UTF-8, and a file may be Windows-1252.
nlohmann::json parse_json(std::string_view text) {
    std::string utf8;
    while (!text.empty()) {
        append_utf8(utf8, take_code_point(text));
    }
    return nlohmann::json::parse(utf8);
}

std::optional<Error> json_fault(std::string_view text) {
    JsonNesting nesting;
    for (const char c : text) {
        nesting.take(c);
        if (nesting.depth() > deepest_nesting) {
            return Error{ErrorKind::BadRecord,
                         fmt::format("the JSON is nested over {} deep", deepest_nesting)};
        }
    }
    try {
        if (parse_json(text).is_object()) {
            return std::nullopt;
        }
        return Error{ErrorKind::BadRecord,
                     quote(text) + R"( is not an object; write {"moves": "4453"})"};
    } catch (const nlohmann::json::parse_error& error) {
        const std::string where = error.byte > text.size()
                                      ? "it ends too soon"
                                      : "see " + quote(text.substr(error.byte - 1));
        return Error{ErrorKind::BadRecord, "the JSON is not valid: " + where};
    } catch (const nlohmann::json::out_of_range&) {
        return Error{ErrorKind::BadRecord, "the JSON has a number too large to hold"};
    }
}

/// The keys and values of a valid object, in turn and as written. The library gives neither the
/// place of a value nor the exact digits of a long number.
std::vector<std::string_view> keys_and_values(std::string_view object) {
    std::vector<std::string_view> parts;
    JsonNesting nesting;
    std::size_t start = 1;
    for (std::size_t i = 1; i < object.size(); ++i) {
        if (nesting.is_outside() && contains(":,}", object[i])) {
            parts.push_back(trim(object.substr(start, i - start)));
            start = i + 1;
        } else {
            nesting.take(object[i]);
        }
    }
    return parts;
}

}  // namespace

void read_json_record(const Line& object, Record& record) {
    record.layout = Layout::Json;
    record.error = json_fault(object.text);
    if (record.error) {
        return;
    }
    const std::vector<std::string_view> parts = keys_and_values(object.text);
    for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
        const std::string_view value = parts[i + 1];
        const auto offset =
            object.offset + static_cast<std::uint64_t>(value.data() - object.text.data());
        Field field{keyword(parse_json(parts[i]).get<std::string>()), "", {offset, value.size()}};
        if (value.starts_with('"')) {
            field.value = tidy(parse_json(value).get<std::string>());
            field.span = {offset + 1, value.size() - 2};
        } else {
            field.value = value == "null" ? "" : value;
            field.storage = Storage::Number;
        }
        record.fields.push_back(std::move(field));
        record.end = offset + value.size();
    }
    take_moves_field(record);
}

}  // namespace fourinarow
