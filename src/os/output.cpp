#include "os/output.hpp"

#include <array>
#include <cerrno>

#include <fmt/format.h>

#include "os/descriptor.hpp"
#include "os/failure.hpp"
#include "os/files.hpp"

namespace fourinarow {
namespace {

constexpr Milliseconds first_delay{250};
constexpr Milliseconds refresh_interval{100};

}  // namespace

void Output::flush() {
    if (before_writing_ && !buffer_.empty()) {
        before_writing_();
    }
    const bool written = write_all(standard_output, buffer_);
    buffer_.clear();
    if (written) {
        return;
    }
    if (errno == EPIPE) {
        throw ClosedPipe();
    }
    fail_to("write", "standard output");
}

void Output::flush_last() {
    try {
        flush();
    } catch (const ClosedPipe&) {
        return;
    }
}

void Output::tell(std::string_view line) {
    flush();
    if (before_writing_) {
        before_writing_();
    }
    write_error_stream(std::string(line) + '\n');
}

void print(std::string_view text) {
    Output output;
    output.write(text);
    output.flush();
}

void print_last(std::string_view text) {
    Output output;
    output.buffer() = text;
    output.flush_last();
}

void write_error_stream(std::string_view text) {
    static_cast<void>(write_all(standard_error, text));
}

ProgressLine::ProgressLine(bool enabled) : enabled_(enabled), due_(Clock::now() + first_delay) {}

void ProgressLine::show(std::string_view text) {
    // Wrapping is off while it is written, so that a narrow window still holds it on one line.
    write_error_stream(fmt::format("\r\x1b[?7l{}\x1b[K\x1b[?7h", text));
    visible_ = true;
    due_ = Clock::now() + refresh_interval;
}

void ProgressLine::clear() {
    if (visible_) {
        write_error_stream("\r\x1b[K");
        visible_ = false;
    }
}

void Spool::add(std::string_view text) {
    constexpr std::size_t most_held = 1 << 16;
    held_ += text;
    if (held_.size() < most_held) {
        return;
    }
    if (!file_) {
        file_.reset(open_temporary_file());
    }
    if (!file_ || std::fwrite(held_.data(), 1, held_.size(), file_.get()) != held_.size() ||
        std::fflush(file_.get()) != 0) {
        fail_to("write", "a temporary file");
    }
    held_.clear();
}

void Spool::write_to(Output& output) {
    if (file_) {
        if (std::fseek(file_.get(), 0, SEEK_SET) != 0) {
            fail_to("read", "a temporary file");
        }
        std::array<char, 1 << 16> chunk{};
        while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file_.get())) {
            output.write({chunk.data(), count});
        }
        if (std::ferror(file_.get()) != 0) {
            fail_to("read", "a temporary file");
        }
    }
    output.write(held_);
}
}  // namespace fourinarow
