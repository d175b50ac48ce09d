/* What keys are called where people read them. */
#pragma once

#include "keys.h"

/* Programs may name a button by its label, so those of LABEL_CAP and LABEL_IMPORTED must not change. */
enum label_style {
	LABEL_FACE, /* on a control: "LMB", "R Shift" */
	LABEL_CAP,  /* on a drawn keyboard, mouse or pad, where its place says the rest: "Left", "Shift" */
	LABEL_IMPORTED, /* in an imported map: "LMB", "RShift" */
	LABEL_TITLE,    /* in a list, after its name in a map: "Mouse left", "Rightshift" */
	LABEL_STYLES,
};

/* Returns the buffer. */
char *key_label(char buffer[KEY_NAME_SIZE], unsigned code, enum label_style style);
/* To be freed. With no keys it is empty, or as a title "None". */
char *chord_label(const struct chord *chord, enum label_style style);
/* The icon that is drawn in place of its label, or NULL. */
const char *key_icon(unsigned code);
