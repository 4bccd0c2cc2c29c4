#include "records/record.hpp"

#include <algorithm>

namespace fourinarow {

void take_moves_field(Record& record) {
    const auto is_moves = [](const Field& field) { return field.name == "moves"; };
    const auto field = std::find_if(record.fields.begin(), record.fields.end(), is_moves);
    if (field == record.fields.end()) {
        record.error = Error{ErrorKind::BadRecord, "there is no \"moves\" key; add one"};
        return;
    }
    record.moves = field->value;
    record.storage = field->storage;
    const bool is_empty_json_string = record.layout == Layout::Json && field->span.length == 0;
    if (std::any_of(field + 1, record.fields.end(), is_moves)) {
        record.error = Error{ErrorKind::Ambiguous, "two fields are called moves; rename one"};
    } else if (field->value.empty() && !is_empty_json_string) {
        record.error =
            Error{ErrorKind::BadRecord, "the moves field is empty; write start for the empty grid"};
    }
}

bool is_known_field(std::string_view name) {
    return std::find(known_field_names.begin(), known_field_names.end(), name) !=
           known_field_names.end();
}

}  // namespace fourinarow
