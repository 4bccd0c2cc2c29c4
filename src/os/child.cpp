#include "os/child.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <thread>

#include <fmt/format.h>

#include "os/failure.hpp"
#include "os/input.hpp"
#include "os/signals.hpp"

// NOLINTNEXTLINE(readability-redundant-declaration): only some systems declare it in a header.
extern char** environ;

namespace fourinarow {
namespace {

/// The process groups to kill if a signal ends us, with 0 for a free slot. A match has two.
std::array<std::atomic<pid_t>, 2> live_groups{};

void swap_live_group(pid_t from, pid_t to) {
    for (std::atomic<pid_t>& slot : live_groups) {
        if (pid_t expected = from; slot.compare_exchange_strong(expected, to)) {
            return;
        }
    }
}

void kill_groups_and_end(int signal) {
    for (const std::atomic<pid_t>& slot : live_groups) {
        if (const pid_t group = slot.load(); group != 0) {
            kill(-group, SIGKILL);
        }
    }
    take_default_action(signal);
}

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
    return process;
}

}  // namespace

Child::Child(const std::string& command) {
    static const SignalHandlers clean_up({SIGINT, SIGTERM, SIGHUP, SIGQUIT}, kill_groups_and_end);
    Pipe to_child = make_pipe();
    Pipe from_child = make_pipe();
    process_ = spawn_shell(command, to_child.reading, from_child.writing);
    swap_live_group(0, process_);
    input_ = std::move(to_child.writing);
    output_ = std::move(from_child.reading);
    set_nonblocking(input_);
}

Child::~Child() {
    kill(-process_, SIGKILL);
    swap_live_group(process_, 0);
    while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

bool Child::send(std::string_view text, Instant deadline) const {
    return write_all(input_.number(), text, deadline) || errno == EPIPE;
}

std::optional<std::string> Child::receive(Instant deadline) const {
    if (!wait_for_input({output_.number()}, deadline)) {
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
