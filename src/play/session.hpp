// The state of play. It does no I/O and knows no time: the opponent's reply is a step of its own,
// which a front end takes when it sees fit.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "analysis/replay.hpp"
#include "records/entry.hpp"

namespace fourinarow {

struct Setup {
    std::optional<Opponent> opponent = Opponent::Alden;  ///< Nothing for two people.
    Side first = Side::You;

    friend bool operator==(const Setup&, const Setup&) = default;
};

class Session {
public:
    /// `next_seed` is asked once for each game.
    Session(Setup setup, Solver& solver, std::function<std::uint64_t()> next_seed);

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Game& game() const { return round_.game; }
    /// Requires an opponent.
    [[nodiscard]] Pairing pairing() const;
    /// The seed, if the opponent has a use for it.
    [[nodiscard]] std::optional<std::uint64_t> seed() const;

    /// The discs that came as a grid, and so have no order and cannot be taken back.
    [[nodiscard]] int unordered_discs() const { return round_.unordered_discs; }
    [[nodiscard]] bool is_practice() const { return round_.is_practice; }
    /// True even if the end has since been undone.
    [[nodiscard]] bool has_ended() const { return round_.has_ended; }
    /// Whether clearing the grid would lose an unfinished game with a person's disc in it.
    [[nodiscard]] bool is_in_progress() const;
    [[nodiscard]] bool is_reply_due() const;

    /// Requires that no reply is due.
    [[nodiscard]] std::optional<Error> drop(Column column, Numbering numbering);
    /// Requires that a reply is due.
    Column reply();

    /// True exactly once for each game, after the drop that first ends it.
    [[nodiscard]] bool take_ending();

    void start(Setup setup);
    void load(const Entry& entry);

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
    void play(Column column);

    Setup setup_;
    Solver* solver_;
    std::function<std::uint64_t()> next_seed_;
    std::uint64_t seed_;
    Round round_;
};

}  // namespace fourinarow
