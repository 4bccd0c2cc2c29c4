// A game to look back at. Its review is made when it is first needed.
#pragma once

#include <memory>
#include <optional>

#include "analysis/review.hpp"
#include "play/activities/play_context.hpp"

namespace fourinarow {

class ReviewedGame {
public:
    explicit ReviewedGame(const PlayedGame& played) : played_(played) {}

    [[nodiscard]] const PlayedGame& played() const { return played_; }

    /// The game as it stood after `discs` discs, as practice.
    [[nodiscard]] PlayedGame practice_copy(int discs) const {
        PlayedGame copy = played_;
        copy.game = played_.game.prefix(discs);
        copy.is_practice = true;
        return copy;
    }

    const Review& review(PlayContext& context) {
        if (!review_) {
            review_ = review_game(played_.game, context.solver, played_.unordered_discs);
            context.heed_interruption();
        }
        return *review_;
    }

    /// Null until the review has been made.
    [[nodiscard]] const Review* review_if_made() const { return review_ ? &*review_ : nullptr; }

private:
    PlayedGame played_;
    std::optional<Review> review_;
};

/// What `review`, `step` and `retry` apply to.
struct Retrospect {
    std::shared_ptr<ReviewedGame> game;
    /// The number of the move that the player has in mind, if there is one.
    std::optional<int> move{};
};

}  // namespace fourinarow
