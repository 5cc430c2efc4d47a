#!/bin/sh
# Usage: sh kit/check.sh NAMES SEED   Builds the marker if need be, and runs it.
# ASSIGNMENT comes through the environment, where make puts it, so older Makefiles take it too.
# shellcheck disable=SC2086 # CC and the flags may be several words
set -eu
cc=${CC:-cc}
marker=.build/marker

fail() {
    echo "$1" >&2
    exit 1
}

how_to_install() {
    for command in 'brew install check pkgconf' 'apt-get install check' 'dnf install check-devel' \
        'pacman -S check' 'apk add check-dev' 'pkg install check pkgconf'; do
        command -v "${command%% *}" >/dev/null || continue
        [ "${command%% *}" = brew ] || command="sudo $command"
        echo "To install it: $command"
        return
    done
    echo 'Its package is usually named check.'
}

# Without pkg-config, try the libraries that each system's libcheck needs.
find_libcheck() {
    printf '#include <check.h>\nint main(void) { srunner_run_all(0, CK_ENV); }\n' >.build/probe.c
    for flags in "$(pkg-config --cflags --libs check 2>/dev/null || echo -lcheck)" \
        '-lcheck -lsubunit -lrt -pthread' '-lcheck -lrt -pthread'; do
        $cc -o .build/probe .build/probe.c $flags -lm 2>/dev/null && return
    done
    # A compiler that cannot build anything is no sign that libcheck is missing.
    echo 'int main(void) { return 0; }' >.build/probe.c
    $cc -o .build/probe .build/probe.c ||
        fail 'Not checked: the C compiler does not work here. Is the disk full?'
    fail "make check needs libcheck. $(how_to_install)"
}

# In a subshell: the compiler keeps its files in .build, and the marker then tries TMPDIR itself.
build() (
    command -v "${cc%% *}" >/dev/null ||
        fail "make check needs a C compiler, and '$cc' was not found. Install gcc, or set CC."
    mkdir -p .build
    export TMPDIR=.build
    find_libcheck
    echo 'Building the marker, once...'
    features=$(sh kit/probe.sh kit/src $cc)
    $cc -std=c11 -ffp-contract=off -D_GNU_SOURCE -DSCENE_MODELS_ONLY -DDATA_DIR='"kit"' -Ikit/src \
        $features -o "$marker.$$" kit/main.c kit/src/*/*.c kit/src/*/*/*.c $flags -lm -ldl
    mv "$marker.$$" "$marker"
    echo "$version" >.build/version
    "$marker" || fail "Not checked: programs may not run from $PWD. Move it to another disk."
)

# Times and execute bits do not survive git or an archive, so go by content and by trying it.
version=$(cat kit/*.[ch] kit/*.sh kit/src/*/*.[ch] kit/src/*/*/*.[ch] | cksum)
if [ "$version" != "$(cat .build/version 2>/dev/null)" ] || ! "$marker" 2>/dev/null; then
    build
fi

# A verdict is remembered for as long as these, the seed and the file's text stay the same.
compiler=$({
    echo "$cc ${CPATH-} ${C_INCLUDE_PATH-} ${LIBRARY_PATH-}"
    cat "$(command -v "${cc%% *}")" || :
    LC_ALL=C $cc --version || :
} 2>&1 | cksum)
exec "$marker" "$1" "$2" "${ASSIGNMENT-}" "$version $compiler"
