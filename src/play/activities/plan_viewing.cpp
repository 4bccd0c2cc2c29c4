#include "play/activities/plan_viewing.hpp"

#include <fmt/format.h>

#include "words/ending_words.hpp"
#include "words/footnotes.hpp"
#include "words/plan_words.hpp"

namespace fourinarow {
namespace {

class PlanViewing final : public Activity {
public:
    using Activity::Activity;

    [[nodiscard]] Note introduction() const override {
        if (drops_made() == 0) {
            return {tell_plan(plan(), narrator(), context()), Shows::Position};
        }
        return {commentary(), is_last_stand() ? Shows::Position : Shows::Change};
    }

    [[nodiscard]] Mover mover() const override { return Mover::Nobody; }

    [[nodiscard]] View view() const override {
        View view = plain_view();
        view.mode = SteppingView{
            .title = fmt::format("Plan: drop {} of {}", drops_made(), plan().line.drops.size()),
            .guide = "Left, Right: step through it.",
            .whole_game = game()};
        view.conclusion.reset();
        view.buttons = {{">", {Verb::Redo}, Arrow::Right},
                        {"<", {Verb::Undo}, Arrow::Left},
                        practise_button(),
                        close_button()};
        if (drops_made() == 0) {
            view.marking = plan_marking(plan(), played().setup.first);
        } else if (last_stand_ && !game().is_over()) {
            view.marking =
                last_stand_marking(*last_stand_, game().position(), played().setup.first);
        }
        return view;
    }

    Handling respond(const Request& request) override {
        switch (request.verb) {
            case Verb::Redo:
            case Verb::Next: return step_forward();
            case Verb::Undo: return step_back();
            case Verb::Retry: return request.number ? Handling(request) : go_to_start();
            case Verb::Drop:
                return bad_command(
                    "this only shows the plan; to play it, try plan practise or plan beat");
            default: return request;
        }
    }

private:
    [[nodiscard]] const Plan& plan() const { return situation().rehearsal->plan; }

    [[nodiscard]] std::size_t drops_made() const {
        return static_cast<std::size_t>(game().size() - plan().line.start.discs());
    }

    [[nodiscard]] bool is_last_stand() const {
        return last_stand_ && last_stand_->discs_added == drops_made();
    }

    Handling go_to_start() {
        set_up(game().prefix(plan().line.start.discs()));
        return introduction();
    }

    Handling step_forward() {
        if (game().is_over()) {
            return bad_command("this is the end of the plan");
        }
        Dropped dropped = play(plan().line.drops[drops_made()]);
        dropped.verdict = commentary();
        return dropped;
    }

    Handling step_back() {
        if (drops_made() == 0) {
            return bad_command("this is the start of the plan");
        }
        set_up(game().prefix(game().size() - 1));
        return introduction();
    }

    /// A word on where the line has got to.
    [[nodiscard]] std::string commentary() const {
        return is_last_stand() ? ending_in_words(last_stand_.value(), narrator())
                               : step_in_words(plan(), drops_made() - 1, narrator());
    }

    std::optional<LastStand> last_stand_ = last_stand_of(plan());
};

}  // namespace

Situation situation_of(const std::shared_ptr<Rehearsal>& rehearsal) {
    const Situation& from = rehearsal->from;
    return {.played = {.setup = {Opponent::Perfect, from.played.setup.first},
                       .game = from.played.game,
                       .unordered_discs = from.played.unordered_discs,
                       .is_practice = true},
            .names = from.names,
            .persons_side = from.persons_side,
            .given_discs = from.given_discs,
            .undo_limit = from.played.game.size(),
            .rehearsal = rehearsal};
}

std::string tell_plan(const Plan& plan, const Narrator& narrator, PlayContext& context) {
    std::string words = plan_in_words(plan, narrator);
    // One footnote at a time leaves room for the board.
    for (const std::string_view footnote : footnotes_for(plan)) {
        if (context.told_footnotes.insert(footnote).second) {
            return words.append("\n").append(footnote);
        }
    }
    return words;
}

Button end_button() {
    return {"Plan end", {Verb::Plan, "end"}};
}

Button step_button() {
    return {"Plan step", {Verb::Plan, "step"}};
}

Button practise_button() {
    return {"Plan practise", {Verb::Plan, "practise"}};
}

std::unique_ptr<Activity> plan_viewing(PlayContext& context,
                                       const std::shared_ptr<Rehearsal>& rehearsal) {
    return std::make_unique<PlanViewing>(context, situation_of(rehearsal));
}

std::unique_ptr<Activity> plan_viewing_from_end(PlayContext& context,
                                                const std::shared_ptr<Rehearsal>& rehearsal) {
    Situation situation = situation_of(rehearsal);
    const std::optional<LastStand> stand = last_stand_of(rehearsal->plan);
    const std::size_t discs = stand ? stand->discs_added : 0;
    for (std::size_t index = 0; index < discs; ++index) {
        situation.played.game.play(rehearsal->plan.line.drops[index]);
    }
    return std::make_unique<PlanViewing>(context, situation);
}

}  // namespace fourinarow
