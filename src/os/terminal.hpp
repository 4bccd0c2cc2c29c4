// The terminal, taken over for a full-screen game and given back as it was.
#pragma once

#include <termios.h>

#include <optional>

namespace fourinarow {

struct ScreenSize {
    int width = 80;
    int height = 24;
};

ScreenSize screen_size();

/// While taken: raw keys, the alternate screen, and reports of the mouse, focus and pastes.
class Terminal {
public:
    Terminal() = default;
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() { give_back(); }

    /// Also sets the modes again if it is taken already. A job in the background stops here
    /// until it is in the foreground; false if a signal came first.
    bool take();

    /// False if it was not taken.
    bool give_back();

private:
    std::optional<termios> saved_;
};

}  // namespace fourinarow
