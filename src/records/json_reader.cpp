#include "records/json_reader.hpp"

#include <utility>

#include <fmt/format.h>

// RapidJSON 1.1 learns that its stack is not yet allocated by adding to a null pointer, at which
// Clang's UBSan would stop.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/reader.h>

#include "util/ranges.hpp"
#ifdef __clang__
#pragma clang attribute pop
#endif

namespace fourinarow {
namespace {

constexpr int deepest_nesting = 64;

// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static):
// RapidJSON's concepts.

/// The unread bytes, up to the limit. Unless the value may span lines, they end with the line, so
/// that a broken one keeps nobody waiting.
struct JsonStream {
    using Ch = char;

    [[gnu::always_inline]] char Peek() { return at < clear ? bytes[at] : look_closely(0); }
    [[gnu::always_inline]] char Take() { return at < clear ? bytes[at++] : look_closely(1); }
    [[nodiscard]] std::size_t Tell() const { return at; }
    char* PutBegin() { return nullptr; }
    void Put(char /*c*/) {}
    std::size_t PutEnd(char* /*begin*/) { return 0; }

    [[gnu::noinline, gnu::cold]] char look_closely(std::size_t step) {
        const bool has_more = at < text_limit && lines.has(at);
        bytes = lines.unread().substr(0, text_limit);
        clear = spans_lines && quote == '"' ? bytes.size() : clear;
        if (!has_more || (!spans_lines && is_among(bytes[at], "\r\n"))) {
            return '\0';
        }
        const char c = bytes[std::exchange(at, at + step)];
        return c == quote ? '"' : c;
    }

    LineReader& lines;
    bool spans_lines;
    char quote;
    std::string_view bytes{};
    std::size_t clear = 0;  ///< How many of `bytes` are known to need no closer look.
    std::size_t at = 0;
};

/// Makes a field of each member of an object. A list or an object stays as it was written.
struct MemberCollector : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, MemberCollector> {
    MemberCollector(const JsonStream& from, std::string& store, Record& into)
        : stream(from), texts(store), record(into) {}

    bool Key(const char* text, std::size_t length, bool /*copy*/) {
        if (depth == 1) {
            name = keyword_for(record, kept({text, length}));
            value_from = stream.at;
        }
        return true;
    }
    bool String(const char* text, std::size_t length, bool /*copy*/) {
        return depth != 1 || add(kept({text, length}), 1);
    }
    bool Null() { return depth != 1 || add("", 0); }
    bool Default() { return depth != 1 || add(kept(written()), 0); }
    bool RawNumber(const char* /*text*/, std::size_t /*length*/, bool /*copy*/) {
        return Default();
    }
    bool StartObject() { return ++depth <= deepest_nesting; }
    bool StartArray() { return (depth += depth == 0 ? 2 : 1) <= deepest_nesting; }
    bool EndObject(std::size_t /*count*/) {
        return --depth != 1 || name.data() == nullptr || Default();
    }
    bool EndArray(std::size_t count) { return EndObject(count); }

    [[nodiscard]] std::string_view written() const {
        std::size_t start = value_from;
        while (is_among(stream.bytes[start], ": \t\r\n")) {
            ++start;
        }
        return {stream.bytes.data() + start, stream.at - start};
    }

    /// `texts` has room for all, so it never moves.
    std::string_view kept(std::string_view text) {
        return std::string_view(texts.append(text)).substr(texts.size() - text.size());
    }

    bool add(std::string_view value, std::size_t quotes) {
        const std::string_view whole = written();
        const bool is_as_written = value.size() + 2 * quotes == whole.size();
        std::string_view tidied = value;  // An error's `input` must be read again just as it came.
        if (name != "input") {
            tidied = is_as_written && stream.lines.holds_plain_text() ? trim(value)
                                                                      : tidy_for(record, value);
        }
        const std::uint64_t offset = stream.lines.offset_of(whole.data());
        record.fields.push_back({name,
                                 tidied,
                                 {offset + quotes, whole.size() - 2 * quotes},
                                 quotes > 0 ? Storage::Text : Storage::Number,
                                 value});
        record.end = offset + whole.size();
        return true;
    }

    const JsonStream& stream;
    std::string& texts;
    Record& record;
    std::string_view name;
    std::size_t value_from = 0;
    int depth = 0;
};

// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

[[gnu::flatten]] rapidjson::ParseResult parse_value(JsonStream& stream, MemberCollector& members) {
    thread_local rapidjson::Reader reader;  // It keeps its memory from one value to the next.
    return reader.Parse<rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag |
                        rapidjson::kParseNanAndInfFlag>(stream, members);
}

constexpr std::string_view episode_advice =
    "; for the boards of a Kaggle episode, first run jq -c '.steps[][0].observation'";

Error parse_fault(const rapidjson::ParseResult& result, JsonStream& stream, const Record& record) {
    if (stream.at >= text_limit) {
        Error error = too_long_error();
        error.message += has_field(record, "configuration") || has_field(record, "rewards") ||
                                 record.fields.empty()
                             ? episode_advice
                             : "";
        return error;
    }
    if (result.Code() == rapidjson::kParseErrorTermination) {
        return {ErrorKind::BadRecord,
                fmt::format("the JSON is nested over {} deep", deepest_nesting)};
    }
    const std::string_view rest =
        stream.bytes.substr(std::min(result.Offset(), stream.bytes.size()));
    return {
        ErrorKind::BadRecord,
        "the JSON is not valid: " +
            (stream.Peek() == '\0' ? "it ends too soon"
                                   : "see " + quote(rest.substr(0, rest.find_first_of("\r\n"))))};
}

void take_position(Record& record) {
    const bool has_moves = has_field(record, "moves");
    // An error of ours may have kept the board that it refused.
    if (has_moves || (has_field(record, "board") &&
                      !(has_field(record, "error") && has_field(record, "input")))) {
        take_position_field(record, has_moves ? "moves" : "board");
    } else if (!record.input.starts_with('{')) {
        record.error = Error{ErrorKind::BadRecord,
                             quote(record.input) + R"( is not an object; write {"moves": "4453"})"};
    } else {
        record.error =
            Error{ErrorKind::BadRecord,
                  fmt::format(R"(there is no "moves" or "board" key{})",
                              has_field(record, "steps") ? episode_advice : "; add one")};
    }
}

}  // namespace

bool opens_json(std::string_view line) {
    const std::string_view text = trim(line);
    if (!text.starts_with('[') && !text.starts_with('{')) {
        return false;
    }
    const std::string_view inside = trim(text.substr(1));
    // `{4, 4, 5, 3}` is a list of moves in C.
    return inside.empty() ||
           (text.starts_with('[') ? inside.starts_with('{') : !is_digit(inside.front()));
}

void JsonReader::start(const Line& line) {
    const std::string_view text = trim(line.text);
    is_active_ = true;
    line_end_ = lines_.offset_of(line.text.data() + line.text.size());
    spans_lines_ = text.starts_with('[') || text == "{";
    quote_ = trim(text, "[{ ").starts_with('\'') ? '\'' : '"';  // As Python prints a dictionary.
    const bool is_array = text.starts_with('[');
    lines_.skip(static_cast<std::size_t>(text.data() - lines_.unread().data()));
    std::size_t first = 1;
    while (is_array && first < text_limit && lines_.has(first) &&
           is_among(lines_.unread()[first], blanks)) {
        ++first;
    }
    // Any other array is one position, with its moves or squares on lines of their own.
    is_in_array_ = is_array && (!lines_.has(first) || is_among(lines_.unread()[first], "{]#"));
    lines_.skip(is_in_array_ ? 1 : 0);
}

bool JsonReader::read(Record& record) {
    if (fault_) {
        pass_broken_value(*std::exchange(fault_, std::nullopt));
    }
    is_active_ = is_active_ && find_value();
    record.line = lines_.number();
    record.layout = is_active_ || is_in_array_ ? Layout::Json : Layout::Line;
    if (!is_active_) {
        if (is_in_array_) {
            record.error =
                Error{ErrorKind::BadRecord,
                      "the JSON array has no closing ]; the input may have been cut short"};
        }
        return std::exchange(is_in_array_, false);
    }
    texts_.clear();
    texts_.reserve(text_limit);
    JsonStream stream{lines_, spans_lines_, quote_, lines_.unread().substr(0, text_limit)};
    if (!spans_lines_ && quote_ == '"') {
        const std::uint64_t offset = lines_.offset_of(stream.bytes.data());
        stream.clear =
            std::min<std::size_t>(line_end_ - std::min(line_end_, offset), stream.bytes.size());
    }
    MemberCollector members(stream, texts_, record);
    const rapidjson::ParseResult result = parse_value(stream, members);
    if (!result) {
        record.error = parse_fault(result, stream, record);
        record.input =
            stream.bytes.substr(0, spans_lines_ ? stream.at : stream.bytes.find_first_of("\r\n"));
        record.fields.clear();
        fault_ = stream.at;
        return true;
    }
    record.input = stream.bytes.substr(0, stream.at);
    if (record.input.starts_with('[') && !is_in_array_) {
        record.layout = Layout::Line;
        record.moves = record.input;
        record.end = lines_.offset_of(record.input.data()) + stream.at;
    } else {
        take_position(record);
    }
    spans_lines_ ? lines_.skip(stream.at) : lines_.skip_within_line(stream.at);
    return true;
}

/// Passes what stands between values. Outside an array, the JSON ends with its line.
bool JsonReader::find_value() {
    while (lines_.has(0)) {
        const char c = lines_.unread().front();
        if (c == '#' || (!is_in_array_ && is_among(c, "\r\n"))) {
            lines_.next();
            if (!is_in_array_ || !lines_.peek()) {
                return false;
            }
        } else if (is_among(c, " \t\r\n,") || (c == ']' && std::exchange(is_in_array_, false))) {
            lines_.skip(1);
        } else {
            return true;
        }
    }
    return false;
}

/// The parser cannot say where a broken value ends, so this looks for where the next one starts.
void JsonReader::pass_broken_value(std::size_t fault) {
    if (is_in_array_) {
        lines_.skip(std::max<std::size_t>(fault, 1));
        for (char last = 0; lines_.has(0); lines_.skip(1)) {
            const char c = lines_.unread().front();
            if (c == '{' || (c == ']' && last == '}')) {
                return;
            }
            last = is_among(c, blanks) ? last : c;
        }
        return;
    }
    is_active_ = false;
    lines_.next();
    for (std::optional<Line> line;
         spans_lines_ && (line = lines_.peek()) && line->text.find_first_of(" \t}]") == 0;) {
        lines_.pass(*line);
        spans_lines_ = is_among(line->text.front(), blanks);
    }
}

}  // namespace fourinarow
