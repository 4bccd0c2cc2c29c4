#include "records/record_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "records/record_game.hpp"
#include "support/any_bytes.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

/// A slow pipe: a few bytes at a time, so that every boundary is met.
class Trickle final : public ByteSource {
public:
    Trickle(std::string_view text, std::size_t step) : whole_(text), step_(step) {}
    std::size_t read(std::span<char> buffer) override { return whole_.read(buffer.first(step_)); }
    [[nodiscard]] bool is_complete() const override { return false; }

private:
    TextSource whole_;
    std::size_t step_;
};

/// Each record's game, or its line and kind of error.
std::string read_all(ByteSource&& source, std::vector<std::string> fields = {}) {
    LineReader lines(source);
    RecordReader reader(lines, {Numbering::FromOne, std::move(fields)});
    std::vector<std::string> all;
    while (const Record* record = reader.next()) {
        const Result<GameRecord> given = read_game(*record, {});
        all.push_back(given ? fmt::format("[{}]", given->game.digits())
                            : fmt::format("{}:{}", record->line, name_of(given.error().kind)));
    }
    return fmt::format("{}", fmt::join(all, " "));
}

TEST_CASE("files as people save them give the same games, in a file or a pipe") {
    const std::string text =
        GENERATE("4453\n12\n", "```text\n4453\n12\n```", "moves;n\n4.453;1\n12;2",
                 "#####\n4453\n#NOTE\n12", "4453\r\n12\r\n", "4453\r12",
                 "\n# note\n4453 # why\n \n12", "4453,\n,,\n12;;", "moves\n4453\n12",
                 "sep=;\n Note ; MOVES \nx;4453,0\n;;\ny;\"1 2\"", "id\tmoves\n1\t44 53\n2\t12.0",
                 "moves,note\n\"4,4,5,3\",\"two\nlines, \"\"quoted\"\"\"\n12,caf\xE9",
                 ",moves\n0,4453\n1,12", "#,moves\n1,4453\n2,12",
                 "moves,note\n4453,moves\nmoves,note\n12,", "moves score\n4453 -1\n12  0",
                 "{\"moves\":\"4453\"}\n{\"Moves\": 12, \"x\": {\"moves\": \"7\"}}",
                 "[{\"moves\":\"4453\"},{\"moves\":[1,2]}]",
                 "[\n {\n  \"moves\": \"4453\"\n },\n {\"moves\": \"12\"}\n]\n",
                 "{\n  \"moves\": \"4453\"\n}\n12", "4453 move=4\nmoves = 12, rule = win",
                 "4453\n\xEF\xBB\xBF"
                 "12");
    INFO(text);
    CHECK(read_all(TextSource(text)) == "[4453] [12]");
    CHECK(read_all(Trickle(text, 1)) == "[4453] [12]");
    for (const Encoding& encoding : {Encoding{Encoding::Units::Bytes, "\xEF\xBB\xBF"},
                                     Encoding{Encoding::Units::Utf16LittleEndian, "\xFF\xFE"},
                                     Encoding{Encoding::Units::Utf16BigEndian, "\xFE\xFF"}}) {
        CHECK(read_all(Trickle(encode(text, encoding), 1)) == "[4453] [12]");
    }
}

TEST_CASE("a title is passed over in a file, and is a bad position in a pipe") {
    const std::string text = "My list of moves\n\nmoves,note\n4453,x\n";
    CHECK(read_all(TextSource(text)) == "[4453]");
    CHECK(read_all(Trickle(text, 3)) == "1:bad-column [4453]");
    CHECK(read_all(TextSource("12\nmoves\n4453")) == "[12] [4453]");
}

TEST_CASE("a bad record costs only itself") {
    const auto [text, expected] = GENERATE(table<std::string, std::string>(
        {{"moves,a\n,x\n12", "2:bad-record [12]"},
         {"moves,a\n4,4,5\n12", "2:bad-record [12]"},
         {"moves\n4453,2\n12", "2:bad-record [12]"},
         {"moves,a\n44,\"open\n12,\"b\"", "2:bad-record [12]"},
         {"moves,a\n#N/A,x\n#REF!,y\n#####,z\n12", "2:bad-column 3:bad-column 4:bad-column [12]"},
         {"moves,moves\n4,5", "2:ambiguous"},
         {"moves,first\n4,me\n12,Alden", "2:bad-record [12]"},
         {"44 frist=you\n12", "1:bad-record [12]"},
         {"{\"moves\":null}\n{\"moves\":\"\"}", "1:bad-record []"},
         {"{\"moves\":\"44\n{\"moves\":\"12\"}", "1:bad-record [12]"},
         {"{\"moves\":1234567123456712}\n{}", "1:rounded 2:bad-record"},
         {"[\n4,\n{\"moves\":\"12\"}", "2:bad-record [12] 3:bad-record"}}));
    INFO(text);
    CHECK(read_all(TextSource(text)) == expected);
}

TEST_CASE("named fields may be split by anything") {
    CHECK(read_all(TextSource("4453 -1\n4,4,5,3 2\n12;0\n4 4 5"), {"moves", "score"}) ==
          "[4453] [4453] [12] 4:bad-record");
}

TEST_CASE("only a lone blank line is the empty grid") {
    CHECK(read_all(TextSource("\n")) == "[]");
    CHECK(read_all(TextSource(GENERATE("", "\n\n", "# note\n"))).empty());
}

TEST_CASE("records are limited in size, and arrays are not") {
    const std::string huge(300'000, '4');
    CHECK(read_all(TextSource(huge + "\n12\n" + huge)) == "1:too-long [12] 3:too-long");
    CHECK(read_all(Trickle("[{\"moves\":\"" + huge + R"("},{"moves":"12"}])", 4000)) ==
          "1:too-long [12]");
    CHECK(read_all(TextSource("{\"a\":" + repeated("[", 1000) + "\n12")) == "1:bad-record [12]");
    CHECK(read_all(TextSource("[" + repeated("{\"moves\":\"4\"},", 20'000) + "]")) + ' ' ==
          repeated("[4] ", 20'000));
}

TEST_CASE("any bytes give an answer or an error") {
    const std::vector<std::string> pieces = {"4453",     "4",
                                             "0",        "moves",
                                             "move",     "result",
                                             "=",        ",",
                                             ";",        "\t",
                                             " ",        "\n",
                                             "\n",       "\r",
                                             "\"",       "#",
                                             "[",        "]",
                                             "{",        "}",
                                             ":",        R"({"moves":"4"})",
                                             "null",     "1.",
                                             "d1",       "-",
                                             "|",        ".......\n",
                                             "X",        "7/",
                                             "\xFF\xFE", "\x1b[",
                                             "e"};
    Random random(9);
    for (int round = 0; round < 4000; ++round) {
        std::string bytes;
        for (int count = random.below(14); count > 0; --count) {
            bytes += random.below(20) == 0 ? std::string(1, static_cast<char>(random.below(256)))
                                           : pieces[random.below(pieces.size())];
        }
        INFO(bytes);
        REQUIRE(broken_promise(bytes).empty());
    }
}

}  // namespace
}  // namespace fourinarow::test
