#include "notation/entry.hpp"

#include "fourinarow/moves.hpp"
#include "notation/board_line.hpp"
#include "notation/case_line.hpp"
#include "notation/line_reader.hpp"
#include "notation/move_groups.hpp"
#include "notation/move_string.hpp"
#include "notation/picture.hpp"
#include "notation/picture_entry.hpp"
#include "notation/text.hpp"

namespace fourinarow {
namespace {

/// Who the record or the options say opened. It fails for any malformed record.
Result<std::optional<Side>> stated_first(const Record& record, const EntryOptions& options) {
    if (record.error) {
        return *record.error;
    }
    const Field* field = filled_field(record, "first");
    if (field == nullptr) {
        return options.first;
    }
    if (const std::optional<Side> side = side_named(keyword(field->value))) {
        return side;
    }
    return Error{ErrorKind::BadRecord, "first is " + quote(field->value) + "; use you or alden"};
}

/// `text` is the tidied and unwrapped moves of `record`.
DropList drops_in(const Record& record, std::string_view text, Numbering numbering) {
    const std::string ungrouped =
        record.layout == Layout::Table ? without_thousands_marks(text) : "";
    text = ungrouped.empty() ? text : ungrouped;
    if (auto error = rounding_error(text, record.storage, numbering)) {
        return {{}, std::move(error)};
    }
    if (record.layout != Layout::Line && numbering == Numbering::FromOne) {
        text = without_zero_fraction(text, ",");
    }
    DropList list = read_drops(text, numbering,
                               record.layout == Layout::Line ? Grouping::Strict : Grouping::Any);
    // The numbers over a drawn grid would else pass for a game.
    const bool is_heading = text.starts_with("1   2   3   4   5   6   7");
    if (is_heading || (list.error && looks_like_picture(record.moves))) {
        return {{},
                Error{ErrorKind::BadColumn, "this looks like a picture of a grid; pass --grid"}};
    }
    return list;
}

DropList further_drops(const EntryOptions& options) {
    return read_drops(options.further_moves, options.numbering, Grouping::Any);
}

Result<Entry> read_any_notation(const Record& record, const EntryOptions& options) {
    const Result<std::optional<Side>> first = stated_first(record, options);
    if (!first) {
        return first.error();
    }
    if (record.layout == Layout::Picture) {
        return read_picture_entry(record, *first);
    }
    const std::string tidied = tidy(record.moves);
    const std::string_view text = unwrap(tidied);
    const Numbering numbering = numbering_in(record, options.numbering);
    const std::optional<Result<Game>> grid = read_board_line(text);
    const Result<Game> game =
        grid ? *grid : play_drops(Game(), drops_in(record, text, numbering), numbering);
    if (!game) {
        return game.error();
    }
    return Entry{*game, *first, !grid};
}

}  // namespace

Result<Entry> read_entry(const Record& record, const EntryOptions& options) {
    Result<Entry> entry = read_any_notation(record, options);
    if (!entry || options.further_moves.empty()) {
        return entry;
    }
    const Result<Game> game = play_drops(entry->game, further_drops(options), options.numbering);
    if (!game) {
        return game.error();
    }
    entry->game = *game;
    return entry;
}

Result<DropEntry> read_drop_entry(const Record& record, const EntryOptions& options) {
    const Result<std::optional<Side>> first = stated_first(record, options);
    if (!first) {
        return first.error();
    }
    const std::string tidied = tidy(record.moves);
    const std::string_view text = unwrap(tidied);
    if (read_board_line(text) || looks_like_picture(text)) {
        return Error{ErrorKind::NoHistory, "a grid has no order of moves; give your drops"};
    }
    return DropEntry{joined(drops_in(record, text, numbering_in(record, options.numbering)),
                            further_drops(options)),
                     first->value_or(Side::You)};
}

Record record_of(std::string_view text, Layout layout) {
    Record record;
    record.input = text;
    record.moves = layout == Layout::Line ? without_comment(text) : text;
    record.layout = layout;
    if (text.size() > record_limit) {
        record.error = too_long_error();
    }
    return record;
}

Result<Game> parse_game(std::string_view text) {
    const Result<Entry> entry = read_entry(record_of(text), {});
    if (!entry) {
        return entry.error();
    }
    return entry->game;
}

}  // namespace fourinarow
