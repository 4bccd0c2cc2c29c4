#include "render/coaching.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "analysis/tactics.hpp"
#include "game/bitboard.hpp"
#include "render/wording.hpp"
#include "util/ranges.hpp"

namespace fourinarow {
namespace {

std::string whose(Side side, const Setup& setup) {
    return side == Side::You && setup.opponent ? "your"
                                               : std::string(title_of(side, setup.opponent)) + "'s";
}

std::string_view remark_pattern(const ReviewedMove& move) {
    if (!move.mistake) {
        if (move.is_only_good) {
            return move.score > 0 ? "{who} found the only column that wins: {played}."
                                  : "{who} found the only safe column: {played}.";
        }
        if (has_four(move.before.after(move.played).waiter())) {
            return "{who} made four in a row.";
        }
        return move.score == move.best_score
                   ? "{who} played {played}, a {got}. Nothing was better."
                   : "{who} played {played}, a {got}. {best} was a {could}.";
    }
    switch (*move.mistake) {
        case Mistake::MissedWin: return "{who} missed a win in column {best}.";
        case Mistake::MissedBlock: return "{who} did not block three in column {best}.";
        case Mistake::GaveWin:
            return "{who} played under {others} winning square in column {played}.";
        case Mistake::AllowedFork:
            return "{who} allowed two threats at once. Column {best} would stop them.";
        case Mistake::MissedFork:
            return "{who} could have made two threats at once in column {best}.";
        case Mistake::MissedOnlyMove:
            return move.best_score > 0
                       ? "{who} played {played}, a {got}. Only {best} was a win."
                       : "{who} played {played}, a {got}. {best} was the only safe column.";
        case Mistake::GaveAway: break;
    }
    return "{who} played {played}, a {got}, where {best} was a {could}.";
}

/// The columns of a position, sorted by what they get.
struct Survey {
    int score = 0;  ///< The best.
    Bitboard best = 0;
    Bitboard good = 0;         ///< They keep the win, or the draw.
    Bitboard under_a_win = 0;  ///< This and the next are worse than the best.
    Bitboard into_a_fork = 0;
};

Survey survey_of(const Position& position, const PerColumn<std::optional<int>>& scores) {
    Survey survey{std::max_element(scores.begin(), scores.end())->value()};
    for (const Square square : list_squares(position.playable())) {
        const int score = scores[square.column].value();
        const Position after = position.after(square.column);
        survey.good |= score >= std::clamp(survey.score, 0, 1) ? bit_of(square) : 0;
        if (score == survey.score) {
            survey.best |= bit_of(square);
        } else if (winning_drops(after) != 0) {
            survey.under_a_win |= bit_of(square);
        } else if (forking_drops(after) != 0) {
            survey.into_a_fork |= bit_of(square);
        }
    }
    return survey;
}

struct Theme {
    bool applies;
    Bitboard drops;
    std::string_view nudge;
    std::string_view why;
};

}  // namespace

std::string remark_on(const ReviewedMove& move, const Setup& setup, Numbering numbering) {
    const Side side = side_of_move(move.index, setup.first);
    return fmt::format(fmt::runtime(remark_pattern(move)),
                       fmt::arg("who", title_of(side, setup.opponent)),
                       fmt::arg("others", whose(other(side), setup)),
                       fmt::arg("played", digit_of(move.played, numbering)),
                       fmt::arg("best", digit_of(move.best, numbering)),
                       fmt::arg("got", outlook(move.score, move.before)),
                       fmt::arg("could", outlook(move.best_score, move.before)));
}

const ReviewedMove* leading_mistake(const Review& review, const Setup& setup) {
    const ReviewedMove* yours =
        setup.opponent ? chief_mistake(review, setup.first, Side::You) : nullptr;
    return yours != nullptr && is_plain_mistake(*yours)
               ? yours
               : chief_mistake(review, setup.first, std::nullopt);
}

std::string verdict_on(const ReviewedMove& move, const Setup& setup, Numbering numbering) {
    if (move.mistake) {
        return "That does not hold. " + remark_on(move, setup, numbering);
    }
    const char column = digit_of(move.played, numbering);
    if (has_four(move.before.after(move.played).waiter())) {
        return fmt::format("Column {} makes four in a row.", column);
    }
    if (move.score >= 0) {
        return fmt::format("Column {} holds: a {} with perfect play.", column,
                           outlook(move.score, move.before));
    }
    return fmt::format("Column {} {}, but this was lost already: a {} with perfect play.", column,
                       move.score == move.best_score ? "holds out longest" : "holds for now",
                       outlook(move.score, move.before));
}

Advice advice_for(const Position& position, const PerColumn<std::optional<int>>& scores,
                  const Setup& setup, Numbering numbering) {
    constexpr int short_win = 4;
    const auto [score, best, good, under_a_win, into_a_fork] = survey_of(position, scores);
    const Bitboard blocks = threatened_drops(position);
    const Bitboard forks = forking_drops(position) & best;
    const int moves = moves_to_win(score, position);
    const std::array themes = {
        Theme{winning_drops(position) != 0, best, "You can win at once.", "it makes four in a row"},
        Theme{has_several(blocks), blocks, "{other} threatens more than you can stop.",
              "it stops one threat of {other}'s"},
        Theme{blocks != 0, blocks, "{other} threatens something.", "it blocks {other}'s three"},
        Theme{forks != 0, forks, "You can make two threats at once.",
              "it makes two threats at once"},
        Theme{score > 0 && moves <= short_win, best, "You can force a win in {moves}.",
              "no defence lasts"},
        Theme{into_a_fork != 0, best, "{other} is close to two threats at once.",
              "it allows no double threat"},
        Theme{under_a_win != 0, best, "Mind what {other} could drop on top of your disc.",
              "it keeps out of {under}, where {other} would win on top"},
        Theme{score < 0 && moves <= short_win, best, "{other} can force a win in {moves}.",
              "no column holds out longer"},
        Theme{std::has_single_bit(good), best, "Nothing is urgent, yet only one column is good.",
              "every other does worse"},
        Theme{true, best, "Nothing is urgent. Build lines with room to grow.",
              "no column does better"}};
    const Theme& theme = *ranges::find(themes, true, &Theme::applies);
    const auto worded = [&, under = under_a_win](std::string_view pattern) {
        return fmt::format(
            fmt::runtime(pattern),
            fmt::arg("other",
                     title_of(side_of_move(position.discs() + 1, setup.first), setup.opponent)),
            fmt::arg("moves", moves), fmt::arg("under", listed_columns(under, numbering)));
    };
    return {worded(theme.nudge), most_central(theme.drops),
            fmt::format("Play {}: {}.{}", digit_of(most_central(theme.drops), numbering),
                        worded(theme.why),
                        &theme == &themes.front()
                            ? ""
                            : " Perfect play gives a " + outlook(score, position) + '.')};
}

}  // namespace fourinarow
