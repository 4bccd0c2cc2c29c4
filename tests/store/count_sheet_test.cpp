#include "store/count_sheet.hpp"

#include "support/catch.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE("a count file of format 1 opens whole") {
    const std::string file =
        "fourinarow count 1\nalden wins=3 losses=5 draws=1\n# mine\nzed wins=1 losses=2 draws=3\n";
    auto sheet = std::get<CountSheet>(CountSheet::parse(file));
    CHECK(sheet.count(Opponent::Alden) == GameCount{3, 5, 1});
    CHECK(sheet.text() == file);
    sheet.set(Opponent::Wary, {0, 1, 0});
    CHECK(sheet.text() == file + "wary wins=0 losses=1 draws=0\n");
}

TEST_CASE("a count file may pass through any editor") {
    const auto sheet = CountSheet::parse(
        "\xEF\xBB\xBF"
        "fourinarow count 1 \r\n\r\n Alden\twins=3  losses=5 draws=1");
    CHECK(std::get<CountSheet>(sheet).count(Opponent::Alden) == GameCount{3, 5, 1});
}

TEST_CASE("faults in a count file are told apart, with their line") {
    using Kind = CountFault::Kind;
    const auto [text, kind, line] = GENERATE(table<std::string, Kind, std::size_t>(
        {{"fourinarow count 2\n", Kind::Newer, 1},
         {"export PATH=/bin\n", Kind::NotACountFile, 1},
         {"fourinarow cou", Kind::Damaged, 1},
         {std::string(9, '\0'), Kind::Damaged, 1},
         {"fourinarow count 1\nalden wins=-1 losses=0 draws=0", Kind::Damaged, 2},
         {"fourinarow count 1\nalden wins=99999999999999999999 losses=0 draws=0", Kind::Damaged, 2},
         {"fourinarow count 1\nx wins=1 losses=0 draws=0\nx wins=1 losses=0 draws=0", Kind::Damaged,
          3}}));
    const auto fault = std::get<CountFault>(CountSheet::parse(text));
    CHECK(fault.kind == kind);
    CHECK(fault.line == line);
}

}  // namespace
}  // namespace fourinarow::test
