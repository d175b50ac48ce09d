#include "feed.h"

#include "engine_json.h"
#include "map_files.h"

#include <err.h>
#include <glib.h>

enum { NO_SERIAL = -1 };

static void replace(json_t **value, json_t *next)
{
	json_decref(*value);
	*value = json_incref(next);
}

static json_int_t serial_of(const json_t *message)
{
	const json_t *serial = json_object_get(json_object_get(message, "map"), "serial");
	return serial ? json_integer_value(serial) : NO_SERIAL;
}

/* A view may come before its map has been fetched, or after the map has gone. */
static void apply_view(struct feed *feed)
{
	if (feed->map && json_integer_value(json_object_get(feed->view, "map")) == feed->map_serial)
		views_from_json(feed->views, feed->map->count, json_object_get(feed->view, "controls"));
	feed->view_changed = true;
}

static void fetch_map(struct feed *feed)
{
	json_auto_t *reply = client_call(feed->link.client, json_pack("{ss}", "command", "map get"), NULL, 0);
	const json_t *text = json_object_get(reply, "text");
	if (!json_is_string(text))
		return;
	const char *path = field_text(json_object_get(reply, "map"), "path");
	g_autofree char *errors = NULL;
	feed->map_serial = serial_of(reply);
	/* Its pictures lie beside the real file. */
	AUTO_FREE char *file = map_files_resolve(path, NULL);
	feed->map = zinput_map_parse(file && *file ? file : "map", json_string_value(text),
				     json_string_length(text), &errors);
	if (feed->map)
		feed->views = allocate((size_t)feed->map->count, sizeof *feed->views);
	else
		warnx("cannot draw the map in use; is zinputd newer than this overlay?\n%s", errors);
	apply_view(feed);
}

static void follow_status(struct feed *feed)
{
	feed->status_changed = true;
	if (serial_of(feed->link.status) == feed->map_serial)
		return;
	g_clear_pointer(&feed->map, zinput_map_unref);
	g_clear_pointer(&feed->views, free);
	feed->map_serial = NO_SERIAL;
	if (serial_of(feed->link.status) != NO_SERIAL)
		fetch_map(feed);
}

static void take_event(void *data, json_t *event)
{
	struct feed *feed = data;
	if (!event) {
		if (feed->link.complaint)
			warnx("waiting for zinputd: %s", feed->link.complaint);
		replace(&feed->view, NULL);
		replace(&feed->report, NULL);
		replace(&feed->picture, NULL);
		replace(&feed->cursor_question, NULL);
		feed->view_asked = false;
		feed->was_cut_off = true;
		follow_status(feed);
	} else if (field_is(event, "event", "status")) {
		follow_status(feed);
	} else if (field_is(event, "event", "cursor")) {
		replace(&feed->cursor_question, event);
	} else if (field_is(event, "event", "game")) {
		g_queue_push_tail(&feed->choices, json_incref(event));
	} else if (field_is(event, "event", "menu")) {
		g_queue_push_tail(&feed->touches, json_incref(event));
	} else if (field_is(event, "event", "view")) {
		replace(&feed->view, event);
		feed->view_asked = false;
		apply_view(feed);
	}
}

void feed_init(struct feed *feed, const char *socket)
{
	*feed = (struct feed){.map_serial = NO_SERIAL};
	link_init(&feed->link, socket, take_event, feed);
}

const json_t *feed_game(const struct feed *feed)
{
	const json_t *game = json_object_get(feed->link.status, "game");
	return json_is_object(game) ? game : NULL;
}

struct tuning feed_tuning(const struct feed *feed)
{
	const json_t *status = feed->link.status, *game = feed_game(feed);
	return (struct tuning){
		.sensitivity = field_number(game ? game : status, "sensitivity"),
		.scale = game ? field_number(game, "scale") : 1,
		.opacity = field_number(json_object_get(game, "opacity") ? game : status, "opacity"),
	};
}

struct zinput_map *feed_map_in_front(const struct feed *feed)
{
	bool is_a_games_own = *field_text(json_object_get(feed->link.status, "map"), "game");
	return (feed_game(feed) || is_a_games_own) && link_is_paused_by(&feed->link, "focus") ? NULL
											      : feed->map;
}

const char *feed_context(const struct feed *feed)
{
	const json_t *stack = json_object_get(feed->link.status, "stack");
	const char *top = json_string_value(json_array_get(stack, json_array_size(stack) - 1));
	return top ? top : DEFAULT_CONTEXT;
}

void feed_ask_for_view(struct feed *feed)
{
	if (feed->link.client && !feed->view_asked) {
		client_post(feed->link.client, json_pack("{ss}", "command", "view"));
		feed->view_asked = true;
	}
}

/* Takes the request over. */
static void post_if_new(struct feed *feed, json_t **last, json_t *request)
{
	if (feed->link.client && !json_equal(request, *last)) {
		replace(last, request);
		client_post(feed->link.client, json_copy(request));
	}
	json_decref(request);
}

void feed_report(struct feed *feed, json_t *report)
{
	post_if_new(feed, &feed->report, report);
}

static json_t *cursor_request(const struct game_picture *picture)
{
	if (picture->game.width == 0)
		return must(json_pack("{ss}", "command", "cursor"));
	return must(json_pack("{ss sf sf sf sf si si}", "command", "cursor", "left", picture->left, "top",
			      picture->top, "width", picture->width, "height", picture->height, "game_width",
			      picture->game.width, "game_height", picture->game.height));
}

void feed_report_picture(struct feed *feed, const struct game_picture *picture)
{
	json_t *request = cursor_request(picture);
	json_object_set_new(request, "unasked", json_true());
	post_if_new(feed, &feed->picture, request);
}

void feed_answer_cursor(struct feed *feed, const struct placed_cursor *placed)
{
	json_t *answer = cursor_request(&placed->picture);
	if (placed->is_there)
		json_object_update_new(answer, json_pack("{si si}", "x", placed->x, "y", placed->y));
	client_post(feed->link.client, answer);
	replace(&feed->picture, NULL);
}
