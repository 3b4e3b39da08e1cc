# Fish completion for spillwayctl, which lists the candidates itself.

function __spillwayctl_candidates
    set -l words (commandline --tokenize --cut-at-cursor --current-process)
    set -l partial (commandline --current-token --cut-at-cursor)
    set -l prefix ''
    if set -l parts (string match --regex -- '^(--[^=]+)=(.*)' "$partial")
        set --append words $parts[2]
        set prefix $parts[2]=
        set partial $parts[3]
    end

    set -l answer (spillwayctl __complete $words[2..] "$partial" 2>/dev/null)
    switch "$answer[1]"
        case files
            set --append answer (__fish_complete_path "$partial")
        case directories
            set --append answer (__fish_complete_directories "$partial")
    end
    string join \n -- $prefix$answer[2..]
end

complete --command spillwayctl --no-files --arguments '(__spillwayctl_candidates)'
