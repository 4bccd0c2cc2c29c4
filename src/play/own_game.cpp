#include "play/own_game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/replay.hpp"
#include "players/roster.hpp"
#include "util/phrases.hpp"
#include "util/random.hpp"

namespace fourinarow {
namespace {

PlayedGame fresh_game(const Setup& setup, const Tools& tools) {
    return {.setup = setup,
            .seed = tools.seed.value_or(fresh_seed()),
            .id = derive(fresh_seed(), fresh_seed())};
}

}  // namespace

OwnGame::OwnGame(Tools& tools, PlayStore& store, const Setup& setup, bool remembers_games)
    : Activity(tools, fresh_game(setup, tools)), store_(store), remembers_games_(remembers_games) {}

Response OwnGame::start(const Setup& setup) {
    replace_with(fresh_game(setup, tools()));
    store_.refresh();
    return announce_start();
}

Response OwnGame::greet() const {
    const auto is_unplayed = [&](Opponent opponent) {
        return store_.count(opponent) == GameCount();
    };
    const bool is_newcomer = earlier_games_.empty() &&
                             std::ranges::all_of(all_opponents(), is_unplayed) &&
                             tools().progress.lessons_done().empty();
    return is_newcomer ? announce("Get four in a line to win. Type learn for some short lessons.")
                       : announce_start();
}

Response OwnGame::announce_return() const {
    const bool hides_a_game = !earlier_games_.empty() && is_in_progress(earlier_games_.back()) &&
                              !is_in_progress(played()) && !game().is_over();
    return {hides_a_game ? "This is a new game. Undo returns to the one that you left."
                         : "Back to your game.",
            Response::Shows::Position};
}

Response OwnGame::announce_start() const {
    return announce(earlier_games_.empty() ? "New game."
                                           : "New game. Undo returns to the last game.");
}

Response OwnGame::load(const AnnotatedGame& given) {
    PlayedGame loaded = fresh_game({setup().partner, given.first.value_or(setup().first)}, tools());
    loaded.seed = played().seed;
    loaded.game = given.game;
    loaded.unordered_discs = given.has_history ? 0 : given.game.size();
    loaded.has_ended = given.game.is_over();
    loaded.is_practice = given.game.is_over();
    loaded.was_helped = is_in_progress(loaded);  // We cannot know how those drops were found.
    // A game counts only if the opponent would really have dropped each of his discs.
    if (const std::optional<Opponent> opponent = setup().partner.opponent();
        opponent && !loaded.is_practice) {
        const Pairing pairing{*opponent, loaded.setup.first, {loaded.seed, &tools().solver}};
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

Response OwnGame::resume(const PlayedGame& saved) {
    set_up(saved);
    return announce("Here is the game that you left.");
}

Response OwnGame::announce(std::string note) const {
    return {.note = std::move(note),
            .shows = Response::Shows::Position,
            .seed = annotated(played()).seed};
}

void OwnGame::replace_with(const PlayedGame& next) {
    const bool is_worth_keeping =
        is_in_progress(played()) || game().is_over() || next.setup != setup();
    if (remembers_games_ && is_worth_keeping) {
        remember(played());
    }
    set_up(next);
}

const PlayedGame* OwnGame::earlier_game() const {
    return earlier_games_.empty() ? nullptr : &earlier_games_.back();
}

std::optional<Result<Response>> OwnGame::respond(const Request& request) {
    std::optional<Result<Response>> response = Activity::respond(request);
    if (request.verb != Verb::Undo) {
        return response;
    }
    if (response) {
        note_help();
    } else if (!earlier_games_.empty()) {
        set_up(earlier_games_.back());
        earlier_games_.pop_back();
        response = Response{"Back to the game before.", Response::Shows::Position};
    }
    return response;
}

Response OwnGame::play(Column column) {
    Response response = Activity::play(column);
    const bool ends_for_first_time = game().is_over() && !played().has_ended;
    if (ends_for_first_time) {
        edit_played().has_ended = true;
        if (!played().is_practice && !store_.add(played())) {
            response.note = "This game has ended in just this way before, so it counts only once.";
        }
    }
    return response;
}

Result<Retrospect> OwnGame::retrospect() {
    if (is_in_progress(played())) {
        note_help();  // A review shows the best drops, and hints can be asked for inside it.
    }
    if (reviewed_ == nullptr || reviewed_->played() != played()) {
        reviewed_ = std::make_shared<ReviewedGame>(played());
    }
    return Retrospect{reviewed_};
}

std::optional<Opponent> OwnGame::next_opponent(std::uint64_t wins) const {
    constexpr std::uint64_t enough_wins = 3;
    const std::optional<Opponent> opponent = setup().partner.opponent();
    const bool is_won = !played().is_practice && winner(game(), setup().first) == Side::You;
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
    view.scoreboard = scoreboard();
    if (view.is_result) {
        view.buttons = {{"Play again", {Verb::New}}, {"Review", {Verb::Review}}};
        if (const std::optional<Opponent> next = view.scoreboard->invitation) {
            view.buttons.push_back({fmt::format("Try {}", name_of(*next)),
                                    {Verb::Opponent, std::string(name_of(*next))}});
        } else {
            view.buttons.push_back({"Quit", {Verb::Quit}});
        }
    }
    return view;
}

/// Scripts are told of any wins in a row, whether or not a person would be invited after them.
void OwnGame::add_keys(JsonObject& object) const {
    if (!game().is_won()) {
        return;
    }
    const Streak wins = streak();
    if (const auto next = next_opponent(wins.winner == Side::You ? wins.games : 0)) {
        object.add("suggestion", name_of(*next));
    }
}

std::string streak_in_words(const Streak& streak) {
    if (streak.games < 2) {
        return "";
    }
    const std::string_view decided = streak.winner == Side::You ? "wins" : "losses";
    return fmt::format("{} {} in a row", streak.games, streak.winner ? decided : "draws");
}

}  // namespace fourinarow
