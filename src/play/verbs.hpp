// Carrying out a request.
#pragma once

#include "play/request.hpp"

namespace fourinarow {

/// What to ask a person before `request`, if it would clear a game that they may want.
std::optional<std::string> question_before(const Request& request, const Session& session);

/// A request that fails changes nothing. Requires that no reply is due.
Result<Response> carry_out(const Request& request, Session& session);

/// The opponent's reply, which must be due. If his search fails, your disc is taken back.
Result<Response> reply(Session& session);

Response load(Session& session, const GameRecord& record);

response::Choices first_choices(const Setup& setup);

}  // namespace fourinarow
