#include "notation/error_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "util/escape.hpp"
#include "util/text.hpp"

namespace fourinarow {

std::string describe(const Error& error) {
    std::string place;
    if (error.line > 0) {
        place = fmt::format("line {}", error.line);
    }
    if (error.move > 0) {
        place += fmt::format("{}move {}", place.empty() ? "" : ", ", error.move);
    }
    return place + (place.empty() ? "" : ": ") + printable(error.message);
}

std::string point_at_move(std::string_view input, const Error& error) {
    constexpr std::size_t widest = 72;
    const bool is_one_run = is_digits(input) || std::all_of(input.begin(), input.end(), is_letter);
    if (!is_one_run || input.size() > widest || error.move < 1 || error.move > std::ssize(input)) {
        return {};
    }
    return fmt::format("\n  {}\n  {:>{}}", input, "^", error.move);
}

}  // namespace fourinarow
