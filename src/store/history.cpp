#include "store/history.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "os/input.hpp"
#include "records/line_reader.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// Ends a line that a writer did not live to finish, once another line follows it.
constexpr std::string_view torn_mark = " # unfinished line";
constexpr std::size_t recent_bytes = 40 * std::size_t{1024};

/// The date comes last and has one length, so a line that was cut short is never taken for whole.
std::optional<KeptGame> kept_game_in(const StoredLine& line) {
    constexpr std::size_t date_length = 20;
    const std::optional<PlayedGame> played = line.played_game();
    const std::string_view date = line["date"];
    if (!played || !played->game.is_over() || date.size() != date_length ||
        date.find_first_not_of("0123456789-:TZ") != std::string_view::npos) {
        return std::nullopt;
    }
    return KeptGame{*played, std::string(date)};
}

/// Visits the games on one line, of which there are several if an editor has joined lines. Moves
/// that follow a date start another game. Returns whether all of the line was understood.
bool visit_games_in(std::string_view text, const std::function<void(const KeptGame&)>& visit) {
    const StoredLine line(text);
    const auto line_end = line.words().end();
    bool is_whole = true;
    auto start = line.words().begin();
    do {
        const auto date = std::ranges::find(start, line_end, "date", &StoredWord::key);
        const auto end = std::ranges::find(date, line_end, "moves", &StoredWord::key);
        if (const std::optional<KeptGame> kept =
                kept_game_in(StoredLine(std::vector(start, end)))) {
            visit(*kept);
        } else {
            is_whole = false;
        }
        start = end;
    } while (start != line_end);
    return is_whole;
}

/// The games in `end`, which is the end of the file.
std::vector<KeptGame> games_in(std::string_view end) {
    // The first line names the format, or is the end of a line, which could pass for a short game.
    const std::size_t second_line = std::min(end.find_first_of("\r\n"), end.size());
    std::vector<KeptGame> games;
    for (const std::string_view line : split(end.substr(second_line), "\r\n")) {
        visit_games_in(line, [&](const KeptGame& kept) { games.push_back(kept); });
    }
    return games;
}

bool has_game(std::string_view end, const PlayedGame& played) {
    // Looking for the digits is much quicker than reading the games, and nearly always settles it.
    if (!contains(end, std::to_string(played.id))) {
        return false;
    }
    const auto is_this = [&](const KeptGame& kept) { return is_same_ending(kept.played, played); };
    return std::ranges::any_of(games_in(end), is_this);
}

/// What must be written after `end`, the end of the file, before another line can follow.
std::string line_break_after(std::string_view end) {
    const std::size_t last_break = end.find_last_of("\r\n");
    if (last_break == end.size() - 1) {
        return "";
    }
    const std::string_view line = end.substr(last_break + 1);
    const bool is_first_line = contains(keyword(line), "fourinarow");
    const bool is_whole = is_first_line || visit_games_in(line, [](const KeptGame&) {});
    return std::string(is_whole ? "" : torn_mark) + '\n';
}

}  // namespace

bool History::add(const PlayedGame& played) const {
    const std::string line =
        fmt::format("{} result={} date={:%Y-%m-%dT%H:%M:%SZ}\n", words_of(played),
                    result_name(played.game, played.setup.first), fmt::gmtime(std::time(nullptr)));
    const FileLock lock = file_.lock();
    if (!file_.exists()) {
        file_.replace(line, StoredFile::Sync::Yes);
        return true;
    }
    const std::string end = read_end_of_file(file_.path(), recent_bytes);
    if (has_game(end, played)) {
        return false;
    }
    append_to_file(file_.path(), line_break_after(end) + line);
    return true;
}

bool History::has(const PlayedGame& played) const {
    return has_game(recent_text(), played);
}

std::string History::recent_text() const {
    return file_.exists() ? read_end_of_file(file_.path(), recent_bytes) : "";
}

void History::for_each(const std::function<void(const KeptGame&)>& visit) const {
    if (!file_.exists()) {
        return;
    }
    Input input(file_.path().native());
    LineReader lines(input);
    while (keyword(lines.next().value().text).empty()) {
    }
    std::optional<std::uint64_t> first_damaged;
    while (const std::optional<Line> line = lines.next()) {
        const std::string_view text = trim(line->text);
        if (text.empty() || text.starts_with('#')) {
            continue;
        }
        const bool has_line_break = line->end > line->start + line->text.size();
        const bool is_torn = text.ends_with(torn_mark) || !has_line_break;
        if (!visit_games_in(text, visit) && !is_torn && !first_damaged) {
            first_damaged = lines.number() - 1;
        }
    }
    if (first_damaged) {
        file_.fail_for_damage(*first_damaged, "is no finished game; the others are whole");
    }
}

std::vector<KeptGame> History::recent() const {
    return games_in(recent_text());
}

void History::clear() const {
    if (file_.exists()) {
        const FileLock lock = file_.lock();
        remove_file(file_.path());
    }
}

}  // namespace fourinarow
