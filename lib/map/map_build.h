/* The steps of map_read(). */
#pragma once

#include "map.h"

/* With every option at its default. The pointer lasts until the next one is added. */
struct control *map_add_control(struct zinput_map *map, enum kind_id kind, const char *name);
/* All maps share what these controls point to. It needs the devices of the map's own. */
void map_add_built_in(struct zinput_map *map);
void map_check_control(struct zinput_map *map, struct control *control);
/* Checks what needs the whole map, turns names into indices, and adds the built-in controls. */
void map_link(struct zinput_map *map);
