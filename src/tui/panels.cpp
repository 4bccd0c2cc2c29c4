#include "tui/panels.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "render/wording.hpp"

namespace fourinarow {
namespace {

int discs_on_view(const Scene& scene) {
    return std::popcount(scene.board.yours | scene.board.aldens);
}

/// A line for each turn that fits, given the index of its first move.
template <typename Line>
std::string turn_lines(const Scene& scene, std::string_view title, int rows, Line line) {
    const int turns = (scene.round.game.size() + 1) / 2;
    const int latest = std::min(turns, (discs_on_view(scene) + rows) / 2);
    const int first = std::max(scene.round.unordered_discs / 2, latest - rows + 1);
    std::string text = paint(title, Emphasis::Faint, scene.style);
    for (int turn = first; turn < std::min(turns, first + rows - 1); ++turn) {
        text += '\n' + line(2 * turn);
    }
    return text;
}

/// Of the move at `index`, or 0 if it was not reviewed.
int score_at(const Scene& scene, int index) {
    const ReviewedMove* move = move_numbered(scene.review.value(), index + 1);
    return move != nullptr ? score_for_you(*move, scene.round.setup.first) : 0;
}

/// `>` before the move on view, and `?` after a mistake or `!` after an only good move.
std::string move_tile(const Scene& scene, int index) {
    if (index >= scene.round.game.size()) {
        return "";
    }
    const ReviewedMove* move = scene.review ? move_numbered(*scene.review, index + 1) : nullptr;
    const char praise = move != nullptr && move->is_only_good ? '!' : ' ';
    const bool is_on_view =
        index + 1 == discs_on_view(scene) && (scene.review || index + 1 < scene.round.game.size());
    return (is_on_view ? '>' : ' ') +
           paint(fmt::format(" {}{}", digit_of(scene.round.game.move(index), scene.style.numbering),
                             move != nullptr && move->mistake ? '?' : praise),
                 pen_for(side_of_move(index, scene.round.setup.first), scene.style), scene.style);
}

std::string bar(Side side, int length, const Style& style) {
    const std::string glyph(style.colour ? " " : disc_glyph(side, style));
    std::string cells;
    for (int cell = 0; cell < length; ++cell) {
        cells += glyph;
    }
    return paint(cells, pen_for(side, style), style);
}

}  // namespace

std::string count_panel(const Scene& scene) {
    const auto line = [&](Side side, std::uint64_t games) {
        return fmt::format("{} {} {}\n\n", draw_disc(side, scene.style),
                           title_of(side, scene.home.opponent), games);
    };
    return line(Side::You, scene.count.wins) + line(Side::Alden, scene.count.losses) +
           fmt::format("    Draws {}\n\n{}\n{}", scene.count.draws, scene.streak,
                       scene.why_uncounted);
}

std::string moves_panel(const Scene& scene, int rows) {
    return turn_lines(scene, "Moves", rows, [&](int index) {
        return paint(fmt::format("{:>2}.", index + 1), Emphasis::Faint, scene.style) +
               move_tile(scene, index) + move_tile(scene, index + 1);
    });
}

std::string course_panel(const Scene& scene, int rows) {
    return turn_lines(scene, "Who could win", rows, [&](int index) {
        static constexpr int longest = 6;
        const auto length = [](int score) {
            return score > 0 ? std::min(longest, (score + 2) / 3) : 0;
        };
        const int first = score_at(scene, index);
        const int second = score_at(scene, index + 1);
        const int gold = length(std::max(first, second));
        return fmt::format("{:{}}{}{}{}", "", longest - gold, bar(Side::You, gold, scene.style),
                           index / 2 == (discs_on_view(scene) - 1) / 2
                               ? "*"
                               : paint("|", Emphasis::Faint, scene.style),
                           bar(Side::Alden, length(-std::min(first, second)), scene.style));
    });
}

std::string course_strip(const Scene& scene, int width) {
    const int first = std::max(0, discs_on_view(scene) - width);
    std::string text;
    for (int index = first; index < std::min(scene.round.game.size(), first + width); ++index) {
        const int score = score_at(scene, index);
        const Side ahead = score > 0 ? Side::You : Side::Alden;
        const std::string_view glyph = score == 0 ? "=" : disc_glyph(ahead, scene.style);
        text += paint(index + 1 == discs_on_view(scene) ? "*" : glyph,
                      score == 0 ? Pen() : pen_for(ahead, scene.style), scene.style);
    }
    return text;
}

}  // namespace fourinarow
