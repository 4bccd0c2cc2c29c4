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
    /// Whether a field of this name is on this topic. Another program's `line` is not, for one.
    bool (*claims)(const Field&, const Record&);
    /// The value that `field` expects. An error says what to write instead.
    Result<std::string> (*read)(const Field& field, Numbering numbering);
    std::string (*answer)(const Case&, Solver&);
};

/// The answer for a column after which the opponent has no reply. In a table it is an empty cell.
inline constexpr std::string_view no_reply = "none";

/// Every topic, `move` first. Several may share a name.
std::span<const Topic> topics();

/// The topic that `field` is on, even if it is empty, or null if it is not an expectation.
const Topic* topic_of(const Field& field, const Record& record);

/// Whether `record` is a row of a table that `--csv` wrote.
bool is_row_of_ours(const Record& record);

/// Whether `field` is an expectation, says something about its case, or is an explanation of ours.
/// Any other field is ignored and the user is told so, unless it looks like an expectation.
bool is_used(const Field& field, const Record& record);

struct Expectation {
    const Topic* topic;
    std::string value;
    std::size_t field;  ///< Its place in the record.
};

inline bool is_move(const Topic& topic) {
    return topic.name == "move" || topic.name == "column";
}

/// What the command line gives. A case's own fields override it.
struct CaseDefaults {
    GameOptions game{};
    Opponent opponent = Opponent::Alden;
    std::optional<std::uint64_t> seed{};
};

struct Case {
    /// A bad position may be what is expected.
    Result<AnnotatedGame> given = AnnotatedGame{};
    Opponent opponent = Opponent::Alden;
    std::optional<std::uint64_t> seed;
    Numbering numbering = Numbering::FromOne;
    std::vector<Expectation> expectations;
    /// The case is malformed, or its position was lost on the way, so it proves nothing.
    std::optional<Error> fault;
    /// If the case is one of our own errors, the subject of the question that was refused.
    std::optional<Topic::Subject> refused;
    bool lacks_input = false;  ///< It is an error in CSV, whose cell could not hold the position.
};

/// Fills in `read`, whose memory is used again.
void read_case(const Record& record, const CaseDefaults& defaults, Case& read);

/// Why `asked` has no answer on `subject`, if it has none.
std::optional<Error> obstacle(const Case& asked, Topic::Subject subject);

}  // namespace fourinarow
