// What a request did or found, as data, and the words for it.
#pragma once

#include <string>
#include <variant>

#include "analysis/review.hpp"
#include "analysis/trap.hpp"
#include "play/session.hpp"

namespace fourinarow {

namespace response {
struct Started {};
struct Loaded {
    int discs;
};
struct Resumed {};
struct Dropped {
    Side side;
    Square square;
    std::optional<ReviewedMove> judged{};  ///< If it was tried again, or in a puzzle.
};
struct Undone {};
struct Redone {};
struct Board {};
struct Viewing {};
struct Trying {};
struct Answered {};
struct Returned {};
struct Description {};
struct Help {};
struct Quit {};
struct Why {
    Reasoning reasoning;
    Column played;  ///< Not his choice, if it came with loaded moves.
};
struct Hint {
    static constexpr int fullest = 3;

    int degree;
    ColumnScores scores;
    std::optional<TrapSearch> trap{};  ///< Nothing if none was sought.
};
/// A list to pick from.
struct Choices {
    struct Item {
        std::string name;
        std::string summary;
    };
    std::string title;
    std::string_view verb;  ///< Takes the name of the one that is picked.
    std::vector<Item> items{};
    std::size_t current = 0;
};
/// For a command whose whole answer is a few words, or something longer to read.
struct Remark {
    std::string text;
};
struct Page {
    std::string text;
};
}  // namespace response

using Response =
    std::variant<response::Started, response::Loaded, response::Resumed, response::Viewing,
                 response::Trying, response::Answered, response::Returned, response::Description,
                 response::Choices, response::Dropped, response::Undone, response::Redone,
                 response::Board, response::Help, response::Quit, response::Why, response::Hint,
                 response::Remark, response::Page, Review, GameCount>;

/// A response for a person, in lines not yet wrapped.
struct Message {
    std::string note{};  ///< A sentence or two.
    bool shows_grid = false;
    std::string page{};
};

Message message_of(const Response& response, const Session& session, const Style& style);

}  // namespace fourinarow
