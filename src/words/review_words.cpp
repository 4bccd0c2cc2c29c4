#include "words/review_words.hpp"

#include "analysis/tactics.hpp"
#include "util/overloaded.hpp"
#include "words/diagnosis_words.hpp"
#include "words/fact_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

std::optional<Side> reader_of(const Narrator& narrator) {
    return narrator.names.is_you(Side::Gold) ? std::optional(Side::Gold) : std::nullopt;
}

const ReviewedMove* earlier_turn(const Review& review, const Narrator& narrator) {
    const bool is_earlier = review.turning_point && review.turning_point != review.key_move;
    return is_earlier && is_chief_move_key(review, narrator)
               ? move_numbered(review, *review.turning_point)
               : nullptr;
}

void say_what_was_wrong(Paragraph& out, const ReviewedMove& move) {
    out.say(out.mover_in(move.before), "[You] played {column}.",
            "column"_a = out.digit(move.played));
    say_cause(out, move.diagnosis.value());
}

void say_ending(Paragraph& out, const Game& game) {
    const Side winner = out.waiter_in(game.position());
    if (!game.is_won()) {
        out.say(winner, game.is_over()
                            ? "The game was drawn: the grid filled with no four in a row."
                            : "The game is not over yet.");
        return;
    }
    const auto say = [&](std::string_view sentence, const std::string& detail) {
        out.say(winner, sentence, "move"_a = game.size(),
                "line"_a = out.line(game.position().waiter()), "detail"_a = detail);
    };
    std::visit(
        Overloaded{
            [&](const NotBlocked& open) {
                say(is_vertical(open.four.line)
                        ? "[You] won at move {move} with {line}, which [he] did not block."
                        : "[You] won at move {move} with {line}, which [he] did not block "
                          "in column {detail}.",
                    {out.digit(open.four.square.column)});
            },
            [&](const PlayedUnder& under) {
                say("[You] won at move {move} with {line}, when [he] played just under {detail}.",
                    out.square(under.four.square));
            },
            [&](const RunsOut& runs_out) {
                say("[You] won at move {move} with {line}, when [he] had no safe drop left and "
                    "played under {detail}.",
                    out.square(runs_out.four.square));
            },
            [&](const auto& threats) {
                say("[You] won at move {move} with {line}, after making {detail}.",
                    phrase_for(threats, out));
            }},
        end_of(game));
}

/// Names those of `slips` that are not the one that was `told`.
void say_repeats(Paragraph& out, const Slips& slips, const ReviewedMove& told) {
    std::vector<std::string> numbers;
    for (const ReviewedMove* move : slips) {
        if (move != &told) {
            numbers.push_back(std::to_string(move->index + 1));
        }
    }
    if (!numbers.empty()) {
        out.say(out.mover_in(told.before),
                "{moves} {numbers} went wrong in the same way as move {told}.",
                "told"_a = told.index + 1, "moves"_a = numbers.size() == 1 ? "move" : "moves",
                "numbers"_a = listed(numbers));
    }
}

}  // namespace

std::optional<std::string> reason_for(const ReviewedMove& move, const Narrator& narrator) {
    if (!move.mistake && !move.is_slow) {
        return std::nullopt;
    }
    return remark_on(move, narrator);
}

std::string remark_on(const ReviewedMove& move, const Narrator& narrator) {
    Paragraph out(narrator);
    const auto say = [&](std::string_view sentence) {
        out.say(out.mover_in(move.before), sentence, "column"_a = out.digit(move.played),
                "score"_a = score_in_words(move.score, move.before),
                "best"_a = out.digit(move.best),
                "best_score"_a = score_in_words(move.best_score, move.before));
    };
    if (move.diagnosis) {
        say_what_was_wrong(out, move);
        say_better_drop(out, *move.diagnosis);
    } else if (has_four(move.before.after(move.played).waiter())) {
        say("[You] made four in a row.");
    } else if (move.is_only_good) {
        say(move.score > 0 ? "[You] found the only column that wins: {column}."
                           : "[You] found the only column that holds the draw: {column}.");
    } else if (move.score == move.best_score) {
        say("[You] played {column}, a {score}. Nothing was better.");
    } else {
        say("[You] played {column}, a {score}. Column {best} was a {best_score}.");
    }
    return out.text();
}

const ReviewedMove* chief_move(const Review& review, const Narrator& narrator) {
    return chief_move(review, narrator.first, reader_of(narrator));
}

bool is_chief_move_key(const Review& review, const Narrator& narrator) {
    const ReviewedMove* chief = chief_move(review, narrator);
    return chief != nullptr && chief->index + 1 == review.key_move;
}

std::string lesson_of(const Review& review, const Narrator& narrator) {
    const ReviewedMove* chief = chief_move(review, narrator);
    if (chief == nullptr) {
        const std::optional<Side> reader = reader_of(narrator);
        if (reader && winner(review.game, narrator.first) == other(*reader)) {
            return "You made no mistake: no other drop would have held out much longer.";
        }
        return reader ? "You made no mistake." : "Nobody made a mistake.";
    }
    Paragraph out(narrator);
    const Side mover = out.mover_in(chief->before);
    out.say(mover,
            is_chief_move_key(review, narrator)
                ? "[You] lost this game at move {move}, by dropping in {column}."
                : "[Your] worst slip was the drop in {column} at move {move}.",
            "move"_a = chief->index + 1, "column"_a = out.digit(chief->played));
    say_cause(out, chief->diagnosis.value());
    say_better_drop(out, *chief->diagnosis);
    out.say(mover, advice_after(chief->diagnosis->cause));
    return out.text();
}

std::string earlier_turn_in(const Review& review, const Narrator& narrator) {
    const ReviewedMove* turn = earlier_turn(review, narrator);
    if (turn == nullptr) {
        return "";
    }
    return fmt::format(
        "Earlier, move {} would have lost to a perfect player, and column {} was better.",
        turn->index + 1, narrator.digit(turn->diagnosis.value().better));
}

std::string how_it_ended(const Game& game, const Narrator& narrator) {
    Paragraph out(narrator);
    say_ending(out, game);
    return out.text();
}

std::vector<std::string> other_slips_in(const Review& review, const Narrator& narrator) {
    const ReviewedMove* chief = chief_move(review, narrator);
    std::vector<std::string> paragraphs;
    for (Slips& slips : slips_by_kind(review, narrator.first, reader_of(narrator))) {
        std::erase(slips, earlier_turn(review, narrator));
        if (slips.empty()) {
            continue;
        }
        const bool was_told = std::ranges::find(slips, chief) != slips.end();
        const ReviewedMove& example = was_told ? *chief : *slips.front();
        Paragraph out(narrator);
        if (!was_told) {
            out.say(out.mover_in(example.before), "At move {move}, [you] played {column}.",
                    "move"_a = example.index + 1, "column"_a = out.digit(example.played));
            say_cause(out, example.diagnosis.value());
            say_better_drop(out, *example.diagnosis);
        }
        say_repeats(out, slips, example);
        if (!out.text().empty()) {
            paragraphs.push_back(out.text());
        }
    }
    return paragraphs;
}

}  // namespace fourinarow
