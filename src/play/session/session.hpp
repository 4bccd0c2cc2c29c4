// One sitting at the game. It owns the player's own game, the activity on top of it, the settings
// and the store. It knows nothing of time: the opponent's reply is a step of its own, which line
// mode takes at once and the screen takes after a pause.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "os/local_date.hpp"
#include "play/activities/own_game.hpp"
#include "play/drills/training.hpp"
#include "play/session/coach.hpp"

namespace fourinarow {

struct PlayOptions {
    Setup setup{};
    std::optional<std::uint64_t> seed{};  ///< Without one, each game has a fresh seed.
    Style style{};
    Milliseconds pace{};
    std::optional<CountFile> count_file{};  ///< Without one, nothing is stored.
    std::optional<PlayerSpec> bot{};        ///< Who plays where the partner is a bot.
    /// Whether the game and the settings are saved as they change.
    bool saves = false;
    /// The appearance and pace that are saved already, and so need no saving.
    SavedGame saved{};
    /// A person is typing, so `undo` goes back past the start of a game, and hints come by degrees.
    bool is_typed_by_person = false;
    /// Whether to ask before a change of First or of opponent clears a game.
    bool asks_first = false;
    std::function<Day()> today = local_date;
};

class Session {
public:
    explicit Session(PlayOptions options);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// `keep_going` is asked often during a search, which stops if it returns false.
    void watch_searches(std::function<bool()> keep_going) { keep_going_ = std::move(keep_going); }

    /// Runs the `work` that a request asks for, and then sees to the coach and the saved game.
    /// Requires that no reply is due.
    Result<Response> perform(const std::function<Result<Response>()>& work);

    [[nodiscard]] bool is_reply_due() const { return activity().mover() == Mover::Opponent; }
    /// The opponent's drop. If his search is stopped, the person's last drop is taken back.
    Result<Dropped> reply();

    [[nodiscard]] View view() const;

    /// Writes what this window has changed since it last saved, and nothing else.
    void save();
    /// The command that resumes the game which leaving would lose. Empty if there is none.
    [[nodiscard]] std::string farewell() const;

    /// The activity on top, or else the own game.
    Activity& activity() { return on_top_.empty() ? own_game_ : *on_top_.back(); }
    [[nodiscard]] const Activity& activity() const {
        return on_top_.empty() ? static_cast<const Activity&>(own_game_) : *on_top_.back();
    }
    [[nodiscard]] bool is_in_own_game() const { return on_top_.empty(); }

    /// What an activity is opened over, and so what comes back when it is closed.
    enum class Over : bool { OwnGame, PresentActivity };
    /// Puts `activity` on the board, and returns its introduction.
    Note open(std::unique_ptr<Activity> activity, Over over = Over::OwnGame);
    /// Requires an activity on top.
    void close_activity();
    void return_to_own_game();

    [[nodiscard]] const PlayOptions& options() const { return options_; }
    [[nodiscard]] Appearance appearance() const { return context_.style.appearance; }
    [[nodiscard]] Milliseconds pace() const { return options_.pace; }
    void set_appearance(Appearance appearance);
    void set_pace(Milliseconds pace);

    OwnGame& own_game() { return own_game_; }
    PlayContext& context() { return context_; }
    Coach& coach() { return coach_; }
    Training& training() { return training_; }
    PlayStore& store() { return store_; }
    Warnings& warnings() { return warnings_; }

private:
    /// The game that leaving would lose: the own game, or else one that was only just cleared.
    [[nodiscard]] const PlayedGame* unfinished_game() const;
    void note_change_of_game(std::uint64_t former_id);
    void keep_coach_up();
    void study_counted_games();

    PlayOptions options_;
    std::function<bool()> keep_going_;
    Solver solver_;
    std::optional<Player> bot_;
    Warnings warnings_;
    PlayStore store_;
    Progress progress_;
    PlayContext context_;
    Coach coach_;
    Training training_;
    OwnGame own_game_;
    /// It holds more than one only while a plan is gone through.
    std::vector<std::unique_ptr<Activity>> on_top_;
    SavedChanges unsaved_;
    bool has_own_game_changed_ = false;
};

}  // namespace fourinarow
