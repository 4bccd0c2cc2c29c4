#include <fmt/format.h>

#include "answers/json_answers.hpp"
#include "cli/settings.hpp"
#include "os/output.hpp"
#include "store/count_file.hpp"
#include "util/escape.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

constexpr Option all_opponents_option{
    "--all", {}, "Print the count for every opponent", &option::opponent};
constexpr Option reset_option{
    "--reset",
    {},
    "Set the count to zero. With --all, reset every count and set aside a damaged count file"};

std::string count_answer(const GameCount& count, Opponent opponent, bool json) {
    if (!json) {
        return describe(count, opponent) + '\n';
    }
    std::string line;
    JsonObject object(line);
    object.add("opponent", name_of(opponent));
    add_count(object, count);
    object.close_line();
    return line;
}

ExitStatus run_count(const Arguments& arguments, const Settings& settings) {
    const bool all = arguments.has(all_opponents_option);
    const Opponent chosen = settings.player.opponent;
    const CountFile& file = settings.count_file;
    if (arguments.has(reset_option) && !all) {
        file.reset(chosen);
    } else if (arguments.has(reset_option)) {
        if (const std::optional<Path> set_aside = file.reset_all()) {
            write_error_stream(
                fmt::format("The damaged file is kept as {}\n", printable(set_aside->native())));
        }
    }
    const CountSheet sheet = file.read();
    std::string text;
    for (const Opponent opponent : all_opponents()) {
        if (all || opponent == chosen) {
            text += count_answer(sheet.count(opponent), opponent, settings.json);
        }
    }
    print(text);
    return ExitStatus::Success;
}

}  // namespace

Command count_command() {
    return {"count",
            {},
            "Print the count of finished games",
            "Each opponent has his own count of wins, losses and draws. The counts are kept in the "
            "file that --count-file names, or else the one that $FOURINAROW_COUNT_FILE names, or "
            "else ~/.fourinarow.",
            "fourinarow count --all",
            {&all_opponents_option, &reset_option, &option::opponent, &option::count_file,
             &option::json},
            run_count};
}

}  // namespace fourinarow
