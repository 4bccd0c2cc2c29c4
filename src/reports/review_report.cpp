#include "reports/review_report.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "board/marking.hpp"
#include "reports/marked_board.hpp"
#include "words/paragraph.hpp"
#include "words/review_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

class ReviewReport {
public:
    ReviewReport(const Review& review, const Narrator& narrator, Style style)
        : review_(review), narrator_(narrator), style_(style) {}

    /// The board just after the chief move, with what the lesson speaks of.
    [[nodiscard]] std::string chief_board() const {
        const ReviewedMove* chief = chief_move(review_, narrator_);
        if (chief == nullptr) {
            return "";
        }
        const BoardView board = view_of(review_.game.prefix(chief->index + 1), narrator_.first);
        const Marking marking = mistake_marking(chief->diagnosis.value(), narrator_.first);
        return fmt::format("This is the board after move {}.\n{}", chief->index + 1,
                           marked_board_text(board, marking, style_, narrator_.names));
    }

    /// Bars rise where you are winning and hang where he is; the longer, the sooner.
    [[nodiscard]] std::string chart() const {
        constexpr std::array<int, 7> levels = {10, 4, 1, 0, -1, -4, -10};
        std::string text;
        for (const int level : levels) {
            const std::string line = fmt::format("{:>+3} {}", level, chart_row(level));
            text += level == 0 ? "  0" + line.substr(3)
                               : line.substr(0, line.find_last_not_of(' ') + 1);
            text += '\n';
        }
        Paragraph heading(narrator_);
        heading.say(Side::Gold, "[Your] score after each move. Above 0, [you] can force a win.");
        return heading.text() + '\n' + text;
    }

    [[nodiscard]] std::string table() const {
        std::string text = fmt::format("{:<{}} played  best\n", "", 3 + name_width());
        for (const ReviewedMove& move : review_.moves) {
            text += fmt::format("{:>2} {:<{}} {}{} {:<4} {}\n", move.index + 1, mover(move),
                                name_width(), digit_of(move.played, style_.numbering), sign(move),
                                score_label(move.score, move.before), comparison(move));
        }
        return text +
               "W3 wins in 3 moves, L3 loses in 3, D draws; = is as good as any.\n"
               "? is a mistake, and ! is the only drop that kept the win or the draw.\n";
    }

private:
    [[nodiscard]] std::string mover(const ReviewedMove& move) const {
        return narrator_.names.title(side_of_move(move.index, narrator_.first));
    }

    [[nodiscard]] std::size_t name_width() const {
        return std::max(narrator_.names.title(Side::Gold).size(),
                        narrator_.names.title(Side::Red).size());
    }

    [[nodiscard]] std::string sign(const ReviewedMove& move) const {
        if (move.diagnosis) {
            return paint("?", Emphasis::Bad, style_);
        }
        return move.is_only_good ? paint("!", Emphasis::Good, style_) : " ";
    }

    [[nodiscard]] std::string comparison(const ReviewedMove& move) const {
        return move.best == move.played
                   ? "="
                   : fmt::format("{} {}", digit_of(move.best, style_.numbering),
                                 score_label(move.best_score, move.before));
    }

    [[nodiscard]] std::string chart_row(int level) const {
        std::string row;
        for (const ReviewedMove& move : review_.moves) {
            const int score = score_for_you(move, narrator_.first);
            if (level == 0) {
                row += '-';
            } else if (level > 0 ? score >= level : score <= level) {
                row += paint("#", level > 0 ? Emphasis::Good : Emphasis::Bad, style_);
            } else {
                row += ' ';
            }
        }
        return row;
    }

    const Review& review_;
    const Narrator& narrator_;
    Style style_;
};

}  // namespace

std::string review_report(const Review& review, const Narrator& narrator, const Style& style) {
    if (review.moves.empty()) {
        return "There are no moves to review.\n";
    }
    const ReviewReport report(review, narrator, style);
    // The story of a win blames the loser's last drop, so that drop must be one that he chose.
    const bool was_won_at_once = review.game.is_won() && review.moves.size() == 1;
    const std::string ending = was_won_at_once
                                   ? state_of_play(review.game, narrator.first, narrator.names)
                                   : how_it_ended(review.game, narrator);
    const bool starts_with_lesson = is_chief_move_key(review, narrator);
    std::vector<std::string> parts = {
        starts_with_lesson ? "" : ending, lesson_of(review, narrator), report.chief_board(),
        starts_with_lesson ? sentences({earlier_turn_in(review, narrator), ending}) : ""};
    for (const std::string& slips : other_slips_in(review, narrator)) {
        parts.push_back(slips);
    }
    if (style.appearance != Appearance::Words) {
        parts.push_back(report.chart() + report.table());
    }
    return paragraphs(parts);
}

}  // namespace fourinarow
