#include "os/environment.hpp"

#include <unistd.h>

#include <cstdlib>

#include "os/descriptor.hpp"
#include "util/random.hpp"

namespace fourinarow {

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') {
        return std::nullopt;
    }
    return value;
}

bool is_capable_terminal(int descriptor) {
    return is_terminal(descriptor) && environment_variable("TERM") != "dumb";
}

std::uint64_t fresh_seed() {
    constexpr std::uint64_t nine_digits = 1'000'000'000;
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    return derive(static_cast<std::uint64_t>(now), static_cast<std::uint64_t>(getpid())) %
           nine_digits;
}

}  // namespace fourinarow
