// A record read as a regression case: a position, and what is expected of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fourinarow/players.hpp"
#include "records/record.hpp"

namespace fourinarow {

enum class Topic : std::uint8_t { Move, Rule, Result, Valid, Score };

/// The topic that a field of this name holds an expectation on.
std::optional<Topic> topic_named(std::string_view name);

struct Expectation {
    Topic topic;
    std::string value;   ///< In the form that we would print, so that equal text is equal meaning.
    const Field* field;  ///< Where it was written. Null if it was not.
};

/// From the command line. A case's own fields take their place.
struct CaseDefaults {
    GameOptions game;
    Opponent opponent = Opponent::Alden;
    std::optional<std::uint64_t> seed;
};

/// It points into its record, and lives no longer.
struct Case {
    Result<GameRecord> given;
    Numbering numbering;
    Opponent opponent;
    std::optional<std::uint64_t> seed;
    std::vector<Expectation> expectations;
};

/// An error means that the case is malformed. A bad position is not: it may be expected.
Result<Case> read_case(const Record& record, const CaseDefaults& defaults);

}  // namespace fourinarow
