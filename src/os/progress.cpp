#include "os/progress.hpp"

#include <fmt/format.h>

#include "os/environment.hpp"
#include "os/output.hpp"

namespace fourinarow {
namespace {

constexpr Milliseconds first_delay{250};
constexpr Milliseconds refresh_interval{100};

}  // namespace

ProgressLine::ProgressLine()
    : enabled_(is_capable_terminal(standard_error)), due_(Clock::now() + first_delay) {}

void ProgressLine::show(std::string_view text) {
    // Wrapping is off while it is written, so that a narrow window still holds it on one line.
    write_error_stream(fmt::format("\r\x1b[?7l{}\x1b[K\x1b[?7h", text));
    visible_ = true;
    due_ = Clock::now() + refresh_interval;
}

void ProgressLine::clear() {
    if (std::exchange(visible_, false)) {
        write_error_stream("\r\x1b[K");
    }
}

}  // namespace fourinarow
