// Grids drawn as text: by `show`, by other programs, or in a chat.
#pragma once

#include <optional>
#include <string_view>

#include "game/game_record.hpp"
#include "notation/picture_line.hpp"

namespace fourinarow {

/// Reads the lines of one picture. `stated` is who the user says opened. An error's `line` counts
/// from the first of them.
Result<GameRecord> read_picture(std::string_view text, std::optional<Side> stated);

/// A game with these discs, once it is settled who opened.
Result<GameRecord> game_with_discs(Bitboard yours, Bitboard aldens, std::optional<Side> stated,
                                   std::optional<Side> captioned = std::nullopt);

/// Whether a line of `text` could be part of a picture, and so wants `--grid`.
bool resembles_picture(std::string_view text);

/// Follows the lines of a stream, to tell where a picture ends. That is at a blank line, unless
/// there is one after each of its rows.
class PictureExtent {
public:
    void add(const PictureLine& line);
    /// Call at a blank line.
    bool goes_on();
    /// Whether all so far is comments and borders.
    [[nodiscard]] bool is_empty() const {
        return rows_ == 0 && rules_ < 2 && commented_rows_ < 3 && !has_caption_;
    }
    [[nodiscard]] bool has_begun() const { return has_begun_; }

private:
    int rows_ = 0;
    int rules_ = 0;
    int commented_rows_ = 0;
    int since_blank_ = 0;
    bool rules_are_rows_ = true;
    bool has_caption_ = false;
    bool has_begun_ = false;
    bool is_whole_ = false;  ///< One line held all the squares.
};

}  // namespace fourinarow
