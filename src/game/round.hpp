// One game as a person plays it: what a session holds, and what is stored of it.
#pragma once

#include <optional>
#include <string_view>

#include "game/game_record.hpp"

namespace fourinarow {

struct Setup {
    std::optional<Opponent> opponent = Opponent::Alden;  ///< Nothing for two people.
    Side first = Side::You;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// The second person at the keyboard, who is named where an opponent can be.
inline constexpr std::string_view human_name = "human";

inline std::string_view partner_name(std::optional<Opponent> opponent) {
    return opponent ? name_of(*opponent) : human_name;
}

inline bool is_persons_move(int index, const Setup& setup) {
    return !setup.opponent || side_of_move(index, setup.first) == Side::You;
}

struct Round {
    Setup setup;
    std::uint64_t seed = 0;
    Game game{};
    int unordered_discs = 0;  ///< These came as a grid, and so cannot be taken back.
    bool is_practice = false;
    bool has_ended = false;  ///< Even if the end has since been undone.

    friend bool operator==(const Round&, const Round&) = default;
};

/// Whether it is an unfinished game with a person's disc in it, and so a pity to lose.
inline bool is_in_progress(const Round& round) {
    return !round.game.is_over() && round.game.size() > (is_persons_move(0, round.setup) ? 0 : 1);
}

}  // namespace fourinarow
