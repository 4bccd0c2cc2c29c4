// The eight levels. They are one player, who looks a limited way ahead and overlooks some lines.
#include <algorithm>
#include <array>
#include <numeric>

#include "game/bitboard.hpp"
#include "players/roster.hpp"
#include "util/random.hpp"

namespace fourinarow {
namespace {

struct Skill {
    int depth;             ///< How many discs he looks ahead, counting his own drop.
    int diagonals_missed;  ///< The chance, in per cent, that he overlooks each diagonal.
    int others_missed;
    int whim;  ///< The most that chance adds to his liking for a column.
};

// These are levels 1 to 8. `scripts/bench ladder` measures their strength.
constexpr std::array<Skill, 8> skills = {{{2, 65, 30, 60},
                                          {2, 35, 10, 40},
                                          {2, 30, 10, 30},
                                          {4, 35, 9, 28},
                                          {4, 15, 3, 14},
                                          {6, 18, 4, 12},
                                          {6, 4, 0, 5},
                                          {8, 1, 0, 2}}};

/// The squares on which a `level` never overlooks the gap in a line of three.
Bitboard glaring_squares(int level, const Position& position) {
    if (level < 3) {
        return 0;
    }
    return level < 6 ? position.playable() : all_squares;
}

/// The lines that he notices in one position, and what he can work out from those lines alone.
class Sight {
public:
    Sight(const Position& position, int level, const Skill& skill, Random& chance) {
        for (std::size_t kind = 0; kind < step::all.size(); ++kind) {
            const int along = step::all[kind];
            const bool is_diagonal = along == step::rising || along == step::falling;
            for (const Square start : list_squares(four_starts(all_squares, along))) {
                const Bitboard line = fours_from(bit_of(start), along);
                const Bitboard gaps = line & ~position.occupied();
                const bool is_three =
                    std::has_single_bit(gaps) &&
                    ((line & position.mover()) == 0 || (line & position.waiter()) == 0);
                if (chance.below(100) >=
                        (is_diagonal ? skill.diagonals_missed : skill.others_missed) ||
                    (is_three && (gaps & glaring_squares(level, position)) != 0)) {
                    starts_[kind] |= bit_of(start);
                } else if (is_three) {
                    overlooked_.push_back(line);
                }
            }
        }
    }

    [[nodiscard]] const std::vector<Bitboard>& overlooked() const { return overlooked_; }

    [[nodiscard]] int lines_seen() const {
        return std::transform_reduce(starts_.begin(), starts_.end(), 0, std::plus(),
                                     [](Bitboard starts) { return std::popcount(starts); });
    }

    /// The squares that would give `discs` four, counting only the lines that he sees.
    [[nodiscard]] Bitboard gaps_of(Bitboard discs) const {
        Bitboard gaps = 0;
        for (std::size_t kind = 0; kind < step::all.size(); ++kind) {
            const int along = step::all[kind];
            const Bitboard near = starts_[kind] & discs & (discs >> along);
            const Bitboard far = starts_[kind] & (discs >> 2 * along) & (discs >> 3 * along);
            gaps |= (far & (discs >> along)) | (far & discs) << along |
                    (near & (discs >> 3 * along)) << 2 * along |
                    (near & (discs >> 2 * along)) << 3 * along;
        }
        return gaps;
    }

    /// Rates the position for the side that owns `discs`. An open line is worth more the more discs
    /// it holds. The gap in a three is worth most on the rows that its side gets when the grid
    /// fills up, which are the odd rows for the opener and the even rows for the other side.
    [[nodiscard]] int promise_of(Bitboard discs, Bitboard others, bool is_opener) const {
        const Bitboard gaps = gaps_of(discs) & all_squares & ~(discs | others);
        int promise = 4 * std::popcount(gaps) +
                      16 * std::popcount(gaps & bottom_row * (is_opener ? 0x14 : 0x2A));
        for (std::size_t kind = 1; kind < step::all.size(); ++kind) {
            const int along = step::all[kind];
            const Bitboard open = starts_[kind] & four_starts(~others, along);
            const Bitboard either = discs | (discs >> along);
            const Bitboard both = discs & (discs >> along);
            promise += std::popcount(open & (either | (either >> 2 * along))) +
                       2 * std::popcount(open & (both | (both >> 2 * along) |
                                                 (either & (either >> 2 * along))));
        }
        return promise;
    }

private:
    std::array<Bitboard, step::all.size()> starts_{};
    std::vector<Bitboard> overlooked_;
};

/// A win is worth this, minus the number of discs until it comes. Any `promise_of` is far smaller.
constexpr int win_value = 10'000;

/// The value of `position` for the side to move, by alpha-beta search. That side is about to drop
/// disc number `disc` of the `depth` discs that he looks ahead.
int value_of(const Position& position, const Sight& sight, int disc, int depth, int alpha,
             int beta) {
    const Bitboard playable = position.playable();
    if (playable == 0) {
        return 0;
    }
    if ((sight.gaps_of(position.mover()) & playable) != 0) {
        return win_value - disc;
    }
    if (disc == depth) {
        const bool is_opener = position.discs() % 2 == 0;
        return sight.promise_of(position.mover(), position.waiter(), is_opener) -
               sight.promise_of(position.waiter(), position.mover(), !is_opener);
    }
    const Bitboard blocks = sight.gaps_of(position.waiter()) & playable;
    for (Bitboard drops = blocks != 0 ? blocks : playable; drops != 0 && alpha < beta;) {
        const Column column = most_central(drops);
        drops &= ~column.squares();
        alpha = std::max(alpha,
                         -value_of(position.after(column), sight, disc + 1, depth, -beta, -alpha));
    }
    return alpha;
}

Forecast forecast_of(int value) {
    const int discs = win_value - std::abs(value);
    return discs > square_count ? Forecast{0, value}
                                : Forecast{value > 0 ? (discs + 1) / 2 : -discs / 2};
}

}  // namespace

Choice choose_at_level(int level, const Position& position, const Context& context,
                       Evidence* evidence) {
    const Skill& skill = skills.at(static_cast<std::size_t>(level - 1));
    Random chance(derive(context.seed, position.key()));
    const Sight sight(position, level, skill, chance);
    ForecastEvidence found{skill.depth, sight.lines_seen(), {}, sight.overlooked()};

    const Bitboard wins = sight.gaps_of(position.mover()) & position.playable();
    const Bitboard urgent =
        wins != 0 ? wins : sight.gaps_of(position.waiter()) & position.playable();
    Choice choice{urgent != 0 ? most_central(urgent) : Column(),
                  wins != 0 ? Rule::Win : Rule::Block};
    int best = -win_value;
    for (const Column column : centre_order) {
        if (urgent != 0 || !position.is_open(column)) {
            continue;
        }
        int value = -value_of(position.after(column), sight, 2, skill.depth, -win_value, win_value);
        value += forecast_of(value).moves == 0 ? chance.below(skill.whim + 1) : 0;
        const int moves = found.forecasts[column].emplace(forecast_of(value)).moves;
        if (value > best) {
            best = value;
            const Rule decided = moves > 0 ? Rule::Foreseen : Rule::Cornered;
            choice = {column, moves == 0 ? Rule::Judged : decided};
        }
    }
    if (evidence != nullptr) {
        *evidence = found;
    }
    return choice;
}

}  // namespace fourinarow
