// Whoever is asked for a move: one of our opponents, or an outside program.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "analysis/replay.hpp"
#include "fourinarow/solver.hpp"
#include "game/annotated_game.hpp"
#include "os/child.hpp"
#include "players/roster.hpp"

namespace fourinarow {

struct PlayerSpec {
    Opponent opponent = Opponent::Alden;
    std::uint64_t seed = 0;
    /// If this is not empty, it is the program that plays in place of `opponent`. The program reads
    /// a move string on each line, and answers each with a column. The command must come from the
    /// command line, never from a file.
    std::string command{};
    Milliseconds timeout{};
    Numbering numbering = Numbering::FromOne;
    ErrorStream errors = ErrorStream::Shared;
};

/// The name as on the command line: `wary`, or `cmd:` and the command.
std::string name_of(const PlayerSpec& player);

/// The player's seed, if its moves depend on one.
inline std::optional<std::uint64_t> seed_used_by(const PlayerSpec& player) {
    const bool uses_chance = player.command.empty() && profile_of(player.opponent).uses_chance;
    return uses_chance ? std::optional(player.seed) : std::nullopt;
}

/// A program gave no legal move. The message says what it did, as in `exited with status 3`.
class Forfeit : public std::runtime_error {
public:
    Forfeit(std::string_view reason, const std::string& deed)
        : std::runtime_error(deed), reason_(reason) {}

    /// The word that scripts read: `illegal`, `exit`, `timeout` or `flood`.
    [[nodiscard]] std::string_view reason() const { return reason_; }

private:
    std::string_view reason_;
};

/// The open column of `game` that `answer` names. Throws `Forfeit` if it names none.
Column answered_column(std::string_view answer, Game game, Numbering numbering);

/// There can be no result, because the program has never answered, or because we cannot tell which
/// of its lines answers which position, as when it prints a banner.
class BrokenPlayer : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Player {
public:
    Player(PlayerSpec spec, Solver& solver)
        : spec_(std::move(spec)), name_(name_of(spec_)), solver_(solver) {}
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    ~Player();

    /// Returns an open column of the unfinished `game`. A program is started at its first question.
    /// If it gives no legal move this throws `Forfeit`, or `BrokenPlayer` if asking again is no
    /// use. After a forfeit, the program is left running only if it answered with a single column.
    Column ask(const Game& game) { return is_program() ? ask_program(game) : choice(game).column; }

    /// Call this after the last question. If a program reads ahead, we may have taken a stray line
    /// for its next answer, and then it has one answer left over. Throws `BrokenPlayer` if so.
    void require_in_step();

    /// Calls `answer`, which may ask this player for moves, and returns any error from it. A
    /// forfeit becomes an error too, so that a batch can go on to its next position.
    template <typename Answer>
    std::optional<Error> unless_forfeit(Answer answer) {
        try {
            return answer();
        } catch (const Forfeit& forfeit) {
            return error_for(forfeit);
        }
    }

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool is_program() const { return !spec_.command.empty(); }

    /// Ends the program. The next question starts it afresh.
    void stop() { child_.reset(); }
    [[nodiscard]] bool is_running() const { return child_.has_value(); }
    void reseed(std::uint64_t seed) { spec_.seed = seed; }

    /// You against this player, who must outlive the result.
    [[nodiscard]] Pairing pairing(Side first);

    /// Adds what the answers depend on to `game`: who the player is, and any seed that it uses.
    [[nodiscard]] AnnotatedGame named_in(AnnotatedGame game) const {
        if (is_program()) {
            game.program = name_;
        } else {
            game.opponent = spec_.opponent;
        }
        game.seed = seed_used_by(spec_);
        return game;
    }

    // The calls below are only for our own opponents, who can say more than the column.
    [[nodiscard]] Choice choice(const Game& game) const {
        // This skips `choose`, whose check for a finished game would slow a batch.
        return profile_of(spec_.opponent).strategy(game.position(), context(), nullptr);
    }
    [[nodiscard]] Reasoning reasoning(const Game& game) const {
        return reason(spec_.opponent, game.position(), context());
    }

private:
    [[nodiscard]] Context context() const { return {spec_.seed, &solver_}; }
    [[nodiscard]] Error error_for(const Forfeit& forfeit) const;
    Column ask_program(const Game& game);
    void require_clean_start(const Forfeit& forfeit);
    std::string stray_lines();
    std::optional<std::string> receive(Instant deadline);
    std::string exchange(const std::string& question, bool is_first);
    bool hear_line(std::string& heard, Instant deadline);
    [[noreturn]] void throw_silence() const;

    PlayerSpec spec_;
    std::string name_;
    Solver& solver_;
    std::optional<Child> child_;
    std::string last_asked_;          ///< The moves of the position that the program was last sent.
    Clock::duration longest_wait_{};  ///< The longest that any answer but the first has taken.
    std::string transcript_;          ///< What the process printed for its first two positions.
    int questions_ = 0;               ///< How many positions the process has been sent.
    /// How many processes in a row have printed stray lines at their start.
    int noisy_starts_ = 0;
    bool has_spoken_ = false;
};

/// Options for a solver whose searches throw `Interrupted` when a deferred signal comes.
SolverOptions interruptible_solver_options();

/// In a player's name, this marks the rest as a command.
inline constexpr std::string_view command_prefix = "cmd:";

/// Describes a forfeit in one line for standard error. An example of a `place` is `game 3`.
std::string forfeit_notice(std::string_view place, std::string_view moves, std::string_view player,
                           const Forfeit& forfeit);

}  // namespace fourinarow
