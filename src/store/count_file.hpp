// The count on disk, shared safely between processes. Each method throws `Failure`.
#pragma once

#include <functional>
#include <optional>

#include "os/failure.hpp"
#include "os/files.hpp"
#include "store/count_sheet.hpp"
#include "store/pending_games.hpp"

namespace fourinarow {

/// The file is one of our counts, but is damaged or newer, so the files beside it are still ours.
class UnreadableCount : public Failure {
public:
    using Failure::Failure;
};

class CountFile {
public:
    /// With no `path` there is no home folder. `is_chosen` if `--count-file` named it.
    CountFile(std::optional<Path> path, bool is_chosen)
        : is_chosen_(is_chosen), path_(std::move(path)) {}

    /// What a command needs to find this file again: nothing, or the option that chose it.
    [[nodiscard]] std::string option_text() const;

    /// The folder in which everything but the count is kept.
    [[nodiscard]] Path folder() const { return path().native() + ".d"; }

    /// The count, with the pending games in it. This needs no lock, as the files are only ever
    /// replaced whole.
    [[nodiscard]] CountSheet read() const;

    /// Fails now if a game could not be added later.
    void require_writable() const { require_replaceable(path()); }

    /// Makes a finished game pending, after which it is part of the count whatever happens. It adds
    /// nothing, and returns false, if the game is pending already or `is_kept`.
    [[nodiscard]] bool add(const PlayedGame& played, const std::function<bool()>& is_kept) const;
    /// Moves the pending games into the count file, and first gives each of them to `keep`.
    void settle(const std::function<void(const PlayedGame&)>& keep) const;
    void reset(Opponent opponent) const;

    /// Zeroes every opponent. A damaged file is set aside, and its new name returned.
    [[nodiscard]] std::optional<Path> reset_all() const;

private:
    [[nodiscard]] const Path& path() const;
    [[nodiscard]] std::variant<CountSheet, CountFault> load() const;
    /// Replaces the count with what `make_sheet` returns, which must include the pending games.
    void rewrite(const std::function<CountSheet()>& make_sheet) const;

    bool is_chosen_;
    std::optional<Path> path_;
};

}  // namespace fourinarow
