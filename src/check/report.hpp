// The results of `check`, for people and for CI systems.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "check/judge.hpp"

namespace fourinarow {

struct CaseReport {
    std::string_view file;
    std::uint64_t line;
    std::string_view position;
    const Judgement& judgement;
};

struct Totals {
    std::uint64_t passed = 0;
    std::uint64_t failed = 0;
    std::uint64_t skipped = 0;
};

/// Each method appends what is ready to `out`.
class Reporter {
public:
    Reporter() = default;
    Reporter(const Reporter&) = delete;
    Reporter& operator=(const Reporter&) = delete;
    virtual ~Reporter() = default;

    virtual void add(std::string& out, const CaseReport& report) = 0;
    virtual void finish(std::string& out, const Totals& totals) = 0;
};

/// `format` is `text`, `tap`, `junit` or `json`.
std::unique_ptr<Reporter> make_reporter(std::string_view format);

}  // namespace fourinarow
