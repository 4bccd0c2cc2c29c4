#include "suite_branches.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "suite_rule.hpp"
#include "util/random.hpp"

namespace fourinarow::suite {
namespace {

enum Kind : int {
    LostGap,
    LostLine,
    FalseLine,
    BlindSpot,
    Preference,
    Trait,
    Tie,
    ForkAnswer,
    Stage
};

/// Four squares that make a line, or that a port might take for one.
struct Line {
    Bitboard squares;
    int family;  ///< For a false one, the mistake that makes it and where it crosses the edge.
};

/// Where a way of storing a grid runs on to past an edge: how many rows up for a step off the
/// right, or how many columns on for a step off the top.
struct Wrap {
    bool is_sideways;
    int carry;
};

/// Round a cylinder either way, and on through an array of rows or of columns, from either end.
constexpr std::array<Wrap, 6> wraps = {
    {{true, 0}, {false, 0}, {true, 1}, {true, -1}, {false, 1}, {false, -1}}};

/// None if it is off the grid.
Bitboard square_at(int column, int row) {
    const bool is_inside = column >= 0 && column < column_count && row >= 0 && row < row_count;
    return is_inside ? bit_of({Column::at(column), row}) : 0;
}

Bitboard wrapped_square(int column, int row, Wrap wrap) {
    const int turns = wrap.is_sideways ? column / column_count : (row + row_count) / row_count - 1;
    return wrap.is_sideways ? square_at(column - turns * column_count, row + turns * wrap.carry)
                            : square_at(column + turns * wrap.carry, row - turns * row_count);
}

/// Adds the lines that `wrap` makes along one heading: the false ones, or else the true.
void add_lines(Wrap wrap, std::pair<int, int> heading, int family, bool is_false,
               std::vector<Line>& lines) {
    for (const Square start : list_squares(all_squares)) {
        Line line{0, family};
        for (int place = 0; place < 4; ++place) {
            const int column = start.column.index() + place * heading.first;
            const int row = start.row + place * heading.second;
            line.squares |= wrapped_square(column, row, wrap);
            line.family += square_at(column, row) == 0 ? 1 : 0;
        }
        if (std::popcount(line.squares) == 4 && has_four(line.squares) != is_false) {
            lines.push_back(line);
        }
    }
}

/// The lines that run past an edge, or with `is_false` off, the 69 true ones.
std::vector<Line> lines_of_four(bool is_false) {
    std::vector<Line> lines;
    int family = 0;
    for (std::size_t way = 0; way < (is_false ? wraps.size() : 1); ++way) {
        for (const auto& heading : {std::pair(0, 1), {1, 0}, {1, 1}, {1, -1}}) {
            add_lines(wraps.at(way), heading, family += 4, is_false, lines);
        }
    }
    return lines;
}

int count_lines(Bitboard discs, Bitboard gap) {
    int count = 0;
    for (const int along : step::all) {
        count += std::popcount(four_starts(discs | gap, along));
    }
    return count;
}

/// The sight of a port that misses the `gap` of one line, or sees a line where there is none, in
/// one role.
struct LineMistake {
    Role role;
    Bitboard line;
    Bitboard gap;  ///< None for a false line.

    Bitboard operator()(Role asked, Bitboard discs, Bitboard playable) const {
        const Bitboard squares = true_sight(asked, discs, playable);
        const Bitboard missing = line & ~discs;
        if (asked != role || has_several(missing)) {
            return squares;
        }
        if (gap == 0) {
            return squares | (missing & playable);
        }
        return missing == gap && count_lines(discs, gap) == 1 ? squares & ~gap : squares;
    }
};

/// The direction of the line that `gap` completes, and its discs on either side of the gap. Where
/// lines cross, only their directions.
int shape_of(Bitboard discs, Bitboard gap) {
    int directions = 0;
    int arms = 0;
    for (const int along : step::all) {
        int before = 0;
        int after = 0;
        for (Bitboard next = gap >> along; (next & discs) != 0; next >>= along) {
            ++before;
        }
        for (Bitboard next = gap << along; (next & discs) != 0; next <<= along) {
            ++after;
        }
        directions = 2 * directions + (before + after >= 3 ? 1 : 0);
        arms = before + after >= 3 ? 4 * before + after : arms;
    }
    return 16 * directions + (std::has_single_bit(static_cast<unsigned>(directions)) ? arms : 0);
}

/// What a port's sight of the winning square `gap` must not depend on, when it chooses in `root`.
std::array<int, 6> circumstances_of(Bitboard gap, Bitboard discs, Bitboard playable,
                                    const Position& root) {
    int columns = 0;
    int rows = 0;
    for (Bitboard rest = completions(discs) & playable; rest != 0; rest &= rest - 1) {
        columns |= 1 << first_square(rest).column.index();
        rows |= 1 << first_square(rest).row;
    }
    return {columns,
            rows,
            shape_of(discs, gap),
            root.discs(),
            std::popcount(root.playable()),
            std::popcount(playable)};
}

/// The sight of a port that, in one role, misses each winning square with one circumstance.
struct Blindness {
    const Position& root;
    Role role;
    std::size_t circumstance;
    int value;

    Bitboard operator()(Role asked, Bitboard discs, Bitboard playable) const {
        Bitboard squares = true_sight(asked, discs, playable);
        for (Bitboard rest = asked == role ? squares : 0; rest != 0; rest &= rest - 1) {
            if (circumstances_of(rest & -rest, discs, playable, root).at(circumstance) == value) {
                squares ^= rest & -rest;
            }
        }
        return squares;
    }
};

constexpr Bitboard top_row = bottom_row << (row_count - 1);

/// Packs facts into bits.
unsigned bits_of(std::initializer_list<bool> facts) {
    unsigned bits = 0;
    for (const bool fact : facts) {
        bits = 2 * bits + (fact ? 1 : 0);
    }
    return bits;
}

/// What a port could wrongly make something of, among the winning squares of the side that just
/// dropped.
unsigned near_misses(const Position& position) {
    const Bitboard gaps = completions(position.waiter()) & all_squares & ~position.occupied();
    const Bitboard now = gaps & position.playable();
    const Bitboard first = now & -now;
    return bits_of(
        {now != 0, has_several(now), ((now << 1) & gaps) != 0, (gaps & ~now) != 0,
         now != 0 && gaps != now, now != 0 && count_lines(position.waiter(), first) > 1,
         (completions(position.waiter()) & (position.occupied() + bottom_row) & (top_row << 1)) !=
             0,
         now != 0 && (completions(position.waiter()) & position.mover() & top_row) != 0});
}

/// Facts about a drop that the rule ignores or treats alike, and that a port might not.
std::uint64_t traits_of(const Position& position, Column column, Bitboard& forking_answers) {
    const Bitboard landing = position.landing(column);
    const Position after = position.after(column);
    unsigned of_any_answer = 0;
    unsigned of_every_fork = ~0U;
    for (const Square answer : list_squares(after.playable())) {
        const Position answered = after.after(answer.column);
        const Bitboard yours = threatened_drops(answered);
        const Bitboard disc = bit_of(answer);
        of_any_answer |= near_misses(answered);
        if (has_several(yours)) {
            forking_answers |= disc;
            of_every_fork &= bits_of({winning_drops(answered) != 0, std::popcount(yours) > 2,
                                      disc == landing << 1, (yours & (disc << 1)) != 0,
                                      (yours & (landing << 1)) != 0, (yours & top_row) != 0,
                                      (disc & top_row) != 0, (disc & threatened_drops(after)) != 0,
                                      (yours & completions(after.mover())) != 0,
                                      (yours & ~(disc | (disc << 1)) & (disc - 1)) == 0});
        }
    }
    const Bitboard yours = completions(position.waiter()) & all_squares;
    const unsigned own = bits_of(
        {(landing & top_row) != 0, (landing & bottom_row) != 0, (yours & (landing << 2)) != 0,
         (yours & column.squares() & ~(4 * landing - 1)) != 0,
         threatened_drops(after) == landing << 1, has_several(winning_drops(after)),
         has_several(forking_answers), count_lines(position.mover(), landing) > 1,
         count_lines(position.waiter(), landing) > 1,
         has_several(threatened_drops(Position(position.mover(), position.occupied() | landing))),
         (yours & landing) != 0 && (yours & (landing << 1)) != 0});
    return (std::uint64_t{own} << 26) | ((forking_answers != 0 ? of_every_fork : 0) << 16) |
           (of_any_answer << 8) | near_misses(after);
}

/// Whether a line that one side lacks `missing` discs of can bear on the choice in `role`.
bool can_matter(Role role, bool is_his, int missing, bool is_forced) {
    return is_his == (role == Win || role == Threat) && (role <= Block || !is_forced) &&
           (missing == 1 || role > GivesWin);
}

// Each `cover` is given a branch that the position may cover, and the sight that would show it.

template <typename Cover>
void cover_line(const Position& position, const Line& line, int index, Role role,
                const Cover& cover) {
    if (!has_four(line.squares)) {
        cover({FalseLine, role, line.family}, LineMistake{role, line.squares, 0});
        return;
    }
    for (Bitboard rest = line.squares & ~position.occupied(); rest != 0; rest &= rest - 1) {
        const LineMistake mistake{role, line.squares, rest & -rest};
        cover({LostGap, role, index, std::countr_zero(rest)}, mistake);
        cover({LostLine, role, index, position.discs() % 2}, mistake);
    }
}

/// Each of `lines`, with each of its gaps and with each side to move, in each role.
template <typename Cover>
void cover_lines(const Position& position, const std::vector<Line>& lines, bool is_wary,
                 const Cover& cover) {
    const bool is_forced = !is_undecided(position);
    const Bitboard near =
        position.playable() | (position.playable() << 1) | (position.playable() << 2);
    for (const Line& line : lines) {
        const Bitboard gaps = line.squares & ~position.occupied();
        const bool is_his = (line.squares & position.waiter()) == 0;
        const int missing = std::popcount(gaps);
        if (missing == 0 || missing > 2 || (gaps & ~near) != 0 ||
            (!is_his && (line.squares & position.mover()) != 0)) {
            continue;
        }
        for (const Role role : {Win, Block, GivesWin, Fork, Threat, Exposure}) {
            if (can_matter(role, is_his, missing, is_forced) && (role != Exposure || is_wary)) {
                cover_line(position, line, static_cast<int>(&line - lines.data()), role, cover);
            }
        }
    }
}

/// Each circumstance of each winning square that the rule looks at.
template <typename Cover>
void cover_blind_spots(const Position& position, bool is_wary, const Cover& cover) {
    const bool is_forced = !is_undecided(position);
    choice_of(position, is_wary, [&](Role role, Bitboard discs, Bitboard playable) {
        const Bitboard squares = true_sight(role, discs, playable);
        const bool counts = (role <= Block || !is_forced) && (role != Fork || has_several(squares));
        for (Bitboard rest = counts ? squares : 0; rest != 0; rest &= rest - 1) {
            const auto values = circumstances_of(rest & -rest, discs, playable, position);
            for (std::size_t which = 0; which < values.size(); ++which) {
                cover({BlindSpot, role, static_cast<int>(which), values.at(which)},
                      Blindness{position, role, which, values.at(which)});
            }
        }
        return squares;
    });
}

/// The chosen column against each other one: a port that orders the two wrongly plays another
/// column.
void cover_preferences(const Position& position, Column chosen, bool is_wary,
                       const std::function<void(const Coverage::Branch&)>& cover) {
    const Rank best = rank_of(position, chosen, is_wary, true_sight);
    Bitboard ignored = 0;
    const std::uint64_t chosen_traits = traits_of(position, chosen, ignored);
    const auto coarse = [](const Rank& rank) {
        return rank.is_forced() ? rank.order() : rank.code();
    };
    const int open_count = std::popcount(position.playable());
    const auto fills = [&](Column column) { return (position.landing(column) & top_row) != 0; };
    int is_more_central = 1;
    bool is_runner_up = true;
    for (const Column rival : centre_order) {
        is_more_central &= rival != chosen;
        if (rival == chosen || !position.is_open(rival)) {
            continue;
        }
        const Rank rank = rank_of(position, rival, is_wary, true_sight);
        Bitboard answers = 0;
        const std::uint64_t rival_traits = traits_of(position, rival, answers);
        cover({Preference, best.code(), rank.code(), is_more_central, position.discs() % 2});
        cover({Stage, 2, open_count, 64 * coarse(best) + coarse(rank), is_more_central,
               static_cast<int>(bits_of({fills(chosen), fills(rival)}))});
        if (rank.order() == best.order() && std::exchange(is_runner_up, false)) {
            cover({Tie, best.order(), chosen.index(), rival.index()});
            cover({Stage, 3, position.discs(), best.is_forced(), rival.index() < chosen.index()});
            cover({Stage, 4, position.height(chosen), position.height(rival), best.is_forced()});
        }
        for (std::uint64_t differing = chosen_traits ^ rival_traits; differing != 0;
             differing &= differing - 1) {
            const int trait = std::countr_zero(differing);
            cover({Trait, coarse(best), coarse(rank), is_more_central, trait,
                   static_cast<int>((rival_traits >> trait) & 1)});
        }
        const bool only_fork_stops_it =
            !best.is_forced() && rank.refusal == 1 &&
            std::tuple(0, rank.lacks_threat, 0) <
                std::tuple(best.refusal, best.lacks_threat, is_more_central);
        if (only_fork_stops_it && !has_several(answers)) {
            cover({ForkAnswer, rival.index(), first_square(answers).column.index()});
            cover({ForkAnswer, column_count, std::countr_zero(answers)});
        }
    }
    int open_columns = 0;
    for (const Column column : all_columns) {
        open_columns = 2 * open_columns + position.is_open(column);
    }
    cover({Stage, 0, position.discs(), coarse(best), chosen != most_central(position.playable())});
    cover({Stage, 1, open_columns, best.is_forced()});
}

}  // namespace

std::size_t Coverage::BranchHash::operator()(const Branch& branch) const {
    std::uint64_t packed = 0;
    for (const int part : branch) {
        packed = (packed << 10) + static_cast<std::uint64_t>(part);
    }
    return scramble(packed);
}

bool Coverage::take(const Game& game, bool prefers_shorter) {
    const Position& position = game.position();
    const Column chosen = choice_of(position, is_wary_, true_sight);
    bool is_kept = false;
    const auto is_wanted = [&](const Branch& branch) {
        const auto known = games_.find(branch);
        return known == games_.end() || (prefers_shorter && game.size() < known->second.size());
    };
    const auto keep = [&](const Branch& branch) {
        games_[branch] = game;
        is_kept = true;
    };
    const auto keep_if_it_shows = [&](const Branch& branch, const auto& sight) {
        if (is_wanted(branch) && choice_of(position, is_wary_, sight) != chosen) {
            keep(branch);
        }
    };
    static const std::vector<Line> true_lines = lines_of_four(false);
    static const std::vector<Line> false_lines = lines_of_four(true);
    cover_lines(position, true_lines, is_wary_, keep_if_it_shows);
    cover_lines(position, false_lines, is_wary_, keep_if_it_shows);
    cover_blind_spots(position, is_wary_, keep_if_it_shows);
    cover_preferences(position, chosen, is_wary_, [&](const Branch& branch) {
        if (is_wanted(branch)) {
            keep(branch);
        }
    });
    return is_kept;
}

std::vector<Game> Coverage::games() const {
    std::vector<Game> all;
    all.reserve(games_.size());
    for (const auto& [branch, game] : games_) {
        all.push_back(game);
    }
    return all;
}

}  // namespace fourinarow::suite
