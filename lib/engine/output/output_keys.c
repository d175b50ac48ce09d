/* Diffing: a key is down while anything holds it, and is sent once each way. */
#include "output_parts.h"

#include <sys/param.h>

static bool is_wheel(unsigned code)
{
	return code >= KEY_WHEEL_UP && code <= KEY_WHEEL_RIGHT;
}

static bool is_mouse_button(unsigned code)
{
	return code >= BTN_LEFT && code < BTN_LEFT + MOUSE_BUTTONS;
}

/* A device also gets each step as 120 fine ones. */
enum { MAX_WHEEL_STEPS = INT32_MAX / 120 };

void output_turn_wheel(struct output *output, unsigned code, double steps)
{
	double *axis = code == KEY_WHEEL_UP || code == KEY_WHEEL_DOWN ? &output->wheel_dy : &output->wheel_dx;
	*axis += code == KEY_WHEEL_UP || code == KEY_WHEEL_RIGHT ? steps : -steps;
	*axis = clamp(*axis, -MAX_WHEEL_STEPS, MAX_WHEEL_STEPS);
}

static void mark_changed(struct output *output, unsigned code)
{
	if (!output->is_changed[code])
		output->changed[output->changed_count++] = (uint16_t)code;
	output->is_changed[code] = true;
}

static void add_holders(struct output *output, unsigned code, int change)
{
	output->holders[code] = (uint16_t)(output->holders[code] + change);
	mark_changed(output, code);
}

void output_lift_modifiers(struct output *output, unsigned modifiers, const struct chord *but, int change)
{
	static const uint16_t codes[] = {KEY_LEFTCTRL, KEY_RIGHTCTRL, KEY_LEFTSHIFT, KEY_RIGHTSHIFT,
					 KEY_LEFTALT,  KEY_RIGHTALT,  KEY_LEFTMETA,  KEY_RIGHTMETA};
	for (size_t i = 0; i < LENGTH(codes); i++) {
		if (key_modifier(codes[i]) & modifiers && !chord_has(but, codes[i])) {
			output->lifters[codes[i]] = (uint16_t)(output->lifters[codes[i]] + change);
			mark_changed(output, codes[i]);
		}
	}
}

enum { ALL_MODIFIERS = MODIFIER_CTRL | MODIFIER_SHIFT | MODIFIER_ALT | MODIFIER_SUPER };

void output_end_stroke(struct output *output)
{
	if (output->typing.lifts)
		output_lift_modifiers(output, ALL_MODIFIERS, &output->typing.stroke, -1);
	output->typing.lifts = false;
}

/* A Shift that sprints would type capitals. */
void output_press_stroke(struct output *output, const struct chord *stroke)
{
	output_press(output, stroke);
	output_lift_modifiers(output, ALL_MODIFIERS, stroke, 1);
	output->typing.lifts = true;
	output->typing.stroke = *stroke;
	output->typing.stroke_at = output->now;
}

void output_press_modifier(struct output *output, const struct chord *chord)
{
	output_end_stroke(output);
	output->typing.may_go_on_at = time_after(output->now, output->min_hold);
	for (size_t i = 0; i < chord->count; i++) {
		if (is_wheel(chord->keys[i]))
			output_turn_wheel(output, chord->keys[i], 1);
		else
			add_holders(output, chord->keys[i], 1);
	}
}

void output_press(struct output *output, const struct chord *chord)
{
	output_press_modifier(output, chord);
	for (size_t i = 0; i < chord->count; i++)
		if (!key_is_modifier(chord->keys[i]))
			output->pressed_key = chord->keys[i];
}

void output_release(struct output *output, const struct chord *chord)
{
	for (size_t i = 0; i < chord->count; i++)
		if (!is_wheel(chord->keys[i]))
			add_holders(output, chord->keys[i], -1);
}

/* A quicker pair makes libinput take the mouse for a faulty one, and delay its releases from then on. */
uint64_t output_ready_at(const struct output *output, const struct chord *chord)
{
	uint64_t ready_at = output->typing.lifts ? time_after(output->typing.stroke_at, 1) : 0;
	for (size_t i = 0; i < chord->count; i++) {
		unsigned code = chord->keys[i];
		if (is_mouse_button(code) && !output->down[code] &&
		    output->buttons[code - BTN_LEFT].has_gone_up)
			ready_at = MAX(ready_at,
				       time_after(output->buttons[code - BTN_LEFT].up_at, output->min_hold));
	}
	return ready_at;
}

/* Releases, released modifiers, pressed modifiers, presses; each by rising code. */
static uint16_t rank(unsigned code, bool pressed)
{
	unsigned group = pressed ? 3U - key_is_modifier(code) : key_is_modifier(code);
	return (uint16_t)(group * KEY_CODES + code);
}

static enum zinput_device route_click(struct output *output, unsigned code, bool pressed)
{
	size_t button = code - BTN_LEFT;
	if (pressed) {
		output->buttons[button].on_pointer =
			(output->clicks_on_pointer || output->next_click_on_pointer) && code <= BTN_MIDDLE;
		output->next_click_on_pointer = false;
	} else {
		output->buttons[button].has_gone_up = true;
		output->buttons[button].up_at = output->now;
	}
	return output->buttons[button].on_pointer ? ZINPUT_DEVICE_POINTER : ZINPUT_DEVICE_MOUSE;
}

static void send_key(struct output *output, unsigned code)
{
	bool pressed = output->down[code] = !output->down[code];
	output->key_serial++;
	if (code >= KEY_PAD_UP) {
		output->analog_changed = true;
		return;
	}
	enum zinput_device device =
		is_mouse_button(code) ? route_click(output, code, pressed) : key_device(code);
	struct zinput_event *event = output_emit(output, device, ZINPUT_EVENT_KEY);
	event->code = code;
	event->value = pressed;
}

static bool is_wanted(const struct output *output, unsigned code)
{
	return output->holders[code] > 0 && output->lifters[code] == 0 && !output->is_barred[code];
}

/* One that is down already goes up, and releases are sent before the modifier that would make the chord. */
static void bar_stranding_keys(struct output *output)
{
	if (!(is_wanted(output, KEY_LEFTCTRL) || is_wanted(output, KEY_RIGHTCTRL)) ||
	    !(is_wanted(output, KEY_LEFTALT) || is_wanted(output, KEY_RIGHTALT)))
		return;
	for (unsigned code = 0; code <= KEY_F24; code++) {
		if (output->holders[code] && key_strands_with_ctrl_alt(code)) {
			output->is_barred[code] = true;
			mark_changed(output, code);
		}
	}
}

void output_flush_keys(struct output *output)
{
	if (output->guards)
		bar_stranding_keys(output);

	/* The list of changed codes is sorted into ranks in place. */
	uint16_t *ranks = output->changed;
	size_t count = 0;
	for (size_t i = 0; i < output->changed_count; i++) {
		unsigned code = output->changed[i];
		bool wanted = is_wanted(output, code);
		output->is_barred[code] &= output->holders[code] > 0;
		output->is_changed[code] = false;
		if (wanted == output->down[code])
			continue;
		uint16_t own = rank(code, wanted);
		size_t place = count++;
		for (; place > 0 && ranks[place - 1] > own; place--)
			ranks[place] = ranks[place - 1];
		ranks[place] = own;
	}
	output->changed_count = 0;
	for (size_t i = 0; i < count; i++)
		send_key(output, ranks[i] % KEY_CODES);
}
