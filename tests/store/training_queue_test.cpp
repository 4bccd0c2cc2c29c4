#include "store/training_queue.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::test {
namespace {

struct Queueing {
    const Day start = std::chrono::year(2026) / 3 / 1;
    const Puzzle fork{game_of("4455"), {Goal::Kind::Win, 2}};
    const Puzzle block{game_of("141424"), {Goal::Kind::Survive, 1}};
    TrainingQueue queue;

    void try_on(Day day, Try outcome) { queue.note_try(fork, {}, outcome, day); }
};

TEST_CASE_METHOD(
    Queueing, "a position that is passed comes back after 1, 3, 7 and 21 days, and then retires") {
    queue.take_in(fork, {}, start);
    Day day = start;
    for (const int wait : {1, 3, 7, 21}) {
        try_on(day, Try::Passed);
        day += Days(wait);
        CHECK(queue.due_on(day - Days(1)).empty());
        CHECK(queue.due_on(day).size() == 1);
    }
    try_on(day, Try::Passed);
    CHECK_FALSE(queue.next_due(day));
}

TEST_CASE_METHOD(Queueing, "a wrong or helped try starts the intervals again") {
    queue.take_in(fork, {}, start);
    try_on(start, Try::Passed);
    try_on(start + Days(1), Try::Passed);
    try_on(start + Days(4), GENERATE(Try::Failed, Try::Helped));
    CHECK(queue.due_on(start + Days(4)).size() == 1);
    try_on(start + Days(4), Try::Passed);
    CHECK(queue.next_due(start + Days(4)) == start + Days(5));
}

TEST_CASE_METHOD(Queueing, "passing a position again before it is due does not put it off") {
    queue.take_in(fork, {}, start);
    try_on(start, Try::Passed);
    try_on(start, Try::Passed);
    CHECK(queue.next_due(start) == start + Days(1));
}

TEST_CASE_METHOD(Queueing, "a new puzzle that is passed at first sight does not join the queue") {
    try_on(start, Try::Passed);
    CHECK(queue.cards.empty());
}

TEST_CASE_METHOD(Queueing, "what has waited longest is due first") {
    queue.take_in(fork, {}, start + Days(1));
    queue.take_in(block, {}, start);
    CHECK(queue.due_on(start + Days(1)).at(0)->puzzle == block);
}

TEST_CASE_METHOD(
    Queueing, "a position that was put off by a clock far ahead is due once the clock is right") {
    queue.take_in(fork, {}, start);
    try_on(start + Days(3650), Try::Passed);
    CHECK(queue.due_on(start).size() == 1);
}

TEST_CASE_METHOD(Queueing, "a full queue makes room by forgetting a retired position") {
    queue.cards.assign(TrainingQueue::most_cards, Card{.puzzle = block, .due = start});
    queue.cards.at(5).due.reset();
    queue.take_in(fork, {}, start);
    CHECK(queue.cards.size() == TrainingQueue::most_cards);
    CHECK(queue.due_on(start).size() == TrainingQueue::most_cards);
}

}  // namespace
}  // namespace fourinarow::test
