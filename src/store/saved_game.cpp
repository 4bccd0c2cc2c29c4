#include "store/saved_game.hpp"

#include <fmt/format.h>

#include "store/stored_text.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view saved_kind = "resume";

}  // namespace

std::optional<SavedGame> load_saved_game(const CountFile& count) {
    const Path path = count.folder() / saved_kind;
    const std::optional<std::string> text = read_only_line(path, saved_kind);
    if (!text) {
        return std::nullopt;
    }
    const StoredLine line(*text);
    const std::optional<Round> round = line.round();
    const Milliseconds pace(parse_integer<int>(line["pace"]).value_or(-1));
    if (!round || pace.count() < 0 || pace > slowest_pace ||
        (line["style"] != "ascii" && line["style"] != "unicode")) {
        fail_for_damage(path, 2, "is no game with its settings");
    }
    return SavedGame{*round, line["style"] == "unicode", pace};
}

void save_game(const CountFile& count, const SavedGame& saved) {
    if (load_saved_game(count) == saved) {
        return;
    }
    write_only_line(count.folder() / saved_kind, saved_kind,
                    fmt::format("{} pace={} style={}", words_of(saved.round), saved.pace.count(),
                                saved.unicode ? "unicode" : "ascii"));
}

}  // namespace fourinarow
