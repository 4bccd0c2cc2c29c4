#include "words/hint_words.hpp"

#include <fmt/ranges.h>

#include "util/overloaded.hpp"
#include "words/diagnosis_words.hpp"
#include "words/fact_words.hpp"
#include "words/plan_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

class HintWriter {
public:
    HintWriter(const Hint& hint, const Narrator& narrator)
        : hint_(hint),
          mover_(narrator.mover_in(position())),
          out_({narrator.names.addressing(mover_), narrator.first, narrator.numbering}) {}

    [[nodiscard]] std::string text() const { return out_.text(); }

    void nudge() {
        if (winning_drops(position()) != 0) {
            say("You can win at once.");
            return;
        }
        say(sentence_on(hint_.danger));
        if (hint_.prospect) {
            std::visit([this](const auto& plan) { nudge_towards(plan); }, *hint_.prospect);
        } else {
            say("With perfect play [he wins] in {moves}.", "moves"_a = moves());
        }
    }

    void advise() {
        if (hint_.prospect) {
            std::visit([this](const auto& plan) { advise_by(plan); }, *hint_.prospect);
            return;
        }
        say("Against perfect play this is lost, in {drops}.",
            "drops"_a = counted(static_cast<std::uint64_t>(moves()), "drop"));
        if (hint_.trap && hint_.trap->game) {
            say("But [he] is not perfect: play {column}, and you can still beat [him].",
                "column"_a = column());
        } else {
            say("Play {column}, which {does}.", "column"_a = column(),
                "does"_a = phrase_for(purpose_of(position(), hint_.column), out_));
            say("No drop holds out longer.");
        }
    }

    void give_trap() {
        if (!hint_.trap) {
            return;
        }
        if (const std::optional<Game>& won = hint_.trap->game) {
            const std::string drops =
                your_drops(*won, out_.first, out_.numbering, hint_.game.size());
            say(hint_.score > 0 ? "Against [him], you can drop {drops} to win sooner."
                                : "Against [him], you can drop {drops} to win.",
                "drops"_a = fmt::format("{}", fmt::join(drops, " ")));
        } else {
            say(hint_.trap->reached_limit ? "No quick way to beat [him] is in sight."
                                          : "[He] cannot be beaten from here.");
        }
    }

private:
    [[nodiscard]] const Position& position() const { return hint_.game.position(); }
    [[nodiscard]] int moves() const { return moves_to_win(hint_.score, position()); }
    [[nodiscard]] char column() const { return out_.digit(hint_.column); }

    template <typename... Blanks>
    void say(std::string_view sentence, const Blanks&... fillings) {
        out_.say(mover_, sentence, fillings...);
    }

    static std::string_view sentence_on(Danger danger) {
        switch (danger) {
            case Danger::Threat: return "[He threatens] something.";
            case Danger::Threats: return "[He threatens] more than you can stop.";
            case Danger::ForkNear: return "[He] is close to two threats at once.";
            case Danger::UnsafeDrop: return "Mind what [he] could drop on top of your disc.";
            case Danger::None: break;
        }
        return "";
    }

    void nudge_towards(const Plan& plan) {
        using When = plan_reason::TwoThreats::When;
        const PlanReason reason = reason_for(plan);
        const auto* two = std::get_if<plan_reason::TwoThreats>(&reason);
        if (two != nullptr && two->when == When::NextDrop) {
            say("You can make two threats at once.");
            return;
        }
        say("You can force a win in {moves}.", "moves"_a = moves());
        if (plan.line.ending() == Ending::Zugzwang) {
            say("Think about who will run out of safe drops.");
        } else {
            say(two != nullptr && two->when == When::AfterRun
                    ? "Look for threats that [he] must block."
                    : "Build towards two threats at once.");
        }
    }

    void nudge_towards(const DrawnPlan& plan) {
        if (!plan.temptation) {
            say("It is a draw whichever column you choose.");
        } else {
            say(has_several(plan.holding_drops) ? "{count} columns hold the draw."
                                                : "Only one column holds the draw.",
                "count"_a = std::popcount(plan.holding_drops));
        }
    }

    void advise_by(const Plan& plan) {
        const bool is_forcing = plan.line.is_forcing();
        say(is_forcing ? "Play {column}." : "Play {column}, which {does}.", "column"_a = column(),
            "does"_a = phrase_for(purpose_of(plan), out_));
        say_reason(out_, mover_, reason_for(plan));
        if (!is_forcing) {
            say("Type plan to see how.");
        }
        if (hint_.quicker) {
            say("The win in {moves} starts with {column}, but is harder to follow.",
                "moves"_a = moves(), "column"_a = out_.digit(*hint_.quicker));
        }
    }

    void advise_by(const DrawnPlan& plan) {
        if (!plan.temptation) {
            say("Play {column}. It holds the draw, as every drop does.", "column"_a = column());
            return;
        }
        const Bitboard others = plan.holding_drops & ~hint_.column.squares();
        say(others == 0 ? "Play {column}. It is the only drop that holds the draw."
                        : "Play {column}. It holds the draw, as {others} would.",
            "column"_a = column(), "others"_a = listed_columns(others, out_.numbering, "or"));
        say("A drop in {column} loses.", "column"_a = out_.digit(plan.temptation->played));
        say_cause(out_, *plan.temptation);
    }

    const Hint& hint_;
    Side mover_;
    Paragraph out_;
};

}  // namespace

std::string first_hint(const Hint& hint, const Narrator& narrator) {
    HintWriter writer(hint, narrator);
    writer.nudge();
    return writer.text();
}

std::string second_hint(const Hint& hint, const Narrator& narrator) {
    HintWriter writer(hint, narrator);
    writer.advise();
    return writer.text();
}

std::string third_hint(const Hint& hint, const Narrator& narrator) {
    HintWriter writer(hint, narrator);
    writer.advise();
    writer.give_trap();
    return writer.text();
}

}  // namespace fourinarow
