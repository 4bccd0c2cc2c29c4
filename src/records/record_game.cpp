#include "records/record_game.hpp"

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

Result<GameRecord> opened_by(Side first, const Picture& picture) {
    const Result<Game> game = first == Side::You ? reach(picture.yours, picture.aldens)
                                                 : reach(picture.aldens, picture.yours);
    if (!game) {
        return game.error();
    }
    return GameRecord{*game, first, false};
}

Result<GameRecord> game_in(const Picture& picture, std::optional<Side> stated) {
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
        Result<GameRecord> given = opened_by(first, picture);
        if (!given && opened_by(other(first), picture)) {
            return Error{ErrorKind::ImpossibleGrid,
                         fmt::format("{}, if {} opened; it fits --first {}", given.error().message,
                                     name_of(first), name_of(other(first)))};
        }
        return given;
    }
    Result<GameRecord> yours = opened_by(Side::You, picture);
    Result<GameRecord> aldens = opened_by(Side::Alden, picture);
    if (!yours) {
        return aldens ? aldens : yours;
    }
    yours->first_is_guess = static_cast<bool>(aldens);
    return yours;
}

/// `stated` is who the user says opened.
Result<GameRecord> read_pictured_game(const Record& record, std::optional<Side> stated) {
    const Result<Picture> picture = read_picture(record.moves);
    if (picture) {
        return game_in(*picture, stated);
    }
    Error error = picture.error();
    error.line += error.line > 0 && record.line > 0 ? record.line - 1 : 0;
    return error;
}

/// Who the record or the options say opened. It fails for any malformed record.
Result<std::optional<Side>> stated_first(const Record& record, const GameOptions& options) {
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

DropList further_drops(const GameOptions& options) {
    return read_drops(options.further_moves, options.numbering, Grouping::Any);
}

Result<GameRecord> read_any_notation(const Record& record, const GameOptions& options) {
    const Result<std::optional<Side>> first = stated_first(record, options);
    if (!first) {
        return first.error();
    }
    if (record.layout == Layout::Picture) {
        return read_pictured_game(record, *first);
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
    return GameRecord{*game, *first, !grid};
}

}  // namespace

Result<GameRecord> read_game(const Record& record, const GameOptions& options) {
    Result<GameRecord> given = read_any_notation(record, options);
    if (!given || options.further_moves.empty()) {
        return given;
    }
    const Result<Game> game = play_drops(given->game, further_drops(options), options.numbering);
    if (!game) {
        return game.error();
    }
    given->game = *game;
    return given;
}

Result<YourDrops> read_your_drops(const Record& record, const GameOptions& options) {
    const Result<std::optional<Side>> first = stated_first(record, options);
    if (!first) {
        return first.error();
    }
    const std::string tidied = tidy(record.moves);
    const std::string_view text = unwrap(tidied);
    if (read_board_line(text) || looks_like_picture(text)) {
        return Error{ErrorKind::NoHistory, "a grid has no order of moves; give your drops"};
    }
    return YourDrops{joined(drops_in(record, text, numbering_in(record, options.numbering)),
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
    const Result<GameRecord> given = read_game(record_of(text), {});
    if (!given) {
        return given.error();
    }
    return given->game;
}

}  // namespace fourinarow
