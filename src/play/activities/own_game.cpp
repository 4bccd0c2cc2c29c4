#include "play/activities/own_game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/replay.hpp"
#include "players/roster.hpp"
#include "util/phrases.hpp"
#include "util/random.hpp"

namespace fourinarow {
namespace {

PlayedGame fresh_game(const Setup& setup, const PlayContext& context) {
    return {.setup = setup,
            .seed = context.seed.value_or(fresh_seed()),
            .id = derive(fresh_seed(), fresh_seed())};
}

Note announce(std::string text) {
    return {std::move(text), Shows::Position};
}

/// The first, which Enter presses, is the natural next step.
std::vector<Button> buttons_after(Conclusion conclusion, const Scoreboard& scoreboard) {
    const Button again{"Play again", {Verb::New}};
    const Button review{"Review", {Verb::Review}};
    const Button quit{"Quit", {Verb::Quit}};
    if (scoreboard.invitation) {
        const std::string next(name_of(*scoreboard.invitation));
        return {{"Try " + next, {Verb::Opponent, next}}, again, review};
    }
    if (conclusion.victor == Side::Red && !scoreboard.setup.partner.is_person()) {
        return {review, again, quit};
    }
    return {again, review, quit};
}

}  // namespace

OwnGame::OwnGame(PlayContext& context, PlayStore& store, const Setup& setup, bool remembers_games)
    : Activity(context, situation_in(fresh_game(setup, context))),
      store_(store),
      remembers_games_(remembers_games) {}

Note OwnGame::start(const Setup& setup) {
    replace_with(fresh_game(setup, context()));
    store_.refresh();
    return announce_start();
}

Note OwnGame::greet() const {
    const auto is_unplayed = [&](Opponent opponent) {
        return store_.count(opponent) == GameCount();
    };
    const bool is_newcomer = earlier_games_.empty() &&
                             std::ranges::all_of(all_opponents(), is_unplayed) &&
                             context().progress.sheet().lessons_done.empty();
    return is_newcomer ? announce("Get four in a line to win. Type learn for some short lessons.")
                       : announce_start();
}

Note OwnGame::introduction() const {
    const bool hides_a_game = !earlier_games_.empty() && is_in_progress(earlier_games_.back()) &&
                              !is_in_progress(played()) && !game().is_over();
    return {hides_a_game ? "This is a new game. Undo returns to the one that you left."
                         : "Back to your game.",
            Shows::Position};
}

Note OwnGame::announce_start() const {
    return announce(earlier_games_.empty() ? "New game."
                                           : "New game. Undo returns to the last game.");
}

Note OwnGame::load(const AnnotatedGame& given) {
    PlayedGame loaded =
        fresh_game({setup().partner, given.first.value_or(setup().first)}, context());
    loaded.seed = played().seed;
    loaded.game = given.game;
    loaded.unordered_discs = given.has_history ? 0 : given.game.size();
    loaded.has_ended = given.game.is_over();
    loaded.is_practice = given.game.is_over();
    loaded.was_helped = is_in_progress(loaded);  // We cannot know how those drops were found.
    // A game counts only if the opponent would really have dropped each of his discs.
    if (const std::optional<Opponent> opponent = setup().partner.opponent();
        opponent && !loaded.is_practice) {
        const Pairing pairing{*opponent, loaded.setup.first, {loaded.seed, &context().solver}};
        if (!given.has_history) {
            loaded.game = faithful_order(given.game, pairing).value_or(given.game);
        }
        loaded.is_practice = !is_faithful(loaded.game, pairing);
    }
    replace_with(loaded);
    return announce(fmt::format(
        "Loaded {}.{}{}", counted(given.game.digits().size(), "disc"),
        loaded.is_practice ? " This game is practice, and is not counted." : "",
        earlier_games_.empty() ? "" : " Undo past the start to get your last game back."));
}

Note OwnGame::resume(const PlayedGame& saved) {
    set_up(situation_in(saved));
    return announce("Here is the game that you left.");
}

void OwnGame::replace_with(const PlayedGame& next) {
    const bool is_worth_keeping =
        is_in_progress(played()) || game().is_over() || next.setup != setup();
    if (remembers_games_ && is_worth_keeping) {
        remember(played());
    }
    set_up(situation_in(next));
}

const PlayedGame* OwnGame::earlier_game() const {
    return earlier_games_.empty() ? nullptr : &earlier_games_.back();
}

Handling OwnGame::respond(const Request& request) {
    if (request.verb == Verb::Drop) {
        if (const std::optional<Error> objection = objection_to(game(), request.column)) {
            return *objection;
        }
        return count_if_ended(play(request.column));
    }
    return request.verb == Verb::Undo ? undo() : undo_or_redo(request);
}

Handling OwnGame::undo() {
    Handling taken_back = undo_or_redo({Verb::Undo});
    if (std::holds_alternative<Response>(taken_back)) {
        edit_played().was_helped = true;
    } else if (!earlier_games_.empty()) {
        set_up(situation_in(earlier_games_.back()));
        earlier_games_.pop_back();
        return announce("Back to the game before.");
    }
    return taken_back;
}

Dropped OwnGame::reply() {
    return count_if_ended(Activity::reply());
}

Dropped OwnGame::count_if_ended(Dropped dropped) {
    const bool ends_for_first_time = game().is_over() && !played().has_ended;
    if (ends_for_first_time) {
        edit_played().has_ended = true;
        if (played().is_practice) {
            return dropped;
        }
        if (store_.add(played())) {
            just_counted_.push_back(played());
        } else {
            dropped.verdict =
                "This game has ended in just this way before, so it counts only once.";
        }
    }
    return dropped;
}

/// Help that comes after the end cannot have changed the game.
void OwnGame::note_help() {
    if (!game().is_over()) {
        edit_played().was_helped = true;
    }
}

Retrospect OwnGame::retrospect() {
    const bool is_stale = reviewed_ == nullptr || reviewed_->played().id != played().id ||
                          reviewed_->played().game != game();
    if (is_stale) {
        reviewed_ = std::make_shared<ReviewedGame>(played());
    }
    return {reviewed_};
}

std::optional<Opponent> OwnGame::next_opponent(std::uint64_t wins) const {
    constexpr std::uint64_t enough_wins = 3;
    const std::optional<Opponent> opponent = setup().partner.opponent();
    const bool is_won = !played().is_practice && winner(game(), setup().first) == Side::Gold;
    return opponent && is_won && wins >= enough_wins ? next_rung(*opponent) : std::nullopt;
}

Scoreboard OwnGame::scoreboard() const {
    const Partner partner = setup().partner;
    Scoreboard scoreboard{.setup = setup(), .count = store_.count(partner)};
    if (played().is_practice) {
        scoreboard.why_uncounted = "(practice)";
    } else if (!store_.is_counting() && partner.opponent()) {
        scoreboard.why_uncounted = "(not kept)";
    }
    if (game().is_won() && !played().was_helped) {
        const Streak wins = streak();
        scoreboard.invitation = next_opponent(wins.ends_with_earned_win ? wins.earned_wins : 0);
    }
    return scoreboard;
}

View OwnGame::view() const {
    View view = plain_view();
    const Scoreboard standing = scoreboard();
    view.mode = OwnGameView{standing, suggestion()};
    if (view.conclusion) {
        view.buttons = buttons_after(*view.conclusion, standing);
    }
    return view;
}

std::optional<Opponent> OwnGame::suggestion() const {
    if (!game().is_won()) {
        return std::nullopt;
    }
    const Streak wins = streak();
    return next_opponent(wins.winner == Side::Gold ? wins.games : 0);
}

std::string streak_in_words(const Streak& streak) {
    if (streak.games < 2) {
        return "";
    }
    const std::string_view decided = streak.winner == Side::Gold ? "wins" : "losses";
    return fmt::format("{} {} in a row", streak.games, streak.winner ? decided : "draws");
}

}  // namespace fourinarow
