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
    LineEditor();
    LineEditor(const LineEditor&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;
    ~LineEditor();

    /// A printable ASCII character, or one of `editing_keys`.
    void press(char key);
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::size_t cursor() const { return cursor_; }

    /// Starts an empty line, and adds `remembered` to the history unless it is empty.
    void start_line(const std::string& remembered = "");

    /// As in Emacs: Ctrl-A, B, D, E, F, H, K, N, P, T, U, W and Y.
    static constexpr std::string_view editing_keys =
        "\x01\x02\x04\x05\x06\x08\x0b\x0e\x10\x14\x15\x17\x19";

private:
    class Libedit;

    std::unique_ptr<Libedit>
        libedit_;  ///< Made at the first key. Without it, only Backspace edits.
    std::string text_;
    std::size_t cursor_ = 0;
};

}  // namespace fourinarow
