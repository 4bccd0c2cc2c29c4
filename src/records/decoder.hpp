// Files as editors save them become UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "util/byte_source.hpp"

namespace fourinarow {

inline constexpr std::string_view utf8 = "UTF-8";

/// Converts all the whole characters of `bytes`, and removes them. One that is damaged becomes
/// U+FFFD, which is no column.
std::string convert(std::string& bytes, std::string_view from, std::string_view to);

/// A byte-order mark stays, as U+FEFF, so converting back gives the same bytes. Anything but UTF-16
/// and UTF-32 passes as it is, for `take_code_point` to read.
class Decoder final : public ByteSource {
public:
    explicit Decoder(ByteSource& source) : source_(source) {}

    std::size_t read(std::span<char> buffer) override;
    [[nodiscard]] bool is_complete() const override { return source_.is_complete(); }

    /// As `convert` names it. Known after the first read.
    [[nodiscard]] std::string_view encoding() const { return encoding_; }

private:
    ByteSource& source_;
    std::string_view encoding_;
    std::string raw_;
    std::string decoded_;
    bool has_ended_ = false;
};

}  // namespace fourinarow
