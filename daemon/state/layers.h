/* Who chose which map: each user's base map, above it the games' own, and above those the leases. */
#pragma once

#include "ini_file.h"
#include "seat.h"

#include <jansson.h>
#include <zinput.h>

/* The holder of what is no lease. */
#define NO_HOLDER 0
/* Apps are known by Steam's numbers. */
#define NO_APP 0

struct chosen_map {
	struct zinput_map *map; /* NULL for none */
	char *text;             /* valid UTF-8 */
	char *path;             /* NULL if it came from no file; with no map, the file that a lease awaits */
	uid_t uid;
};

struct layer {
	struct layer *next;
	uid_t owner;      /* the user who was at the seat; what ANYONE owns is in force for whoever comes */
	uint32_t holder;  /* a lease's client */
	char *game;       /* whose own map it is, or NULL */
	uint32_t teller;  /* the client that has sent that, while it is connected */
	char *leased_for; /* the game that a lease names, or NULL */
	bool automatic;
	bool see_through; /* a lease that has no map yet */
	double since;
	bool since_is_given;
	bool paused;  /* by the corners */
	uint32_t app; /* its game: the one that was given, or else the one that it has adopted */
	bool app_is_given;
	bool is_for_a_new_game; /* so it adopts none that has a lease */
	struct chosen_map chosen;
	uint64_t serial;
	bool has_stack;       /* false until it has been in force */
	struct strings stack; /* the contexts above "default" */
};

/* Starts zeroed. */
struct layers {
	struct layer *first; /* of the base maps and the leases */
	struct layer *games; /* of the games' own maps: the one that was last in front */
	struct layer *tool;  /* what the quick menu has put over all others, or NULL */
	uint64_t last_serial;
};

bool chosen_map_parse(struct chosen_map *chosen, const char *path, const char *text, size_t size, uid_t uid,
		      char **error);
struct chosen_map chosen_map_copy(const struct chosen_map *chosen);
void chosen_map_clear(struct chosen_map *chosen);

/* For any of the lists. */
struct layer *layer_add(struct layer **link, uid_t owner, uint32_t holder);
void layer_remove(struct layer **link);

/* Both make the layer if there is none. A lease becomes the newest, unless since is before another's. */
struct layer *layers_own_base(struct layers *layers, uid_t owner);
struct layer *layers_take_lease(struct layers *layers, uid_t owner, uint32_t holder, double since);
/* Says whether there was one. */
bool layers_end_lease(struct layers *layers, uint32_t holder);
void layers_clear(struct layers *layers);

/* Takes the map over. A layer with no map hides those below it. */
void layers_set_map(struct layers *layers, struct layer *layer, struct chosen_map chosen);
/* Keeps the engine's stack in the layer, for when that is next taken up. */
void layer_copy_stack(struct layer *layer, const struct zinput_engine *engine);
void layer_forget_stack(struct layer *layer);
/* Takes all that play has left in the other layer, but not its map. */
void layer_inherit(struct layer *layer, const struct layer *from);
bool layer_is_for(const struct layer *layer, uid_t user);

/* These see only the user's layers and ANYONE's, and give NULL if there is none. */
struct layer *layers_base(const struct layers *layers, uid_t user);
/* Of that game, or of any if it is NO_APP. */
struct layer *layers_newest_lease(const struct layers *layers, uid_t user, uint32_t game);
struct layer *layers_over_game(const struct layers *layers, uid_t user, uint32_t game);
/* The game's if it has one. Else another stays in force, so that its game keeps the devices. */
struct layer *layers_top(const struct layers *layers, uid_t user, uint32_t game);
bool layers_wait_for_another(const struct layers *layers, uid_t user);

/* Leases with no game take this one. So does the base map, unless the game has a lease or its own map. */
void layers_adopt_game(struct layers *layers, uid_t user, uint32_t game);

/* own_layers.c: the maps of the games that are open. */

struct layer *own_layers_find(const struct layers *layers, uid_t user, const char *game);
struct layer *own_layers_of_app(const struct layers *layers, uid_t user, uint32_t app);
/* Makes it if there is none, and moves it to the head of the list. */
struct layer *own_layers_raise(struct layers *layers, uid_t user, const char *game);
/* Drops the user's others, but for those of another teller. names is a list of strings. */
void own_layers_keep_only(struct layers *layers, uid_t user, uint32_t teller, const json_t *names);
void own_layers_forget_teller(struct layers *layers, uint32_t teller);
