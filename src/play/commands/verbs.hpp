// The table of commands. Typing, Tab, the help and the session all go by its rows.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "play/session/session.hpp"

namespace fourinarow {

/// What may follow a verb.
struct VerbArgument {
    /// As the help shows it: in brackets if it may be left out, and empty if nothing may follow.
    std::string_view usage{};
    /// The words that may follow, if they are a list. A person may then leave the argument out.
    std::vector<std::string_view> (*words)() = nullptr;
    /// The numbers that may follow. With neither words nor numbers, any text may.
    int least = 1;
    int most = 0;

    [[nodiscard]] bool takes_number() const { return most >= least; }
};

struct VerbRow {
    Verb verb;
    std::string_view name;  ///< Empty for a verb that cannot be typed.
    /// Does what the verb does wherever the present activity has no answer of its own to it.
    Result<Response> (*run)(Session& session, const Request& request);
    VerbArgument argument{};
    std::string_view summary{};
    std::string_view task{};  ///< Its heading in the help.
    /// Whether it is one of the commands that belong to what is on view. Only those are reached by
    /// a short form that fits others too. Null means that it belongs everywhere.
    bool (*applies)(const View& view) = nullptr;
};

std::span<const VerbRow> verb_rows();
const VerbRow& row_of(Verb verb);

/// Offers `request` to the present activity, and then to the row of the verb that it passes on. A
/// refused request changes nothing. Requires that no reply is due.
Result<Response> respond(Session& session, const Request& request);

}  // namespace fourinarow
