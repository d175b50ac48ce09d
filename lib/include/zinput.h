/* libzinput: on-screen touch controls as a library. See libzinput(3).
 *
 * A function that returns int gives 0 or a negative errno, and changes nothing when it fails.
 * An object belongs to one thread at a time. Running out of memory aborts. */
#ifndef ZINPUT_H
#define ZINPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* The virtual store. Keys are at most 32 bytes, in any letter case.
 * Writes fail with -EINVAL (NaN, infinity, an empty key), -ENAMETOOLONG or -ENOSPC (1024 keys hold a value).
 */
struct zinput_virtual;

struct zinput_virtual *zinput_virtual_new(void);
void zinput_virtual_free(struct zinput_virtual *store);
void zinput_virtual_begin_frame(struct zinput_virtual *store);
void zinput_virtual_reset(struct zinput_virtual *store);

int zinput_virtual_set_stick(struct zinput_virtual *store, const char *key, double x, double y);
void zinput_virtual_stick(const struct zinput_virtual *store, const char *key, double *x, double *y);

int zinput_virtual_set_button(struct zinput_virtual *store, const char *key, bool held);
bool zinput_virtual_button(const struct zinput_virtual *store, const char *key);
bool zinput_virtual_button_pressed(const struct zinput_virtual *store, const char *key);
bool zinput_virtual_button_released(const struct zinput_virtual *store, const char *key);

int zinput_virtual_add_drag(struct zinput_virtual *store, const char *key, double dx, double dy);
void zinput_virtual_drag(const struct zinput_virtual *store, const char *key, double *dx, double *dy);

/* Where a drag with output = pointer points, from 0 to 1 across the screen. */
int zinput_virtual_set_pointer(struct zinput_virtual *store, const char *key, double x, double y);
void zinput_virtual_pointer(const struct zinput_virtual *store, const char *key, double *x, double *y);

/* This frame's change of distance, in a drag's units; positive when the fingers part. */
int zinput_virtual_add_pinch(struct zinput_virtual *store, const char *key, double delta);
double zinput_virtual_pinch(const struct zinput_virtual *store, const char *key);

/* The slice chosen in this frame, from 1; 0 is none. */
int zinput_virtual_set_radial(struct zinput_virtual *store, const char *key, unsigned slice);
unsigned zinput_virtual_radial(const struct zinput_virtual *store, const char *key);

/* The cell that is held, from 1; 0 is none. */
int zinput_virtual_set_strip(struct zinput_virtual *store, const char *key, unsigned cell);
unsigned zinput_virtual_strip(const struct zinput_virtual *store, const char *key);

/* Returns how many fingers are on a touch region, and where the last to move is, from 0 to 1. */
unsigned zinput_virtual_touch(const struct zinput_virtual *store, const char *key, double *x, double *y);

enum zinput_device {
	ZINPUT_DEVICE_KEYBOARD,
	ZINPUT_DEVICE_MOUSE,
	ZINPUT_DEVICE_POINTER,
	ZINPUT_DEVICE_GAMEPAD,
	ZINPUT_DEVICE_TOUCHSCREEN,
};

/* A parsed map: immutable and counted. A map with errors gives NULL and, if errors is not NULL, all the
 * messages as lines of "ORIGIN:LINE: ...", for the caller to free(). */
struct zinput_map;

struct zinput_map *zinput_map_parse(const char *origin, const char *text, size_t size, char **errors);
struct zinput_map *zinput_map_load(const char *path, char **errors);
struct zinput_map *zinput_map_ref(struct zinput_map *map);
void zinput_map_unref(struct zinput_map *map);
const char *zinput_map_name(const struct zinput_map *map);
bool zinput_map_uses_device(const struct zinput_map *map, enum zinput_device device);

/* Later versions add types: skip those that you do not know. */
enum zinput_event_type {
	ZINPUT_EVENT_REPORT,     /* the events of this device since its last report happen together */
	ZINPUT_EVENT_KEY,        /* code: KEY_* or BTN_*; value: 1 down, 0 up */
	ZINPUT_EVENT_MOTION,     /* dx, dy: mouse counts */
	ZINPUT_EVENT_WHEEL,      /* dx, dy: steps, positive to the right and up */
	ZINPUT_EVENT_POSITION,   /* x, y: the pointer's place */
	ZINPUT_EVENT_AXIS,       /* code: ABS_*; value: in the range of an Xbox 360 pad */
	ZINPUT_EVENT_TOUCH_DOWN, /* code: a slot below ZINPUT_TOUCH_SLOTS; x, y */
	ZINPUT_EVENT_TOUCH_MOVE, /* the same */
	ZINPUT_EVENT_TOUCH_UP,   /* code: the slot */
};

#define ZINPUT_TOUCH_SLOTS 16

/* Only the engine makes these, so later versions may add fields at the end. */
struct zinput_event {
	uint64_t time;
	enum zinput_event_type type;
	enum zinput_device device;
	uint32_t code;
	int32_t value;
	int32_t dx, dy;
	double x, y;     /* from 0 to 1 across the upright screen */
	uint32_t screen; /* whose x and y they are */
};

enum zinput_touch_phase {
	ZINPUT_TOUCH_DOWN,
	ZINPUT_TOUCH_MOVE,
	ZINPUT_TOUCH_UP,
	ZINPUT_TOUCH_CANCEL,
};

#define ZINPUT_NO_DEADLINE UINT64_MAX

/* The engine opens no device and reads no clock. Times are in microseconds, from any start.
 * Touches, store writes and commands reach the output at the next zinput_engine_advance(). */
struct zinput_engine;

struct zinput_engine *zinput_engine_new(void);
void zinput_engine_free(struct zinput_engine *engine);
/* The engine's own store: not to be freed, and zinput_engine_advance() crosses its frame boundary. */
struct zinput_virtual *zinput_engine_virtual(struct zinput_engine *engine);

/* Adds or resizes an upright screen, whose touches run from 0 to width and height. At most 16. */
int zinput_engine_set_screen(struct zinput_engine *engine, uint32_t screen, double width, double height,
			     double width_mm, double height_mm);
void zinput_engine_remove_screen(struct zinput_engine *engine, uint32_t screen);

/* The engine takes a reference of its own. NULL is no map. A reload keeps the context stack. */
void zinput_engine_use_map(struct zinput_engine *engine, struct zinput_map *map);
void zinput_engine_reload_map(struct zinput_engine *engine, struct zinput_map *map);

/* Fails with -ENODEV (no such screen), -EINVAL (NaN, infinity) or -ENOSPC (64 fingers are down). */
int zinput_engine_touch(struct zinput_engine *engine, uint64_t time, uint32_t screen, int32_t finger,
			enum zinput_touch_phase phase, double x, double y);

/* Ends the frame: derives the output, queues what changed, and crosses the store's frame boundary. */
void zinput_engine_advance(struct zinput_engine *engine, uint64_t time);
/* When zinput_engine_advance() is next due with no input; or ZINPUT_NO_DEADLINE, which as a time is "now". */
uint64_t zinput_engine_deadline(const struct zinput_engine *engine);
/* NULL when the queue is empty. The event is valid until the next call on the engine. */
const struct zinput_event *zinput_engine_next_event(struct zinput_engine *engine);

/* Fail with -EINVAL or -ENAMETOOLONG (a bad name), -ENOSPC (32 deep) or -ENOENT (only "default" is left). */
int zinput_engine_push_context(struct zinput_engine *engine, const char *name);
int zinput_engine_pop_context(struct zinput_engine *engine);
/* Replaces all that is above "default"; with "default" itself it empties the stack. */
int zinput_engine_set_context(struct zinput_engine *engine, const char *name);
const char *zinput_engine_context(const struct zinput_engine *engine);

/* Claims are counted, and outlive maps. Fail as above, -ENOSPC past 1024 names, -ENOENT if not claimed. */
int zinput_engine_claim(struct zinput_engine *engine, const char *name);
int zinput_engine_unclaim(struct zinput_engine *engine, const char *name);

/* Fails with -ERANGE outside 0.001 to 1000. */
int zinput_engine_set_sensitivity(struct zinput_engine *engine, double sensitivity);
double zinput_engine_sensitivity(const struct zinput_engine *engine);

void zinput_engine_set_paused(struct zinput_engine *engine, bool paused);
/* Queues the release of everything at once. Then only the map and the screens are as they were. */
void zinput_engine_reset(struct zinput_engine *engine);

/* A connection to zinputd. Messages are the JSON objects of zinput-protocol(7), as text. */
struct zinput_client;

/* A NULL path is $ZINPUT_SOCKET, else /run/zinput.sock. Gives NULL on failure, with errno set and, if error
 * is not NULL, a message for the caller to free(). */
struct zinput_client *zinput_client_connect(const char *path, char **error);
void zinput_client_free(struct zinput_client *client);
/* Readable when zinput_client_dispatch() has work. */
int zinput_client_fd(const struct zinput_client *client);
/* Sends a request, then size bytes of data, and waits for the reply, which is valid until the next request.
 * The id and the size are filled in. Gives -EREMOTEIO, with the reply, if the daemon refused.
 * Events that came meanwhile are queued: read them before you wait on the descriptor again. */
int zinput_client_request(struct zinput_client *client, const char *request, const void *data, size_t size,
			  const char **reply);
/* Reads what has arrived, without blocking. Gives -EPIPE once the daemon is gone. */
int zinput_client_dispatch(struct zinput_client *client);
/* NULL when the queue is empty. The text is valid until the next call of this function. */
const char *zinput_client_next_event(struct zinput_client *client);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
