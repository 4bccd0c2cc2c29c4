// The line on which commands are typed.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "os/line_editor.hpp"

namespace fourinarow {

class Prompt {
public:
    [[nodiscard]] std::string text() const { return editor_ ? editor_->text() : ""; }
    [[nodiscard]] std::size_t cursor() const { return editor_ ? editor_->cursor() : 0; }
    [[nodiscard]] bool is_empty() const { return text().empty(); }

    /// Types or edits. Other keys do nothing.
    void press(char key);

    /// Types `text` as one line.
    void insert(std::string_view text);

    /// Finishes the last word as far as it is certain. Returns the choices if there are several.
    std::vector<std::string_view> complete();

    /// Empties the line into the history, and returns it.
    std::string submit();

    void clear();

private:
    LineEditor& editor();

    std::unique_ptr<LineEditor> editor_;  ///< Made at the first key.
};

}  // namespace fourinarow
