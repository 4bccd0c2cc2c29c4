#include "suite_branches.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <tuple>
#include <utility>

#include "game/bitboard.hpp"
#include "util/random.hpp"

namespace fourinarow::suite {
namespace {

/// The places at which the rule looks for a winning column.
enum Role : int { Win, Block, GivesWin, Fork, Threat, Exposure, RoleCount };

enum Kind : int { LostGap, LostLine, FalseLine, Preference, Trait, Tie, ForkAnswer, Stage };

/// Four squares that make a line, or that a port might take for one.
struct Line {
    Bitboard squares;
    int family;  ///< For a false one, the mistake that makes it and where it crosses the edge.
};

/// A port that misses the `gap` of one line, or sees a line where there is none, in one role.
struct Mistake {
    Role role = RoleCount;
    Bitboard line = 0;
    Bitboard gap = 0;  ///< None for a false line.
};

/// Lines as each way of storing a grid would run them past an edge: round a cylinder or a torus,
/// and on through an array of rows or of columns, from either end. With `is_false` off, the 69 true
/// ones.
std::vector<Line> lines_of_four(bool is_false) {
    using Wrap = std::function<std::pair<int, int>(int column, int row)>;
    const auto turns = [](int value, int size) { return (value + size) / size - 1; };
    const std::array<Wrap, 6> wraps = {
        [](int column, int row) { return std::pair((column + column_count) % column_count, row); },
        [](int column, int row) { return std::pair(column, (row + row_count) % row_count); },
        [&](int column, int row) {
            return std::pair((column + column_count) % column_count,
                             row + turns(column, column_count));
        },
        [&](int column, int row) {
            return std::pair((column + column_count) % column_count,
                             row - turns(column, column_count));
        },
        [&](int column, int row) {
            return std::pair(column + turns(row, row_count), (row + row_count) % row_count);
        },
        [&](int column, int row) {
            return std::pair(column - turns(row, row_count), (row + row_count) % row_count);
        }};
    constexpr std::array<std::pair<int, int>, 4> headings = {{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
    const auto is_inside = [](int column, int row) {
        return column >= 0 && column < column_count && row >= 0 && row < row_count;
    };
    std::vector<Line> lines;
    int family = 0;
    for (const Wrap& wrap : std::span(wraps).first(is_false ? wraps.size() : 1)) {
        for (const auto& [right, up] : headings) {
            family += 4;
            for (const Square start : list_squares(all_squares)) {
                Line line{0, family};
                for (int place = 0; place < 4; ++place) {
                    const auto [column, row] =
                        wrap(start.column.index() + place * right, start.row + place * up);
                    line.squares |= is_inside(column, row) ? bit_of({Column::at(column), row}) : 0;
                    line.family +=
                        is_inside(start.column.index() + place * right, start.row + place * up) ? 0
                                                                                                : 1;
                }
                if (std::popcount(line.squares) == 4 && has_four(line.squares) != is_false) {
                    lines.push_back(line);
                }
            }
        }
    }
    return lines;
}

const std::vector<Line>& true_lines() {
    static const std::vector<Line> lines = lines_of_four(false);
    return lines;
}

const std::vector<Line>& false_lines() {
    static const std::vector<Line> lines = lines_of_four(true);
    return lines;
}

int lines_completed(Bitboard discs, Bitboard gap) {
    int count = 0;
    for (const int along : step::all) {
        count += std::popcount(four_starts(discs | gap, along));
    }
    return count;
}

/// The playable squares on which `discs` win, as a port with this `mistake` sees them in `role`.
Bitboard wins(Bitboard discs, Bitboard playable, Role role, const Mistake& mistake) {
    const Bitboard squares = completions(discs) & playable;
    const Bitboard gap = mistake.line & ~discs;
    if (role != mistake.role || has_several(gap)) {
        return squares;
    }
    if (mistake.gap == 0) {
        return squares | (gap & playable);
    }
    return gap == mistake.gap && lines_completed(discs, gap) == 1 ? squares & ~gap : squares;
}

/// What the rule makes of one column. Lower is better, and false before true.
struct Rank {
    bool misses_win;
    bool misses_block;
    int refusal;
    bool lacks_threat;
    bool exposes;

    [[nodiscard]] bool is_forced() const { return !misses_win || !misses_block; }
    [[nodiscard]] int code() const {
        return (((misses_win * 2 + misses_block) * 3 + refusal) * 2 + lacks_threat) * 2 + exposes;
    }
    /// Among wins, and among blocks, only centre order counts.
    [[nodiscard]] int order() const { return is_forced() ? misses_win : code(); }
};

Rank rank_of(const Position& position, Column column, bool is_wary, const Mistake& mistake = {}) {
    const Bitboard landing = position.landing(column);
    const Position after = position.after(column);
    int refusal = wins(after.mover(), after.playable(), GivesWin, mistake) != 0 ? 2 : 0;
    bool exposes = false;
    for (const Column answer : all_columns) {
        if (refusal == 0 && after.is_open(answer)) {
            const Position answered = after.after(answer);
            refusal =
                has_several(wins(answered.waiter(), answered.playable(), Fork, mistake)) ? 1 : 0;
            exposes = exposes || (is_wary && wins(answered.waiter(), answered.playable(), Exposure,
                                                  mistake) != 0);
        }
    }
    return {wins(position.mover(), landing, Win, mistake) == 0,
            wins(position.waiter(), landing, Block, mistake) == 0, refusal,
            wins(after.waiter(), after.playable(), Threat, mistake) == 0, exposes && refusal == 0};
}

Column choice_of(const Position& position, bool is_wary, const Mistake& mistake) {
    std::optional<std::pair<int, Column>> best;
    for (const Column column : centre_order) {
        if (position.is_open(column)) {
            const int order = rank_of(position, column, is_wary, mistake).order();
            best = !best || order < best->first ? std::pair(order, column) : best;
        }
    }
    return best.value().second;
}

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
         now != 0 && gaps != now, now != 0 && lines_completed(position.waiter(), first) > 1,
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
         has_several(forking_answers), lines_completed(position.mover(), landing) > 1,
         lines_completed(position.waiter(), landing) > 1,
         has_several(threatened_drops(Position(position.mover(), position.occupied() | landing))),
         (yours & landing) != 0 && (yours & (landing << 1)) != 0});
    return (std::uint64_t{own} << 26) | ((forking_answers != 0 ? of_every_fork : 0) << 16) |
           (of_any_answer << 8) | near_misses(after);
}

/// Calls `cover` with each branch that a position may cover, and the mistake that would show if it
/// does.
using Cover = std::function<void(const Coverage::Branch&, const Mistake&)>;

/// Each line, with each of its gaps and with each side to move, in each role. So too each false
/// line.
void cover_lines(const Position& position, bool is_wary, const Cover& cover) {
    const bool is_forced = (winning_drops(position) | threatened_drops(position)) != 0;
    const Bitboard near =
        position.playable() | (position.playable() << 1) | (position.playable() << 2);
    for (const bool is_false : {false, true}) {
        const std::vector<Line>& lines = is_false ? false_lines() : true_lines();
        for (int index = 0; index < std::ssize(lines); ++index) {
            const auto [line, family] = lines[static_cast<std::size_t>(index)];
            const Bitboard gaps = line & ~position.occupied();
            const bool is_his = (line & position.waiter()) == 0;
            const int missing = std::popcount(gaps);
            if (missing == 0 || missing > 2 || (gaps & ~near) != 0 ||
                (!is_his && (line & position.mover()) != 0)) {
                continue;
            }
            for (const Role role : {Win, Block, GivesWin, Fork, Threat, Exposure}) {
                const bool is_at_once = role == Win || role == Block;
                const bool can_matter =
                    is_his == (role == Win || role == Threat) && (is_at_once || !is_forced) &&
                    (role != Exposure || is_wary) && (missing == 1 || role > GivesWin);
                if (can_matter && is_false) {
                    cover({FalseLine, role, family}, {role, line, 0});
                }
                for (Bitboard rest = can_matter && !is_false ? gaps : 0; rest != 0;
                     rest &= rest - 1) {
                    cover({LostGap, role, index, std::countr_zero(rest)},
                          {role, line, rest & -rest});
                    cover({LostLine, role, index, position.discs() % 2},
                          {role, line, rest & -rest});
                }
            }
        }
    }
}

/// The chosen column against each other one: a port that orders the two wrongly plays another
/// column.
void cover_preferences(const Position& position, Column chosen, bool is_wary,
                       const std::function<void(const Coverage::Branch&)>& cover) {
    const Rank best = rank_of(position, chosen, is_wary);
    Bitboard ignored = 0;
    const std::uint64_t chosen_traits = traits_of(position, chosen, ignored);
    const auto coarse = [](const Rank& rank) {
        return rank.is_forced() ? rank.order() : rank.code();
    };
    int is_more_central = 1;
    bool is_runner_up = true;
    for (const Column rival : centre_order) {
        is_more_central &= rival != chosen;
        if (rival == chosen || !position.is_open(rival)) {
            continue;
        }
        const Rank rank = rank_of(position, rival, is_wary);
        Bitboard answers = 0;
        const std::uint64_t rival_traits = traits_of(position, rival, answers);
        cover({Preference, best.code(), rank.code(), is_more_central, position.discs() % 2});
        if (rank.order() == best.order() && std::exchange(is_runner_up, false)) {
            cover({Tie, best.order(), chosen.index(), rival.index()});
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
    const Column chosen = choice_of(position, is_wary_, {});
    bool is_kept = false;
    const auto is_wanted = [&](const Branch& branch) {
        const auto known = games_.find(branch);
        return known == games_.end() || (prefers_shorter && game.size() < known->second.size());
    };
    const auto keep = [&](const Branch& branch) {
        games_[branch] = game;
        is_kept = true;
    };
    cover_lines(position, is_wary_, [&](const Branch& branch, const Mistake& mistake) {
        if (is_wanted(branch) && choice_of(position, is_wary_, mistake) != chosen) {
            keep(branch);
        }
    });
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
