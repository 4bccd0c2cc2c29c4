#include "check/case.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "notation/position.hpp"
#include "players/roster.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

Error malformed(const Field& field, std::string_view wanted) {
    return {ErrorKind::BadRecord,
            fmt::format("{} is {}; use {}", field.name, quote(field.value), wanted)};
}

Result<std::string> one_of(const Field& field, const std::vector<std::string_view>& words) {
    std::string word = keyword(field.value);
    if (std::find(words.begin(), words.end(), word) == words.end()) {
        return malformed(field, listed({words.begin(), words.end()}, "or"));
    }
    return word;
}

Result<std::string> expected_value(Topic topic, const Field& field, Numbering numbering) {
    const std::string_view number = without_zero_fraction(field.value, ".,");
    switch (topic) {
        case Topic::Move: {
            const DropList list = read_move_list(number, {numbering});
            if (list.error || list.drops.size() != 1 || number.size() != 1) {
                return malformed(field, numbering == Numbering::FromOne ? "a column, 1 to 7"
                                                                        : "a column, 0 to 6");
            }
            return std::string(1, digit_of(list.drops.front().column, numbering));
        }
        case Topic::Rule: return one_of(field, rule_names());
        case Topic::Result: return one_of(field, {"you", "alden", "draw", "ongoing"});
        case Topic::Valid: {
            Result<std::string> word = one_of(field, {"yes", "no", "true", "false"});
            if (!word) {
                return word;
            }
            return std::string(*word == "yes" || *word == "true" ? "yes" : "no");
        }
        case Topic::Score:
            if (const auto score = parse_integer<int>(number.substr(number.starts_with('+')))) {
                return std::to_string(*score);
            }
            break;
    }
    return malformed(field, "a whole number");
}

std::optional<Error> take_field(const Field& field, Case& read) {
    if (const std::optional<Topic> topic = topic_named(field.name)) {
        const Result<std::string> value = expected_value(*topic, field, read.numbering);
        if (!value) {
            return value.error();
        }
        read.expectations.push_back({*topic, *value, &field});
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

std::optional<Topic> topic_named(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, Topic>, 6> topics = {
        {{"move", Topic::Move},
         {"column", Topic::Move},
         {"rule", Topic::Rule},
         {"result", Topic::Result},
         {"valid", Topic::Valid},
         {"score", Topic::Score}}};
    for (const auto& [known, topic] : topics) {
        if (known == name) {
            return topic;
        }
    }
    return std::nullopt;
}

Result<Case> read_case(const Record& record, const CaseDefaults& defaults) {
    Case read{read_game(record, defaults.game),
              numbering_in(record, defaults.game.numbering),
              defaults.opponent,
              defaults.seed,
              {}};
    if (record.error || (!read.given && read.given.error().kind == ErrorKind::BadRecord)) {
        return read.given.error();
    }
    for (const Field& field : record.fields) {
        if (auto error = field.value.empty() ? std::nullopt : take_field(field, read)) {
            return *std::move(error);
        }
    }
    return read;
}

}  // namespace fourinarow
