#include "play/activities/drill.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/tactics.hpp"
#include "analysis/trap.hpp"
#include "words/drill_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

class Drill final : public Activity {
public:
    Drill(PlayContext& context, Exercise exercise)
        : Activity(context, exercise.situation), exercise_(std::move(exercise)) {}

    [[nodiscard]] Note introduction() const override { return {exercise_.task, Shows::Position}; }

    [[nodiscard]] Mover mover() const override {
        const Mover usual = Activity::mover();
        // After a wrong drop he always answers, to show what is wrong with it.
        const bool is_answer_due = state() == DrillState::Failed && usual == Mover::Opponent;
        const bool has_stopped = state() == DrillState::Shown ||
                                 (is_guided() && state() != DrillState::Open && !is_answer_due);
        return has_stopped ? Mover::Nobody : usual;
    }

    [[nodiscard]] View view() const override {
        View view = plain_view();
        view.mode = DrillView{.title = exercise_.title,
                              .state = state(),
                              .label = exercise_.label,
                              .has_next = exercise_.next.has_value()};
        if (exercise_.manner != Manner::Free) {
            view.status = status();
            view.conclusion = conclusion();
        }
        view.buttons = buttons();
        if (is_shown_on_board()) {
            view.marking = shown_->marking;
        } else if (game() == start()) {
            view.marking = exercise_.marking;
        }
        return view;
    }

    Handling respond(const Request& request) override {
        switch (request.verb) {
            case Verb::Drop: return drop(request.column);
            case Verb::Next:
            case Verb::Skip: return exercise_.next ? exercise_.next->request : request;
            case Verb::Retry: return retry(request);
            case Verb::Undo: return undo();
            case Verb::Redo: return undo_or_redo(request);
            case Verb::Answer: return show_answer();
            case Verb::Hint: return hint(request);
            default: return request;
        }
    }

    Dropped reply() override {
        if (!exercise_.defence) {
            return Activity::reply();
        }
        const Column column = exercise_.defence(game());
        Game after = game();
        after.play(column);
        const bool may_end = exercise_.early_end && state() == DrillState::Open && !after.is_over();
        const std::optional<std::string> ending =
            may_end ? exercise_.early_end(after) : std::nullopt;
        Dropped dropped = play(column);
        if (ending) {
            dropped.verdict = sentences({*ending, decide(DrillState::Solved, game()).remark});
        }
        return dropped;
    }

    void note_help() override { is_unaided_ = false; }

private:
    /// How the last attempt ended, and the game up to and with the drop that decided it.
    struct Decision {
        DrillState outcome;
        Game game;
        std::optional<std::string> completion;
    };

    /// What was marked in a game: the drops that work, or what is wrong with its last drop.
    struct Shown {
        Game game;
        Marking marking;
    };

    /// The marks stay while he answers, because his answer is a part of what they show.
    [[nodiscard]] bool is_shown_on_board() const {
        return shown_ && game().digits().starts_with(shown_->game.digits()) &&
               game().size() <= shown_->game.size() + 1;
    }

    [[nodiscard]] const Game& start() const { return exercise_.situation.played.game; }
    [[nodiscard]] bool is_guided() const { return exercise_.manner == Manner::Guided; }

    /// Taking back the deciding drop opens the drill again.
    [[nodiscard]] DrillState state() const {
        const bool is_decided = decision_ && game().digits().starts_with(decision_->game.digits());
        return is_decided ? decision_->outcome : DrillState::Open;
    }

    [[nodiscard]] bool is_solved() const {
        return state() == DrillState::Solved || state() == DrillState::Done;
    }

    /// Whether the next drop takes the place of a wrong one.
    [[nodiscard]] bool is_being_corrected() const {
        return is_guided() && state() == DrillState::Failed;
    }

    /// The game in which the player's next drop is made.
    [[nodiscard]] Game asked() const {
        return is_being_corrected() ? game().prefix(decision_->game.size() - 1) : game();
    }

    [[nodiscard]] Goal goal_in(const Game& game) const {
        return exercise_.goal.value().after((game.size() - start().size() + 1) / 2);
    }

    [[nodiscard]] std::string status() const {
        switch (state()) {
            case DrillState::Reading:
            case DrillState::Open: break;
            case DrillState::Failed:
                return fmt::format("Not column {}. {}",
                                   narrator().digit(decision_->game.last_square().value().column),
                                   is_guided() ? "Try another." : "Retry, or play on.");
            case DrillState::Solved: return "Solved!";
            case DrillState::Done: return decision_->completion.value();
            case DrillState::Shown: return "That was the answer.";
        }
        return sentences({exercise_.place, goal_in_words(goal_in(game()))});
    }

    [[nodiscard]] std::optional<Conclusion> conclusion() const {
        if (state() == DrillState::Open) {
            return std::nullopt;
        }
        return Conclusion{is_solved() ? situation().persons_side : std::nullopt};
    }

    [[nodiscard]] std::vector<Button> buttons() const {
        const Button retry{"Retry", {Verb::Retry}};
        const Button skip{"Skip", {Verb::Skip}};
        const Button answer{"Answer", {Verb::Answer}};
        std::vector<Button> buttons;
        if (!exercise_.next) {
            buttons = {retry};
        } else if (state() == DrillState::Open) {
            buttons = {answer, skip};
        } else if (state() == DrillState::Failed) {
            buttons = {retry, answer, skip};
        } else {
            buttons = {{exercise_.next->label, {Verb::Next}}, retry};
        }
        buttons.insert(buttons.end(), exercise_.other_buttons.begin(),
                       exercise_.other_buttons.end());
        buttons.push_back(close_button());
        return buttons;
    }

    void reopen(const Game& game) {
        set_up(game);
        decision_.reset();
        shown_.reset();
    }

    Handling retry(const Request& request) {
        if (request.number && situation().retrospect) {
            return request;
        }
        if (request.number) {
            return bad_command("this position has no moves to choose from; type retry alone");
        }
        const bool was_wrong = is_being_corrected();
        reopen(was_wrong ? asked() : start());
        has_had_tip_ = was_wrong;
        return Note{was_wrong ? with_tip(exercise_.task, game()) : exercise_.task, Shows::Position};
    }

    Handling undo() {
        if (game() == start() && exercise_.previous) {
            return *exercise_.previous;
        }
        const bool takes_back_a_turn =
            exercise_.manner == Manner::Free || (is_guided() && state() == DrillState::Open);
        return takes_back_a_turn ? undo_or_redo({Verb::Undo}) : retry({Verb::Retry});
    }

    /// The tip is about the first drop, so it is left out once `game` has gone further.
    [[nodiscard]] std::string with_tip(const std::string& text, const Game& game) const {
        return sentences({text, game == start() ? exercise_.tip : ""});
    }

    /// The first hint is the exercise's own tip, and later ones are left to the coach. A hint is
    /// for the position in which the next drop is made, so a wrong drop is taken back first.
    Handling hint(const Request& request) {
        if (!request.word.empty()) {
            return request;
        }
        if (is_being_corrected() && request.number.value_or(1) == 1) {
            return retry({Verb::Retry});
        }
        if (is_being_corrected()) {
            reopen(asked());
        }
        if (request.number || has_had_tip_ || exercise_.tip.empty() || game() != start()) {
            return request;
        }
        has_had_tip_ = true;
        note_help();
        return Note{exercise_.tip};
    }

    Handling drop(Column column) {
        // Where no drop is asked for, a drop is taken as a wish to get on.
        if (is_guided() && is_solved()) {
            return exercise_.next.value().request;
        }
        const Game before = asked();
        if (const std::optional<Error> objection = objection_to(before, column)) {
            return *objection;
        }
        if (state() == DrillState::Shown) {
            return bad_command("that was the answer; try next, retry or stop");
        }
        const bool is_judged = state() == DrillState::Open || is_being_corrected();
        if (!exercise_.goal || !is_judged) {
            return play(column);
        }
        return judge(before, column);
    }

    /// All the searching is done before the board changes, as the player may stop a search.
    Dropped judge(const Game& before, Column column) {
        Solver& solver = context().solver;
        const Goal goal = goal_in(before);
        Game after = before;
        after.play(column);
        const bool is_right = keeps_goal(goal, before, column, solver);
        const bool is_last = after.is_over() || goal.is_met_by_one_drop();
        std::string verdict;
        Marking marking;
        if (!is_right) {
            const Fault fault = fault_in(goal, before, column, solver);
            verdict = with_tip(fault_in_words(fault, before.position(), narrator()), before);
            if (const auto* diagnosis = std::get_if<Diagnosis>(&fault)) {
                marking = cause_marking(*diagnosis, played().setup.first);
            }
            if (exercise_.reveals_answer) {
                const Bitboard right = drops_for_goal(goal, before, solver);
                verdict = sentences({verdict, right_drops_in_words(right, narrator())});
                marking.add(advice_marking(right, Mark::Kind::Advised));
            }
        } else {
            verdict = is_last ? why_it_works(after) : encouragement(before, column);
        }
        std::optional<ReviewedMove> retried;
        if (situation().retrospect) {
            retried = review_move(before, column, solver);
        }

        reopen(before);
        Dropped dropped = play(column);
        shown_ = {game(), marking};
        if (!is_right || is_last) {
            const Credit credit =
                decide(is_right ? DrillState::Solved : DrillState::Failed, before);
            verdict = sentences({verdict, credit.remark});
        }
        dropped.verdict = verdict;
        dropped.retried = retried;
        return dropped;
    }

    /// What follows a right drop that is not the last.
    [[nodiscard]] std::string encouragement(const Game& before, Column column) const {
        if (situation().rehearsal) {
            return verdict_by_plan(situation().rehearsal->plan, before, column, narrator());
        }
        // A long game needs its task kept in view.
        const bool is_long = exercise_.goal->is_played_out() && !exercise_.goal->has_deadline();
        return is_long ? exercise_.task
                       : fmt::format("Column {} is right.", narrator().digit(column));
    }

    /// `solved` is the game with the solution in it.
    [[nodiscard]] std::string why_it_works(const Game& solved) const {
        if (!exercise_.moral.empty()) {
            return exercise_.moral;
        }
        return solution_in_words(explain_solution(start(), solved, context().solver), narrator());
    }

    /// `asked` is the game in which the deciding drop was asked for.
    Credit decide(DrillState outcome, const Game& asked) {
        const Attempt attempt{outcome, is_unaided_, {asked, goal_in(asked)}};
        Credit credit = exercise_.record ? exercise_.record(attempt) : Credit();
        decision_ =
            Decision{credit.completion ? DrillState::Done : outcome, game(), credit.completion};
        is_unaided_ = false;
        return credit;
    }

    Handling show_answer() {
        if (exercise_.manner == Manner::Strict) {
            return play_answer();
        }
        const bool is_asking = state() == DrillState::Open || is_being_corrected();
        if (!exercise_.goal || !is_asking || asked().is_over()) {
            return bad_command("there is nothing to answer here");
        }
        const Bitboard right = drops_for_goal(goal_in(asked()), asked(), context().solver);
        reopen(asked());
        note_help();
        shown_ = {game(), advice_marking(right, Mark::Kind::Advised)};
        const std::string answer =
            fmt::format("Drop in {}.", listed_columns(right, style().numbering, "or"));
        return Note{with_tip(answer, game()), Shows::Position};
    }

    /// Puts the whole solution on the board.
    Note play_answer() {
        Solver& solver = context().solver;
        Game solved = start();
        if (exercise_.goal.value().is_played_out()) {
            for (const Column column : quickest_win(start().position(), solver).drops) {
                solved.play(column);
            }
        } else {
            solved.play(solver.best_column(start().position()));
        }
        const Bitboard right = drops_for_goal(*exercise_.goal, start(), solver);
        const std::string reason =
            sentences({why_it_works(solved),
                       has_several(right) ? right_drops_in_words(right, narrator()) : ""});
        const std::string drops =
            your_drops(solved, played().setup.first, style().numbering, start().size());
        reopen(solved);
        const Credit credit = decide(DrillState::Shown, start());
        return {sentences({fmt::format("The answer: drop {}.", fmt::join(drops, " ")), reason,
                           credit.remark}),
                Shows::Position};
    }

    Exercise exercise_;
    std::optional<Decision> decision_;
    bool is_unaided_ = true;
    bool has_had_tip_ = false;
    std::optional<Shown> shown_;
};

}  // namespace

std::function<Column(const Game&)> stubborn_defence(Solver& solver) {
    return [&solver](const Game& game) { return best_defence(game.position(), solver); };
}

std::unique_ptr<Activity> drill(PlayContext& context, Exercise exercise) {
    const bool has_deadline = exercise.goal && exercise.goal->has_deadline();
    exercise.situation.haste = has_deadline ? Haste::Quickest : Haste::AnyWin;
    return std::make_unique<Drill>(context, std::move(exercise));
}

}  // namespace fourinarow
