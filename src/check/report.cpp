#include "check/report.hpp"

#include <fmt/format.h>

#include "util/escape.hpp"
#include "util/json_writer.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

using Status = Judgement::Status;

/// `FILE:LINE: POSITION`, safe to print.
std::string case_name(const CaseReport& report) {
    const std::string quoted = quote(report.position);
    return printable(
        fmt::format("{}:{}: {}", report.file, report.line, quoted.substr(1, quoted.size() - 2)));
}

std::string each_line_after(std::string_view prefix, std::string_view text) {
    std::string lines;
    for (const std::string_view line : split(text, "\n")) {
        lines += fmt::format("{}{}\n", prefix, line);
    }
    return lines;
}

std::string closing_line(const Totals& totals) {
    return fmt::format("{} passed, {} failed{}\n", totals.passed, totals.failed,
                       totals.skipped > 0 ? fmt::format(", {} skipped", totals.skipped) : "");
}

class TextReporter final : public Reporter {
public:
    void add(std::string& out, const CaseReport& report) override {
        const Judgement& judgement = report.judgement;
        if (judgement.status == Status::Failed) {
            out += fmt::format("{}: {}\n{}", case_name(report), summary_of(judgement),
                               each_line_after("    ", judgement.details));
        }
    }

    void finish(std::string& out, const Totals& totals) override { out += closing_line(totals); }
};

class TapReporter final : public Reporter {
public:
    void add(std::string& out, const CaseReport& report) override {
        const Judgement& judgement = report.judgement;
        out += count_ == 0 ? "TAP version 13\n" : "";
        out +=
            fmt::format("{} {} - ", judgement.status == Status::Failed ? "not ok" : "ok", ++count_);
        // A bare # in a name would start a directive, and "# TODO" turns a failure into a pass.
        for (const char c : case_name(report)) {
            out += c == '#' || c == '\\' ? std::string{'\\', c} : std::string(1, c);
        }
        out += judgement.status == Status::Skipped ? " # SKIP " + judgement.problem + '\n' : "\n";
        if (judgement.status == Status::Failed) {
            out += each_line_after("# ", summary_of(judgement) + '\n' + judgement.details);
        }
    }

    void finish(std::string& out, const Totals& totals) override {
        out += fmt::format("1..{}\n# {}", count_, closing_line(totals));
    }

private:
    std::uint64_t count_ = 0;
};

/// The totals come first in this format, so the cases are held until the end.
class JunitReporter final : public Reporter {
public:
    void add(std::string& /*out*/, const CaseReport& report) override {
        const Judgement& judgement = report.judgement;
        cases_ +=
            fmt::format(R"(    <testcase classname="{0}" name="{1}" file="{0}" line="{2}")",
                        xml_text(printable(report.file)), xml_text(case_name(report)), report.line);
        if (judgement.status == Status::Passed) {
            cases_ += "/>\n";
            return;
        }
        cases_ += fmt::format(">\n      <{0} message=\"{1}\">{2}</{0}>\n    </testcase>\n",
                              judgement.status == Status::Failed ? "failure" : "skipped",
                              xml_text(summary_of(judgement)), xml_text(judgement.details));
    }

    void finish(std::string& out, const Totals& totals) override {
        const std::string counts = fmt::format(
            R"(tests="{}" failures="{}" errors="0" skipped="{}")",
            totals.passed + totals.failed + totals.skipped, totals.failed, totals.skipped);
        out += fmt::format(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n"
            "  <testsuite name=\"fourinarow check\" {0}>\n{1}  </testsuite>\n</testsuites>\n",
            counts, cases_);
    }

private:
    std::string cases_;
};

class JsonReporter final : public Reporter {
public:
    void add(std::string& out, const CaseReport& report) override {
        constexpr std::array by_status = {"passed", "failed", "skipped"};
        const Judgement& judgement = report.judgement;
        JsonObject object(out);
        object.add("file", report.file)
            .add("line", report.line)
            .add("input", report.position)
            .add("status", JsonWord{by_status.at(static_cast<std::size_t>(judgement.status))});
        if (judgement.status != Status::Passed) {
            object.add("message", summary_of(judgement))
                .add_array("mismatches", judgement.mismatches, write_mismatch)
                .add("details", judgement.details);
        }
        object.close_line();
    }

    void finish(std::string& out, const Totals& totals) override {
        JsonObject(out)
            .add("passed", totals.passed)
            .add("failed", totals.failed)
            .add("skipped", totals.skipped)
            .close_line();
    }

private:
    static void write_mismatch(std::string& out, const Mismatch& mismatch) {
        JsonObject(out)
            .add("key", mismatch.key)
            .add("expected", mismatch.expected)
            .add("actual", mismatch.actual)
            .close();
    }
};

}  // namespace

std::unique_ptr<Reporter> make_reporter(std::string_view format) {
    if (format == "tap") {
        return std::make_unique<TapReporter>();
    }
    if (format == "junit") {
        return std::make_unique<JunitReporter>();
    }
    if (format == "json") {
        return std::make_unique<JsonReporter>();
    }
    return std::make_unique<TextReporter>();
}

}  // namespace fourinarow
