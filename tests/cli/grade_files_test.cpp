#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct WrittenMoves : Sandbox {
    /// Ann opens the first game and loses it. She moves second in the other, and forfeits.
    WrittenMoves() {
        write("games.csv",
              "moves,opener,winner,reason,opening,second,id\n14142474,Ann,Bo,four,4,Bo,x\n"
              "44533,Bo,Bo,timeout,2,Ann,y\n");
    }
};

TEST_CASE_METHOD(WrittenMoves, "a player is graded on the moves that it chose in a match") {
    const Run ann = run("fourinarow grade Ann --games games.csv --csv --keep id | cut -d, -f1-3,7");
    CHECK(ann.out ==
          "moves,id,played,good\n1414,x,2,true\n141424,x,7,true\n445,y,3,true\n44533,y,,false\n");
    CHECK(ann.err == "line 3, after 44533: Ann forfeits: it made no legal move in the match\n");
    CHECK(run("fourinarow grade Ann --games games.csv").status == 1);
    CHECK(run("fourinarow grade Bo --games games.csv --csv | cut -d, -f1,2") ==
          prints("moves,played\n14142,4\n1414247,4\n44,5\n4453,3\n"));
}

TEST_CASE_METHOD(WrittenMoves, "the moves of a real match are graded, and its bot is not run") {
    run("fourinarow match 'cmd:touch ran; fourinarow move --zero-based' random --games 2 --opening "
        "10 "
        "--seed 1 --timeout 99 --zero-based --record games.csv; rm ran");
    const std::string name = "'cmd:touch ran; fourinarow move --zero-based'";
    CHECK(run("fourinarow grade " + name +
              " --games games.csv --csv | sed 1s/played/move/ | "
              "cut -d, -f1,2 | fourinarow check -") == prints("6 passed, 0 failed\n"));
    CHECK_FALSE(std::filesystem::exists(path("ran")));
}

TEST_CASE_METHOD(WrittenMoves, "in PGN, nobody is graded on the discs of the starting grid") {
    const std::string pgn =
        "[White \"Ann\"]\n[Black \"Bo\"]\n[FEN \"7/7/7/7/7/3r3 y\"]\n\n1... d 2. e c 0-1\n";
    CHECK(run("fourinarow grade Bo --games - --csv | cut -d, -f1,2", pgn) ==
          prints("moves,played\n4,4\n445,3\n"));
    CHECK(run("fourinarow grade Ann --games - --csv | cut -d, -f1,2", pgn).out ==
          "moves,played\n44,5\n4453,\n");
}

TEST_CASE_METHOD(WrittenMoves, "a row whose opening makes no sense is an error") {
    const Run graded = run("sed s/four,4/four,9/ games.csv | fourinarow grade Bo --games - --json");
    CHECK(graded.status == 1);
    CHECK_THAT(graded.err, has("line 2: opening is '9'"));
    CHECK_THAT(graded.out, has(R"({"player":"Bo","positions":2,)"));
}

TEST_CASE_METHOD(WrittenMoves, "predictions are graded, and a missing or illegal one forfeits") {
    const std::string table = "moves,Pred\n4453,3.0\n4453,a\n4453,\n111111,1\n4453,left\n";
    const Run graded = run("fourinarow grade --file - --played pred --json", table);
    CHECK(graded.status == 1);
    CHECK_THAT(graded.out, has(R"({"player":"pred","positions":5,"perfect":1,"good":2,)") &&
                               has(R"("forfeits":3)"));
    CHECK_THAT(graded.err, has("line 4, after 4453: pred forfeits: it gave no move") &&
                               has("column 1 is full") && has("'left'"));
}

TEST_CASE_METHOD(WrittenMoves, "a prediction counts its columns as its position does") {
    const std::string grade = "fourinarow grade --file - --played pred --at-least 100 --csv ";
    CHECK_THAT(run(grade + "--zero-based", R"({"moves": [0,0,1,1,2,2], "pred": 3.0})").out,
               has("\"001122\",3,18,3,18,true,true,"));
    CHECK_THAT(run(grade, "moves,pred,zero_based\n001122,3,true\n").out,
               has("112233,4,18,4,18,true,true,"));
}

TEST_CASE_METHOD(WrittenMoves, "grade says so when it cannot tell whose moves are meant") {
    write("old.csv", "moves,opener,winner,reason\n4141414,Ann,Ann,four\n");
    write("objects", R"({"moves": "4453", "move": 3})");
    const auto [words, message] = GENERATE(table<std::string, std::string>(
        {{"", "either a PLAYER"},
         {"alden --file games.csv --played id", "either a PLAYER"},
         {"--played id", "--played needs --file"},
         {"Ann --games games.csv --file games.csv", "excludes"},
         {"ann --games games.csv", "include 'Ann' and 'Bo'"},
         {"Ann --games old.csv", "line 2 does not name both players"},
         {"--file games.csv --played idd", "Did you mean 'id'?"},
         {"--file objects --played pred", "no position has a field 'pred'"}}));
    const Run refused = run("fourinarow grade " + words);
    CHECK(refused.status == 2);
    CHECK(refused.out.empty());
    CHECK_THAT(refused.err, has(message));
}

}  // namespace
}  // namespace fourinarow::test
