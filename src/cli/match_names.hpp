// What `show` and `review` call the players of a match.
#pragma once

#include <optional>

#include "records/match_record.hpp"
#include "words/names.hpp"

namespace fourinarow {

/// The players of `record`, whose game is `given`. Returns nothing if it is not from a match.
inline std::optional<Names> match_names_in(const Record& record, const AnnotatedGame& given) {
    const std::optional<MatchPlayers> players = players_in(record, given);
    return players ? std::optional(Names(players->gold, players->red)) : std::nullopt;
}

}  // namespace fourinarow
