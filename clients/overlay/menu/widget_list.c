#include "menu_widget.h"

/* A unit is a millimetre on a screen with this shorter side. */
#define SMALL_SCREEN_MM 68.0
#define GROWTH 0.55

void list_init(struct page_list *list)
{
	*list = (struct page_list){g_array_sized_new(false, false, sizeof(struct widget), 64),
				   g_string_chunk_new(1024)};
}

void list_empty(struct page_list *list)
{
	g_array_set_size(list->widgets, 0);
	g_string_chunk_clear(list->texts);
	*list = (struct page_list){list->widgets, list->texts, .unit = 1};
}

void list_release(struct page_list *list)
{
	g_array_unref(list->widgets);
	g_string_chunk_free(list->texts);
}

const char *list_text(struct page_list *list, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	AUTO_FREE char *text = text_vformat(format, arguments);
	va_end(arguments);
	return g_string_chunk_insert(list->texts, text);
}

void list_add(struct page_list *list, struct area area, struct widget widget)
{
	widget.width = area.width;
	widget.height = area.height;
	widget.unit = list->unit;
	widget.fade = fmax(widget.fade, list->fade);
	widget.area =
		(struct area){list->origin.x + area.x * list->unit, list->origin.y + area.y * list->unit,
			      area.width * list->unit, area.height * list->unit};
	g_array_append_val(list->widgets, widget);
}

struct area list_frame(struct page_list *list, struct size_mm screen, struct size_mm least,
		       struct size_mm most)
{
	double wanted = pow(fmax(fmin(screen.width, screen.height) / SMALL_SCREEN_MM, 1), GROWTH);
	list->unit = fmin(wanted, fmin(screen.width / least.width, screen.height / least.height));
	struct area area = {0, 0, clamp(screen.width / list->unit - 4, least.width, most.width),
			    clamp(screen.height / list->unit - 4, least.height, most.height)};
	list->origin = (struct point){(screen.width - area.width * list->unit) / 2,
				      (screen.height - area.height * list->unit) / 2};
	return area;
}

bool area_holds(struct area area, struct point point)
{
	return point.x >= area.x && point.x <= area.x + area.width && point.y >= area.y &&
	       point.y <= area.y + area.height;
}

struct area area_inset(struct area area, double inset)
{
	return (struct area){area.x + inset, area.y + inset, area.width - 2 * inset, area.height - 2 * inset};
}

struct shape area_shape(struct area area)
{
	return (struct shape){area.x + area.width / 2, area.y + area.height / 2, area.width / 2,
			      area.height / 2};
}

struct area area_around(struct shape shape)
{
	return (struct area){shape.x - shape.half_width, shape.y - shape.half_height, 2 * shape.half_width,
			     2 * shape.half_height};
}

struct area area_cell(struct area area, int columns, int rows, int index)
{
	int row = index / columns;
	double width = area.width / columns;
	double height = area.height / rows;
	return (struct area){area.x + index % columns * width, area.y + row * height, width, height};
}

struct area area_cut_top(struct area *area, double height)
{
	area->y += height;
	area->height -= height;
	return (struct area){area->x, area->y - height, area->width, height};
}

struct area area_cut_bottom(struct area *area, double height)
{
	area->height -= height;
	return (struct area){area->x, area->y + area->height, area->width, height};
}

struct area area_cut_left(struct area *area, double width)
{
	area->x += width;
	area->width -= width;
	return (struct area){area->x - width, area->y, width, area->height};
}

struct area area_cut_right(struct area *area, double width)
{
	area->width -= width;
	return (struct area){area->x + area->width, area->y, width, area->height};
}
