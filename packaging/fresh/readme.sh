# Part of check-fresh-debian: the README's first two commands, typed by a user who has only git and sudo.

step "A clone"
install_quietly git sudo
echo 'user ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/user"
git clone --quiet --bare --no-local "$repository" "$root/srv/spillway.git"
chown -R 1000:1000 "$root/srv/spillway.git"
as_user git clone --quiet file:///srv/spillway.git
as_user git -C spillway log -1 --oneline

mapfile -t commands < <(sed -n '/^```sh$/,/^```$/{/^```$/q;/^```/!p}' "$root$home/spillway/README.md")
((${#commands[@]} == 2)) || fail "the README's first block does not have two commands"

step "${commands[0]}"
on_display bash -c "cd spillway && ${commands[0]}" &
job=$!
await_window $job
wait_for "the sandbox" test -s "$root$home/.local/share/spillway/sandbox/running.json"
photograph
quit $job
show_on_wayland spillway/build/release/bin/spillway

step "${commands[1]}"
as_user bash -c "cd spillway && ${commands[1]}" || fail "the tests"
