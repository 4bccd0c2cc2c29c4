#include "cli/batch.hpp"
#include "render/json_answers.hpp"
#include "render/review_report.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

/// Whom the record names, as a line of `games` does.
Opponent opponent_in(const Record& record) {
    const Field* field = filled_field(record, "opponent");
    return opponent_named(keyword(field != nullptr ? field->value : "")).value_or(Opponent::Alden);
}

ExitStatus run_review(const Arguments& arguments, const Settings& settings) {
    Batch batch(arguments, settings, AnswerForm::Blocks);
    Solver solver = batch.make_solver();
    const auto answer = [&](const GameRecord& given, Opponent opponent) -> std::optional<Error> {
        if (!given.has_history) {
            return Error{ErrorKind::NoHistory,
                         "a grid has no history to review; give the moves, or try solve --all"};
        }
        const Review review = review_game(given.game, solver);
        const Side first = opener_of(given);
        std::string& out = batch.begin_answer_text();
        if (settings.json) {
            JsonObject object = begin_result(out, with_opener(given));
            add_review(object, review, first);
            object.close_line();
        } else {
            out += wrapped(review_report(review, {opponent, first}, settings.style));
        }
        return std::nullopt;
    };
    while (const Record* record = batch.next()) {
        const Result<GameRecord> given = read_game(*record, settings.game);
        batch.settle(*record, given ? answer(*given, opponent_in(*record)) : given.error());
    }
    return batch.finish();
}

}  // namespace

Command review_command() {
    return {"review",
            moves_operand,
            "Set each move of a game beside the best one",
            "It names each mistake in plain words, and says where the game turned. A grid "
            "cannot be reviewed, as it has no history.",
            "fourinarow review 4435344433122",
            with_position_options({}),
            run_review};
}

}  // namespace fourinarow
