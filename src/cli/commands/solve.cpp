#include <functional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "answers/csv_answers.hpp"
#include "answers/solution_answers.hpp"
#include "cli/batch.hpp"
#include "records/record.hpp"
#include "reports/solution_report.hpp"

namespace fourinarow {
namespace {

constexpr Option all_scores_option{
    "--all", {}, "Print the score of each column, or - if the column is full"};
constexpr Option weak_option{"--weak", {}, "Print only win, draw or loss, which is quicker"};
constexpr Option explain_score_option{
    "--explain",
    {},
    "Explain the score in words, with the best line of play and the winner's plan",
    &weak_option};
constexpr Option solution_style_option{"--style",
                                       {"STYLE", [] { return split("ascii unicode"); }},
                                       "How --explain draws the grid (default: ascii)"};
constexpr Option no_book_option{
    "--no-book", {}, "Search every position, even if it is in the opening book"};
constexpr Option threads_option{"--threads", whole_number("N", 1, 256),
                                "How many threads search (default: 1)"};
constexpr Option hash_option{
    "--hash", whole_number("MB", 1, 1 << 24),
    "The most memory that the search's table may take, in MiB (default: 64)"};
constexpr Option stats_option{
    "--stats",
    {},
    "Report on standard error how many positions were searched, and how long it took"};

SolverOptions solver_options_of(const Arguments& arguments) {
    SolverOptions options;
    options.use_book = !arguments.has(no_book_option);
    options.threads = static_cast<unsigned>(arguments.number(threads_option).value_or(1));
    options.table_megabytes = arguments.number(hash_option).value_or(options.table_megabytes);
    return options;
}

/// The names of the fields in our own answers. If `--keep` copies a field that has one of these
/// names, the copy is renamed.
std::string own_names(const SolutionRequest& request) {
    return fmt::format(",score{}{}", request.each_column ? column_headings("score") : "",
                       request.explained ? ",plan" : "");
}

std::string solution_text(const Solution& solution, const AnnotatedGame& given,
                          const Settings& settings) {
    if (settings.json) {
        return solution_json(solution, given);
    }
    if (settings.csv) {
        return solution_row(solution, given, settings.style.numbering);
    }
    return solution.explanation ? solution_report(solution, given, settings.style)
                                : solution_line(solution);
}

ExitStatus run_solve(const Arguments& arguments, const Settings& settings) {
    const SolutionRequest request{.each_column = arguments.has(all_scores_option),
                                  .weak = arguments.has(weak_option),
                                  .explained = arguments.has(explain_score_option)};
    if (request.explained && settings.csv) {
        arguments.fail("--explain excludes --csv.");
    }
    const SolverOptions options = solver_options_of(arguments);
    Batch batch(arguments, settings, request.explained ? AnswerForm::Blocks : AnswerForm::Lines,
                own_names(request));
    Solver solver = batch.make_solver(options);
    const Instant start = Clock::now();
    const ExitStatus status = batch.answer_in_parallel(
        solver, options.threads, [&](const AnnotatedGame& given, Solver& lent) {
            return solution_text(solve(given.game, request, lent), given, settings);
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
            "A draw scores 0. A win scores 22 minus the number of discs that the winner has "
            "dropped when the game ends, so a quicker win scores more. A loss scores the negative "
            "of the winner's score.",
            "fourinarow solve 4453 --all",
            with_position_options({&all_scores_option, &weak_option, &explain_score_option,
                                   &no_book_option, &threads_option, &hash_option, &stats_option,
                                   &solution_style_option, &option::csv, &option::keep}),
            run_solve,
            answering_statuses};
}

}  // namespace fourinarow
