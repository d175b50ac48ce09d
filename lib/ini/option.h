/* Option tables: the parser, the editor and the test of the man page all read the same ones. */
#pragma once

#include "ini_file.h"
#include "keys.h"

struct length {
	double value; /* as a position, a negative one (-0 too) counts from the right or bottom edge */
	bool percent; /* else millimetres */
};

struct lengths {
	size_t count;
	struct length of[2];
};

struct chords {
	size_t count;
	struct chord *items;
};

/* A chord to press or, with no keys, a wait. */
struct step {
	struct chord chord;
	uint32_t wait; /* microseconds */
};

struct steps {
	size_t count;
	struct step *items;
};

struct color {
	bool given;
	double red, green, blue;
};

enum switch_verb { SWITCH_NONE, SWITCH_PUSH, SWITCH_POP, SWITCH_SET, SWITCH_TOGGLE, SWITCH_HOLD };

struct context_switch {
	enum switch_verb verb;
	char context[NAME_SIZE];
};

/* How a value is written, and the type of the field that it fills. */
enum option_type {
	OPTION_TEXT,       /* Fire              char *, NULL if not given */
	OPTION_NAME,       /* look              char[NAME_SIZE]; choices, if any, are only suggestions */
	OPTION_CONTEXTS,   /* foot, car or *    struct strings */
	OPTION_FLAG,       /* yes               bool */
	OPTION_NUMBER,     /* 1.5               double, from min to max, with its unit or without */
	OPTION_COUNT,      /* 6                 int, from min to max */
	OPTION_CHOICE,     /* left              int: an index into choices, or NO_CHOICE */
	OPTION_LENGTH,     /* 12mm              struct lengths: one, positive */
	OPTION_POSITION,   /* -18mm, 30%        struct lengths: two */
	OPTION_SIZE,       /* 24mm, 14mm        struct lengths: one or two, positive */
	OPTION_KEY,        /* ctrl+s            struct chord */
	OPTION_FIRST_KEY,  /* e, f              struct chords, of which only the first is sent */
	OPTION_ARROW_KEYS, /* wasd              struct chords: four (up left down right), or none */
	OPTION_KEYS,       /* 1 2 3             struct chords: from min to max */
	OPTION_SHORTCUTS,  /* shift+tab ctrl+1  struct chords: each is modifiers and one other key */
	OPTION_SEQUENCE,   /* q, wait 80ms, e   struct steps */
	OPTION_LABELS,     /* Axe, "Big gun"    struct strings */
	OPTION_COLOR,      /* #ff8800           struct color */
	OPTION_SWITCH, /* push vehicle      struct context_switch; choices are the verbs, from SWITCH_PUSH */
};

enum { NO_CHOICE = -1, FILE_NAME_SIZE = 256 };

struct map_option {
	const char *name; /* NULL ends a table */
	enum option_type type;
	size_t offset;              /* of its field in struct control, or in struct zinput_map for [map] */
	const char *help;           /* one short sentence for players */
	const char *fallback;       /* the default as it would be written; NULL if it is off unless given */
	const char *const *choices; /* ends with NULL */
	double min, max;
	const char *unit;
	double yes;     /* if not 0, a number may be written as a flag, and "yes" is this */
	bool of_action; /* belongs to the action, so a button with "action =" cannot give it */
	bool required;
	/* A name with this ending is a file's, and is kept as written. Its field has FILE_NAME_SIZE. */
	const char *extension;
};

extern const char *const switch_verbs[];

/* Fills the option's field in owner. */
bool option_parse(const struct map_option *option, void *owner, const char *value, char **error);
/* Sets the field to its default. */
void option_init(const struct map_option *option, void *owner);
void option_clear(const struct map_option *option, void *owner);

/* The parts of option_parse() that have files of their own. */
bool option_parse_lengths(const struct map_option *option, struct lengths *lengths, const char *text,
			  char **error);
bool option_parse_sequence(struct steps *steps, const char *value, char **error);
/* As ini_split(), but a chord may have spaces around its "+". */
bool option_split_keys(const char *value, struct strings *items, char **error);
bool option_parse_keys(const struct map_option *option, struct chords *chords, const char *value,
		       char **error);
