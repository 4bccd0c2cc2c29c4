// The options that several commands share, resolved once with the environment and the defaults.
#pragma once

#include "board/style.hpp"
#include "cli/arguments.hpp"
#include "match/player.hpp"
#include "players/roster.hpp"
#include "records/record.hpp"
#include "records/record_reader.hpp"
#include "store/count_file.hpp"
#include "util/text.hpp"

namespace fourinarow {

namespace option {
inline constexpr Option first{
    "--first", {"you|alden", side_names}, "Who moved first (default: you)"};
inline constexpr Option opponent{
    "--opponent", {"NAME", opponent_names}, "Choose the opponent (default: alden)"};
inline constexpr Option opponent_or_program{
    opponent.name,
    {"NAME", opponent_names, Values::Kind::Player},
    "Choose the opponent (default: alden), or give cmd:COMMAND for a program of your own"};
inline constexpr Option seed{"--seed", whole_number("N"),
                             "Seed the random choices, so that a run can be repeated"};
inline constexpr Option file{"--file", file_name,
                             "Read positions from FILE, or from standard input if it is -"};
inline constexpr Option fields{
    "--fields", {"NAMES"}, "Name the fields of a table that has no header, as in moves,score"};
inline constexpr Option grid{
    "--grid", {}, "Read pictures of grids, separated by blank lines", &fields};
inline constexpr Option json{"--json", {}, "Print one JSON object per line"};
inline constexpr Option csv{
    "--csv", {}, "Print CSV, with a header and a row for each position", &json};
inline constexpr Option keep{
    "--keep",
    {"NAMES"},
    "Copy these fields of the input, such as id,player, into the output of --csv or --json"};
inline constexpr Option zero_based{
    "--zero-based", {}, "Number the columns from 0 to 6, except in JSON answers"};
inline constexpr Option color{"--color",
                              {"WHEN", [] { return split("auto always never"); }},
                              "When to use colour (default: auto)"};
inline constexpr Option style{
    "--style", {"STYLE", appearance_names}, "How to show the grid (default: ascii)"};
inline constexpr Option count_file{
    "--count-file", file_name, "Where the count of your games is kept (default: ~/.fourinarow)"};
inline constexpr Option at_least{
    "--at-least", {"PERCENT"}, "Fail unless at least this percentage of the moves is good"};
inline constexpr Option timeout{"--timeout",
                                {"SECONDS", nullptr, Values::Kind::Seconds, 0, 86'400},
                                "How long your program may take over a move (default: 5)"};
}  // namespace option

inline constexpr Operands moves_operand{{"[MOVES]"}, 0, no_limit, true};

/// A command's `own` options, followed by those that every command which reads positions has.
std::vector<const Option*> with_position_options(std::initializer_list<const Option*> own);

struct Settings {
    Style style;
    bool json = false;
    bool csv = false;
    PlayerSpec player;  ///< Its seed is fresh unless `seed` was given.
    std::optional<std::uint64_t> seed;
    std::optional<std::string> file;
    RecordOptions records;
    GameOptions game;
    std::optional<Record> position;  ///< Given as operands. It points into their text.
    CountFile count_file;
    bool has_screen = false;  ///< Standard output is a terminal that can move its cursor.
    bool shows_progress = false;
};

Settings resolve_settings(const Command& command, const Arguments& arguments);

/// If the user gave no seed and standard error is a terminal, prints there the seed that we made.
/// Call this in a command whose output depends on the seed.
void show_fresh_seed(const Settings& settings);

/// The value of `--at-least`, from 0 to 100. It is 0 if the option was not given.
double least_percent(const Arguments& arguments);

/// What is compared with `least_percent`. It divides last, so that 57 of 100 is exactly 57.
inline double percent_of(std::uint64_t part, std::uint64_t whole) {
    return 100 * static_cast<double>(part) / static_cast<double>(whole);
}

/// The player that an operand names: an opponent, or `cmd:COMMAND`.
PlayerSpec player_named(const std::string& name, const Arguments& arguments,
                        const Settings& settings);

}  // namespace fourinarow
