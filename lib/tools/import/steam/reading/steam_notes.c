/* Names what a configuration has that a map cannot. */
#include "steam_reading.h"

#include "dictionary.h"
#include "text.h"

enum { MAX_NOTES = 1000, MAX_TUNING_NAMES = 24 };

void steam_note(struct steam_config *config, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	AUTO_FREE char *text = text_vformat_printable(format, arguments);
	va_end(arguments);

	size_t count = json_object_size(config->noted);
	if (count > MAX_NOTES || dictionary_get(config->noted, text) != NOT_FOUND)
		return;
	dictionary_set(config->noted, text, 1);
	layout_note(config->layout, 0, "%s",
		    count < MAX_NOTES ? text : "more is left out than can be listed");
}

void steam_refuse(struct steam_config *config, const char *what, int limit)
{
	if (!config->refusal)
		fail(&config->refusal, "it has more than the limit of %d %s", limit, what);
}

void steam_pass_over(struct steam_config *config, const struct vdf *settings, const char *const *used)
{
	FOR_EACH_VDF(setting, settings)
		if (text_find(used, setting->key) < 0 && json_object_size(config->tuning) <= MAX_TUNING_NAMES)
			dictionary_set(config->tuning, EXCERPT(setting->key), 1);
}

void steam_note_tuning(struct steam_config *config)
{
	AUTO_FREE char *names = NULL;
	const char *name;
	json_t *value;
	int count = 0;

	json_object_foreach(config->tuning, name, value)
		text_append(&names, "%s%s", names ? ", " : "",
			    count++ < MAX_TUNING_NAMES ? name : "and more");
	if (names)
		steam_note(config, "the controller's own feel and looks are not carried over: %s", names);
}

void steam_note_api_action(struct steam_config *config, const char *action)
{
	if (!config->api_action)
		config->api_action = steam_keep(config, text_copy(EXCERPT(action)));
	steam_note(config, "\"%s\" is an action that only Steam's API can send, and is left out",
		   EXCERPT(action));
}
