#include "render/review_report.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "render/coaching.hpp"
#include "render/wording.hpp"

namespace fourinarow {
namespace {

std::optional<JsonWord> loss_word(const ReviewedMove& move) {
    const std::optional<Verdict> lost = given_away(move);
    return lost ? std::optional(JsonWord{lost == Verdict::Win ? "win" : "draw"}) : std::nullopt;
}

class ReviewReport {
public:
    ReviewReport(const Review& review, const Setup& setup, Style style)
        : review_(review), setup_(setup), style_(style) {}

    [[nodiscard]] std::string summary() const {
        const ReviewedMove* lead = leading_mistake(review_, setup_);
        const std::optional<ReviewedMove>& turn = review_.turning_point;
        std::string text;
        if (lead != nullptr && is_plain_mistake(*lead)) {
            text = fmt::format("Move {}: {}\n", lead->index + 1, remark(*lead));
        }
        if (!turn) {
            return text + "No move gave away a win or a draw.\n";
        }
        if (!text.empty() && lead->index == turn->index) {
            return text + "That is where the game turned.\n";
        }
        return text + fmt::format("{} game turned at move {}. {}\n",
                                  is_plain_mistake(*turn) ? "The" : "As a solver sees it, the",
                                  turn->index + 1, remark(*turn));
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
                           setup_.opponent ? "you" : "Gold", text);
    }

    [[nodiscard]] std::string table() const {
        std::string text = fmt::format("{:<{}} played  best\n", "", 3 + name_width());
        for (const ReviewedMove& move : review_.moves) {
            text += fmt::format("{:>2} {:<{}} {} {:<4}  {}\n", move.index + 1, mover(move),
                                name_width(), digit_of(move.played, style_.numbering),
                                short_outlook(move.score, move.before), comparison(move));
            if (move.mistake || move.is_only_good) {
                text += fmt::format(
                    "   {}\n",
                    paint(remark(move), move.mistake ? Emphasis::Bad : Emphasis::Good, style_));
            }
        }
        return text + "W3 wins in 3 moves, L3 loses in 3, D draws; = is as good as any.\n";
    }

private:
    [[nodiscard]] std::string_view mover(const ReviewedMove& move) const {
        return title_of(side_of_move(move.index, setup_.first), setup_.opponent);
    }

    [[nodiscard]] std::size_t name_width() const {
        return std::max(title_of(Side::You, setup_.opponent).size(),
                        title_of(Side::Alden, setup_.opponent).size());
    }

    [[nodiscard]] std::string remark(const ReviewedMove& move) const {
        return remark_on(move, setup_, style_.numbering);
    }

    [[nodiscard]] std::string comparison(const ReviewedMove& move) const {
        return move.best == move.played
                   ? "="
                   : fmt::format("{} {}", digit_of(move.best, style_.numbering),
                                 short_outlook(move.best_score, move.before));
    }

    [[nodiscard]] std::string chart_row(int level) const {
        std::string row;
        for (const ReviewedMove& move : review_.moves) {
            const int score = score_for_you(move, setup_.first);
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
    const Setup& setup_;
    Style style_;
};

}  // namespace

std::string review_report(const Review& review, const Setup& setup, const Style& style) {
    if (review.moves.empty()) {
        return "There are no moves to review.\n";
    }
    const ReviewReport report(review, setup, style);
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
            .add("mistake", mistake_word(move))
            .add("only_good", move.is_only_good)
            .close();
    });
    object.add("turning_point", review.turning_point
                                    ? std::optional(review.turning_point->index + 1)
                                    : std::nullopt);
}

std::optional<JsonWord> mistake_word(const ReviewedMove& move) {
    constexpr std::array<std::string_view, 7> in_order = {
        "missed-win",  "missed-block",     "gave-win", "allowed-fork",
        "missed-fork", "missed-only-move", "gave-away"};
    return move.mistake
               ? std::optional(JsonWord{in_order.at(static_cast<std::size_t>(*move.mistake))})
               : std::nullopt;
}

}  // namespace fourinarow
