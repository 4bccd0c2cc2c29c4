// Signals as input, so that one loop can wait for them and the keyboard together.
#pragma once

#include <csignal>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "os/descriptor.hpp"

namespace fourinarow {

using SignalAction = struct sigaction;

/// Sets a handler for some signals while it lives. Those that the caller ignores, as `nohup` does
/// with hang-ups, stay ignored.
class SignalHandlers {
public:
    SignalHandlers(const std::vector<int>& signals, void (*handler)(int));
    SignalHandlers(const SignalHandlers&) = delete;
    SignalHandlers& operator=(const SignalHandlers&) = delete;
    ~SignalHandlers();

private:
    std::vector<std::pair<int, SignalAction>> previous_;
};

/// Queues signals instead of acting on them. There may be only one at a time.
class SignalQueue {
public:
    explicit SignalQueue(std::initializer_list<int> signals);

    /// Has input while a signal is queued.
    [[nodiscard]] int descriptor() const { return pipe_.reading.number(); }

    [[nodiscard]] std::optional<int> take() const;

private:
    Pipe pipe_;
    std::optional<SignalHandlers> handlers_;
};

/// Makes a closed pipe and a file size limit errors that can be reported, not sudden deaths.
void survive_failed_writes();

enum class Reach : bool { Process, Job };

/// Does what `signal` does by default to this process, or to its whole job. Safe in a handler.
void take_default_action(int signal, Reach reach = Reach::Process);

/// Those that can be caught, and by default end a process.
std::vector<int> fatal_signals();
}  // namespace fourinarow
