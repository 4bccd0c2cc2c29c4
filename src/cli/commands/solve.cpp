#include <functional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "cli/batch.hpp"
#include "records/record_game.hpp"
#include "render/solution.hpp"

namespace fourinarow {
namespace {

/// The lines that answer for a position. It may be called on several threads at once.
using SolvedAnswer = std::function<Result<std::string>(const GameRecord&, Solver&)>;

struct Job {
    std::string input;
    std::uint64_t line;
    Result<GameRecord> given;
    Result<std::string> answer = std::string();
};

void work_off(std::vector<Job>& jobs, Batch& batch, Solver& solver, const SolvedAnswer& answer) {
    const auto work = [&](Solver& lent, std::size_t index) {
        Job& job = jobs[index];
        job.answer = job.given ? answer(*job.given, lent) : job.given.error();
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

/// Positions that are ready together get a thread each. A lone one gets them all.
ExitStatus answer_in_parallel(Batch& batch, const Settings& settings, Solver& solver,
                              unsigned threads, const SolvedAnswer& answer) {
    // Enough for each thread that few stand idle while the slowest position finishes.
    const std::size_t most_jobs = threads == 1 ? 1 : std::size_t{64} * threads;
    std::vector<Job> jobs;
    const auto catch_up = [&] { work_off(jobs, batch, solver, answer); };
    batch.read_each(
        [&](const Record& record) {
            jobs.push_back(
                {std::string(record.input), record.line, read_game(record, settings.game)});
            if (jobs.size() >= most_jobs) {
                catch_up();
            }
        },
        {{}, catch_up});
    catch_up();
    return batch.finish();
}

constexpr Option all_scores_option{
    "--all", {}, "Print seven scores, one per column; - for a full one"};
constexpr Option weak_option{"--weak", {}, "Print only win, draw or loss, which is quicker"};
constexpr Option explain_score_option{
    "--explain", {}, "Say it in words, with the best line", &weak_option};
constexpr Option no_book_option{"--no-book", {}, "Search even the positions in the opening book"};
constexpr Option threads_option{"--threads", whole_number("N", 1, 256),
                                "Threads to search with; 1 by default"};
constexpr Option hash_option{"--hash", whole_number("MB", 1, 1 << 24),
                             "The most memory for the search table; 64 by default"};
constexpr Option stats_option{"--stats", {}, "Report nodes and time on standard error"};

SolverOptions solver_options_of(const Arguments& arguments) {
    SolverOptions options;
    options.use_book = !arguments.has(no_book_option);
    options.threads = static_cast<unsigned>(arguments.number(threads_option).value_or(1));
    options.table_megabytes = arguments.number(hash_option).value_or(options.table_megabytes);
    return options;
}

ExitStatus run_solve(const Arguments& arguments, const Settings& settings) {
    const SolutionRequest request{arguments.has(all_scores_option), arguments.has(weak_option),
                                  arguments.has(explain_score_option), settings.json};
    const SolverOptions options = solver_options_of(arguments);
    Batch batch(arguments, settings, request.in_words ? AnswerForm::Blocks : AnswerForm::Lines);
    Solver solver = batch.make_solver(options);
    const Instant start = Clock::now();
    const ExitStatus status =
        answer_in_parallel(batch, settings, solver, options.threads,
                           [&](const GameRecord& given, Solver& lent) -> Result<std::string> {
                               if (auto error = no_move_to_make(given)) {
                                   return *std::move(error);
                               }
                               return solution_text(given, request, settings.style, lent);
                           });
    if (arguments.has(stats_option)) {
        const std::chrono::duration<double> seconds = Clock::now() - start;
        batch.tell(fmt::format("{} nodes in {:.3f} s, {:.1f} million a second", solver.nodes(),
                               seconds.count(),
                               static_cast<double>(solver.nodes()) / 1e6 / seconds.count()));
    }
    return status;
}

}  // namespace

Command solve_command() {
    return {"solve",
            moves_operand,
            "Print the exact score for the side to move",
            "A draw is 0. A win is 22 minus the discs that the winner has dropped by then, and a "
            "loss is the same, negative.",
            "fourinarow solve 4453 --all",
            with_position_options({&all_scores_option, &weak_option, &explain_score_option,
                                   &no_book_option, &threads_option, &hash_option, &stats_option,
                                   &option::style}),
            run_solve};
}

}  // namespace fourinarow
