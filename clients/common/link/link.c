#include "link.h"

#include "on_demand.h"

#include <libgen.h>
#include <sys/inotify.h>
#include <unistd.h>

#define FIRST_RETRY (50 * MS)
#define SLOWEST_RETRY (2000 * MS)

int64_t link_now(void)
{
	return (int64_t)clock_now();
}

void link_init(struct link *link, const char *path, link_handler *handler, void *data)
{
	*link = (struct link){
		.path = socket_path(path), handler, data, .folder_watch = -1, .retry_delay = FIRST_RETRY};
}

int link_fd(const struct link *link)
{
	return link->client ? zinput_client_fd(link->client) : link->folder_watch;
}

int64_t link_deadline(const struct link *link)
{
	return link_fd(link) >= 0 ? NEVER : link->retry_at;
}

static void notify(const struct link *link, json_t *event)
{
	if (link->handler)
		link->handler(link->data, event);
}

static void set_status(struct link *link, json_t *status)
{
	json_decref(link->status);
	link->status = json_incref(status);
}

static void retry_later(struct link *link)
{
	link->retry_at = link_now() + link->retry_delay;
	link->retry_delay = link->retry_delay < SLOWEST_RETRY / 2 ? 2 * link->retry_delay : SLOWEST_RETRY;
}

static void disconnect(struct link *link)
{
	zinput_client_free(link->client);
	link->client = NULL;
	set_status(link, NULL);
	retry_later(link);
	notify(link, NULL);
}

static void stop_watching(struct link *link)
{
	close(link->folder_watch);
	link->folder_watch = -1;
}

/* While a file in the socket's folder is awaited, the folder tells when it appears, and no timer is needed.
 */
static void watch_folder(struct link *link, const char *awaited)
{
	AUTO_FREE char *path = text_copy(awaited);
	link->folder_watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
	if (inotify_add_watch(link->folder_watch, dirname(path), IN_CREATE | IN_MOVED_TO | IN_DELETE_SELF) <
		    0 ||
	    access(awaited, F_OK) == 0)
		stop_watching(link);
}

static void post_pause(const struct link *link)
{
	json_t *request = json_pack("{ss sb}", "command", link->pauses ? "pause" : "resume", "client", true);
	if (link->pauses && link->only_in_front)
		json_object_set_new(request, "in_front", json_true());
	client_post(link->client, request);
}

static void try_to_connect(struct link *link)
{
	AUTO_FREE char *former = link->complaint;
	link->complaint = NULL;
	bool is_stopped = !link->may_start_daemon && socket_would_start_daemon(link->path);
	link->may_start_daemon = false;
	if (is_stopped)
		link->complaint = text_copy("zinputd is stopped; start it with: sudo systemctl start zinput");
	else
		link->client = zinput_client_connect(link->path, &link->complaint);
	if (link->client) {
		client_post(link->client, json_pack("{ss sb}", "command", "subscribe", "keys", false));
		if (link->pauses)
			post_pause(link);
		return;
	}
	retry_later(link);
	watch_folder(link, is_stopped ? SERVICE_FOLDER : link->path);
	if (!former || strcmp(former, link->complaint) != 0)
		notify(link, NULL);
}

void link_dispatch(struct link *link)
{
	char changes[4096];
	if (link->folder_watch >= 0 && read(link->folder_watch, changes, sizeof changes) > 0) {
		stop_watching(link);
		link->retry_at = 0;
		link->retry_delay = FIRST_RETRY;
	}
	if (link_now() >= link_deadline(link))
		try_to_connect(link);
	if (link->client && zinput_client_dispatch(link->client) < 0)
		disconnect(link);

	for (json_t *event; link->client && (event = client_next_event(link->client)); json_decref(event)) {
		if (field_is(event, "event", "status")) {
			set_status(link, event);
			link->retry_delay = FIRST_RETRY;
		}
		notify(link, event);
	}
}

void link_refresh(struct link *link)
{
	json_auto_t *status = client_call(link->client, json_pack("{ss}", "command", "status"), NULL, 0);
	if (reply_error(status)) {
		disconnect(link);
		return;
	}
	set_status(link, status);
	link_dispatch(link);
}

void link_set_paused(struct link *link, bool paused)
{
	bool changes = paused != link->pauses;
	link->pauses = paused;
	if (changes && link->client)
		post_pause(link);
}

bool link_is_paused_by(const struct link *link, const char *reason)
{
	json_auto_t *wanted = json_string(reason);
	const json_t *reasons = json_object_get(link->status, "paused_by");
	for (size_t i = 0; i < json_array_size(reasons); i++)
		if (json_equal(json_array_get(reasons, i), wanted))
			return true;
	return false;
}

const json_t *link_find_screen(const json_t *screens, bool builtin)
{
	for (size_t i = 0; i < json_array_size(screens); i++)
		if (field_flag(json_array_get(screens, i), "builtin") == builtin)
			return json_array_get(screens, i);
	return NULL;
}

bool link_screen_size(const json_t *screen, struct size_mm *size)
{
	*size = (struct size_mm){field_number(screen, "width_mm"), field_number(screen, "height_mm")};
	return size->width > 0 && size->height > 0;
}
