// Another program, spoken to through pipes.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "os/descriptor.hpp"
#include "os/interruption.hpp"
#include "os/pipe_order.hpp"

namespace fourinarow {

/// A shell command in a process group of its own. The whole group is killed when this is
/// destroyed, and when a signal ends us. Its standard error is ours. A wait for it may throw
/// `Interrupted`.
class Child {
public:
    explicit Child(const std::string& command);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// False if it has not taken `text` by the `deadline`. Text for one that has gone is dropped:
    /// `receive` will tell.
    [[nodiscard]] bool send(std::string_view text, Instant deadline) const;

    /// Some of its output: empty once that has ended, and nothing if the `deadline` passes.
    [[nodiscard]] std::optional<std::string> receive(Instant deadline) const;

    [[nodiscard]] bool has_unread_input() const { return has_unread_bytes(input_.number()); }
    /// Waits for output, and says whether that seems to have been written before the last text
    /// that was sent was read.
    [[nodiscard]] bool may_speak_out_of_turn(Instant deadline) const;

    /// Closes its input and gives it a moment to end. Says how it did, such as `exited with
    /// status 1`, or nothing if it still runs.
    std::optional<std::string> let_finish();

private:
    [[nodiscard]] bool wait_for_output(Instant deadline) const;

    pid_t process_ = 0;
    std::optional<GroupGuard> guard_;
    Descriptor input_;
    Descriptor output_;
    std::optional<PipeOrder> order_;
};

}  // namespace fourinarow
