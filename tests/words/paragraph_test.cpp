#include "words/paragraph.hpp"

#include "support/catch.hpp"

namespace fourinarow::test {
namespace {

std::string said_of(Side side, const Names& names, std::string_view sentence) {
    Paragraph out({names});
    out.say(side, sentence, "column"_a = 3);
    return out.text();
}

TEST_CASE("one sentence serves either side, and names an opponent only the first time") {
    const std::string_view sentence = "[He runs] out in {column}, so [you have] [his] square.";
    CHECK(said_of(Side::Gold, {}, sentence) == "Alden runs out in 3, so you have his square.");
    CHECK(said_of(Side::Red, {}, sentence) == "You run out in 3, so Alden has your square.");
    CHECK(said_of(Side::Red, Partner::person(), sentence) ==
          "Gold runs out in 3, so Red has Gold's square.");
}

TEST_CASE("only the reader is given orders") {
    CHECK(said_of(Side::Gold, {}, "[!Drop] in {column}.") == "Drop in 3.");
    CHECK(said_of(Side::Red, {}, "[!Drop] in {column}.") == "Alden drops in 3.");
}

TEST_CASE("a player's name stays text, whatever brackets it holds") {
    CHECK(said_of(Side::Gold, {"[he] {0}", "B"}, "[You win].") == "[he] {0} wins.");
}

}  // namespace
}  // namespace fourinarow::test
