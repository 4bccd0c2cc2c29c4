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
    "Nobody may pass, and full columns hold an even number of discs. So in the last column, "
    "whoever moved first gets rows 1, 3 and 5.";

constexpr std::string_view on_safe_drops =
    "A drop is safe unless it lands just under the other side's winning square. Nobody may pass, "
    "so a side with no safe drop loses.";

constexpr std::string_view on_asking_again =
    "No rule holds yet, so the plan gives one drop at a time. Each keeps the win, though it may "
    "only defend, or prepare a line for later.";

}  // namespace

std::vector<std::string_view> footnotes_for(const Plan& plan) {
    using Count = plan_reason::Zugzwang::Count;
    const PlanReason reason = reason_for(plan);
    const auto* zugzwang = std::get_if<plan_reason::Zugzwang>(&reason);
    std::vector<std::string_view> footnotes;
    if (plan.is_rule_now()) {
        footnotes.push_back(on_three_checks);
        if (clause_in<clause::RunOfThreats>(plan.proof->rule) != nullptr) {
            footnotes.push_back(on_runs_of_threats);
        }
    } else if (plan.proved_after() > 0) {
        footnotes.push_back(on_asking_again);
    }
    if (zugzwang != nullptr && zugzwang->count != Count::LastColumn) {
        footnotes.push_back(on_safe_drops);
    }
    if (zugzwang != nullptr && zugzwang->count != Count::Unclear) {
        footnotes.push_back(on_rows);
    }
    return footnotes;
}

}  // namespace fourinarow
