#include "match/openings.hpp"

#include "analysis/positions.hpp"
#include "analysis/random_games.hpp"

namespace fourinarow {

Openings::Openings(std::size_t wanted, std::optional<int> discs, std::uint64_t seed)
    : size_(wanted), games_(wanted) {
    Random random(seed);
    for (;; ++discs_) {
        const std::uint64_t population = count_grids(discs_, {}).all;
        if (discs ? discs_ == *discs : population >= wanted) {
            sample_all(random);
            return;
        }
        // A seed must keep giving the openings of release 1.0, which spent these draws here.
        random.skip(population);
        // Longer openings are too many to list, and so many that random ones seldom repeat.
        if (discs && population >= 2 * wanted) {
            discs_ = *discs;
            draw_distinct(random);
            return;
        }
    }
}

Game Openings::at(std::size_t index) const {
    const Packed packed = games_.get(index);
    Game game;
    for (std::size_t move = 0; game.size() < discs_; ++move) {
        game.play(Column::at(packed[move / 2] >> (move % 2 * 4) & 0xF));
    }
    return game;
}

Openings::Packed Openings::pack(const Game& game) {
    Packed packed{};
    for (int move = 0; move < game.size(); ++move) {
        packed[static_cast<std::size_t>(move / 2)] |=
            static_cast<std::uint8_t>(game.move(move).index() << (move % 2 * 4));
    }
    return packed;
}

/// Picks from all the grids of this length by reservoir sampling, which also shuffles them.
void Openings::sample_all(Random& random) {
    std::size_t seen = 0;
    for_each_grid(discs_, [&](const Game& game) {
        const std::size_t slot = game.is_over() ? size_ : random.below(++seen);
        if (slot >= size_) {
            return;
        }
        if (seen <= size_) {
            games_.set(seen - 1, games_.get(slot));
        }
        games_.set(slot, pack(game));
    });
    size_ = std::min(size_, seen);
}

void Openings::draw_distinct(Random& random) {
    const std::size_t slots = 2 * size_;
    ScratchArray<std::uint64_t> keys(slots);  // A hash set, in which 0 is a free slot.
    for (std::size_t found = 0; found < size_;) {
        const Game game = random_unfinished_game(random, discs_);
        const std::uint64_t key = game.position().key();
        std::size_t slot = scramble(key) % slots;
        std::uint64_t held = keys.get(slot);
        while (held != 0 && held != key) {
            slot = (slot + 1) % slots;
            held = keys.get(slot);
        }
        if (held == 0) {
            keys.set(slot, key);
            games_.set(found++, pack(game));
        }
    }
}

}  // namespace fourinarow
