#include "reports/solution_report.hpp"

#include <algorithm>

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

/// The words of `plan`, and then those of its footnotes that have not been `told`.
std::string plan_text(const Plan& plan, const Narrator& narrator,
                      const std::vector<std::string_view>& told = {}) {
    std::string text = plan_in_words(plan, narrator) + '\n';
    for (const std::string_view footnote : footnotes_for(plan)) {
        if (std::ranges::find(told, footnote) == told.end()) {
            text.append(footnote).append("\n");
        }
    }
    return text;
}

/// The later boards that explain `plan`, with their words.
std::string text_ahead(const Plan& plan, const Narrator& narrator, const Style& style) {
    const Side first = narrator.first;
    std::string text;
    if (const std::optional<Plan> rest = proved_part_of(plan)) {
        const std::string board = marked_board_text(
            view_of(rest->line.start, first), plan_marking(*rest, first), style, narrator.names);
        text += fmt::format("\n{}\n{}From there: {}", way_to_proof_in_words(plan, narrator), board,
                            plan_text(*rest, narrator, footnotes_for(plan)));
    }
    if (const std::optional<LastStand> stand = last_stand_of(plan)) {
        const std::string board = marked_board_text(
            view_of(stand->position, first), last_stand_marking(*stand, stand->position, first),
            style, narrator.names);
        text += fmt::format("\n{}\n{}", ending_in_words(*stand, narrator), board);
    }
    return text;
}

}  // namespace

std::string solution_report(const Solution& solution, const AnnotatedGame& given,
                            const Style& style) {
    const Game& game = given.game;
    const Side first = opener_of(given);
    const Explanation& explanation = solution.explanation.value();
    const Plan* plan = std::get_if<Plan>(&explanation.prospect);
    const Narrator narrator{.first = first, .numbering = style.numbering};
    const Marking marking = plan != nullptr ? plan_marking(*plan, first) : Marking();
    std::string text =
        marked_board_text(view_of(game, first, given.has_history), marking, style, narrator.names);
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
    text += "\n\nPlan: ";
    text += plan != nullptr ? plan_text(*plan, narrator) + text_ahead(*plan, narrator, style)
                            : plan_in_words(explanation.prospect, narrator);
    return wrapped(text);
}

}  // namespace fourinarow
