#include "tui/input_handler.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "util/ranges.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// Terminals report the focus first, and then the click that brought it.
constexpr Milliseconds focus_click_window{250};
/// Keys this close together are one thought, such as a digit and the Enter that habit adds.
constexpr Milliseconds same_breath{700};
constexpr Milliseconds double_click{400};
constexpr std::size_t most_queued_events = 1024;

}  // namespace

void InputHandler::receive(const Event& event, Instant now) {
    const bool was_present = is_present_;
    switch (event.kind) {
        case Event::Kind::FocusOut: is_present_ = false; return;
        case Event::Kind::FocusIn:
            focus_click_until_ = was_present ? focus_click_until_ : now + focus_click_window;
            is_present_ = true;
            return;
        case Event::Kind::Click:
            is_present_ = true;
            if (now < std::exchange(focus_click_until_, {}) || !was_present) {
                return;
            }
            break;
        case Event::Kind::Hover:
            if (!queue_.empty() && queue_.back().event.kind == Event::Kind::Hover) {
                queue_.pop_back();
            }
            break;
        case Event::Kind::Wheel: break;
        case Event::Kind::Key:
        case Event::Kind::Paste: is_present_ = true; break;
    }
    if (queue_.size() < most_queued_events) {
        queue_.push_back({event, now, shows_the_end()});
    }
}

bool InputHandler::shows_the_end() const {
    return !state_.session().invites_drop() && !state_.is_busy();
}

const Frame& InputHandler::advance(Instant now, ScreenSize screen) {
    while (true) {
        state_.advance(now, is_present_);
        frame_ = draw(scene(), screen);
        if (frame_.note_overflows) {
            state_.turn_note_into_page();
            continue;
        }
        if (state_.is_busy() || queue_.empty()) {
            return frame_;
        }
        const QueuedEvent queued = std::move(queue_.front());
        queue_.pop_front();
        act(queued);
    }
}

Scene InputHandler::scene() const {
    Scene scene = state_.scene();
    scene.prompt = prompt_.text();
    scene.cursor = prompt_.cursor();
    scene.scroll = scroll_;
    const Session& session = state_.session();
    if (shows_marker_ && prompt_.is_empty() && session.invites_drop() && !state_.is_asking()) {
        scene.marker = marker_;
        scene.marker_side = session.setup().opponent ? Side::You : scene.marker_side;
    }
    return scene;
}

void InputHandler::act(const QueuedEvent& queued) {
    const Event& event = queued.event;
    scroll_ = state_.has_page() ? scroll_ : 0;
    switch (event.kind) {
        case Event::Kind::Key:
            if (!is_needless(queued)) {
                press(event.key, queued.saw_the_end);
            }
            break;
        case Event::Kind::Paste: paste(event.text); break;
        case Event::Kind::Click: click(event.point, queued.time); break;
        case Event::Kind::Hover: hover(event.point); break;
        case Event::Kind::Wheel:
            state_.list() ? press_in_list(event.key) : scroll_by(event.key == keys::up ? -1 : 1);
            break;
        case Event::Kind::FocusIn:
        case Event::Kind::FocusOut: break;
    }
}

bool InputHandler::is_needless(const QueuedEvent& queued) {
    const bool is_soon = queued.time - std::exchange(last_key_, queued.time) < same_breath;
    const std::size_t at = is_soon ? needless_keys_.find(queued.event.key) : std::string::npos;
    needless_keys_.erase(0, at == std::string::npos ? at : at + 1);
    return at != std::string::npos;
}

void InputHandler::press(char key, bool saw_the_end) {
    if (std::exchange(has_said_no_, false) && to_lower(key) == 'e') {
        prompt_.press('n');
    }
    if (key == control('d') && prompt_.is_empty()) {
        state_.request("quit");
    } else if (frame_.is_too_small || (state_.has_page() && press_on_page(key))) {
        return;
    } else if (state_.list()) {
        press_in_list(key);
    } else if (state_.is_asking()) {
        press_at_question(key);
    } else if (prompt_.is_empty()) {
        press_on_board(key, saw_the_end);
    } else {
        press_in_prompt(key);
    }
}

/// False if the key starts a command, and so has more to do.
bool InputHandler::press_on_page(char key) {
    if (key == keys::up || key == keys::down) {
        scroll_by(key == keys::up ? -1 : 1);
    } else if (key == keys::page_up) {
        scroll_by(1 - frame_.page_height);
    } else if (key == keys::page_down || (key == ' ' && scroll_ < frame_.most_scroll)) {
        scroll_by(frame_.page_height - 1);
    } else if (key == keys::enter || key == keys::escape || key == ' ' || is_letter(key)) {
        state_.close_page();
        shows_marker_ = false;
    }
    return !is_letter(key);
}

void InputHandler::scroll_by(int lines) {
    scroll_ = std::clamp(scroll_ + lines, 0, frame_.most_scroll);
}

void InputHandler::press_at_question(char key) {
    const bool yes = to_lower(key) == 'y';
    if (yes || to_lower(key) == 'n' || key == keys::escape || key == keys::enter) {
        state_.answer(yes);
        const std::string rest_of_word = yes ? "es\r" : "o\r";
        needless_keys_ = is_letter(key) ? rest_of_word : "";
        has_said_no_ = to_lower(key) == 'n';
    } else if (is_letter(key)) {
        state_.answer(false);  // Another command is on its way.
        press_in_prompt(key);
    }
}

void InputHandler::press_in_list(char key) {
    response::Choices& list = state_.list().value();
    if (key == keys::up || key == keys::down) {
        list.current =
            (list.current + (key == keys::up ? list.items.size() - 1 : 1)) % list.items.size();
    } else if (key == keys::enter || key == ' ') {
        shows_marker_ = false;
        state_.pick();
    } else if (key == keys::escape || is_letter(key)) {
        state_.list().reset();
        press_in_prompt(key);
    }
}

bool InputHandler::press_shortcut(char key) {
    const auto* shortcut = ranges::find(shortcuts, key, &Shortcut::key);
    if (shortcut == shortcuts.end() && key != '>') {
        return false;
    }
    state_.request(key == '>' ? "redo" : shortcut->line);
    needless_keys_ = state_.list() || key == '@' ? "" : "\r";
    return true;
}

bool InputHandler::press_in_study(char key) {
    const bool is_viewing = state_.session().is_viewing();
    if (key == keys::escape && state_.session().study()) {
        state_.request("stop");
    } else if (is_viewing && (key == keys::left || key == keys::right)) {
        state_.request(key == keys::left ? "undo" : "redo");
    } else if (is_viewing && (key == keys::up || key == keys::down)) {
        state_.jump_to_mistake(key == keys::up ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

void InputHandler::press_in_prompt(char key) {
    if (key == keys::enter) {
        state_.request(prompt_.submit());
    } else if (key == keys::escape) {
        prompt_.clear();
    } else if (key == keys::tab) {
        if (const std::vector<std::string_view> words = prompt_.complete(); !words.empty()) {
            state_.tell(fmt::format("{}", fmt::join(words, " ")));
        }
    } else {
        prompt_.press(key);
    }
}

void InputHandler::press_on_board(char key, bool saw_the_end) {
    if (press_shortcut(key) || press_in_study(key)) {
        return;
    }
    if (is_digit(key)) {
        marker_ = column_of_digit(key, state_.session().style().numbering).value_or(marker_);
        shows_marker_ = false;
        needless_keys_ = "\r";
        state_.request(std::string(1, key));
    } else if (key == keys::left || key == keys::right) {
        move_marker(key == keys::left ? -1 : 1);
    } else if (shows_the_end() && (key == keys::enter || key == ' ')) {
        // A key meant for a drop must not sweep away a result that nobody has seen.
        state_.request(saw_the_end ? state_.scene().choices.front().line : "");
    } else if (key == keys::enter || key == ' ') {
        shows_marker_ ? drop(marker_)
                      : state_.tell("Choose a column: a digit, a click or an arrow.");
    } else if (is_letter(key) || key == keys::up || key == keys::tab) {
        shows_marker_ = false;
        press_in_prompt(key);
    }
}

void InputHandler::move_marker(int step) {
    marker_ = Column::numbered(marker_.number() + step).value_or(marker_);
    shows_marker_ = true;
}

void InputHandler::drop(Column column) {
    marker_ = column;
    state_.drop(column);
}

void InputHandler::click(Point point, Instant time) {
    const bool is_soon = time - std::exchange(last_click_time_, time) < double_click;
    if (const Point last = std::exchange(last_click_, point);
        is_soon && std::abs(last.x - point.x) <= 1 && std::abs(last.y - point.y) <= 1) {
        last_click_time_ = {};
        return;
    }
    const Target* target = target_at(frame_, point);
    if (state_.has_page()) {
        state_.close_page();
    } else if (state_.list() && target != nullptr && target->item) {
        state_.list()->current = *target->item;
        state_.pick();
    } else if (state_.list()) {
        state_.list().reset();
    } else if (target == nullptr || !prompt_.is_empty()) {
        return;
    } else if (state_.is_asking()) {
        if (target->line == "y" || target->line == "n") {
            state_.answer(target->line == "y");
        }
    } else if (target->column) {
        drop(*target->column);
    } else {
        state_.request(target->line);
    }
}

void InputHandler::hover(Point point) {
    const Target* target = target_at(frame_, point);
    if (target != nullptr && target->item && state_.list()) {
        state_.list()->current = *target->item;
    }
    if (target != nullptr && target->column) {
        marker_ = *target->column;
        shows_marker_ = true;
    }
}

/// A paste only ever lands in the prompt, where it waits for Enter.
void InputHandler::paste(const std::string& text) {
    if (state_.is_asking() || frame_.is_too_small) {
        return;
    }
    state_.close_page();
    state_.list().reset();
    shows_marker_ = false;
    if (text.size() > longest_paste) {
        state_.tell("That paste is too long for a command. For a picture, run play --grid.", true);
    } else {
        prompt_.insert(tidy(text));
    }
}

}  // namespace fourinarow
