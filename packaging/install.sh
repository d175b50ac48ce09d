#!/usr/bin/env bash
# Installs or upgrades zinput from this unpacked tarball. Writes only to /opt and /etc.
#
#   sudo ./install.sh [--start]
#
#   --start  also start it, now and at every boot
#
# Without sudo, on a desktop, it asks for the password in a window, and starts zinput.
# To remove it: sudo /opt/zinput/uninstall.sh
set -Eeuo pipefail
trap 'exit 1' ERR # never 126 or 127: see dialogs.sh
here=$(dirname "$(realpath "$0")")
prefix=/opt/zinput
new=$prefix.new

refuse() {
	echo "install.sh: $*" >&2
	echo "Nothing was changed." >&2
	exit 1
}

check_machine() {
	local folder
	((EUID == 0)) || refuse "it needs root: sudo $0"
	[[ -d /run/systemd/system ]] || refuse "zinput needs systemd, which is not running"
	for folder in /opt /etc; do
		[[ -w $folder ]] || refuse "$folder is missing or read-only"
	done
	for folder in /lib /usr/lib /usr/local/lib; do
		[[ ! -e $folder/systemd/system/zinput.service ]] ||
			refuse "zinput is already installed in another way ($folder/systemd/system/zinput.service):" \
				"remove that first"
	done
	(cd "$here" && sha256sum --check --quiet SHA256SUMS) ||
		refuse "$here is not a whole zinput tarball: unpack it again"
}

# Tries the programs from /opt, since the download may be on a disk that cannot run any.
copy_programs() {
	local program error
	trap 'rm -rf "$new"' EXIT
	rm -rf "$new"
	cp -R "$here$prefix" "$new" || refuse "could not copy to $new"
	chmod -R u=rwX,go=rX "$new"
	chmod 755 "$new"/bin/* "$new"/libexec/zinput/* "$new"/*.sh
	for program in "$new"/bin/*; do
		error=$("$program" --version 2>&1) && continue
		program=${program##*/}
		[[ $program == zinput-* ]] || refuse "$program cannot run on this system: $error"
		echo "install.sh: warning: $program cannot run on this system: $error" >&2
	done
}

replace_files() {
	local file
	if [[ -f $prefix/etc-files ]]; then
		while read -r file; do
			[[ -e $here$file ]] || rm -f "$file"
		done <"$prefix/etc-files"
	fi
	rm -rf "$prefix"
	mv "$new" "$prefix"
	while read -r file; do
		install -D -m 644 "$here$file" "$file"
	done <"$prefix/etc-files"
	mkdir -p /etc/zinput/maps
	[[ -e /etc/zinput/zinput.conf ]] || install -m 644 "$here/etc/zinput/zinput.conf" /etc/zinput/
	# Under SELinux, as on Bazzite, systemd starts only what is labelled as a program.
	if command -v restorecon >/dev/null; then
		restorecon -R "$(realpath "$prefix")" || true
	fi
}

ask_on_the_desktop() {
	cd "$here"
	# An archive's viewer extracts only the file that is opened.
	if [[ ! -f .$prefix/dialogs.sh ]]; then
		zenity --error --title=zinput --width=480 \
			--text="Extract the whole zinput tarball first, and open install.sh in its folder." || true
		refuse "$here is not a whole zinput tarball: unpack it again"
	fi
	# shellcheck source=dialogs.sh
	. ".$prefix/dialogs.sh"
	install_by_dialogs
}

start() {
	systemctl enable --quiet --now zinput.service && return
	echo "install.sh: zinput is installed, but did not start. Its log ends with:" >&2
	journalctl --unit='zinput*' --lines=6 --output=cat >&2
	exit 1
}

[[ $# == 0 || $* == --start ]] || { sed -n '2,9s/^# \?//p' "$0" >&2 && exit 2; }
if ((EUID != 0)) && [[ ${DISPLAY-}${WAYLAND_DISPLAY-} ]]; then
	ask_on_the_desktop
	exit
fi
umask 022
check_machine
copy_programs
replace_files
systemctl daemon-reload
"$prefix/reload-users.sh"
systemctl try-restart zinput.service

if (($#)); then
	start
	echo "zinput is installed in $prefix, and runs now and at every boot."
else
	echo "zinput is installed in $prefix. Start it, now and at every boot:"
	echo
	echo "    sudo systemctl enable --now zinput"
fi
cat <<END

Log in again or return to gaming mode, start a game, and swipe down from the middle of the top edge.
If a game looks for a gamepad only as it starts, give it this launch option in Steam:

    $prefix/bin/zinputctl run fps -- %command%

In place of fps, name any map, or auto for the one last chosen while that game ran.
After your next login, zinputctl is on PATH. "zinputctl map list" lists the maps.
To remove zinput: sudo $prefix/uninstall.sh
END
