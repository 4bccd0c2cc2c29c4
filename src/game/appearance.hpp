// The ways in which a game can be shown.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace fourinarow {

/// What `--style` chooses. `Words` draws nothing, for someone who listens.
enum class Appearance : std::uint8_t { Ascii, Unicode, Words };

inline std::vector<std::string_view> appearance_names() {
    return {"ascii", "unicode", "words"};
}

inline std::string_view name_of(Appearance appearance) {
    return appearance_names().at(static_cast<std::size_t>(appearance));
}

inline std::optional<Appearance> appearance_named(std::string_view name) {
    for (const Appearance appearance :
         {Appearance::Ascii, Appearance::Unicode, Appearance::Words}) {
        if (name_of(appearance) == name) {
            return appearance;
        }
    }
    return std::nullopt;
}

}  // namespace fourinarow
