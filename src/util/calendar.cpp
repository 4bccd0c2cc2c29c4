#include "util/calendar.hpp"

#include <array>
#include <vector>

#include <fmt/format.h>

#include "util/text.hpp"

namespace fourinarow {

std::string date_text(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Day> parse_date(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, "-");
    if (parts.size() != 3) {
        return std::nullopt;
    }
    const std::chrono::year_month_day date(
        std::chrono::year(parse_integer<std::int16_t>(parts[0]).value_or(0)),
        std::chrono::month(parse_integer<std::uint8_t>(parts[1]).value_or(0)),
        std::chrono::day(parse_integer<std::uint8_t>(parts[2]).value_or(0)));
    return date.ok() && date_text(date) == text ? std::optional<Day>(date) : std::nullopt;
}

std::string day_in_words(Day day, Day today) {
    constexpr std::array nearest = {"yesterday", "today", "tomorrow"};
    constexpr std::array weekdays = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                     "Thursday", "Friday", "Saturday"};
    constexpr std::array months = {"January",   "February", "March",    "April",
                                   "May",       "June",     "July",     "August",
                                   "September", "October",  "November", "December"};
    const Days distance = std::chrono::abs(day - today);
    if (distance <= Days(1)) {
        return nearest.at(static_cast<std::size_t>((day - today).count()) + 1);
    }
    if (distance < std::chrono::weeks(1)) {
        return fmt::format("on {}", weekdays.at(std::chrono::weekday(day).c_encoding()));
    }
    const std::chrono::year_month_day date(day);
    return fmt::format("on {} {}", static_cast<unsigned>(date.day()),
                       months.at(static_cast<unsigned>(date.month()) - 1));
}

}  // namespace fourinarow
