#include "play/session.hpp"

#include <utility>

#include "players/roster.hpp"
#include "util/random.hpp"

namespace fourinarow {

Session::Session(PlayOptions options)
    : options_(std::move(options)),
      solver_({.keep_going = [this](std::uint64_t) { return !keep_going_ || keep_going_(); }}),
      store_(options_.count_file),
      round_{options_.setup, options_.seed.value_or(fresh_seed())} {}

Style Session::style() const {
    Style style = options_.style;
    style.blue = setup().opponent && profile_of(*setup().opponent).faces_blue;
    return style;
}

const Round* Session::unfinished() const {
    const bool was_just_cleared = is_touched_ && !earlier_.empty() && !home().game.is_over();
    const Round& round = is_in_progress(home()) || !was_just_cleared ? home() : earlier_.back();
    return is_in_progress(round) ? &round : nullptr;
}

void Session::drop(Column column) {
    round_.game.play(column);
    undone_ = game();
    if (game().is_over() && !std::exchange(round_.has_ended, true) && !round_.is_practice) {
        store_.add(round_);
        save();  // Or else a kill would bring back a game that has counted.
    }
}

void Session::replace_round(const Round& round) {
    const bool is_worth_keeping =
        is_in_progress(round_) || game().is_over() || round.setup != setup();
    if (options_.has_person && is_worth_keeping) {
        earlier_.push_back(round_);
    }
    resume(round);
}

void Session::resume(const Round& round) {
    round_ = round;
    undone_ = game();
    hints_ = {};
}

void Session::start(Setup setup) {
    close_study();
    replace_round({setup, options_.seed.value_or(fresh_seed())});
    store_.refresh();
}

void Session::load(const GameRecord& given) {
    close_study();
    const Side first = given.first.value_or(setup().first);
    Round round{{setup().opponent, first},
                round_.seed,
                given.game,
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
    replace_round(round);
}

void Session::open(Study study, int discs) {
    if (!study_) {
        set_aside_ = round_;
        undone_aside_ = undone_;
    }
    study_ = std::move(study);
    Round shown = study_->subject;
    shown.game = shown.game.prefix(discs);
    shown.is_practice = true;
    resume(shown);
}

bool Session::close_study() {
    if (!std::exchange(study_, std::nullopt)) {
        return false;
    }
    resume(set_aside_);
    undone_ = undone_aside_;
    return true;
}

bool Session::go_back() {
    if (!can_go_back()) {
        return false;
    }
    resume(earlier_.back());
    earlier_.pop_back();
    return true;
}

bool Session::undo() {
    const int kept = study_ ? study_->attempt.value_or(0) : round_.unordered_discs;
    for (int index = game().size() - 1; index >= kept; --index) {
        if (is_persons_move(index, setup())) {
            round_.game = game().prefix(index);
            return true;
        }
    }
    return false;
}

bool Session::redo() {
    const int before = game().size();
    while (game().size() < undone_.size() && (game().size() == before || is_reply_due())) {
        round_.game.play(undone_.move(game().size()));
    }
    return game().size() > before;
}

void Session::save() {
    if (options_.saves && is_touched_) {
        const Round& round = home();
        store_.save({round.game.is_over() ? Round{round.setup} : round, options_.style.unicode,
                     options_.pace});
    }
}

GameRecord record_of(const Round& round) {
    const std::optional<Opponent> opponent = round.setup.opponent;
    const bool uses_chance = opponent && profile_of(*opponent).uses_chance;
    return {round.game, round.setup.first, round.unordered_discs == 0,
            false,      opponent,          uses_chance ? std::optional(round.seed) : std::nullopt};
}

}  // namespace fourinarow
