// make-book: computes the opening book. docs/solver.md says how to run it.
#include <algorithm>
#include <charconv>
#include <chrono>
#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "make_book/batch_solver.hpp"
#include "make_book/journal.hpp"
#include "make_book/plan.hpp"

namespace fourinarow::bookgen {
namespace {

/// After this many deeper positions, the next are chosen in the light of what those cost.
constexpr std::size_t round_size = 8192;

unsigned parse_number(std::string_view text) {
    unsigned number = 0;
    const char* const end = text.data() + text.size();
    if (const auto [rest, error] = std::from_chars(text.data(), end, number);
        error != std::errc() || rest != end) {
        throw std::runtime_error("not a whole number: " + std::string(text));
    }
    return number;
}

void solve_full_layer(BatchSolver& batch_solver, Journal& journal) {
    batch_solver.solve(missing_from_full_layer(journal), journal);
    if (const std::size_t left = missing_from_full_layer(journal).size(); left != 0) {
        throw std::runtime_error("out of time with " + std::to_string(left) +
                                 " positions to go; run again to resume");
    }
}

void solve_slow_positions(BatchSolver& batch_solver, Journal& journal) {
    const std::size_t implied = book_records(journal).size() - journal.entries().size();
    while (batch_solver.has_time() && implied + journal.entries().size() < most_records) {
        const std::size_t room = most_records - implied - journal.entries().size();
        batch_solver.solve(likely_slow(journal, std::min(room, round_size)), journal);
    }
}

void write_book(const std::vector<solver::Book::Record>& records, const std::string& path) {
    const std::string partial = path + ".part";
    std::ofstream file(partial, std::ios::binary);
    for (const solver::Book::Record& record : records) {
        for (const std::uint8_t byte : record) {
            file.put(static_cast<char>(byte));
        }
    }
    file.close();
    if (!file) {
        throw std::runtime_error("cannot write " + partial);
    }
    std::filesystem::rename(partial, path);
    std::cout << "wrote " << records.size() << " positions to " << path << '\n';
}

void make_book(const std::vector<std::string>& arguments) {
    const std::chrono::minutes allowed(parse_number(arguments[2]));
    const unsigned threads = std::max(parse_number(arguments[3]), 1U);
    BatchSolver batch_solver(parse_number(arguments[4]), threads,
                             BatchSolver::Clock::now() + allowed);
    Journal journal(arguments[0]);
    solve_full_layer(batch_solver, journal);
    solve_slow_positions(batch_solver, journal);
    write_book(book_records(journal), arguments[1]);
}

}  // namespace
}  // namespace fourinarow::bookgen

int main(int argc, char** argv) {
    if (argc != 6) {
        std::cerr << "usage: make-book JOURNAL BOOK MINUTES THREADS TABLE_MB\n";
        return 2;
    }
    try {
        fourinarow::bookgen::make_book({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "make-book: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
