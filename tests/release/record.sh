#!/bin/sh
# Usage: record.sh PROGRAM FOLDER
# Has a released mechtutor make the fixtures in FOLDER, from the every-key.md and outputs.txt that
# are there. 0.1.0/ was made by commit 8c96927. Never make a release's fixtures with a later program.
set -eu
program=$(realpath "$1")
out=$(realpath "$2")
scenes='damper missile arm archerfish snake'
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_STATE_HOME="$work" LC_ALL=C.UTF-8 TERM=xterm
unset MECHTUTOR_DATA MECHTUTOR_PATH MECHTUTOR_WORKSPACE

# learn LESSON STEP LINE...
learn() {
    lesson=$1 step=$2
    shift 2
    printf '%s\n' "$@" q | "$program" open "$lesson" "$step" --plain >/dev/null
}

# Right answers but for one wrong and one not begun, with a backup and a file of the student's own.
record_workspace() {
    "$program" workspace --solved ann >/dev/null
    for file in ann/exercises/*/*.c; do echo '// My own work.' >>"$file"; done
    (cd ann && "$program" exercise thrust --reset >/dev/null)
    printf '#include "laws/laws.h"\ndouble law_bearing(vec2 a, vec2 b) { return b.y - a.y; }\n' \
        >ann/exercises/missile/bearing.c
    echo 'Ask about the bearing.' >ann/notes.txt
    echo '# A line of my own.' >>ann/Makefile
    tar --sort=name --owner=0 --group=0 --numeric-owner --mtime=2000-01-01 -cf - ann |
        gzip -9n >"$out/workspace.tar.gz"
    "$program" grade ann --csv marks.csv >/dev/null
    "$program" grade ann --only snell,bearing --gradescope results.json >/dev/null
    cp marks.csv results.json "$out"
}

record_progress() {
    export MECHTUTOR_WORKSPACE="$work/ann"
    learn damper faster-start 2
    learn damper overdamped 1
    learn damper momentum 2
    learn damper mystery i i i i i
    learn damper soft-close i damping=9
    learn damper equal-and-opposite e
    learn missile wrap e
    learn "$out/every-key.md" coast spin0=7 keep damping=2.5
    learn damper torque damping=2.25 keep damping=3.75
    # Only the screen has the keys for Braille and for ASCII equations.
    { sleep 2 && printf bAq; } | script -qec "'$program' open damper" /dev/null >/dev/null
    cp mechtutor/progress "$out/progress"
    "$program" progress --format csv | sed '2,$s/^[^,]*/learner/' >"$out/progress.csv"
}

# A line for each name: SCENE KIND NAME, then its symbol or its choices.
record_names() {
    for scene in $scenes; do
        "$program" scenes "$scene" | awk -v scene="$scene" '
            /^(Parameters|Signals|Metrics|Constants|Presets|Overlays)/ { kind = tolower($1); next }
            kind == "overlays" { for (i = 1; i <= NF; i++) print scene, kind, $i; next }
            kind && /^  [a-z]/ {
                name = $1; sub(/:/, "", name); print scene, kind, name
                symbol = substr($0, 23); sub(/  .*/, "", symbol)
                if (kind != "presets" && symbol ~ /^[^ ]/) print scene, "symbols", name, symbol
            }
            sub(/.*; one of /, "") { gsub(/,/, ""); print scene, "choices", name, $0 }'
    done >"$out/names.txt"
}

record_outputs() {
    mkdir -p "$out/outputs"
    while read -r _ file arguments; do
        # shellcheck disable=SC2086 # several words
        "$program" $arguments >"$out/outputs/$file"
    done <"$out/outputs.txt"
    for scene in $scenes; do
        "$program" new "new-$scene.md" --scene "$scene" >/dev/null
        cp "new-$scene.md" "$out"
    done
    "$program" lint --strict "$out"/*.md
}

record_workspace
record_progress
record_names
record_outputs
