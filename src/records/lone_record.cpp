// A position that stands alone, as on the command line.
#include "records/case_line.hpp"
#include "records/pgn.hpp"
#include "records/record_reader.hpp"

namespace fourinarow {
namespace {

/// A copy of `record` that owns its text, so that it can outlive its reader.
Record with_own_text(const Record& record) {
    Record copy = record;
    const auto own = [&](std::string_view& text) { text = copy.copies.emplace_front(text); };
    own(copy.moves);
    for (Field& field : copy.fields) {
        own(field.name);
        own(field.value);
        own(field.untidied);
    }
    return copy;
}

/// Reads `text` as a file would be read, if it has fields. Other text is only a position, even if
/// it has several lines or would be a header or a comment in a file.
std::optional<Record> record_with_fields(std::string_view text) {
    const std::string_view statement = trim(without_comment(text));
    const bool is_object = statement.starts_with('{') && opens_json(statement);
    if (!is_object && !opens_pgn(statement) && find_key(statement, 0) == statement.size()) {
        return std::nullopt;
    }
    TextSource source(text);
    LineReader lines(source);
    RecordReader reader(lines, {.skips_titles = false});
    const Record* first = reader.next();
    if (first == nullptr) {
        return std::nullopt;
    }
    Record record = with_own_text(*first);
    record.input = text;
    record.line = 0;
    if (!record.error && reader.next() != nullptr) {
        record.error = Error{ErrorKind::BadRecord,
                             "this is more than one position; give several on standard input"};
    }
    return record;
}

}  // namespace

Record lone_record(std::string_view text, Layout layout) {
    Record record;
    record.input = text;
    record.moves = layout == Layout::Line ? without_comment(text) : text;
    record.layout = layout;
    if (text.size() > text_limit) {
        record.error = too_long_error();
    } else if (layout == Layout::Line) {
        return record_with_fields(text).value_or(std::move(record));
    }
    return record;
}

}  // namespace fourinarow
