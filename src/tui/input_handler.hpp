// What keys, clicks and focus mean at each moment.
#pragma once

#include <deque>
#include <optional>

#include "tui/key_decoder.hpp"
#include "tui/prompt.hpp"
#include "tui/screen_state.hpp"

namespace fourinarow {

class InputHandler {
public:
    explicit InputHandler(ScreenState& state) : state_(state) {}

    /// Notes focus at once, and queues the rest to be acted on in order.
    void receive(const Event& event, Instant now);

    /// The player is back from a suspension.
    void resume() { is_present_ = true; }

    /// Acts on all that need not wait, and returns the screen to show.
    const Frame& advance(Instant now, ScreenSize screen);

    [[nodiscard]] Scene scene() const;

private:
    struct QueuedEvent {
        Event event;
        Instant time;
        bool saw_the_end;  ///< The result was on screen when it came.
    };

    [[nodiscard]] bool shows_the_end() const;
    void act(const QueuedEvent& queued);
    bool is_needless(const QueuedEvent& queued);
    void press(char key, bool saw_the_end);
    bool press_on_page(char key);
    void press_at_question(char key);
    void press_in_list(char key);
    bool press_shortcut(char key);
    bool press_in_study(char key);
    void press_in_prompt(char key);
    void press_on_board(char key, bool saw_the_end);
    void move_marker(int step);
    void drop(Column column);
    void click(Point point, Instant time);
    void hover(Point point);
    void paste(const std::string& text);
    void scroll_by(int lines);

    ScreenState& state_;
    Prompt prompt_;
    Frame frame_;
    std::deque<QueuedEvent> queue_;
    Column marker_ = centre_order.front();
    bool shows_marker_ = true;   ///< Enter drops only where a marker shows.
    std::string needless_keys_;  ///< May follow a key that acted at once, as Enter does a digit.
    Instant last_key_;
    bool has_said_no_ = false;  ///< With the last key, which may have been the start of `new`.
    Point last_click_;
    Instant last_click_time_;
    int scroll_ = 0;
    bool is_present_ = true;
    Instant focus_click_until_;
};

}  // namespace fourinarow
