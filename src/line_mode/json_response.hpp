// A response as a line of `play --json`.
#pragma once

#include <optional>
#include <string>

#include "play/response.hpp"
#include "play/view.hpp"

namespace fourinarow {

/// `reply` is the opponent's drop that followed. `is_last` says that no more objects will come
/// before the next line is read.
void write_json_response(std::string& out, const Result<Response>& response,
                         const std::optional<Dropped>& reply, const View& view, bool is_last);

}  // namespace fourinarow
