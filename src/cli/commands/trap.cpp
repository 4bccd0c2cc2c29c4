#include "analysis/trap.hpp"

#include <fmt/format.h>

#include "answers/json_answers.hpp"
#include "cli/batch.hpp"
#include "notation/position.hpp"
#include "records/record.hpp"

namespace fourinarow {
namespace {

constexpr Option yours_option{
    "--yours",
    {},
    "Print only your own drops, from the start of the game. You can give them to replay or play"};
constexpr Option limit_option{"--limit", whole_number("N", 1, 2'000'000'000),
                              "The most positions to search (default: 1000000, or fewer against a "
                              "level). Each takes about 60 bytes, or 100 against a program"};
static_assert(default_trap_limit == 1'000'000, "the help above names it");

void write_trap(const AnnotatedGame& trap, bool only_yours, const Settings& settings,
                std::string& out) {
    const Numbering numbering = settings.style.numbering;
    if (!settings.json) {
        out += only_yours ? your_drops(trap.game, opener_of(trap), numbering)
                          : move_string(trap.game, numbering);
        out += '\n';
        return;
    }
    JsonObject object = begin_result(out, trap);
    if (only_yours) {
        object.add("yours", your_drops(trap.game, opener_of(trap), Numbering::FromOne));
    }
    object.close_line();
}

/// Finds and writes the trap for each position of a batch.
class Trapper {
public:
    Trapper(const Arguments& arguments, const Settings& settings, Batch& batch, Player& player)
        : settings_(settings),
          batch_(batch),
          player_(player),
          limit_(static_cast<std::uint32_t>(
              arguments.number(limit_option)
                  .value_or(default_trap_limit / profile_of(settings.player.opponent).cost))),
          only_yours_(arguments.has(yours_option)) {}

    /// Requires that `given` has a move to make.
    void answer(const AnnotatedGame& given, std::string& out) {
        const Pairing pairing = with_progress(player_.pairing(opener_of(given)));
        const Game start = given.has_history
                               ? given.game
                               : faithful_order(given.game, pairing).value_or(given.game);
        const TrapSearch search = find_trap(start, pairing, limit_);
        if (!search.game) {
            write_miss(given, search.reached_limit ? "unknown" : "none", out);
            if (search.reached_limit) {
                batch_.tell(fmt::format("No trap within the limit of {} positions; raise --limit.",
                                        limit_));
            }
            return;
        }
        if (player_.is_program() && !holds_again(*search.game, start, pairing)) {
            write_miss(given, "unknown", out);
            batch_.tell(fmt::format(
                "The program lost the game {} during the search, but answered differently when "
                "that game was played again. A trap holds only against a program that always gives "
                "the same answer.",
                move_string(*search.game, settings_.style.numbering)));
            return;
        }
        const bool can_be_replayed = !only_yours_ || is_faithful(start, pairing);
        write_trap(player_.named_in({*search.game, pairing.first, given.has_history}), only_yours_,
                   settings_, out);
        if (!can_be_replayed) {
            batch_.tell(
                "The position has a disc that he would not have dropped, so replaying these drops "
                "from the start gives another game. Start from the position, and play only the "
                "drops that come after it.");
        }
    }

    [[nodiscard]] bool has_missed_any() const { return has_missed_any_; }

private:
    /// A program may be asked for many minutes.
    Pairing with_progress(Pairing pairing) {
        if (player_.is_program()) {
            pairing.program = [this](const Game& game) {
                ++asked_;
                batch_.flush();
                if (batch_.progress().is_due()) {
                    batch_.progress().show(fmt::format(
                        "Searching: {} positions asked, now of {} discs", asked_, game.size()));
                }
                return player_.ask(game);
            };
        }
        return pairing;
    }

    /// Whether a fresh process loses `trap` too, as it must when the user comes to try it.
    bool holds_again(const Game& trap, const Game& start, const Pairing& pairing) {
        player_.require_in_step();
        player_.stop();
        return is_faithful(trap, pairing, start.size());
    }

    void write_miss(const AnnotatedGame& given, std::string_view word, std::string& out) {
        has_missed_any_ = true;
        if (settings_.json) {
            begin_answer(out, player_.named_in(with_opener(given)))
                .add("result", word)
                .close_line();
        } else {
            out += fmt::format("{}\n", word);
        }
    }

    const Settings& settings_;
    Batch& batch_;
    Player& player_;
    std::uint32_t limit_;
    bool only_yours_;
    std::uint64_t asked_ = 0;
    bool has_missed_any_ = false;
};

ExitStatus run_trap(const Arguments& arguments, const Settings& settings) {
    if (seed_used_by(settings.player) && !settings.seed) {
        arguments.fail(
            fmt::format("{} plays by chance, so a trap needs --seed.", name_of(settings.player)));
    }
    Batch batch(arguments, settings);
    Solver solver = batch.make_solver();
    Player player(settings.player, solver);
    Trapper trapper(arguments, settings, batch, player);
    const ExitStatus status = batch.answer_each([&](const AnnotatedGame& given, std::string& out) {
        return player.unless_forfeit([&] {
            std::optional<Error> error = no_move_to_make(given);
            if (!error) {
                trapper.answer(given, out);
            }
            return error;
        });
    });
    player.require_in_step();
    return trapper.has_missed_any() ? ExitStatus::Rejected : status;
}

}  // namespace

Command trap_command() {
    return {"trap",
            moves_operand,
            "Print a shortest game in which you beat Alden",
            "It prints 'none' if there is no such game from this position, and 'unknown' if the "
            "search reaches its limit. With --opponent "
            "cmd:COMMAND it searches against your own program, and plays the win through again "
            "before printing it.",
            "fourinarow trap start --yours",
            with_position_options({&yours_option, &limit_option, &option::opponent_or_program,
                                   &option::seed, &option::timeout}),
            run_trap,
            {.success = "A win was found from every position.",
             .rejected = "An answer was 'none' or 'unknown', a position was bad or finished, or "
                         "your program forfeited.",
             .is_verdict = true}};
}

}  // namespace fourinarow
