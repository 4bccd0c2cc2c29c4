#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fourinarow/moves.hpp"
#include "records/record_game.hpp"
#include "render/board.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

std::string reading(std::string_view text, const GameOptions& options = {},
                    Layout layout = Layout::Line) {
    const Result<GameRecord> given = read_game(record_of(text, layout), options);
    return std::string(given ? given->game.digits() : name_of(given.error().kind));
}

Result<GameRecord> pictured(std::string_view text, std::optional<Side> first = std::nullopt) {
    return read_game(record_of(text, Layout::Picture), {Numbering::FromOne, first, ""});
}

TEST_CASE("every way to write a game") {
    const std::string text = GENERATE(
        "4453", " 4453\t", "4 4 5 3", "4,4,5,3", "4, 4, 5, 3,", "4;4;5;3", "4-4-5-3",
        "4 - 4 - 5 - 3", "[4, 4, 5, 3]", "(4,4,5,3)", "\"4453\"", "'4453'", "'4453", "=\"4453\"",
        "“4453”", "４４５３", "4\u00A04\u00A05\u00A03", "4–4–5–3", "4453.0", "[4.0, 4.0, 5.0, 3.0]",
        R"(["d","d","e","c"])", "ddec", "D D E C", "d1 d2 e1 c1", "d1d2e1c1", "1. d1 d2 2. e1 c1",
        "1. 4 4 2. 5 3", "1.4 2.4 3.5 4.3", "1) d d 2) e c", "4,4 5,3", "startpos moves d d e c",
        "https://example.org/?pos=4453", "http://example.org/en/?x=1&pos=4453#top");
    INFO(text);
    CHECK(reading(text) == "4453");
}

TEST_CASE("every way to write a grid on a line") {
    const std::string empty_rows = repeated("0,", 28);
    const std::string uci =
        repeated("b,", 12) + "o,b,b,b,b,b,x,o,b,b,b,b,x," + repeated("b,", 16) + "b";
    for (const std::string& text :
         {empty_rows + "0,0,0,2,0,0,0,0,0,2,1,1,0,0",
          "[" + empty_rows + "0 0 0 2 0 0 0 0 0 2 1 1 0 0]", uci, uci + ",win",
          std::string("7/7/7/7/3y3/2yrr2 r"), std::string("7/7/7/7/3Y3/2YRR2 r 3")}) {
        INFO(text);
        CHECK(parse_game(text)->position() == position_of("4453"));
        CHECK_FALSE(read_game(record_of(text), {})->has_history);
    }
    CHECK(reading(empty_rows + "0,0") == "bad-grid");
    CHECK(reading("7/7/7/7/3y3/2yrr2 y") == "impossible-grid");
    CHECK(reading("7/7/7/7/3y4/2yrr2 r") == "bad-grid");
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
    const GameOptions zero{Numbering::FromZero, std::nullopt, ""};
    CHECK(reading(GENERATE("3342", "ddec", "1. 3 3 2. 4 2", "https://example.org/?pos=4453"),
                  zero) == "4453");
    CHECK(reading("7", zero) == "bad-column");
    CHECK(reading("0123456012345600", zero) == "1234567123456711");
}

TEST_CASE("whatever is drawn is read back") {
    Random random(8);
    for (int round = 0; round < 500; ++round) {
        const Game game = random_game(random, random.below(50));
        const Side first = round % 2 == 0 ? Side::You : Side::Alden;
        const Style style{random.below(2) == 0 ? Numbering::FromOne : Numbering::FromZero,
                          random.below(2) == 0, random.below(2) == 0};
        const auto lines = draw_board(view_of(game, first), style,
                                      round % 3 == 0 ? BoardSize::Roomy : BoardSize::Compact);
        const std::string text = fmt::format("{}", fmt::join(lines, "\n"));
        INFO(text);
        REQUIRE(pictured(text, first)->game.position() == game.position());
    }
}

TEST_CASE("pictures as people paste them") {
    for (const std::string& text :
         {repeated(".......\n", 4) + "...O...\n..OXX..\n",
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
        CHECK(pictured(text, Side::You)->game.position() == position_of("4453"));
    }
}

TEST_CASE("a picture says who opened, where it can") {
    const std::string above = repeated(".......\n", 5);
    CHECK(pictured(above + "...O...")->first == Side::Alden);
    CHECK_THAT(pictured(above + "...O...", Side::You).error().message, has("contradicts"));
    CHECK(pictured(above + "..XO...")->first_is_guess);
    CHECK(pictured(above + "..XO...\nAlden's turn. Alden opened.")->first == Side::Alden);
    CHECK_FALSE(pictured(repeated(".......\n", 4) + "...X...\n...O...")->first_is_guess);
}

TEST_CASE("a faulty picture is never read as another") {
    const std::string above = repeated(".......\n", 4);
    for (const std::string& text :
         {above + "...X...", above + "...X...\n..Z....\n-------", above + above + "...X...",
          above + ".......\n...X..", above + ".......\n..0X..."}) {
        INFO(text);
        CHECK(reading(text, {}, Layout::Picture) == "bad-grid");
    }
}

}  // namespace
}  // namespace fourinarow::test
