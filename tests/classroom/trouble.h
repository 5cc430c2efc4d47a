// A class of right answers, on a machine that fails. Each test starts with trouble_make_class.
#ifndef TESTS_CLASSROOM_TROUBLE_H
#define TESTS_CLASSROOM_TROUBLE_H

// The start of a command that marks class/ into m.csv.
#define GRADE "$MECHTUTOR grade class --only snell --csv m.csv"

// Without the settings that the project's own make passes down.
#define MAKE_CHECK "env -u MAKEFLAGS -u MAKELEVEL make -s check"

#define MARKS_HEADER "student,total,out_of,snell,notes\n"
#define RIGHT_SNELL "return asin(sin(angle_in_air) / n_water);"

// class/ann, bob and cat, each with a snell.c of their own; and shared/, which anyone may write to.
void trouble_make_class(void);

// Sets $CC to a compiler that, for Bob's file, first runs the shell commands. They may use $SHARED.
void trouble_wrap_compiler(const char *commands);

#endif
