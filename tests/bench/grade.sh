#!/bin/bash
# Usage: grade.sh SCRATCH [STUDENTS]   Times $MECHTUTOR on a class in which no two files are alike.
# Seven students in ten have solved everything, and the rest nothing, which makes the missile and
# the snake run for their full time. One in ten also has an endless loop.
set -eu
cd "$1"
students=${2:-200}
"$MECHTUTOR" workspace --solved solved >/dev/null
"$MECHTUTOR" workspace starter >/dev/null

for ((n = 0; n < students; n++)); do
    model=solved
    ((n % 10 < 7)) || model=starter
    mkdir -p "class/$n"
    cp -R "$model/exercises" "class/$n"
    if ((n % 10 == 9)); then
        echo 'double law_wrap_angle(double angle) { for (;;) {} }' >"class/$n/exercises/missile/wrap_angle.c"
    fi
    for file in "class/$n"/exercises/*/*.c; do
        echo "// student $n" >>"$file"
    done
done

TIMEFORMAT="Marking $students students: %0R s wall, %0U s user, %0S s system"
time "$MECHTUTOR" grade class --csv marks.csv --jobs 2
