#include "reports/solution_report.hpp"

#include <fmt/format.h>

#include "board/board_text.hpp"
#include "util/wrapping.hpp"
#include "words/plan_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {

std::string solution_report(const Solution& solution, const AnnotatedGame& given,
                            const Style& style) {
    const Game& game = given.game;
    const Side first = opener_of(given);
    std::string text = board_text(view_of(game, first, given.has_history), style);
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
    for (const Column column : solution.explanation.value().best_line) {
        text += {' ', digit_of(column, style.numbering)};
    }
    const Narrator narrator{.first = first, .numbering = style.numbering};
    return wrapped(text + "\nPlan: " + plan_in_words(solution.explanation->prospect, narrator));
}

}  // namespace fourinarow
