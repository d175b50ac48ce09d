#include "remote.h"

#include "map.h"
#include "namesakes.h"
#include "text.h"

#include <glib.h>

struct errand {
	struct outcome outcome;
	int unanswered;
	void (*next)(struct errand *errand); /* runs when all is answered and nothing has failed; or NULL */
	errand_handler *done;
	char *value;
};

/* Of a Use and a Turn off that overlap, only the later may go on to its next step. */
static const struct errand *latest_pick;

/* It counts as unanswered until its first requests have all been made, and advance() is called. */
static struct errand *errand_new(errand_handler *done, const char *value)
{
	struct errand *errand = g_new(struct errand, 1);
	*errand = (struct errand){.unanswered = 1, .done = done, .value = g_strdup(value)};
	return errand;
}

static void advance(struct errand *errand)
{
	while (errand->unanswered == 1 && errand->next && !errand->outcome.error && errand == latest_pick) {
		void (*step)(struct errand *) = errand->next;
		errand->next = NULL;
		errand->unanswered++;
		step(errand);
		errand->unanswered--;
	}
	if (--errand->unanswered)
		return;
	/* What a pick that was overtaken has warned of no longer holds. */
	if (errand == latest_pick)
		latest_pick = NULL;
	else if (errand->next)
		g_clear_pointer(&errand->outcome.warning, g_free);
	errand->done(&errand->outcome, errand->value);
	g_free(errand->outcome.error);
	g_free(errand->outcome.warning);
	g_free(errand->value);
	g_free(errand);
}

static void on_reply(void *data, const json_t *reply)
{
	struct errand *errand = data;
	struct outcome *outcome = &errand->outcome;
	bool is_only_late = reply_is(reply, ERROR_DISCONNECTED) && remote.connection && remote.is_silent;
	if (reply_error(reply) && !outcome->error)
		outcome->error = g_strconcat(
			reply_error(reply),
			is_only_late ? "\nIf it recovers by itself, it will catch up." : "", NULL);
	if (*field_text(reply, "warning") && !outcome->warning)
		outcome->warning = g_strdup(field_text(reply, "warning"));
	outcome->replaced += (int)field_number(reply, "replaced");
	advance(errand);
}

/* Takes the request over. With a path, that map goes with it. */
static void ask(struct errand *errand, json_t *request, const char *path)
{
	size_t size = 0;
	g_autofree char *text = NULL;
	if (path) {
		g_autofree char *known = path_for_daemon(path);
		json_object_set_new(request, "path", json_string(known));
		text = errand->outcome.error ? NULL : map_read_file(path, &size, &errand->outcome.error);
		if (!text) {
			json_decref(request);
			return;
		}
	}
	errand->unanswered++;
	link_ask(&remote, request, text, size, on_reply, errand);
	remote_watch();
}

static void give(struct errand *errand, const char *command)
{
	ask(errand, json_pack("{ss}", "command", command), NULL);
}

/* "top" reaches a game that has been started with a map of its own. */
static void use(struct errand *errand)
{
	ask(errand, json_pack("{ss sb}", "command", "map use", "top", true), errand->value);
}

/* The first reply has warned of the pause. Asking again gets the warning that still holds, if any. */
static void end_pause(struct errand *errand)
{
	if (!link_is_paused_by(&remote, "player"))
		return;
	g_clear_pointer(&errand->outcome.warning, g_free);
	give(errand, "resume");
	errand->next = use;
}

void remote_use(const char *path, errand_handler *done)
{
	struct errand *errand = errand_new(done, path);
	latest_pick = errand;
	use(errand);
	errand->next = end_pause;
	advance(errand);
}

static void pause_the_rest(struct errand *errand)
{
	if (remote_map("name"))
		give(errand, "pause");
}

static void turn_off_base(struct errand *errand)
{
	if (remote_map("name"))
		give(errand, "map off");
	errand->next = pause_the_rest;
}

/* Under a game's map may lie the base map, or another game's, which only a pause can reach. */
void remote_turn_off(errand_handler *done)
{
	struct errand *errand = errand_new(done, NULL);
	latest_pick = errand;
	ask(errand, json_pack("{ss sb}", "command", "map off", "top", true), NULL);
	errand->next = turn_off_base;
	advance(errand);
}

void remote_set(const char *command, double number, errand_handler *done)
{
	struct errand *errand = errand_new(done, command);
	ask(errand, json_pack("{ss sf}", "command", command, "value", number), NULL);
	advance(errand);
}

/* Such as the "./" in a path that was typed. */
static void add_other_spelling(struct strings *paths, const char *which)
{
	const char *known = field_text(json_object_get(remote.status, which), "path");
	bool is_one = false;
	for (size_t i = 0; i < paths->count; i++) {
		if (g_str_equal(known, paths->items[i]))
			return;
		is_one |= namesakes_are_one(known, paths->items[i]);
	}
	if (is_one)
		strings_add(paths, text_copy(known));
}

void remote_replace(const char *path, const char *former, errand_handler *done, const char *value)
{
	struct errand *errand = errand_new(done, value);
	struct strings paths = {0};
	/* The map's own path is first, so that none is replaced twice. */
	strings_add(&paths, text_copy(path));
	namesakes_add_hidden(&paths, path);
	if (former && !g_str_equal(former, path))
		strings_add(&paths, text_copy(former));
	add_other_spelling(&paths, "map");
	add_other_spelling(&paths, "base_map");

	for (size_t i = 0; i < paths.count && !errand->outcome.error; i++) {
		g_autofree char *known = path_for_daemon(paths.items[i]);
		if (path_is_ambiguous(paths.items[i]))
			fail(&errand->outcome.error,
			     "zinputd cannot tell %s from another file there, as a name is not UTF-8; rename "
			     "one",
			     paths.items[i]);
		else
			ask(errand, json_pack("{ss ss}", "command", "map reload", "replaces", known), path);
	}
	strings_clear(&paths);
	advance(errand);
}
