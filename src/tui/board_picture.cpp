#include "tui/board_picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/bitboard.hpp"

namespace fourinarow {
namespace {

Side side_to_move_in(const Scene& scene) {
    return side_to_move(scene.view.played.game, scene.view.played.setup.first);
}

/// Where the hanging disc would land. Among marks or scores it would be taken for one of them, so
/// it is not shown then.
Bitboard landing_in(const Scene& scene) {
    const bool is_shown =
        scene.hanging_column && scene.board.marks.empty() && !scene.view.advice.scores;
    return is_shown ? scene.view.played.game.position().landing(*scene.hanging_column) : 0;
}

/// In a review, the last drop is the one that is being judged.
bool is_last_drop_judged(const Scene& scene) {
    return scene.surround.review != nullptr && !scene.board.marks.empty();
}

/// A line stands out because the other discs fade.
Bitboard faded_discs(const Scene& scene) {
    const BoardView& board = scene.board;
    const Bitboard bright = board.winning | (is_last_drop_judged(scene) ? board.last : 0);
    return board.winning == 0 ? 0 : (board.gold | board.red) & ~bright;
}

/// The score of a column stands in its lowest hole, unless a mark does.
std::optional<ScoreLabel> score_on(Square square, const Scene& scene) {
    const Position& position = scene.view.played.game.position();
    const std::optional<ColumnScores>& scores = scene.view.advice.scores;
    if (!scores || (position.playable() & bit_of(square)) == 0 ||
        mark_on(scene.board, square) != nullptr) {
        return std::nullopt;
    }
    return score_labels(*scores, position)[square.column];
}

std::string entry_for(const Piece& piece, std::string_view meaning, const Scene& scene) {
    return fmt::format("{} {}", swatch_of(piece, scene.view.style), meaning);
}

/// An example of a win, a draw and a loss, as far as the board shows them.
std::vector<std::string> score_entries(const Scene& scene) {
    std::vector<ScoreLabel> scores;
    for (const Square square : list_squares(scene.view.played.game.position().playable())) {
        if (const std::optional<ScoreLabel> score = score_on(square, scene)) {
            scores.push_back(*score);
        }
    }
    std::vector<std::string> entries;
    for (const auto& [letter, meaning] :
         {std::pair('W', "wins in "), std::pair('D', "draws"), std::pair('L', "loses in ")}) {
        const auto score = std::ranges::find(
            scores, letter, [](const ScoreLabel& label) { return label.text.front(); });
        if (score != scores.end()) {
            entries.push_back(entry_for(score_piece(*score, scene.view.style),
                                        meaning + score->text.substr(1), scene));
        }
    }
    return entries;
}

}  // namespace

Piece piece_at(Square square, const Scene& scene) {
    const BoardView& board = scene.board;
    const Style& style = scene.view.style;
    const Bitboard bit = bit_of(square);
    if (((board.gold | board.red) & bit) != 0) {
        const Side side = (board.gold & bit) != 0 ? Side::Gold : Side::Red;
        const Piece disc =
            (faded_discs(scene) & bit) != 0 ? faded_piece(side, style) : disc_piece(side, style);
        return bit == board.last ? as_last(disc) : disc;
    }
    if (const Mark* mark = mark_on(board, square)) {
        const Mark* under = mark_under_better_drop(board);
        return under != nullptr && under->square == square
                   ? halves_of(mark_piece(*mark, style), mark_piece(*under, style))
                   : mark_piece(*mark, style);
    }
    if (const std::optional<ScoreLabel> score = score_on(square, scene)) {
        return score_piece(*score, style);
    }
    return bit == landing_in(scene) ? landing_piece(side_to_move_in(scene), style)
                                    : empty_piece(style);
}

Legend legend_of(const Scene& scene) {
    const BoardView& board = scene.board;
    const auto entry_at = [&](Bitboard squares, std::string_view meaning) {
        return entry_for(piece_at(first_square(squares), scene), meaning, scene);
    };
    Legend legend;
    if (is_last_drop_judged(scene) && board.last != 0) {
        legend.marks.push_back(entry_at(board.last, "the drop played"));
    } else if (board.last != 0) {
        legend.everyday_signs.push_back(entry_at(board.last, "last drop"));
    }
    for (const LegendEntry& entry : legend_of(board, scene.view.narrator.names)) {
        legend.marks.push_back(
            entry_for(mark_piece(entry.mark, scene.view.style), entry.meaning, scene));
    }
    for (std::string& entry : score_entries(scene)) {
        legend.marks.push_back(std::move(entry));
    }
    if (const Bitboard faded = faded_discs(scene) & ~board.last; faded != 0) {
        legend.everyday_signs.push_back(entry_at(faded, "not in the line"));
    }
    if (const Bitboard landing = landing_in(scene); landing != 0) {
        legend.everyday_signs.push_back(entry_at(landing, "Enter drops here"));
    }
    return legend;
}

}  // namespace fourinarow
