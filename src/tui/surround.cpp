#include "tui/surround.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tui/piece.hpp"
#include "util/overloaded.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

/// The characters of a paragraph, for `Surround::text_room`.
constexpr int paragraph = 240;

Button shortcut_button(Verb verb) {
    return {std::string(std::ranges::find(shortcuts, verb, &Shortcut::verb)->label), {verb}};
}

/// A side's disc and name.
std::string player_of(Side side, const View& view) {
    return fmt::format("{} {}", swatch_of(disc_piece(side, view.style), view.style),
                       view.narrator.names.title(side));
}

std::vector<Heading> count_headings(const Scoreboard& scoreboard, std::string_view streak,
                                    const View& view) {
    const GameCount& count = scoreboard.count;
    const auto count_with = [&](std::string_view remark) {
        return fmt::format("{} {}  {} {}  Draws {}{}", player_of(Side::Gold, view), count.wins,
                           player_of(Side::Red, view), count.losses, count.draws,
                           remark.empty() ? "" : "  " + paint(remark, Emphasis::Faint, view.style));
    };
    const std::string_view uncounted = scoreboard.why_uncounted;
    const std::string fullest = count_with(uncounted.empty() ? streak : uncounted);
    return {{paint("Four in a Row", Emphasis::Strong, view.style), fullest},
            {fullest},
            {count_with(uncounted)},
            {count_line(scoreboard)}};
}

std::vector<Heading> title_headings(std::string_view title, const View& view) {
    const std::string strong = paint(title, Emphasis::Strong, view.style);
    return {{strong, player_of(Side::Gold, view) + "  " + player_of(Side::Red, view)}, {strong}};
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
        buttons.push_back({fmt::format("{}: {}", shortcut_button(verb).label, value), {verb}});
    };
    add_setting(Verb::ListFirst, side_word(setup.first, setup.partner));
    add_setting(Verb::Opponent, setup.partner.name());
    return buttons;
}

}  // namespace

Surround surround_of(const View& view, const std::function<std::string()>& streak) {
    const auto for_own_game = [&](const OwnGameView& own_game) {
        return Surround{.headings = count_headings(own_game.scoreboard, streak(), view),
                        .can_spare_status = true,
                        .listed_moves = view.played.game,
                        .usual_buttons = own_game_buttons(own_game.scoreboard.setup, view)};
    };
    const auto for_stepping = [&](const SteppingView& stepping) {
        return Surround{.headings = title_headings(stepping.title, view),
                        .stepping_guide = stepping.guide,
                        .has_hanging_disc = false,
                        .text_room = paragraph,
                        .listed_moves = stepping.whole_game,
                        .review = stepping.review};
    };
    const auto for_drill = [&](const DrillView& drill) {
        const bool can_hint = view.mover == Mover::Person && !view.conclusion;
        return Surround{.headings = title_headings(drill.title, view),
                        .text_room = paragraph,
                        .usual_buttons = can_hint ? std::vector{shortcut_button(Verb::Hint)}
                                                  : std::vector<Button>()};
    };
    Surround surround = std::visit(Overloaded{for_own_game, for_stepping, for_drill}, view.mode);
    surround.usual_buttons.insert(surround.usual_buttons.begin(), shortcut_button(Verb::Menu));
    surround.usual_buttons.push_back(shortcut_button(Verb::Help));
    return surround;
}

}  // namespace fourinarow
