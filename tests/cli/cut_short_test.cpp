// Runs that stop before their work is done.
#include <csignal>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE_METHOD(Sandbox, "a verdict is never 0 if the reader leaves before the end") {
    const std::string command = GENERATE("validate", "validate --json", "check - --format tap",
                                         "trap", "grade alden --csv --file -");
    CHECK(
        run("yes '112233 valid=yes' | fourinarow " + command + " | head -1; exit ${PIPESTATUS[1]}")
            .status == 1);
}

TEST_CASE_METHOD(Sandbox, "a finished run gives its verdict, although nobody reads it") {
    const auto [command, status] = GENERATE(
        table<std::string, int>({{"validate 4453", 0},
                                 {"check examples/regression.txt", 0},
                                 {"match alden wary --games 2", 0},
                                 {"match 'cmd:read m; echo 8' alden --games 1 --timeout 99", 1}}));
    INFO(command);
    CHECK(run("mkfifo gone; exec 3<>gone 4>gone 3<&-; fourinarow " + command + " >&4").status ==
          status);
}

struct Signalled : Sandbox {
    /// Runs `command`, and sends it SIGTERM twice, as `timeout` does, once `port.sh` hangs. That
    /// always answers 1, until it is asked about `77`.
    Run until_port_hangs(const std::string& command) const {
        write("port.sh", "while read m; do [ $m = 77 ] && echo > hung && read never; echo 1; done");
        return run("mkfifo hung; fourinarow " + command +
                   " --timeout 99 & read < hung; kill $!; kill $!; wait $!");
    }
};

TEST_CASE_METHOD(Signalled, "a signal ends a check with its failures so far, in every format") {
    const auto [format, failure, ending] = GENERATE(table<std::string, std::string, std::string>(
        {{"text", "cases:1: 4453: move: expected 6", "1 failed, and then the run was cut short\n"},
         {"tap", "not ok 1", "Bail out! the run was cut short"},
         {"junit", R"(tests="2" failures="1" errors="1")", "</testsuites>\n"},
         {"json", R"("status":"failed")", R"("errors":["the run was cut short)"}}));
    write("cases", "4453\n77\n");
    const Run result = until_port_hangs("check cases --against 'sh port.sh' --format " + format);
    CHECK(result.status == 128 + SIGTERM);
    CHECK_THAT(result.out, has(failure) && has(ending));
    CHECK_THAT(result.err, has("cut short by a signal, after 1 case"));
}

TEST_CASE_METHOD(Signalled, "a signal ends a grade with the positions so far") {
    write("positions", "4453\n77\n");
    const bool is_table = GENERATE(false, true);
    const Run result = until_port_hangs(std::string("grade 'cmd:sh port.sh' --file positions") +
                                        (is_table ? " --csv" : ""));
    CHECK(result.status == 128 + SIGTERM);
    CHECK_THAT(result.out, has(is_table ? "\n4453,1," : "in 1 position"));
    CHECK_THAT(result.err, has("Interrupted after 1 position"));
}

TEST_CASE_METHOD(Sandbox, "a signal ends a check that waits for more cases") {
    const Run result =
        run("mkfifo in out; fourinarow check - --format tap < in > out & exec 3> in 4< out; "
            "echo '4453 move=6' >&3; read <&4; kill $!; cat <&4; wait $!");
    CHECK(result.status == 128 + SIGTERM);
    CHECK_THAT(result.out, has("ok 1") && has("Bail out!"));
}

TEST_CASE_METHOD(Sandbox, "a program that prints a banner is not started for every position") {
    const std::string command =
        GENERATE("check --against 'sh port.sh'", "check many --against 'sh port.sh'",
                 "grade 'cmd:sh port.sh'", "match 'cmd:sh port.sh' alden");
    write("many", repeated("4453\n", 100));
    write("port.sh", R"(echo >> starts; printf '\n> bot@1.0.0 start\n\n'; exec fourinarow move)");
    const Run result = run("fourinarow " + command + " --timeout 99");
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has("a blank line, '> bot@1.0.0 start'") &&
                               has("messages belong on standard error"));
    CHECK(lines_of(read("starts")).size() < 10);
}

}  // namespace
}  // namespace fourinarow::test
