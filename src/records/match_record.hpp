// What the record of a match says about a game, beside its moves. The record is the table that
// `match --record` writes, or PGN.
#pragma once

#include <optional>
#include <string>

#include "records/record.hpp"

namespace fourinarow {

/// The names are printable.
struct MatchPlayers {
    std::string gold;
    std::string red;

    [[nodiscard]] const std::string& of(Side side) const { return side == Side::Gold ? gold : red; }
};

/// Who played `given`, which is the game of `record`. Returns nothing if it is not from a match. A
/// player whom the record does not name is `Player 2`, `White` or `Black`.
std::optional<MatchPlayers> players_in(const Record& record, const AnnotatedGame& given);

/// Whether `record` names both players, so that its `opening` is not some other table's column.
bool is_whole_match_record(const Record& record);

/// How many of the first drops of `given` nobody chose, because the match set them up. It is 0 if
/// `record` does not say.
Result<int> opening_in(const Record& record, const AnnotatedGame& given);

/// Whether we know the order of the drops after the opening. PGN gives it even if its opening is a
/// grid.
inline bool has_order_after_opening(const Record& record, const AnnotatedGame& given) {
    return given.has_history || record.layout == Layout::Pgn;
}

/// Whether the game stops before its end, and is recorded as lost by the side to move.
bool ends_in_forfeit(const Record& record, const AnnotatedGame& given);

}  // namespace fourinarow
