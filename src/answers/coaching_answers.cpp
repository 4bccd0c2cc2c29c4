#include "answers/coaching_answers.hpp"

#include <array>

#include "analysis/tactics.hpp"
#include "answers/json_answers.hpp"
#include "words/plan_words.hpp"
#include "words/review_words.hpp"

namespace fourinarow {
namespace {

std::optional<JsonWord> loss_word(const ReviewedMove& move) {
    const std::optional<Verdict> lost = given_away(move);
    return lost ? std::optional(JsonWord{lost == Verdict::Win ? "win" : "draw"}) : std::nullopt;
}

}  // namespace

void add_threats(JsonObject& object, const Position& position, Side first) {
    JsonObject threats = object.add_object("threats");
    for (const Side side : {Side::Gold, Side::Red}) {
        threats.add_array(name_of(side), list_squares(winning_squares_of(side, position, first)),
                          append_square);
    }
    threats.close();
}

void add_plan(JsonObject& object, const Prospect& prospect, const Narrator& narrator) {
    const Plan* plan = std::get_if<Plan>(&prospect);
    if (plan == nullptr) {
        object.add("plan", std::optional<int>());
        return;
    }
    constexpr std::array<std::string_view, 4> endings = {"four", "fork", "stack", "zugzwang"};
    object.add_object("plan")
        .add("proof", JsonWord{plan->proof ? "rule" : "forcing"})
        .add("proved_after", plan->proved_after())
        .add_array("line", plan->line.drops, append_column)
        .add("square", JsonWord{name_of(plan->line.last_square())})
        .add("ends", JsonWord{endings.at(static_cast<std::size_t>(plan->line.ending()))})
        .add("text", plan_in_words(*plan, narrator))
        .close();
}

void add_review(JsonObject& object, const Review& review, const Narrator& narrator) {
    object.add_array("review", review.moves, [&](std::string& out, const ReviewedMove& move) {
        JsonObject(out)
            .add("move", move.index + 1)
            .add("side", JsonWord{name_of(side_of_move(move.index, narrator.first))})
            .add("column", move.played.number())
            .add("score", move.score)
            .add("best", move.best.number())
            .add("best_score", move.best_score)
            .add("gave_away", loss_word(move))
            .add("mistake", mistake_word(move))
            .add("only_good", move.is_only_good)
            .add("reason", reason_for(move, narrator))
            .close();
    });
    object.add("turning_point", review.turning_point).add("key_move", review.key_move);
}

std::optional<JsonWord> mistake_word(const ReviewedMove& move) {
    constexpr std::array<std::string_view, 7> in_order = {
        "missed-win",  "missed-block",     "gave-win", "allowed-fork",
        "missed-fork", "missed-only-move", "gave-away"};
    return move.mistake
               ? std::optional(JsonWord{in_order.at(static_cast<std::size_t>(*move.mistake))})
               : std::nullopt;
}

}  // namespace fourinarow
