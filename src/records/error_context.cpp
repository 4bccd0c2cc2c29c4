#include "records/error_context.hpp"

#include <algorithm>

#include "records/record_reader.hpp"

namespace fourinarow {
namespace {

/// The columns of `row` as `--fields` would name them, with `_` for any that we do not read.
std::string names_in(const Record& row) {
    std::string names;
    for (const Field& field : row.fields) {
        names +=
            std::string(field.name.empty() || is_known_field(field.name) || square_named(field.name)
                            ? field.name
                            : "_") +
            ',';
    }
    return names.substr(0, names.size() - 1);
}

/// Reads record `number` of `text`, counting from 1.
Result<AnnotatedGame> game_in_record(int number, const std::string& text,
                                     const RecordOptions& records, const GameOptions& options) {
    TextSource source(text);
    LineReader lines(source);
    RecordReader reader(lines, records);
    const Record* record = nullptr;
    for (int index = 0; index < number; ++index) {
        record = reader.next();
    }
    // A line such as `#1,44` is a record above a header, although by itself it is a comment.
    return read_game(record != nullptr ? *record : lone_record(text), options);
}

}  // namespace

void add_context(JsonObject& object, const Record& record, const GameOptions& options) {
    if (record.line == 0 && record.layout != Layout::Picture) {
        object.add("form", JsonWord{"argument"});
    } else if (record.layout == Layout::Table) {
        object.add("fields", names_in(record)).add("delimiter", int{record.table.delimiter});
    } else if (record.layout == Layout::Json || record.layout == Layout::Picture) {
        object.add("form", JsonWord{record.layout == Layout::Json ? "json" : "picture"});
    }
    if (options.numbering == Numbering::FromZero) {
        object.add("zero_based", true);
    }
    if (options.first) {
        object.add("first", JsonWord{name_of(*options.first)});
    }
    if (!options.further_moves.empty()) {
        object.add("then", trim(options.further_moves));
    }
}

Result<AnnotatedGame> read_input_again(const Record& object) {
    const auto value_of = [&](std::string_view name) {
        const Field* field = filled_field(object, name);
        return std::string(field != nullptr ? field->value : "");
    };
    const std::string input = value_of("input");
    const std::string form = value_of("form");
    const GameOptions options{
        .numbering = value_of("zero_based") == "true" ? Numbering::FromZero : Numbering::FromOne,
        .first = side_named(value_of("first")),
        .further_moves = value_of("then")};
    if (form == "argument" || form == "picture") {
        return read_game(lone_record(input, form == "picture" ? Layout::Picture : Layout::Line),
                         options);
    }
    if (form == "json" && !input.starts_with('{')) {
        return game_in_record(2, "[{}," + input, {}, options);  // It was an element of an array.
    }
    std::vector<std::string> fields = field_names(value_of("fields"));
    if (!fields.empty() && !position_column(fields)) {
        return Error{ErrorKind::BadCommand, R"(the "fields" of this error must include moves)"};
    }
    return game_in_record(1, input,
                          {.numbering = options.numbering,
                           .fields = std::move(fields),
                           .delimiter = parse_integer<char>(value_of("delimiter"))},
                          options);
}

}  // namespace fourinarow
