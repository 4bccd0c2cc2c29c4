#include "util/calendar.hpp"

#include "support/catch.hpp"

namespace fourinarow::test {
namespace {

constexpr Day new_years_eve = std::chrono::year(2026) / 12 / 31;

TEST_CASE("a date reads back as it was written") {
    CHECK(date_text(new_years_eve + Days(1)) == "2027-01-01");
    CHECK(parse_date("2026-12-31") == new_years_eve);
}

TEST_CASE("a date that is not in the calendar, or is written in another way, is refused") {
    CHECK_FALSE(parse_date(GENERATE("", "2026-02-29", "2026-13-01", "2026-1-1", "31-12-2026",
                                    "2026-12-31T00", "-2026-12-31")));
}

TEST_CASE("a day is named by the nearest word that tells it from other days") {
    const auto [days, words] = GENERATE(table<int, std::string>({{0, "today"},
                                                                 {-1, "yesterday"},
                                                                 {1, "tomorrow"},
                                                                 {-2, "on Tuesday"},
                                                                 {6, "on Wednesday"},
                                                                 {7, "on 7 January"},
                                                                 {-7, "on 24 December"}}));
    CHECK(day_in_words(new_years_eve + Days(days), new_years_eve) == words);
}

}  // namespace
}  // namespace fourinarow::test
