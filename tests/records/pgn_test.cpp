#include "support/catch.hpp"
#include "support/readings.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

const std::string won_by_white = "[Result \"1-0\"]\n\n1. d e 2. d e 3. d e 4. d 1-0\n";

/// A game with the tags, the spaces and the blank lines that Cute Games writes.
std::string runners_game(const std::string& fen, const std::string& moves,
                         const std::string& result) {
    return "[Event \"a, moves\"]\n[Site \"CuteGames\"]\n[Date \"??\"]\n[Round \"1\"]\n"
           "[white \"Ann \"A\"\"]\n[black \"Bo\"]\n[Result \"" +
           result + "\"]\n[FEN \"" + fen + "\"]\n\n" + moves + ' ' + result + "\n\n\n";
}

TEST_CASE("a game in PGN may have several lines, comments, marks and variations") {
    const std::string moves =
        GENERATE("1. d e 2. d *", "1.d e\r\n2.d\r\n*", "1. d1! e1?! $2 2. d2 * {end}",
                 "{first} 1. 4 {two\n\n[%clk 1] 0-1 lines} 1... 5 ; rest 1-0\n2. 4 *",
                 "1. d e (1... a 2. b (2. c)) 2. d *");
    const std::string text =
        "[Event \"x\"] [Round \"1\"]\n\n" + moves + '\n' + won_by_white + "12\n";
    INFO(text);
    CHECK(read_all(TextSource(text)) == "[454] [4545454] [12]");
    CHECK(read_all(Trickle(text)) == "[454] [4545454] [12]");
}

TEST_CASE("a bad game in PGN is an error, and costs only itself") {
    const auto [moves, kind] =
        GENERATE(table<std::string, std::string>({{"1. d e 2. d", "bad-record"},
                                                  {"", "bad-record"},
                                                  {"1. d {open *", "bad-record"},
                                                  {"1. d (e *", "bad-record"},
                                                  {"1. d 2. d e *", "ambiguous"},
                                                  {"1. d e 2 d 3. e *", "bad-column"},
                                                  {"5. d e *", "bad-record"},
                                                  {"1. d h *", "bad-column"},
                                                  {"1. dd e *", "bad-column"},
                                                  {"1. d * e", "bad-record"},
                                                  {"1. d d 2. d d 3. d d 4. d *", "column-full"}}));
    INFO(moves);
    CHECK(read_all(TextSource("[Result \"*\"]\n\n" + moves + "\n\n" + won_by_white)) ==
          "1:" + kind + " [4545454]");
}

TEST_CASE("a game in PGN is limited in size") {
    CHECK(read_all(TextSource("[Event \"x\"]\n1. d\n" + repeated("{a comment}\n", 9000) + "*\n\n" +
                              won_by_white)) == "1:too-long [4545454]");
}

TEST_CASE_METHOD(Sandbox, "the games of a runner go on from their openings, and pass check") {
    write("games.pgn", runners_game("startpos", "1. d e 2. d e 3. d e 4. d", "1-0") +
                           runners_game("7/7/7/7/7/3r3 y 1", "1... a 2. d a 3. d a 4. b a", "0-1") +
                           runners_game("7/7/7/7/7/7 y", "1... d 2. e d 3. e d 4. e d", "0-1") +
                           runners_game("startpos", "1... d 2. e d 3. e d 4. e d", "0-1"));
    CHECK(run("fourinarow result --file games.pgn") == prints("you\nalden\nalden\nalden\n"));
    CHECK(run("fourinarow check games.pgn") == prints("4 passed, 0 failed\n"));
    CHECK_THAT(run("fourinarow show --file games.pgn").out,
               has(R"(Bo wins. X is Ann "A", and O is Bo. O opened.)"));
}

TEST_CASE_METHOD(Sandbox, "the tags of PGN are fields") {
    CHECK(run("fourinarow convert --csv --keep Result", won_by_white) ==
          prints("moves,input_Result,position,first,unknown,error\n4545454,1-0,4545454,,,\n"));
}

TEST_CASE_METHOD(Sandbox, "a false result in PGN fails, and is not rewritten") {
    const std::string text = GENERATE("[Result \"0-1\"]\n1. d e 2. d e 3. d e 4. d 1-0",
                                      "[Result \"1-0\"]\n1. d e 2. d e 3. d e 4. d 0-1");
    write("games.pgn", text);
    CHECK(run("fourinarow check --update games.pgn").status == 1);
    CHECK(read("games.pgn") == text);
}

TEST_CASE_METHOD(Sandbox, "an error about PGN is a case too") {
    CHECK(run("fourinarow move --json | fourinarow check -", won_by_white + "[Round \"2\"]\n1. d")
              .out == "2 passed, 0 failed\n");
}

}  // namespace
}  // namespace fourinarow::test
