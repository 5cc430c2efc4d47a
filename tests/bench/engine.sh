#!/bin/bash
# Times the snake and swings the bar in mechtutor, Chipmunk and Matter.js, in turn.
# Usage: MECHTUTOR=PROGRAM engine.sh FOLDER   (a scratch folder)
set -euo pipefail
export LC_ALL=C
here=$(dirname "$0")
scratch=$1
rounds=21
reference_speed=0.5802806 # data/reference/cases.csv

run_mechtutor() {
    if [[ $1 = bar ]]; then
        "$MECHTUTOR" run damper --set damping=0 --set step_rate=60 --time 63 --format csv |
            awk -F , 'NR > 1 && $1 >= 60 && 1 + sin($2) > top { top = 1 + sin($2) }
                END { print "result", 100 * top }'
    else
        "$MECHTUTOR" run snake --time 600 "${@:2}"
    fi
}

run_hundred() {
    run_mechtutor "$1" --set links=100
}

run_chipmunk() {
    "$scratch/chipmunk" "$1"
}

run_matter() {
    node "$here/matter.js" "$1"
}

result() {
    awk '$1 == "result" || $1 == "speed" { print $2 }' "$@"
}

median() {
    sort -n "$@" | sed -n "$((rounds / 2 + 1))p"
}

# Round by round, since a shared machine changes speed between rounds more than within one.
ratio() {
    paste "$scratch/$1.times" "$scratch/mechtutor.times" | awk '{ print $1 / $2 }' | median
}

engines=(mechtutor)
if ${CC:-cc} -O2 -o "$scratch/chipmunk" "$here/chipmunk.c" -lchipmunk -lm 2>/dev/null; then
    engines+=(chipmunk)
else
    echo "Skipping Chipmunk: install libchipmunk-dev."
fi
if node -e 'process.exit(require("matter-js").version === "0.20.0" ? 0 : 1)' 2>/dev/null; then
    engines+=(matter)
else
    echo "Skipping Matter.js: npm install --prefix DIR matter-js@0.20.0, and set NODE_PATH=DIR/node_modules."
fi

for ((round = 0; round < rounds; round++)); do
    for engine in "${engines[@]}" hundred; do
        began=$(date +%s%N)
        "run_$engine" snake >"$scratch/$engine.out"
        echo $(($(date +%s%N) - began)) >>"$scratch/$engine.times"
    done
done

echo "The snake for 600 s (median of $rounds), and the undamped bar's height after 60 s:"
for engine in "${engines[@]}"; do
    awk -v name="$engine" -v time="$(median "$scratch/$engine.times")" \
        -v ratio="$(ratio "$engine")" -v reference=$reference_speed \
        -v speed="$(result "$scratch/$engine.out")" -v height="$("run_$engine" bar | result)" 'BEGIN {
        printf "%-10s %6.3f s, %4.1f times ours; speed %+.1f%% off the reference; bar %5.1f%%\n",
            name, time / 1e9, ratio, 100 * (speed / reference - 1), height }'
done
awk -v time="$(median "$scratch/hundred.times")" -v ratio="$(ratio hundred)" \
    'BEGIN { printf "100 links  %6.3f s, %4.1f times 10 links\n", time / 1e9, ratio }'
