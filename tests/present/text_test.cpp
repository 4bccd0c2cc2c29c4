#include "render/wording.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "util/escape.hpp"
#include "util/wrapping.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE("users' text stays text") {
    const std::string hostile = "a\x1b[2J\"<&\\\n\xE9\xE2\x80\xAE";
    std::string json;
    append_json_string(json, hostile);
    CHECK(json == R"("a\u001b[2J\"<&\\\né\u202e")");
    CHECK(printable(hostile) == R"(a\x1b[2J"<&\\x0aé\u202e)");
    CHECK(xml_text(hostile) == "a\\x1b[2J&quot;&lt;&amp;\\\né\\u202e");
    CHECK(csv_cell("=1+\"a\",b") == R"("'=1+""a"",b")");
    CHECK(shell_word("it's $x") == R"('it'\''s $x')");
}

TEST_CASE("only near misses get a suggestion") {
    const std::vector<std::string_view> known = {"move", "match", "validate"};
    CHECK_THAT(did_you_mean(GENERATE("mvoe", "MOVE", "mov", "moves"), known), has("'move'"));
    CHECK(did_you_mean("xyzzy", known).empty());
}

TEST_CASE("wrapping hangs under the text and ignores colour") {
    CHECK(wrapped("1.  one two three\n\nx", 12) == "1.  one two\n    three\n\nx\n");
    CHECK(width_of("\x1b[1;31m●\x1b[0m") == 1);
}

TEST_CASE("a score counts the winner's remaining moves") {
    CHECK(outlook(1, Position()) == "win in 21");
    CHECK(outlook(18, position_of("112233")) == "win in 1");
    CHECK(short_outlook(-18, position_of("44335")) == "L1");
}

}  // namespace
}  // namespace fourinarow::test
