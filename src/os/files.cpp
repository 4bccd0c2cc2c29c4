#include "os/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <thread>

#include <fmt/format.h>

#include "os/descriptor.hpp"
#include "os/failure.hpp"
#include "os/input.hpp"
#include "util/random.hpp"

namespace fourinarow {
namespace {

using FileStatus = struct stat;

/// Returns nothing if there is no such file, and throws if it is not a regular file.
std::optional<FileStatus> regular_file_status(const Path& path, std::string_view action) {
    FileStatus status{};
    if (stat(path.c_str(), &status) != 0) {
        if (errno == ENOENT) {
            return std::nullopt;
        }
        fail_to(action, path.native());
    }
    if (!S_ISREG(status.st_mode)) {
        throw Failure(fmt::format("cannot {} {}: it is not a regular file", action, path.native()));
    }
    return status;
}

bool is_open_as(int descriptor, const FileStatus& file) {
    FileStatus open{};
    return fstat(descriptor, &open) == 0 && open.st_dev == file.st_dev &&
           open.st_ino == file.st_ino;
}

Path folder_of(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// A new name outlasts a power cut only once its folder has been synced. The change has been made
/// by now, so a folder that cannot be read or synced is no reason to report a failure.
void sync_folder_of(const Path& path) {
    const Descriptor folder(open(folder_of(path).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder) {
        fsync(folder.number());
    }
}

/// The file that `path` leads to, even if a link points at one that does not exist yet.
Path follow_links(Path path) {
    constexpr int most_links = 40;
    for (int followed = 0; followed < most_links; ++followed) {
        std::error_code not_a_link;
        const Path target = std::filesystem::read_symlink(path, not_a_link);
        if (not_a_link) {
            return path;
        }
        path = path.parent_path() / target;
    }
    errno = ELOOP;
    fail_to("follow", path.native());
}

}  // namespace

bool names_a_file(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

std::size_t size_of_file(const Path& path) {
    const std::optional<FileStatus> status = regular_file_status(path, "read");
    if (!status) {
        fail_to("read", path.native());
    }
    return static_cast<std::size_t>(status->st_size);
}

std::optional<std::string> read_file(const Path& path, std::size_t limit) {
    if (!regular_file_status(path, "read")) {
        return std::nullopt;
    }
    Input input(path == standard_input_path ? "./-" : path.native());
    std::string contents;
    std::array<char, 16384> chunk{};
    while (contents.size() < limit) {
        const std::size_t count = input.read(chunk);
        if (count == 0) {
            break;
        }
        contents.append(chunk.data(), std::min(count, limit - contents.size()));
    }
    return contents;
}

std::string read_end_of_file(const Path& path, std::size_t limit) {
    const std::size_t size = size_of_file(path);
    std::string end(std::min(size, limit), '\0');
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    const ssize_t count =
        pread(file.number(), end.data(), end.size(), static_cast<off_t>(size - end.size()));
    if (!file || count < 0) {
        fail_to("read", path.native());
    }
    end.resize(static_cast<std::size_t>(count));
    return end;
}

void append_to_file(const Path& path, std::string_view bytes) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (!file || !write_all(file.number(), bytes) || fsync(file.number()) != 0) {
        fail_to("write", path.native());
    }
}

void make_folder(const Path& path) {
    if (mkdir(path.c_str(), 0700) == 0) {
        sync_folder_of(path);
    } else if (errno != EEXIST) {
        fail_to("make", path.native());
    }
}

void remove_file(const Path& path) {
    if (unlink(follow_links(path).c_str()) != 0 && errno != ENOENT) {
        fail_to("remove", path.native());
    }
}

std::FILE* open_temporary_file() {
    // `temp_directory_path` would also obey an empty TMPDIR, and TMP and TEMP. `mktemp` does not.
    const char* const chosen = std::getenv("TMPDIR");
    const bool is_chosen = chosen != nullptr && *chosen != '\0';
    const std::string folder = is_chosen ? chosen : "/tmp";
    std::string name = folder + "/fourinarow-XXXXXX";
    const int file = mkostemp(name.data(), O_CLOEXEC);
    if (file < 0) {
        fail_to("make a temporary file in", folder + (is_chosen ? ", which TMPDIR names" : ""));
    }
    unlink(name.c_str());
    return fdopen(file, "w+");
}

void require_replaceable(const Path& path) {
    const std::optional<FileStatus> existing = regular_file_status(path, "write");
    if (existing &&
        (is_open_as(standard_output, *existing) || is_open_as(standard_error, *existing))) {
        throw Failure(fmt::format("cannot write {}: our own output goes there; name another file",
                                  path.native()));
    }
    const Path target = follow_links(path);
    // A rename could replace a read-only file, but its owner does not want it changed.
    if ((existing && access(target.c_str(), W_OK) != 0) ||
        access(folder_of(target).c_str(), W_OK) != 0) {
        fail_to("write", path.native());
    }
}

Draft::Draft(const Path& target)
    : target_(follow_links(target)),
      path_(folder_of(target_) / fmt::format(".fourinarow-{}-{}.tmp", getpid(), fresh_seed())) {
    require_replaceable(target);
    const std::optional<FileStatus> status = regular_file_status(target, "write");
    file_ = Descriptor(
        open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, status ? 0600 : 0666));
    check(static_cast<bool>(file_));
}

Draft::~Draft() {
    unlink(path_.c_str());
}

void Draft::write(std::string_view bytes) const {
    check(write_all(file_.number(), bytes));
}

void Draft::commit(bool sync) const {
    if (const std::optional<FileStatus> status = regular_file_status(target_, "write")) {
        // Only root can give a file away; others can still keep its group.
        if (fchown(file_.number(), status->st_uid, status->st_gid) != 0) {
            [[maybe_unused]] const int ignored =
                fchown(file_.number(), static_cast<uid_t>(-1), status->st_gid);
        }
        check(fchmod(file_.number(), status->st_mode & 07777) == 0);
    }
    check((!sync || fsync(file_.number()) == 0) && rename(path_.c_str(), target_.c_str()) == 0);
    if (sync) {
        sync_folder_of(target_);
    }
}

void Draft::check(bool succeeded) const {
    if (!succeeded) {
        fail_to("write", target_.native());
    }
}

void replace_file(const Path& path, std::string_view contents) {
    const Draft draft(path);
    draft.write(contents);
    draft.commit();
}

Path keep_copy(const Path& path, std::string_view suffix) {
    const Path original = follow_links(path);
    for (int attempt = 1;; ++attempt) {
        Path copy = original.native() + std::string(suffix) +
                    (attempt == 1 ? "" : fmt::format("-{}", attempt));
        std::error_code error;
        if (std::filesystem::exists(std::filesystem::symlink_status(copy, error))) {
            continue;
        }
        if (!std::filesystem::copy_file(original, copy, error)) {
            errno = error.value();
            fail_to("write", copy.native());
        }
        return copy;
    }
}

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
    // Over NFS, an exclusive lock needs a file that is open for writing. Elsewhere reading will do,
    // which is all that another user's lock file may allow.
    constexpr int flags = O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    file_ = Descriptor(open(path_.c_str(), O_RDWR | flags, 0666));
    if (!file_ && errno == EACCES) {
        file_ = Descriptor(open(path_.c_str(), O_RDONLY | flags, 0666));
    }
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
    FileStatus named{};
    return stat(path_.c_str(), &named) == 0 && is_open_as(file_.number(), named);
}

}  // namespace fourinarow
