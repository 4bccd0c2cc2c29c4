#include "tui/prompt.hpp"

#include <algorithm>

#include "play/request.hpp"
#include "tui/key_decoder.hpp"
#include "util/text.hpp"

namespace fourinarow {

void Prompt::press(char key) {
    key = key == keys::erase ? control('d') : key;
    const bool is_printable = key >= ' ' && key <= '~';
    if (is_printable ? text().size() < longest_paste : contains(LineEditor::editing_keys, key)) {
        editor_.press(key);
    }
}

void Prompt::insert(std::string_view text) {
    for (const char c : text) {
        press(c >= ' ' && c <= '~' ? c : ' ');
    }
}

std::vector<std::string_view> Prompt::complete() {
    const std::string line = text().substr(0, cursor());
    std::vector<std::string_view> words = completions_of(line);
    if (words.empty()) {
        return words;
    }
    std::string_view shared = words.front();
    for (const std::string_view word : words) {
        shared = {shared.begin(),
                  std::mismatch(shared.begin(), shared.end(), word.begin(), word.end()).first};
    }
    insert(shared.substr(line.size() - (line.rfind(' ') + 1)));
    if (words.size() == 1) {
        press(' ');
        words.clear();
    }
    return words;
}

std::string Prompt::submit() {
    std::string line(trim(text()));
    editor_.start_line(line);
    return line;
}

}  // namespace fourinarow
