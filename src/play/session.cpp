#include "play/session.hpp"

#include "players/roster.hpp"
#include "util/random.hpp"

namespace fourinarow {

Session::Session(PlayOptions options)
    : options_(std::move(options)),
      solver_({.keep_going = [this](std::uint64_t) { return !keep_going_ || keep_going_(); }}),
      scorekeeper_(options_.count_file),
      seed_(options_.seed.value_or(fresh_seed())) {}

Style Session::style() const {
    Style style = options_.style;
    style.blue = setup().opponent && profile_of(*setup().opponent).faces_blue;
    return style;
}

GameRecord Session::record() const {
    const bool uses_chance = setup().opponent && profile_of(*setup().opponent).uses_chance;
    return {.game = game(),
            .first = setup().first,
            .has_history = round_.unordered_discs == 0,
            .opponent = setup().opponent,
            .seed = uses_chance ? std::optional(seed_) : std::nullopt};
}

bool Session::is_persons_move(int index) const {
    return !setup().opponent || side_of_move(index, setup().first) == Side::You;
}

bool Session::is_in_progress() const {
    return !game().is_over() && game().size() > (is_persons_move(0) ? 0 : 1);
}

bool Session::is_reply_due() const {
    return !game().is_over() && !is_persons_move(game().size());
}

void Session::drop(Column column) {
    round_.game.play(column);
    round_.undone = round_.game;
    if (game().is_over() && !std::exchange(round_.has_ended, true) && !round_.is_practice) {
        scorekeeper_.add(setup().opponent, winner(game(), setup().first));
    }
}

void Session::start(Setup setup) {
    options_.setup = setup;
    seed_ = options_.seed.value_or(fresh_seed());
    round_ = {};
    scorekeeper_.refresh();
}

void Session::load(const GameRecord& given) {
    const Side first = given.first.value_or(setup().first);
    Round round{given.game,
                {},
                given.has_history ? 0 : given.game.size(),
                given.game.is_over(),
                given.game.is_over()};
    if (setup().opponent && !round.is_practice) {
        const Pairing his = player().pairing(first);
        if (!given.has_history) {
            round.game = faithful_order(given.game, his).value_or(given.game);
        }
        round.is_practice = !is_faithful(round.game, his);
    }
    round.undone = round.game;
    round_ = round;
    options_.setup.first = first;
}

bool Session::undo() {
    for (int index = game().size() - 1; index >= round_.unordered_discs; --index) {
        if (is_persons_move(index)) {
            round_.game = game().prefix(index);
            return true;
        }
    }
    return false;
}

bool Session::redo() {
    const int before = game().size();
    while (game().size() < round_.undone.size() && (game().size() == before || is_reply_due())) {
        round_.game.play(round_.undone.move(game().size()));
    }
    return game().size() > before;
}

}  // namespace fourinarow
