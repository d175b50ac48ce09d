/* KDE on Wayland. KWin keeps its list of windows for Plasma's own programs, but tells a script: kwin.js. */
#include "kwin_script.h"
#include "toplevels.h"
#include "util.h"

#include <err.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#define SCRIPT_NAME "zinput-overlay"

enum { MAX_LOADS = 20 };
enum { WORD_KEY, WORD_CLASS, WORD_TITLE, WORD_PID, WORD_FULLSCREEN, WORDS };

struct from_kwin {
	struct toplevels toplevels;
	sd_bus *bus;
	int fd;
	char *kwin; /* its unique name */
	char *script_path;
	int loads;
	GHashTable *by_key; /* the toplevels that have been active, by KWin's ids */
};

/* The script sends one string, of words that are escaped as in a URL. NULL if another program calls. */
static char **read_words(struct from_kwin *kwin, sd_bus_message *message)
{
	const char *text;
	if (g_strcmp0(sd_bus_message_get_sender(message), kwin->kwin) != 0 ||
	    sd_bus_message_read(message, "s", &text) < 0)
		return NULL;
	return g_strsplit(text, " ", WORDS);
}

static char *decode(const char *word)
{
	g_autoptr(GBytes) bytes = g_uri_unescape_bytes(word, -1, NULL, NULL);
	if (!bytes || g_bytes_get_size(bytes) == 0)
		return text_copy("");
	return window_text(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), false);
}

static struct toplevel *take_window(struct from_kwin *kwin, char **words)
{
	struct toplevel *toplevel = g_hash_table_lookup(kwin->by_key, words[WORD_KEY]);
	if (!toplevel) {
		toplevel = toplevels_add(&kwin->toplevels);
		g_hash_table_insert(kwin->by_key, g_strdup(words[WORD_KEY]), toplevel);
	}
	toplevels_rename(&kwin->toplevels, toplevel, decode(words[WORD_CLASS]), decode(words[WORD_TITLE]));
	toplevel->window.pid = (pid_t)clamp((double)strtol(words[WORD_PID], NULL, 10), 0, INT_MAX);
	toplevel->window.is_fullscreen = g_str_equal(words[WORD_FULLSCREEN], "true");
	return toplevel;
}

static int on_active(sd_bus_message *message, void *data, sd_bus_error *error)
{
	struct from_kwin *kwin = data;
	g_auto(GStrv) words = read_words(kwin, message);
	if (!words)
		return -EACCES;
	kwin->toplevels.active = g_strv_length(words) == WORDS ? take_window(kwin, words) : NULL;
	kwin->toplevels.is_stale = true;
	return sd_bus_reply_method_return(message, "");
}

static int on_closed(sd_bus_message *message, void *data, sd_bus_error *error)
{
	struct from_kwin *kwin = data;
	g_auto(GStrv) words = read_words(kwin, message);
	if (!words)
		return -EACCES;
	struct toplevel *toplevel =
		words[WORD_KEY] ? g_hash_table_lookup(kwin->by_key, words[WORD_KEY]) : NULL;
	if (toplevel) {
		g_hash_table_remove(kwin->by_key, words[WORD_KEY]);
		toplevels_remove(&kwin->toplevels, toplevel);
	}
	return sd_bus_reply_method_return(message, "");
}

static void give_up(struct from_kwin *kwin, const char *why)
{
	warnx("KWin does not run our script, so only X11 games are followed: %s", why);
	kwin->toplevels.source.is_lost = true;
}

static bool is_refusal(struct from_kwin *kwin, sd_bus_message *reply)
{
	const sd_bus_error *error = sd_bus_message_get_error(reply);
	if (error)
		give_up(kwin, error->message ? error->message : error->name);
	return error;
}

#define CALL_KWIN(kwin, ...)                                                                                 \
	sd_bus_call_method_async((kwin)->bus, NULL, (kwin)->kwin, "/Scripting", "org.kde.kwin.Scripting",    \
				 __VA_ARGS__)

static int on_started(sd_bus_message *reply, void *data, sd_bus_error *error)
{
	is_refusal(data, reply);
	return 0;
}

static int on_unloaded(sd_bus_message *reply, void *data, sd_bus_error *error);

/* That of an earlier overlay. */
static int unload_script(struct from_kwin *kwin)
{
	return CALL_KWIN(kwin, "unloadScript", on_unloaded, kwin, "s", SCRIPT_NAME);
}

static int on_loaded(sd_bus_message *reply, void *data, sd_bus_error *error)
{
	struct from_kwin *kwin = data;
	int32_t number = -1;
	if (is_refusal(kwin, reply))
		return 0;
	sd_bus_message_read(reply, "i", &number);
	/* This starts all that are not running. The script's own object may be another's, as numbers are
	 * reused. */
	if (number >= 0)
		return CALL_KWIN(kwin, "start", on_started, kwin, "");
	/* KWin unloads only when it is next idle. */
	if (++kwin->loads < MAX_LOADS)
		return unload_script(kwin);
	give_up(kwin, "an earlier one does not unload");
	return 0;
}

static int on_unloaded(sd_bus_message *reply, void *data, sd_bus_error *error)
{
	struct from_kwin *kwin = data;
	if (is_refusal(kwin, reply))
		return 0;
	return CALL_KWIN(kwin, "loadScript", on_loaded, kwin, "ss", kwin->script_path, SCRIPT_NAME);
}

static void load_script(struct from_kwin *kwin)
{
	const char *name = "";
	sd_bus_get_unique_name(kwin->bus, &name);
	g_autofree char *script = g_strdup_printf("var OVERLAY = \"%s\";\n%s", name, KWIN_SCRIPT);
	g_autoptr(GError) error = NULL;
	kwin->script_path = g_build_filename(g_get_user_runtime_dir(), SCRIPT_NAME "-kwin.js", NULL);
	if (g_file_set_contents(kwin->script_path, script, -1, &error))
		unload_script(kwin);
	else
		give_up(kwin, error->message);
}

static bool update(struct window_source *source)
{
	struct from_kwin *kwin = (struct from_kwin *)source;
	int result;
	do
		result = sd_bus_process(kwin->bus, NULL);
	while (result > 0);
	source->is_lost |= result < 0 || sd_bus_flush(kwin->bus) < 0;
	return toplevels_update(&kwin->toplevels);
}

static void close_source(struct window_source *source)
{
	struct from_kwin *kwin = (struct from_kwin *)source;
	lookout_remove(source->lookout, kwin->fd);
	sd_bus_close_unref(kwin->bus);
	g_hash_table_unref(kwin->by_key);
	toplevels_clear(&kwin->toplevels);
	unlink(kwin->script_path);
	g_free(kwin->script_path);
	free(kwin->kwin);
	free(kwin);
}

static char *find_kwin(sd_bus *bus)
{
	sd_bus_message *reply = NULL;
	const char *owner = NULL;
	if (sd_bus_call_method(bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
			       "GetNameOwner", NULL, &reply, "s", "org.kde.KWin") >= 0)
		sd_bus_message_read(reply, "s", &owner);
	char *name = owner ? text_copy(owner) : NULL;
	sd_bus_message_unref(reply);
	return name;
}

struct window_source *source_from_kwin(struct lookout *lookout)
{
	static const sd_bus_vtable methods[] = {
		SD_BUS_VTABLE_START(0),
		SD_BUS_METHOD("Active", "s", "", on_active, SD_BUS_VTABLE_UNPRIVILEGED),
		SD_BUS_METHOD("Closed", "s", "", on_closed, SD_BUS_VTABLE_UNPRIVILEGED),
		SD_BUS_VTABLE_END,
	};
	sd_bus *bus = NULL;
	char *owner = lookout->display->is_wayland && sd_bus_open_user(&bus) >= 0 ? find_kwin(bus) : NULL;
	if (!owner) {
		sd_bus_close_unref(bus);
		return NULL;
	}

	struct from_kwin *kwin = allocate(1, sizeof *kwin);
	*kwin = (struct from_kwin){
		.bus = bus,
		.fd = sd_bus_get_fd(bus),
		.kwin = owner,
		.by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
	};
	toplevels_init(&kwin->toplevels, lookout);
	kwin->toplevels.source.update = update;
	kwin->toplevels.source.close = close_source;
	lookout_add(lookout, kwin->fd);
	sd_bus_add_object_vtable(bus, NULL, "/windows", "org.zinput.Windows", methods, kwin);
	load_script(kwin);
	return &kwin->toplevels.source;
}
