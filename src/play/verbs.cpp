// The commands of `play`. A new one is a function and a row.
#include "play/verbs.hpp"

#include <array>

#include <fmt/format.h>

#include "notation/position.hpp"
#include "play/status.hpp"
#include "play/study_verbs.hpp"
#include "players/roster.hpp"
#include "records/record.hpp"
#include "render/wording.hpp"

namespace fourinarow {
namespace {

/// Low enough that a hint does not keep anyone waiting.
constexpr std::uint32_t hint_trap_limit = 300'000;

constexpr std::string_view after_puzzle = "; try skip, retry or stop";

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
    // With a move of yours on view, a drop is that move tried again.
    const int discs = session.game().size();
    const bool replaces = session.is_viewing() && !session.is_persons_turn() &&
                          discs > session.round().unordered_discs;
    const Game game = session.game().prefix(replaces ? discs - 1 : discs);
    if (!game.can_drop(column)) {
        Error error = refused_drop(game, column, session.style().numbering);
        if (game.is_over()) {
            error.message += session.puzzle() != nullptr ? after_puzzle : "; type new for another";
        }
        return error;
    }
    if (session.study() && !session.is_reply_due()) {
        return studying::try_drop(session, game, column);
    }
    session.drop(column);
    return {response::Dropped{side_to_move(game, session.setup().first),
                              session.game().last_square().value()}};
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
    session.start(setup_after(request, session.home().setup));
    return {response::Started{}};
}

Result<Response> change_setup(Session& session, const Request& request) {
    const Setup& setup = session.home().setup;
    if (setup_after(request, setup) != setup) {
        return start(session, request);
    }
    if (!request.argument.empty()) {
        return {response::Remark{fmt::format(
            "{} is {} already.", request.verb->name == "first" ? "First" : "The opponent",
            request.argument)}};
    }
    response::Choices choices{"Whom will you play? Weakest first.", "opponent"};
    const auto offer = [&](std::optional<Opponent> opponent, std::string summary) {
        choices.current = opponent == setup.opponent ? choices.items.size() : choices.current;
        choices.items.push_back({std::string(partner_name(opponent)), std::move(summary)});
    };
    for (const Opponent opponent : opponents_by_strength()) {
        offer(opponent, fmt::format("{}{}{}", profile_of(opponent).summary,
                                    opponent == Opponent::Alden ? " (default)" : "",
                                    session.store().count(opponent).wins > 0 ? " (beaten)" : ""));
    }
    offer(std::nullopt, "a second person at this keyboard");
    return {choices};
}

Result<Response> undo(Session& session, const Request& request) {
    if (session.is_viewing()) {
        return studying::step_by(session, -1);
    }
    if (session.puzzle() != nullptr) {
        return studying::retry(session, request);
    }
    if (session.undo()) {
        return {response::Undone{}};
    }
    return session.go_back() ? Result<Response>(response::Returned{})
                             : refusal("there is nothing to undo");
}

Result<Response> redo(Session& session, const Request& /*request*/) {
    if (session.is_viewing()) {
        return studying::step_by(session, 1);
    }
    return session.redo() ? Result<Response>(response::Redone{})
                          : refusal("there is nothing to redo");
}

Result<Response> stats(Session& session, const Request& /*request*/) {
    PlayStore& store = session.store();
    store.refresh();
    std::string page = "Against    Won Lost Drawn\n";
    for (const Opponent opponent : opponents_by_strength()) {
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
    if (index < (session.puzzle() != nullptr ? session.puzzle()->puzzle.game.size()
                                             : session.round().unordered_discs)) {
        return refusal("he has made no choice yet; drop a disc first");
    }
    return {response::Why{session.player().reasoning(game.prefix(index)), game.move(index)}};
}

Result<Response> hint(Session& session, const Request& request) {
    const Position position = session.game().position();
    if (request.argument == "on" || request.argument == "off") {
        session.keep_scores_up(request.argument == "on");
        session.set_hints({position});
        return {response::Board{}};
    }
    if (session.game().is_over()) {
        return Error{
            ErrorKind::GameOver,
            fmt::format("the game is over{}",
                        session.puzzle() != nullptr ? after_puzzle : "; try review, undo or new")};
    }
    if (session.is_viewing() && !session.is_persons_turn()) {
        return refusal("it is his turn here; step to one of yours");
    }
    constexpr int fullest = response::Hint::fullest;
    const int next =
        session.options().has_person ? std::min(session.hints().degree + 1, fullest) : fullest;
    response::Hint found{parse_integer<int>(request.argument).value_or(next),
                         session.solver().scores(position)};
    const std::optional<Opponent> opponent = session.setup().opponent;
    if (found.degree == fullest && opponent && opponent != Opponent::Perfect) {
        found.trap = find_trap(session.game(), session.player().pairing(session.setup().first),
                               hint_trap_limit / profile_of(*opponent).cost);
    }
    session.set_hints(
        {position, found.degree, found.degree == fullest ? found.scores : session.hints().scores});
    if (session.puzzle() != nullptr) {
        session.edit_study().puzzle->had_help = true;
    }
    return {found};
}

/// After `hint on`. A search that is stopped costs only the scores.
void bring_scores_up(Session& session) {
    if (session.keeps_scores_up() && session.invites_drop() && !session.is_reply_due() &&
        session.puzzle() == nullptr && !session.hints().scores) {
        static_cast<void>(unless_search_fails([&] {
            session.set_hints(
                {session.game().position(), 0, session.solver().scores(session.game().position())});
            return Response();
        }));
    }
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
    return {session.store().count(session.home().setup.opponent)};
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
        "them all, he would rather not leave you a winning column, and so allows the two.\n"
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
    Verb{"hint", "[on|off]", "more help each time", hint, [] { return split("on off 1 2 3"); }},
    Verb{"review", "", "the game's mistakes", studying::review},
    Verb{"step", "[N]", "show one on the board", studying::step},
    Verb{"retry", "[N]", "try it again", studying::retry},
    Verb{"puzzle", "[N|mine]", "find a win in N", studying::puzzle,
         [] { return split("1 2 3 4 5 6 7 mine"); }},
    Verb{"skip", "", "another puzzle", studying::skip},
    Verb{"answer", "", "show its answer", studying::answer},
    Verb{"load", "MOVES", "set up a position", load_moves},
    Verb{"moves", "", "the moves so far", moves},
    Verb{"board", "", "show the grid", just<response::Board>},
    Verb{"describe", "", "say the grid in words", just<response::Description>},
    Verb{"count", "", "games won and lost", count_games},
    Verb{"stats", "", "your record, and streaks", stats},
    Verb{"games", "[N]", "open an old game", studying::old_games},
    Verb{"stop", "", "back to your game", studying::stop},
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
    const Setup& old = session.home().setup;
    const Setup setup = setup_after(request, old);
    if (setup == old || !is_in_progress(session.home())) {
        return std::nullopt;
    }
    return setup.first != old.first
               ? fmt::format("Start again with {} first? (y/n)",
                             side_word(setup.first, setup.opponent))
               : fmt::format("Start again against {}? (y/n)", partner_name(setup.opponent));
}

Result<Response> carry_out(const Request& request, Session& session) {
    const Round before = session.home();
    Result<Response> response = unless_search_fails([&] {
        return request.verb != nullptr ? request.verb->run(session, request)
                                       : drop(session, request.column);
    });
    if (session.home().game != before.game || session.home().setup != before.setup) {
        session.touch();
    }
    bring_scores_up(session);
    return response;
}

Result<Response> reply(Session& session) {
    Result<Response> response =
        unless_search_fails([&] { return drop(session, session.player().ask(session.game())); });
    if (!response && !session.undo()) {
        throw SearchStopped();  // With no disc to take back, the game cannot go on.
    }
    bring_scores_up(session);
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
