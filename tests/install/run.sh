#!/bin/bash
# Usage: run.sh TARBALL|PACKAGE.deb   From the top of a git clone: installs as an ordinary user, from
# the tarball and a clone of HEAD or else from the package, deletes the source, and uses the result.
set -euo pipefail

fail() {
    echo "install test: $*" >&2
    exit 1
}

# Makes FOLDER, with a link to every program but those whose names match PATTERN.
programs_without() {
    mkdir "$1"
    find /usr/bin/ /bin/ -maxdepth 1 ! -type d -regextype posix-extended ! -regex ".*/($2)" \
        -exec ln -sf -t "$1" {} + 2>/dev/null || true
}

# Nothing here can become root or install a package.
prepare() {
    local unsafe='sudo|apt-get|dnf|pacman|apk|pkg|brew'
    programs_without "$work/usual" "$unsafe"
    programs_without "$work/bare" "$unsafe|auto(conf|header|m4te|make|reconf).*|aclocal.*|m4|.*pkg-?conf.*"
    cp "$1" "$work/given"
    cp "$0" "$work/run.sh"
    git clone -q --depth 1 "file://$PWD" "$work/clone"
}

# Runs one of the functions below in a home of its own, with nothing of this environment.
as_user() {
    local home=$work/$1 become=()
    mkdir "$home"
    if ((EUID == 0)); then
        chown -R 65534:65534 "$home" "$work/clone"
        become=(setpriv --reuid 65534 --regid 65534 --clear-groups)
    fi
    (cd "$home" && "${become[@]}" env -i HOME="$home" PATH="$home/.local/bin:$work/$2" \
        bash "$work/run.sh" --inside "$1") >"$work/log" 2>&1 </dev/null ||
        fail "$1 failed:"$'\n'"$(tail -n 40 "$work/log")"
    echo "PASS: $1"
}

open_every_lesson() {
    local lesson
    [[ $(mechtutor list --format json | grep -c '"name"') = 8 ]] || fail "a lesson is missing"
    for lesson in $(mechtutor list --format json | cut -s -d '"' -f 4); do
        printf 'n\n' | mechtutor open "$lesson" --plain >said
        grep -qi 'step 2 of' said || fail "$lesson did not run"
    done
    for lesson in spring pendulum dc-motor orbit; do
        mechtutor open "$lesson" --plain </dev/null >said
        grep -qi 'step 1 of' said || fail "$lesson did not run"
    done
    mechtutor lint --strict "$HOME/.local/share/mechtutor/lessons/01-damper"
}

export_every_scene() {
    local scene
    for scene in damper missile arm archerfish snake; do
        mechtutor export "$scene" --format js >"$scene.js"
        grep -q "require('matter-js')" "$scene.js" || fail "$scene was not exported"
        mechtutor export "$scene" --format html >said
        grep -q 'Render' said || fail "the page for $scene draws nothing"
    done
}

# One student solves both exercises, and the other hands in the starters.
mark_an_assignment() {
    mechtutor new pendulum_period --exercise
    printf '# Week\n\n~~~assignment\nexercise: snell 1\nexercise: ./pendulum_period 2\n~~~\n' >week.md
    printf 'id,mark\n1,\n2,\n' >roster.csv
    mechtutor workspace class --assignment week.md --roster roster.csv
    cp solved/exercises/archerfish/snell.c class/1/exercises/archerfish
    cp pendulum_period/solution.c "$(find class/1/exercises -name pendulum_period.c)"
    make -C class/1 check
    mechtutor grade class --assignment week.md --csv marks.csv --roster roster.csv --column mark \
        --gradebook upload.csv
    [[ $(cat upload.csv) = $'id,mark\n1,3\n2,0' ]] || fail "the gradebook is: $(cat upload.csv)"
}

use_from_elsewhere() {
    mkdir "$HOME/some where" && cd "$HOME/some where"
    open_every_lesson
    export_every_scene
    mechtutor workspace --solved solved
    mechtutor workspace starters
    make -C solved check
    ! make -C starters check >said || fail "the starters passed"
    grep -q damper_torque said || fail "the starters were not marked"
    mark_an_assignment
    test -s "$HOME"/.local/share/man/man1/mechtutor.1*
    test -s "$HOME/.local/share/bash-completion/completions/mechtutor"
}

from_tarball() {
    ! command -v autoconf automake pkg-config || fail "autotools are on PATH"
    mkdir source && cd source
    tar -xf ../../given --strip-components 1
    ./configure --prefix="$HOME/.local"
    make -j"$(nproc)" install DESTDIR="$HOME/stage"
    test -x "$HOME/stage$HOME/.local/bin/mechtutor"
    test ! -e "$HOME/.local"
    make uninstall DESTDIR="$HOME/stage"
    [[ -z $(find "$HOME/stage" ! -type d) ]] || fail "uninstall left files"
    make install
    cd && rm -rf source
    use_from_elsewhere
}

# Unpacked, since installing it would change this machine.
from_package() {
    dpkg-deb --extract ../given unpacked
    mv unpacked/usr .local
    use_from_elsewhere
}

without_libcheck() {
    mkdir source && cd source
    tar -xf ../../given --strip-components 1
    ./configure CHECK_LIBS=-lno-such-library CFLAGS=-O0 2>said
    grep -q 'libcheck is missing' said || fail "configure did not say what is left out"
    make -j"$(nproc)"
    ./mechtutor show damper 1
    ! make check 2>said || fail "make check passed"
    grep -q 'tests need libcheck' said || fail "make check did not say why"
}

bootstrap_without_root() {
    ! ../clone/bootstrap run 2>said || fail "it ran with no autoconf"
    grep -q 'could not be installed: autoconf automake$' said || fail "$(cat said)"
}

# shellcheck disable=SC2016 # the stand-ins expand their own arguments
# With stand-ins for sudo and for each package manager, which only record what they are asked, and
# a compiler that finds none of the libraries.
bootstrap_installs_what_is_missing() {
    mkdir -p .local/bin
    printf '#!/bin/sh\necho "sudo $1" >&2\nexec "$@"\n' >.local/bin/sudo
    printf '#!/bin/sh\ngrep -q stdio\n' >.local/bin/no-libraries
    local manager command
    while read -r manager command; do
        printf '#!/bin/sh\n[ "$1" != --prefix ] || exit 0\necho "%s $*" >&2\nexit 1\n' \
            "$manager" >".local/bin/$manager"
        chmod +x .local/bin/*
        ! CC=no-libraries ../clone/bootstrap check 2>said || fail "it went on after $manager failed"
        grep -qx "$manager .*$command" said || fail "$(cat said)"
        [[ $manager = brew ]] || grep -q '^sudo ' said || fail "$manager was not run as root"
        [[ $manager != brew ]] || ! grep -q '^sudo ' said || fail "Homebrew was run as root"
        rm ".local/bin/$manager"
    done <<'END'
apt-get install autoconf automake libncurses-dev libmd4c-dev libmd4c-html0-dev check pkg-config
dnf install autoconf automake ncurses-devel md4c-devel check-devel pkgconf
pacman --noconfirm autoconf automake ncurses md4c check pkgconf
apk add autoconf automake ncurses-dev md4c-dev check-dev pkgconf
pkg install -y autoconf automake md4c check pkgconf
brew install autoconf automake ncurses md4c check pkgconf
END
}

from_clone() {
    ../clone/bootstrap run list --format json >said 2>messages
    ! grep -E 'missing|administrator|installing' messages || fail "it found fault with this machine"
    [[ $(head -c 1 said) = '[' ]] || fail "the build's messages are mixed with the program's"
    cd ../clone/build
    ../configure --prefix="$HOME/.local"
    make install
    cd && find ../clone -mindepth 1 -delete
    use_from_elsewhere
}

if [[ ${1-} = --inside ]]; then
    "$2"
    exit
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
prepare "${1:?the tarball is missing}"
if [[ $1 = *.deb ]]; then
    as_user from_package bare
    exit
fi
as_user from_tarball bare
as_user without_libcheck bare
as_user bootstrap_without_root bare
as_user bootstrap_installs_what_is_missing bare
as_user from_clone usual
