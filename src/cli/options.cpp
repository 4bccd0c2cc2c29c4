#include "cli/options.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "notation/move_string.hpp"
#include "os/environment.hpp"
#include "os/files.hpp"
#include "os/input.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace fourinarow {

std::vector<const Option*> with_position_options(std::initializer_list<const Option*> own) {
    std::vector<const Option*> options(own);
    options.insert(options.end(), {&option::first, &option::file, &option::fields, &option::grid,
                                   &option::json, &option::zero_based, &option::color});
    return options;
}

Numbering numbering_of(const Arguments& arguments) {
    return arguments.has(option::zero_based) ? Numbering::FromZero : Numbering::FromOne;
}

Style style_of(const Arguments& arguments) {
    const std::string when = arguments.text(option::color).value_or("auto");
    const bool colour =
        when == "auto" ? !environment_variable("NO_COLOR") && is_capable_terminal(standard_output)
                       : when == "always";
    return {numbering_of(arguments), colour, arguments.text(option::style) == "unicode"};
}

Opponent opponent_of(const Arguments& arguments) {
    return opponent_named(arguments.text(option::opponent).value_or("")).value_or(Opponent::Alden);
}

std::uint64_t seed_of(const Arguments& arguments) {
    const std::optional<std::uint64_t> seed = arguments.number(option::seed);
    return seed ? *seed : fresh_seed();
}

Milliseconds timeout_of(const Arguments& arguments) {
    constexpr double longest = 86'400;
    const std::string text = arguments.text(option::timeout).value_or("5");
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (*end != '\0' || !(seconds > 0 && seconds <= longest)) {
        arguments.fail(
            fmt::format("--timeout needs a number of seconds above 0 and up to {}, not {}.",
                        longest, quote(text)));
    }
    return std::chrono::ceil<Milliseconds>(std::chrono::duration<double>(seconds));
}

RecordOptions record_options_of(const Arguments& arguments) {
    arguments.forbid_together(option::grid, option::fields);
    RecordOptions options;
    options.numbering = numbering_of(arguments);
    options.pictures = arguments.has(option::grid);
    options.lone_blank_is_start = !options.pictures;
    if (const std::optional<std::string> names = arguments.text(option::fields)) {
        // An empty name, as in `,moves`, skips a field.
        for (std::size_t start = 0; start <= names->size();) {
            const std::size_t end = std::min(names->find(',', start), names->size());
            options.fields.push_back(keyword(names->substr(start, end - start)));
            start = end + 1;
        }
        if (std::count(options.fields.begin(), options.fields.end(), "moves") != 1) {
            arguments.fail("--fields must name one field moves, as in --fields moves,score.");
        }
    }
    return options;
}

EntryOptions entry_options_of(const Arguments& arguments) {
    return {numbering_of(arguments), side_named(arguments.text(option::first).value_or("")), ""};
}

std::string describe_operand_error(std::string_view operand, const Error& error) {
    const bool is_file = operand == standard_input_path || names_a_file(operand);
    return describe(error) + (is_file ? "\nTo read positions from a file, pass it to --file."
                                      : point_at_move(operand, error));
}

std::optional<GivenPosition> position_operand(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands();
    if (operands.empty()) {
        return std::nullopt;
    }
    if (arguments.has(option::file) || arguments.has(option::fields)) {
        arguments.fail(
            "MOVES is the position, so --file and --fields have no use; give one or the other.");
    }
    GivenPosition given{
        record_of(operands.front(), arguments.has(option::grid) ? Layout::Picture : Layout::Line),
        entry_options_of(arguments)};
    for (auto operand = operands.begin() + 1; operand != operands.end(); ++operand) {
        const std::string_view move = trim(*operand, " ,;");
        const bool is_side_of_fen = move == "r" || move == "y";
        if (!is_single_move(move) || is_side_of_fen) {
            arguments.fail(fmt::format(
                "{} is not a single move. Put quotes round one position, or give several on "
                "standard input, one per line.",
                quote(*operand)));
        }
        given.options.further_moves += std::string(move) + ' ';
    }
    return given;
}

}  // namespace fourinarow
