// Perfect play: exact scores, verdicts and best moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "fourinarow/position.hpp"

namespace fourinarow {

struct SolverOptions {
    /// The most memory that the table of searched positions may take, in MiB. 0 counts as 1.
    std::size_t table_megabytes = 64;
    /// 0 counts as 1.
    unsigned threads = 1;
    bool use_book = true;
    /// If set, it is given `Solver::nodes()` every few milliseconds of search, only ever on the
    /// thread that called the solver. Returning false makes that call throw `SearchStopped`.
    std::function<bool(std::uint64_t nodes)> keep_going;
};

/// `keep_going` returned false. The solver can still be used.
class SearchStopped : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "the search was stopped"; }
};

/// The table could not be allocated. The message gives its size.
class TableUnavailable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class Verdict : std::uint8_t { Loss, Draw, Win };

/// Answers for the side to move, under best play by both. A draw scores 0. A win scores 22 minus
/// the number of discs that the winner has dropped by then, and a loss the same, negated.
///
/// Every position must come from a legal game. If that is won or the grid is full, the call throws
/// `std::invalid_argument`. A solver keeps what it learns from one call to the next, and takes
/// calls from one thread at a time.
class Solver {
public:
    /// Cheap: the table is allocated by the first search.
    explicit Solver(SolverOptions options = {});
    Solver(Solver&& other) noexcept;
    Solver& operator=(Solver&& other) noexcept;
    ~Solver();

    /// All the threads work on this one position, as they do in the next five.
    int score(const Position& position);
    /// The sign of the score, which takes less work to find.
    Verdict verdict(const Position& position);
    /// Whether the score is `target` or more. The sooner the win that decides it, the less work.
    bool reaches(const Position& position, int target);
    /// What the side to move scores by playing each column: nothing for a full one.
    PerColumn<std::optional<int>> scores(const Position& position);
    /// The column with the best score, ties in centre order.
    Column best_column(const Position& position);
    /// `best_column` for both sides, to the end of the game.
    std::vector<Column> best_line(const Position& position);

    /// Calls `task` once for each index below `count`, starting them in order. The calls are
    /// spread over the threads, each of which lends `task` a single-threaded solver that shares
    /// this one's table. The first exception stops the rest and is thrown from here.
    void for_each(std::size_t count, const std::function<void(Solver&, std::size_t index)>& task);

    /// The positions searched so far, by all threads.
    [[nodiscard]] std::uint64_t nodes() const;

private:
    class Impl;
    explicit Solver(std::unique_ptr<Impl> impl);

    std::unique_ptr<Impl> impl_;
};

}  // namespace fourinarow
