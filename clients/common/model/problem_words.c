/* A warning of "check" speaks of the file, and the editor tells it in the words of its own pages. An error
 * stays as it is, as it is mended in the line that it quotes. */
#include "edits.h"
#include "values.h"

/* The first that fits wins. Options with a "_" in their names need no line. */
static const char *const phrases[][2] = {
	{"\"avoid\" in [map]", "“Shortcuts to avoid” in Map settings"},
	{"\"default\"", "“Main”"},
	{"push their way", "lead"},
	{"output is mouse", "it works as the mouse"},
	{"output is keys", "it works as four keys"},
	{"output is pointer", "it places the cursor"},
	{"output is pad_left or pad_right", "it works as a gamepad's stick"},
	{"no analog output", "no gradual tilt"},
	{"with directions, follow or an analog output",
	 "with “Directions”, “Follows the thumb” or a gradual tilt"},
	{"pad_lstick_left or mouse_move_left", "one that tilts a gamepad's stick or moves the mouse"},
	{"open, switch or command", "something to open"},
	{"with aim", "with “Aim a skill”"},
	{"without aim", "without “Aim a skill”"},
	{"with toggle", "with “Stays pressed”"},
	{"lets the toggle go", "lets it go"},
	{"without slide", "without “Roll on and off”"},
	{"with follow", "with “Follows the thumb”"},
	{"with key", "with “Key while touched”"},
	{"with a zone", "with a part of the screen"},
	{"the same zone", "the same part of the screen"},
};

static const char *title_of(const struct control *control, const char *name)
{
	const char *title = NULL;
	for (const struct option_words *words = option_words; words->option; words++)
		if (g_str_equal(words->option, name) && (!title || words_apply(words->section, control)))
			title = words->title;
	return title;
}

/* Such as "switch = set car". */
static void append_setting(GString *text, const struct control *control, const char *name, const char *value)
{
	const char *rest = value + strcspn(value, " ");
	g_autofree char *first = g_strndup(value, (size_t)(rest - value));
	const char *choice = choice_title(control, &(struct map_option){name}, first);
	g_string_append_printf(text, "“%s: %s%s”", title_of(control, name), choice,
			       g_str_equal(rest, " default") ? " Main" : rest);
}

/* Gives how many bytes it has taken. What is in quotes is the player's own, or a key. */
static size_t append_next(GString *text, const struct control *control, const char *at)
{
	static const char pattern[] = "\"(?<option>\\w+) = (?<value>[^\"]*)\"|\\[\\w+ (?<control>[^]]+)\\]|"
				      "\"[^\"]*\"|\\w+|.";
	static GRegex *token;
	for (size_t i = 0; i < LENGTH(phrases); i++) {
		if (g_str_has_prefix(at, phrases[i][0])) {
			g_string_append(text, phrases[i][1]);
			return strlen(phrases[i][0]);
		}
	}
	token = token ? token : g_regex_new(pattern, G_REGEX_ANCHORED | G_REGEX_DOTALL, 0, NULL);
	g_autoptr(GMatchInfo) match = NULL;
	g_regex_match(token, at, 0, &match);
	g_autofree char *whole = g_match_info_fetch(match, 0);
	g_autofree char *option = g_match_info_fetch_named(match, "option");
	g_autofree char *value = g_match_info_fetch_named(match, "value");
	g_autofree char *name = g_match_info_fetch_named(match, "control");
	if (option && title_of(control, option))
		append_setting(text, control, option, value);
	else if (name && *name)
		g_string_append_printf(text, "“%s”", name);
	else if (strchr(whole, '_') && title_of(control, whole))
		g_string_append_printf(text, "“%s”", title_of(control, whole));
	else
		g_string_append(text, whole);
	return strlen(whole);
}

char *value_problem_detail(const struct document *document, const struct problem *problem)
{
	const char *end = problem->text[0] == '[' ? strchr(problem->text, ']') : NULL;
	const char *detail = end ? end + 1 + strspn(end + 1, ": ") : problem->text;
	if (document->map->errors.count)
		return g_strdup(detail);

	const struct control *control = document_control(document, problem->control);
	g_autofree char *valid = g_utf8_make_valid(detail, -1);
	GString *text = g_string_new(NULL);
	const char *at = valid;
	if (problem->option && g_str_has_prefix(at, problem->option) && title_of(control, problem->option)) {
		g_string_append(text, title_of(control, problem->option));
		at += strlen(problem->option);
	}
	while (*at)
		at += append_next(text, control, at);
	return g_string_free(text, false);
}

char *value_problem(const struct document *document, const struct problem *problem)
{
	const struct control *control = document_control(document, problem->control);
	if (document->map->errors.count)
		return g_strdup(problem->text);
	g_autofree char *detail = value_problem_detail(document, problem);
	return g_strdup_printf("%s · %s", control ? control->name : "Map settings", detail);
}
