#include "reports/grade_report.hpp"

#include <fmt/format.h>

#include "notation/position.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

template <typename Number>
std::string shares_of(const Marks<Number>& marks, std::uint64_t positions) {
    const auto percent = [&](Number part) {
        const double share = 100 * static_cast<double>(part) / static_cast<double>(positions);
        return share < 99.9999 ? std::min(share, 99.9) : 100;  // 100.0% is for no mistake at all.
    };
    return fmt::format("{:9.1f}%{:6.1f}%", percent(marks.perfect), percent(marks.good));
}

std::string grade_row(std::string_view label, const GradeCount& count) {
    return count.positions == 0 ? ""
                                : fmt::format("{:<15}{:>10}{}{}{}\n", label, count.positions,
                                              shares_of(count.player, count.positions),
                                              shares_of(count.alden, count.positions),
                                              shares_of(count.chance, count.positions));
}

/// The words are in a comment, so that the other commands read the line as its position.
std::string mistake_line(const GradedMove& mistake, Numbering numbering) {
    const Position& position = mistake.game.position();
    const Column played = mistake.played.value();
    return fmt::format("{}  # played {}, a {}; {} is a {}\n", move_string(mistake.game, numbering),
                       digit_of(played, numbering),
                       score_in_words(mistake.score_of(played), position),
                       digit_of(mistake.best, numbering),
                       score_in_words(mistake.score_of(mistake.best), position));
}

}  // namespace

std::string grade_report(const Grade& grade, Numbering numbering) {
    std::string text = fmt::format("{:>42}{:>17}{:>17}\n", "Player", "Alden", "Chance") +
                       fmt::format("{0:<15}{1:>10}{2:>17}{2:>17}{2:>17}\n", "Stage, discs",
                                   "positions", "perfect   good");
    int discs = 0;
    for (std::size_t stage = 0; stage < stage_names.size(); ++stage, discs += discs_per_stage) {
        text += grade_row(
            fmt::format("{}, {}-{}", stage_names[stage], discs, discs + discs_per_stage - 1),
            grade.stages[stage]);
    }
    text += grade_row("all", grade.all);
    text += "A perfect move has the best score; a good one keeps the win, draw or loss.\n";
    if (grade.forfeits > 0) {
        text += fmt::format("The player had {}. A forfeit is neither good nor perfect.\n",
                            counted(grade.forfeits, "forfeit"));
    }
    text += grade.worst.empty() ? "" : "\nThe worst mistakes:\n";
    for (const GradedMove& mistake : grade.worst) {
        text += mistake_line(mistake, numbering);
    }
    return text;
}

}  // namespace fourinarow
