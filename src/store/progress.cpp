#include "store/progress.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view progress_not_saved =
    "your progress in lessons, puzzles and training is not saved";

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
        sheet_file_.emplace(*folder / "progress", "progress", 2);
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

const ProgressSheet& Progress::sheet() {
    const auto read_file = [this] { sheet_ = read_progress_sheet(*sheet_file_); };
    if (sheet_file_ && !warnings_.attempt(progress_not_saved, read_file)) {
        sheet_file_.reset();
    }
    return sheet_;
}

void Progress::change(const std::function<void(ProgressSheet&)>& edit) {
    const auto change_file = [&] {
        const FileLock lock = sheet_file_->lock();
        sheet_ = read_progress_sheet(*sheet_file_);
        ProgressSheet changed = sheet_;
        edit(changed);
        if (changed != sheet_) {
            sheet_file_->replace(text_of(changed), StoredFile::Sync::Yes);
        }
    };
    if (sheet_file_ && !warnings_.attempt(progress_not_saved, change_file)) {
        sheet_file_.reset();
    }
    edit(sheet_);
}

}  // namespace fourinarow
