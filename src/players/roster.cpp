#include "players/roster.hpp"

#include <algorithm>
#include <array>

#include "solver/unfinished.hpp"
#include "util/phrases.hpp"

namespace fourinarow {

// Each strategy is defined in the file of its opponent.
Choice choose_as_alden(const Position& position, const Context& context, Evidence* evidence);
Choice choose_as_wary(const Position& position, const Context& context, Evidence* evidence);
Choice choose_as_excel(const Position& position, const Context& context, Evidence* evidence);
Choice choose_as_excel_two(const Position& position, const Context& context, Evidence* evidence);
Choice choose_at_random(const Position& position, const Context& context, Evidence* evidence);
Choice choose_perfectly(const Position& position, const Context& context, Evidence* evidence);
Choice choose_at_level(int level, const Position& position, const Context& context,
                       Evidence* evidence);

namespace {

template <int Level>
constexpr Profile rung(std::string_view name, std::string_view title, std::string_view summary,
                       int strength, std::uint32_t cost, std::string_view alias = "") {
    Strategy* strategy = [](const Position& position, const Context& context, Evidence* evidence) {
        return choose_at_level(Level, position, context, evidence);
    };
    return {.name = name,
            .title = title,
            .summary = summary,
            .strategy = strategy,
            .strength = strength,
            .uses_chance = true,
            .alias = alias,
            .cost = cost};
}

// The rows are in the order of `Opponent`. That order is public, so a new row must go last.
constexpr std::array profiles = {
    Profile{"alden", "Alden", "wins, blocks, avoids forks, likes the middle", choose_as_alden, 50},
    Profile{"wary", "Wary", "like Alden, but tries to deny you threats", choose_as_wary, 47},
    Profile{"excel", "Excel", "wins, blocks, or else plays at random", choose_as_excel, 12, true,
            true},
    Profile{"excel-two", "Excel-two", "like Excel, but also spoils your pairs", choose_as_excel_two,
            38, true, true},
    Profile{"random", "Random", "picks any open column", choose_at_random, 0, true},
    Profile{"perfect", "Perfect", "never makes a mistake", choose_perfectly, 94},
    rung<1>("level-1", "Level-1", "a beginner, who misses most diagonals", 4, 10),
    rung<2>("level-2", "Level-2", "easy: still misses a three now and then", 16, 10, "easy"),
    rung<3>("level-3", "Level-3", "always blocks, but plans nothing", 29, 10),
    rung<4>("level-4", "Level-4", "sees a fork coming, if he sees its lines", 43, 40),
    rung<5>("level-5", "Level-5", "medium: sees most forks, and sets them", 60, 40, "medium"),
    rung<6>("level-6", "Level-6", "looks three turns ahead", 73, 300),
    rung<7>("level-7", "Level-7", "looks three turns ahead, and misses little", 84, 300),
    rung<8>("level-8", "Level-8", "hard: looks four turns ahead", 90, 2000, "hard"),
};

// The names are in the order of `Rule`.
constexpr std::array<std::string_view, 10> rule_words = {"win",      "block", "cornered", "threat",
                                                         "middle",   "pair",  "random",   "solved",
                                                         "foreseen", "judged"};

}  // namespace

std::vector<Opponent> all_opponents() {
    std::vector<Opponent> opponents;
    opponents.reserve(profiles.size());
    for (std::size_t row = 0; row < profiles.size(); ++row) {
        opponents.push_back(static_cast<Opponent>(row));
    }
    return opponents;
}

std::vector<Opponent> opponents_by_strength() {
    std::vector<Opponent> opponents = all_opponents();
    std::ranges::stable_sort(opponents, {},
                             [](Opponent opponent) { return profile_of(opponent).strength; });
    return opponents;
}

std::optional<Opponent> next_rung(Opponent opponent) {
    for (const Opponent next : opponents_by_strength()) {
        const bool is_rung =
            next == Opponent::Perfect || (next >= Opponent::Level1 && next <= Opponent::Level8);
        if (is_rung && profile_of(next).strength > profile_of(opponent).strength) {
            return next;
        }
    }
    return std::nullopt;
}

const Profile& profile_of(Opponent opponent) {
    return profiles.at(static_cast<std::size_t>(opponent));
}

std::string_view name_of(Opponent opponent) {
    return profile_of(opponent).name;
}

std::optional<Opponent> opponent_named(std::string_view name) {
    for (std::size_t row = 0; row < profiles.size(); ++row) {
        if (profiles[row].name == name || (profiles[row].alias == name && !name.empty())) {
            return static_cast<Opponent>(row);
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> opponent_names() {
    std::vector<std::string_view> names = names_of(profiles);
    for (const Profile& profile : profiles) {
        if (!profile.alias.empty()) {
            names.push_back(profile.alias);
        }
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
    require_unfinished(position);
    return profile_of(opponent).strategy(position, context, nullptr);
}

Reasoning reason(Opponent opponent, const Position& position, const Context& context) {
    Reasoning reasoning{opponent, position, {}, {}};
    reasoning.choice = profile_of(opponent).strategy(position, context, &reasoning.evidence);
    return reasoning;
}

AnnotatedGame annotated(const PlayedGame& played) {
    const std::optional<Opponent> opponent = played.setup.partner.opponent();
    const bool uses_chance = opponent && profile_of(*opponent).uses_chance;
    return {.game = played.game,
            .first = played.setup.first,
            .has_history = played.unordered_discs == 0,
            .opponent = opponent,
            .seed = uses_chance ? std::optional(played.seed) : std::nullopt};
}

}  // namespace fourinarow
