// The count, your finished games and the saved game, as `play` keeps them. Trouble with a file is a
// warning, and never stops a game.
#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "store/history.hpp"
#include "store/saved_game.hpp"
#include "store/warnings.hpp"

namespace fourinarow {

/// The latest games against one opponent that all ended alike.
struct Streak {
    std::optional<Side> winner;
    std::uint64_t games = 0;
    /// How many of its games were wins without help, and unlike any earlier win.
    std::uint64_t earned_wins = 0;
    bool ends_with_earned_win = false;
};

class PlayStore {
public:
    /// With no file, games are counted for this run only, as those of two people always are.
    PlayStore(std::optional<CountFile> file, Warnings& warnings);

    /// Where the other files go. Nothing if we store none.
    [[nodiscard]] std::optional<Path> folder() const;
    [[nodiscard]] bool is_counting() const { return is_counting_; }
    [[nodiscard]] GameCount count(Partner partner) const;
    /// Takes in the games that have ended in other windows meanwhile.
    void refresh();
    /// Counts and keeps a finished game. False if that has been done already, as by another window.
    bool add(const PlayedGame& played);

    /// Oldest first. They are read when first asked for.
    const std::vector<KeptGame>& recent_games();
    Streak streak(Partner partner);

    void save(const SavedChanges& changes);

private:
    bool is_kept(const PlayedGame& played);
    /// False if it was kept already.
    bool keep(const PlayedGame& played);
    /// Finishes the work on each pending game, whether it ended in this run or in an earlier one.
    void settle_count();

    std::optional<CountFile> file_;
    Warnings& warnings_;
    bool is_counting_;
    std::map<std::string_view, GameCount> counts_;  ///< By the partner's name.
    std::optional<std::vector<KeptGame>> recent_;
};

}  // namespace fourinarow
