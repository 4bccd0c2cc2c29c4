#include "play/commands/typing.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>

#include "notation/position.hpp"
#include "play/commands/verbs.hpp"
#include "util/phrases.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

using Words = std::vector<std::string_view>;

Words starting_with(std::string_view start, Words words) {
    std::erase_if(words, [&](std::string_view word) { return !word.starts_with(start); });
    return words;
}

Words verb_names() {
    Words names = names_of(verb_rows());
    std::erase(names, "");
    return names;
}

/// The verbs that begin with `start`. If some of them apply to `view`, the others are left out.
Words verbs_starting_with(std::string_view start, const View& view) {
    Words applying;
    for (const VerbRow& row : verb_rows()) {
        if (!row.name.empty() && (row.applies == nullptr || row.applies(view))) {
            applying.push_back(row.name);
        }
    }
    applying = starting_with(start, applying);
    return applying.empty() ? starting_with(start, verb_names()) : applying;
}

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> aliases = {
    {{"h", "help"},
     {"?", "help"},
     {"exit", "quit"},
     {"ladder", "opponent"},
     {"lesson", "learn"},
     {"lessons", "learn"},
     {"start", "next"},
     {"practice", "practise"}}};

std::string_view without_alias(std::string_view word) {
    for (const auto& [alias, name] : aliases) {
        if (word == alias) {
            return name;
        }
    }
    return word;
}

/// What `word` could mean: itself if it is one of `names`, and otherwise, for a person, the
/// `longer` names that it begins.
Words meanings(std::string_view word, const Words& names, Words longer, Typist typist) {
    if (const auto exact = std::ranges::find(names, without_alias(word)); exact != names.end()) {
        return {*exact};
    }
    return typist == Typist::Person ? std::move(longer) : Words();
}

Result<const VerbRow*> read_verb(std::string_view written, Typist typist, const View& view) {
    const std::string word = keyword(written);
    const Words found = meanings(word, verb_names(), verbs_starting_with(word, view), typist);
    if (found.empty()) {
        return bad_command(fmt::format("unknown command {}.{} Type help for the list.",
                                       quote(written), did_you_mean(word, verb_names())));
    }
    if (found.size() > 1) {
        return bad_command(fmt::format("{} could be {}; type more of it", quote(written),
                                       listed({found.begin(), found.end()}, "or")));
    }
    return &*std::ranges::find(verb_rows(), found.front(), &VerbRow::name);
}

Error unfit_argument(const VerbRow& row, std::string_view written) {
    const VerbArgument& argument = row.argument;
    if (!argument.takes_number()) {
        return bad_command(
            unknown_name(row.verb == Verb::First ? "side" : row.name, written, argument.words()));
    }
    std::vector<std::string> choices = {
        argument.most == std::numeric_limits<int>::max()
            ? fmt::format("a number from {} up", argument.least)
            : fmt::format("a number from {} to {}", argument.least, argument.most)};
    for (const std::string_view word : argument.words != nullptr ? argument.words() : Words()) {
        choices.emplace_back(word);
    }
    return bad_command(
        fmt::format("{} takes {}, not {}", row.name, listed(choices, "or"), quote(written)));
}

Result<Request> read_argument(const VerbRow& row, std::string_view written, Typist typist) {
    const VerbArgument& argument = row.argument;
    if (argument.words == nullptr && !argument.takes_number()) {
        return Request{row.verb, std::string(written)};
    }
    if (const std::optional<int> number = parse_integer<int>(written);
        number && *number >= argument.least && *number <= argument.most) {
        return Request{.verb = row.verb, .number = number};
    }
    const std::string word = keyword(written);
    const Words names = argument.words != nullptr ? argument.words() : Words();
    const Words found = meanings(word, names, starting_with(word, names), typist);
    if (found.size() != 1) {
        return unfit_argument(row, written);
    }
    return Request{row.verb, std::string(found.front())};
}

Result<Request> read_command(std::string_view line, Typist typist, const View& view) {
    const std::string_view word = split(line).front();
    const Result<const VerbRow*> named = read_verb(word, typist, view);
    if (!named) {
        return named.error();
    }
    const VerbRow& row = **named;
    const std::string_view usage = row.argument.usage;
    if (const std::string_view written = trim(line.substr(word.size())); !written.empty()) {
        return usage.empty() ? bad_command(fmt::format("{} takes nothing after it", row.name))
                             : read_argument(row, written, typist);
    }
    const bool may_be_bare = usage.empty() || usage.starts_with('[') ||
                             (typist == Typist::Person && row.argument.words != nullptr);
    if (!may_be_bare) {
        return bad_command(fmt::format("{0} needs more: write {0} {1}", row.name, usage));
    }
    return Request{row.verb};
}

/// The button whose label is `text`. The start of one label will do, unless it also starts a
/// command. Null if there is no such button.
const Button* button_meant_by(std::string_view text, const View& view) {
    const std::string typed = keyword(text);
    std::vector<const Button*> started;
    for (const Button& button : view.buttons) {
        const std::string label = keyword(button.label);
        if (label == typed) {
            return &button;
        }
        if (label.starts_with(typed)) {
            started.push_back(&button);
        }
    }
    return started.size() == 1 && !starts_a_command(typed) ? started.front() : nullptr;
}

}  // namespace

std::vector<Result<Request>> read_requests(std::string_view line, Typist typist, const View& view) {
    const std::string text = tidy(without_comment(line));
    if (text.empty() || text.starts_with('#')) {
        return {};
    }
    if (const Button* button = typist == Typist::Person ? button_meant_by(text, view) : nullptr) {
        return {button->request};
    }
    if (!is_digit(text.front()) ||
        text.find_first_not_of("0123456789 \t,;-") != std::string::npos) {
        return {read_command(text, typist, view)};
    }
    DropList list = read_move_list(text, {view.style.numbering, Storage::Text});
    std::vector<Result<Request>> requests;
    requests.reserve(list.drops.size());
    for (const Drop& drop : list.drops) {
        requests.emplace_back(drop_request(drop.column));
    }
    if (list.error) {
        list.error->move = 0;  // It counts within the line, which would read as within the game.
        requests.emplace_back(*list.error);
    }
    return requests;
}

bool starts_a_command(std::string_view letters) {
    const auto fits = [&](const auto& alias) { return alias.first.starts_with(letters); };
    return !starting_with(letters, verb_names()).empty() || std::ranges::any_of(aliases, fits);
}

std::vector<std::string_view> completions_of(std::string_view line, const View& view) {
    const std::size_t last_space = line.rfind(' ');
    const std::string last_word = keyword(line.substr(last_space + 1));
    if (last_space == std::string_view::npos) {
        return verbs_starting_with(last_word, view);
    }
    const Result<const VerbRow*> row = read_verb(line.substr(0, last_space), Typist::Person, view);
    if (!row || (*row)->argument.words == nullptr) {
        return {};
    }
    return starting_with(last_word, (*row)->argument.words());
}

std::string words_for(const Request& request) {
    const std::string name(row_of(request.verb).name);
    if (request.number) {
        return fmt::format("{} {}", name, *request.number);
    }
    return request.word.empty() ? name : name + ' ' + request.word;
}

std::string words_for(const std::vector<Button>& buttons) {
    std::vector<std::string> commands;
    for (const Button& button : buttons) {
        if (std::string command = words_for(button.request); !command.empty()) {
            commands.push_back(std::move(command));
        }
    }
    return listed(commands, "or");
}

}  // namespace fourinarow
