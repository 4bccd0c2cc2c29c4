#include "check/check_run.hpp"

#include <fmt/format.h>

#include "check/suite.hpp"
#include "check/update.hpp"
#include "os/failure.hpp"
#include "os/input.hpp"
#include "os/interruption.hpp"
#include "util/escape.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

/// In a file, this many failures get a board. Later ones get only their line.
constexpr std::uint64_t most_drawn = 3;
/// The suite stops after this many exits, timeouts and floods. Each costs a fresh process, and
/// there are thousands of positions.
constexpr int most_breakdowns = 3;
/// This many of a port's failures are asked again in a fresh process. After those, only the first
/// of each kind is, because starting a process may take a second.
constexpr int most_asked_again = 20;

}  // namespace

CheckRun::Port::Port(const CheckOptions& options, Solver& solver)
    : player(options.port.value(), solver),
      diagnosis(options.defaults.opponent, options.style.numbering),
      memory(options.port.value(), solver) {}

CheckRun::CheckRun(CheckOptions options)
    : options_(std::move(options)),
      reporter_(make_reporter(options_.format)),
      progress_(options_.shows_progress) {
    output_.before_writing([this] { progress_.clear(); });
    if (options_.port) {
        port_.emplace(options_, solver_);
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
    is_suite_ = true;
    Case asked;
    asked.opponent = options_.defaults.opponent;
    asked.numbering = options_.style.numbering;
    std::uint64_t line = 0;
    for (const std::string_view moves : split(suite_for(asked.opponent).value())) {
        asked.given = read_position(moves, {});
        run_case(asked, ++line, move_string(asked.given->game, asked.numbering), true);
        if (port_->breakdowns >= most_breakdowns) {
            has_given_up_ = true;
            note_trouble(
                fmt::format("the program ended, printed extra lines or was silent {} times, so the "
                            "rest of the suite was not run",
                            port_->breakdowns));
        }
        if (has_given_up_) {
            break;
        }
    }
    if (is_input_left_unread()) {
        output_.tell(
            "Standard input was not read, because with no file the suite is run. To check the "
            "cases on standard input, give - as the file.");
    }
}

void CheckRun::run_cases(ByteSource& source, const RecordOptions& records) {
    LineReader lines(source);
    RecordReader reader(lines, records);
    Case asked;
    // If all the cases of a file are for one opponent, they go to the port even if he is not the
    // one that `--opponent` names. So cases for another opponent are held back until the file ends
    // or a second opponent appears. A finished or invalid position belongs to no opponent.
    std::deque<HeldCase> held;
    std::optional<Opponent> only_opponent;
    bool is_holding = port_.has_value();
    while (const Record* record = has_given_up_ ? nullptr : reader.next()) {
        if (record->layout == Layout::Table || record->layout == Layout::Json) {
            remark_on(*record);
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
    if (has_given_up_) {
        return;
    }
    throw_if_interrupted();
    Judgement judgement = judge_case(asked, is_for_port);
    CaseReport report{file_, line, position, asked, judgement, ""};
    try {
        const Findings findings =
            judgement.port_answer ? examine(asked, *judgement.port_answer) : Findings{};
        if (findings.is_right_afresh) {
            judgement.problem += judgement.problem.empty() ? "" : "; ";
            judgement.problem += "a fresh process gets it right";
        }
        // One fault fails hundreds of the suite's positions, so a person is shown one for each
        // rule.
        const bool stands_out =
            is_suite_ ? findings.is_first_under_its_rule : run_.totals.failed < most_drawn;
        // The rule's reasons are no help to a port that gets the position right on its own.
        const bool is_drawn =
            (stands_out && !findings.is_right_afresh) || options_.format == "json";
        if (is_drawn && !judgement.mismatches.empty()) {
            report.details = details_of(asked, solver_, options_.style);
        }
        add_to_report(report, stands_out || !is_suite_ || options_.format != "text");
    } catch (const Interrupted&) {
        add_to_report(report, true);  // The case has been judged, though not yet explained.
        throw;
    }
}

void CheckRun::add_to_report(const CaseReport& report, bool is_shown) {
    Totals& totals = run_.totals;
    switch (report.judgement.status) {
        case Judgement::Status::Passed: ++totals.passed; break;
        case Judgement::Status::Failed: ++totals.failed; break;
        case Judgement::Status::Skipped: ++totals.skipped; break;
    }
    if (is_shown) {
        reporter_->add(output_, report);
    }
    // A port may take minutes, and a run that is killed outright should still leave its failures.
    if (port_ && report.judgement.status == Judgement::Status::Failed) {
        output_.flush();
    }
    if (progress_.is_due()) {
        progress_.show(fmt::format("Checking: {} passed, {} failed", totals.passed, totals.failed));
    }
}

Judgement CheckRun::judge_case(const Case& asked, bool is_for_port) {
    using Status = Judgement::Status;
    if (!port_) {
        return judge(asked, solver_);
    }
    if (!is_for_port) {
        ++run_.totals.others;
        Judgement own = judge(asked, solver_);
        const bool expects_nothing = !asked.fault && asked.expectations.empty();
        if (own.status != Status::Passed && !expects_nothing) {
            return own;
        }
        return {Status::Skipped,
                {},
                fmt::format("for {}, and not put to the program", name_of(asked.opponent))};
    }
    try {
        return judge_port(asked, port_->player, solver_);
    } catch (const BrokenPlayer& broken) {
        has_given_up_ = true;
        note_trouble(broken.what());
        return {Status::Failed, {}, "the program gave no answer that could be used"};
    }
}

CheckRun::Findings CheckRun::examine(const Case& asked, const PortAnswer& answer) {
    using Novelty = PortDiagnosis::Novelty;
    const Game& game = asked.given->game;
    const Novelty novelty = port_->diagnosis.add(asked, answer);
    MemoryProbe& memory = port_->memory;
    // A flood may be a late line for the position before, which says nothing about this one.
    const bool is_worth_asking_again =
        !is_right(answer) && answer.forfeit != "flood" &&
        (novelty != Novelty::None || memory.failures_asked_again() < most_asked_again);
    const Findings findings{
        .is_first_under_its_rule = novelty == Novelty::FirstUnderItsRule,
        .is_right_afresh = is_worth_asking_again && memory.is_right_afresh(game, answer.expected)};
    if (port_->player.is_running()) {
        memory.add_to_history(game);
    } else {
        memory.clear_history();
    }
    if (answer.forfeit == "timeout" || answer.forfeit == "exit" || answer.forfeit == "flood") {
        ++port_->breakdowns;
    }
    return findings;
}

/// Says once where `record` is not read as its user may expect.
void CheckRun::remark_on(const Record& record) {
    if (options_.defaults.game.numbering == Numbering::FromZero && !has_mentioned_numbering_ &&
        overrules_zero_based(record)) {
        has_mentioned_numbering_ = true;
        output_.tell(remark_on_our_json);
    }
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
    if (port_) {
        // A count of failures by rule would only mislead if the port knows the rule.
        run_.notes = port_->memory.explains_every_failure() ? "" : port_->diagnosis.summary();
        run_.notes += port_->memory.summary();
    }
    if (run_.totals.others > 0) {
        run_.notes +=
            fmt::format("{} for other opponents went to our own players, not to the program.\n",
                        counted(run_.totals.others, "case"));
    }
    reporter_->finish(output_, run_);
    output_.flush_last();
}

void CheckRun::finish_cut_short() {
    const Totals& totals = run_.totals;
    run_.is_cut_short = true;
    output_.flush_last();  // Ctrl-C may have ended the reader of our output too.
    note_trouble(fmt::format("the run was cut short by a signal, after {}",
                             counted(totals.passed + totals.failed + totals.skipped, "case")));
    finish();
}

}  // namespace fourinarow
