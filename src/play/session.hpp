// The state of play. It knows no time and words nothing: the opponent's reply is a step of its
// own, which a front end takes when it sees fit.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "analysis/replay.hpp"
#include "fourinarow/solver.hpp"
#include "game/round.hpp"
#include "match/player.hpp"
#include "render/style.hpp"
#include "store/play_store.hpp"

namespace fourinarow {

struct PlayOptions {
    Setup setup;
    std::optional<std::uint64_t> seed{};  ///< Without one, each game has a fresh seed.
    Style style{};
    std::optional<CountFile> count_file{};  ///< Without one, nothing is stored.
    Milliseconds pace{};
    bool saves = false;       ///< Where the game stands, once the player has done something.
    bool undoes_new = false;  ///< `undo` goes back past the start of a game, to the one before.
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
    PlayStore& store() { return store_; }
    [[nodiscard]] const PlayStore& store() const { return store_; }

    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] const Setup& setup() const { return round_.setup; }
    [[nodiscard]] const Game& game() const { return round_.game; }
    /// Requires an opponent.
    Player player() { return {{setup().opponent.value(), round_.seed}, solver_}; }
    /// Whether clearing the grid would lose an unfinished game with a person's disc in it.
    [[nodiscard]] bool is_in_progress() const;
    [[nodiscard]] bool is_persons_turn() const { return is_persons_move(game().size()); }
    [[nodiscard]] bool is_reply_due() const {
        return !game().is_over() && !is_persons_turn() && !is_viewing();
    }
    /// Whether an old game is being stepped through.
    [[nodiscard]] bool is_viewing() const { return is_viewing_; }
    /// The game with the moves that `redo` would bring back.
    [[nodiscard]] const Game& whole_game() const { return undone_; }

    /// Drops for the side to move, and counts the game when it first ends. Requires `can_drop`.
    void drop(Column column);

    void start(Setup setup);
    void load(const GameRecord& given);
    /// Takes up a game that was saved.
    void resume(const Round& round);
    /// Sets the game aside for an old one, until `go_back`. A drop in that makes it practice.
    void view(Round old);
    /// To the game before this one, if `undo` may go there or an old one is on view.
    bool go_back();
    [[nodiscard]] bool can_go_back() const {
        return !earlier_.empty() && (is_viewing_ || options_.undoes_new);
    }

    /// These move by one turn of yours with its answer, or on view by one disc. False if there is
    /// none.
    bool undo();
    bool redo();

    /// The player has changed something, so from now on `save` has work to do.
    void touch() { is_touched_ = true; }
    void save();

private:
    [[nodiscard]] bool is_persons_move(int index) const;
    void replace_round(const Round& round);

    PlayOptions options_;
    std::function<bool()> keep_going_;
    Solver solver_;
    PlayStore store_;
    Round round_;
    Game undone_;
    std::vector<Round> earlier_;
    bool is_viewing_ = false;
    bool is_touched_ = false;
};

/// For answers in JSON. Its seed is there only if the opponent has a use for it.
GameRecord record_of(const Round& round);

}  // namespace fourinarow
