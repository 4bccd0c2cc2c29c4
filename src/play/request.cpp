#include "play/request.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "notation/move_string.hpp"
#include "players/roster.hpp"
#include "records/case_line.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::array verb_table = {
    VerbEntry{Verb::New, "new", "", "start a new game"},
    VerbEntry{Verb::First, "first", "you|alden", "choose who opens"},
    VerbEntry{Verb::Opponent, "opponent", "NAME", "play someone else"},
    VerbEntry{Verb::Undo, "undo", "", "take back your turn"},
    VerbEntry{Verb::Redo, "redo", "", "play it again"},
    VerbEntry{Verb::Why, "why", "", "his last choice"},
    VerbEntry{Verb::Hint, "hint", "", "what each drop gets"},
    VerbEntry{Verb::Review, "review", "", "where the game turned"},
    VerbEntry{Verb::Load, "load", "MOVES", "set up a position"},
    VerbEntry{Verb::Moves, "moves", "", "the moves so far"},
    VerbEntry{Verb::Board, "board", "", "show the grid"},
    VerbEntry{Verb::Count, "count", "", "games won and lost"},
    VerbEntry{Verb::Rules, "rules", "", "the game, and tips"},
    VerbEntry{Verb::Help, "help", "", "this page"},
    VerbEntry{Verb::Quit, "quit", "", "leave"},
};

Error bad_command(std::string message) {
    return {ErrorKind::BadCommand, std::move(message)};
}

std::vector<std::string_view> verb_names() {
    std::vector<std::string_view> names;
    names.reserve(verb_table.size());
    for (const VerbEntry& entry : verb_table) {
        names.push_back(entry.name);
    }
    return names;
}

std::vector<std::string_view> argument_names(Verb verb) {
    if (verb == Verb::First) {
        return {name_of(Side::You), name_of(Side::Alden)};
    }
    return verb == Verb::Opponent ? partner_names() : std::vector<std::string_view>();
}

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

Result<VerbEntry> read_verb(std::string_view written, Typist typist) {
    std::string word = keyword(written);
    if (word == "h" || word == "?" || word == "exit") {
        word = word == "exit" ? "quit" : "help";
    }
    const std::vector<std::string_view> found = meanings(word, verb_names(), typist);
    if (found.empty()) {
        return bad_command(fmt::format("unknown command {}.{} Type help for the list.",
                                       quote(written), did_you_mean(word, verb_names())));
    }
    if (found.size() > 1) {
        return bad_command(fmt::format("{} could be {}; type more of it", quote(written),
                                       listed({found.begin(), found.end()}, "or")));
    }
    return *std::find_if(verb_table.begin(), verb_table.end(),
                         [&](const VerbEntry& entry) { return entry.name == found.front(); });
}

Result<Request> read_command(std::string_view line, Typist typist) {
    const std::string_view word = split(line).front();
    const std::string_view argument = trim(line.substr(word.size()));
    const Result<VerbEntry> entry = read_verb(word, typist);
    if (!entry) {
        return entry.error();
    }
    if (argument.empty()) {
        const bool may_be_bare =
            entry->argument.empty() || (typist == Typist::Person && entry->verb != Verb::Load);
        if (!may_be_bare) {
            return bad_command(
                fmt::format("{0} needs more: write {0} {1}", entry->name, entry->argument));
        }
        return Request{entry->verb, "", {}};
    }
    if (entry->argument.empty()) {
        return bad_command(fmt::format("{} takes nothing after it", entry->name));
    }
    const std::vector<std::string_view> names = argument_names(entry->verb);
    if (names.empty()) {
        return Request{entry->verb, std::string(argument), {}};
    }
    const std::vector<std::string_view> found = meanings(keyword(argument), names, typist);
    if (found.size() != 1) {
        return bad_command(
            unknown_name(entry->verb == Verb::First ? "side" : "opponent", argument, names));
    }
    return Request{entry->verb, std::string(found.front()), {}};
}

}  // namespace

std::span<const VerbEntry> verbs() {
    return verb_table;
}

std::vector<std::string_view> partner_names() {
    std::vector<std::string_view> names = opponent_names();
    names.push_back(human_name);
    return names;
}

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
    DropList list = read_drops(text, numbering, Grouping::Any);
    std::vector<Result<Request>> requests;
    for (const Drop& drop : list.drops) {
        requests.emplace_back(Request{Verb::Drop, "", drop.column});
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
        return starting_with(last_word, verb_names());
    }
    const Result<VerbEntry> entry = read_verb(line.substr(0, last_space), Typist::Person);
    return entry ? starting_with(last_word, argument_names(entry->verb))
                 : std::vector<std::string_view>();
}

}  // namespace fourinarow
