#include "store/play_store.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "players/roster.hpp"

namespace fourinarow {
namespace {

std::string name_in_warning(const PlayedGame& played) {
    return fmt::format("the game {}", played.game.digits());
}

}  // namespace

PlayStore::PlayStore(std::optional<CountFile> file, Warnings& warnings)
    : file_(std::move(file)), warnings_(warnings), is_counting_(file_.has_value()) {
    refresh();
    settle_count();
}

std::optional<Path> PlayStore::folder() const {
    return file_ ? std::optional(file_->folder()) : std::nullopt;
}

GameCount PlayStore::count(Partner partner) const {
    const auto found = counts_.find(partner.name());
    return found == counts_.end() ? GameCount() : found->second;
}

void PlayStore::refresh() {
    recent_.reset();
    if (!is_counting_) {
        return;
    }
    bool may_use_folder = false;
    try {
        const CountSheet sheet = file_->read();
        for (const Opponent opponent : all_opponents()) {
            counts_[name_of(opponent)] = sheet.count(opponent);
        }
        // In a read-only home, what is stored there can still be shown.
        std::error_code unseen;
        may_use_folder = std::filesystem::is_directory(file_->folder(), unseen);
        file_->require_writable();
    } catch (const Failure& failure) {
        warnings_.add(fmt::format("games are not counted: {}", failure.what()));
        is_counting_ = false;
        // A damaged count does not stop games from being kept. But if the file may not be a count
        // at all, or cannot be written, we make no folder beside it.
        const bool is_our_count = dynamic_cast<const UnreadableCount*>(&failure) != nullptr;
        if (!may_use_folder && !is_our_count) {
            file_.reset();
        }
    }
}

bool PlayStore::add(const PlayedGame& played) {
    const bool is_stored = file_ && played.setup.partner.opponent();
    if (!is_stored || !is_counting_) {
        const bool is_new = !is_stored || keep(played);
        if (is_new) {
            add_game(counts_[played.setup.partner.name()], winner(played));
        }
        return is_new;
    }
    bool is_new = true;
    warnings_.attempt(name_in_warning(played) + " is not counted",
                      [&] { is_new = file_->add(played, [&] { return is_kept(played); }); });
    // This does not wait for the count, which another program may have locked.
    keep(played);
    settle_count();
    refresh();
    return is_new;
}

bool PlayStore::is_kept(const PlayedGame& played) {
    bool is_there = false;
    warnings_.attempt(name_in_warning(played) + " is not kept",
                      [&] { is_there = History(*file_).has(played); });
    return is_there;
}

bool PlayStore::keep(const PlayedGame& played) {
    recent_.reset();
    bool is_new = true;
    warnings_.attempt(name_in_warning(played) + " is not kept",
                      [&] { is_new = History(*file_).add(played); });
    return is_new;
}

void PlayStore::settle_count() {
    if (is_counting_) {
        warnings_.attempt("the count will be brought up to date later", [this] {
            file_->settle([this](const PlayedGame& played) { keep(played); });
        });
    }
}

const std::vector<KeptGame>& PlayStore::recent_games() {
    if (!recent_) {
        recent_.emplace();
        if (file_) {
            warnings_.attempt("games are not kept", [&] { recent_ = History(*file_).recent(); });
        }
    }
    return *recent_;
}

Streak PlayStore::streak(Partner partner) {
    std::vector<const PlayedGame*> games;
    for (const KeptGame& kept : recent_games()) {
        if (kept.played.setup.partner == partner) {
            games.push_back(&kept.played);
        }
    }
    const GameCount counted = count(partner);
    Streak streak;
    std::set<std::string_view> earlier_wins;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const PlayedGame& played = *games[index];
        const std::optional<Side> won = winner(played);
        const bool is_new_win =
            won == Side::Gold && earlier_wins.insert(played.game.digits()).second;
        // Resetting the count keeps old games, so a streak may be no longer than its count.
        const bool is_in_count = games.size() - index <= games_ending_as(won, counted);
        if (won != streak.winner || !is_in_count) {
            streak = {won};
        }
        if (is_in_count) {
            ++streak.games;
            streak.ends_with_earned_win = is_new_win && !played.was_helped;
            streak.earned_wins += streak.ends_with_earned_win ? 1 : 0;
        }
    }
    return streak;
}

void PlayStore::save(const SavedChanges& changes) {
    if (file_) {
        warnings_.attempt("this game is not saved", [&] { save_changes(*file_, changes); });
    }
}

}  // namespace fourinarow
