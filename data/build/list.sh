#!/bin/sh
# Usage: list.sh HEADER TYPE NAME...
# Prints the C for TYPE_list: the address of each `const struct TYPE TYPE_NAME`, then NULL.
set -eu
header=$1 type=$2
shift 2

printf '#include "%s"\n\n' "$header"
for name; do
    echo "extern const struct $type ${type}_$name;"
done
printf '\nconst struct %s *const %s_list[] = {\n' "$type" "$type"
for name; do
    echo "    &${type}_$name,"
done
printf '    NULL,\n};\n'
