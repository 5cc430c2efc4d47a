# The manual page, shell completion, the installed documents and the Debian package.
EXTRA_DIST += docs tests/install \
	data/package/control data/package/deb.sh data/package/manual.1.in data/package/manual.sh

man1_MANS = mechtutor.1
CLEANFILES += mechtutor.1
mechtutor.1: mechtutor$(EXEEXT) data/package/manual.1.in data/package/manual.sh
	$(AM_V_GEN)$(SHELL) $(srcdir)/data/package/manual.sh ./mechtutor$(EXEEXT) '$(docdir)' \
		<$(srcdir)/data/package/manual.1.in >$@.tmp && mv $@.tmp $@

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = data/package/completion/mechtutor

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(docdir)'
	$(INSTALL_DATA) $(srcdir)/docs/*.md '$(DESTDIR)$(docdir)'

uninstall-local:
	for page in $(srcdir)/docs/*.md; do rm -f '$(DESTDIR)$(docdir)'/"$${page##*/}"; done

# From the tarball, so that how this tree was configured makes no difference.
deb: dist
	MAKE='$(MAKE)' $(SHELL) $(srcdir)/data/package/deb.sh $(distdir).tar.gz $(VERSION)
DISTCLEANFILES = mechtutor_*.deb
