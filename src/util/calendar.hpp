// Days of the calendar, as they are stored and as they are spoken of.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace fourinarow {

using Day = std::chrono::sys_days;
using Days = std::chrono::days;

/// As in `2026-01-31`.
std::string date_text(Day day);

/// Reads what `date_text` writes.
std::optional<Day> parse_date(std::string_view text);

/// As in `today`, `tomorrow`, `on Tuesday` or `on 31 January`.
std::string day_in_words(Day day, Day today);

}  // namespace fourinarow
