#include "cli/match_names.hpp"

#include <algorithm>

#include "util/escape.hpp"

namespace fourinarow {

std::optional<Names> MatchNames::in(const Record& record, const AnnotatedGame& given) {
    if (record.layout == Layout::Pgn) {
        const Field* white = filled_field(record, "white");
        const Field* black = filled_field(record, "black");
        return Names(white != nullptr ? printable(white->value) : "White",
                     black != nullptr ? printable(black->value) : "Black");
    }
    const Field* opener = filled_field(record, "opener");
    const Field* winner = filled_field(record, "winner");
    if (opener == nullptr || winner == nullptr || !has_field(record, "reason")) {
        return std::nullopt;
    }
    const std::string first = printable(opener->value);
    const std::string named = winner->value == "draw" ? first : printable(winner->value);
    players_.insert({first, named});
    // A header or a third player shows that the record of another match has begun.
    if (record.table.header_end != header_ || players_.size() > 2) {
        header_ = record.table.header_end;
        players_ = {first, named};
    }
    const auto other =
        std::ranges::find_if(players_, [&](const std::string& name) { return name != first; });
    const std::string second = other != players_.end() ? *other : "Player 2";
    return opener_of(given) == Side::Gold ? Names(first, second) : Names(second, first);
}

}  // namespace fourinarow
