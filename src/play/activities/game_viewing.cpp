#include "play/activities/game_viewing.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "words/review_words.hpp"

namespace fourinarow {
namespace {

Situation situation_after(int discs, const std::shared_ptr<ReviewedGame>& subject) {
    Situation situation = situation_in(subject->practice_copy(discs));
    const Review* review = subject->review_if_made();
    const bool has_move_in_mind = review != nullptr && move_numbered(*review, discs) != nullptr &&
                                  !situation.played.game.is_over();
    situation.retrospect =
        Retrospect{subject, has_move_in_mind ? std::optional(discs) : std::nullopt};
    return situation;
}

class GameViewing final : public Activity {
public:
    GameViewing(PlayContext& context, std::shared_ptr<ReviewedGame> subject, int discs)
        : Activity(context, situation_after(discs, subject)), subject_(std::move(subject)) {}

    [[nodiscard]] Note introduction() const override {
        const ReviewedMove* move = move_on_view();
        std::string note = fmt::format("Move {} of {}.", game().size(), whole_game().size());
        if (move != nullptr && move == chief()) {
            const Review& review = *subject_->review_if_made();
            const std::string earlier = earlier_turn_in(review, narrator());
            note = lesson_of(review, narrator()) + (earlier.empty() ? "" : '\n' + earlier);
        } else if (move != nullptr && game().is_over()) {
            note = how_it_ended(game(), narrator());
        } else if (move != nullptr) {
            note = fmt::format("Move {}: {}", game().size(), remark_on(*move, narrator()));
        }
        return {note, Shows::Position};
    }

    [[nodiscard]] Mover mover() const override { return Mover::Nobody; }

    [[nodiscard]] View view() const override {
        const Review* review = subject_->review_if_made();
        View view = plain_view();
        view.mode = SteppingView{
            .title = fmt::format("{}: move {} of {}", review != nullptr ? "Review" : "Old game",
                                 game().size(), whole_game().size()),
            .guide = "Left, Right: step. Up, Down: mistakes.",
            .whole_game = whole_game(),
            .review = review};
        view.conclusion.reset();
        view.buttons = {first_button(),
                        {"<", {Verb::Undo}, Arrow::Left},
                        {">", {Verb::Redo}, Arrow::Right},
                        {"Mistake", {Verb::NextMistake}, Arrow::Down},
                        {"", {Verb::PreviousMistake}, Arrow::Up},
                        close_button()};
        if (const ReviewedMove* move = move_on_view(); move != nullptr && move->diagnosis) {
            view.marking = mistake_marking(*move->diagnosis, played().setup.first);
        }
        return view;
    }

    Handling respond(const Request& request) override {
        switch (request.verb) {
            case Verb::Undo: return step_to(game().size() - 1);
            case Verb::Redo:
            case Verb::Next: return step_to(game().size() + 1);
            case Verb::Drop: return retry_with(request.column);
            default: return request;
        }
    }

private:
    [[nodiscard]] const Game& whole_game() const { return subject_->played().game; }

    Handling step_to(int discs) {
        if (discs < situation().given_discs) {
            return bad_command("this is the start of the game");
        }
        if (discs > whole_game().size()) {
            return bad_command("this is the end of the game");
        }
        set_up(situation_after(discs, subject_));
        return introduction();
    }

    /// A drop tries the game again from here. With a move of yours on view, it replaces that move.
    [[nodiscard]] Handling retry_with(Column column) const {
        const bool replaces =
            !situation().is_persons_move(game().size()) && game().size() > situation().given_discs;
        const Game before = game().prefix(game().size() - (replaces ? 1 : 0));
        if (const std::optional<Error> objection = objection_to(before, column)) {
            return *objection;
        }
        if (!situation().is_persons_move(before.size())) {
            return bad_command("it is his turn here; retry goes back to yours");
        }
        return Request{.verb = Verb::RetryWith, .number = before.size() + 1, .column = column};
    }

    [[nodiscard]] const ReviewedMove* move_on_view() const {
        const Review* review = subject_->review_if_made();
        return review != nullptr ? move_numbered(*review, game().size()) : nullptr;
    }

    /// Requires that the review has been made.
    [[nodiscard]] const ReviewedMove* chief() const {
        return chief_move(*subject_->review_if_made(), narrator());
    }

    [[nodiscard]] Button first_button() const {
        const Review* review = subject_->review_if_made();
        if (review == nullptr) {
            return {"Review", {Verb::Review}};
        }
        if (game().is_over() && chief() != nullptr) {
            const int number = chief()->index + 1;
            return {fmt::format("Move {}", number), {.verb = Verb::Step, .number = number}};
        }
        return {"Retry", {Verb::Retry}};
    }

    std::shared_ptr<ReviewedGame> subject_;
};

}  // namespace

std::unique_ptr<Activity> game_viewing(PlayContext& context, std::shared_ptr<ReviewedGame> subject,
                                       int discs) {
    return std::make_unique<GameViewing>(context, std::move(subject), discs);
}

}  // namespace fourinarow
