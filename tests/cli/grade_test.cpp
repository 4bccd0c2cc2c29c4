#include "analysis/grade.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Grading : Sandbox {
    /// Column 1 hastens a loss in the first, slows a win in the second, and loses the third.
    Grading() { write("three", "4453\n1212127\n112233\n"); }

    static std::string always(const std::string& column) {
        return "fourinarow grade 'cmd:while read m; do echo " + column + "; done' --file three ";
    }
};

TEST_CASE_METHOD(Grading, "a move is perfect, good or neither") {
    write("three", "4453\n121212\n112233\n");
    const Run graded = run(always("1") + "--json");
    CHECK(graded.status == 0);
    CHECK_THAT(graded.out, has(R"("positions":3,"perfect":1,"good":2,)"));
}

TEST_CASE_METHOD(Grading, "a move that is left over at the end voids the grade") {
    // The bot prints it once its answer has been graded, and only then do the positions end.
    write("bot", "read m; echo 4; read _ < graded; echo 1; echo > printed; read never");
    const Run graded =
        run("mkfifo rows graded printed; { exec 3< rows; echo 112233; read <&3; read <&3; "
            "echo > graded; read < printed; } | "
            "fourinarow grade 'cmd:sh bot' --file - --csv --timeout 99 > rows");
    CHECK(graded.status == 1);
    CHECK_THAT(graded.err, has("more moves than it was asked for"));
}

TEST_CASE_METHOD(Grading, "grade --csv gives a row for each position, forfeits and bad ones too") {
    write("three", "4453\n112233\n111111\n48\n");
    const Run graded = run(always("1") + "--csv");
    CHECK(graded.status == 1);
    CHECK(graded.out ==
          "moves,played,played_score,best,best_score,good,perfect,first,unknown,error\n"
          "4453,1,-5,3,-2,true,false,,,\n"
          "112233,1,-2,4,18,false,false,,,\n"
          "111111,,,4,1,false,false,,,\n"
          "\"48\",,,,,,,,,\"bad-column: line 4, move 2: there is no column 8; use 1 to 7\"\n");
}

TEST_CASE_METHOD(Grading, "a grade's table counts columns from 0 when asked to, and reads back") {
    const std::string graded = "fourinarow grade perfect --file - --csv --zero-based";
    CHECK(lines_of(run(graded, "001122\n").out).back() == "\"001122\",3,18,3,18,true,true,,,,true");
    CHECK(run(graded + " | fourinarow convert --zero-based", "001122\n") == prints("001122\n"));
}

TEST_CASE_METHOD(Grading, "the names of a grade's columns are reserved in grade only") {
    write("table", "id,Best,moves\n=1,x,112233\n");
    CHECK(run("fourinarow grade alden --file table --csv --keep id,Best | cut -d, -f1-4") ==
          prints("moves,id,input_Best,played\n112233,'=1,x,4\n"));
    CHECK(run("fourinarow move --file table --csv --keep Best | cut -d, -f2") ==
          prints("Best\nx\n"));
    CHECK(run("fourinarow grade alden --keep id " +
              std::string(GENERATE("--csv", "--file table", "--file table --json")))
              .status == 2);
}

TEST_CASE_METHOD(Grading, "the worst mistake comes first, as a position that reads back") {
    CHECK(run(always("1") + "| grep '#' | fourinarow convert") ==
          prints("112233\n1212127\n4453\n"));
}

TEST_CASE_METHOD(Grading,
                 "a grade's --at-least is met exactly or missed, whoever reads the report") {
    write("three", "4453\n112233\n");
    CHECK(run(always("1") + "--at-least 50").status == 0);
    const Run missed = run(always("1") + "--at-least 50.1%");
    CHECK(missed.status == 1);
    CHECK_THAT(missed.err, has("1 of 2"));
    CHECK(run("set -o pipefail; " + always("1") + "--at-least 51 | true").status == 1);
    CHECK(run(always("1") + "--at-least " + GENERATE("101", "nan", "x", "%")).status == 2);
}

TEST_CASE_METHOD(Grading, "a share is not taken for a tiny percentage") {
    const Run share = run(always("1") + "--at-least 0.9");
    CHECK(share.status == 2);
    CHECK_THAT(share.err, has("write 90 or"));
    CHECK(run(always("1") + "--at-least 0.9%").status == 0);
}

TEST_CASE_METHOD(Grading, "a grade on the built-in positions says that it left others unread",
                 "[slow]") {
    CHECK_THAT(run("fourinarow grade alden < three").err, has("add --file -"));
}

TEST_CASE_METHOD(Grading, "a forfeit is counted and named, and the grading goes on") {
    const auto [deed, message] =
        GENERATE(table<std::string, std::string>({{"echo 8", "answered '8'"},
                                                  {"exit 3", "exited with status 3"},
                                                  {"kill -TTIN 0", "was stopped by the system"}}));
    write("bot", "while read m; do case $m in 1212127) " + deed + ";; *) echo 4;; esac; done");
    const Run graded = run("fourinarow grade 'cmd:sh bot' --file three --timeout 99 --json");
    CHECK(graded.status == 1);
    CHECK_THAT(graded.err, has("position 2, after 1212127: cmd:sh bot forfeits: it " + message));
    CHECK_THAT(graded.out, has(R"("positions":3,"perfect":1,"good":2,)") && has(R"("forfeits":1)"));
}

TEST_CASE_METHOD(Grading, "a bad position fails the run, and none at all is no grade") {
    const Run graded = run("fourinarow grade perfect --json --file -", "48\n4\n1122334\n");
    CHECK(graded.status == 1);
    CHECK(graded.out.starts_with(R"({"player":"perfect","positions":1,"perfect":1,"good":1,)"));
    CHECK(lines_of(graded.out).size() == 1);
    CHECK_THAT(graded.err, has("line 1, move 2") && has("line 3, move 7"));
    CHECK(run("fourinarow grade alden --file -").status == 2);
}

TEST_CASE("the built-in positions are 1000, from every stage") {
    std::array<int, 3> stages{};
    std::set<std::uint64_t> grids;
    for_each_random_game(grading_games, [&](const Game& game) {
        ++stages.at(static_cast<std::size_t>(game.size() / discs_per_stage));
        grids.insert(game.position().key());
    });
    CHECK(grids.size() == 1000);
    CHECK(*std::min_element(stages.begin(), stages.end()) > 250);
}

TEST_CASE_METHOD(Grading, "the Kaggle example shows an agent its board, and hides what it prints") {
    if (has_program("python3")) {
        write("submission.py",
              "print('loading')\n"
              "def act(seen, config):\n"
              "    print(seen.mark, [n for n, disc in enumerate(seen['board']) if disc == 1])\n"
              "    return config.columns - 1\n");
        CHECK(run("python3 examples/kaggle_bot.py submission.py", "start\n441\n") ==
              Run{"7\n7\n", "loading\n1 []\nloading\n2 [35, 38]\n"});
        write("copies.py",
              "import copy\n"
              "def agent(seen, config): return copy.deepcopy(seen).mark\n"
              "def helper(): pass\n");
        const Run copies = run("python3 examples/kaggle_bot.py copies.py", "4\n");
        CHECK(copies.out == "3\n");
        CHECK_THAT(copies.err, has("Kaggle would call the file's last function"));
    }
}

TEST_CASE_METHOD(Grading, "the Kaggle example shows the same board when columns count from 0") {
    if (has_program("python3")) {
        write("submission.py", "def agent(seen, config): return int(seen.board[38] == 1)\n");
        const std::string probe =
            "fourinarow move --timeout 99 --opponent 'cmd:python3 examples/kaggle_bot.py "
            "submission.py' ";
        CHECK(run(probe + "4") == prints("2\n"));
        CHECK(run(probe + "3 --zero-based") == prints("1\n"));
        CHECK_THAT(run("python3 examples/kaggle_bot.py submission.py", "30\n").err,
                   has("30 has a column 0"));
    }
}

TEST_CASE_METHOD(Grading, "the Kaggle example loads the agent afresh for each game") {
    if (has_program("python3")) {
        write("counts.py",
              "calls = []\n"
              "def agent(seen, config):\n"
              "    assert config['__raw_path__'] == 'counts.py' and '__file__' not in globals()\n"
              "    calls.append(seen)\n"
              "    return len(calls) - 1\n");
        CHECK(run("python3 examples/kaggle_bot.py counts.py", "start\n14\n1424\n4\n415\nstart\n") ==
              prints("1\n2\n3\n1\n2\n1\n"));
    }
}

}  // namespace
}  // namespace fourinarow::test
