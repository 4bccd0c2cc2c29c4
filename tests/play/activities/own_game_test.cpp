#include "support/catch.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

struct Climbing : Sandbox {
    /// Two different wins against Alden, each followed by a new game.
    const std::string two_wins = "34433221\nnew\n54455667\nnew\n";
    const std::string invitation = "Type opponent level-5.";

    Sitting player{stored_in(*this)};
};

TEST_CASE_METHOD(Climbing, "three different wins without help invite you up the ladder") {
    CHECK_THAT(player.say("34433221\nnew\n54455667"), !has(invitation));
    CHECK_THAT(player.say("new\n4334312"), has(invitation));
    CHECK(player.session.view().buttons.front().label == "Try level-5");
}

TEST_CASE("after a game, the first button is the natural next step") {
    const auto [lines, label] =
        GENERATE(table<std::string, std::string>({{"1127", "Review"},
                                                  {"4334312", "Play again"},
                                                  {"opponent human\n12121232", "Play again"}}));
    Sitting player;
    player.say(lines);
    CHECK(player.session.view().buttons.at(0).label == label);
}

TEST_CASE_METHOD(Climbing, "a win with help counts, but invites you nowhere") {
    const std::string help =
        GENERATE("hint", "hint on", "threats", "plan", "plan step\nstop", "1\nundo", "review",
                 "step 10\nhint\nstop", "load 4435344433");
    CHECK_THAT(player.say(two_wins + "43343\n" + help + "\n12"),
               has("You 3  Alden 0") && !has(invitation));
}

TEST_CASE_METHOD(Climbing, "a win that repeats an earlier one counts, but invites you nowhere") {
    CHECK_THAT(player.say(two_wins + "34433221"), has("You 3  Alden 0") && !has(invitation));
    CHECK_THAT(player.say("new\n4334312"), has(invitation));
}

TEST_CASE_METHOD(Climbing, "a script is given a suggestion after wins with help too") {
    const Run games = run("fourinarow play --json", repeated("new\nhint\n4334312\n", 3));
    CHECK_THAT(lines_of(games.out).back(), has(R"("suggestion":"level-5")"));
}

TEST_CASE_METHOD(Climbing, "a loss starts the climb again") {
    CHECK_THAT(player.say(two_wins + "1127\nnew\n4334312"), has("You 3") && !has(invitation));
}

TEST_CASE_METHOD(Climbing, "a reset of the count ends the streak, and deletes no games") {
    player.say(two_wins);
    REQUIRE_THAT(player.say("stats"), has("2 wins in a row"));
    run("fourinarow count --reset");
    CHECK_THAT(player.say("new\n4334312"), has("You 1  Alden 0") && !has(invitation));
    CHECK_THAT(player.say("stats"), !has("in a row"));
    CHECK(lines_of(run("fourinarow games").out).size() == 3);
}

TEST_CASE_METHOD(Climbing, "wins from before a reset earn no invitation after it") {
    player.say(two_wins);
    run("fourinarow count --reset");
    CHECK_THAT(player.say(repeated("new\nhint\n2441123\n", 2) + "new\n4334312"),
               has("You 3  Alden 0") && !has(invitation));
}

TEST_CASE_METHOD(Sandbox, "play --file takes the opponent and the seed from the record") {
    write("game", "44 opponent=excel seed=7\n");
    CHECK_THAT(run("fourinarow play --json --file game").out,
               has(R"("opponent":"excel")") && has(R"("seed":7)"));
    CHECK_THAT(run("fourinarow play --json --file game --opponent wary").out,
               has(R"("opponent":"wary")"));
}

TEST_CASE_METHOD(Sandbox, "play --file says what it leaves unused") {
    const auto [text, warning] =
        GENERATE(table<std::string, std::string>({{"44 opponent=nobody\n", "'nobody'"},
                                                  {"44 seed=soon\n", "'soon'"},
                                                  {"1. d1 d2\n2. e1 c1\n", "more records"}}));
    write("game", text);
    const Run game = run("fourinarow play --json --file game");
    CHECK(game.status == 0);
    CHECK_THAT(game.out, has(R"("moves":"44","first":"you","opponent":"alden")"));
    CHECK_THAT(game.err, has(warning));
}

TEST_CASE("the rules explain Alden only when he is the opponent") {
    CHECK_THAT(Sitting().say("rules"), has("Alden takes the first"));
    CHECK_THAT(Sitting().say("opponent human\nrules"), has("Two people") && !has("Alden"));
    CHECK_THAT(Sitting().say("opponent level-2\nrules"), has("Level-2") && !has("Alden"));
}

}  // namespace
}  // namespace fourinarow::test
