// What happens on screen and when: requests are carried out, discs fall, the opponent pauses.
// Time is passed in, so it runs the same under test.
#pragma once

#include <deque>
#include <optional>

#include "play/request.hpp"
#include "tui/frame.hpp"

namespace fourinarow {

class ScreenState {
public:
    ScreenState(Session& session, const Response& opening);

    /// Queues what a typed or clicked line asks for.
    void request(std::string_view line);

    void drop(Column column) { requests_.emplace_back(Request{.column = column}); }
    /// The list that is open, if any. Picking from it needs no second thought, as it can be undone.
    std::optional<response::Choices>& list() { return list_; }
    void pick();
    /// In a review, to the next mistake that way, or round to the first.
    void jump_to_mistake(int direction);
    /// Answers the question on screen.
    void answer(bool yes);

    /// Does all that is due. The opponent moves only while the player `is_present`.
    void advance(Instant now, bool is_present);

    /// When `advance` will next have something to do by itself.
    [[nodiscard]] std::optional<Instant> deadline() const;

    /// Whether keys should wait their turn.
    [[nodiscard]] bool is_busy() const;
    [[nodiscard]] bool is_asking() const { return question_.has_value(); }
    [[nodiscard]] bool has_page() const { return !page_.empty(); }
    [[nodiscard]] bool wants_to_quit() const { return wants_to_quit_; }
    [[nodiscard]] const Session& session() const { return session_; }

    void close_page() { page_.clear(); }
    void turn_note_into_page() { page_ = std::exchange(note_, {}); }
    /// Puts what went wrong with the stored files on a page. False if nothing did.
    bool show_warnings();
    void tell(std::string note, bool is_trouble = false);

    /// All but the keyboard's part: the marker, the prompt and the scrolling.
    [[nodiscard]] Scene scene() const;

private:
    struct Fall {
        int row;
        Instant next_step;
    };

    [[nodiscard]] Milliseconds fall_step() const;
    void serve(const Request& request, Instant now);
    void take_reply(Instant now);
    void show(const Result<Response>& response, const std::string& earlier_note = "");
    void start_fall(Instant now);
    void add_status(Scene& scene) const;
    void add_study(Scene& scene) const;

    Session& session_;
    std::deque<Result<Request>> requests_;
    std::optional<Request> question_;
    bool is_confirmed_ = false;
    std::optional<Fall> fall_;
    std::optional<Instant> reply_at_;
    std::string note_;
    bool note_is_trouble_ = false;
    std::string page_;
    std::optional<response::Choices> list_;
    bool wants_to_quit_ = false;
};

}  // namespace fourinarow
