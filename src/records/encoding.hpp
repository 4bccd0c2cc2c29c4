// Files as editors save them: with a byte-order mark, or in UTF-16.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "util/byte_source.hpp"

namespace fourinarow {

struct Encoding {
    enum class Units : std::uint8_t { Bytes, Utf16LittleEndian, Utf16BigEndian };

    Units units = Units::Bytes;
    std::string_view mark;  ///< The byte-order mark that opened the file, if any.
};

/// Drops a byte-order mark and turns UTF-16 into UTF-8. Other bytes pass as they are: UTF-8 and
/// Windows-1252 are told apart character by character, in `take_code_point`.
class Decoder final : public ByteSource {
public:
    explicit Decoder(ByteSource& source) : source_(source) {}

    std::size_t read(std::span<char> buffer) override;
    [[nodiscard]] bool is_complete() const override { return source_.is_complete(); }

    /// Known after the first read.
    [[nodiscard]] Encoding encoding() const { return encoding_.value_or(Encoding{}); }

private:
    bool read_raw();
    void detect_encoding();
    void decode_raw();

    ByteSource& source_;
    std::optional<Encoding> encoding_;
    std::string raw_;
    std::string decoded_;
    bool ended_ = false;
};

struct DecodedText {
    std::string text;
    Encoding encoding;
};

DecodedText decode(std::string_view bytes);

/// The inverse of `decode`, except for UTF-16 that was damaged.
std::string encode(std::string_view text, const Encoding& encoding);

}  // namespace fourinarow
