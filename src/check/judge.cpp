#include "check/judge.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fourinarow/solver.hpp"
#include "players/roster.hpp"
#include "records/record.hpp"
#include "render/board.hpp"
#include "render/explanation.hpp"
#include "render/wording.hpp"
#include "util/escape.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {

Judgement Judgement::failed(const Error& error) {
    return {Status::Failed, {}, describe(error), {}};
}

std::string summary_of(const Judgement& judgement) {
    std::vector<std::string> parts;
    for (const Mismatch& mismatch : judgement.mismatches) {
        parts.push_back(fmt::format("{}: expected {}, actual {}", mismatch.key, mismatch.expected,
                                    mismatch.actual));
    }
    if (!judgement.problem.empty()) {
        parts.push_back(judgement.problem);
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

/// Fails unless the opponent has a move to make, and the same one every time.
Result<Context> Judge::context_for(const Case& asked) const {
    if (auto error = asked.given ? not_to_move(Side::Alden, *asked.given) : asked.given.error()) {
        return *std::move(error);
    }
    if (profile_of(asked.opponent).uses_chance && !asked.seed) {
        return Error{
            ErrorKind::BadRecord,
            fmt::format("{} plays by chance, so the case needs a seed; add one, or pass --seed",
                        name_of(asked.opponent))};
    }
    return Context{asked.seed.value_or(0), &solver_};
}

Result<std::string> Judge::answer(const Case& asked, Topic topic) const {
    if (topic == Topic::Valid) {
        return std::string(asked.given ? "yes" : "no");
    }
    if (!asked.given) {
        return asked.given.error();
    }
    const GameRecord& given = *asked.given;
    if (topic == Topic::Result) {
        return std::string(result_name(given.game, opener_of(given)));
    }
    if (topic == Topic::Score) {
        if (auto error = no_move_to_make(given)) {
            return *std::move(error);
        }
        return std::to_string(solver_.score(given.game.position()));
    }
    const Result<Context> context = context_for(asked);
    if (!context) {
        return context.error();
    }
    const Choice choice = choose(asked.opponent, given.game.position(), *context);
    return topic == Topic::Move ? std::string(1, digit_of(choice.column, asked.numbering))
                                : std::string(name_of(choice.rule));
}

Judgement Judge::judge(const Case& asked) const {
    Judgement judgement = compare(asked, asked.expectations);
    if (asked.expectations.empty()) {
        judgement.problem = asked.given ? "no expectation; add one, as check --update does"
                                        : describe(asked.given.error());
    }
    return concluded(std::move(judgement), asked);
}

Judgement Judge::compare(const Case& asked, const std::vector<Expectation>& expectations) const {
    Judgement judgement;
    for (const Expectation& expectation : expectations) {
        const Result<std::string> actual = answer(asked, expectation.topic);
        if (actual && *actual == expectation.value) {
            continue;
        }
        judgement.mismatches.push_back(
            {std::string(expectation.field->name), expectation.value, actual ? *actual : "none"});
        if (!actual || !asked.given) {
            judgement.problem = describe(actual ? asked.given.error() : actual.error());
        }
    }
    return judgement;
}

Judgement Judge::judge_player(const Case& asked, Player& player) const {
    // Skipping text that could not be read for certain would let a mangled file pass.
    if (!asked.given && (asked.given.error().kind == ErrorKind::Ambiguous ||
                         asked.given.error().kind == ErrorKind::Rounded)) {
        return Judgement::failed(asked.given.error());
    }
    if (!asked.given || asked.given->game.is_over()) {
        return {Judgement::Status::Skipped, {}, asked.given ? "finished" : "invalid", {}};
    }
    std::vector<Expectation> others = asked.expectations;
    const auto written =
        std::stable_partition(others.begin(), others.end(),
                              [](const Expectation& one) { return one.topic != Topic::Move; });
    const Result<std::string> expected =
        written == others.end() ? answer(asked, Topic::Move) : written->value;
    if (!expected) {
        return Judgement::failed(expected.error());
    }
    others.erase(written, others.end());
    Judgement judgement = compare(asked, others);
    try {
        const std::string actual(1, digit_of(player.ask(asked.given->game), asked.numbering));
        if (actual != *expected) {
            judgement.mismatches.push_back({"move", *expected, actual});
        }
    } catch (const Forfeit& forfeit) {
        judgement.mismatches.push_back({"move", *expected, "none"});
        judgement.problem = "the program " + printable(forfeit.what());
    }
    return concluded(std::move(judgement), asked);
}

Judgement Judge::concluded(Judgement judgement, const Case& asked) const {
    if (judgement.mismatches.empty() && judgement.problem.empty()) {
        return judgement;
    }
    judgement.status = Judgement::Status::Failed;
    if (!asked.given || judgement.mismatches.empty()) {
        return judgement;
    }
    const GameRecord& given = *asked.given;
    Style style = style_;
    style.numbering = asked.numbering;
    if (const Result<Context> context = context_for(asked)) {
        judgement.details =
            wrapped(explain(reason(asked.opponent, given.game.position(), *context), style));
    } else {
        judgement.details =
            board_text(view_of(given.game, opener_of(given), given.has_history), style) +
            state_of_play(given.game, opener_of(given), asked.opponent) + '\n';
    }
    return judgement;
}

}  // namespace fourinarow
