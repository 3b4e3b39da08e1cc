# Part of check-fresh-debian: the main job, done by the programs under $prefix on their own examples.

# From here on there is no network but a loopback of our own.
network=$scratch/network
touch "$network"
unshare --net="$network" ip link set lo up
offline() { nsenter --net="$network" "$@"; }
chroot() { offline chroot "$@"; }

examples=$prefix/share/spillway/examples
token=
ctl() { as_user ROLTER_ADMIN_TOKEN="$token" spillwayctl "$@"; }

step "The examples"
ctl gateway --check --config "$examples/rolter.toml"
ctl gateway --check --config "$examples/chain.yaml"
status=0
ctl rehearse "$examples/scenarios/provider-outage.yaml" || status=$?
((status == 1)) || fail "Rolter's defaults should miss the objective, but the status was $status"
ctl tune "$examples/scenarios/provider-outage.yaml" --out tuned.json
ctl rehearse provider-outage --policy tuned.json --baseline --report outage.html
grep -q '<svg' "$root$home/outage.html" || fail "the report has no chart"

step "The sandbox, behind TLS"
ctl sandbox --data-dir server >"$scratch/sandbox.json" &
wait_for "the sandbox" test -s "$scratch/sandbox.json"
sandbox() { jq --raw-output "$1" "$scratch/sandbox.json"; }
offline curl --silent --show-error --fail --noproxy '*' "$(sandbox .gateway_url)/v1/chat/completions" \
    --json '{"model": "demo", "messages": [{"role": "user", "content": "Hello"}]}' | jq --exit-status .choices[0].message

certificate=$root/usr/local/share/ca-certificates/localhost.crt
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 1 -subj /CN=localhost \
    -addext subjectAltName=DNS:localhost -keyout "$scratch/key" -out "$certificate" 2>/dev/null
as_root update-ca-certificates
offline socat "OPENSSL-LISTEN:8443,bind=127.0.0.1,fork,verify=0,cert=$certificate,key=$scratch/key" \
    "TCP:$(sandbox '.control_url | ltrimstr("http://")')" 2>/dev/null &
url=https://localhost:8443
token=$(sandbox .tokens.operator)
wait_for "an answer over TLS" ctl policy get --url $url

step "Apply and revert"
holds() { [[ $(ctl policy diff "$1" --url $url --watch 0 --json | jq '.changes == []') == true ]]; }
ctl policy get --url $url >"$root$home/before.json"
! holds tuned.json || fail "the tuner proposed no change"
ctl policy apply tuned.json --url $url --expect before.json --yes --wait 30s
holds tuned.json || fail "the tuned policy was not saved"
ctl policy revert "$(ctl policy history --url $url --json | jq --raw-output '.versions[1].id')" --url $url --yes --wait 30s
holds before.json || fail "the first policy did not come back"

step "The window imports the proposal and saves it"
on_display ROLTER_ADMIN_TOKEN="$token" LANGUAGE=de spillway --url $url &
job=$!
await_window $job
has_focus() { [[ $(xdotool getactivewindow) == "$window" ]]; }
opens_dialog() { if has_focus; then xdotool key "$1" sleep 1 && ! has_focus; fi; }
wait_for "the import dialog" opens_dialog ctrl+o
xdotool type "$home/tuned.json"
xdotool key Return
wait_for "the import" has_focus
wait_for "the review" opens_dialog ctrl+s
xdotool sleep 2 key Return
wait_for "the window's save" holds tuned.json

has_loaded libqopensslbackend.so qtbase_de.qm Inter-
photograph
quit $job Tab space # The save is still being watched.
show_on_wayland spillway
