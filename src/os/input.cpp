#include "os/input.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "os/failure.hpp"
#include "os/interruption.hpp"

namespace fourinarow {

Input::Input(std::string_view path) : name_(path == standard_input_path ? "standard input" : path) {
    if (path != standard_input_path) {
        file_ = Descriptor(open(name_.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY));
        if (!file_) {
            fail_to("read", name_);
        }
    }
    struct stat status {};
    is_regular_ = fstat(descriptor(), &status) == 0 && S_ISREG(status.st_mode);
}

std::size_t Input::read(std::span<char> buffer) {
    if (before_waiting_ && !is_regular_ && !has_input(descriptor())) {
        before_waiting_();
    }
    heed_signals_until_input(descriptor());
    const std::optional<std::size_t> count = read_some(descriptor(), buffer);
    if (!count) {
        fail_to("read", name_);
    }
    return *count;
}

std::optional<std::size_t> read_some(int descriptor, std::span<char> buffer) {
    while (true) {
        const ssize_t count = read(descriptor, buffer.data(), buffer.size());
        if (count >= 0) {
            return static_cast<std::size_t>(count);
        }
        if (errno == EAGAIN) {
            wait_for_input({descriptor});
        } else if (errno != EINTR) {
            return std::nullopt;
        }
    }
}

}  // namespace fourinarow
