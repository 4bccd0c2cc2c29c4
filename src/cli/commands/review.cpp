#include "answers/coaching_answers.hpp"
#include "answers/json_answers.hpp"
#include "cli/batch.hpp"
#include "cli/match_names.hpp"
#include "reports/review_report.hpp"
#include "util/phrases.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

/// The opponent that the record names, as each line of `games` does. The default is Alden.
Partner partner_in(const Record& record) {
    const Field* field = filled_field(record, "opponent");
    return Partner::named(keyword(field != nullptr ? field->value : "")).value_or(Partner());
}

/// The first `opening` drops are left out, because nobody chose them.
void append_review(const AnnotatedGame& given, int opening, const Names& names,
                   const Settings& settings, Solver& solver, Batch& batch) {
    const Review review = review_game(given.game, solver, opening);
    std::string& out = batch.begin_answer_text();
    if (settings.json) {
        JsonObject object = begin_result(out, with_opener(given));
        add_review(object, review, {names, opener_of(given)});
        object.close_line();
    } else {
        const Narrator narrator{names, opener_of(given), settings.style.numbering};
        out += wrapped(review_report(review, narrator, settings.style));
        if (opening > 0) {
            out += fmt::format("Nobody chose the opening of {}, so it is not reviewed.\n",
                               counted(static_cast<std::uint64_t>(opening), "disc"));
        }
    }
}

ExitStatus run_review(const Arguments& arguments, const Settings& settings) {
    Batch batch(arguments, settings, AnswerForm::Blocks);
    Solver solver = batch.make_solver();
    const auto answer = [&](const Record& record) -> std::optional<Error> {
        const Result<AnnotatedGame> given = read_game(record, settings.game);
        const Result<int> opening = given ? opening_in(record, *given) : given.error();
        if (!opening) {
            return opening.error();
        }
        if (!has_order_after_opening(record, *given)) {
            return Error{ErrorKind::NoHistory,
                         "a grid has no history to review; give the moves, or try solve --all"};
        }
        const Names names = match_names_in(record, *given).value_or(partner_in(record));
        append_review(*given, *opening, names, settings, solver, batch);
        return std::nullopt;
    };
    while (const Record* record = batch.next()) {
        batch.settle(*record, answer(*record));
    }
    return batch.finish();
}

}  // namespace

Command review_command() {
    return {"review",
            moves_operand,
            "Say how a game was won, and where it was lost",
            "It explains each mistake in plain words, and sets each move beside the best one. A "
            "grid cannot be reviewed, because it does not show the order of the moves.",
            "fourinarow review 4435344433122",
            with_position_options({&option::style}),
            run_review,
            {.success = "Every game was reviewed.",
             .rejected = "A game was bad, or was given as a grid."}};
}

}  // namespace fourinarow
