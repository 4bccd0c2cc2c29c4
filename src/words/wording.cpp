#include "words/wording.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/tactics.hpp"
#include "game/bitboard.hpp"

namespace fourinarow {

std::string listed_columns(Bitboard squares, Numbering numbering, std::string_view conjunction) {
    std::vector<std::string> numbers;
    for (const Square square : list_squares(squares)) {
        numbers.emplace_back(1, digit_of(square.column, numbering));
    }
    return listed(numbers, conjunction);
}

std::string sentences(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts) {
        text += text.empty() || part.empty() ? part : ' ' + part;
    }
    return text;
}

std::string paragraphs(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts) {
        if (!part.empty()) {
            text += (text.empty() ? "" : "\n") + part + (part.ends_with('\n') ? "" : "\n");
        }
    }
    return text;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string state_of_play(const Game& game, Side first, const Names& names) {
    if (game.outcome() == Outcome::Draw) {
        return "A draw: the grid is full.";
    }
    const Side side = winner(game, first).value_or(side_to_move(game, first));
    if (names.is_you(side)) {
        return game.is_won() ? "You win!" : "Your turn.";
    }
    return names.title(side) + (game.is_won() ? " wins." : "'s turn.");
}

std::string_view verdict_word(int score) {
    if (score == 0) {
        return "draw";
    }
    return score > 0 ? "win" : "loss";
}

std::string score_in_words(int score, const Position& position) {
    return score == 0 ? "draw"
                      : fmt::format("{} in {}", verdict_word(score), moves_to_win(score, position));
}

std::string score_label(int score, const Position& position) {
    return score == 0 ? "D"
                      : fmt::format("{}{}", score > 0 ? 'W' : 'L', moves_to_win(score, position));
}

std::string describe(const GameCount& count, const Names& names) {
    return fmt::format("{} {}  {} {}  Draws {}", names.title(Side::Gold), count.wins,
                       names.title(Side::Red), count.losses, count.draws);
}

std::string_view side_word(Side side, Partner partner) {
    if (!partner.is_person()) {
        return name_of(side);
    }
    return side == Side::Gold ? "gold" : "red";
}

}  // namespace fourinarow
