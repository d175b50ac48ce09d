#!/bin/sh
# meson-installed.sh BINDIR: the last step of "meson install". A staged install leaves the machine alone.
[ -z "${DESTDIR-}" ] || exit 0
[ "$(id -u)" != 0 ] || "$(dirname "$0")/reload-users.sh"
echo "In Steam, give a game this launch option: $1/zinputctl run fps -- %command%"
