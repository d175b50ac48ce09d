libzinput(3)

# NAME

libzinput - zinput's engine, virtual store and socket client

# SYNOPSIS

*#include <zinput.h>*

cc game.c $(pkg-config --cflags --libs zinput)

# DESCRIPTION

The engine turns touches into key, mouse and gamepad events by a
*zinput-map*(5). It opens no device and reads no clock, so a game or a launcher
can embed it without the daemon. The client talks to a running *zinputd*(8).

A function that returns *int* gives 0 or a negative errno, and changes nothing
when it fails. An object belongs to one thread at a time. Running out of memory
aborts. Times are microseconds from any start, and never go back. A name or key
has at most 32 bytes of UTF-8, in any letter case; else it gives *-EINVAL* or
*-ENAMETOOLONG*. Functions that free take NULL, and so does each that takes a map
or a client: a NULL map has the name "" and uses no device, and a NULL client
gives *-EPIPE*.

# THE VIRTUAL STORE

Fingers and programs write here, and the last write wins. What is unset reads as
zero. NaN and infinity give *-EINVAL*, and a new key gives *-ENOSPC* once 1024
that no control has hold a value.

```
struct zinput_virtual *zinput_virtual_new(void);
void zinput_virtual_free(store);
void zinput_virtual_begin_frame(store);
void zinput_virtual_reset(store);
```

*begin_frame* crosses the frame boundary. *reset* clears every value and edge.

```
int  zinput_virtual_set_stick(store, key, double x, double y);
void zinput_virtual_stick(store, key, double *x, double *y);
```

Each axis is clamped to [-1, 1], with y downwards, and stays until it is set
again. The key is the stick's zone, or else its name, as for all but buttons.

```
int  zinput_virtual_set_button(store, key, bool held);
bool zinput_virtual_button(store, key);
bool zinput_virtual_button_pressed(store, key);
bool zinput_virtual_button_released(store, key);
```

*button* is true at once. *pressed* and *released* are true from the next frame
boundary until the one after it; only the state at a boundary counts. In an
engine's store the key is a button's id, else its label, else its zone.

```
int    zinput_virtual_add_drag(store, key, double dx, double dy);
void   zinput_virtual_drag(store, key, double *dx, double *dy);
int    zinput_virtual_add_pinch(store, key, double delta);
double zinput_virtual_pinch(store, key);
```

The sums of this frame. The screen's shorter side is 800.

```
int      zinput_virtual_set_radial(store, key, unsigned slice);
unsigned zinput_virtual_radial(store, key);
int      zinput_virtual_set_strip(store, key, unsigned cell);
unsigned zinput_virtual_strip(store, key);
```

Counted from 1; 0 is none. A slice is chosen for one frame, and a cell is held.

```
int      zinput_virtual_set_pointer(store, key, double x, double y);
void     zinput_virtual_pointer(store, key, double *x, double *y);
unsigned zinput_virtual_touch(store, key, double *x, double *y);
```

The place, from 0 to 1, of a drag with *output = pointer*, or of the finger that
last moved on a touch region. *touch* returns the region's count of fingers.

# MAPS

```
struct zinput_map *zinput_map_parse(const char *origin, const char *text,
                                    size_t size, char **errors);
struct zinput_map *zinput_map_load(const char *path, char **errors);
struct zinput_map *zinput_map_ref(map);
void zinput_map_unref(map);
const char *zinput_map_name(map);
bool zinput_map_uses_device(map, enum zinput_device device);
```

A map is immutable. One with errors gives NULL and, if _errors_ is not NULL, all
the messages as lines of "_origin_:_line_: ...", for the caller to *free*(3).
Every map uses the keyboard, as it has the built-in one.

# THE ENGINE

```
struct zinput_engine *zinput_engine_new(void);
void zinput_engine_free(engine);
struct zinput_virtual *zinput_engine_virtual(engine);
void zinput_engine_use_map(engine, map);
void zinput_engine_reload_map(engine, map);
```

The engine owns its store, so freeing that does nothing. It takes a reference to
the map, which may be NULL.
A reload keeps the context stack. Going from a map to none clears the store.

```
int  zinput_engine_set_screen(engine, uint32_t screen, double width,
                              double height, double width_mm, double height_mm);
void zinput_engine_remove_screen(engine, uint32_t screen);
int  zinput_engine_touch(engine, uint64_t time, uint32_t screen, int32_t finger,
                         enum zinput_touch_phase phase, double x, double y);
```

Screens are upright, and have numbers of your choice; there may be 16. Resizing
one cancels its fingers, and removing one also undoes latches. The phase is
*ZINPUT_TOUCH_DOWN*, *\_MOVE*, *\_UP* or *\_CANCEL*; the last two ignore _x_ and
_y_. A touch gives *-ENODEV* for an unknown screen, and *-ENOSPC* past 64 fingers.
A finger's second landing or lift in one frame ends that frame by itself.

```
void zinput_engine_advance(engine, uint64_t time);
uint64_t zinput_engine_deadline(engine);
const struct zinput_event *zinput_engine_next_event(engine);
```

*advance* ends the frame: it derives the output, queues what changed, and
crosses the store's frame boundary. So read sums and choices before it, and edges
after it. Call it after each frame of touches, after each command or store write,
and at the *deadline*, which may be the present time or *ZINPUT_NO_DEADLINE*.
Calling it once a display frame also works. As a _time_, here or in a touch,
*ZINPUT_NO_DEADLINE* stands for the present, so _advance(engine,
deadline(engine))_ is always safe.

```
int zinput_engine_push_context(engine, const char *name);
int zinput_engine_pop_context(engine);
int zinput_engine_set_context(engine, const char *name);
const char *zinput_engine_context(engine);
```

A push gives *-ENOSPC* at a depth of 32, and a pop *-ENOENT* when only *default*
is left. *set* replaces all that is above *default*.

```
int zinput_engine_claim(engine, const char *name);
int zinput_engine_unclaim(engine, const char *name);
```

A claimed control still fills the store, but emits nothing: a button with *drag*
adds to that drag's sum, and does not move the mouse. Claims are counted, outlive
maps, and may have 1024 names.

```
int zinput_engine_set_sensitivity(engine, double sensitivity);
double zinput_engine_sensitivity(engine);
void zinput_engine_set_paused(engine, bool paused);
void zinput_engine_reset(engine);
```

The sensitivity runs from 0.001 to 1000; else it gives *-ERANGE*. A pause
releases everything, clears the store, and ignores touches and store writes.
*reset* queues the release of everything at once, and forgets all but the map and
the screens, the time included.

A map's *cursor* and a button's *command* are for *zinputd*(8), and do nothing
here: a program that knows when its menus are open pushes the context itself. A
*hidden* control takes no finger, and still reads the store.

# EVENTS

An event is valid until the next call on the engine. It has a *time*, a *type*
and a *device*: *ZINPUT_DEVICE_KEYBOARD*, *\_MOUSE*, *\_POINTER*, *\_GAMEPAD* or
*\_TOUCHSCREEN*. Later versions may add types and fields.

*ZINPUT_EVENT_REPORT*
	The device's events since its last report happen together.

*ZINPUT_EVENT_KEY*
	*code* is evdev's, and *value* is 1 or 0.

*ZINPUT_EVENT_MOTION*, *ZINPUT_EVENT_WHEEL*
	*dx* and *dy* are counts, or steps to the right and up.

*ZINPUT_EVENT_POSITION*
	*x* and *y* run from 0 to 1 across the *screen*.

*ZINPUT_EVENT_AXIS*
	*code* and *value* are those of an Xbox 360 pad.

*ZINPUT_EVENT_TOUCH_DOWN*, *ZINPUT_EVENT_TOUCH_MOVE*, *ZINPUT_EVENT_TOUCH_UP*
	*code* is a slot below *ZINPUT_TOUCH_SLOTS*, with *x*, *y* and *screen*.

# THE CLIENT

Requests, replies and events are the JSON objects of *zinput-protocol*(7).

```
struct zinput_client *zinput_client_connect(const char *path, char **error);
void zinput_client_free(client);
```

A NULL _path_ is *$ZINPUT_SOCKET*, else _/run/zinput.sock_. A failure gives NULL,
sets errno and, if _error_ is not NULL, a message for the caller to *free*(3).
The greeting and each reply are awaited for 1.5 s, or for *$ZINPUT_TIMEOUT_MS*
milliseconds; after *-ETIMEDOUT* the connection is of no more use.

```
int zinput_client_request(client, const char *request, const void *data,
                          size_t size, const char **reply);
```

Sends the request, with its *id* and *size* filled in, then the _data_, and waits
for the reply, which is valid until the next request. A refusal gives
*-EREMOTEIO*, and the reply too.

```
int zinput_client_fd(client);
int zinput_client_dispatch(client);
const char *zinput_client_next_event(client);
```

When the descriptor is readable, call *dispatch*, which never blocks, and gives
*-EPIPE* once the daemon is gone. Then read events until there is none. Do so
after a request too, as events may have come with its reply.

# EXAMPLE

_/usr/share/doc/zinput/examples/embed.c_ plays a tap through the engine.

# SEE ALSO

*zinput-map*(5), *zinput-protocol*(7), *zinputd*(8)
