#include "check/update.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "os/interruption.hpp"
#include "players/roster.hpp"

namespace fourinarow {
namespace {

using Subject = Topic::Subject;
/// The names of the columns that a table gains.
using FieldNames = std::span<const std::string_view>;

/// A value that a case should have.
struct FieldUpdate {
    std::string_view name;
    const Topic* topic;  ///< Null for what the answers depend on, whose value is known at once.
    const Field* field;  ///< Null if the record has no place for it yet.
    std::string value{};
};

const Field* field_named(const Record& record, std::string_view name) {
    const auto field = std::ranges::find_if(record.fields, [&](const Field& one) {
        return one.name == name || (name == "move" && one.name == "column");
    });
    return field != record.fields.end() ? &*field : nullptr;
}

/// The expectations to write: those that the case has, and its empty ones that can be answered. A
/// bare position gets its move and its result.
std::vector<FieldUpdate> topics_to_write(const Record& record, const Case& old, FieldNames added) {
    std::vector<FieldUpdate> updates;
    for (const Field& field : record.fields) {
        const Topic* topic = topic_of(field, record);
        if (topic != nullptr && (!field.value.empty() || !obstacle(old, topic->subject))) {
            updates.push_back({topic->name, topic, &field});
        }
    }
    const bool is_bare =
        old.expectations.empty() && (updates.empty() || record.layout == Layout::Json);
    for (const std::string_view name : {"move", "result"}) {
        const Topic& topic = *std::ranges::find(topics(), name, &Topic::name);
        const bool is_due =
            is_bare ? name == "result" || !old.given->game.is_over()
                    : std::ranges::count(added, name) > 0 && !obstacle(old, topic.subject);
        if (is_due && field_named(record, name) == nullptr) {
            updates.push_back({name, &topic, nullptr});
        }
    }
    return updates;
}

/// All that the case should have, with the options that its answers depend on. Empty if it must
/// stay as it is.
std::vector<FieldUpdate> updates_for(const Record& record, const Case& old,
                                     const CaseDefaults& defaults, FieldNames added = {}) {
    // PGN is the record of what was played, so it is never rewritten.
    if (old.fault || old.refused || !old.given || record.layout == Layout::Pgn) {
        return {};
    }
    std::vector<FieldUpdate> updates = topics_to_write(record, old, added);
    if (std::ranges::any_of(updates, [&](const FieldUpdate& update) {
            return obstacle(old, update.topic->subject).has_value();
        })) {
        return {};
    }
    const bool asks_opponent = std::ranges::any_of(updates, [](const FieldUpdate& update) {
        return update.topic->subject >= Subject::HisMove;
    });
    const Field* unknown = filled_field(record, "unknown");
    const bool asks_opener =
        (old.given->game.is_won() &&
         std::ranges::count(updates, "result", &FieldUpdate::name) > 0 &&
         defaults.game.first == Side::Red) ||
        (unknown != nullptr && unknown->value == "first" && defaults.game.first);
    const auto state = [&](std::string_view name, bool is_needed, std::string_view value) {
        if (is_needed && filled_field(record, name) == nullptr) {
            updates.push_back({name, nullptr, field_named(record, name), std::string(value)});
        }
    };
    state("opponent", asks_opponent && old.opponent != Opponent::Alden, name_of(old.opponent));
    state("seed", asks_opponent && profile_of(old.opponent).uses_chance,
          std::to_string(old.seed.value_or(0)));
    state("first", asks_opener, name_of(opener_of(*old.given)));
    return updates;
}

/// The value of `update` in the style of its record, and of what it replaces.
std::string as_written(const FieldUpdate& update, const Record& record) {
    const bool is_bare_json = record.layout == Layout::Json &&
                              (update.field == nullptr || update.field->storage == Storage::Number);
    if (update.name == "valid" && (is_bare_json || keyword(update.field->value) == "false")) {
        return "true";
    }
    return is_bare_json && is_letter(update.value.front()) && update.value != "null"
               ? '"' + update.value + '"'
               : update.value;
}

void for_each_case(std::string_view text, const RecordOptions& options,
                   const CaseDefaults& defaults,
                   const std::function<void(const Record&, const Case&)>& visit) {
    TextSource source(text);
    LineReader lines(source);
    RecordReader reader(lines, options);
    Case old;
    while (const Record* record = reader.next()) {
        throw_if_interrupted();
        read_case(*record, defaults, old);
        visit(*record, old);
    }
}

/// The columns that each table gains at its right, by where its header ends.
using NewColumns = std::map<std::uint64_t, std::vector<std::string_view>>;

NewColumns new_columns(std::string_view text, const RecordOptions& options,
                       const CaseDefaults& defaults) {
    constexpr std::array<std::string_view, 5> order = {"move", "result", "opponent", "seed",
                                                       "first"};
    NewColumns columns;
    for_each_case(text, options, defaults, [&](const Record& record, const Case& old) {
        if (record.layout != Layout::Table || !record.table.header_end) {
            return;
        }
        for (const FieldUpdate& update : updates_for(record, old, defaults)) {
            std::vector<std::string_view>& names = columns[*record.table.header_end];
            if (update.field == nullptr && std::ranges::count(names, update.name) == 0) {
                names.push_back(update.name);
                std::ranges::stable_sort(names, {}, [&](std::string_view name) {
                    return std::ranges::find(order, name);
                });
            }
        }
    });
    return columns;
}

/// Copies a text to `write`, replacing some stretches of it. They must be given in order.
class Splicer {
public:
    Splicer(std::string_view text, const std::function<void(std::string_view)>& write)
        : text_(text), write_(write) {}

    void splice(Span span, std::string_view replacement) {
        write_(text_.substr(copied_, span.offset - copied_));
        write_(replacement);
        copied_ = span.offset + span.length;
    }
    void finish() { splice({text_.size(), 0}, ""); }

private:
    std::string_view text_;
    const std::function<void(std::string_view)>& write_;
    std::size_t copied_ = 0;
};

/// What follows the last field of a record: new fields, or the cells that a row left off.
std::string appended(const std::vector<FieldUpdate>& updates, const Record& record,
                     FieldNames added) {
    std::string text;
    std::vector<std::string> cells;
    for (const FieldUpdate& update : updates) {
        if (record.layout != Layout::Table) {
            text += update.field != nullptr
                        ? ""
                        : fmt::format(fmt::runtime(record.layout == Layout::Json ? R"(,"{}":{})"
                                                                                 : " {}={}"),
                                      update.name, as_written(update, record));
            continue;
        }
        const auto place = static_cast<std::size_t>(
            update.field != nullptr ? update.field - record.fields.data()
                                    : std::ssize(record.fields) +
                                          (std::ranges::find(added, update.name) - added.begin()));
        if (place >= record.table.cells_in_row) {
            cells.resize(std::max(cells.size(), place - record.table.cells_in_row + 1));
            cells[place - record.table.cells_in_row] = update.value;
        }
    }
    for (const std::string& cell : cells) {
        text += record.table.delimiter +
                (cell.empty() && record.table.delimiter == ' ' ? "\"\"" : cell);
    }
    return text;
}

void write_updates(const std::vector<FieldUpdate>& updates, const Record& record, FieldNames added,
                   Splicer& splicer) {
    for (const FieldUpdate& update : updates) {
        if (update.field != nullptr &&
            (record.layout != Layout::Table ||
             update.field < record.fields.data() + record.table.cells_in_row)) {
            // A null has no quotes round it, so it takes the place of any that are there.
            const std::size_t quotes =
                update.value == "null" && update.field->storage == Storage::Text ? 1 : 0;
            splicer.splice(
                {update.field->span.offset - quotes, update.field->span.length + 2 * quotes},
                as_written(update, record));
        }
    }
    splicer.splice({record.end, 0}, appended(updates, record, added));
}

/// Gives each update today's value, and drops those that have it already.
void keep_changes(std::vector<FieldUpdate>& updates, const Record& record, const Case& old,
                  Solver& solver) {
    const auto as_cell = [](const std::string& answer) { return answer == no_reply ? "" : answer; };
    for (FieldUpdate& update : updates) {
        if (update.topic != nullptr) {
            update.value = as_cell(update.topic->answer(old, solver));
        }
    }
    std::erase_if(updates, [&](const FieldUpdate& update) {
        // A full column has no score and no reply, so its cell stays empty.
        const bool stays_empty =
            update.value.empty() && update.field != nullptr && update.field->value.empty();
        return stays_empty || std::ranges::any_of(old.expectations, [&](const Expectation& had) {
                   return &record.fields[had.field] == update.field && had.value == update.value;
               });
    });
    std::ranges::stable_sort(updates, {}, [&](const FieldUpdate& update) {
        return update.field != nullptr ? update.field->span.offset : record.end;
    });
}

}  // namespace

UpdateCounts update_text(std::string_view text, const RecordOptions& options,
                         const CaseDefaults& defaults, Solver& solver, bool may_add_columns,
                         const std::function<void(std::string_view)>& write) {
    NewColumns columns = may_add_columns ? new_columns(text, options, defaults) : NewColumns();
    std::optional<std::uint64_t> header;
    Splicer splicer(text, write);
    UpdateCounts counts;
    for_each_case(text, options, defaults, [&](const Record& record, const Case& old) {
        const bool is_row = record.layout == Layout::Table;
        const std::vector<std::string_view>& added =
            columns[is_row ? record.table.header_end.value_or(0) : 0];
        if (!added.empty() && header != record.table.header_end) {
            header = record.table.header_end;
            for (const std::string_view name : added) {
                splicer.splice({*header, 0}, record.table.delimiter + std::string(name));
            }
        }
        std::vector<FieldUpdate> updates = updates_for(record, old, defaults, added);
        std::erase_if(updates, [&](const FieldUpdate& update) {
            const bool has_no_place =
                is_row && update.field == nullptr && std::ranges::count(added, update.name) == 0;
            counts.lacks_context =
                counts.lacks_context || (has_no_place && update.topic == nullptr);
            return has_no_place;
        });
        keep_changes(updates, record, old, solver);
        if (!updates.empty()) {
            write_updates(updates, record, added, splicer);
            ++counts.changed_cases;
        }
    });
    if (counts.changed_cases > 0) {
        splicer.finish();
    }
    return counts;
}

}  // namespace fourinarow
