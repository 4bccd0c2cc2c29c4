// The player's own game: the one that is counted and saved.
#pragma once

#include <utility>
#include <vector>

#include "play/activities/activity.hpp"
#include "store/play_store.hpp"

namespace fourinarow {

class OwnGame final : public Activity {
public:
    /// If it `remembers_games`, `undo` goes back past the start of one game to the one before.
    OwnGame(PlayContext& context, PlayStore& store, const Setup& setup, bool remembers_games);

    [[nodiscard]] const Setup& setup() const { return played().setup; }

    /// These three put a game on the board and announce it.
    Note start(const Setup& setup);
    Note load(const AnnotatedGame& given);
    Note resume(const PlayedGame& saved);
    /// Announces the game that the session began with. A newcomer is told of the lessons.
    [[nodiscard]] Note greet() const;

    /// Makes `earlier` the game that `undo` goes back to.
    void remember(const PlayedGame& earlier) { earlier_games_.push_back(earlier); }
    /// The game before this one. Null if there is none.
    [[nodiscard]] const PlayedGame* earlier_game() const;

    [[nodiscard]] Scoreboard scoreboard() const;
    /// This reads the latest games, so it is no part of a view, which every drop needs.
    [[nodiscard]] Streak streak() const { return store_.streak(setup().partner); }

    /// The games that have been counted since this was last called.
    std::vector<PlayedGame> take_counted_games() { return std::exchange(just_counted_, {}); }

    /// This game, to look back at. It is reviewed only once, however often this is called.
    Retrospect retrospect();

    [[nodiscard]] Note introduction() const override;
    [[nodiscard]] View view() const override;
    Handling respond(const Request& request) override;
    Dropped reply() override;
    void note_help() override;

private:
    /// Counts the game if the drop that was just made has ended it for the first time.
    Dropped count_if_ended(Dropped dropped);
    Handling undo();
    void replace_with(const PlayedGame& next);
    [[nodiscard]] Note announce_start() const;
    [[nodiscard]] std::optional<Opponent> suggestion() const;
    /// The next opponent up, if this game has just been won and `wins` are enough to move on.
    [[nodiscard]] std::optional<Opponent> next_opponent(std::uint64_t wins) const;

    PlayStore& store_;
    bool remembers_games_;
    std::vector<PlayedGame> earlier_games_;
    std::vector<PlayedGame> just_counted_;
    std::shared_ptr<ReviewedGame> reviewed_;
};

/// `3 wins in a row`, or nothing for fewer than two games.
std::string streak_in_words(const Streak& streak);

}  // namespace fourinarow
