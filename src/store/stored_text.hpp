// What the files beside the count have in common: a first line that names the format, and lines
// of `key=value` words. docs/count.md describes them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/played_game.hpp"
#include "os/files.hpp"

namespace fourinarow {

inline constexpr std::chrono::seconds lock_patience{5};

/// One of those files. Each method that touches it throws `Failure`.
class StoredFile {
public:
    /// `kind` is the name of its format. We write `version`, and read up to it.
    StoredFile(Path path, std::string_view kind, std::uint64_t version)
        : path_(std::move(path)), kind_(kind), version_(version) {}

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] std::string first_line() const;

    /// Whether the file is there and has something in it. It fails if the first line does not name
    /// a format that we read, so that such a file is left alone.
    [[nodiscard]] bool exists() const;

    /// All that follows the first line, starting with that line's break. Nothing if there is no
    /// such file.
    [[nodiscard]] std::optional<std::string> read_body() const;

    /// Hold this from reading the file to replacing it. It also makes the folder.
    [[nodiscard]] FileLock lock() const;

    /// Whether the new contents must be on the disk before we go on. Either way they outlast a
    /// kill.
    enum class Sync : bool { No, Yes };
    void replace(std::string_view body, Sync sync) const;

    [[noreturn]] void fail_for_damage(std::uint64_t line, std::string_view which) const;

private:
    Path path_;
    std::string_view kind_;
    std::uint64_t version_;
};

/// One word of a stored line, which is `key=value`. A word with no key is the `moves`.
struct StoredWord {
    std::string_view key;
    std::string_view value;
};

class StoredLine {
public:
    /// The text must outlive this.
    explicit StoredLine(std::string_view text);
    explicit StoredLine(std::vector<StoredWord> words) : words_(std::move(words)) {}

    [[nodiscard]] const std::vector<StoredWord>& words() const { return words_; }
    /// The value of `key`, or empty if there is none.
    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    /// Nothing if the moves are missing or are no game.
    [[nodiscard]] std::optional<Game> game() const;
    /// Nothing if a part of it is missing, malformed or given twice.
    [[nodiscard]] std::optional<PlayedGame> played_game() const;

private:
    std::vector<StoredWord> words_;
};

/// The words that `StoredLine::played_game` reads.
std::string words_of(const PlayedGame& played);

}  // namespace fourinarow
