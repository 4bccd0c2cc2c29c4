// Bytes become lines, in memory that does not grow with the input.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "fourinarow/error.hpp"
#include "records/encoding.hpp"

namespace fourinarow {

/// The most bytes in one line, record or array element.
inline constexpr std::size_t record_limit = std::size_t{64} * 1024;

Error too_long_error();

struct Line {
    std::string_view text;  ///< Without its ending. Valid until the reader is next used.
    std::uint64_t number = 0;
    std::uint64_t offset = 0;  ///< Where `text` starts in the decoded input.
    bool continues = false;    ///< A line over the limit comes in pieces, and more follow.
};

inline bool is_too_long(const Line& line) {
    return line.continues || line.text.size() > record_limit;
}

/// A line that outlives the reader's buffer.
class KeptLine {
public:
    explicit KeptLine(const Line& line = {}) : text_(line.text), line_(line) {}

    [[nodiscard]] Line line() const { return {text_, line_.number, line_.offset, line_.continues}; }

private:
    std::string text_;
    Line line_;
};

/// Lines end in LF, CRLF or CR. It waits for bytes only when it holds no whole line.
class LineReader {
public:
    explicit LineReader(ByteSource& source);

    std::optional<Line> next();

    /// The bytes that are buffered, if the next line starts with them.
    [[nodiscard]] std::string_view at_hand() const {
        return unread_.empty() && !inside_line_ && !after_return_ ? rest_ : std::string_view();
    }

    /// `next` with no search: the line, if an LF or CRLF follows `length` bytes of `at_hand()`.
    /// Those bytes must hold no line ending. Nothing for a length of 0.
    std::optional<Line> next_of_length(std::size_t length) {
        const std::string_view after = length > 0 ? rest_.substr(length) : "";
        const std::size_t ending = after.starts_with('\r') ? 2 : 1;
        if (after.size() < ending || after[ending - 1] != '\n') {
            return std::nullopt;
        }
        const Line line{{rest_.data(), length}, number_++, offset_};
        skip(length + ending);
        return line;
    }

    /// Discards the later pieces of `line`, and leaves `line` valid.
    void skip_rest(Line& line);

    /// Makes `lines` the next to be read.
    void unread(std::vector<KeptLine> lines);

    [[nodiscard]] bool can_look_ahead() const { return decoder_.is_complete(); }

private:
    using Buffer = std::array<char, 3 * record_limit>;

    void skip(std::size_t count) {
        rest_.remove_prefix(count);
        offset_ += count;
    }

    std::optional<Line> next_unbuffered();
    std::optional<Line> take_whole_line();
    Line take(std::size_t length, bool continues);
    void finish_line_ending();
    void refill();
    void find_carriage_return();

    Decoder decoder_;
    std::unique_ptr<Buffer> buffer_;
    std::string_view rest_;      ///< What is in the buffer and not yet read.
    const char* next_return_;    ///< The first CR in `rest_`, or its end; stale if before it.
    std::uint64_t offset_ = 0;   ///< Of `rest_`.
    std::uint64_t number_ = 1;   ///< Of the line at `rest_`.
    bool after_return_ = false;  ///< An LF now would be the second half of a CRLF.
    bool inside_line_ = false;   ///< The last piece given out continues.
    bool ended_ = false;
    std::deque<KeptLine> unread_;
    KeptLine current_;
};

}  // namespace fourinarow
