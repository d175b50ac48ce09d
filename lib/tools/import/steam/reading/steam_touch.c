/* Where a configuration for Steam Link's touch screen has its controls: a protobuf, in hex. */
#include "steam_reading.h"

#include <math.h>
#include <string.h>

enum wire_type { WIRE_NUMBER = 0, WIRE_8_BYTES = 1, WIRE_MESSAGE = 2, WIRE_4_BYTES = 5 };
enum { LAYOUT_PAGE = 1, LAYOUT_INPUT_MODE, LAYOUT_MOUSE_MODE };
enum { PAGE_PRESET = 2, PAGE_PLACE = 4 };
enum { PLACE_TYPE = 1, PLACE_SHOWN, PLACE_X, PLACE_Y, PLACE_X_SCALE, PLACE_Y_SCALE };
enum { INPUT_MOUSE = 1, INPUT_BOTH = 3 };
enum { MOUSE_ABSOLUTE = 2, MOUSE_TOUCH = 3 };

struct message {
	const char *at, *end; /* digits */
	bool *is_damaged;
};

struct field {
	uint64_t number, value;
	struct message message;
};

/* Gives 0 past the end. */
static uint64_t read_byte(struct message *message)
{
	if (message->end - message->at < 2) {
		*message->is_damaged = true;
		return 0;
	}
	char digits[] = {message->at[0], message->at[1], '\0'};
	message->at += 2;
	return strtoul(digits, NULL, 16);
}

static uint64_t read_number(struct message *message)
{
	uint64_t number = 0, byte = 0x80;
	for (int shift = 0; shift < 64 && byte & 0x80; shift += 7) {
		byte = read_byte(message);
		number |= (byte & 0x7f) << shift;
	}
	return number;
}

static bool read_field(struct message *message, struct field *field)
{
	if (message->at == message->end || *message->is_damaged)
		return false;
	uint64_t tag = read_number(message);
	uint64_t type = tag & 7;
	*field = (struct field){tag >> 3, 0, {message->at, message->at, message->is_damaged}};

	if (type == WIRE_NUMBER) {
		field->value = read_number(message);
	} else if (type == WIRE_4_BYTES || type == WIRE_8_BYTES) {
		for (int shift = 0; shift < (type == WIRE_4_BYTES ? 32 : 64); shift += 8)
			field->value |= read_byte(message) << shift;
	} else {
		uint64_t size = read_number(message);
		if (type != WIRE_MESSAGE || size > (uint64_t)(message->end - message->at) / 2) {
			*message->is_damaged = true;
			return false;
		}
		field->message.at = message->at;
		field->message.end = message->at += 2 * size;
	}
	return !*message->is_damaged;
}

static double real_of(const struct field *field, double low, double high)
{
	uint32_t bits = (uint32_t)field->value;
	float real;
	memcpy(&real, &bits, sizeof real);
	return isnan(real) ? low : clamp(real, low, high);
}

/* Gives whether it is shown. */
static bool read_place(struct touch_page *page, struct message message)
{
	struct touch_place place = {.x_scale = 1, .y_scale = 1};
	uint64_t type = TOUCH_TYPES;

	for (struct field field; read_field(&message, &field);) {
		if (field.number == PLACE_TYPE)
			type = field.value;
		else if (field.number == PLACE_SHOWN)
			place.is_shown = field.value;
		else if (field.number == PLACE_X || field.number == PLACE_Y)
			*(field.number == PLACE_X ? &place.x : &place.y) = real_of(&field, 0, 1);
		else if (field.number == PLACE_X_SCALE || field.number == PLACE_Y_SCALE)
			*(field.number == PLACE_X_SCALE ? &place.x_scale : &place.y_scale) =
				real_of(&field, 0.1, 3);
	}
	if (type < TOUCH_LEFT_STICK || type >= TOUCH_TYPES)
		return false;
	page->places[type] = place;
	return place.is_shown;
}

static void read_page(struct touch_layout *touch, struct message message)
{
	struct touch_page page = {0};
	bool shows_something = false;

	for (struct field field; read_field(&message, &field);) {
		if (field.number == PAGE_PRESET)
			page.preset = (int)(field.value & INT32_MAX);
		else if (field.number == PAGE_PLACE)
			shows_something |= read_place(&page, field.message);
	}
	if (shows_something && touch->count < MAX_PRESETS)
		touch->pages[touch->count++] = page;
}

bool steam_read_touch(struct touch_layout *touch, const char *hex)
{
	size_t digits = strspn(hex, "0123456789abcdefABCDEF");
	bool is_damaged = hex[digits];
	struct message message = {hex, hex + digits, &is_damaged};
	uint64_t input = 0, mouse = 0;

	for (struct field field; read_field(&message, &field);) {
		if (field.number == LAYOUT_PAGE)
			read_page(touch, field.message);
		else if (field.number == LAYOUT_INPUT_MODE)
			input = field.value;
		else if (field.number == LAYOUT_MOUSE_MODE)
			mouse = field.value;
	}
	if (input == INPUT_MOUSE || input == INPUT_BOTH)
		touch->ground = mouse == MOUSE_ABSOLUTE ? GROUND_POINTER : GROUND_TRACKPAD;
	if (touch->ground != GROUND_NONE && mouse == MOUSE_TOUCH)
		touch->ground = GROUND_TOUCH;
	return !is_damaged;
}
