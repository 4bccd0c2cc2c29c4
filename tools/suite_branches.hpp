// The branches of Alden's rule, and the shortest game that covers each.
#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "fourinarow/game.hpp"
#include "fourinarow/players.hpp"

namespace fourinarow::suite {

class Coverage {
public:
    /// Its kind, and up to five numbers that tell it from others of that kind.
    using Branch = std::array<int, 6>;

    explicit Coverage(Opponent opponent) : is_wary_(opponent == Opponent::Wary) {}

    /// Keeps the unfinished `game` for each branch that it covers sooner than any so far.
    void offer(const Game& game) { take(game, true); }
    /// Keeps it only for branches that had no game. False if there were none.
    bool add_new(const Game& game) { return take(game, false); }

    /// One for each branch.
    [[nodiscard]] std::vector<Game> games() const;

private:
    struct BranchHash {
        std::size_t operator()(const Branch& branch) const;
    };

    bool take(const Game& game, bool prefers_shorter);

    bool is_wary_;
    std::unordered_map<Branch, Game, BranchHash> games_;
};

}  // namespace fourinarow::suite
