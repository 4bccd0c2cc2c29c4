// What happens when a signal, such as Ctrl-C's, asks us to end while programs play or games run.
#pragma once

#include <sys/types.h>

#include <atomic>

#include "os/descriptor.hpp"

namespace fourinarow {

/// How long a wait may last before it looks for a deferred signal.
inline constexpr Milliseconds signal_delay{50};

/// Installs the handlers on which the two classes below rely. Each of them calls it, and only the
/// first call does anything.
void handle_ending_signals();

/// While this exists, a signal that ends us kills a process group first. There may be any number of
/// these guards.
class GroupGuard {
public:
    explicit GroupGuard(pid_t group);
    GroupGuard(const GroupGuard&) = delete;
    GroupGuard& operator=(const GroupGuard&) = delete;
    ~GroupGuard() { slot_ = 0; }

private:
    std::atomic<pid_t>& slot_;
};

/// While this exists, SIGINT, SIGTERM and SIGHUP take effect only when `throw_if_interrupted` is
/// called, or after five seconds at the latest. SIGQUIT still ends us at once.
class DeferredInterruption {
public:
    DeferredInterruption();
    DeferredInterruption(const DeferredInterruption&) = delete;
    DeferredInterruption& operator=(const DeferredInterruption&) = delete;
    ~DeferredInterruption();
};

/// Throws `Interrupted` if a signal is waiting. It is cheap enough to call often.
void throw_if_interrupted();

/// Call this before a read that may wait. If signals are deferred, it does the waiting itself, and
/// throws `Interrupted` when one comes.
void heed_signals_until_input(int descriptor);

}  // namespace fourinarow
