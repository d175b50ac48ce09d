#include "link.h"

#include "on_demand.h"

#include <errno.h>
#include <libgen.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIRST_RETRY (50 * MS)
#define SLOWEST_RETRY (2000 * MS)

/* A status request follows it, with the next id, as the status event may come after the reply. */
struct question {
	json_int_t id;
	json_t *reply; /* NULL until it has come */
	reply_handler *handler;
	void *data;
	struct question *next;
};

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
	return link->connection ? zinput_client_fd(link->connection) : link->folder_watch;
}

static bool awaits_answer(const struct link *link)
{
	return !link->status || link->questions || link->is_silent;
}

int64_t link_deadline(const struct link *link)
{
	if (link->connection)
		return awaits_answer(link) ? link->answer_due : NEVER;
	return link->folder_watch >= 0 ? NEVER : link->retry_at;
}

bool link_has_unsent(const struct link *link)
{
	return link->connection && client_has_unsent(link->connection);
}

static void start_waiting(struct link *link)
{
	link->answer_due = link_now() + client_timeout_ms() * MS;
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

/* Takes the complaint, which may be NULL, over. Gives whether it is news. */
static bool set_complaint(struct link *link, char *complaint)
{
	AUTO_FREE char *former = link->complaint;
	link->complaint = complaint;
	return !former || !complaint || strcmp(former, complaint) != 0;
}

static void settle(struct question *question, const json_t *otherwise)
{
	question->handler(question->data, question->reply ? question->reply : otherwise);
	json_decref(question->reply);
	free(question);
}

static json_t *refuse(const struct link *link)
{
	return link->complaint ? refusal(ERROR_DISCONNECTED, "%s", link->complaint) : client_refusal(-EPIPE);
}

/* A handler may ask again, so the list is taken first. */
static void give_up_questions(struct link *link)
{
	json_auto_t *refused = refuse(link);
	struct question *next = link->questions;
	link->questions = NULL;
	for (struct question *question; (question = next);) {
		next = question->next;
		settle(question, refused);
	}
}

/* Takes the complaint, which may be NULL, over. */
static void disconnect(struct link *link, char *complaint)
{
	zinput_client_free(link->connection);
	link->client = link->connection = NULL;
	link->is_silent = false;
	set_status(link, NULL);
	retry_later(link);
	if (set_complaint(link, complaint))
		notify(link, NULL);
	give_up_questions(link);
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
	client_ask(link->connection, request, NULL, 0);
}

static ino_t find_socket_file(const struct link *link)
{
	struct stat file;
	return stat(link->path, &file) == 0 ? file.st_ino : 0;
}

static void try_to_connect(struct link *link)
{
	char *complaint = NULL;
	bool is_stopped = !link->may_start_daemon && socket_would_start_daemon(link->path);
	link->may_start_daemon = false;
	link->socket_file = find_socket_file(link);
	if (is_stopped)
		complaint = text_copy("zinputd is stopped; start it with: sudo systemctl start zinput");
	else
		link->connection = client_open(link->path, &complaint);
	link->is_silent = !is_stopped && !link->connection && errno == ETIMEDOUT;
	if (link->connection) {
		/* These do not wait for the greeting, so that the pause is the first thing that the daemon
		 * reads. */
		if (link->pauses)
			post_pause(link);
		client_ask(link->connection, json_pack("{ss sb}", "command", "subscribe", "keys", false),
			   NULL, 0);
		start_waiting(link);
		return;
	}
	retry_later(link);
	watch_folder(link, is_stopped ? SERVICE_FOLDER : link->path);
	if (set_complaint(link, complaint))
		notify(link, NULL);
}

static void take_reply(struct link *link, json_t *reply)
{
	struct question *question = link->questions;
	json_int_t id = json_integer_value(json_object_get(reply, "id"));
	if (question && id == question->id && !question->reply) {
		question->reply = json_incref(reply);
	} else if (question && id == question->id + 1) {
		if (!reply_error(reply))
			set_status(link, reply);
		link->questions = question->next;
		settle(question, reply);
	} else if (*field_text(reply, "warning")) {
		notify(link, reply);
	}
}

static void take_message(struct link *link, json_t *message)
{
	link->is_silent = false;
	set_complaint(link, NULL);
	start_waiting(link);
	if (!*field_text(message, "event")) {
		take_reply(link, message);
		return;
	}
	if (field_is(message, "event", "status")) {
		set_status(link, message);
		link->retry_delay = FIRST_RETRY;
	}
	notify(link, message);
}

static void read_connection(struct link *link)
{
	client_flush(link->connection);
	bool has_ended = zinput_client_dispatch(link->connection) < 0;
	if (!link->client) {
		char *complaint;
		if (!client_is_greeted(link->connection, link->path, &complaint)) {
			if (complaint)
				disconnect(link, complaint);
			return;
		}
		link->client = link->connection;
		start_waiting(link);
	}
	for (json_t *message; (message = client_next_event(link->client)); json_decref(message))
		take_message(link, message);
	if (has_ended)
		disconnect(link, NULL);
}

static void note_silence(struct link *link)
{
	/* Another daemon may have taken the place of one that never hangs up. */
	if (find_socket_file(link) != link->socket_file) {
		disconnect(link, NULL);
		return;
	}
	link->is_silent = true;
	start_waiting(link);
	if (set_complaint(link, text_copy(NO_ANSWER)))
		notify(link, NULL);
	give_up_questions(link);
}

void link_dispatch(struct link *link)
{
	char changes[4096];
	if (link->folder_watch >= 0 && read(link->folder_watch, changes, sizeof changes) > 0) {
		stop_watching(link);
		link->retry_at = 0;
		link->retry_delay = FIRST_RETRY;
	}
	if (!link->connection && link_now() >= link_deadline(link))
		try_to_connect(link);
	if (link->connection)
		read_connection(link);
	if (link->connection && link_now() >= link_deadline(link))
		note_silence(link);
}

void link_ask(struct link *link, json_t *request, const char *map, size_t size, reply_handler *handler,
	      void *data)
{
	json_int_t id = link->connection ? client_ask(link->connection, json_incref(request), map, size) : 0;
	json_decref(request);
	if (id <= 0) {
		json_auto_t *refused = id ? client_refusal((int)id) : refuse(link);
		handler(data, refused);
		return;
	}
	client_ask(link->connection, json_pack("{ss}", "command", "status"), NULL, 0);
	if (!awaits_answer(link) || (link->is_silent && !link->questions))
		start_waiting(link);
	struct question **end = &link->questions;
	while (*end)
		end = &(*end)->next;
	*end = allocate(1, sizeof **end);
	**end = (struct question){.id = id, .handler = handler, .data = data};
}

void link_set_paused(struct link *link, bool paused)
{
	bool changes = paused != link->pauses;
	link->pauses = paused;
	if (changes && link->connection)
		post_pause(link);
}
