// Whether a program wrote before it had read what it was sent, in which case that is no answer.
#pragma once

#include "os/descriptor.hpp"

namespace fourinarow {

/// By the time that we wake, the program may have done both. On Linux, epoll lists the two events
/// in the order in which they came. That is not promised, so the result is only a suspicion.
class PipeOrder {
public:
    /// Our ends of its standard input and output, which must outlive this.
    PipeOrder(const Descriptor& input, const Descriptor& output);

    /// Call before sending.
    void forget() const { static_cast<void>(is_output_first()); }
    /// Call once there is output, and before reading it.
    [[nodiscard]] bool is_output_first() const;

private:
    Descriptor events_;
    int output_;
};

}  // namespace fourinarow
