#include "store/count_sheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "records/line_reader.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view signature = "fourinarow count";
constexpr std::uint64_t format_version = 1;

std::optional<CountFault> fault_in_first_line(std::string_view line, std::size_t number) {
    using Kind = CountFault::Kind;
    // A crash of the machine can leave a file cut short, or filled with zero bytes.
    const std::string text = keyword(trim(line, std::string_view("\0", 1)));
    if (!text.starts_with(signature) && !signature.starts_with(text)) {
        return CountFault{Kind::NotACountFile, number,
                          fmt::format("it does not start with '{}'", signature)};
    }
    const auto version = parse_integer<std::uint64_t>(
        trim(std::string_view(text).substr(std::min(signature.size(), text.size()))));
    if (!version || *version == 0) {
        return CountFault{Kind::Damaged, number, "it names no format version"};
    }
    if (*version > format_version) {
        return CountFault{Kind::Newer, number,
                          fmt::format("its format is version {}, and this release reads version {}",
                                      *version, format_version)};
    }
    return std::nullopt;
}

std::optional<std::uint64_t> number_after(std::string_view key, std::string_view word) {
    return word.starts_with(key) ? parse_integer<std::uint64_t>(word.substr(key.size()))
                                 : std::nullopt;
}

std::optional<GameCount> count_in(const std::vector<std::string_view>& words) {
    if (words.size() != 4) {
        return std::nullopt;
    }
    const auto wins = number_after("wins=", words[1]);
    const auto losses = number_after("losses=", words[2]);
    const auto draws = number_after("draws=", words[3]);
    if (!wins || !losses || !draws) {
        return std::nullopt;
    }
    return GameCount{*wins, *losses, *draws};
}

}  // namespace

std::variant<CountSheet, CountFault> CountSheet::parse(std::string_view bytes) {
    TextSource source(bytes);
    LineReader lines(source);
    CountSheet sheet;
    bool has_version = false;
    std::size_t number = 0;
    while (const std::optional<Line> line = lines.next()) {
        ++number;
        if (has_version) {
            if (auto cause = sheet.add_row(line->text)) {
                return CountFault{CountFault::Kind::Damaged, number, *std::move(cause)};
            }
        } else if (!tidy(line->text).empty()) {
            if (auto fault = fault_in_first_line(line->text, number)) {
                return *std::move(fault);
            }
            has_version = true;
        }
    }
    if (bytes.size() > most_bytes) {
        return CountFault{CountFault::Kind::Damaged, number, "it is larger than 1 MiB"};
    }
    return sheet;
}

std::optional<std::string> CountSheet::add_row(std::string_view line) {
    const std::string text = keyword(line);
    if (text.empty() || text.starts_with('#')) {
        rows_.push_back({std::string(line), "", {}});
        return std::nullopt;
    }
    const std::vector<std::string_view> words = split(text);
    const std::optional<GameCount> count = count_in(words);
    if (!count) {
        return quote(line) + " is not like 'alden wins=3 losses=5 draws=1'";
    }
    if (std::any_of(rows_.begin(), rows_.end(),
                    [&](const Row& row) { return row.opponent == words.front(); })) {
        return quote(words.front()) + " has a second row";
    }
    rows_.push_back({std::string(line), std::string(words.front()), *count});
    return std::nullopt;
}

GameCount CountSheet::count(Opponent opponent) const {
    for (const Row& row : rows_) {
        if (row.opponent == name_of(opponent)) {
            return row.count;
        }
    }
    return {};
}

void CountSheet::set(Opponent opponent, const GameCount& count) {
    const std::string name(name_of(opponent));
    Row updated{
        fmt::format("{} wins={} losses={} draws={}", name, count.wins, count.losses, count.draws),
        name, count};
    const auto row = std::find_if(rows_.begin(), rows_.end(),
                                  [&](const Row& other) { return other.opponent == name; });
    if (row != rows_.end()) {
        *row = std::move(updated);
    } else if (count != GameCount{}) {
        rows_.push_back(std::move(updated));
    }
}

std::string CountSheet::text() const {
    std::string text = fmt::format("{} {}\n", signature, format_version);
    for (const Row& row : rows_) {
        text += row.text + '\n';
    }
    return text;
}

}  // namespace fourinarow
