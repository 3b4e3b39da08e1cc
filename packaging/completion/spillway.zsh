#compdef spillway
# Zsh completion for spillway, whose options come from its --help.

local -a options_found=(${(M)${=$(_call_program options $words[1] --help)}:#--[a-z]*})
case $words[CURRENT-1] in
--data-dir) _files -/ ;;
--url) _urls ;;
*) _describe option options_found ;;
esac
