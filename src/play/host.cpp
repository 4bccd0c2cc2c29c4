#include "play/host.hpp"

#include <fmt/format.h>

#include "notation/move_string.hpp"
#include "os/environment.hpp"
#include "play/pages.hpp"
#include "players/roster.hpp"
#include "render/review_report.hpp"
#include "render/wording.hpp"
#include "util/escape.hpp"

namespace fourinarow {
namespace {

Error refusal(std::string message) {
    return {ErrorKind::BadCommand, std::move(message)};
}

/// A search that cannot finish costs the request, not the game.
template <typename Work>
Result<Response> unless_search_fails(Work work) {
    try {
        return work();
    } catch (const SearchStopped& stopped) {
        return refusal(stopped.what());
    } catch (const TableUnavailable& unavailable) {
        return refusal(unavailable.what());
    }
}

Result<Response> stepped(bool moved, std::string note, std::string otherwise) {
    if (!moved) {
        return refusal(std::move(otherwise));
    }
    return Response::of_note(std::move(note), true);
}

SolverOptions watched_by(const std::function<bool()>& keep_going) {
    SolverOptions options;
    options.keep_going = [&keep_going](std::uint64_t) { return !keep_going || keep_going(); };
    return options;
}

}  // namespace

Host::Host(PlayOptions options)
    : options_(std::move(options)),
      solver_(watched_by(keep_going_)),
      session_(options_.setup, solver_,
               [seed = options_.seed] { return seed ? *seed : fresh_seed(); }),
      scorekeeper_(options_.counts ? std::optional(CountFile(options_.count_file)) : std::nullopt) {
}

Result<Response> Host::carry_out(const Request& request) {
    return unless_search_fails([&] { return dispatch(request); });
}

Result<Response> Host::dispatch(const Request& request) {
    const Setup setup = session_.setup();
    switch (request.verb) {
        case Verb::Drop: return drop(request.column);
        case Verb::New: return start(setup);
        case Verb::First:
        case Verb::Opponent: return change_setup(request);
        case Verb::Undo: return stepped(session_.undo(), "Taken back.", "there is nothing to undo");
        case Verb::Redo:
            return stepped(session_.redo(), "Played again.", "there is nothing to redo");
        case Verb::Why: {
            const Result<std::string> page = why_page(session_, style());
            return page ? Result<Response>(Response::of_page(*page)) : page.error();
        }
        case Verb::Hint: return hint();
        case Verb::Review:
            return Response::of_page(
                review_report(review_game(session_.game(), solver_, session_.unordered_discs()),
                              setup.first, setup.opponent, style()));
        case Verb::Load: return load_moves(request.argument);
        case Verb::Moves: return Response::of_note(move_string(session_.game(), style().numbering));
        case Verb::Board: return Response::of_note("", true);
        case Verb::Count: scorekeeper_.refresh(); return Response::of_note(count_line());
        case Verb::Rules: return Response::of_page(rules_page(style().numbering));
        case Verb::Help: return Response::of_page(help_page(style().numbering));
        case Verb::Quit: break;
    }
    return Response();
}

Result<Response> Host::drop(Column column) {
    if (auto error = session_.drop(column, style().numbering)) {
        error->message += session_.game().is_over() ? "; type new for another" : "";
        return *std::move(error);
    }
    return after_drop();
}

Result<Response> Host::reply() {
    Result<Response> response = unless_search_fails([&] {
        session_.reply();
        return after_drop();
    });
    if (!response && !session_.undo()) {
        throw SearchStopped();  // With no disc to take back, the game cannot go on.
    }
    return response;
}

Response Host::after_drop() {
    const Game& game = session_.game();
    const Setup& setup = session_.setup();
    if (session_.take_ending() && !session_.is_practice()) {
        scorekeeper_.add(setup.opponent, winner(game, setup.first));
    }
    const int last = game.size() - 1;
    return Response::of_note(
        fmt::format("{} played {}.", title_of(side_of_move(last, setup.first), setup.opponent),
                    digit_of(game.move(last), style().numbering)),
        true);
}

Response Host::start(Setup setup) {
    session_.start(setup);
    scorekeeper_.refresh();
    return welcome();
}

Response Host::welcome() const {
    return Response::of_note("New game." + seed_note(), true);
}

std::string Host::seed_note() const {
    return session_.seed() ? fmt::format(" Seed {}.", *session_.seed()) : "";
}

std::optional<Setup> Host::new_setup(const Request& request) const {
    Setup setup = session_.setup();
    if (request.verb == Verb::First) {
        setup.first = side_named(request.argument).value_or(other(setup.first));
    } else if (request.verb == Verb::Opponent && !request.argument.empty()) {
        setup.opponent = opponent_named(request.argument);
    }
    return setup == session_.setup() ? std::nullopt : std::optional(setup);
}

std::optional<std::string> Host::question_before(const Request& request) const {
    const std::optional<Setup> setup = new_setup(request);
    if (!setup || !session_.is_in_progress()) {
        return std::nullopt;
    }
    return request.verb == Verb::First
               ? fmt::format("Start again with {} first? (y/n)", name_of(setup->first))
               : fmt::format("Start again against {}? (y/n)", partner_name(setup->opponent));
}

Result<Response> Host::change_setup(const Request& request) {
    if (const std::optional<Setup> setup = new_setup(request)) {
        return start(*setup);
    }
    if (request.argument.empty()) {
        return Response::of_page(opponents_page());
    }
    return Response::of_note(fmt::format("{} is {} already.",
                                         request.verb == Verb::First ? "First" : "The opponent",
                                         request.argument));
}

Result<Response> Host::load_moves(std::string_view moves) {
    const Result<Entry> entry = read_entry(record_of(moves), {style().numbering, std::nullopt, ""});
    if (!entry) {
        return entry.error();
    }
    return load(*entry);
}

Response Host::load(const Entry& entry) {
    session_.load(entry);
    return Response::of_note(
        fmt::format("Loaded {}.{}{}",
                    counted(static_cast<std::uint64_t>(entry.game.size()), "disc"), seed_note(),
                    session_.is_practice() ? " This game is practice, and is not counted." : ""),
        true);
}

Result<Response> Host::hint() {
    if (session_.game().is_over()) {
        return Error{ErrorKind::GameOver, "the game is over; try review, undo or new"};
    }
    Hint made = make_hint(session_, solver_, style());
    std::string advice = made.advice;
    return Response{std::move(advice), {}, std::move(made), true};
}

Style Host::style() const {
    Style style = options_.style;
    style.blue = session_.setup().opponent && profile_of(*session_.setup().opponent).faces_blue;
    return style;
}

BoardView Host::board() const {
    return view_of(session_.game(), session_.setup().first,
                   session_.game().size() > session_.unordered_discs());
}

std::string Host::status() const {
    return state_of_play(session_.game(), session_.setup().first, session_.setup().opponent);
}

std::string Host::count_line() const {
    const std::string line = describe(count(), session_.setup().opponent);
    if (session_.is_practice()) {
        return line + "  (practice)";
    }
    return scorekeeper_.is_counting() || !session_.setup().opponent ? line : line + "  (not kept)";
}

std::string Host::farewell() const {
    if (!session_.is_in_progress()) {
        return {};
    }
    const Setup& setup = session_.setup();
    std::string command = "fourinarow play " + move_string(session_.game(), style().numbering);
    command += setup.first == Side::Alden ? " --first alden" : "";
    if (setup.opponent != Opponent::Alden) {
        command += fmt::format(" --opponent {}", partner_name(setup.opponent));
    }
    command += session_.seed() ? fmt::format(" --seed {}", *session_.seed()) : "";
    command += style().numbering == Numbering::FromZero ? " --zero-based" : "";
    if (!options_.counts || session_.has_ended()) {
        command += " --no-count";
    } else if (options_.count_file) {
        command += " --count-file " + shell_word(*options_.count_file);
    }
    return "To resume this game:\n" + command + '\n';
}

}  // namespace fourinarow
