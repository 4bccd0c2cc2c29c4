#include "notation/rounding.hpp"

#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::size_t exact_digits = 15;

/// `4.43534E+12`, `4,43534e12` or `4E+15`. The squares `e1 e2` and the turn `1.e1` are not.
bool has_exponent(std::string_view text) {
    const std::size_t mark = text.find_first_of("eE");
    if (mark == 0 || mark == std::string_view::npos || !is_digit(text[mark - 1])) {
        return false;
    }
    const std::vector<std::string_view> mantissa = split(text.substr(0, mark), ".,");
    return mantissa.size() <= 2 && is_digits(mantissa.front()) && is_digits(mantissa.back()) &&
           is_digits(trim(text.substr(mark + 1), "+"));
}

std::string without_thousands_marks(std::string_view text) {
    const bool is_fraction =
        without_zero_fraction(text, ".,").size() + 4 == text.size() && text.size() <= 7;
    std::string digits;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool is_mark = i > 0 && (text.size() - i) % 4 == 0;
        if (is_fraction || (is_mark ? !contains(".,'", text[i]) : !is_digit(text[i]))) {
            return std::string(text);
        }
        digits += is_mark ? "" : text.substr(i, 1);
    }
    return digits;
}

}  // namespace

bool may_be_rounded(std::string_view text, Spelling spelling) {
    if (text.size() <= exact_digits) {
        return false;
    }
    const std::string_view digits = without_zero_fraction(text, ".,");
    // Where 0 is a column, only the exact pattern that a spreadsheet leaves is suspect.
    const bool has_lost_end = spelling.numbering == Numbering::FromOne
                                  ? digits.ends_with('0')
                                  : spelling.storage == Storage::Cell && !digits.starts_with('0') &&
                                        digits.find_last_not_of('0') < exact_digits;
    return (has_lost_end || spelling.storage == Storage::Number || digits.size() < text.size()) &&
           digits.size() > exact_digits && is_digits(digits);
}

std::optional<DropList> read_spoilt_number(std::string_view text, Spelling spelling) {
    const bool is_cell =
        spelling.storage == Storage::Cell || spelling.storage == Storage::QuotedCell;
    const bool is_from_one = spelling.numbering == Numbering::FromOne;
    const std::string number = is_cell ? without_thousands_marks(text) : std::string(text);
    if (has_exponent(number) || may_be_rounded(number, spelling)) {
        const bool may_be_zero_based = is_digits(number) && spelling.storage != Storage::Number &&
                                       is_from_one && !contains(number, '7');
        return unreadable(ErrorKind::Rounded,
                          quote(number) +
                              " looks like a number, and rounding may have changed it; keep moves "
                              "as text (in quotes, or in a text cell)" +
                              (may_be_zero_based ? ", or pass --zero-based if 0 is a column" : ""));
    }
    const std::string_view whole = spelling.storage != Storage::Line && is_from_one
                                       ? without_zero_fraction(number, ",")
                                       : std::string_view(number);
    return whole == text ? std::nullopt : std::optional(read_move_list(whole, spelling));
}

}  // namespace fourinarow
