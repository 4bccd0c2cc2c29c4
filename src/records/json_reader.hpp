// JSON Lines, indented objects, and arrays of any length, one value at a time.
#pragma once

#include <string>

#include "records/line_reader.hpp"
#include "records/record.hpp"

namespace fourinarow {

/// Whether `line` opens an object, or an array that is not just a list of moves on one line.
bool opens_json(std::string_view line);

class JsonReader {
public:
    explicit JsonReader(LineReader& lines) : lines_(lines) {}

    /// Takes over the input at `line`, the next unread, for which `opens_json` holds.
    void start(const Line& line);
    [[nodiscard]] bool is_active() const { return is_active_; }

    /// Fills in the empty `record`. False once the JSON is over and plain lines may follow.
    bool read(Record& record);

private:
    bool find_value();
    void pass_broken_value(std::size_t fault);

    LineReader& lines_;
    std::string texts_;                 ///< The names and values of the last object.
    std::optional<std::size_t> fault_;  ///< Where the last value broke, among the unread bytes.
    std::uint64_t line_end_ = 0;
    bool is_active_ = false;
    bool is_in_array_ = false;
    bool spans_lines_ = false;
    char quote_ = '"';
};

}  // namespace fourinarow
