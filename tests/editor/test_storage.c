/* Saving loses nothing: not a shipped map, not someone else's version, and not the player's work. */
#include "fixtures.h"
#include "map_files.h"
#include "screen_size.h"
#include "share.h"
#include "storage.h"

#include <cairo.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAP "; mine\n[button jump]\nzone = left\n"
#define EDITED MAP "key = e\n"
#define THEIRS MAP "key = t\n"
#define SHIPPED "data/maps/fps.ini"
#define RESCUE "zinput/maps/fps-unsaved.ini"
#define OWN "zinput/maps/fps.ini"

static char *home;

static void write_file(const char *path, const char *text)
{
	ck_assert(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

static void assert_file(const char *path, const char *expected)
{
	g_autofree char *text = NULL;
	g_file_get_contents(path, &text, NULL, NULL);
	ck_assert_pstr_eq(text, expected);
}

static void assert_file_count(unsigned expected)
{
	g_autoptr(GDir) folder = g_dir_open("zinput/maps", 0, NULL);
	unsigned count = 0;
	while (g_dir_read_name(folder))
		count++;
	ck_assert_uint_eq(count, expected);
}

static void enter_home(void)
{
	home = g_dir_make_tmp("zinput-XXXXXX", NULL);
	ck_assert_int_eq(chdir(home), 0);
	g_setenv("XDG_CONFIG_HOME", home, true);
	g_setenv("ZINPUT_DATADIR", "data", true);
	g_mkdir_with_parents("data/maps", 0755);
	g_mkdir_with_parents("zinput/maps", 0755);
	write_file(SHIPPED, MAP);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
	return remove(path);
}

static void leave_home(void)
{
	nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
	g_free(home);
}

static struct document *open_file(const char *path)
{
	g_autofree char *error = NULL;
	struct document *document = storage_open(path, ASSUMED_SCREEN_MM, NULL, &error);
	ck_assert_msg(document, "%s", error);
	return document;
}

static struct document *open_and_edit(const char *path)
{
	struct document *document = open_file(path);
	source_set(document, 0, "key", "e");
	return document;
}

enum save_result { SAVE_DONE, SAVE_CONFLICT, SAVE_FAILED };

static enum save_result save(struct document *document, enum save_mode mode, char **error)
{
	struct save_report report;
	unsigned serial = document->serial;
	bool saved = storage_save(document, mode, &report, error);
	/* Arrange draws the map while a thread saves it. */
	ck_assert_uint_eq(document->serial, serial);
	if (saved)
		storage_follow_save(document);
	g_free(report.backup);
	if (report.conflict)
		return SAVE_CONFLICT;
	return saved ? SAVE_DONE : SAVE_FAILED;
}

static void assert_saves(struct document *document, enum save_mode mode, enum save_result expected)
{
	g_autofree char *message = NULL;
	ck_assert_int_eq(save(document, mode, &message), expected);
	ck_assert(document_is_modified(document) == (expected != SAVE_DONE));
	ck_assert((message == NULL) == (expected == SAVE_DONE));
}

START_TEST(every_shipped_map_survives_open_and_save)
{
	g_setenv("ZINPUT_DATADIR", SOURCE_ROOT "/config", true);
	size_t count;
	struct map_file *files = map_files_list(&count);
	ck_assert_uint_ge(count, 4);
	for (size_t i = 0; i < count; i++) {
		g_autofree char *text = NULL;
		g_autofree char *copy = g_strdup_printf("zinput/maps/%s.ini", files[i].name);
		struct document *document = open_file(files[i].path);
		ck_assert(g_file_get_contents(files[i].path, &text, NULL, NULL));
		assert_saves(document, SAVE_IF_UNCHANGED, SAVE_DONE);
		assert_file(copy, text);
		document_free(document);
	}
	map_files_free(files, count);
}

START_TEST(a_shipped_map_is_saved_as_the_users_even_through_a_link)
{
	if (_i == 1)
		ck_assert_int_eq(symlink("../../" SHIPPED, OWN), 0);
	struct document *document = open_and_edit(_i == 1 ? OWN : SHIPPED);
	ck_assert(storage_is_installed(document));
	assert_saves(document, SAVE_IF_UNCHANGED, SAVE_DONE);
	ck_assert(!storage_is_installed(document));
	assert_file(OWN, EDITED);
	assert_file(SHIPPED, MAP);
	assert_file_count(1);
	document_free(document);
}

START_TEST(a_maps_folder_that_is_the_shipped_one_is_refused)
{
	ck_assert(rmdir("zinput/maps") == 0 && symlink("../data/maps", "zinput/maps") == 0);
	struct document *document = open_and_edit(OWN);
	assert_saves(document, SAVE_REPLACE, SAVE_FAILED);
	assert_file(SHIPPED, MAP);
	document_free(document);
}

START_TEST(a_link_and_a_mode_are_kept)
{
	write_file("dotfile", MAP);
	ck_assert(chmod("dotfile", 0600) == 0 && symlink("../../dotfile", OWN) == 0);
	struct document *document = open_and_edit(OWN);
	assert_saves(document, SAVE_IF_UNCHANGED, SAVE_DONE);
	assert_file("dotfile", EDITED);
	struct stat status;
	ck_assert(stat(OWN, &status) == 0 && (status.st_mode & ACCESSPERMS) == 0600);
	document_free(document);
}

START_TEST(a_file_that_someone_else_changed_or_made_is_kept)
{
	if (_i & 1)
		write_file(OWN, MAP);
	struct document *document = open_and_edit(_i & 1 ? OWN : SHIPPED);
	write_file(OWN, THEIRS);
	assert_saves(document, SAVE_IF_UNCHANGED, SAVE_CONFLICT);
	assert_file(OWN, THEIRS);
	assert_file_count(1);

	bool replaces = _i & 2;
	assert_saves(document, replaces ? SAVE_REPLACE : SAVE_BESIDE, SAVE_DONE);
	assert_file(replaces ? OWN ".~1~" : OWN, THEIRS);
	source_set(document, 0, "key", "f");
	assert_saves(document, SAVE_IF_UNCHANGED, SAVE_DONE);
	assert_file(replaces ? OWN : "zinput/maps/fps-2.ini", MAP "key = f\n");
	assert_file_count(2);
	document_free(document);
}

START_TEST(a_save_that_fails_half_way_leaves_both_versions)
{
	write_file(OWN, MAP);
	struct document *document = open_and_edit(OWN);
	struct rlimit usual;
	getrlimit(RLIMIT_FSIZE, &usual);
	signal(SIGXFSZ, SIG_IGN);
	g_autofree char *message = NULL;
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
	enum save_result result = save(document, SAVE_IF_UNCHANGED, &message);
	setrlimit(RLIMIT_FSIZE, &usual);

	ck_assert_int_eq(result, SAVE_FAILED);
	ck_assert_ptr_nonnull(strstr(message, "fps.ini: File too large"));
	assert_file(OWN, MAP);
	assert_file_count(1);
	assert_saves(document, SAVE_IF_UNCHANGED, SAVE_DONE);
	assert_file(OWN, EDITED);
	document_free(document);
}

static const char *const titles[][2] = {
	{"Half-Life 2: \"Lost\" ; Coast", "half-life-2-lost-coast"},
	{"../../Évil", "évil"},
	{"!?", "map"},
	{"FPS", "fps-2"},
	{"Auto", "auto-2"},
	{"हिन्दी खेल", "हिन्दी-खेल"},
	{"เกมที่ดี", "เกมที่ดี"},
	{"Cafe\u0301 \u0301 ❤\ufe0f 2", "café-2"},
	{"بازی\u200cها", "بازیها"},
	/* The last letter keeps its marks. */
	{"abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuที่ดี",
	 "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuที่"},
};

START_TEST(a_new_name_is_kept_as_typed_and_takes_no_other_maps_file)
{
	struct document *document = storage_blank();
	ck_assert(storage_needs_name(document));
	storage_rename(document, titles[_i][0]);
	assert_saves(document, SAVE_IF_UNCHANGED, SAVE_DONE);
	document_free(document);

	g_autofree char *path = g_strdup_printf("zinput/maps/%s.ini", titles[_i][1]);
	document = open_file(path);
	ck_assert_str_eq(document->map->name, titles[_i][0]);
	document_free(document);
}

START_TEST(unsaved_work_has_a_copy_until_it_is_saved_or_undone)
{
	struct document *document = open_and_edit(SHIPPED);
	document_commit(document);
	storage_update_rescue(document);
	assert_file(RESCUE, EDITED);
	document_undo(document);
	storage_update_rescue(document);
	assert_file_count(0);

	document_redo(document);
	storage_update_rescue(document);
	assert_saves(document, SAVE_IF_UNCHANGED, SAVE_DONE);
	assert_file_count(1);
	document_free(document);
}

START_TEST(a_rescue_and_a_removal_overwrite_nothing)
{
	write_file(OWN, MAP);
	write_file(OWN ".~1~", THEIRS);
	write_file(RESCUE, THEIRS);
	struct document *document = open_and_edit(OWN);
	document_commit(document);
	storage_update_rescue(document);
	assert_file(RESCUE, THEIRS);
	assert_file("zinput/maps/fps-unsaved-2.ini", EDITED);
	write_file("zinput/maps/fps-unsaved-2.ini", THEIRS);
	storage_drop_rescue(document);
	assert_file("zinput/maps/fps-unsaved-2.ini", THEIRS);

	assert_done(storage_remove(OWN, &why));
	assert_file(OWN ".~1~", THEIRS);
	assert_file(OWN ".~2~", MAP);
	assert_file(OWN, NULL);
	document_free(document);
}

START_TEST(what_is_no_map_is_refused_with_its_name_and_the_cause)
{
	g_autoptr(GString) prose = g_string_new(NULL);
	for (int i = 0; i < 2 * MAX_PROBLEMS; i++)
		g_string_append(prose, "words\n");
	const char *const files[][3] = {
		{"missing.ini", NULL, "missing.ini: No such file"},
		{"prose.ini", prose->str, "prose.ini: this is not a map"},
		{"wide.ini", "\xff\xfe[", "UTF-16"},
		{"broken.ICP", "{", "broken.ICP"},
	};
	for (size_t i = 0; i < LENGTH(files); i++) {
		char *error = NULL;
		struct strings notes = {0};
		if (files[i][1])
			write_file(files[i][0], files[i][1]);
		ck_assert_ptr_null(storage_open(files[i][0], ASSUMED_SCREEN_MM, &notes, &error));
		why = error;
		assert_refused(false, files[i][2]);
	}
}

#define PICTURED(a, b)                                                                                       \
	"[map]\nname = My Game\n[button a]\nzone = left\nicon = " a                                          \
	" ; mine\n[button b]\nzone = right\nicon = " b "\n"
#define THEIR_MAP PICTURED("axe.png", "bow.png")

/* Pictures are told apart by their widths. */
static void write_picture(const char *folder, const char *name, int width)
{
	g_autofree char *icons = g_build_filename(folder, "icons", NULL);
	g_autofree char *path = g_build_filename(icons, name, NULL);
	g_mkdir_with_parents(icons, 0755);
	cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, 1);
	ck_assert_int_eq(cairo_surface_write_to_png(picture, path), CAIRO_STATUS_SUCCESS);
	cairo_surface_destroy(picture);
}

/* 0 if there is none. */
static int picture_width(const char *path)
{
	cairo_surface_t *picture = cairo_image_surface_create_from_png(path);
	int width = cairo_image_surface_get_width(picture);
	cairo_surface_destroy(picture);
	return width;
}

static struct document *open_their_map(void)
{
	write_picture("theirs", "axe.png", 1);
	write_picture("theirs", "bow.png", 2);
	write_picture("theirs", "unused.png", 3);
	write_file("theirs/game.ini", THEIR_MAP);
	return open_file("theirs/game.ini");
}

START_TEST(a_map_from_elsewhere_brings_its_pictures_and_replaces_none)
{
	write_picture("zinput/maps", "axe.png", 9);
	for (int time = 0; time < 2; time++) {
		struct document *document = open_their_map();
		assert_saves(document, SAVE_IF_UNCHANGED, SAVE_DONE);
		document_undo(document);
		ck_assert_str_eq(document->map->controls[0].icon, "axe-2.png");
		assert_saves(document, SAVE_IF_UNCHANGED, SAVE_DONE);
		document_free(document);
	}
	assert_file("zinput/maps/game.ini", PICTURED("axe-2.png", "bow.png"));
	ck_assert_int_eq(picture_width("zinput/maps/icons/axe.png"), 9);
	ck_assert_int_eq(picture_width("zinput/maps/icons/axe-2.png"), 1);
	ck_assert_int_eq(picture_width("zinput/maps/icons/bow.png"), 2);
	assert_file("zinput/maps/icons/axe-3.png", NULL);
	assert_file("zinput/maps/icons/unused.png", NULL);
}

START_TEST(pictures_stay_out_until_the_map_is_saved_under_whatever_name)
{
	write_file("zinput/maps/game.ini", MAP);
	struct document *document = open_their_map();
	source_set(document, 0, "key", "e");
	assert_saves(document, SAVE_IF_UNCHANGED, SAVE_CONFLICT);
	assert_file_count(1);
	storage_rename(document, "Other");
	assert_saves(document, SAVE_IF_UNCHANGED, SAVE_DONE);
	ck_assert_int_eq(picture_width("zinput/maps/icons/axe.png"), 1);
	document_free(document);
}

/* expected is what to send or, after a failure, a part of the message. */
static void assert_shares(struct document *document, const char *folder, enum save_mode mode,
			  enum save_result result, const char *expected)
{
	g_autofree char *error = NULL;
	struct share_report report;
	ck_assert(share_write(document, folder, mode, &report, &error) == (result == SAVE_DONE));
	ck_assert(report.save.conflict == (result == SAVE_CONFLICT));
	ck_assert_str_eq(result == SAVE_FAILED ? error : report.path, expected);
	share_report_clear(&report);
}

START_TEST(a_shared_map_replaces_nothing_unasked)
{
	struct document *document = open_and_edit(SHIPPED);
	assert_shares(document, "out", SAVE_IF_UNCHANGED, SAVE_FAILED,
		      "Cannot write out/fps.ini: No such file or directory");
	mkdir("out", 0755);
	write_file("out/fps.ini", MAP);
	assert_shares(document, "out", SAVE_IF_UNCHANGED, SAVE_CONFLICT, "out/fps.ini");
	assert_shares(document, "out", SAVE_BESIDE, SAVE_DONE, "out/fps-2.ini");
	assert_file("out/fps.ini", MAP);
	assert_file("out/fps-2.ini", EDITED);
	assert_shares(document, "out", SAVE_REPLACE, SAVE_DONE, "out/fps.ini");
	assert_shares(document, "out", SAVE_IF_UNCHANGED, SAVE_DONE, "out/fps.ini");
	assert_file("out/fps.ini", EDITED);
	assert_file("out/fps.ini.~1~", MAP);
	ck_assert(document_is_modified(document));
	document_free(document);
}

START_TEST(a_map_with_pictures_is_shared_as_a_folder_of_its_own)
{
	struct document *document = open_their_map();
	g_mkdir_with_parents("out/my-game/saves", 0755);
	assert_shares(document, "out", SAVE_IF_UNCHANGED, SAVE_DONE, "out/my-game-2");
	assert_file("out/my-game-2/my-game-2.ini", THEIR_MAP);
	ck_assert_int_eq(picture_width("out/my-game-2/icons/bow.png"), 2);
	assert_file("out/my-game-2/icons/unused.png", NULL);

	write_picture("theirs", "bow.png", 5);
	assert_shares(document, "out", SAVE_IF_UNCHANGED, SAVE_CONFLICT, "out/my-game-2");
	assert_file("out/my-game-2/icons/bow-2.png", NULL);
	assert_shares(document, "out", SAVE_REPLACE, SAVE_DONE, "out/my-game-2");
	assert_file("out/my-game-2/my-game-2.ini", PICTURED("axe.png", "bow-2.png"));
	ck_assert_int_eq(picture_width("out/my-game-2/icons/bow.png"), 2);
	document_free(document);
}

START_TEST(what_is_no_picture_is_named_and_not_passed_on)
{
	struct document *document = open_their_map();
	write_file("theirs/icons/axe.png", "a private note");
	struct share_report report;
	ck_assert(share_write(document, ".", SAVE_IF_UNCHANGED, &report, NULL));
	ck_assert(report.missing.count == 1 && strings_has(&report.missing, "axe.png"));
	assert_file("my-game/icons/axe.png", NULL);
	share_report_clear(&report);
	document_free(document);
}

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, enter_home, leave_home);
	tcase_add_test(tests, every_shipped_map_survives_open_and_save);
	tcase_add_loop_test(tests, a_shipped_map_is_saved_as_the_users_even_through_a_link, 0, 2);
	tcase_add_test(tests, a_maps_folder_that_is_the_shipped_one_is_refused);
	tcase_add_test(tests, a_link_and_a_mode_are_kept);
	tcase_add_loop_test(tests, a_file_that_someone_else_changed_or_made_is_kept, 0, 4);
	tcase_add_test(tests, a_save_that_fails_half_way_leaves_both_versions);
	tcase_add_loop_test(tests, a_new_name_is_kept_as_typed_and_takes_no_other_maps_file, 0,
			    LENGTH(titles));
	tcase_add_test(tests, unsaved_work_has_a_copy_until_it_is_saved_or_undone);
	tcase_add_test(tests, a_map_from_elsewhere_brings_its_pictures_and_replaces_none);
	tcase_add_test(tests, pictures_stay_out_until_the_map_is_saved_under_whatever_name);
	tcase_add_test(tests, a_shared_map_replaces_nothing_unasked);
	tcase_add_test(tests, a_map_with_pictures_is_shared_as_a_folder_of_its_own);
	tcase_add_test(tests, what_is_no_picture_is_named_and_not_passed_on);
	tcase_add_test(tests, a_rescue_and_a_removal_overwrite_nothing);
	tcase_add_test(tests, what_is_no_map_is_refused_with_its_name_and_the_cause);
}
