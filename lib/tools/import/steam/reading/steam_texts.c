/* The titles and labels of a configuration. */
#include "steam_reading.h"

#include "text.h"

#include <string.h>

const char *steam_keep(struct steam_config *config, char *text)
{
	strings_add(&config->texts, text);
	return text;
}

static char *tidy(const char *text)
{
	AUTO_FREE char *line = layout_tidy_text(text, strnlen(text, MAX_TEXT_BYTES + 1));
	return text_copy(text_trim(line));
}

/* To be freed. Files differ in case, and in whether the key has the "#". */
static char *word_key(const char *name)
{
	AUTO_FREE char *line = tidy(name + (*name == '#'));
	return text_fold(line);
}

void steam_read_words(struct steam_config *config, const struct vdf *mappings)
{
	const struct vdf *language = NULL;
	FOR_EACH_VDF(item, mappings) {
		const struct vdf *english = vdf_block(item, "english");
		if (text_is(item->key, "localization") && (english || !language))
			language = english ? english : item->first;
	}
	FOR_EACH_VDF(word, language) {
		AUTO_FREE char *key = word_key(word->key);
		AUTO_FREE char *text = tidy(word->text ? word->text : "");
		json_object_set_new_nocheck(config->words, key, json_string_nocheck(text));
	}
}

const char *steam_words(struct steam_config *config, const char *text)
{
	AUTO_FREE char *line = tidy(text ? text : "");
	const char *words = line;

	if (*line == '#') {
		AUTO_FREE char *key = word_key(line);
		const char *found = json_string_value(json_object_get(config->words, key));
		/* A name that the file lacks is one of Steam's own, but "#1 gun" is no name. */
		bool is_name = key[0] >= 'a' && !strchr(key, ' ');
		words = found || is_name ? found : line;
	}
	return words && *words ? steam_keep(config, text_copy(words)) : NULL;
}

static const char *cut(struct steam_config *config, const char *text, const char *end)
{
	AUTO_FREE char *start = must(strndup(text, (size_t)(end - text)));
	char *bracket = strrchr(start, '(');
	if (bracket && !strchr(bracket, ')'))
		*bracket = '\0';
	const char *trimmed = text_trim(start);
	return *trimmed ? steam_keep(config, text_copy(trimmed)) : NULL;
}

static struct deed *unlabelled(const struct input *input, bool only_chords)
{
	for (struct deed *deed = input->deeds + 1; deed < input->deeds + input->count; deed++)
		if (!deed->label && (!only_chords || deed->gesture == GESTURE_CHORD))
			return deed;
	return NULL;
}

/* As in "Run > Walk". */
static void divide(struct steam_config *config, const struct input *input)
{
	for (struct deed *deed = input->deeds, *next; deed->label && (next = unlabelled(input, false));
	     deed = next) {
		const char *sign = NULL;
		for (const char *const *one = LIST_OF(" > ", " / ", " | "); *one && !sign; one++)
			sign = strstr(deed->label, *one);
		if (!sign)
			return;
		next->label = sign + strlen(" > ");
		deed->label = cut(config, deed->label, sign);
	}
}

/* As in "Swap - Long Press L5". */
static bool ends_with_a_button(const char *text)
{
	const char *word = strrchr(text, ' ') + 1;
	return strlen(word) == 2 && strchr("LR", word[0]) && strchr("12345", word[1]);
}

/* A screen has none of the buttons that "Save - Select + R1" names, and that label is the chord's. */
static void drop_directions(struct steam_config *config, const struct input *input, struct deed *deed)
{
	const char *dash = deed->label ? strstr(deed->label, " - ") : NULL;
	bool names_a_chord = dash && strstr(dash, " + ");
	if (!names_a_chord && !(dash && ends_with_a_button(dash)))
		return;

	const char *label = cut(config, deed->label, dash);
	struct deed *owner = deed;
	if (names_a_chord && deed->gesture == GESTURE_PRESS) {
		deed->label = NULL;
		owner = unlabelled(input, true);
	}
	if (owner)
		owner->label = label;
}

void steam_share_labels(struct steam_config *config, struct input *input)
{
	if (input->count)
		divide(config, input);
	for (size_t i = 0; i < input->count; i++)
		drop_directions(config, input, &input->deeds[i]);
}
