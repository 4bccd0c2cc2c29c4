#include "reports/solution_report.hpp"

#include <fmt/format.h>

#include "board/marking.hpp"
#include "reports/marked_board.hpp"
#include "util/wrapping.hpp"
#include "words/ending_words.hpp"
#include "words/footnotes.hpp"
#include "words/plan_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

std::string ending_text(const LastStand& stand, const Narrator& narrator, const Style& style) {
    BoardView board = view_of(stand.position, narrator.first);
    last_stand_marking(stand, stand.position, narrator.first).draw_on(board);
    return fmt::format("{}\n{}", ending_in_words(stand, narrator),
                       marked_board_text(board, style, narrator.names));
}

}  // namespace

std::string solution_report(const Solution& solution, const AnnotatedGame& given,
                            const Style& style) {
    const Game& game = given.game;
    const Side first = opener_of(given);
    const Explanation& explanation = solution.explanation.value();
    const Plan* plan = std::get_if<Plan>(&explanation.prospect);
    BoardView board = view_of(game, first, given.has_history);
    if (plan != nullptr) {
        plan_marking(*plan, first).draw_on(board);
    }
    std::string text = marked_board_text(board, style, Opponent::Alden);
    text += fmt::format("{} With best play it is a {} for {} (score {}).\n",
                        state_of_play(game, first, Opponent::Alden),
                        score_in_words(solution.score.value(), game.position()),
                        side_to_move(game, first) == Side::Gold ? "you" : "him", *solution.score);
    for (const Column column : all_columns) {
        if (const auto score = solution.scores ? (*solution.scores)[column] : std::nullopt) {
            text += fmt::format("  {}  {} (score {})\n", digit_of(column, style.numbering),
                                score_in_words(*score, game.position()), *score);
        }
    }
    text += "Best line:";
    for (const Column column : explanation.shown_line) {
        text += {' ', digit_of(column, style.numbering)};
    }
    if (plan != nullptr && plan->line.drops != explanation.shown_line) {
        text +=
            plan->line.drops.size() > explanation.shown_line.size()
                ? "\nThat is the quickest win. The plan takes longer, but is easier to explain."
                : "\nThe plan branches off that line, for a win as quick and easier to explain.";
    }
    const Narrator narrator{.first = first, .numbering = style.numbering};
    text += "\n\nPlan: " + plan_in_words(explanation.prospect, narrator);
    if (plan != nullptr) {
        for (const std::string_view footnote : footnotes_for(*plan)) {
            text.append("\n").append(footnote);
        }
        if (const std::optional<LastStand> stand = last_stand_of(*plan)) {
            text += "\n\n" + ending_text(*stand, narrator, style);
        }
    }
    return wrapped(text);
}

}  // namespace fourinarow
