// One run of `check`, over files or the suite.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>

#include "check/port_diagnosis.hpp"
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

    /// A file that cannot be read or updated, or that checks nothing, is reported, and the run
    /// goes on with the next.
    void check(const std::string& path, bool update_first);
    /// Requires a port, of an opponent that has a suite.
    void check_suite();
    void finish();

    [[nodiscard]] bool has_failed() const { return run_.totals.failed > 0 || has_given_up_; }
    [[nodiscard]] bool had_bad_file() const { return had_bad_file_; }

private:
    /// A case that waits until it is known whether its file mixes opponents.
    struct HeldCase {
        Case asked;
        std::uint64_t line;
        std::string position;
    };

    void run_cases(ByteSource& source, const RecordOptions& records);
    void release(std::deque<HeldCase>& held, bool is_mixed);
    void run_case(const Case& asked, std::uint64_t line, std::string_view position,
                  bool is_for_port);
    void name_ignored_fields(const Record& record);
    void note_trouble(std::string_view trouble);

    CheckOptions options_;
    Solver solver_;
    std::optional<Player> port_;
    std::optional<PortDiagnosis> diagnosis_;  ///< While the suite runs.
    std::unique_ptr<Reporter> reporter_;
    Output output_;
    ProgressLine progress_;
    RunReport run_;
    std::string file_;  ///< The name of the one that is being checked.
    std::set<std::string, std::less<>> ignored_fields_;
    int breakdowns_ = 0;  ///< The port's exits and timeouts.
    bool had_bad_file_ = false;
    bool has_given_up_ = false;
};

}  // namespace fourinarow
