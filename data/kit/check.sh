#!/bin/sh
# Usage: sh kit/check.sh NAMES SEED   Builds the marker if need be, and runs it.
# shellcheck disable=SC2086 # CC and the flags may be several words
set -eu
cc=${CC:-cc}
marker=.build/marker

fail() {
    echo "$1" >&2
    exit 1
}

# Without pkg-config, try the libraries that each system's libcheck needs.
find_libcheck() {
    printf '#include <check.h>\nint main(void) { srunner_run_all(0, CK_ENV); }\n' >.build/probe.c
    for flags in "$(pkg-config --cflags --libs check 2>/dev/null || echo -lcheck)" \
        '-lcheck -lsubunit -lrt -pthread' '-lcheck -lrt -pthread'; do
        $cc -o .build/probe .build/probe.c $flags -lm 2>/dev/null && return
    done
    fail 'make check needs libcheck. On Debian or Ubuntu: sudo apt install check'
}

build() {
    command -v "${cc%% *}" >/dev/null ||
        fail "make check needs a C compiler, and '$cc' was not found. Install gcc, or set CC."
    mkdir -p .build
    find_libcheck
    echo 'Building the marker, once...'
    $cc -std=c11 -ffp-contract=off -D_GNU_SOURCE -Ikit/src -o "$marker.$$" \
        kit/main.c kit/src/*/*.c kit/src/*/*/*.c $flags -lm -ldl
    mv "$marker.$$" "$marker"
    echo "$version" >.build/version
}

# Times and execute bits do not survive git or an archive, so go by content and by trying it.
version=$(cat kit/main.c kit/src/*/*.[ch] kit/src/*/*/*.[ch] | cksum)
if [ "$version" != "$(cat .build/version 2>/dev/null)" ] || ! "$marker" 2>/dev/null; then
    build
fi
exec "$marker" "$1" "$2"
