#include "store/play_store.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "players/roster.hpp"
#include "store/puzzle_progress.hpp"
#include "util/escape.hpp"

namespace fourinarow {

PlayStore::PlayStore(std::optional<CountFile> file) : file_(std::move(file)) {
    refresh();
}

GameCount PlayStore::count(std::optional<Opponent> opponent) const {
    const auto found = counts_.find(opponent);
    return found == counts_.end() ? GameCount() : found->second;
}

void PlayStore::refresh() {
    recent_.reset();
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
        warn("games are not counted", failure);
        file_.reset();
    }
}

void PlayStore::add(const Round& round) {
    const std::optional<Opponent> opponent = round.setup.opponent;
    const std::optional<Side> won = winner(round.game, round.setup.first);
    if (!file_ || !opponent) {
        add_game(counts_[opponent], won);
        return;
    }
    recent_.reset();
    // The game is kept first, so that a kill between the two loses a number and not the moves.
    try {
        History(*file_).add(round);
    } catch (const Failure& failure) {
        warn(fmt::format("the game {} is not kept", round.game.digits()), failure);
    }
    try {
        counts_[opponent] = file_->add(*opponent, won);
    } catch (const Failure& failure) {
        warn(fmt::format("the game {} is not counted", round.game.digits()), failure);
    }
}

const std::vector<KeptGame>& PlayStore::recent_games() {
    if (!recent_) {
        recent_.emplace();
        try {
            recent_ = file_ ? History(*file_).recent() : *recent_;
        } catch (const Failure& failure) {
            warn("games are not kept", failure);
        }
    }
    return *recent_;
}

Streak PlayStore::streak(std::optional<Opponent> opponent) {
    Streak streak;
    for (const auto& [round, date] : recent_games()) {
        if (round.setup.opponent == opponent) {
            const std::optional<Side> won = winner(round.game, round.setup.first);
            streak = {won, won == streak.winner ? streak.games + 1 : 1};
        }
    }
    return streak;
}

void PlayStore::save(const SavedGame& saved) {
    try {
        if (file_) {
            save_game(*file_, saved);
        }
    } catch (const Failure& failure) {
        warn("this game is not saved", failure);
    }
}

unsigned PlayStore::add_puzzle_points(int change, unsigned most) {
    const auto changed = [&](unsigned points) {
        return static_cast<unsigned>(
            std::clamp<std::int64_t>(std::int64_t{points} + change, 0, most));
    };
    puzzle_points_ = changed(puzzle_points_);
    try {
        if (file_) {
            puzzle_points_ = changed(load_puzzle_points(*file_));
        }
        if (file_ && change != 0) {
            save_puzzle_points(*file_, puzzle_points_);
        }
    } catch (const Failure& failure) {
        warn("your place in the puzzles is not saved", failure);
    }
    return puzzle_points_;
}

void PlayStore::warn(std::string_view consequence, const Failure& failure) {
    const std::string warning =
        fmt::format("warning: {}: {}\n", consequence, printable(failure.what()));
    warnings_ += told_.insert(warning).second ? warning : "";
}

}  // namespace fourinarow
