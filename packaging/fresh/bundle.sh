# Part of check-fresh-debian: the bundle, unpacked by a user without root into a folder of their choice.

step "Unpack $2"
prefix="$home/my tools"
as_user mkdir "$prefix"
as_user tar --extract --gzip --strip-components=1 --directory="$prefix" <"$2"

step "With nothing installed"
as_user ln --symbolic "$prefix/bin/spillwayctl" link
as_user ./link rehearse steady-day
on_display spillway --data-dir bare &
job=$!
await_window $job
wait_for "the sandbox" test -s "$root$home/bare/sandbox/running.json"
has_loaded "$prefix/"{lib/libQt6Core,lib/spare/libxcb,share/spillway/fonts/Inter-}
photograph bare
quit $job

step "What any desktop has, in versions that are not the bundle's"
install_quietly ca-certificates fontconfig libegl-mesa0 libx11-data xkb-data

source "$repository/packaging/fresh/job.sh"
