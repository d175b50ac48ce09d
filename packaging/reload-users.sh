#!/bin/sh
# Has each user's systemd read its units again: it outlasts a switch between the desktop and gaming mode.
# An install into a DESTDIR, or by an ordinary user, leaves the machine alone.
if [ -z "${DESTDIR-}" ] && [ "$(id -u)" = 0 ] && [ -d /run/systemd/system ]; then
	systemctl kill --state=running --kill-who=main --signal=HUP 'user@*.service' || true
fi
