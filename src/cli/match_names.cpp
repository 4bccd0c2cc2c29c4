#include "cli/match_names.hpp"

#include "util/escape.hpp"

namespace fourinarow {

std::optional<Names> MatchNames::in(const Record& record, const AnnotatedGame& given) {
    const Field* opener = filled_field(record, "opener");
    const Field* winner = filled_field(record, "winner");
    if (opener == nullptr || winner == nullptr || !has_field(record, "reason")) {
        return std::nullopt;
    }
    if (winner->value != "draw") {
        note(printable(winner->value));
    }
    note(printable(opener->value));
    const std::string& first = players_.back();
    const std::string second = players_.size() > 1 ? players_.front() : "Player 2";
    return opener_of(given) == Side::Gold ? Names(first, second) : Names(second, first);
}

void MatchNames::note(const std::string& name) {
    std::erase(players_, name);
    players_.push_back(name);
    if (players_.size() > 2) {
        players_.erase(players_.begin());
    }
}

}  // namespace fourinarow
