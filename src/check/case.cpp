#include "check/case.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "check/stray_field.hpp"
#include "players/roster.hpp"
#include "records/error_context.hpp"
#include "records/lost_value.hpp"
#include "records/table.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

Error malformed(const Field& field, std::string_view wanted) {
    return {ErrorKind::BadRecord,
            fmt::format("{} is {}; use {}", field.name, quote(field.value), wanted)};
}

bool is_error_object(const Record& record) {
    const Field* error =
        record.error && record.layout == Layout::Json ? filled_field(record, "error") : nullptr;
    return error != nullptr && topic_of(*error, record) != nullptr;
}

/// Whether the position was spoilt on its way here, so that nobody knows what it was.
bool is_lost(const Error& error, const Record& record) {
    return record.error || error.kind == ErrorKind::BadRecord ||
           error.kind == ErrorKind::Ambiguous || error.kind == ErrorKind::Rounded ||
           is_lost_value(record.moves);
}

/// Whether an empty field on `topic` is an answer. Most expect nothing, but we write `"ends": null`
/// for a game that goes on, and seven empty replies where each of your drops would end the game.
bool is_empty_answer(const Topic& topic, const Record& record) {
    if (!topic.name.starts_with("reply_")) {
        return topic.name == "ends";
    }
    return std::ranges::none_of(record.fields, [&](const Field& field) {
        return !field.value.empty() && (field.name.starts_with("reply_") || field.name == "error");
    });
}

/// Whether `field` is one that `--explain` adds to our JSON. It is advice, and no expectation.
bool is_explanation(const Field& field, const Record& record) {
    // A `columns` that is not a list is more likely a mistyped `column`.
    return record.layout == Layout::Json &&
           (field.name == "plan" || (field.name == "columns" && field.value.starts_with('[')));
}

std::optional<Error> take_field(const Record& record, std::size_t index, Case& read) {
    const Field& field = record.fields[index];
    const Topic* topic = topic_of(field, record);
    if (field.value.empty() && (topic == nullptr || !is_empty_answer(*topic, record))) {
        return std::nullopt;
    }
    if (topic != nullptr) {
        Result<std::string> value = topic->read(field, read.numbering);
        if (!value) {
            return malformed(field, value.error().message);
        }
        read.expectations.push_back({topic, std::move(*value), index});
    } else if (field.name == "opponent") {
        const std::optional<Opponent> opponent = opponent_named(keyword(field.value));
        if (!opponent) {
            return Error{ErrorKind::BadRecord,
                         unknown_name("opponent", field.value, opponent_names())};
        }
        read.opponent = *opponent;
    } else if (field.name == "seed") {
        read.seed = parse_integer<std::uint64_t>(without_zero_fraction(field.value, ".,"));
        if (!read.seed) {
            return malformed(field, "a whole number from 0 up");
        }
    }
    return std::nullopt;
}

}  // namespace

bool is_row_of_ours(const Record& record) {
    return record.layout == Layout::Table && has_field(record, "error") &&
           has_field(record, "unknown");
}

bool is_used(const Field& field, const Record& record) {
    return is_known_field(field.name) || field.value.data() == record.moves.data() ||
           (record.storage == Storage::Squares && square_named(field.name)) ||
           topic_of(field, record) != nullptr || is_error_object(record) ||
           is_explanation(field, record) || (field.name == "error" && is_row_of_ours(record));
}

void read_case(const Record& record, const CaseDefaults& defaults, Case& read) {
    read.opponent = defaults.opponent;
    read.seed = defaults.seed;
    read.numbering = numbering_in(record, defaults.game.numbering);
    read.expectations.clear();
    read.fault.reset();
    read.refused.reset();
    read.lacks_input = false;
    if (is_error_object(record)) {
        read.given = read_input_again(record);
        const Topic::Subject turn = filled_field(record, "asked") != nullptr
                                        ? Topic::Subject::YourMove
                                        : Topic::Subject::HisMove;
        read.refused = filled_field(record, "valid") != nullptr ? Topic::Subject::Game : turn;
        read.opponent = Opponent::Alden;
    } else {
        read.given = read_game(record, defaults.game);
        if (is_row_of_ours(record) && filled_field(record, "error") != nullptr) {
            read.refused =
                has_field(record, "reply_a") ? Topic::Subject::YourMove : Topic::Subject::HisMove;
            read.lacks_input = record.moves == lost_position;
        } else if (!read.given && is_lost(read.given.error(), record)) {
            read.fault = read.given.error();
        }
    }
    for (std::size_t index = 0; index < record.fields.size() && !read.fault; ++index) {
        read.fault = take_field(record, index, read);
    }
    for (const Field& field : record.fields) {
        if (!read.fault && !field.value.empty() && !is_used(field, record)) {
            read.fault = fault_in_stray_field(field, record, read);
        }
    }
}

std::optional<Error> obstacle(const Case& asked, Topic::Subject subject) {
    using Subject = Topic::Subject;
    if (subject == Subject::Input || (subject == Subject::Game && asked.given)) {
        return std::nullopt;
    }
    if (!asked.given) {
        return asked.given.error();
    }
    if (subject == Subject::Move) {
        return no_move_to_make(*asked.given);
    }
    AnnotatedGame given = *asked.given;
    // Asking for his replies says that it is your turn, just as `move --replies` does.
    given.first_is_guess = given.first_is_guess && subject == Subject::HisMove;
    if (auto error = not_to_move(subject == Subject::HisMove ? Side::Red : Side::Gold, given)) {
        return error;
    }
    if (profile_of(asked.opponent).uses_chance && !asked.seed) {
        return Error{
            ErrorKind::BadRecord,
            fmt::format("{} plays by chance, so the case needs a seed; add one, or pass --seed",
                        name_of(asked.opponent))};
    }
    return std::nullopt;
}

}  // namespace fourinarow
