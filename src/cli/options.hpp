// The options that several commands share, each defined and read in one place.
#pragma once

#include <initializer_list>

#include "cli/arguments.hpp"
#include "os/descriptor.hpp"
#include "players/roster.hpp"
#include "records/entry.hpp"
#include "records/record_reader.hpp"
#include "render/style.hpp"

namespace fourinarow {

namespace option {

inline constexpr Option first{"--first",
                              {"you|alden",
                               [] {
                                   return Values::Words{"you", "alden"};
                               }},
                              "Who opened; you by default"};
inline constexpr Option opponent{
    "--opponent", {"NAME", opponent_names}, "Which opponent; alden by default"};
inline constexpr Option seed{"--seed", {"N"}, "Fix the choices made by chance"};
inline constexpr Option file{
    "--file", {"FILE", nullptr, true}, "Read positions from a file; - is standard input"};
inline constexpr Option fields{
    "--fields", {"NAMES"}, "Name the fields of a table with no header, as in moves,score"};
inline constexpr Option grid{"--grid", {}, "Read pictures of grids, apart by blank lines"};
inline constexpr Option json{"--json", {}, "Print one JSON object per line"};
inline constexpr Option zero_based{"--zero-based", {}, "Columns are 0 to 6, except in JSON"};
inline constexpr Option color{"--color",
                              {"WHEN",
                               [] {
                                   return Values::Words{"auto", "always", "never"};
                               }},
                              "When to use colour; auto by default"};
inline constexpr Option style{"--style",
                              {"STYLE",
                               [] {
                                   return Values::Words{"ascii", "unicode"};
                               }},
                              "How to draw the grid; ascii by default"};
inline constexpr Option count_file{
    "--count-file", {"FILE", nullptr, true}, "Where the count is kept; ~/.fourinarow by default"};
inline constexpr Option timeout{
    "--timeout", {"SECONDS"}, "How long a program may take over a move; 5 by default"};

}  // namespace option

inline constexpr Values moves_operand{"[MOVES]"};

/// `own`, and the options of every command that answers for positions.
std::vector<const Option*> with_position_options(std::initializer_list<const Option*> own);

Numbering numbering_of(const Arguments& arguments);
Style style_of(const Arguments& arguments);
Opponent opponent_of(const Arguments& arguments);
/// `--seed`, or else a fresh one.
std::uint64_t seed_of(const Arguments& arguments);
Milliseconds timeout_of(const Arguments& arguments);
RecordOptions record_options_of(const Arguments& arguments);

/// `--first` and `--zero-based`.
EntryOptions entry_options_of(const Arguments& arguments);

/// The position on the command line.
struct GivenPosition {
    Record record;  ///< It points into the arguments.
    EntryOptions options;
};

/// What is wrong with the position `operand`, for standard error.
std::string describe_operand_error(std::string_view operand, const Error& error);

/// Nothing if there are no operands. Several are one position if all but the first are one move.
std::optional<GivenPosition> position_operand(const Arguments& arguments);

}  // namespace fourinarow
