#include "os/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

#ifdef __linux__
#include <sys/epoll.h>
#endif

#include <fmt/format.h>

#include "os/failure.hpp"
#include "os/input.hpp"

// NOLINTNEXTLINE(readability-redundant-declaration): only some systems declare it in a header.
extern char** environ;

namespace fourinarow {
namespace {

pid_t spawn_shell(std::string command, const Descriptor& input, const Descriptor& output,
                  ErrorStream errors) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input.number(), standard_input);
    posix_spawn_file_actions_adddup2(&files, output.number(), standard_output);
    if (errors == ErrorStream::Discarded) {
        posix_spawn_file_actions_addopen(&files, standard_error, "/dev/null", O_WRONLY, 0);
    }

    // A signal that we ignore would stay ignored in the child.
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    for (const int signal : {SIGPIPE, SIGXFSZ, SIGTTIN, SIGTTOU}) {
        sigaddset(&ignored_here, signal);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::string shell = "/bin/sh";
    std::string flag = "-c";
    const std::array<char*, 4> words = {shell.data(), flag.data(), command.data(), nullptr};
    pid_t process = 0;
    const int error =
        posix_spawn(&process, shell.c_str(), &files, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        errno = error;
        fail_to("run", command);
    }
    // `posix_spawn` may return before the group is made, and a kill would then miss it.
    setpgid(process, process);
    return process;
}

/// Whether one of `changes`, such as `WEXITED`, has happened to `process`. It is never reaped here,
/// so its number cannot pass to another process before we have killed its group.
std::optional<siginfo_t> peek_at(pid_t process, int changes) {
    siginfo_t change{};
    if (waitid(P_PID, static_cast<id_t>(process), &change, changes | WNOHANG | WNOWAIT) != 0 ||
        change.si_pid == 0) {
        return std::nullopt;
    }
    return change;
}

// By the time that we wake, a child may have both written a line and read ours. Linux's epoll lists
// the two events in the order in which they came. It does not promise that, so the order is only a
// reason for suspicion. Other systems cannot tell us the order.
#ifdef __linux__

Descriptor watch_pipes(const Descriptor& input, const Descriptor& output) {
    Descriptor events(epoll_create1(EPOLL_CLOEXEC));
    // A pipe of one page can be written to only when it is empty, so emptying it is an event.
    fcntl(input.number(), F_SETPIPE_SZ, 1);
    epoll_event emptied{EPOLLOUT | EPOLLET, {.fd = input.number()}};
    epoll_event written{EPOLLIN | EPOLLET, {.fd = output.number()}};
    epoll_ctl(events.number(), EPOLL_CTL_ADD, input.number(), &emptied);
    epoll_ctl(events.number(), EPOLL_CTL_ADD, output.number(), &written);
    return events;
}

/// Takes the events since the last call. If both pipes were used, returns the one used first.
std::optional<int> take_pipe_events(const Descriptor& events) {
    std::array<epoll_event, 2> taken{};
    if (epoll_wait(events.number(), taken.data(), taken.size(), 0) != 2) {
        return std::nullopt;
    }
    const int first = taken[0].data.fd;  // No reference may be bound to a packed field.
    return first;
}

#else

Descriptor watch_pipes(const Descriptor& /*input*/, const Descriptor& /*output*/) {
    return Descriptor();
}

std::optional<int> take_pipe_events(const Descriptor& /*events*/) {
    return std::nullopt;
}

#endif

}  // namespace

Child::Child(const std::string& command, ErrorStream errors) {
    Pipe to_child = make_pipe();
    Pipe from_child = make_pipe();
    process_ = spawn_shell(command, to_child.reading, from_child.writing, errors);
    guard_.emplace(process_);
    input_ = std::move(to_child.writing);
    output_ = std::move(from_child.reading);
    set_nonblocking(input_);
    pipe_events_ = watch_pipes(input_, output_);
}

Child::~Child() {
    kill(-process_, SIGKILL);
    guard_.reset();
    while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

bool Child::send(std::string_view text, Instant deadline) const {
    take_pipe_events(pipe_events_);  // Only what happens from now on bears on this text.
    return write_all(input_.number(), text, deadline) || errno == EPIPE;
}

bool Child::wait_for_output(Instant deadline) const {
    while (!wait_for_input({output_.number()}, std::min(deadline, Clock::now() + signal_delay))) {
        throw_if_interrupted();
        if (Clock::now() >= deadline || is_stopped_by_terminal()) {
            return false;
        }
    }
    return true;
}

bool Child::may_speak_out_of_turn(Instant deadline) const {
    return wait_for_output(deadline) &&
           (has_unread_input() || take_pipe_events(pipe_events_) == output_.number());
}

bool Child::is_stopped_by_terminal() const {
    // The system stops the whole group, so the shell is stopped whichever process was at fault.
    const std::optional<siginfo_t> stop = peek_at(process_, WSTOPPED);
    return stop && stop->si_code == CLD_STOPPED &&
           (stop->si_status == SIGTTIN || stop->si_status == SIGTTOU);
}

std::optional<std::string> Child::receive(Instant deadline) const {
    if (!wait_for_output(deadline)) {
        return std::nullopt;
    }
    std::array<char, 4096> chunk{};
    return std::string(chunk.data(), read_some(output_.number(), chunk).value_or(0));
}

std::optional<std::string> Child::let_finish() {
    input_ = Descriptor();
    const Instant deadline = Clock::now() + Milliseconds(250);
    while (true) {
        if (const std::optional<siginfo_t> ending = peek_at(process_, WEXITED)) {
            const bool has_exited = ending->si_code == CLD_EXITED;
            return fmt::format("{} {}", has_exited ? "exited with status" : "was killed by signal",
                               ending->si_status);
        }
        if (Clock::now() >= deadline) {
            return std::nullopt;
        }
        std::this_thread::sleep_for(Milliseconds(1));
    }
}

}  // namespace fourinarow
