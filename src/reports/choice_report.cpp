#include "reports/choice_report.hpp"

#include <fmt/format.h>

#include "board/board_text.hpp"
#include "players/roster.hpp"
#include "words/choice_words.hpp"

namespace fourinarow {

std::string choice_report(const Reasoning& reasoning, Style style) {
    const auto* sheet = std::get_if<SheetEvidence>(&reasoning.evidence);
    BoardView view{reasoning.position.waiter(), reasoning.position.mover()};
    view.forbidden = sheet != nullptr ? sheet->forbidden : 0;
    style.blue = profile_of(reasoning.opponent).faces_blue;

    const bool is_spoken = style.appearance == Appearance::Words;
    std::string text = is_spoken ? "This is the grid before his drop.\n" : "";
    text += board_text(view, style) + choice_in_words(reasoning, style.numbering) + '\n';
    text += further_evidence_in_words(reasoning);
    for (const Column column : all_columns) {
        const bool chosen = column == reasoning.choice.column;
        const char digit = digit_of(column, style.numbering);
        const std::string words = words_on_column(reasoning, column, style.numbering);
        text += is_spoken
                    ? fmt::format("Column {}{}: {}.\n", digit, chosen ? ", his choice" : "", words)
                    : fmt::format("{} {}  {}\n", chosen ? paint(">", Emphasis::Good, style) : " ",
                                  digit, words);
    }
    return text;
}

}  // namespace fourinarow
