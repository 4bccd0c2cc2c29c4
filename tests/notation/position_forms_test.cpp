
#include "fourinarow/moves.hpp"
#include "notation/position.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

/// The game, or the kind of error.
std::string reading(std::string_view text, Spelling spelling = {}) {
    const Result<AnnotatedGame> given = read_position(text, spelling);
    return std::string(given ? given->game.digits() : name_of(given.error().kind));
}

TEST_CASE("every way to write a game") {
    const std::string text = GENERATE(
        "4453", " 4453\t", "4 4 5 3", "4,4,5,3", "4, 4, 5, 3,", "4;4;5;3", "4-4-5-3",
        "4 - 4 - 5 - 3", "[4, 4, 5, 3]", "(4,4,5,3)", "\"4453\"", "'4453'", "'4453", "=\"4453\"",
        "“4453”", "４４５３", "4\u00A04\u00A05\u00A03", "4–4–5–3", "4453.0", "[4.0, 4.0, 5.0, 3.0]",
        R"(["d","d","e","c"])", "ddec", "D D E C", "d1 d2 e1 c1", "d1d2e1c1", "1. d1 d2 2. e1 c1",
        "1. 4 4 2. 5 3", "1.4 2.4 3.5 4.3", "1) d d 2) e c", "4,4 5,3", "startpos moves d d e c",
        R"(["D_Red","D_Yellow","E_Red","C_Yellow"])", "d_yellow d_red e_yellow c_red", "DDEC",
        "\x93"
        "4453\x94",
        "44\u200B53", "https://example.org/?pos=4453", "http://example.org/en/?x=1&pos=4453#top");
    INFO(text);
    CHECK(reading(text) == "4453");
}

const std::string empty_rows = repeated("0,", 28);

TEST_CASE("every way to write a grid on a line") {
    const std::string uci =
        repeated("b,", 12) + "o,b,b,b,b,b,x,o,b,b,b,b,x," + repeated("b,", 16) + "b";
    const std::string empty_column = "[0,0,0,0,0,0]";
    for (const std::string& text :
         {empty_rows + "0,0,0,2,0,0,0,0,0,2,1,1,0,0",
          "[" + empty_rows + "0 0 0 2 0 0 0 0 0 2 1 1 0 0]",
          empty_rows + "0. 0. 0. -1. 0. 0. 0. 0. 0. -1. 1. 1. 0. 0.",
          repeated("0", 28) + "00020000021100",
          "[" + repeated("[0,0,0,0,0,0,0],", 4) + "[0,0,0,2,0,0,0],[0,0,2,1,1,0,0]]",
          "[" + repeated(empty_column + ',', 2) + "[2,0,0,0,0,0],[1,2,0,0,0,0],[1,0,0,0,0,0]" +
              repeated(',' + empty_column, 2) + "]",
          uci, uci + ",win", std::string("7/7/7/7/3y3/2yrr2 r"),
          std::string("7/7/7/7/3Y3/2YRR2 r 3")}) {
        INFO(text);
        const AnnotatedGame given = *read_position(text, {});
        CHECK(given.game.position() == position_of("4453"));
        CHECK_FALSE(given.has_history);
    }
}

TEST_CASE("on a board of 1 and -1, the side with more discs opened") {
    CHECK(reading(empty_rows + "0,0,0,0,0,0,0,0,0,0,-1,0,0,0") == "4");
}

/// PettingZoo's observation of a grid with these squares in its bottom row.
std::string observation(const std::string& bottom_row) {
    return "[" + repeated("[" + repeated("[0,0],", 6) + "[0,0]],", 5) + "[" + bottom_row + "]]";
}

TEST_CASE("in an observation, plane 0 is the side to move") {
    CHECK(reading(observation("[1,0],[0,1]" + repeated(",[0,0]", 5))) == "12");
    CHECK(reading(observation("[0,1],[1,0]" + repeated(",[0,0]", 5))) == "21");
    CHECK(reading(observation("[0.0,1.0]" + repeated(",[0,0]", 6))) == "1");
    CHECK(reading(observation("[1,0]" + repeated(",[0,0]", 6))) == "impossible-grid");
}

TEST_CASE("an observation has six rows of seven squares, each with at most one disc") {
    const std::string column = "[" + repeated("[0,0],", 5) + "[0,0]]";
    CHECK(reading("[" + repeated(column + ',', 6) + column + "]") == "bad-grid");
    CHECK(reading(observation(GENERATE("[1,1]", "[0,2]") + repeated(",[0,0]", 6))) == "bad-grid");
}

TEST_CASE("the marks that annotate a game are taken only after a square") {
    CHECK(reading(GENERATE("1. d1 d2 2. e1? c1!", "d1!! d2?! e1 c1??", "d1d2?e1c1")) == "4453");
    CHECK(reading(GENERATE("445?", "dde!", "1. 4 4 2. 5?", "d1???")) == "bad-column");
    CHECK(resembles_position("1. d1 d2 2. e1? c1!", Numbering::FromOne));
}

TEST_CASE("pairs that are also a legal game as rows and columns are ambiguous on a bare line") {
    CHECK(reading(GENERATE("6,4; 6,5", "6,4 5,4 6,5", "6 4, 6 5", "6,4, 6,5")) == "ambiguous");
    CHECK(reading("5,3; 5,4", {Numbering::FromZero}) == "ambiguous");
    CHECK(reading("6,4; 6,5", {.storage = Storage::Cell}) == "6465");
    CHECK(reading("6,4,6,5") == "6465");
    CHECK(reading("6,4; 6,4") == "6464");
    CHECK(reading("4,4; 5,3") == "4453");
    CHECK(reading("6,4") == "64");
}

TEST_CASE("a grid on a line has the right shape") {
    CHECK(reading(GENERATE_COPY(empty_rows + "0,0", repeated("0", 41), "7/7/7/7/3y4/2yrr2 r",
                                repeated("[0,0,0,0,0,0,0,0,0,0,0,0,0,0]", 3),
                                empty_rows + "0,0,0,0,0,0,0,0,0,2,1,-1,0,0")) == "bad-grid");
}

TEST_CASE("a FEN's side to move must fit its discs") {
    CHECK(reading(GENERATE("7/7/7/7/7/3r3 r", "7/7/7/7/7/3y3 y", "7/7/7/7/3y3/3r3 y",
                           "7/7/7/7/3r3/3y3 r")) == "impossible-grid");
}

TEST_CASE("a minus sign is no separator, even where any grouping is one game") {
    CHECK(reading(GENERATE("4453 -1", "[4,-4]", "4;-4", "-4", "1. 4 -4", "d -4"),
                  {.storage = Storage::Text}) == "bad-column");
}

TEST_CASE("a dash between moves is one") {
    CHECK(reading(GENERATE("44-53", "44 - 53"), {.storage = Storage::Text}) == "4453");
}

TEST_CASE("what is meant as a position is no title, legal or not") {
    CHECK(resembles_position(
        GENERATE("4453", "4444444", "4458", "4453 -1", "ddec", "FEB", "d1 d2 e1", "1. d1 d2",
                 "start", "[4, 4]", "7/7/7/7/7/3r3 y", "https://example.org/?pos=4", "D_Red"),
        Numbering::FromOne));
}

TEST_CASE("a year, a date, a name or an address is no position") {
    CHECK_FALSE(
        resembles_position(GENERATE("2024", "2024-01-15", "Feb", "Dec 12", "My games", "Start here",
                                    "https://example.org/a/b", "data/a/b/c.csv", "---"),
                           Numbering::FromOne));
}

TEST_CASE("the empty grid") {
    CHECK(reading(GENERATE("", "start", "StartPos", "[]", "\"\"", "https://example.org/?pos="))
              .empty());
}

TEST_CASE("what might be another game is refused") {
    const auto [text, kind] =
        GENERATE(table<std::string, std::string>({{"4453 2", "ambiguous"},
                                                  {"4453 -1", "ambiguous"},
                                                  {"4 -1", "ambiguous"},
                                                  {"44 53", "ambiguous"},
                                                  {"4,-1", "ambiguous"},
                                                  {"4 4 5 3,2", "ambiguous"},
                                                  {"[4,4,5,3] 2", "ambiguous"},
                                                  {"\"4 4 5\",2", "ambiguous"},
                                                  {"d d e 2", "ambiguous"},
                                                  {"4,,2", "ambiguous"},
                                                  {"start 1", "ambiguous"},
                                                  {"1. 4 4 2 5 3", "ambiguous"},
                                                  {"1. 4 4 3. 5 3", "ambiguous"},
                                                  {"1.0 2.0", "ambiguous"},
                                                  {"4.43534E+12", "rounded"},
                                                  {"4e15", "rounded"},
                                                  {"4435344433121100", "rounded"},
                                                  {"1234567123456712.0", "rounded"},
                                                  {"4403", "bad-column"},
                                                  {"448", "bad-column"},
                                                  {"4453²", "bad-column"},
                                                  {"ddéc", "bad-column"},
                                                  {"D_Red E_Red", "wrong-turn"},
                                                  {"D_Red H_Yellow", "bad-column"},
                                                  {"4d", "bad-column"},
                                                  {"-1", "bad-column"},
                                                  {"[4,4,5", "bad-column"},
                                                  {"d1 d1", "wrong-row"},
                                                  {"44444448", "column-full"},
                                                  {"11223345", "game-over"},
                                                  {"https://example.org/", "bad-record"}}));
    INFO(text);
    CHECK(reading(text) == kind);
}

TEST_CASE("messages name the option that would help") {
    CHECK_THAT(parse_game("4403").error().message, has("--zero-based"));
    CHECK_THAT(parse_game("4453 2").error().message, has("--fields"));
    CHECK_THAT(parse_game(". . . X O . .").error().message, has("--grid"));
    CHECK_THAT(parse_game("4.4E+12").error().message, has("rounding") && has("as text"));
}

TEST_CASE("zero-based digits move, and letters and links do not") {
    const Spelling zero{Numbering::FromZero};
    CHECK(reading(GENERATE("3342", "ddec", "1. 3 3 2. 4 2", "https://example.org/?pos=4453"),
                  zero) == "4453");
    CHECK(reading("7", zero) == "bad-column");
    CHECK(reading("0123456012345600", zero) == "1234567123456711");
}

}  // namespace
}  // namespace fourinarow::test
