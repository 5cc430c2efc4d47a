#!/bin/bash
# Usage: cross.sh FILE.c...   From the top of the source, with zig on PATH: compiles each file for
# macOS and FreeBSD, links a learner's library for them, and runs the choice of locale on musl.
set -euo pipefail

fail() {
    echo "cross test: $*" >&2
    exit 1
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export ZIG_GLOBAL_CACHE_DIR=$work/cache ZIG_LOCAL_CACHE_DIR=$work/cache

# zig has each system's C library. These headers are the same on all of them.
mkdir "$work/include"
cp /usr/include/{curses,ncurses_dll,unctrl,term,md4c,md4c-html,check}.h "$work/include"
cp "$(find /usr/include -name check_stdint.h)" "$work/include"
flags=(-std=c11 -O0 -g0 -fno-sanitize=undefined -Wall -Wextra -Werror -D_GNU_SOURCE -Isrc
    -isystem "$work/include" '-DDATA_DIR=""' '-DPACKAGE_STRING=""' '-DPACKAGE_VERSION=""')

# compile_for TARGET EXPECTED-FEATURES FILE...
compile_for() {
    local target=$1 expected=$2 feature features
    shift 2
    read -ra features < <(sh data/kit/probe.sh src zig cc -target "$target")
    for feature in $expected; do
        [[ " ${features[*]} " = *" -DHAVE_$feature "* ]] || fail "$feature was not found on $target"
    done
    printf '%s\n' "$@" | xargs -P "$(nproc)" -I {} \
        zig cc -target "$target" "${flags[@]}" "${features[@]}" -c {} -o "$work/object.o"
    echo "PASS: $# files compile for $target"
}

# link_for TARGET [FLAG]: as classroom/marking/compile.c does it.
link_for() {
    local cc=(zig cc -target "$1" -std=gnu11 -fPIC -Isrc -fno-sanitize=undefined)
    local library=(-DLAW=law_snell -include data/kit/learner.h -shared "${@:2}" "$work/others.o" -lm)
    "${cc[@]}" -fvisibility=hidden -c data/kit/others.c -o "$work/others.o"
    "${cc[@]}" lessons/04-archerfish/exercises/snell/starter.c "${library[@]}" -o "$work/law.so"
    echo 'int unrelated;' >"$work/empty.c"
    ! "${cc[@]}" "$work/empty.c" "${library[@]}" -o "$work/law.so" 2>"$work/said" ||
        fail "on $1 the reference stood in for a missing law"
    grep -q learner_law "$work/said" || fail "$(cat "$work/said")"
    echo "PASS: a learner's law links for $1, and a missing one does not"
}

choose_locale_on_musl() {
    local expected variables
    zig cc -target "$(uname -m)-linux-musl" "${flags[@]}" tests/portability/locale.c \
        src/terminal/locale.c -o "$work/locale"
    while read -r expected variables; do
        # shellcheck disable=SC2086 # a list of variables
        [[ $(env -i $variables "$work/locale") = "$expected" ]] ||
            fail "on musl, '$variables' is not $expected"
    done <<'END'
7-bit
7-bit LANG=C
7-bit LANG=en_US.ISO-8859-1
7-bit LANG=en_US.UTF-8 LC_ALL=de_DE
UTF-8 LANG=en_US.UTF-8
UTF-8 LANG=C LC_CTYPE=C.utf8
END
    echo "PASS: the locale is chosen on musl as on glibc"
}

compile_for aarch64-macos 'NSGETEXECUTABLEPATH ST_MTIMESPEC' "$@"
compile_for x86_64-freebsd 'ELF ELF_AUX_INFO ST_MTIM' "$@"
link_for aarch64-macos
link_for x86_64-freebsd -Wl,-z,defs
choose_locale_on_musl
