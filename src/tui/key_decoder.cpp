#include "tui/key_decoder.hpp"

#include <algorithm>
#include <array>

#include "util/text.hpp"

namespace fourinarow {
namespace {

using EventKind = Event::Kind;

constexpr Milliseconds escape_delay{60};
/// Alt with `[`, `]` or `P` looks like the start of a sequence. So that it cannot hold the
/// keyboard, a sequence is given up this long after it began. A paste is given up after this much
/// silence.
constexpr Milliseconds sequence_patience{1500};
constexpr Milliseconds flood_gap{200};
/// More keys than this in one read were not typed.
constexpr std::ptrdiff_t most_typed_at_once = 256;
constexpr std::size_t longest_parameters = 32;
constexpr std::string_view paste_end = "\x1b[201~";
constexpr char interrupt = '\x03';

/// Whether `byte` is the first of a character that takes several in UTF-8.
bool starts_long_character(char byte) {
    return (byte & 0xC0) == 0xC0;
}

std::optional<char> key_of_sequence(std::string_view parameters, char last) {
    constexpr std::string_view letters = "ABCDHFM";
    constexpr std::string_view numbers = "1345678";
    constexpr std::array by_letter = {keys::up,   keys::down, keys::right, keys::left,
                                      keys::home, keys::end,  keys::enter};
    constexpr std::array by_number = {keys::home,      keys::erase, keys::end, keys::page_up,
                                      keys::page_down, keys::home,  keys::end};
    if (last == '~' && parameters.size() == 1 && contains(numbers, parameters)) {
        return by_number.at(numbers.find(parameters));
    }
    if (contains(letters, last) &&
        (parameters.empty() || (parameters.starts_with("1;") && last != 'M'))) {
        return by_letter.at(letters.find(last));
    }
    return std::nullopt;
}

}  // namespace

std::vector<Event> KeyDecoder::feed(std::string_view bytes, Instant now) {
    if (const std::optional<Instant> due = deadline(); due && now >= *due && bytes.empty()) {
        // The state stays: a slow line may yet bring the rest of a sequence.
        emit(EventKind::Key, keys::escape);
        escape_reported_ = true;
    }
    if (!bytes.empty() && now - waiting_since_ > sequence_patience) {
        state_ = State::Ground;
    }
    for (const char byte : bytes) {
        take(byte);
        previous_ = byte;
        if (state_ == State::Escape || state_ == State::Paste) {
            waiting_since_ = now;
        }
    }
    treat_flood_as_paste(now);
    return std::exchange(events_, {});
}

std::optional<Instant> KeyDecoder::deadline() const {
    if (state_ != State::Escape || escape_reported_) {
        return std::nullopt;
    }
    return waiting_since_ + escape_delay;
}

void KeyDecoder::take(char byte) {
    if (byte == interrupt && state_ != State::Paste) {
        state_ = State::Ground;
    }
    switch (state_) {
        case State::Ground: take_in_ground(byte); break;
        case State::Escape: take_after_escape(byte); break;
        case State::Sequence: take_in_sequence(byte); break;
        case State::Paste: take_in_paste(byte); break;
        case State::OldMouse:
            held_ += byte;
            if (held_.size() == 3) {
                const auto at = [&](std::size_t i) {
                    return static_cast<unsigned char>(held_[i]) - 32;
                };
                report_mouse(at(0), {at(1) - 1, at(2) - 1});
                state_ = State::Ground;
            }
            break;
        case State::String:
            // Any escape ends a string. Its proper end, `ESC \`, then passes for an Alt key.
            if (byte == keys::escape) {
                take_in_ground(byte);
            } else if (byte == '\a') {
                state_ = State::Ground;
            }
            break;
    }
}

void KeyDecoder::take_in_ground(char byte) {
    if (byte == keys::escape) {
        state_ = State::Escape;
        escape_reported_ = false;
    } else if (byte == '\n' && previous_ != '\r') {
        emit(EventKind::Key, keys::enter);
    } else if (byte == '\x7f') {
        emit(EventKind::Key, keys::backspace);
    } else if (starts_long_character(byte)) {
        emit(EventKind::Key, keys::not_ascii);
    } else if (byte != '\n' && byte != 0 && (byte & 0x80) == 0) {
        emit(EventKind::Key, byte);
    }
}

/// Once an escape has been reported as a key, the next byte is most likely typed, as the `P` of
/// `Puzzle` is. Only `[`, which starts no command, can then still start a sequence.
void KeyDecoder::take_after_escape(char byte) {
    held_.clear();
    state_ = State::Ground;
    if (byte == keys::escape || (escape_reported_ && byte != '[')) {
        take_in_ground(byte);
    } else if (contains("[O()#%", byte)) {
        state_ = State::Sequence;
    } else if (contains("]P_^X", byte)) {
        state_ = State::String;
    }
    // Anything else was pressed with Alt, and means nothing here.
}

void KeyDecoder::take_in_sequence(char byte) {
    const bool is_console_function_key = byte == '[' && held_.empty();
    if (byte == keys::escape) {
        take_in_ground(byte);
    } else if ((byte >= '@' && byte <= '~' && !is_console_function_key) || byte == '$') {
        state_ = State::Ground;
        end_sequence(byte);
    } else if (held_.size() < longest_parameters) {
        held_ += byte;
    }
}

void KeyDecoder::end_sequence(char last) {
    const std::string parameters = std::exchange(held_, {});
    if (parameters == "200" && last == '~') {
        state_ = State::Paste;
        paste_end_matched_ = 0;
    } else if (parameters.empty() && last == 'M' && previous_ == '[') {
        state_ = State::OldMouse;
    } else if (parameters.empty() && (last == 'I' || last == 'O')) {
        emit(last == 'I' ? EventKind::FocusIn : EventKind::FocusOut);
    } else if (parameters.starts_with('<') && last == 'M') {
        const std::vector<std::string_view> parts = split(parameters, "<;");
        const auto at = [&](std::size_t i) { return parse_integer<std::uint16_t>(parts[i]); };
        if (parts.size() == 3 && at(0) && at(1) && at(2)) {
            report_mouse(*at(0), {*at(1) - 1, *at(2) - 1});
        }
    } else if (const std::optional<char> key = key_of_sequence(parameters, last)) {
        emit(EventKind::Key, *key);
    }
}

void KeyDecoder::report_mouse(int button, Point point) {
    constexpr int left_button = 0;
    constexpr int moved_with_none_held = 35;
    constexpr int wheel_up = 64;
    constexpr int wheel_down = 65;
    if (button == left_button || button == moved_with_none_held) {
        events_.push_back(
            {button == left_button ? EventKind::Click : EventKind::Hover, 0, point, {}});
    } else if (button == wheel_up || button == wheel_down) {
        emit(EventKind::Wheel, button == wheel_up ? keys::up : keys::down);
    }
}

void KeyDecoder::take_in_paste(char byte) {
    if (held_.size() <= longest_paste + paste_end.size()) {
        held_ += byte;
    }
    if (byte != paste_end[paste_end_matched_]) {
        paste_end_matched_ = byte == paste_end.front() ? 1 : 0;
    } else if (++paste_end_matched_ == paste_end.size()) {
        events_.push_back(
            {EventKind::Paste, 0, {}, held_.substr(0, held_.size() - paste_end.size())});
        state_ = State::Ground;
    }
}

/// Not every terminal marks its pastes.
void KeyDecoder::treat_flood_as_paste(Instant now) {
    const auto is_text = [](const Event& event) {
        return event.kind == EventKind::Key && event.key != interrupt;
    };
    const std::ptrdiff_t count = std::count_if(events_.begin(), events_.end(), is_text);
    if (count > most_typed_at_once || (count > 1 && now < flood_until_)) {
        events_ = {{EventKind::Paste, 0, {}, std::string(longest_paste + 1, ' ')}};
        flood_until_ = now + flood_gap;
    }
}

}  // namespace fourinarow
