#include "answers/json_answers.hpp"

#include "game/bitboard.hpp"
#include "game/numbering.hpp"
#include "words/choice_words.hpp"

namespace fourinarow {
namespace {

std::optional<JsonWord> refusal_word(Refusal refusal) {
    if (refusal == Refusal::None) {
        return std::nullopt;
    }
    return JsonWord{refusal == Refusal::GivesWin ? "gives-win" : "gives-fork"};
}

void add_view(JsonObject& object, const RankingEvidence& evidence, Column column) {
    const Standing& standing = evidence.standings[column].value();
    object.add("wins", (evidence.wins & column.squares()) != 0)
        .add("blocks", (evidence.blocks & column.squares()) != 0)
        .add("refusal", refusal_word(standing.refusal))
        .add("threat", standing.threatens)
        .add_array("answers", list_squares(standing.answers),
                   [](std::string& out, Square at) { append_json(out, at.column.number()); });
}

void add_view(JsonObject& object, const SheetEvidence& evidence, Column column, Bitboard landing) {
    object.add("forbidden", (evidence.forbidden & landing) != 0)
        .add("candidate", (evidence.candidates & column.squares()) != 0);
}

}  // namespace

JsonObject begin_answer(std::string& out, const AnnotatedGame& given) {
    JsonObject object(out);
    object.add("moves", JsonWord{given.game.digits()});
    if (given.first) {
        object.add("first", JsonWord{name_of(*given.first)});
    }
    if (given.opponent) {
        object.add("opponent", JsonWord{name_of(*given.opponent)});
    } else if (!given.program.empty()) {
        object.add("opponent", given.program);
    }
    if (given.seed) {
        object.add("seed", *given.seed);
    }
    if (!given.has_history) {
        object.add("unknown", JsonWord{unknown_in(given)});
    }
    return object;
}

JsonObject begin_result(std::string& out, const AnnotatedGame& given) {
    JsonObject object = begin_answer(out, given);
    object.add("result", JsonWord{result_name(given.game, opener_of(given))});
    if (given.game.is_won()) {
        object.add_array("line", given.game.winning_line(), append_square);
    }
    return object;
}

void add_count(JsonObject& object, const GameCount& count) {
    object.add("wins", count.wins).add("losses", count.losses).add("draws", count.draws);
}

std::optional<JsonWord> ending_of(const Game& game, Column column) {
    const Outcome after = outcome_of(game.position().after(column), game.digits().size() + 1);
    if (after == Outcome::Ongoing) {
        return std::nullopt;
    }
    return JsonWord{after == Outcome::Draw ? "draw" : "win"};
}

void append_column(std::string& out, std::optional<Column> column) {
    out += column ? std::string(1, column->digit()) : "null";
}

void append_square(std::string& out, Square square) {
    append_json(out, JsonWord{name_of(square)});
}

void add_choice(JsonObject& object, const Game& game, Choice choice) {
    object.add("column", JsonDigit{choice.column.digit()})
        .add("rule", JsonWord{name_of(choice.rule)})
        .add("ends", ending_of(game, choice.column));
}

void add_columns(JsonObject& object, const Reasoning& reasoning) {
    object.add_array("columns", all_columns, [&](std::string& out, Column column) {
        const Bitboard landing = reasoning.position.landing(column);
        JsonObject view(out);
        view.add("column", column.number()).add("open", landing != 0);
        if (landing != 0) {
            if (const auto* ranking = std::get_if<RankingEvidence>(&reasoning.evidence)) {
                add_view(view, *ranking, column);
            } else if (const auto* sheet = std::get_if<SheetEvidence>(&reasoning.evidence)) {
                add_view(view, *sheet, column, landing);
            } else if (const auto* solved = std::get_if<ScoreEvidence>(&reasoning.evidence)) {
                view.add("score", solved->scores[column]);
            }
        }
        view.add("reason", words_on_column(reasoning, column, Numbering::FromOne)).close();
    });
}

void add_error(JsonObject& object, const Error& error) {
    JsonObject details = object.add_object("error");
    details.add("kind", JsonWord{name_of(error.kind)}).add("message", error.message);
    if (error.line > 0) {
        details.add("line", error.line);
    }
    if (error.move > 0) {
        details.add("move", error.move);
    }
    details.close();
}

}  // namespace fourinarow
