/* What the editor calls each option and choice, and the group that it shows it in. */
#pragma once

#include "map.h"

enum option_group {
	GROUP_BASICS,
	GROUP_STYLE,
	GROUP_EXTRAS,
	GROUP_FEEL,
	GROUP_PLACE,
	GROUP_OTHER,
	OPTION_GROUPS,
};

struct option_words {
	const char *section; /* a kind's name, or "map"; NULL for every kind */
	const char *option;
	enum option_group group;
	const char *title;
	const char *help; /* NULL where the option's own is plain enough */
};

struct choice_words {
	const char *section; /* NULL for any */
	const char *option;
	const char *choice; /* "" for the option left out */
	const char *title, *help;
};

/* Within a group, in the order in which they are shown. Each ends with a NULL option. */
extern const struct option_words option_words[];
extern const struct choice_words choice_words[];
extern const char *const group_titles[OPTION_GROUPS];

/* In all of these, a NULL control stands for [map]. */

bool words_apply(const char *section, const struct control *control);
/* NULL if the table lacks it, which a test prevents. */
const struct option_words *words_of_option(const struct control *control, const struct map_option *option);
const struct choice_words *words_of_choice(const struct control *control, const struct map_option *option,
					   const char *choice);

const char *option_title(const struct control *control, const struct map_option *option);
const char *option_help(const struct control *control, const struct map_option *option);
const char *choice_title(const struct control *control, const struct map_option *option, const char *choice);
