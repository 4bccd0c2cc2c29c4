// One run of `check`, over files or over the suite.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>

#include "check/port_diagnosis.hpp"
#include "check/port_memory.hpp"
#include "check/report.hpp"
#include "records/record_reader.hpp"

namespace fourinarow {

struct CheckOptions {
    RecordOptions records;
    CaseDefaults defaults;
    Style style;
    std::string format;
    std::optional<PlayerSpec> port;
    bool shows_progress = false;
};

class CheckRun {
public:
    explicit CheckRun(CheckOptions options);

    /// Checks one file. If it cannot be read or updated, or has nothing to check, that is reported
    /// and not thrown, so that the run can go on with the next file.
    void check(const std::string& path, bool update_first);
    /// Requires a port, and an opponent that has a suite.
    void check_suite();
    void finish();
    /// Ends the report after a signal, with the cases so far.
    void finish_cut_short();

    [[nodiscard]] bool has_failed() const { return run_.totals.failed > 0 || has_given_up_; }
    [[nodiscard]] bool had_bad_file() const { return had_bad_file_; }

private:
    /// The program under test, and what we have learnt about it.
    struct Port {
        Port(const CheckOptions& options, Solver& solver);

        Player player;
        PortDiagnosis diagnosis;
        MemoryProbe memory;
        int breakdowns = 0;  ///< How often it has exited, timed out or flooded its output.
    };

    /// A case that waits until we know whether its file mixes opponents.
    struct HeldCase {
        Case asked;
        std::uint64_t line;
        std::string position;
    };

    /// What is known about a case beyond its judgement, which decides how fully it is reported.
    struct Findings {
        bool is_first_under_its_rule = false;
        bool is_right_afresh = false;
    };

    void run_cases(ByteSource& source, const RecordOptions& records);
    void release(std::deque<HeldCase>& held, bool is_mixed);
    void run_case(const Case& asked, std::uint64_t line, std::string_view position,
                  bool is_for_port);
    void add_to_report(const CaseReport& report, bool is_shown);
    Judgement judge_case(const Case& asked, bool is_for_port);
    Findings examine(const Case& asked, const PortAnswer& answer);
    void remark_on(const Record& record);
    void note_trouble(std::string_view trouble);

    CheckOptions options_;
    Solver solver_{interruptible_solver_options()};
    std::optional<Port> port_;
    std::unique_ptr<Reporter> reporter_;
    Output output_;
    ProgressLine progress_;
    RunReport run_;
    std::string file_;  ///< The name of the file that is being checked.
    std::set<std::string, std::less<>> ignored_fields_;
    bool has_mentioned_numbering_ = false;
    bool is_suite_ = false;
    bool had_bad_file_ = false;
    bool has_given_up_ = false;
};

}  // namespace fourinarow
