// Finds the names of a match's players, so that `show` and `review` can use them.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "records/record.hpp"
#include "words/names.hpp"

namespace fourinarow {

/// Finds the players in the tags of PGN, or in the rows that `match --record` writes. A row names
/// only the opener and the winner, so if the opener did not lose, the other name must come from an
/// earlier row of the same match.
class MatchNames {
public:
    /// The players of `record`, whose game is `given`. Returns nothing if it is not from a match.
    std::optional<Names> in(const Record& record, const AnnotatedGame& given);

private:
    std::set<std::string> players_;        ///< Those whom the present match has named so far.
    std::optional<std::uint64_t> header_;  ///< Where the header of the present match ends.
};

}  // namespace fourinarow
