// A question that takes a yes or a no.
#include "tui/dialog.hpp"
#include "tui/key_decoder.hpp"
#include "tui/overlay.hpp"
#include "util/text.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

class QuestionOverlay final : public Overlay {
public:
    explicit QuestionOverlay(Question question) : question_(std::move(question)) {}

    /// Any letter but `y` and `n` starts another command, which is taken as a no.
    Outcome press(char key) override {
        if (!is_letter(key) && key != keys::escape && key != keys::enter) {
            return {};
        }
        Outcome outcome = answer(to_lower(key) == 'y');
        if (is_letter(key)) {
            outcome.key = contains("yn", to_lower(key)) ? Outcome::Key::StartsAnswer
                                                        : Outcome::Key::StartsCommand;
        }
        return outcome;
    }

    Outcome click(std::optional<std::size_t> item) override {
        return item ? answer(item == yes_item) : Outcome();
    }

    [[nodiscard]] bool needs_answer() const override { return true; }

    std::optional<Sheet> beside_board(ScreenSize room, const Style& style) override {
        const TextRows rows = rows_for(room.width, style);
        return height_of(rows) <= room.height
                   ? std::optional(Sheet{rows, "Press y or n, or click."})
                   : std::nullopt;
    }

    void draw_over(Frame& frame, const Style& style) override {
        const int width =
            std::min(width_of(question_.text), dialog_room(frame.canvas.size()).width);
        draw_dialog(frame, "", rows_for(width, style), width, "", style);
    }

private:
    static constexpr std::size_t yes_item = 0;
    static constexpr std::size_t no_item = 1;

    [[nodiscard]] TextRows rows_for(int width, const Style& style) const {
        TextRows rows = text_rows(question_.text, width, pen_for(Emphasis::Strong), style);
        rows.emplace_back();
        append(rows, packed({clickable(paint("[Yes]", Emphasis::Link, style), yes_item),
                             clickable(paint("[No]", Emphasis::Link, style), no_item)},
                            "  ", width));
        return rows;
    }

    [[nodiscard]] Outcome answer(bool is_yes) const {
        return {.closes = true, .request = is_yes ? question_.request : Request{Verb::KeepPlaying}};
    }

    Question question_;
};

}  // namespace

std::unique_ptr<Overlay> question_overlay(Question question) {
    return std::make_unique<QuestionOverlay>(std::move(question));
}

}  // namespace fourinarow
