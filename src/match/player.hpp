// Whoever is asked for a move: one of our opponents, or an outside program.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "analysis/replay.hpp"
#include "game/game_record.hpp"
#include "os/child.hpp"
#include "players/roster.hpp"

namespace fourinarow {

struct PlayerSpec {
    Opponent opponent = Opponent::Alden;
    std::uint64_t seed = 0;
    /// If not empty, the program that plays instead: it reads a move string per line, and answers
    /// with a column per line. It must come from the command line, never from a file.
    std::string command{};
    Milliseconds timeout{};
    Numbering numbering = Numbering::FromOne;
};

/// A program gave no legal move. The message says what it did, as in `exited with status 3`.
class Forfeit : public std::runtime_error {
public:
    Forfeit(std::string_view reason, const std::string& deed)
        : std::runtime_error(deed), reason_(reason) {}

    /// For scripts: `illegal`, `exit`, `timeout` or `flood`.
    [[nodiscard]] std::string_view reason() const { return reason_; }

private:
    std::string_view reason_;
};

/// The program has never answered, or its answers cannot be told apart, so there is no result.
class BrokenPlayer : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Player {
public:
    Player(PlayerSpec spec, Solver& solver) : spec_(std::move(spec)), solver_(solver) {}
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    ~Player();

    /// An open column of the unfinished `game`. A program that is out of step after a forfeit is
    /// stopped.
    Column ask(const Game& game) {
        return spec_.command.empty() ? choice(game).column : ask_program(game);
    }

    /// Call after the last question. A program that reads ahead can hide a stray line as the next
    /// answer, but then it has one left over. Throws `BrokenPlayer` if so.
    void require_in_step();

    /// As on the command line: `wary`, or `cmd:` and the command.
    [[nodiscard]] std::string name() const;
    /// Ends the program. The next question starts it afresh.
    void stop() { child_.reset(); }
    void reseed(std::uint64_t seed) { spec_.seed = seed; }

    // Only our own opponents can say more than the column.
    [[nodiscard]] Choice choice(const Game& game) const {
        // Not through `choose`, whose check for a finished game would slow a batch.
        return profile_of(spec_.opponent).strategy(game.position(), context(), nullptr);
    }
    [[nodiscard]] Reasoning reasoning(const Game& game) const {
        return reason(spec_.opponent, game.position(), context());
    }
    [[nodiscard]] Pairing pairing(Side first) const { return {spec_.opponent, first, context()}; }
    /// `record`, saying what an answer of his depends on.
    [[nodiscard]] GameRecord named_in(GameRecord record) const {
        record.opponent = spec_.opponent;
        record.seed =
            profile_of(spec_.opponent).uses_chance ? std::optional(spec_.seed) : std::nullopt;
        return record;
    }

private:
    [[nodiscard]] Context context() const { return {spec_.seed, &solver_}; }
    Column ask_program(const Game& game);
    std::string exchange(const std::string& question, bool is_first);
    bool hear_line(std::string& heard, Instant deadline);

    PlayerSpec spec_;
    Solver& solver_;
    std::optional<Child> child_;
    Clock::duration longest_wait_{};  ///< For an answer, start-up aside.
    bool has_spoken_ = false;
};

/// What stands before a command, where a player is named.
inline constexpr std::string_view command_prefix = "cmd:";

/// A line for standard error. `place` is such as `game 3`.
std::string forfeit_notice(std::string_view place, std::string_view moves, std::string_view player,
                           const Forfeit& forfeit);

}  // namespace fourinarow
