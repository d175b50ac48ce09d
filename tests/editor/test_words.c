/* What the editor calls options and choices. */
#include "fixtures.h"
#include "values.h"

/* KINDS stands for [map]. */
static const struct control *sample(int kind)
{
	static struct control control;
	control.kind = (enum kind_id)kind;
	return kind == KINDS ? NULL : &control;
}

static void assert_plain(const char *text)
{
	static const char raw[] =
		"_|\\b(push|pop|id|action|toggle|hysteresis|threshold|output|turbo|default)\\b";
	ck_assert_msg(!text || !g_regex_match_simple(raw, text, G_REGEX_CASELESS, 0), "\"%s\" is not plain",
		      text);
}

static void assert_choice_has_words(const struct control *control, const struct map_option *option,
				    const char *choice)
{
	const struct choice_words *words = words_of_choice(control, option, choice);
	ck_assert_msg(words, "words.c lacks \"%s = %s\"", option->name, choice);
	assert_plain(words->title);
	assert_plain(words->help);
}

START_TEST(every_option_and_choice_has_plain_words_of_its_own)
{
	const struct control *control = sample(_i);
	g_autoptr(GHashTable) titles = g_hash_table_new(g_str_hash, g_str_equal);
	const struct map_option *option;
	for (size_t i = 0; (option = section_option(control, i)); i++) {
		ck_assert_msg(words_of_option(control, option), "words.c lacks \"%s\" of %s", option->name,
			      control ? kind_name(control->kind) : "map");
		ck_assert(g_hash_table_add(titles, (char *)option_title(control, option)));
		assert_plain(option_title(control, option));
		assert_plain(option_help(control, option));
		if (option->type != OPTION_CHOICE && option->type != OPTION_SWITCH)
			continue;
		if (!option->fallback)
			assert_choice_has_words(control, option, "");
		for (const char *const *choice = option->choices; *choice; choice++)
			assert_choice_has_words(control, option, *choice);
	}
}

START_TEST(all_words_are_for_an_option_that_exists)
{
	g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
	const struct map_option *option;
	for (int kind = 0; kind <= KINDS; kind++)
		for (size_t i = 0; (option = section_option(sample(kind), i)); i++)
			g_hash_table_add(used, (void *)words_of_option(sample(kind), option));
	for (const struct option_words *words = option_words; words->option; words++)
		ck_assert_msg(g_hash_table_contains(used, words), "nothing has \"%s\"", words->option);
}

static const struct {
	const char *option, *value, *summary;
} summaries[] = {
	{"switch", "push keyboard", "Open “Keyboard”"},
	{"switch", "POP", "Go back"},
	{"switch", "set default", "Change to “Main”"},
	{"switch", NULL, "Nowhere"},
	{"toggle", "on", "Until the next tap"},
	{"command", "menu", "Quick menu"},
	{"context", "default, car", "Main, Car"},
	{"icon", "next_weapon", "Next weapon"},
	{"icon", "my_sword.png", "my_sword.png"},
	{"at", "-18mm, 30%", "Right 18mm, top 30%"},
	{"zone", "full", "Whole screen"},
	{"turbo", "10", "10 a second"},
};

START_TEST(a_value_is_told_in_a_players_words)
{
	struct document *document = open_text("[button b]\nat = 20mm, 20mm\nsize = 10mm\n");
	assert_done(edit_set(document, 0, summaries[_i].option, summaries[_i].value, &why));
	g_autofree char *summary =
		value_summary(document, 0, edit_find_option(document, 0, summaries[_i].option), &(bool){0});
	ck_assert_str_eq(summary, summaries[_i].summary);
	document_free(document);
}

#define PLACED "at = 20mm, 20mm\nsize = 20mm\n"

static const char *const warnings[][2] = {
	{"[button b]\n" PLACED "switch = push car\n[drag d]\ncontext = car\nzone = left\n",
	 "give it a button with “Leads to: Go back”"},
	{"[button b]\n" PLACED "key = e\nlong_key = f\nturbo = 5\n",
	 "b · Rapid fire: does nothing with “Long press”"},
	{"[stick s]\n" PLACED "keys = wasd\nsensitivity = 2\n",
	 "Mouse speed: does nothing unless it works as the mouse"},
	{"[button tap_key]\n" PLACED "key = e\n[button b]\n" PLACED "key = f\n",
	 "overlaps “tap_key”; a finger on both goes to \"tap_key\""},
	{"[button a]\n" PLACED "key = shift\n[button b]\nat = 60mm, 60mm\nsize = 9mm\nkey = tab\n",
	 "to “Shortcuts to avoid” in Map settings"},
};

START_TEST(a_warning_is_told_in_the_same_words_and_keeps_the_players_own)
{
	struct document *document = open_text(warnings[_i][0]);
	ck_assert_uint_eq(document_problems(document)->count, 1);
	g_autofree char *text = value_problem(document, document_problems(document)->items);
	ck_assert_msg(strstr(text, warnings[_i][1]), "%s", text);
	document_free(document);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, every_option_and_choice_has_plain_words_of_its_own, 0, KINDS + 1);
	tcase_add_test(tests, all_words_are_for_an_option_that_exists);
	tcase_add_loop_test(tests, a_value_is_told_in_a_players_words, 0, LENGTH(summaries));
	tcase_add_loop_test(tests, a_warning_is_told_in_the_same_words_and_keeps_the_players_own, 0,
			    LENGTH(warnings));
}
