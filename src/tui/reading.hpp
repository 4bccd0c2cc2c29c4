// The text that goes with the board: the status, the note and the legend. Where it is too long for
// its place, the parts that are needed least give way.
#pragma once

#include <optional>
#include <vector>

#include "tui/frame.hpp"
#include "tui/scene.hpp"

namespace fourinarow {

/// How much a part of the text would be missed, from the least to the most.
enum class Need : std::uint8_t { Luxury, Extra, Useful, Valued, Wanted, Needed, Vital };

class Reading {
public:
    /// A `Column` stands beside the rack, and a `Strip` stands under it, where rows are scarce.
    enum class Form : bool { Column, Strip };

    Reading(const Scene& scene, int width, Form form);

    /// As much as fits in `height` rows. There is nothing if that would leave out a part whose need
    /// is `least_kept` or more.
    [[nodiscard]] std::optional<TextRows> fitted(int height, Need least_kept) const;

private:
    struct Part {
        TextRows rows;  ///< An empty row is a gap.
        Need need;
        TextRows stand_in{};  ///< What takes its place when it gives way.
    };

    void add(TextRows rows, Need need) { parts_.push_back({std::move(rows), need}); }
    void add_gap(Need need) { add({TextRow()}, need); }
    void add_note(const Scene& scene, int width, Form form);
    void add_legend(const Scene& scene, int width, Form form);
    /// The parts whose need is at least `least`, with no gap at either end or next to another.
    [[nodiscard]] TextRows rows_from(Need least) const;

    std::vector<Part> parts_;
};

}  // namespace fourinarow
