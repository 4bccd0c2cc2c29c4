#include "play/commands/typing.hpp"

#include <algorithm>

#include "play/commands/verbs.hpp"
#include "support/catch.hpp"
#include "support/sitting.hpp"
#include "util/text.hpp"

namespace fourinarow::test {
namespace {

/// The command that `line` stands for, in full, or else the reason why it is refused.
std::string understood_as(const std::string& line, Typist typist = Typist::Person) {
    const Result<Request> request = read_requests(line, typist, View()).at(0);
    return request ? words_for(*request) : request.error().message;
}

/// What `line` stands for after the commands that set the scene.
std::string understood_after(const std::string& commands, const std::string& line) {
    Sitting sitting;
    sitting.say(commands);
    const Result<Request> request =
        read_requests(line, Typist::Person, sitting.session.view()).at(0);
    return request ? words_for(*request) : request.error().message;
}

TEST_CASE("a short form means the one command that it fits among those that apply") {
    CHECK(understood_after("4", "n") == "new");
    CHECK(understood_after("learn 1", "n") == "next");
    CHECK(understood_after("learn 1\nnext", "n") == "next");
    CHECK(understood_after("puzzle 1", "n") == "next");
    CHECK(understood_after("1127\nstep 3", "n") == "next");
    CHECK(understood_after("learn 1", "l") == "learn");
}

TEST_CASE("a command that does not apply is still reached by letters that fit no other") {
    CHECK(understood_after("learn 1", "new") == "new");
    CHECK(understood_after("learn 1", "op wary") == "opponent wary");
}

TEST_CASE("a short form that fits several commands lists only those that apply") {
    CHECK_THAT(understood_after("4", "s"), has("step, stats or style"));
    CHECK_THAT(understood_after("puzzle 1", "s"), has("stats, skip, stop or style"));
    CHECK_THAT(understood_after("4", "l"), has("load or learn"));
}

TEST_CASE("a person presses a button by typing its label") {
    CHECK(understood_after("puzzle 1", "close") == "stop");
    CHECK(understood_after("puzzle 1\nanswer", "Next puzzle") == "next");
    CHECK(understood_after("1127", "play again") == "new");
    CHECK_THAT(understood_after("4", "close"), has("unknown command"));
}

TEST_CASE("the start of a label presses its button, unless it starts a command") {
    CHECK(understood_after("puzzle 1", "cl") == "stop");
    CHECK(understood_after("1127", "play") == "new");
    CHECK(understood_after("1127", "pla") == "plan");
}

TEST_CASE("an argument can be cut short too") {
    CHECK(understood_as("fi a") == "first alden");
    CHECK(understood_as("puzzle z") == "puzzle zugzwang");
}

TEST_CASE("h, ? and exit are commands too") {
    CHECK(understood_as("h") == "help");
    CHECK(understood_as("?") == "help");
    CHECK(understood_as("exit") == "quit");
}

TEST_CASE("a start that several commands share names them") {
    CHECK_THAT(understood_as("re"), has("redo") && has("review") && has("retry"));
}

TEST_CASE("a script must spell its commands out") {
    CHECK_THAT(understood_as("pu", Typist::Script), has("unknown command"));
}

TEST_CASE("no command but load takes a word that means nothing") {
    for (const VerbRow& row : verb_rows()) {
        if (!row.name.empty() && row.verb != Verb::Load) {
            INFO(row.name);
            const std::string line = std::string(row.name) + " banana";
            CHECK_FALSE(read_requests(line, Typist::Person, View()).at(0));
        }
    }
}

TEST_CASE("a number out of range is refused with the range") {
    CHECK_THAT(understood_as("puzzle 8"), has("from 1 to 7"));
    CHECK_THAT(understood_as("pace 60001"), has("from 0 to 60000"));
    CHECK_THAT(understood_as("retry 0"), has("from 1 up"));
}

}  // namespace
}  // namespace fourinarow::test
