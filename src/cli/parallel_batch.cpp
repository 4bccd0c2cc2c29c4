#include "cli/parallel_batch.hpp"

#include <vector>

namespace fourinarow {
namespace {

struct Job {
    std::string input;
    std::uint64_t line;
    Result<Entry> entry;
    Result<std::string> answer = std::string();
};

void work_off(std::vector<Job>& jobs, Batch& batch, Solver& solver, const SolvedAnswer& answer) {
    const auto work = [&](Solver& lent, std::size_t index) {
        Job& job = jobs[index];
        job.answer = job.entry ? answer(*job.entry, lent) : job.entry.error();
    };
    if (jobs.size() == 1) {
        work(solver, 0);
    } else if (!jobs.empty()) {
        solver.for_each(jobs.size(), work);
    }
    for (const Job& job : jobs) {
        if (job.answer) {
            batch.begin_answer_text() += *job.answer;
        }
        batch.settle(job.input, job.line,
                     job.answer ? std::nullopt : std::optional(job.answer.error()));
    }
    jobs.clear();
}

}  // namespace

ExitStatus answer_in_parallel(Batch& batch, Solver& solver, unsigned threads,
                              const SolvedAnswer& answer) {
    // Enough for each thread that few stand idle while the slowest position finishes.
    const std::size_t most_jobs = threads == 1 ? 1 : std::size_t{64} * threads;
    std::vector<Job> jobs;
    const auto catch_up = [&] { work_off(jobs, batch, solver, answer); };
    batch.read_each(
        [&](const Record& record) {
            jobs.push_back({std::string(record.input), record.line,
                            read_entry(record, batch.entry_options())});
            if (jobs.size() >= most_jobs) {
                catch_up();
            }
        },
        {{}, catch_up});
    catch_up();
    return batch.finish();
}

}  // namespace fourinarow
