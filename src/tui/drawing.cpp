#include "tui/drawing.hpp"

#include <algorithm>

#include <fmt/format.h>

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

RackLabels rack_labels(const Scene& scene) {
    const View& view = scene.view;
    const Game& game = view.played.game;
    RackLabels labels{.mover = side_to_move(game, view.played.setup.first),
                      .dims_all_but_the_four = game.is_over() && scene.board.winning != 0};
    // Among other marks, the landing place would be taken for one of them.
    if (scene.hanging_column && scene.board.marks.empty()) {
        labels.landing = game.position().landing(*scene.hanging_column);
    }
    if (view.advice.scores) {
        labels.scores = score_labels(*view.advice.scores, game.position());
    }
    return labels;
}

void draw_banner(Canvas& canvas, const View& view, const ScreenLayout& layout) {
    const std::string text = fmt::format(" * * *  {}  * * * ", view.status);
    const int width = Rack::width(layout.scale);
    const std::optional<Side> victor = view.conclusion.value().victor;
    if (width_of(text) <= width) {
        canvas.write_centred(
            {layout.rack.x + width / 2, layout.rack.y - 1 - layout.hanging_rows / 2}, text,
            victor ? pen_for(*victor, view.style) : pen_for(Emphasis::Strong));
    }
}

void draw_rack(Frame& frame, const Scene& scene, const ScreenLayout& layout) {
    const View& view = scene.view;
    const Rack rack(layout.scale, layout.rack, view.style);
    const RackLabels labels = rack_labels(scene);
    rack.draw(frame.canvas, scene.board, labels);
    if (layout.hanging_rows > 0 && view.conclusion) {
        draw_banner(frame.canvas, view, layout);
    } else if (layout.hanging_rows > 0 && scene.hanging_column) {
        rack.draw_hanging(frame.canvas, *scene.hanging_column, labels.mover);
    }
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

}  // namespace

Frame draw(const Scene& scene, ScreenSize screen) {
    const Style& style = scene.view.style;
    if (screen.width < smallest_screen.width || screen.height < smallest_screen.height) {
        return too_small(screen, style);
    }
    Frame frame{Canvas(screen, style)};
    std::optional<ScreenLayout> layout = lay_out(scene, screen);
    if (!layout) {
        Scene without_note = scene;
        without_note.note.clear();
        layout = lay_out(without_note, screen);
        frame.note_overflows = true;
    }
    if (!layout) {
        return too_small(screen, style);
    }
    draw_rack(frame, scene, *layout);
    for (const PlacedText& text : layout->texts) {
        write_rows(frame, text);
    }
    draw_bar(frame, scene, *layout);
    return frame;
}

}  // namespace fourinarow
