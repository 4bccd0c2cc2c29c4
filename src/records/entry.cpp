#include "records/entry.hpp"

#include <fmt/format.h>

#include "fourinarow/moves.hpp"
#include "game/reach.hpp"
#include "notation/board_line.hpp"
#include "notation/move_string.hpp"
#include "notation/picture.hpp"
#include "records/case_line.hpp"
#include "records/line_reader.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

Result<Entry> entry_opened_by(Side first, const Picture& picture) {
    const Result<Game> game = first == Side::You ? reach(picture.yours, picture.aldens)
                                                 : reach(picture.aldens, picture.yours);
    if (!game) {
        return game.error();
    }
    return Entry{*game, first, false};
}

Result<Entry> entry_of(const Picture& picture, std::optional<Side> stated) {
    const int your_lead = std::popcount(picture.yours) - std::popcount(picture.aldens);
    const std::optional<Side> shown =
        your_lead == 0 ? picture.opener : (your_lead > 0 ? Side::You : Side::Alden);
    if (shown && stated && shown != stated && std::abs(your_lead) <= 1) {
        return Error{ErrorKind::ImpossibleGrid,
                     fmt::format("--first {} contradicts the picture, whose {} that {} opened",
                                 name_of(*stated),
                                 your_lead == 0 ? "status line says" : "numbers of discs say",
                                 name_of(*shown))};
    }
    if (shown || stated) {
        const Side first = shown ? *shown : *stated;
        Result<Entry> entry = entry_opened_by(first, picture);
        if (!entry && entry_opened_by(other(first), picture)) {
            return Error{ErrorKind::ImpossibleGrid,
                         fmt::format("{}, if {} opened; it fits --first {}", entry.error().message,
                                     name_of(first), name_of(other(first)))};
        }
        return entry;
    }
    Result<Entry> yours = entry_opened_by(Side::You, picture);
    Result<Entry> aldens = entry_opened_by(Side::Alden, picture);
    if (!yours) {
        return aldens ? aldens : yours;
    }
    yours->first_is_guess = static_cast<bool>(aldens);
    return yours;
}

/// `stated` is who the user says opened.
Result<Entry> read_picture_entry(const Record& record, std::optional<Side> stated) {
    const Result<Picture> picture = read_picture(record.moves);
    if (picture) {
        return entry_of(*picture, stated);
    }
    Error error = picture.error();
    error.line += error.line > 0 && record.line > 0 ? record.line - 1 : 0;
    return error;
}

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

std::optional<Error> turn_unknown(const Entry& entry) {
    if (!entry.first_is_guess || entry.game.is_over()) {
        return std::nullopt;
    }
    return Error{ErrorKind::Ambiguous,
                 "ambiguous: with equal discs either side may have opened; pass --first alden if "
                 "it is his turn, or --first you (with move, --replies) if it is yours"};
}

std::optional<Error> no_move_to_make(const Entry& entry) {
    const Game& game = entry.game;
    if (!game.is_over()) {
        return turn_unknown(entry);
    }
    return Error{ErrorKind::GameOver,
                 fmt::format("the game is over ({}), so there is no move to make",
                             game.is_won() ? "won" : "drawn"),
                 entry.has_history ? game.size() : 0};
}

std::optional<Error> not_to_move(Side side, const Entry& entry) {
    if (entry.game.is_over() || entry.first_is_guess) {
        return no_move_to_make(entry);
    }
    if (!entry.first || side_to_move(entry.game, *entry.first) == side) {
        return std::nullopt;
    }
    return Error{ErrorKind::WrongTurn,
                 side == Side::Alden
                     ? "it is your turn; add your move, or see his answers with move --replies"
                     : "it is his turn; leave out --replies to see his move"};
}

}  // namespace fourinarow
