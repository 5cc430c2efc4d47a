#!/bin/sh
# Usage: embed.sh SRCDIR FILE...   Prints the C table behind src/base/embedded.h.
set -eu
cd "$1"
shift

echo '#include "base/embedded.h"'
n=0
for file; do
    echo "static const unsigned char file${n}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    n=$((n + 1))
done
echo 'const struct embedded_file embedded_files[] = {'
n=0
for file; do
    echo "{\"$file\", (const char *)file$n},"
    n=$((n + 1))
done
echo '{0, 0}};'
