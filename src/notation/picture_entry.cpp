#include "notation/picture_entry.hpp"

#include <fmt/format.h>

#include "analysis/reach.hpp"
#include "notation/picture.hpp"

namespace fourinarow {
namespace {

Result<Entry> entry_opened_by(Side first, const Picture& picture) {
    const Result<Game> game = first == Side::You ? reach(picture.yours, picture.aldens)
                                                 : reach(picture.aldens, picture.yours);
    if (!game) {
        return game.error();
    }
    return Entry{*game, first, false};
}

Result<Entry> entry_of(const Picture& picture, std::optional<Side> stated) {
    const int your_lead = std::popcount(picture.yours) - std::popcount(picture.aldens);
    const std::optional<Side> shown =
        your_lead == 0 ? picture.opener : (your_lead > 0 ? Side::You : Side::Alden);
    if (shown && stated && shown != stated && std::abs(your_lead) <= 1) {
        return Error{ErrorKind::ImpossibleGrid,
                     fmt::format("--first {} contradicts the picture, whose {} that {} opened",
                                 name_of(*stated),
                                 your_lead == 0 ? "status line says" : "numbers of discs say",
                                 name_of(*shown))};
    }
    if (shown || stated) {
        const Side first = shown ? *shown : *stated;
        Result<Entry> entry = entry_opened_by(first, picture);
        if (!entry && entry_opened_by(other(first), picture)) {
            return Error{ErrorKind::ImpossibleGrid,
                         fmt::format("{}, if {} opened; it fits --first {}", entry.error().message,
                                     name_of(first), name_of(other(first)))};
        }
        return entry;
    }
    Result<Entry> yours = entry_opened_by(Side::You, picture);
    Result<Entry> aldens = entry_opened_by(Side::Alden, picture);
    if (!yours) {
        return aldens ? aldens : yours;
    }
    yours->first_is_guess = static_cast<bool>(aldens);
    return yours;
}

}  // namespace

Result<Entry> read_picture_entry(const Record& record, std::optional<Side> stated) {
    const Result<Picture> picture = read_picture(record.moves);
    if (picture) {
        return entry_of(*picture, stated);
    }
    Error error = picture.error();
    error.line += error.line > 0 && record.line > 0 ? record.line - 1 : 0;
    return error;
}

}  // namespace fourinarow
