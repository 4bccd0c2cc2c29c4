// Turns a scene into a frame.
#pragma once

#include "tui/frame.hpp"
#include "tui/overlay.hpp"
#include "tui/scene.hpp"

namespace fourinarow {

/// An `overlay` stands beside the board if there is room for both, and otherwise over it.
Frame draw(const Scene& scene, ScreenSize screen, Overlay* overlay = nullptr);

}  // namespace fourinarow
