#include "tui/board_picture.hpp"

#include <set>

#include "game/bitboard.hpp"
#include "support/catch.hpp"
#include "support/screen.hpp"
#include "util/text.hpp"

namespace fourinarow::test {
namespace {

/// A mark of each kind, for each side where the kind has one.
std::vector<Mark> every_mark() {
    using Kind = Mark::Kind;
    std::vector<Mark> marks;
    for (const Kind kind :
         {Kind::WinningSquare, Kind::Drop, Kind::Reply, Kind::LineGap, Kind::Claimed}) {
        marks.push_back({{}, kind, Side::Gold, 1});
        marks.push_back({{}, kind, Side::Red, 1});
    }
    for (const Kind kind : {Kind::SharedSquare, Kind::Better, Kind::HoldsDraw}) {
        marks.push_back({{}, kind});
    }
    return marks;
}

/// The legend of the screen as it stands, without its colours.
std::vector<std::string> plain_legend(const Screen& screen) {
    Legend legend = legend_of(screen.input.scene());
    std::vector<std::string> entries;
    for (const auto* part : {&legend.marks, &legend.everyday_signs}) {
        for (const std::string& entry : *part) {
            entries.push_back(without_colour_codes(entry));
        }
    }
    return entries;
}

TEST_CASE("no two pieces look alike, in 256 colours, in 16 or in none") {
    const int colours = GENERATE(256, 16, 0);
    const Style style{.colour = colours > 0,
                      .blue = GENERATE(false, true),
                      .basic_colours = colours == 16,
                      .is_on_screen = true};
    std::vector<Piece> pieces = {empty_piece(style), landing_piece(Side::Gold, style)};
    for (const Side side : {Side::Gold, Side::Red}) {
        pieces.insert(pieces.end(), {disc_piece(side, style), as_last(disc_piece(side, style)),
                                     faded_piece(side, style)});
    }
    for (const Mark& mark : every_mark()) {
        pieces.push_back(mark_piece(mark, style));
    }
    std::set<std::string> looks;
    for (const Piece& piece : pieces) {
        INFO(piece.label);
        CHECK(looks.insert(swatch_of(piece, style)).second);
    }
}

TEST_CASE_METHOD(Screen, "every kind of mark has one entry in the legend, however many there are") {
    look();
    for (Mark mark : every_mark()) {
        Scene scene = input.scene();
        for (const Column column : all_columns) {
            mark.square = {column, 2};
            scene.board.marks.push_back(mark);
        }
        const Legend legend = legend_of(scene);
        REQUIRE(legend.marks.size() == 1);
        CHECK(legend.marks.front().starts_with(
            swatch_of(piece_at(mark.square, scene), scene.view.style)));
    }
}

TEST_CASE_METHOD(Screen, "the legend names only what is on the board") {
    using Entries = std::vector<std::string>;
    look();
    CHECK(plain_legend(*this) == Entries{" v  Enter drops here"});
    type("load 44444453533355\rthreats\r");
    CHECK(plain_legend(*this) ==
          Entries{" x  you win here", " o  Alden wins here", "(O) last drop"});
    type("load 44353444\rhint 3\r");
    CHECK_THAT(text(), has("W3  wins in 3") && has("L17 loses in 17") && !has("draws"));
}

TEST_CASE_METHOD(Screen,
                 "the squares of a rule about rows are only to be taken, and not promised") {
    type("load 52364444253477772574661376\rplan\r");
    CHECK_THAT(note(), has(" row") && has("takes an"));
    CHECK_THAT(text(), has(" o  Alden wants these") && !has("cannot get"));
    type("load 73645576661725224332327155\rplan\r");
    CHECK_THAT(note(), has("on top of"));
    CHECK_THAT(text(), has(" o  you cannot get these") && !has("wants"));
}

TEST_CASE_METHOD(Screen, "a square that does not win yet is said to win later") {
    type("load 26453141\rplan\r");
    CHECK_THAT(text(), has(" x  you win here later"));
    type("load 44444453535533\rplan\r");
    CHECK_THAT(text(), has(" x  you win here") && !has("later"));
}

TEST_CASE_METHOD(Screen, "no square under the deciding one is marked as one to take") {
    type("load 17424442472245522551\rplan\r");
    const BoardView& board = input.scene().board;
    REQUIRE(mark_on(board, {Column::at(2), 4})->kind == Mark::Kind::WinningSquare);
    CHECK(mark_on(board, {Column::at(2), 3}) == nullptr);
}

TEST_CASE_METHOD(Screen, "a winning line stands out because the other discs fade") {
    type("4334312");
    const Scene& scene = input.scene();
    REQUIRE(list_squares(scene.board.winning).size() == 4);
    for (const Square square : list_squares(scene.board.gold)) {
        const bool is_bright =
            piece_at(square, scene).fill.pen == pen_for(Side::Gold, scene.view.style);
        CHECK(is_bright == ((scene.board.winning & bit_of(square)) != 0));
    }
}

TEST_CASE_METHOD(Screen, "in a review the drop that was played stays bright, and is named") {
    type("1127review\r");
    const Scene& scene = input.scene();
    const Piece played = piece_at(first_square(scene.board.last), scene);
    CHECK(played.fill.pen == pen_for(Side::Gold, scene.view.style));
    CHECK_THAT(text(), has("(X) the drop played") && has(" +  better drop"));
}

TEST_CASE_METHOD(Screen, "the better drop does not hide a punishment on the same square") {
    type("1127review\r");
    CHECK(piece_at({Column::at(3), 3}, input.scene()).label == "+/o");
    CHECK_THAT(text(), has(" +  better drop") && has(" o  Alden wins here"));
}

TEST_CASE_METHOD(Screen, "a forcing plan shows the blocks between its numbered drops") {
    type("load 21255552444244\rplan\r");
    std::string column;
    for (int row = 0; row < 4; ++row) {
        column += piece_at({Column::at(2), row}, input.scene()).label;
    }
    CHECK(column == "1#23");
    CHECK(piece_at({Column::at(4), 4}, input.scene()).label == "#");
    CHECK_THAT(text(), has("Alden's best replies"));
}

TEST_CASE_METHOD(Screen, "the discs bear the letters that the words give them, in every style") {
    session.set_appearance(GENERATE(Appearance::Ascii, Appearance::Unicode));
    type("4");
    CHECK(piece_at({Column::at(3), 0}, input.scene()).label == "X");
    type("rules\r");
    CHECK_THAT(text(), has("gold (X)"));
}

}  // namespace
}  // namespace fourinarow::test
