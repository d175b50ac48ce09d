/* What only the overlay asks of the store. The rest is in tests/cli/test_ctl_games.py. */
#include "runner.h"

#include "game_store.h"
#include "text.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define KEY "steam-1"
#define FILE_NAME "zinput/games/" KEY

static char home[PATH_MAX];
static struct game_entry entry;

static void set_up(void)
{
	strcpy(home, "/tmp/zinput-games-XXXXXX");
	ck_assert(mkdtemp(home) && chdir(home) == 0);
	setenv("XDG_STATE_HOME", home, true);
	ck_assert(game_store_read(KEY, &entry, NULL));
	entry.map = text_copy("fps");
	ck_assert(game_store_write(KEY, &entry, NULL));
}

/* A temporary file that was left would keep the folder. */
static void tear_down(void)
{
	game_entry_clear(&entry);
	unlink(FILE_NAME);
	ck_assert(rmdir("zinput/games") == 0 && rmdir("zinput") == 0 && chdir("/") == 0 && rmdir(home) == 0);
}

/* With the limit of zinput 0.1. */
static char *read_as_released(void)
{
	char *text = NULL;
	size_t size;
	ck_assert_int_eq(read_file(FILE_NAME, PATH_MAX, &text, &size), 0);
	return text;
}

static void add_unknown_line(int length)
{
	FILE *file = must(fopen(FILE_NAME, "ae"));
	fprintf(file, "%0*d\n", length - 1, 0);
	fclose(file);
}

static void read_again(void)
{
	game_entry_clear(&entry);
	ck_assert(game_store_read(KEY, &entry, NULL));
}

START_TEST(a_map_alone_is_one_line_and_an_empty_entry_no_file)
{
	AUTO_FREE char *text = read_as_released();
	ck_assert_str_eq(text, "fps\n");
	game_entry_clear(&entry);
	ck_assert(game_store_write(KEY, &entry, NULL));
	ck_assert(!game_store_has(KEY));
}

START_TEST(settings_come_back_within_their_ranges)
{
	entry.sensitivity = MIN_SENSITIVITY;
	entry.scale = 7;
	entry.opacity = 0;
	entry.hinted = true;
	ck_assert(game_store_write(KEY, &entry, NULL));
	read_again();
	ck_assert(entry.sensitivity == MIN_SENSITIVITY && entry.scale == MAX_SCALE && entry.opacity == 0);
	ck_assert(entry.hinted && !entry.off && !entry.warning);
}

static const char *const titles[][2] = {
	{"a\nversion 2", "a?version 2"},
	{"a\roff", "a?off"},
	{"= ; # \"x\" ", "= ; # \"x\""},
	{"caf\xe9", "caf?"},
};

START_TEST(a_title_is_text_and_forges_no_line)
{
	entry.title = text_copy(titles[_i][0]);
	ck_assert(game_store_write(KEY, &entry, NULL));
	AUTO_FREE char *text = read_as_released();
	ck_assert_ptr_null(strstr(text, "\nversion "));
	read_again();
	ck_assert_str_eq(entry.title, titles[_i][1]);
	ck_assert_str_eq(entry.map, "fps");
}

START_TEST(a_long_title_is_cut_between_characters)
{
	for (int i = 0; i < 3000; i++)
		text_append(&entry.title, "語");
	ck_assert(game_store_write(KEY, &entry, NULL));
	read_again();
	ck_assert_uint_eq(strlen(entry.title), MAX_GAME_TITLE - MAX_GAME_TITLE % 3);
}

START_TEST(no_file_outgrows_what_the_released_reader_takes)
{
	add_unknown_line(PATH_MAX - 10);
	entry.title = text_copy("Spared first");
	ck_assert(game_store_write(KEY, &entry, NULL));
	entry.sensitivity = 2;
	AUTO_FREE char *error = NULL;
	ck_assert(!game_store_write(KEY, &entry, &error));
	ck_assert_ptr_nonnull(strstr(error, "more than 4096 bytes"));
	free(read_as_released());
}

START_TEST(a_write_that_changes_nothing_wakes_no_watcher)
{
	struct stat before, after;
	ck_assert_int_eq(stat(FILE_NAME, &before), 0);
	ck_assert(game_store_write(KEY, &entry, NULL));
	ck_assert_int_eq(stat(FILE_NAME, &after), 0);
	ck_assert_uint_eq(before.st_ino, after.st_ino);
}

START_TEST(a_key_cannot_leave_the_folder)
{
	ck_assert(!game_store_write("steam-1/../../x", &entry, NULL));
	ck_assert(!game_store_write("..", &entry, NULL));
}

static bool count_up(struct game_entry *changed, const void *data, char **error)
{
	changed->sensitivity = isnan(changed->sensitivity) ? 1 : changed->sensitivity + 1;
	usleep(1000);
	return true;
}

START_TEST(two_writers_lose_nothing_of_each_other)
{
	enum { CHANGES = 5 };
	pid_t other = fork();
	for (int i = 0; i < CHANGES; i++)
		game_store_change(KEY, count_up, NULL, NULL);
	if (other == 0)
		_exit(EXIT_SUCCESS);
	waitpid(other, NULL, 0);
	read_again();
	ck_assert_double_eq(entry.sensitivity, 2 * CHANGES);
}

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, set_up, tear_down);
	tcase_add_test(tests, a_map_alone_is_one_line_and_an_empty_entry_no_file);
	tcase_add_test(tests, settings_come_back_within_their_ranges);
	tcase_add_loop_test(tests, a_title_is_text_and_forges_no_line, 0, LENGTH(titles));
	tcase_add_test(tests, a_long_title_is_cut_between_characters);
	tcase_add_test(tests, no_file_outgrows_what_the_released_reader_takes);
	tcase_add_test(tests, a_write_that_changes_nothing_wakes_no_watcher);
	tcase_add_test(tests, a_key_cannot_leave_the_folder);
	tcase_add_test(tests, two_writers_lose_nothing_of_each_other);
}
