# Bash completion for spillway, whose options come from its --help.

_spillway() {
    local cur prev words cword split
    _init_completion -s || return
    if [[ $prev == --data-dir ]]; then
        _filedir -d
    elif [[ $prev != --url ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$(_parse_help "$1")" -- "$cur")
    fi
}

complete -F _spillway spillway
