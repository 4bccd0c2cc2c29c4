// The results of `check`, for people and for CI systems.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "check/judge.hpp"
#include "os/output.hpp"

namespace fourinarow {

struct CaseReport {
    std::string_view file;
    std::uint64_t line;
    std::string_view position;  ///< As it was written.
    const Case& asked;
    const Judgement& judgement;
    std::string details;
};

struct Totals {
    std::uint64_t passed = 0;
    std::uint64_t failed = 0;
    std::uint64_t skipped = 0;
    /// How many of the failed and skipped cases were for another opponent than the port's.
    std::uint64_t others = 0;
};

struct RunReport {
    Totals totals;
    std::vector<std::string> troubles;  ///< Why a file was not checked, or not to its end.
    std::string notes;                  ///< Lines for a person.
    bool is_cut_short = false;          ///< A signal ended it, as the last of the `troubles` says.
};

class Reporter {
public:
    Reporter() = default;
    Reporter(const Reporter&) = delete;
    Reporter& operator=(const Reporter&) = delete;
    virtual ~Reporter() = default;

    virtual void add(Output& output, const CaseReport& report) = 0;
    virtual void finish(Output& output, const RunReport& run) = 0;
};

/// `format` is `text`, `tap`, `junit` or `json`.
std::unique_ptr<Reporter> make_reporter(std::string_view format);

}  // namespace fourinarow
