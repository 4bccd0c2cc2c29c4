// What a request did or found. Line mode, JSON and the screen each show it in their own way.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analysis/column_scores.hpp"
#include "analysis/plan.hpp"
#include "analysis/review.hpp"
#include "game/game_count.hpp"
#include "play/request.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// A list to pick from.
struct Choices {
    struct Item {
        std::string name;
        std::string summary;
        Request request;
        std::string_view group{};  ///< Items of one group stand together, under this heading.
        std::string detail{};      ///< The screen shows this only for the item that is pointed at.
        bool is_rung = false;      ///< The screen draws a piece of a ladder beside it.
    };

    std::string title;
    /// How to pick by typing, for line mode.
    std::string instruction{};
    std::vector<Item> items{};
    std::size_t current = 0;
};

/// Something to be agreed to first. A yes makes the `request`.
struct Question {
    std::string text;
    Request request;
};

/// What line mode shows of the board. A listener needs a `Position` described, and can follow a
/// `Change` from the words alone.
enum class Shows : std::uint8_t { Nothing, Change, Position };

/// A few sentences on what has happened.
struct Note {
    std::string text{};
    Shows shows = Shows::Nothing;
};

struct Dropped {
    Side side;
    Square square;
    std::string verdict{};  ///< What there is to say about the drop, if anything.
    /// How it compares with the best drop, if it takes the place of a move of an old game.
    std::optional<ReviewedMove> retried{};
};

/// The verdict on a drop, or if there is none, who played where.
inline std::string remark_on(const Dropped& dropped, const Narrator& narrator) {
    return dropped.verdict.empty() ? drop_in_words(dropped.side, dropped.square.column, narrator)
                                   : dropped.verdict;
}

struct HintFinding {
    ColumnScores scores;
    std::optional<Column> column{};  ///< The column that the hint names, if it names one.
};

/// The winning squares, which can be read from the board.
struct ThreatsFinding {};

/// The answer to a question, in words for people and as a finding for scripts.
struct Answer {
    std::string text;
    Shows shows;
    std::variant<HintFinding, ThreatsFinding, Prospect, GameCount> finding;
};

/// Something longer to read, in lines not yet wrapped.
struct Page {
    std::string text;
    std::optional<Review> review{};  ///< The review that it tells of, if it tells of one.
};

struct Quit {};

using Response = std::variant<Note, Dropped, Answer, Page, Choices, Question, Quit>;

}  // namespace fourinarow
