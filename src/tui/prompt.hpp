// The line on which commands are typed. It is handed keys and draws nothing.
#pragma once

#include <string>
#include <vector>

#include "play/view.hpp"

namespace fourinarow {

class Prompt {
public:
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::size_t cursor() const { return cursor_; }
    [[nodiscard]] bool is_empty() const { return text_.empty(); }

    /// Types a printable key, or edits as a shell does. Other keys do nothing.
    void press(char key);

    /// Types `text` at the cursor, with a space for anything that is not printable ASCII.
    void insert(std::string_view text);

    /// Puts `text` in place of the whole line.
    void replace(std::string_view text);

    /// Finishes the last word as far as it is certain. Returns the choices if there are several.
    std::vector<std::string_view> complete(const View& view);

    /// Empties the line into the history, and returns it.
    std::string submit();

    void clear();

private:
    /// Removes the text from `start` up to `end`, and leaves the cursor there.
    void erase(std::size_t start, std::size_t end);
    /// The same, but keeps the text for Ctrl-Y.
    void cut(std::size_t start, std::size_t end);
    [[nodiscard]] std::size_t start_of_word() const;
    void swap_characters();
    void recall(std::size_t line);

    std::string text_;
    std::size_t cursor_ = 0;
    std::string cut_text_;
    std::vector<std::string> history_;
    /// Which line of the history is on show. It is the history's size for a fresh line.
    std::size_t recalled_ = 0;
    std::string fresh_line_;  ///< What was typed before Up was pressed.
};

}  // namespace fourinarow
