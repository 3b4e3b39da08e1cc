# Fish completion for spillwayctl, which lists the candidates itself.

function __spillwayctl_candidates
    set -l words (commandline --tokenize --cut-at-cursor --current-process)
    set -l partial (commandline --current-token --cut-at-cursor)
    set -l answer (spillwayctl __complete $words[2..] "$partial" 2>/dev/null)
    string join \n -- $answer[2..]
    switch "$answer[1]"
        case files
            __fish_complete_path "$partial"
        case directories
            __fish_complete_directories "$partial"
    end
end

complete --command spillwayctl --no-files --arguments '(__spillwayctl_candidates)'
