#include "play/activities/plan_viewing.hpp"

#include <fmt/format.h>

#include "words/ending_words.hpp"
#include "words/footnotes.hpp"
#include "words/plan_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

Error plan_is_over() {
    return bad_command("this is the end of the plan");
}

/// The game of `rehearsal` on the next board that explains its plan, once `drops_made` have been
/// seen. Those boards are the start of the proof, the loser's last stand, and the four.
Game game_ahead(const Rehearsal& rehearsal, std::size_t drops_made) {
    const Plan& plan = rehearsal.plan;
    const std::optional<LastStand> stand = last_stand_of(plan);
    std::size_t drops = plan.line.drops.size();
    if (proved_part_of(plan) && drops_made < plan.proof_start) {
        drops = plan.proof_start;
    } else if (stand && drops_made < stand->discs_added) {
        drops = stand->discs_added;
    }
    Game game = rehearsal.from.played.game;
    for (std::size_t index = 0; index < drops; ++index) {
        game.play(plan.line.drops[index]);
    }
    return game;
}

class PlanViewing final : public Activity {
public:
    using Activity::Activity;

    [[nodiscard]] Note introduction() const override {
        if (drops_made() == 0) {
            return {tell_plan(plan(), narrator(), context()), Shows::Position};
        }
        const bool is_explained = is_start_of_proof() || is_last_stand();
        return {commentary(), is_explained ? Shows::Position : Shows::Change};
    }

    [[nodiscard]] Mover mover() const override { return Mover::Nobody; }

    [[nodiscard]] View view() const override {
        View view = plain_view();
        view.mode = SteppingView{
            .title = fmt::format("Plan: drop {} of {}", drops_made(), plan().line.drops.size()),
            .guide = "Left, Right: step through it.",
            .whole_game = game()};
        view.conclusion.reset();
        view.buttons = {{">", {Verb::Next}, Arrow::Right},
                        {"<", {Verb::Undo}, Arrow::Left},
                        ahead_button(),
                        practise_button(),
                        close_button()};
        if (drops_made() == 0) {
            view.marking = plan_marking(plan(), played().setup.first);
        } else if (is_start_of_proof()) {
            view.marking = plan_marking(proved_part_.value(), played().setup.first);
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
            case Verb::Plan: return request.word == "ahead" ? go_ahead() : request;
            case Verb::Drop:
                return bad_command(
                    "this only shows the plan; to play it, try plan practise or plan beat");
            default: return request;
        }
    }

private:
    [[nodiscard]] const Rehearsal& rehearsal() const { return *situation().rehearsal; }
    [[nodiscard]] const Plan& plan() const { return rehearsal().plan; }

    [[nodiscard]] std::size_t drops_made() const {
        return static_cast<std::size_t>(game().size() - plan().line.start.discs());
    }

    [[nodiscard]] bool is_start_of_proof() const {
        return proved_part_ && plan().proof_start == drops_made();
    }

    [[nodiscard]] bool is_last_stand() const {
        return last_stand_ && last_stand_->discs_added == drops_made();
    }

    Handling go_to_start() {
        set_up(game().prefix(plan().line.start.discs()));
        return introduction();
    }

    Handling go_ahead() {
        if (game().is_over()) {
            return plan_is_over();
        }
        set_up(game_ahead(rehearsal(), drops_made()));
        return introduction();
    }

    Handling step_forward() {
        if (game().is_over()) {
            return plan_is_over();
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
        if (is_start_of_proof()) {
            return sentences({way_to_proof_in_words(plan(), narrator()),
                              tell_plan(proved_part_.value(), narrator(), context())});
        }
        return is_last_stand() ? ending_in_words(last_stand_.value(), narrator())
                               : step_in_words(plan(), drops_made() - 1, narrator());
    }

    std::optional<Plan> proved_part_ = proved_part_of(plan());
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

Button ahead_button() {
    return {"Plan ahead", {Verb::Plan, "ahead"}};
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

std::unique_ptr<Activity> plan_viewing_ahead(PlayContext& context,
                                             const std::shared_ptr<Rehearsal>& rehearsal) {
    Situation situation = situation_of(rehearsal);
    situation.played.game = game_ahead(*rehearsal, 0);
    return std::make_unique<PlanViewing>(context, situation);
}

}  // namespace fourinarow
