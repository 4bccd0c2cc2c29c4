// One writer at a time, across processes.
#pragma once

#include "os/descriptor.hpp"
#include "os/files.hpp"

namespace fourinarow {

/// Locks `FILE.lock`, as replacing the file itself would leave a lock on the old one. The system
/// lets go if the holder dies.
class FileLock {
public:
    /// Throws `Failure` if the lock cannot be made, or had within `patience`.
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
