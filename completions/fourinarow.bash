# Made by 'fourinarow completions bash'. Change the command table, not this file.
_fourinarow() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='play review count games move solve trap replay result show convert validate check positions match grade ugi completions manual'
    local with_values='--against --at-least --color --count-file --discs --fields --file --first --format --games --hash --keep --last --limit --opening --opponent --pace --played --ply --random --record --seed --style --theme --threads --timeout --to --win-in'
    local command='' options='' words='' files='' index word reply
    # Bash splits --name=value into three words.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    # The command is the first word that names one and is not the value of an option.
    for ((index = 1; index < COMP_CWORD; index++)); do
        word=${COMP_WORDS[index]}
        if [[ " $commands " == *" $word "* && " = $with_values " != *" ${COMP_WORDS[index - 1]} "* ]]; then
            command=$word
            break
        fi
    done
    case ${command:-play} in
    play)
        options='--learn --train --first --opponent --seed --timeout --style --color --pace --plain --json --continue --grid --file --no-count --count-file --zero-based --help'
        case $previous in
        --first) words='you alden' ;;
        --opponent) words='alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard human' ;;
        --seed) words='' ;;
        --timeout) words='' ;;
        --style) words='ascii unicode words' ;;
        --color) words='auto always never' ;;
        --pace) words='' ;;
        --file) files=1 ;;
        --count-file) files=1 ;;
        *) words='' ;;
        esac
        ;;
    review)
        options='--style --first --file --fields --grid --json --zero-based --color --help'
        case $previous in
        --style) words='ascii unicode words' ;;
        --first) words='you alden' ;;
        --file) files=1 ;;
        --fields) words='' ;;
        --color) words='auto always never' ;;
        *) words='' ;;
        esac
        ;;
    count)
        options='--all --reset --opponent --count-file --json --help'
        case $previous in
        --opponent) words='alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' ;;
        --count-file) files=1 ;;
        *) words='' ;;
        esac
        ;;
    games)
        options='--last --opponent --clear --count-file --json --zero-based --help'
        case $previous in
        --last) words='' ;;
        --opponent) words='alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' ;;
        --count-file) files=1 ;;
        *) words='' ;;
        esac
        ;;
    move)
        options='--explain --replies --opponent --seed --timeout --style --csv --keep --first --file --fields --grid --json --zero-based --color --help'
        case $previous in
        --opponent) words='alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' ;;
        --seed) words='' ;;
        --timeout) words='' ;;
        --style) words='ascii unicode words' ;;
        --keep) words='' ;;
        --first) words='you alden' ;;
        --file) files=1 ;;
        --fields) words='' ;;
        --color) words='auto always never' ;;
        *) words='' ;;
        esac
        ;;
    solve)
        options='--all --weak --explain --no-book --threads --hash --stats --style --csv --keep --first --file --fields --grid --json --zero-based --color --help'
        case $previous in
        --threads) words='' ;;
        --hash) words='' ;;
        --style) words='ascii unicode' ;;
        --keep) words='' ;;
        --first) words='you alden' ;;
        --file) files=1 ;;
        --fields) words='' ;;
        --color) words='auto always never' ;;
        *) words='' ;;
        esac
        ;;
    trap)
        options='--yours --limit --opponent --seed --timeout --first --file --fields --grid --json --zero-based --color --help'
        case $previous in
        --limit) words='' ;;
        --opponent) words='alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' ;;
        --seed) words='' ;;
        --timeout) words='' ;;
        --first) words='you alden' ;;
        --file) files=1 ;;
        --fields) words='' ;;
        --color) words='auto always never' ;;
        *) words='' ;;
        esac
        ;;
    replay)
        options='--opponent --seed --timeout --first --file --fields --json --zero-based --color --help'
        case $previous in
        --opponent) words='alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' ;;
        --seed) words='' ;;
        --timeout) words='' ;;
        --first) words='you alden' ;;
        --file) files=1 ;;
        --fields) words='' ;;
        --color) words='auto always never' ;;
        *) words='' ;;
        esac
        ;;
    result)
        options='--csv --keep --first --file --fields --grid --json --zero-based --color --help'
        case $previous in
        --keep) words='' ;;
        --first) words='you alden' ;;
        --file) files=1 ;;
        --fields) words='' ;;
        --color) words='auto always never' ;;
        *) words='' ;;
        esac
        ;;
    show)
        options='--style --opponent --first --file --fields --grid --json --zero-based --color --help'
        case $previous in
        --style) words='ascii unicode words emoji svg' ;;
        --opponent) words='alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' ;;
        --first) words='you alden' ;;
        --file) files=1 ;;
        --fields) words='' ;;
        --color) words='auto always never' ;;
        *) words='' ;;
        esac
        ;;
    convert)
        options='--to --csv --keep --first --file --fields --grid --json --zero-based --color --help'
        case $previous in
        --to) words='digits letters squares fen kaggle uci link' ;;
        --keep) words='' ;;
        --first) words='you alden' ;;
        --file) files=1 ;;
        --fields) words='' ;;
        --color) words='auto always never' ;;
        *) words='' ;;
        esac
        ;;
    validate)
        options='--quiet --csv --keep --first --file --fields --grid --json --zero-based --color --help'
        case $previous in
        --keep) words='' ;;
        --first) words='you alden' ;;
        --file) files=1 ;;
        --fields) words='' ;;
        --color) words='auto always never' ;;
        *) words='' ;;
        esac
        ;;
    check)
        options='--format --update --against --timeout --fields --first --opponent --seed --json --zero-based --color --help'
        case $previous in
        --format) words='text tap junit json' ;;
        --against) words='' ;;
        --timeout) words='' ;;
        --fields) words='' ;;
        --first) words='you alden' ;;
        --opponent) words='alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' ;;
        --seed) words='' ;;
        --color) words='auto always never' ;;
        *) files=1 ;;
        esac
        ;;
    positions)
        options='--random --discs --distinct --no-mirrors --undecided --balanced --win-in --theme --ply --suite --opponent --seed --json --zero-based --help'
        case $previous in
        --random) words='' ;;
        --discs) words='' ;;
        --win-in) words='' ;;
        --theme) words='fork stack forcing zugzwang defend' ;;
        --ply) words='' ;;
        --opponent) words='alden wary' ;;
        --seed) words='' ;;
        *) words='' ;;
        esac
        ;;
    match)
        options='--games --opening --seed --record --at-least --timeout --json --zero-based --help'
        case $previous in
        --games) words='' ;;
        --opening) words='' ;;
        --seed) words='' ;;
        --record) files=1 ;;
        --at-least) words='' ;;
        --timeout) words='' ;;
        *) words='alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' ;;
        esac
        ;;
    grade)
        options='--file --games --played --at-least --seed --timeout --first --fields --grid --json --csv --keep --zero-based --help'
        case $previous in
        --file) files=1 ;;
        --games) files=1 ;;
        --played) words='' ;;
        --at-least) words='' ;;
        --seed) words='' ;;
        --timeout) words='' ;;
        --first) words='you alden' ;;
        --fields) words='' ;;
        --keep) words='' ;;
        *) words='alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' ;;
        esac
        ;;
    ugi)
        options='--opponent --seed --help'
        case $previous in
        --opponent) words='alden wary excel excel-two random perfect level-1 level-2 level-3 level-4 level-5 level-6 level-7 level-8 easy medium hard' ;;
        --seed) words='' ;;
        *) words='' ;;
        esac
        ;;
    completions)
        options='--help'
        case $previous in
        *) words='bash zsh fish' ;;
        esac
        ;;
    manual)
        options='--help'
        case $previous in
        *) words='' ;;
        esac
        ;;
    esac
    if [[ ! $command && " $with_values " != *" $previous "* ]]; then
        words=$commands options+=' --version' files=''
    fi
    [[ $current == -* ]] && words=$options files=''
    COMPREPLY=()
    [[ $files ]] && compopt -o filenames 2>/dev/null
    while IFS= read -r reply; do
        COMPREPLY+=("$reply")
    done < <(compgen ${files:+-f} -W "$words" -- "$current")
}
complete -F _fourinarow fourinarow
