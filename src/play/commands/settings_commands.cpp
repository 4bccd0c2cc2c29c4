#include "play/commands/settings_commands.hpp"

#include <array>

#include <fmt/format.h>

namespace fourinarow {

Result<Response> style_command(Session& session, const Request& request) {
    if (const std::optional<Appearance> appearance = appearance_named(request.word)) {
        session.set_appearance(*appearance);
        return {Note{
            fmt::format(
                "The style is now {}.{}", request.word,
                appearance == Appearance::Words ? " Type style ascii to see a board again." : ""),
            Shows::Position}};
    }
    constexpr std::array<std::pair<Appearance, std::string_view>, 3> appearances = {
        {{Appearance::Ascii, "tiles, in any font"},
         {Appearance::Unicode, "round discs, in a large window"},
         {Appearance::Words, "no board, for a screen reader"}}};
    Choices choices{.title = "How should the game look?",
                    .instruction = "Type style and a name.",
                    .current = static_cast<std::size_t>(session.appearance())};
    for (const auto& [appearance, summary] : appearances) {
        const std::string name(name_of(appearance));
        choices.items.push_back({name, std::string(summary), {Verb::Style, name}});
    }
    return {choices};
}

Result<Response> pace_command(Session& session, const Request& request) {
    if (request.number) {
        session.set_pace(Milliseconds(*request.number));
        return {Note{*request.number == 0
                         ? "On the screen he now answers at once, and discs do not fall."
                         : fmt::format("On the screen he now pauses for {} milliseconds.",
                                       *request.number)}};
    }
    constexpr std::array<std::pair<int, std::string_view>, 4> paces = {
        {{0, "at once, and no discs fall"}, {150, "quick"}, {400, "the usual"}, {1000, "slow"}}};
    Choices choices{"How long should he pause?", "Type pace and a number of milliseconds."};
    for (const auto& [milliseconds, summary] : paces) {
        if (Milliseconds(milliseconds) <= session.pace()) {
            choices.current = choices.items.size();
        }
        choices.items.push_back({fmt::format("{} ms", milliseconds),
                                 std::string(summary),
                                 {.verb = Verb::Pace, .number = milliseconds}});
    }
    return {choices};
}

}  // namespace fourinarow
