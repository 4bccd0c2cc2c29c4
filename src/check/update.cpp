#include "check/update.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "util/text.hpp"

namespace fourinarow {
namespace {

struct Splice {
    Span span;
    std::string text;
};

/// The columns that a table gains at its right, when a bare row has nowhere to put its answers.
constexpr std::array<std::string_view, 2> added_columns = {"move", "result"};

/// The expectations as they should be. Nothing if the case must stay as it is.
std::optional<std::vector<Expectation>> todays_expectations(const Case& old, const Judge& judge) {
    if (!old.given) {
        return std::nullopt;
    }
    std::vector<Expectation> expectations = old.expectations;
    if (expectations.empty()) {
        if (!old.given->game.is_over()) {
            expectations.push_back({Topic::Move, "", nullptr});
        }
        expectations.push_back({Topic::Result, "", nullptr});
    }
    for (Expectation& expectation : expectations) {
        const Result<std::string> answer = judge.answer(old, expectation.topic);
        if (!answer) {
            return std::nullopt;
        }
        expectation.value = *answer;
    }
    return expectations;
}

/// `fresh` in the style of the `field` that it replaces.
std::string written_in(const Field& field, const Expectation& fresh) {
    if (fresh.topic == Topic::Valid && keyword(field.value) == "false") {
        return "true";
    }
    const bool needs_quotes = field.storage == Storage::Number && fresh.topic == Topic::Result;
    return needs_quotes ? '"' + fresh.value + '"' : fresh.value;
}

class Updater {
public:
    explicit Updater(bool may_add_columns) : may_add_columns_(may_add_columns) {}

    /// False if nothing changed.
    bool update(const Record& record, const Case& old, const std::vector<Expectation>& fresh) {
        const std::size_t before = splices_.size();
        for (std::size_t i = 0; i < old.expectations.size(); ++i) {
            if (fresh[i].value != old.expectations[i].value) {
                splices_.push_back({fresh[i].field->span, written_in(*fresh[i].field, fresh[i])});
            }
        }
        if (old.expectations.empty()) {
            record.layout == Layout::Table ? fill_row(record, fresh) : add_fields(record, fresh);
        }
        return splices_.size() > before;
    }

    std::string apply(std::string_view text) {
        std::stable_sort(splices_.begin(), splices_.end(), [](const Splice& a, const Splice& b) {
            return a.span.offset < b.span.offset;
        });
        std::string result;
        std::size_t copied = 0;
        for (const Splice& splice : splices_) {
            result.append(text.substr(copied, splice.span.offset - copied)).append(splice.text);
            copied = splice.span.offset + splice.span.length;
        }
        return result.append(text.substr(copied));
    }

private:
    static std::optional<std::size_t> place_of(Topic topic, const Record& record) {
        for (std::size_t i = 0; i < record.fields.size(); ++i) {
            if (topic_named(record.fields[i].name) == topic) {
                return i;
            }
        }
        return std::nullopt;
    }

    void add_fields(const Record& record, const std::vector<Expectation>& fresh) {
        for (const Expectation& one : fresh) {
            const bool is_move = one.topic == Topic::Move;
            const std::string_view key = added_columns.at(is_move ? 0 : 1);
            if (const std::optional<std::size_t> null = place_of(one.topic, record)) {
                splices_.push_back(
                    {record.fields[*null].span, written_in(record.fields[*null], one)});
            } else if (record.layout == Layout::Json) {
                splices_.push_back(
                    {{record.end, 0},
                     fmt::format(R"(,"{0}":{2}{1}{2})", key, one.value, is_move ? "" : "\"")});
            } else {
                splices_.push_back({{record.end, 0}, fmt::format(" {}={}", key, one.value)});
            }
        }
    }

    /// Where each of `added_columns` is, or will be once the header has gained the missing ones.
    std::array<std::optional<std::size_t>, 2> answer_places(const Record& record,
                                                            bool is_finished) {
        std::array places = {place_of(Topic::Move, record), place_of(Topic::Result, record)};
        const TableShape& table = record.table;
        if (places[1] || (places[0] && !is_finished) || !may_add_columns_ || !table.header_end) {
            return places;
        }
        const bool is_first_need =
            std::exchange(extended_header_, table.header_end) != table.header_end;
        std::size_t next = record.fields.size();
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (!places.at(i) && is_first_need) {
                splices_.push_back(
                    {{*table.header_end, 0}, table.delimiter + std::string(added_columns.at(i))});
            }
            places.at(i) = places.at(i) ? *places.at(i) : next++;
        }
        return places;
    }

    void fill_row(const Record& record, const std::vector<Expectation>& fresh) {
        const std::size_t cells = record.table.cells_in_row;
        const auto places = answer_places(record, fresh.front().topic != Topic::Move);
        std::vector<std::string> cells_left_off;
        for (const Expectation& one : fresh) {
            const std::optional<std::size_t> place = places.at(one.topic == Topic::Move ? 0 : 1);
            if (place && *place < cells) {
                splices_.push_back({record.fields[*place].span, one.value});
            } else if (place) {
                cells_left_off.resize(std::max(cells_left_off.size(), *place - cells + 1));
                cells_left_off[*place - cells] = one.value;
            }
        }
        append_cells(record, cells_left_off);
    }

    void append_cells(const Record& record, const std::vector<std::string>& cells) {
        const char delimiter = record.table.delimiter;
        std::string text;
        for (const std::string& cell : cells) {
            text += delimiter + (cell.empty() && delimiter == ' ' ? "\"\"" : cell);
        }
        if (!text.empty()) {
            splices_.push_back({{record.end, 0}, text});
        }
    }

    bool may_add_columns_;
    std::vector<Splice> splices_;
    std::optional<std::uint64_t> extended_header_;
};

void for_each_record(std::string_view text, const RecordOptions& options,
                     const std::function<void(const Record&)>& visit) {
    TextSource source(text);
    LineReader lines(source);
    RecordReader reader(lines, options);
    while (const Record* record = reader.next()) {
        visit(*record);
    }
}

/// What each record is a case about: its line, and its game or the kind of its fault.
std::string subjects_in(std::string_view text, const RecordOptions& options,
                        const CaseDefaults& defaults) {
    std::string subjects;
    for_each_record(text, options, [&](const Record& record) {
        const Result<GameRecord> given = read_game(record, defaults.game);
        subjects += fmt::format("{} {}\n", record.line,
                                given ? given->game.digits() : name_of(given.error().kind));
    });
    return subjects;
}

}  // namespace

std::optional<UpdatedText> update_cases(std::string_view text, const RecordOptions& options,
                                        const CaseDefaults& defaults, const Judge& judge) {
    // New columns can give a row with a stray separator a meaning that it never had.
    for (const bool may_add_columns : {true, false}) {
        Updater updater(may_add_columns);
        std::uint64_t changed = 0;
        for_each_record(text, options, [&](const Record& record) {
            const Result<Case> old = read_case(record, defaults);
            const auto fresh = old ? todays_expectations(*old, judge) : std::nullopt;
            changed += fresh && updater.update(record, *old, *fresh) ? 1U : 0U;
        });
        UpdatedText updated{updater.apply(text), changed};
        if (changed == 0 ||
            subjects_in(updated.text, options, defaults) == subjects_in(text, options, defaults)) {
            return updated;
        }
    }
    return std::nullopt;
}

}  // namespace fourinarow
