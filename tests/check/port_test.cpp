#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Port : Sandbox {
    /// The closing line, when `cases` are put to a faithful port of `opponent`.
    std::string totals(const std::string& cases, const std::string& opponent = "alden") const {
        return lines_of(
                   run("fourinarow check - --against 'fourinarow move --opponent " + opponent + "'",
                       cases)
                       .out)
            .back();
    }
};

TEST_CASE_METHOD(Port, "a port is expected to play our move, unless the case names one") {
    CHECK(totals("446\n", "wary") == "0 passed, 1 failed");
    CHECK(totals("446 move=5\n", "wary") == "1 passed, 0 failed");
}

TEST_CASE_METHOD(Port, "a case with no move to ask for is skipped") {
    CHECK(totals("start\n" + std::string(GENERATE("1122334", "1122334 result=you", "48",
                                                  "48 valid=no", "44 first=you"))) ==
          "1 passed, 0 failed, 1 skipped");
}

TEST_CASE_METHOD(Port, "a false expectation, or a lost position, is never skipped") {
    CHECK(totals(GENERATE("4458 move=1", "4458 valid=yes", "1122334 result=alden", "1122334 move=4",
                          "44 result=you", "44 first=you move=4", "4.4E+12", "4453 2", "#N/A")) ==
          "0 passed, 1 failed");
}

TEST_CASE_METHOD(Port, "every move that a case expects is compared") {
    CHECK(totals(GENERATE("44 move=4 move=1", "44 move=1 column=4")) == "0 passed, 1 failed");
}

TEST_CASE_METHOD(Port, "in a mixed file, another opponent's cases are ours to check") {
    CHECK(totals("446 opponent=wary move=5\n446 move=3\n") == "1 passed, 0 failed, 1 skipped");
    CHECK(totals("446 move=3\n446 opponent=wary move=3\n") == "1 passed, 1 failed");
    CHECK_THAT(run("fourinarow check examples/regression.txt --against 'fourinarow move'").out,
               has("2 cases for other opponents"));
}

TEST_CASE_METHOD(Port, "a file of one opponent is all put to the port") {
    CHECK(totals("1122334\n446 opponent=wary move=5\n446 opponent=wary\n", "wary") ==
          "2 passed, 0 failed, 1 skipped");
}

TEST_CASE_METHOD(Port, "a file with nothing to ask is status 2") {
    CHECK(run("fourinarow check - --against true", "1122334\n").status == 2);
}

TEST_CASE_METHOD(Port, "a port that never answers stops the run, and the report says so") {
    const Run result = run("fourinarow check - --against true --format tap", "4\n44\n");
    CHECK(result.status == 1);
    CHECK_THAT(result.out, has("not ok 1") && has("Bail out!") && !has("ok 2"));
}

}  // namespace
}  // namespace fourinarow::test
