#compdef spillwayctl
# Zsh completion for spillwayctl, which lists the candidates itself.

local -a before=("${(@Q)words[2,CURRENT-1]}") answer candidates
local result=1
compset -P 1 '--*=' && before+=("${IPREFIX%=}")

answer=("${(@f)$(${~words[1]} __complete "${(@)before/#\~/$HOME}" "$PREFIX" 2>/dev/null)}")
candidates=("${(@)${(@)answer[2,-1]//:/\\:}/$'\t'/:}")
_describe argument candidates && result=0
case $answer[1] in
files) _files && result=0 ;;
directories) _files -/ && result=0 ;;
esac
return result
