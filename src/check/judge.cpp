#include "check/judge.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "board/board_text.hpp"
#include "notation/error_text.hpp"
#include "reports/choice_report.hpp"
#include "util/escape.hpp"
#include "util/wrapping.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

using Status = Judgement::Status;

void compare(const Case& asked, const Expectation& expectation, Solver& solver,
             Judgement& judgement) {
    const Topic& topic = *expectation.topic;
    const std::optional<Error> error = obstacle(asked, topic.subject);
    const std::string actual = error ? "none" : topic.answer(asked, solver);
    if (!error && actual == expectation.value) {
        return;
    }
    judgement.status = Status::Failed;
    judgement.mismatches.push_back({topic.name, printable(expectation.value), actual});
    if (error || !asked.given) {
        judgement.problem = describe(error ? *error : asked.given.error());
    }
}

/// Why there is no move to ask a port for, or nothing.
std::string_view reason_not_to_ask(const Case& asked) {
    if (!asked.given || asked.refused) {
        return "invalid";
    }
    if (asked.given->game.is_over()) {
        return "finished";
    }
    const bool is_your_turn =
        asked.given->first && side_to_move(asked.given->game, *asked.given->first) == Side::Gold;
    return is_your_turn ? "your turn" : "";
}

/// Asks `port` for its move, which must match each of the `expected` digits.
void compare_move(const Case& asked, const std::vector<std::string>& expected, Player& port,
                  Judgement& judgement) {
    PortAnswer answer{};
    try {
        answer.played = port.ask(asked.given->game);
        answer.expected = *answer.played;
    } catch (const Forfeit& forfeit) {
        judgement.problem = "the program " + printable(forfeit.what());
        answer.forfeit = forfeit.reason();
    }
    const std::string actual =
        answer.played ? std::string{digit_of(*answer.played, asked.numbering)} : "none";
    for (const std::string& digit : expected) {
        if (digit != actual) {
            judgement.status = Status::Failed;
            judgement.mismatches.push_back({"move", digit, actual});
            answer.expected = column_of_digit(digit.front(), asked.numbering).value();
        }
    }
    judgement.port_answer = answer;
}

}  // namespace

std::string summary_of(const Judgement& judgement) {
    std::vector<std::string> parts;
    parts.reserve(judgement.mismatches.size());
    for (const Mismatch& mismatch : judgement.mismatches) {
        parts.push_back(fmt::format("{}: expected {}, actual {}", mismatch.key, mismatch.expected,
                                    mismatch.actual));
    }
    if (!judgement.problem.empty()) {
        parts.push_back(judgement.problem);
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

Judgement judge(const Case& asked, Solver& solver) {
    if (asked.fault) {
        return {Status::Failed, {}, describe(*asked.fault)};
    }
    if (asked.expectations.empty()) {
        return {Status::Failed,
                {},
                asked.given ? "no expectation; add one, as check --update does"
                            : describe(asked.given.error())};
    }
    if (asked.refused && std::ranges::count(asked.expectations, name_of(ErrorKind::TooLong),
                                            &Expectation::value) > 0) {
        return {Status::Skipped, {}, "only the start of its input was kept"};
    }
    if (asked.lacks_input) {
        return {Status::Skipped, {}, "its input was not kept"};
    }
    Judgement judgement;
    for (const Expectation& expectation : asked.expectations) {
        compare(asked, expectation, solver, judgement);
    }
    return judgement;
}

Judgement judge_port(const Case& asked, Player& port, Solver& solver) {
    if (const std::string_view reason = reason_not_to_ask(asked); asked.fault || !reason.empty()) {
        Judgement own =
            asked.fault || !asked.expectations.empty() ? judge(asked, solver) : Judgement{};
        return own.status == Status::Failed ? own
                                            : Judgement{Status::Skipped, {}, std::string(reason)};
    }
    Judgement judgement;
    std::vector<std::string> expected;
    for (const Expectation& expectation : asked.expectations) {
        if (is_move(*expectation.topic)) {
            expected.push_back(expectation.value);
        } else {
            compare(asked, expectation, solver, judgement);
        }
    }
    if (const auto error =
            obstacle(asked, expected.empty() ? Topic::Subject::HisMove : Topic::Subject::Move)) {
        return {Status::Failed, {}, describe(*error)};
    }
    if (expected.empty()) {
        expected.push_back(topics().front().answer(asked, solver));
    }
    compare_move(asked, expected, port, judgement);
    return judgement;
}

std::string details_of(const Case& asked, Solver& solver, Style style) {
    if (!asked.given) {
        return "";
    }
    const AnnotatedGame& given = *asked.given;
    style.numbering = asked.numbering;
    if (!obstacle(asked, Topic::Subject::HisMove)) {
        return wrapped(choice_report(
            reason(asked.opponent, given.game.position(), {asked.seed.value_or(0), &solver}),
            style));
    }
    return board_text(view_of(given.game, opener_of(given), given.has_history), style) +
           state_of_play(given.game, opener_of(given), asked.opponent) + '\n';
}

}  // namespace fourinarow
