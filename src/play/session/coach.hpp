// Help with the position on the board, in whichever activity: hints, threats and plans.
// What it draws on the board stays there until the position changes.
#pragma once

#include <optional>
#include <vector>

#include "play/activities/activity.hpp"

namespace fourinarow {

class Coach {
public:
    /// If it `hints_by_degrees`, each plain `hint` gives a little more. Otherwise it gives all.
    Coach(PlayContext& context, bool hints_by_degrees)
        : context_(context), hints_by_degrees_(hints_by_degrees) {}

    /// `hint on` and `threats on` keep the scores or the threats up after each drop.
    void keep_scores_up(bool keeps);
    void keep_threats_up(bool keeps);

    /// These three require a game that is not over. If no degree of hint is wanted, the coach
    /// chooses one.
    Answer hint(Activity& activity, std::optional<int> wanted_degree);
    Answer threats(Activity& activity);
    Answer plan(Activity& activity);

    /// Call this after every change. It forgets advice on another position, and works out what
    /// `hint on` and `threats on` show.
    void keep_up_with(Activity& activity);
    /// Takes its advice off the board, as when another activity begins.
    void forget() { advice_ = {}; }

    void add_to(View& view) const;

private:
    /// What has been said and drawn for one position.
    struct Advice {
        Position position{};
        int hint_degree = 0;
        std::optional<ColumnScores> scores{};
        Marking marking{};
        std::vector<Button> buttons{};
        bool has_standing_scores = false;
        std::optional<std::string> standing_threats{};
    };

    /// Replaces what the last piece of advice drew.
    void draw(Marking marking, std::vector<Button> buttons = {});

    PlayContext& context_;
    bool hints_by_degrees_;
    bool keeps_scores_up_ = false;
    bool keeps_threats_up_ = false;
    Advice advice_;
};

}  // namespace fourinarow
