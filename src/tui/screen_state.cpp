#include "tui/screen_state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "notation/error_text.hpp"
#include "play/commands/verbs.hpp"
#include "tui/board_picture.hpp"
#include "util/overloaded.hpp"
#include "util/text.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view keys_help =
    "A digit drops at once. So does a click, or the arrows with Enter or Space. The key in each "
    "button acts at once too: / opens the menu, and > redoes. To press any button, click it "
    "or type its label. Commands can be cut short. Tab "
    "finishes them, Up recalls them, and Escape clears the line.\n\n";

/// Messages are written to follow a place, as in `line 3: column 4 is full`. Here they stand alone.
std::string as_sentence(std::string text) {
    return capitalised(text.ends_with('.') ? std::move(text) : text + '.');
}

}  // namespace

ScreenState::ScreenState(Session& session, const Response& opening) : session_(session) {
    session_.context().style.is_on_screen = true;
    show(opening, {});
}

ScreenState::~ScreenState() {
    session_.context().style.is_on_screen = false;
}

bool ScreenState::is_busy() const {
    return fall_ || !requests_.empty() || session_.is_reply_due() || last_response_;
}

std::optional<Instant> ScreenState::deadline() const {
    return fall_ ? fall_->next_step : reply_at_;
}

/// Discs fall in proportion to the opponent's pause, and not at all at 0.
Milliseconds ScreenState::fall_step() const {
    return std::min(session_.pace() / 12, Milliseconds(40));
}

void ScreenState::advance(Instant now, bool is_present) {
    while (is_busy() && !last_response_) {
        if (fall_) {
            if (now < fall_->next_step) {
                return;
            }
            step_fall(now);
        } else if (session_.is_reply_due()) {
            if (!is_present) {
                reply_at_.reset();
                return;
            }
            reply_at_ = reply_at_.value_or(now + session_.pace());
            if (now < *reply_at_) {
                return;
            }
            take_reply(now);
        } else {
            serve_next_request(now);
        }
    }
}

void ScreenState::step_fall(Instant now) {
    const int row = fall_ ? fall_->row - 1 : row_count - 1;
    const int landing_row = session_.activity().game().last_square().value().row;
    fall_ = row > landing_row ? std::optional(Fall{row, now + fall_step()}) : std::nullopt;
}

void ScreenState::serve_next_request(Instant now) {
    Result<Request> request = requests_.front();
    requests_.pop_front();
    if (!request) {
        show(request.error(), now);
        return;
    }
    if (request->verb == Verb::Review) {
        request->verb = Verb::Step;
    }
    Result<Response> response = respond(session_, *request);
    if (!response && request->verb == Verb::Drop) {
        // The player can see which move it was, so the message leaves out its number.
        response = Error{response.error().kind, response.error().message};
    }
    if (response && request->verb == Verb::Help) {
        std::get<Page>(*response).text.insert(0, keys_help);
    }
    show(response, now);
}

void ScreenState::take_reply(Instant now) {
    reply_at_.reset();
    const std::string on_own_drop = note_;
    const Result<Dropped> reply = session_.reply();
    if (reply) {
        show_drop(*reply, now);
        note_ = sentences({on_own_drop, note_});
    } else {
        show(reply.error(), now);
    }
}

void ScreenState::show(const Result<Response>& response, Instant now) {
    if (!response) {
        requests_.clear();
        tell(as_sentence(describe(response.error())), true);
        return;
    }
    if (session_.appearance() == Appearance::Words) {
        last_response_ = *response;
        return;
    }
    std::visit(Overloaded{[&](const Note& note) { tell(note.text); },
                          [&](const Dropped& dropped) { show_drop(dropped, now); },
                          [&](const Answer& answer) { tell(answer.text); },
                          [&](const Page& page) { overlay_ = page_overlay(page.text); },
                          [&](const Choices& choices) { overlay_ = list_overlay(choices); },
                          [&](const Question& question) { overlay_ = question_overlay(question); },
                          [&](Quit quit) { last_response_ = quit; }},
               *response);
}

void ScreenState::show_drop(const Dropped& dropped, Instant now) {
    tell(remark_on(dropped, session_.activity().narrator()));
    if (fall_step().count() > 0) {
        step_fall(now);
    }
}

void ScreenState::turn_note_into_page() {
    std::vector<std::string_view> paragraphs = split(note_, "\n");
    const std::string legend = fmt::format("{}", fmt::join(legend_of(scene()).marks, "\n"));
    if (!legend.empty()) {
        paragraphs.emplace_back(legend);
    }
    overlay_ = note_overlay(fmt::format("{}", fmt::join(paragraphs, "\n\n")));
    note_.clear();
}

bool ScreenState::show_warnings() {
    const std::string warnings = overlay_ == nullptr ? session_.warnings().take() : "";
    std::string page;
    for (const std::string_view warning : split(warnings, "\n")) {
        page += (page.empty() ? "" : "\n\n") + as_sentence(std::string(warning));
    }
    if (!page.empty()) {
        overlay_ = page_overlay(page);
    }
    return !page.empty();
}

void ScreenState::tell(std::string note, bool is_trouble) {
    note_ = std::move(note);
    note_is_trouble_ = is_trouble;
}

Scene ScreenState::scene() const {
    Scene scene{.view = session_.view(), .note = note_, .note_is_trouble = note_is_trouble_};
    View& view = scene.view;
    scene.board = board_of(view);
    if (view.mover == Mover::Opponent) {
        const Side side = side_to_move(view.played.game, view.played.setup.first);
        view.status = view.narrator.names.title(side) +
                      (deadline() ? " is choosing..." : " waits for you to come back.");
        view.conclusion.reset();
    }
    if (fall_) {
        show_fall(scene);
    }
    scene.surround =
        surround_of(view, [this] { return streak_in_words(session_.own_game().streak()); });
    return scene;
}

/// What the drop brings about is held back until the disc has landed.
void ScreenState::show_fall(Scene& scene) const {
    View& view = scene.view;
    BoardView& board = scene.board;
    const Bitboard falling = bit_of({view.played.game.last_square().value().column, fall_->row});
    Bitboard& discs = (board.gold & board.last) != 0 ? board.gold : board.red;
    discs ^= board.last | falling;
    board.last = 0;
    board.winning = 0;
    view.advice.scores.reset();
    if (view.conclusion) {
        view.conclusion.reset();
        view.status.clear();
        view.buttons.clear();
    }
}

}  // namespace fourinarow
