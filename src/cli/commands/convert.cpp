#include "cli/batch.hpp"
#include "notation/position.hpp"
#include "render/json_answers.hpp"
#include "util/phrases.hpp"
#include "util/ranges.hpp"

namespace fourinarow {
namespace {

constexpr Option to_option{"--to",
                           {"NOTATION", [] { return names_of(notation_writers()); }},
                           "What to write; digits by default"};

ExitStatus run_convert(const Arguments& arguments, const Settings& settings) {
    const NotationWriter& writer = *ranges::find(
        notation_writers(), arguments.text(to_option).value_or("digits"), &NotationWriter::name);
    Batch batch(arguments, settings);
    bool has_told_order = false;
    bool has_told_opener = settings.json || settings.game.first == Side::Alden;
    return batch.answer_each([&](const GameRecord& given, std::string& out) {
        // Every notation says which discs are the opener's.
        std::optional<Error> error = turn_unknown(given);
        if (error) {
            return error;
        }
        if (writer.lists_moves && !given.has_history && !std::exchange(has_told_order, true)) {
            batch.tell("A grid has no known order of moves, so each is given a possible one.");
        }
        if (given.first == Side::Alden && !std::exchange(has_told_opener, true)) {
            batch.tell(
                "No notation says that Alden opened. Where he did, read it with --first alden.");
        }
        if (settings.json) {
            std::string text;
            writer.write(text, given.game, Numbering::FromOne);
            begin_answer(out, given).add("position", text).close_line();
        } else {
            writer.write(out, given.game, settings.style.numbering);
            out += '\n';
        }
        return error;
    });
}

}  // namespace

Command convert_command() {
    return {"convert",
            moves_operand,
            "Write a position in another notation",
            "Each position gets one line, which reads back as the same grid.",
            "fourinarow convert 4453 --to fen",
            with_position_options({&to_option}),
            run_convert};
}

}  // namespace fourinarow
