#include "play/response.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/tactics.hpp"
#include "game/bitboard.hpp"
#include "play/request.hpp"
#include "play/status.hpp"
#include "render/coaching.hpp"
#include "render/explanation.hpp"
#include "render/review_report.hpp"
#include "render/wording.hpp"

namespace fourinarow {
namespace {

/// Words each kind of response.
class Wording {
public:
    Wording(const Session& session, const Style& style)
        : session_(session), setup_(session.setup()), style_(style) {}

    Message operator()(response::Started /*started*/) const { return {"New game." + seed(), true}; }
    Message operator()(response::Undone /*undone*/) const { return {"Taken back.", true}; }
    Message operator()(response::Redone /*redone*/) const { return {"Played again.", true}; }
    Message operator()(response::Board /*board*/) const { return {"", true}; }
    Message operator()(response::Quit /*quit*/) const { return {}; }
    Message operator()(const response::Remark& remark) const { return {remark.text}; }
    Message operator()(const response::Page& page) const { return {.page = page.text}; }
    Message operator()(const GameCount& /*count*/) const { return {count_line(session_)}; }

    Message operator()(response::Loaded loaded) const {
        return {
            fmt::format(
                "Loaded {}.{}{}", counted(static_cast<std::uint64_t>(loaded.discs), "disc"), seed(),
                session_.round().is_practice ? " This game is practice, and is not counted." : ""),
            true};
    }

    Message operator()(const response::Dropped& dropped) const {
        if (const PuzzleInHand* puzzle = session_.puzzle(); puzzle != nullptr && dropped.judged) {
            return {puzzle_verdict(*puzzle, *dropped.judged), true};
        }
        if (dropped.judged) {
            return {verdict_on(*dropped.judged, setup_, style_.numbering), true};
        }
        return {fmt::format("{} played {}.", title_of(dropped.side, setup_.opponent),
                            digit_of(dropped.square.column, style_.numbering)),
                true};
    }

    Message operator()(response::Resumed /*resumed*/) const {
        return {"Here is the game that you left." + seed(), true};
    }
    Message operator()(response::Returned /*returned*/) const {
        return {"Back to the game before.", true};
    }

    Message operator()(response::Viewing /*viewing*/) const {
        const ReviewedMove* move = move_on_view(session_);
        return {move != nullptr ? fmt::format("Move {}: {}", move->index + 1,
                                              remark_on(*move, setup_, style_.numbering))
                                : fmt::format("Move {} of {}.", session_.game().size(),
                                              session_.study()->subject.game.size()),
                true};
    }

    Message operator()(response::Trying /*trying*/) const {
        return {session_.puzzle() != nullptr
                    ? "A puzzle. You are gold, and Perfect defends."
                    : fmt::format("Try move {} again, as practice.", session_.game().size() + 1),
                true};
    }

    Message operator()(response::Answered /*answered*/) const {
        const std::string drops = your_drops(session_.game(), setup_.first, style_.numbering,
                                             session_.puzzle()->puzzle.game.size());
        return {fmt::format("The answer: drop {}.", fmt::join(drops, " ")), true};
    }

    Message operator()(response::Description /*description*/) const {
        const BoardView board = board_of(session_);
        std::string page;
        for (const Column column : all_columns) {
            std::vector<std::string_view> discs;
            for (const Square square :
                 list_squares((board.yours | board.aldens) & column.squares())) {
                discs.push_back(
                    title_of((board.yours & bit_of(square)) != 0 ? Side::You : Side::Alden,
                             setup_.opponent));
            }
            page += fmt::format("Column {}", digit_of(column, style_.numbering));
            page += discs.empty()
                        ? " is empty.\n"
                        : fmt::format(", from the bottom: {}.{}\n", fmt::join(discs, ", "),
                                      discs.size() == row_count ? " It is full." : "");
        }
        return {.page = page + status_of(session_) + '\n'};
    }

    Message operator()(const response::Choices& choices) const {
        std::string page =
            fmt::format("{} Type {} and one of these:\n", choices.title, choices.verb);
        for (const auto& [name, summary] : choices.items) {
            page += fmt::format("{:<11}{}\n", name, summary);
        }
        return {.page = page};
    }

    Message operator()(response::Help /*help*/) const {
        const auto row = [](std::string_view usage, std::string_view summary) {
            return fmt::format("{:<17}{}\n", usage, summary);
        };
        std::string page =
            row(style_.numbering == Numbering::FromOne ? "1 to 7" : "0 to 6", "drop a disc");
        for (const Verb& verb : verbs()) {
            page += row(fmt::format("{} {}", verb.name, verb.argument), verb.summary);
        }
        return {.page = page};
    }

    Message operator()(const response::Why& why) const {
        std::string page = explain(why.reasoning, style_);
        if (why.reasoning.choice.column != why.played) {
            page +=
                fmt::format("His disc in {} came with the loaded moves; it was not his choice.\n",
                            digit_of(why.played, style_.numbering));
        }
        return {.page = page};
    }

    Message operator()(const Review& review) const {
        return {.page = review_report(review, setup_, style_)};
    }

    Message operator()(const response::Hint& hint) const {
        const Position& position = session_.game().position();
        const Advice advice = advice_for(position, hint.scores, setup_, style_.numbering);
        if (hint.degree == 1) {
            return {advice.nudge};
        }
        const int best = std::max_element(hint.scores.begin(), hint.scores.end())->value();
        const std::string trap = hint.trap ? trap_advice(*hint.trap, hint.scores, best) : "";
        // Two pieces of advice must not both be orders.
        const bool has_trap = !trap.empty() && hint.trap->game;
        const std::string perfect =
            fmt::format("Against perfect play, {} is best: a {}.",
                        digit_of(advice.column, style_.numbering), outlook(best, position));
        return {(has_trap ? perfect : advice.why) + trap, hint.degree == response::Hint::fullest};
    }

private:
    [[nodiscard]] std::string seed() const {
        const std::optional<std::uint64_t> number = record_of(session_.round()).seed;
        return number ? fmt::format(" Seed {}.", *number) : "";
    }

    /// Where you can force a win, a trap is worth a word only if it is quicker and starts as well.
    [[nodiscard]] std::string trap_advice(const TrapSearch& trap, const ColumnScores& scores,
                                          int best_score) const {
        const Game& game = session_.game();
        const std::string drops =
            trap.game ? your_drops(*trap.game, setup_.first, style_.numbering, game.size()) : "";
        if (best_score > 0 && (!trap.game || scores[trap.game->move(game.size())] != best_score ||
                               std::ssize(drops) >= moves_to_win(best_score, game.position()))) {
            return "";
        }
        if (!trap.game) {
            return trap.reached_limit ? " No quick way to beat him is in sight."
                                      : " He cannot be beaten from here.";
        }
        return fmt::format(" But {} is not perfect: drop {} to win{}.",
                           title_of(Side::Alden, setup_.opponent), fmt::join(drops, " "),
                           best_score > 0 ? " sooner" : "");
    }

    [[nodiscard]] std::string puzzle_verdict(const PuzzleInHand& in_hand,
                                             const ReviewedMove& move) const {
        const char column = digit_of(move.played, style_.numbering);
        if (in_hand.state != PuzzleInHand::State::Failed) {
            return fmt::format("Column {} is right.", column);
        }
        return fmt::format("Not {}: that is {} {}. Play on to see why.", column,
                           move.score > 0 ? "only a" : "a", outlook(move.score, move.before));
    }

    const Session& session_;
    const Setup& setup_;
    const Style& style_;
};

}  // namespace

Message message_of(const Response& response, const Session& session, const Style& style) {
    return std::visit(Wording(session, style), response);
}

}  // namespace fourinarow
