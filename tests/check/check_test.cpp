#include "records/decoder.hpp"
#include "support/catch.hpp"
#include "support/readings.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE_METHOD(Sandbox, "a failure shows the place, both answers, the grid and the reason") {
    write("cases",
          "start move=4\n7473 move=2 rule=middle\n4444444 valid=no\n446 opponent=wary column=5\n");
    const Run result = run("fourinarow check cases");
    CHECK(result.status == 1);
    CHECK_THAT(result.out, has("cases:2: 7473: move: expected 2, actual 5\n") && has("| X | X |") &&
                               has("Alden takes 5"));
    CHECK(lines_of(result.out).back() == "3 passed, 1 failed");
}

TEST_CASE_METHOD(Sandbox, "a check must be able to fail") {
    const std::string line =
        GENERATE("4453", "4453 mvoe=4", "4453 move=", "4453 move=9", "4 rule=best",
                 "4 opponent=bob move=4", "4 opponent=random rule=random", "1122334 move=4",
                 "48 move=4", "4 valid=no", "44 first=you move=4", "4 first=me valid=no", "move=4",
                 "4 move=4 move=5", "moves,valid\n,no");
    INFO(line);
    const Run result = run("fourinarow check -", line);
    CHECK(result.status == 1);
    CHECK(lines_of(result.out).back() == "0 passed, 1 failed");
}

TEST_CASE_METHOD(Sandbox, "a file with no cases is status 2, and the others still run") {
    write("empty", GENERATE("", "\n", "# note\n", "moves,move\n"));
    const Run result = run("fourinarow check empty missing -", "start move=4");
    CHECK(result.status == 2);
    CHECK(result.out == "1 passed, 0 failed\n");
    CHECK_THAT(result.err, has("empty has no cases") && has("cannot read missing"));
}

TEST_CASE_METHOD(Sandbox, "a table's notes are ignored and named once") {
    CHECK(run("fourinarow check -", "moves;Move;valid;note\n4453;6,0;TRUE;a\n7473;5;;b\n") ==
          Run{"2 passed, 0 failed\n", "stdin: ignoring the field 'note'.\n", 0});
}

TEST_CASE_METHOD(Sandbox, "reports for CI keep users' text as text") {
    write("a# TODO <b>", "start move=4\n\"&\x01 move=4\n");
    CHECK_THAT(run("fourinarow check a* --format tap").out,
               has("TAP version 13\nok 1 - a\\# TODO <b>:1: start\nnot ok 2 - a\\# TODO") &&
                   has("\n1..2\n"));
    CHECK_THAT(
        run("fourinarow check a* --format junit").out,
        has(R"(tests="2" failures="1")") && has(R"(name="a# TODO &lt;b&gt;:2: &quot;&amp;\x01")"));
    CHECK_THAT(run("fourinarow check a* --format json").out,
               has(R"("input":"\"&\u0001","status":"failed")") &&
                   has(R"({"passed":1,"failed":1,"skipped":0})"));
}

TEST_CASE_METHOD(Sandbox, "an update changes the answers and no other byte") {
    const auto [before, after] = GENERATE(table<std::string, std::string>(
        {{"# caf\xE9\r\n7473   move=1  # why\r\n4453 # bare\r\n1122334",
          "# caf\xE9\r\n7473   move=5  # why\r\n4453 move=6 result=ongoing # bare\r\n1122334 "
          "result=you"},
         {"48 move=1\n4 mvoe=1\n4 opponent=excel move=1\n4 valid=false\n48 valid=yes\n48\n",
          "48 move=1\n4 mvoe=1\n4 opponent=excel move=1\n4 valid=true\n48 valid=yes\n48\n"},
         {"Title\nmoves;move;note;result\n7473;\"1\";\"a\nb\"\n4453\n",
          "Title\nmoves;move;note;result\n7473;\"5\";\"a\nb\"\n4453;6;;ongoing\n"},
         {"moves,move\n1122334,\n", "moves,move,result\n1122334,,you\n"},
         {"moves,valid\n4453\n4,no\n44,,x\n", "moves,valid\n4453\n4,yes\n44,,x\n"},
         {"moves\n4453\n1122334,,\n", "moves,move,result\n4453,6,ongoing\n1122334,,you,,\n"},
         {R"([{"moves": "7473", "column": 1}, {"moves": "4453", "result": null}])",
          R"([{"moves": "7473", "column": 5}, {"moves": "4453", "result": "ongoing","move":6}])"}}));
    const auto wide = [](const std::string& text) {
        return encoded("\uFEFF" + plain_text(text), "UTF-16LE");
    };
    write("cases", before);
    write("wide", wide(before));
    CHECK_THAT(run("fourinarow check --update cases wide").err, !has(" 0 cases changed"));
    CHECK(read("cases") == after);
    CHECK(read("wide") == wide(after));
    CHECK_THAT(run("fourinarow check --update cases").err, has(" 0 cases changed"));
}

TEST_CASE_METHOD(Sandbox, "an update that cannot finish loses nothing") {
    write("cases", "# keep\n4453\n");
    CHECK(run("(ulimit -f 0; fourinarow check --update cases) 2>&1 | grep -c 'cannot write'") ==
          prints("1\n"));
    CHECK(run("fourinarow check --update - < cases").status == 2);
    CHECK(run("fourinarow check --update cases --against true").status == 2);
    CHECK(read("cases") == "# keep\n4453\n");
}

// The tests of `replace_file` show that a kill cannot tear a file that is written so.
TEST_CASE_METHOD(Sandbox, "an update replaces the file whole, and never writes into it") {
    write("cases", "4453\n");
    run("ln cases old; fourinarow check --update cases");
    CHECK(read("cases") == "4453 move=6 result=ongoing\n");
    CHECK(read("old") == "4453\n");
}

TEST_CASE_METHOD(Sandbox, "an update refuses a file that changed meanwhile") {
    write("cases", repeated("4453\n", 50'000));
    const Run result =
        run("fourinarow check --update cases & while kill -0 $! 2>/dev/null; do echo '#' >> cases; "
            "done; wait $!");
    CHECK(result.status == 2);
    CHECK_THAT(result.err, has("changed meanwhile"));
}

TEST_CASE_METHOD(Sandbox, "another Alden is checked against ours") {
    CHECK(run("fourinarow check - --against 'fourinarow move'", "start\n446\n1122334\n48\n") ==
          prints("2 passed, 0 failed, 2 skipped\n"));
    CHECK(run("fourinarow check - --zero-based --against 'fourinarow move --zero-based'", "335\n")
              .status == 0);
    const Run drifted =
        run("fourinarow check - --against 'fourinarow move --opponent wary'", "446\n");
    CHECK(drifted.status == 1);
    CHECK_THAT(drifted.out, has("expected 3, actual 5"));
    CHECK(lines_of(
              run("fourinarow check - --against 'fourinarow move'", "44 result=you\n4.4E+12\n").out)
              .back() == "0 passed, 2 failed");
    CHECK(run("fourinarow check - --against true", "1122334\n").status == 2);
}

}  // namespace
}  // namespace fourinarow::test
