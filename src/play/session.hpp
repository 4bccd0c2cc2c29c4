// The state of play. It knows no time and words nothing: the opponent's reply is a step of its
// own, which a front end takes when it sees fit.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "analysis/replay.hpp"
#include "fourinarow/solver.hpp"
#include "game/game_record.hpp"
#include "match/player.hpp"
#include "render/style.hpp"
#include "store/scorekeeper.hpp"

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

struct PlayOptions {
    Setup setup;
    std::optional<std::uint64_t> seed;  ///< Without one, each game has a fresh seed.
    Style style;
    std::optional<CountFile> count_file;  ///< Without one, no game is kept.
};

class Session {
public:
    explicit Session(PlayOptions options);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// `keep_going` is asked often during a search, which stops if it returns false.
    void watch_searches(std::function<bool()> keep_going) { keep_going_ = std::move(keep_going); }

    [[nodiscard]] const PlayOptions& options() const { return options_; }
    [[nodiscard]] Style style() const;
    Solver& solver() { return solver_; }
    Scorekeeper& scorekeeper() { return scorekeeper_; }
    [[nodiscard]] const Scorekeeper& scorekeeper() const { return scorekeeper_; }

    [[nodiscard]] const Setup& setup() const { return options_.setup; }
    [[nodiscard]] const Game& game() const { return round_.game; }
    /// Requires an opponent.
    Player player() { return {{setup().opponent.value(), seed_}, solver_}; }
    [[nodiscard]] GameRecord record() const;
    /// The discs that came as a grid, and so have no order and cannot be taken back.
    [[nodiscard]] int unordered_discs() const { return round_.unordered_discs; }
    [[nodiscard]] bool is_practice() const { return round_.is_practice; }
    /// True even if the end has since been undone.
    [[nodiscard]] bool has_ended() const { return round_.has_ended; }
    /// Whether clearing the grid would lose an unfinished game with a person's disc in it.
    [[nodiscard]] bool is_in_progress() const;
    [[nodiscard]] bool is_reply_due() const;

    /// Drops for the side to move, and counts the game when it first ends. Requires `can_drop`.
    void drop(Column column);

    void start(Setup setup);
    void load(const GameRecord& given);

    /// These move by one turn of yours with its answer, and return false if there is none.
    bool undo();
    bool redo();

private:
    struct Round {
        Game game;
        Game undone;  ///< `game` and the moves that `redo` would bring back.
        int unordered_discs = 0;
        bool is_practice = false;
        bool has_ended = false;
    };

    [[nodiscard]] bool is_persons_move(int index) const;

    PlayOptions options_;
    std::function<bool()> keep_going_;
    Solver solver_;
    Scorekeeper scorekeeper_;
    std::uint64_t seed_;
    Round round_;
};

}  // namespace fourinarow
