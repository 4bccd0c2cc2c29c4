#include "check/check_run.hpp"

#include <fmt/format.h>

#include "check/update.hpp"
#include "os/failure.hpp"
#include "os/files.hpp"
#include "render/wording.hpp"
#include "util/escape.hpp"
#include "util/text.hpp"

namespace fourinarow {

CheckRun::CheckRun(CheckOptions options)
    : options_(std::move(options)),
      judge_(solver_, options_.style),
      reporter_(make_reporter(options_.format)),
      progress_(options_.shows_progress) {
    output_.before_writing([this] { progress_.clear(); });
    if (options_.against) {
        player_.emplace(*options_.against, solver_);
    }
}

void CheckRun::check(const std::string& path, bool update_first) {
    try {
        if (update_first) {
            update(path);
        }
        run_cases(path);
    } catch (const Failure& failure) {
        had_bad_file_ = true;
        output_.tell("fourinarow: " + printable(failure.what()));
    }
}

void CheckRun::update(const std::string& path) {
    const std::optional<std::string> bytes = read_file(path);
    if (!bytes) {
        return;  // Running its cases will say so.
    }
    TextSource source(*bytes);
    Decoder decoder(source);
    std::string text;
    std::array<char, 4096> chunk{};
    while (const std::size_t count = decoder.read(chunk)) {
        text.append(chunk.data(), count);
    }
    const auto encoded = [&](std::string copy) { return convert(copy, utf8, decoder.encoding()); };
    const std::optional<UpdatedText> updated =
        update_cases(text, options_.records, options_.defaults, judge_);
    if (!updated) {
        throw Failure(
            path + " is not updated: a line would then be read otherwise; mend the malformed ones");
    }
    if (updated->changed_cases > 0) {
        if (encoded(text) != *bytes) {
            throw Failure(path +
                          " is not updated: its encoding is damaged; save it again as UTF-8");
        }
        if (read_file(path) != bytes) {
            throw Failure(path + " is not updated: it changed meanwhile; run this again");
        }
        replace_file(path, encoded(updated->text));
    }
    output_.tell(
        fmt::format("{}: {} changed", printable(path), counted(updated->changed_cases, "case")));
}

void CheckRun::run_cases(const std::string& path) {
    const std::string name = path == standard_input_path ? "stdin" : path;
    Input input(path);
    input.before_waiting([this] { output_.flush(); });
    if (is_terminal(input.descriptor())) {
        output_.tell("Reading cases from standard input, one per line. Ctrl-D ends.");
    }
    LineReader lines(input);
    RecordReader reader(lines, options_.records);
    const Totals before = totals_;
    while (const Record* record = reader.next()) {
        name_ignored_fields(*record, name);
        const Judgement judgement = judge(*record);
        totals_.passed += judgement.status == Judgement::Status::Passed ? 1U : 0U;
        totals_.failed += judgement.status == Judgement::Status::Failed ? 1U : 0U;
        totals_.skipped += judgement.status == Judgement::Status::Skipped ? 1U : 0U;
        reporter_->add(
            output_.buffer(),
            {name, record->line, record->error ? record->input : record->moves, judgement});
        output_.flush_if_full();
        if (progress_.is_due()) {
            progress_.show(
                fmt::format("Checking: {} passed, {} failed", totals_.passed, totals_.failed));
        }
    }
    if (totals_.passed + totals_.failed == before.passed + before.failed) {
        throw Failure(name + (totals_.skipped > before.skipped
                                  ? " has no cases to ask about: all are finished or invalid"
                                  : " has no cases; write some, such as '4453 move=6'"));
    }
}

Judgement CheckRun::judge(const Record& record) {
    const Result<Case> asked = read_case(record, options_.defaults);
    if (!asked) {
        return Judgement::failed(asked.error());
    }
    return player_ ? judge_.judge_player(*asked, *player_) : judge_.judge(*asked);
}

void CheckRun::name_ignored_fields(const Record& record, const std::string& path) {
    constexpr std::size_t most_named = 100;
    for (const Field& field : record.fields) {
        if (record.layout != Layout::Line && !field.name.empty() && !is_known_field(field.name) &&
            ignored_fields_.size() < most_named && ignored_fields_.emplace(field.name).second) {
            output_.tell(
                printable(fmt::format("{}: ignoring the field {}.{}", path, quote(field.name),
                                      did_you_mean(field.name, known_field_names))));
        }
    }
}

void CheckRun::finish() {
    reporter_->finish(output_.buffer(), totals_);
    output_.flush();
}

}  // namespace fourinarow
