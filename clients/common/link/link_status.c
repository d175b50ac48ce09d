/* Reads the status that the link keeps. */
#include "link.h"

bool link_is_paused_by(const struct link *link, const char *reason)
{
	json_auto_t *wanted = json_string(reason);
	const json_t *reasons = json_object_get(link->status, "paused_by");
	for (size_t i = 0; i < json_array_size(reasons); i++)
		if (json_equal(json_array_get(reasons, i), wanted))
			return true;
	return false;
}

bool link_is_at_seat(const struct link *link)
{
	return link->status && !link_is_paused_by(link, "lock") && !link_is_paused_by(link, "sleep") &&
	       !link_is_paused_by(link, "seat");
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
