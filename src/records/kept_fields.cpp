#include "records/kept_fields.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "os/failure.hpp"
#include "records/json_value.hpp"
#include "util/escape.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

/// Whether a field of this name would clash with an answer, or be read back as one.
bool is_name_of_ours(std::string_view name) {
    const bool is_for_column = name.size() == 7 && name.back() >= 'a' && name.back() <= 'g' &&
                               (name.starts_with("score_") || name.starts_with("reply_"));
    return is_for_column || (is_known_field(name) && name != "opener") ||
           is_listed(name,
                     "ends replies columns line scores best_line error input form fields "
                     "delimiter then asked");
}

/// A value from JSON keeps its type. Any other value is a string, since `007` is not 7.
void append_member_value(std::string& out, const Field* field) {
    if (field == nullptr || (field->storage == Storage::Number && field->value.empty())) {
        out += "null";
        return;
    }
    if (field->storage == Storage::Number) {
        std::string line(field->untidied);
        std::erase_if(line, [](char c) { return is_among(c, "\t\r\n"); });
        if (is_digits(line) || is_strict_json(line)) {
            out += line;
            return;
        }
    }
    append_json_string(out, field->untidied);
}

}  // namespace

KeptFields::KeptFields(std::string_view list, Format format, std::string_view reserved)
    : format_(format) {
    std::vector<std::string> taken;
    for (const std::string_view typed : split(list, ",")) {
        const bool clashes = is_name_of_ours(keyword(typed)) ||
                             std::ranges::count(split(reserved, ","), keyword(typed)) > 0;
        const std::string heading = (clashes ? "input_" : "") + std::string(trim(typed));
        if (std::ranges::count(taken, keyword(heading)) > 0) {
            throw Failure(fmt::format("--keep would write {} twice.", quote(heading)));
        }
        taken.push_back(keyword(heading));
        KeptColumn& column =
            columns_.emplace_back(KeptColumn{.name = keyword(typed), .heading = ","});
        if (format == Format::Csv) {
            column.heading += csv_cell(heading);
        } else {
            append_json_string(column.heading, heading);
            column.heading += ':';
        }
    }
}

std::string KeptFields::headings() const {
    std::string headings;
    for (const KeptColumn& column : columns_) {
        headings += column.heading;
    }
    return headings;
}

void KeptFields::take_from(const Record& record) {
    text_.clear();
    for (KeptColumn& column : columns_) {
        const auto found = std::ranges::find(record.fields, column.name, &Field::name);
        const Field* field = found != record.fields.end() ? &*found : nullptr;
        column.was_found = column.was_found || field != nullptr;
        if (!column.was_found && record.layout == Layout::Table) {
            throw Failure("--keep: " + unknown_name("field", column.name, names_of(record.fields)));
        }
        if (format_ == Format::Json) {
            text_ += column.heading;
            append_member_value(text_, field);
        } else {
            text_ += ',';
            append_csv_cell(text_, field != nullptr ? field->untidied : "");
        }
    }
}

void KeptFields::splice(std::string& out, std::string_view text) const {
    if (format_ == Format::Json) {
        out.insert(out.size() - 2, text);  // Before the closing brace and the line break.
        return;
    }
    // The cells go after `moves`, so that one which starts with `#` cannot make the row a comment.
    const std::size_t row_start = out.rfind('\n', out.size() - 2) + 1;
    out.insert(out.find(',', row_start), text);
}

void KeptFields::require_all_found() const {
    for (const KeptColumn& column : columns_) {
        if (!column.was_found && !text_.empty()) {
            throw Failure(fmt::format(
                "--keep: no position has a field {}. For a table with no header, pass --fields.",
                quote(column.name)));
        }
    }
}

}  // namespace fourinarow
