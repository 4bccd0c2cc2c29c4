#include "play/commands/puzzle_commands.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include <fmt/format.h>

#include "play/drills/puzzles.hpp"
#include "util/phrases.hpp"
#include "util/random.hpp"

namespace fourinarow {
namespace {

/// Longer puzzles on a theme are too rare to be found while the player waits.
constexpr int longest_themed_puzzle = 4;

/// From the latest game back, the first chance that has been neither solved nor set in this run.
Result<Puzzle> own_puzzle(Session& session) {
    PlayContext& context = session.context();
    const SeenPositions solved = context.progress.solved_own_puzzles();
    const std::vector<KeptGame>& games = session.store().recent_games();
    for (std::size_t number = games.size(); number > 0; --number) {
        const PlayedGame& played = games[number - 1].played;
        for (const Puzzle& chance : missed_chances(played.game, played.setup.first,
                                                   played.unordered_discs, context.solver)) {
            const std::uint64_t key = chance.game.position().key();
            if (!solved.contains(key) && context.seen_puzzles.insert(key)) {
                return chance;
            }
        }
    }
    return bad_command(
        "your kept games hold no missed short win or save that is left to solve; try puzzle");
}

/// The failed puzzle after the one on the board, or the oldest if none comes after it.
Result<Puzzle> failed_puzzle(Session& session) {
    const std::vector<Puzzle> failed = session.context().progress.failed_puzzles();
    if (failed.empty()) {
        return bad_command("no puzzle that you got wrong is left to solve; try puzzle");
    }
    const Activity& activity = session.activity();
    const auto on_board = std::ranges::find(
        failed, activity.game().prefix(activity.situation().given_discs), &Puzzle::game);
    return on_board == failed.end() || on_board + 1 == failed.end() ? failed.front() : on_board[1];
}

std::uint64_t days_since_1970() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return static_cast<std::uint64_t>(std::chrono::floor<std::chrono::days>(now).count());
}

Result<Puzzle> puzzle_for(const Request& request, Session& session) {
    PlayContext& context = session.context();
    if (request.word == "mine") {
        return own_puzzle(session);
    }
    if (request.word == "failed") {
        return failed_puzzle(session);
    }
    if (request.word == "daily") {
        return daily_puzzle(days_since_1970(), context.solver);
    }
    const Theme* theme = theme_named(request.word);
    int moves = request.number ? *request.number : puzzle_level(context.progress);
    if (theme != nullptr) {
        moves = std::clamp(moves, theme->shortest, longest_themed_puzzle);
    }
    return make_puzzle(moves, context.seed.value_or(fresh_seed()), context.seen_puzzles,
                       context.solver, theme);
}

struct PuzzleKind {
    std::string_view name;
    std::string_view summary;
    std::string_view group;
};

constexpr std::array<PuzzleKind, 7> named_kinds = {{
    {"daily", "today's, the same for everyone", "For you"},
    {"failed", "the ones you got wrong", "For you"},
    {"mine", "chances missed in your games", "For you"},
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
    const Result<Puzzle> puzzle = puzzle_for(request, session);
    if (!puzzle) {
        return puzzle.error();
    }
    return {session.open(
        drill(session.context(), puzzle_exercise(session.context(), *puzzle, request)))};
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

}  // namespace fourinarow
