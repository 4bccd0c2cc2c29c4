// The text of a command while it is typed.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace fourinarow {

/// The control key that goes with a letter: `control('c')` is Ctrl-C.
constexpr char control(char letter) {
    return static_cast<char>(letter & 0x1F);
}

/// An editor that is handed keys and draws nothing, so the game keeps its one loop and its one
/// write per frame.
class LineEditor {
public:
    LineEditor() = default;
    LineEditor(const LineEditor&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;
    virtual ~LineEditor() = default;

    /// A printable ASCII character, or one of `editing_keys`.
    virtual void press(char key) = 0;

    [[nodiscard]] virtual std::string text() const = 0;
    [[nodiscard]] virtual std::size_t cursor() const = 0;

    /// Starts an empty line.
    virtual void clear() = 0;

    /// Adds a line to the history.
    virtual void remember(const std::string& line) = 0;

    /// As in Emacs: Ctrl-A, B, D, E, F, H, K, N, P, T, U, W and Y.
    static constexpr std::string_view editing_keys =
        "\x01\x02\x04\x05\x06\x08\x0b\x0e\x10\x14\x15\x17\x19";
};

/// What a terminal's own line editing offers: Backspace, Ctrl-W and Ctrl-U.
std::unique_ptr<LineEditor> make_plain_editor();

/// libedit, with cursor movement and history. Null if it is not to be had.
std::unique_ptr<LineEditor> make_libedit_editor();

}  // namespace fourinarow
