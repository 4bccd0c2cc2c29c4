// A record read as a regression case: a position, and what is expected of it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fourinarow/solver.hpp"
#include "records/record.hpp"

namespace fourinarow {

struct Case;

/// Something that a case can expect. Values are text in the form that we would print, so that
/// equal text is equal meaning.
struct Topic {
    /// What it asks about, and so what a case must have for there to be an answer.
    enum class Subject : std::uint8_t { Input, Game, Move, HisMove, YourMove };

    std::string_view name;
    Subject subject;
    /// Whether a field of this name is on this topic, where not all are.
    bool (*claims)(const Field&, const Record&);
    /// The value that `field` expects. An error says what to write instead.
    Result<std::string> (*read)(const Field& field, Numbering numbering);
    std::string (*answer)(const Case&, Solver&);
};

/// Every topic, `move` first. Several may share a name.
std::span<const Topic> topics();

/// Null if `field` is no expectation, filled or not.
const Topic* topic_of(const Field& field, const Record& record);

/// Whether `record` is a row of a table that `--csv` wrote.
bool is_row_of_ours(const Record& record);

/// Whether `field` is an expectation, or says something about its case.
bool is_used(const Field& field, const Record& record);

struct Expectation {
    const Topic* topic;
    std::string value;
    std::size_t field;  ///< Its place in the record.
};

inline bool is_move(const Topic& topic) {
    return topic.name == "move" || topic.name == "column";
}

/// From the command line. A case's own fields take their place.
struct CaseDefaults {
    GameOptions game{};
    Opponent opponent = Opponent::Alden;
    std::optional<std::uint64_t> seed{};
};

struct Case {
    /// A bad position may be what is expected.
    Result<GameRecord> given = GameRecord{};
    Opponent opponent = Opponent::Alden;
    std::optional<std::uint64_t> seed;
    Numbering numbering = Numbering::FromOne;
    std::vector<Expectation> expectations;
    /// The case is malformed, or its position was lost on the way, so it proves nothing.
    std::optional<Error> fault;
    /// It is one of our error objects or rows, about a question with this subject.
    std::optional<Topic::Subject> refused;
    bool lacks_input = false;  ///< It is such a row, and could not hold what was refused.
};

/// Fills in `read`, whose memory is used again.
void read_case(const Record& record, const CaseDefaults& defaults, Case& read);

/// Why `asked` has no answer on `subject`, if it has none.
std::optional<Error> obstacle(const Case& asked, Topic::Subject subject);

}  // namespace fourinarow
