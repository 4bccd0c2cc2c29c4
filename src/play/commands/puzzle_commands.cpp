#include "play/commands/puzzle_commands.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include <fmt/format.h>

#include "play/drills/openings.hpp"
#include "play/drills/puzzles.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

/// From the latest game back, the first chance that has been neither solved nor set in this run.
Result<SetPuzzle> own_puzzle(Session& session) {
    PlayContext& context = session.context();
    const TrainingQueue& queue = context.progress.sheet().queue;
    const std::vector<KeptGame>& games = session.store().recent_games();
    for (std::size_t number = games.size(); number > 0; --number) {
        const PlayedGame& played = games[number - 1].played;
        for (const Puzzle& chance : missed_chances(played.game, played.setup.first,
                                                   played.unordered_discs, context.solver)) {
            const Card* card = queue.find(chance.game.position());
            const bool is_solved = card != nullptr && card->is_solved;
            if (!is_solved && context.seen_puzzles.insert(chance.game.position().key())) {
                return SetPuzzle{chance,
                                 {Origin::Kind::Game, std::string(played.setup.partner.name())}};
            }
        }
    }
    return bad_command(
        "your kept games hold no missed short win or save that is left to solve; try puzzle");
}

/// The failed puzzle after the one on the board, or the oldest if none comes after it.
Result<SetPuzzle> failed_puzzle(Session& session) {
    std::vector<Card> cards = session.context().progress.sheet().queue.cards;
    const Activity& activity = session.activity();
    const Game start = activity.game().prefix(activity.situation().given_discs);
    const auto on_board = std::ranges::find_if(
        cards, [&](const Card& card) { return card.is_failed && card.puzzle.game == start; });
    if (on_board != cards.end()) {
        std::rotate(cards.begin(), on_board + 1, cards.end());
    }
    for (const Card& card : cards) {
        if (card.is_failed &&
            has_answer(card.puzzle, session.context().solver, session.warnings())) {
            return SetPuzzle{card.puzzle, card.origin};
        }
    }
    return bad_command("no puzzle that you got wrong is left to solve; try puzzle");
}

/// It goes by the date in UTC, so that it changes for everyone at once.
SetPuzzle todays_puzzle(PlayContext& context) {
    const auto day = std::chrono::floor<Days>(std::chrono::system_clock::now().time_since_epoch());
    return {daily_puzzle(static_cast<std::uint64_t>(day.count()), context.solver),
            {.day = context.today()}};
}

Result<SetPuzzle> puzzle_for(const Request& request, Session& session) {
    if (request.word == "mine") {
        return own_puzzle(session);
    }
    if (request.word == "failed") {
        return failed_puzzle(session);
    }
    if (request.word == "daily") {
        return todays_puzzle(session.context());
    }
    return new_puzzle(session.context(), theme_named(request.word), request.number);
}

Result<Exercise> exercise_for(const Request& request, Session& session) {
    const std::string name = request.word.empty() ? "Puzzle" : "Puzzle, " + request.word;
    if (request.word == "opening") {
        return opening_exercise(session.context(), name);
    }
    const Result<SetPuzzle> set = puzzle_for(request, session);
    if (!set) {
        return set.error();
    }
    return puzzle_exercise(session.context(), *set, name);
}

struct PuzzleKind {
    std::string_view name;
    std::string_view summary;
    std::string_view group;
};

constexpr std::array<PuzzleKind, 9> named_kinds = {{
    {"daily", "today's, the same for everyone", "For you"},
    {"failed", "the ones you got wrong", "For you"},
    {"mine", "chances missed in your games", "For you"},
    {"defend", "the one drop that holds", "On one idea"},
    {"opening", "keep the win from the start", "On one idea"},
    {"fork", "two threats at once", "On one idea"},
    {"stack", "one threat on top of another", "On one idea"},
    {"forcing", "threats that he must block", "On one idea"},
    {"zugzwang", "he runs out of safe drops", "On one idea"},
}};

}  // namespace

std::vector<std::string_view> puzzle_kinds() {
    return names_of(named_kinds);
}

Result<Response> puzzle_command(Session& session, const Request& request) {
    const Result<Exercise> chosen = exercise_for(request, session);
    if (!chosen) {
        return chosen.error();
    }
    Exercise exercise = *chosen;
    // There is only one daily puzzle, so an ordinary one comes next.
    exercise.next =
        Button{"Next puzzle", request.word == "daily" ? Request{Verb::Puzzle} : request};
    return {session.open(drill(session.context(), std::move(exercise)))};
}

Result<Response> puzzles_command(Session& /*session*/, const Request& /*request*/) {
    Choices choices{"Which kind of puzzle?", "Type one of these."};
    choices.items.push_back({"puzzle", "one at your level", {Verb::Puzzle}, "For you"});
    for (const auto& [name, summary, group] : named_kinds) {
        choices.items.push_back({fmt::format("puzzle {}", name),
                                 std::string(summary),
                                 {Verb::Puzzle, std::string(name)},
                                 group});
    }
    for (int moves = 1; moves <= longest_puzzle; ++moves) {
        choices.items.push_back({fmt::format("puzzle {}", moves),
                                 fmt::format("a win in {}", moves),
                                 {.verb = Verb::Puzzle, .number = moves},
                                 "By length"});
    }
    return {choices};
}

Result<Response> train_command(Session& session, const Request& request) {
    session.training().start_sitting();
    return next_in_training_command(session, request);
}

Result<Response> next_in_training_command(Session& session, const Request& /*request*/) {
    if (std::optional<Exercise> exercise = session.training().next_exercise()) {
        return {session.open(drill(session.context(), std::move(*exercise)))};
    }
    session.return_to_own_game();
    return {Page{session.training().summary()}};
}

}  // namespace fourinarow
