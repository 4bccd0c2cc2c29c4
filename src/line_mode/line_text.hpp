// What line mode prints. In the `words` style it draws nothing, and is made to be heard.
#pragma once

#include <optional>
#include <string>

#include "play/response.hpp"
#include "play/view.hpp"

namespace fourinarow {

/// `view` must be that of the own game.
std::string greeting_text(const View& view);

/// All that is printed for a `response`, and for the opponent's `reply` if one followed.
std::string response_text(const Response& response, const std::optional<Dropped>& reply,
                          const View& view);

std::string choices_text(const Choices& choices);

}  // namespace fourinarow
