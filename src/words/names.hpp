// What the two sides are called in text for people.
#pragma once

#include <optional>
#include <string>

#include "game/played_game.hpp"

namespace fourinarow {

class Names {
public:
    /// You against Alden.
    Names() : Names(Partner()) {}
    Names(Opponent opponent) : Names(Partner(opponent)) {}
    /// You against `partner`. Two people are Gold and Red.
    Names(Partner partner);
    /// Two players of whom neither is the reader, as in a match. The names must be printable.
    Names(std::string gold, std::string red) : gold_(std::move(gold)), red_(std::move(red)) {}

    /// You play the discs of `yours`, against an opponent who is known only as Gold or Red.
    static Names by_colour(Side yours);

    /// These names, for speaking to `side` as "you".
    [[nodiscard]] Names addressing(Side side) const;

    [[nodiscard]] bool is_you(Side side) const { return side == you_; }
    /// Whether `side` is one of our opponents, who may be called "he".
    [[nodiscard]] bool is_he(Side side) const { return side == he_; }
    /// `You` or `Alden`.
    [[nodiscard]] std::string title(Side side) const;
    /// `yours` or `Alden's`.
    [[nodiscard]] std::string owner(Side side) const;

private:
    std::string gold_ = "Gold";
    std::string red_ = "Red";
    std::optional<Side> you_;
    std::optional<Side> he_;
};

}  // namespace fourinarow
