#include "play/pages.hpp"

#include <fmt/format.h>

#include "play/request.hpp"
#include "players/roster.hpp"
#include "render/explanation.hpp"
#include "render/wording.hpp"

namespace fourinarow {

std::string help_page(Numbering numbering) {
    const auto row = [](std::string_view usage, std::string_view summary) {
        return fmt::format("{:<17}{}\n", usage, summary);
    };
    std::string page = row(numbering == Numbering::FromOne ? "1 to 7" : "0 to 6", "drop a disc");
    for (const VerbEntry& entry : verbs()) {
        page += row(fmt::format("{} {}", entry.name, entry.argument), entry.summary);
    }
    return page;
}

std::string rules_page(Numbering numbering) {
    std::string order;
    for (const Column column : centre_order) {
        order += fmt::format("{}{}", order.empty() ? "" : " ", digit_of(column, numbering));
    }
    return fmt::format(
        "Take turns dropping discs. Four in a line, across, upright or diagonal, win; a full grid "
        "is a draw. You are gold (X) and Alden is red (O).\n"
        "\n"
        "Alden takes the first step that applies:\n"
        "1.  He wins if he can.\n"
        "2.  He blocks a column in which you would win.\n"
        "3.  He refuses columns that let you win, or get two winning columns at once. Of the rest "
        "he likes one that gives him a winning column, and then the middle: {}. If he refuses "
        "them all, he takes the least bad.\n"
        "He looks no further, so he is not perfect: you can beat him.\n"
        "\n"
        "First says who opens. Each finished game adds one to the count, which stays on this "
        "computer; practice does not.\n"
        "\n"
        "Tips\n"
        "-  Complete a line as soon as you can. He will.\n"
        "-  No four along the bottom row can do without the middle square.\n"
        "-  Two open ends will not do: he takes one in time.\n"
        "-  He cannot see a threat that is two moves from ready, so begin a second line early.\n",
        order);
}

std::string opponents_page() {
    std::string page = "Type opponent and one of these names:\n";
    for (const Opponent opponent : all_opponents()) {
        page += fmt::format("{:<11}{}\n", name_of(opponent), profile_of(opponent).summary);
    }
    return page + fmt::format("{:<11}{}\n", human_name, "a second person at this keyboard");
}

Result<std::string> why_page(const Session& session, const Style& style) {
    if (!session.setup().opponent) {
        return Error{ErrorKind::BadCommand, "only the other player knows why; try hint or review"};
    }
    const Pairing pairing = session.pairing();
    const Game& game = session.game();
    const int index = game.size() - (side_to_move(game, pairing.first) == Side::You ? 1 : 2);
    if (index < session.unordered_discs()) {
        return Error{ErrorKind::BadCommand, "he has made no choice yet; drop a disc first"};
    }
    const Reasoning reasoning =
        reason(pairing.opponent, game.prefix(index).position(), pairing.context);
    std::string page = explain(reasoning, style);
    if (reasoning.choice.column != game.move(index)) {
        page += fmt::format("His disc in {} came with the loaded moves; it was not his choice.\n",
                            digit_of(game.move(index), style.numbering));
    }
    return page;
}

}  // namespace fourinarow
