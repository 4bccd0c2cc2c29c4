#include "board/board_svg.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/bitboard.hpp"
#include "util/escape.hpp"

namespace fourinarow {
namespace {

constexpr int svg_pitch = 60;

int centre_x(Square square) {
    return 60 + svg_pitch * square.column.index();
}

int centre_y(Square square) {
    return 384 - svg_pitch * square.row;
}

std::string circles(Bitboard squares, int radius, std::string_view paint) {
    std::string shapes;
    for (const Square square : list_squares(squares)) {
        shapes += fmt::format(R"(<circle cx="{}" cy="{}" r="{}"/>)", centre_x(square),
                              centre_y(square), radius);
    }
    return shapes.empty() ? "" : fmt::format("<g {}>{}</g>\n", paint, shapes);
}

/// `inner` is the colour of the ridge moulded into a disc.
std::string disc_shapes(Bitboard squares, std::string_view face, std::string_view inner) {
    return circles(squares, 24, fmt::format(R"(fill="{}")", face)) +
           circles(squares, 17, fmt::format(R"(fill="none" stroke="{}" stroke-width="2")", inner));
}

std::string winning_strokes(Bitboard winning) {
    std::string path;
    for (const int along : step::all) {
        for (const Square from : list_squares(four_starts(winning, along))) {
            const Square to = first_square(bit_of(from) << (3 * along));
            path += fmt::format("M{} {}L{} {}", centre_x(from), centre_y(from), centre_x(to),
                                centre_y(to));
        }
    }
    return path.empty() ? ""
                        : fmt::format(R"(<g stroke-linecap="round">)"
                                      R"(<path d="{0}" stroke="#0f172a" stroke-width="10"/>)"
                                      R"(<path d="{0}" stroke="#fff" stroke-width="6"/></g>)"
                                      "\n",
                                      path);
}

}  // namespace

std::string board_svg(const BoardView& view, std::string_view caption, const Style& style) {
    std::string numbers;
    for (const Column column : all_columns) {
        numbers += fmt::format(R"(<text x="{}" y="32">{}</text>)", centre_x({column}),
                               digit_of(column, style.numbering));
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="480" height="472" viewBox="0 0 480 472" role="img">
<title>Four in a Row. {caption}</title>
<desc>Rows from the top, with you as X: {rows}</desc>
<rect width="480" height="472" rx="16" fill="#f8fafc"/>
<rect x="20" y="44" width="440" height="380" rx="18" fill="{rack}"/>
{holes}{gold}{red}{line}{last}<g font-family="sans-serif" font-size="18" text-anchor="middle" fill="#334155">
{numbers}
<text x="240" y="454">{caption}</text>
</g>
</svg>
)",
        fmt::arg("caption", xml_text(caption)), fmt::arg("rows", fmt::join(rows_of(view), " ")),
        fmt::arg("rack", style.blue ? "#334155" : "#1d4ed8"), fmt::arg("numbers", numbers),
        fmt::arg("holes",
                 circles(all_squares, 25, R"(fill="#f8fafc" stroke="#172554" stroke-width="3")")),
        fmt::arg("gold", style.blue ? disc_shapes(view.gold, "#38bdf8", "#0284c7")
                                    : disc_shapes(view.gold, "#facc15", "#ca8a04")),
        fmt::arg("red", disc_shapes(view.red, "#dc2626", "#991b1b")),
        fmt::arg("line", winning_strokes(view.winning)),
        fmt::arg("last",
                 circles(view.last, 8, R"(fill="#0f172a" stroke="#fff" stroke-width="3")")));
}

}  // namespace fourinarow
