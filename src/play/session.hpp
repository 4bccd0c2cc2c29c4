// The state of play. It knows no time and words nothing: the opponent's reply is a step of its
// own, which a front end takes when it sees fit.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "analysis/column_scores.hpp"
#include "analysis/replay.hpp"
#include "fourinarow/solver.hpp"
#include "game/round.hpp"
#include "match/player.hpp"
#include "play/study.hpp"
#include "render/style.hpp"
#include "store/play_store.hpp"

namespace fourinarow {

struct PlayOptions {
    Setup setup;
    std::optional<std::uint64_t> seed{};  ///< Without one, each game has a fresh seed.
    Style style{};
    std::optional<CountFile> count_file{};  ///< Without one, nothing is stored.
    Milliseconds pace{};
    bool saves = false;  ///< Where the game stands, once the player has done something.
    /// A person is typing: `undo` goes back past the start of a game, and hints come by degrees.
    bool has_person = false;
};

/// How far the hints have gone in one position.
struct Hints {
    Position position;
    int degree = 0;
    std::optional<ColumnScores> scores{};  ///< If they are on show.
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
    /// The game in hand, even while it is set aside.
    [[nodiscard]] const Round& home() const { return study_ ? set_aside_ : round_; }
    [[nodiscard]] bool is_persons_turn() const { return is_persons_move(game().size(), setup()); }
    [[nodiscard]] bool is_reply_due() const {
        return !game().is_over() && !is_persons_turn() && !is_viewing() &&
               (!puzzle() || puzzle()->state != PuzzleInHand::State::Shown);
    }
    /// Whether the board waits for a disc, and not for a word.
    [[nodiscard]] bool invites_drop() const {
        return !game().is_over() && !is_viewing() &&
               (!puzzle() || puzzle()->state == PuzzleInHand::State::Open);
    }

    [[nodiscard]] const std::optional<Study>& study() const { return study_; }
    [[nodiscard]] bool is_viewing() const { return study_ && !study_->attempt; }
    [[nodiscard]] const PuzzleInHand* puzzle() const {
        return study_ && study_->puzzle ? &*study_->puzzle : nullptr;
    }
    /// Requires a study.
    Study& edit_study() { return study_.value(); }
    /// Shows the first `discs` of the subject, as practice. The game in hand waits.
    void open(Study study, int discs);
    /// Back to the game in hand. False if that was not set aside.
    bool close_study();
    PuzzlesSet& puzzles_set() { return puzzles_set_; }

    /// For the position as it stands.
    [[nodiscard]] Hints hints() const {
        return hints_.position == game().position() ? hints_ : Hints{game().position()};
    }
    void set_hints(const Hints& hints) { hints_ = hints; }
    [[nodiscard]] bool keeps_scores_up() const { return keeps_scores_up_; }
    void keep_scores_up(bool keeps) { keeps_scores_up_ = keeps; }

    /// Drops for the side to move, and counts the game when it first ends. Requires `can_drop`.
    void drop(Column column);

    void start(Setup setup);
    void load(const GameRecord& given);
    /// Takes up a game that was saved.
    void resume(const Round& round);
    /// Makes `round` the game before this one.
    void remember(const Round& round) { earlier_.push_back(round); }
    /// The game that leaving would lose: the one in hand, or else the one just cleared.
    [[nodiscard]] const Round* unfinished() const;
    /// To the game before this one, if `undo` may go there.
    bool go_back();
    [[nodiscard]] bool can_go_back() const { return !earlier_.empty() && !study_; }

    /// These move by one turn of yours with its answer. False if there is none.
    bool undo();
    bool redo();

    /// The player has changed something, so from now on `save` has work to do.
    void touch() { is_touched_ = true; }
    void save();

private:
    void replace_round(const Round& round);

    PlayOptions options_;
    std::function<bool()> keep_going_;
    Solver solver_;
    PlayStore store_;
    Round round_;
    Game undone_;
    std::vector<Round> earlier_;
    std::optional<Study> study_;
    Round set_aside_;
    Game undone_aside_;
    PuzzlesSet puzzles_set_;
    Hints hints_;
    bool keeps_scores_up_ = false;
    bool is_touched_ = false;
};

/// For answers in JSON. Its seed is there only if the opponent has a use for it.
GameRecord record_of(const Round& round);

}  // namespace fourinarow
