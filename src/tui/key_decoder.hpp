// The bytes that a terminal sends become events.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "os/descriptor.hpp"
#include "tui/canvas.hpp"

namespace fourinarow {

struct Event {
    enum class Kind : std::uint8_t { Key, Paste, Click, Hover, Wheel, FocusIn, FocusOut };

    Kind kind = Kind::Key;
    /// An ASCII character. Arrows and the like come as the control keys that mean the same in
    /// Emacs; a wheel's direction as `keys::up` or `keys::down`.
    char key = 0;
    Point point;
    std::string text;  ///< Of a paste: only its start, if it is over `longest_paste`.
};

/// The control key that goes with a letter: `control('c')` is Ctrl-C.
constexpr char control(char letter) {
    return static_cast<char>(letter & 0x1F);
}

namespace keys {
inline constexpr char enter = '\r';
inline constexpr char escape = '\x1b';
inline constexpr char tab = '\t';
inline constexpr char left = '\x02';
inline constexpr char right = '\x06';
inline constexpr char up = '\x10';
inline constexpr char down = '\x0e';
inline constexpr char home = '\x01';
inline constexpr char end = '\x05';
inline constexpr char backspace = '\x08';
// No control key means just these, so they borrow four that nobody presses.
inline constexpr char erase = '\x1c';
inline constexpr char page_up = '\x1d';
inline constexpr char page_down = '\x1e';
inline constexpr char not_ascii = '\x1f';  ///< Any character beyond ASCII, such as `é`.
}  // namespace keys

inline constexpr std::size_t longest_paste = 200;

/// A sequence may be split anywhere, and unknown ones are swallowed whole: their digits must
/// never be taken for drops.
class KeyDecoder {
public:
    /// Call with no bytes at the `deadline`.
    std::vector<Event> feed(std::string_view bytes, Instant now);

    /// When an escape that nothing has followed will count as the Escape key.
    [[nodiscard]] std::optional<Instant> deadline() const;

private:
    enum class State : std::uint8_t { Ground, Escape, Sequence, OldMouse, String, Paste };

    void take(char byte);
    void take_in_ground(char byte);
    void take_after_escape(char byte);
    void take_in_sequence(char byte);
    void take_in_paste(char byte);
    void end_sequence(char last);
    void report_mouse(int button, Point point);
    void treat_flood_as_paste(Instant now);
    void emit(Event::Kind kind, char key = 0) { events_.push_back({kind, key, {}, {}}); }

    State state_ = State::Ground;
    std::string held_;  ///< The parameters of a sequence, or the start of a paste.
    std::size_t paste_end_matched_ = 0;
    char previous_ = 0;
    bool escape_reported_ = false;
    Instant waiting_since_;  ///< When the sequence began, or when the paste last grew.
    Instant flood_until_;
    std::vector<Event> events_;
};

}  // namespace fourinarow
