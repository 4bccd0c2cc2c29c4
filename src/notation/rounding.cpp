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

bool may_have_lost_digits(std::string_view text, Storage storage, Numbering numbering) {
    const std::string_view digits = without_zero_fraction(text, ".,");
    if (digits.size() <= exact_digits || !is_digits(digits)) {
        return false;
    }
    if (storage == Storage::Number || digits.size() < text.size()) {
        return true;
    }
    if (numbering == Numbering::FromOne) {
        return digits.ends_with('0');
    }
    // Here 0 is a column, so only the exact pattern that a spreadsheet leaves is suspect.
    return storage == Storage::Cell && !digits.starts_with('0') &&
           digits.find_last_not_of('0') < exact_digits;
}

}  // namespace

std::optional<Error> rounding_error(std::string_view text, Storage storage, Numbering numbering) {
    if (!has_exponent(text) && !may_have_lost_digits(text, storage, numbering)) {
        return std::nullopt;
    }
    const bool may_be_zero_based = is_digits(text) && storage != Storage::Number &&
                                   numbering == Numbering::FromOne && !contains(text, '7');
    return Error{ErrorKind::Rounded,
                 quote(text) +
                     " looks like a number, and rounding may have changed it; keep moves as text "
                     "(in quotes, or in a text cell)" +
                     (may_be_zero_based ? ", or pass --zero-based if 0 is a column" : "")};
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

}  // namespace fourinarow
