# Bash completion for spillwayctl, which lists the candidates itself.

_spillwayctl() {
    local cur prev words cword split answer line program=$1
    _init_completion -s -n : || return
    local before=("${words[@]:1:cword-1}")
    [[ $split != true ]] || before+=("$prev")

    mapfile -t answer < <("${program/#\~/$HOME}" __complete "${before[@]/#\~/$HOME}" "$cur" 2>/dev/null)
    case ${answer[0]-} in
    files) _filedir ;;
    directories) _filedir -d ;;
    esac
    for line in "${answer[@]:1}"; do
        printf -v line %q "${line%%$'\t'*}"
        [[ $line != "$cur"* ]] || COMPREPLY+=("$line")
    done
}

complete -F _spillwayctl spillwayctl
