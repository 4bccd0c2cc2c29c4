#include "play/commands/verbs.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "board/board_text.hpp"
#include "notation/position.hpp"
#include "play/commands/coaching_commands.hpp"
#include "play/commands/lesson_commands.hpp"
#include "play/commands/pages.hpp"
#include "play/commands/puzzle_commands.hpp"
#include "play/commands/review_commands.hpp"
#include "play/commands/settings_commands.hpp"
#include "play/commands/setup_commands.hpp"
#include "play/commands/statistics_page.hpp"
#include "play/commands/typing.hpp"
#include "util/overloaded.hpp"

namespace fourinarow {
namespace {

/// Each activity does these itself, so this is reached only if it could not.
Result<Response> refuse_undo_or_redo(Session& /*session*/, const Request& request) {
    return bad_command(request.verb == Verb::Undo ? "there is nothing to undo"
                                                  : "there is nothing to redo");
}

Result<Response> no_puzzle_or_lesson(Session& /*session*/, const Request& /*request*/) {
    return bad_command("no puzzle or lesson is open; type puzzle, learn or train for one");
}

Result<Response> stop_command(Session& session, const Request& /*request*/) {
    if (session.is_in_own_game()) {
        return bad_command("this is your own game, so there is nothing to stop; quit leaves");
    }
    session.close_activity();
    if (session.is_in_own_game()) {
        return {session.own_game().introduction()};
    }
    return {Note{"Back to where you were.", Shows::Position}};
}

Result<Response> count_command(Session& session, const Request& /*request*/) {
    session.store().refresh();
    const Scoreboard scoreboard = session.own_game().scoreboard();
    return {Answer{count_line(scoreboard), Shows::Nothing, scoreboard.count}};
}

Result<Response> board_command(Session& /*session*/, const Request& /*request*/) {
    return {Note{.shows = Shows::Position}};
}

Result<Response> describe_command(Session& session, const Request& /*request*/) {
    const View view = session.view();
    const Style words{.numbering = view.style.numbering, .appearance = Appearance::Words};
    return {Page{board_text(board_of(view), words, view.narrator.names) + view.status + '\n'}};
}

Result<Response> moves_command(Session& session, const Request& /*request*/) {
    return {Note{move_string(session.activity().game(), session.context().style.numbering)}};
}

Result<Response> keep_playing(Session& /*session*/, const Request& /*request*/) {
    return {Note{"The game goes on."}};
}

Result<Response> quit_command(Session& /*session*/, const Request& /*request*/) {
    return {Quit{}};
}

std::vector<std::string_view> on_or_off() {
    return {"on", "off"};
}

std::vector<std::string_view> plan_ways() {
    return {"ahead", "step", "practise", "beat"};
}

bool in_own_game(const View& view) {
    return std::holds_alternative<OwnGameView>(view.mode);
}

bool outside_own_game(const View& view) {
    return !in_own_game(view);
}

bool in_a_drill(const View& view) {
    return std::holds_alternative<DrillView>(view.mode);
}

/// Whether it is one of a set of positions, as in a lesson or the puzzles.
bool in_a_set(const View& view) {
    return in_a_drill(view) && std::get<DrillView>(view.mode).has_next;
}

bool outside_a_set(const View& view) {
    return !in_a_set(view);
}

bool can_go_on(const View& view) {
    return in_a_set(view) || std::holds_alternative<SteppingView>(view.mode);
}

constexpr std::string_view playing = "Playing";
constexpr std::string_view this_move = "Help with this move";
constexpr std::string_view hindsight = "Looking back";
constexpr std::string_view training = "Getting better";
constexpr std::string_view display = "Seeing the game";
constexpr std::string_view other_tasks = "Everything else";

constexpr VerbArgument any_number{.usage = "[N]", .most = std::numeric_limits<int>::max()};

constexpr std::array verb_table = {
    VerbRow{Verb::New, "new", new_command, {}, "start a new game", playing, in_own_game},
    VerbRow{Verb::First,
            "first",
            first_command,
            {"you|alden", first_words},
            "choose who opens",
            playing,
            in_own_game},
    VerbRow{Verb::Opponent,
            "opponent",
            opponent_command,
            {"NAME", partner_names},
            "play someone else",
            playing,
            in_own_game},
    VerbRow{Verb::Undo, "undo", refuse_undo_or_redo, {}, "take back your turn", playing},
    VerbRow{Verb::Redo, "redo", refuse_undo_or_redo, {}, "play it again", playing},
    VerbRow{Verb::Load, "load", load_command, {"MOVES"}, "set up a position", playing, in_own_game},

    VerbRow{Verb::Hint,
            "hint",
            hint_command,
            {"[on|off]", on_or_off, 1, 3},
            "more help each time",
            this_move},
    VerbRow{Verb::Threats,
            "threats",
            threats_command,
            {"[on|off]", on_or_off},
            "mark winning squares",
            this_move},
    VerbRow{Verb::Plan,
            "plan",
            plan_command,
            {"[step]", plan_ways},
            "how the winner wins; also plan ahead, plan practise and plan beat",
            this_move},
    VerbRow{Verb::Why, "why", why_command, {}, "explain his last drop", this_move},

    VerbRow{Verb::Review,
            "review",
            review_command,
            {},
            "how the game was won",
            hindsight,
            outside_a_set},
    VerbRow{Verb::Step, "step", step_command, any_number, "show move N", hindsight, outside_a_set},
    VerbRow{Verb::Retry, "retry", retry_command, any_number, "try a move again", hindsight},
    VerbRow{Verb::Games, "games", games_command, any_number, "open an old game", hindsight},
    VerbRow{Verb::Stats, "stats", stats_command, {}, "your record and form", hindsight},
    VerbRow{Verb::Count, "count", count_command, {}, "games won and lost", hindsight, in_own_game},

    VerbRow{Verb::Learn, "learn", learn_command, any_number, "take a lesson", training},
    VerbRow{Verb::Train, "train", train_command, {}, "practise your mistakes", training},
    VerbRow{Verb::Puzzle,
            "puzzle",
            puzzle_command,
            {"[N|KIND]", puzzle_kinds, 1, longest_puzzle},
            "find a win in N",
            training},
    VerbRow{Verb::Puzzles, "puzzles", puzzles_command, {}, "list the kinds", training},
    VerbRow{Verb::Next, "next", no_puzzle_or_lesson, {}, "go on to the next", training, can_go_on},
    VerbRow{Verb::Skip, "skip", no_puzzle_or_lesson, {}, "leave this one out", training, in_a_set},
    VerbRow{
        Verb::Answer, "answer", no_puzzle_or_lesson, {}, "show its answer", training, in_a_drill},
    VerbRow{Verb::Stop, "stop", stop_command, {}, "back to your game", training, outside_own_game},

    VerbRow{Verb::Board, "board", board_command, {}, "show the grid", display},
    VerbRow{Verb::Describe, "describe", describe_command, {}, "say the grid in words", display},
    VerbRow{Verb::Moves, "moves", moves_command, {}, "the moves so far", display},
    VerbRow{Verb::Style,
            "style",
            style_command,
            {"[STYLE]", appearance_names},
            "change the appearance",
            display},
    VerbRow{Verb::Pace,
            "pace",
            pace_command,
            {"[MS]", nullptr, 0, static_cast<int>(slowest_pace.count())},
            "change his pause",
            display},

    VerbRow{Verb::Menu, "menu", menu_command, {}, "all that you can do", other_tasks},
    VerbRow{Verb::Rules, "rules", rules_command, {}, "the game, tips, seed", other_tasks},
    VerbRow{Verb::Help, "help", help_command, {}, "this page", other_tasks},
    VerbRow{Verb::Quit, "quit", quit_command, {}, "leave", other_tasks},

    VerbRow{Verb::Drop, "", nullptr},  // Every activity has its own answer to a drop.
    VerbRow{Verb::LessonStep, "", lesson_step_command},
    VerbRow{Verb::NextInTraining, "", next_in_training_command},
    VerbRow{Verb::RetryWith, "", retry_with_command},
    VerbRow{Verb::ListFirst, "", list_first_command},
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

Result<Response> respond(Session& session, const Request& request) {
    const auto carry_out = Overloaded{
        [&](const Request& passed_on) { return row_of(passed_on.verb).run(session, passed_on); },
        [](const auto& response_or_error) { return Result<Response>(response_or_error); }};
    Result<Response> response =
        session.perform([&] { return std::visit(carry_out, session.activity().respond(request)); });
    if (response || response.error().kind != ErrorKind::GameOver || request.verb == Verb::Load) {
        return response;
    }
    Error error = response.error();
    error.message += "; try " + words_for(session.view().buttons);
    return error;
}

}  // namespace fourinarow
