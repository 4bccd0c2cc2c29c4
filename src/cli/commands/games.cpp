#include <deque>

#include <fmt/format.h>

#include "answers/json_answers.hpp"
#include "cli/settings.hpp"
#include "os/output.hpp"
#include "players/roster.hpp"
#include "store/history.hpp"

namespace fourinarow {
namespace {

constexpr Option last_option{"--last", whole_number("N", 1), "List only the latest N games"};
constexpr Option only_against_option{
    "--opponent", {"NAME", opponent_names}, "List only the games against this opponent"};
constexpr Option clear_option{
    "--clear", {}, "Forget all the games, but keep the count", &only_against_option};

/// Writes one game. The plain form is a case that `check` can read, with the date as its comment.
void write_game(const KeptGame& kept, const Settings& settings, Output& output) {
    AnnotatedGame shown = annotated(kept.played);
    if (settings.json) {
        shown.seed = kept.played.seed;
        begin_result(output.buffer(), shown).add("date", kept.date).close_line();
        output.flush_if_full();
        return;
    }
    output.write(fmt::format("{} first={} opponent={}{}{} result={}  # {}\n",
                             move_string(shown.game, settings.style.numbering),
                             name_of(opener_of(shown)), kept.played.setup.partner.name(),
                             shown.seed ? fmt::format(" seed={}", *shown.seed) : "",
                             shown.has_history ? "" : " unknown=order",
                             result_name(shown.game, opener_of(shown)), kept.date));
}

ExitStatus run_games(const Arguments& arguments, const Settings& settings) {
    const History history(settings.count_file);
    const std::optional<std::uint64_t> last = arguments.number(last_option);
    if (arguments.has(clear_option)) {
        if (last) {
            arguments.fail("--clear forgets every game, so it excludes --last.");
        }
        history.clear();
        return ExitStatus::Success;
    }
    Output output;
    std::deque<KeptGame> latest;
    const auto finish = [&] {
        for (const KeptGame& kept : latest) {
            write_game(kept, settings, output);
        }
        output.flush();
    };
    try {
        history.for_each([&](const KeptGame& kept) {
            if (arguments.has(only_against_option) &&
                kept.played.setup.partner != settings.player.opponent) {
                return;
            }
            if (!last) {
                write_game(kept, settings, output);
                return;
            }
            latest.push_back(kept);
            if (latest.size() > *last) {
                latest.pop_front();
            }
        });
    } catch (const Failure&) {
        finish();  // The good lines are still listed when one line is damaged.
        throw;
    }
    finish();
    return ExitStatus::Success;
}

}  // namespace

Command games_command() {
    return {"games",
            {},
            "List your finished games, oldest first",
            "The list has every game that added to the count. You can pipe it into the commands "
            "that read positions, such as review.",
            "fourinarow games --last 1 | fourinarow review",
            {&last_option, &only_against_option, &clear_option, &option::count_file, &option::json,
             &option::zero_based},
            run_games};
}

}  // namespace fourinarow
