// The count, the history and the saved game, as `play` keeps them. Trouble with a file is a
// warning, and never stops a game.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "os/failure.hpp"
#include "store/history.hpp"
#include "store/saved_game.hpp"

namespace fourinarow {

/// The latest games against one opponent that all ended alike.
struct Streak {
    std::optional<Side> winner;
    std::uint64_t games = 0;
};

class PlayStore {
public:
    /// With no file, games are counted for the screen only, as those of two people always are.
    explicit PlayStore(std::optional<CountFile> file);

    [[nodiscard]] bool is_counting() const { return file_.has_value(); }
    [[nodiscard]] GameCount count(std::optional<Opponent> opponent) const;
    /// Takes in games that ended elsewhere meanwhile.
    void refresh();
    void add(const Round& round);

    /// Oldest first. They are read when first asked for.
    const std::vector<KeptGame>& recent_games();
    Streak streak(std::optional<Opponent> opponent);

    void save(const SavedGame& saved);

    /// Adds `change`, within 0 and `most`, and returns the new total.
    unsigned add_puzzle_points(int change, unsigned most);

    void warn(std::string_view consequence, const Failure& failure);
    /// What went wrong since the last call, a line each.
    std::string take_warnings() { return std::exchange(warnings_, {}); }

private:
    std::optional<CountFile> file_;
    std::map<std::optional<Opponent>, GameCount> counts_;
    std::optional<std::vector<KeptGame>> recent_;
    unsigned puzzle_points_ = 0;
    std::string warnings_;
    std::set<std::string> told_;
};

}  // namespace fourinarow
