// Boards as programs and data sets hold them.
#include "support/catch.hpp"
#include "support/readings.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

/// 42 squares, top row first, of which only the lowest two of column 4 may be filled.
std::string stacked_squares(const std::string& lower, const std::string& upper = "0") {
    return repeated("0,", 31) + upper + ',' + repeated("0,", 6) + lower + ",0,0,0";
}

std::string header_of_squares() {
    std::string header;
    for (int square = 1; square <= square_count; ++square) {
        header += fmt::format("pos_{:02},", square);
    }
    return header + "winner\n";
}

/// Six lists of seven, which are empty but for the `bottom` one.
std::string plane_with(const std::string& bottom, const std::string& between = ", ") {
    return '[' + repeated("[0.0, 0, 0, 0, 0, 0, 0]" + between, 5) + '[' + bottom + "]]";
}

TEST_CASE_METHOD(Sandbox, "if only the other symbol can have opened, Alden did") {
    const auto [board, moves] = GENERATE(
        table<std::string, std::string>({{stacked_squares("2"), "4"},
                                         {stacked_squares("-1", "1"), "44"},
                                         {stacked_squares("2", "1"), "44"},
                                         {repeated("0", 38) + "2000", "4"},
                                         {"7/7/7/7/7/3y3 r", "4"},
                                         {"7/7/7/7/3r3/3y3", "44"},
                                         {"o," + repeated("b,", 41), "1"},
                                         {header_of_squares() + stacked_squares("-1"), "4"}}));
    INFO(board);
    const Run opened = prints(R"({"moves":")" + moves +
                              R"(","first":"alden","unknown":"order","valid":true})" + '\n');
    CHECK(run("fourinarow validate --json", board) == opened);
    CHECK(run("fourinarow validate --json --first alden", board) == opened);
    CHECK_THAT(run("fourinarow validate --first you", board).out, has("--first you contradicts"));
}

TEST_CASE_METHOD(Sandbox, "a board from the view of the side to move does not say who opened") {
    CHECK(run("fourinarow move", stacked_squares("-1")) == run("fourinarow move 4"));
}

TEST_CASE_METHOD(Sandbox, "a grid that is upside down is an error that says so") {
    CHECK_THAT(
        run("fourinarow validate", "0,0,0," + std::string(GENERATE("1", "2")) + repeated(",0", 38))
            .out,
        has("invalid") && has("legal upside down"));
    CHECK_THAT(run("fourinarow validate --grid", "...X...\n" + repeated(".......\n", 5)).out,
               has("legal upside down"));
    CHECK_THAT(run("fourinarow validate", stacked_squares("0", "1")).out,
               has("floating") && !has("upside"));
}

TEST_CASE("a table of boards has a square in each of 42 columns") {
    const std::string text = header_of_squares() + stacked_squares("1", "-1") + ",1\n" +
                             stacked_squares("1.0", "-0.0") + ",\n" + stacked_squares("1", "") +
                             ",0\n" + stacked_squares("2", "-1") + "\n0,0\n" + header_of_squares() +
                             stacked_squares("0");
    CHECK(read_all(TextSource("My boards\n" + text)) ==
          "[44] [4] 5:bad-grid 6:bad-grid 7:bad-grid []");
    CHECK(read_all(Trickle(',' + header_of_squares() + "7," + stacked_squares("1") + ",1")) ==
          "[4]");
}

TEST_CASE_METHOD(Sandbox, "in a table of boards, 1 is yours whoever opened") {
    const std::string table = header_of_squares() + repeated("0,", 35) + "1,0,0,-1,0,0,0,-1\n";
    CHECK_THAT(
        run("fourinarow show --json --first " + std::string(GENERATE("you", "alden")), table).out,
        has(R"("X..O...")"));
    CHECK_THAT(run("fourinarow validate --csv --keep winner", table).out, has(",-1,true,"));
}

TEST_CASE_METHOD(Sandbox, "an error about a row of squares is a case too") {
    CHECK(run("fourinarow validate --json | fourinarow check -",
              header_of_squares() + stacked_squares("0", "1"))
              .out == "1 passed, 0 failed\n");
}

TEST_CASE("a tensor may have its planes first") {
    const std::string one = plane_with("0, 0, 0, 1, 0, 0, 0");
    const std::string other = plane_with("1, 0, 0, 0, 0, 0, 0");
    const std::string none = plane_with("0, 0, 0, 0, 0, 0, 0");
    const std::string turn =
        '[' + repeated("[-1, -1, -1, -1, -1, -1, -1], ", 5) + "[-1, -1, -1, -1, -1, -1, -1]]";
    const auto [planes, expected] = GENERATE_COPY(
        table<std::string, std::string>({{one + ',' + other, "[41]"},
                                         {one + ',' + none, "[4]"},
                                         {none + ',' + one, "[4]"},
                                         {one + ',' + other + ',' + turn, "[41]"},
                                         {'[' + one + ',' + other + ']', "[41]"},
                                         {one + ',' + one, "1:bad-grid"},
                                         {turn + ',' + one + ',' + other, "1:bad-grid"}}));
    INFO(planes);
    CHECK(read_all(TextSource('[' + planes + ']')) == expected);
    CHECK(read_all(TextSource("{\"board\": [" + planes + "]}")) == expected);
    CHECK(read_all(TextSource("tensor([" + planes + "], device='cuda:0')")) == expected);
}

TEST_CASE("a tensor as PyTorch prints it is one picture") {
    const std::string printed =
        "tensor([" + plane_with("0., 0., 0., 1., 0., 0., 0.", ",\n         ") + ",\n\n        " +
        plane_with("1., 0., 0., 0., 0., 0., 0.", ",\n         ") + "])\n\n";
    CHECK(read_all(Trickle(printed + printed), {.pictures = true}) == "[41] [41]");
}

TEST_CASE("the squares of a table are found by their names, in any order") {
    std::string header = "Winner";
    for (int square = square_count; square >= 1; --square) {
        header += fmt::format(",Pos {}", square);
    }
    CHECK(read_all(TextSource(header + "\n0,1" + repeated(",0", 41))) == "[7]");
}

}  // namespace
}  // namespace fourinarow::test
