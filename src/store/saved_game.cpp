#include "store/saved_game.hpp"

#include <fmt/format.h>

#include "store/stored_text.hpp"
#include "util/random.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// Version 2 added the style `words`, and the keys `id` and `helped`.
StoredFile resume_file(const CountFile& count) {
    return {count.folder() / "resume", "resume", 2};
}

}  // namespace

std::optional<SavedGame> load_saved_game(const CountFile& count) {
    const StoredFile file = resume_file(count);
    const std::optional<std::string> text = file.read_body();
    if (!text) {
        return std::nullopt;
    }
    const StoredLine line(*text);
    std::optional<PlayedGame> played = line.played_game();
    const std::optional<Appearance> appearance = appearance_named(line["style"]);
    const Milliseconds pace(parse_integer<int>(line["pace"]).value_or(-1));
    if (!played || !appearance || pace.count() < 0 || pace > slowest_pace) {
        file.fail_for_damage(2, "is no game with its settings");
    }
    if (played->id == 0) {
        // Version 1 has none, and every window that resumes the game must come to the same one.
        played->id = derive(played->seed, played->game.position().key());
    }
    return SavedGame{*played, *appearance, pace};
}

void save_changes(const CountFile& count, const SavedChanges& changes) {
    const StoredFile file = resume_file(count);
    const FileLock lock = file.lock();
    const SavedGame old = load_saved_game(count).value_or(SavedGame());
    const bool is_anothers =
        changes.cleared_game && changes.cleared_game != old.played.id && is_in_progress(old.played);
    PlayedGame played = is_anothers ? old.played : changes.played.value_or(old.played);
    if (changes.helped_game == played.id) {
        played.was_helped = true;
    }
    // Waiting for the disk would slow every drop.
    file.replace(fmt::format("{} pace={} style={}\n", words_of(played),
                             changes.pace.value_or(old.pace).count(),
                             name_of(changes.appearance.value_or(old.appearance))),
                 StoredFile::Sync::No);
}

}  // namespace fourinarow
