// A value that looks like an expectation is either checked or fails the run.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE_METHOD(Sandbox, "a value under a mistyped or lost name fails its case") {
    const auto [text, advice] = GENERATE(table<std::string, std::string>(
        {{"moves,mvoe,result\n4453,3,ongoing", "call the field move"},
         {"moves\tcol\tresult\n4453\td\tongoing", "call the field column"},
         {"moves;move;Reslut\n4453;6;you", "call the field result"},
         {"moves,move,reslut\n4453,6,won", "call the field result"},
         {"moves,move,move.1\n4453,6,3", "call the field move"},
         {"moves,expected_move,valid\n4453,3,yes", "call the field move"},
         {"moves,expected,valid\n4453,3,yes", "name the field for what it expects"},
         {"moves,move,oponent\n446,3,wary", "call the field opponent"},
         {"moves,frist,result\n1122334,alden,you", "call the field first"},
         {"moves,score,score_a\n4453,-2,9", "restore the rest of that form"},
         {R"({"moves":"4453","mvoe":3,"result":"ongoing"})", "call the field move"},
         {R"({"moves":"4453","valid":true,"repiles":[1]})", "call the field replies"},
         {R"({"":3,"moves":"4453","valid":true})", "give that field a name"},
         {"moves,,result\n4453,3,ongoing", "'3' in field 2"},
         {"moves,Unnamed: 1,result\n4453,3,ongoing", "'3' in field 2"},
         {"4453 move=6 moves=11223", "both '4453' and '11223'"},
         {"1122334 first=you result=you first=alden", "first is both 'you' and 'alden'"},
         {"moves,opponent,opponent,move\n446,wary,alden,3", "opponent is both"},
         {R"({"moves":"4","seed":1,"valid":true,"seed":2})", "seed is both"}}));
    INFO(text);
    const Run result = run("fourinarow check -", text);
    CHECK(result.status == 1);
    CHECK_THAT(result.out, has(advice) && has("0 passed, 1 failed"));
}

TEST_CASE_METHOD(Sandbox, "a row that hides in a header, a title or a cell fails the run") {
    const std::string text = GENERATE(
        "moves,result,move4453,ongoing,3\n44,ongoing,1", "moves,move,note44,3,x\n4453,6,y",
        "moves\tvalid\tnotestart\tno\n44\tyes", "id,moves,move1,44,3\n2,4453,6",
        "moves;valid;moveddec;no\n44;yes", "moves,move,4453,3\n44,4",
        "Ann;44;3\nname,moves,move\nBo,4453,6", "Ann\t4\t3\nname;moves;move\nBo;4453;6",
        "Ann Lee;4;3\nname,moves,move\nBo,4453,6", "Ann 44 3\nname,moves,move\nBo,4453,6",
        "Ann Lee|44|3\nname,moves,move\nBo,4453,6", "name,moves,move\n#Ann;44;3\nBo,4453,6",
        "moves,move,note\n44,4,\"\n,4453,3,\"", "moves,move,note\n44,4,\"\nx,4,3,\"",
        "moves\tmove\tnote\n44\t4\t\"\n\t44\t3\t\"", "moves,move,note\n44,4,\"\n44 move=3\n\"");
    INFO(text);
    write("cases", text);
    CHECK(run("fourinarow check cases").status == 1);
    CHECK(run("fourinarow validate", text).status == 1);
}

TEST_CASE_METHOD(Sandbox, "an honest table passes, whatever other columns it has") {
    const std::string text = GENERATE(
        ",moves,move\n3,4453,6", ",,moves,move\na,3,4453,6", ",Unnamed: 0,moves,move\n1,3,4453,6",
        "id,moves,move\n3,4453,6", "moves,mode,move\n4453,easy,6", "moves,,move\n4453,a note,6",
        "moves,move,model,best_move,move_number,speed,value\n4453,6,3,3,5,1,true",
        "moves,score,1,2,3,4,5,6,7\n4453,-2,-5,-5,-2,-3,-4,-2,-2",
        "moves,result,p1,p2,draw\n4453,ongoing,Ann,Bo,no",
        "4453 moves=4453 first=you first=YOU valid=yes",
        R"({"id":3,"moves":"4453","move":6,"mode":"easy"})");
    INFO(text);
    CHECK(run("fourinarow check -", text).out == "1 passed, 0 failed\n");
}

TEST_CASE_METHOD(Sandbox, "a column that --fields skips expects nothing") {
    CHECK(run("fourinarow check - --fields moves,,move", "4453,3,6") ==
          prints("1 passed, 0 failed\n"));
}

TEST_CASE_METHOD(Sandbox, "neither an update nor a port makes an unchecked value pass") {
    write("cases", "moves,mvoe\n4453,3\n");
    CHECK(run("fourinarow check --update cases").status == 1);
    CHECK(read("cases") == "moves,mvoe\n4453,3\n");
    CHECK(run("fourinarow check cases --against 'fourinarow move'").status == 1);
}

TEST_CASE_METHOD(Sandbox, "a title or a note in a table of cases may have numbers") {
    const std::string words =
        GENERATE("Round 3 of 12", "Exported 12:15", "Cases 1 to 12", "Top 12 wins");
    write("cases", words + "\nmoves,move,note\n4453,6,\"see\n" + words + "\"\n");
    INFO(words);
    CHECK(run("fourinarow check cases").out == "1 passed, 0 failed\n");
}

}  // namespace
}  // namespace fourinarow::test
