// What happens on the screen and when: requests are carried out, discs fall, and the opponent
// pauses. The time is passed in, so it runs the same under test.
#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "play/session/session.hpp"
#include "tui/overlay.hpp"
#include "tui/scene.hpp"

namespace fourinarow {

class ScreenState {
public:
    ScreenState(Session& session, const Response& opening);
    ScreenState(const ScreenState&) = delete;
    ScreenState& operator=(const ScreenState&) = delete;
    ~ScreenState();

    /// Queues a request, or the error that was found in what was typed.
    void request(Result<Request> request) { requests_.push_back(std::move(request)); }

    /// Does all that is due. The opponent moves only while the player `is_present`.
    void advance(Instant now, bool is_present);

    /// When `advance` will next have something to do by itself.
    [[nodiscard]] std::optional<Instant> deadline() const;

    /// Whether keys should wait their turn.
    [[nodiscard]] bool is_busy() const;
    /// The response that takes the game off the screen: a quit, or a change to the `words` style.
    [[nodiscard]] const std::optional<Response>& last_response() const { return last_response_; }

    /// Null if none is open.
    Overlay* overlay() { return overlay_.get(); }
    void close_overlay() { overlay_.reset(); }
    void turn_note_into_page();
    /// Opens a page on what went wrong with the stored files. False if nothing did, or if it must
    /// wait for another overlay to close.
    bool show_warnings();
    void tell(std::string note, bool is_trouble = false);

    /// All but the keyboard's part, which is the hanging disc and the prompt.
    [[nodiscard]] Scene scene() const;

private:
    struct Fall {
        int row;
        Instant next_step;
    };

    [[nodiscard]] Milliseconds fall_step() const;
    void step_fall(Instant now);
    void serve_next_request(Instant now);
    void take_reply(Instant now);
    void show(const Result<Response>& response, Instant now);
    void show_drop(const Dropped& dropped, Instant now);
    void show_fall(Scene& scene) const;

    Session& session_;
    std::deque<Result<Request>> requests_;
    std::optional<Fall> fall_;
    std::optional<Instant> reply_at_;
    std::string note_;
    bool note_is_trouble_ = false;
    std::unique_ptr<Overlay> overlay_;
    std::optional<Response> last_response_;
};

}  // namespace fourinarow
