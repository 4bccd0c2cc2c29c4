// Where you left off: one game and the settings. Each function throws `Failure`.
#pragma once

#include <optional>

#include "game/appearance.hpp"
#include "game/played_game.hpp"
#include "store/count_file.hpp"

namespace fourinarow {

inline constexpr Milliseconds default_pace{400};
inline constexpr Milliseconds slowest_pace{60'000};

struct SavedGame {
    PlayedGame played;
    Appearance appearance = Appearance::Ascii;
    Milliseconds pace = default_pace;
};

/// What one window has changed. The rest stays as it is, since another window may have saved it.
struct SavedChanges {
    std::optional<PlayedGame> played{};
    /// If set, `played` is a game without moves, and this is the id of the one that it cleared. It
    /// must not replace any other unfinished game, which belongs to another window.
    std::optional<std::uint64_t> cleared_game{};
    std::optional<Appearance> appearance{};
    std::optional<Milliseconds> pace{};
    /// The id of a game in which the player had help. Help is no move, so it does not make that
    /// game the saved one.
    std::optional<std::uint64_t> helped_game{};
};

/// Nothing if none has been saved beside this count.
std::optional<SavedGame> load_saved_game(const CountFile& count);

/// A file that cannot be read is left as it is.
void save_changes(const CountFile& count, const SavedChanges& changes);

}  // namespace fourinarow
