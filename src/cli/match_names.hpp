// Finds the names of a match's players, so that `show` and `review` can use them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/record.hpp"
#include "words/names.hpp"

namespace fourinarow {

/// Finds the players in the rows that `match --record` writes. A row names only the opener and the
/// winner, so if the opener did not lose, the other name must come from an earlier row.
class MatchNames {
public:
    /// The players of `record`, whose game is `given`. Returns nothing if it is not from a match.
    std::optional<Names> in(const Record& record, const AnnotatedGame& given);

private:
    void note(const std::string& name);

    std::vector<std::string> players_;  ///< The two names that were seen last, or fewer.
};

}  // namespace fourinarow
