/* Sliders for the daemon's settings. */
#include "editor.h"
#include "remote.h"
#include "sheets.h"
#include "text.h"
#include "values.h"

struct setting {
	const char *command, *title;
	double low, high;
	bool is_ratio; /* it moves by factors, not by sums */
	GtkWidget *scale, *value;
	bool is_following;
	/* One request is under way at a time, and the slider's last place is sent after it. */
	bool is_asking, has_moved;
};

static struct setting settings[] = {
	{"sensitivity", "Sensitivity", 0.2, 5, true},
	{"opacity", "Opacity", 0, 1, false},
};

static void show_setting(struct setting *setting)
{
	const json_t *field = json_object_get(remote.status, setting->command);
	double value = field ? json_number_value(field) : 1;
	label_show(setting->value,
		   setting->is_ratio ? WORDS("%s×", DECIMAL(value, 3)) : WORDS("%.0f%%", 100 * value));
	gtk_widget_set_sensitive(gtk_widget_get_parent(setting->scale), field && !remote_complaint());
	if (setting->is_asking)
		return;
	setting->is_following = true;
	gtk_range_set_value(GTK_RANGE(setting->scale), setting->is_ratio ? log(value) : value);
	setting->is_following = false;
}

void settings_show(void)
{
	for (size_t i = 0; i < LENGTH(settings); i++)
		show_setting(&settings[i]);
}

static void on_slide(GtkRange *range, struct setting *setting);

static void after_setting(const struct outcome *outcome, const char *command)
{
	struct setting *setting = settings;
	while (!g_str_equal(setting->command, command))
		setting++;
	setting->is_asking = false;
	quitting_report("The setting has not changed", outcome);
	if (setting->has_moved && !outcome->error)
		on_slide(GTK_RANGE(setting->scale), setting);
}

static void on_slide(GtkRange *range, struct setting *setting)
{
	if (setting->is_following)
		return;
	setting->has_moved = setting->is_asking;
	if (setting->is_asking)
		return;
	double value = setting->is_ratio ? exp(gtk_range_get_value(range)) : gtk_range_get_value(range);
	setting->is_asking = true;
	remote_set(setting->command, round(value * 20) / 20, after_setting);
}

static GtkWidget *setting_new(struct setting *setting)
{
	GtkWidget *row = row_new("setting");
	double low = setting->is_ratio ? log(setting->low) : setting->low;
	double high = setting->is_ratio ? log(setting->high) : setting->high;
	setting->scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, low, high, 0.05);
	gtk_scale_set_draw_value(GTK_SCALE(setting->scale), false);
	gtk_range_set_round_digits(GTK_RANGE(setting->scale), -1);
	g_signal_connect(setting->scale, "value-changed", G_CALLBACK(on_slide), setting);

	ui_add(row, line_new(setting->title, "name"));
	ui_add_wide(row, ui_name(ui_style(setting->scale, ""), setting->title));
	setting->value = ui_add(row, line_new("", "amount"));
	return row;
}

void settings_add(GtkWidget *column)
{
	for (size_t i = 0; i < LENGTH(settings); i++)
		ui_add(column, setting_new(&settings[i]));
}
