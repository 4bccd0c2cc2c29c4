// Something that the player is doing at the board: playing their own game, looking through a game
// or a line, or a drill. A new kind of task needs no new activity, but only a new `Exercise`.
#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "play/activities/reviewed_game.hpp"
#include "play/response.hpp"
#include "play/view.hpp"

namespace fourinarow {

struct Rehearsal;

/// What is on the board, and who plays it.
struct Situation {
    PlayedGame played;
    Names names{};
    /// The side that a person plays. Nothing if people play both.
    std::optional<Side> persons_side{};
    int given_discs = 0;  ///< How many discs were there before anyone chose a drop.
    int undo_limit = 0;   ///< How many discs `undo` leaves on the board.
    /// The player has been set a task, so `hint on` and `threats on` show nothing.
    bool is_a_test = false;
    Haste haste = Haste::AnyWin;  ///< Whether hints and plans must show the quickest win.
    /// The old game that this comes from, if there is one.
    std::optional<Retrospect> retrospect{};
    /// The plan that is being gone through. Null if none is.
    std::shared_ptr<Rehearsal> rehearsal{};

    /// Whether a person drops the disc at `index`, counted from 0.
    [[nodiscard]] bool is_persons_move(int index) const {
        return !persons_side || side_of_move(index, played.setup.first) == persons_side;
    }
};

/// The situation in a game that is played as its setup says.
Situation situation_in(const PlayedGame& played);

/// A test in which you are to move. The other side is known only by its colour.
Situation test_in(const Game& game, Opponent opponent = Opponent::Perfect);

/// A plan that can be stepped through, practised, or played against.
struct Rehearsal {
    Situation from;  ///< Where the plan was asked for.
    Plan plan;
    /// Where the player last asked for a new plan. There, `plan step` and the like mean that one.
    std::optional<Game> replanned_at{};
};

/// An activity answers a request, refuses it, or passes a request on to the commands. It may pass
/// on another than it was given, as a puzzle does when it turns `skip` into `puzzle`.
using Handling = std::variant<Response, Error, Request>;

class Activity {
public:
    Activity(PlayContext& context, Situation situation);
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    [[nodiscard]] const Situation& situation() const { return situation_; }
    [[nodiscard]] const PlayedGame& played() const { return situation_.played; }
    [[nodiscard]] const Game& game() const { return played().game; }
    [[nodiscard]] Style style() const;
    [[nodiscard]] Narrator narrator() const;

    /// What is said when it comes on to the board.
    [[nodiscard]] virtual Note introduction() const = 0;
    [[nodiscard]] virtual View view() const = 0;
    [[nodiscard]] virtual Mover mover() const;
    /// A refused request changes nothing.
    virtual Handling respond(const Request& request) = 0;
    /// The opponent's drop, which must be due.
    virtual Dropped reply();
    /// The player has been given a hint, the threats, a plan or a review.
    virtual void note_help() {}

    /// Takes back the person's last turn with its answer. False if there is none.
    bool take_back();
    /// Ends the game, because the bot gave no legal move.
    void note_forfeit() { has_forfeit_ = true; }

protected:
    [[nodiscard]] PlayContext& context() const { return context_; }

    /// The view of a plain game, for `view` to start from.
    [[nodiscard]] View plain_view() const;
    /// Carries out `undo` or `redo` if it can, and otherwise passes `request` on.
    Handling undo_or_redo(const Request& request);
    /// Why `game` cannot take a disc in `column`, if it cannot.
    [[nodiscard]] std::optional<Error> objection_to(const Game& game, Column column) const;
    /// Drops a disc for whichever side is to move.
    Dropped play(Column column);
    /// Puts something else on the board, with nothing to redo.
    void set_up(Situation situation);
    /// The same, where only the discs change.
    void set_up(const Game& game);
    PlayedGame& edit_played() { return situation_.played; }

private:
    bool play_again();

    PlayContext& context_;
    Situation situation_;
    Game before_undo_;
    bool has_forfeit_ = false;
};

/// The button that closes an activity.
inline Button close_button() {
    return {"Close", {Verb::Stop}};
}

}  // namespace fourinarow
