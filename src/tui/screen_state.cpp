#include "tui/screen_state.hpp"

#include <fmt/format.h>

#include "render/wording.hpp"
#include "util/escape.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view keys_help =
    "A digit drops at once. So does a click, or the arrows with Enter or Space. The key in each "
    "button acts at once too, and > redoes. Commands can be "
    "cut short, Tab finishes them, Up recalls them and Escape clears the line.\n\n";

/// Messages are written to follow a place, as in `line 3: column 4 is full`. Here they stand alone.
std::string as_sentence(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text.ends_with('.') ? text : text + '.';
}

}  // namespace

ScreenState::ScreenState(Session& session, const Response& opening) : session_(session) {
    show(opening);
    if (session_.game().size() == 0 && !session_.is_reply_due()) {
        note_ += " Get four in a line to win.";
    }
}

void ScreenState::pick() {
    const response::Choices list = std::exchange(list_, std::nullopt).value();
    request(fmt::format("{} {}", list.verb, list.items[list.current].name));
    is_confirmed_ = true;
}

void ScreenState::request(std::string_view line) {
    if (line == first_list_line) {
        list_ = first_choices(session_.setup());
        return;
    }
    for (Result<Request>& request :
         read_requests(line, Typist::Person, session_.style().numbering)) {
        requests_.push_back(std::move(request));
    }
}

void ScreenState::answer(bool yes) {
    if (yes) {
        requests_.emplace_front(question_.value());
    } else {
        tell("The game goes on.");
    }
    is_confirmed_ = yes;
    question_.reset();
}

bool ScreenState::is_busy() const {
    return fall_ || !requests_.empty() || session_.is_reply_due() || wants_to_quit_;
}

std::optional<Instant> ScreenState::deadline() const {
    return fall_ ? fall_->next_step : reply_at_;
}

/// Discs fall in proportion to the opponent's pause, and not at all at 0.
Milliseconds ScreenState::fall_step() const {
    return std::min(session_.options().pace / 12, Milliseconds(40));
}

void ScreenState::advance(Instant now, bool is_present) {
    while (is_busy() && !wants_to_quit_) {
        if (fall_) {
            if (now < fall_->next_step) {
                return;
            }
            fall_ = {fall_->row - 1, now + fall_step()};
            if (fall_->row <= session_.game().last_square().value().row) {
                fall_.reset();
            }
        } else if (session_.is_reply_due()) {
            reply_at_ = is_present
                            ? std::optional(reply_at_.value_or(now + session_.options().pace))
                            : std::nullopt;
            if (!reply_at_ || now < *reply_at_) {
                return;
            }
            take_reply(now);
        } else {
            const Result<Request> request = requests_.front();
            requests_.pop_front();
            request ? serve(*request, now) : show(request.error());
        }
    }
}

void ScreenState::serve(const Request& request, Instant now) {
    if (!std::exchange(is_confirmed_, false) && question_before(request, session_)) {
        question_ = request;
        return;
    }
    Result<Response> response = carry_out(request, session_);
    if (!response && request.verb == nullptr) {
        response = Error{response.error().kind, response.error().message};  // The move is plain.
    }
    show(response);
    if (response && request.verb == nullptr) {
        start_fall(now);
    }
}

void ScreenState::take_reply(Instant now) {
    reply_at_.reset();
    const Result<Response> response = reply(session_);
    show(response, note_.empty() ? "" : note_ + " ");
    if (response) {
        start_fall(now);
    }
}

void ScreenState::start_fall(Instant now) {
    if (fall_step().count() > 0 && session_.game().last_square().value().row < row_count - 1) {
        fall_ = {row_count - 1, now + fall_step()};
    }
}

void ScreenState::show(const Result<Response>& response, const std::string& earlier_note) {
    if (!response) {
        requests_.clear();
        tell(as_sentence(describe(response.error())), true);
        return;
    }
    const Message message = message_of(*response, session_, session_.style());
    wants_to_quit_ = std::holds_alternative<response::Quit>(*response);
    if (message.shows_grid) {
        hints_ = message.labels;
    }
    if (const auto* choices = std::get_if<response::Choices>(&*response)) {
        list_ = *choices;
    } else if (std::holds_alternative<response::Viewing>(*response)) {
        tell(fmt::format("An old game, at move {} of {}.", session_.game().size(),
                         session_.whole_game().size()));
    } else if (message.page.empty()) {
        tell(earlier_note + message.note +
             (std::holds_alternative<response::Started>(*response) && session_.can_go_back()
                  ? " Undo returns to the last."
                  : ""));
    } else {
        page_ = std::string(std::holds_alternative<response::Help>(*response) ? keys_help : "") +
                message.page;
    }
}

bool ScreenState::show_warnings() {
    const std::string warnings = session_.store().take_warnings();
    for (const std::string_view warning : split(warnings, "\n")) {
        page_ += as_sentence(std::string(warning)) + "\n\n";  // Too long for a note.
    }
    return !warnings.empty();
}

void ScreenState::tell(std::string note, bool is_trouble) {
    note_ = std::move(note);
    note_is_trouble_ = is_trouble;
}

void ScreenState::add_status(Scene& scene) const {
    const Setup& setup = session_.setup();
    if (question_) {
        scene.status = question_before(*question_, session_).value();
        scene.choices = {{"Yes", "y"}, {"No", "n"}};
        scene.note.clear();
    } else if (session_.is_reply_due()) {
        scene.status =
            fmt::format("{} {}", title_of(Side::Alden, setup.opponent),
                        fall_ || reply_at_ ? "is choosing..." : "waits for you to come back.");
        scene.status_emphasis = Emphasis::Faint;
    } else if (!fall_) {
        scene.status = status_of(session_);
    }
    if (session_.is_viewing()) {
        scene.choices = {{"Back", "undo"}, {"On", "redo"}, {"Review", "review"}, {"Close", "stop"}};
        scene.status = "Arrows step. Escape closes it.";
    } else if (session_.game().is_over() && !fall_ && !question_) {
        scene.banner = scene.status;
        scene.status = "Enter starts another game.";
        scene.choices = {{"Play again", "new"}, {"Review", "review"}, {"Quit", "quit"}};
    }
}

Scene ScreenState::scene() const {
    Scene scene;
    scene.style = session_.style();
    scene.round = session_.round();
    scene.count = session_.store().count(session_.setup().opponent);
    scene.streak = streak_words(session_.store().streak(session_.setup().opponent));
    scene.list = list_;
    scene.count_line = count_line(session_);
    scene.board = board_of(session_);
    scene.hints = hints_;
    scene.marker_side = side_to_move(session_.game(), session_.setup().first);
    scene.note = note_;
    scene.note_is_trouble = note_is_trouble_;
    scene.page = page_;
    add_status(scene);
    if (fall_) {
        BoardView& board = scene.board;
        const Bitboard falling = bit_of({session_.game().last_square().value().column, fall_->row});
        ((board.yours & board.last) != 0 ? board.yours : board.aldens) ^= board.last | falling;
        board.last = 0;
        board.winning = 0;
    }
    return scene;
}

}  // namespace fourinarow
