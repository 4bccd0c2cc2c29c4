#include "os/files.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace {

/// The inodes of the files and folders that this process has synced, in order.
std::vector<ino_t> synced_inodes;

}  // namespace

/// This takes the place of the system's call within the tests' own process, as nothing else short
/// of a power cut shows what was synced.
extern "C" int fsync(int fd) {
    struct stat status {};
    const int result = fstat(fd, &status);
    synced_inodes.push_back(status.st_ino);
    return result;
}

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

TEST_CASE_METHOD(Sandbox, "a file that is replaced is synced, and then its folder is") {
    const auto inode_of = [&](const std::string& name) {
        struct stat status {};
        stat(path(name).c_str(), &status);
        return status.st_ino;
    };
    synced_inodes.clear();
    make_folder(path("folder"));
    replace_file(path("folder/file"), "contents");
    CHECK(synced_inodes == std::vector{inode_of("."), inode_of("folder/file"), inode_of("folder")});
}

TEST_CASE_METHOD(Sandbox, "a report too long for memory waits in the folder that TMPDIR names") {
    write("cases", repeated("4453 move=6\n", 3000));
    const std::string check = " fourinarow check cases --format junit";
    CHECK_THAT(run("TMPDIR=missing" + check).err, has("in missing, which TMPDIR names"));
    CHECK(run("mkdir spare; TMPDIR=spare" + check + " >/dev/null && ls -A spare") == prints(""));
    CHECK(run("TMPDIR=" + check + " | tail -n 1") == prints("</testsuites>\n"));
    CHECK(run("unset TMPDIR; TMP=missing" + check + " | tail -n 1") == prints("</testsuites>\n"));
}

TEST_CASE_METHOD(Sandbox, "a lock has one holder at a time") {
    std::optional<FileLock> held(std::in_place, path("file"), std::chrono::seconds(0));
    CHECK_THROWS_WITH(FileLock(path("file"), std::chrono::seconds(0)), has("another program"));
    held.reset();
    CHECK_NOTHROW(FileLock(path("file"), std::chrono::seconds(0)));
}

}  // namespace
}  // namespace fourinarow::test
