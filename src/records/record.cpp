#include "records/record.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "notation/picture.hpp"
#include "players/roster.hpp"
#include "records/lost_value.hpp"

namespace fourinarow {
namespace {

std::optional<Numbering> numbering_stated_by(const Field& zero_based) {
    const std::string word = keyword(zero_based.value);
    if (is_listed(word, "true yes 1")) {
        return Numbering::FromZero;
    }
    return is_listed(word, "false no 0") ? std::optional(Numbering::FromOne) : std::nullopt;
}

/// What is wrong with the settings of `record`, if anything. Only one value of each can be obeyed,
/// so a second that differs would be dropped.
std::optional<Error> fault_in_settings(const Record& record) {
    for (const Field& field : record.fields) {
        if (!is_one_of(field.name, setting_names) || field.value.empty()) {
            continue;
        }
        const Field& obeyed = *filled_field(record, field.name);
        if (&obeyed != &field && keyword(obeyed.value) != keyword(field.value)) {
            return Error{ErrorKind::Ambiguous,
                         fmt::format("{} is both {} and {}; remove one", field.name,
                                     quote(obeyed.value), quote(field.value))};
        }
        if (field.name == "zero_based" && !numbering_stated_by(field)) {
            return Error{ErrorKind::BadRecord,
                         "zero_based is " + quote(field.value) + "; use true or false"};
        }
    }
    return std::nullopt;
}

/// Who opened, according to the record or else the options. A malformed record gives its error.
Result<std::optional<Side>> stated_first(const Record& record, const GameOptions& options) {
    if (record.error) {
        return *record.error;
    }
    if (std::optional<Error> fault = fault_in_settings(record)) {
        return *std::move(fault);
    }
    const Field* field = filled_field(record, "first");
    if (field == nullptr && record.layout == Layout::Pgn) {
        // White is always you, so that a result of 1-0 means the same with any options.
        return std::optional<Side>();
    }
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

/// The moves of a game in PGN go on from its `FEN` tag, if it has one.
DropList drops_in_pgn(const Record& record, Numbering numbering) {
    const Field* start = filled_field(record, "fen");
    return joined(start != nullptr ? read_drops(start->value, {}) : DropList(),
                  read_move_list(record.moves, {numbering, Storage::Text}));
}

/// An error in it is given the line of the input.
Result<AnnotatedGame> picture_in(const Record& record, std::optional<Side> first) {
    Result<AnnotatedGame> given = read_picture(record.moves, first);
    if (!given && given.error().line > 0 && record.line > 0) {
        Error located = given.error();
        located.line += record.line - 1;
        given = located;
    }
    return given;
}

/// The game is changed in place, so that a batch does not copy each one.
Result<AnnotatedGame> moves_in(const Record& record, std::optional<Side> first,
                               Numbering numbering) {
    Result<AnnotatedGame> given = record.layout == Layout::Pgn
                                      ? game_of(drops_in_pgn(record, numbering), numbering)
                                      : read_position(record.moves, {numbering, record.storage});
    if (!given) {
        return given;
    }
    // Our answers for a grid say whether they made up the order of its moves, or who opened.
    const Field* unknown = filled_field(record, "unknown");
    const bool is_opener_made_up = unknown != nullptr && unknown->value == "first";
    if (is_opener_made_up || (record.storage == Storage::Squares && first)) {
        given =
            game_with_discs(discs_of(Side::Gold, given->game.position(), opener_of(*given)),
                            discs_of(Side::Red, given->game.position(), opener_of(*given)), first);
        return given;
    }
    if (unknown != nullptr && unknown->value == "order") {
        given->has_history = false;
    }
    if (first) {
        given = with_stated_opener(*given, first);
    }
    return given;
}

Result<AnnotatedGame> read_own_moves(const Record& record, const GameOptions& options) {
    const Result<std::optional<Side>> first = stated_first(record, options);
    if (!first) {
        return first.error();
    }
    return record.layout == Layout::Picture
               ? picture_in(record, *first)
               : moves_in(record, *first, numbering_in(record, options.numbering));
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
    const auto is_called = [name](const Field& field) { return is_same_name(field.name, name); };
    const auto field = std::ranges::find_if(record.fields, is_called);
    record.moves = field->value;
    record.storage = field->storage;
    const bool is_empty_json_string = record.layout == Layout::Json && field->span.length == 0;
    if (std::any_of(field + 1, record.fields.end(), is_called)) {
        record.error =
            Error{ErrorKind::Ambiguous, fmt::format("two fields are called {}; rename one", name)};
    } else if (field->value.empty() && !is_empty_json_string) {
        record.error =
            Error{ErrorKind::BadRecord,
                  fmt::format("the {} field is empty; write start for the empty grid", name)};
    }
}

bool could_be_expected(std::string_view cell) {
    const std::string word = keyword(without_zero_fraction(cell, ".,"));
    if (const std::optional<short> number = parse_integer<short>(trim(word, "+"))) {
        return std::abs(*number) <= square_count / 2;
    }
    return (word.size() == 1 && column_of_letter(word.front())) ||
           is_listed(word, "yes no true false you alden draw ongoing win loss") ||
           std::ranges::count(rule_names(), word) > 0;
}

bool overrules_zero_based(const Record& record) {
    const auto moves = std::ranges::find(record.fields, "moves", &Field::name);
    if (record.layout != Layout::Json || moves == record.fields.end() ||
        filled_field(record, "zero_based") != nullptr || moves->storage != Storage::Text ||
        moves->value.find_first_not_of("1234567") != std::string_view::npos) {
        return false;
    }
    const auto is_answer = [](const Field& field) {
        return is_listed(field.name,
                         "move column replies valid result score scores position played");
    };
    const auto is_ours = [&](const Field& field) {
        return is_answer(field) || is_known_field(field.name) ||
               is_listed(field.name, "best best_line best_score columns date ends grid last line");
    };
    // `--keep` puts the user's keys after ours. Ours may since have been sorted among themselves.
    const auto users_key = std::ranges::find_if_not(record.fields, is_ours);
    return users_key == record.fields.end() ||
           (moves < users_key && std::any_of(record.fields.begin(), users_key, is_answer));
}

Numbering numbering_in(const Record& record, Numbering users) {
    if (const Field* field = filled_field(record, "zero_based")) {
        return numbering_stated_by(*field).value_or(users);
    }
    return users == Numbering::FromZero && overrules_zero_based(record) ? Numbering::FromOne
                                                                        : users;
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
    const Numbering numbering = numbering_in(record, options.numbering);
    const DropList list = record.layout == Layout::Pgn
                              ? drops_in_pgn(record, numbering)
                              : read_drops(record.moves, {numbering, record.storage});
    const Field* unknown = filled_field(record, "unknown");
    if (!list.has_history ||
        (unknown != nullptr && (unknown->value == "order" || unknown->value == "first"))) {
        return Error{ErrorKind::NoHistory, "a grid has no order of moves; give your drops"};
    }
    return YourDrops{joined(list, further_drops(options)), first->value_or(Side::Gold)};
}

}  // namespace fourinarow
