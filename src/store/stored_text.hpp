// What the files beside the count have in common: a first line that names the format, and lines
// of `key=value` words. docs/count.md describes them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/round.hpp"
#include "os/files.hpp"

namespace fourinarow {

/// Whether the file is there and has something in it. Throws `Failure` if its first line is not
/// `fourinarow KIND 1`, so that it is left alone.
bool has_stored_text(const Path& path, std::string_view kind);

std::string first_line_of(std::string_view kind);

/// For a file of one line after its first. Nothing if there is no such file.
std::optional<std::string> read_only_line(const Path& path, std::string_view kind);
/// It outlasts a kill, but does not wait for the disk, which would slow each drop.
void write_only_line(const Path& path, std::string_view kind, std::string_view line);

[[noreturn]] void fail_for_damage(const Path& path, std::uint64_t line, std::string_view which);

class StoredLine {
public:
    /// `text` must outlive it.
    explicit StoredLine(std::string_view text);

    /// Empty if there is no such key.
    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    /// Nothing if a part of it is missing or malformed.
    [[nodiscard]] std::optional<Round> round() const;

private:
    std::vector<std::string_view> words_;
};

/// The words that `StoredLine::round` reads.
std::string words_of(const Round& round);

}  // namespace fourinarow
