#include "tui/prompt.hpp"

#include <algorithm>

#include "play/commands/typing.hpp"
#include "tui/key_decoder.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

bool is_printable_key(char key) {
    return key >= ' ' && key <= '~';
}

}  // namespace

void Prompt::press(char key) {
    const std::size_t before = cursor_ > 0 ? cursor_ - 1 : 0;
    const std::size_t after = std::min(cursor_ + 1, text_.size());
    switch (key) {
        case keys::left: cursor_ = before; break;
        case keys::right: cursor_ = after; break;
        case keys::home: cursor_ = 0; break;
        case keys::end: cursor_ = text_.size(); break;
        case keys::up: recall(recalled_ > 0 ? recalled_ - 1 : 0); break;
        case keys::down: recall(std::min(recalled_ + 1, history_.size())); break;
        case keys::backspace: erase(before, cursor_); break;
        case keys::erase:
        case control('d'): erase(cursor_, after); break;
        case control('k'): cut(cursor_, text_.size()); break;
        case control('u'): cut(0, text_.size()); break;
        case control('w'): cut(start_of_word(), cursor_); break;
        case control('y'): insert(cut_text_); break;
        case control('t'): swap_characters(); break;
        default:
            if (is_printable_key(key)) {
                insert({&key, 1});
            }
    }
}

void Prompt::insert(std::string_view text) {
    for (const char c : text.substr(0, longest_paste - text_.size())) {
        text_.insert(cursor_, 1, is_printable_key(c) ? c : ' ');
        ++cursor_;
    }
}

void Prompt::replace(std::string_view text) {
    erase(0, text_.size());
    insert(text);
}

std::vector<std::string_view> Prompt::complete(const View& view) {
    const std::string line = text_.substr(0, cursor_);
    std::vector<std::string_view> words = completions_of(line, view);
    if (words.empty()) {
        return words;
    }
    std::string_view shared = words.front();
    for (const std::string_view word : words) {
        shared = {shared.begin(),
                  std::mismatch(shared.begin(), shared.end(), word.begin(), word.end()).first};
    }
    const std::size_t typed = line.size() - (line.rfind(' ') + 1);
    insert(shared.substr(std::min(typed, shared.size())));
    if (words.size() == 1) {
        insert(" ");
        words.clear();
    }
    return words;
}

std::string Prompt::submit() {
    std::string line(trim(text_));
    if (!line.empty() && (history_.empty() || history_.back() != line)) {
        history_.push_back(line);
    }
    clear();
    return line;
}

void Prompt::clear() {
    replace("");
    recalled_ = history_.size();
}

void Prompt::erase(std::size_t start, std::size_t end) {
    text_.erase(start, end - start);
    cursor_ = start;
}

void Prompt::cut(std::size_t start, std::size_t end) {
    cut_text_ = text_.substr(start, end - start);
    erase(start, end);
}

std::size_t Prompt::start_of_word() const {
    const std::string_view before = std::string_view(text_).substr(0, cursor_);
    const std::size_t word_end = before.find_last_not_of(' ');
    return word_end == std::string_view::npos ? 0 : before.rfind(' ', word_end) + 1;
}

void Prompt::swap_characters() {
    if (cursor_ > 0 && text_.size() > 1) {
        cursor_ = std::min(cursor_ + 1, text_.size());
        std::swap(text_[cursor_ - 2], text_[cursor_ - 1]);
    }
}

void Prompt::recall(std::size_t line) {
    if (line == recalled_) {
        return;
    }
    if (recalled_ == history_.size()) {
        fresh_line_ = text_;
    }
    recalled_ = line;
    replace(line == history_.size() ? fresh_line_ : history_[line]);
}

}  // namespace fourinarow
