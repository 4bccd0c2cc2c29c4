// Where you left off: one game and the settings. Each function throws `Failure`.
#pragma once

#include <optional>

#include "game/round.hpp"
#include "store/count_file.hpp"

namespace fourinarow {

inline constexpr Milliseconds default_pace{400};
inline constexpr Milliseconds slowest_pace{60'000};

struct SavedGame {
    Round round;
    bool unicode = false;
    Milliseconds pace = default_pace;

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

/// Nothing if none has been saved beside this count.
std::optional<SavedGame> load_saved_game(const CountFile& count);

/// Replaces the one before, unless that cannot be read.
void save_game(const CountFile& count, const SavedGame& saved);

}  // namespace fourinarow
