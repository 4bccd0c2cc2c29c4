#include "words/review_words.hpp"

#include <fmt/format.h>

#include "analysis/tactics.hpp"
#include "words/plan_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

std::string drops_in_words(int drops) {
    return counted(static_cast<std::uint64_t>(drops), "drop");
}

char missed_drop(const ReviewedMove& move, const Narrator& narrator) {
    return narrator.digit(move.missed.value().drops.front());
}

/// How the missed win would have gone, for a sentence that has already named its first drop.
std::string missed_win(const ReviewedMove& move, const Narrator& narrator) {
    const WinningLine& line = move.missed.value();
    if (!line.is_forcing()) {
        return outcome_in_words(line, narrator);
    }
    return line.winners_drops() <= 2 ? ending_in_words(line, narrator) : gist_of(line, narrator);
}

std::string mistake_in_words(const ReviewedMove& move, const Narrator& narrator) {
    const Voice mover = narrator.mover_in(move.before);
    const Voice rival = narrator.waiter_in(move.before);
    const std::string who = capitalised(mover.name);
    const char played = narrator.digit(move.played);
    switch (move.mistake.value()) {
        case Mistake::MissedWin:
            return fmt::format("{} missed a win in column {}.", who, narrator.digit(move.best));
        case Mistake::MissedBlock:
            return fmt::format("{} did not block three in column {}.", who,
                               narrator.digit(move.best));
        case Mistake::GaveWin:
            return fmt::format("{} played under {} winning square in column {}.", who,
                               rival.is_you ? "your" : rival.name + "'s", played);
        case Mistake::AllowedFork:
            return fmt::format("{} played {} and allowed a double threat: {}.", who, played,
                               gist_of(move.allowed.value(), narrator));
        case Mistake::MissedFork:
            return fmt::format("{} played {} and missed a double threat: {}.", who, played,
                               gist_of(move.missed.value(), narrator));
        case Mistake::MissedOnlyMove:
        case Mistake::GaveAway: break;
    }
    if (move.allowed) {
        return fmt::format("{} played {}, which loses against best play: {}.", who, played,
                           gist_of(*move.allowed, narrator));
    }
    return fmt::format("{} played {}, which only draws, where column {} would have won: {}.", who,
                       played, missed_drop(move, narrator), missed_win(move, narrator));
}

/// What the best drop does to hold a draw, as far as the review looked.
std::string how_it_saves(const ReviewedMove& move, const Narrator& narrator) {
    const Voice mover = narrator.mover_in(move.before);
    const Bitboard landing = move.before.landing(move.best);
    if (move.mistake == Mistake::MissedBlock || move.mistake == Mistake::GaveWin) {
        return "";
    }
    const std::string square = narrator.square(first_square(landing));
    if (bit_of(move.allowed.value().square_of(0)) == landing) {
        return fmt::format(", by taking {} first", square);
    }
    if ((move.lines & landing) != 0) {
        return fmt::format(", by taking {}, which the winning line needs", square);
    }
    if (!move.saving_square) {
        return "";
    }
    return fmt::format(": with best play {} then {} {}, which the winning line needs",
                       mover.subject, mover.form_of("get"), narrator.square(*move.saving_square));
}

/// Empty where the reason has said it all.
std::string better_drop(const ReviewedMove& move, const Narrator& narrator) {
    const char best = narrator.digit(move.best);
    if (move.best_score < 0) {
        return move.mistake == Mistake::MissedBlock
                   ? ""
                   : fmt::format(" The game was lost already, but {} holds out longer.", best);
    }
    if (move.best_score == 0) {
        return fmt::format(" {} {} would have held the draw{}.",
                           move.mistake == Mistake::MissedOnlyMove ? "Only column" : "Column", best,
                           how_it_saves(move, narrator));
    }
    if (!move.allowed || move.mistake == Mistake::MissedWin ||
        move.mistake == Mistake::MissedFork) {
        return "";
    }
    return fmt::format(" Column {} would have won instead: {}.", missed_drop(move, narrator),
                       missed_win(move, narrator));
}

/// Why the loser's last drop, which was `last`, did not stop the four.
std::string why_unstopped(const ReviewedMove& last, const Narrator& narrator) {
    const Voice loser = narrator.mover_in(last.before);
    const Voice winner = narrator.waiter_in(last.before);
    const Bitboard threats = threatened_drops(last.before);
    const bool has_safe_drop = safe_drops(last.before) != 0;
    std::string why;
    if (has_several(threats)) {
        why = fmt::format("{} had {} threats at once, in {}, and {} could block only one",
                          winner.subject, std::popcount(threats) == 2 ? "two" : "several",
                          narrator.columns(threats), loser.subject);
    } else if (threats != 0 && (threats & last.played.squares()) == 0) {
        why = fmt::format("{} did not block it in {}", loser.subject, narrator.columns(threats));
    } else if (threats != 0 && has_safe_drop) {
        why = fmt::format(
            "{} had two threats in {}, one on top of the other, so blocking the lower opened the "
            "upper",
            winner.subject, narrator.columns(threats));
    } else {
        const Square above{last.played, last.before.height(last.played) + 1};
        why = fmt::format("{} {} under {} winning square in {}", loser.subject,
                          has_safe_drop ? "played" : "ran out of safe drops, and had to play",
                          winner.possessive, narrator.square(above));
    }
    return capitalised(why) + '.';
}

}  // namespace

std::optional<std::string> reason_for(const ReviewedMove& move, const Narrator& narrator) {
    if (move.mistake) {
        return mistake_in_words(move, narrator);
    }
    if (!move.is_slow) {
        return std::nullopt;
    }
    return fmt::format(
        "{} played {}, which takes {} to win, where column {} takes only {}: {}.",
        capitalised(narrator.mover_in(move.before).name), narrator.digit(move.played),
        drops_in_words(moves_to_win(move.score, move.before)), missed_drop(move, narrator),
        moves_to_win(move.best_score, move.before), missed_win(move, narrator));
}

std::string remark_on(const ReviewedMove& move, const Narrator& narrator) {
    if (const std::optional<std::string> reason = reason_for(move, narrator)) {
        return *reason + (move.mistake ? better_drop(move, narrator) : "");
    }
    const std::string who = capitalised(narrator.mover_in(move.before).name);
    const char played = narrator.digit(move.played);
    if (has_four(move.before.after(move.played).waiter())) {
        return who + " made four in a row.";
    }
    if (move.is_only_good) {
        return fmt::format("{} found the only column that {}: {}.", who,
                           move.score > 0 ? "wins" : "holds the draw", played);
    }
    const std::string done =
        fmt::format("{} played {}, a {}.", who, played, score_in_words(move.score, move.before));
    return move.score == move.best_score
               ? done + " Nothing was better."
               : done + fmt::format(" Column {} was a {}.", narrator.digit(move.best),
                                    score_in_words(move.best_score, move.before));
}

std::string how_it_ended(const Review& review, const Narrator& narrator) {
    const Game& game = review.game;
    if (!game.is_won()) {
        return game.is_over() ? "The game was drawn: the grid filled with no four in a row."
                              : "The game is not over yet.";
    }
    const std::string result = fmt::format("{} won at move {}, with {}.",
                                           capitalised(narrator.waiter_in(game.position()).name),
                                           game.size(), narrator.line(game.position().waiter()));
    const ReviewedMove* last_defence = move_numbered(review, game.size() - 1);
    return last_defence != nullptr ? result + ' ' + why_unstopped(*last_defence, narrator) : result;
}

std::string where_it_turned(const Review& review, const Narrator& narrator) {
    if (!review.game.is_won()) {
        return review.turning_point
                   ? fmt::format("The result last changed at move {}.", *review.turning_point)
                   : "No move gave away a win or a draw.";
    }
    const Voice loser = narrator.mover_in(review.game.position());
    if (!review.turning_point) {
        return fmt::format(
            "No move gave away a win or a draw, so {} never had a chance to save it.", loser.name);
    }
    return fmt::format("{} could last have saved the game at move {}.", capitalised(loser.name),
                       *review.turning_point);
}

}  // namespace fourinarow
