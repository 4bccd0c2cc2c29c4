#include "store/puzzle_progress.hpp"

#include <fmt/format.h>

#include "store/stored_text.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view puzzles_kind = "puzzles";

}  // namespace

unsigned load_puzzle_points(const CountFile& count) {
    const Path path = count.folder() / puzzles_kind;
    const std::optional<std::string> text = read_only_line(path, puzzles_kind);
    const std::optional<unsigned> points =
        text ? parse_integer<unsigned>(StoredLine(*text)["points"]) : 0;
    if (!points) {
        fail_for_damage(path, 2, "should be like points=3");
    }
    return *points;
}

void save_puzzle_points(const CountFile& count, unsigned points) {
    write_only_line(count.folder() / puzzles_kind, puzzles_kind, fmt::format("points={}", points));
}

}  // namespace fourinarow
