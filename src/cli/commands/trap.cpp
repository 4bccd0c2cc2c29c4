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
                              "level). Each takes about 60 bytes"};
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

void write_no_trap(const AnnotatedGame& given, std::string_view word, bool json, std::string& out) {
    if (json) {
        begin_answer(out, given).add("result", word).close_line();
    } else {
        out += fmt::format("{}\n", word);
    }
}

ExitStatus run_trap(const Arguments& arguments, const Settings& settings) {
    const Profile& profile = profile_of(settings.player.opponent);
    if (profile.uses_chance && !settings.seed) {
        arguments.fail(fmt::format("{} plays by chance, so a trap needs --seed.", profile.name));
    }
    const auto limit = static_cast<std::uint32_t>(
        arguments.number(limit_option).value_or(default_trap_limit / profile.cost));
    const bool only_yours = arguments.has(yours_option);
    Batch batch(arguments, settings);
    Solver solver = batch.make_solver();
    const Player player(settings.player, solver);
    bool missed_any = false;
    const ExitStatus status = batch.answer_each([&](const AnnotatedGame& given, std::string& out) {
        if (auto error = no_move_to_make(given)) {
            return error;
        }
        const Pairing pairing = player.pairing(opener_of(given));
        const Game start = given.has_history
                               ? given.game
                               : faithful_order(given.game, pairing).value_or(given.game);
        const TrapSearch search = find_trap(start, pairing, limit);
        missed_any = missed_any || !search.game;
        if (search.game) {
            write_trap(player.named_in({*search.game, pairing.first, given.has_history}),
                       only_yours, settings, out);
        } else {
            write_no_trap(player.named_in(with_opener(given)),
                          search.reached_limit ? "unknown" : "none", settings.json, out);
        }
        if (search.reached_limit) {
            batch.tell(
                fmt::format("No trap within the limit of {} positions; raise --limit.", limit));
        } else if (search.game && only_yours && !is_faithful(start, pairing)) {
            batch.tell(
                "The position has a disc that he would not have dropped, so replaying these drops "
                "from the start gives another game. Start from the position, and play only the "
                "drops that come after it.");
        }
        return std::optional<Error>();
    });
    return missed_any ? ExitStatus::Rejected : status;
}

}  // namespace

Command trap_command() {
    return {"trap",
            moves_operand,
            "Print a shortest game in which you beat Alden",
            "It prints 'none' if there is no such game from this position, and 'unknown' if the "
            "search reaches its limit. In both cases the exit status is 1.",
            "fourinarow trap start --yours",
            with_position_options({&yours_option, &limit_option, &option::opponent, &option::seed}),
            run_trap,
            ExitStatus::Rejected};
}

}  // namespace fourinarow
