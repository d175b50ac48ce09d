#!/usr/bin/env bash
# Stops zinput and removes what the tarball installed.
#
#   sudo /opt/zinput/uninstall.sh [--purge]
#
#   --purge  also remove the settings: /etc/zinput, with its maps, and /var/lib/zinput
#
# Without sudo, on a desktop, it asks for the password in a window.
set -Eeuo pipefail
trap 'exit 1' ERR # never 126 or 127: see dialogs.sh
prefix=/opt/zinput

[[ $# == 0 || $* == --purge ]] || { sed -n '2,8s/^# \?//p' "$0" >&2 && exit 2; }
if ((EUID != 0)) && [[ ${DISPLAY-}${WAYLAND_DISPLAY-} ]]; then
	cd "$prefix"
	# shellcheck source=dialogs.sh
	. ./dialogs.sh
	uninstall_by_dialogs "$@"
	exit
fi
((EUID == 0)) || { echo "uninstall.sh: it needs root: sudo $0 $*" >&2 && exit 1; }
[[ -f $prefix/etc-files ]] || { echo "uninstall.sh: no tarball is installed in $prefix" >&2 && exit 1; }

cd / # it may have been started in the folder that goes
"$prefix/stop.sh" "$prefix/bin"
xargs -d '\n' rm -f <"$prefix/etc-files"
# Each stays if it holds the owner's files.
rmdir /etc/systemd/{system/zinput.service,user/gamescope-session{.target,-plus@.service}}.d 2>/dev/null || true
"$prefix/reload-users.sh"
rm -rf "$prefix"
systemctl daemon-reload

if (($#)); then
	rm -rf /etc/zinput /var/lib/zinput
	echo "zinput is removed, with its settings."
else
	echo "zinput is removed. Its settings are still in /etc/zinput and /var/lib/zinput."
fi
echo "Take zinputctl out of your games' launch options in Steam, or they will not start."
