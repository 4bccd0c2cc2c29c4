#include <fmt/format.h>

#include "cli/batch.hpp"
#include "cli/commands/commands.hpp"
#include "records/entry.hpp"
#include "render/board.hpp"
#include "render/json_answers.hpp"
#include "render/wording.hpp"

namespace fourinarow {
namespace {

/// The rows from the top, as `X`, `O` and `.`.
std::vector<std::string> rows_of(const BoardView& view) {
    std::vector<std::string> rows;
    for (int row = row_count - 1; row >= 0; --row) {
        std::string& squares = rows.emplace_back();
        for (const Column column : all_columns) {
            const Bitboard square = bit_of({column, row});
            const char disc = (view.yours & square) != 0 ? 'X' : 'O';
            squares += ((view.yours | view.aldens) & square) != 0 ? disc : '.';
        }
    }
    return rows;
}

/// `--grid` reads who opened back from this line, so it always calls the red side Alden.
std::string status_line(const Entry& entry) {
    const Side first = opener_of(entry);
    const std::string state = state_of_play(entry.game, first, Opponent::Alden);
    return entry.first_is_guess
               ? state + '\n'
               : fmt::format("{} {} opened.\n", state, title_of(first, Opponent::Alden));
}

ExitStatus run_show(const Arguments& arguments) {
    Batch batch(arguments, AnswerForm::Blocks);
    Style style = batch.style();
    style.blue = profile_of(opponent_of(arguments)).faces_blue;
    return batch.answer_each([&](const Entry& entry, std::string& out) -> std::optional<Error> {
        if (auto error = turn_unknown(entry)) {
            return error;
        }
        const BoardView view = view_of(entry.game, opener_of(entry), entry.has_history);
        if (batch.wants_json()) {
            JsonObject object = begin_answer(out, entry.game, opener_of(entry));
            add_result(object, entry.game, opener_of(entry));
            object.add_array("grid", rows_of(view)).close_line();
        } else {
            out += board_text(view, style) + status_line(entry);
        }
        return std::nullopt;
    });
}

}  // namespace

Command show_command() {
    return {
        "show",
        moves_operand,
        "Draw the grid",
        "You are X and Alden is O. The last disc is drawn (X), and a winning line *X*, with [X] "
        "for the disc that made it. --grid reads the picture back.",
        "fourinarow show 4435344433122",
        with_position_options({&option::style, &option::opponent}),
        run_show};
}

}  // namespace fourinarow
