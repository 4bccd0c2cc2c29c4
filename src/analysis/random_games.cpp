#include "analysis/random_games.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "analysis/positions.hpp"
#include "fourinarow/solver.hpp"
#include "game/bitboard.hpp"
#include "util/key_set.hpp"

namespace fourinarow {
namespace {

Column random_column(Random& random, Bitboard choices) {
    while (true) {
        const Column column = has_several(choices) ? Column::at(random.below(column_count))
                                                   : first_square(choices).column;
        if ((choices & column.squares()) != 0) {
            return column;
        }
    }
}

/// Both sides block where they can, or nearly every long game would have to be thrown away.
Game random_undecided_game(Random& random, int discs) {
    Game game;
    Bitboard own = 0;  // The squares that complete a line, for the side to move and for the other.
    Bitboard others = 0;
    int step_back = 2;
    while (true) {
        const Bitboard playable = game.position().playable();
        const Bitboard harmless = playable & ~own;
        if (game.size() == discs && (playable & (own | others)) == 0) {
            return game;
        }
        if (game.size() == discs || harmless == 0) {
            // Most of a game can stay, unless its forced moves keep leading to the same dead end.
            game = game.prefix(std::max(0, game.size() - step_back));
            step_back += 3;
            own = completions(game.position().mover());
        } else {
            game.play(
                random_column(random, (harmless & others) != 0 ? harmless & others : harmless));
            own = others;
        }
        others = completions(game.position().waiter());
    }
}

Game random_game_for(const RandomGames& wanted, int discs, Random& random) {
    return wanted.are_undecided ? random_undecided_game(random, discs)
                                : random_unfinished_game(random, discs);
}

/// The last drop of a game cannot lose, and the one before it wins only by making four at once.
bool has_every_verdict(int discs, const RandomGames& wanted) {
    return discs > 0 && discs < square_count - (wanted.are_undecided ? 2 : 1);
}

/// How many games with this many `discs` can be had.
std::uint64_t games_with(int discs, const RandomGames& wanted) {
    if (wanted.are_balanced && !has_every_verdict(discs, wanted)) {
        return 0;
    }
    if (!wanted.are_distinct) {
        return UINT64_MAX;
    }
    if (discs > most_counted_discs) {
        // There are more than these, however late in the game.
        constexpr std::uint64_t most_balanced = 300'000;
        return wanted.are_balanced ? most_balanced : most_distinct_games(wanted);
    }
    const GridCount count = count_grids(discs, {wanted.are_undecided, wanted.joins_mirrors});
    return wanted.are_balanced ? 3 * count.with_rarest_verdict : count.all;
}

/// Gives games with one number of discs, and perhaps with one verdict.
class GameSource {
public:
    GameSource(int discs, std::optional<Verdict> verdict, const RandomGames& wanted)
        : discs_(discs), verdict_(verdict), wanted_(&wanted) {}

    /// Chance might never find the last few distinct grids, so once it keeps finding used ones, the
    /// rest are listed.
    Game take(Random& random, Solver& solver) {
        constexpr int most_misses = 64;
        // Later grids are too many to run short of, and only the book's verdicts are quick to list.
        const int most_listed_discs = verdict_ ? most_counted_discs : 13;
        for (int misses = 0; rest_.empty();) {
            const Game game = random_game_for(*wanted_, discs_, random);
            if (!has_verdict(game, solver)) {
                continue;
            }
            if (!wanted_->are_distinct || use(game.position())) {
                return game;
            }
            if (misses++ == most_misses && discs_ <= most_listed_discs) {
                list_rest(solver);
            }
        }
        std::swap(rest_[random.below(rest_.size())], rest_.back());
        const Game game = rest_.back();
        rest_.pop_back();
        return game;
    }

private:
    [[nodiscard]] bool has_verdict(const Game& game, Solver& solver) const {
        return !verdict_ || solver.verdict(game.position()) == *verdict_;
    }

    /// Marks the grid as used. Returns false if it already was.
    bool use(const Position& position) {
        const bool is_mirrored = wanted_->joins_mirrors && !is_first_of_mirror_pair(position);
        return used_.insert((is_mirrored ? mirrored(position) : position).key());
    }

    void list_rest(Solver& solver) {
        for_each_grid(discs_, [&](const Game& game) {
            if (!game.is_over() && (!wanted_->are_undecided || is_undecided(game.position())) &&
                has_verdict(game, solver) && use(game.position())) {
                rest_.push_back(game);
            }
        });
    }

    int discs_;
    std::optional<Verdict> verdict_;
    const RandomGames* wanted_;
    KeySet used_;
    std::vector<Game> rest_;
};

/// The games with one number of discs. It has a source for each verdict if they are balanced.
struct GameStage {
    std::uint64_t games_left;
    std::vector<GameSource> sources;
};

std::vector<GameStage> stages_for(const RandomGames& wanted) {
    std::vector<GameStage> stages;
    for (int discs = wanted.least_discs; discs <= wanted.most_discs; ++discs) {
        GameStage stage{games_with(discs, wanted), {}};
        if (wanted.are_balanced) {
            for (const Verdict verdict : {Verdict::Win, Verdict::Draw, Verdict::Loss}) {
                stage.sources.emplace_back(discs, verdict, wanted);
            }
        } else {
            stage.sources.emplace_back(discs, std::nullopt, wanted);
        }
        if (stage.games_left > 0) {
            stages.push_back(std::move(stage));
        }
    }
    return stages;
}

}  // namespace

Game random_unfinished_game(Random& random, int discs) {
    Game game;
    while (game.size() < discs) {
        const Position& position = game.position();
        const Bitboard harmless = position.playable() & ~winning_drops(position);
        if (harmless == 0) {
            game = Game();
            continue;
        }
        const Column column = Column::at(random.below(column_count));
        if ((harmless & column.squares()) != 0) {
            game.play(column);
        }
    }
    return game;
}

std::uint64_t most_games_for(const RandomGames& wanted) {
    const std::vector<GameStage> stages = stages_for(wanted);
    if (!wanted.are_distinct) {
        return stages.empty() ? 0 : UINT64_MAX;
    }
    std::uint64_t total = 0;
    for (const GameStage& stage : stages) {
        total += stage.games_left;
    }
    return std::min(total, most_distinct_games(wanted));
}

void for_each_random_game(const RandomGames& wanted,
                          const std::function<void(const Game&)>& visit) {
    Random random(wanted.seed);
    Solver solver;
    std::vector<GameStage> stages = stages_for(wanted);
    for (std::uint64_t given = 0; given < wanted.count;) {
        const auto stage = stages.begin() + random.below(std::ssize(stages));
        std::vector<GameSource>& sources = stage->sources;
        const std::size_t first = wanted.are_balanced ? random.below(sources.size()) : 0;
        for (std::size_t turn = 0; turn < sources.size() && given < wanted.count; ++turn, ++given) {
            visit(sources[(first + turn) % sources.size()].take(random, solver));
        }
        stage->games_left -= sources.size();
        if (stage->games_left == 0) {
            stages.erase(stage);
        }
    }
}

}  // namespace fourinarow
