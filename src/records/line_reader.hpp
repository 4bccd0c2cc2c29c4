// Bytes become lines, in memory that does not grow with the input.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "notation/position.hpp"
#include "records/decoder.hpp"

namespace fourinarow {

struct Line {
    std::string_view text{};  ///< Without its ending, and only its start if it is too long.
    std::size_t start = 0;    ///< Where `text` is among the unread bytes.
    std::size_t end = 0;      ///< Where the next line is.
    bool is_too_long = false;
};

/// Lines end in LF, CRLF or CR. It waits for bytes only when it lacks those that it is asked for,
/// and its views are valid until it next does.
class LineReader {
public:
    explicit LineReader(ByteSource& source);

    /// The line at `from` among the unread bytes, which stays unread. Requires `from <=
    /// text_limit`.
    std::optional<Line> peek(std::size_t from = 0);
    /// Passes `line`, which must be the first unread.
    void pass(const Line& line) {
        unread_.remove_prefix(line.end);
        ++number_;
        is_inside_long_line_ = line.is_too_long;
    }
    std::optional<Line> next();

    /// What has come and is not yet read.
    [[nodiscard]] std::string_view unread() const { return is_inside_long_line_ ? "" : unread_; }
    /// Waits until `unread()` has a byte at `index`, if it ever will. Requires `index <= 2 *
    /// text_limit`.
    bool has(std::size_t index) { return index < unread_.size() || wait_for(index); }
    /// Passes bytes that need not be whole lines.
    void skip(std::size_t count);
    void skip_within_line(std::size_t count) { unread_.remove_prefix(count); }

    /// The number of the line in which `unread()` starts.
    [[nodiscard]] std::uint64_t number() const { return number_; }
    /// Where a byte of one of its views is in the decoded input.
    [[nodiscard]] std::uint64_t offset_of(const char* place) const {
        return buffer_offset_ + static_cast<std::uint64_t>(place - buffer_->data()) - 1;
    }

    /// Whether all that its views hold is plain text, which spares asking of each part.
    [[nodiscard]] bool holds_plain_text() const { return is_plain_; }
    [[nodiscard]] const Decoder& decoder() const { return decoder_; }

private:
    /// The byte before the unread ones is kept, to tell the LF of a CRLF, and a NUL follows them.
    using Buffer = std::array<char, 3 * text_limit>;

    bool wait_for(std::size_t index);

    Decoder decoder_;
    std::unique_ptr<Buffer> buffer_;
    std::string_view unread_;
    std::uint64_t buffer_offset_ = 0;
    std::uint64_t number_ = 1;
    bool is_inside_long_line_ = false;
    bool is_plain_ = true;
    bool has_ended_ = false;
};

}  // namespace fourinarow
