#include "menu_state.h"

#define WIDTH 84.0
#define LEAST_WIDTH 65.0
#define TEXT_SIZE 2.6

enum { MAX_LINES = 7 };

void dialog_dismiss(struct menu *menu)
{
	g_free(menu->dialog.title);
	g_free(menu->dialog.text);
	menu->dialog = (struct dialog){0};
	menu->is_stale = true;
}

void dialog_ask(struct menu *menu, const char *title, const char *text,
		const struct answer answers[MAX_ANSWERS])
{
	dialog_dismiss(menu);
	menu->dialog = (struct dialog){g_strdup(title), g_strdup(text), {{"ok", "OK", NULL, IS_PRIMARY}}};
	if (answers)
		memcpy(menu->dialog.answers, answers, sizeof menu->dialog.answers);
}

static void tap_answer(struct menu *menu, const struct press *press)
{
	tap_handler *tap = menu->dialog.answers[press->number].tap;
	dialog_dismiss(menu);
	if (tap)
		tap(menu, press);
}

void dialog_build(struct menu *menu)
{
	const struct dialog *dialog = &menu->dialog;
	struct size_mm screen = menu->facts.canvas.screen;
	FOR_EACH_WIDGET(widget, &menu->list) {
		widget->name = NULL;
		/* With no veil to set it back, the page would run into the question. */
		if (menu->facts.is_opaque)
			widget->fade = 1;
	}
	furnish_veil(menu, 0.55);

	struct area area = list_frame(&menu->list, screen, (struct size_mm){LEAST_WIDTH, 50},
				      (struct size_mm){WIDTH, 50});
	struct paragraph text = {dialog->text, TEXT_SIZE, area.width - 8, MAX_LINES};
	double text_height = paragraph_size(&text).height + 1;
	double height = 11 + text_height + 15;
	area = (struct area){0, (area.height - height) / 2, area.width, height};
	furnish_plate(menu, area);

	struct area row = area_inset(area_cut_bottom(&area, 15), 2);
	area = (struct area){4, area.y + 2.5, area.width - 8, area.height - 2.5};
	furnish_text(menu, area_cut_top(&area, 7), dialog->title, 3.7, 1, 0);
	furnish_text(menu, area, dialog->text, TEXT_SIZE, MAX_LINES, IS_DULL);

	int count = 0;
	while (count < MAX_ANSWERS && dialog->answers[count].name)
		count++;
	row = area_cut_right(&row, fmin(row.width, 28.0 * count));
	for (int i = 0; i < count; i++) {
		const struct answer *answer = &dialog->answers[i];
		furnish_button(menu, area_cell(row, count, 1, i),
			       (struct widget){.name = answer->name,
					       .text = answer->text,
					       .flags = answer->flags,
					       .number = i,
					       .tap = tap_answer});
	}
}
