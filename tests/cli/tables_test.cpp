#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

/// Quick to solve, with column 4 full.
const std::string late_game = "44444453533522";

struct Tables : Sandbox {
    /// The cell that `--keep note` makes of a JSON value.
    std::string kept_cell(const std::string& value) const {
        const std::string out =
            run("fourinarow result --csv --keep note", R"({"moves":"4","note":)" + value + "}").out;
        const std::size_t start = out.find("\n4,") + 3;
        return out.substr(start, out.rfind(",ongoing") - start);
    }
};

TEST_CASE_METHOD(Tables, "a table has a header, and a row for each position, good or bad") {
    CHECK(run("fourinarow move --csv --keep id", "id,moves\n007,4453\n8,48\n") ==
          Run{"moves,id,column,rule,opponent,seed,first,unknown,error\n"
              "4453,007,6,threat,alden,,,,\n"
              "\"48\",8,,,,,,,\"bad-column: line 3, move 2: there is no column 8; use 1 to 7\"\n",
              "line 3, move 2: there is no column 8; use 1 to 7\n", 1});
    CHECK(run("fourinarow validate --csv") == prints("moves,valid,first,unknown,error\n"));
}

TEST_CASE_METHOD(Tables, "a table has the scores of the plain answer, after the best of them") {
    CHECK(run("fourinarow solve --all --csv 4453") ==
          prints("moves,score,score_a,score_b,score_c,score_d,score_e,score_f,score_g,first,"
                 "unknown,error\n4453,-2,-5,-5,-2,-3,-4,-2,-2,,,\n"));
}

TEST_CASE_METHOD(Tables, "our tables read back, pass check and need no update") {
    const std::string command = GENERATE("move", "move --opponent excel", "move --replies",
                                         "move --first alden", "validate", "result --first alden",
                                         "solve", "solve --all --threads 2", "solve --all --weak");
    write("in", "start\n" + late_game +
                    "\n1122334\n4444444\n4453 2\n#REF!\n=1+1\n7/7/7/7/7/3r3 y\n44 first=you\n"
                    "4 first=nobody\n{\"moves\":\"34\",\"unknown\":\"first\",\"score\":\"x\"}\n");
    run("fourinarow " + command + " --csv --keep score --file in > out.csv");
    REQUIRE(lines_of(read("out.csv")).size() == 12);
    const Run checked = run("fourinarow check --update out.csv");
    CHECK(checked.out == "7 passed, 0 failed, 4 skipped\n");
    CHECK_THAT(checked.err, has("0 cases changed") || has("no cases changed"));
    // The last row is a grid that either side may have opened, unless the command said who did.
    // `--replies` says that you did, because it is asked at your turn.
    const bool alden_opens = command.ends_with("alden");
    const std::string unless_alden = command.ends_with("--replies") ? "34\n" : "-\n";
    CHECK(run("fourinarow convert --file out.csv").out ==
          "start\n" + late_game + "\n1122334\n-\n-\n-\n-\n4\n44\n-\n" +
              (alden_opens ? "43\n" : unless_alden));
    CHECK(lines_of(run("fourinarow result --file out.csv").out).at(2) ==
          (alden_opens ? "alden" : "you"));
}

TEST_CASE_METHOD(Tables, "check fails a table in which one answer is wrong") {
    const auto [command, edit] =
        GENERATE(table<std::string, std::string>({{"solve --all 4453", "s/-3/-4/"},
                                                  {"solve --all --weak 4453", "s/loss,,,$/win,,,/"},
                                                  {"move --replies 4453", "s/,7,/,1,/"},
                                                  {"move 4444444", "s/4444444/444444/"}}));
    CHECK_THAT(
        run("fourinarow " + command + " --csv | sed '" + edit + "' | fourinarow check -").out,
        has("0 passed, 1 failed"));
}

TEST_CASE_METHOD(Tables, "a zero-based table is not taken for rounded numbers") {
    CHECK(run("fourinarow move 3333330011665500 --csv --zero-based | fourinarow check - "
              "--zero-based") == prints("1 passed, 0 failed\n"));
}

TEST_CASE_METHOD(Tables, "kept text is never a formula, and is otherwise as it came") {
    const auto [value, cell] =
        GENERATE(table<std::string, std::string>({{R"("=1+1")", "'=1+1"},
                                                  {R"("@a")", "'@a"},
                                                  {R"("-1+1")", "'-1+1"},
                                                  {R"("-E5")", "'-E5"},
                                                  {R"("\t+a")", "\"'\t+a\""},
                                                  {R"("＝1")", "'＝1"},
                                                  {R"("a;=1")", R"("a;=1")"},
                                                  {"-5", "-5"},
                                                  {"-1.5e-3", "-1.5e-3"},
                                                  {"null", ""},
                                                  {R"("O’Brien–Ng")", "O’Brien–Ng"},
                                                  {R"("a\nb \"c\"")", "\"a\nb \"\"c\"\"\""},
                                                  {R"("\u001b[2J")", "\\x1b[2J"}}));
    CHECK(kept_cell(value) == cell);
}

TEST_CASE_METHOD(Tables, "kept JSON values keep their type, and cells are strings") {
    CHECK(run("fourinarow validate --json --keep n,list,odd,Text",
              "{\n\"moves\":\"4\",\"n\":7,\"list\":[1,\n2],\"odd\":NaN,\"text\":\"7\"}\n5\n") ==
          prints(R"({"moves":"4","valid":true,"n":7,"list":[1,2],"odd":"NaN","Text":"7"})"
                 "\n"
                 R"({"moves":"5","valid":true,"n":null,"list":null,"odd":null,"Text":null})"
                 "\n"));
    CHECK(run("fourinarow solve --json --keep id,score --fields id,moves,score", "007 4453 9\n") ==
          prints(R"({"moves":"4453","score":-2,"id":"007","input_score":"9"})"
                 "\n"));
}

TEST_CASE_METHOD(Tables, "each row keeps its own fields when threads solve them") {
    run("(echo moves,copy; fourinarow positions --random 300 --discs 28-40 --seed 1 | "
        "sed 's/.*/&,&/') > in.csv");
    REQUIRE(lines_of(read("in.csv")).size() == 301);
    CHECK(run("fourinarow solve --threads 2 --csv --keep copy --file in.csv | cut -d, -f1,2") ==
          prints(read("in.csv")));
}

TEST_CASE_METHOD(Tables, "an error that keeps its board still passes check") {
    CHECK(run("fourinarow move --json --keep board 2>/dev/null | fourinarow check -",
              R"({"board":[0,1]})") == prints("1 passed, 0 failed\n"));
}

TEST_CASE_METHOD(Tables, "a field that cannot be kept is wrong usage") {
    const auto [words, message] =
        GENERATE(table<std::string, std::string>({{"--csv --keep idd", "Did you mean 'id'?"},
                                                  {"--csv --keep id,ID", "twice"},
                                                  {"--keep id", "--csv or --json"},
                                                  {"--csv --json", "excludes"},
                                                  {"--csv --explain", "excludes"},
                                                  {"--csv --keep id 44", "a table or JSON"}}));
    const Run refused = run("fourinarow move " + words, "id,moves\n1,4\n");
    CHECK(refused.status == 2);
    CHECK(refused.out.empty());
    CHECK_THAT(refused.err, has(message));
}

TEST_CASE_METHOD(Tables, "a name that no position had is told after the answers") {
    const Run missed = run("fourinarow result --csv --keep id", "4\n");
    CHECK(missed.status == 2);
    CHECK_THAT(missed.out, has("4,,ongoing"));
    CHECK_THAT(missed.err, has("no position has a field 'id'"));
}

TEST_CASE_METHOD(Sandbox, "convert changes the notation of a table, and keeps its other fields") {
    const std::string table = "id,position,moves,first\n7,goalkeeper,4453,alden\n";
    CHECK(run("fourinarow convert --to letters --csv --keep id,position", table) ==
          prints("moves,id,input_position,position,first,unknown,error\n"
                 "4453,7,goalkeeper,ddec,alden,,\n"));
    CHECK_THAT(run("fourinarow convert --to letters --json --keep id", table).out,
               has(R"("position":"ddec","id":"7"})"));
}

TEST_CASE_METHOD(Sandbox, "every notation of a full grid fits in one cell, and reads back") {
    const std::string notation =
        GENERATE("digits", "letters", "squares", "fen", "kaggle", "uci", "link");
    const std::string game = "334521444443333555552221112267676667761177";
    CHECK(run("fourinarow convert " + game + " --csv --to " + notation +
              " | sed '1s/moves,position/old,moves/' | fourinarow convert --to fen") ==
          prints("yyrryyy/rryyrrr/yrrryyr/ryyyrry/yryryry/yrrryry r\n"));
}

}  // namespace
}  // namespace fourinarow::test
