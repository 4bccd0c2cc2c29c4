// A picture becomes a game, once it is settled who opened.
#pragma once

#include "notation/entry.hpp"

namespace fourinarow {

/// `stated` is who the user says opened.
Result<Entry> read_picture_entry(const Record& record, std::optional<Side> stated);

}  // namespace fourinarow
