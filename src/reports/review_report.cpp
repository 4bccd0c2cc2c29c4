#include "reports/review_report.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "words/review_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

class ReviewReport {
public:
    ReviewReport(const Review& review, const Narrator& narrator, Style style)
        : review_(review), narrator_(narrator), style_(style) {}

    [[nodiscard]] std::string summary() const {
        std::string text =
            how_it_ended(review_, narrator_) + '\n' + where_it_turned(review_, narrator_);
        if (review_.turning_point) {
            text += ' ' + remark(*move_numbered(review_, *review_.turning_point));
        }
        const auto slow = std::ranges::find_if(review_.moves, &ReviewedMove::is_slow);
        if (slow != review_.moves.end()) {
            text += fmt::format("\nThe win could have come much sooner, from move {}. {}",
                                slow->index + 1, remark(*slow));
        }
        return text + '\n';
    }

    [[nodiscard]] std::string other_mistakes() const {
        std::string text;
        for (const ReviewedMove& move : review_.moves) {
            if (move.mistake && move.index + 1 != review_.turning_point) {
                text += fmt::format("Move {}: {}\n", move.index + 1, remark(move));
            }
        }
        return text.empty() ? "" : "These were mistakes too.\n" + text;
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
        return fmt::format("The score for {} after each move:\n{}",
                           narrator_.voice_of(Side::Gold).name, text);
    }

    [[nodiscard]] std::string table() const {
        std::string text = fmt::format("{:<{}} played  best\n", "", 3 + name_width());
        for (const ReviewedMove& move : review_.moves) {
            text += fmt::format("{:>2} {:<{}} {} {:<4}  {}\n", move.index + 1, mover(move),
                                name_width(), digit_of(move.played, style_.numbering),
                                score_label(move.score, move.before), comparison(move));
            if (move.mistake || move.is_only_good) {
                const Emphasis emphasis = move.mistake ? Emphasis::Bad : Emphasis::Good;
                text += fmt::format("   {}\n", paint(remark(move), emphasis, style_));
            }
        }
        return text + "W3 wins in 3 moves, L3 loses in 3, D draws; = is as good as any.\n";
    }

private:
    [[nodiscard]] std::string mover(const ReviewedMove& move) const {
        return narrator_.names.title(side_of_move(move.index, narrator_.first));
    }

    [[nodiscard]] std::size_t name_width() const {
        return std::max(narrator_.names.title(Side::Gold).size(),
                        narrator_.names.title(Side::Red).size());
    }

    [[nodiscard]] std::string remark(const ReviewedMove& move) const {
        return remark_on(move, narrator_);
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
    if (style.appearance == Appearance::Words) {
        return report.summary() + report.other_mistakes();
    }
    return report.summary() + '\n' + report.chart() + report.table();
}

}  // namespace fourinarow
