#include "tui/layout.hpp"

#include <algorithm>

#include "tui/panels.hpp"
#include "tui/rack.hpp"
#include "tui/reading.hpp"

namespace fourinarow {
namespace {

constexpr int narrowest_panel = 26;
constexpr int widest_panel = 44;
constexpr int widest_text = 76;
/// The buttons take up to this many rows, unless the view's own need more.
constexpr int bar_rows = 2;

/// The ways to arrange one scene round a rack of one size, with the text that is needed at least as
/// much as `least_kept`.
class Arranger {
public:
    Arranger(const Scene& scene, ScreenSize screen, Overlay* overlay, int scale, Need least_kept)
        : scene_(scene),
          screen_(screen),
          overlay_(overlay),
          scale_(scale),
          least_kept_(least_kept) {}

    [[nodiscard]] std::optional<ScreenLayout> first_that_fits() const {
        std::optional<ScreenLayout> layout = beside();
        for (const bool is_tight : {false, true}) {
            if (!layout) {
                layout = stacked(is_tight);
            }
        }
        return layout;
    }

private:
    /// The heading runs along the top and the buttons along the bottom. Between them the rack
    /// stands on the left, and the text on the right.
    [[nodiscard]] std::optional<ScreenLayout> beside() const {
        const int gap = std::max(2, scale_ - 1);
        const int panel_width = std::min(widest_panel, screen_.width - 1 - rack_width() - gap);
        if (panel_width < narrowest_panel) {
            return std::nullopt;
        }
        const int width = rack_width() + gap + panel_width;
        const TextRows chart = chart_rows(scene_, rack_width());
        const int board_height = hanging_rows() + rack_height() + height_of(chart);

        // Under an overlay the heading and the buttons keep their rows, so that the rack stays put.
        TextRows heading = heading_rows(scene_, width);
        const int heading_height = height_of(heading);
        const int rows_under_board = screen_.height - heading_height - board_height;
        TextRows bar = button_bar(scene_, width, std::min(bar_rows, rows_under_board));
        if (height_of(bar) > rows_under_board) {
            return std::nullopt;
        }
        const int foot_height = std::max(height_of(bar), std::min(bar_rows, rows_under_board));
        const int padding = rows_under_board - foot_height >= 2 ? 1 : 0;
        // With no disc to hang there, an empty row parts the rack from the heading.
        const int rows_over_rack =
            std::max(padding + hanging_rows(), rows_under_board > height_of(bar) ? 1 : 0);
        const int usual_height =
            std::min(screen_.height, heading_height + rows_over_rack + rack_height() +
                                         height_of(chart) + padding + foot_height);

        // An empty row parts the text from the heading, if the screen is high enough. An overlay
        // has the heading's rows too, so the heading then keeps to the rack.
        const int rows_over_panel = overlay_ == nullptr ? heading_height + 1 : 0;
        std::optional<TextRows> panel;
        if (overlay_ == nullptr) {
            panel = side_text({panel_width, screen_.height - heading_height - height_of(bar)});
        } else if (const auto sheet =
                       overlay_->beside_board({panel_width, screen_.height - 1}, style())) {
            panel = sheet->rows;
            heading = {heading_rows(scene_, rack_width()).front()};
            bar = guide_row(*sheet);
        }
        if (!panel) {
            return std::nullopt;
        }

        const int rows_needed = rows_over_panel + height_of(*panel) + height_of(bar);
        const int rows_under_panel = overlay_ == nullptr && rows_needed < screen_.height ? 1 : 0;
        const int height = std::clamp(rows_needed + rows_under_panel, usual_height, screen_.height);
        const Point corner{(screen_.width - width + 1) / 2, (screen_.height - height) / 2};
        const int rack_top =
            corner.y + (height - usual_height) / 2 + heading_height + rows_over_rack;
        const int bar_top = corner.y + height - height_of(bar);
        // The text starts level with the rack. If it is too long for that, it starts higher.
        const int panel_top = std::min(rack_top, bar_top - rows_under_panel - height_of(*panel));
        return ScreenLayout{.scale = scale_,
                            .rack = {corner.x, rack_top},
                            .hanging_rows = hanging_rows(),
                            .texts = {{corner, heading},
                                      {{corner.x, rack_top + rack_height() + padding},
                                       overlay_ == nullptr ? chart : TextRows()},
                                      {{corner.x + rack_width() + gap, panel_top}, *panel}},
                            .bar = {{corner.x, bar_top}, bar},
                            .bar_width = width};
    }

    /// The heading, the rack, the text and the buttons stand one under another. In the `tight`
    /// form the buttons have one row, and the text may lose its lesser parts.
    [[nodiscard]] std::optional<ScreenLayout> stacked(bool is_tight) const {
        if (rack_width() > screen_.width) {
            return std::nullopt;
        }
        // Text lines up with the rack, except under the smallest, where it needs every column.
        const int rack_left = (screen_.width - rack_width()) / 2;
        const int left = scale_ > 1 ? rack_left : std::max(0, screen_.width - widest_text) / 2;
        const int width = std::min(screen_.width - left, std::max(rack_width(), widest_text));
        const TextRows heading = heading_rows(scene_, width);
        const bool spares_hanging_rows = is_tight && scale_ == 1 && !scene_.hanging_column;
        const int hanging = spares_hanging_rows ? 0 : hanging_rows();
        const int rack_top = height_of(heading) + hanging;
        const int rows_under_rack = screen_.height - rack_top - rack_height();
        if (rows_under_rack < least_rows_under_rack(width)) {
            return std::nullopt;
        }

        TextRows bar = button_bar(scene_, width, is_tight ? 1 : bar_rows);
        std::optional<TextRows> text;
        if (overlay_ == nullptr) {
            text = Reading(scene_, width, Reading::Form::Strip)
                       .fitted(rows_under_rack - height_of(bar),
                               is_tight ? least_kept_ : Need::Useful);
        } else if (const auto sheet =
                       overlay_->beside_board({width, rows_under_rack - 1}, style())) {
            text = sheet->rows;
            bar = guide_row(*sheet);
        }
        if (!text) {
            return std::nullopt;
        }

        const int free_rows = rows_under_rack - height_of(*text) - height_of(bar);
        const int text_top = rack_top + rack_height() + (free_rows >= 2 ? 1 : 0);
        return ScreenLayout{.scale = scale_,
                            .rack = {rack_left, rack_top},
                            .hanging_rows = hanging,
                            .texts = {{{left, 0}, heading}, {{left, text_top}, *text}},
                            .bar = {{left, screen_.height - height_of(bar)}, bar},
                            .bar_width = width};
    }

    [[nodiscard]] const Style& style() const { return scene_.view.style; }
    [[nodiscard]] int rack_width() const { return Rack::width(scale_); }
    [[nodiscard]] int rack_height() const { return Rack::height(scale_); }

    /// Nothing is dropped while stepping through a game.
    [[nodiscard]] int hanging_rows() const {
        return scene_.surround.has_hanging_disc ? Rack::piece_height(scale_) : 0;
    }

    /// We keep room for the usual notes, so that the rack stays put from one note to the next.
    [[nodiscard]] int least_rows_under_rack(int width) const {
        constexpr int lost_to_wrapping = 3;
        constexpr int under_a_large_rack = 10;
        if (scale_ > 2) {
            return under_a_large_rack;
        }
        return scale_ == 1 ? 0
                           : bar_rows + 2 + scene_.surround.text_room / (width - lost_to_wrapping);
    }

    [[nodiscard]] TextRows guide_row(const Sheet& sheet) const {
        return {{paint(sheet.guide, Emphasis::Faint, style())}};
    }

    /// The moves are listed in whatever room is left beside the rack, unless the board has marks
    /// that need the reader's attention.
    [[nodiscard]] std::optional<TextRows> side_text(ScreenSize room) const {
        const Reading reading(scene_, room.width, Reading::Form::Column);
        std::optional<TextRows> text = reading.fitted(rack_height(), Need::Extra);
        if (!text) {
            // An empty row under the heading is worth more than the lesser parts of the text.
            text = reading.fitted(room.height - 1, Need::Wanted);
            return text ? text : reading.fitted(room.height, least_kept_);
        }
        if (scene_.board.marks.empty() && !scene_.view.advice.scores) {
            constexpr int usual_rows = 8;  // The list stays put under any text that is shorter.
            const int top = std::max(usual_rows, height_of(*text)) + 1;
            if (const TextRows moves = moves_panel(scene_, rack_height() - top); !moves.empty()) {
                text->resize(static_cast<std::size_t>(top));
                append(*text, moves);
            }
        }
        return text;
    }

    const Scene& scene_;
    ScreenSize screen_;
    Overlay* overlay_;
    int scale_;
    Need least_kept_;
};

}  // namespace

std::optional<ScreenLayout> lay_out(const Scene& scene, ScreenSize screen, Overlay* overlay) {
    // A smaller rack is better than text that has lost what is wanted.
    for (int scale = Rack::largest_scale; scale > 1; --scale) {
        if (auto layout = Arranger(scene, screen, overlay, scale, Need::Wanted).first_that_fits()) {
            return layout;
        }
    }
    // The legend is given up only if no arrangement round the smallest rack has room for it.
    if (auto layout = Arranger(scene, screen, overlay, 1, Need::Needed).first_that_fits()) {
        return layout;
    }
    return Arranger(scene, screen, overlay, 1, Need::Vital).first_that_fits();
}

}  // namespace fourinarow
