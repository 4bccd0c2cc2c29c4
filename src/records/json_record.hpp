// A JSON object with a `moves` key.
#pragma once

#include "records/line_reader.hpp"
#include "records/record.hpp"

namespace fourinarow {

void read_json_record(const Line& object, Record& record);

}  // namespace fourinarow
