#include "play/study_verbs.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "play/status.hpp"
#include "render/coaching.hpp"
#include "util/random.hpp"
#include "util/text.hpp"

namespace fourinarow::studying {
namespace {

using State = PuzzleInHand::State;

/// Two puzzles solved unaided make the next a move longer, and two failed a move shorter.
constexpr unsigned points_per_move = 2;
constexpr unsigned most_points = longest_puzzle * points_per_move - 1;

/// The game that is being studied, or else the one in hand, with its review.
Result<Study> reviewed(Session& session) {
    if (session.puzzle() != nullptr) {
        return refusal("a puzzle has no review; try answer, or stop");
    }
    Study study = session.study() ? *session.study() : Study{session.round()};
    if (!study.review) {
        study.review =
            review_game(study.subject.game, session.solver(), study.subject.unordered_discs);
    }
    return study;
}

/// The number in `argument`, if a move of `review` has it.
Result<int> move_number(std::string_view argument, const Review& review) {
    if (review.moves.empty()) {
        return refusal("there are no moves to review");
    }
    const int number = parse_integer<int>(argument).value_or(0);
    if (move_numbered(review, number) == nullptr) {
        return refusal(fmt::format("give the number of a move, from {} to {}",
                                   review.moves.front().index + 1, review.moves.back().index + 1));
    }
    return number;
}

/// The move on view if it is yours, or the one last tried, or else your chief mistake.
std::optional<int> move_to_retry(const Session& session, const Study& study) {
    const Setup& setup = study.subject.setup;
    if (const ReviewedMove* shown = move_on_view(session);
        shown != nullptr && is_persons_move(shown->index, setup)) {
        return shown->index;
    }
    const ReviewedMove* chief =
        chief_mistake(study.review.value(), setup.first,
                      setup.opponent ? std::optional(Side::You) : std::nullopt);
    return study.attempt || chief == nullptr ? study.attempt : chief->index;
}

Response attempt(Session& session, Study study, int discs) {
    study.attempt = discs;
    session.open(std::move(study), discs);
    return response::Trying{};
}

Response pose(Session& session, PuzzleInHand in_hand) {
    const Game game = in_hand.puzzle.game;
    in_hand.state = State::Open;
    session.puzzles_set().insert(game.position().key());
    const Setup you_to_move{Opponent::Perfect, side_of_move(game.size(), Side::You)};
    return attempt(session, {.subject = {you_to_move, 0, game}, .puzzle = std::move(in_hand)},
                   game.size());
}

/// From the latest game back, the first that has not been set.
Result<Response> pose_own(Session& session) {
    const std::vector<KeptGame>& games = session.store().recent_games();
    for (std::size_t number = games.size(); number > 0; --number) {
        const Round& round = games[number - 1].round;
        for (const Puzzle& chance : missed_chances(round.game, round.setup.first,
                                                   round.unordered_discs, session.solver())) {
            if (!session.puzzles_set().contains(chance.game.position().key())) {
                return pose(session, {chance, "mine"});
            }
        }
    }
    return refusal("your kept games hold no more short wins or saves that you missed; try puzzle");
}

/// Only the first outcome of a puzzle of no chosen kind moves you up or down.
void conclude(Session& session, State state) {
    PuzzleInHand& in_hand = session.edit_study().puzzle.value();
    in_hand.state = state;
    if (!std::exchange(in_hand.had_help, true) && in_hand.kind.empty()) {
        session.store().add_puzzle_points(state == State::Solved ? 1 : -1, most_points);
    }
}

Error no_puzzle() {
    return refusal("no puzzle is open; type puzzle for one");
}

}  // namespace

/// Games are numbered from the latest.
Result<Response> old_games(Session& session, const Request& request) {
    const std::vector<KeptGame>& games = session.store().recent_games();
    if (games.empty()) {
        return refusal("no game is kept yet; each one that counts will be");
    }
    if (!request.argument.empty()) {
        const std::size_t number = parse_integer<std::size_t>(request.argument).value_or(0);
        if (number < 1 || number > games.size()) {
            return refusal(
                fmt::format("give a number from 1, the latest game, to {}", games.size()));
        }
        const Round& old = games[games.size() - number].round;
        session.open({old}, old.game.size());
        return {response::Viewing{}};
    }
    constexpr std::size_t most_listed = 50;
    response::Choices choices{"Which game will you look at?", "games"};
    for (auto kept = games.rbegin(); kept != games.rend() && choices.items.size() < most_listed;
         ++kept) {
        const Setup& setup = kept->round.setup;
        const Game& game = kept->round.game;
        const std::string_view decided =
            winner(game, setup.first) == Side::You ? "you beat" : "you lost to";
        choices.items.push_back(
            {std::to_string(choices.items.size() + 1),
             fmt::format("{} {} {}", kept->date.substr(0, kept->date.find('T')),
                         game.is_won() ? decided : "you drew with", partner_name(setup.opponent))});
    }
    return {choices};
}

Result<Response> review(Session& session, const Request& /*request*/) {
    const Result<Study> study = reviewed(session);
    return study ? Result<Response>(study->review.value()) : study.error();
}

Result<Response> step(Session& session, const Request& request) {
    const Result<Study> study = reviewed(session);
    if (!study) {
        return study.error();
    }
    const ReviewedMove* lead = leading_mistake(study->review.value(), study->subject.setup);
    const int usual =
        study->attempt.value_or(lead != nullptr ? lead->index : study->subject.game.size() - 1) + 1;
    const Result<int> number = move_number(
        request.argument.empty() ? std::to_string(std::min(usual, study->subject.game.size()))
                                 : request.argument,
        *study->review);
    if (!number) {
        return number.error();
    }
    session.open({study->subject, study->review}, *number);
    return {response::Viewing{}};
}

Result<Response> step_by(Session& session, int change) {
    const Study& study = session.study().value();
    const int discs = session.game().size() + change;
    if (discs < study.subject.unordered_discs || discs > study.subject.game.size()) {
        return refusal(change < 0 ? "this is the start of the game"
                                  : "this is the end of the game");
    }
    session.open(study, discs);
    return {response::Viewing{}};
}

Result<Response> retry(Session& session, const Request& request) {
    if (const PuzzleInHand* in_hand = session.puzzle()) {
        return pose(session, *in_hand);
    }
    const Study study = *reviewed(session);
    if (request.argument.empty()) {
        const std::optional<int> index = move_to_retry(session, study);
        return index ? Result<Response>(attempt(session, study, *index))
                     : refusal("you made no mistake to try again; retry N goes back to any move");
    }
    const Result<int> number = move_number(request.argument, study.review.value());
    if (number && !is_persons_move(*number - 1, study.subject.setup)) {
        return refusal(fmt::format("move {} was his; try one of yours", *number));
    }
    return number ? Result<Response>(attempt(session, study, *number - 1)) : number.error();
}

Result<Response> puzzle(Session& session, const Request& request) {
    if (request.argument == "mine") {
        return pose_own(session);
    }
    const int moves = request.argument.empty()
                          ? static_cast<int>(1 + session.store().add_puzzle_points(0, most_points) /
                                                     points_per_move)
                          : parse_integer<int>(request.argument).value();
    return pose(session, {make_puzzle(moves, session.options().seed.value_or(fresh_seed()),
                                      session.puzzles_set(), session.solver()),
                          request.argument});
}

Result<Response> skip(Session& session, const Request& request) {
    return session.puzzle() != nullptr ? puzzle(session, {request.verb, session.puzzle()->kind})
                                       : no_puzzle();
}

Result<Response> answer(Session& session, const Request& /*request*/) {
    if (session.puzzle() == nullptr) {
        return no_puzzle();
    }
    const Puzzle asked = session.puzzle()->puzzle;
    const Position& start = asked.game.position();
    const std::vector<Column> line = asked.moves > 0
                                         ? session.solver().best_line(start)
                                         : std::vector{session.solver().best_column(start)};
    pose(session, *session.puzzle());
    for (const Column column : line) {
        session.drop(column);
    }
    conclude(session, State::Shown);
    return {response::Answered{}};
}

Result<Response> stop(Session& session, const Request& /*request*/) {
    return session.close_study() ? Result<Response>(response::Returned{})
                                 : refusal("no review, puzzle or old game is open; quit leaves");
}

Result<Response> try_drop(Session& session, const Game& before, Column column) {
    if (!is_persons_move(before.size(), session.setup())) {
        return refusal("it is his turn here; retry goes back to yours");
    }
    const bool is_solving = session.puzzle() != nullptr && session.puzzle()->state == State::Open;
    const bool is_first = session.study()->attempt.value_or(before.size()) == before.size();
    const auto judged = is_solving || is_first
                            ? std::optional(review_move(before, column, session.solver()))
                            : std::nullopt;
    if (session.is_viewing()) {
        attempt(session, session.study().value(), before.size());
    }
    session.drop(column);
    if (is_solving && judged->score < session.puzzle()->puzzle.target) {
        conclude(session, State::Failed);
    } else if (is_solving && (session.game().is_over() || session.puzzle()->puzzle.moves == 0)) {
        conclude(session, State::Solved);
    }
    return {response::Dropped{side_to_move(before, session.setup().first),
                              session.game().last_square().value(), judged}};
}

}  // namespace fourinarow::studying
