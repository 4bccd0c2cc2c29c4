// What an error object says of how its `input` was read, so that `check` can read it so again.
#pragma once

#include "records/record.hpp"
#include "util/json_writer.hpp"

namespace fourinarow {

/// Adds what is not the default: `form`, `fields` with the code of their `delimiter`, `zero_based`,
/// `first` and `then`.
void add_context(JsonObject& object, const Record& record, const GameOptions& options);

/// The game or the error that the `input` of this error object gives today.
Result<GameRecord> read_input_again(const Record& object);

}  // namespace fourinarow
