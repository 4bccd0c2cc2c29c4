#include "os/files.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

/// Replaces `file` in a process that the system kills once it has written `bytes`. Returns the
/// signal that ended it, or 0.
int replace_until_killed(const Path& file, const std::string& contents, rlim_t bytes) {
    const pid_t writer = fork();
    if (writer == 0) {
        const rlimit no_core{0, 0};
        const rlimit size{bytes, bytes};
        setrlimit(RLIMIT_CORE, &no_core);
        setrlimit(RLIMIT_FSIZE, &size);
        std::signal(SIGXFSZ, SIG_DFL);
        replace_file(file, contents);
        _exit(0);
    }
    int status = 0;
    waitpid(writer, &status, 0);
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

TEST_CASE_METHOD(Sandbox, "a writer killed in the middle of its write leaves the old file") {
    write("file", "the old contents");
    REQUIRE(replace_until_killed(path("file"), "the new contents", 7) == SIGXFSZ);
    CHECK(read("file") == "the old contents");
    CHECK(run("cat .fourinarow-*.tmp").out == "the new");
}

TEST_CASE_METHOD(Sandbox,
                 "a writer that has room replaces the file, and leaves nothing beside it") {
    write("file", "the old contents");
    REQUIRE(replace_until_killed(path("file"), "the new contents", 16) == 0);
    CHECK(read("file") == "the new contents");
    CHECK(run("ls -A | grep -c tmp").out == "0\n");
}

TEST_CASE_METHOD(Sandbox, "a lock has one holder at a time") {
    std::optional<FileLock> held(std::in_place, path("file"), std::chrono::seconds(0));
    CHECK_THROWS_WITH(FileLock(path("file"), std::chrono::seconds(0)), has("another program"));
    held.reset();
    CHECK_NOTHROW(FileLock(path("file"), std::chrono::seconds(0)));
}

}  // namespace
}  // namespace fourinarow::test
