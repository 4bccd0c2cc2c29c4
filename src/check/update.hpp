// `check --update`: today's answers are spliced into a file, and no other byte moves.
#pragma once

#include <functional>
#include <string>

#include "check/case.hpp"
#include "records/record_reader.hpp"

namespace fourinarow {

struct UpdateCounts {
    std::uint64_t changed_cases = 0;
    /// A table had no column for an option that its answers depend on.
    bool lacks_context = false;
};

/// Hands `write` the updated `text`, a piece at a time, if anything changes. A case that cannot be
/// answered in full stays as it is. A table gains the columns that it needs, unless it has no
/// header or a new column would change the meaning of another row.
UpdateCounts update_text(std::string_view text, const RecordOptions& options,
                         const CaseDefaults& defaults, Solver& solver, bool may_add_columns,
                         const std::function<void(std::string_view)>& write);

/// Replaces the file, in its own encoding, and says what changed. Throws `Failure`, and changes
/// nothing, if some line would then be read as another position.
std::string update_file(const std::string& path, RecordOptions options,
                        const CaseDefaults& defaults, Solver& solver);

}  // namespace fourinarow
