// One game as a person plays it: what is on the board during `play`, and what is stored of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "game/annotated_game.hpp"

namespace fourinarow {

/// What a second person at the keyboard is called, wherever an opponent can be named.
inline constexpr std::string_view human_name = "human";

/// Whoever plays the red side: one of our opponents, a second person, or the player's own bot.
class Partner {
public:
    constexpr Partner(Opponent opponent = Opponent::Alden) : opponent_(opponent) {}

    static constexpr Partner person() { return Partner(Kind::Person); }
    static constexpr Partner bot() { return Partner(Kind::Bot); }
    /// Accepts an opponent's name or alias, or `human`. It never returns a bot, so that the text of
    /// a file cannot start a program.
    static std::optional<Partner> named(std::string_view name) {
        if (const std::optional<Opponent> opponent = opponent_named(name)) {
            return *opponent;
        }
        return name == human_name ? std::optional(person()) : std::nullopt;
    }

    [[nodiscard]] constexpr std::optional<Opponent> opponent() const {
        return kind_ == Kind::Opponent ? std::optional(opponent_) : std::nullopt;
    }
    [[nodiscard]] constexpr bool is_person() const { return kind_ == Kind::Person; }
    [[nodiscard]] constexpr bool is_bot() const { return kind_ == Kind::Bot; }
    [[nodiscard]] std::string_view name() const {
        if (kind_ == Kind::Opponent) {
            return name_of(opponent_);
        }
        return is_person() ? human_name : "bot";
    }

    friend constexpr bool operator==(Partner, Partner) = default;

private:
    enum class Kind : std::uint8_t { Opponent, Person, Bot };

    constexpr explicit Partner(Kind kind) : kind_(kind) {}

    Kind kind_ = Kind::Opponent;
    Opponent opponent_ = Opponent::Alden;
};

struct Setup {
    Partner partner{};
    Side first = Side::Gold;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// Whether a person drops the disc at `index`, counted from 0.
inline bool is_persons_move(int index, const Setup& setup) {
    return setup.partner.is_person() || side_of_move(index, setup.first) == Side::Gold;
}

struct PlayedGame {
    Setup setup;
    std::uint64_t seed = 0;
    Game game{};
    /// How many of the first discs came as a picture. Their order is made up, and they cannot be
    /// taken back.
    int unordered_discs = 0;
    bool is_practice = false;
    /// The game has ended once, even if its last moves have since been undone.
    bool has_ended = false;
    /// The player has used a hint, the threats, a plan, a review or undo in it, or was given its
    /// first drops.
    bool was_helped = false;
    /// Tells this game from others with the same moves. Each window that resumes it has the same
    /// id. It is 0 in games that release 1.1.0 kept.
    std::uint64_t id = 0;

    friend bool operator==(const PlayedGame&, const PlayedGame&) = default;
};

inline std::optional<Side> winner(const PlayedGame& played) {
    return winner(played.game, played.setup.first);
}

/// Whether two finished games are one, and so count once. A game that was resumed twice, and
/// finished in two ways, has become two games.
inline bool is_same_ending(const PlayedGame& a, const PlayedGame& b) {
    return a.id == b.id && a.game == b.game;
}

/// Whether the game is unfinished and a person has moved in it, so that it is worth keeping.
inline bool is_in_progress(const PlayedGame& played) {
    const int discs_before_a_persons = is_persons_move(0, played.setup) ? 0 : 1;
    return !played.game.is_over() && played.game.size() > discs_before_a_persons;
}

}  // namespace fourinarow
