#include "words/hint_words.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/tactics.hpp"
#include "words/plan_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

class HintWording {
public:
    HintWording(const Findings& findings, const Narrator& narrator)
        : findings_(findings),
          position_(findings.game.position()),
          narrator_{narrator.names.addressing(narrator.mover_in(position_).side), narrator.first,
                    narrator.numbering},
          rival_(narrator_.waiter_in(position_)),
          score_(std::max_element(findings.scores.begin(), findings.scores.end())->value()) {}

    [[nodiscard]] std::string nudge() const {
        if (winning_drops(position_) != 0) {
            return "You can win at once.";
        }
        const std::string danger = danger_in_words();
        return danger.empty() ? prospect() : danger + ' ' + prospect();
    }

    [[nodiscard]] std::string advice(bool gives_whole_trap) const {
        if (findings_.plan) {
            const WinningLine& line = findings_.plan->line;
            return winning_advice(line) + quicker_drop(line.drops.front()) +
                   (gives_whole_trap ? quicker_trap() : "");
        }
        const std::string drops = trap_drops();
        if (findings_.drawn) {
            return drawing_advice(*findings_.drawn) + (gives_whole_trap ? trap_in_words() : "");
        }
        const std::string verdict = fmt::format(
            "Against perfect play this is lost, in {}.",
            counted(static_cast<std::uint64_t>(moves_to_win(score_, position_)), "drop"));
        if (drops.empty()) {
            return verdict + ' ' + longest_defence() + (gives_whole_trap ? trap_in_words() : "");
        }
        return verdict + (gives_whole_trap
                              ? trap_in_words()
                              : fmt::format(" But {} is not perfect: play {}, and you can still "
                                            "beat {}.",
                                            rival_.name, drops.front(), rival_.object));
    }

private:
    /// The drops that get the best score.
    [[nodiscard]] Bitboard best_drops() const {
        Bitboard drops = 0;
        for (const Column column : all_columns) {
            drops |= findings_.scores[column] == score_ ? position_.landing(column) : 0;
        }
        return drops;
    }

    /// Whether a worse drop than the best would let the other side make two threats.
    [[nodiscard]] bool is_fork_near() const {
        const std::vector<Square> drops = list_squares(safe_drops(position_) & ~best_drops());
        return std::any_of(drops.begin(), drops.end(), [&](Square drop) {
            return forking_drops(position_.after(drop.column)) != 0;
        });
    }

    [[nodiscard]] std::string danger_in_words() const {
        if (const Bitboard blocks = threatened_drops(position_); blocks != 0) {
            return rival_.name + (has_several(blocks) ? " threatens more than you can stop."
                                                      : " threatens something.");
        }
        if (score_ <= 0 && is_fork_near()) {
            return rival_.name + " is close to two threats at once.";
        }
        const bool has_pitfall = (position_.playable() & ~safe_drops(position_)) != 0;
        return score_ <= 0 && has_pitfall
                   ? fmt::format("Mind what {} could drop on top of your disc.", rival_.name)
                   : "";
    }

    [[nodiscard]] std::string prospect() const {
        if (findings_.drawn) {
            const int holding = std::popcount(findings_.drawn->holding_drops);
            if (!findings_.drawn->temptation) {
                return "It is a draw whichever column you choose.";
            }
            return holding == 1 ? "Only one column holds the draw."
                                : fmt::format("{} columns hold the draw.", holding);
        }
        const int moves = moves_to_win(score_, position_);
        if (!findings_.plan) {
            return fmt::format("With perfect play {} wins in {}.", rival_.name, moves);
        }
        const WinningLine& line = findings_.plan->line;
        if (line.is_forcing() && line.winners_drops() == 2) {
            return "You can make two threats at once.";
        }
        const std::string win = fmt::format("You can force a win in {}.", moves);
        if (line.is_forcing()) {
            return win + fmt::format(" Look for threats that {} must block.", rival_.subject);
        }
        return win + (line.ending() == Ending::Zugzwang
                          ? " Think about who will run out of safe drops."
                          : " Build towards two threats at once.");
    }

    [[nodiscard]] std::string winning_advice(const WinningLine& line) const {
        const Column column = line.drops.front();
        const std::string play = fmt::format("Play {}: ", narrator_.digit(column));
        if (line.ending() == Ending::Four) {
            return play + "it makes four in a row.";
        }
        const std::string ending = ending_in_words(line, narrator_);
        if (line.is_forcing()) {
            return play + (line.winners_drops() == 2
                               ? ending + '.'
                               : fmt::format("it starts a run of threats that {} must block, "
                                             "until {}.",
                                             rival_.subject, ending));
        }
        return play + fmt::format("it {}, and {}. Type plan to see how.",
                                  threatened_drops(position_) != 0 ? blocking() : "keeps the win",
                                  outcome_in_words(line, narrator_));
    }

    /// A plan takes the win that is easiest to follow, which may not be the one that was counted.
    [[nodiscard]] std::string quicker_drop(Column planned) const {
        if (findings_.scores[planned] == score_) {
            return "";
        }
        return fmt::format(" The win in {} starts with {}, but is harder to follow.",
                           moves_to_win(score_, position_),
                           narrator_.digit(most_central(best_drops())));
    }

    [[nodiscard]] std::string blocking() const {
        return fmt::format("blocks {}'s three", rival_.name);
    }

    [[nodiscard]] std::string drawing_advice(const DrawnPlan& plan) const {
        const Column column = most_central(plan.holding_drops);
        const std::string play = fmt::format("Play {}: ", narrator_.digit(column));
        if (threatened_drops(position_) != 0) {
            return play + fmt::format("it {}, and holds the draw.", blocking());
        }
        if (!plan.temptation) {
            return play + "it holds the draw, as every drop does.";
        }
        const Bitboard others = plan.holding_drops & ~column.squares();
        return play +
               fmt::format("{}. After {} instead, {}.",
                           others == 0
                               ? "it is the only drop that holds the draw"
                               : fmt::format("it holds the draw, as {} would",
                                             listed_columns(others, narrator_.numbering, "or")),
                           narrator_.digit(plan.temptation->drops.front()),
                           gist_of(plan.temptation->from(1), narrator_));
    }

    [[nodiscard]] std::string longest_defence() const {
        const Bitboard blocks = threatened_drops(position_);
        const std::string play = fmt::format(
            "Play {}: ", narrator_.digit(most_central(blocks != 0 ? blocks : best_drops())));
        if (blocks != 0) {
            return play + (has_several(blocks) ? "it stops one of the threats."
                                               : fmt::format("it {}.", blocking()));
        }
        return play + (is_fork_near() ? "it stops two threats at once, and holds out longest."
                                      : "no drop holds out longer.");
    }

    [[nodiscard]] std::string trap_drops() const {
        if (!findings_.trap || !findings_.trap->game) {
            return "";
        }
        return your_drops(*findings_.trap->game, narrator_.first, narrator_.numbering,
                          findings_.game.size());
    }

    [[nodiscard]] std::string trap_in_words(std::string_view how = "") const {
        if (!findings_.trap) {
            return "";
        }
        if (!findings_.trap->game) {
            return findings_.trap->reached_limit ? " No quick way to beat him is in sight."
                                                 : " He cannot be beaten from here.";
        }
        const std::string drops = trap_drops();
        return fmt::format(" But {} is not perfect: drop {} to win{}.", rival_.name,
                           fmt::join(drops, " "), how);
    }

    /// Where you can force a win, a trap is worth a word only if it is quicker and starts as well.
    [[nodiscard]] std::string quicker_trap() const {
        const std::string drops = trap_drops();
        if (drops.empty() || std::ssize(drops) >= moves_to_win(score_, position_) ||
            findings_.scores[findings_.trap->game->move(findings_.game.size())] != score_) {
            return "";
        }
        return trap_in_words(" sooner");
    }

    const Findings& findings_;
    Position position_;
    Narrator narrator_;
    Voice rival_;
    int score_;
};

}  // namespace

std::string first_hint(const Findings& findings, const Narrator& narrator) {
    return HintWording(findings, narrator).nudge();
}

std::string second_hint(const Findings& findings, const Narrator& narrator) {
    return HintWording(findings, narrator).advice(false);
}

std::string third_hint(const Findings& findings, const Narrator& narrator) {
    return HintWording(findings, narrator).advice(true);
}

}  // namespace fourinarow
