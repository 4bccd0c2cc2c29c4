// What a case can expect, how that is written, and today's answer. To add a topic, add a row to the
// table at the end.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "analysis/column_scores.hpp"
#include "analysis/replay.hpp"
#include "answers/json_answers.hpp"
#include "answers/solution_answers.hpp"
#include "check/case.hpp"
#include "players/roster.hpp"
#include "records/pgn.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

using Subject = Topic::Subject;

Error wanted(std::string_view advice) {
    return {ErrorKind::BadRecord, std::string(advice)};
}

Result<std::string> one_of(const Field& field, const std::vector<std::string_view>& words) {
    std::string word = keyword(field.value);
    if (std::ranges::count(words, word) == 0) {
        return wanted(listed({words.begin(), words.end()}, "or"));
    }
    return word;
}

Result<std::string> read_column(const Field& field, Numbering numbering) {
    const std::string_view name = without_zero_fraction(field.value, ".,");
    const std::optional<Column> column = is_digit(name.front())
                                             ? column_of_digit(name.front(), numbering)
                                             : column_of_letter(name.front());
    if (!column || name.size() != 1) {
        return wanted(numbering == Numbering::FromOne ? "a column, 1 to 7" : "a column, 0 to 6");
    }
    return std::string(1, digit_of(*column, numbering));
}

Result<std::string> read_validity(const Field& field, Numbering /*numbering*/) {
    const Result<std::string> word = one_of(field, {"yes", "no", "true", "false"});
    return word ? std::string(*word == "yes" || *word == "true" ? "yes" : "no") : word;
}

Result<std::string> read_score(const Field& field, Numbering /*numbering*/) {
    const std::string_view number = without_zero_fraction(field.value, ".,");
    const std::optional<int> score =
        parse_integer<int>(number.substr(number.starts_with('+') ? 1 : 0));
    return score ? Result<std::string>(std::to_string(*score))
                 : wanted("a whole number, or win, draw or loss");
}

Result<std::string> read_word(const Field& field, Numbering /*numbering*/) {
    return field.value.empty() ? "null" : keyword(field.value);
}

/// Writes a JSON list as we would: with no blanks, and with `-5` for the `-5.0` that Python writes.
Result<std::string> read_list(const Field& field, Numbering /*numbering*/) {
    std::string list;
    for (std::string_view rest = field.value; !rest.empty();) {
        const std::size_t end = std::min(rest.find_first_of(",[]"), rest.size());
        const std::string_view item = without_zero_fraction(trim(rest.substr(0, end)));
        list += item == "-0" ? "0" : item;
        list += rest.substr(end, 1);
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return list;
}

Result<std::string> read_reply(const Field& field, Numbering numbering) {
    return field.value.empty() ? std::string(no_reply) : read_column(field, numbering);
}

Result<std::string> read_kind(const Field& field, Numbering /*numbering*/) {
    const std::vector<std::string_view> words = split(field.value, "{}\":, \t\r\n");
    // The message may have the word too, but any quote inside it has a backslash before it.
    const auto key = std::ranges::find_if(words, [&](std::string_view word) {
        const std::string_view before(field.value.data(), word.data());
        return word == "kind" && before.ends_with('"') && !before.ends_with(R"(\")");
    });
    return words.end() - key < 2 ? wanted(R"({"kind": "bad-column"} or the like)")
                                 : Result<std::string>(std::string(key[1]));
}

Result<std::string> read_leading_kind(const Field& field, Numbering /*numbering*/) {
    return keyword(field.value.substr(0, field.value.find(':')));
}

Result<std::string> read_pgn_result(const Field& field, Numbering /*numbering*/) {
    const std::optional<std::string_view> word = pgn_result_word(field.value);
    return word ? Result<std::string>(std::string(*word)) : wanted("1-0, 0-1, 1/2-1/2 or *");
}

bool is_tag(const Field& /*field*/, const Record& record) {
    return record.layout == Layout::Pgn;
}

bool always(const Field& /*field*/, const Record& /*record*/) {
    return true;
}

bool is_verdict(const Field& field, const Record& /*record*/) {
    return !field.value.empty() && is_letter(field.value.front()) &&
           one_of(field, {"win", "draw", "loss"});
}

// Other programs have keys of these names too, so only the shapes of our answers count.
bool is_list(const Field& field, const Record& record) {
    return record.layout == Layout::Json && field.storage == Storage::Number &&
           field.value.starts_with('[');
}
bool is_list_of_words(const Field& field, const Record& record) {
    return is_list(field, record) && contains(field.value, '"');
}
bool is_ending(const Field& field, const Record& record) {
    return record.layout == Layout::Json && filled_field(record, "column") != nullptr &&
           (field.value.empty() || is_verdict(field, record));
}
bool is_refusal(const Field& field, const Record& record) {
    return record.layout == Layout::Json && record.error && field.value.starts_with('{') &&
           has_field(record, "input") && !has_field(record, "moves");
}

bool is_our_cell(const Field& /*field*/, const Record& record) {
    return is_row_of_ours(record);
}
bool is_our_verdict(const Field& field, const Record& record) {
    const Field* best = filled_field(record, "score");
    return is_row_of_ours(record) &&
           is_verdict(field.value.empty() && best != nullptr ? *best : field, record);
}
bool is_refusal_cell(const Field& field, const Record& record) {
    return !field.value.empty() && is_row_of_ours(record);
}

Pairing pairing_in(const Case& asked, Solver& solver) {
    return {asked.opponent, opener_of(*asked.given), {asked.seed.value_or(0), &solver}};
}

Choice choice_in(const Case& asked, Solver& solver) {
    return choose(asked.opponent, asked.given->game.position(), {asked.seed.value_or(0), &solver});
}

template <typename Items, typename Write>
std::string json_list(const Items& items, Write write) {
    std::string list;
    append_json_array(list, items, write);
    return list;
}

template <typename Columns>
std::string column_list(const Columns& columns, Numbering numbering) {
    return json_list(columns, [&](std::string& out, std::optional<Column> column) {
        out += column ? std::string{digit_of(*column, numbering)} : "null";
    });
}

std::string column_for(const Case& asked, Solver& solver) {
    return {digit_of(choice_in(asked, solver).column, asked.numbering)};
}
std::string rule_for(const Case& asked, Solver& solver) {
    return std::string(name_of(choice_in(asked, solver).rule));
}
std::string ending_for(const Case& asked, Solver& solver) {
    return std::string(ending_of(asked.given->game, choice_in(asked, solver).column)
                           .value_or(JsonWord{"null"})
                           .text);
}
std::string replies_for(const Case& asked, Solver& solver) {
    return column_list(replies_to(asked.given->game, pairing_in(asked, solver)), asked.numbering);
}
std::string result_for(const Case& asked, Solver& /*solver*/) {
    return std::string(result_name(asked.given->game, opener_of(*asked.given)));
}
std::string line_for(const Case& asked, Solver& /*solver*/) {
    return json_list(asked.given->game.winning_line(), append_square);
}
std::string validity_for(const Case& asked, Solver& /*solver*/) {
    return asked.given ? "yes" : "no";
}
std::string score_for(const Case& asked, Solver& solver) {
    return std::to_string(solver.score(asked.given->game.position()));
}
std::string verdict_for(const Case& asked, Solver& solver) {
    return std::string(verdict_word(sign_of(solver.verdict(asked.given->game.position()))));
}
std::string scores_for(const Case& asked, Solver& solver) {
    return json_list(solver.scores(asked.given->game.position()), append_score);
}
std::string verdicts_for(const Case& asked, Solver& solver) {
    return json_list(column_signs(asked.given->game, solver), append_verdict);
}
std::string best_line_for(const Case& asked, Solver& solver) {
    return column_list(solver.best_line(asked.given->game.position()), asked.numbering);
}

std::string refusal_for(const Case& asked, Solver& /*solver*/) {
    const std::optional<Error> error = obstacle(asked, asked.refused.value());
    return std::string(error ? name_of(error->kind) : "none");
}

template <int Index, bool Weak>
std::string column_score_for(const Case& asked, Solver& solver) {
    return score_word(column_score(asked.given->game, Column::at(Index), Weak, solver), Weak);
}
template <int Index>
std::string reply_for(const Case& asked, Solver& solver) {
    const auto reply = replies_to(asked.given->game, pairing_in(asked, solver))[Column::at(Index)];
    return reply ? std::string{digit_of(*reply, asked.numbering)} : std::string(no_reply);
}

constexpr std::array score_names = {"score_a", "score_b", "score_c", "score_d",
                                    "score_e", "score_f", "score_g"};
constexpr std::array reply_names = {"reply_a", "reply_b", "reply_c", "reply_d",
                                    "reply_e", "reply_f", "reply_g"};

// Where two topics have one name, a field belongs to the first that claims it.
template <int... Index>
constexpr std::array topics_with_columns = {
    Topic{"move", Subject::HisMove, always, read_column, column_for},
    Topic{"column", Subject::HisMove, always, read_column, column_for},
    Topic{"rule", Subject::HisMove, always,
          [](const Field& field, Numbering) { return one_of(field, rule_names()); }, rule_for},
    Topic{"result", Subject::Game, is_tag, read_pgn_result, result_for},
    Topic{"result", Subject::Game, always,
          [](const Field& field, Numbering) {
              return one_of(field, {"you", "alden", "draw", "ongoing"});
          },
          result_for},
    Topic{"valid", Subject::Input, always, read_validity, validity_for},
    Topic{"score", Subject::Move, is_verdict, read_word, verdict_for},
    Topic{"score", Subject::Move, always, read_score, score_for},
    Topic{"scores", Subject::Move, is_list_of_words, read_list, verdicts_for},
    Topic{"scores", Subject::Move, is_list, read_list, scores_for},
    Topic{"best_line", Subject::Move, is_list, read_list, best_line_for},
    Topic{"ends", Subject::HisMove, is_ending, read_word, ending_for},
    Topic{"replies", Subject::YourMove, is_list, read_list, replies_for},
    Topic{"line", Subject::Game, is_list_of_words, read_list, line_for},
    Topic{"error", Subject::Input, is_refusal, read_kind, refusal_for},
    Topic{"error", Subject::Input, is_refusal_cell, read_leading_kind, refusal_for},
    Topic{score_names[Index], Subject::Move, is_our_verdict, read_word,
          column_score_for<Index, true>}...,
    Topic{score_names[Index], Subject::Move, is_our_cell, read_score,
          column_score_for<Index, false>}...,
    Topic{reply_names[Index], Subject::YourMove, is_our_cell, read_reply, reply_for<Index>}...,
};
constexpr std::array topic_table = topics_with_columns<0, 1, 2, 3, 4, 5, 6>;

}  // namespace

std::span<const Topic> topics() {
    return topic_table;
}

const Topic* topic_of(const Field& field, const Record& record) {
    for (const Topic& topic : topic_table) {
        if (topic.name == field.name && topic.claims(field, record)) {
            return &topic;
        }
    }
    return nullptr;
}

}  // namespace fourinarow
