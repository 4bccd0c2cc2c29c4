#include "words/names.hpp"

#include "players/roster.hpp"

namespace fourinarow {

Names::Names(Partner partner) {
    if (const std::optional<Opponent> opponent = partner.opponent()) {
        red_ = profile_of(*opponent).title;
        he_ = Side::Red;
    } else if (partner.is_bot()) {
        red_ = "Bot";
    }
    if (!partner.is_person()) {
        you_ = Side::Gold;
    }
}

Names Names::by_colour(Side yours) {
    Names names(Partner::person());
    names.you_ = yours;
    names.he_ = other(yours);
    return names;
}

Names Names::addressing(Side side) const {
    Names names = *this;
    names.you_ = side;
    if (he_ == side) {
        names.he_.reset();
    }
    return names;
}

std::string Names::title(Side side) const {
    if (is_you(side)) {
        return "You";
    }
    return side == Side::Gold ? gold_ : red_;
}

std::string Names::owner(Side side) const {
    return is_you(side) ? "yours" : title(side) + "'s";
}

}  // namespace fourinarow
