// The Universal Game Interface, through which match runners drive an engine.
#pragma once

#include "match/player.hpp"

namespace fourinarow {

/// Serves standard input until `quit` or its end.
void serve_ugi(const PlayerSpec& player, std::string_view version);

}  // namespace fourinarow
