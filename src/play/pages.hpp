// What `play` has to read, in lines not yet wrapped.
#pragma once

#include <string>

#include "play/session.hpp"
#include "render/style.hpp"

namespace fourinarow {

std::string help_page(Numbering numbering);
std::string rules_page(Numbering numbering);
std::string opponents_page();

/// Why the opponent dropped his last disc.
Result<std::string> why_page(const Session& session, const Style& style);

}  // namespace fourinarow
