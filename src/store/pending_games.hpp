// The finished games that may not be in the count yet. Keeping a game and counting it change two
// files, and a kill or a full disk can come between them. So each game is written here first, and
// stays until both are done. Each method throws `Failure`.
#pragma once

#include <vector>

#include "store/stored_text.hpp"

namespace fourinarow {

struct PendingGame {
    PlayedGame played;
    /// How many games had ended like this one when it ended. It is added to the count only while
    /// that number stands there, so it cannot be added twice.
    std::uint64_t counted_before = 0;
};

class PendingGames {
public:
    /// The file lies beside the `count`, so that it can be written whenever the count can.
    explicit PendingGames(const Path& count) : file_(count.native() + ".pending", "pending", 1) {}

    /// Hold this from reading the games to writing them.
    [[nodiscard]] FileLock lock() const { return {file_.path(), lock_patience}; }
    /// Oldest first.
    [[nodiscard]] std::vector<PendingGame> read() const;
    /// With no games, the file is removed.
    void write(const std::vector<PendingGame>& games) const;

private:
    StoredFile file_;
};

}  // namespace fourinarow
