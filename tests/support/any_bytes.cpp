#include "support/any_bytes.hpp"

#include <algorithm>

#include "check/update.hpp"
#include "notation/error_text.hpp"
#include "play/commands/typing.hpp"
#include "store/count_sheet.hpp"
#include "support/readings.hpp"
#include "tui/key_decoder.hpp"
#include "words/wording.hpp"

namespace fourinarow::test {
namespace {

bool is_sound(const Result<AnnotatedGame>& given) {
    if (given) {
        const std::optional<Game> again = Game::from_digits(given->game.digits());
        return again && again->position() == given->game.position();
    }
    const std::string message = describe(given.error());
    return !given.error().message.empty() && std::ranges::none_of(message, [](char c) {
        return static_cast<unsigned char>(c) < ' ';
    });
}

/// Whether each line that is just a legal game lies in some record. Only broken JSON may take
/// further lines with it, and it is an error.
bool loses_no_game(std::string_view bytes, const std::vector<Reading>& all) {
    if (bytes.find_first_of("[{\r") != std::string_view::npos) {
        return true;
    }
    TextSource source(bytes);
    LineReader lines(source);
    while (const std::optional<Line> line = lines.next()) {
        const std::uint64_t number = lines.number() - 1;
        const auto holds_it = [&](const Reading& reading) {
            return reading.line <= number && number < reading.line + reading.lines;
        };
        if (!line->text.empty() && Game::from_digits(line->text) &&
            std::ranges::none_of(all, holds_it)) {
            return false;
        }
    }
    return true;
}

std::string_view broken_by_reader(std::string_view bytes, RecordOptions options) {
    const std::vector<Reading> all = readings(TextSource(bytes), options);
    if (!std::ranges::all_of(all, [](const Reading& reading) { return is_sound(reading.given); })) {
        return "a record is a legal game or a printable error";
    }
    if (!options.pictures && !loses_no_game(bytes, all)) {
        return "no game is passed over";
    }
    options.skips_titles = false;
    if (read_all(Trickle(bytes, 5), options) != read_all(TextSource(bytes), options)) {
        return "a file and a pipe give the same answers, titles aside";
    }
    return "";
}

std::string_view broken_by_update(std::string_view bytes) {
    const std::string lower = keyword(bytes);
    if (!is_plain(bytes) || contains(bytes, '\0') || contains(lower, "score") ||
        contains(lower, "perfect")) {
        return "";  // Other encodings are converted first, and those words would have us solving.
    }
    static Solver solver;  // It is never asked, and making one costs more than the update.
    std::string updated;
    const UpdateCounts counts =
        update_text(bytes, {.lone_blank_is_start = false, .allows_blanks = true}, {}, solver, true,
                    [&](std::string_view piece) { updated += piece; });
    const bool keeps_lines = counts.changed_cases == 0 || contains(bytes, '[') ||
                             std::ranges::count(updated, '\n') == std::ranges::count(bytes, '\n');
    return keeps_lines ? "" : "an update keeps every line";
}

std::string_view broken_by_argument(std::string_view bytes) {
    return is_sound(read_game(lone_record(bytes), {}))
               ? ""
               : "an argument is a legal game or a printable error";
}

std::string_view broken_by_play(std::string_view bytes) {
    const auto sheet = CountSheet::parse(bytes);
    if (const auto* read = std::get_if<CountSheet>(&sheet);
        read != nullptr && !std::holds_alternative<CountSheet>(CountSheet::parse(read->text()))) {
        return "a count that was read can be read again once written";
    }
    if (read_requests(bytes, Typist::Person, View()).size() > bytes.size() ||
        KeyDecoder().feed(bytes, {}).size() > bytes.size()) {
        return "no request or event comes from nothing";
    }
    return "";
}

}  // namespace

std::span<const PromiseCheck> promise_checks() {
    static constexpr auto checks = std::to_array<PromiseCheck>({
        [](std::string_view bytes) { return broken_by_reader(bytes, {}); },
        [](std::string_view bytes) {
            return broken_by_reader(
                bytes, {.numbering = Numbering::FromZero, .fields = {"moves", "score"}});
        },
        [](std::string_view bytes) { return broken_by_reader(bytes, {.pictures = true}); },
        broken_by_argument,
        broken_by_update,
        broken_by_play,
    });
    return checks;
}

}  // namespace fourinarow::test
