#!/bin/sh
# Usage: deb.sh TARBALL VERSION   Builds mechtutor_VERSION_ARCHITECTURE.deb here. Needs no root.
set -eu
version=$2
if ! command -v dpkg-shlibdeps >/dev/null; then
    echo "make deb needs the package dpkg-dev." >&2
    exit 1
fi

umask 022
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
here=$PWD
tar -xf "$1" -C "$work" --strip-components 1
cd "$work"
root=$work/debian/mechtutor
docs=$root/usr/share/doc/mechtutor

eval "$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --export=sh)"
./configure --quiet --prefix=/usr
${MAKE:-make} -s install DESTDIR="$root"
strip --remove-section=.comment --remove-section=.note "$root/usr/bin/mechtutor"

cp LICENSE "$docs/copyright"
cat >"$docs/changelog" <<EOF
mechtutor ($version) unstable; urgency=medium

  * Version $version.

 -- $(sed -n 's/^Maintainer: //p' data/package/control)  $(date -R -u -r configure.ac)
EOF
gzip -9n "$docs/changelog" "$root/usr/share/man/man1/mechtutor.1"

# dpkg-shlibdeps insists on a source package's control file, though it needs nothing from it.
printf 'Source: mechtutor\n\nPackage: mechtutor\nArchitecture: any\n' >debian/control
mkdir "$root/DEBIAN"
depends=$(dpkg-shlibdeps -O "$root/usr/bin/mechtutor")
architecture=$(dpkg --print-architecture)
sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/" \
    -e "s/@SIZE@/$(du -sk "$root" | cut -f 1)/; s/@DEPENDS@/${depends#shlibs:Depends=}/" \
    data/package/control >"$root/DEBIAN/control"
(cd "$root" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$root" "$here/mechtutor_${version}_$architecture.deb"
