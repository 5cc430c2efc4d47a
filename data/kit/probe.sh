#!/bin/sh
# Usage: sh probe.sh SRC COMPILER...
# Prints -DHAVE_NAME for each block of SRC/base/system.c that compiles on this system. If
# SYSTEM_FEATURES is set it is printed instead, so that a system can be tried without some.
set -eu
if [ "${SYSTEM_FEATURES+set}" ]; then
    echo "$SYSTEM_FEATURES"
    exit
fi
src=$1 object=.probe$$.o
shift
sed -n 's/^#ifdef \(HAVE_.*\)/\1/p' "$src/base/system.c" | sort -u | while read -r feature; do
    if "$@" -std=c11 -D_GNU_SOURCE -Werror=implicit-function-declaration "-D$feature" -I"$src" \
        -c -o "$object" "$src/base/system.c" 2>/dev/null; then
        printf ' %s' "-D$feature"
    fi
done
rm -f "$object"
echo
