#include "support/sitting.hpp"

#include <algorithm>
#include <stdexcept>

#include "line_mode/line_text.hpp"
#include "play/commands/typing.hpp"
#include "util/text.hpp"

namespace fourinarow::test {
namespace {

Result<std::string> text_after(const Result<Request>& request, Session& session) {
    const Result<Response> response = request ? respond(session, *request) : request.error();
    if (!response) {
        return response.error();
    }
    std::optional<Dropped> reply;
    if (session.is_reply_due()) {
        const Result<Dropped> replied = session.reply();
        if (!replied) {
            return replied.error();
        }
        reply = *replied;
    }
    return response_text(*response, reply, session.view());
}

/// What the last request of `lines` comes to. It throws if an earlier one is refused.
Result<std::string> outcome_of_lines(std::string_view lines, Session& session) {
    Result<std::string> outcome = std::string();
    for (const std::string_view line : split(lines, "\n")) {
        for (const Result<Request>& request : read_requests(line, Typist::Script, session.view())) {
            if (!outcome) {
                throw std::runtime_error("a line was refused: " + outcome.error().message);
            }
            outcome = text_after(request, session);
            session.save();
        }
    }
    return outcome;
}

}  // namespace

PlayOptions stored_in(const Sandbox& sandbox) {
    return {.seed = 1,
            .pace = default_pace,
            .count_file = CountFile(sandbox.path(".fourinarow"), false),
            .saves = true};
}

Sitting::Sitting(PlayOptions options) : session(std::move(options)) {}

std::string Sitting::say(std::string_view lines) {
    Result<std::string> text = outcome_of_lines(lines, session);
    if (!text) {
        throw std::runtime_error("the last line was refused: " + text.error().message);
    }
    std::ranges::replace(*text, '\n', ' ');
    return *text;
}

std::string Sitting::refusal_of(std::string_view lines) {
    const Result<std::string> text = outcome_of_lines(lines, session);
    if (text) {
        throw std::runtime_error("the last line was not refused: " + *text);
    }
    return text.error().message;
}

std::string Sitting::solve_puzzle() {
    std::string text;
    while (!session.view().conclusion) {
        text = say(std::string{session.context().solver.best_column(game().position()).digit()});
    }
    return text;
}

std::string Sitting::blunder() {
    const ColumnScores scores = session.context().solver.scores(game().position());
    const Column worst = std::ranges::min(
        all_columns, {}, [&](Column column) { return scores[column].value_or(square_count); });
    return say(std::string{worst.digit()});
}

}  // namespace fourinarow::test
