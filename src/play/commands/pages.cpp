#include "play/commands/pages.hpp"

#include <array>

#include <fmt/format.h>

#include "play/commands/typing.hpp"
#include "players/roster.hpp"

namespace fourinarow {
namespace {

struct MenuEntry {
    std::string_view group;
    std::string_view label;
    Verb verb;
};

/// The menu stands beside the board at 80 by 24. That leaves room for 14 letters in a label, and
/// for 21 lines, counting the headings.
constexpr std::array menu_entries = {
    MenuEntry{"", "New game", Verb::New},
    MenuEntry{"", "The ladder", Verb::Opponent},
    MenuEntry{"", "Lessons", Verb::Learn},
    MenuEntry{"", "Training", Verb::Train},
    MenuEntry{"", "Puzzle level", Verb::Puzzles},
    MenuEntry{"This move", "Hint", Verb::Hint},
    MenuEntry{"This move", "Show threats", Verb::Threats},
    MenuEntry{"This move", "Who will win", Verb::Plan},
    MenuEntry{"This move", "His last drop", Verb::Why},
    MenuEntry{"Looking back", "Review game", Verb::Review},
    MenuEntry{"Looking back", "Old games", Verb::Games},
    MenuEntry{"Looking back", "Statistics", Verb::Stats},
    MenuEntry{"More", "Swap who opens", Verb::First},
    MenuEntry{"More", "Appearance", Verb::Style},
    MenuEntry{"More", "Speed", Verb::Pace},
    MenuEntry{"More", "Rules", Verb::Rules},
    MenuEntry{"More", "All commands", Verb::Help},
    MenuEntry{"More", "Quit", Verb::Quit},
};

std::string menu_title(const TrainingStanding& standing) {
    return standing.days_running > 0 ? fmt::format("Menu: {}-day streak", standing.days_running)
                                     : "Menu";
}

/// The menu has no line to spare, so the labels themselves say how training stands.
std::string label_of(const MenuEntry& entry, const TrainingStanding& standing) {
    if (entry.verb == Verb::Train && standing.due > 0) {
        return fmt::format("Train: {} due", standing.due);
    }
    if (entry.verb == Verb::Puzzles) {
        return fmt::format("{} {}", entry.label, standing.level);
    }
    return std::string(entry.label);
}

std::string aldens_rule(Numbering numbering) {
    std::string order;
    for (const Column column : centre_order) {
        order += {' ', digit_of(column, numbering)};
    }
    return fmt::format(
        "Alden takes the first of these steps that applies:\n"
        "1.  He wins if he can.\n"
        "2.  He blocks a column in which you would win.\n"
        "3.  He refuses columns that let you win, or get two winning columns at once. Of the rest "
        "he likes one that gives him a winning column, and then the middle, in the order{}. If he "
        "has refused every column, he takes one that at least does not let you win at once.\n"
        "He looks no further, so he is not perfect. He does not see a threat on top of another, or "
        "a run of threats, until it is too late.\n",
        order);
}

std::string about_partner(const PlayedGame& played, Numbering numbering) {
    const Partner partner = played.setup.partner;
    const std::optional<Opponent> opponent = partner.opponent();
    if (!opponent) {
        return partner.is_person()
                   ? "Two people take turns at this keyboard. Such games are not counted.\n"
                   : "Your bot is sent the moves so far, and answers with a column. If it gives "
                     "no legal answer in time, it forfeits. Such games are not counted.\n";
    }
    const Profile& profile = profile_of(*opponent);
    std::string words =
        opponent == Opponent::Alden
            ? aldens_rule(numbering)
            : fmt::format("Your opponent is {} ({}). Type why to see how he chose a drop.\n",
                          profile.title, profile.summary);
    if (profile.uses_chance) {
        words +=
            fmt::format("He uses chance. To play this game again, pass --seed {}.\n", played.seed);
    }
    return words +
           "\nEach finished game adds one to the count, which stays on this computer. Practice, "
           "puzzles and lessons do not.\n";
}

}  // namespace

Result<Response> menu_command(Session& session, const Request& /*request*/) {
    const TrainingStanding standing = standing_of(session.context());
    Choices menu{menu_title(standing), "Type the word on the right."};
    for (const MenuEntry& entry : menu_entries) {
        const Request request{entry.verb};
        menu.items.push_back({label_of(entry, standing), words_for(request), request, entry.group});
    }
    return {menu};
}

Result<Response> help_command(Session& session, const Request& /*request*/) {
    const Style style = session.context().style;
    const auto row = [](std::string_view usage, std::string_view summary) {
        return fmt::format("{:<17} {}\n", usage, summary);
    };
    std::string page;
    std::string_view task;
    for (const VerbRow& verb : verb_rows()) {
        if (verb.name.empty()) {
            continue;
        }
        if (verb.task != task) {
            page += (task.empty() ? "" : "\n") + paint(verb.task, Emphasis::Strong, style) + '\n';
        }
        if (task.empty()) {
            page += row(style.numbering == Numbering::FromOne ? "1 to 7" : "0 to 6", "drop a disc");
        }
        task = verb.task;
        page += row(fmt::format("{} {}", verb.name, verb.argument.usage), verb.summary);
    }
    return {Page{page}};
}

Result<Response> rules_command(Session& session, const Request& /*request*/) {
    const PlayedGame& played = session.own_game().played();
    const Names names = played.setup.partner;
    const Style style = session.own_game().style();
    const std::string sides =
        names.is_you(Side::Gold)
            ? fmt::format("You are {}, and {} is {}.", disc_in_words(Side::Gold, style),
                          names.title(Side::Red), disc_in_words(Side::Red, style))
            : fmt::format("The discs are {} and {}.", disc_in_words(Side::Gold, style),
                          disc_in_words(Side::Red, style));
    return {Page{fmt::format(
        "Take turns dropping a disc into a column. The first to have four in a line, across, "
        "upright or diagonal, wins. A full grid is a draw. {}\n"
        "\n"
        "{}"
        "\n"
        "Tips\n"
        "-  Before each drop, look for a three of either side.\n"
        "-  Look at the square above your disc: it is the other side's to take.\n"
        "-  Most lines of four pass through the middle column.\n"
        "-  One threat can be blocked. Two at once cannot.\n"
        "Type learn for a course of short lessons.\n",
        sides, about_partner(played, session.context().style.numbering))}};
}

}  // namespace fourinarow
