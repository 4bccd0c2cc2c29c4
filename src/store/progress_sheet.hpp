// What the `progress` file holds, and its text. After the first line, it has lines like these:
//
//     lesson=fork                     You have done that lesson.
//     begun=stack step=3 solved=1,2   You left that lesson at its third position.
//     openings=2                      You have solved two openings unaided.
//     trained=2026-12-30              You trained on that day.
//     141424 goal=survive drops=1 from=game due=2026-12-31 passes=1 showings=1
//
// The last is a `Card`. It has `due=never` once it has retired. It may also have the `name` of its
// opponent or lesson, the day `on` which it went wrong, and `failed=yes` or `solved=yes`.
#pragma once

#include <map>
#include <set>

#include "store/stored_text.hpp"
#include "store/training_queue.hpp"

namespace fourinarow {

/// Where you are in a lesson that you have begun.
struct Bookmark {
    int step = 0;  ///< The one that was last on the board. 0 is the introduction.
    std::set<int> solved{};

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// Lessons go by their names, which stay the same if they are put in another order.
struct ProgressSheet {
    std::vector<std::string> comments;
    std::set<std::string> lessons_done;
    std::map<std::string, Bookmark> bookmarks;
    /// How many times the drill on the opening has been solved unaided.
    unsigned openings_solved = 0;
    std::set<Day> days_trained;
    TrainingQueue queue;

    friend bool operator==(const ProgressSheet&, const ProgressSheet&) = default;
};

/// It reads the lines of every version. It throws `Failure` if the file is damaged.
ProgressSheet read_progress_sheet(const StoredFile& file);

/// The file's text after its first line.
std::string text_of(const ProgressSheet& sheet);

}  // namespace fourinarow
