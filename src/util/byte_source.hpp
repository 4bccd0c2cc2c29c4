// Where bytes come from. Readers know no more than this, so they do no I/O themselves.
#pragma once

#include <span>
#include <string_view>

namespace fourinarow {

class ByteSource {
public:
    ByteSource() = default;
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;
    virtual ~ByteSource() = default;

    /// Fills the start of `buffer` with what is ready, waiting only if nothing is. Returns the
    /// number of bytes: 0 at the end.
    virtual std::size_t read(std::span<char> buffer) = 0;

    /// Whether all the bytes are there already, so that looking ahead keeps nobody waiting.
    [[nodiscard]] virtual bool is_complete() const = 0;
};

class TextSource final : public ByteSource {
public:
    /// `text` must outlive this.
    explicit TextSource(std::string_view text) : rest_(text) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = rest_.copy(buffer.data(), buffer.size());
        rest_.remove_prefix(count);
        return count;
    }

    [[nodiscard]] bool is_complete() const override { return true; }

private:
    std::string_view rest_;
};

}  // namespace fourinarow
