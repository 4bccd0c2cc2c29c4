#include "play/json_response.hpp"

#include <array>

#include "play/status.hpp"
#include "render/json_answers.hpp"
#include "render/review_report.hpp"

namespace fourinarow {
namespace {

void add_puzzle(JsonObject& object, const PuzzleInHand& in_hand) {
    constexpr std::array<std::string_view, 4> states = {"open", "failed", "solved", "shown"};
    const int moves = in_hand.puzzle.moves;
    object.add_object("puzzle")
        .add("win_in", moves > 0 ? std::optional(moves) : std::nullopt)
        .add("state", states.at(static_cast<std::size_t>(in_hand.state)))
        .close();
}

void add_findings(JsonObject& object, const Response& response, const Session& session) {
    if (const auto* games = std::get_if<GameCount>(&response)) {
        JsonObject count = object.add_object("count");
        add_count(count, *games);
        count.close();
    } else if (const auto* review = std::get_if<Review>(&response)) {
        add_review(object, *review, session.setup().first);
    } else if (const auto* dropped = std::get_if<response::Dropped>(&response);
               dropped != nullptr && dropped->judged && session.puzzle() == nullptr) {
        object.add("holds", !dropped->judged->mistake)
            .add("mistake", mistake_word(*dropped->judged));
    } else if (const ReviewedMove* move = move_on_view(session)) {
        object.add("mistake", mistake_word(*move));
    }
    const auto* hint = std::get_if<response::Hint>(&response);
    if (hint != nullptr || (session.keeps_scores_up() && session.hints().scores)) {
        object.add_array("scores", hint != nullptr ? hint->scores : *session.hints().scores);
    }
    Style colourless = session.style();
    colourless.colour = false;
    if (const Message message = message_of(response, session, colourless);
        hint != nullptr || session.study() || !message.page.empty()) {
        object.add("text", message.page + message.note);
    }
}

}  // namespace

void write_json_response(std::string& out, const Result<Response>& response,
                         const std::optional<response::Dropped>& answer, bool is_last,
                         Session& session) {
    JsonObject object = begin_result(out, record_of(session.round()));
    if (!session.setup().opponent) {
        object.add("opponent", human_name);
    }
    if (answer) {
        object.add("reply", answer->square.column.number());
    }
    if (!response) {
        add_error(object, response.error());
    }
    if (session.round().is_practice) {
        object.add("practice", true);
    }
    if (const PuzzleInHand* in_hand = session.puzzle()) {
        add_puzzle(object, *in_hand);
    }
    if (const std::optional<Opponent> next = suggested_opponent(session)) {
        object.add("suggestion", name_of(*next));
    }
    if (response) {
        add_findings(object, *response, session);
    }
    object.add_array("grid", rows_of(board_of(session))).add("last", is_last).close_line();
}

}  // namespace fourinarow
