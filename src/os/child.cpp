#include "os/child.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

#include <fmt/format.h>

#include "os/failure.hpp"
#include "os/input.hpp"

// NOLINTNEXTLINE(readability-redundant-declaration): only some systems declare it in a header.
extern char** environ;

namespace fourinarow {
namespace {

pid_t spawn_shell(std::string command, const Descriptor& input, const Descriptor& output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input.number(), standard_input);
    posix_spawn_file_actions_adddup2(&files, output.number(), standard_output);

    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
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

}  // namespace

Child::Child(const std::string& command) {
    Pipe to_child = make_pipe();
    Pipe from_child = make_pipe();
    process_ = spawn_shell(command, to_child.reading, from_child.writing);
    guard_.emplace(process_);
    input_ = std::move(to_child.writing);
    output_ = std::move(from_child.reading);
    set_nonblocking(input_);
    order_.emplace(input_, output_);
}

Child::~Child() {
    kill(-process_, SIGKILL);
    guard_.reset();
    while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

bool Child::send(std::string_view text, Instant deadline) const {
    order_->forget();
    return write_all(input_.number(), text, deadline) || errno == EPIPE;
}

bool Child::wait_for_output(Instant deadline) const {
    constexpr Milliseconds signal_delay{50};
    while (!wait_for_input({output_.number()}, std::min(deadline, Clock::now() + signal_delay))) {
        throw_if_interrupted();
        if (Clock::now() >= deadline) {
            return false;
        }
    }
    return true;
}

bool Child::may_speak_out_of_turn(Instant deadline) const {
    return wait_for_output(deadline) && (has_unread_input() || order_->is_output_first());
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
    siginfo_t ending{};
    // It is not reaped here, so its number cannot pass to a stranger before the group is killed.
    while (waitid(P_PID, static_cast<id_t>(process_), &ending, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           ending.si_pid == 0) {
        if (Clock::now() >= deadline) {
            return std::nullopt;
        }
        std::this_thread::sleep_for(Milliseconds(1));
    }
    return fmt::format("{} {}",
                       ending.si_code == CLD_EXITED ? "exited with status" : "was killed by signal",
                       ending.si_status);
}

}  // namespace fourinarow
