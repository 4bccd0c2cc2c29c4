#include "play/session.hpp"

#include <utility>

#include <fmt/format.h>

#include "play/verbs.hpp"

namespace fourinarow {
namespace {

/// A search that cannot finish costs the request, and not the game.
template <typename Work>
Result<Response> unless_search_fails(Work work) {
    try {
        return work();
    } catch (const SearchStopped& stopped) {
        return refusal(stopped.what());
    } catch (const TableUnavailable& unavailable) {
        return refusal(unavailable.what());
    }
}

}  // namespace

Session::Session(PlayOptions options)
    : options_(std::move(options)),
      solver_({.keep_going = [this](std::uint64_t) { return !keep_going_ || keep_going_(); }}),
      store_(options_.count_file, warnings_),
      progress_(store_.folder(), warnings_),
      tools_{solver_, progress_, options_.style, options_.seed},
      coach_(tools_, options_.is_typed_by_person),
      own_game_(tools_, store_, options_.setup, options_.is_typed_by_person) {
    tools_.heed_interruption = [this] {
        if (keep_going_ && !keep_going_()) {
            throw SearchStopped();
        }
    };
    if (options_.bot) {
        tools_.bot = &bot_.emplace(*options_.bot, solver_);
    }
    if (look() != options_.saved.look) {
        unsaved_.look = look();
    }
    if (pace() != options_.saved.pace) {
        unsaved_.pace = pace();
    }
}

Result<Response> Session::respond(const Request& request) {
    const PlayedGame before = own_game_.played();
    const Game shown = activity().game();
    Result<Response> response =
        unless_search_fails([&] { return dispatch(activity().meaning_of(request)); });
    if (!response) {
        own_game_.forget_help_since(before);
    }
    if (response && response->shows == Response::Shows::Nothing && activity().game() != shown) {
        response->shows = Response::Shows::Position;
    }
    if (response && response->opens) {
        on_top_ = std::move(response->opens);
        coach_.forget();
    }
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

Result<Response> Session::dispatch(const Request& request) {
    if (std::optional<Result<Response>> response = activity().respond(request)) {
        return *std::move(response);
    }
    return row_of(request.verb).run(*this, request);
}

Result<Response> Session::reply() {
    const auto forfeit = [this](const std::string& message) -> Result<Response> {
        activity().note_forfeit();
        return Error{ErrorKind::GameOver, message};
    };
    try {
        Result<Response> response = unless_search_fails([this] { return activity().reply(); });
        if (!response && !activity().take_back()) {
            throw SearchStopped();  // With no disc to take back, the game cannot go on.
        }
        // His opening drop is no reason to replace the game that was saved.
        if (!on_top_ && has_own_game_changed_) {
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
    static_cast<void>(unless_search_fails([this] {
        coach_.keep_up_with(activity());
        return Response();
    }));
}

View Session::view() const {
    View view = activity().view();
    coach_.add_to(view);
    return view;
}

void Session::add_keys(JsonObject& object) const {
    activity().add_keys(object);
    coach_.add_keys(object, activity());
}

void Session::close_activity() {
    on_top_ = on_top_->origin();
    coach_.forget();
}

void Session::return_to_own_game() {
    on_top_.reset();
    coach_.forget();
}

void Session::set_look(Look look) {
    tools_.style.look = look;
    unsaved_.look = look;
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
    if (options_.saves && (changes.played || changes.look || changes.pace || changes.helped_game)) {
        store_.save(changes);
    }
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

}  // namespace fourinarow
