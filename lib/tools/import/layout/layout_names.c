/* Makes names for controls and contexts out of any text. */
#include "layout.h"

#include "dictionary.h"
#include "text.h"

enum { MAX_STEM = MAX_NAME - 4 }; /* leaves room for "-512" */

/* The text's ASCII letters and digits, with a dash for each gap between them. */
static void make_stem(char stem[NAME_SIZE], const char *text)
{
	AUTO_FREE char *folded = text_fold(text);
	size_t length = 0;

	for (const char *c = folded; *c && length < MAX_STEM; c++) {
		if ((*c >= 'a' && *c <= 'z') || (*c >= '0' && *c <= '9'))
			stem[length++] = *c;
		else if (length > 0 && stem[length - 1] != '-')
			stem[length++] = '-';
	}
	stem[length - (length > 0 && stem[length - 1] == '-')] = '\0';
}

char *layout_name(const struct layout *layout, const char *text, const char *fallback)
{
	json_t *names = layout->names;
	char stem[NAME_SIZE];
	make_stem(stem, text ? text : "");
	if (!stem[0])
		make_stem(stem, fallback);

	char *name = text_copy(stem);
	int number = dictionary_get(names, stem);
	while (dictionary_get(names, name) != NOT_FOUND) {
		free(name);
		name = text_format("%s-%d", stem, ++number);
	}
	dictionary_set(names, stem, number);
	dictionary_set(names, name, 1);
	return name;
}
