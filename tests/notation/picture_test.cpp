#include "notation/picture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "board/board_text.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

const std::string five_empty_rows = repeated(".......\n", 5);

/// The grid of 4453 drawn in these symbols, with `between` its cells and `before` and `after` each
/// row.
std::string drawn(const std::array<std::string, 3>& empty_yours_aldens,
                  const std::string& between = " ", const std::string& before = "",
                  const std::string& after = "") {
    std::string text;
    for (const std::string_view row :
         {"0000000", "0000000", "0000000", "0000000", "0002000", "0021100"}) {
        std::vector<std::string> cells;
        for (const char cell : row) {
            cells.push_back(empty_yours_aldens.at(static_cast<std::size_t>(cell - '0')));
        }
        text += fmt::format("{}{}{}\n", before, fmt::join(cells, between), after);
    }
    return text;
}

Position position_in(const std::string& picture) {
    const Result<AnnotatedGame> given = read_picture(picture, Side::Gold);
    INFO(picture << (given ? "" : given.error().message));
    REQUIRE(given);
    return given->game.position();
}

TEST_CASE("whatever is drawn is read back") {
    Random random(8);
    for (int round = 0; round < 500; ++round) {
        const Game game = random_game(random, random.below(50));
        const Side first = round % 2 == 0 ? Side::Gold : Side::Red;
        const Style style{random.below(2) == 0 ? Numbering::FromOne : Numbering::FromZero,
                          random.below(2) == 0,
                          random.below(2) == 0 ? Appearance::Unicode : Appearance::Ascii};
        const std::string text = board_text(view_of(game, first), style);
        INFO(text);
        REQUIRE(read_picture(text, first)->game.position() == game.position());
    }
}

TEST_CASE("pictures as people paste them") {
    const std::string rule = "+-----+-----+-----+-----+-----+-----+-----+\n";
    const std::string roomy = "   1     2     3     4     5     6     7\n" +
                              repeated("|     |     |     |     |     |     |     |\n" + rule, 4) +
                              "|     |     |     | (O) |     |     |     |\n" + rule +
                              "|     |     |  O  |  X  |  X  |     |     |\n" + rule;
    for (const std::string& text :
         {repeated(".......\n", 4) + "...O...\n..OXX..\n", roomy,
          repeated("-------\n", 4) + "---r---\n--ryy--\n-------\n",
          "-------\n" + repeated("_ _ _ _ _ _ _\n", 4) +
              "_ _ _ o _ _ _\n_ _ o g g _ _\n1 2 3 4 5 6 7",
          "Look at this:\n" + repeated("| | | | | | | |\n", 4) +
              "| | | |O| | | |\n| | |O|X|X| | |\n+-+-+-+",
          repeated("|       |\n", 4) + "|   O   |\n|  OXX  |\n abcdefg",
          "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n" +
              repeated("⚪️⚪️⚪️⚪️⚪️⚪️⚪️\n", 4) +
              "⚪⚪⚪🔴⚪⚪⚪\n⚫⚫🔴🟡🔵⚫⚫\n"}) {
        INFO(text);
        CHECK(read_picture(text, Side::Gold)->game.position() == position_of("4453"));
    }
}

TEST_CASE("a faulty picture is never read as another") {
    const std::string above = repeated(".......\n", 4);
    for (const std::string& text :
         {above + "...X...", above + "...X...\n..ZO...\n-------", above + above + "...X...",
          above + ".......\n...X..", above + ".......\n..0XO..", above + above,
          above + ".......\n.,.,.,X,.,.,", repeated("ZZZZZZZ\n", 5) + "ZZOXXZZ",
          repeated("| | | | | | | |\n", 5) + "| |*|O|X| | | |", repeated("0 0 0 0 0 0 0 0\n", 6)}) {
        INFO(text);
        CHECK(read_picture(text, {}).error().kind == ErrorKind::BadGrid);
    }
}

TEST_CASE("pictures as programs print them") {
    const std::string empty_column = "[0, 0, 0, 0, 0, 0],\n";
    for (const std::string& text :
         {drawn({"0", "1", "2"}),
          drawn({"0", "1", "2"}, ""),
          drawn({"0", "1", "-1"}),
          drawn({"0", "1", "2"}, "|", "|", "|"),
          drawn({" ", "1", "2"}, "|", "|", "|"),
          drawn({"0.", "1.", "2."}, " ", " [", "]"),
          drawn({"-0.", " 1.", "-1."}, " ", " [", "]"),
          "array([" + drawn({"0", "1", "2"}, ", ", "[", "],") + "], dtype=int8)",
          "[\n" + drawn({"0", "1", "2"}, ",\n", "[\n", "\n],") + "]",
          "[" + drawn({"None", "'X'", "'O'"}, ", ", "[", "],") + "]",
          "[" + repeated(empty_column, 2) +
              "[2, 0, 0, 0, 0, 0], [1, 2, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0]," +
              repeated(empty_column, 2) + "]",
          "[" + drawn({"' '", "'X'", "'O'"}, ", ", "[", "],") + "]",
          drawn({"''", "'X'", "'O'"}, ", ", "[", "]"),
          drawn({"' '", "'X'", "'O'"}, " ", " [", "]"),
          drawn({R"("")", R"("X")", R"("O")"}, ",", "[", "]"),
          drawn({"[ ]", "[X]", "[O]"}, ""),
          drawn({"( )", "(X)", "(O)"}, ""),
          drawn({"( )", "(X)", "(O)"}, "|", "|", "|"),
          drawn({"()", "(X)", "(O)"}, "|", "|", "|"),
          drawn({"[.]", "[X]", "[O]"}, "", "[", "]"),
          drawn({"", "X", "O"}, ","),
          drawn({"", "X", "O"}, ";"),
          drawn({"0", "X", "Y"}),
          drawn({"0", "X", "O"}, " | "),
          drawn({"*", "X", "O"}, "|", "|", "|"),
          drawn({"*", "X", "O"}, ""),
          drawn({".", "X", "0"}),
          drawn({".", "B", "R"}),
          drawn({" ", "X", "*"}, "|", "|", "|"),
          drawn({":white_circle:", ":yellow_circle:", ":red_circle:"}, ""),
          ":one::two::three::four::five::six::seven:\n" +
              drawn({":black_large_square:", ":blue_square:", ":red_square:"}),
          "# State 4\n" + drawn({".", "x", "o"}, "", "# ") + "IsTerminal() = False",
          drawn({"⚪", "⚫", "🔴"}, ""),
          std::string("  0 1 2 3 4 5 6\n0 0 0 0 0 0 0 0\n1 0 0 0 0 0 0 0\n2 0 0 0 0 0 0 0\n3 0 0 0 "
                      "0 0 0 0\n4 0 0 0 2 0 0 0\n5 0 0 2 1 1 0 0")}) {
        CHECK(position_in(text) == position_of("4453"));
    }
}

TEST_CASE("a note beside a row is no part of it") {
    const std::string above = repeated(". . . . . . .\n", 4);
    CHECK(position_in(above + ". . . o . . .   x to play\n. . o x x . .\t<- last move: 3\n") ==
          position_of("4453"));
    CHECK(position_in(drawn({" ", "X", "O"}, "", "|", "|  Red to move")) == position_of("4453"));
}

TEST_CASE("a note does not hide a square too many") {
    const std::string above = repeated(".  .  .  .  .  .  .\n", 5);
    CHECK(read_picture(above + ".  .  .  .  .  .  .  x   to play", {}).error().kind ==
          ErrorKind::BadGrid);
}

TEST_CASE("a row that is commented out is no part of a picture") {
    CHECK(position_in(five_empty_rows + "# ..OXX..\n...X...") == position_of("4"));
}

TEST_CASE("a black emoji among white ones is a disc if the grid then makes sense") {
    const std::string above = repeated("⚪⚪⚪⚪⚪⚪⚪\n", 5);
    CHECK(read_picture(above + "⚪⚪⚪🔴⚫⚪⚪", Side::Red)->game.digits() == "45");
    CHECK(read_picture(above + "⚫⚫⚫🔴⚫⚫⚫", Side::Red)->game.digits() == "4");
}

TEST_CASE("black discs that no game has are not erased") {
    CHECK(read_picture(repeated("⚪⚪⚪⚪⚪⚪⚪\n", 5) + "⚪⚪⚫⚫⚫🔴⚪", {}).error().kind ==
          ErrorKind::ImpossibleGrid);
    CHECK(read_picture(five_empty_rows + "..⚫⚫...", {}).error().kind == ErrorKind::ImpossibleGrid);
}

TEST_CASE("punctuation between bars is a disc, and never an empty square") {
    CHECK(position_in(drawn({" ", "X", GENERATE("<", ":", ";", "()", "[]", "'")}, "|", "|", "|")) ==
          position_of("4453"));
    CHECK(position_in(drawn({" ", "X", ">"}, "", "|", "|")) == position_of("4453"));
    CHECK(read_picture(repeated("| | | | | | | |\n", 5) + "| | |<|>| | | |", {}).error().kind ==
          ErrorKind::Ambiguous);
}

TEST_CASE("discs drawn only in colour are not an empty grid") {
    const std::string blue = "\x1b[44m \x1b[0m";
    CHECK(read_picture(drawn({blue, "\x1b[43m \x1b[0m", "\x1b[41m \x1b[0m"}, "|", "|", "|"), {})
              .error()
              .kind == ErrorKind::BadGrid);
    CHECK(position_in(drawn({blue, blue, blue}, "|", "|", "|")) == Position());
}

TEST_CASE("the side with more discs opened") {
    CHECK(read_picture(five_empty_rows + "...O...", {})->first == Side::Red);
    CHECK_THAT(read_picture(five_empty_rows + "...O...", Side::Gold).error().message,
               has("contradicts"));
}

TEST_CASE("with equal discs, the caption or the stacking says who opened") {
    CHECK(read_picture(five_empty_rows + "..XO...\nAlden's turn. Alden opened.", {})->first ==
          Side::Red);
    CHECK(read_picture(repeated(".......\n", 4) + "...X...\n...O...", {})->first == Side::Red);
}

TEST_CASE("where nothing says who opened, nobody is said to have") {
    const AnnotatedGame given = *read_picture(five_empty_rows + "..XO...", {});
    CHECK(given.first_is_guess);
    CHECK_FALSE(given.first);
}

TEST_CASE("discs that belong to nobody have only an opener") {
    CHECK(read_picture(five_empty_rows + "..@%@..", {})->game.size() == 3);
    CHECK_FALSE(read_picture(five_empty_rows + "..@%@..", {})->first);
    CHECK(read_picture(five_empty_rows + "..@%...", Side::Gold).error().kind ==
          ErrorKind::Ambiguous);
}

TEST_CASE("blank squares in a frame of uneven width are refused") {
    const std::string above = repeated("|             |\n", 5);
    CHECK(read_picture(above + "|      X      |\n", Side::Gold)->game == game_of("4"));
    CHECK_THAT(read_picture(above + "|  X    |\n", Side::Gold).error().message,
               has("differ in width"));
    CHECK_FALSE(read_picture(above + "|      X        |\n", Side::Gold));
}

}  // namespace
}  // namespace fourinarow::test
