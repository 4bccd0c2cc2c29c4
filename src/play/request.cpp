#include "play/request.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "notation/position.hpp"
#include "players/roster.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

std::vector<std::string_view> starting_with(std::string_view start,
                                            std::vector<std::string_view> names) {
    std::erase_if(names, [&](std::string_view name) { return !name.starts_with(start); });
    return names;
}

/// The names that `word` could mean.
std::vector<std::string_view> meanings(std::string_view word,
                                       const std::vector<std::string_view>& names, Typist typist) {
    if (const auto exact = std::find(names.begin(), names.end(), word); exact != names.end()) {
        return {*exact};
    }
    return typist == Typist::Person ? starting_with(word, names) : std::vector<std::string_view>();
}

Result<const Verb*> read_verb(std::string_view written, Typist typist) {
    std::string word = keyword(written);
    if (word == "h" || word == "?" || word == "exit") {
        word = word == "exit" ? "quit" : "help";
    }
    const std::vector<std::string_view> found = meanings(word, names_of(verbs()), typist);
    if (found.empty()) {
        return refusal(fmt::format("unknown command {}.{} Type help for the list.", quote(written),
                                   did_you_mean(word, names_of(verbs()))));
    }
    if (found.size() > 1) {
        return refusal(fmt::format("{} could be {}; type more of it", quote(written),
                                   listed({found.begin(), found.end()}, "or")));
    }
    return &*std::find_if(verbs().begin(), verbs().end(),
                          [&](const Verb& verb) { return verb.name == found.front(); });
}

Result<Request> read_command(std::string_view line, Typist typist) {
    const std::string_view word = split(line).front();
    const std::string_view argument = trim(line.substr(word.size()));
    const Result<const Verb*> named = read_verb(word, typist);
    if (!named) {
        return named.error();
    }
    const Verb& verb = **named;
    const bool may_be_bare = verb.argument.empty() || verb.argument.starts_with('[') ||
                             (typist == Typist::Person && verb.choices != nullptr);
    if (argument.empty() && !may_be_bare) {
        return refusal(fmt::format("{0} needs more: write {0} {1}", verb.name, verb.argument));
    }
    if (!argument.empty() && verb.argument.empty()) {
        return refusal(fmt::format("{} takes nothing after it", verb.name));
    }
    if (argument.empty() || verb.choices == nullptr) {
        return Request{&verb, std::string(argument)};
    }
    const std::vector<std::string_view> found = meanings(keyword(argument), verb.choices(), typist);
    if (found.size() != 1) {
        return refusal(
            unknown_name(verb.name == "first" ? "side" : verb.name, argument, verb.choices()));
    }
    return Request{&verb, std::string(found.front())};
}

}  // namespace

std::vector<Result<Request>> read_requests(std::string_view line, Typist typist,
                                           Numbering numbering) {
    const std::string text = tidy(without_comment(line));
    if (text.empty() || text.starts_with('#')) {
        return {};
    }
    if (!is_digit(text.front()) ||
        text.find_first_not_of("0123456789 \t,;-") != std::string::npos) {
        return {read_command(text, typist)};
    }
    DropList list = read_move_list(text, {numbering, Storage::Text});
    std::vector<Result<Request>> requests;
    for (const Drop& drop : list.drops) {
        requests.emplace_back(Request{.column = drop.column});
    }
    if (list.error) {
        list.error->move = 0;  // It counts within the line, which would read as within the game.
        requests.emplace_back(*list.error);
    }
    return requests;
}

std::vector<std::string_view> completions_of(std::string_view line) {
    const std::size_t last_space = line.rfind(' ');
    const std::string last_word = keyword(line.substr(last_space + 1));
    if (last_space == std::string_view::npos) {
        return starting_with(last_word, names_of(verbs()));
    }
    const Result<const Verb*> verb = read_verb(line.substr(0, last_space), Typist::Person);
    return verb && (*verb)->choices != nullptr ? starting_with(last_word, (*verb)->choices())
                                               : std::vector<std::string_view>();
}

}  // namespace fourinarow
