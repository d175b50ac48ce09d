#!/bin/sh
# Has each user's systemd read its units again: it outlasts a switch between the desktop and gaming mode.
if [ -d /run/systemd/system ]; then
	systemctl kill --state=running --kill-who=main --signal=HUP 'user@*.service' || true
fi
