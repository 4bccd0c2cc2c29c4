#include "words/footnotes.hpp"

#include "analysis/facts/plan_reason.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view on_three_checks =
    "The three checks are to make four if you can, block if you must, and never drop just under "
    "the other side's winning square.";

constexpr std::string_view on_runs_of_threats =
    "In a run of threats, each drop makes a three that must be blocked, and the last makes two. "
    "Look for one on each turn.";

constexpr std::string_view on_rows =
    "Nobody may pass, and full columns hold an even number of discs. So in the last column to "
    "fill, whoever moved first gets the odd rows, and the other side the even.";

constexpr std::string_view on_safe_drops =
    "A drop is safe unless it lands just under the other side's winning square.";

bool rests_on_rows(const PlanReason& reason) {
    const auto* zugzwang = std::get_if<plan_reason::Zugzwang>(&reason);
    const auto* far_off = std::get_if<plan_reason::FarOff>(&reason);
    return (zugzwang != nullptr && zugzwang->is_on_own_rows) ||
           (far_off != nullptr && far_off->aim == plan_reason::FarOff::Aim::OwnRows);
}

}  // namespace

std::vector<std::string_view> footnotes_for(const Plan& plan) {
    std::vector<std::string_view> footnotes;
    if (plan.is_rule_now()) {
        footnotes.push_back(on_three_checks);
        if (clause_in<clause::RunOfThreats>(plan.proof->rule) != nullptr) {
            footnotes.push_back(on_runs_of_threats);
        }
    }
    if (rests_on_rows(reason_for(plan))) {
        footnotes.push_back(on_rows);
    }
    if (plan.line.ending() == Ending::Zugzwang) {
        footnotes.push_back(on_safe_drops);
    }
    return footnotes;
}

}  // namespace fourinarow
