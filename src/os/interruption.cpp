#include "os/interruption.hpp"

#include <unistd.h>

#include "os/descriptor.hpp"
#include "os/failure.hpp"
#include "os/signals.hpp"

namespace fourinarow {
namespace {

/// Holds a process group that must be killed when we end. A signal handler may walk the slots at
/// any moment, so none is ever freed. A slot that holds 0 can be used again.
struct GroupSlot {
    std::atomic<pid_t> group;
    GroupSlot* next;
};

std::atomic<GroupSlot*> group_slots = nullptr;
std::atomic<bool> is_deferring = false;
std::atomic<int> deferred_signal = 0;
/// The signal that was deferred. Unlike `deferred_signal`, it stays set once it has been thrown.
std::atomic<int> ending_signal = 0;

/// How long a last report may take. It could wait for ever if its reader has stalled.
constexpr unsigned seconds_to_wind_up = 5;

void defer_or_end(int signal) {
    // `timeout` sends its signal twice, so a second one must not cut the last report short.
    if ((is_deferring || ending_signal != 0) && signal != SIGQUIT && signal != SIGALRM) {
        if (ending_signal == 0) {
            ending_signal = signal;
            deferred_signal = signal;
            alarm(seconds_to_wind_up);
        }
        return;
    }
    for (const GroupSlot* slot = group_slots; slot != nullptr; slot = slot->next) {
        if (const pid_t group = slot->group; group != 0) {
            kill(-group, SIGKILL);
        }
    }
    take_default_action(signal == SIGALRM && ending_signal != 0 ? ending_signal.load() : signal);
}

std::atomic<pid_t>& take_slot(pid_t group) {
    handle_ending_signals();
    for (GroupSlot* slot = group_slots; slot != nullptr; slot = slot->next) {
        if (pid_t free = 0; slot->group.compare_exchange_strong(free, group)) {
            return slot->group;
        }
    }
    auto* slot = new GroupSlot{group, group_slots};
    while (!group_slots.compare_exchange_weak(slot->next, slot)) {
    }
    return slot->group;
}

}  // namespace

void handle_ending_signals() {
    static const SignalHandlers handlers({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM}, defer_or_end);
}

GroupGuard::GroupGuard(pid_t group) : slot_(take_slot(group)) {}

DeferredInterruption::DeferredInterruption() {
    is_deferring = true;
    handle_ending_signals();
}

DeferredInterruption::~DeferredInterruption() {
    is_deferring = false;
}

void throw_if_interrupted() {
    if (deferred_signal != 0) {
        throw Interrupted(deferred_signal.exchange(0));
    }
}

void heed_signals_until_input(int descriptor) {
    while (is_deferring && !wait_for_input({descriptor}, Clock::now() + signal_delay)) {
        throw_if_interrupted();
    }
    throw_if_interrupted();
}

}  // namespace fourinarow
