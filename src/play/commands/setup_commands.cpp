#include "play/commands/setup_commands.hpp"

#include <algorithm>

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

bool is_on_ladder(Opponent opponent) {
    return opponent == Opponent::Alden || opponent == Opponent::Perfect ||
           (opponent >= Opponent::Level1 && opponent <= Opponent::Level8);
}

/// The ladder from its top, and then the other opponents.
Choices list_of_partners(Session& session) {
    constexpr std::string_view off_the_ladder = "Other players";
    const Style& style = session.context().style;
    const auto is_beaten = [&](Opponent opponent) {
        return session.store().count(opponent).wins > 0;
    };
    std::vector<Opponent> opponents = opponents_by_strength();
    std::ranges::reverse(opponents);
    const auto ladder_end = std::stable_partition(opponents.begin(), opponents.end(), is_on_ladder);
    // The next rung is the one above the highest that has been beaten.
    const auto highest_beaten = std::find_if(opponents.begin(), ladder_end, is_beaten);
    const auto is_next = [&](Opponent opponent) {
        return highest_beaten != opponents.begin() && opponent == *(highest_beaten - 1);
    };

    Choices choices{"Whom will you play?", "Type opponent and a name."};
    const auto offer = [&](Partner partner, std::string_view detail) -> Choices::Item& {
        if (partner == session.own_game().setup().partner) {
            choices.current = choices.items.size();
        }
        return choices.items.emplace_back(
            Choices::Item{.name = std::string(partner.name()),
                          .summary = "",
                          .request = picked(Verb::Opponent, partner.name()),
                          .group = off_the_ladder,
                          .detail = std::string(detail)});
    };
    for (const Opponent opponent : opponents) {
        Choices::Item& item = offer(opponent, profile_of(opponent).summary);
        if (is_on_ladder(opponent)) {
            item.group = "The ladder, hardest first";
            item.is_rung = true;
        }
        if (is_beaten(opponent)) {
            item.summary = paint("beaten", Emphasis::Good, style);
        } else if (is_next(opponent)) {
            item.summary = paint("try next", Emphasis::Link, style);
        }
    }
    offer(Partner::person(), "a second person at this keyboard");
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
