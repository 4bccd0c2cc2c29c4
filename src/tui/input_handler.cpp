#include "tui/input_handler.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "play/commands/typing.hpp"
#include "tui/drawing.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// Terminals report the focus first, and then the click that brought it.
constexpr Milliseconds focus_click_window{250};
/// Keys this close together are one thought, such as a digit and the Enter that habit adds.
constexpr Milliseconds same_breath{700};
constexpr Milliseconds double_click{400};

Arrow arrow_of(char key) {
    switch (key) {
        case keys::left: return Arrow::Left;
        case keys::right: return Arrow::Right;
        case keys::up: return Arrow::Up;
        case keys::down: return Arrow::Down;
        default: return Arrow::None;
    }
}

/// A question is answered by its first letter, so what follows may be the rest of the answer or
/// the next command. This picks the command out of `letters`: nothing from `yes`, `stats` from
/// `ystats`, `exit` from `noexit`, and `new` from `new`.
std::string_view command_after_answer(std::string_view letters) {
    const std::string_view answer = letters.front() == 'y' ? "yes" : "no";
    const std::string_view after_letter = letters.substr(1);
    const std::string_view after_word =
        letters.starts_with(answer) ? letters.substr(answer.size()) : after_letter;
    for (const std::string_view command : {after_word, after_letter, letters}) {
        if (starts_a_command(command)) {
            return command;
        }
    }
    return after_word;
}

std::optional<std::size_t> item_of(const Target* target) {
    const auto* item = target != nullptr ? std::get_if<std::size_t>(&target->meaning) : nullptr;
    return item != nullptr ? std::optional(*item) : std::nullopt;
}

const Request* request_of(const Target* target) {
    return target != nullptr ? std::get_if<Request>(&target->meaning) : nullptr;
}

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
        case Event::Kind::Wheel: break;
        case Event::Kind::Key:
        case Event::Kind::Paste: is_present_ = true; break;
    }
    queue_.push({event, now, !state_.is_busy() && enter_presses_button(scene_.view)});
}

const Frame& InputHandler::advance(Instant now, ScreenSize screen) {
    while (true) {
        state_.advance(now, is_present_);
        redraw(screen);
        const std::optional<QueuedEvent> next =
            state_.is_busy() ? std::nullopt : queue_.pop(now, !prompt_.is_empty());
        if (!next) {
            return frame_;
        }
        act(*next);
    }
}

std::optional<Instant> InputHandler::deadline() const {
    return state_.is_busy() ? state_.deadline() : queue_.deadline();
}

void InputHandler::redraw(ScreenSize screen) {
    scene_ = state_.scene();
    scene_.prompt = prompt_.text();
    scene_.cursor = prompt_.cursor();
    if (is_disc_hanging_ && prompt_.is_empty() && !state_.is_busy() &&
        state_.overlay() == nullptr && scene_.view.mover == Mover::Person &&
        !scene_.view.conclusion) {
        scene_.hanging_column = hanging_column_;
    }
    frame_ = draw(scene_, screen, state_.overlay());
    if (frame_.note_overflows && state_.overlay() == nullptr) {
        state_.turn_note_into_page();
        redraw(screen);
    }
}

void InputHandler::act(const QueuedEvent& queued) {
    const Event& event = queued.event;
    const bool is_key = event.kind == Event::Kind::Key;
    if (is_key && event.key == control('d') && prompt_.is_empty()) {
        state_.request(Request{Verb::Quit});
    } else if (frame_.is_too_small) {
        return;
    } else if (is_key) {
        press(queued);
    } else if (event.kind == Event::Kind::Paste) {
        paste(event.text);
    } else if (event.kind == Event::Kind::Click) {
        click(event.point, queued.time);
    } else if (event.kind == Event::Kind::Hover) {
        hover(event.point);
    } else if (event.kind == Event::Kind::Wheel && state_.overlay() != nullptr) {
        press_in_overlay(event.key);
    }
}

void InputHandler::press(const QueuedEvent& queued) {
    const char key = queued.event.key;
    const bool is_soon = queued.time - last_key_time_ < same_breath;
    const bool is_needless =
        is_soon && may_get_needless_enter_ && key == keys::enter && prompt_.is_empty();
    last_key_time_ = queued.time;
    if (is_soon && is_letter(key) && !answer_letters_.empty()) {
        answer_letters_ += to_lower(key);
        prompt_.replace(command_after_answer(answer_letters_));
        return;
    }
    answer_letters_.clear();
    may_get_needless_enter_ = false;
    if (is_needless) {
        return;
    }
    if (state_.overlay() != nullptr) {
        press_in_overlay(key);
    } else if (prompt_.is_empty()) {
        press_on_board(key, queued.saw_button);
    } else {
        press_in_prompt(key);
    }
}

void InputHandler::press_in_overlay(char key) {
    const Overlay::Outcome outcome = state_.overlay()->press(key);
    take(outcome);
    if (outcome.key == Overlay::Outcome::Key::StartsCommand) {
        prompt_.press(key);
    } else if (outcome.key == Overlay::Outcome::Key::StartsAnswer) {
        answer_letters_ = {to_lower(key)};
        may_get_needless_enter_ = true;
    }
}

void InputHandler::take(const Overlay::Outcome& outcome) {
    if (outcome.closes) {
        state_.close_overlay();
        is_disc_hanging_ = false;  // A second Enter must not drop a disc.
    }
    if (outcome.request) {
        state_.request(*outcome.request);
    }
}

void InputHandler::press_in_prompt(char key) {
    if (key == keys::enter) {
        type_line(prompt_.submit());
    } else if (key == keys::escape) {
        prompt_.clear();
    } else if (key == keys::tab) {
        if (const std::vector<std::string_view> words = prompt_.complete(scene_.view);
            !words.empty()) {
            state_.tell(fmt::format("{}", fmt::join(words, " ")));
        }
    } else {
        prompt_.press(key);
    }
}

void InputHandler::type_line(std::string_view line) {
    // The label of one of the screen's own buttons can be typed too.
    View view = scene_.view;
    const std::vector<Button>& usual = scene_.surround.usual_buttons;
    view.buttons.insert(view.buttons.end(), usual.begin(), usual.end());
    for (Result<Request>& request : read_requests(line, Typist::Person, view)) {
        state_.request(std::move(request));
    }
}

/// The request of a shortcut, or of a button that this key presses.
std::optional<Request> InputHandler::request_for(char key) const {
    if (const auto* shortcut = std::ranges::find(shortcuts, key, &Shortcut::key);
        shortcut != shortcuts.end()) {
        return Request{shortcut->verb};
    }
    for (const Button& button : scene_.view.buttons) {
        const bool is_closed_by_key = key == keys::escape && button.request.verb == Verb::Stop;
        if (is_closed_by_key || (button.key != Arrow::None && button.key == arrow_of(key))) {
            return button.request;
        }
    }
    return std::nullopt;
}

void InputHandler::press_on_board(char key, bool saw_button) {
    if (const std::optional<Request> request = request_for(key)) {
        state_.request(*request);
        // An Enter that habit adds is ignored, above all in the menu, which opens on New game. It
        // is wanted only after `=` and `@`, where it picks from their lists.
        may_get_needless_enter_ = contains("+<>!?/", key);
    } else if (is_digit(key)) {
        hanging_column_ =
            column_of_digit(key, scene_.view.style.numbering).value_or(hanging_column_);
        is_disc_hanging_ = false;
        may_get_needless_enter_ = true;
        type_line({&key, 1});
    } else if (key == keys::left || key == keys::right) {
        const int number = hanging_column_.number() + (key == keys::left ? -1 : 1);
        hanging_column_ = Column::numbered(number).value_or(hanging_column_);
        is_disc_hanging_ = true;
    } else if (key == keys::enter || key == ' ') {
        press_enter_on_board(saw_button);
    } else if (is_letter(key) || key == keys::up || key == keys::tab || key == control('y')) {
        is_disc_hanging_ = false;
        press_in_prompt(key);
    } else if (key == keys::not_ascii || (key > ' ' && key <= '~')) {
        explain_dropping(true);
    }
}

void InputHandler::press_enter_on_board(bool saw_button) {
    if (scene_.hanging_column) {
        state_.request(drop_request(hanging_column_));
    } else if (!enter_presses_button(scene_.view)) {
        explain_dropping(false);
    } else if (saw_button) {
        // An Enter that was meant for a drop must not sweep away a result that nobody has seen.
        state_.request(scene_.view.buttons.front().request);
    }
}

/// On a French keyboard the keys marked 1 to 7 type such things as `&`, `é` and `'`.
void InputHandler::explain_dropping(bool needs_shift) {
    state_.tell(needs_shift ? "To drop a disc, press its column's digit (with Shift on some "
                              "keyboards), click the column, or use the arrows and Enter."
                            : "Choose a column: a digit, a click or an arrow.");
}

void InputHandler::click(Point point, Instant time) {
    const bool is_second_of_two = time - last_click_time_ < double_click &&
                                  std::abs(last_click_.x - point.x) <= 1 &&
                                  std::abs(last_click_.y - point.y) <= 1;
    last_click_ = point;
    last_click_time_ = is_second_of_two ? Instant() : time;
    answer_letters_.clear();
    if (is_second_of_two) {
        return;
    }
    const Target* target = frame_.target_at(point);
    if (state_.overlay() != nullptr) {
        take(state_.overlay()->click(item_of(target)));
    } else if (const Request* request = request_of(target);
               request != nullptr && prompt_.is_empty()) {
        hover(point);
        state_.request(*request);
    }
}

void InputHandler::hover(Point point) {
    const Target* target = frame_.target_at(point);
    if (const std::optional<std::size_t> item = item_of(target)) {
        state_.overlay()->hover(*item);
    } else if (const Request* request = request_of(target);
               request != nullptr && request->verb == Verb::Drop) {
        hanging_column_ = request->column;
        is_disc_hanging_ = true;
    }
}

/// A paste only ever lands in the prompt, where it waits for Enter.
void InputHandler::paste(const std::string& text) {
    if (state_.overlay() != nullptr && state_.overlay()->needs_answer()) {
        return;
    }
    take({.closes = true});
    answer_letters_.clear();
    if (text.size() > longest_paste) {
        state_.tell("That paste is too long for a command. For a picture, run play --grid.", true);
    } else {
        prompt_.insert(tidy(text));
    }
}

}  // namespace fourinarow
