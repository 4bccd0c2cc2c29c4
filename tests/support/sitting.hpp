// A game that is played by typed lines within the test's own process. Several at once stand for
// several windows.
#pragma once

#include <string>
#include <string_view>

#include "play/commands/verbs.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {

/// What `play --seed 1 --continue` has when it is run in `sandbox` with nothing saved.
PlayOptions stored_in(const Sandbox& sandbox);

struct Sitting {
    explicit Sitting(PlayOptions options = {.seed = 1});

    /// Carries out each of the `lines`, with the opponent's replies. Returns what line mode would
    /// print for the last, with no line broken to fit. It throws if any of them is refused.
    std::string say(std::string_view lines);
    /// The same, but the last line must be refused. Returns the message.
    std::string refusal_of(std::string_view lines);
    /// The response to `verb` alone, which must be of the type `Kind`.
    template <typename Kind>
    Kind ask(Verb verb) {
        return std::get<Kind>(*respond(session, {verb}));
    }

    /// Makes the best drops until the puzzle has a result, and returns what the last one brought.
    std::string solve_puzzle();
    /// Makes the worst drop that there is.
    std::string blunder();

    /// The game on the board.
    [[nodiscard]] const Game& game() const { return session.activity().game(); }
    [[nodiscard]] std::string moves() const { return std::string(game().digits()); }
    [[nodiscard]] std::string title() const { return heading_of(session.view()); }
    /// The warnings since this was last asked.
    std::string warnings() { return session.warnings().take(); }

    Session session;
};

}  // namespace fourinarow::test
