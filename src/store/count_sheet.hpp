// The text of the count file. docs/count.md describes the format.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "fourinarow/players.hpp"
#include "game/game_count.hpp"

namespace fourinarow {

struct CountFault {
    enum class Kind : std::uint8_t { Damaged, Newer, NotACountFile };

    Kind kind;
    std::size_t line;
    std::string cause;
};

/// Comments, and the rows of opponents that this release does not know, stay as they were.
class CountSheet {
public:
    static constexpr std::size_t most_bytes = 1 << 20;

    static std::variant<CountSheet, CountFault> parse(std::string_view bytes);

    [[nodiscard]] GameCount count(Opponent opponent) const;
    void set(Opponent opponent, const GameCount& count);
    [[nodiscard]] std::string text() const;

private:
    struct Row {
        std::string text;
        std::string opponent;  ///< Empty for a comment or a blank line.
        GameCount count;
    };

    /// Says what is wrong with `line`, if it cannot be added.
    std::optional<std::string> add_row(std::string_view line);

    std::vector<Row> rows_;
};

}  // namespace fourinarow
