#include "store/scorekeeper.hpp"

#include <fmt/format.h>

#include "os/failure.hpp"
#include "players/roster.hpp"
#include "util/escape.hpp"

namespace fourinarow {

Scorekeeper::Scorekeeper(std::optional<CountFile> file) : file_(std::move(file)) {
    refresh();
}

GameCount Scorekeeper::count(std::optional<Opponent> opponent) const {
    const auto found = counts_.find(opponent);
    return found == counts_.end() ? GameCount() : found->second;
}

void Scorekeeper::refresh() {
    if (!file_) {
        return;
    }
    try {
        const CountSheet sheet = file_->read();
        for (const Opponent opponent : all_opponents()) {
            counts_[opponent] = sheet.count(opponent);
        }
        file_->require_writable();
    } catch (const Failure& failure) {
        warning_ = fmt::format("warning: games are not counted: {}", printable(failure.what()));
        file_.reset();
    }
}

void Scorekeeper::add(std::optional<Opponent> opponent, std::optional<Side> winner) {
    if (!file_ || !opponent) {
        add_game(counts_[opponent], winner);
        return;
    }
    try {
        counts_[opponent] = file_->add(*opponent, winner);
    } catch (const Failure& failure) {
        warning_ = fmt::format("warning: this game is not counted: {}", printable(failure.what()));
    }
}

}  // namespace fourinarow
