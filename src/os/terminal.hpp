// The terminal, taken over for a full-screen game and given back as it was.
#pragma once

#include "os/signals.hpp"

namespace fourinarow {

struct ScreenSize {
    int width = 80;
    int height = 24;
};

ScreenSize screen_size();

/// While taken: raw keys, the alternate screen, and reports of the mouse, focus and pastes.
/// A signal that ends the process gives it back first. There may be only one at a time.
class Terminal {
public:
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() { give_back(); }

    /// Also sets the modes again if it is taken already. A job in the background stops here
    /// until it is in the foreground; false if a signal came first.
    static bool take();

    /// False if it was not taken.
    static bool give_back();

private:
    SignalHandlers rescue_;
};

}  // namespace fourinarow
