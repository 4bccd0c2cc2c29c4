#include "match/ugi_game.hpp"

#include "fourinarow/moves.hpp"
#include "notation/position.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

std::string with_colours_swapped(std::string_view fen) {
    std::string swapped(fen);
    for (char& c : swapped) {
        c = is_among(c, "ry") ? static_cast<char>('r' + 'y' - c) : c;
    }
    return swapped;
}

}  // namespace

std::optional<Error> UgiGame::set_up(std::string_view start) {
    *this = {};
    if (start == "startpos") {
        return std::nullopt;
    }
    if (!start.starts_with("fen ")) {
        fault_ = Fault::Start;
        return Error{ErrorKind::BadRecord, "write position startpos, or position fen FEN"};
    }
    const Result<Game> as_given = parse_game(start.substr(4));
    const Result<Game> game =
        as_given ? as_given : parse_game(with_colours_swapped(start.substr(4)));
    if (!game) {
        fault_ = Fault::Start;
        return as_given.error();
    }
    game_ = *game;
    has_p1_opened_ = static_cast<bool>(as_given);
    return std::nullopt;
}

std::optional<Error> UgiGame::play(std::string_view moves) {
    if (fault_) {
        return std::nullopt;
    }
    const DropList list = read_move_list(moves, {Numbering::FromOne, Storage::Text});
    const Result<Game> whole = play_drops(game_, list, Numbering::FromOne);
    if (whole) {
        game_ = *whole;
        return std::nullopt;
    }
    // Word by word, so that the `d` of a bad move such as `dx` is not counted as played.
    for (const std::string_view word : split(moves)) {
        const Result<Game> next = play_drops(
            game_, read_move_list(word, {Numbering::FromOne, Storage::Text}), Numbering::FromOne);
        if (!next || next->size() == game_.size()) {
            break;
        }
        game_ = *next;
    }
    fault_ = Fault::Move;
    return whole.error();
}

bool UgiGame::is_p1_turn() const {
    // An illegal move takes its turn, so that a runner next asks the engine that did not make it.
    const int turns = game_.size() + (fault_ == Fault::Move && !game_.is_over() ? 1 : 0);
    return (turns % 2 == 0) == has_p1_opened_;
}

std::string_view UgiGame::result() const {
    if (game_.is_won()) {
        return is_p1_turn() ? "p2win" : "p1win";
    }
    if (game_.is_over()) {
        return "draw";
    }
    if (fault_ == Fault::Move) {
        return is_p1_turn() ? "p1win" : "p2win";
    }
    return "none";
}

}  // namespace fourinarow
