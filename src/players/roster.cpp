#include "players/roster.hpp"

#include <array>

#include "players/alden.hpp"
#include "players/chance.hpp"
#include "players/excel.hpp"
#include "players/perfect.hpp"

namespace fourinarow {
namespace {

// In the order of `Opponent`.
constexpr std::array profiles = {
    Profile{Opponent::Alden, "alden", "Alden", "wins, blocks, avoids forks, likes the middle",
            choose_as_alden},
    Profile{Opponent::Wary, "wary", "Wary", "Alden, but loath to allow you any threat",
            choose_as_wary},
    Profile{Opponent::Excel, "excel", "Excel", "wins, blocks, and else trusts to chance",
            choose_as_excel, true, true},
    Profile{Opponent::ExcelTwo, "excel-two", "Excel-two", "Excel, but he also spoils your pairs",
            choose_as_excel_two, true, true},
    Profile{Opponent::Random, "random", "Random", "any open column", choose_at_random, true},
    Profile{Opponent::Perfect, "perfect", "Perfect", "never makes a mistake", choose_perfectly},
};

// In the order of `Rule`.
constexpr std::array<std::string_view, 8> rule_words = {"win",    "block", "cornered", "threat",
                                                        "middle", "pair",  "random",   "solved"};

}  // namespace

std::span<const Profile> roster() {
    return profiles;
}

const Profile& profile_of(Opponent opponent) {
    return profiles.at(static_cast<std::size_t>(opponent));
}

std::string_view name_of(Opponent opponent) {
    return profile_of(opponent).name;
}

std::optional<Opponent> opponent_named(std::string_view name) {
    for (const Profile& profile : profiles) {
        if (profile.name == name) {
            return profile.opponent;
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> opponent_names() {
    std::vector<std::string_view> names;
    names.reserve(profiles.size());
    for (const Profile& profile : profiles) {
        names.push_back(profile.name);
    }
    return names;
}

std::string_view name_of(Rule rule) {
    return rule_words.at(static_cast<std::size_t>(rule));
}

std::vector<std::string_view> rule_names() {
    return {rule_words.begin(), rule_words.end()};
}

Choice choose(Opponent opponent, const Position& position, const Context& context) {
    return profile_of(opponent).strategy(position, context, nullptr);
}

Reasoning reason(Opponent opponent, const Position& position, const Context& context) {
    Reasoning reasoning{opponent, position, {}, {}};
    reasoning.choice = profile_of(opponent).strategy(position, context, &reasoning.evidence);
    return reasoning;
}

}  // namespace fourinarow
