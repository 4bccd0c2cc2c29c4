#include "play/drills/training.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "play/drills/course.hpp"
#include "play/drills/openings.hpp"
#include "play/drills/remedies.hpp"
#include "util/phrases.hpp"
#include "util/text.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

constexpr int positions_in_a_sitting = 10;
constexpr std::string_view training_title = "Training";

/// The names in an origin come from a file, so they are looked up and never printed as they are.
std::string source_in_words(const Origin& origin) {
    const std::optional<Partner> partner = Partner::named(origin.name);
    const auto lesson = std::ranges::find(course(), origin.name, &Lesson::name);
    switch (origin.kind) {
        case Origin::Kind::Game:
            return partner ? fmt::format("your game against {}", partner->name())
                           : "a game of yours";
        case Origin::Kind::Lesson:
            return lesson != course().end()
                       ? fmt::format("your try at lesson {}", lesson - course().begin() + 1)
                       : "a lesson";
        case Origin::Kind::Opening: return "an opening that you played";
        case Origin::Kind::Puzzle: break;
    }
    return "a puzzle that you tried";
}

std::string origin_in_words(const Origin& origin, Day today) {
    const std::string when = origin.day ? ' ' + day_in_words(*origin.day, today) : "";
    return fmt::format("From {}{}.", source_in_words(origin), when);
}

int days_running(const std::set<Day>& trained, Day today) {
    int days = 0;
    for (Day day = trained.contains(today) ? today : today - Days(1); trained.contains(day);
         day -= Days(1)) {
        ++days;
    }
    return days;
}

std::string due_in_words(const TrainingStanding& standing, Day today) {
    if (standing.due > 0) {
        return fmt::format("You have {} due for training.", counted(standing.due, "position"));
    }
    return standing.next_due
               ? fmt::format("More training is due {}.", day_in_words(*standing.next_due, today))
               : "No position is due for training.";
}

}  // namespace

void Training::start_sitting() {
    sitting_ = {};
    const std::vector<const Card*> due = context_.progress.sheet().queue.due_on(context_.today());
    for (const Card* card : due) {
        sitting_.due.push_back(card->puzzle.game.position());
    }
}

std::optional<Exercise> Training::next_exercise() {
    if (sitting_.set == positions_in_a_sitting) {
        return card_exercise(sitting_.to_repeat, true);
    }
    std::optional<Exercise> exercise = card_exercise(sitting_.due, false);
    if (!exercise) {
        exercise = new_exercise();
    }
    ++sitting_.set;
    exercise->place = fmt::format("Position {} of {}.", sitting_.set, positions_in_a_sitting);
    return exercise;
}

std::optional<Exercise> Training::card_exercise(std::deque<Position>& positions,
                                                bool is_second_try) {
    while (!positions.empty()) {
        const Position position = positions.front();
        positions.pop_front();
        const Card* card = context_.progress.sheet().queue.find(position);
        if (card == nullptr || !has_answer(card->puzzle, context_.solver, warnings_)) {
            continue;
        }
        const SetPuzzle set{
            .puzzle = card->puzzle, .origin = card->origin, .is_mirrored = card->showings % 2 == 1};
        const std::string origin =
            sentences({is_second_try ? "Here is a second try at one from this sitting."
                                     : origin_in_words(set.origin, context_.today()),
                       set.is_mirrored ? "Left and right are swapped." : ""});
        return as_part_of_sitting(puzzle_exercise(context_, set, training_title), origin,
                                  {position, is_second_try});
    }
    return std::nullopt;
}

/// Every second one deals with the commonest mistake. Most games are lost in defence, so that is
/// the choice until the player's own games say otherwise.
Exercise Training::new_exercise() {
    if (sitting_.new_puzzles++ % 2 == 0) {
        const SetPuzzle set = new_puzzle(context_, nullptr, std::nullopt);
        return as_part_of_sitting(puzzle_exercise(context_, set, training_title),
                                  "This is a new puzzle at your level.", {});
    }
    if (!sitting_.needed_kind) {
        const std::optional<Weakness> weakness =
            losses_in(latest_games(store_.recent_games()), context_.solver).commonest();
        sitting_.needed_kind = weakness ? remedy_for(*weakness).puzzles : "defend";
    }
    const std::string_view kind = *sitting_.needed_kind;
    if (kind == "opening") {
        return as_part_of_sitting(opening_exercise(context_, training_title),
                                  "This is a new opening.", {});
    }
    const SetPuzzle set = new_puzzle(context_, theme_named(kind), parse_integer<int>(kind));
    return as_part_of_sitting(puzzle_exercise(context_, set, training_title),
                              "This is a new puzzle.", {});
}

Exercise Training::as_part_of_sitting(Exercise exercise, const std::string& origin, Turn turn) {
    exercise.task = sentences({origin, exercise.task});
    exercise.next = Button{"Next", {Verb::NextInTraining}};
    exercise.record = [this, turn,
                       record = std::move(exercise.record)](const Attempt& attempt) mutable {
        Credit credit = record(attempt);
        note_attempt(attempt, credit, turn);
        turn.is_tried = true;
        return credit;
    };
    return exercise;
}

void Training::note_attempt(const Attempt& attempt, const Credit& credit, const Turn& turn) {
    const bool is_first_try = !turn.is_tried && !turn.is_second_try;
    if (is_first_try) {
        ++sitting_.tried;
        sitting_.passed += attempt.is_unaided && attempt.outcome == DrillState::Solved ? 1 : 0;
    }
    if (is_first_try && credit.queued) {
        sitting_.to_repeat.push_back(*credit.queued);
    }
    const std::optional<Position> shown = turn.card ? turn.card : credit.queued;
    const Day today = context_.today();
    context_.progress.change([&](ProgressSheet& sheet) {
        sheet.days_trained.insert(today);
        if (Card* card = shown && !turn.is_tried ? sheet.queue.find(*shown) : nullptr) {
            ++card->showings;
        }
        // It is due today, but the sitting itself brings it back today.
        if (Card* card = credit.queued ? sheet.queue.find(*credit.queued) : nullptr) {
            card->due = today + Days(1);
        }
    });
}

std::string Training::summary() const {
    const int skipped = sitting_.set - sitting_.tried;
    return paragraphs(
        {sentences({fmt::format(
                        "The sitting is over. You solved {} of {} at the first try, with no help.",
                        sitting_.passed, sitting_.set),
                    skipped > 0 ? fmt::format("You skipped {}.", skipped) : ""}),
         standing_in_words(standing_of(context_), context_.today())});
}

TrainingStanding standing_of(PlayContext& context) {
    const Day today = context.today();
    const ProgressSheet& sheet = context.progress.sheet();
    return {.due = sheet.queue.due_on(today).size(),
            .next_due = sheet.queue.next_due(today),
            .level = puzzle_level(context.progress),
            .days_running = days_running(sheet.days_trained, today)};
}

std::string standing_in_words(const TrainingStanding& standing, Day today) {
    return sentences(
        {due_in_words(standing, today), fmt::format("Your puzzle level is {}.", standing.level),
         standing.days_running > 0
             ? fmt::format("You have trained {} running.",
                           counted(static_cast<std::uint64_t>(standing.days_running), "day"))
             : ""});
}

}  // namespace fourinarow
