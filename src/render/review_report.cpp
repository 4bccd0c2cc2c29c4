#include "render/review_report.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "render/wording.hpp"

namespace fourinarow {
namespace {

std::optional<JsonWord> loss_word(const ReviewedMove& move) {
    const std::optional<Verdict> lost = given_away(move);
    return lost ? std::optional(JsonWord{lost == Verdict::Win ? "win" : "draw"}) : std::nullopt;
}

class ReviewReport {
public:
    ReviewReport(const Review& review, Side first, std::optional<Opponent> opponent, Style style)
        : review_(review), first_(first), opponent_(opponent), style_(style) {}

    [[nodiscard]] std::string summary() const {
        if (!review_.turning_point) {
            return "No move gave away a win or a draw.\n";
        }
        const ReviewedMove& move = *review_.turning_point;
        return fmt::format("The game turned at move {}. {} played {}, a {}, where {} was a {}.\n",
                           move.index + 1, mover(move), digit_of(move.played, style_.numbering),
                           outlook(move.score, move.before), digit_of(move.best, style_.numbering),
                           outlook(move.best_score, move.before));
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
        return fmt::format("The score for {} after each {}:\n{}", opponent_ ? "you" : "Gold",
                           stride() == 1 ? "move" : "second move", text);
    }

    [[nodiscard]] std::string table() const {
        std::string text = fmt::format("{:<{}} played  best\n", "", 3 + name_width());
        for (const ReviewedMove& move : review_.moves) {
            text += fmt::format("{:>2} {:<{}} {} {:<4}  {}\n", move.index + 1, mover(move),
                                name_width(), digit_of(move.played, style_.numbering),
                                short_outlook(move.score, move.before), comparison(move));
        }
        return text + "W3 wins in 3 moves, L3 loses in 3, D draws; = is as good as any.\n";
    }

private:
    [[nodiscard]] std::string_view mover(const ReviewedMove& move) const {
        return title_of(side_of_move(move.index, first_), opponent_);
    }

    [[nodiscard]] std::size_t name_width() const {
        return std::max(title_of(Side::You, opponent_).size(),
                        title_of(Side::Alden, opponent_).size());
    }

    [[nodiscard]] std::string comparison(const ReviewedMove& move) const {
        if (move.best == move.played) {
            return "=";
        }
        std::string best = fmt::format("{} {}", digit_of(move.best, style_.numbering),
                                       short_outlook(move.best_score, move.before));
        if (const auto lost = loss_word(move)) {
            return fmt::format(
                "{:<5} {}", best,
                paint(fmt::format("gave away a {}", lost->text), Emphasis::Bad, style_));
        }
        return best;
    }

    /// A long game is charted at every second move, to fit the smallest screen.
    [[nodiscard]] std::size_t stride() const { return review_.moves.size() > 36 ? 2 : 1; }

    [[nodiscard]] std::string chart_row(int level) const {
        const std::vector<ReviewedMove>& moves = review_.moves;
        std::string row;
        for (std::size_t i = (moves.size() - 1) % stride(); i < moves.size(); i += stride()) {
            const bool is_yours = side_of_move(moves[i].index, first_) == Side::You;
            const int score = is_yours ? moves[i].score : -moves[i].score;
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
    Side first_;
    std::optional<Opponent> opponent_;
    Style style_;
};

}  // namespace

std::string review_report(const Review& review, Side first, std::optional<Opponent> opponent,
                          const Style& style) {
    if (review.moves.empty()) {
        return "There are no moves to review.\n";
    }
    const ReviewReport report(review, first, opponent, style);
    return report.summary() + report.chart() + report.table();
}

void add_review(JsonObject& object, const Review& review, Side first) {
    object.add_array("review", review.moves, [&](std::string& out, const ReviewedMove& move) {
        JsonObject(out)
            .add("move", move.index + 1)
            .add("side", JsonWord{name_of(side_of_move(move.index, first))})
            .add("column", move.played.number())
            .add("score", move.score)
            .add("best", move.best.number())
            .add("best_score", move.best_score)
            .add("gave_away", loss_word(move))
            .close();
    });
    object.add("turning_point", review.turning_point
                                    ? std::optional(review.turning_point->index + 1)
                                    : std::nullopt);
}

}  // namespace fourinarow
