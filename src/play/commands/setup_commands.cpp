#include "play/commands/setup_commands.hpp"

#include <fmt/format.h>

#include "players/roster.hpp"
#include "records/record.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

Response start_game(Session& session, const Setup& setup) {
    session.return_to_own_game();
    return session.own_game().start(setup);
}

/// Starts a game with another `setup`. `change` says what is new, for the question that a person is
/// asked first.
Response change_setup(Session& session, const Setup& setup, Request request,
                      const std::string& change) {
    if (session.options().asks_first && !request.is_confirmed &&
        is_in_progress(session.own_game().played())) {
        request.is_confirmed = true;
        return Question{fmt::format("Start again {}? (y/n)", change), request};
    }
    return start_game(session, setup);
}

/// Picking from a list needs no question, since it can be undone.
Request picked(Verb verb, std::string_view word) {
    return {.verb = verb, .word = std::string(word), .is_confirmed = true};
}

std::string_view group_of(Opponent opponent) {
    if (opponent == Opponent::Alden) {
        return "Alden";
    }
    const bool is_rung = opponent == Opponent::Perfect ||
                         (opponent >= Opponent::Level1 && opponent <= Opponent::Level8);
    return is_rung ? "The ladder, weakest first" : "The others";
}

Choices list_of_partners(Session& session) {
    Choices choices{"Whom will you play?", "Type opponent and a name."};
    const auto offer = [&](Partner partner, std::string summary, std::string_view group) {
        if (partner == session.own_game().setup().partner) {
            choices.current = choices.items.size();
        }
        choices.items.push_back({std::string(partner.name()), std::move(summary),
                                 picked(Verb::Opponent, partner.name()), group});
    };
    for (const Opponent leader : {Opponent::Alden, Opponent::Level1, Opponent::Random}) {
        for (const Opponent opponent : opponents_by_strength()) {
            if (group_of(opponent) == group_of(leader)) {
                const bool is_beaten = session.store().count(opponent).wins > 0;
                offer(
                    opponent,
                    fmt::format("{}{}", profile_of(opponent).summary, is_beaten ? " (beaten)" : ""),
                    group_of(opponent));
            }
        }
    }
    offer(Partner::person(), "a second person at this keyboard", "A friend");
    return choices;
}

}  // namespace

std::vector<std::string_view> partner_names() {
    std::vector<std::string_view> names = opponent_names();
    names.push_back(human_name);
    return names;
}

std::vector<std::string_view> first_words() {
    return {"you", "alden", "gold", "red"};
}

Result<Response> new_command(Session& session, const Request& /*request*/) {
    return start_game(session, session.own_game().setup());
}

Result<Response> load_command(Session& session, const Request& request) {
    const Result<AnnotatedGame> given =
        read_game(lone_record(request.word), {session.context().style.numbering});
    if (!given) {
        return given.error();
    }
    const Response response = session.own_game().load(*given);
    session.return_to_own_game();
    return response;
}

Result<Response> first_command(Session& session, const Request& request) {
    const Setup old = session.own_game().setup();
    Side first = other(old.first);
    if (!request.word.empty()) {
        first = request.word == "you" || request.word == "gold" ? Side::Gold : Side::Red;
    }
    if (first == old.first) {
        return {Note{fmt::format("First is {} already.", request.word)}};
    }
    return change_setup(session, {old.partner, first}, request,
                        fmt::format("with {} first", side_word(first, old.partner)));
}

Result<Response> list_first_command(Session& session, const Request& /*request*/) {
    const Setup& setup = session.own_game().setup();
    const Names names = setup.partner;
    Choices choices{.title = "Who drops the first disc?",
                    .current = setup.first == Side::Gold ? 0U : 1U};
    for (const Side side : {Side::Gold, Side::Red}) {
        const std::string_view word = side_word(side, setup.partner);
        choices.items.push_back(
            {std::string(word),
             fmt::format("{} first, {} second", names.title(side), names.title(other(side))),
             picked(Verb::First, word)});
    }
    return {choices};
}

Result<Response> opponent_command(Session& session, const Request& request) {
    if (request.word.empty()) {
        return {list_of_partners(session)};
    }
    const Setup old = session.own_game().setup();
    const Partner partner = Partner::named(request.word).value();
    if (partner == old.partner) {
        return {Note{fmt::format("The opponent is {} already.", request.word)}};
    }
    return change_setup(session, {partner, old.first}, request,
                        fmt::format("against {}", partner.name()));
}

}  // namespace fourinarow
