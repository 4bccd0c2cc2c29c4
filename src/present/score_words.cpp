#include "present/score_words.hpp"

#include <fmt/format.h>

namespace fourinarow {

int moves_to_win(int score, const Position& position) {
    const int winners_discs = std::popcount(score > 0 ? position.mover() : position.waiter());
    return square_count / 2 + 1 - std::abs(score) - winners_discs;
}

std::string_view verdict_word(int score) {
    if (score == 0) {
        return "draw";
    }
    return score > 0 ? "win" : "loss";
}

std::string outlook(int score, const Position& position) {
    return score == 0 ? "draw"
                      : fmt::format("{} in {}", verdict_word(score), moves_to_win(score, position));
}

std::string short_outlook(int score, const Position& position) {
    return score == 0 ? "D"
                      : fmt::format("{}{}", score > 0 ? 'W' : 'L', moves_to_win(score, position));
}

}  // namespace fourinarow
