// Cuts JSON Lines, indented objects and arrays of any length into one value at a time.
#pragma once

#include <optional>
#include <string>

#include "records/line_reader.hpp"

namespace fourinarow {

/// Follows the strings and brackets of JSON text, a byte at a time, without recursion.
class JsonNesting {
public:
    void take(char c);

    [[nodiscard]] bool in_string() const { return in_string_; }
    [[nodiscard]] std::int64_t depth() const { return depth_; }
    [[nodiscard]] bool is_outside() const { return !in_string_ && depth_ <= 0; }

private:
    std::int64_t depth_ = 0;
    bool in_string_ = false;
    bool escaped_ = false;
};

/// Whether `line` opens an object, or an array that is not just a list of moves.
bool opens_json(std::string_view line);

struct JsonValue {
    Line text;  ///< Only its start, if it is too long.
    std::optional<Error> error;
};

/// It finds where values end and does not validate them, so a bad one costs only itself.
class JsonSplitter {
public:
    explicit JsonSplitter(LineReader& lines) : lines_(lines) {}

    /// Takes over the input at `line`, for which `opens_json` holds.
    void start(const Line& line);

    /// Nothing once the JSON is over and plain lines may follow.
    std::optional<JsonValue> next();

    [[nodiscard]] bool is_active() const { return active_; }

private:
    bool next_line();
    void advance(std::size_t count);
    bool find_value();
    JsonValue take_value();
    bool continue_value(const JsonNesting& nesting, bool is_indented);

    LineReader& lines_;
    Line rest_;
    std::string value_;
    bool active_ = false;
    bool in_array_ = false;
};

}  // namespace fourinarow
