// The grammar that lets one whole sentence serve whichever side it is about.
//
// A sentence is written as if that side were "you" and the other side "he". The words that change
// with the sides stand in square brackets, and the named blanks stand in braces:
//
//     "[He runs] out of safe drops, and must play under [your] square in {square}."
//
// If Alden is the side that it is about, this comes out as "You run out of safe drops, and must
// play under Alden's square in column 2, row 3." A bracket holds `you`, `your`, `he`, `him` or
// `his`, and a verb may follow `you` or `he`, which are always subjects. `[!drop]` is an order,
// which becomes "he drops" for a side that is not the reader.
#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "words/narrator.hpp"

namespace fourinarow {

using fmt::literals::operator""_a;

/// A narrator in the middle of a paragraph. He gives an opponent's name the first time, and says
/// "he" after that.
class Paragraph : public Narrator {
public:
    explicit Paragraph(Narrator narrator) : Narrator(std::move(narrator)) {}

    /// Adds a `sentence` about `side`. Each blank is given as in `"square"_a = text`.
    template <typename... Blanks>
    void say(Side side, std::string_view sentence, const Blanks&... fillings) {
        add(side, fmt::format(fmt::runtime(sentence), fillings...));
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    void add(Side side, std::string_view sentence);
    std::string in_place_of(std::string_view bracket, Side side);
    std::string pronoun_for(Side side, std::string_view for_you, std::string_view for_him);

    std::string text_;
    bool has_named_him_ = false;
};

}  // namespace fourinarow
