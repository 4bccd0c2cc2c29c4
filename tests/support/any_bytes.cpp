#include "support/any_bytes.hpp"

#include <algorithm>

#include "check/update.hpp"
#include "fourinarow/solver.hpp"
#include "play/request.hpp"
#include "render/wording.hpp"
#include "store/count_sheet.hpp"
#include "tui/key_decoder.hpp"
#include "util/text.hpp"

namespace fourinarow::test {
namespace {

bool is_sound(const Result<GameRecord>& given) {
    if (given) {
        const std::optional<Game> again = Game::from_digits(given->game.digits());
        return again && again->position() == given->game.position();
    }
    const std::string message = describe(given.error());
    return !given.error().message.empty() &&
           std::none_of(message.begin(), message.end(), [](char c) { return c >= 0 && c < ' '; });
}

/// The game or the kind of error in each record. Nothing if one is neither.
std::optional<std::vector<std::string>> readings(std::string_view bytes,
                                                 const RecordOptions& options) {
    TextSource source(bytes);
    LineReader lines(source);
    RecordReader reader(lines, options);
    std::vector<std::string> all;
    while (const Record* record = reader.next()) {
        const Result<GameRecord> given = read_game(*record, {options.numbering, std::nullopt, ""});
        if (!is_sound(given)) {
            return std::nullopt;
        }
        all.emplace_back(given ? given->game.digits() : name_of(given.error().kind));
    }
    return all;
}

std::string_view broken_by_update(std::string_view bytes) {
    const std::string text = decode(bytes).text;
    const std::string lower = keyword(text);
    if (decode(text).text != text || contains(lower, "score") || contains(lower, "perfect")) {
        return "";  // The command refuses the first, and the others would have us solving.
    }
    Solver solver;
    const Judge judge(solver, {});
    RecordOptions options;
    options.lone_blank_is_start = false;
    const std::optional<UpdatedText> once = update_cases(text, options, {}, judge);
    if (once && readings(once->text, options) != readings(text, options)) {
        return "an update keeps every position";
    }
    return "";
}

}  // namespace

std::string_view broken_promise(std::string_view bytes) {
    for (const RecordOptions& options :
         {RecordOptions{}, RecordOptions{Numbering::FromZero, {"moves", "score"}},
          RecordOptions{Numbering::FromOne, {}, true}}) {
        if (!readings(bytes, options)) {
            return "a record is a legal game or a printable error";
        }
    }
    if (!is_sound(read_game(record_of(bytes), {}))) {
        return "an argument is a legal game or a printable error";
    }
    const auto sheet = CountSheet::parse(bytes);
    if (const auto* read = std::get_if<CountSheet>(&sheet);
        read != nullptr && !std::holds_alternative<CountSheet>(CountSheet::parse(read->text()))) {
        return "a count that was read can be read again once written";
    }
    if (read_requests(bytes, Typist::Person, Numbering::FromOne).size() > bytes.size() ||
        KeyDecoder().feed(bytes, {}).size() > bytes.size()) {
        return "no request or event comes from nothing";
    }
    return broken_by_update(bytes);
}

}  // namespace fourinarow::test
