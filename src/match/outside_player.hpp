// A program that reads a move string per line and answers with a column per line.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <variant>

#include "game/numbering.hpp"
#include "os/child.hpp"

namespace fourinarow {

struct Forfeit {
    std::string_view reason;  ///< For scripts: `illegal`, `exit`, `timeout` or `flood`.
    std::string message;      ///< What the program did, as in `answered 'x', which is no column`.
};

using PlayerAnswer = std::variant<Column, Forfeit>;

/// The program has never answered at all, so starting it again would be no use.
class SilentPlayer : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class OutsidePlayer {
public:
    /// `command` must come from the command line, never from a file.
    OutsidePlayer(std::string command, Milliseconds timeout, Numbering numbering)
        : command_(std::move(command)), timeout_(timeout), numbering_(numbering) {}
    OutsidePlayer(const OutsidePlayer&) = delete;
    OutsidePlayer& operator=(const OutsidePlayer&) = delete;
    ~OutsidePlayer();

    /// An open column. After a forfeit the program is ended, and the next call starts it afresh.
    PlayerAnswer ask(const Game& game);

private:
    std::variant<std::string, Forfeit> exchange(const std::string& question);
    [[nodiscard]] PlayerAnswer read_column(std::string_view line, const Game& game) const;

    std::string command_;
    Milliseconds timeout_;
    Numbering numbering_;
    std::optional<Child> child_;
    bool has_spoken_ = false;
};

}  // namespace fourinarow
