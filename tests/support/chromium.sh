#!/bin/sh
# Headless Chromium with no network, which keeps its files in the present folder.
set -eu

# It will not start as root with its sandbox.
if [ "$(id -u)" = 0 ]; then
    set -- --no-sandbox "$@"
fi
export HOME="$PWD"
exec chromium --headless --disable-gpu --disable-quic --no-first-run --no-proxy-server \
    --disable-background-networking --disable-component-update --disable-sync \
    --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir="$PWD/profile" "$@"
