#include "records/encoding.hpp"

#include <algorithm>
#include <array>

#include "util/unicode.hpp"

namespace fourinarow {
namespace {

using Units = Encoding::Units;

constexpr std::array marked_encodings = {
    Encoding{Units::Bytes, "\xEF\xBB\xBF"},
    Encoding{Units::Utf16LittleEndian, "\xFF\xFE"},
    Encoding{Units::Utf16BigEndian, "\xFE\xFF"},
};

constexpr std::size_t chunk_size = 4096;
constexpr char32_t replacement_character = 0xFFFD;
constexpr char32_t high_surrogates = 0xD800;
constexpr char32_t low_surrogates = 0xDC00;

bool is_among(char32_t surrogates, char32_t unit) {
    return (unit & ~0x3FFU) == surrogates;
}

char32_t unit_at(std::string_view bytes, Units units) {
    const char32_t first = static_cast<unsigned char>(bytes[0]);
    const char32_t second = static_cast<unsigned char>(bytes[1]);
    return units == Units::Utf16BigEndian ? (first << 8) | second : (second << 8) | first;
}

void append_unit(std::string& bytes, char32_t unit, Units units) {
    const auto high = static_cast<char>(unit >> 8);
    const auto low = static_cast<char>(unit & 0xFF);
    bytes += units == Units::Utf16BigEndian ? high : low;
    bytes += units == Units::Utf16BigEndian ? low : high;
}

/// Removes one character from `bytes`, unless more bytes are needed to tell what it is.
std::optional<char32_t> take_utf16(std::string_view& bytes, Units units) {
    if (bytes.size() < 2) {
        return std::nullopt;
    }
    const char32_t unit = unit_at(bytes, units);
    if (is_among(high_surrogates, unit)) {
        if (bytes.size() < 4) {
            return std::nullopt;
        }
        if (const char32_t low = unit_at(bytes.substr(2), units); is_among(low_surrogates, low)) {
            bytes.remove_prefix(4);
            return 0x10000 + ((unit - high_surrogates) << 10) + (low - low_surrogates);
        }
    }
    bytes.remove_prefix(2);
    const bool is_stray = is_among(high_surrogates, unit) || is_among(low_surrogates, unit);
    return is_stray ? replacement_character : unit;
}

/// UTF-16 with no mark shows itself by the zero half of each ASCII character.
Units unmarked_units(std::string_view start) {
    const auto zeros_at = [&](std::size_t i) {
        return start.size() >= 4 && start[i] == 0 && start[i + 2] == 0 && start[1 - i] != 0;
    };
    if (zeros_at(1)) {
        return Units::Utf16LittleEndian;
    }
    return zeros_at(0) ? Units::Utf16BigEndian : Units::Bytes;
}

}  // namespace

std::size_t Decoder::read(std::span<char> buffer) {
    if (!encoding_) {
        detect_encoding();
        decode_raw();
    }
    while (decoded_.empty() && !ended_) {
        if (encoding_->units == Units::Bytes) {
            return source_.read(buffer);
        }
        read_raw();
        decode_raw();
    }
    const std::size_t count = decoded_.copy(buffer.data(), buffer.size());
    decoded_.erase(0, count);
    return count;
}

bool Decoder::read_raw() {
    std::array<char, chunk_size> chunk{};
    const std::size_t count = source_.read(chunk);
    raw_.append(chunk.data(), count);
    ended_ = count == 0;
    return !ended_;
}

void Decoder::detect_encoding() {
    const auto may_become = [&](const Encoding& encoding) {
        return raw_.size() < encoding.mark.size() && encoding.mark.starts_with(raw_);
    };
    while (std::any_of(marked_encodings.begin(), marked_encodings.end(), may_become) &&
           read_raw()) {
    }
    encoding_ = Encoding{unmarked_units(raw_), {}};
    for (const Encoding& encoding : marked_encodings) {
        if (raw_.starts_with(encoding.mark)) {
            encoding_ = encoding;
        }
    }
    raw_.erase(0, encoding_->mark.size());
}

void Decoder::decode_raw() {
    if (encoding_->units == Units::Bytes) {
        decoded_.swap(raw_);
        return;
    }
    std::string_view rest = raw_;
    while (const auto code_point = take_utf16(rest, encoding_->units)) {
        append_utf8(decoded_, *code_point);
    }
    raw_.erase(0, raw_.size() - rest.size());
    if (ended_ && !raw_.empty()) {
        append_utf8(decoded_, replacement_character);
    }
}

DecodedText decode(std::string_view bytes) {
    TextSource source(bytes);
    Decoder decoder(source);
    std::string text;
    std::array<char, chunk_size> chunk{};
    while (const std::size_t count = decoder.read(chunk)) {
        text.append(chunk.data(), count);
    }
    return {std::move(text), decoder.encoding()};
}

std::string encode(std::string_view text, const Encoding& encoding) {
    std::string bytes(encoding.mark);
    if (encoding.units == Units::Bytes) {
        return bytes.append(text);
    }
    while (!text.empty()) {
        const char32_t code_point = take_code_point(text);
        if (code_point < 0x10000) {
            append_unit(bytes, code_point, encoding.units);
        } else {
            append_unit(bytes, high_surrogates + ((code_point - 0x10000) >> 10), encoding.units);
            append_unit(bytes, low_surrogates + (code_point & 0x3FF), encoding.units);
        }
    }
    return bytes;
}

}  // namespace fourinarow
