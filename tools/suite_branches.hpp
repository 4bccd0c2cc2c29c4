// The branches of Alden's rule, and the shortest games that cover each.
//
// A branch is one way to get the rule wrong, such as missing one line when blocking. A position
// covers a branch if a port with that fault chooses another column there. The branches include:
//
// - missing any of the 69 lines, with any of its squares as the gap, in any step of the rule;
// - seeing a line that wraps round an edge, or a square above a full column;
// - letting you answer in a column that is full, or that Alden has just filled;
// - going wrong only for one length of line, one set of winning columns or of their rows, one
//   number of discs, or one number of open columns;
// - putting any two ranks in the wrong order, or breaking a tie wrongly for one pair of columns or
//   of heights;
// - heeding a fact that the rule ignores, such as two winning squares stacked in one column.
#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "fourinarow/game.hpp"
#include "fourinarow/players.hpp"

namespace fourinarow::suite {

/// With fewer, a second fault in the port could hide the first by chance.
inline constexpr std::size_t games_per_branch = 3;

class Coverage {
public:
    /// The kind of a branch, and up to five numbers that tell it from others of that kind.
    using Branch = std::array<int, 6>;

    explicit Coverage(Opponent opponent) : is_wary_(opponent == Opponent::Wary) {}

    /// Keeps the unfinished `game` for each branch that needs more games, or has a longer one.
    void offer(const Game& game) { take(game, true); }
    /// Keeps `game` only for the branches that need more games. Returns false if none did.
    bool add_if_needed(const Game& game) { return take(game, false); }

    /// The games of all the branches. A game appears once for each branch that keeps it.
    [[nodiscard]] std::vector<Game> games() const;
    [[nodiscard]] std::size_t branches() const { return games_.size(); }
    /// How many branches have fewer games than they should.
    [[nodiscard]] std::size_t scarce_branches() const;
    /// The games of those branches.
    [[nodiscard]] std::vector<Game> scarce_games() const;

private:
    struct BranchHash {
        std::size_t operator()(const Branch& branch) const;
    };

    bool take(const Game& game, bool prefers_shorter);

    bool is_wary_;
    /// Each branch has games with different grids, the shortest first.
    std::unordered_map<Branch, std::vector<Game>, BranchHash> games_;
};

/// A quick test for the rarest branch, in which a port lets you answer in a full column and then
/// sees a fork. A position that fails the test cannot cover that branch.
bool could_fork_with_seventh_disc(const Position& position);

}  // namespace fourinarow::suite
