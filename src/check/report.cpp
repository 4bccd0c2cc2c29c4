#include "check/report.hpp"

#include <array>
#include <functional>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "os/scratch_array.hpp"
#include "util/escape.hpp"
#include "util/json_writer.hpp"
#include "util/random.hpp"

namespace fourinarow {
namespace {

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

std::string closing_line(const RunReport& run) {
    const Totals& totals = run.totals;
    return fmt::format("{} passed, {} failed{}{}\n", totals.passed, totals.failed,
                       totals.skipped > 0 ? fmt::format(", {} skipped", totals.skipped) : "",
                       run.is_cut_short ? ", and then the run was cut short" : "");
}

class TextReporter final : public Reporter {
public:
    void add(Output& output, const CaseReport& report) override {
        if (report.judgement.status == Judgement::Status::Failed) {
            output.write(fmt::format("{}: {}\n{}", case_name(report), summary_of(report.judgement),
                                     each_line_after("    ", report.details)));
        }
    }

    void finish(Output& output, const RunReport& run) override {
        output.write(run.notes + closing_line(run));
    }
};

class TapReporter final : public Reporter {
public:
    void add(Output& output, const CaseReport& report) override {
        const Judgement& judgement = report.judgement;
        const bool has_failed = judgement.status == Judgement::Status::Failed;
        std::string lines(count_ == 0 ? version_line : "");
        lines += fmt::format("{} {} - ", has_failed ? "not ok" : "ok", ++count_);
        // A bare # in a name would start a directive, and "# TODO" turns a failure into a pass.
        for (const char c : case_name(report)) {
            lines += c == '#' || c == '\\' ? std::string{'\\', c} : std::string(1, c);
        }
        lines += judgement.status == Judgement::Status::Skipped
                     ? " # SKIP " + judgement.problem + '\n'
                     : "\n";
        output.write(has_failed ? lines + each_line_after(
                                              "# ", summary_of(judgement) + '\n' + report.details)
                                : lines);
    }

    /// A TAP reader stops at `Bail out!`, so that line waits until every file has been reported.
    void finish(Output& output, const RunReport& run) override {
        output.write(count_ == 0 ? version_line : "");
        output.write(run.troubles.empty()
                         ? fmt::format("1..{}\n", count_)
                         : fmt::format("Bail out! {}\n", fmt::join(run.troubles, "; ")));
        output.write(each_line_after("# ", run.notes + closing_line(run)));
    }

private:
    static constexpr std::string_view version_line = "TAP version 13\n";

    std::uint64_t count_ = 0;
};

/// Counts how often each name has come, in a fixed amount of memory. It is a hash table with two
/// levels: the first thousands of names are counted in memory, and the rest in a temporary file.
class NameCounter {
public:
    /// Returns how often `name` has now come. Past some millions of names, two may share a count.
    /// That skips some numbers, but never gives one name the same number twice.
    std::uint32_t add(std::string_view name) {
        const std::uint64_t hash = scramble(std::hash<std::string_view>()(name));
        const auto mark = static_cast<std::uint32_t>(hash >> 32);
        if (Entry* entry = entry_for(mark, in_memory_[hash % in_memory_.size()])) {
            return ++entry->count;
        }
        constexpr std::size_t buckets_in_file = 1 << 17;
        if (!in_file_) {
            in_file_.emplace(buckets_in_file, 0);
        }
        Bucket bucket = in_file_->get(hash % buckets_in_file);
        Entry* own = entry_for(mark, bucket);
        Entry& entry = own != nullptr ? *own : bucket.back();
        ++entry.count;
        in_file_->set(hash % buckets_in_file, bucket);
        return entry.count;
    }

private:
    struct Entry {
        std::uint32_t mark;   ///< A part of the name's hash.
        std::uint32_t count;  ///< 0 if the entry is free.
    };
    using Bucket = std::array<Entry, 32>;

    /// Finds the entry that has `mark`, or gives `mark` a free one. Null if the bucket is full.
    static Entry* entry_for(std::uint32_t mark, Bucket& bucket) {
        for (Entry& entry : bucket) {
            if (entry.count == 0 || entry.mark == mark) {
                entry.mark = mark;
                return &entry;
            }
        }
        return nullptr;
    }

    std::vector<Bucket> in_memory_ = std::vector<Bucket>(512);
    std::optional<ScratchArray<Bucket>> in_file_;
};

/// A name made of all that tells a case from others, except its line. CI systems follow a test by
/// its name, so that must not change when a line is added above.
std::string lasting_name(const CaseReport& report) {
    const Case& asked = report.asked;
    const bool is_sound = asked.given && !asked.fault;
    std::string name = fmt::format(
        "{}: {}", report.file,
        is_sound ? move_string(asked.given->game, asked.numbering) : quote(report.position));
    for (const Expectation& expectation : asked.expectations) {
        name += fmt::format(" {}={}", expectation.topic->name, expectation.value);
    }
    if (is_sound && asked.given->first) {
        name += fmt::format(" first={}", name_of(*asked.given->first));
    }
    if (asked.opponent != Opponent::Alden) {
        name += fmt::format(" opponent={}", name_of(asked.opponent));
    }
    if (asked.seed) {
        name += fmt::format(" seed={}", *asked.seed);
    }
    return printable(name);
}

/// The totals come first in this format, so the cases wait in a spool.
class JunitReporter final : public Reporter {
public:
    void add(Output& /*output*/, const CaseReport& report) override {
        const Judgement& judgement = report.judgement;
        cases_.add(fmt::format(R"(    <testcase classname="{0}" name="{1}" file="{0}" line="{2}")",
                               xml_text(printable(report.file)), unique(lasting_name(report)),
                               report.line));
        cases_.add(
            judgement.status == Judgement::Status::Passed
                ? "/>\n"
                : ending(judgement.status == Judgement::Status::Failed ? "failure" : "skipped",
                         summary_of(judgement), report.details));
    }

    void finish(Output& output, const RunReport& run) override {
        const Totals& totals = run.totals;
        const std::string counts =
            fmt::format(R"(tests="{}" failures="{}" errors="{}" skipped="{}")",
                        totals.passed + totals.failed + totals.skipped + run.troubles.size(),
                        totals.failed, run.troubles.size(), totals.skipped);
        output.write(
            fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  "
                        "<testsuite name=\"fourinarow check\" {0}>\n",
                        counts));
        cases_.write_to(output);
        for (const std::string& trouble : run.troubles) {
            output.write(fmt::format(R"(    <testcase classname="fourinarow check" name="{}"{})",
                                     unique(trouble), ending("error", trouble, "")));
        }
        output.write(run.notes.empty()
                         ? ""
                         : fmt::format("    <system-out>{}</system-out>\n", xml_text(run.notes)));
        output.write("  </testsuite>\n</testsuites>\n");
    }

private:
    static std::string ending(std::string_view tag, std::string_view message,
                              std::string_view details) {
        return fmt::format(">\n      <{0} message=\"{1}\">{2}</{0}>\n    </testcase>\n", tag,
                           xml_text(message), xml_text(details));
    }

    std::string unique(const std::string& name) {
        const std::uint32_t count = names_.add(name);
        return xml_text(count == 1 ? name : fmt::format("{} ({})", name, count));
    }

    Spool cases_;
    NameCounter names_;
};

class JsonReporter final : public Reporter {
public:
    void add(Output& output, const CaseReport& report) override {
        constexpr std::array by_status = {"passed", "failed", "skipped"};
        const Judgement& judgement = report.judgement;
        JsonObject object(output.buffer());
        object.add("file", report.file)
            .add("line", report.line)
            .add("input", report.position)
            .add("status", JsonWord{by_status.at(static_cast<std::size_t>(judgement.status))});
        if (judgement.status != Judgement::Status::Passed) {
            object.add("message", summary_of(judgement))
                .add_array("mismatches", judgement.mismatches, write_mismatch)
                .add("details", report.details);
        }
        object.close_line();
        output.flush_if_full();
    }

    void finish(Output& output, const RunReport& run) override {
        JsonObject object(output.buffer());
        object.add("passed", run.totals.passed)
            .add("failed", run.totals.failed)
            .add("skipped", run.totals.skipped);
        if (run.totals.others > 0) {
            object.add("others", run.totals.others);
        }
        if (!run.troubles.empty()) {
            object.add_array("errors", run.troubles);
        }
        if (!run.notes.empty()) {
            object.add("text", run.notes);
        }
        object.close_line();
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
