/* The quick menu's keyboard and cursor: the map's own if it has them, else a map that lasts until Done. */
#include "policy.h"

#include "events.h"

#include <string.h>
#include <unistd.h>

static const char tool_map[] =
	"[map]\nname = Keyboard and cursor\nunmapped = touch\n"
	"[drag trackpad]\ncontext = cursor\nzone = full\nsensitivity = 1.2\nlook = no\n"
	"tap_key = mouse_left\ntwo_finger_tap_key = mouse_right\ntwo_finger = scroll\n"
	"[button left-click]\ncontext = cursor\nat = 13mm, -10mm\nsize = 20mm, 13mm\n"
	"key = mouse_left\nlabel = Click\n"
	"[button right-click]\ncontext = cursor\nat = 32mm, -10mm\nsize = 14mm, 13mm\n"
	"key = mouse_right\nlabel = Right\n"
	"[button done]\ncontext = cursor\nat = -13mm, -10mm\nsize = 20mm, 13mm\n"
	"switch = pop\nlabel = Done\ncolor = green\n";

/* NULL if it has none. */
static const char *context_in(const struct zinput_map *map, enum menu_sequel tool)
{
	if (tool == THEN_KEYBOARD)
		return KEYBOARD_CONTEXT;
	const char *wanted = *map->cursor ? map->cursor : CURSOR_CONTEXT;
	return strings_has(&map->contexts, wanted) ? wanted : NULL;
}

static bool open_in_map(struct daemon *daemon, enum menu_sequel tool)
{
	const char *context = daemon_is_playing(daemon) ? context_in(engine_map(daemon->engine), tool) : NULL;
	if (!context)
		return false;
	if (strcmp(zinput_engine_context(daemon->engine), context) == 0)
		return true;
	if (zinput_engine_push_context(daemon->engine, context) != 0)
		return false;
	recording_add_own(daemon, COMMAND_CONTEXT_PUSH, "name", context);
	return true;
}

void tool_begin(struct daemon *daemon, enum menu_sequel tool)
{
	if (open_in_map(daemon, tool))
		return;
	struct chosen_map chosen;
	if (!chosen_map_parse(&chosen, NULL, tool_map, strlen(tool_map), geteuid(), NULL))
		abort();
	tool_end(daemon);
	struct layer *layer = layer_add(&daemon->layers.tool, daemon->seat.user, NO_HOLDER);
	layers_set_map(&daemon->layers, layer, chosen);
	layer->has_stack = true;
	strings_add(&layer->stack, text_copy(context_in(chosen.map, tool)));
}

void tool_end(struct daemon *daemon)
{
	if (daemon->layers.tool)
		layer_remove(&daemon->layers.tool);
}

void tool_follow(struct daemon *daemon)
{
	if (daemon->layers.tool && engine_stack_depth(daemon->engine) == 1) {
		tool_end(daemon);
		policy_reconsider(daemon);
	}
}
