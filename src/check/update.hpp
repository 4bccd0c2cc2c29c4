// `check --update`: today's answers are spliced into a file, and no other byte moves.
#pragma once

#include <string>

#include "check/judge.hpp"
#include "records/record_reader.hpp"

namespace fourinarow {

struct UpdatedText {
    std::string text;
    std::uint64_t changed_cases = 0;
};

/// `text` is a whole decoded file. A case that cannot be answered in full stays as it is.
/// Nothing if the answers cannot be written without some line reading as another position.
std::optional<UpdatedText> update_cases(std::string_view text, const RecordOptions& options,
                                        const CaseDefaults& defaults, const Judge& judge);

}  // namespace fourinarow
