#include "tui/screen_state.hpp"

#include <fmt/format.h>

#include "play/status.hpp"
#include "play/verbs.hpp"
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

std::string way_back(const Response& response, const Session& session) {
    if (session.can_go_back() && std::holds_alternative<response::Started>(response)) {
        return " Undo returns to the last game.";
    }
    return session.can_go_back() && std::holds_alternative<response::Loaded>(response)
               ? " Undo past the start to get your last game back."
               : "";
}

/// No typed command does this, as Up and Down do.
constexpr std::string_view next_mistake_line = "mistake...";

}  // namespace

ScreenState::ScreenState(Session& session, const Response& opening) : session_(session) {
    show(opening);
    if (session_.game().size() == 0 && !session_.is_reply_due() && !session_.can_go_back()) {
        note_ += " Get four in a line to win.";
    }
}

void ScreenState::pick() {
    const response::Choices list = std::exchange(list_, std::nullopt).value();
    request(fmt::format("{} {}", list.verb, list.items[list.current].name));
    is_confirmed_ = true;
}

void ScreenState::jump_to_mistake(int direction) {
    const Study& study = session_.study().value();
    for (int away = 1; study.review && away <= square_count; ++away) {
        const int number =
            (session_.game().size() - 1 + square_count + direction * away) % square_count + 1;
        if (const ReviewedMove* move = move_numbered(*study.review, number);
            move != nullptr && move->mistake) {
            request(fmt::format("step {}", number));
            return;
        }
    }
    study.review ? tell("Nobody made a mistake.") : request("step");
}

void ScreenState::request(std::string_view line) {
    if (line == first_list_line) {
        list_ = first_choices(session_.home().setup);
        return;
    }
    if (line == next_mistake_line) {
        jump_to_mistake(1);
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
    if (const auto* choices = std::get_if<response::Choices>(&*response)) {
        list_ = *choices;
    } else if (std::holds_alternative<Review>(*response)) {
        requests_.push_front(read_requests("step", Typist::Script, {}).front());
    } else if (message.page.empty()) {
        tell(earlier_note + message.note + way_back(*response, session_));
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
    if (question_ || fall_ || session_.is_reply_due()) {
        return;
    }
    if (session_.study()) {
        add_study(scene);
    } else if (session_.game().is_over()) {
        scene.banner = std::exchange(scene.status, "Enter starts another game.");
        scene.choices = {{"Play again", "new"}, {"Review", "review"}, {"Quit", "quit"}};
        if (const std::optional<Opponent> next = suggested_opponent(session_)) {
            scene.status = scene.streak + ". Ready for more?";
            scene.choices.back() = {fmt::format("Try {}", name_of(*next)),
                                    fmt::format("opponent {}", name_of(*next))};
        }
    }
}

/// Enter presses the first button, wherever it does not drop.
void ScreenState::add_study(Scene& scene) const {
    const Study& study = session_.study().value();
    const Button close{"Close", "stop"};
    if (session_.is_viewing()) {
        scene.round = study.subject;
        scene.review = study.review;
        scene.status = "Left, Right: step. Up, Down: mistakes.";
        scene.choices = {study.review ? Button{"Retry", "retry"} : Button{"Review", "review"},
                         {"<", "undo"},
                         {">", "redo"},
                         {"Mistake", std::string(next_mistake_line)},
                         close};
    } else if (!study.puzzle) {
        scene.choices = {{"Retry", "retry"}, {"Review", "review"}, close};
    } else if (study.puzzle->state == PuzzleInHand::State::Open) {
        scene.choices = {{"Skip", "skip"}, {"Answer", "answer"}, close};
    } else if (study.puzzle->state == PuzzleInHand::State::Failed) {
        scene.choices = {{"Retry", "retry"}, {"Skip", "skip"}, {"Answer", "answer"}, close};
    } else {
        scene.choices = {{"Next puzzle", "skip"}, {"Retry", "retry"}, close};
    }
    if (!session_.is_viewing() && !session_.invites_drop()) {
        scene.banner =
            std::exchange(scene.status, fmt::format("Enter: {}", scene.choices.front().label));
    }
    if (const ReviewedMove* move = move_on_view(session_); move != nullptr && move->mistake) {
        scene.board.winning = move->lines;
        scene.board.forbidden = move->lines;
        scene.board.better = move->before.landing(move->best);
    }
}

Scene ScreenState::scene() const {
    Scene scene;
    scene.style = session_.style();
    scene.round = session_.round();
    scene.home = session_.home().setup;
    scene.count = session_.store().count(scene.home.opponent);
    scene.streak = streak_words(session_.store().streak(scene.home.opponent));
    scene.why_uncounted = why_uncounted(session_);
    scene.banner_side = winner(session_.game(), session_.setup().first);
    scene.list = list_;
    scene.count_line = count_line(session_);
    scene.board = board_of(session_);
    scene.scores = fall_ ? ScoreLabels() : score_labels(session_);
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
