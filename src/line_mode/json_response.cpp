#include "line_mode/json_response.hpp"

#include <array>

#include "answers/coaching_answers.hpp"
#include "answers/json_answers.hpp"
#include "line_mode/line_text.hpp"
#include "players/roster.hpp"
#include "util/overloaded.hpp"
#include "util/text.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

void add_mode(JsonObject& object, const OwnGameView& own_game, const View& /*view*/) {
    if (own_game.suggestion) {
        object.add("suggestion", name_of(*own_game.suggestion));
    }
}

void add_mode(JsonObject& object, const SteppingView& stepping, const View& view) {
    if (stepping.review == nullptr) {
        return;
    }
    if (const ReviewedMove* move = move_numbered(*stepping.review, view.played.game.size())) {
        object.add("mistake", mistake_word(*move));
    }
}

void add_mode(JsonObject& object, const DrillView& drill, const View& /*view*/) {
    // These are in the order of `DrillState`. A puzzle and a lesson differ only in a failure.
    constexpr std::array<std::string_view, 6> states = {"reading", "open", "failed",
                                                        "solved",  "done", "shown"};
    const std::string_view state = states.at(static_cast<std::size_t>(drill.state));
    if (const auto* puzzle = std::get_if<PuzzleLabel>(&drill.label)) {
        object.add_object("puzzle").add("win_in", puzzle->win_in).add("state", state).close();
    } else if (const auto* lesson = std::get_if<LessonLabel>(&drill.label)) {
        object.add_object("lesson")
            .add("number", lesson->number)
            .add("step", lesson->step)
            .add("state", drill.state == DrillState::Failed ? "wrong" : state)
            .close();
    }
}

void add_standing_advice(JsonObject& object, const View& view) {
    if (view.advice.has_standing_scores) {
        object.add_array("scores", view.advice.scores.value());
    }
    if (view.advice.standing_threats) {
        add_threats(object, view.played.game.position(), view.narrator.first);
    }
}

/// It leaves out the keys that `add_standing_advice` has written.
void add_finding(JsonObject& object, const Answer& answer, const View& view) {
    std::visit(
        Overloaded{[&](const HintFinding& hint) {
                       if (!view.advice.has_standing_scores) {
                           object.add_array("scores", hint.scores);
                       }
                       if (hint.column) {
                           object.add("best", hint.column->number());
                       }
                   },
                   [&](ThreatsFinding /*threats*/) {
                       if (!view.advice.standing_threats) {
                           add_threats(object, view.played.game.position(), view.narrator.first);
                       }
                   },
                   [&](const Prospect& prospect) { add_plan(object, prospect, view.narrator); },
                   [&](const GameCount& count) {
                       JsonObject inner = object.add_object("count");
                       add_count(inner, count);
                       inner.close();
                   }},
        answer.finding);
}

/// The key `text` holds what a person would have read. In the own game, the other keys already say
/// all that a note or a drop would.
void add_response(JsonObject& object, const Response& response, const std::optional<Dropped>& reply,
                  const View& view) {
    const auto add_remark = [&](const std::string& text) {
        if (!std::holds_alternative<OwnGameView>(view.mode)) {
            object.add("text", text);
        }
    };
    std::visit(
        Overloaded{[&](const Note& note) { add_remark(note.text); },
                   [&](const Dropped& dropped) {
                       if (dropped.retried) {
                           object.add("holds", !dropped.retried->mistake)
                               .add("mistake", mistake_word(*dropped.retried));
                       }
                       add_remark(sentences(
                           {remark_on(dropped, view.narrator), reply ? reply->verdict : ""}));
                   },
                   [&](const Answer& answer) {
                       add_finding(object, answer, view);
                       object.add("text", answer.text);
                   },
                   [&](const Page& page) {
                       if (page.review) {
                           add_review(object, *page.review, view.narrator);
                       }
                       object.add("text", without_colour_codes(page.text));
                   },
                   [&](const Choices& choices) { object.add("text", choices_text(choices)); },
                   [&](const Question& question) { object.add("text", question.text); },
                   [&](Quit /*quit*/) { add_remark(""); }},
        response);
}

}  // namespace

void write_json_response(std::string& out, const Result<Response>& response,
                         const std::optional<Dropped>& reply, const View& view, bool is_last) {
    const PlayedGame& played = view.played;
    JsonObject object = begin_result(out, annotated(played));
    if (!played.setup.partner.opponent()) {
        object.add("opponent", played.setup.partner.name());
    }
    if (reply) {
        object.add("reply", reply->square.column.number());
    }
    if (!response) {
        add_error(object, response.error());
    }
    if (played.is_practice) {
        object.add("practice", true);
    }
    std::visit([&](const auto& mode) { add_mode(object, mode, view); }, view.mode);
    add_standing_advice(object, view);
    if (response) {
        add_response(object, *response, reply, view);
    }
    object.add_array("grid", rows_of(view_of(played.game, played.setup.first)))
        .add("last", is_last)
        .close_line();
}

}  // namespace fourinarow
