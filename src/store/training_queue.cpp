#include "store/training_queue.hpp"

#include <algorithm>
#include <array>

namespace fourinarow {
namespace {

/// How long a card waits after each pass. The pass after the last of these retires it.
constexpr std::array intervals = {Days(1), Days(3), Days(7), Days(21)};

const Position& position_of(const Card& card) {
    return card.puzzle.game.position();
}

/// A date beyond the longest interval was set by a clock that has since gone back. Such a card is
/// due at once, as it might otherwise wait for years.
bool is_due(const Card& card, Day today) {
    return card.due && (*card.due <= today || *card.due > today + intervals.back());
}

void pass(Card& card, Day today) {
    card.is_failed = false;
    // Solving it again before its time does not show that it was remembered.
    if (card.passes > 0 && !is_due(card, today)) {
        return;
    }
    if (card.passes < intervals.size()) {
        card.due = today + intervals.at(card.passes);
    } else {
        card.due.reset();
    }
    ++card.passes;
}

void start_again(Card& card, Day today) {
    card.due = today;
    card.passes = 0;
}

}  // namespace

const Card* TrainingQueue::find(const Position& position) const {
    const auto card = std::ranges::find(cards, position, position_of);
    return card != cards.end() ? &*card : nullptr;
}

Card* TrainingQueue::find(const Position& position) {
    const auto card = std::ranges::find(cards, position, position_of);
    return card != cards.end() ? &*card : nullptr;
}

void TrainingQueue::take_in(const Puzzle& puzzle, const Origin& origin, Day today) {
    Card* card = find(puzzle.game.position());
    if (card == nullptr) {
        if (cards.size() >= most_cards) {
            const auto retired =
                std::ranges::find_if(cards, [](const Card& old) { return !old.due; });
            cards.erase(retired != cards.end() ? retired : cards.begin());
        }
        card = &cards.emplace_back(Card{puzzle});
    }
    card->puzzle = puzzle;
    card->origin = origin;
    start_again(*card, today);
}

void TrainingQueue::note_try(const Puzzle& puzzle, const Origin& origin, Try outcome, Day today) {
    const Position& position = puzzle.game.position();
    const bool is_new = find(position) == nullptr;
    if (is_new && outcome == Try::Passed && origin.kind != Origin::Kind::Game) {
        return;
    }
    if (is_new || (outcome != Try::Passed && !find(position)->due)) {
        take_in(puzzle, origin, today);
    }
    Card& card = *find(position);
    card.is_solved = card.is_solved || outcome != Try::Failed;
    if (outcome == Try::Passed) {
        pass(card, today);
        return;
    }
    start_again(card, today);
    if (outcome == Try::Failed && !card.is_failed) {
        card.is_failed = true;
        // This keeps the failed cards in the order in which they were failed.
        const auto place = cards.begin() + (&card - cards.data());
        std::rotate(place, place + 1, cards.end());
    }
}

std::vector<const Card*> TrainingQueue::due_on(Day today) const {
    std::vector<const Card*> due;
    for (const Card& card : cards) {
        if (is_due(card, today)) {
            due.push_back(&card);
        }
    }
    std::ranges::stable_sort(due, {}, [](const Card* card) { return card->due; });
    return due;
}

std::optional<Day> TrainingQueue::next_due(Day today) const {
    std::optional<Day> first;
    for (const Card& card : cards) {
        if (is_due(card, today)) {
            return today;
        }
        if (card.due && (!first || card.due < first)) {
            first = card.due;
        }
    }
    return first;
}

}  // namespace fourinarow
