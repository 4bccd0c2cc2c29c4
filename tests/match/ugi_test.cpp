#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Ugi : Sandbox {
    std::string answers(const std::string& lines) const { return run("fourinarow ugi", lines).out; }
};

const std::string won_position = "position startpos moves a a b b c c d\n";

TEST_CASE_METHOD(Ugi, "the engine gives its name and options") {
    CHECK_THAT(answers("ugi\n"),
               has("id name fourinarow") && has("\noption name Opponent") && has("\nugiok\n"));
}

TEST_CASE_METHOD(Ugi, "the engine is ready, whatever ends the line") {
    CHECK(answers(GENERATE("isready\n", "isready\r\n")) == "readyok\n");
}

TEST_CASE_METHOD(Ugi, "unknown commands and options get no answer") {
    CHECK(answers("what\nsetoption name Hash value 1\nstop\nisready\n") == "readyok\n");
}

TEST_CASE_METHOD(Ugi, "moves may be letters or digits") {
    CHECK(answers("position startpos moves d 4 f\ngo\n") == "bestmove c\n");
}

TEST_CASE_METHOD(Ugi, "an option changes the opponent") {
    CHECK(answers("setoption name Opponent value wary\nposition startpos moves d d f\ngo\n") ==
          "bestmove e\n");
}

TEST_CASE_METHOD(Ugi, "moves go on from a FEN") {
    CHECK(answers("position fen 7/7/7/7/yyy4/rrr4 r 1 moves d\nquery result\n") ==
          "response p1win\n");
}

TEST_CASE_METHOD(Ugi, "the engine says whose turn it is") {
    CHECK(answers("query p1turn\n") == "response true\n");
    CHECK(answers("position startpos moves d\nquery p1turn\n") == "response false\n");
}

TEST_CASE_METHOD(Ugi, "a won game is over, and has no move") {
    CHECK(answers(won_position + "query gameover\ngo\n") == "response true\nbestmove 0000\n");
}

TEST_CASE_METHOD(Ugi, "a new game forgets the last") {
    CHECK(answers(won_position + "uginewgame\nquery result\n") == "response none\n");
}

TEST_CASE_METHOD(Ugi, "an illegal position is explained, and has no move") {
    CHECK_THAT(answers("position startpos moves h\ngo\n"),
               has("info string illegal position: move 1") && has("\nbestmove 0000\n"));
}

TEST_CASE_METHOD(Ugi, "an illegal move ends the game, and loses it") {
    const auto [position, result] =
        GENERATE(table<std::string, std::string>({{"startpos moves h", "p2win"},
                                                  {"startpos moves d 0000 d", "p1win"},
                                                  {"startpos moves d dx", "p1win"},
                                                  {"startpos moves a a a a a a a", "p2win"},
                                                  {"startpos moves a a b b c c d 0000", "p1win"},
                                                  {"fen 7/7/7/7/7/7 y moves h", "p1win"},
                                                  {"fen 7/7/7/7/7/3r3 r moves d", "none"},
                                                  {"nonsense", "none"}}));
    CHECK_THAT(answers("position " + position + "\nquery gameover\nquery result\n"),
               has("\nresponse true\nresponse " + result + '\n'));
}

TEST_CASE_METHOD(Ugi, "either colour may have opened a FEN, and r is player 1") {
    CHECK(
        answers("position fen 7/7/7/7/rrr4/yyy4 y 4\nquery p1turn\ngo\nmoves d\nquery result\n") ==
        "response false\nbestmove d\nresponse p2win\n");
    CHECK(answers("position fen 7/7/7/7/7/3y3 r\nquery p1turn\n") == "response true\n");
}

TEST_CASE_METHOD(Ugi, "a bare moves goes on from the position, and may list none") {
    CHECK(answers("position startpos moves\nmoves d\nmoves\nmoves d f\ngo\n") == "bestmove c\n");
}

TEST_CASE_METHOD(Ugi, "every query gets a response") {
    CHECK(answers("query weather\n") == "response unknown\n");
}

TEST_CASE_METHOD(Ugi, "perfect gives its score as a mate, or as 0") {
    const auto [moves, score] = GENERATE(table<std::string, std::string>(
        {{"a a b b c c", "mate 1"}, {"d d e e c", "mate -1"}, {"c", "cp 0"}}));
    CHECK_THAT(
        run("fourinarow ugi --opponent perfect", "position startpos moves " + moves + "\ngo\n").out,
        has(" score " + score + " time ") && has(" nodes "));
}

TEST_CASE_METHOD(Ugi, "nothing is read after quit") {
    CHECK(answers("isready\nquit\ngo\n") == "readyok\n");
}

TEST_CASE_METHOD(Ugi, "perfect honours stop and the limits of go") {
    const std::string go =
        GENERATE("go movetime 0\n", "go nodes 1\n", "go infinite\nstop\n", "go infinite\nquit\n");
    CHECK_THAT(answers("setoption name Opponent value perfect\nposition startpos moves " +
                       std::string(hard_game) + '\n' + go),
               has("info string stopped") && has("\nbestmove "));
}

}  // namespace
}  // namespace fourinarow::test
