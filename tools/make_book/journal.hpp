// Every position solved so far, kept in a file so that a run can be cut off and resumed.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <unordered_map>

#include "fourinarow/game.hpp"

namespace fourinarow::bookgen {

struct Solved {
    Game game;
    int score = 0;
    std::uint64_t nodes = 0;  ///< What it took to solve.
};

/// One line for each position: its moves, its score and its nodes.
class Journal {
public:
    /// Reads the file, if there is one, and drops an unfinished last line.
    explicit Journal(const std::filesystem::path& path);

    /// Several threads may call this at once, but nothing else meanwhile.
    void add(const Solved& solved);

    /// The entry for `position` or its mirror image, or null.
    [[nodiscard]] const Solved* find(const Position& position) const;
    /// By `Book::code_of`.
    [[nodiscard]] const std::unordered_map<std::uint64_t, Solved>& entries() const {
        return entries_;
    }

private:
    void read(const std::filesystem::path& path);

    std::unordered_map<std::uint64_t, Solved> entries_;
    std::mutex mutex_;
    std::ofstream file_;
};

}  // namespace fourinarow::bookgen
