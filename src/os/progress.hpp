// One line on standard error that shows long work moving.
#pragma once

#include <string_view>

#include "os/descriptor.hpp"

namespace fourinarow {

/// It shows only at a terminal, and only once the work has taken a moment.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    /// Whether it is time for `show`. Cheap enough to ask often.
    [[nodiscard]] bool is_due() const { return enabled_ && Clock::now() >= due_; }

    void show(std::string_view text);

    /// Call before anything else is written to the terminal.
    void clear();

private:
    bool enabled_;
    bool visible_ = false;
    Instant due_;
};

}  // namespace fourinarow
