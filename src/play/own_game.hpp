// The player's own game: the one that is counted and saved.
#pragma once

#include <vector>

#include "play/activity.hpp"
#include "store/play_store.hpp"

namespace fourinarow {

class OwnGame final : public Activity {
public:
    /// If it `remembers_games`, `undo` goes back past the start of one game to the one before.
    OwnGame(Tools& tools, PlayStore& store, const Setup& setup, bool remembers_games);

    [[nodiscard]] const Setup& setup() const { return played().setup; }

    /// These three put a game on the board and announce it.
    Response start(const Setup& setup);
    Response load(const AnnotatedGame& given);
    Response resume(const PlayedGame& saved);
    /// Announces the game that the session began with. A newcomer is told of the lessons.
    [[nodiscard]] Response greet() const;

    /// Announces that the game is back on the board, after an activity has been closed.
    [[nodiscard]] Response announce_return() const;

    /// Makes `earlier` the game that `undo` goes back to.
    void remember(const PlayedGame& earlier) { earlier_games_.push_back(earlier); }
    /// The game before this one. Null if there is none.
    [[nodiscard]] const PlayedGame* earlier_game() const;

    [[nodiscard]] Scoreboard scoreboard() const;
    /// This reads the latest games, so it is no part of a view, which every drop needs.
    [[nodiscard]] Streak streak() const { return store_.streak(setup().partner); }

    [[nodiscard]] View view() const override;
    std::optional<Result<Response>> respond(const Request& request) override;
    Result<Retrospect> retrospect() override;
    void note_help() override { edit_played().was_helped = true; }
    void forget_help_since(const PlayedGame& before) {
        edit_played().was_helped = before.was_helped;
    }
    void add_keys(JsonObject& object) const override;

private:
    Response play(Column column) override;
    void replace_with(const PlayedGame& next);
    [[nodiscard]] Response announce(std::string note) const;
    [[nodiscard]] Response announce_start() const;
    /// The next opponent up, if this game has just been won and `wins` are enough to move on.
    [[nodiscard]] std::optional<Opponent> next_opponent(std::uint64_t wins) const;

    PlayStore& store_;
    bool remembers_games_;
    std::vector<PlayedGame> earlier_games_;
    std::shared_ptr<ReviewedGame> reviewed_;  ///< Kept, so that one game is reviewed only once.
};

/// `3 wins in a row`, or nothing for fewer than two games.
std::string streak_in_words(const Streak& streak);

}  // namespace fourinarow
