// Another program, spoken to through pipes.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "os/descriptor.hpp"

namespace fourinarow {

/// A shell command in a process group of its own. The whole group is killed when this is
/// destroyed, and when a signal ends us. Its standard error is ours.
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

    /// Closes its input and gives it a moment to end. Says how it did, such as `exited with
    /// status 1`, or nothing if it still runs.
    std::optional<std::string> let_finish();

private:
    pid_t process_ = 0;
    Descriptor input_;
    Descriptor output_;
};

}  // namespace fourinarow
