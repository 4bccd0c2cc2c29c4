#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE_METHOD(Sandbox, "JSON that we did not write obeys --zero-based") {
    const std::string object = GENERATE(R"({"moves":[3,3,4,2]})", R"({"id":1,"moves":"3342"})",
                                        R"({"moves":"3342","id":1})", R"([{"moves":3342}])",
                                        R"({"moves":"3342","score":0,"zero_based":true})");
    CHECK(run("fourinarow solve --zero-based", object) == prints("-2\n"));
}

TEST_CASE_METHOD(Sandbox, "with --zero-based, a 0 in JSON is a column") {
    CHECK(run("fourinarow convert --to letters --zero-based", R"({"moves":"30"})") ==
          prints("da\n"));
    CHECK(run("fourinarow check - --zero-based",
              R"({"moves":[3,3,4,2],"move":5,"replies":[3,3,3,3,3,6,5]})") ==
          prints("1 passed, 0 failed\n"));
}

TEST_CASE_METHOD(Sandbox, "our JSON reads back the same, with --zero-based or without it") {
    const std::string command = GENERATE("move", "move --replies", "solve --all", "validate",
                                         "result", "show", "convert", "review");
    run("fourinarow " + command + " ddec --json --zero-based > saved");
    CHECK(run("fourinarow convert --to letters < saved") == prints("ddec\n"));
    const Run flagged = run("fourinarow convert --to letters --zero-based < saved");
    CHECK(flagged.out == "ddec\n");
    CHECK_THAT(flagged.err, has(R"(add "zero_based": true)"));
}

TEST_CASE_METHOD(Sandbox, "our JSON still counts from 1 after its keys were sorted") {
    CHECK(run("fourinarow check - --zero-based",
              R"({"column":6,"ends":null,"moves":"4453","rule":"threat"})")
              .out == "1 passed, 0 failed\n");
}

TEST_CASE_METHOD(Sandbox, "every table that counts from 0 reads back with no flag") {
    const std::string command = GENERATE("move", "move --replies", "solve --all", "validate",
                                         "result", "convert", "grade alden");
    run("fourinarow " + command + " --zero-based --csv --keep id --file - > saved",
        "id,moves\n1,3342\n2,0606\n3,7\n");
    CHECK(run("fourinarow convert --to letters < saved").out == "ddec\nagag\n-\n");
    if (command != "convert" && command != "grade alden") {
        CHECK(run("fourinarow check saved").out == "3 passed, 0 failed\n");
    }
}

TEST_CASE_METHOD(Sandbox, "records that count from 0 and from 1 may be joined") {
    const std::string match = "fourinarow match alden excel --games 4 --seed 1 --record ";
    run(match + "one; " + match + "zero --zero-based");
    const Run joined = run("cat zero one | fourinarow convert");
    CHECK(lines_of(joined.out).size() == 8);
    CHECK(joined == run("cat one one | fourinarow convert"));
}

TEST_CASE_METHOD(Sandbox, "a zero_based field overrides the flag, and must be true or false") {
    CHECK(run("fourinarow solve --zero-based",
              "4453 zero_based=no\n3342 zero_based=TRUE\n3342 zero_based=maybe\n")
              .out == "-2\n-2\n-\n");
}

TEST_CASE_METHOD(Sandbox, "an update does not change how an object counts") {
    write("cases", "{\"moves\":\"3342\",\"id\":1}\n{\"moves\":\"4453\"}\n");
    CHECK(run("fourinarow check --update cases --zero-based").out == "2 passed, 0 failed\n");
    CHECK_THAT(read("cases"), has(R"("id":1,"move":5)") && has(R"("4453","move":6)"));
}

TEST_CASE_METHOD(Sandbox, "a table still counts from 0 after its headings were tidied") {
    CHECK(run("fourinarow solve", "Moves,Zero Based\n3342,TRUE\n") == prints("-2\n"));
}

}  // namespace
}  // namespace fourinarow::test
