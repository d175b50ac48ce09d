/* What becomes of labels when their keys change. */
#include "fixtures.h"
#include "key_label.h"
#include "labels.h"

static struct document *open_list(const char *kind, const char *keys, const char *labels)
{
	g_autofree char *text = g_strdup_printf("[%s it]\nzone = full\nkeys = %s\n", kind, keys);
	struct document *document = open_text(text);
	source_set(document, 0, "labels", labels);
	return document;
}

static struct key_list list_of(struct document *document)
{
	return key_list_read(document, 0, edit_find_option(document, 0, "keys"));
}

static struct chord chord_of(const char *text)
{
	struct chord chord;
	assert_done(chord_parse(&chord, text, &why));
	return chord;
}

enum change { KEY, LABEL, RAISE, REMOVE, ALL_KEYS };

static const struct {
	const char *keys, *labels;
	enum change change;
	size_t item;
	const char *text;
	const char *keys_then, *labels_then;
} changes[] = {
	/* A typed label stays, and one that names the key follows it. */
	{"1 2", "Fist, Pistol", KEY, 1, "q", "1 q", "Fist, Pistol"},
	{"1 2", "Fist Pistol", KEY, 0, "2", "2 2", "Fist Pistol"},
	{"1 2", "Fist, 2", KEY, 1, "mouse_left", "1 mouse_left", "Fist, LMB"},
	{"1 mouse_left", "Fist, LMB", KEY, 1, "up", "1 up", "Fist, ↑"},
	{"1 up", "Fist, up", KEY, 1, "ctrl+s", "1 ctrl+s", "Fist, Ctrl+S"},
	{"1 esc", "Fist, Escape", KEY, 1, "none", "1 none", "Fist, \"\""},
	{"1 none", "Fist, \"\"", KEY, 1, "e", "1 e", "Fist, E"},
	{"1 2", NULL, KEY, 1, "e", "1 e", NULL},
	/* As the importer writes them. */
	{"kp7 rightalt", "Num 7, AltGr", KEY, 1, "e", "kp7 e", "\"Num 7\", E"},
	{"e f", "E, F", KEY, 0, "g", "g f", NULL},
	/* Adding, also where a label was waiting for its key. */
	{"1 2", "Fist, Pistol", KEY, 2, "1", "1 2 1", "Fist, Pistol, 1"},
	{"1 2", "Fist, Pistol, BFG", KEY, 2, "7", "1 2 7", "Fist, Pistol, BFG"},
	/* Keys that could not be read. */
	{"1 spcae 3", "A, B, C", KEY, 1, "space", "none space none", "A, B, C"},

	{"ctrl+s 2", NULL, LABEL, 0, "Big, \"bad\" ; gun", "ctrl+s 2", "\"Big, \\\"bad\\\" ; gun\", 2"},
	{"1 2", "Fist, Pistol", LABEL, 0, "", "1 2", "1, Pistol"},
	{"1 2", "1, Pistol", LABEL, 1, "", "1 2", NULL},

	{"1 2 3", "Fist, 2, Gun", RAISE, 2, NULL, "1 3 2", "Fist, Gun, 2"},
	{"1 1", "Fist, Saw", RAISE, 1, NULL, "1 1", "Saw, Fist"},
	{"1 2 3", NULL, RAISE, 1, NULL, "2 1 3", NULL},
	{"1 1 3", "Fist, Saw, 3", REMOVE, 0, NULL, "1 3", "Saw, 3"},
	{"1 2 3", "1, Pistol, 3", REMOVE, 1, NULL, "1 3", NULL},

	/* As a preset sets them. */
	{"1 2 3", "Fist, Pistol, Gun", ALL_KEYS, 0, "3 1", "3 1", "Gun, Fist"},
	{"1 2 3", "Fist, 2, 3", ALL_KEYS, 0, "q w e r", "q w e r", "Fist, W, E, R"},
	{"1 2", "Fist, Pistol", ALL_KEYS, 0, "0 1 2", "0 1 2", "0, Fist, Pistol"},
};

START_TEST(the_labels_of_a_radial_or_a_strip_follow_its_keys_and_one_undo_brings_both_back)
{
	const __typeof__(*changes) *test = &changes[_i / 2];
	struct document *document = open_list(_i % 2 ? "strip" : "radial", test->keys, test->labels);
	document_commit(document);
	document_mark_clean(document, NULL);
	struct key_list list = list_of(document);
	struct chord chord = chord_of(test->change == KEY ? test->text : "none");

	if (test->change == KEY)
		key_list_set_key(&list, test->item, &chord);
	else if (test->change == LABEL)
		key_list_set_label(&list, test->item, test->text);
	else if (test->change == RAISE)
		key_list_move(&list, test->item, test->item - 1);
	else if (test->change == REMOVE)
		key_list_remove(&list, test->item);
	else
		assert_done(edit_set(document, 0, "keys", test->text, &why));

	assert_option(document, "it", "keys", test->keys_then);
	assert_option(document, "it", "labels", test->labels_then);
	assert_valid(document);
	document_undo(document);
	ck_assert(!document_is_modified(document));
	document_free(document);
}

START_TEST(no_label_that_zinput_gives_a_key_outlives_it)
{
	struct document *document = open_list("radial", "1 2", NULL);
	struct chord other = chord_of("ctrl+f5");
	for (unsigned code = 0; code < KEY_CODES; code++) {
		if (key_classify(code) == KEY_CLASS_NONE)
			continue;
		char label[KEY_NAME_SIZE];
		struct key_list list = list_of(document);
		key_list_set_key(&list, 0, &(struct chord){1, {(uint16_t)code}});
		list = list_of(document);
		key_list_set_label(&list, 1, "Typed");
		list = list_of(document);
		key_list_set_label(&list, 0, key_label(label, code, _i));
		list = list_of(document);
		key_list_set_key(&list, 0, &other);
		assert_option(document, "it", "labels", "Ctrl+F5, Typed");
	}
	document_free(document);
}

START_TEST(a_typed_label_is_read_back_as_it_was_typed)
{
	static const char *const texts[] = {"Big, \"bad\" ; gun", "#3", "two words"};
	struct document *document = open_list("strip", "1", NULL);
	struct key_list list = list_of(document);
	key_list_set_label(&list, 0, texts[_i]);
	assert_valid(document);
	ck_assert_str_eq(list_of(document).labels[0], texts[_i]);
	document_free(document);
}

static const struct {
	const char *kind, *lines, *option, *value;
	const char *label_then, *icon_then;
} faces[] = {
	{"button", "key = e\nlabel = E", "key", "f", "F"},
	{"button", "key = e\nlabel = E", "key", "semicolon", "\";\""},
	{"button", "key = e\nlabel = E", "key", NULL, NULL},
	{"button", "key = e\nlabel = Use", "key", "f", "Use"},
	{"button", "key = e\nlabel = \"\"", "key", "f", "\"\""},
	{"button", "key = mouse_left\nlabel = LMB\nicon = fire", "key", "pad_r2", "R2", "fire"},
	{"button", "key = enter\nlabel = OK\nicon = enter", "key", "space", "OK", NULL},
	{"button", "key = rightshift\nicon = shift", "key", "space", NULL, NULL},
	{"button", "key = e\nicon = enter", "key", "f", NULL, "enter"},
	{"button", "key = left\nicon = left", "key", "a", NULL, "left"},
	{"button", "key = e\nlong_key = e\nlabel = E", "long_key", "f", "E"},
	{"button", "key = e\nlabel = E\n[button other]\nzone = right\nkey = q", "action", "other", "Q"},
	{"button", "key = mouse_left\nicon = mouse_left", "key", "e", NULL, NULL},
	{"button", "key = mouse_left\nlabel = LMB\nicon = mouse_left", "key", "mouse_right", "RMB",
	 "mouse_right"},
	{"button", "key = e\nlabel = E", "key", "mouse_right", "RMB", NULL},
	{"button", "key = e\nlabel = Jump\nicon = jump", "key", "f", "Jump", "jump"},
	{"drag", "key = mouse_left\nlabel = LMB", "key", "mouse_right", "RMB"},
	{"stick", "keys = wasd\nlabel = WASD", "keys", "arrows", NULL},
	{"stick", "keys = arrows\nlabel = Arrows", "keys", "wasd", NULL},
	{"stick", "keys = wasd\nlabel = Walk", "keys", "arrows", "Walk"},
};

START_TEST(a_controls_own_label_or_icon_changes_only_if_it_named_the_old_key)
{
	g_autofree char *text =
		g_strdup_printf("[%s it]\nzone = left\n%s\n", faces[_i].kind, faces[_i].lines);
	struct document *document = open_text(text);
	assert_done(edit_set(document, 0, faces[_i].option, faces[_i].value, &why));
	assert_option(document, "it", "label", faces[_i].label_then);
	assert_option(document, "it", "icon", faces[_i].icon_then);
	assert_valid(document);
	document_free(document);
}

static const struct {
	const char *kind, *lines, *label, *icon_then;
} relabelled[] = {
	{"button", "", "Jump", "jump"},
	{"button", "label = Jump", "Open Map", "map"},
	{"button", "label = Jump", "Hop", NULL},
	{"button", "label = Sprint\nicon = run", "Reload", "reload"},
	{"button", "label = Sprint\nicon = RUN", "Weapon 2", NULL},
	{"button", "label = Sprint\nicon = run", NULL, "run"},
	{"button", "label = Sprint\nicon = boost", "Reload", "boost"},
	{"button", "label = Sprint\nicon = boost", "Weapon 2", "boost"},
	{"button", "icon = car", "Jump", "car"},
	{"stick", "", "Walk", NULL},
};

START_TEST(a_label_brings_its_icon_unless_another_was_chosen_and_one_undo_takes_both_back)
{
	g_autofree char *text =
		g_strdup_printf("[%s it]\nzone = left\n%s\n", relabelled[_i].kind, relabelled[_i].lines);
	struct document *document = open_text(text);
	document_commit(document);
	document_mark_clean(document, NULL);
	assert_done(edit_set(document, 0, "label", relabelled[_i].label, &why));
	assert_option(document, "it", "label", relabelled[_i].label);
	assert_option(document, "it", "icon", relabelled[_i].icon_then);
	assert_valid(document);
	document_undo(document);
	ck_assert(!document_is_modified(document));
	document_free(document);
}

START_TEST(every_button_of_an_action_follows_its_key)
{
	struct document *document = open_text("[button first]\nzone = left\nkey = e\nlabel = E\n"
					      "[button second]\nzone = right\naction = first\nlabel = e\n"
					      "[button third]\nzone = full\naction = first\nlabel = Use\n");
	assert_done(edit_set(document, 2, "key", "f", &why));
	assert_option(document, "first", "label", "F");
	assert_option(document, "second", "label", "F");
	assert_option(document, "third", "label", "Use");
	document_free(document);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests,
			    the_labels_of_a_radial_or_a_strip_follow_its_keys_and_one_undo_brings_both_back,
			    0, 2 * LENGTH(changes));
	tcase_add_loop_test(tests, no_label_that_zinput_gives_a_key_outlives_it, 0, LABEL_STYLES);
	tcase_add_loop_test(tests, a_typed_label_is_read_back_as_it_was_typed, 0, 3);
	tcase_add_loop_test(tests, a_controls_own_label_or_icon_changes_only_if_it_named_the_old_key, 0,
			    LENGTH(faces));
	tcase_add_loop_test(tests,
			    a_label_brings_its_icon_unless_another_was_chosen_and_one_undo_takes_both_back, 0,
			    LENGTH(relabelled));
	tcase_add_test(tests, every_button_of_an_action_follows_its_key);
}
