#include "check/stray_field.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "players/roster.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

/// pandas calls a column that has no name `Unnamed: 2` or the like.
bool is_nameless(const Field& field) {
    return field.name.empty() || field.name.starts_with("unnamed: ");
}

/// Whether the nameless `field` was left so on purpose. It may be the index that pandas and R write
/// before the named columns, or a column that `--fields` skips.
bool needs_no_name(const Field& field, const Record& record) {
    return record.layout == Layout::Table &&
           (!record.table.header_end || field.name.starts_with("unnamed: 0") ||
            std::all_of(record.fields.data(), &field, is_nameless));
}

/// The letters of `name`, so that `Move 1`, `move.1` and `move_` are all `move`.
std::string letters_of(std::string_view name) {
    std::string letters(name);
    std::erase_if(letters, [](char c) { return is_digit(c) || is_among(c, " _-.:=?!*#'\"()[]"); });
    return letters;
}

/// Whether `letters` are `known` cut short, or with a typo. A long name may have two. It takes
/// `col` for `column` and `mvoe` for `move`, and leaves `model` and `best_move`.
bool is_nearly(std::string_view letters, std::string_view known) {
    if (letters.size() >= 3 && known.starts_with(letters)) {
        return true;
    }
    const std::size_t typos = known.size() > 5 ? 2 : 1;
    // Most names fail this quick test, which spares each row of a long table the slow one.
    const auto strangers =
        std::ranges::count_if(letters, [&](char c) { return !contains(known, c); });
    return static_cast<std::size_t>(strangers) <= typos && letters.size() <= known.size() + typos &&
           known.size() <= letters.size() + typos && edit_distance(letters, known) <= typos;
}

/// Whether `field` has a value of the kind that `topic` has. Some topics would read any text.
bool suits(const Field& field, const Topic& topic, Numbering numbering) {
    if (is_listed(topic.name, "scores best_line replies line")) {
        return field.value.starts_with('[');
    }
    const bool is_verdict = is_listed(keyword(field.value), "win draw loss");
    if (topic.name == "ends" || topic.name.starts_with("score")) {
        const bool is_score =
            topic.name != "ends" &&
            parse_integer<int>(trim(without_zero_fraction(field.value, ".,"), "+"));
        return is_verdict || is_score;
    }
    return topic.name != "error" && topic.read(field, numbering);
}

/// The name that `field` was probably meant to have, or "" if it is something else.
std::string_view intended_name(const Field& field, const Case& asked) {
    std::string letters = letters_of(field.name);
    for (const std::string_view word : {"expected", "expect"}) {
        if (const std::size_t at = letters.find(word); at != std::string::npos) {
            letters.erase(at, word.size());
        }
    }
    for (const Topic& topic : topics()) {
        // `mode` is a word in its own right, but `mvoe` is a typo whatever stands under it.
        const bool is_jumbled =
            letters != topic.name && std::ranges::is_permutation(letters, topic.name);
        if (is_nearly(letters, topic.name) &&
            (is_jumbled || suits(field, topic, asked.numbering))) {
            return topic.name;
        }
    }
    // A setting that is dropped has the case checked for another game or another opponent.
    if (is_nearly(letters, "first") && side_named(keyword(field.value))) {
        return "first";
    }
    if (is_nearly(letters, "opponent") && opponent_named(keyword(field.value))) {
        return "opponent";
    }
    if (is_nearly(letters, "zerobased") && is_listed(keyword(field.value), "true yes 1")) {
        return "zero_based";
    }
    const bool could_be_seed = profile_of(asked.opponent).uses_chance && is_digits(field.value);
    return could_be_seed && is_nearly(letters, "seed") ? "seed" : "";
}

}  // namespace

std::optional<Error> fault_in_stray_field(const Field& field, const Record& record,
                                          const Case& asked) {
    const auto unchecked = [&](std::string_view place, std::string_view advice) {
        return Error{ErrorKind::BadRecord, fmt::format("{} {} would not be checked; {}",
                                                       quote(field.value), place, advice)};
    };
    if (is_nameless(field)) {
        if (needs_no_name(field, record) || !could_be_expected(field.value)) {
            return std::nullopt;
        }
        return unchecked(fmt::format("in field {}", &field - record.fields.data() + 1),
                         "give that field a name");
    }
    const bool says_only_expected =
        field.name.starts_with("expect") && is_listed(field.name, "expect expected expectation");
    const std::string_view meant = says_only_expected ? "" : intended_name(field, asked);
    if (meant.empty() && !says_only_expected) {
        return std::nullopt;
    }
    const std::string place = "under " + quote(field.name);
    if (says_only_expected) {
        return unchecked(place, "name the field for what it expects, such as move or result");
    }
    if (std::ranges::count(topics(), field.name, &Topic::name) > 0) {
        return unchecked(place,
                         "that field is checked only in the form that --json or --csv gives it, so "
                         "restore the rest of that form, or rename the field");
    }
    return unchecked(place,
                     fmt::format("call the field {}, or give it a name less like that", meant));
}

}  // namespace fourinarow
