#include "play/verbs.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "notation/position.hpp"
#include "play/learning.hpp"
#include "play/pages.hpp"
#include "play/puzzle_commands.hpp"
#include "play/rehearsing.hpp"
#include "play/retrying.hpp"
#include "play/session.hpp"
#include "play/settings_commands.hpp"
#include "play/setup_commands.hpp"
#include "play/statistics_page.hpp"
#include "play/viewing.hpp"
#include "render/json_answers.hpp"

namespace fourinarow {
namespace {

Result<Response> drop_command(Session& session, const Request& request) {
    return session.activity().drop(request.column);
}

/// Each activity does these itself, so this is reached only if it could not.
Result<Response> refuse_undo_or_redo(Session& /*session*/, const Request& request) {
    return refusal(request.verb == Verb::Undo ? "there is nothing to undo"
                                              : "there is nothing to redo");
}

Result<Response> no_puzzle_or_lesson(Session& /*session*/, const Request& /*request*/) {
    return refusal("no puzzle or lesson is open; type puzzle or learn for one");
}

Result<Response> hint_command(Session& session, const Request& request) {
    return session.coach().hint(session.activity(), request);
}

Result<Response> threats_command(Session& session, const Request& request) {
    return session.coach().threats(session.activity(), request);
}

Result<Response> why_command(Session& session, const Request& /*request*/) {
    return session.coach().why(session.activity());
}

Result<Response> stop_command(Session& session, const Request& /*request*/) {
    if (!session.activity_on_top()) {
        return refusal("this is your own game, so there is nothing to stop; quit leaves");
    }
    session.close_activity();
    if (session.activity_on_top()) {
        return Response{"Back to where you were.", Response::Shows::Position};
    }
    return session.own_game().announce_return();
}

Result<Response> count_command(Session& session, const Request& /*request*/) {
    session.store().refresh();
    const Scoreboard scoreboard = session.own_game().scoreboard();
    return Response{.note = count_line(scoreboard),
                    .add_findings = [count = scoreboard.count](JsonObject& object) {
                        JsonObject inner = object.add_object("count");
                        add_count(inner, count);
                        inner.close();
                    }};
}

Result<Response> board_command(Session& /*session*/, const Request& /*request*/) {
    return Response{.shows = Response::Shows::Position};
}

Result<Response> describe_command(Session& session, const Request& /*request*/) {
    const View view = session.view();
    const Style words{.numbering = view.style.numbering, .look = Look::Words};
    return Response{.page = board_text(board_of(view), words, view.narrator.names) + view.status +
                            '\n'};
}

Result<Response> moves_command(Session& session, const Request& /*request*/) {
    return Response{move_string(session.activity().game(), session.tools().style.numbering)};
}

Result<Response> keep_playing(Session& /*session*/, const Request& /*request*/) {
    return Response{"The game goes on."};
}

Result<Response> quit_command(Session& /*session*/, const Request& /*request*/) {
    return Response{.quits = true};
}

std::vector<std::string_view> on_or_off() {
    return {"on", "off"};
}

std::vector<std::string_view> plan_ways() {
    return {"step", "practise", "beat"};
}

constexpr std::string_view playing = "Playing";
constexpr std::string_view advice = "Help with this move";
constexpr std::string_view hindsight = "Looking back";
constexpr std::string_view training = "Getting better";
constexpr std::string_view display = "Seeing the game";
constexpr std::string_view other_tasks = "Everything else";

constexpr VerbArgument any_number{.usage = "[N]", .most = std::numeric_limits<int>::max()};

constexpr std::array verb_table = {
    VerbRow{Verb::New, "new", new_command, {}, "start a new game", playing},
    VerbRow{Verb::First,
            "first",
            first_command,
            {"you|alden", first_words},
            "choose who opens",
            playing},
    VerbRow{Verb::Opponent,
            "opponent",
            opponent_command,
            {"NAME", partner_names},
            "play someone else",
            playing},
    VerbRow{Verb::Undo, "undo", refuse_undo_or_redo, {}, "take back your turn", playing},
    VerbRow{Verb::Redo, "redo", refuse_undo_or_redo, {}, "play it again", playing},
    VerbRow{Verb::Load, "load", load_command, {"MOVES"}, "set up a position", playing},

    VerbRow{Verb::Hint,
            "hint",
            hint_command,
            {"[on|off]", on_or_off, 1, 3},
            "more help each time",
            advice},
    VerbRow{Verb::Threats,
            "threats",
            threats_command,
            {"[on|off]", on_or_off},
            "mark winning squares",
            advice,
            2},
    VerbRow{Verb::Plan,
            "plan",
            plan_command,
            {"[step]", plan_ways},
            "how the winner wins; also plan practise and plan beat",
            advice,
            2},
    VerbRow{Verb::Why, "why", why_command, {}, "explain his last drop", advice},

    VerbRow{Verb::Review, "review", review_command, {}, "how the game was won", hindsight},
    VerbRow{Verb::Step, "step", step_command, any_number, "show move N", hindsight},
    VerbRow{Verb::Retry, "retry", retry_command, any_number, "try a move again", hindsight},
    VerbRow{Verb::Games, "games", games_command, any_number, "open an old game", hindsight},
    VerbRow{Verb::Stats, "stats", stats_command, {}, "your record and form", hindsight},
    VerbRow{Verb::Count, "count", count_command, {}, "games won and lost", hindsight},

    VerbRow{Verb::Learn, "learn", learn_command, any_number, "take a lesson", training, 2},
    VerbRow{Verb::Puzzle,
            "puzzle",
            puzzle_command,
            {"[N|KIND]", puzzle_kinds, 1, longest_puzzle},
            "find a win in N",
            training},
    VerbRow{Verb::Puzzles, "puzzles", puzzles_command, {}, "list the kinds", training, 2},
    VerbRow{Verb::Next, "next", no_puzzle_or_lesson, {}, "go on to the next", training, 2},
    VerbRow{Verb::Skip, "skip", no_puzzle_or_lesson, {}, "leave this one out", training},
    VerbRow{Verb::Answer, "answer", no_puzzle_or_lesson, {}, "show its answer", training},
    VerbRow{Verb::Stop, "stop", stop_command, {}, "back to your game", training},

    VerbRow{Verb::Board, "board", board_command, {}, "show the grid", display},
    VerbRow{Verb::Describe, "describe", describe_command, {}, "say the grid in words", display},
    VerbRow{Verb::Moves, "moves", moves_command, {}, "the moves so far", display},
    VerbRow{Verb::Style,
            "style",
            style_command,
            {"[STYLE]", look_names},
            "change the appearance",
            display,
            2},
    VerbRow{Verb::Pace,
            "pace",
            pace_command,
            {"[MS]", nullptr, 0, static_cast<int>(slowest_pace.count())},
            "change his pause",
            display,
            2},

    VerbRow{Verb::Menu, "menu", menu_command, {}, "all that you can do", other_tasks, 2},
    VerbRow{Verb::Rules, "rules", rules_command, {}, "the game, tips, seed", other_tasks},
    VerbRow{Verb::Help, "help", help_command, {}, "this page", other_tasks},
    VerbRow{Verb::Quit, "quit", quit_command, {}, "leave", other_tasks},

    VerbRow{Verb::Drop, "", drop_command},
    VerbRow{Verb::ListFirst, "", list_first_command},
    VerbRow{Verb::ShowReview, "", show_review_command},
    VerbRow{Verb::NextMistake, "", go_to_mistake_command},
    VerbRow{Verb::PreviousMistake, "", go_to_mistake_command},
    VerbRow{Verb::KeepPlaying, "", keep_playing},
};

}  // namespace

std::span<const VerbRow> verb_rows() {
    return verb_table;
}

const VerbRow& row_of(Verb verb) {
    return *std::ranges::find(verb_table, verb, &VerbRow::verb);
}

}  // namespace fourinarow
