#include "store/progress_sheet.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/tactics.hpp"
#include "notation/position.hpp"
#include "records/line_reader.hpp"
#include "solver/score.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// These are in the order of `Origin::Kind`.
constexpr std::array<std::string_view, 4> origin_names = {"game", "puzzle", "lesson", "opening"};

constexpr std::string_view never_due = "never";

/// Whether each word of `line` has one of these `keys`, and no key comes twice.
bool has_only(const StoredLine& line, std::initializer_list<std::string_view> keys) {
    return std::ranges::count_if(keys, [&](std::string_view key) { return !line[key].empty(); }) ==
           std::ssize(line.words());
}

std::optional<unsigned> count_in(std::string_view value) {
    return value.empty() ? 0 : parse_integer<unsigned>(value);
}

std::optional<Card> card_in(const StoredLine& line, const Game& game) {
    const std::optional<Goal> goal = goal_named(line["goal"], line["drops"]);
    const auto* const origin = std::ranges::find(origin_names, line["from"]);
    const std::optional<Day> day = parse_date(line["on"]);
    const std::optional<Day> due = parse_date(line["due"]);
    const std::optional<unsigned> passes = count_in(line["passes"]);
    const std::optional<unsigned> showings = count_in(line["showings"]);
    const bool is_puzzle =
        goal && (goal->kind == Goal::Kind::Win || goal->kind == Goal::Kind::Survive ||
                 goal == Goal{Goal::Kind::Keep, 1});
    if (!is_puzzle || origin == origin_names.end() || (!day && !line["on"].empty()) ||
        (!due && line["due"] != never_due) || !passes || !showings ||
        !has_only(line, {"moves", "goal", "drops", "from", "name", "on", "due", "passes",
                         "showings", "failed", "solved"})) {
        return std::nullopt;
    }
    return Card{.puzzle = {game, *goal},
                .origin = {static_cast<Origin::Kind>(origin - origin_names.begin()),
                           std::string(line["name"]), day},
                .due = due,
                .passes = *passes,
                .showings = *showings,
                .is_failed = line["failed"] == "yes",
                .is_solved = line["solved"] == "yes"};
}

/// Version 1 had no dates, so its failed puzzles are long overdue. It gave no goal for a solved
/// one, which needs none while it is retired.
std::optional<Card> card_of_version_1(const StoredLine& line, const Game& game) {
    if (line["puzzle"] == "solved" && has_only(line, {"moves", "puzzle"})) {
        return Card{.puzzle = {game, {Goal::Kind::Keep, 1}},
                    .origin = {Origin::Kind::Game},
                    .is_solved = true};
    }
    const int moves = parse_integer<int>(line["win_in"]).value_or(-1);
    const std::optional<int> target = parse_integer<int>(line["target"]);
    if (line["puzzle"] != "failed" || !has_only(line, {"moves", "puzzle", "win_in", "target"}) ||
        moves < 0 || moves > longest_puzzle || !target) {
        return std::nullopt;
    }
    // The target was the least score of a right drop. A save had no moves, and no winning score.
    const bool is_save = moves == 0 && *target <= 0 && *target >= -solver::score_limit;
    const bool is_win =
        moves > 0 && *target > 0 && target == score_of_win_in(moves, game.position());
    if (!is_save && !is_win) {
        return std::nullopt;
    }
    const Goal goal =
        is_win ? Goal{Goal::Kind::Win, moves} : Goal{Goal::Kind::Survive, longest_chance};
    return Card{.puzzle = {game, goal}, .due = Day(), .is_failed = true};
}

std::string line_for(const Card& card) {
    const auto& [game, goal] = card.puzzle;
    std::string line = fmt::format(
        "{} goal={} drops={} from={}", move_string(game, Numbering::FromOne), name_of(goal.kind),
        goal.drops, origin_names.at(static_cast<std::size_t>(card.origin.kind)));
    line += card.origin.name.empty() ? "" : " name=" + card.origin.name;
    line += card.origin.day ? " on=" + date_text(*card.origin.day) : "";
    line += fmt::format(" due={} passes={} showings={}",
                        card.due ? date_text(*card.due) : std::string(never_due), card.passes,
                        card.showings);
    line += card.is_failed ? " failed=yes" : "";
    line += card.is_solved ? " solved=yes" : "";
    return line + '\n';
}

std::optional<Bookmark> bookmark_in(const StoredLine& line) {
    Bookmark bookmark{parse_integer<int>(line["step"]).value_or(-1)};
    for (const std::string_view step : split(line["solved"], ",")) {
        bookmark.solved.insert(parse_integer<int>(step).value_or(0));
    }
    const bool has_steps =
        bookmark.step >= 0 && (bookmark.solved.empty() || *bookmark.solved.begin() > 0);
    return has_steps && has_only(line, {"begun", "step", "solved"}) ? std::optional(bookmark)
                                                                    : std::nullopt;
}

class SheetReader {
public:
    /// False if `text` is no line of this file.
    bool add_line(std::string_view text) {
        if (text.starts_with('#')) {
            sheet_.comments.emplace_back(text);
            return true;
        }
        const StoredLine line(text);
        if (const std::optional<Game> game = line.game(); game && !game->is_over()) {
            return add(line["puzzle"].empty() ? card_in(line, *game)
                                              : card_of_version_1(line, *game));
        }
        if (const std::optional<Bookmark> bookmark = bookmark_in(line);
            bookmark && !line["begun"].empty()) {
            sheet_.bookmarks[std::string(line["begun"])] = *bookmark;
            return true;
        }
        return line.words().empty() || (line.words().size() == 1 && add(line.words().front()));
    }

    ProgressSheet take_sheet() { return std::move(sheet_); }

private:
    bool add(const StoredWord& word) {
        if (word.key == "lesson" && !word.value.empty()) {
            sheet_.lessons_done.emplace(word.value);
            return true;
        }
        if (const std::optional<Day> day = parse_date(word.value); day && word.key == "trained") {
            sheet_.days_trained.insert(*day);
            return true;
        }
        if (const auto count = parse_integer<unsigned>(word.value);
            count && word.key == "openings") {
            sheet_.openings_solved = *count;
            return true;
        }
        return false;
    }

    /// Version 1 has two lines for a puzzle that is both failed and solved, with the failure first.
    bool add(const std::optional<Card>& card) {
        if (!card) {
            return false;
        }
        std::vector<Card>& cards = sheet_.queue.cards;
        const auto [place, is_new] =
            places_.try_emplace(card->puzzle.game.position().key(), cards.size());
        if (is_new) {
            cards.push_back(*card);
        } else if (card->is_solved) {
            cards[place->second].is_solved = true;
        }
        return true;
    }

    ProgressSheet sheet_;
    std::unordered_map<std::uint64_t, std::size_t> places_;  ///< Of the cards, by their positions.
};

}  // namespace

ProgressSheet read_progress_sheet(const StoredFile& file) {
    const std::string body = file.read_body().value_or("");
    TextSource source(body);
    LineReader lines(source);
    SheetReader reader;
    while (const std::optional<Line> line = lines.next()) {
        if (!reader.add_line(trim(line->text))) {
            file.fail_for_damage(lines.number() - 1, "is no lesson, position or day of training");
        }
    }
    return reader.take_sheet();
}

std::string text_of(const ProgressSheet& sheet) {
    std::string text;
    for (const std::string& comment : sheet.comments) {
        text += comment + '\n';
    }
    for (const std::string& lesson : sheet.lessons_done) {
        text += fmt::format("lesson={}\n", lesson);
    }
    for (const auto& [lesson, bookmark] : sheet.bookmarks) {
        text +=
            fmt::format("begun={} step={}{}{}\n", lesson, bookmark.step,
                        bookmark.solved.empty() ? "" : " solved=", fmt::join(bookmark.solved, ","));
    }
    if (sheet.openings_solved > 0) {
        text += fmt::format("openings={}\n", sheet.openings_solved);
    }
    for (const Day day : sheet.days_trained) {
        text += fmt::format("trained={}\n", date_text(day));
    }
    for (const Card& card : sheet.queue.cards) {
        text += line_for(card);
    }
    return text;
}

}  // namespace fourinarow
