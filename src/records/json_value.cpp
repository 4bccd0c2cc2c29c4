#include "records/json_value.hpp"

#include <fmt/format.h>

#include "util/escape.hpp"

// RapidJSON 1.1 learns that its stack is not yet allocated by adding to a null pointer, at which
// Clang's UBSan would stop.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/reader.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

namespace fourinarow {
namespace {

constexpr int deepest_nesting = 64;

// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static):
// RapidJSON chose the names of these classes' functions.

/// The unread bytes, up to the limit of a record, as a stream for RapidJSON.
class JsonStream {
public:
    using Ch = char;

    /// RapidJSON refuses a number that is too big for a `double`, although we need only its text.
    /// With `shortens_numbers` it is shown `1e4` for `1e400`, which is slower.
    JsonStream(LineReader& lines, char quote, bool shortens_numbers)
        : lines_(lines), quote_(quote), shortens_numbers_(shortens_numbers) {
        take_new_bytes();
    }

    [[gnu::always_inline]] char Peek() { return at_ < ready_ ? bytes_[at_] : peek_slowly(); }
    [[gnu::always_inline]] char Take() { return at_ < ready_ ? bytes_[at_++] : take_slowly(); }
    [[nodiscard]] std::size_t Tell() const { return at_; }
    char* PutBegin() { return nullptr; }
    void Put(char /*c*/) {}
    std::size_t PutEnd(char* /*begin*/) { return 0; }

    /// The bytes that have arrived, as they were written.
    [[nodiscard]] std::string_view bytes() const { return bytes_; }

private:
    void take_new_bytes() {
        bytes_ = lines_.unread().substr(0, text_limit);
        ready_ = quote_ == '"' && !shortens_numbers_ ? bytes_.size() : 0;
    }

    [[gnu::noinline, gnu::cold]] char peek_slowly() {
        const bool has_more = at_ < text_limit && lines_.has(at_);
        take_new_bytes();
        if (!has_more) {
            return '\0';
        }
        return bytes_[at_] == quote_ ? '"' : bytes_[at_];
    }

    [[gnu::noinline, gnu::cold]] char take_slowly() {
        const char c = peek_slowly();
        at_ += at_ < bytes_.size() ? 1U : 0U;
        if (shortens_numbers_) {
            skip_rest_of_number(c);
        }
        return c;
    }

    /// If `taken` is a digit from 1 to 9 outside any string, passes the digits after it.
    void skip_rest_of_number(char taken) {
        if (taken == '"' && !is_escaped_) {
            is_in_string_ = !is_in_string_;
        }
        is_escaped_ = taken == '\\' && !is_escaped_;
        if (!is_in_string_ && is_digit(taken) && taken != '0') {
            while (is_digit(peek_slowly())) {
                ++at_;
            }
        }
    }

    LineReader& lines_;
    char quote_;
    bool shortens_numbers_;
    std::string_view bytes_;
    std::size_t ready_ = 0;  ///< How many of `bytes_` can be handed over just as they are.
    std::size_t at_ = 0;
    bool is_in_string_ = false;
    bool is_escaped_ = false;
};

/// Makes a field of each member of the outermost object. A member that is a list or an object
/// keeps the text that it was written in.
class MemberCollector : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, MemberCollector> {
public:
    MemberCollector(const JsonStream& stream, const LineReader& lines, std::string& store,
                    Record& record)
        : stream_(stream), lines_(lines), store_(store), record_(record) {
        record_.fields.clear();
        store_.clear();
        store_.reserve(text_limit);  // With room for everything it never moves, so views hold.
    }

    bool Key(const char* text, std::size_t length, bool /*copy*/) {
        if (is_at_member()) {
            name_ = keyword_for(record_, stored({text, length}));
            key_end_ = stream_.Tell();
        }
        return true;
    }
    bool String(const char* text, std::size_t length, bool /*copy*/) {
        return add({text, length}, Storage::Text);
    }
    bool Null() { return add("", Storage::Number); }
    bool Default() { return !is_at_member() || add(written_value(), Storage::Number); }
    bool RawNumber(const char* /*text*/, std::size_t /*length*/, bool /*copy*/) {
        return Default();
    }
    bool StartObject() {
        is_object_ = is_object_ || depth_ == 0;
        return StartArray();
    }
    bool StartArray() { return ++depth_ <= deepest_nesting; }
    bool EndObject(std::size_t count) { return EndArray(count); }
    bool EndArray(std::size_t /*count*/) {
        --depth_;
        return Default();
    }

private:
    [[nodiscard]] bool is_at_member() const { return depth_ == 1 && is_object_; }

    /// The text of the value that has just ended, with any quotes round it.
    [[nodiscard]] std::string_view written_value() const {
        std::size_t start = key_end_;
        while (is_among(stream_.bytes()[start], ": \t\r\n")) {
            ++start;
        }
        return {stream_.bytes().data() + start, stream_.Tell() - start};
    }

    /// A copy that stays valid while the parser goes on, and the line reader waits for more.
    std::string_view stored(std::string_view text) {
        const char* const start = store_.data() + store_.size();
        store_.append(text);
        return {start, text.size()};
    }

    /// Adds a field if `text` is the value of a member. Returns true, which tells the parser to go
    /// on.
    bool add(std::string_view text, Storage storage) {
        if (!is_at_member()) {
            return true;
        }
        const std::string_view untidied = stored(text);
        const std::string_view written = written_value();
        const std::size_t quote_width = storage == Storage::Text ? 1 : 0;
        const bool has_no_escape = text.size() + 2 * quote_width == written.size();
        std::string_view value = untidied;
        // The `input` of one of our errors must be read again just as it came.
        if (!is_same_name(name_, "input")) {
            value = has_no_escape && lines_.holds_plain_text() ? trim(untidied)
                                                               : tidy_for(record_, untidied);
        }
        const std::uint64_t offset = lines_.offset_of(written.data());
        add_field(record_, {.name = name_,
                            .value = value,
                            .span = {offset + quote_width, written.size() - 2 * quote_width},
                            .storage = storage,
                            .untidied = untidied});
        record_.end = offset + written.size();
        return true;
    }

    const JsonStream& stream_;
    const LineReader& lines_;
    std::string& store_;
    Record& record_;
    std::string_view name_;
    std::size_t key_end_ = 0;
    int depth_ = 0;
    bool is_object_ = false;
};

// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

[[gnu::flatten]] rapidjson::ParseResult parse(JsonStream& stream, MemberCollector& members) {
    thread_local rapidjson::Reader reader;  // It keeps its memory from one value to the next.
    // Numbers as strings are slower, but RapidJSON 1.1 overflows on 0.0000000001e-2147483639.
    return reader.Parse<rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag |
                        rapidjson::kParseNanAndInfFlag>(stream, members);
}

/// Whether the parser stopped at the end of the input or of a line, or at what looks like the next
/// record: a new line that does not go on with a key or a closing bracket.
bool ends_too_soon(std::string_view bytes, std::size_t stop) {
    if (stop >= bytes.size() || is_among(bytes[stop], "\r\n")) {
        return true;
    }
    return stop > 0 && is_among(bytes[stop - 1], "\r\n") && !is_among(bytes[stop], "\"]}");
}

Error parse_error(const rapidjson::ParseResult& result, const JsonStream& stream) {
    if (stream.Tell() >= text_limit) {
        return too_long_error();
    }
    if (result.Code() == rapidjson::kParseErrorTermination) {
        return {ErrorKind::BadRecord,
                fmt::format("the JSON is nested over {} deep", deepest_nesting)};
    }
    if (ends_too_soon(stream.bytes(), stream.Tell())) {
        return {ErrorKind::BadRecord, "the JSON is not valid: it ends too soon"};
    }
    const std::string_view rest = stream.bytes().substr(std::min(result.Offset(), stream.Tell()));
    return {ErrorKind::BadRecord,
            "the JSON is not valid: see " + quote(rest.substr(0, rest.find_first_of("\r\n")))};
}

}  // namespace

void parse_json_value(LineReader& lines, char quote, std::string& store, Record& record) {
    for (const bool shortens_numbers : {false, true}) {
        JsonStream stream(lines, quote, shortens_numbers);
        MemberCollector members(stream, lines, store, record);
        const rapidjson::ParseResult result = parse(stream, members);
        if (result.Code() == rapidjson::kParseErrorNumberTooBig && !shortens_numbers) {
            continue;
        }
        record.input = stream.bytes().substr(0, stream.Tell());
        if (result.IsError()) {
            record.error = parse_error(result, stream);
        }
        return;
    }
}

bool is_strict_json(const std::string& text) {
    rapidjson::StringStream stream(text.c_str());
    rapidjson::BaseReaderHandler<> ignored;
    const rapidjson::ParseResult result =
        rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, ignored);
    const bool is_huge_number =
        result.Code() == rapidjson::kParseErrorNumberTooBig && result.Offset() == 0;
    return printable(text) == text && (!result.IsError() || is_huge_number);
}

}  // namespace fourinarow
