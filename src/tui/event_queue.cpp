#include "tui/event_queue.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace fourinarow {
namespace {

// A terminal does not say when a key comes up, so a held key is told by its rhythm. It comes once,
// again after a delay, and from then on faster than a finger can tap.
constexpr Milliseconds longest_repeat_delay{1000};
constexpr Milliseconds longest_repeat_gap{110};
/// No keyboard repeats as fast as this, so keys that are this close were sent on purpose.
constexpr Milliseconds shortest_repeat_gap{4};

constexpr std::size_t most_queued_events = 1024;

bool is_key(const QueuedEvent& queued) {
    return queued.event.kind == Event::Kind::Key;
}

bool can_drop_a_disc(char key) {
    return is_digit(key) || key == keys::enter || key == ' ';
}

bool repeats_within(Milliseconds longest, const QueuedEvent& first, const QueuedEvent& second) {
    const Clock::duration gap = second.time - first.time;
    return second.event.key == first.event.key && gap >= shortest_repeat_gap && gap <= longest;
}

}  // namespace

void EventQueue::push(const QueuedEvent& queued) {
    const bool moves_mouse_again = queued.event.kind == Event::Kind::Hover && !events_.empty() &&
                                   events_.back().event.kind == Event::Kind::Hover;
    if (moves_mouse_again) {
        events_.back() = queued;
    } else if (events_.size() < most_queued_events) {
        events_.push_back(queued);
    }
}

std::optional<QueuedEvent> EventQueue::pop(Instant now, bool is_being_typed) {
    deadline_.reset();
    while (!events_.empty()) {
        const Intent intent = is_being_typed ? Intent::Meant : intent_of_first(now);
        QueuedEvent first = events_.front();
        if (intent == Intent::Unknown) {
            deadline_ = first.time + longest_repeat_gap;
            break;
        }
        events_.pop_front();
        if (is_key(first)) {
            last_key_ = first;
            was_last_key_a_repeat_ = intent == Intent::Repeat;
        }
        if (intent == Intent::Meant) {
            return first;
        }
    }
    return std::nullopt;
}

/// The second 3 of `4334` looks like the first repeat of a held 3, until we see what follows it.
EventQueue::Intent EventQueue::intent_of_first(Instant now) const {
    const QueuedEvent& first = events_.front();
    if (!is_key(first) || !can_drop_a_disc(first.event.key)) {
        return Intent::Meant;
    }
    if (was_last_key_a_repeat_ && first.event.key == last_key_.event.key &&
        first.time - last_key_.time <= longest_repeat_gap) {
        return Intent::Repeat;
    }
    if (!repeats_within(longest_repeat_delay, last_key_, first)) {
        return Intent::Meant;
    }
    if (const auto next = std::find_if(events_.begin() + 1, events_.end(), is_key);
        next != events_.end()) {
        return repeats_within(longest_repeat_gap, first, *next) ? Intent::Repeat : Intent::Meant;
    }
    return now < first.time + longest_repeat_gap ? Intent::Unknown : Intent::Meant;
}

}  // namespace fourinarow
