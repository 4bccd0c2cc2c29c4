#include "words/paragraph.hpp"

#include <array>
#include <utility>

#include "util/text.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

/// `verb` may be in either form. It is returned in the one for "you", or else in the one for "he".
std::string conjugated(std::string_view verb, bool is_for_you) {
    using Forms = std::pair<std::string_view, std::string_view>;
    for (const auto& [yours, his] : {Forms("have", "has"), Forms("do", "does")}) {
        if (verb == yours || verb == his) {
            return std::string(is_for_you ? yours : his);
        }
    }
    verb.remove_suffix(verb.ends_with('s') ? 1 : 0);
    return std::string(verb) + (is_for_you ? "" : "s");
}

}  // namespace

void Paragraph::add(Side side, std::string_view sentence) {
    std::string words;
    for (std::size_t open = sentence.find('['); open != std::string_view::npos;
         open = sentence.find('[')) {
        const std::size_t close = sentence.find(']', open);
        words += sentence.substr(0, open);
        words += in_place_of(sentence.substr(open + 1, close - open - 1), side);
        sentence.remove_prefix(close + 1);
    }
    words.append(sentence);
    // A name may be a command, such as `cmd:./bot`, so it keeps the case in which it was given.
    const bool starts_with_name =
        words.starts_with(names.title(Side::Gold)) || words.starts_with(names.title(Side::Red));
    text_ = sentences({text_, starts_with_name ? words : capitalised(words)});
}

std::string Paragraph::in_place_of(std::string_view bracket, Side side) {
    const std::string lower = keyword(bracket);
    if (lower.starts_with('!')) {
        const std::string verb = conjugated(lower.substr(1), names.is_you(side));
        return names.is_you(side) ? verb : pronoun_for(side, "", "he") + ' ' + verb;
    }
    const std::vector<std::string_view> words = split(lower);
    const Side meant = words.front().starts_with("you") ? side : other(side);
    if (words.front() == "your" || words.front() == "his") {
        return pronoun_for(meant, "your", "his");
    }
    const std::string pronoun = pronoun_for(meant, "you", words.front() == "him" ? "him" : "he");
    return words.size() == 1 ? pronoun
                             : pronoun + ' ' + conjugated(words.back(), names.is_you(meant));
}

std::string Paragraph::pronoun_for(Side side, std::string_view for_you, std::string_view for_him) {
    if (names.is_you(side)) {
        return std::string(for_you);
    }
    if (names.is_he(side) && std::exchange(has_named_him_, true)) {
        return std::string(for_him);
    }
    return names.title(side) + (for_him == "his" ? "'s" : "");
}

}  // namespace fourinarow
