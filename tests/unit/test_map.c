#include "runner.h"

#include "geometry.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

#define BUTTON "[button b]\nzone = full\n"

static struct zinput_map *parse(const char *text)
{
	char *errors;
	struct zinput_map *map = zinput_map_parse("maps/m.ini", text, strlen(text), &errors);
	ck_assert_msg(map, "%s", errors);
	return map;
}

static char *errors_of(const char *text, size_t size)
{
	char *errors;
	ck_assert_ptr_null(zinput_map_parse("m.ini", text, size, &errors));
	return errors;
}

static const char *const spellings[] = {
	"[button fire]\nat = -18mm, 30%\nsize = 16mm\nkey = ctrl+s\nlabel = Fire!\n",
	"\xef\xbb\xbf[button fire]\r\nat = -18mm, 30%\r\nsize = 16mm\r\nkey = ctrl+s\r\nlabel = Fire!",
	"[button fire]\rat = -18mm, 30%\rsize = 16mm\rkey = ctrl+s\rlabel = Fire!\r",
	"  [ BUTTON   Fire ]  \n\n\tAT\t=\t-18 MM ,30 %\n    Size=16.0mm\n  KEY = KEY_LEFTCTRL + S\n  label "
	"= Fire! \n",
	"# caf\xe9\n[button fire] ; \xff\nat = -18mm 30% # x\nsize: 16mm ;y\nkey = ctrl+s\t# z\nlabel = "
	"Fire! ; \xe9\"\n",
	"[button fire]#c\nat = \"-18mm, 30%\"\nsize = +1.6e1mm\nkey = \"Control+s\"\nlabel = \"Fire!\" # "
	"\"\n",
	"[button fire]\n\xc2\xa0\xc2\xa0"
	"at\xc2\xa0= -18\xc2\xa0mm, 30%\nsize = 16mm\xc2\xa0\nkey = ctrl+s, x\nlabel = Fire!\n",
};

START_TEST(every_way_of_typing_a_map_reads_the_same)
{
	struct zinput_map *map = parse(spellings[_i]);
	const struct control *fire = map->controls;
	struct shape shape = control_shape(fire, (struct size_mm){160, 100});
	char *chord = chord_format(button_chord(map, fire));
	ck_assert_int_eq(map->own_count, 1);
	ck_assert_str_eq(map->name, "m");
	ck_assert_str_eq(fire->name, "fire");
	ck_assert_str_eq(fire->label, "Fire!");
	ck_assert_str_eq(chord, "ctrl+s");
	ck_assert(shape.x == 142 && shape.y == 30 && shape.half_width == 8 && shape.round);
	free(chord);
	zinput_map_unref(map);
}
END_TEST

START_TEST(long_lines_stay_whole)
{
	char *text = text_format("; %05000d = x\n[map]\ndescription = %0900d ; %0900d\n" BUTTON
				 "%900skey%900s= a\n",
				 1, 2, 3, "", "");
	struct zinput_map *map = parse(text);
	ck_assert_uint_eq(strlen(map->description), 900);
	ck_assert_uint_eq(button_chord(map, map->controls)->keys[0], KEY_A);
	zinput_map_unref(map);
	free(text);
}
END_TEST

static const char *const texts[] = {
	"Fire",    "",      " padded ", "a ; b", "#1",    "Slot #1",  "5\" gun",       "\"quoted\"",
	"C:\\dir", "end\\", "a, b",     "[x]",   "a = b", "Ärger 火", "no\u00a0break", "<b>&amp;",
};

START_TEST(quoted_text_reads_back_as_it_was)
{
	char *value = ini_quote(texts[_i]);
	char *item = ini_quote_item(texts[_i]);
	char *text = text_format("[strip s]\nzone = full\nkeys = a b\nlabel = %s ; \"\nlabels = %s, %s\n",
				 value, item, item);
	struct zinput_map *map = parse(text);
	ck_assert_str_eq(map->controls->label, texts[_i]);
	ck_assert_str_eq(map->controls->strip.labels.items[0], texts[_i]);
	ck_assert_str_eq(map->controls->strip.labels.items[1], texts[_i]);
	zinput_map_unref(map);
	free(text);
	free(item);
	free(value);
}
END_TEST

START_TEST(a_value_may_begin_with_a_hash)
{
	struct zinput_map *map = parse(BUTTON "color = #f80 # orange\nlabel = #1\nopacity = 40%\n");
	ck_assert(map->controls->color.red == 1 && map->controls->color.blue == 0);
	ck_assert_double_eq_tol(map->controls->color.green, 0x88 / 255.0, 1e-9);
	ck_assert_str_eq(map->controls->label, "#1");
	ck_assert_double_eq(map->controls->opacity, 0.4);
	zinput_map_unref(map);
}
END_TEST

static const struct {
	const char *text, *error;
} mistakes[] = {
	{BUTTON "key = spcae\n", "m.ini:3: [button b] key: unknown key \"spcae\"; did you mean \"space\"?"},
	{BUTTON "key = power\n", "m.ini:3: [button b] key: \"power\" is never sent"},
	{BUTTON "key = btn_touch\n", "m.ini:3: [button b] key: \"btn_touch\" is never sent"},
	{BUTTON "key = left shift\n", "m.ini:3: [button b] key: expected one key"},
	{BUTTON "key = ctrl+\n", "m.ini:3: [button b] key: a key is missing"},
	{BUTTON "key = a+b+c+d+e+f+g+h\n", "m.ini:3: [button b] key: a chord has at most 7 keys"},
	{BUTTON "key = ; none\n", "m.ini:3: [button b] key: the value is missing"},
	{BUTTON "key = a\nkey = b\n", "m.ini:4: [button b] key: it is given already, on line 3"},
	{BUTTON "key = pad_LT\n",
	 "m.ini:3: [button b] key: unknown key \"pad_LT\"; did you mean \"pad_l2\"?"},
	{BUTTON "key = rshift\n",
	 "m.ini:3: [button b] key: unknown key \"rshift\"; did you mean \"rightshift\"?"},
	{"\xef\xbb\xbf{\"id\": 1,\n\"elements\": []}",
	 "m.ini: this is JSON, not a map; \"zinputctl import\" converts a Winlator layout"},
	{"\"controller_mappings\"\n{\n}\n", "m.ini: this is a Steam Input configuration, not a map"},
	{BUTTON "colour = red\n", "m.ini:3: [button b]: unknown option \"colour\"; did you mean \"color\"?"},
	{BUTTON "color = #12\n", "m.ini:3: [button b] color: expected a colour"},
	{BUTTON "keep = maybe\n", "m.ini:3: [button b] keep: expected yes or no, not \"maybe\""},
	{BUTTON "turbo = nan\n", "m.ini:3: [button b] turbo: expected a number from 0.1 to 500"},
	{BUTTON "turbo = 0x10\n", "m.ini:3: [button b] turbo: expected a number"},
	{BUTTON "opacity = 0,5\n",
	 "m.ini:3: [button b] opacity: expected a number from 0 to 1, with a decimal point"},
	{"", "m.ini: this file is empty"},
	{"; [map]\n\n", "m.ini: this file is empty"},
	{BUTTON "switch = push\n", "m.ini:3: [button b] switch: \"push\" needs the name of a context"},
	{BUTTON "switch = pop menu\n", "m.ini:3: [button b] switch: \"pop\" takes no name"},
	{BUTTON "context = a, *\n", "m.ini:3: [button b] context: * stands for all contexts"},
	{BUTTON "context = a,,b\n", "m.ini:3: [button b] context: the list has an empty item"},
	{BUTTON "label = \"open\n", "m.ini:3: [button b] label: the closing quote is missing"},
	{BUTTON "label = \"a\" b\n", "m.ini:3: [button b] label: text follows the closing quote"},
	{BUTTON "label = \"a\\n\"\n", "m.ini:3: [button b] label: inside quotes, a backslash"},
	{BUTTON "label = caf\xe9\n", "m.ini:3: \"label = caf?\": this is not UTF-8"},
	{BUTTON "label = \x1b[2J\n", "m.ini:3: \"label = ?[2J\": this holds a control character"},
	{BUTTON "l\xe4"
		"bel = a\n",
	 "m.ini:3: \"l?bel\": this is not UTF-8"},
	{BUTTON "= a\n", "m.ini:3: \"= a\": expected \"option = value\""},
	{BUTTON "key # = a\n", "m.ini:3: \"key # = a\": expected \"option = value\""},
	{BUTTON "\f[map]\n", "m.ini:3: \"?[map]\": expected \"option = value\""},
	{BUTTON "key space\n", "m.ini:3: \"key space\": expected \"option = value\""},
	{BUTTON "at = 1mm, 1mm\n", "m.ini:3: [button b] at: a control has either a zone, or at and size"},
	{BUTTON "action = c\n", "m.ini:3: [button b] action: unknown button \"c\""},
	{BUTTON "drag = lok\n[drag look]\nzone = left\n",
	 "m.ini:3: [button b] drag: unknown drag \"lok\"; did you"},
	{BUTTON "[button c]\nzone = left\naction = b\nkey = a\n",
	 "m.ini:6: [button c] key: this belongs to the action"},
	{BUTTON "action = c\n[button c]\nzone = left\naction = d\n[button d]\nzone = right\n",
	 "m.ini:3: [button b] action: \"c\" is itself a button of \"d\""},
	{BUTTON BUTTON,
	 "m.ini:3: [button b]: [button b] on line 1 has the same id, \"b\", in the same context"},
	{"[drag a]\nzone = left\ncontext = x\n[drag b]\nzone = left\ncontext = *\n",
	 "m.ini:4: [drag b]: [drag a] on line 1 has the same store key, \"left\""},
	{"[button b]\n", "m.ini:1: [button b]: it needs a zone, or at and size"},
	{"[button b]\nsize = 9mm\n", "m.ini:1: [button b]: it has size, so it needs at too"},
	{"[button b]\nat = 1mm, 1mm\nsize = 16\n",
	 "m.ini:3: [button b] size: expected one or two lengths in mm or %"},
	{"[button b]\nat = 1mm, 1mm\nsize = 12,5mm\n",
	 "m.ini:3: [button b] size: expected one or two lengths"},
	{"[button b]\nat = 1mm, 1mm\nsize = -4mm\n", "m.ini:3: [button b] size: expected more than zero"},
	{"[button b]\nat = 1mm\nsize = 4mm\n", "m.ini:2: [button b] at: expected two lengths"},
	{"[stick s]\nzone = up\n", "m.ini:2: [stick s] zone: expected left, right or full, not \"up\""},
	{"[stick s]\nzone = left\nkeys = w a s\n",
	 "m.ini:3: [stick s] keys: expected wasd, arrows, or four keys"},
	{"[stick s]\nzone = left\nhysteresis = 0.5\n", "m.ini:3: [stick s] hysteresis: it must be less than"},
	{"[pinch p]\nzone = left\nkeys = a\n", "m.ini:3: [pinch p] keys: expected 2 keys, not 1"},
	{"[radial r]\nzone = left\n", "m.ini:1: [radial r] keys: a radial needs its keys"},
	{"[strip s]\nzone = left\nkeys = a b\nlabels = x\n",
	 "m.ini:4: [strip s] labels: there are 2 keys and 1 labels"},
	{BUTTON "sequence = a, spcae\n", "m.ini:3: [button b] sequence: unknown key \"spcae\"; did you mean"},
	{BUTTON "sequence = a, wait, b\n", "m.ini:3: [button b] sequence: expected a wait of 0 to 60 s"},
	{BUTTON "sequence = a, wait -5ms\n", "m.ini:3: [button b] sequence: expected a wait"},
	{BUTTON "sequence = a, wait 61s\n", "m.ini:3: [button b] sequence: expected a wait"},
	{BUTTON "sequence = a, wait 2 min\n", "m.ini:3: [button b] sequence: expected a wait"},
	{BUTTON "sequence = a, wait nan\n", "m.ini:3: [button b] sequence: expected a wait"},
	{BUTTON "sequence = a, wait 2, b\n", "m.ini:3: [button b] sequence: expected a wait"},
	{BUTTON "sequence = a, wait 1,5s, b\n", "m.ini:3: [button b] sequence: expected a wait"},
	{BUTTON "sequence = a, sleep 80ms, b\n", "m.ini:3: [button b] sequence: expected a wait"},
	{BUTTON "sequence = a,, b\n", "m.ini:3: [button b] sequence: the list has an empty item"},
	{BUTTON "sequence = power\n", "m.ini:3: [button b] sequence: \"power\" is never sent"},
	{BUTTON "key = t\ntext = gg\n", "m.ini:4: [button b] text: the button has a key too"},
	{BUTTON "text = \"\"\n", "m.ini:3: [button b] text: there is nothing to type"},
	{BUTTON "text = \"a\\nb\"\n", "m.ini:3: [button b] text: inside quotes, a backslash"},
	{BUTTON "text = a\xe2\x80\xa8z\n", "m.ini:3: "},
	{BUTTON "text = a\xc2\x85z\n", "m.ini:3: "},
	{BUTTON "drawer = spels\n[drawer spells]\nzone = left\n",
	 "m.ini:3: [button b] drawer: unknown drawer \"spels\"; did you mean \"spells\"?"},
	{"[swipe s]\nopen = d\n", "m.ini:2: [swipe s] open: unknown drawer \"d\""},
	{"[swipe s]\nfingers = 5\n", "m.ini:2: [swipe s] fingers: expected a whole number from 1 to 4"},
	{"[swipe s]\nfrom = up\n", "m.ini:2: [swipe s] from: expected top, left, bottom or right"},
	{"[swipe s]\nsize = 9mm\n", "m.ini:1: [swipe s]: it has size, so it needs at too"},
	{"[grid g]\nzone = left\n", "m.ini:1: [grid g] keys: a grid needs its keys"},
	{"[drawer d]\n", "m.ini:1: [drawer d]: it needs a zone, or at and size"},
	{"[map]\nfade = soon\n", "m.ini:2: [map] fade: expected yes, no or a number from 0 to 600 s"},
	{"[buton b]\nkey = zz\n",
	 "m.ini:1: [buton b]: unknown kind of section \"buton\"; did you mean \"button\"?"},
	{"[button]\n", "m.ini:1: [button]: a control needs a name"},
	{"[button two words]\n", "m.ini:1: [button two words]: a name is one word"},
	{"[button 123456789012345678901234567890123]\n",
	 "m.ini:1: [button 123456789012345678901234567890123]: a name has at most 32"},
	{"[button b\nkey = zz\n", "m.ini:1: \"[button b\": the closing \"]\" is missing"},
	{"[button b] key = a\n", "m.ini:1: \"[button b] key = a\": only a comment may follow"},
	{"[map]\n[map]\n", "m.ini:2: [map]: there is one already, on line 1"},
	{"[map]\nmin_hold = -1\n", "m.ini:2: [map] min_hold: expected a number from 0 to 1000 ms"},
	{"[map]\navoid = tab\n", "m.ini:2: [map] avoid: expected modifiers and one other key"},
	{"[map]\navoid = ctrl+1, ctrl+alt\n", "m.ini:2: [map] avoid: expected modifiers and one other key"},
	{"[map]\navoid = ctrl+a+b\n", "m.ini:2: [map] avoid: expected modifiers and one other key"},
	{"[map]\navoid = ctrl+mouse_left\n", "m.ini:2: [map] avoid: expected modifiers and one other key"},
	{"name = x\n", "m.ini:1: name: an option belongs under a section"},
	{"\xff\xfe[", "m.ini:1: this file is UTF-16"},
};

START_TEST(a_mistake_gets_one_error_that_names_its_place_and_cause)
{
	char *errors = errors_of(mistakes[_i].text, strlen(mistakes[_i].text));
	ck_assert_msg(strncmp(errors, mistakes[_i].error, strlen(mistakes[_i].error)) == 0, "%s", errors);
	ck_assert_msg(!strchr(errors, '\n'), "%s", errors);
	free(errors);
}
END_TEST

START_TEST(steps_and_swipes_are_taken_up_to_their_limits_and_no_further)
{
	static const struct {
		const char *head, *item, *error;
		int most;
	} limits[] = {
		{BUTTON "sequence = ", "a, ",
		 "m.ini:3: [button b] sequence: a sequence has at most 256 steps", 256},
		{BUTTON "text = ", "e\xcc\x81", "m.ini:3: [button b] text: a button plays at most 256 steps",
		 256},
		{BUTTON "sequence = a wait 5ms\ntext = ", "x", "m.ini:4: [button b] text: a button plays",
		 254},
		{"", NULL, "m.ini:65: [swipe s64]: a map has at most 64 swipes", 64},
	};
	AUTO_FREE char *text = text_copy(limits[_i].head);
	for (int count = 0; count <= limits[_i].most; count++) {
		if (count == limits[_i].most) {
			AUTO_MAP struct zinput_map *map = zinput_map_parse("m.ini", text, strlen(text), NULL);
			ck_assert_ptr_nonnull(map);
		}
		if (limits[_i].item)
			text_append(&text, "%s", limits[_i].item);
		else
			text_append(&text, "[swipe s%d]\n", count);
	}
	AUTO_FREE char *errors = errors_of(text, strlen(text));
	ck_assert_msg(strncmp(errors, limits[_i].error, strlen(limits[_i].error)) == 0, "%s", errors);
}
END_TEST

START_TEST(all_errors_are_listed_in_the_order_of_their_lines)
{
	static const char text[] = "[button a]\nkey = zzzzzz\n\0\n[stick b]\nzone = left\nzzzzzz = 1\n";
	char *errors = errors_of(text, sizeof text - 1);
	ck_assert_str_eq(errors, "m.ini:1: [button a]: it needs a zone, or at and size\n"
				 "m.ini:2: [button a] key: unknown key \"zzzzzz\"\n"
				 "m.ini:3: \"?\": expected \"option = value\" or a [section]\n"
				 "m.ini:6: [stick b]: unknown option \"zzzzzz\"");
	free(errors);
}
END_TEST

START_TEST(the_limits_are_reached_and_then_named)
{
	char *text = allocate(MAX_MAP_BYTES + 2, 1);
	size_t size = 0;
	for (int i = 0; i < MAX_CONTROLS; i++)
		size += (size_t)sprintf(text + size, "[button b%d]\nzone = full\ncontext = c%d\n", i, i);
	memset(text + size, '\n', MAX_MAP_BYTES - size);
	zinput_map_unref(parse(text));

	char *errors = errors_of(text, MAX_MAP_BYTES + 1);
	ck_assert_str_eq(errors, "m.ini: a map has at most 256 KiB");
	free(errors);
	errors = errors_of(text, size + (size_t)sprintf(text + size, BUTTON BUTTON));
	ck_assert_str_eq(errors, "m.ini:1537: [button b]: a map has at most 512 controls");
	free(errors);
	free(text);
}
END_TEST

START_TEST(a_name_may_return_in_another_context)
{
	struct zinput_map *map = parse(BUTTON "key = a\n" BUTTON "key = b\ncontext = car\n"
					      "[button c]\nzone = left\naction = B\ncontext = car\n");
	ck_assert_int_eq(map->controls[2].action, 1);
	ck_assert_int_eq(map->controls[0].grip, map->controls[1].grip);
	zinput_map_unref(map);
}
END_TEST

START_TEST(every_key_reads_back_by_both_its_names)
{
	for (unsigned code = 0; code < KEY_CODES; code++) {
		char name[KEY_NAME_SIZE];
		char *error = NULL;
		if (key_classify(code) == KEY_CLASS_NONE)
			continue;
		ck_assert_int_eq(key_parse(key_map_name(name, code), &error), code);
		ck_assert_int_eq(key_parse(key_evdev_name(code), &error), code);
	}
}
END_TEST

static const struct {
	const char *text;
	enum zinput_device device;
} needs[] = {
	{BUTTON "long_key = wheel_up\n", ZINPUT_DEVICE_MOUSE},
	{"[drag d]\nzone = left\n", ZINPUT_DEVICE_MOUSE},
	{"[drag d]\nzone = left\noutput = pointer\n", ZINPUT_DEVICE_POINTER},
	{BUTTON "key = pad_l2\n", ZINPUT_DEVICE_GAMEPAD},
	{"[stick s]\nzone = left\noutput = pad_left\n", ZINPUT_DEVICE_GAMEPAD},
	{"[map]\nunmapped = touch\n", ZINPUT_DEVICE_TOUCHSCREEN},
};

START_TEST(a_map_needs_a_device_only_if_it_uses_it)
{
	struct zinput_map *plain = parse(BUTTON "key = a, pad_a\n[drag d]\nzone = left\noutput = none\n");
	struct zinput_map *map = parse(needs[_i].text);
	ck_assert(!zinput_map_uses_device(plain, needs[_i].device));
	ck_assert(zinput_map_uses_device(map, needs[_i].device));
	zinput_map_unref(map);
	zinput_map_unref(plain);
}
END_TEST

static void require_described(const char *page, const char *section, const char *word)
{
	char *bold = text_format("*%s*", word);
	const char *start = strstr(page, section);
	ck_assert_msg(start && strstr(start, bold), "zinput-map(5) lacks %s after %s", bold, section);
	free(bold);
}

static void require_option_described(const char *page, const char *section, const struct map_option *option)
{
	require_described(page, section, option->name);
	for (size_t i = 0; option->choices && option->choices[i]; i++)
		require_described(page, section, option->choices[i]);
}

START_TEST(the_man_page_has_every_option_and_choice)
{
	char *page;
	size_t size;
	ck_assert_int_eq(read_file(SOURCE_ROOT "/man/zinput-map.5.scd", MAX_MAP_BYTES, &page, &size), 0);
	for (const struct map_option *option = map_options; option->name; option++)
		require_option_described(page, "# [map]", option);
	for (enum kind_id kind = 0; kind < KINDS; kind++) {
		char *section = text_format("# [%s NAME]", kind_name(kind));
		ck_assert_msg(strstr(page, section), "zinput-map(5) lacks the section %s", section);
		bool is_common = false;
		const struct map_option *option;
		for (size_t i = 0; (option = kind_option(kind, i)); i++) {
			ck_assert_uint_lt(i, MAX_KIND_OPTIONS);
			is_common |= strcmp(option->name, "zone") == 0;
			require_option_described(page, is_common ? "# EVERY CONTROL" : section, option);
		}
		free(section);
	}
	free(page);
}
END_TEST

START_TEST(among_namesakes_an_option_means_the_one_in_its_context)
{
	enum { NAMESAKES = 250 };
	char *text;
	size_t size;
	FILE *stream = open_memstream(&text, &size);
	for (int i = 0; i < NAMESAKES; i++) {
		fprintf(stream, "[button a]\nzone = left\ncontext =");
		for (int j = 0; j < MAX_LIST_CONTEXTS; j++)
			fprintf(stream, " c%d", i * MAX_LIST_CONTEXTS + j);
		fprintf(stream, "\n[button b]\nzone = right\naction = a\ncontext = c%d\n",
			i * MAX_LIST_CONTEXTS + i % MAX_LIST_CONTEXTS);
	}
	fclose(stream);
	struct zinput_map *map = zinput_map_parse(NULL, text, size, NULL);
	ck_assert_ptr_nonnull(map);
	ck_assert_uint_eq(map->contexts.count, 1 + NAMESAKES * MAX_LIST_CONTEXTS);
	for (int i = 0; i < 2 * NAMESAKES; i += 2) {
		ck_assert_int_eq(map->controls[i + 1].action, i);
		ck_assert(controls_share_context(&map->controls[i], &map->controls[i + 1]));
		ck_assert(!controls_share_context(&map->controls[i], &map->controls[i + 2]));
	}
	zinput_map_unref(map);
	free(text);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, every_way_of_typing_a_map_reads_the_same, 0, LENGTH(spellings));
	tcase_add_test(tests, long_lines_stay_whole);
	tcase_add_loop_test(tests, quoted_text_reads_back_as_it_was, 0, LENGTH(texts));
	tcase_add_test(tests, a_value_may_begin_with_a_hash);
	tcase_add_loop_test(tests, a_mistake_gets_one_error_that_names_its_place_and_cause, 0,
			    LENGTH(mistakes));
	tcase_add_loop_test(tests, steps_and_swipes_are_taken_up_to_their_limits_and_no_further, 0, 4);
	tcase_add_test(tests, all_errors_are_listed_in_the_order_of_their_lines);
	tcase_add_test(tests, the_limits_are_reached_and_then_named);
	tcase_add_test(tests, a_name_may_return_in_another_context);
	tcase_add_test(tests, among_namesakes_an_option_means_the_one_in_its_context);
	tcase_add_test(tests, every_key_reads_back_by_both_its_names);
	tcase_add_loop_test(tests, a_map_needs_a_device_only_if_it_uses_it, 0, LENGTH(needs));
	tcase_add_test(tests, the_man_page_has_every_option_and_choice);
}
