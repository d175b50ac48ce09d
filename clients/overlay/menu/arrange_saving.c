/* A save waits for the disk, which a download can keep busy for seconds, so it has a thread. Meanwhile the
 * page has no targets, and nothing else changes the document's text or its name. */
#include "arrange.h"

#include "chore.h"
#include "easel.h"
#include "storage.h"

struct saving {
	struct document *document;
	enum save_mode mode;
	struct chore *chore;

	bool is_saved;
	struct save_report report;
	char *error;
};

static void save(void *data)
{
	struct saving *saving = data;
	saving->is_saved = storage_save(saving->document, saving->mode, &saving->report, &saving->error);
}

static void begin(struct menu *menu, enum save_mode mode)
{
	struct saving *saving = allocate(1, sizeof *saving);
	*saving = (struct saving){menu->arrange.document, mode};
	menu->arrange.saving = saving;
	saving->chore = chore_start(save, saving);
	arrange_await_save(menu);
}

static void tap_keep_both(struct menu *menu, const struct press *press)
{
	begin(menu, SAVE_BESIDE);
}

static void tap_replace(struct menu *menu, const struct press *press)
{
	begin(menu, SAVE_REPLACE);
}

static void finish(struct menu *menu)
{
	arrange_leave(menu);
	menu->hooks.close(menu->data, THEN_NOTHING);
}

void arrange_tap_done(struct menu *menu, const struct press *press)
{
	if (document_is_modified(menu->arrange.document))
		begin(menu, SAVE_IF_UNCHANGED);
	else
		finish(menu);
}

static void tap_leave(struct menu *menu, const struct press *press)
{
	arrange_leave(menu);
}

void arrange_tap_discard(struct menu *menu, const struct press *press)
{
	static const struct answer answers[MAX_ANSWERS] = {{"back", "Keep arranging"},
							   {"confirm", "Discard", tap_leave, IS_ALARMING}};
	if (document_is_modified(menu->arrange.document))
		dialog_ask(menu, "Discard your changes?", "The layout stays as it was.", answers);
	else
		arrange_leave(menu);
}

static void saving_free(struct saving *saving)
{
	chore_finish(saving->chore);
	free(saving->report.backup);
	free(saving->error);
	free(saving);
}

static void tell(struct menu *menu, const struct saving *saving)
{
	static const struct answer to_conflict[MAX_ANSWERS] = {
		{"back", "Back"},
		{"replace", "Replace", tap_replace},
		{"keep-both", "Keep both", tap_keep_both, IS_PRIMARY}};
	static const struct answer to_failure[MAX_ANSWERS] = {
		{"back", "Back"}, {"retry", "Try again", arrange_tap_done, IS_PRIMARY}};

	if (saving->is_saved) {
		menu->hooks.saved(menu->data, menu->arrange.former_path, saving->document->path);
		finish(menu);
	} else if (saving->report.conflict) {
		dialog_ask(
			menu, "Another version is there",
			"Your maps folder has a different layout of this name. Keep both saves yours under "
			"a new name. Replace keeps the other as a backup.",
			to_conflict);
	} else {
		g_autofree char *text = g_strdup_printf("Your changes are still here. %s", saving->error);
		dialog_ask(menu, "It could not be saved", text, to_failure);
	}
}

void arrange_await_save(struct menu *menu)
{
	struct saving *saving = menu->arrange.saving;
	if (!chore_wait(saving->chore, WORK_SLICE))
		return;
	menu->arrange.saving = NULL;
	tell(menu, saving);
	saving_free(saving);
}

void arrange_join_save(struct menu *menu)
{
	struct saving *saving = g_steal_pointer(&menu->arrange.saving);
	if (saving)
		saving_free(saving);
}
