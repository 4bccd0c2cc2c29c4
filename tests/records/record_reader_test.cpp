#include "records/record_reader.hpp"

#include "records/record.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/readings.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE("files as people save them give the same games, in a file or a pipe") {
    const std::string text =
        GENERATE("4453\n12\n", "```text\n4453\n12\n```", "moves;n\n4.453;1\n12;2",
                 "#####\n4453\n#NOTE\n12", "4453\r\n12\r\n", "4453\r12",
                 "\n# note\n4453 # why\n \n12", "4453,\n,,\n12;;", "moves\n4453\n12",
                 "sep=;\n Note ; MOVES \nx;4453,0\n;;\ny;\"1 2\"", "id\tmoves\n1\t44 53\n2\t12.0",
                 "moves,note\n\"4,4,5,3\",\"two\nlines, \"\"quoted\"\"\"\n12,caf\xE9",
                 ",moves\n0,4453\n1,12", "\"#id\",moves\n1,4453\n2,12", "#,moves\n1,4453\n2,12",
                 "moves,note\n4453,moves\nmoves,note\n12,", "moves score\n4453 -1\n12  0",
                 "{\"moves\":\"4453\"}\n{\"Moves\": 12, \"x\": {\"moves\": \"7\"}}",
                 "[{\"moves\":\"4453\"},{\"moves\":[1,2]}]",
                 "[\n {\n  \"moves\": \"4453\"\n },\n {\"moves\": \"12\"}\n]\n",
                 "{\n  \"moves\": \"4453\"\n}\n12", "4453 move=4\nmoves = 12, rule = win",
                 "{\"moves\":\"4453\",\"x\":NaN}\n\uFEFF{\"moves\":\"12\"}",
                 "4453\n\xEF\xBB\xBF"
                 "12");
    INFO(text);
    CHECK(read_all(TextSource(text)) == "[4453] [12]");
    CHECK(read_all(Trickle(text, 1)) == "[4453] [12]");
}

TEST_CASE("every Unicode encoding is read, with a mark or without") {
    const std::string mark = GENERATE("", "\uFEFF");
    const std::string bytes = encoded(mark + "moves,note\r\n4453,é😀\r\n12,",
                                      GENERATE("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"));
    CHECK(read_all(TextSource(bytes)) == "[4453] [12]");
    CHECK(read_all(Trickle(bytes)) == "[4453] [12]");
}

TEST_CASE("damaged UTF-16 is a bad position, never a shorter one") {
    const std::string half_a_pair("\x00\xD8", 2);
    CHECK(read_all(TextSource(encoded("44", "UTF-16LE") + half_a_pair +
                              encoded("5\n12\n3", "UTF-16LE") + '4')) ==
          "1:bad-column [12] 3:bad-column");
}

TEST_CASE("an array as jq indents it is one position") {
    CHECK(read_all(Trickle(GENERATE("[\n  4,\n  4\n]\n12", "[\n  \"d\",\n  \"d\"\n]\n12",
                                    "[\r\n  \"D_Red\",\r\n  \"D_Yellow\"\r\n]\r\n12"))) ==
          "[44] [12]");
}

TEST_CASE("a Kaggle observation is read by its board") {
    const std::string board = "[" + repeated("0, ", 38) + "1, 0, 0, 0]";
    CHECK(read_all(TextSource(R"({"board": )" + board + R"(, "mark": 2, "step": 1})")) == "[4]");
    CHECK(read_all(TextSource("{'step': 1, 'board': " + board + ", 'mark': 2}")) == "[4]");
}

TEST_CASE("a PettingZoo observation is read on a line, as a board, indented and as a picture") {
    const std::string empty_row = "[" + repeated("[0, 0], ", 6) + "[0, 0]], ";
    const std::string list =
        "[" + repeated(empty_row, 5) + "[" + repeated("[0, 0], ", 6) + "[0, 1]]]";
    CHECK(read_all(TextSource(list + "\n{\"board\": " + list + "}\n[\n" + list.substr(1))) ==
          "[7] [7] [7]");
    const std::string numpy = "[" + repeated("[" + repeated("[0 0]\n  ", 6) + "[0 0]]\n\n ", 5) +
                              "[" + repeated("[0 0]\n  ", 6) + "[0 1]]]\n";
    CHECK(read_all(TextSource(numpy), {.pictures = true}) == "[7]");
}

TEST_CASE("PettingZoo's whole object is read, but only for the agent whose turn it is") {
    const std::string empty_row = "[" + repeated("[0, 0], ", 6) + "[0, 0]], ";
    const std::string start = R"({"observation": [)" + repeated(empty_row, 5) + "[" +
                              repeated("[0, 0], ", 5) + R"([0, 1], [1, 0]]], "action_mask": )";
    CHECK(read_all(TextSource(start + "[1, 1, 1, 1, 1, 1, 1]}")) == "[76]");
    CHECK_THAT(read_all(TextSource(start + "[0, 0, 0, 0, 0, 0, 0]}")), has("ambiguous"));
}

TEST_CASE("a whole Kaggle episode is refused with the line that splits it") {
    const std::string steps = repeated(R"([{"observation": {"board": []}}],)", GENERATE(1U, 5000U));
    const std::vector<Reading> all =
        readings(TextSource(R"({"configuration": {}, "steps": [)" + steps + "[]]}"));
    REQUIRE(all.size() == 1);
    CHECK_THAT(all[0].given.error().message, has("jq -c '.steps[][0].observation'"));
}

TEST_CASE("a line with a position or an expectation is never a header") {
    CHECK(read_all(TextSource("start move=4\n4453 move=1 # threats, moves\n")) == "[] [4453]");
    CHECK(read_all(TextSource("44 # threats, moves\n12")) == "[44] [12]");
    CHECK(read_all(TextSource("moves,note\nddec,moves\n12,x")) == "[4453] [12]");
}

TEST_CASE("a line with a position or an expectation is never a title") {
    CHECK(read_all(TextSource("4453 score=9\nmoves,move\nstart,4\n")) == "[4453] []");
    CHECK(read_all(TextSource("d1 d2 e1\nddec\n4444444\nmoves\n44\n")) ==
          "[445] [4453] 3:column-full [44]");
    CHECK(read_all(TextSource("what rule=win\n4458,typo\nmoves\n44\n")) ==
          "1:bad-column 2:bad-column [44]");
}

TEST_CASE("a mistyped case above a header is no title") {
    const std::string line = GENERATE("4453 move 1", "44 move: 1", "start move 4", "4453 is 1",
                                      "4x53,1", "x453;1", "a,4453,1", "NaN,1");
    INFO(line);
    const std::vector<Reading> all = readings(TextSource(line + "\nmoves,move\n44,4\n"));
    REQUIRE(all.size() == 2);
    CHECK_FALSE(all[0].given);
}

TEST_CASE("a title may have numbers in it") {
    const std::string title = GENERATE("4 in a row", "500 cases", "2024 results", "12/12/2024",
                                       "Q1,2024", "Openings after 4453", "1st round");
    INFO(title);
    CHECK(read_all(TextSource(title + "\nmoves\n44\n")) == "[44]");
}

TEST_CASE("a case is no fence, though it starts like one") {
    CHECK(read_all(TextSource("```4453 move=1\n```44\n```c\n```text title=x\n12")) ==
          "1:bad-column 2:bad-column [12]");
}

TEST_CASE("a year or a name above a header is a title") {
    CHECK(read_all(TextSource("2024\nFeb,,\nGame #,moves\n1,44\n")) == "[44]");
}

TEST_CASE("in a table, a # starts a row if the row has a position") {
    CHECK(read_all(TextSource("id,moves,move\n#1,4453,1\n\"#2\",4458,1\n")) ==
          "[4453] 3:bad-column");
    CHECK(read_all(TextSource("id,moves,move\n# 1,4453,1\n#see,also,this\n#1\n")).empty());
    CHECK(read_all(TextSource("moves,move\n#4453,1\n")).empty());
}

TEST_CASE("a row with a # in its id is kept, even if it is short or mistyped") {
    CHECK(read_all(TextSource("id,moves,move,note\n#1,4453,1\n#a,dd\n#b,44x3,1\n#3,,1\n#4,x\n")) ==
          "[4453] [44] 4:bad-column 5:bad-record 6:bad-column");
}

TEST_CASE("a comment in capitals is no spreadsheet error") {
    CHECK(read_all(TextSource("#WHY?\n44\n#NAME?")) == "[44] 3:bad-column");
}

TEST_CASE("ditto marks hide no row") {
    CHECK(read_all(TextSource("moves,move,note\n4453,6,\"\n44,1,\"\nstart,4,x\n")) ==
          "2:bad-record 3:bad-record []");
    CHECK(read_all(TextSource("note,moves\n\",4453\n\",44\nx,12\n")) ==
          "2:bad-record 3:bad-record [12]");
}

TEST_CASE("an open quote hides no row, even a short or mistyped one") {
    const auto [text, expected] = GENERATE(table<std::string, std::string>(
        {{"moves,move,note,by\n4453,6,\"\n4453,3,\"", "2:bad-record 3:bad-record"},
         {"moves,move,note\n4453,6,\"\n44x3,3,\"", "2:bad-record 3:bad-record"},
         {"moves,move,note\n4453,6,\"\noops,3,\"", "2:bad-record 3:bad-record"},
         {"moves,note\n4453,\"same\n44\nend\"", "2:bad-record [44] 4:bad-column"},
         {"id,moves,note,by\n1,44,\"same\n2,33\n3,22,x\n4,11,6\"\n5,55",
          "2:bad-record [33] [22] [11] [55]"}}));
    INFO(text);
    CHECK(read_all(TextSource(text)) == expected);
    CHECK(read_all(Trickle(text)) == expected);
}

TEST_CASE("a note of several lines may have commas and numbers in it") {
    const std::string note = GENERATE("one\ntwo, and three", "steps:\n1. block\n2. win", "plan\nb",
                                      "is it won?\nyes, in 3", "\nfirst\n\nsecond\n");
    INFO(note);
    CHECK(read_all(TextSource("moves,note,move\n4453,\"" + note + "\",6\n12")) == "[4453] [12]");
    CHECK(read_all(TextSource("moves,move,note\n4453,6,\"" + note + "\"\n12")) == "[4453] [12]");
}

TEST_CASE("a line that starts with # is a row if it could be one") {
    const auto [line, expected] = GENERATE(
        table<std::string, std::string>({{"\"# of discs\",4453,yes", "[4453]"},
                                         {"\"# of\ndiscs\",4453,yes", "[4453]"},
                                         {"#bug,ddxc", "2:bad-column"},
                                         {"#bug,oops,yes", "2:bad-column"},
                                         {"# a note", ""},
                                         {"# of discs,4453,yes", ""},
                                         {"#todo,later", ""},
                                         {"#see,page", ""},
                                         {"\"# a note, as a spreadsheet saves it\",,", ""}}));
    INFO(line);
    CHECK(read_all(TextSource("name,moves,valid\n" + line)) == expected);
}

TEST_CASE("a # inside the quotes of a position comments nothing out") {
    CHECK(read_all(TextSource("\"#453\" move=3\n\"# a note, saved\",,\n")) == "1:bad-column");
    CHECK(read_all(TextSource("moves,move\n\"#453\",3\n#453,3\n")) == "2:bad-column");
}

TEST_CASE("a row that was sorted above its header is neither a title nor a comment") {
    const std::string line =
        GENERATE("x1,443,1", "x1,ddxc", "x1,,1", "#1,443,1", "\"# of discs\",443,1", "44xmove=1");
    INFO(line);
    const std::vector<Reading> all = readings(TextSource(line + "\nid,moves,move\nx2,4453,6"));
    REQUIRE(all.size() == 2);
    CHECK_THAT(all[0].given.error().message, has("stands above the header"));
}

TEST_CASE("titles and comments above a header may have cells of their own") {
    CHECK(read_all(TextSource("2024\nFeb\nQ1,2024\n#saved,2024-01-05\n#todo,later\n44 moves\n"
                              "id,moves,move\nx2,4453,6")) == "[4453]");
}

TEST_CASE("a line with a moves cell is a new header only if it could not be a row") {
    CHECK(read_all(TextSource("moves,valid,tag\n4453,yes,\nddxc,yes,moves\noops,no,moves")) ==
          "[4453] 3:bad-column 4:bad-column");
    CHECK(read_all(TextSource("moves,tag\nddxc,moves\n12")) == "2:bad-column [12]");
    const std::string header = GENERATE("id,moves", "game,moves", "date,moves", "Idea,Moves");
    CHECK(read_all(TextSource("moves,move\n4453,6\n" + header + "\nx,12")) == "[4453] [12]");
}

TEST_CASE("a row of totals is no game, whatever kind of total it is") {
    const std::string label = GENERATE("Grand Total,", "Subtotal,", "TOTALS:,", ",Ann Total");
    CHECK(read_all(TextSource("id,name,moves\n1,Ann,44\n" + label + ",77")) == "[44] 3:ambiguous");
    CHECK(read_all(TextSource("id,moves\nTotal rout,77")) == "[77]");
}

TEST_CASE("a last move of 0 is not dropped as if it followed a decimal comma") {
    const std::string text =
        GENERATE(R"({"moves":[4,4,5,3,6,2,0]})", R"({"moves":"4,4,5,3,0"})", R"({"moves":[4,0]})",
                 "moves\n\"4,4,5,3,0\"", "moves\n\"[4,0]\"", "moves=4,4,5,3,0");
    INFO(text);
    CHECK_THAT(readings(TextSource(text)).at(0).given.error().message, has("--zero-based"));
}

TEST_CASE("a game in a field may have a decimal comma") {
    CHECK(read_all(TextSource(GENERATE(R"({"moves":"4453,0"})", "moves\n\"4453,0\"",
                                       "moves;n\n4 453,00;1"))) == "[4453]");
}

TEST_CASE("an object and an empty board are no position, but an empty list of moves is") {
    CHECK(read_all(TextSource(R"({"moves":{}} {"board":{}} {"board":[]} {"board":""})")) ==
          "1:bad-record 1:bad-record 1:bad-grid 1:bad-grid");
    CHECK(read_all(TextSource(R"({"moves":[]})")) == "[]");
}

TEST_CASE("an object may go on over further lines, wherever its first key stands") {
    const std::string text = GENERATE("{\"id\": 1,\n \"moves\": \"4453\"\n}\n8",
                                      "{\"moves\": \"4453\"\n, \"id\": 1\n}\n8",
                                      "{'id': 1,\n 'moves': [4, 4,\n           5, 3]}\n8");
    INFO(text);
    CHECK(read_all(TextSource(text)) == "[4453] 4:bad-column");
    CHECK(read_all(Trickle(text)) == "[4453] 4:bad-column");
}

TEST_CASE("a number too big for a double costs nothing in a key that is ignored") {
    const std::string number =
        GENERATE_COPY(std::string("1e400"), std::string("[-1.5E+999]"), std::string(400, '9'));
    const std::string text = R"({"a":"\"12\\","n":)" + number + R"(,"moves":"4453"})" + "\n" +
                             R"({"n":)" + number + R"(,"moves":12})";
    CHECK(read_all(TextSource(text)) == "[4453] [12]");
    CHECK(read_all(Trickle(text)) == "[4453] [12]");
    CHECK(read_all(TextSource(R"({"moves":1e400})")) == "1:rounded");
}

TEST_CASE("a note of several lines may stand before the moves") {
    CHECK(read_all(TextSource("note,moves\n\"one\n\ntwo\",4453\nx,12")) == "[4453] [12]");
}

TEST_CASE("fields apart by spaces never came from a spreadsheet") {
    CHECK(read_all(TextSource("3333332222224440 13"), {Numbering::FromZero, {"moves", "score"}}) ==
          "[4444443333335551]");
}

TEST_CASE("pictures are parted by blank lines, unless each row has one") {
    const std::string tight = repeated(".......\n", 5) + "...X...\n\n";
    const std::string spaced = " 1 2 3 4 5 6 7\n\n" + repeated("| | | | | | | |\n\n", 5) +
                               "|X| | | | | | |\n\n---------------\n\n";
    CHECK(read_all(Trickle(spaced + tight + "# Two more.\n\n" + tight + spaced),
                   {.pictures = true}) == "[1] [4] [4] [1]");
}

TEST_CASE("a short picture, or none, costs only itself") {
    const std::string picture = repeated(".......\n", 5) + "...X...\n";
    CHECK(read_all(TextSource(picture.substr(8) + "\n4453\n\n" + picture), {.pictures = true}) ==
          "1:bad-grid 7:bad-grid [4]");
}

TEST_CASE("a picture may be all in comments, as OpenSpiel prints it") {
    CHECK(read_all(TextSource(repeated("# .......\n", 5) + "# ...x...\n"), {.pictures = true}) ==
          "[4]");
}

TEST_CASE("a picture in comments is not lost to one that touches it") {
    const std::string commented = repeated("# .......\n", 5) + "# ...x...\n";
    const std::string plain = repeated(".......\n", 5) + "x......\n";
    CHECK(read_all(TextSource(commented + plain + '\n' + plain + commented), {.pictures = true}) ==
          "1:bad-grid 14:bad-grid");
}

TEST_CASE("nested lists of blank strings are a picture each, even if it is empty") {
    const std::string row = "[" + repeated("' ', ", 7) + "], ";
    const std::string last = "['X', " + repeated("' ', ", 6) + "]]\n\n";
    const std::string one_disc = "[" + repeated(row, 5) + last;
    CHECK(read_all(TextSource(one_disc + "[" + repeated(row, 6) + "]\n\n" + one_disc),
                   {.pictures = true}) == "[1] [] [1]");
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
         {"id,moves\n1,11\n2,33\nTotal,44", "[11] [33] 4:ambiguous"},
         {"moves,moves\n4,5", "2:ambiguous"},
         {"moves,first\n4,me\n12,Alden", "2:bad-record [12]"},
         {"44 frist=you\n12", "1:bad-record [12]"},
         {"44 result=\" \"\n12", "1:bad-record [12]"},
         {"{\"moves\":null}\n{\"moves\":\"\"}", "1:bad-record []"},
         {"{\"moves\":\"44\n{\"moves\":\"12\"}", "1:bad-record [12]"},
         {"{\"moves\":1234567123456712}\n{}", "1:rounded 2:bad-record"},
         {"moves\n4453 -1\n12", "2:bad-column [12]"},
         {"{\"moves\":[4,-4]}\n12", "1:bad-column [12]"},
         {"{\"moves\":\"44\",\n{\"moves\":\"12\"}", "1:bad-record [12]"},
         {"{\n  \"moves\": x,\n  \"a\": 1\n}\n12", "1:bad-record [12]"},
         {"{\"id\": x,\n \"moves\": \"44\"\n}\n12", "1:bad-record [12]"},
         {"{\"moves\":\"44\"\n4453\n12", "1:bad-record [4453] [12]"},
         {"  {\"moves\":x}\n    12", "1:bad-record [12]"},
         {"{\n  \"moves\":\n{\"moves\":\"12\"}", "1:bad-record [12]"},
         {"[{\"moves\":4 x},{\"moves\":\"12\"},{x}]\n3", "1:bad-record [12] 1:bad-record [3]"},
         {"{\"moves\":\"44\"} 5", "[44] 1:bad-record"},
         {"[\n{\"moves\":\"12\"},\n4", "[12] 3:bad-record 3:bad-record"}}));
    INFO(text);
    CHECK(read_all(TextSource(text)) == expected);
}

TEST_CASE("named fields may be split by anything") {
    CHECK(read_all(TextSource("4453 -1\n4,4,5,3 2\n12;0\n4 4 5"), {.fields = {"moves", "score"}}) ==
          "[4453] [4453] [12] 4:bad-record");
}

TEST_CASE("only a lone blank line is the empty grid") {
    CHECK(read_all(TextSource("\n")) == "[]");
    CHECK(read_all(TextSource("\n{\"moves\":\"4\"}")) == "[4]");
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

TEST_CASE("each line of a run of open quotes is an error, and the row after them is read") {
    const std::string text =
        "moves" + repeated(",a", 300) + '\n' + repeated("x\",\"y\n", 300) + "12";
    const std::vector<Reading> all = readings(TextSource(text));
    REQUIRE(all.size() == 301);
    CHECK(std::ranges::count_if(all, [](const Reading& row) { return !row.given; }) == 300);
    CHECK(all.back().given->game.digits() == "12");
}

TEST_CASE("a row may have many cells of several lines") {
    CHECK(read_all(TextSource("moves" + repeated(",a", 800) + "\n44" + repeated(",\"x\ny\"", 800) +
                              "\n12")) == "[44] [12]");
}

}  // namespace
}  // namespace fourinarow::test
