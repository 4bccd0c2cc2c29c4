#include "play/status.hpp"

#include <fmt/format.h>

#include "analysis/tactics.hpp"
#include "notation/position.hpp"
#include "players/roster.hpp"
#include "render/wording.hpp"

namespace fourinarow {
namespace {

Emphasis emphasis_of(int score) {
    if (score == 0) {
        return Emphasis::Link;
    }
    return score > 0 ? Emphasis::Good : Emphasis::Bad;
}

}  // namespace

BoardView board_of(const Session& session) {
    return view_of(session.game(), session.setup().first,
                   session.game().size() > session.round().unordered_discs);
}

ScoreLabels score_labels(const Session& session) {
    const auto [position, degree, scores] = session.hints();
    ScoreLabels labels;
    for (const Column column : all_columns) {
        if (const std::optional<int> score = scores ? (*scores)[column] : std::nullopt) {
            labels[column] = {short_outlook(*score, position), emphasis_of(*score)};
        }
    }
    return labels;
}

const ReviewedMove* move_on_view(const Session& session) {
    return session.is_viewing() && session.study()->review
               ? move_numbered(*session.study()->review, session.game().size())
               : nullptr;
}

std::optional<Opponent> suggested_opponent(Session& session) {
    constexpr std::uint64_t enough_wins = 3;
    const Round& round = session.round();
    if (!round.setup.opponent || round.is_practice ||
        winner(round.game, round.setup.first) != Side::You) {
        return std::nullopt;
    }
    const Streak streak = session.store().streak(round.setup.opponent);
    return streak.winner == Side::You && streak.games >= enough_wins
               ? next_rung(*round.setup.opponent)
               : std::nullopt;
}

std::string status_of(const Session& session) {
    const PuzzleInHand* in_hand = session.puzzle();
    if (in_hand == nullptr) {
        return state_of_play(session.game(), session.setup().first, session.setup().opponent);
    }
    switch (in_hand->state) {
        case PuzzleInHand::State::Open: break;
        case PuzzleInHand::State::Failed: return "Not solved.";
        case PuzzleInHand::State::Solved: return "Solved!";
        case PuzzleInHand::State::Shown: return "That was the answer.";
    }
    return in_hand->puzzle.moves == 0
               ? "Avoid a quick loss. Only one drop does."
               : fmt::format("Win in {}.",
                             moves_to_win(in_hand->puzzle.target, session.game().position()));
}

std::string_view why_uncounted(const Session& session) {
    if (session.round().is_practice && !session.is_viewing()) {
        return "(practice)";
    }
    return session.store().is_counting() || !session.setup().opponent ? "" : "(not kept)";
}

std::string count_line(const Session& session) {
    const std::optional<Opponent> opponent = session.home().setup.opponent;
    const std::string_view why = why_uncounted(session);
    return fmt::format("{}{}{}", describe(session.store().count(opponent), opponent),
                       why.empty() ? "" : "  ", why);
}

std::string streak_words(Streak streak) {
    const std::string_view decided = streak.winner == Side::You ? "wins" : "losses";
    return streak.games < 2
               ? ""
               : fmt::format("{} {} in a row", streak.games, streak.winner ? decided : "draws");
}

std::string farewell(const Session& session) {
    const Round* round = session.unfinished();
    if (round == nullptr) {
        return {};
    }
    const GameRecord record = record_of(*round);
    const PlayOptions& options = session.options();
    std::string command = "fourinarow play " + move_string(record.game, options.style.numbering);
    command += record.first == Side::Alden ? " --first alden" : "";
    if (record.opponent != Opponent::Alden) {
        command += fmt::format(" --opponent {}", partner_name(record.opponent));
    }
    command += record.seed ? fmt::format(" --seed {}", *record.seed) : "";
    command += options.style.numbering == Numbering::FromZero ? " --zero-based" : "";
    command +=
        options.count_file && !round->has_ended ? options.count_file->option_text() : " --no-count";
    return "To resume this game:\n" + command + '\n';
}

}  // namespace fourinarow
