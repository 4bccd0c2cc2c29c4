#include <fmt/format.h>

#include "fourinarow/solver.hpp"
#include "notation/position.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

/// Good and bad positions, in every way that they can come.
const std::vector<std::string> sources = {
    R"(<<< $'4453\n112233\n1122334\nstart\n48\n4453 2\n4.4E+12\n7/7/7/7/3y3/2yrr2 r\n44 x=1\n\x93 4\n#N/A')",
    R"(--first alden <<< $'44\n4\n1122334')",
    R"(--zero-based <<< $'3342\n7\n3333333')",
    R"(<<< $'id\tmoves\tfirst\n\t4453\n2\t\n3\t4,-4\n4\t44\tme\n5\t4\t\tx\n6\t"44')",
    R"(--fields moves,score <<< $'4453 2\n48 1\n4 4 5')",
    R"(<<< $'{"moves":"4453"}\n{"moves":null}\n{"moves":"44\n[{"moves":8},4')",
    R"(--grid <<< $'.......\n.......\n.......\n.......\n.......\n..XO...\n\n.......\n.......\n.......\n.......\n...X...\n.......\n\n...')",
    "44 8",
    "'4453 move=6'"};

TEST_CASE_METHOD(Sandbox, "whatever is answered in JSON passes as a case") {
    const std::string command =
        GENERATE("move", "move --opponent excel", "move --opponent wary --explain",
                 "move --replies --opponent random", "validate", "result", "solve", "solve --all",
                 "solve --weak", "solve --all --weak", "solve --explain");
    std::string script;
    for (const std::string& source : sources) {
        script += fmt::format("fourinarow {} --json {} 2>/dev/null\n", command, source);
    }
    write("golden", run(script).out);
    INFO(read("golden"));
    const Run checked = run("fourinarow check golden --opponent perfect");
    CHECK(checked.out == fmt::format("{} passed, 0 failed\n", lines_of(read("golden")).size()));
    CHECK(checked.err.empty());
}

TEST_CASE_METHOD(Sandbox, "an explanation is ignored without a remark, and a mistyped key is not") {
    CHECK(run("fourinarow check -", R"({"moves":"4453","score":-2,"plan":{"a":1},"columns":[]})") ==
          prints("1 passed, 0 failed\n"));
    CHECK_THAT(run("fourinarow check -", R"({"moves":"4453","score":-2,"columns":6})").err,
               has("ignoring the field 'columns'"));
}

TEST_CASE_METHOD(Sandbox, "an error passes as a case, although its line alone would be a comment") {
    write("sorted.csv", "#1,443,1\nx1,443,1\nid,moves,move\n#bug,ddxc,d\n");
    CHECK(run("fourinarow move --json --file sorted.csv 2>/dev/null | fourinarow check -") ==
          prints("3 passed, 0 failed\n"));
}

TEST_CASE_METHOD(Sandbox, "a table of replies passes, with the rows that have no reply") {
    run("fourinarow positions --random 1000 --seed 1 | fourinarow move --replies --csv > out.csv");
    REQUIRE_THAT(read("out.csv"), has(",,,,,,,,alden,"));
    const std::string written = read("out.csv");
    CHECK(run("fourinarow check --update out.csv").out == "1000 passed, 0 failed\n");
    CHECK(read("out.csv") == written);
}

TEST_CASE_METHOD(Sandbox, "seven empty replies expect that there is no reply") {
    run("fourinarow move 4453 --replies --csv > right.csv; "
        "sed -E 's/^4453(,[1-7]){7}/4453,,,,,,,/' right.csv > blank.csv");
    CHECK_THAT(run("fourinarow check blank.csv").out,
               has("reply_a: expected none, actual ") && has("0 passed, 1 failed"));
    run("fourinarow check --update blank.csv");
    CHECK(read("blank.csv") == read("right.csv"));
}

TEST_CASE_METHOD(Sandbox, "an answer that has changed in any key fails") {
    const auto [command, from, to] = GENERATE(table<std::string, std::string, std::string>(
        {{"move 446 --opponent wary", "wary", "alden"},
         {"move 44 --opponent excel --seed 1", "d\":1", "d\":4"},
         {"move 4453", "null", "\"win\""},
         {"move 112233", "\"win\"}", "null}"},
         {"move 4453 --replies", ",7,", ",6,"},
         {"validate 4", "true", "false"},
         {"result 1122334", "d1", "e1"},
         {"solve 4453", "-2", "-3"},
         {"solve 4453 --weak", "loss", "draw"},
         {"solve 444444 --all", "null", "0"},
         {"solve 4453 --all --weak", "loss", "win"},
         {"solve 112233 --explain", "\\[4", "[5"},
         {"move 48", "bad-column", "column-full"},
         {"move 48", "48", "44"},
         {"move 1122334", "1122334", "112233"}}));
    INFO(command << ": " << from);
    const Run checked = run(fmt::format(
        "fourinarow {} --json | sed 's/{}/{}/' | fourinarow check -", command, from, to));
    CHECK(lines_of(checked.out).back() == "0 passed, 1 failed");
}

constexpr std::array<std::string_view, 5> golden_keys = {"move", "rule", "result", "valid",
                                                         "score"};
using Values = std::array<std::string, golden_keys.size()>;

struct TrueCase {
    std::string moves;
    Values values;
};

TrueCase random_case(Random& random, Solver& solver) {
    Game game;
    while (game.size() == 0 || game.is_over()) {
        game = random_game(random, 1 + random.below(8));
    }
    const Choice choice = choose(Opponent::Alden, game.position());
    return {std::string(game.digits()),
            {std::string{choice.column.digit()}, std::string(name_of(choice.rule)), "ongoing",
             "yes", std::to_string(solver.score(game.position()))}};
}

void falsify(Values& values, std::size_t key) {
    const Values lies = {values[0] == "1" ? "2" : "1", values[1] == "win" ? "block" : "win", "draw",
                         "no", "19"};
    values.at(key) = lies.at(key);
}

struct FileForm {
    std::string head;
    std::string row;  ///< With the moves, and then each value.
    std::string foot{};
    std::string options{};
};

const std::string json_case =
    R"({{"moves": "{}", "move": {}, "rule": "{}", "result": "{}", "valid": "{}", "score": {}}})";

TEST_CASE_METHOD(Sandbox, "any one false expectation fails, in every form of file and of report") {
    const FileForm form = GENERATE(
        FileForm{"# Cases\n", "{} move={} rule={} result={} valid={} score={} # moves, more\n"},
        FileForm{"Cases\nid,moves,move,rule,result,valid,score\n", "#1,{},{},{},{},{},{}\n"},
        FileForm{"moves\tcolumn\trule\tresult\tvalid\tscore\tnote\r\n",
                 "{}\t{}\t{}\t{}\t{}\t{}\t\"two\nlines\"\r\n"},
        FileForm{"", "{} {} {} {} {} {}\n", "", "--fields moves,move,rule,result,valid,score"},
        FileForm{"", json_case + '\n'}, FileForm{"[\n", json_case + ",\n", "]"},
        FileForm{"", "{} move={} rule={} result={} valid={} score={}\n", "",
                 "--against 'fourinarow move'"});
    const std::array<std::pair<std::string, std::string>, 4> signs_of_failure = {
        {{"text", "2 passed, 1 failed"},
         {"tap", "\nnot ok "},
         {"junit", "<failure "},
         {"json", R"("status":"failed")"}}};
    Random random(form.row.size());
    Solver solver;
    const auto check = [&](const std::vector<TrueCase>& cases, const std::string& format) {
        std::string text = form.head;
        for (const auto& [moves, values] : cases) {
            text += fmt::format(fmt::runtime(form.row), moves, values[0], values[1], values[2],
                                values[3], values[4]);
        }
        write("cases", text + form.foot);
        return run("fourinarow check cases --format " + format + ' ' + form.options);
    };
    for (const auto& [format, sign] : signs_of_failure) {
        const std::vector<TrueCase> cases = {
            random_case(random, solver), random_case(random, solver), random_case(random, solver)};
        REQUIRE(check(cases, format).status == 0);
        for (std::size_t key = 0; key < golden_keys.size(); ++key) {
            std::vector<TrueCase> falsified = cases;
            falsify(falsified.at(random.below(cases.size())).values, key);
            const Run result = check(falsified, format);
            INFO(read("cases"));
            CHECK(result.status == 1);
            CHECK_THAT(result.out, has(sign));
        }
    }
}

}  // namespace
}  // namespace fourinarow::test
