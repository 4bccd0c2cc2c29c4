#include "store/stored_text.hpp"

#include <fmt/format.h>

#include "notation/position.hpp"
#include "os/failure.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::uint64_t stored_version = 1;

/// Blank lines before it do not count.
std::size_t end_of_first_line(std::string_view text) {
    return std::min(text.find_first_of("\r\n", text.find_first_of("fF")), text.size());
}

}  // namespace

bool has_stored_text(const Path& path, std::string_view kind) {
    constexpr std::size_t longest_first_line = 256;
    const std::string start = read_file(path, longest_first_line).value_or("");
    const std::string first_line = keyword(start.substr(0, end_of_first_line(start)));
    const std::vector<std::string_view> words = split(first_line);
    const bool is_ours = words.size() == 3 && words[0] == "fourinarow" && words[1] == kind;
    const std::uint64_t version = is_ours ? parse_integer<std::uint64_t>(words[2]).value_or(0) : 0;
    if (version > stored_version) {
        throw Failure(fmt::format(
            "{} is from a newer release: its format is version {}. Upgrade, or pass --count-file",
            path.native(), version));
    }
    if (version == 0 && !start.empty()) {
        fail_for_damage(path, 1, "should be " + quote(trim(first_line_of(kind))) + " in UTF-8");
    }
    return version != 0;
}

std::string first_line_of(std::string_view kind) {
    return fmt::format("fourinarow {} {}\n", kind, stored_version);
}

std::optional<std::string> read_only_line(const Path& path, std::string_view kind) {
    constexpr std::size_t most_bytes = 4096;
    if (!has_stored_text(path, kind)) {
        return std::nullopt;
    }
    const std::string text = read_file(path, most_bytes).value_or("");
    return text.substr(end_of_first_line(text));
}

void write_only_line(const Path& path, std::string_view kind, std::string_view line) {
    make_folder(path.parent_path());
    const Draft draft(path);
    draft.write(fmt::format("{}{}\n", first_line_of(kind), line));
    draft.commit(false);
}

void fail_for_damage(const Path& path, std::uint64_t line, std::string_view which) {
    throw Failure(fmt::format("{} is damaged at line {}, which {}. Mend it, or remove it",
                              path.native(), line, which));
}

StoredLine::StoredLine(std::string_view text) : words_(split(without_comment(text))) {}

std::string_view StoredLine::operator[](std::string_view key) const {
    for (const std::string_view word : words_) {
        if (word.size() > key.size() && word[key.size()] == '=' && word.starts_with(key)) {
            return word.substr(key.size() + 1);
        }
        if (key == "moves" && word.find('=') == std::string_view::npos) {
            return word;
        }
    }
    return "";
}

std::optional<Round> StoredLine::round() const {
    const StoredLine& line = *this;
    const std::optional<Game> game =
        line["moves"] == empty_game_name ? Game() : Game::from_digits(line["moves"]);
    const std::optional<Side> first = side_named(line["first"]);
    const std::optional<Opponent> opponent = opponent_named(line["opponent"]);
    const std::optional<std::uint64_t> seed = parse_integer<std::uint64_t>(line["seed"]);
    const int unordered =
        line["unordered"].empty() ? 0 : parse_integer<int>(line["unordered"]).value_or(-1);
    if (line["moves"].empty() || !game || !first || (!opponent && line["opponent"] != human_name) ||
        !seed || unordered < 0 || unordered > game->size()) {
        return std::nullopt;
    }
    return Round{{opponent, *first},
                 *seed,
                 *game,
                 unordered,
                 line["practice"] == "yes",
                 game->is_over() || line["ended"] == "yes"};
}

std::string words_of(const Round& round) {
    std::string words =
        fmt::format("{} first={} opponent={} seed={}", move_string(round.game, Numbering::FromOne),
                    name_of(round.setup.first), partner_name(round.setup.opponent), round.seed);
    words += round.unordered_discs > 0 ? fmt::format(" unordered={}", round.unordered_discs) : "";
    words += round.is_practice ? " practice=yes" : "";
    return words + (round.has_ended && !round.game.is_over() ? " ended=yes" : "");
}

}  // namespace fourinarow
