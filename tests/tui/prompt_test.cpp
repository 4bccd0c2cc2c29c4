#include "tui/prompt.hpp"

#include "support/catch.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE("Tab finishes commands and their arguments") {
    Prompt prompt;
    prompt.insert("op");
    CHECK(prompt.complete().empty());
    prompt.insert("ex");
    CHECK(prompt.complete().size() == 2);
    CHECK(prompt.text() == "opponent excel");
}

}  // namespace
}  // namespace fourinarow::test
