#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE_METHOD(Sandbox, "make-suite makes a suite only for an opponent who has one") {
    const Run refused = run("make-suite " + std::string(GENERATE("", "excel", "alden wary")));
    CHECK(refused == Run{"", "usage: make-suite alden|wary\n", 2});
}

}  // namespace
}  // namespace fourinarow::test
