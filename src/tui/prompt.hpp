// The line on which commands are typed.
#pragma once

#include <string>
#include <vector>

#include "os/line_editor.hpp"

namespace fourinarow {

class Prompt {
public:
    [[nodiscard]] const std::string& text() const { return editor_.text(); }
    [[nodiscard]] std::size_t cursor() const { return editor_.cursor(); }
    [[nodiscard]] bool is_empty() const { return text().empty(); }

    /// Types or edits. Other keys do nothing.
    void press(char key);

    /// Types `text` as one line.
    void insert(std::string_view text);

    /// Finishes the last word as far as it is certain. Returns the choices if there are several.
    std::vector<std::string_view> complete();

    /// Empties the line into the history, and returns it.
    std::string submit();

    void clear() { editor_.start_line(); }

private:
    LineEditor editor_;
};

}  // namespace fourinarow
