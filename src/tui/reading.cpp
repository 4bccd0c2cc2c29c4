#include "tui/reading.hpp"

#include <fmt/format.h>

#include "tui/board_picture.hpp"
#include "tui/panels.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// The most characters in a paragraph where there is room to spare, and in any paragraph beside the
/// rack. A longer one would be a wall.
constexpr std::size_t short_paragraph = 110;
constexpr std::size_t long_paragraph = 240;

/// Parts `text` at its new lines, and between its sentences wherever a paragraph would grow past
/// `longest` characters.
std::vector<std::string> paragraphs_in(std::string_view text, std::size_t longest) {
    std::vector<std::string> paragraphs;
    for (std::string_view line : split(text, "\n")) {
        paragraphs.emplace_back();
        while (!line.empty()) {
            const std::size_t stop = line.find(". ");
            const std::string_view sentence =
                line.substr(0, stop == std::string_view::npos ? stop : stop + 2);
            if (!paragraphs.back().empty() &&
                paragraphs.back().size() + sentence.size() > longest) {
                paragraphs.emplace_back();
            }
            paragraphs.back() += sentence;
            line.remove_prefix(sentence.size());
        }
    }
    return paragraphs;
}

}  // namespace

Reading::Reading(const Scene& scene, int width, Form form) {
    const View& view = scene.view;
    const Surround& surround = scene.surround;
    const Need between_parts = form == Form::Column ? Need::Wanted : Need::Luxury;
    if (form == Form::Strip) {
        add(chart_rows(scene, width), Need::Wanted);
        add_gap(between_parts);
    }
    if (surround.stepping_guide.empty()) {
        add(text_rows(view.status, width, pen_for(Emphasis::Strong), view.style),
            surround.can_spare_status ? Need::Useful : Need::Wanted);
        add_gap(between_parts);
    }
    add_note(scene, width, form);
    add_gap(between_parts);
    const bool has_dropped = view.played.game.size() > view.given_discs + 1;
    if (view.mover == Mover::Person && !view.conclusion && !has_dropped &&
        scene.board.marks.empty()) {
        const std::string guide = fmt::format("To drop a disc, press {} to {}, or click a column.",
                                              view.narrator.digit(all_columns.front()),
                                              view.narrator.digit(all_columns.back()));
        add(text_rows(guide, width, {}, view.style), Need::Luxury);
        add_gap(between_parts);
    }
    add_legend(scene, width, form);
    add_gap(between_parts);
    add(text_rows(surround.stepping_guide, width, pen_for(Emphasis::Faint), view.style),
        Need::Useful);
}

void Reading::add_note(const Scene& scene, int width, Form form) {
    const Pen pen = scene.note_is_trouble ? pen_for(Emphasis::Bad) : Pen();
    const Style& style = scene.view.style;
    const std::size_t longest = form == Form::Column ? long_paragraph : scene.note.size();
    for (bool is_first = true; const std::string& paragraph : paragraphs_in(scene.note, longest)) {
        if (!is_first) {
            add_gap(Need::Wanted);
        }
        TextRows parted;
        for (const std::string& part : paragraphs_in(paragraph, short_paragraph)) {
            if (!parted.empty()) {
                parted.emplace_back();
            }
            append(parted, text_rows(trim(part), width, pen, style));
        }
        parts_.push_back({.rows = std::move(parted),
                          .need = form == Form::Column ? Need::Valued : Need::Luxury,
                          .stand_in = text_rows(trim(paragraph), width, pen, style)});
        is_first = false;
    }
}

void Reading::add_legend(const Scene& scene, int width, Form form) {
    const auto add_entries = [&](const std::vector<std::string>& entries, Need need) {
        TextRows rows;
        for (const std::string& entry : entries) {
            append(rows, text_rows(entry, width, {}, scene.view.style));
        }
        for (const TextRow& row : form == Form::Strip ? packed(rows, "  ", width) : rows) {
            add({row}, need);
            add_gap(Need::Luxury);  // It keeps the swatches from running together.
        }
    };
    const Legend legend = legend_of(scene);
    add_entries(legend.marks, Need::Needed);
    add_entries(legend.everyday_signs, Need::Extra);
}

TextRows Reading::rows_from(Need least) const {
    TextRows rows;
    bool is_gap_due = false;
    for (const Part& part : parts_) {
        for (const TextRow& row : part.need >= least ? part.rows : part.stand_in) {
            if (is_gap_due && !row.text.empty()) {
                rows.emplace_back();
            }
            is_gap_due = row.text.empty() && !rows.empty();
            if (!row.text.empty()) {
                rows.push_back(row);
            }
        }
    }
    return rows;
}

std::optional<TextRows> Reading::fitted(int height, Need least_kept) const {
    for (const Need least : {Need::Luxury, Need::Extra, Need::Useful, Need::Valued, Need::Wanted,
                             Need::Needed, Need::Vital}) {
        if (TextRows rows = rows_from(least); least <= least_kept && height_of(rows) <= height) {
            return rows;
        }
    }
    return std::nullopt;
}

}  // namespace fourinarow
