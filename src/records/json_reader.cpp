#include "records/json_reader.hpp"

#include <fmt/format.h>

#include "records/json_value.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view episode_advice =
    "; for the boards of a Kaggle episode, first run jq -c '.steps[][0].observation'";

/// The key that holds the position of `object`, or "" if none does.
std::string_view position_key(const Record& object) {
    if (has_field(object, "moves")) {
        return "moves";
    }
    // With `--keep board`, one of our errors has the board that it refused beside its `input`.
    const bool is_our_error = has_field(object, "error") && has_field(object, "input");
    for (const std::string_view key : {"board", "observation"}) {
        if (has_field(object, key) && !is_our_error) {
            return key;
        }
    }
    return "";
}

/// PettingZoo shows each agent its own discs in plane 0, and allows no action to the one who waits.
/// Read as the mover's, that agent's observation may be another legal grid.
bool is_seen_by_waiting_agent(const Record& record) {
    const Field* mask = filled_field(record, "action_mask");
    const bool is_full = std::ranges::count(record.moves, '1') == square_count;
    return mask != nullptr && !is_full && !contains(mask->value, '1') &&
           !contains(mask->value, "true");
}

/// Why `record`, whose position has been taken from `key`, has none after all. An empty list of
/// moves is the empty grid, but an empty board and an object are no position.
std::optional<Error> fault_in_position(const Record& record, std::string_view key) {
    if (record.storage == Storage::Number && contains(record.moves, '{')) {
        return Error{ErrorKind::BadRecord,
                     fmt::format(R"("{}" holds an object; write a string or a list)", key)};
    }
    if (key != "moves" && trim(record.moves, "[]\" \t\r\n").empty()) {
        return Error{ErrorKind::BadGrid, "the board is empty; write all of its 42 squares"};
    }
    if (key == "observation" && is_seen_by_waiting_agent(record)) {
        return Error{ErrorKind::Ambiguous,
                     "the action_mask allows no column, so plane 0 may not be the side to move; "
                     "give the observation of the agent whose turn it is"};
    }
    return std::nullopt;
}

void take_position(Record& record) {
    if (const std::string_view key = position_key(record); !key.empty()) {
        take_position_field(record, key);
        if (!record.error) {
            record.error = fault_in_position(record, key);
        }
    } else if (!record.input.starts_with('{')) {
        record.error = Error{ErrorKind::BadRecord,
                             quote(record.input) + R"( is not an object; write {"moves": "4453"})"};
    } else {
        record.error =
            Error{ErrorKind::BadRecord,
                  fmt::format(R"(there is no "moves", "board" or "observation" key{})",
                              has_field(record, "steps") ? episode_advice : "; add one")};
    }
}

std::size_t indentation_of(std::string_view line) {
    return std::min(line.find_first_not_of(blanks), line.size());
}

}  // namespace

bool opens_json(std::string_view line) {
    const std::string_view text = trim(line);
    if (!text.starts_with('[') && !text.starts_with('{')) {
        return false;
    }
    const std::string_view inside = trim(text.substr(1));
    if (inside.empty()) {
        return true;
    }
    // `[4, 4, 5, 3]` is a list of moves, and so is `{4, 4, 5, 3}` in C.
    return text.starts_with('[') ? inside.starts_with('{') : !is_digit(inside.front());
}

void JsonReader::start(const Line& line) {
    quote_ = trim(line.text, "[{ \t").starts_with('\'') ? '\'' : '"';  // Python prints 'key'.
    indentation_ = indentation_of(line.text);
    first_line_end_ = lines_.offset_of(line.text.data() + line.text.size());
    lines_.skip(line.start + indentation_);
    place_ = Place::OnLine;
    if (opens_array_of_records()) {
        place_ = Place::InArray;
        lines_.skip(1);
    }
}

/// Any other array is one position, whose moves or squares stand on lines of their own.
bool JsonReader::opens_array_of_records() {
    if (!lines_.unread().starts_with('[')) {
        return false;
    }
    std::size_t first = 1;
    while (first < text_limit && lines_.has(first) && is_among(lines_.unread()[first], blanks)) {
        ++first;
    }
    return !lines_.has(first) || is_among(lines_.unread()[first], "{]#");
}

bool JsonReader::read(Record& record) {
    if (broken_length_) {
        if (place_ == Place::InArray) {
            pass_broken_element(*broken_length_);
        } else {
            pass_broken_value(*broken_length_);
        }
        broken_length_.reset();
    }
    const bool has_value = is_active() && find_value();
    if (!has_value && place_ != Place::InArray) {
        place_ = Place::Outside;
        return false;
    }
    record.line = lines_.number();
    record.layout = Layout::Json;
    if (!has_value) {
        place_ = Place::Outside;
        record.error = Error{ErrorKind::BadRecord,
                             "the JSON array has no closing ]; the input may have been cut short"};
        return true;
    }
    parse_json_value(lines_, quote_, store_, record);
    if (record.error) {
        take_broken_value(record);
    } else {
        take_value(record);
    }
    return true;
}

/// Passes the blanks, commas and comments before the next value. Returns false if there is none.
bool JsonReader::find_value() {
    while (lines_.has(0)) {
        const char c = lines_.unread().front();
        if (c == '#' || (place_ == Place::OnLine && is_among(c, "\r\n"))) {
            lines_.next();
            if (place_ == Place::OnLine || !lines_.peek()) {
                return false;
            }
        } else if (c == ']' && place_ == Place::InArray) {
            place_ = Place::OnLine;
            lines_.skip(1);
        } else if (is_among(c, " \t\r\n,")) {
            lines_.skip(1);
        } else {
            return true;
        }
    }
    return false;
}

void JsonReader::take_value(Record& record) {
    const std::uint64_t end = lines_.offset_of(record.input.data() + record.input.size());
    if (record.input.starts_with('[') && place_ != Place::InArray) {
        record.layout = Layout::Line;
        record.moves = record.input;
        record.end = end;
    } else {
        take_position(record);
    }
    if (end <= first_line_end_) {
        lines_.skip_within_line(record.input.size());
    } else {
        lines_.skip(record.input.size());
    }
}

void JsonReader::take_broken_value(Record& record) {
    const bool may_be_episode =
        record.fields.empty() || has_field(record, "configuration") || has_field(record, "rewards");
    if (record.error->kind == ErrorKind::TooLong && may_be_episode) {
        record.error->message += episode_advice;
    }
    record.fields.clear();
    broken_length_ = record.input.size();
    record.input = trim(record.input);
    // A value that broke in its first line is shown with all of that line.
    if (place_ == Place::OnLine && record.input.find_first_of("\r\n") == std::string_view::npos) {
        record.input = lines_.peek().value_or(Line{}).text;
    }
}

/// The parser cannot say where a broken element ends, so this looks for where the next one starts.
void JsonReader::pass_broken_element(std::size_t length) {
    lines_.skip(std::max<std::size_t>(length, 1));
    char last_mark = '\0';
    while (lines_.has(0)) {
        const char c = lines_.unread().front();
        if (c == '{' || (c == ']' && last_mark == '}')) {
            return;
        }
        last_mark = is_among(c, blanks) ? last_mark : c;
        lines_.skip(1);
    }
}

/// Passes the first line of a broken value. If the value was meant to go on, the lines that are
/// indented under it belong to it too, and so does a closing bracket after them.
void JsonReader::pass_broken_value(std::size_t length) {
    place_ = Place::Outside;
    const std::string_view first = trim(lines_.next().value_or(Line{}).text);
    const bool goes_on =
        length > first.size() || (!first.empty() && is_among(first.back(), ",:[{"));
    if (!goes_on) {
        return;
    }
    std::optional<Line> line = lines_.peek();
    for (; line && indentation_of(line->text) > indentation_; line = lines_.peek()) {
        lines_.pass(*line);
    }
    if (line && trim(line->text).find_first_of("}]") == 0) {
        lines_.pass(*line);
    }
}

}  // namespace fourinarow
