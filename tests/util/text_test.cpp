#include "support/catch.hpp"
#include "util/escape.hpp"
#include "util/phrases.hpp"
#include "util/wrapping.hpp"

namespace fourinarow::test {
namespace {

const std::string hostile = "a\x1b[2J\"<&\\\n\xE9\xE2\x80\xAE";

TEST_CASE("text in JSON has its quotes and controls escaped") {
    std::string json;
    append_json_string(json, hostile);
    CHECK(json == R"("a\u001b[2J\"<&\\\né\u202e")");
}

TEST_CASE("text for a terminal cannot act on it") {
    CHECK(printable(hostile) == R"(a\x1b[2J"<&\\x0aé\u202e)");
}

TEST_CASE("text in XML opens no tag") {
    CHECK(xml_text(hostile) == "a\\x1b[2J&quot;&lt;&amp;\\\né\\u202e");
}

TEST_CASE("text in a CSV cell is no formula") {
    CHECK(csv_cell("=1+\"a\",b") == R"("'=1+""a"",b")");
}

TEST_CASE("text in a shell command is one word") {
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

}  // namespace
}  // namespace fourinarow::test
