#include "records/match_record.hpp"

#include <fmt/format.h>

#include "records/pgn.hpp"
#include "util/escape.hpp"

namespace fourinarow {
namespace {

std::string name_under(std::string_view heading, const Record& record, std::string_view otherwise) {
    const Field* field = filled_field(record, heading);
    return printable(field != nullptr ? field->value : otherwise);
}

}  // namespace

std::optional<MatchPlayers> players_in(const Record& record, const AnnotatedGame& given) {
    if (record.layout == Layout::Pgn) {
        return MatchPlayers{name_under("white", record, "White"),
                            name_under("black", record, "Black")};
    }
    const std::string first = name_under("opener", record, "");
    const std::string winner = name_under("winner", record, "");
    const bool has_result = !winner.empty() && has_field(record, "reason");
    if (first.empty() || !(has_result || is_whole_match_record(record))) {
        return std::nullopt;
    }
    const bool second_won = has_result && winner != first && winner != "draw";
    const std::string second = name_under("second", record, second_won ? winner : "Player 2");
    return opener_of(given) == Side::Gold ? MatchPlayers{first, second}
                                          : MatchPlayers{second, first};
}

bool is_whole_match_record(const Record& record) {
    return record.layout == Layout::Pgn ||
           (filled_field(record, "opener") != nullptr && filled_field(record, "second") != nullptr);
}

Result<int> opening_in(const Record& record, const AnnotatedGame& given) {
    if (record.layout == Layout::Pgn) {
        const Field* start = filled_field(record, "fen");
        return start != nullptr ? static_cast<int>(read_drops(start->value, {}).drops.size()) : 0;
    }
    const Field* field = filled_field(record, "opening");
    if (field == nullptr || !is_whole_match_record(record)) {
        return 0;
    }
    const int discs = parse_integer<int>(without_zero_fraction(field->value, ".,")).value_or(-1);
    if (discs < 0 || discs > given.game.size()) {
        return Error{ErrorKind::BadRecord,
                     fmt::format("opening is {}; use the number of random discs, from 0 to {}",
                                 quote(field->value), given.game.size())};
    }
    return discs;
}

bool ends_in_forfeit(const Record& record, const AnnotatedGame& given) {
    const std::optional<MatchPlayers> players = players_in(record, given);
    if (!players || given.game.is_over()) {
        return false;
    }
    const Side waiter = other(side_to_move(given.game, opener_of(given)));
    if (record.layout == Layout::Pgn) {
        return pgn_result_word(name_under("result", record, "")) == name_of(waiter);
    }
    return name_under("winner", record, "") == players->of(waiter);
}

}  // namespace fourinarow
