# Part of check-fresh-debian, inside its namespaces: makes the fresh root, with a user named "user".

scratch=$SPILLWAY_FRESH_SCRATCH
root=$scratch/root
home=/home/user

step() { printf '\n== %s\n' "$*"; }
fail() { echo "FAILED: $*" >&2 && exit 1; }

# Both run a command in the root, with none of this machine's environment.
as_root() {
    chroot "$root" env --ignore-environment PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}
as_user() {
    chroot --userspec=1000:1000 "$root" env --ignore-environment --chdir=$home PATH=/usr/bin LANG=C.UTF-8 HOME=$home "$@"
}
on_display() { as_user DISPLAY="$DISPLAY" XAUTHORITY=/tmp/xauthority "$@"; }

# wait_for WHAT COMMAND...
wait_for() {
    local deadline=$((SECONDS + 60))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "waited a minute for $1"
        sleep 0.2
    done
}

# Sets $window once the job with this id has opened one.
await_window() {
    until window=$(xdotool search --onlyvisible --name 'Spillway$'); do
        kill -0 "$1" 2>/dev/null || fail "no window opened"
        sleep 0.5
    done
    xdotool windowactivate --sync "$window"
    [[ $(xprop -id "$window" _NET_WM_ICON) == *'Icon ('* ]] || fail "the window has no icon"
}

# Takes the picture with this name, then quits the job with this id as a user would.
photograph_and_quit() {
    sleep 3
    import -window root "$repository/build/fresh-debian/$1.png"
    xdotool key ctrl+q
    wait_for "the window to close" test ! -e "/proc/$2"
    wait "$2" || fail "the window ended with status $?"
}

step "A fresh Debian 12"
# This machine's mirrors and proxy, if it is a Debian 12 too. Otherwise debootstrap's own mirror.
# shellcheck disable=SC2016
sources=$(apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | grep ' bookworm' | sort -u || true)
mirror=$(awk '$3 == "bookworm" { print $2; exit }' <<<"$sources")
proxy=${http_proxy:-}
eval "$(apt-config shell proxy Acquire::http::Proxy)"
http_proxy=$proxy debootstrap --variant=minbase bookworm "$root" ${mirror:+"$mirror"} >"$scratch/log" ||
    fail "debootstrap: $(tail "$scratch/log")"
[[ -z $mirror ]] || echo "$sources" >"$root/etc/apt/sources.list"
[[ -z $proxy ]] || echo "Acquire::http::Proxy \"$proxy\";" >"$root/etc/apt/apt.conf.d/proxy"
echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/scratch"
printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d" # No package may start a daemon.
{ cat /etc/hosts && echo "127.0.0.1 localhost $HOSTNAME"; } >"$root/etc/hosts"

# The scratch folder's file system may forbid sudo and devices, which a mount of the root itself allows again.
mount --bind -o suid,dev "$root" "$root"
mount -t proc proc "$root/proc"
mount -t devpts -o newinstance,ptmxmode=666 devpts "$root/dev/pts"
mount -t tmpfs tmpfs "$root/dev/shm"
mount --mkdir --bind -o ro /tmp/.X11-unix "$root/tmp/.X11-unix"
install --owner=1000 --mode=600 "$XAUTHORITY" "$root/tmp/xauthority"

as_root useradd --uid 1000 --create-home --shell /bin/bash user
as_root apt-get update -qq
openbox >/dev/null 2>&1 &

install_quietly() {
    as_root apt-get install -y --no-install-recommends "$@" >"$scratch/log" 2>&1 || fail "apt-get: $(tail "$scratch/log")"
    grep -E 'newly installed|additional disk space' "$scratch/log"
}
