#include "store/saved_game.hpp"

#include <fmt/format.h>

#include "os/failure.hpp"
#include "store/stored_text.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view saved_kind = "resume";

}  // namespace

std::optional<SavedGame> load_saved_game(const CountFile& count) {
    constexpr std::size_t most_bytes = 4096;
    const Path path = count.folder() / saved_kind;
    if (!has_stored_text(path, saved_kind)) {
        return std::nullopt;
    }
    const std::string text = read_file(path, most_bytes).value_or("");
    const StoredLine line(
        std::string_view(text).substr(std::min(text.find_first_of("\r\n"), text.size())));
    const std::optional<Round> round = line.round();
    const Milliseconds pace(parse_integer<int>(line["pace"]).value_or(-1));
    if (!round || pace.count() < 0 || pace > slowest_pace ||
        (line["style"] != "ascii" && line["style"] != "unicode")) {
        throw Failure(
            path.native() +
            " is damaged at line 2, which is no game with its settings. Mend it, or remove it");
    }
    return SavedGame{*round, line["style"] == "unicode", pace};
}

void save_game(const CountFile& count, const SavedGame& saved) {
    if (load_saved_game(count) == saved) {
        return;
    }
    make_folder(count.folder());
    const Draft draft(count.folder() / saved_kind);
    draft.write(fmt::format("{}{} pace={} style={}\n", first_line_of(saved_kind),
                            words_of(saved.round), saved.pace.count(),
                            saved.unicode ? "unicode" : "ascii"));
    draft.commit(false);  // Each drop would else wait for the disk.
}

}  // namespace fourinarow
