# shellcheck shell=bash
# Bash completion for ratrun. Commands, options and their values come from its own help.

_ratrun() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} help choices=
    if ((COMP_CWORD == 1)); then
        choices="--help --version $(LC_ALL=C "$1" --help | sed -nE '/^Commands/,/^$/s/^  ([a-z]+) .*/\1/p')"
    else
        help=$(LC_ALL=C "$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
        case $before in
        --algorithm | --format | --heuristic | --grid | --shape) choices=$(sed -nE "s/^ *$before [A-Z]+ +([^(]*).*/\1/p" <<<"$help" | tr -d ,) ;;
        --puzzle) choices="easy medium hard" ;;
        --difficulty) choices="easy medium hard expert rising" ;;
        --trim) choices="8.5x11 8x10 8.5x8.5 7x10 6x9 5.5x8.5 a4" ;;
        --ink) choices="colour black" ;;
        --paper-stock) choices="white cream colour" ;;
        --cover-layout) choices="picture pages parade" ;;
        --cover-palette) choices="sky sun berry forest night" ;;
        --ends) choices="corners random farthest" ;;
        --age) choices="3-5 5-7 7-9 9-12 adult" ;;
        --task) choices="shortest routes generate" ;;
        --places) choices="x,y row,column" ;;
        --corners) choices="never one always" ;;
        --moves) choices="4 8" ;;
        --ties) choices="nearest newest oldest" ;;
        --order) choices="dfs length" ;;
        --paper) choices="a3 a4 a5 letter legal" ;;
        --per-page) choices="1 2 4 6" ;;
        --theme) choices="pantry castle" ;;
        --style) choices="lines blocks pantry castle" ;;
        *) [[ $word != -* ]] || choices=$(grep -E '^  -' <<<"$help" | grep -oE -- '--[a-z-]+') ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _ratrun ratrun
