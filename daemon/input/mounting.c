#include "mounting.h"

#include "bounds.h"
#include "screen_size.h"
#include "util.h"

#define ASSUMED_ASPECT 1.6

static bool is_plausible_mm(struct extent mm)
{
	return mm.width >= MIN_SIDE_MM && mm.width <= MAX_SIDE_MM && mm.height >= MIN_SIDE_MM &&
	       mm.height <= MAX_SIDE_MM;
}

static struct extent turned(struct extent extent, unsigned quarter_turns)
{
	return quarter_turns % 2 ? (struct extent){extent.height, extent.width} : extent;
}

static bool is_portrait(struct extent extent)
{
	return extent.height > extent.width;
}

static void decide_orientation(struct mounting *mounting, const struct digitizer *digitizer,
			       const struct panel_hints *hints, bool builtin)
{
	/* Square ranges say nothing of the shape, but the size may. */
	bool portrait = is_portrait(is_plausible_mm(digitizer->mm) ? digitizer->mm : digitizer->range);
	const struct {
		enum orientation orientation;
		const char *source;
	} ranked[] = {
		{hints->command, "command"},
		{hints->flag, "flag"},
		{hints->config.orientation, "config"},
		{digitizer->calibration, "calibration"},
		{hints->display.orientation, "display"},
		{hints->panel_data.orientation, "panel-data"},
		{hints->kernel, "kernel"},
		{builtin && portrait ? ORIENTATION_RIGHT_SIDE_UP : ORIENTATION_AUTO, "guess"},
		{ORIENTATION_NORMAL, "default"},
	};
	for (size_t i = 0; i < LENGTH(ranked) && mounting->orientation == ORIENTATION_AUTO; i++) {
		mounting->orientation = ranked[i].orientation;
		mounting->orientation_source = ranked[i].source;
	}
}

/* A client that has gone is the source only of what would otherwise be decided wrongly. */
static void prefer_present_source(struct mounting *mounting, const struct digitizer *digitizer,
				  struct panel_hints hints)
{
	struct mounting without = {0};
	hints.display.orientation = hints.kernel = ORIENTATION_AUTO;
	decide_orientation(&without, digitizer, &hints, true);
	if (without.orientation == mounting->orientation)
		mounting->orientation_source = without.orientation_source;
}

/* The player may have turned the picture away from how the machine is usually held. */
static struct extent panel_data_mm(const struct panel_hints *hints, enum orientation orientation)
{
	const struct panel_hint *data = &hints->panel_data;
	if (is_plausible_mm(hints->display.mm))
		return turned(data->mm, is_portrait(data->mm) != is_portrait(hints->display.mm));
	if (data->orientation == ORIENTATION_AUTO)
		return data->mm;
	return turned(data->mm, orientation_turns(data->orientation) + orientation_turns(orientation));
}

static struct extent assumed_mm(struct extent range)
{
	if (range.width == range.height)
		return (struct extent){ASSUMED_SHORT_SIDE_MM * ASSUMED_ASPECT, ASSUMED_SHORT_SIDE_MM};
	double scale = ASSUMED_SHORT_SIDE_MM / (is_portrait(range) ? range.width : range.height);
	return (struct extent){range.width * scale, range.height * scale};
}

static void decide_size(struct mounting *mounting, const struct digitizer *digitizer,
			const struct panel_hints *hints)
{
	const struct {
		struct extent mm;
		const char *source;
	} ranked[] = {
		{hints->config.mm, "config"},
		{panel_data_mm(hints, mounting->orientation), "panel-data"},
		{hints->display.mm, "display"},
		{turned(digitizer->mm, orientation_turns(mounting->orientation)), "device"},
		{assumed_mm(mounting->range), "assumed"},
	};
	for (size_t i = 0; i < LENGTH(ranked) && !is_plausible_mm(mounting->mm); i++) {
		mounting->mm = ranked[i].mm;
		mounting->size_source = ranked[i].source;
	}
}

struct mounting mounting_decide(const struct digitizer *digitizer, const struct panel_hints *hints)
{
	static const struct panel_hints none;
	struct mounting mounting = {0};
	decide_orientation(&mounting, digitizer, hints ? hints : &none, hints != NULL);
	if (hints && hints->display_has_gone)
		prefer_present_source(&mounting, digitizer, *hints);
	unsigned turns = orientation_turns(mounting.orientation);
	mounting.turns = (turns + 4 - orientation_turns(digitizer->calibration)) % 4;
	mounting.range = turned(digitizer->range, turns);
	decide_size(&mounting, digitizer, hints ? hints : &none);
	return mounting;
}

bool mounting_places_alike(const struct mounting *a, const struct mounting *b)
{
	return a->orientation == b->orientation && a->mm.width == b->mm.width && a->mm.height == b->mm.height;
}
