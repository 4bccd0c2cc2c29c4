// A game as a UGI runner sees it. The runner knows no rules, so an illegal move must end it too.
#pragma once

#include <optional>
#include <string_view>

#include "fourinarow/game.hpp"

namespace fourinarow {

/// Player 1 is a FEN's `r`, and opens unless the FEN shows that `y` did.
class UgiGame {
public:
    /// `start` is `startpos` or `fen FEN`, in lower case. An illegal one is over, with no result.
    std::optional<Error> set_up(std::string_view start);
    /// An illegal move loses. Moves after a fault are ignored.
    std::optional<Error> play(std::string_view moves);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] bool is_over() const { return fault_ || game_.is_over(); }
    [[nodiscard]] bool is_p1_turn() const;
    /// `p1win`, `p2win`, `draw` or `none`.
    [[nodiscard]] std::string_view result() const;

private:
    enum class Fault : bool { Start, Move };

    Game game_;  ///< Up to any fault.
    bool has_p1_opened_ = true;
    std::optional<Fault> fault_;
};

}  // namespace fourinarow
