// One run of `check` over its files.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>

#include "check/report.hpp"
#include "fourinarow/solver.hpp"
#include "os/input.hpp"
#include "os/output.hpp"
#include "records/record_reader.hpp"

namespace fourinarow {

struct CheckOptions {
    RecordOptions records;
    CaseDefaults defaults;
    Style style;
    std::string format;
    std::optional<PlayerSpec> against;
    bool shows_progress = false;
};

class CheckRun {
public:
    explicit CheckRun(CheckOptions options);

    /// A file that cannot be read or updated, or that checks nothing, is reported, and the run
    /// goes on with the next.
    void check(const std::string& path, bool update_first);

    void finish();

    [[nodiscard]] const Totals& totals() const { return totals_; }
    [[nodiscard]] bool had_bad_file() const { return had_bad_file_; }

private:
    void update(const std::string& path);
    void run_cases(const std::string& path);
    Judgement judge(const Record& record);
    void name_ignored_fields(const Record& record, const std::string& path);

    CheckOptions options_;
    Solver solver_;
    Judge judge_;
    std::optional<Player> player_;
    std::unique_ptr<Reporter> reporter_;
    Output output_;
    ProgressLine progress_;
    Totals totals_;
    std::set<std::string> ignored_fields_;
    bool had_bad_file_ = false;
};

}  // namespace fourinarow
