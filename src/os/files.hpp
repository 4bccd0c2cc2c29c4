// Reads, locks and replaces whole files safely. These functions report errors by throwing
// `Failure`.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "os/descriptor.hpp"

namespace fourinarow {

using Path = std::filesystem::path;

bool names_a_file(const Path& path);

/// Throws if `path` is not a regular file.
std::size_t size_of_file(const Path& path);

/// Reads up to `limit` bytes of a regular file. Returns nothing if there is no such file.
std::optional<std::string> read_file(const Path& path, std::size_t limit);

/// The last `limit` bytes of a file that exists.
std::string read_end_of_file(const Path& path, std::size_t limit);

/// Adds to a file that exists, and syncs it. A failure may leave a part of `bytes`.
void append_to_file(const Path& path, std::string_view bytes);

/// Makes a folder that only its owner can enter. If the folder exists, it is left as it is.
void make_folder(const Path& path);

void remove_file(const Path& path);

/// Opens a nameless file in the folder that `TMPDIR` names, or else in /tmp. It is gone once it is
/// closed.
std::FILE* open_temporary_file();

/// Fails now if `replace_file` would refuse `path` later.
void require_replaceable(const Path& path);

/// A new file that is written beside its target, and then replaces the target in one step. Whatever
/// happens, the target holds either all its old contents or all the new ones. A draft that is never
/// committed is removed. Only a regular file is replaced, and its permissions and any symbolic link
/// to it are kept.
class Draft {
public:
    explicit Draft(const Path& target);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    [[nodiscard]] const Path& path() const { return path_; }
    void write(std::string_view bytes) const;
    /// Replaces the target. Without `sync` this is quicker, and the result survives a kill but
    /// perhaps not a power cut. Anything that is written afterwards is added to the target.
    void commit(bool sync = true) const;

private:
    void check(bool succeeded) const;

    Path target_;
    Path path_;
    Descriptor file_;
};

/// Replaces the file's contents in one step, by way of a `Draft`.
void replace_file(const Path& path, std::string_view contents);

/// Copies the file to a name that was unused, such as `FILE.damaged-2`, and returns that.
Path keep_copy(const Path& path, std::string_view suffix);

/// Guards a file by locking `FILE.lock`. A lock on the file itself would stay with the old copy
/// when the file is replaced. The system releases the lock if its holder dies.
class FileLock {
public:
    /// Throws `Failure` if the lock file cannot be made, or is still locked after `patience`.
    FileLock(const Path& guarded, std::chrono::seconds patience);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    bool try_lock();

    Path path_;
    Descriptor file_;
};

}  // namespace fourinarow
