// The count as `play` keeps it. Trouble with the file is a warning, and never stops a game.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "store/count_file.hpp"

namespace fourinarow {

class Scorekeeper {
public:
    /// With no file, games are tallied for the screen only, as those of two people always are.
    explicit Scorekeeper(std::optional<CountFile> file);

    [[nodiscard]] GameCount count(std::optional<Opponent> opponent) const;

    /// Takes in games that ended elsewhere meanwhile.
    void refresh();

    void add(std::optional<Opponent> opponent, std::optional<Side> winner);

    [[nodiscard]] bool is_counting() const { return file_.has_value(); }

    /// What went wrong since the last call, if anything.
    std::optional<std::string> take_warning() { return std::exchange(warning_, std::nullopt); }

private:
    std::optional<CountFile> file_;
    std::map<std::optional<Opponent>, GameCount> counts_;
    std::optional<std::string> warning_;
};

}  // namespace fourinarow
