#include "tui/drawing.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/bitboard.hpp"
#include "tui/board_picture.hpp"
#include "tui/layout.hpp"
#include "tui/rack.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

void write_rows(Frame& frame, const PlacedText& text) {
    Point at = text.top_left;
    for (const TextRow& row : text.rows) {
        frame.write(at, row);
        ++at.y;
    }
}

Frame too_small(ScreenSize screen, const Style& style) {
    Frame frame{.canvas = Canvas(screen, style), .is_too_small = true};
    const std::string advice =
        fmt::format("Window too small. Make it {} by {}; your game is waiting. Ctrl-C leaves.",
                    smallest_screen.width, smallest_screen.height);
    write_rows(frame, {{0, 0}, text_rows(advice, std::max(1, screen.width), {}, style)});
    return frame;
}

/// The result lies across the top of the rack, in the victor's colour.
void draw_banner(Canvas& canvas, const View& view, const ScreenLayout& layout) {
    const int width = Rack::width(layout.scale);
    if (width_of(view.status) > width) {
        return;
    }
    const std::optional<Side> victor = view.conclusion.value().victor;
    Pen pen = victor ? pen_for(*victor, view.style) : Pen{Colour::Black, Colour::Silver};
    pen.reverse = !view.style.colour;
    const int rows = layout.hanging_rows >= 3 ? 3 : 1;
    for (int row = 0; row < rows; ++row) {
        canvas.write({layout.rack.x, layout.rack.y - rows + row},
                     centred(row == rows / 2 ? view.status : "", width), pen);
    }
}

void draw_rack(Canvas& canvas, const Scene& scene, const ScreenLayout& layout) {
    const View& view = scene.view;
    const Rack rack(layout.scale, layout.rack, view.style);
    if (layout.hanging_rows > 0 && view.conclusion) {
        draw_banner(canvas, view, layout);
    } else if (layout.hanging_rows > 0 && scene.hanging_column) {
        const Side mover = side_to_move(view.played.game, view.played.setup.first);
        rack.draw_hanging(canvas, *scene.hanging_column, disc_piece(mover, view.style));
    }
    rack.draw_frame(canvas);
    for (const Square square : list_squares(all_squares)) {
        rack.draw_piece(canvas, square, piece_at(square, scene));
    }
}

/// A click anywhere in a column, or above it, drops a disc there.
void add_column_targets(Frame& frame, const ScreenLayout& layout) {
    const Rack rack(layout.scale, layout.rack, {});
    const int reach = Rack::pitch(layout.scale) / 2;
    for (const Column column : all_columns) {
        const int middle = rack.middle_of(column);
        frame.targets.push_back({{middle - reach, layout.rack.y - layout.hanging_rows},
                                 {middle + reach, layout.rack.y + Rack::height(layout.scale) - 1},
                                 drop_request(column)});
    }
}

/// A long line slides to the left, so that the cursor stays in view.
void draw_prompt(Canvas& canvas, const Scene& scene, Point at, int width) {
    constexpr std::string_view sign = "> ";
    const auto room = static_cast<std::size_t>(width) - sign.size() - 1;
    const std::size_t hidden = scene.cursor > room ? scene.cursor - room : 0;
    canvas.write(at, std::string(sign) + scene.prompt.substr(hidden, room + 1));
    canvas.show_cursor({at.x + static_cast<int>(sign.size() + scene.cursor - hidden), at.y});
}

void draw_bar(Frame& frame, const Scene& scene, const ScreenLayout& layout) {
    PlacedText bar = layout.bar;
    if (!scene.prompt.empty()) {
        if (!bar.rows.empty()) {
            bar.rows.pop_back();
        }
        const Point at{bar.top_left.x, bar.top_left.y + static_cast<int>(bar.rows.size())};
        draw_prompt(frame.canvas, scene, at, layout.bar_width);
    }
    write_rows(frame, bar);
}

Frame frame_of(const Scene& scene, ScreenSize screen, const ScreenLayout& layout) {
    Frame frame{Canvas(screen, scene.view.style)};
    draw_rack(frame.canvas, scene, layout);
    for (const PlacedText& text : layout.texts) {
        write_rows(frame, text);
    }
    draw_bar(frame, scene, layout);
    return frame;
}

Frame game_frame(const Scene& scene, ScreenSize screen) {
    std::optional<ScreenLayout> layout = lay_out(scene, screen, nullptr);
    const bool note_overflows = !layout;
    if (note_overflows) {
        Scene without_note = scene;
        without_note.note.clear();
        layout = lay_out(without_note, screen, nullptr);
    }
    if (!layout) {
        return too_small(screen, scene.view.style);
    }
    Frame frame = frame_of(scene, screen, *layout);
    add_column_targets(frame, *layout);
    frame.note_overflows = note_overflows;
    return frame;
}

}  // namespace

Frame draw(const Scene& scene, ScreenSize screen, Overlay* overlay) {
    if (screen.width < smallest_screen.width || screen.height < smallest_screen.height) {
        return too_small(screen, scene.view.style);
    }
    if (overlay == nullptr) {
        return game_frame(scene, screen);
    }
    if (const std::optional<ScreenLayout> layout = lay_out(scene, screen, overlay)) {
        return frame_of(scene, screen, *layout);
    }
    Frame frame = game_frame(scene, screen);
    overlay->draw_over(frame, scene.view.style);
    return frame;
}

}  // namespace fourinarow
