#include "fixtures.h"

#include "screen_size.h"

#include <glob.h>

struct document *open_text(const char *text)
{
	struct document *document = document_new("test", text, strlen(text));
	document_set_screen(document, (struct size_mm){160, 100});
	document_mark_clean(document, NULL);
	return document;
}

int index_of(const struct document *document, const char *name)
{
	for (int i = 0; i < document->map->own_count; i++)
		if (g_str_equal(document->map->controls[i].name, name))
			return i;
	ck_abort_msg("no control is named %s", name);
	return NO_CONTROL;
}

int add_preset(struct document *document, const char *title, struct sight sight)
{
	const struct preset *preset = preset_list();
	while (preset->title && !g_str_equal(preset->title, title))
		preset++;
	ck_assert_ptr_nonnull(preset->title);
	return preset_add(document, preset, sight);
}

char *why;

void assert_done(bool done)
{
	ck_assert_pstr_eq(why, NULL);
	ck_assert(done);
}

void assert_refused(bool done, const char *part)
{
	ck_assert_msg(!done && why && strstr(why, part), "expected \"%s\", not \"%s\"", part, why ? why : "");
	g_clear_pointer(&why, g_free);
}

void assert_option(const struct document *document, const char *control, const char *option,
		   const char *value)
{
	g_autofree char *written = source_get(document, index_of(document, control), option);
	ck_assert_pstr_eq(written, value);
}

void assert_valid(const struct document *document)
{
	const struct problems *errors = &document->map->errors;
	ck_assert_msg(errors->count == 0, "%s", errors->count ? errors->items[0].text : "");
}

void assert_problems(struct document *document, size_t most)
{
	const struct problems *problems = document_problems(document);
	ck_assert_msg(problems->count <= most, "%s: %s", document->map->name,
		      problems->count ? problems->items[problems->count - 1].text : "");
}

struct document *open_shipped(size_t number)
{
	glob_t maps;
	g_autofree char *text = NULL;
	ck_assert_int_eq(glob(SOURCE_ROOT "/config/maps/*.ini", 0, NULL, &maps), 0);
	ck_assert(number >= maps.gl_pathc || g_file_get_contents(maps.gl_pathv[number], &text, NULL, NULL));
	globfree(&maps);
	struct document *document = text ? open_text(text) : NULL;
	if (document)
		document_set_screen(document, ASSUMED_SCREEN_MM);
	return document;
}
