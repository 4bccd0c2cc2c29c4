#include "store/pending_games.hpp"

#include <fmt/format.h>

#include "util/text.hpp"

namespace fourinarow {

std::vector<PendingGame> PendingGames::read() const {
    const std::string body = file_.read_body().value_or("");
    std::vector<PendingGame> games;
    for (const std::string_view text : split(body, "\r\n")) {
        const StoredLine line(text);
        const std::optional<PlayedGame> played = line.played_game();
        const auto counted_before = parse_integer<std::uint64_t>(line["counted_before"]);
        if (!played || !played->game.is_over() || !played->setup.partner.opponent() ||
            !counted_before) {
            file_.fail_for_damage(games.size() + 2, "is no finished game");
        }
        games.push_back({*played, *counted_before});
    }
    return games;
}

void PendingGames::write(const std::vector<PendingGame>& games) const {
    if (games.empty()) {
        remove_file(file_.path());
        return;
    }
    std::string body;
    for (const PendingGame& game : games) {
        body += fmt::format("{} counted_before={}\n", words_of(game.played), game.counted_before);
    }
    file_.replace(body, StoredFile::Sync::Yes);
}

}  // namespace fourinarow
