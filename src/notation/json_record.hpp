// A JSON object with a `moves` key.
#pragma once

#include "notation/line_reader.hpp"
#include "notation/record.hpp"

namespace fourinarow {

void read_json_record(const Line& object, Record& record);

}  // namespace fourinarow
