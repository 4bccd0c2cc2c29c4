#include "players/roster.hpp"

#include <array>

#include "solver/unfinished.hpp"
#include "util/phrases.hpp"

namespace fourinarow {

// Each is defined in the file of its opponent.
Strategy choose_as_alden, choose_as_wary, choose_as_excel, choose_as_excel_two, choose_at_random,
    choose_perfectly;

namespace {

// A row's place is its `Opponent`, which is released: new rows go last.
constexpr std::array profiles = {
    Profile{"alden", "Alden", "wins, blocks, avoids forks, likes the middle", choose_as_alden},
    Profile{"wary", "Wary", "Alden, but loath to allow you any threat", choose_as_wary},
    Profile{"excel", "Excel", "wins, blocks, and else trusts to chance", choose_as_excel, true,
            true},
    Profile{"excel-two", "Excel-two", "Excel, but he also spoils your pairs", choose_as_excel_two,
            true, true},
    Profile{"random", "Random", "any open column", choose_at_random, true},
    Profile{"perfect", "Perfect", "never makes a mistake", choose_perfectly},
};

// In the order of `Rule`.
constexpr std::array<std::string_view, 8> rule_words = {"win",    "block", "cornered", "threat",
                                                        "middle", "pair",  "random",   "solved"};

}  // namespace

std::vector<Opponent> all_opponents() {
    std::vector<Opponent> opponents;
    for (std::size_t row = 0; row < profiles.size(); ++row) {
        opponents.push_back(static_cast<Opponent>(row));
    }
    return opponents;
}

const Profile& profile_of(Opponent opponent) {
    return profiles.at(static_cast<std::size_t>(opponent));
}

std::string_view name_of(Opponent opponent) {
    return profile_of(opponent).name;
}

std::optional<Opponent> opponent_named(std::string_view name) {
    for (std::size_t row = 0; row < profiles.size(); ++row) {
        if (profiles[row].name == name) {
            return static_cast<Opponent>(row);
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> opponent_names() {
    return names_of(profiles);
}

std::string_view name_of(Rule rule) {
    return rule_words.at(static_cast<std::size_t>(rule));
}

std::vector<std::string_view> rule_names() {
    return {rule_words.begin(), rule_words.end()};
}

Choice choose(Opponent opponent, const Position& position, const Context& context) {
    require_unfinished(position);
    return profile_of(opponent).strategy(position, context, nullptr);
}

Reasoning reason(Opponent opponent, const Position& position, const Context& context) {
    Reasoning reasoning{opponent, position, {}, {}};
    reasoning.choice = profile_of(opponent).strategy(position, context, &reasoning.evidence);
    return reasoning;
}

}  // namespace fourinarow
