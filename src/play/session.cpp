#include "play/session.hpp"

#include "players/roster.hpp"

namespace fourinarow {

Session::Session(Setup setup, Solver& solver, std::function<std::uint64_t()> next_seed)
    : setup_(setup), solver_(&solver), next_seed_(std::move(next_seed)), seed_(next_seed_()) {}

Pairing Session::pairing() const {
    return {setup_.opponent.value(), setup_.first, {seed_, solver_}};
}

std::optional<std::uint64_t> Session::seed() const {
    const bool uses_chance = setup_.opponent && profile_of(*setup_.opponent).uses_chance;
    return uses_chance ? std::optional(seed_) : std::nullopt;
}

bool Session::is_persons_move(int index) const {
    return !setup_.opponent || side_of_move(index, setup_.first) == Side::You;
}

bool Session::is_in_progress() const {
    return !game().is_over() && game().size() > (is_persons_move(0) ? 0 : 1);
}

bool Session::is_reply_due() const {
    return !game().is_over() && !is_persons_move(game().size());
}

std::optional<Error> Session::drop(Column column, Numbering numbering) {
    assert(!is_reply_due());
    if (!game().can_drop(column)) {
        return refused_drop(game(), column, numbering);
    }
    play(column);
    return std::nullopt;
}

Column Session::reply() {
    assert(is_reply_due());
    const Pairing his = pairing();
    const Column column = choose(his.opponent, game().position(), his.context).column;
    play(column);
    return column;
}

void Session::play(Column column) {
    round_.game.play(column);
    round_.undone = round_.game;
}

bool Session::take_ending() {
    return game().is_over() && !std::exchange(round_.has_ended, true);
}

void Session::start(Setup setup) {
    setup_ = setup;
    seed_ = next_seed_();
    round_ = {};
}

void Session::load(const Entry& entry) {
    const Side first = entry.first.value_or(setup_.first);
    Round round{entry.game,
                {},
                entry.has_history ? 0 : entry.game.size(),
                entry.game.is_over(),
                entry.game.is_over()};
    if (setup_.opponent && !round.is_practice) {
        Pairing his = pairing();
        his.first = first;
        if (!entry.has_history) {
            round.game = faithful_order(entry.game, his).value_or(entry.game);
        }
        round.is_practice = !is_faithful(round.game, his);
    }
    round.undone = round.game;
    round_ = round;
    setup_.first = first;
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
