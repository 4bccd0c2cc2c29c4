#include "os/local_date.hpp"

#include <ctime>

namespace fourinarow {

Day local_date() {
    constexpr int first_year = 1900;
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return std::chrono::year(first_year + local.tm_year) / (local.tm_mon + 1) / local.tm_mday;
}

}  // namespace fourinarow
