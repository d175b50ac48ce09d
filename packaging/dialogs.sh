# shellcheck shell=bash
# The windows of install.sh and uninstall.sh, when a desktop's user starts them without root.
# zenity draws them: Steam needs it, so SteamOS and Bazzite have it.

keyboard_hint="On a Steam Deck, Steam+X shows the keyboard."

# dialog KIND TEXT [OPTION]...
dialog() {
	# zenity shows nothing if its text is not valid in the locale, and a message may hold any path.
	LC_ALL=C.UTF-8 zenity "--$1" --title=zinput --width=480 --no-markup \
		--text="$(iconv -c -f UTF-8 -t UTF-8 <<<"$2")" "${@:3}"
}

give_up() {
	echo "$1" >&2
	dialog error "$1" || true
	exit 1
}

# confirm QUESTION BUTTON
confirm() {
	dialog question "$1

Your password is asked for next.
$keyboard_hint" --ok-label="$2" --cancel-label=Cancel || exit 1
}

# terminal_advice SCRIPT [ARGUMENT]...
terminal_advice() {
	echo "In a terminal in the folder $PWD, run: sudo bash $*"
}

# need_zenity SCRIPT [ARGUMENT]...: a tap must not end in silence, and only KDE's tap has no terminal.
need_zenity() {
	command -v zenity >/dev/null && return
	local lack="zenity, which shows zinput's windows, is not installed."
	echo "$lack $(terminal_advice "$@")" >&2
	# Without the folder, whose name kdialog could take for markup.
	kdialog --title zinput --error "$lack Install it, or run $1 with sudo in a terminal." 2>/dev/null || true
	exit 1
}

# A user may ask this of their own account.
has_no_password() {
	[[ $(LC_ALL=C passwd --status 2>/dev/null | cut -d ' ' -f 2) == NP ]]
}

# "I have set one" goes on even with none: polkit may take another user's password, or ask for none.
help_to_set_password() {
	local state="You have no password yet, and this needs one."
	local how='Open a terminal, type "passwd" and press Enter.' extra=() pressed
	if command -v konsole >/dev/null; then
		how='Tap "Set a password", or run "passwd" in Konsole.' extra=(--extra-button="Set a password")
	fi
	while has_no_password; do
		pressed=$(dialog question "$state

$how
Type a new password and Enter, twice. Nothing shows as you type.
$keyboard_hint

Remember it: an upgrade asks for it again. It has nothing to do with your Steam account." \
			--ok-label="I have set one" --cancel-label=Cancel "${extra[@]}") && return
		[[ $pressed ]] || exit 1
		konsole --separate -e passwd || true
		state="No password was set. The two may have differed, or been too short."
	done
}

# as_root SCRIPT [ARGUMENT]...: runs a script of the current folder, and sets `warnings` to what it complained of.
# The script must not exit with 126 or 127, which are pkexec's own.
as_root() {
	local status=0
	help_to_set_password
	# The folder's name stays out of the command, which pkexec cuts short for its prompt even within a character.
	# Through bash, since the disk may not let programs run.
	warnings=$(exec pkexec --disable-internal-agent --keep-cwd /bin/bash "$@" 2>&1 >/dev/null) || status=$?
	warnings=$(tail -n 12 <<<"$warnings")
	case $status:$warnings in
	0:*) ;;
	# GNOME reports a cancelled prompt as dismissed, and KDE as a wrong password.
	126:* | 127:*"Not authorized"*) give_up "The password was wrong, or was not given. Nothing was changed." ;;
	127:*) give_up "The password could not be asked for. Nothing was changed.

$warnings

$(terminal_advice "$@")" ;;
	*) give_up "That did not work.

$warnings" ;;
	esac
}

install_by_dialogs() {
	local question="Install zinput?" button=Install kind=info result="zinput is installed."
	need_zenity install.sh --start
	if [[ -d /opt/zinput ]]; then
		question="Replace the installed zinput with this one? Your layouts and settings stay." button=Replace
	fi
	confirm "$question

It gives games on-screen touch controls, and runs from now on at every boot." "$button"
	as_root install.sh --start
	[[ ! $warnings ]] || kind=warning result="zinput is installed, but not all of it may work:

$warnings"
	dialog "$kind" "$result

1. Return to Gaming Mode, or log out and in again.
2. Start a game.
3. Swipe down from the middle of the top edge, and tap a layout.

To get your screen back, hold both top corners for 1.5 seconds.

From your next login, the applications menu has \"Touch Controls\", which makes layouts, and \"Remove zinput\".

You may delete the folder that you installed from." || true
}

# uninstall_by_dialogs [--purge]
uninstall_by_dialogs() {
	local kept="Your layouts and settings stay."
	need_zenity uninstall.sh "$@"
	(($# == 0)) || kept="Its settings go too. The layouts in your home folder stay."
	confirm "Remove zinput? $kept" Remove
	as_root uninstall.sh "$@"
	cd /
	dialog info "zinput is removed.

If a game's launch options in Steam name zinputctl, take it out, or that game will not start." || true
}
