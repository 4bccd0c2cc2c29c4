// The commands of `play`. A new one is a function and a row.
#include <array>

#include <fmt/format.h>

#include "notation/position.hpp"
#include "play/request.hpp"
#include "players/roster.hpp"
#include "records/record.hpp"
#include "render/wording.hpp"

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
    if (session.is_viewing() && !session.is_persons_turn()) {
        return refusal("it is his turn here; step to one of yours to play on from it");
    }
    const Side side = side_to_move(game, session.setup().first);
    session.drop(column);
    return {response::Dropped{side, game.last_square().value()}};
}

/// The set-up after `request`, which only `first` and `opponent` change.
Setup setup_after(const Request& request, Setup setup) {
    const std::string_view verb = request.verb != nullptr ? request.verb->name : "";
    if (verb == "first") {
        const bool is_gold = request.argument == name_of(Side::You) || request.argument == "gold";
        const Side named = is_gold ? Side::You : Side::Alden;
        setup.first = request.argument.empty() ? other(setup.first) : named;
    } else if (verb == "opponent" && !request.argument.empty()) {
        setup.opponent = opponent_named(request.argument);
    }
    return setup;
}

Result<Response> start(Session& session, const Request& request) {
    if (session.is_viewing()) {
        session.go_back();
    }
    session.start(setup_after(request, session.setup()));
    return {response::Started{}};
}

Result<Response> change_setup(Session& session, const Request& request) {
    if (setup_after(request, session.setup()) != session.setup() ||
        (session.is_viewing() && !request.argument.empty())) {
        return start(session, request);
    }
    if (!request.argument.empty()) {
        return {response::Remark{fmt::format(
            "{} is {} already.", request.verb->name == "first" ? "First" : "The opponent",
            request.argument)}};
    }
    response::Choices choices{"Whom will you play?", "opponent"};
    for (const std::string_view name : partner_names()) {
        const std::optional<Opponent> opponent = opponent_named(name);
        choices.current =
            opponent == session.setup().opponent ? choices.items.size() : choices.current;
        choices.items.push_back(
            {std::string(name), std::string(opponent ? profile_of(*opponent).summary
                                                     : "a second person at this keyboard")});
    }
    return {choices};
}

Result<Response> undo(Session& session, const Request& /*request*/) {
    if (session.undo()) {
        return session.is_viewing() ? Response(response::Viewing{}) : response::Undone{};
    }
    return !session.is_viewing() && session.go_back() ? Result<Response>(response::Returned{})
                                                      : refusal("there is nothing to undo");
}

Result<Response> redo(Session& session, const Request& /*request*/) {
    if (!session.redo()) {
        return refusal("there is nothing to redo");
    }
    return session.is_viewing() ? Response(response::Viewing{}) : response::Redone{};
}

/// Games are numbered from the latest.
Result<Response> old_games(Session& session, const Request& request) {
    const std::vector<KeptGame>& games = session.store().recent_games();
    if (games.empty()) {
        return refusal("no game is kept yet; each one that counts will be");
    }
    if (!request.argument.empty()) {
        const std::size_t number = parse_integer<std::size_t>(request.argument).value_or(0);
        if (number < 1 || number > games.size()) {
            return refusal(
                fmt::format("give a number from 1, the latest game, to {}", games.size()));
        }
        session.view(games[games.size() - number].round);
        return {response::Viewing{}};
    }
    constexpr std::size_t most_listed = 50;
    response::Choices choices{"Which game will you look at?", "games"};
    for (auto kept = games.rbegin(); kept != games.rend() && choices.items.size() < most_listed;
         ++kept) {
        const Setup& setup = kept->round.setup;
        const Game& game = kept->round.game;
        const std::string_view decided =
            winner(game, setup.first) == Side::You ? "you beat" : "you lost to";
        choices.items.push_back(
            {std::to_string(choices.items.size() + 1),
             fmt::format("{} {} {}", kept->date.substr(0, kept->date.find('T')),
                         game.is_won() ? decided : "you drew with", partner_name(setup.opponent))});
    }
    return {choices};
}

Result<Response> stop_viewing(Session& session, const Request& /*request*/) {
    return session.is_viewing() && session.go_back()
               ? Result<Response>(response::Returned{})
               : refusal("no old game is open; games lists them, and quit leaves");
}

Result<Response> stats(Session& session, const Request& /*request*/) {
    PlayStore& store = session.store();
    store.refresh();
    std::string page = "Against    Won Lost Drawn\n";
    for (const Opponent opponent : all_opponents()) {
        const GameCount count = store.count(opponent);
        page += std::string(trim(fmt::format("{:<10}{:>4} {:>4} {:>5}  {}", name_of(opponent),
                                             count.wins, count.losses, count.draws,
                                             streak_words(store.streak(opponent))))) +
                '\n';
    }
    return {response::Page{page}};
}

Result<Response> why(Session& session, const Request& /*request*/) {
    if (!session.setup().opponent) {
        return refusal("only the other player knows why; try hint or review");
    }
    const Game& game = session.game();
    const int index =
        game.size() - (side_to_move(game, session.setup().first) == Side::You ? 1 : 2);
    if (index < session.round().unordered_discs) {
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
    return {review_game(session.game(), session.solver(), session.round().unordered_discs)};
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
    session.store().refresh();
    return {session.store().count(session.setup().opponent)};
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
    Verb{"first", "you|alden", "choose who opens", change_setup,
         [] { return split("you alden gold red"); }},
    Verb{"opponent", "NAME", "play someone else", change_setup, partner_names},
    Verb{"undo", "", "take back your turn", undo},
    Verb{"redo", "", "play it again", redo},
    Verb{"why", "", "his last choice", why},
    Verb{"hint", "", "what each drop gets", hint},
    Verb{"review", "", "where the game turned", review},
    Verb{"load", "MOVES", "set up a position", load_moves},
    Verb{"moves", "", "the moves so far", moves},
    Verb{"board", "", "show the grid", just<response::Board>},
    Verb{"describe", "", "say the grid in words", just<response::Description>},
    Verb{"count", "", "games won and lost", count_games},
    Verb{"stats", "", "your record, and streaks", stats},
    Verb{"games", "[N]", "open an old game", old_games},
    Verb{"stop", "", "close it again", stop_viewing},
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
               ? fmt::format("Start again with {} first? (y/n)",
                             side_word(setup.first, setup.opponent))
               : fmt::format("Start again against {}? (y/n)", partner_name(setup.opponent));
}

Result<Response> carry_out(const Request& request, Session& session) {
    const Round before = session.round();
    const bool closes_view =
        session.is_viewing() && request.verb != nullptr && request.verb->run == stop_viewing;
    Result<Response> response = unless_search_fails([&] {
        return request.verb != nullptr ? request.verb->run(session, request)
                                       : drop(session, request.column);
    });
    if (session.round() != before && !session.is_viewing() && !closes_view) {
        session.touch();
    }
    return response;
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

response::Choices first_choices(const Setup& setup) {
    response::Choices choices{
        "Who drops the first disc?", "first", {}, setup.first == Side::You ? 0U : 1U};
    for (const Side side : {Side::You, Side::Alden}) {
        choices.items.push_back({std::string(side_word(side, setup.opponent)),
                                 fmt::format("{} first, {} second", title_of(side, setup.opponent),
                                             title_of(other(side), setup.opponent))});
    }
    return choices;
}
}  // namespace fourinarow
