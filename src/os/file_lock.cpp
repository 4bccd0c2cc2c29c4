#include "os/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

#include <fmt/format.h>

#include "os/environment.hpp"
#include "os/failure.hpp"

namespace fourinarow {

FileLock::FileLock(const Path& guarded, std::chrono::seconds patience)
    : path_(follow_links(guarded).native() + ".lock") {
    const Instant deadline = Clock::now() + patience;
    while (!try_lock()) {
        if (Clock::now() >= deadline) {
            throw Failure(fmt::format("cannot lock {}: another program has held it for {} seconds",
                                      path_.native(), patience.count()));
        }
        // Uneven pauses keep a crowd of waiters from all waking at once.
        std::this_thread::sleep_for(Milliseconds(1 + fresh_seed() % 16));
    }
}

FileLock::~FileLock() {
    unlink(path_.c_str());
}

bool FileLock::try_lock() {
    file_ = Descriptor(
        open(path_.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0666));
    if (!file_) {
        fail_to("lock", path_.native());
    }
    if (flock(file_.number(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK && errno != EINTR) {
            fail_to("lock", path_.native());
        }
        return false;
    }
    // The last holder may have removed the file between our opening and locking it.
    struct stat held {};
    struct stat named {};
    return fstat(file_.number(), &held) == 0 && stat(path_.c_str(), &named) == 0 &&
           held.st_ino == named.st_ino;
}

}  // namespace fourinarow
