# Part of check-fresh-debian: the package with nothing but its dependencies.

step "Install $2"
install --mode=644 "$2" "$root/tmp/spillway.deb"
install_quietly /tmp/spillway.deb

source "$repository/packaging/fresh/job.sh"

step "Remove it"
mapfile -t files < <(as_root dpkg-query --listfiles spillway | grep spillway)
as_root dpkg --purge spillway
for file in "${files[@]}"; do [[ ! -e $root$file ]] || fail "$file is left"; done
