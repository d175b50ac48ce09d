/* The pieces of text that an imported map is made of. */
#pragma once

#include "dictionary.h"
#include "map.h"
#include "winlator_elements.h"

#include <stdio.h>

struct writer {
	const struct layout *layout;
	struct strings *notes;
	FILE *out;
	json_t *names; /* for each name in use, the last number that was put after it */
};

/* Says nothing where it is 1, the default. */
void write_factor(FILE *out, const char *option, double value);
void write_text(FILE *out, const char *option, const char *text);
void write_keys(FILE *out, const struct chord *chords, size_t count);
/* Always a rectangle, as a finger hits the bounding box of Winlator's round controls too. */
void begin_control(struct writer *writer, const struct element *element, enum kind_id kind, const char *name);
void end_control(struct writer *writer, const struct element *element, const char *label);
