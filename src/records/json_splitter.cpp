#include "records/json_splitter.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace fourinarow {

void JsonNesting::take(char c) {
    if (in_string_) {
        in_string_ = escaped_ || c != '"';
        escaped_ = !escaped_ && c == '\\';
    } else if (c == '"') {
        in_string_ = true;
    } else if (c == '{' || c == '[') {
        ++depth_;
    } else if (c == '}' || c == ']') {
        --depth_;
    }
}

bool opens_json(std::string_view line) {
    const std::string_view text = trim(line);
    if (text.starts_with('[')) {
        const std::string_view inside = trim(text.substr(1));
        return inside.empty() || inside.starts_with('{');
    }
    // `{4, 4, 5, 3}` is a list of moves in C.
    return text.starts_with('{') && !is_digits(trim(text.substr(1)).substr(0, 1));
}

void JsonSplitter::start(const Line& line) {
    rest_ = line;
    active_ = true;
    advance(rest_.text.find_first_not_of(blanks));
    in_array_ = rest_.text.starts_with('[');
    advance(in_array_ ? 1 : 0);
}

std::optional<JsonValue> JsonSplitter::next() {
    if (find_value()) {
        return take_value();
    }
    active_ = false;
    if (!in_array_) {
        return std::nullopt;
    }
    return JsonValue{{"", rest_.number, rest_.offset},
                     Error{ErrorKind::BadRecord,
                           "the JSON array has no closing ]; the input may have been cut short"}};
}

bool JsonSplitter::next_line() {
    const std::optional<Line> line = lines_.next();
    rest_ = line.value_or(Line{"", rest_.number, rest_.offset});
    return line.has_value();
}

void JsonSplitter::advance(std::size_t count) {
    count = std::min(count, rest_.text.size());
    rest_.text.remove_prefix(count);
    rest_.offset += count;
}

bool JsonSplitter::find_value() {
    while (true) {
        advance(rest_.text.find_first_not_of(" \t,"));
        if (rest_.text.starts_with('#')) {
            lines_.skip_rest(rest_);
            rest_ = {"", rest_.number, rest_.offset};
        } else if (in_array_ && rest_.text.starts_with(']')) {
            in_array_ = false;
            advance(1);
        } else if (!rest_.text.empty()) {
            return true;
        } else if (!(in_array_ || rest_.continues) || !next_line()) {
            return false;
        }
    }
}

JsonValue JsonSplitter::take_value() {
    const Line first = rest_;
    const bool is_indented = in_array_ || trim(rest_.text) == "{";
    JsonNesting nesting;
    value_.clear();
    bool whole = false;
    do {
        std::size_t length = 0;
        for (; length < rest_.text.size() && !whole; ++length) {
            const char c = rest_.text[length];
            if (in_array_ && nesting.is_outside() && (c == ',' || c == ']')) {
                whole = true;
                break;
            }
            nesting.take(c);
            whole = c == '}' && nesting.is_outside();
        }
        if (value_.size() <= record_limit) {
            value_.append(rest_.text.substr(0, length));
        }
        advance(length);
    } while (!whole && continue_value(nesting, is_indented));
    const Line text{value_, first.number, first.offset};
    return {text, is_too_long(text) ? std::optional(too_long_error()) : std::nullopt};
}

/// Moves to the next line if the value goes on there. No string spans lines, and a brace at the
/// margin starts afresh: that is how the values after a broken one are found.
bool JsonSplitter::continue_value(const JsonNesting& nesting, bool is_indented) {
    const bool is_piece = rest_.continues;
    const std::uint64_t line_end = rest_.offset;
    if (!is_piece && (!is_indented || nesting.in_string() || nesting.is_outside())) {
        return false;
    }
    if (!next_line() || (!is_piece && nesting.depth() == 1 && rest_.text.starts_with('{'))) {
        return false;
    }
    if (value_.size() <= record_limit) {
        value_.append(rest_.offset - line_end, '\n');  // As long as the ending, to keep offsets.
    }
    return true;
}

}  // namespace fourinarow
