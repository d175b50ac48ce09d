#include "socket.h"

#include "protocols.h"

#include <glib.h>
#include <sys/socket.h>
#include <wayland-client.h>

enum { CONTROL_VERSION = 2, INPUT_VERSION = 3 };

struct globals {
	struct wl_seat *seat;
	struct gamescope_control *control;
	struct gamescope_private *console;
	struct gamescope_input_method_manager *inputs;
};

bool gamescope_leaves_touches_unturned(const char *version_line)
{
	const char *version = strstr(version_line, " version ");
	version = version ? version + strlen(" version ") : "";
	return g_ascii_isdigit(*version) && version[1] == '.' && strverscmp(version, "3.16.24") >= 0;
}

static void on_log(void *data, struct gamescope_private *console, const char *text)
{
	((struct gamescope_socket *)data)->leaves_touches_unturned |= gamescope_leaves_touches_unturned(text);
}

static void on_executed(void *data, struct gamescope_private *console)
{
}

static void on_feature(void *data, struct gamescope_control *control, uint32_t feature, uint32_t version,
		       uint32_t flags)
{
}

/* The kernel's connectors are named like eDP-1, and the other backends' like Headless. */
static void on_display(void *data, struct gamescope_control *control, const char *connector, const char *make,
		       const char *model, uint32_t flags, struct wl_array *rates)
{
	((struct gamescope_socket *)data)->drives_a_screen = strchr(connector, '-');
}

static void on_global(void *data, struct wl_registry *registry, uint32_t id, const char *name,
		      uint32_t version)
{
	struct globals *globals = data;
	if (g_str_equal(name, wl_seat_interface.name))
		globals->seat = wl_registry_bind(registry, id, &wl_seat_interface, 1);
	else if (g_str_equal(name, gamescope_private_interface.name))
		globals->console = wl_registry_bind(registry, id, &gamescope_private_interface, 1);
	else if (g_str_equal(name, gamescope_control_interface.name) && version >= CONTROL_VERSION)
		globals->control =
			wl_registry_bind(registry, id, &gamescope_control_interface, CONTROL_VERSION);
	else if (g_str_equal(name, gamescope_input_method_manager_interface.name) && version >= INPUT_VERSION)
		globals->inputs = wl_registry_bind(registry, id, &gamescope_input_method_manager_interface,
						   INPUT_VERSION);
}

static void on_global_remove(void *data, struct wl_registry *registry, uint32_t id)
{
}

static void ask(struct gamescope_socket *socket, const struct globals *globals)
{
	static const struct gamescope_control_listener control = {on_feature, on_display};
	static const struct gamescope_private_listener console = {on_log, on_executed};
	if (globals->control)
		gamescope_control_add_listener(globals->control, &control, socket);
	if (globals->console) {
		gamescope_private_add_listener(globals->console, &console, socket);
		gamescope_private_execute(globals->console, "version", "");
	}
	wl_display_roundtrip(socket->connection);

	/* They would go on sending, and nothing reads between warps. */
	if (globals->control)
		gamescope_control_destroy(globals->control);
	if (globals->console)
		gamescope_private_destroy(globals->console);
}

struct gamescope_socket gamescope_socket_open(void)
{
	static const struct wl_registry_listener listener = {on_global, on_global_remove};
	const char *name = getenv("GAMESCOPE_WAYLAND_DISPLAY");
	struct gamescope_socket socket = {wl_display_connect(name && *name ? name : "gamescope-0")};
	if (!socket.connection)
		return socket;

	struct ucred peer = {0};
	getsockopt(wl_display_get_fd(socket.connection), SOL_SOCKET, SO_PEERCRED, &peer,
		   &(socklen_t){sizeof peer});
	socket.pid = peer.pid;

	struct globals globals = {0};
	struct wl_registry *registry = wl_display_get_registry(socket.connection);
	wl_registry_add_listener(registry, &listener, &globals);
	wl_display_roundtrip(socket.connection);
	wl_registry_destroy(registry);

	ask(&socket, &globals);
	if (globals.inputs && globals.seat)
		socket.input =
			gamescope_input_method_manager_create_input_method(globals.inputs, globals.seat);
	wl_display_flush(socket.connection);
	return socket;
}

bool gamescope_warp(struct gamescope_socket *socket, int x, int y)
{
	if (!socket->input)
		return false;
	gamescope_input_method_pointer_warp(socket->input, wl_fixed_from_int(x), wl_fixed_from_int(y));
	return wl_display_roundtrip(socket->connection) >= 0;
}

void gamescope_nudge(struct gamescope_socket *socket)
{
	if (!socket->input)
		return;
	gamescope_input_method_pointer_motion(socket->input, 0, 0);
	wl_display_roundtrip(socket->connection);
}
