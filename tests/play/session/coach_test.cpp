#include "support/catch.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

std::string said_after(const std::string& moves, const std::string& lines) {
    Sitting sitting;
    return sitting.say("load " + moves + '\n' + lines);
}

TEST_CASE("the first hint mentions a forced win") {
    CHECK_THAT(said_after("4623643537473356", "hint 1"), has("You can force a win in 5."));
}

TEST_CASE("the second hint names the plan's drop, and a quicker one if there is one") {
    CHECK_THAT(said_after("73325746657435", "hint 2"),
               has("Play 3, which forces Alden to block in 3.") &&
                   has("aim for a winning square on row 3 or 5"));
    CHECK_THAT(said_after("73325746657435", "plan"), has("For now, drop in 3"));
    CHECK_THAT(said_after("4623643537473356", "hint 2"), has("The win in 5 starts with 2"));
}

TEST_CASE("in a lost position the hints say so, and agree on the drop that beats Alden") {
    CHECK_THAT(said_after("443534", "hint 2"), has("this is lost") && has("play 4"));
    CHECK_THAT(said_after("443534", "hint 3"), has("drop 4 3 1 2 to win"));
}

TEST_CASE("threats says which winning squares matter") {
    const auto [moves, words] = GENERATE(table<std::string, std::string>(
        {{"44", "Nobody has a winning square yet"},
         {"121212", "You can make four now, in column 1."},
         {"121212", "Alden threatens four in column 2, but you can win first."},
         {"143454", "so you must block there"},
         {"133445", "in columns 2 and 6, and you can block only one"},
         {"2446726441", "column 5, row 3. That is promising, because odd rows suit"}}));
    CHECK_THAT(said_after(moves, "threats"), has(words));
}

TEST_CASE("threats on keeps the marks up until threats off") {
    Sitting sitting;
    sitting.say("load 522142162641\nthreats\n7");
    CHECK(sitting.session.view().marking.marks.empty());
    sitting.say("undo\nthreats on\n7");
    CHECK_FALSE(sitting.session.view().marking.marks.empty());
    sitting.say("threats off");
    CHECK(sitting.session.view().marking.marks.empty());
}

TEST_CASE("a plan can be stepped through, and leaves the game as it was") {
    Sitting sitting;
    CHECK_THAT(sitting.say("load 4455\nplan step\nnext"),
               has("You threaten four in columns 2 and 6"));
    CHECK_THAT(sitting.say("next"), has("Alden drops in 2, which blocks your line"));
    CHECK_THAT(sitting.say("next"), has("which completes your line across row 1"));
    CHECK_THAT(sitting.refusal_of("next"), has("this is the end of the plan"));
    sitting.say("stop");
    CHECK(sitting.moves() == "4455");
}

TEST_CASE("a plan can be practised, and a drop that loses the win is explained") {
    Sitting sitting;
    CHECK_THAT(sitting.say("load 4455\nplan practise\n1"),
               has("That misses a sure win in 2 drops. Your win is gone."));
    CHECK_THAT(sitting.say("undo\n3"), has("keeps the win"));
    CHECK_THAT(sitting.say("6"), has("You win!"));
}

TEST_CASE("in practice the defender takes a win, although he has a threat to block") {
    CHECK_THAT(said_after("37523557336424", "plan practise\n2"), has("Red wins."));
}

TEST_CASE("in practice the rule is said again, and so is a drop that leaves it") {
    Sitting sitting;
    CHECK_THAT(sitting.say("first alden\nload 54445\nplan practise\n4"), has("From then on"));
    CHECK_THAT(said_after("4623643537473356", "plan practise\n2"), has("but the plan takes 6"));
}

TEST_CASE("a plan marks both threats of a fork, and a square that would serve either side") {
    CHECK_THAT(said_after("4455", "plan"), has("| . |!x!|1st|*X*|*X*|!x!| . |"));
    CHECK_THAT(said_after("26142354444422633333666226777777", "plan"), has("x!o either wins"));
}

TEST_CASE("a plan cannot be beaten from the losing side") {
    CHECK_THAT(said_after("4455", "plan beat\n6"), has("Gold wins."));
}

TEST_CASE("the three checks are spelled out only the first time in a sitting") {
    Sitting sitting;
    CHECK_THAT(sitting.say("load 44444453535533\nplan"), has("make four if you can"));
    CHECK_THAT(sitting.say("plan"), has("make the three checks") && !has("make four if you can"));
}

TEST_CASE("each plan in a sitting explains one more of the ideas that it relies on") {
    Sitting sitting;
    CHECK_THAT(sitting.say("load 44444453535533\nplan"),
               has("The three checks are") && !has("Nobody may pass"));
    CHECK_THAT(sitting.say("plan"), has("Nobody may pass") && !has("The three checks are"));
    CHECK_THAT(sitting.say("plan"), has("From then on") && !has("Nobody may pass"));
}

TEST_CASE("a plan numbers the few drops that build its line, and draws no line that is far off") {
    CHECK_THAT(Sitting().say("first alden\nload 1166244146442\nplan"),
               has("|2nd| . | . | O | . |1st| . | | X |3rd| . | O |"));
    CHECK_THAT(said_after("27", "plan"), has("1st your drop") && !has("!x!") && !has("| * |"));
}

TEST_CASE("plan ahead shows the last stand, from which the plan can be stepped both ways") {
    Sitting sitting;
    CHECK_THAT(sitting.say("load 44444453535533\nplan ahead"),
               has("| O | O |*X*|*X*|*X*|!x!| O |") && has("Now he must drop in 6"));
    CHECK(sitting.title() == "Plan: drop 23 of 25");
    CHECK_THAT(sitting.say("next"), has("Alden has no safe drop left"));
    sitting.say("undo\nundo");
    CHECK(sitting.title() == "Plan: drop 22 of 25");
    sitting.say("stop");
    CHECK(sitting.moves() == "44444453535533");
}

TEST_CASE("plan ahead stops where the proof starts, then at the last stand, and then at the four") {
    Sitting sitting;
    CHECK_THAT(sitting.say("load 4342\nplan ahead"), has("the drops 4 4 4 3 lead to this board") &&
                                                         has("| x | . |1st| X | . | . | . |") &&
                                                         has("Drop in 3. From then on"));
    CHECK_THAT(sitting.say("plan ahead"), has("This is how it ends"));
    CHECK_THAT(sitting.say("plan ahead"), has("completes your falling diagonal"));
    CHECK_THAT(sitting.refusal_of("plan ahead"), has("this is the end of the plan"));
}

TEST_CASE("stepping through a plan tells its proved part on the board where that starts") {
    CHECK_THAT(Sitting().say("load 4342\nplan step\nnext\nnext\nnext\nnext"),
               has("lead to this board") && has("From then on"));
}

TEST_CASE("plan ahead keeps to the plan on view, so one stop goes back to the game") {
    Sitting sitting;
    sitting.say("load 4342\nplan ahead\nplan\nplan ahead");
    CHECK(sitting.title() == "Plan: drop 29 of 31");
    sitting.say("stop");
    CHECK(sitting.moves() == "4342");
}

TEST_CASE("a plan of one drop has only the four ahead of it") {
    CHECK_THAT(said_after("445533", "plan ahead"), has("completes your line across row 1"));
}

TEST_CASE("a plan marks each winning square that it speaks of, and the squares of its rule") {
    CHECK_THAT(said_after("44444453535533", "plan"),
               has("| . |!o!|(O)| O | O |!o!| . | | . |!x!|*X*|*X*|*X*|!x!| . |"));
    CHECK_THAT(said_after("233334553742211327", "plan"), has("| x | x | O | . | x | . | x |"));
}

TEST_CASE("a retry of the weakest defence must hold out longer than it did") {
    const auto retry_with = [](const std::string& column) {
        return Sitting().say("first alden\nload 474144323321556\nreview\nretry\n" + column);
    };
    CHECK_THAT(retry_with("1"), !has("works"));
    CHECK_THAT(retry_with("4"), has("Column 4 works"));
}

TEST_CASE("after a loss, a bare retry goes to the key move") {
    Sitting sitting;
    sitting.say("load 76744335\nretry");
    CHECK(sitting.moves() == "767443");
}

TEST_CASE("a hint inside a plan is given only at the player's own turn") {
    Sitting sitting;
    CHECK_THAT(sitting.refusal_of("load 443534\nplan step\nnext\nhint 1"),
               has("it is his turn here"));
    CHECK_THAT(sitting.say("undo\nhint 2"), has("this is lost"));
}

TEST_CASE("closing a plan goes back to where it was opened") {
    Sitting sitting;
    sitting.say(GENERATE("learn 4\nnext", "puzzle 2", "load 4455\nstep 4"));
    const std::string title = sitting.title();
    const std::string moves = sitting.moves();
    sitting.say("plan step\nnext\nplan beat");
    REQUIRE(sitting.title() == "Plan: try to beat it");
    CHECK_THAT(sitting.say("stop"), has("Back to where you were."));
    CHECK(sitting.title() == title);
    CHECK(sitting.moves() == moves);
    CHECK_THAT(sitting.say("stop"), has("Back to your game."));
}

TEST_CASE("after a new plan during practice, plan step goes through the new one") {
    Sitting sitting;
    sitting.say("load 4455\nplan practise\n4");
    const std::string reached = sitting.moves();
    sitting.say("plan\nplan step");
    CHECK(sitting.moves() == reached);
    sitting.say("stop\nplan step\nstop\nretry\nplan step");
    CHECK(sitting.moves() == "4455");
}

TEST_CASE("retry goes back to the start of practice that began at the end of a game") {
    Sitting sitting;
    CHECK_THAT(sitting.say("load 4435\nstep 4\n3\nretry"), has("Try move 5 again"));
    CHECK(sitting.moves() == "4435");
}

}  // namespace
}  // namespace fourinarow::test
