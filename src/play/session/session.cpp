#include "play/session/session.hpp"

#include <utility>

#include <fmt/format.h>

#include "notation/position.hpp"
#include "util/escape.hpp"

namespace fourinarow {
namespace {

/// A search that cannot finish costs the request, and not the game.
template <typename Work>
auto unless_search_fails(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const SearchStopped& stopped) {
        return bad_command(stopped.what());
    } catch (const TableUnavailable& unavailable) {
        return bad_command(unavailable.what());
    }
}

}  // namespace

Session::Session(PlayOptions options)
    : options_(std::move(options)),
      solver_({.keep_going = [this](std::uint64_t) { return !keep_going_ || keep_going_(); }}),
      store_(options_.count_file, warnings_),
      progress_(store_.folder(), warnings_),
      context_{solver_, progress_, options_.style, options_.seed, options_.today},
      coach_(context_, options_.is_typed_by_person),
      training_(context_, store_, warnings_),
      own_game_(context_, store_, options_.setup, options_.is_typed_by_person) {
    context_.heed_interruption = [this] {
        if (keep_going_ && !keep_going_()) {
            throw SearchStopped();
        }
    };
    if (options_.bot) {
        context_.bot = &bot_.emplace(*options_.bot, solver_);
    }
    if (appearance() != options_.saved.appearance) {
        unsaved_.appearance = appearance();
    }
    if (pace() != options_.saved.pace) {
        unsaved_.pace = pace();
    }
}

Result<Response> Session::perform(const std::function<Result<Response>()>& work) {
    const PlayedGame before = own_game_.played();
    Result<Response> response = unless_search_fails(work);
    if (own_game_.game() != before.game || own_game_.setup() != before.setup) {
        note_change_of_game(before.id);
    }
    keep_coach_up();
    if (const PlayedGame& after = own_game_.played();
        after.was_helped && !before.was_helped && is_in_progress(after)) {
        unsaved_.helped_game = after.id;
    }
    return response;
}

Result<Dropped> Session::reply() {
    const auto forfeit = [this](const std::string& message) -> Result<Dropped> {
        activity().note_forfeit();
        return Error{ErrorKind::GameOver, message};
    };
    try {
        Result<Dropped> response =
            unless_search_fails([this]() -> Result<Dropped> { return activity().reply(); });
        if (!response && !activity().take_back()) {
            throw SearchStopped();  // With no disc to take back, the game cannot go on.
        }
        // His opening drop is no reason to replace the game that was saved.
        if (is_in_own_game() && has_own_game_changed_) {
            note_change_of_game(own_game_.played().id);
        }
        keep_coach_up();
        return response;
    } catch (const Forfeit& deed) {
        return forfeit(fmt::format("the bot forfeits: it {}", deed.what()));
    } catch (const BrokenPlayer& broken) {
        return forfeit(fmt::format("the bot forfeits: {}", broken.what()));
    }
}

/// A search that is stopped here costs only the scores of `hint on`.
void Session::keep_coach_up() {
    static_cast<void>(unless_search_fails([this]() -> Result<Note> {
        coach_.keep_up_with(activity());
        return Note();
    }));
}

View Session::view() const {
    View view = activity().view();
    coach_.add_to(view);
    return view;
}

Note Session::open(std::unique_ptr<Activity> activity, Over over) {
    if (over == Over::OwnGame) {
        on_top_.clear();
    }
    on_top_.push_back(std::move(activity));
    coach_.forget();
    return on_top_.back()->introduction();
}

void Session::close_activity() {
    on_top_.pop_back();
    coach_.forget();
}

void Session::return_to_own_game() {
    on_top_.clear();
    coach_.forget();
}

void Session::set_appearance(Appearance appearance) {
    context_.style.appearance = appearance;
    unsaved_.appearance = appearance;
}

void Session::set_pace(Milliseconds pace) {
    options_.pace = pace;
    unsaved_.pace = pace;
}

/// `former_id` is that of the own game before the change, which may have been another game.
void Session::note_change_of_game(std::uint64_t former_id) {
    has_own_game_changed_ = true;
    const PlayedGame& played = own_game_.played();
    // A bot's command is never stored, so a game against one could not be resumed.
    if (played.setup.partner.is_bot()) {
        return;
    }
    if (is_in_progress(played)) {
        unsaved_.cleared_game.reset();
    } else if (!unsaved_.played) {
        unsaved_.cleared_game = former_id;
    }
    unsaved_.played = played.game.is_over() ? PlayedGame{played.setup} : played;
}

void Session::save() {
    const SavedChanges changes = std::exchange(unsaved_, {});
    if (options_.saves &&
        (changes.played || changes.appearance || changes.pace || changes.helped_game)) {
        store_.save(changes);
    }
    study_counted_games();
}

/// This waits for `save`, so that the end of a game is on view first. Its searches are short, so
/// the player is given no way to stop them.
void Session::study_counted_games() {
    std::function<bool()> watcher = std::exchange(keep_going_, {});
    for (const PlayedGame& played : own_game_.take_counted_games()) {
        try {
            if (store_.folder() && played.setup.partner.opponent()) {
                queue_mistakes(context_, played);
            }
        } catch (const TableUnavailable& unavailable) {
            warnings_.add(
                fmt::format("this game adds nothing to your training: {}", unavailable.what()));
        }
    }
    keep_going_ = std::move(watcher);
}

const PlayedGame* Session::unfinished_game() const {
    if (is_in_progress(own_game_.played())) {
        return &own_game_.played();
    }
    const PlayedGame* earlier = own_game_.earlier_game();
    const bool was_just_cleared =
        has_own_game_changed_ && earlier != nullptr && !own_game_.game().is_over();
    return was_just_cleared && is_in_progress(*earlier) ? earlier : nullptr;
}

std::string Session::farewell() const {
    const PlayedGame* played = unfinished_game();
    if (played == nullptr) {
        return {};
    }
    const Partner partner = played->setup.partner;
    std::string command = "fourinarow play " + move_string(played->game, options_.style.numbering);
    if (played->setup.first == Side::Red) {
        command += " --first alden";
    }
    if (partner.is_bot()) {
        command += " --opponent " + shell_word(std::string(command_prefix) + options_.bot->command);
    } else if (partner != Opponent::Alden) {
        command += fmt::format(" --opponent {}", partner.name());
    }
    if (const std::optional<std::uint64_t> seed = annotated(*played).seed) {
        command += fmt::format(" --seed {}", *seed);
    }
    if (options_.style.numbering == Numbering::FromZero) {
        command += " --zero-based";
    }
    const bool may_count = options_.count_file && !played->has_ended;
    return "To resume this game:\n" + command +
           (may_count ? options_.count_file->option_text() : " --no-count") + '\n';
}

}  // namespace fourinarow
