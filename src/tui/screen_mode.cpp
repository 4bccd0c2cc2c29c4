#include "tui/screen_mode.hpp"

#include <array>

#include "board/board_text.hpp"
#include "os/failure.hpp"
#include "os/input.hpp"
#include "os/signals.hpp"
#include "tui/drawing.hpp"
#include "tui/input_handler.hpp"

namespace fourinarow {
namespace {

constexpr Milliseconds search_notice_delay{150};

std::optional<Instant> earlier(std::optional<Instant> a, std::optional<Instant> b) {
    if (a && b) {
        return std::min(*a, *b);
    }
    return a ? a : b;
}

class ScreenMode {
public:
    ScreenMode(Session& session, const Response& opening)
        : session_(session), state_(session, opening), input_(state_) {
        session_.watch_searches([this] { return attend_during_search(); });
    }
    ScreenMode(const ScreenMode&) = delete;
    ScreenMode& operator=(const ScreenMode&) = delete;
    ~ScreenMode() {
        session_.watch_searches({});
        session_.save();
        if (goes_on_in_lines()) {
            Terminal::give_back();
        } else {
            session_.return_to_own_game();
            leave_screen(session_.warnings().take() + session_.farewell());
        }
    }

    std::optional<Response> run() {
        while (true) {
            take_signals();
            if (!has_screen_ && !wants_to_stop_) {
                take_screen();
                continue;
            }
            busy_since_ = Clock::now();
            const Frame& frame = input_.advance(busy_since_, screen_size());
            if (state_.last_response()) {
                return goes_on_in_lines() ? state_.last_response() : std::nullopt;
            }
            if (wants_to_stop_) {
                throw Interrupted(SIGINT);
            }
            show(frame);
            if (save_and_warn()) {
                continue;
            }
            wait_for_input({standard_input, signals_.descriptor()},
                           earlier(input_.deadline(), decoder_.deadline()));
            take_keys();
        }
    }

private:
    [[nodiscard]] bool goes_on_in_lines() const {
        return state_.last_response() && !std::holds_alternative<Quit>(*state_.last_response());
    }

    /// After the frame, so that no key waits for the disk. True if there is a warning to show.
    bool save_and_warn() {
        session_.save();
        return state_.show_warnings();
    }

    void take_screen() {
        has_screen_ = Terminal::take();
        shown_ = {};
        input_.resume();
    }

    void leave_screen(const std::string& last_words) {
        has_screen_ = false;
        const View view = session_.view();
        const std::string grid =
            board_text(board_of(view), view.style) + view.status + '\n' + heading_of(view) + '\n';
        static_cast<void>(
            write_all(standard_output, (Terminal::give_back() ? grid : "") + last_words));
    }

    void suspend(Reach reach) {
        leave_screen("");
        take_default_action(SIGTSTP, reach);
    }

    void show(const Frame& frame) {
        if (!write_all(standard_output, frame.canvas.changes_from(shown_))) {
            throw Interrupted(SIGHUP);
        }
        shown_ = frame.canvas;
    }

    void take_signals() {
        while (const std::optional<int> signal = signals_.take()) {
            if (signal == SIGWINCH) {
                shown_ = {};
            } else if (signal == SIGCONT) {
                has_screen_ = false;
            } else if (signal == SIGTSTP) {
                suspend(Reach::Process);
            } else if (signal == SIGINT) {
                wants_to_stop_ = true;
            } else {
                throw Interrupted(*signal);
            }
        }
    }

    void take_keys() {
        std::array<char, 4096> chunk{};
        std::size_t count = 0;
        if (has_input(standard_input)) {
            count = read_some(standard_input, chunk).value_or(0);
            if (count == 0) {
                throw Interrupted(SIGHUP);
            }
        }
        const Instant now = Clock::now();
        for (const Event& event : decoder_.feed({chunk.data(), count}, now)) {
            const char key = event.kind == Event::Kind::Key ? event.key : '\0';
            if (key == control('c')) {
                wants_to_stop_ = true;
                return;
            }
            if (key == control('z')) {
                suspend(Reach::Job);
            } else if (key == control('l')) {
                shown_ = {};
            } else {
                input_.receive(event, now);
            }
        }
    }

    /// Keeps the screen and the keyboard alive. False stops the search.
    bool attend_during_search() {
        take_signals();
        if (!has_screen_) {
            take_screen();
            return true;
        }
        if (Clock::now() - busy_since_ > search_notice_delay) {
            Scene scene = input_.scene();
            scene.note = "Searching... Ctrl-C stops it.";
            scene.note_is_trouble = false;
            show(draw(scene, screen_size()));
        }
        take_keys();
        return !std::exchange(wants_to_stop_, false);
    }

    Session& session_;
    ScreenState state_;
    InputHandler input_;
    KeyDecoder decoder_;
    Terminal terminal_;  ///< Its handlers come first, so that the queue takes over some.
    SignalQueue signals_{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT};
    bool has_screen_ = false;
    bool wants_to_stop_ = false;  ///< Ctrl-C: for the search if there is one, or else for the game.
    Canvas shown_;
    Instant busy_since_;
};

}  // namespace

std::optional<Response> play_on_screen(Session& session, const Response& opening) {
    return ScreenMode(session, opening).run();
}

}  // namespace fourinarow
