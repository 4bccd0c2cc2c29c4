# Made by 'fourinarow completions fish'. Change the command table, not this file.
function __fourinarow_takes_value --argument-names word
    contains -- "$word" --against --at-least --color --count-file --discs --fields --file --first --format --games --hash --keep --last --limit --opening --opponent --pace --played --ply --random --record --seed --style --theme --threads --timeout --to --win-in
end

# The command is the first word that names one and is not the value of an option.
function __fourinarow_command
    set -l previous
    for word in (commandline -opc)
        if contains -- $word play review count games move solve trap replay result show convert validate check positions match grade ugi completions manual
            and not __fourinarow_takes_value $previous
            echo $word
            return 0
        end
        set previous $word
    end
    return 1
end

function __fourinarow_wants_command
    not __fourinarow_command >/dev/null
    and not __fourinarow_takes_value (commandline -opc)[-1]
end

function __fourinarow_runs --argument-names name
    test $name = (__fourinarow_command; or echo play)
end

complete -c fourinarow -f
complete -c fourinarow -l help -d 'Show help'
complete -c fourinarow -n __fourinarow_wants_command -l version -d 'Show the version'

complete -c fourinarow -n __fourinarow_wants_command -a play -d 'Play a game, take a lesson, or train'
complete -c fourinarow -n '__fourinarow_runs play' -l learn -d 'Start at the first lesson that you have not done'
complete -c fourinarow -n '__fourinarow_runs play' -l train -d 'Start a sitting of ten positions, with your own mistakes first'
complete -c fourinarow -n '__fourinarow_runs play' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs play' -l opponent -r -f -a 'alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard human' -d 'Choose your opponent (default: alden)'
complete -c fourinarow -n '__fourinarow_runs play' -l seed -r -f -d 'Seed the random choices, so that a run can be repeated'
complete -c fourinarow -n '__fourinarow_runs play' -l timeout -r -f -d 'How long your program may take over a move (default: 5)'
complete -c fourinarow -n '__fourinarow_runs play' -l style -r -f -a 'ascii unicode words' -d 'How to show the grid (default: ascii)'
complete -c fourinarow -n '__fourinarow_runs play' -l color -r -f -a 'auto always never' -d 'When to use colour (default: auto)'
complete -c fourinarow -n '__fourinarow_runs play' -l pace -r -f -d 'How many milliseconds the opponent pauses (default: 400). With 0, discs also land without falling'
complete -c fourinarow -n '__fourinarow_runs play' -l plain -d 'Print plain lines of text, even at a terminal'
complete -c fourinarow -n '__fourinarow_runs play' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs play' -l continue -d 'Resume the saved game with its settings, and keep saving it'
complete -c fourinarow -n '__fourinarow_runs play' -l grid -d 'Start from a picture of a grid. It is read from MOVES or --file, or else from standard input up to a blank line'
complete -c fourinarow -n '__fourinarow_runs play' -l file -r -F -d 'Start from the first position in a file'
complete -c fourinarow -n '__fourinarow_runs play' -l no-count -d 'Do not store the count, your games or your progress'
complete -c fourinarow -n '__fourinarow_runs play' -l count-file -r -F -d 'Where the count of your games is kept (default: ~/.fourinarow)'
complete -c fourinarow -n '__fourinarow_runs play' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'

complete -c fourinarow -n __fourinarow_wants_command -a review -d 'Say how a game was won, and where it was lost'
complete -c fourinarow -n '__fourinarow_runs review' -l style -r -f -a 'ascii unicode words' -d 'How to show the grid (default: ascii)'
complete -c fourinarow -n '__fourinarow_runs review' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs review' -l file -r -F -d 'Read positions from FILE, or from standard input if it is -'
complete -c fourinarow -n '__fourinarow_runs review' -l fields -r -f -d 'Name the fields of a table that has no header, as in moves,score'
complete -c fourinarow -n '__fourinarow_runs review' -l grid -d 'Read pictures of grids, separated by blank lines'
complete -c fourinarow -n '__fourinarow_runs review' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs review' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'
complete -c fourinarow -n '__fourinarow_runs review' -l color -r -f -a 'auto always never' -d 'When to use colour (default: auto)'

complete -c fourinarow -n __fourinarow_wants_command -a count -d 'Print the count of finished games'
complete -c fourinarow -n '__fourinarow_runs count' -l all -d 'Print the count for every opponent'
complete -c fourinarow -n '__fourinarow_runs count' -l reset -d 'Set the count to zero. With --all, reset every count and set aside a damaged count file'
complete -c fourinarow -n '__fourinarow_runs count' -l opponent -r -f -a 'alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' -d 'Choose the opponent (default: alden)'
complete -c fourinarow -n '__fourinarow_runs count' -l count-file -r -F -d 'Where the count of your games is kept (default: ~/.fourinarow)'
complete -c fourinarow -n '__fourinarow_runs count' -l json -d 'Print one JSON object per line'

complete -c fourinarow -n __fourinarow_wants_command -a games -d 'List your finished games, oldest first'
complete -c fourinarow -n '__fourinarow_runs games' -l last -r -f -d 'List only the latest N games'
complete -c fourinarow -n '__fourinarow_runs games' -l opponent -r -f -a 'alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' -d 'List only the games against this opponent'
complete -c fourinarow -n '__fourinarow_runs games' -l clear -d 'Forget all the games, but keep the count'
complete -c fourinarow -n '__fourinarow_runs games' -l count-file -r -F -d 'Where the count of your games is kept (default: ~/.fourinarow)'
complete -c fourinarow -n '__fourinarow_runs games' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs games' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'

complete -c fourinarow -n __fourinarow_wants_command -a move -d 'Print the column that Alden takes'
complete -c fourinarow -n '__fourinarow_runs move' -l explain -d 'Say why he takes it, and what he made of each column'
complete -c fourinarow -n '__fourinarow_runs move' -l replies -d 'When it is your turn, print his answer to each of your seven drops'
complete -c fourinarow -n '__fourinarow_runs move' -l opponent -r -f -a 'alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' -d 'Choose the opponent (default: alden), or give cmd:COMMAND for a program of your own'
complete -c fourinarow -n '__fourinarow_runs move' -l seed -r -f -d 'Seed the random choices, so that a run can be repeated'
complete -c fourinarow -n '__fourinarow_runs move' -l timeout -r -f -d 'How long your program may take over a move (default: 5)'
complete -c fourinarow -n '__fourinarow_runs move' -l style -r -f -a 'ascii unicode words' -d 'How to show the grid (default: ascii)'
complete -c fourinarow -n '__fourinarow_runs move' -l csv -d 'Print CSV, with a header and a row for each position'
complete -c fourinarow -n '__fourinarow_runs move' -l keep -r -f -d 'Copy these fields of the input, such as id,player, into the output of --csv or --json'
complete -c fourinarow -n '__fourinarow_runs move' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs move' -l file -r -F -d 'Read positions from FILE, or from standard input if it is -'
complete -c fourinarow -n '__fourinarow_runs move' -l fields -r -f -d 'Name the fields of a table that has no header, as in moves,score'
complete -c fourinarow -n '__fourinarow_runs move' -l grid -d 'Read pictures of grids, separated by blank lines'
complete -c fourinarow -n '__fourinarow_runs move' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs move' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'
complete -c fourinarow -n '__fourinarow_runs move' -l color -r -f -a 'auto always never' -d 'When to use colour (default: auto)'

complete -c fourinarow -n __fourinarow_wants_command -a solve -d 'Print the exact score for the side to move'
complete -c fourinarow -n '__fourinarow_runs solve' -l all -d 'Print the score of each column, or - if the column is full'
complete -c fourinarow -n '__fourinarow_runs solve' -l weak -d 'Print only win, draw or loss, which is quicker'
complete -c fourinarow -n '__fourinarow_runs solve' -l explain -d 'Explain the score in words, with the best line of play and the winner'\''s plan'
complete -c fourinarow -n '__fourinarow_runs solve' -l no-book -d 'Search every position, even if it is in the opening book'
complete -c fourinarow -n '__fourinarow_runs solve' -l threads -r -f -d 'How many threads search (default: 1)'
complete -c fourinarow -n '__fourinarow_runs solve' -l hash -r -f -d 'The most memory that the search'\''s table may take, in MiB (default: 64)'
complete -c fourinarow -n '__fourinarow_runs solve' -l stats -d 'Report on standard error how many positions were searched, and how long it took'
complete -c fourinarow -n '__fourinarow_runs solve' -l style -r -f -a 'ascii unicode' -d 'How --explain draws the grid (default: ascii)'
complete -c fourinarow -n '__fourinarow_runs solve' -l csv -d 'Print CSV, with a header and a row for each position'
complete -c fourinarow -n '__fourinarow_runs solve' -l keep -r -f -d 'Copy these fields of the input, such as id,player, into the output of --csv or --json'
complete -c fourinarow -n '__fourinarow_runs solve' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs solve' -l file -r -F -d 'Read positions from FILE, or from standard input if it is -'
complete -c fourinarow -n '__fourinarow_runs solve' -l fields -r -f -d 'Name the fields of a table that has no header, as in moves,score'
complete -c fourinarow -n '__fourinarow_runs solve' -l grid -d 'Read pictures of grids, separated by blank lines'
complete -c fourinarow -n '__fourinarow_runs solve' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs solve' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'
complete -c fourinarow -n '__fourinarow_runs solve' -l color -r -f -a 'auto always never' -d 'When to use colour (default: auto)'

complete -c fourinarow -n __fourinarow_wants_command -a trap -d 'Print a shortest game in which you beat Alden'
complete -c fourinarow -n '__fourinarow_runs trap' -l yours -d 'Print only your own drops, from the start of the game. You can give them to replay or play'
complete -c fourinarow -n '__fourinarow_runs trap' -l limit -r -f -d 'The most positions to search (default: 1000000, or fewer against a level). Each takes about 60 bytes, or 100 against a program'
complete -c fourinarow -n '__fourinarow_runs trap' -l opponent -r -f -a 'alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' -d 'Choose the opponent (default: alden), or give cmd:COMMAND for a program of your own'
complete -c fourinarow -n '__fourinarow_runs trap' -l seed -r -f -d 'Seed the random choices, so that a run can be repeated'
complete -c fourinarow -n '__fourinarow_runs trap' -l timeout -r -f -d 'How long your program may take over a move (default: 5)'
complete -c fourinarow -n '__fourinarow_runs trap' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs trap' -l file -r -F -d 'Read positions from FILE, or from standard input if it is -'
complete -c fourinarow -n '__fourinarow_runs trap' -l fields -r -f -d 'Name the fields of a table that has no header, as in moves,score'
complete -c fourinarow -n '__fourinarow_runs trap' -l grid -d 'Read pictures of grids, separated by blank lines'
complete -c fourinarow -n '__fourinarow_runs trap' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs trap' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'
complete -c fourinarow -n '__fourinarow_runs trap' -l color -r -f -a 'auto always never' -d 'When to use colour (default: auto)'

complete -c fourinarow -n __fourinarow_wants_command -a replay -d 'Print the whole game when Alden answers your drops'
complete -c fourinarow -n '__fourinarow_runs replay' -l opponent -r -f -a 'alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' -d 'Choose the opponent (default: alden), or give cmd:COMMAND for a program of your own'
complete -c fourinarow -n '__fourinarow_runs replay' -l seed -r -f -d 'Seed the random choices, so that a run can be repeated'
complete -c fourinarow -n '__fourinarow_runs replay' -l timeout -r -f -d 'How long your program may take over a move (default: 5)'
complete -c fourinarow -n '__fourinarow_runs replay' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs replay' -l file -r -F -d 'Read positions from FILE, or from standard input if it is -'
complete -c fourinarow -n '__fourinarow_runs replay' -l fields -r -f -d 'Name the fields of a table that has no header, as in moves,score'
complete -c fourinarow -n '__fourinarow_runs replay' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs replay' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'
complete -c fourinarow -n '__fourinarow_runs replay' -l color -r -f -a 'auto always never' -d 'When to use colour (default: auto)'

complete -c fourinarow -n __fourinarow_wants_command -a result -d 'Print who won: you, alden, draw or ongoing'
complete -c fourinarow -n '__fourinarow_runs result' -l csv -d 'Print CSV, with a header and a row for each position'
complete -c fourinarow -n '__fourinarow_runs result' -l keep -r -f -d 'Copy these fields of the input, such as id,player, into the output of --csv or --json'
complete -c fourinarow -n '__fourinarow_runs result' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs result' -l file -r -F -d 'Read positions from FILE, or from standard input if it is -'
complete -c fourinarow -n '__fourinarow_runs result' -l fields -r -f -d 'Name the fields of a table that has no header, as in moves,score'
complete -c fourinarow -n '__fourinarow_runs result' -l grid -d 'Read pictures of grids, separated by blank lines'
complete -c fourinarow -n '__fourinarow_runs result' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs result' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'
complete -c fourinarow -n '__fourinarow_runs result' -l color -r -f -a 'auto always never' -d 'When to use colour (default: auto)'

complete -c fourinarow -n __fourinarow_wants_command -a show -d 'Draw the grid'
complete -c fourinarow -n '__fourinarow_runs show' -l style -r -f -a 'ascii unicode words emoji svg' -d 'How to show the grid (default: ascii)'
complete -c fourinarow -n '__fourinarow_runs show' -l opponent -r -f -a 'alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' -d 'Use the colours of a game against this opponent. Your discs are blue against excel and excel-two'
complete -c fourinarow -n '__fourinarow_runs show' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs show' -l file -r -F -d 'Read positions from FILE, or from standard input if it is -'
complete -c fourinarow -n '__fourinarow_runs show' -l fields -r -f -d 'Name the fields of a table that has no header, as in moves,score'
complete -c fourinarow -n '__fourinarow_runs show' -l grid -d 'Read pictures of grids, separated by blank lines'
complete -c fourinarow -n '__fourinarow_runs show' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs show' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'
complete -c fourinarow -n '__fourinarow_runs show' -l color -r -f -a 'auto always never' -d 'When to use colour (default: auto)'

complete -c fourinarow -n __fourinarow_wants_command -a convert -d 'Write a position in another notation'
complete -c fourinarow -n '__fourinarow_runs convert' -l to -r -f -a 'digits letters squares fen kaggle uci link' -d 'The notation to write (default: digits)'
complete -c fourinarow -n '__fourinarow_runs convert' -l csv -d 'Print CSV, with a header and a row for each position'
complete -c fourinarow -n '__fourinarow_runs convert' -l keep -r -f -d 'Copy these fields of the input, such as id,player, into the output of --csv or --json'
complete -c fourinarow -n '__fourinarow_runs convert' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs convert' -l file -r -F -d 'Read positions from FILE, or from standard input if it is -'
complete -c fourinarow -n '__fourinarow_runs convert' -l fields -r -f -d 'Name the fields of a table that has no header, as in moves,score'
complete -c fourinarow -n '__fourinarow_runs convert' -l grid -d 'Read pictures of grids, separated by blank lines'
complete -c fourinarow -n '__fourinarow_runs convert' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs convert' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'
complete -c fourinarow -n '__fourinarow_runs convert' -l color -r -f -a 'auto always never' -d 'When to use colour (default: auto)'

complete -c fourinarow -n __fourinarow_wants_command -a validate -d 'Say whether a position is legal'
complete -c fourinarow -n '__fourinarow_runs validate' -l quiet -d 'Print nothing, and answer only with the exit status'
complete -c fourinarow -n '__fourinarow_runs validate' -l csv -d 'Print CSV, with a header and a row for each position'
complete -c fourinarow -n '__fourinarow_runs validate' -l keep -r -f -d 'Copy these fields of the input, such as id,player, into the output of --csv or --json'
complete -c fourinarow -n '__fourinarow_runs validate' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs validate' -l file -r -F -d 'Read positions from FILE, or from standard input if it is -'
complete -c fourinarow -n '__fourinarow_runs validate' -l fields -r -f -d 'Name the fields of a table that has no header, as in moves,score'
complete -c fourinarow -n '__fourinarow_runs validate' -l grid -d 'Read pictures of grids, separated by blank lines'
complete -c fourinarow -n '__fourinarow_runs validate' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs validate' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'
complete -c fourinarow -n '__fourinarow_runs validate' -l color -r -f -a 'auto always never' -d 'When to use colour (default: auto)'

complete -c fourinarow -n __fourinarow_wants_command -a check -d 'Run regression cases, or prove a port of Alden'
complete -c fourinarow -n '__fourinarow_runs check' -F
complete -c fourinarow -n '__fourinarow_runs check' -l format -r -f -a 'text tap junit json' -d 'The format of the report (default: text)'
complete -c fourinarow -n '__fourinarow_runs check' -l update -d 'Rewrite each FILE so that it expects the present answers'
complete -c fourinarow -n '__fourinarow_runs check' -l against -r -f -d 'Ask this program for each move, to check a port of Alden'
complete -c fourinarow -n '__fourinarow_runs check' -l timeout -r -f -d 'How long your program may take over a move (default: 5)'
complete -c fourinarow -n '__fourinarow_runs check' -l fields -r -f -d 'Name the fields of a table that has no header, as in moves,score'
complete -c fourinarow -n '__fourinarow_runs check' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs check' -l opponent -r -f -a 'alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' -d 'Choose the opponent (default: alden)'
complete -c fourinarow -n '__fourinarow_runs check' -l seed -r -f -d 'Seed the random choices, so that a run can be repeated'
complete -c fourinarow -n '__fourinarow_runs check' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs check' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'
complete -c fourinarow -n '__fourinarow_runs check' -l color -r -f -a 'auto always never' -d 'When to use colour (default: auto)'

complete -c fourinarow -n __fourinarow_wants_command -a positions -d 'Print move strings to test with'
complete -c fourinarow -n '__fourinarow_runs positions' -l random -r -f -d 'Print N unfinished positions from all stages of a game. They may repeat'
complete -c fourinarow -n '__fourinarow_runs positions' -l discs -r -f -d 'With --random, give each position from A to B discs. A single number asks for exactly that many (default: 0-41)'
complete -c fourinarow -n '__fourinarow_runs positions' -l distinct -d 'With --random, never print the same grid twice. N may then be up to 10 million'
complete -c fourinarow -n '__fourinarow_runs positions' -l no-mirrors -d 'With --random or --ply, never print a grid twice, or a grid and its mirror image. N may then be up to 5 million'
complete -c fourinarow -n '__fourinarow_runs positions' -l undecided -d 'With --random, print only positions in which neither side has a winning column'
complete -c fourinarow -n '__fourinarow_runs positions' -l balanced -d 'With --random, print equal numbers of wins, draws and losses for the side to move'
complete -c fourinarow -n '__fourinarow_runs positions' -l win-in -r -f -d 'With --random, print different puzzles, each of which has one way to win in N moves'
complete -c fourinarow -n '__fourinarow_runs positions' -l theme -r -f -a 'fork stack forcing zugzwang defend' -d 'With --win-in, print only puzzles that depend on this idea. In a defend puzzle, one drop holds and the others lose within N moves'
complete -c fourinarow -n '__fourinarow_runs positions' -l ply -r -f -d 'Print every grid of N discs once, finished games too, for N up to 12'
complete -c fourinarow -n '__fourinarow_runs positions' -l suite -d 'Print the positions that check --against uses to prove a port'
complete -c fourinarow -n '__fourinarow_runs positions' -l opponent -r -f -a 'alden wary' -d 'With --suite, choose whose suite to print (default: alden)'
complete -c fourinarow -n '__fourinarow_runs positions' -l seed -r -f -d 'Seed the random choices, so that a run can be repeated'
complete -c fourinarow -n '__fourinarow_runs positions' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs positions' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'

complete -c fourinarow -n __fourinarow_wants_command -a match -d 'Play two opponents against each other'
complete -c fourinarow -n '__fourinarow_runs match' -f -a 'alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard'
complete -c fourinarow -n '__fourinarow_runs match' -l games -r -f -d 'How many games to play (default: 100)'
complete -c fourinarow -n '__fourinarow_runs match' -l opening -r -f -d 'How many random discs start each game (default: the fewest for which no opening repeats)'
complete -c fourinarow -n '__fourinarow_runs match' -l seed -r -f -d 'Seed the random choices, so that a run can be repeated'
complete -c fourinarow -n '__fourinarow_runs match' -l record -r -F -d 'Write the games to this file as CSV'
complete -c fourinarow -n '__fourinarow_runs match' -l at-least -r -f -d 'Fail unless A scores at least this percentage of the points'
complete -c fourinarow -n '__fourinarow_runs match' -l timeout -r -f -d 'How long your program may take over a move (default: 5)'
complete -c fourinarow -n '__fourinarow_runs match' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs match' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'

complete -c fourinarow -n __fourinarow_wants_command -a grade -d 'Compare a player'\''s moves with perfect play'
complete -c fourinarow -n '__fourinarow_runs grade' -f -a 'alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard'
complete -c fourinarow -n '__fourinarow_runs grade' -l file -r -F -d 'Read positions from FILE, or from standard input if it is -'
complete -c fourinarow -n '__fourinarow_runs grade' -l games -r -F -d 'Grade the moves that PLAYER made in the record of a match, or in PGN. Nothing is run'
complete -c fourinarow -n '__fourinarow_runs grade' -l played -r -f -d 'Grade the moves that this field of --file holds, in place of a PLAYER'\''s'
complete -c fourinarow -n '__fourinarow_runs grade' -l at-least -r -f -d 'Fail unless at least this percentage of the moves is good'
complete -c fourinarow -n '__fourinarow_runs grade' -l seed -r -f -d 'Seed the random choices, so that a run can be repeated'
complete -c fourinarow -n '__fourinarow_runs grade' -l timeout -r -f -d 'How long your program may take over a move (default: 5)'
complete -c fourinarow -n '__fourinarow_runs grade' -l first -r -f -a 'you alden' -d 'Who moved first (default: you)'
complete -c fourinarow -n '__fourinarow_runs grade' -l fields -r -f -d 'Name the fields of a table that has no header, as in moves,score'
complete -c fourinarow -n '__fourinarow_runs grade' -l grid -d 'Read pictures of grids, separated by blank lines'
complete -c fourinarow -n '__fourinarow_runs grade' -l json -d 'Print one JSON object per line'
complete -c fourinarow -n '__fourinarow_runs grade' -l csv -d 'Print CSV, with a header and a row for each position'
complete -c fourinarow -n '__fourinarow_runs grade' -l keep -r -f -d 'Copy these fields of the input, such as id,player, into the output of --csv'
complete -c fourinarow -n '__fourinarow_runs grade' -l zero-based -d 'Number the columns from 0 to 6, except in JSON answers'

complete -c fourinarow -n __fourinarow_wants_command -a ugi -d 'Be an engine for match runners'
complete -c fourinarow -n '__fourinarow_runs ugi' -l opponent -r -f -a 'alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' -d 'Choose the opponent (default: alden)'
complete -c fourinarow -n '__fourinarow_runs ugi' -l seed -r -f -d 'Seed the random choices, so that a run can be repeated'

complete -c fourinarow -n __fourinarow_wants_command -a completions -d 'Print the completion script for bash, zsh or fish'
complete -c fourinarow -n '__fourinarow_runs completions' -f -a 'bash zsh fish'

complete -c fourinarow -n __fourinarow_wants_command -a manual -d 'Print the manual page, in roff'
