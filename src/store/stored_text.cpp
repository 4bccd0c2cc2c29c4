#include "store/stored_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "notation/position.hpp"
#include "os/failure.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// Blank lines before the first line do not count.
std::size_t end_of_first_line(std::string_view text) {
    return std::min(text.find_first_of("\r\n", text.find_first_of("fF")), text.size());
}

}  // namespace

std::string StoredFile::first_line() const {
    return fmt::format("fourinarow {} {}\n", kind_, version_);
}

bool StoredFile::exists() const {
    constexpr std::size_t longest_first_line = 256;
    const std::string start = read_file(path_, longest_first_line).value_or("");
    const std::string line = keyword(start.substr(0, end_of_first_line(start)));
    const std::vector<std::string_view> words = split(without_comment(line));
    const bool is_ours = words.size() == 3 && words[0] == "fourinarow" && words[1] == kind_;
    const std::uint64_t version = is_ours ? parse_integer<std::uint64_t>(words[2]).value_or(0) : 0;
    if (version > version_) {
        throw Failure(fmt::format(
            "{} is from a newer release: its format is version {}. Upgrade, or pass --count-file",
            path_.native(), version));
    }
    if (version == 0 && !start.empty()) {
        fail_for_damage(1, "should be " + quote(trim(first_line())) + " in UTF-8");
    }
    return version != 0;
}

std::optional<std::string> StoredFile::read_body() const {
    constexpr std::size_t most_bytes = 4 << 20;
    if (!exists()) {
        return std::nullopt;
    }
    const std::string text = read_file(path_, most_bytes + 1).value_or("");
    if (text.size() > most_bytes) {
        throw Failure(fmt::format("{} is damaged: it is larger than 4 MiB. Mend it, or remove it",
                                  path_.native()));
    }
    return text.substr(end_of_first_line(text));
}

FileLock StoredFile::lock() const {
    make_folder(path_.parent_path());
    return {path_, lock_patience};
}

void StoredFile::replace(std::string_view body, Sync sync) const {
    const Draft draft(path_);
    draft.write(first_line().append(body));
    draft.commit(sync == Sync::Yes);
}

void StoredFile::fail_for_damage(std::uint64_t line, std::string_view which) const {
    throw Failure(fmt::format("{} is damaged at line {}, which {}. Mend it, or remove it",
                              path_.native(), line, which));
}

StoredLine::StoredLine(std::string_view text) {
    const std::vector<std::string_view> words = split(without_comment(text));
    words_.reserve(words.size());
    for (const std::string_view word : words) {
        if (const std::size_t sign = word.find('='); sign != std::string_view::npos) {
            words_.push_back({word.substr(0, sign), word.substr(sign + 1)});
        } else {
            words_.push_back({"moves", word});
        }
    }
}

std::string_view StoredLine::operator[](std::string_view key) const {
    const auto word = std::ranges::find(words_, key, &StoredWord::key);
    return word != words_.end() ? word->value : "";
}

std::optional<Game> StoredLine::game() const {
    const std::string_view moves = (*this)["moves"];
    if (moves.empty()) {
        return std::nullopt;
    }
    return moves == empty_game_name ? Game() : Game::from_digits(moves);
}

std::optional<PlayedGame> StoredLine::played_game() const {
    const StoredLine& line = *this;
    const auto number = [&](std::string_view key) {
        return line[key].empty() ? 0 : parse_integer<std::uint64_t>(line[key]);
    };
    const std::optional<Game> moves = game();
    const std::optional<Side> first = side_named(line["first"]);
    const std::optional<Partner> partner = Partner::named(line["opponent"]);
    const std::optional<std::uint64_t> seed = parse_integer<std::uint64_t>(line["seed"]);
    const std::optional<std::uint64_t> unordered = number("unordered");
    const std::optional<std::uint64_t> id = number("id");
    // Two of these would mean that two lines have run together.
    const bool is_one_game = std::ranges::count(words_, "first", &StoredWord::key) == 1;
    if (!is_one_game || !moves || !first || !partner || !seed || !id || !unordered ||
        *unordered > moves->digits().size()) {
        return std::nullopt;
    }
    return PlayedGame{.setup = {*partner, *first},
                      .seed = *seed,
                      .game = *moves,
                      .unordered_discs = static_cast<int>(*unordered),
                      .is_practice = line["practice"] == "yes",
                      .has_ended = moves->is_over() || line["ended"] == "yes",
                      .was_helped = line["helped"] == "yes",
                      .id = *id};
}

std::string words_of(const PlayedGame& played) {
    std::string words =
        fmt::format("{} first={} opponent={} seed={}", move_string(played.game, Numbering::FromOne),
                    name_of(played.setup.first), played.setup.partner.name(), played.seed);
    if (played.unordered_discs > 0) {
        words += fmt::format(" unordered={}", played.unordered_discs);
    }
    words += played.is_practice ? " practice=yes" : "";
    words += played.has_ended && !played.game.is_over() ? " ended=yes" : "";
    words += played.was_helped ? " helped=yes" : "";
    return words + fmt::format(" id={}", played.id);
}

}  // namespace fourinarow
