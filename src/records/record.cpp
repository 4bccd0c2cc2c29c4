#include "records/record.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "notation/picture.hpp"
#include "records/lost_value.hpp"

namespace fourinarow {
namespace {

/// Who opened, according to the record or else the options. A malformed record gives its error.
Result<std::optional<Side>> stated_first(const Record& record, const GameOptions& options) {
    if (record.error) {
        return *record.error;
    }
    const Field* field = filled_field(record, "first");
    if (field == nullptr) {
        // The record of a match names the player who opened. Only Alden's name is also a side.
        const Field* opener = filled_field(record, "opener");
        return opener != nullptr && opener->value == name_of(Side::Red) ? Side::Red : options.first;
    }
    if (const std::optional<Side> side = side_named(keyword(field->value))) {
        return side;
    }
    return Error{ErrorKind::BadRecord, "first is " + quote(field->value) + "; use you or alden"};
}

DropList further_drops(const GameOptions& options) {
    return read_move_list(options.further_moves, {options.numbering, Storage::Text});
}

Result<AnnotatedGame> read_own_moves(const Record& record, const GameOptions& options) {
    const Result<std::optional<Side>> first = stated_first(record, options);
    if (!first) {
        return first.error();
    }
    if (record.layout == Layout::Picture) {
        Result<AnnotatedGame> given = read_picture(record.moves, *first);
        if (!given && given.error().line > 0 && record.line > 0) {
            Error located = given.error();
            located.line += record.line - 1;
            return located;
        }
        return given;
    }
    Result<AnnotatedGame> given =
        read_position(record.moves, {numbering_in(record, options.numbering), record.storage});
    if (!given) {
        return given;
    }
    // Our answers for a grid say whether they made up the order of its moves, or who opened.
    const Field* unknown = filled_field(record, "unknown");
    if (unknown != nullptr && unknown->value == "first") {
        return game_with_discs(discs_of(Side::Gold, given->game, Side::Gold),
                               discs_of(Side::Red, given->game, Side::Gold), *first);
    }
    given->has_history = given->has_history && (unknown == nullptr || unknown->value != "order");
    given->first = *first;
    return given;
}

Result<AnnotatedGame> with_further_moves(AnnotatedGame given, const GameOptions& options) {
    const Result<Game> game = play_drops(given.game, further_drops(options), options.numbering);
    if (!game) {
        return game.error();
    }
    // If either side may have opened, nobody knows whose the further discs are.
    if (auto error = turn_unknown(given)) {
        return *std::move(error);
    }
    given.game = *game;
    return given;
}

/// `error`, with whatever the record as a whole tells about its cause.
Error with_cause(Error error, const Record& record) {
    if (error.kind == ErrorKind::BadColumn && is_certainly_lost_value(record.moves)) {
        error.message = fmt::format(
            "{} is what a spreadsheet or a script leaves when it has lost a value; write the moves "
            "there again",
            quote(record.moves));
    } else if (!record.advice.empty()) {
        error.message += fmt::format(" ({})", record.advice);
    }
    return error;
}

}  // namespace

void take_position_field(Record& record, std::string_view name) {
    const auto field = std::ranges::find(record.fields, name, &Field::name);
    record.moves = field->value;
    record.storage = field->storage;
    const bool is_empty_json_string = record.layout == Layout::Json && field->span.length == 0;
    if (std::ranges::count(record.fields, name, &Field::name) > 1) {
        record.error =
            Error{ErrorKind::Ambiguous, fmt::format("two fields are called {}; rename one", name)};
    } else if (field->value.empty() && !is_empty_json_string) {
        record.error =
            Error{ErrorKind::BadRecord,
                  fmt::format("the {} field is empty; write start for the empty grid", name)};
    }
}

Record lone_record(std::string_view text, Layout layout) {
    Record record;
    record.input = text;
    record.moves = layout == Layout::Line ? without_comment(text) : text;
    record.layout = layout;
    if (text.size() > text_limit) {
        record.error = too_long_error();
    }
    return record;
}

Result<AnnotatedGame> read_game(const Record& record, const GameOptions& options) {
    Result<AnnotatedGame> given = read_own_moves(record, options);
    if (given && !options.further_moves.empty()) {
        given = with_further_moves(*given, options);
    }
    if (!given) {
        given = with_cause(given.error(), record);
    }
    return given;
}

Result<YourDrops> read_your_drops(const Record& record, const GameOptions& options) {
    const Result<std::optional<Side>> first = stated_first(record, options);
    if (!first) {
        return first.error();
    }
    const DropList list =
        read_drops(record.moves, {numbering_in(record, options.numbering), record.storage});
    const Field* unknown = filled_field(record, "unknown");
    if (!list.has_history ||
        (unknown != nullptr && (unknown->value == "order" || unknown->value == "first"))) {
        return Error{ErrorKind::NoHistory, "a grid has no order of moves; give your drops"};
    }
    return YourDrops{joined(list, further_drops(options)), first->value_or(Side::Gold)};
}

}  // namespace fourinarow
