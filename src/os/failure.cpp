#include "os/failure.hpp"

#include <cerrno>
#include <system_error>

#include <fmt/format.h>

namespace fourinarow {

void fail_to(std::string_view action, std::string_view subject) {
    const std::string cause = std::generic_category().message(errno);
    throw Failure(fmt::format("cannot {} {}: {}", action, subject, cause));
}

}  // namespace fourinarow
