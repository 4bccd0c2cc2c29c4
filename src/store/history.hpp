// Your finished games, oldest first. The file only grows at its end, so adding to it and reading
// the latest cost the same however long it is. Each method throws `Failure`.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "store/count_file.hpp"
#include "store/stored_text.hpp"

namespace fourinarow {

struct KeptGame {
    PlayedGame played;
    std::string date;  ///< In UTC, as `2026-01-31T18:05:00Z`.
};

class History {
public:
    explicit History(const CountFile& count) : file_(count.folder() / "games", "games", 1) {}

    /// Adds nothing, and returns false, if it `has` this game.
    [[nodiscard]] bool add(const PlayedGame& played) const;
    /// Whether this very game, with this ending, is among the `recent` ones.
    [[nodiscard]] bool has(const PlayedGame& played) const;
    /// Visits every game that can be read, and only then fails for those that cannot.
    void for_each(const std::function<void(const KeptGame&)>& visit) const;
    /// The last few hundred, without any that cannot be read.
    [[nodiscard]] std::vector<KeptGame> recent() const;

    void clear() const;

private:
    [[nodiscard]] std::string recent_text() const;

    StoredFile file_;
};

}  // namespace fourinarow
