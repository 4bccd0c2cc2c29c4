// The Universal Game Interface, through which match runners drive an engine.
#pragma once

#include <cstdint>

#include "fourinarow/players.hpp"

namespace fourinarow {

/// Serves standard input until `quit` or its end.
void serve_ugi(Opponent opponent, std::uint64_t seed, std::string_view version);

}  // namespace fourinarow
