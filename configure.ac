AC_PREREQ([2.69])
AC_INIT([mechtutor], [0.2.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([.aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_SEARCH_LIBS([cos], [m])
AC_SEARCH_LIBS([dlopen], [dl])

# GCC pairs the x and y of a vector into one register, then stalls reading back halves that were
# stored apart. A step is a tenth faster without that, and gives the same figures.
AC_MSG_CHECKING([whether $CC takes -fno-tree-slp-vectorize])
saved_cflags=$CFLAGS CFLAGS="$CFLAGS -Werror -fno-tree-slp-vectorize"
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[extern int unused;]])],
    [AC_MSG_RESULT([yes]); SCALAR_CFLAGS=-fno-tree-slp-vectorize], [AC_MSG_RESULT([no])])
CFLAGS=$saved_cflags
AC_SUBST([SCALAR_CFLAGS])

# Unpacked, the tables of pointers take 140 kB of relocations, which stay in memory. The C library
# must be able to unpack them, so the test is run.
AC_MSG_CHECKING([whether the linker packs relocations])
saved_ldflags=$LDFLAGS LDFLAGS="$LDFLAGS -Wl,--fatal-warnings -Wl,-z,pack-relative-relocs"
packs=no
AC_RUN_IFELSE([AC_LANG_PROGRAM([[const char *volatile word = "a";]], [[return *word != 'a';]])],
    [packs=yes PACK_LDFLAGS=-Wl,-z,pack-relative-relocs], [], [:])
AC_MSG_RESULT([$packs])
LDFLAGS=$saved_ldflags
AC_SUBST([PACK_LDFLAGS])

# A workspace has no configure, so the tests are in a script that it can run too.
AC_ARG_VAR([SYSTEM_FEATURES], [the -DHAVE_ flags for src/base/system.c, in place of testing for them])
AC_MSG_CHECKING([which of the calls in src/base/system.c this system has])
AS_IF([test "${SYSTEM_FEATURES+set}"], [export SYSTEM_FEATURES])
SYSTEM_FEATURES=`$SHELL "$srcdir/data/kit/probe.sh" "$srcdir/src" $CC $CPPFLAGS`
AC_MSG_RESULT([$SYSTEM_FEATURES])

AC_MSG_CHECKING([whether ${MAKE-make} sets a variable for one target])
printf 'all: A += yes\nall:\n\t@echo $(A)\n' >conftest.mk
target_variables=`${MAKE-make} -s -f conftest.mk 2>/dev/null | grep yes || echo no`
AC_MSG_RESULT([$target_variables])
AM_CONDITIONAL([TARGET_VARIABLES], [test "$target_variables" != no])

AC_ARG_VAR([PKG_CONFIG], [the pkg-config program, which is optional])
AC_ARG_VAR([CURSES_CFLAGS], [compiler flags for wide ncurses])
AC_ARG_VAR([CURSES_LIBS], [linker flags for wide ncurses])
AC_ARG_VAR([CHECK_CFLAGS], [compiler flags for libcheck])
AC_ARG_VAR([CHECK_LIBS], [linker flags for libcheck])
AC_CHECK_TOOL([PKG_CONFIG], [pkg-config], [false])

dnl FIND_LIBRARY(PREFIX, pkg-config modules, linker flags to try next, program)
dnl Sets PREFIX_CFLAGS and PREFIX_LIBS to the first flags with which the program links, since a
dnl library's name proves nothing, and $found to yes or no. The user's flags are the only ones tried.
AC_DEFUN([FIND_LIBRARY], [
found=no given_cflags=$$1_CFLAGS given_libs=$$1_LIBS saved_cppflags=$CPPFLAGS saved_libs=$LIBS
for choice in $2 $3; do
    AS_IF([test -n "$given_libs"], [try_cflags= try_libs=$given_libs],
          [AS_CASE([$choice],
                   [-*], [try_cflags= try_libs=$choice],
                   [try_libs=`$PKG_CONFIG --libs $choice 2>/dev/null` || continue
                    try_cflags=`$PKG_CONFIG --cflags $choice`])])
    try_cflags=${given_cflags:-$try_cflags}
    CPPFLAGS="$saved_cppflags -D_GNU_SOURCE $try_cflags" LIBS="$try_libs $saved_libs"
    AC_LINK_IFELSE([$4], [found=yes $1_CFLAGS=$try_cflags $1_LIBS=$try_libs])
    AS_IF([test $found = yes || test -n "$given_libs"], [break])
done
CPPFLAGS=$saved_cppflags LIBS=$saved_libs
])

AC_CHECK_HEADERS([ncursesw/curses.h])
AC_MSG_CHECKING([for ncurses with wide characters])
FIND_LIBRARY([CURSES], [ncursesw ncurses],
    [-lncursesw "-lncursesw -ltinfow" "-lncursesw -ltinfo" -lncurses "-lncurses -ltinfo" -lcurses],
    [AC_LANG_PROGRAM([[
#define NCURSES_WIDECHAR 1
#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#else
#include <curses.h>
#endif]], [[
cchar_t shape;
setcchar(&shape, L"x", A_NORMAL, 0, 0);
return wadd_wchnstr(stdscr, &shape, 1) + use_default_colors() + resize_term(1, 1) + tigetnum("it");
]])])
AS_IF([test $found = yes], [AC_MSG_RESULT([$CURSES_LIBS])],
      [AC_MSG_RESULT([no])
       AC_MSG_ERROR([ncurses with wide characters is missing. Install libncurses-dev (Debian,
Ubuntu) or let ./bootstrap find your system's package, or set CURSES_CFLAGS and CURSES_LIBS.])])

# md4c reads Markdown, and its HTML half has the table of entities.
AC_SEARCH_LIBS([md_parse], [md4c], [], [md4c=no])
AC_SEARCH_LIBS([md_html], [md4c-html], [], [md4c=no])
AC_CHECK_HEADER([md4c-html.h], [], [md4c=no])
AS_IF([test "$md4c" = no],
      [AC_MSG_ERROR([md4c is missing. Install libmd4c-dev and libmd4c-html0-dev (Debian, Ubuntu) or
let ./bootstrap find your system's package, or set CPPFLAGS and LDFLAGS.])])
AC_SEARCH_LIBS([iconv_open], [iconv])

AC_MSG_CHECKING([for libcheck 0.13 or later])
FIND_LIBRARY([CHECK], [check],
    [-lcheck "-lcheck_pic -lsubunit -pthread -lrt" "-lcheck -lsubunit -pthread -lrt" \
     "-lcheck -pthread -lrt"],
    [AC_LANG_PROGRAM([[
#include <check.h>
#if CHECK_MAJOR_VERSION == 0 && CHECK_MINOR_VERSION < 13
#error too old
#endif]], [[srunner_run_all(srunner_create(suite_create("")), CK_ENV);]])])
have_check=$found
AC_MSG_RESULT([$have_check])
AM_CONDITIONAL([HAVE_CHECK], [test $have_check = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AS_IF([test $have_check = no],
      [AC_MSG_WARN([libcheck is missing (the package 'check'). The tutor will build and every lesson
will run, but 'make check' is left out, and exercises cannot be marked until it is installed.])])
