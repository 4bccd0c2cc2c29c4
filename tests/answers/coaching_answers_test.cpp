#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

std::string last_json_after(const std::string& moves, const std::string& lines) {
    return lines_of(Sandbox().run("fourinarow play --json --no-count " + moves, lines).out).back();
}

TEST_CASE("plan and threats add their keys to JSON") {
    CHECK_THAT(last_json_after("4455", "plan\n"),
               has(R"("plan":{"proof":"forcing","proved_after":0,"line":[3,2,6],"square":"f1",)"
                   R"("ends":"fork","text":"You can get two threats)"));
    CHECK_THAT(last_json_after("34", "plan\n"), has(R"("plan":null)"));
    CHECK_THAT(last_json_after("121212", "threats\n"),
               has(R"("threats":{"you":["a4"],"alden":["b4"]})"));
}

TEST_CASE("a hint adds the key best only if it names a column") {
    CHECK_THAT(last_json_after("4455", "hint 2\n"), has(R"("best":3,)"));
    CHECK_THAT(last_json_after("4455", "hint 1\n"), !has(R"("best")"));
}

TEST_CASE("a review's key_move is null unless somebody has won") {
    const Sandbox sandbox;
    CHECK_THAT(sandbox.run("fourinarow review --json 76744335").out,
               has(R"("turning_point":1,"key_move":7})"));
    CHECK_THAT(sandbox.run("fourinarow review --json 7674433").out, has(R"("key_move":null})"));
}

TEST_CASE("solve --explain gives the plan, and check passes it over") {
    const Sandbox sandbox;
    CHECK_THAT(sandbox.run("fourinarow solve --explain 4455").out,
               has("Plan: You can get two threats") && has("This is how it ends") &&
                   has("| . |!x!|*X*|*X*|*X*|!x!| . |"));
    CHECK_THAT(sandbox.run("fourinarow solve --explain --json 3").out, has(R"("plan":null)"));
    const Run checked = sandbox.run("fourinarow solve --explain --json 4455 | fourinarow check -");
    CHECK(checked.status == 0);
    CHECK_THAT(checked.out + checked.err, !has("plan"));
}

TEST_CASE("solve --explain shows the board on which the proof starts, and each footnote once") {
    const std::string text = Sandbox().run("fourinarow solve --explain 4342").out;
    CHECK_THAT(text, has("the drops 4 4 4 3 lead to this board.") &&
                         has("| x | . |1st| X | . | . | . |") && has("From there: ") &&
                         has("The three checks are") && has("Nobody may pass"));
    CHECK(text.find("Nobody may pass") == text.rfind("Nobody may pass"));
}

}  // namespace
}  // namespace fourinarow::test
