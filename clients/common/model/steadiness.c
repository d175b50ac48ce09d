#include "steadiness.h"

#include "hysteresis.h"
#include "source.h"
#include "text.h"

#include <math.h>

static bool sends_keys(const struct stick_options *stick)
{
	return (stick->output == STICK_KEYS && stick->keys.count) || stick->outer_key.count;
}

static double fitting(const struct control *control, struct size_mm screen)
{
	struct shape reach = control_reach(control, screen);
	double wanted = hysteresis_for_radius(fmin(reach.half_width, reach.half_height));
	double threshold = stick_key_threshold(&control->stick);
	if (stick_is_analog(&control->stick))
		return wanted;
	return fmin(wanted, fmax(threshold - HYSTERESIS_STEP, threshold / 2));
}

static bool is_fitted(const struct control *control, struct size_mm screen)
{
	return sends_keys(&control->stick) &&
	       fabs(control->stick.hysteresis - fitting(control, screen)) < HYSTERESIS_STEP / 10;
}

void steadiness_follow(struct document *document, int index, const struct zinput_map *before)
{
	const struct control *control = document_control(document, index);
	if (!control || control->kind != KIND_STICK)
		return;
	const struct control *was = &before->controls[index];
	const char *blamed;
	bool begins = sends_keys(&control->stick) && !sends_keys(&was->stick) &&
		      !control_option_line(control, "hysteresis");
	bool follows = is_fitted(was, document->screen) && control->stick.hysteresis == was->stick.hysteresis;
	bool is_squeezed =
		control->stick.threshold != was->stick.threshold && !stick_check(control, &blamed, NULL);

	if (!begins && !follows && !is_squeezed)
		return;
	if (!sends_keys(&control->stick))
		source_set(document, index, "hysteresis", NULL);
	else if (!is_fitted(control, document->screen))
		source_set(document, index, "hysteresis", DECIMAL(fitting(control, document->screen), 3));
}
