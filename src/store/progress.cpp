#include "store/progress.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/tactics.hpp"
#include "notation/position.hpp"
#include "records/line_reader.hpp"
#include "solver/score.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view progress_not_saved = "your progress in lessons and puzzles is not saved";

/// Of failed puzzles and of solved ones, the oldest are forgotten past this many, so that the file
/// stays small and quick to read.
constexpr std::size_t most_remembered = 5000;

template <typename Item>
void remember(std::vector<Item>& items, const Item& item) {
    if (std::ranges::find(items, item) == items.end()) {
        items.push_back(item);
    }
    if (items.size() > most_remembered) {
        items.erase(items.begin());
    }
}

/// Whether a win in `moves` scores `target`, or with no moves, whether a save could.
bool is_target_of(int target, int moves, const Position& position) {
    return moves > 0 ? target > 0 && target == score_of_win_in(moves, position)
                     : target <= 0 && target >= -solver::score_limit;
}

unsigned points_in(const StoredFile& file) {
    const std::optional<std::string> text = file.read_body();
    const std::optional<unsigned> points =
        text ? parse_integer<unsigned>(StoredLine(*text)["points"]) : 0;
    if (!points) {
        file.fail_for_damage(2, "should be like points=3");
    }
    return *points;
}

}  // namespace

Progress::Progress(const std::optional<Path>& folder, Warnings& warnings) : warnings_(warnings) {
    if (folder) {
        points_file_.emplace(*folder / "puzzles", "puzzles", 1);
        sheet_file_.emplace(*folder / "progress", "progress", 1);
    }
}

void Progress::use_points_file(const std::function<void(const StoredFile&)>& use) {
    if (points_file_ &&
        !warnings_.attempt("your place in the puzzles is not saved", [&] { use(*points_file_); })) {
        points_file_.reset();
    }
}

unsigned Progress::puzzle_points() {
    use_points_file([this](const StoredFile& file) { points_ = points_in(file); });
    return points_;
}

void Progress::add_puzzle_points(int change, unsigned most) {
    const auto changed = [&](unsigned points) {
        return static_cast<unsigned>(
            std::clamp<std::int64_t>(std::int64_t{points} + change, 0, most));
    };
    points_ = changed(points_);
    use_points_file([&](const StoredFile& file) {
        const FileLock lock = file.lock();
        points_ = changed(points_in(file));
        file.replace(fmt::format("points={}\n", points_), StoredFile::Sync::Yes);
    });
}

std::vector<std::string> Progress::lessons_done() {
    return current_sheet().lessons;
}

void Progress::note_lesson_done(std::string_view name) {
    change_sheet([&](Sheet& sheet) { remember(sheet.lessons, std::string(name)); });
}

std::size_t Progress::note_step_solved(const std::string& lesson, int step) {
    solved_steps_[lesson].insert(step);
    return solved_steps_[lesson].size();
}

std::vector<Puzzle> Progress::failed_puzzles() {
    return current_sheet().failed;
}

SeenPositions Progress::solved_own_puzzles() {
    SeenPositions keys;
    for (const Game& game : current_sheet().solved) {
        keys.insert(game.position().key());
    }
    return keys;
}

void Progress::note_failed(const Puzzle& puzzle) {
    change_sheet([&](Sheet& sheet) { remember(sheet.failed, puzzle); });
}

void Progress::note_solved_unaided(const Puzzle& puzzle) {
    if (std::ranges::count(current_sheet().failed, puzzle) > 0) {
        change_sheet([&](Sheet& sheet) { std::erase(sheet.failed, puzzle); });
    }
}

void Progress::note_own_puzzle_solved(const Puzzle& puzzle) {
    change_sheet([&](Sheet& sheet) { remember(sheet.solved, puzzle.game); });
}

bool Progress::Sheet::add_line(std::string_view text) {
    if (text.empty()) {
        return true;
    }
    if (text.starts_with('#')) {
        comments.emplace_back(text);
        return true;
    }
    const StoredLine line(text);
    if (line.words().size() == 1 && !line["lesson"].empty()) {
        lessons.emplace_back(line["lesson"]);
        return true;
    }
    const std::optional<Game> game = line.game();
    if (!game || game->is_over()) {
        return false;
    }
    if (line.words().size() == 2 && line["puzzle"] == "solved") {
        solved.push_back(*game);
        return true;
    }
    const int moves = parse_integer<int>(line["win_in"]).value_or(-1);
    const std::optional<int> target = parse_integer<int>(line["target"]);
    if (line.words().size() != 4 || line["puzzle"] != "failed" || moves < 0 ||
        moves > longest_puzzle || !target || !is_target_of(*target, moves, game->position())) {
        return false;
    }
    failed.push_back({*game, moves, *target});
    return true;
}

std::string Progress::Sheet::text() const {
    std::string text;
    for (const std::string& comment : comments) {
        text += comment + '\n';
    }
    for (const std::string& lesson : lessons) {
        text += fmt::format("lesson={}\n", lesson);
    }
    for (const Puzzle& puzzle : failed) {
        text +=
            fmt::format("{} puzzle=failed win_in={} target={}\n",
                        move_string(puzzle.game, Numbering::FromOne), puzzle.moves, puzzle.target);
    }
    for (const Game& game : solved) {
        text += move_string(game, Numbering::FromOne) + " puzzle=solved\n";
    }
    return text;
}

const Progress::Sheet& Progress::current_sheet() {
    if (sheet_file_ && !warnings_.attempt(progress_not_saved, [this] { read_sheet(); })) {
        sheet_file_.reset();
    }
    return sheet_;
}

void Progress::read_sheet() {
    const std::string body = sheet_file_->read_body().value_or("");
    TextSource source(body);
    LineReader lines(source);
    Sheet sheet;
    while (const std::optional<Line> line = lines.next()) {
        if (!sheet.add_line(trim(line->text))) {
            sheet_file_->fail_for_damage(lines.number() - 1, "is no lesson and no puzzle");
        }
    }
    sheet_ = std::move(sheet);
}

void Progress::change_sheet(const std::function<void(Sheet&)>& change) {
    const auto change_file = [&] {
        const FileLock lock = sheet_file_->lock();
        read_sheet();
        Sheet changed = sheet_;
        change(changed);
        sheet_file_->replace(changed.text(), StoredFile::Sync::Yes);
    };
    if (sheet_file_ && !warnings_.attempt(progress_not_saved, change_file)) {
        sheet_file_.reset();
    }
    change(sheet_);
}

}  // namespace fourinarow
