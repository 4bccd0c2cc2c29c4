#include "words/plan_words.hpp"

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/tactics.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

std::string sentence(const std::string& clause) {
    return capitalised(clause) + '.';
}

Voice winner_of(const WinningLine& line, const Narrator& narrator) {
    return narrator.mover_in(line.after(line.drops.size() - 1));
}

Voice loser_of(const WinningLine& line, const Narrator& narrator) {
    return narrator.waiter_in(line.after(line.drops.size() - 1));
}

/// The winner's drops in a line that he starts, without the last.
std::vector<std::string> winners_digits_before_four(const WinningLine& line,
                                                    const Narrator& narrator) {
    std::vector<std::string> digits;
    for (std::size_t index = 0; index + 1 < line.drops.size(); index += 2) {
        digits.emplace_back(1, narrator.digit(line.drops[index]));
    }
    return digits;
}

/// The winner's two threats, in a line that ends with a fork or a stack.
std::string two_threats(const WinningLine& line, const Narrator& narrator) {
    if (line.ending() == Ending::Fork) {
        const Bitboard threats = threatened_drops(line.after(line.drops.size() - 2));
        return fmt::format("{} threats at once, in {}",
                           std::popcount(threats) == 2 ? "two" : "several",
                           narrator.columns(threats));
    }
    return fmt::format("two threats in column {}, one on top of the other",
                       narrator.digit(line.last_square().column));
}

class PlanWording {
public:
    PlanWording(const Plan& plan, const Narrator& narrator)
        : plan_(plan),
          line_(plan.line),
          narrator_(narrator),
          winner_(winner_of(line_, narrator)),
          loser_(loser_of(line_, narrator)) {}

    [[nodiscard]] std::string text() const {
        if (plan_.is_far_from_proof()) {
            return sentence(first_drops()) + ' ' + outlook();
        }
        const std::string caution =
            plan_.proof_start == 0
                ? ""
                : fmt::format("; ask again if {} otherwise", loser_.does("play"));
        return sentence(first_drops() + caution) + ' ' + (plan_.rule ? rule() : forcing_line());
    }

    /// `when` says from which point the rule applies.
    [[nodiscard]] std::string rule_alone(const std::string& when) const {
        return sentence(when + ", " + duties()) + ' ' + sentence(preferences());
    }

private:
    [[nodiscard]] char digit_at(std::size_t index) const {
        return narrator_.digit(line_.drops[index]);
    }

    /// The drops up to and with the first one of the proof, or the first few if that is far off.
    [[nodiscard]] std::string first_drops() const {
        const std::size_t first = line_.starts_with_winner() ? 0 : 1;
        const bool is_order = winner_.is_you && first == 0;
        std::string words = is_order ? "drop in " : winner_.name + " can win by dropping in ";
        if (first == 1) {
            words = fmt::format("{} best defence is {}, but then {}",
                                loser_.is_you ? "your" : loser_.name + "'s", digit_at(0), words);
        }
        words += digit_at(first);
        std::vector<std::string> answers;
        for (std::size_t index = first + 1; std::ssize(answers) + 1 < plan_.leading_drops();
             index += 2) {
            answers.push_back(fmt::format("{} {} with {}", loser_.possessive, digit_at(index),
                                          digit_at(index + 1)));
        }
        if (answers.empty()) {
            return words;
        }
        return fmt::format("{}, and then {} {}", words, is_order ? "answer" : "answering",
                           listed(answers));
    }

    /// What stands in for the proof when that is too far off to be of use yet.
    [[nodiscard]] std::string outlook() const {
        return fmt::format(
            "No simple rule wins yet, so ask again after that, or as soon as {} otherwise. Along "
            "{} best defence, {} takes over after {} of {} drops, and in the end {}.",
            loser_.does("play"), loser_.possessive, plan_.rule ? "a rule" : "a run of threats",
            plan_.proved_after(), winner_.possessive, ending_in_words(line_, narrator_));
    }

    [[nodiscard]] std::string forcing_line() const {
        const std::size_t last = line_.drops.size() - 1;
        if (plan_.proof_start == last) {
            return last == 0 ? "That makes four in a row."
                             : fmt::format("That makes four in a row, and nothing stops it: {}.",
                                           ending_in_words(line_, narrator_));
        }
        std::string blocks;
        for (std::size_t block = plan_.proof_start + 1; block + 1 < last; block += 2) {
            blocks += blocks.empty() ? fmt::format("That threatens four, so {} must block in {}",
                                                   loser_.subject, digit_at(block))
                                     : fmt::format(", which {} must block in {}", loser_.subject,
                                                   digit_at(block));
            blocks += fmt::format("; then {} in {}", winner_.order("drop"), digit_at(block + 1));
        }
        const std::string finish =
            line_.ending() == Ending::Fork
                ? fmt::format("{} can block only one, and then {} four", loser_.subject,
                              winner_.does("make"))
                : fmt::format("{} must block the lower one, and then {} four on top of it",
                              loser_.subject, winner_.does("make"));
        return fmt::format("{}{}That makes {}. {}", blocks, blocks.empty() ? "" : ". ",
                           two_threats(line_, narrator_), sentence(finish));
    }

    [[nodiscard]] std::string rule() const {
        if (!plan_.rule->needs_preferences && plan_.rule->rule.finish != RuleOfPlay::Finish::None) {
            return fmt::format("Whatever {} next, {} if {} must, and then {} can {}. {}",
                               loser_.does("do"), winner_.order("block"), winner_.subject,
                               winner_.subject,
                               plan_.rule->rule.finish == RuleOfPlay::Finish::Fork
                                   ? "make two threats at once"
                                   : "win with a run of threats, which plan will then spell out",
                               sentence(outcome_in_words(line_, narrator_)));
        }
        return rule_alone("from then on") + ' ' + sentence(reason());
    }

    /// Whether the line ever has a square on which either side would make four.
    [[nodiscard]] bool has_shared_square() const {
        for (std::size_t count = plan_.proof_start; count < line_.drops.size(); ++count) {
            const Position position = line_.after(count);
            if ((winning_squares(position.mover(), position) &
                 winning_squares(position.waiter(), position)) != 0) {
                return true;
            }
        }
        return false;
    }

    /// What comes before every preference.
    [[nodiscard]] std::string duties() const {
        const RuleOfPlay& rule = plan_.rule->rule;
        const std::string& winner = winner_.subject;
        std::string words = fmt::format("{} four if {} can, {} if {} must, ", winner_.order("make"),
                                        winner, winner_.form_of("block"), winner);
        if (rule.finish == RuleOfPlay::Finish::Fork) {
            words +=
                fmt::format("{} two threats at once if {} can, ", winner_.form_of("make"), winner);
        } else if (rule.finish == RuleOfPlay::Finish::ForcingLine) {
            words += fmt::format("{} a run of threats as soon as one wins by force, ",
                                 winner_.form_of("play"));
        }
        words += fmt::format("and never {} just under a square where {} would make four",
                             winner_.form_of("drop"), loser_.subject);
        if (has_shared_square()) {
            words += fmt::format(" (even if {} would too)", winner);
        }
        if (rule.keeps_own_squares) {
            words += fmt::format(", nor, if {} can help it, under one {}where {} would", winner,
                                 rule.rows == RuleOfPlay::Rows::Any
                                     ? ""
                                     : fmt::format("on {} rows ", winner_.possessive),
                                 winner);
        }
        return words;
    }

    [[nodiscard]] std::string preferences() const {
        const RuleOfPlay& rule = plan_.rule->rule;
        const std::string columns = column_preferences();
        if (rule.rows == RuleOfPlay::Rows::Any) {
            return "otherwise " + (columns.empty() ? "any drop will do" : columns);
        }
        const bool wants_even = rule.rows == RuleOfPlay::Rows::Even;
        const auto rows = [](bool are_even) { return are_even ? "2, 4 and 6" : "1, 3 and 5"; };
        return fmt::format(
            "in this plan {} rows are {}{}: {} a drop that lands on one, and if several do or none "
            "does, {}",
            winner_.possessive, rows(wants_even),
            rule.other_rows_in ? fmt::format(" (but {} in column {})", rows(!wants_even),
                                             narrator_.digit(*rule.other_rows_in))
                               : "",
            winner_.order("choose"), columns.empty() ? "any drop will do" : columns);
    }

    [[nodiscard]] std::string column_preferences() const {
        const RuleOfPlay& rule = plan_.rule->rule;
        std::vector<std::string> places;
        if (rule.follows) {
            places.push_back(fmt::format("in the column that {} just played", loser_.does("have")));
        }
        if (rule.spare_column) {
            places.push_back(fmt::format("in column {}", narrator_.digit(*rule.spare_column)));
        }
        if (rule.prefers_middle) {
            places.push_back(fmt::format("as near the middle as {} can", winner_.subject));
        } else if (places.empty()) {
            return "";
        } else {
            places.emplace_back("anywhere");
        }
        return fmt::format("{} {}", winner_.order("drop"), fmt::join(places, ", or failing that "));
    }

    /// Why the rule works. If the check saw few endings it names them all, and otherwise the one
    /// that the best defence comes to.
    [[nodiscard]] std::string reason() const {
        constexpr int most_named = 2;
        const RuleProof& proof = plan_.rule.value();
        const bool is_one_story =
            !proof.has_quick_endings && std::popcount(proof.zugzwang_squares) <= most_named;
        if (!is_one_story) {
            return fmt::format("{} beats every defence, and against the best one {}",
                               plan_.proof_start == 0 ? "this" : "that rule",
                               ending_in_words(line_, narrator_));
        }
        std::vector<std::string> squares;
        for (const Square square : list_squares(proof.zugzwang_squares)) {
            squares.push_back(narrator_.square(square));
        }
        return fmt::format("however {}, {} out of safe drops and must play under {}, where {} four",
                           loser_.does("defend"), loser_.does("run"), fmt::join(squares, " or "),
                           winner_.does("make"));
    }

    const Plan& plan_;
    const WinningLine& line_;
    const Narrator& narrator_;
    Voice winner_;
    Voice loser_;
};

}  // namespace

std::string plan_in_words(const Plan& plan, const Narrator& narrator) {
    return PlanWording(plan, narrator).text();
}

std::string rule_in_words(const Plan& plan, const Narrator& narrator) {
    return PlanWording(plan, narrator).rule_alone("from now on");
}

std::string plan_in_words(const Prospect& prospect, const Narrator& narrator) {
    return std::visit([&](const auto& plan) { return plan_in_words(plan, narrator); }, prospect);
}

std::string plan_in_words(const DrawnPlan& plan, const Narrator& narrator) {
    const Voice mover = narrator.mover_in(plan.position);
    const std::string verdict = "With best play this is a draw.";
    if (!plan.temptation) {
        return fmt::format("{} Every drop that {} can make holds it.", verdict, mover.name);
    }
    const bool has_choice = has_several(plan.holding_drops);
    const WinningLine answer = plan.temptation->from(1);
    return fmt::format("{} {}{} {} it for {}. A drop in {} {}loses, because then {}.", verdict,
                       has_choice ? "" : "Only ",
                       has_choice ? capitalised(narrator.columns(plan.holding_drops))
                                  : narrator.columns(plan.holding_drops),
                       has_choice ? "hold" : "holds", mover.name,
                       narrator.digit(plan.temptation->drops.front()),
                       threatened_drops(answer.start) != 0 ? "makes a threat, but " : "",
                       gist_of(answer, narrator));
}

std::string gist_of(const WinningLine& line, const Narrator& narrator) {
    const Voice winner = winner_of(line, narrator);
    const char first = narrator.digit(line.drops.front());
    if (line.ending() == Ending::Four) {
        return fmt::format("{} can make four in column {}", winner.name, first);
    }
    if (!line.is_forcing()) {
        return fmt::format("{} can drop in {}, and {}", winner.name, first,
                           outcome_in_words(line, narrator));
    }
    if (line.winners_drops() == 2) {
        return fmt::format("{} can drop in {} and get {}", winner.name, first,
                           two_threats(line, narrator));
    }
    return fmt::format("{} can drop in {}, forcing a block each time, and so get {}", winner.name,
                       listed(winners_digits_before_four(line, narrator), "and then"),
                       two_threats(line, narrator));
}

std::string ending_in_words(const WinningLine& line, const Narrator& narrator) {
    const Voice winner = winner_of(line, narrator);
    switch (line.ending()) {
        case Ending::Four: break;
        case Ending::Fork:
        case Ending::Stack:
            return fmt::format("{} {}", winner.does(line.drops.size() == 2 ? "have" : "get"),
                               two_threats(line, narrator));
        case Ending::Zugzwang:
            return fmt::format("{} out of safe drops and must play under {}, where {} {}",
                               loser_of(line, narrator).does("run"),
                               narrator.square(line.last_square()), winner.does("complete"),
                               kind_of_line(line.four()));
    }
    return fmt::format("{} {}", winner.does("complete"), narrator.line(line.four()));
}

std::string outcome_in_words(const WinningLine& line, const Narrator& narrator) {
    // The ending of a zugzwang has the loser as its subject, and the others have the winner.
    return fmt::format("even {} {} best defence {}",
                       line.ending() == Ending::Zugzwang ? "with" : "against",
                       loser_of(line, narrator).possessive, ending_in_words(line, narrator));
}

}  // namespace fourinarow
