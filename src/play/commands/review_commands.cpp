#include "play/commands/review_commands.hpp"

#include <fmt/format.h>

#include "play/activities/game_viewing.hpp"
#include "play/drills/retries.hpp"
#include "reports/review_report.hpp"
#include "words/review_words.hpp"

namespace fourinarow {
namespace {

/// Calls `use` with the game that the player would look back at from here, and with its review.
template <typename Use>
Result<Response> look_back(Session& session, Use use) {
    const bool is_own_game = session.is_in_own_game();
    const std::optional<Retrospect> retrospect =
        is_own_game ? session.own_game().retrospect() : session.activity().situation().retrospect;
    if (!retrospect) {
        return bad_command("only a game has a review; type stop to go back to yours");
    }
    Result<Response> response = use(*retrospect, retrospect->game->review(session.context()));
    // A review shows the best drops, and hints can be asked for inside it.
    if (response && is_own_game && is_in_progress(session.own_game().played())) {
        session.own_game().note_help();
    }
    return response;
}

/// Why `number` is no move of `review`, if it is none.
std::optional<Error> check_move_number(int number, const Review& review) {
    if (review.moves.empty()) {
        return bad_command("there are no moves to review");
    }
    if (move_numbered(review, number) == nullptr) {
        return bad_command(fmt::format("give the number of a move, from {} to {}",
                                       review.moves.front().index + 1,
                                       review.moves.back().index + 1));
    }
    return std::nullopt;
}

Result<Response> show_move(Session& session, const Retrospect& retrospect, const Review& review,
                           int number) {
    if (const std::optional<Error> error = check_move_number(number, review)) {
        return *error;
    }
    return {session.open(game_viewing(session.context(), retrospect.game, number))};
}

/// The number of the move from which the player has most to learn, if there is one.
std::optional<int> chief_number(const Retrospect& retrospect, const Review& review) {
    const Setup& setup = retrospect.game->played().setup;
    const ReviewedMove* chief = chief_move(review, {setup.partner, setup.first});
    return chief != nullptr ? std::optional(chief->index + 1) : std::nullopt;
}

/// A review opens where its page does: on the move that lost the game, or else on its end.
int first_move_to_show(const Retrospect& retrospect, const Review& review) {
    const std::optional<int> chief = chief_number(retrospect, review);
    const bool starts_with_end = !chief || (review.game.is_over() && chief != review.key_move);
    return starts_with_end ? review.game.size() : *chief;
}

/// The move in mind if it is a person's, and otherwise the chief one.
std::optional<int> move_to_retry(const Retrospect& retrospect, const Review& review) {
    if (retrospect.move && is_persons_move(*retrospect.move - 1, retrospect.game->played().setup)) {
        return retrospect.move;
    }
    return chief_number(retrospect, review);
}

Choices list_of_games(const std::vector<KeptGame>& games) {
    constexpr int most_listed = 50;
    Choices choices{"Which game will you look at?", "Type games and its number."};
    int number = 0;
    for (auto kept = games.rbegin(); kept != games.rend() && number < most_listed; ++kept) {
        const Setup& setup = kept->played.setup;
        const Game& game = kept->played.game;
        const std::string_view decided =
            winner(game, setup.first) == Side::Gold ? "you beat" : "you lost to";
        ++number;
        choices.items.push_back(
            {std::to_string(number),
             fmt::format("{} {} {}", kept->date.substr(0, kept->date.find('T')),
                         game.is_won() ? decided : "you drew with", setup.partner.name()),
             {.verb = Verb::Games, .number = number}});
    }
    return choices;
}

}  // namespace

Result<Response> review_command(Session& session, const Request& /*request*/) {
    return look_back(
        session, [&](const Retrospect& /*retrospect*/, const Review& review) -> Result<Response> {
            const Activity& activity = session.activity();
            return {Page{review_report(review, activity.narrator(), activity.style()), review}};
        });
}

Result<Response> step_command(Session& session, const Request& request) {
    return look_back(session, [&](const Retrospect& retrospect, const Review& review) {
        const int usual = retrospect.move.value_or(first_move_to_show(retrospect, review));
        return show_move(session, retrospect, review, request.number.value_or(usual));
    });
}

Result<Response> go_to_mistake_command(Session& session, const Request& request) {
    const int from = session.activity().game().size();
    const int direction = request.verb == Verb::NextMistake ? 1 : -1;
    return look_back(
        session, [&](const Retrospect& retrospect, const Review& review) -> Result<Response> {
            for (int away = 1; away <= square_count; ++away) {
                const int number = (from - 1 + square_count + direction * away) % square_count + 1;
                const ReviewedMove* move = move_numbered(review, number);
                if (move != nullptr && move->diagnosis) {
                    return show_move(session, retrospect, review, number);
                }
            }
            return bad_command("nobody made a mistake");
        });
}

Result<Response> retry_command(Session& session, const Request& request) {
    return look_back(
        session, [&](const Retrospect& retrospect, const Review& review) -> Result<Response> {
            const std::optional<int> number =
                request.number ? request.number : move_to_retry(retrospect, review);
            if (!number) {
                return bad_command(
                    "you made no mistake to try again; retry N goes back to any move");
            }
            if (const std::optional<Error> error = check_move_number(*number, review)) {
                return *error;
            }
            if (!is_persons_move(*number - 1, retrospect.game->played().setup)) {
                return bad_command(fmt::format("move {} was his; try one of yours", *number));
            }
            return {
                session.open(drill(session.context(), retry_exercise(retrospect.game, *number)))};
        });
}

Result<Response> retry_with_command(Session& session, const Request& request) {
    const Retrospect retrospect = session.activity().situation().retrospect.value();
    std::unique_ptr<Activity> attempt =
        drill(session.context(), retry_exercise(retrospect.game, request.number.value()));
    Response dropped = std::get<Response>(attempt->respond(drop_request(request.column)));
    session.open(std::move(attempt));
    return dropped;
}

/// Games are numbered from the latest.
Result<Response> games_command(Session& session, const Request& request) {
    const std::vector<KeptGame>& games = session.store().recent_games();
    if (games.empty()) {
        return bad_command("no game is kept yet; each one that counts will be");
    }
    if (!request.number) {
        return {list_of_games(games)};
    }
    if (*request.number > std::ssize(games)) {
        return bad_command(
            fmt::format("give a number from 1, the latest game, to {}", games.size()));
    }
    const PlayedGame& old = games[games.size() - static_cast<std::size_t>(*request.number)].played;
    return {session.open(
        game_viewing(session.context(), std::make_shared<ReviewedGame>(old), old.game.size()))};
}

}  // namespace fourinarow
