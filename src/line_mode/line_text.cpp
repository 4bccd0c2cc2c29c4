#include "line_mode/line_text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "board/board_text.hpp"
#include "play/commands/typing.hpp"
#include "players/roster.hpp"
#include "util/overloaded.hpp"
#include "util/text.hpp"
#include "util/wrapping.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

bool is_spoken(const View& view) {
    return view.style.appearance == Appearance::Words;
}

/// Null if something else is on view.
const OwnGameView* own_game_in(const View& view) {
    return std::get_if<OwnGameView>(&view.mode);
}

/// Someone who listens cannot see where a disc landed.
std::string landing_text(const Dropped& drop, const View& view) {
    if (is_spoken(view)) {
        return fmt::format("{} dropped in {}.", view.narrator.names.title(drop.side),
                           view.narrator.square(drop.square));
    }
    return fmt::format("{} It landed in row {}.",
                       drop_in_words(drop.side, drop.square.column, view.narrator),
                       drop.square.row + 1);
}

std::string drop_text(const std::optional<Dropped>& drop, const View& view) {
    return drop ? sentences({landing_text(*drop, view), drop->verdict}) : "";
}

/// A drop and its reply. A listener gets the two in one sentence, unless there is more to say.
std::string turn_text(const Dropped& drop, const std::optional<Dropped>& reply, const View& view) {
    if (!is_spoken(view) || !reply || !drop.verdict.empty() || !reply->verdict.empty()) {
        return sentences({drop_text(drop, view), drop_text(reply, view)});
    }
    const Narrator& narrator = view.narrator;
    return fmt::format("{} dropped in {}, and {} in {}.", narrator.names.title(drop.side),
                       narrator.square(drop.square), narrator.names.title(reply->side),
                       narrator.square(reply->square));
}

/// The seed of the own game is told with each new position, if the opponent has a use for it.
std::string seed_text(Shows shows, const View& view) {
    const std::optional<std::uint64_t> seed = annotated(view.played).seed;
    const bool is_told = seed && shows == Shows::Position && own_game_in(view) != nullptr;
    return is_told ? fmt::format("Seed {}.", *seed) : "";
}

std::string scores_text(const ColumnScores& scores, const View& view) {
    const Position& position = view.played.game.position();
    const ScoreLabels labels = score_labels(scores, position);
    PerColumn<std::string> painted;
    std::vector<std::string> spoken;
    for (const Column column : all_columns) {
        painted[column] = "-";
        if (const std::optional<int> score = scores[column]) {
            painted[column] = paint(labels[column].text, labels[column].emphasis, view.style);
            spoken.push_back(fmt::format("{} is a {}", view.narrator.digit(column),
                                         score_in_words(*score, position)));
        }
    }
    return is_spoken(view) ? fmt::format("Column {}.\n", listed(spoken))
                           : label_columns(painted) + '\n';
}

/// The own game needs no title.
std::string title_text(const View& view, std::string_view ending) {
    return own_game_in(view) != nullptr ? "" : heading_of(view).append(ending);
}

std::string picture_text(const View& view) {
    const BoardView board = board_of(view);
    std::string text = '\n' + title_text(view, "\n");
    text += view.advice.scores ? scores_text(*view.advice.scores, view) : "";
    return text + board_text(board, view.style) +
           legend_text(board, view.style, view.narrator.names);
}

/// What the screen offers as buttons, or after the own game the count.
std::string what_next(const View& view) {
    const OwnGameView* own_game = own_game_in(view);
    if (own_game == nullptr || !view.conclusion) {
        return view.buttons.empty() ? ""
                                    : fmt::format("You can type {}.\n", words_for(view.buttons));
    }
    const std::optional<Opponent> next = own_game->scoreboard.invitation;
    return (next ? fmt::format("Ready for more? Type opponent {}.\n", name_of(*next)) : "") +
           count_line(own_game->scoreboard) + '\n';
}

/// Lines are not broken for a listener, as a screen reader would pause at each break.
std::string lines_text(const std::string& text, const View& view) {
    if (!is_spoken(view)) {
        return wrapped(text);
    }
    return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

std::string spoken_text(const std::string& notes, Shows shows, const View& view) {
    std::string text;
    if (shows == Shows::Position) {
        text = title_text(view, ".\n") + lines_text(notes, view) +
               board_text(board_of(view), view.style, view.narrator.names);
    } else if (!notes.empty()) {
        text = notes + ' ';
    }
    if (const Game& game = view.played.game; game.is_won()) {
        const std::string four = view.narrator.line(game.position().waiter());
        text += contains(notes, four) ? "" : fmt::format("The four is {}. ", four);
    }
    text += view.advice.scores ? scores_text(*view.advice.scores, view) : "";
    text += view.status + '\n';
    const std::string threats = view.advice.standing_threats.value_or("");
    return threats == notes ? text : text + lines_text(threats, view);
}

/// The board with `notes` and the status, drawn or spoken.
std::string state_text(const std::string& notes, Shows shows, const View& view) {
    return is_spoken(view) ? spoken_text(notes, shows, view)
                           : picture_text(view) + wrapped(notes) + view.status + '\n';
}

std::string note_text(const Note& note, const std::optional<Dropped>& reply, const View& view) {
    if (note.shows == Shows::Nothing) {
        return lines_text(note.text, view);
    }
    const std::string notes =
        sentences({note.text, seed_text(note.shows, view), drop_text(reply, view)});
    return state_text(notes, note.shows, view) + what_next(view);
}

std::string dropped_text(const Dropped& drop, const std::optional<Dropped>& reply,
                         const View& view) {
    const std::string text = state_text(turn_text(drop, reply, view), Shows::Change, view);
    // A listener is not told the commands again after each drop.
    return is_spoken(view) && !view.conclusion ? text : text + what_next(view);
}

}  // namespace

std::string greeting_text(const View& view) {
    const Scoreboard& scoreboard = std::get<OwnGameView>(view.mode).scoreboard;
    const Names& names = view.narrator.names;
    const std::string sides =
        is_spoken(view)
            ? fmt::format("{} against {}.", names.title(Side::Gold), names.title(Side::Red))
            : fmt::format("{}{}against {}{}", names.title(Side::Gold),
                          draw_disc(Side::Gold, view.style), names.title(Side::Red),
                          draw_disc(Side::Red, view.style, " ."));
    return fmt::format("Four in a Row: {}\n{}\nFirst: {}. Type a column to drop a disc, or help.\n",
                       sides, count_line(scoreboard),
                       side_word(scoreboard.setup.first, scoreboard.setup.partner));
}

std::string response_text(const Response& response, const std::optional<Dropped>& reply,
                          const View& view) {
    return std::visit(
        Overloaded{[&](const Note& note) { return note_text(note, reply, view); },
                   [&](const Dropped& drop) { return dropped_text(drop, reply, view); },
                   [&](const Answer& answer) {
                       return note_text({answer.text, answer.shows}, reply, view);
                   },
                   [&](const Page& page) {
                       const std::string board =
                           reply ? note_text({.shows = Shows::Position}, reply, view) : "";
                       return lines_text(page.text, view) + board;
                   },
                   [&](const Choices& choices) { return lines_text(choices_text(choices), view); },
                   // A question takes the place of the prompt.
                   [](const Question& /*question*/) { return std::string(); },
                   [](Quit /*quit*/) { return std::string(); }},
        response);
}

std::string choices_text(const Choices& choices) {
    const std::size_t width =
        std::ranges::max_element(choices.items, {}, [](const Choices::Item& item) {
            return item.name.size();
        })->name.size();
    std::string text =
        fmt::format("{}{} {}\n", choices.title,
                    choices.title.ends_with('?') || choices.title.ends_with('.') ? "" : ".",
                    choices.instruction);
    std::string_view group;
    for (const Choices::Item& item : choices.items) {
        if (item.group != group) {
            text += fmt::format("{}:\n", item.group);
        }
        group = item.group;
        std::vector<std::string> notes = {item.summary, item.detail};
        std::erase(notes, "");
        text += fmt::format("  {:<{}}  {}\n", item.name, width, fmt::join(notes, ": "));
    }
    return text;
}

}  // namespace fourinarow
