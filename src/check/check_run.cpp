#include "check/check_run.hpp"

#include <fmt/format.h>

#include "check/suite.hpp"
#include "check/update.hpp"
#include "os/failure.hpp"
#include "os/input.hpp"
#include "util/escape.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

/// Later failures get their line, but no board.
constexpr std::uint64_t most_drawn = 3;
/// Each costs seconds or a page of errors, and the suite has thousands of positions.
constexpr int most_breakdowns = 3;

}  // namespace

CheckRun::CheckRun(CheckOptions options)
    : options_(std::move(options)),
      reporter_(make_reporter(options_.format)),
      progress_(options_.shows_progress) {
    output_.before_writing([this] { progress_.clear(); });
    if (options_.port) {
        port_.emplace(*options_.port, solver_);
    }
}

void CheckRun::check(const std::string& path, bool update_first) {
    file_ = path == standard_input_path ? "stdin" : path;
    try {
        if (update_first) {
            output_.tell(printable(
                path + ": " + update_file(path, options_.records, options_.defaults, solver_)));
        }
        Input input(path);
        input.before_waiting([this] { output_.flush(); });
        if (is_terminal(input.descriptor())) {
            output_.tell("Reading cases from standard input, one per line. Ctrl-D ends.");
        }
        const Totals before = run_.totals;
        run_cases(input, options_.records);
        const Totals& after = run_.totals;
        if (!has_given_up_ && after.passed + after.failed == before.passed + before.failed) {
            throw Failure(file_ + (after.skipped > before.skipped
                                       ? " has no cases to ask about: all are skipped"
                                       : " has no cases; write some, such as '4453 move=6'"));
        }
    } catch (const Failure& failure) {
        had_bad_file_ = true;
        note_trouble(failure.what());
    }
}

void CheckRun::check_suite() {
    file_ = "suite";
    diagnosis_.emplace(options_.defaults.opponent, options_.style.numbering);
    Case asked;
    asked.opponent = options_.defaults.opponent;
    asked.numbering = options_.style.numbering;
    std::uint64_t line = 0;
    for (const std::string_view moves : split(suite_for(asked.opponent).value())) {
        asked.given = read_position(moves, {});
        run_case(asked, ++line, move_string(asked.given->game, asked.numbering), true);
        if (breakdowns_ >= most_breakdowns && !std::exchange(has_given_up_, true)) {
            note_trouble(fmt::format(
                "the program ended or was silent {} times, so the rest of the suite was not run",
                breakdowns_));
        }
    }
    if (is_input_left_unread()) {
        output_.tell("Standard input was not read: this is the suite. To check its cases, add -.");
    }
    run_.notes = diagnosis_->summary();
}

void CheckRun::run_cases(ByteSource& source, const RecordOptions& records) {
    LineReader lines(source);
    RecordReader reader(lines, records);
    Case asked;
    // A file of one opponent goes to the port whoever that is, so its first cases wait until a
    // second opponent shows. Finished and invalid positions are nobody's.
    std::deque<HeldCase> held;
    std::optional<Opponent> only_opponent;
    bool is_holding = port_.has_value();
    while (const Record* record = has_given_up_ ? nullptr : reader.next()) {
        if (record->layout != Layout::Line) {
            name_ignored_fields(*record);
        }
        read_case(*record, options_.defaults, asked);
        const std::string_view position = record->error ? record->input : record->moves;
        const bool is_other = asked.opponent != options_.defaults.opponent;
        const bool has_a_move = asked.given && !asked.fault && !asked.given->game.is_over();
        if (is_holding && has_a_move) {
            is_holding = is_other && only_opponent.value_or(asked.opponent) == asked.opponent;
            only_opponent = asked.opponent;
        }
        if (is_holding && only_opponent) {
            held.push_back({asked, record->line, std::string(position)});
            continue;
        }
        release(held, true);
        run_case(asked, record->line, position, !is_other || !has_a_move);
    }
    release(held, false);
}

void CheckRun::release(std::deque<HeldCase>& held, bool is_mixed) {
    for (; !held.empty(); held.pop_front()) {
        const auto& [asked, line, position] = held.front();
        run_case(asked, line, position, !is_mixed || asked.opponent == options_.defaults.opponent);
    }
}

void CheckRun::run_case(const Case& asked, std::uint64_t line, std::string_view position,
                        bool is_for_port) {
    using Status = Judgement::Status;
    if (has_given_up_) {
        return;
    }
    Judgement judgement;
    try {
        judgement =
            port_ && is_for_port ? judge_port(asked, *port_, solver_) : judge(asked, solver_);
    } catch (const BrokenPlayer& broken) {
        has_given_up_ = true;
        note_trouble(broken.what());
        judgement = {Status::Failed, {}, "the program has never answered"};
    }
    Totals& totals = run_.totals;
    if (port_ && !is_for_port) {
        ++totals.others;
        if (judgement.status == Status::Passed || (!asked.fault && asked.expectations.empty())) {
            judgement = {
                Status::Skipped,
                {},
                fmt::format("for {}, and not put to the program", name_of(asked.opponent))};
        }
    }
    const bool has_failed = judgement.status == Status::Failed;
    totals.passed += judgement.status == Status::Passed ? 1U : 0U;
    totals.failed += has_failed ? 1U : 0U;
    totals.skipped += judgement.status == Status::Skipped ? 1U : 0U;
    breakdowns_ += judgement.forfeit == "timeout" || judgement.forfeit == "exit" ? 1 : 0;
    const bool stands_out = diagnosis_ && !has_given_up_
                                ? diagnosis_->add(asked.given->game, judgement)
                                : totals.failed <= most_drawn;
    if (!diagnosis_ || stands_out || options_.format != "text") {
        const bool is_drawn =
            !judgement.mismatches.empty() && (stands_out || options_.format == "json");
        reporter_->add(output_,
                       {file_, line, position, asked, judgement,
                        is_drawn ? details_of(asked, solver_, options_.style) : std::string()});
    }
    if (progress_.is_due()) {
        progress_.show(fmt::format("Checking: {} passed, {} failed", totals.passed, totals.failed));
    }
}

void CheckRun::name_ignored_fields(const Record& record) {
    constexpr std::size_t most_named = 100;
    for (const Field& field : record.fields) {
        if (!field.name.empty() && !is_used(field, record) && ignored_fields_.size() < most_named &&
            !ignored_fields_.contains(field.name)) {
            ignored_fields_.emplace(field.name);
            output_.tell(
                printable(fmt::format("{}: ignoring the field {}.{}", file_, quote(field.name),
                                      did_you_mean(field.name, known_field_names))));
        }
    }
}

void CheckRun::note_trouble(std::string_view trouble) {
    output_.tell("fourinarow: " + run_.troubles.emplace_back(printable(trouble)));
}

void CheckRun::finish() {
    if (run_.totals.others > 0) {
        run_.notes +=
            fmt::format("{} for other opponents went to our own players, not to the program.\n",
                        counted(run_.totals.others, "case"));
    }
    reporter_->finish(output_, run_);
    output_.flush();
}

}  // namespace fourinarow
