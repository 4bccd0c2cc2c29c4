// The commands of `play`. A new one is a function and a row.
#include <array>

#include <fmt/format.h>

#include "notation/position.hpp"
#include "play/request.hpp"
#include "players/roster.hpp"
#include "records/record.hpp"

namespace fourinarow {
namespace {

/// Low enough that a hint does not keep anyone waiting.
constexpr std::uint32_t hint_trap_limit = 300'000;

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

Result<Response> drop(Session& session, Column column) {
    const Game& game = session.game();
    if (!game.can_drop(column)) {
        Error error = refused_drop(game, column, session.style().numbering);
        error.message += game.is_over() ? "; type new for another" : "";
        return error;
    }
    const Side side = side_to_move(game, session.setup().first);
    session.drop(column);
    return {response::Dropped{side, column}};
}

/// The set-up after `request`, which only `first` and `opponent` change.
Setup setup_after(const Request& request, Setup setup) {
    const std::string_view verb = request.verb != nullptr ? request.verb->name : "";
    if (verb == "first") {
        setup.first = side_named(request.argument).value_or(other(setup.first));
    } else if (verb == "opponent" && !request.argument.empty()) {
        setup.opponent = opponent_named(request.argument);
    }
    return setup;
}

Result<Response> start(Session& session, const Request& request) {
    session.start(setup_after(request, session.setup()));
    return {response::Started{}};
}

Result<Response> change_setup(Session& session, const Request& request) {
    if (setup_after(request, session.setup()) != session.setup()) {
        return start(session, request);
    }
    if (!request.argument.empty()) {
        return {response::Remark{fmt::format(
            "{} is {} already.", request.verb->name == "first" ? "First" : "The opponent",
            request.argument)}};
    }
    std::string page = "Type opponent and one of these names:\n";
    for (const std::string_view name : partner_names()) {
        const std::optional<Opponent> opponent = opponent_named(name);
        page += fmt::format(
            "{:<11}{}\n", name,
            opponent ? profile_of(*opponent).summary : "a second person at this keyboard");
    }
    return {response::Page{page}};
}

Result<Response> undo(Session& session, const Request& /*request*/) {
    return session.undo() ? Result<Response>(response::Undone{})
                          : refusal("there is nothing to undo");
}

Result<Response> redo(Session& session, const Request& /*request*/) {
    return session.redo() ? Result<Response>(response::Redone{})
                          : refusal("there is nothing to redo");
}

Result<Response> why(Session& session, const Request& /*request*/) {
    if (!session.setup().opponent) {
        return refusal("only the other player knows why; try hint or review");
    }
    const Game& game = session.game();
    const int index =
        game.size() - (side_to_move(game, session.setup().first) == Side::You ? 1 : 2);
    if (index < session.unordered_discs()) {
        return refusal("he has made no choice yet; drop a disc first");
    }
    return {response::Why{session.player().reasoning(game.prefix(index)), game.move(index)}};
}

Result<Response> hint(Session& session, const Request& /*request*/) {
    if (session.game().is_over()) {
        return Error{ErrorKind::GameOver, "the game is over; try review, undo or new"};
    }
    const Setup& setup = session.setup();
    response::Hint found{session.solver().scores(session.game().position()), std::nullopt};
    if (setup.opponent && setup.opponent != Opponent::Perfect) {
        found.trap =
            find_trap(session.game(), session.player().pairing(setup.first), hint_trap_limit);
    }
    return {found};
}

Result<Response> review(Session& session, const Request& /*request*/) {
    return {review_game(session.game(), session.solver(), session.unordered_discs())};
}

Result<Response> load_moves(Session& session, const Request& request) {
    const Result<GameRecord> record =
        read_game(record_of(request.argument), {session.style().numbering, std::nullopt, ""});
    return record ? Result<Response>(load(session, *record)) : record.error();
}

Result<Response> moves(Session& session, const Request& /*request*/) {
    return {response::Remark{move_string(session.game(), session.style().numbering)}};
}

Result<Response> count_games(Session& session, const Request& /*request*/) {
    session.scorekeeper().refresh();
    return {session.scorekeeper().count(session.setup().opponent)};
}

Result<Response> rules(Session& session, const Request& /*request*/) {
    std::string order;
    for (const Column column : centre_order) {
        order += fmt::format("{}{}", order.empty() ? "" : " ",
                             digit_of(column, session.style().numbering));
    }
    return Response(response::Page{fmt::format(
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
        order)});
}

template <typename Kind>
Result<Response> just(Session& /*session*/, const Request& /*request*/) {
    return {Kind{}};
}

constexpr std::array verb_table = {
    Verb{"new", "", "start a new game", start},
    Verb{"first", "you|alden", "choose who opens", change_setup, side_names},
    Verb{"opponent", "NAME", "play someone else", change_setup, partner_names},
    Verb{"undo", "", "take back your turn", undo},
    Verb{"redo", "", "play it again", redo},
    Verb{"why", "", "his last choice", why},
    Verb{"hint", "", "what each drop gets", hint},
    Verb{"review", "", "where the game turned", review},
    Verb{"load", "MOVES", "set up a position", load_moves},
    Verb{"moves", "", "the moves so far", moves},
    Verb{"board", "", "show the grid", just<response::Board>},
    Verb{"count", "", "games won and lost", count_games},
    Verb{"rules", "", "the game, and tips", rules},
    Verb{"help", "", "this page", just<response::Help>},
    Verb{"quit", "", "leave", just<response::Quit>},
};

}  // namespace

std::span<const Verb> verbs() {
    return verb_table;
}

std::vector<std::string_view> partner_names() {
    std::vector<std::string_view> names = opponent_names();
    names.push_back(human_name);
    return names;
}

std::optional<std::string> question_before(const Request& request, const Session& session) {
    const Setup setup = setup_after(request, session.setup());
    if (setup == session.setup() || !session.is_in_progress()) {
        return std::nullopt;
    }
    return setup.first != session.setup().first
               ? fmt::format("Start again with {} first? (y/n)", name_of(setup.first))
               : fmt::format("Start again against {}? (y/n)", partner_name(setup.opponent));
}

Result<Response> carry_out(const Request& request, Session& session) {
    return unless_search_fails([&] {
        return request.verb != nullptr ? request.verb->run(session, request)
                                       : drop(session, request.column);
    });
}

Result<Response> reply(Session& session) {
    Result<Response> response =
        unless_search_fails([&] { return drop(session, session.player().ask(session.game())); });
    if (!response && !session.undo()) {
        throw SearchStopped();  // With no disc to take back, the game cannot go on.
    }
    return response;
}

Response load(Session& session, const GameRecord& record) {
    session.load(record);
    return response::Loaded{record.game.size()};
}

}  // namespace fourinarow
