#include "play/activities/activity.hpp"

#include <utility>

#include "players/roster.hpp"
#include "words/wording.hpp"

namespace fourinarow {

Situation situation_in(const PlayedGame& played) {
    const Partner partner = played.setup.partner;
    return {.played = played,
            .names = partner,
            .persons_side = partner.is_person() ? std::nullopt : std::optional(Side::Gold),
            .given_discs = played.unordered_discs,
            .undo_limit = played.unordered_discs};
}

Situation test_in(const Game& game, Opponent opponent) {
    const Setup setup{opponent, side_of_move(game.size(), Side::Gold)};
    return {.played = {.setup = setup, .game = game, .is_practice = true},
            .names = Names::by_colour(Side::Gold),
            .persons_side = Side::Gold,
            .given_discs = game.size(),
            .undo_limit = game.size(),
            .is_a_test = true};
}

Activity::Activity(PlayContext& context, Situation situation)
    : context_(context), situation_(std::move(situation)), before_undo_(game()) {}

Style Activity::style() const {
    const std::optional<Opponent> opponent = played().setup.partner.opponent();
    Style style = context_.style;
    style.blue = opponent && profile_of(*opponent).faces_blue;
    return style;
}

Narrator Activity::narrator() const {
    return {situation_.names, played().setup.first, context_.style.numbering};
}

Mover Activity::mover() const {
    if (game().is_over() || has_forfeit_) {
        return Mover::Nobody;
    }
    return situation_.is_persons_move(game().size()) ? Mover::Person : Mover::Opponent;
}

Dropped Activity::reply() {
    if (const std::optional<Opponent> opponent = played().setup.partner.opponent()) {
        return play(choose(*opponent, game().position(), {played().seed, &context_.solver}).column);
    }
    return play(context_.bot->ask(game()));
}

bool Activity::take_back() {
    for (int index = game().size() - 1; index >= situation_.undo_limit; --index) {
        if (situation_.is_persons_move(index)) {
            edit_played().game = game().prefix(index);
            has_forfeit_ = false;
            return true;
        }
    }
    return false;
}

bool Activity::play_again() {
    const int discs = game().size();
    while (game().size() < before_undo_.size() &&
           (game().size() == discs || mover() == Mover::Opponent)) {
        edit_played().game.play(before_undo_.move(game().size()));
    }
    return game().size() > discs;
}

Handling Activity::undo_or_redo(const Request& request) {
    if (request.verb == Verb::Undo && take_back()) {
        return Note{"Taken back.", Shows::Change};
    }
    if (request.verb == Verb::Redo && play_again()) {
        return Note{"Played again.", Shows::Change};
    }
    return request;
}

View Activity::plain_view() const {
    View view{.played = played(),
              .given_discs = situation_.given_discs,
              .narrator = narrator(),
              .style = style(),
              .mover = mover(),
              .status = state_of_play(game(), played().setup.first, situation_.names)};
    if (has_forfeit_) {
        view.status = "The bot forfeits.";
        view.conclusion = Conclusion{Side::Gold};
    } else if (game().is_over()) {
        view.conclusion = Conclusion{winner(played())};
    }
    return view;
}

std::optional<Error> Activity::objection_to(const Game& game, Column column) const {
    if (has_forfeit_) {
        return game_is_over();
    }
    if (game.can_drop(column)) {
        return std::nullopt;
    }
    return refused_drop(game, column, context_.style.numbering);
}

Dropped Activity::play(Column column) {
    const Side side = side_to_move(game(), played().setup.first);
    edit_played().game.play(column);
    before_undo_ = game();
    return {side, game().last_square().value()};
}

void Activity::set_up(Situation situation) {
    situation_ = std::move(situation);
    set_up(game());
}

void Activity::set_up(const Game& game) {
    edit_played().game = game;
    before_undo_ = game;
    has_forfeit_ = false;
}

}  // namespace fourinarow
