// How far you are in the lessons and the puzzles. Each change is made to the file as it then
// stands, so several windows lose nothing. After any trouble with a file, what it holds is
// remembered for this run only.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "analysis/puzzle.hpp"
#include "store/stored_text.hpp"
#include "store/warnings.hpp"

namespace fourinarow {

class Progress {
public:
    /// With no `folder`, nothing is stored.
    Progress(const std::optional<Path>& folder, Warnings& warnings);

    /// These decide how long a plain `puzzle` is.
    unsigned puzzle_points();
    /// Keeps the total from 0 to `most`.
    void add_puzzle_points(int change, unsigned most);

    /// Lessons go by their names, which stay the same if they are put in another order.
    std::vector<std::string> lessons_done();
    void note_lesson_done(std::string_view name);
    /// Returns how many of the lesson's steps have been solved in this run.
    std::size_t note_step_solved(const std::string& lesson, int step);

    /// The puzzles that you got wrong and have not since solved unaided, oldest first.
    std::vector<Puzzle> failed_puzzles();
    /// The puzzles from your own games that you have solved.
    SeenPositions solved_own_puzzles();
    void note_failed(const Puzzle& puzzle);
    void note_solved_unaided(const Puzzle& puzzle);
    void note_own_puzzle_solved(const Puzzle& puzzle);

private:
    /// What the `progress` file holds.
    struct Sheet {
        std::vector<std::string> comments;
        std::vector<std::string> lessons;
        std::vector<Puzzle> failed;
        std::vector<Game> solved;

        /// False if `text` is no line of this file.
        bool add_line(std::string_view text);
        [[nodiscard]] std::string text() const;
    };

    /// After a failure it warns, and the points are kept for this run only.
    void use_points_file(const std::function<void(const StoredFile&)>& use);
    const Sheet& current_sheet();
    void read_sheet();
    void change_sheet(const std::function<void(Sheet&)>& change);

    Warnings& warnings_;
    std::optional<StoredFile> points_file_;
    std::optional<StoredFile> sheet_file_;
    unsigned points_ = 0;
    Sheet sheet_;
    std::map<std::string, std::set<int>> solved_steps_;
};

}  // namespace fourinarow
