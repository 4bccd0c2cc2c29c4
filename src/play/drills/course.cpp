#include "play/drills/course.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "analysis/forcing_line.hpp"
#include "notation/position.hpp"
#include "util/embedded.hpp"
#include "util/text.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

FOURINAROW_EMBED(lessons_file, "lessons.txt")

namespace {

/// A key with its text, which may go on over indented lines.
struct Entry {
    std::string_view key;
    std::string text;
    std::uint64_t line;
};

std::vector<Entry> entries_in(std::string_view text) {
    std::vector<Entry> entries;
    for (std::uint64_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (trim(line).empty() || line.starts_with('#')) {
            continue;
        }
        if (line.starts_with(' ') && !entries.empty()) {
            entries.back().text.append(" ").append(trim(line));
        } else {
            const std::string_view key = line.substr(0, line.find(' '));
            entries.push_back({key, std::string(trim(line.substr(key.size()))), number});
        }
    }
    return entries;
}

std::optional<Square> square_named(std::string_view name) {
    const bool has_row = name.size() == 2 && name[1] >= '1' && name[1] < '1' + row_count;
    const std::optional<Column> column = has_row ? column_of_letter(name[0]) : std::nullopt;
    return column ? std::optional(Square{*column, name[1] - '1'}) : std::nullopt;
}

/// A goal with no number sets no limit on the drops.
std::optional<Goal> goal_in(std::string_view text) {
    const std::size_t space = text.find(' ');
    if (space == std::string_view::npos) {
        return goal_named(text, std::to_string(longest_win));
    }
    return goal_named(text.substr(0, space), trim(text.substr(space)));
}

std::optional<Game> unfinished_game(std::string_view moves) {
    const std::optional<Game> game = moves == empty_game_name ? Game() : Game::from_digits(moves);
    return game && !game->is_over() ? game : std::nullopt;
}

/// These take an entry in, and return false if it makes no sense there.
bool add_to_step(LessonStep& step, const Entry& entry) {
    if (entry.key == "goal") {
        const std::optional<Goal> goal = goal_in(entry.text);
        step.goal = goal.value_or(step.goal);
        return goal.has_value();
    }
    for (auto [key, text] : {std::pair("task", &step.task), std::pair("tip", &step.tip),
                             std::pair("moral", &step.moral)}) {
        if (entry.key == key) {
            *text = entry.text;
            return true;
        }
    }
    return false;
}

bool add_to_lesson(Lesson& lesson, const Entry& entry) {
    if (entry.key == "position" || entry.key == "example") {
        const std::optional<Game> game = unfinished_game(entry.text);
        if (game && entry.key == "position") {
            lesson.steps.push_back({*game});
        } else if (game) {
            lesson.example = *game;
        }
        return game.has_value();
    }
    if (!lesson.steps.empty()) {
        return add_to_step(lesson.steps.back(), entry);
    }
    if (entry.key == "title" || entry.key == "intro") {
        (entry.key == "title" ? lesson.title : lesson.introduction) = entry.text;
        return true;
    }
    return entry.key == "mark" &&
           std::ranges::all_of(split(entry.text), [&](std::string_view name) {
               const std::optional<Square> square = square_named(name);
               lesson.marked |= square ? bit_of(*square) : 0;
               return square.has_value();
           });
}

}  // namespace

Result<std::vector<Lesson>> read_course(std::string_view text) {
    std::vector<Lesson> lessons;
    for (const Entry& entry : entries_in(text)) {
        if (entry.key == "lesson" && split(entry.text).size() == 1) {
            lessons.push_back({entry.text});
        } else if (lessons.empty() || !add_to_lesson(lessons.back(), entry)) {
            return Error{.message = fmt::format("{} cannot stand here with {}", quote(entry.key),
                                                quote(entry.text)),
                         .line = entry.line};
        }
    }
    return lessons;
}

const std::vector<Lesson>& course() {
    static const std::vector<Lesson> lessons = *read_course(lessons_file());
    return lessons;
}

std::string lesson_words(std::string_view text, Numbering numbering) {
    const Narrator narrator{.numbering = numbering};
    std::string words;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        const std::string_view name = text.substr(open + 1, text.find('}', open) - open - 1);
        words += text.substr(0, open);
        if (const std::optional<Square> square = square_named(name)) {
            words += narrator.square(*square);
        } else {
            words += narrator.digit(Column::numbered(parse_integer<int>(name).value()).value());
        }
        text.remove_prefix(open + name.size() + 2);
    }
    return words.append(text);
}

}  // namespace fourinarow
