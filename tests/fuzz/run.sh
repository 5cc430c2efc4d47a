#!/bin/bash
# Usage, through `make fuzz`: run.sh SRCDIR SECONDS 'TARGET...' SOURCE...
# Builds each target with clang and fuzzes it. Inputs gather in fuzz/TARGET-corpus, and what fails
# is saved as fuzz/TARGET-crash-*; `fuzz/TARGET FILE` repeats it. With 0 seconds, only the
# inputs already there are run.
set -euo pipefail
top=$1 seconds=$2 targets=$3
shift 3
compile=(clang -std=c11 -O1 -g -D_GNU_SOURCE -DDATA_DIR='"."' -I"$top/src" -I"$top/tests"
    '-fsanitize=address,undefined,float-cast-overflow' -fno-sanitize-recover=all)

mkdir -p fuzz/objects
rm -f fuzz/objects/*
for source; do
    [[ $source = *.c && ! $source =~ ^src/(terminal|plain|tui|cli|classroom)/ ]] || continue
    [[ -f $source ]] || source=$top/$source
    printf '%s\0' "$source" -o "fuzz/objects/${source//[.\/]/_}.o"
done | xargs -0 -n 3 -P "$(nproc)" "${compile[@]}" -fsanitize=fuzzer-no-link -c
ar cr fuzz/objects/all.a fuzz/objects/*.o # so that only what a target calls is linked

# The seeds are the manual's examples and the shipped lessons, a step, a model or an equation
# to a file.
lessons() {
    sed -n '/^.\{4\}markdown$/,/^##* The text/p' "$top/docs/lessons.md" | tail -n +2
    cat "$top/tests/fuzz/seed.md"
    find "$top/lessons" -name lesson.md -exec cat {} +
}
mkdir -p fuzz/{lesson,equation,progress}-corpus
lessons | awk '/^##? / { close(file); file = "fuzz/lesson-corpus/seed" ++n } { print > file }'
cp "$top"/lessons/models/*.md "$top/tests/bench/cart-pole.md" "$top/tests/fuzz/model.md" \
    fuzz/lesson-corpus
sed -n '/^.\{4\}markdown$/,/^`\{4\}$/p' "$top/docs/own-scenes.md" | sed '1d;$d' \
    >fuzz/lesson-corpus/own-scene.md
{ lessons && tr '`' '$' <"$top/docs/equations.md"; } | grep -o '[$][^$]*[\\=^_][^$]*[$]' |
    tr -d '$' | split -l 1 -a 4 - fuzz/equation-corpus/seed
split -l 1 "$top/tests/fuzz/equations.txt" fuzz/equation-corpus/notation
printf 'mechtutor-progress 1\ndamper - place a%%20b\n' >fuzz/progress-corpus/seed

# A dictionary of the words and TeX commands that the parsers compare with.
cat "$top"/src/{lesson,model,expr,typeset/tex}/*.c "$top/src/sim/parse_sketch.c" |
    grep -oE '"(\\\\)?[a-zA-Z_.]{2,20}"' | sort -u >fuzz/words

limit=-max_total_time=$seconds
[ "$seconds" != 0 ] || limit=-runs=0
failed=0
for target in $targets; do
    "${compile[@]}" -fsanitize=fuzzer "$top/tests/fuzz/$target.c" fuzz/objects/all.a \
        -lmd4c-html -lmd4c -lm -o "fuzz/$target"
    echo "Fuzzing the $target parser for $seconds s; the log is fuzz/$target.log"
    if "fuzz/$target" "$limit" -max_len=2000 -timeout=20 -dict=fuzz/words \
        -artifact_prefix="fuzz/$target-" "fuzz/$target-corpus" 2>"fuzz/$target.log"; then
        tail -n 1 "fuzz/$target.log"
    else
        tail -n 50 "fuzz/$target.log"
        failed=1
    fi
done
exit $failed
