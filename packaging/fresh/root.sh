# Part of check-fresh-debian, inside its namespaces: makes the fresh root, with a user named "user".

scratch=$SPILLWAY_FRESH_SCRATCH
root=$scratch/root
home=/home/user
prefix=/usr

step() { printf '\n== %s\n' "$*"; }
fail() { echo "FAILED: $*" >&2 && exit 1; }

# Both run a command in the root, with none of this machine's environment.
as_root() {
    chroot "$root" env --ignore-environment PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}
as_user() {
    chroot --userspec=1000:1000 "$root" env --ignore-environment --chdir=$home PATH="$prefix/bin:/usr/bin" LANG=C.UTF-8 \
        HOME=$home "$@"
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

# Fails unless the window has loaded files with these names.
has_loaded() {
    local file
    for file; do grep -qF "$file" "/proc/$(pidof spillway)/maps" || fail "the window did not load $file"; done
}

# photograph [NAME]
photograph() {
    sleep 3
    has_loaded libqxcb.so libqsvg.so libqsvgicon.so libqsqlite.so
    import -window root "$pictures${1:+-$1}.png"
}

# quit JOB [KEY]...: as a user would, with these keys for the question that follows.
quit() {
    xdotool key ctrl+q
    (($# == 1)) || xdotool sleep 2 key "${@:2}"
    wait_for "the window to close" test ! -e "/proc/$1"
    wait "$1" || fail "the window ended with status $?"
}

# Opens the window with this command on a headless Weston, with no X display to fall back on, and takes its picture.
show_on_wayland() {
    step "The window on Wayland"
    local runtime=/run/user/1000 compositor
    install -d -m 700 "$root$runtime"
    local on_weston=(env XDG_RUNTIME_DIR="$root$runtime" WAYLAND_DISPLAY=wayland-0)
    "${on_weston[@]}" weston --backend=headless-backend.so --use-pixman --no-config --debug --idle-time=0 \
        --width=1600 --height=1000 --socket=wayland-0 >"$scratch/weston.log" 2>&1 &
    compositor=$!
    wait_for "Weston" test -S "$root$runtime/wayland-0"
    chown -R 1000 "$root$runtime"
    as_user XDG_RUNTIME_DIR=$runtime XDG_SESSION_TYPE=wayland WAYLAND_DISPLAY=wayland-0 WAYLAND_DEBUG=client "$@" \
        2>"$scratch/wayland.log" &
    wait_for "a frame on Wayland" grep -q 'wl_surface.*attach(wl_buffer' "$scratch/wayland.log"
    sleep 5
    grep -v '^\[ *[0-9]' "$scratch/wayland.log" || true
    grep -qF 'set_app_id("spillway")' "$scratch/wayland.log" || fail "the window does not name its desktop entry"
    has_loaded libxdg-shell.so wayland-decoration-client
    (cd "$scratch" && "${on_weston[@]}" weston-screenshooter && mv wayland-screenshot*.png "$pictures-wayland.png")
    kill "$(pidof spillway)" $compositor
}

step "A fresh Debian $suite"
# This machine's mirror and apt's settings for reaching it, if it is a Debian too. Otherwise debootstrap's own mirror.
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
proxy=${http_proxy:-}
eval "$(apt-config shell proxy Acquire::http::Proxy)"
http_proxy=$proxy debootstrap --variant=minbase "$suite" "$root" ${mirror:+"$mirror"} >"$scratch/log" ||
    fail "debootstrap: $(tail "$scratch/log")"
{
    apt-config dump Acquire::Check-Date Acquire::Check-Valid-Until
    [[ -z $proxy ]] || echo "Acquire::http::Proxy \"$proxy\";"
} >"$root/etc/apt/apt.conf.d/mirror"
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
