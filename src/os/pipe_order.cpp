#include "os/pipe_order.hpp"

#include <fcntl.h>

#include <array>

#ifdef __linux__
#include <sys/epoll.h>
#endif

namespace fourinarow {

#ifdef __linux__

PipeOrder::PipeOrder(const Descriptor& input, const Descriptor& output)
    : events_(epoll_create1(EPOLL_CLOEXEC)), output_(output.number()) {
    // A pipe of one page can be written to only when it is empty, so emptying it is an event.
    fcntl(input.number(), F_SETPIPE_SZ, 1);
    epoll_event emptied{EPOLLOUT | EPOLLET, {.fd = input.number()}};
    epoll_event written{EPOLLIN | EPOLLET, {.fd = output_}};
    epoll_ctl(events_.number(), EPOLL_CTL_ADD, input.number(), &emptied);
    epoll_ctl(events_.number(), EPOLL_CTL_ADD, output_, &written);
}

bool PipeOrder::is_output_first() const {
    std::array<epoll_event, 2> events{};
    return epoll_wait(events_.number(), events.data(), events.size(), 0) == 2 &&
           events[0].data.fd == output_;
}

#else

PipeOrder::PipeOrder(const Descriptor& /*input*/, const Descriptor& output)
    : output_(output.number()) {}

bool PipeOrder::is_output_first() const {
    return false;
}

#endif

}  // namespace fourinarow
