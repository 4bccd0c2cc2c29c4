#include "tui/layout.hpp"

#include <algorithm>

#include "tui/panels.hpp"
#include "tui/rack.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

constexpr int narrowest_panel = 26;
constexpr int widest_panel = 44;
constexpr int widest_text = 76;

constexpr std::string_view dropping_guide = "To drop a disc, press its digit or click its column.";

int height_of(const TextRows& rows) {
    return static_cast<int>(rows.size());
}

/// The rows to keep for notes, so that the rack stays put from one note to the next.
int rows_kept_for_notes(const Scene& scene, int width) {
    constexpr int lost_to_wrapping = 3;
    const int per_row = width - lost_to_wrapping;
    return std::max(1, (scene.surround.text_room + per_row - 1) / per_row);
}

/// Nothing is dropped while stepping through a game.
int hanging_rows_for(const Scene& scene, int scale) {
    return scene.surround.has_hanging_disc ? Rack::hanging_height(scale) : 0;
}

/// `rows` moved right as one block, so that they are centred in `width`.
TextRows centred_block(TextRows rows, int width) {
    int widest = 0;
    for (const TextRow& row : rows) {
        widest = std::max(widest, width_of(row.text));
    }
    const TextRow margin{
        std::string(static_cast<std::size_t>(std::max(0, width - widest) / 2), ' ')};
    for (TextRow& row : rows) {
        row = joined(margin, row);
    }
    return rows;
}

/// Adds `part` after an empty row.
void add_section(TextRows& rows, const TextRows& part) {
    if (!rows.empty() && !part.empty()) {
        rows.emplace_back();
    }
    append(rows, part);
}

/// What stands beside the rack. There is nothing if the note does not fit in `size`.
std::optional<TextRows> side_panel(const Scene& scene, ScreenSize size) {
    const View& view = scene.view;
    TextRows panel = heading_panel(scene, size.width);
    panel.emplace_back();

    TextRows reading = note_rows(scene, size.width);
    add_section(reading, mark_key_rows(scene, size.width));
    const int usual_rows = std::max(4, rows_kept_for_notes(scene, size.width));
    reading.resize(static_cast<std::size_t>(std::max(height_of(reading), usual_rows)));
    // The count and the buttons give way to a long note, so that the rack need not shrink for it.
    if (scene.surround.can_spare_heading && height_of(panel) + height_of(reading) > size.height) {
        panel.clear();
    }
    append(panel, reading);
    if (height_of(panel) > size.height) {
        return std::nullopt;
    }

    TextRows with_buttons = button_rows({shortcut_button(Verb::Menu), shortcut_button(Verb::Help)},
                                        size.width, view.style);
    add_section(with_buttons, panel);
    if (height_of(with_buttons) <= size.height) {
        panel = with_buttons;
    }

    TextRows rest = moves_panel(scene, size.height - height_of(panel) - 1);
    if (rest.empty() && view.mover == Mover::Person) {
        rest = text_rows(dropping_guide, size.width, pen_for(Emphasis::Faint), view.style);
    }
    if (height_of(panel) + 1 + height_of(rest) <= size.height) {
        add_section(panel, rest);
    }
    return panel;
}

std::optional<ScreenLayout> beside(const Scene& scene, ScreenSize screen, int scale) {
    const int rack_width = Rack::width(scale);
    const int gap = std::max(2, scale - 1);
    const int panel_width = std::min(widest_panel, screen.width - rack_width - gap);
    if (panel_width < narrowest_panel) {
        return std::nullopt;
    }
    const int width = rack_width + gap + panel_width;

    const TextRows chart = chart_rows(scene, rack_width);
    TextRows under = centred_block(chart, rack_width);
    append(under, centred_block(chart_key_rows(scene, width), rack_width));
    append(under, centred_block(status_rows(scene, width), rack_width));
    const TextRows bar = button_bar(scene, width, 1, false);

    const int hanging_rows = hanging_rows_for(scene, scale);
    const int foot_height = height_of(under) + std::max(1, height_of(bar));
    const int spare = screen.height - hanging_rows - Rack::height(scale) - foot_height;
    if (spare < 0) {
        return std::nullopt;
    }
    // Up to two spare rows go between the parts. The rest are margins, which the panel may use.
    const int space_under_rack = std::min(spare, 1);
    const int space_over_bar = std::min(spare - space_under_rack, 1);
    const int margins = spare - space_under_rack - space_over_bar;
    const int panel_height = margins / 2 + hanging_rows + Rack::height(scale) + height_of(chart);
    const std::optional<TextRows> panel = side_panel(scene, {panel_width, panel_height});
    if (!panel) {
        return std::nullopt;
    }

    const int left = (screen.width - width) / 2;
    const int rack_top = margins / 2 + hanging_rows;
    const int rack_end = rack_top + Rack::height(scale);
    const int panel_top = std::min(margins / 2, panel_height - height_of(*panel));
    const int under_top = rack_end + space_under_rack;
    return ScreenLayout{
        .scale = scale,
        .rack = {left, rack_top},
        .hanging_rows = hanging_rows,
        .texts = {{{left + rack_width + gap, panel_top}, *panel}, {{left, under_top}, under}},
        .bar = {{left, under_top + height_of(under) + space_over_bar}, bar},
        .bar_width = width};
}

std::optional<ScreenLayout> stacked(const Scene& scene, ScreenSize screen, int scale) {
    if (Rack::width(scale) > screen.width) {
        return std::nullopt;
    }
    const int width = std::min(screen.width, std::max(Rack::width(scale), widest_text));
    const TextRows heading = heading_line(scene, width);
    int hanging_rows = hanging_rows_for(scene, scale);
    TextRows chart = centred_block(chart_rows(scene, width), width);
    append(chart, centred_block(chart_key_rows(scene, width), width));
    TextRows key = mark_key_rows(scene, width);
    TextRows status = status_rows(scene, width);
    const TextRows note = note_rows(scene, width);
    TextRows bar = button_bar(scene, width, 2, true);

    const auto free_rows = [&] {
        return screen.height - height_of(heading) - hanging_rows - Rack::height(scale) -
               height_of(chart) - height_of(key) - height_of(status) - height_of(bar);
    };
    if (scale > 1 && free_rows() + height_of(key) < rows_kept_for_notes(scene, width)) {
        return std::nullopt;
    }
    // The rest gives way to a long note, the least needed part first.
    const auto is_crowded = [&] { return free_rows() < height_of(note); };
    if (is_crowded()) {
        bar = button_bar(scene, width, 1, true);
    }
    if (is_crowded() && scale == 1 && !scene.hanging_column) {
        hanging_rows = 0;
    }
    if (is_crowded() && !note.empty() && (scale == 1 || scene.surround.can_spare_heading)) {
        status.clear();
    }
    if (is_crowded() && scale == 1) {
        key.clear();
    }
    if (is_crowded() && scale == 1) {
        chart.clear();
        const TextRows mark_key = mark_key_rows(scene, width);
        key = free_rows() - height_of(mark_key) >= height_of(note) ? mark_key : key;
    }
    if (is_crowded()) {
        return std::nullopt;
    }

    TextRows under = chart;
    append(under, centred_block(key, width));
    if (free_rows() > std::max(height_of(note), rows_kept_for_notes(scene, width))) {
        under.emplace_back();
    }
    append(under, centred_block(status, width));
    append(under, centred_block(note, width));

    const int left = (screen.width - width) / 2;
    const int rack_top = height_of(heading) + hanging_rows;
    return ScreenLayout{.scale = scale,
                        .rack = {(screen.width - Rack::width(scale)) / 2, rack_top},
                        .hanging_rows = hanging_rows,
                        .texts = {{{left, 0}, centred_block(heading, width)},
                                  {{left, rack_top + Rack::height(scale)}, under}},
                        .bar = {{left, screen.height - height_of(bar)}, centred_block(bar, width)},
                        .bar_width = width};
}

}  // namespace

std::optional<ScreenLayout> lay_out(const Scene& scene, ScreenSize screen) {
    for (int scale = largest_disc; scale >= 1; --scale) {
        if (Rack::height(scale) >= screen.height) {
            continue;
        }
        for (const auto arrangement : {beside, stacked}) {
            if (std::optional<ScreenLayout> layout = arrangement(scene, screen, scale)) {
                return layout;
            }
        }
    }
    return std::nullopt;
}

}  // namespace fourinarow
