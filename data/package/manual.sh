#!/bin/sh
# Usage: manual.sh PROGRAM DOCDIR <manual.1.in   Prints the manual page, with its commands and
# options taken from the program's own --help so that the two cannot differ.
set -eu
program=$1

escape() {
    sed 's/\\/\\e/g; s/-/\\-/g; s/^[.'\'']/\\\&&/'
}

# An option's line is its name, perhaps a value in capitals, and what it does.
options() {
    sed -n '/^Options:/,/^$/p' | sed -E -n 's/^  (\\-\\-[^ ]+)( [A-Z][A-Z:=|]*)? +(.*)/.TP\
\\fB\1\\fI\2\\fR\
\3/p'
}

describe() {
    help=$("$program" "$1" --help | escape)
    printf '%s\n' "$help" | sed -n '1s/^Usage: \(.*\)/.SS "\1"/p'
    printf '%s\n' "$help" | sed '1,2d; /^Options:/,$d' | sed '$d; s/^$/.PP/'
    printf '%s\n' "$help" | grep -v '^  \\-\\-help ' | options
    printf '.PP\nExample:\n'
    printf '%s\n' "$help" | sed -n '$s/^ *\(.*\)/\\fB\1\\fR/p'
}

overview=$("$program" --help)
version=$("$program" --version)
while IFS= read -r line; do
    case $line in
    .TH*) printf '%s "%s" "User Commands"\n' "$line" "$version" ;;
    @OPTIONS@) printf '%s\n' "$overview" | escape | options ;;
    @DOCDIR@) printf '.I "%s"\n' "$2" | sed 's/-/\\-/g' ;;
    @COMMANDS@)
        for command in $(printf '%s\n' "$overview" | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p'); do
            describe "$command"
        done
        ;;
    *) printf '%s\n' "$line" ;;
    esac
done
