#include "play/scorekeeper.hpp"

#include <fmt/format.h>

#include "os/failure.hpp"
#include "players/roster.hpp"
#include "present/escape.hpp"

namespace fourinarow {

Scorekeeper::Scorekeeper(std::optional<CountFile> file) : file_(std::move(file)) {
    refresh();
}

Tally Scorekeeper::tally(std::optional<Opponent> opponent) const {
    const auto found = tallies_.find(opponent);
    return found == tallies_.end() ? Tally() : found->second;
}

void Scorekeeper::refresh() {
    if (!file_) {
        return;
    }
    try {
        const CountSheet sheet = file_->read();
        for (const Profile& profile : roster()) {
            tallies_[profile.opponent] = sheet.tally(profile.opponent);
        }
        file_->require_writable();
    } catch (const Failure& failure) {
        warning_ = fmt::format("warning: games are not counted: {}", printable(failure.what()));
        file_.reset();
    }
}

void Scorekeeper::add(std::optional<Opponent> opponent, std::optional<Side> winner) {
    if (!file_ || !opponent) {
        add_game(tallies_[opponent], winner);
        return;
    }
    try {
        tallies_[opponent] = file_->add(*opponent, winner);
    } catch (const Failure& failure) {
        warning_ = fmt::format("warning: this game is not counted: {}", printable(failure.what()));
    }
}

}  // namespace fourinarow
