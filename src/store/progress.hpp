// How far you are in the lessons, the puzzles and training. Each change is made to the file as it
// then stands, so several windows lose nothing. After any trouble with a file, what it holds is
// remembered for this run only.
#pragma once

#include <functional>
#include <optional>

#include "store/progress_sheet.hpp"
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

    /// Reads the file again. The result is good until the next call of this or of `change`.
    const ProgressSheet& sheet();

    /// `edit` may be called twice, each time on a sheet that it has not yet changed.
    void change(const std::function<void(ProgressSheet&)>& edit);

private:
    /// After a failure it warns, and the points are kept for this run only.
    void use_points_file(const std::function<void(const StoredFile&)>& use);

    Warnings& warnings_;
    std::optional<StoredFile> points_file_;
    std::optional<StoredFile> sheet_file_;
    unsigned points_ = 0;
    ProgressSheet sheet_;
};

}  // namespace fourinarow
