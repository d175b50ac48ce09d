#include "label_icons.h"

#include "control.h"

const char *icon_for_label(const char *label)
{
	int found = text_find(icon_names, label);
	return found < 0 ? NULL : icon_names[found];
}
