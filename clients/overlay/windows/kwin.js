// Runs in KWin, and tells the overlay of the active window. OVERLAY, its name on the bus, is put before this.
// Plasma 5 says "client" where Plasma 6 says "window".
var isPlasma6 = workspace.windowActivated !== undefined;
var activated = isPlasma6 ? workspace.windowActivated : workspace.clientActivated;
var removed = isPlasma6 ? workspace.windowRemoved : workspace.clientRemoved;
var followed = {};
var overlayIsThere = true;

// In ASCII, since D-Bus refuses some characters that a title may hold.
function encode(text) {
	return encodeURIComponent(String(text).slice(0, 300).replace(
		/[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]/g,
		function (units) { return units.length === 2 ? units : "?"; }));
}

// After the overlay's end the script falls silent, until the next overlay replaces it.
function tell(method, words) {
	if (!overlayIsThere)
		return;
	callDBus(OVERLAY, "/windows", "org.zinput.Windows", method, words.map(encode).join(" "));
	callDBus("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "NameHasOwner", OVERLAY,
		function (hasOwner) { overlayIsThere = hasOwner; });
}

function activeWindow() {
	return isPlasma6 ? workspace.activeWindow : workspace.activeClient;
}

function follow(window) {
	if (followed[window.internalId])
		return;
	followed[window.internalId] = true;
	[window.fullScreenChanged, window.captionChanged, window.windowClassChanged].forEach(function (signal) {
		if (signal)
			signal.connect(function () {
				if (window === activeWindow())
					tellActive();
			});
	});
}

function tellActive() {
	var window = activeWindow();
	if (!window || window.deleted || window.desktopWindow || window.dock) {
		tell("Active", []);
		return;
	}
	follow(window);
	tell("Active", [window.internalId, window.resourceClass, window.caption, window.pid, window.fullScreen]);
}

activated.connect(tellActive);
removed.connect(function (window) {
	if (followed[window.internalId])
		tell("Closed", [window.internalId]);
	delete followed[window.internalId];
});
tellActive();
