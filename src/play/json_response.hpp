// A response as a line of `play --json`.
#pragma once

#include "play/response.hpp"

namespace fourinarow {

/// `answer` is the opponent's drop that followed. `is_last` if no more objects come before the next
/// line is read.
void write_json_response(std::string& out, const Result<Response>& response,
                         const std::optional<response::Dropped>& answer, bool is_last,
                         Session& session);

}  // namespace fourinarow
