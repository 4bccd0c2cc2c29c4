// Writes answers to standard output, and everything else to standard error.
#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "os/descriptor.hpp"

namespace fourinarow {

/// Buffered standard output. Writing may throw `ClosedPipe` or `Failure`, so the destructor does
/// not flush. The owner must call `flush`.
class Output {
public:
    /// Append to this, then call `flush_if_full`.
    std::string& buffer() { return buffer_; }

    void write(std::string_view text) {
        buffer_ += text;
        flush_if_full();
    }

    void flush_if_full() {
        if (buffer_.size() >= flush_size) {
            flush();
        }
    }

    void flush();
    /// Flushes once the work is done. It no longer matters to the exit status whether anybody reads
    /// the output, so this never throws `ClosedPipe`.
    void flush_last();

    /// `hook` runs before each write, as when a progress line must make way.
    void before_writing(std::function<void()> hook) { before_writing_ = std::move(hook); }

    /// Writes a line to standard error, after what is buffered so that the two stay in order.
    void tell(std::string_view line);

private:
    static constexpr std::size_t flush_size = std::size_t{64} * 1024;

    std::string buffer_;
    std::function<void()> before_writing_;
};

/// Writes to standard output at once, and throws as `Output` does.
void print(std::string_view text);

/// The same for the last of the output, as with `Output::flush_last`.
void print_last(std::string_view text);

/// Writes to standard error. A failure is ignored, as there is nowhere to report it.
void write_error_stream(std::string_view text);

/// A line on standard error that shows the progress of long work. It appears only after a short
/// delay.
class ProgressLine {
public:
    explicit ProgressLine(bool enabled);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    /// Whether it is time for `show`. It is cheap enough to call often.
    [[nodiscard]] bool is_due() const { return enabled_ && Clock::now() >= due_; }

    void show(std::string_view text);

    /// Call before anything else is written to the terminal.
    void clear();

private:
    bool enabled_;
    bool visible_ = false;
    Instant due_;
};

/// Holds text that will be written later. Beyond 64 KiB, it keeps the text in a temporary file.
class Spool {
public:
    void add(std::string_view text);
    void write_to(Output& output);

private:
    std::string held_;
    std::unique_ptr<FILE, int (*)(FILE*)> file_{nullptr, std::fclose};
};
}  // namespace fourinarow
