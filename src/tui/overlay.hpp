// A page, a list or a question, which stands beside the board or lies over it. At most one is
// open. It takes all keys and clicks, and turns them into a `Request` or into nothing.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "play/response.hpp"
#include "tui/frame.hpp"

namespace fourinarow {

/// An overlay as it stands beside the board, or under it.
struct Sheet {
    TextRows rows;
    std::string_view guide;  ///< What the keys do. It takes the place of the buttons.
};

class Overlay {
public:
    struct Outcome {
        enum class Key : std::uint8_t {
            Used,
            StartsCommand,  ///< It is a letter that the prompt should have.
            StartsAnswer    ///< It is the `y` or `n` of a word whose other letters may follow.
        };

        bool closes = false;
        std::optional<Request> request{};
        Key key = Key::Used;
    };

    Overlay() = default;
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    virtual ~Overlay() = default;

    /// The wheel comes as the keys Up and Down.
    virtual Outcome press(char key) = 0;
    /// `item` is that of the target under the mouse, if there is one.
    virtual Outcome click(std::optional<std::size_t> item) = 0;
    virtual void hover(std::size_t /*item*/) {}
    /// Whether a paste leaves it open, and is ignored.
    [[nodiscard]] virtual bool needs_answer() const { return false; }

    /// Nothing if `room` is too small. A sheet that is returned is the one that will be shown.
    virtual std::optional<Sheet> beside_board(ScreenSize room, const Style& style) = 0;
    /// Draws it as a dialog, for when it has no room beside the board.
    virtual void draw_over(Frame& frame, const Style& style) = 0;
};

/// `text` is in lines not yet wrapped.
std::unique_ptr<Overlay> page_overlay(std::string text);
/// A page for a note that is too long for its place. It speaks of the board, so that stays in view.
std::unique_ptr<Overlay> note_overlay(std::string text);
std::unique_ptr<Overlay> list_overlay(Choices choices);
std::unique_ptr<Overlay> question_overlay(Question question);

}  // namespace fourinarow
