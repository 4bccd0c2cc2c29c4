#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE_METHOD(Sandbox, "a board of emoji reads back as the same grid") {
    const std::string options = GENERATE("", " --first alden", " --opponent excel");
    std::string games = "start\n" + std::string(drawn_game) + '\n';
    Random random(3);
    for (int round = 0; round < 100; ++round) {
        games.append(random_game(random, 1 + random.below(square_count)).digits()) += '\n';
    }
    write("games", games);
    const std::string grids = R"( --json | grep -o '"first":"[a-z]*"\|"grid".*')";
    const Run direct = run("fourinarow show --file games" + options + grids);
    REQUIRE(lines_of(direct.out).size() == 204);
    CHECK(run("fourinarow show --style emoji --file games" + options + " | fourinarow show --grid" +
              grids) == direct);
}

TEST_CASE_METHOD(Sandbox, "a winning line of emoji is square") {
    CHECK_THAT(run("fourinarow show 1122334 --style emoji").out,
               has("\n🔴🔴🔴⚪⚪⚪⚪\n🟨🟨🟨🟨⚪⚪⚪\nYou win!"));
}

TEST_CASE_METHOD(Sandbox, "an SVG marks the last disc and the winning line") {
    const std::string won = run("fourinarow show 1122334 --style svg").out;
    CHECK_THAT(won, has(R"(d="M60 384L240 384")") && has(R"(cx="240" cy="384" r="8")"));
    CHECK_THAT(run("fourinarow show '7/7/7/7/7/3r3 y' --style svg").out,
               has("</svg>") && !has("<path") && !has(R"(r="8")"));
    if (has_program("python3")) {
        CHECK(run("python3 -c 'import sys, xml.dom.minidom as x; x.parse(sys.stdin)'", won) ==
              prints(""));
    }
}

TEST_CASE_METHOD(Sandbox, "a bad position adds nothing to an SVG") {
    const Run bad = run("fourinarow show --style svg", "48\n");
    CHECK(bad.status == 1);
    CHECK(bad.out.empty());
    CHECK_THAT(bad.err, has("line 1"));

    const Run mixed = run("fourinarow show --style svg", "48\n4\n48\n");
    CHECK(mixed.status == 1);
    CHECK(mixed.out == run("fourinarow show 4 --style svg").out);
}

TEST_CASE_METHOD(Sandbox, "an SVG holds one position, and only show draws one") {
    const Run two = run("fourinarow show --style svg", "4\n5\n");
    CHECK(two.status == 2);
    CHECK(two.out == run("fourinarow show 4 --style svg").out);
    CHECK(run("fourinarow play --style svg").status == 2);
}

}  // namespace
}  // namespace fourinarow::test
