#include "check/suite.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view alden_suite =
#include "check/suite_alden.inc"
    ;
constexpr std::string_view wary_suite =
#include "check/suite_wary.inc"
    ;

}  // namespace

std::optional<std::string_view> suite_for(Opponent opponent) {
    if (opponent != Opponent::Alden && opponent != Opponent::Wary) {
        return std::nullopt;
    }
    return opponent == Opponent::Alden ? alden_suite : wary_suite;
}

}  // namespace fourinarow
