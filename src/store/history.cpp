#include "store/history.hpp"

#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "os/input.hpp"
#include "records/line_reader.hpp"
#include "store/stored_text.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view history_kind = "games";
/// Ends a line that a writer did not live to finish, once another follows it.
constexpr std::string_view torn_mark = " # unfinished line";

/// The date comes last and has one length, so a line that was cut short is never taken for whole.
std::optional<KeptGame> game_in(std::string_view text) {
    constexpr std::size_t date_length = 20;
    const StoredLine line(text);
    const std::optional<Round> round = line.round();
    const std::string_view date = line["date"];
    if (!round || !round->game.is_over() || date.size() != date_length ||
        date.find_first_not_of("0123456789-:TZ") != std::string_view::npos) {
        return std::nullopt;
    }
    return KeptGame{*round, std::string(date)};
}

}  // namespace

History::History(const CountFile& count) : path_(count.folder() / history_kind) {}

void History::add(const Round& round) const {
    const std::string line =
        fmt::format("{} result={} date={:%Y-%m-%dT%H:%M:%SZ}\n", words_of(round),
                    result_name(round.game, round.setup.first), fmt::gmtime(std::time(nullptr)));
    make_folder(path_.parent_path());
    const FileLock lock(path_, lock_patience);
    if (!has_stored_text(path_, history_kind)) {
        replace_file(path_, first_line_of(history_kind) + line);
        return;
    }
    const bool is_whole = is_among(read_end_of_file(path_, 1).back(), "\r\n");
    append_to_file(path_, is_whole ? line : fmt::format("{}\n{}", torn_mark, line));
}

void History::for_each(const std::function<void(const KeptGame&)>& visit) const {
    if (!has_stored_text(path_, history_kind)) {
        return;
    }
    Input input(path_.native());
    LineReader lines(input);
    while (keyword(lines.next().value().text).empty()) {
    }
    std::optional<std::uint64_t> first_damaged;
    while (const std::optional<Line> line = lines.next()) {
        const std::string_view text = trim(line->text);
        const bool is_torn =
            text.ends_with(torn_mark) || line->end == line->start + line->text.size();
        if (const std::optional<KeptGame> kept = game_in(text)) {
            visit(*kept);
        } else if (!text.empty() && !text.starts_with('#') && !is_torn) {
            first_damaged = first_damaged.value_or(lines.number() - 1);
        }
    }
    if (first_damaged) {
        fail_for_damage(path_, *first_damaged, "is no finished game; the others are whole");
    }
}

std::vector<KeptGame> History::recent() const {
    constexpr std::size_t recent_bytes = 32 * std::size_t{1024};
    const std::string end =
        has_stored_text(path_, history_kind) ? read_end_of_file(path_, recent_bytes) : "";
    std::vector<KeptGame> games;
    // The first line is the format's, or the end of one, which could pass for a shorter game.
    for (const std::string_view line :
         split(std::string_view(end).substr(std::min(end.find_first_of("\r\n"), end.size())),
               "\r\n")) {
        if (std::optional<KeptGame> kept = game_in(line)) {
            games.push_back(*std::move(kept));
        }
    }
    return games;
}

void History::clear() const {
    if (has_stored_text(path_, history_kind)) {
        const FileLock lock(path_, lock_patience);
        remove_file(path_);
    }
}

}  // namespace fourinarow
