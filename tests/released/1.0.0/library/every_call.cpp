// Uses all that the headers of release 1.0.0 declare, and prints what it is told.
#include <fourinarow/error.hpp>
#include <fourinarow/game.hpp>
#include <fourinarow/moves.hpp>
#include <fourinarow/players.hpp>
#include <fourinarow/position.hpp>
#include <fourinarow/solver.hpp>
#include <iostream>
#include <limits>

namespace {

namespace four = fourinarow;

template <typename... Values>
void say(std::string_view topic, const Values&... values) {
    std::cout << std::boolalpha << topic << ':';
    ((std::cout << ' ' << values), ...);
    std::cout << '\n';
}

four::Position position_after(std::string_view digits) {
    return four::Game::from_digits(digits).value().position();
}

void use_columns() {
    constexpr four::Column column = four::Column::at(3);
    say("sizes", four::column_count, four::row_count, four::square_count, four::column_stride);
    say("masks", four::bottom_row, four::all_squares, column.squares());
    say("column", column.index(), column.number(), column.digit(), column.letter());
    say("numbered", four::Column::numbered(4) == column, four::Column::numbered(8).has_value());
    four::PerColumn<int> ranks;
    for (std::size_t rank = 0; rank < four::all_columns.size(); ++rank) {
        ranks[four::centre_order.at(rank)] = static_cast<int>(rank);
    }
    say("ranks", *ranks.begin(), *(ranks.end() - 1), ranks == four::PerColumn<int>());
    constexpr four::Square square{column, 1};
    say("square", four::bit_of(square), square == four::Square{four::Column(), 0});
}

void use_positions() {
    const four::Column column = four::Column::at(3);
    const four::Position position = four::Position().after(column).after(column);
    const four::Bitboard occupied = position.occupied();
    say("discs", position.mover(), position.waiter(), occupied, position.discs());
    say("drops", position.playable(), position.landing(column), position.height(column),
        position.is_open(column));
    say("key", position.key(), position == four::Position(position.mover(), occupied));
}

void use_games() {
    four::Game game = four::Game::from_digits("11223").value();
    game.play(four::Column::at(2));
    const bool is_refused = game.drop(four::Column::at(3)).has_value();
    say("drop", game.can_drop(four::Column::at(3)), is_refused);
    say("end", game.is_over(), game.is_won(), game.outcome() == four::Outcome::OpenerWon);
    say("moves", game.size(), game.digits(), game.move(2).number(), game.prefix(3).digits());
    say("line", game.last_square().value().row, game.winning_line().size(), game == four::Game());
    const four::Error error = game.drop(four::Column()).value();
    say("refusal", name_of(error.kind), error.move, error.line, error.message.empty());
    for (const four::Outcome outcome :
         {four::Outcome::Ongoing, four::Outcome::SecondWon, four::Outcome::Draw}) {
        say("outcome", static_cast<int>(outcome));
    }
}

void use_errors() {
    using Kind = four::ErrorKind;
    for (const Kind kind :
         {Kind::BadColumn, Kind::ColumnFull, Kind::GameOver, Kind::WrongRow, Kind::Ambiguous,
          Kind::Rounded, Kind::BadGrid, Kind::ImpossibleGrid, Kind::NoHistory, Kind::WrongTurn,
          Kind::BadRecord, Kind::TooLong, Kind::BadCommand}) {
        say("kind", static_cast<int>(kind), name_of(kind));
    }
    for (const std::string_view text :
         {"ddec", "1. d1 d2 2. e1 c1", "7/7/7/7/3y3/2yrr2 r", "“4453” # why", "", "48"}) {
        const four::Result<four::Game> game = four::parse_game(text);
        game ? say("parsed", (*game).size(), game->digits())
             : say("refused", name_of(game.error().kind), game.error().move);
    }
}

void use_opponents() {
    using four::Opponent;
    using four::Rule;
    four::Solver solver;
    for (const Opponent opponent : {Opponent::Alden, Opponent::Wary, Opponent::Excel,
                                    Opponent::ExcelTwo, Opponent::Random, Opponent::Perfect}) {
        const four::Choice choice = choose(opponent, position_after("446"), {7, &solver});
        say(name_of(opponent), static_cast<int>(opponent), choice.column.number(),
            name_of(choice.rule), four::opponent_named(name_of(opponent)) == opponent,
            choice == choose(opponent, position_after("446"), four::Context{7}));
    }
    for (const Rule rule : {Rule::Win, Rule::Block, Rule::Cornered, Rule::Threat, Rule::Middle,
                            Rule::Pair, Rule::Random, Rule::Solved}) {
        say("rule", static_cast<int>(rule), name_of(rule));
    }
}

void use_solver() {
    const four::Position late = position_after("554665544224426231");
    four::Solver solver = four::Solver({8, 2, false, nullptr});
    say("score", solver.score(late), solver.verdict(late) == four::Verdict::Win);
    say("searched", solver.nodes() > 0);
    say("best", solver.best_column(late).number(), solver.best_line(late).size());
    std::vector<int> scores(2);
    solver.for_each(scores.size(), [&](four::Solver& lent, std::size_t index) {
        scores[index] = lent.scores(late)[four::all_columns.at(index)].value();
    });
    say("each", scores[0], scores[1]);
    say("verdicts", static_cast<int>(four::Verdict::Loss), static_cast<int>(four::Verdict::Draw));

    four::SolverOptions options;
    say("defaults", options.table_megabytes, options.threads, options.use_book);
    options.use_book = false;
    options.keep_going = [](std::uint64_t) { return false; };
    try {
        solver = four::Solver(options);
        solver.score(four::Position());
    } catch (const four::SearchStopped&) {
        say("stopped", true);
    }
    options.table_megabytes = std::numeric_limits<std::size_t>::max();
    try {
        four::Solver(options).score(late);
    } catch (const four::TableUnavailable&) {
        say("unavailable", true);
    }
}

}  // namespace

int main() try {
    use_columns();
    use_positions();
    use_games();
    use_errors();
    use_opponents();
    use_solver();
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
