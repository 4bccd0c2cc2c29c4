#include "tui/surround.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "util/overloaded.hpp"
#include "util/wrapping.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

/// The characters of a paragraph, for `Surround::text_room`.
constexpr int paragraph = 240;

std::string count_panel(const Scoreboard& scoreboard, std::string_view streak, const View& view) {
    const Names& names = view.narrator.names;
    const int name_width = std::max(
        {width_of(names.title(Side::Gold)), width_of(names.title(Side::Red)), width_of("Draws")});
    const auto line = [&](std::string_view disc, std::string_view name, std::uint64_t games) {
        return fmt::format("{} {:{}}  {}\n", disc, name, name_width, games);
    };
    const GameCount& count = scoreboard.count;
    return line(draw_disc(Side::Gold, view.style), names.title(Side::Gold), count.wins) +
           line(draw_disc(Side::Red, view.style), names.title(Side::Red), count.losses) +
           line("   ", "Draws", count.draws) +
           std::string(scoreboard.why_uncounted.empty() ? streak : scoreboard.why_uncounted);
}

std::vector<Button> own_game_buttons(const Setup& setup, const View& view) {
    std::vector<Button> buttons;
    for (const Verb verb : {Verb::New, Verb::Undo, Verb::Hint}) {
        const bool is_offered = std::ranges::any_of(
            view.buttons, [&](const Button& button) { return button.request.verb == verb; });
        if (!is_offered && (verb != Verb::Hint || view.mover != Mover::Nobody)) {
            buttons.push_back(shortcut_button(verb));
        }
    }
    const auto add_setting = [&](Verb verb, std::string_view value) {
        const Shortcut& shortcut = *std::ranges::find(shortcuts, verb, &Shortcut::verb);
        buttons.push_back({fmt::format("{}: {} {}", shortcut.label, value, shortcut.key), {verb}});
    };
    add_setting(Verb::ListFirst, side_word(setup.first, setup.partner));
    add_setting(Verb::Opponent, setup.partner.name());
    return buttons;
}

}  // namespace

Button shortcut_button(Verb verb) {
    const Shortcut& shortcut = *std::ranges::find(shortcuts, verb, &Shortcut::verb);
    return {fmt::format("{} {}", shortcut.label, shortcut.key), {verb}};
}

Surround surround_of(const View& view, const std::function<std::string()>& streak) {
    const auto for_own_game = [&](const OwnGameView& own_game) {
        return Surround{.heading = heading_of(view),
                        .long_heading = count_panel(own_game.scoreboard, streak(), view),
                        .can_spare_heading = true,
                        .listed_moves = view.played.game,
                        .usual_buttons = own_game_buttons(own_game.scoreboard.setup, view)};
    };
    const auto for_stepping = [&](const SteppingView& stepping) {
        return Surround{.heading = stepping.title,
                        .long_heading = paint(stepping.title, Emphasis::Strong, view.style),
                        .stepping_guide = stepping.guide,
                        .has_hanging_disc = false,
                        .text_room = paragraph,
                        .listed_moves = stepping.whole_game,
                        .review = stepping.review};
    };
    const auto for_drill = [&](const DrillView& drill) {
        const bool can_hint = view.mover == Mover::Person && !view.conclusion;
        return Surround{.heading = drill.title,
                        .long_heading = paint(drill.title, Emphasis::Strong, view.style),
                        .text_room = paragraph,
                        .listed_moves = view.played.game,
                        .usual_buttons = can_hint ? std::vector{shortcut_button(Verb::Hint)}
                                                  : std::vector<Button>()};
    };
    return std::visit(Overloaded{for_own_game, for_stepping, for_drill}, view.mode);
}

}  // namespace fourinarow
