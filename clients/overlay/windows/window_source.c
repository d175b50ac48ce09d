#include "window_source.h"

#include "text.h"

#include <err.h>
#include <sys/epoll.h>

void lookout_add(struct lookout *lookout, int fd)
{
	if (epoll_ctl(lookout->epoll, EPOLL_CTL_ADD, fd, &(struct epoll_event){.events = EPOLLIN}) < 0)
		err(EXIT_FAILURE, "cannot watch the windows");
}

void lookout_remove(struct lookout *lookout, int fd)
{
	epoll_ctl(lookout->epoll, EPOLL_CTL_DEL, fd, NULL);
}

void window_clear(struct window *window)
{
	free(window->class);
	free(window->title);
	*window = (struct window){0};
}

void source_clear_front(struct window_source *source)
{
	window_clear(&source->front);
	source->server = NULL;
}

/* Where to end a text so that it fits, and no character is split. */
static size_t fitting_size(const char *bytes, size_t size)
{
	if (size <= MAX_WINDOW_TEXT)
		return size;
	size = MAX_WINDOW_TEXT;
	for (int back = 0; back < 3 && (bytes[size] & 0xc0) == 0x80; back++)
		size--;
	return size;
}

char *window_text(const char *bytes, size_t size, bool may_be_latin1)
{
	size = fitting_size(bytes, strnlen(bytes, size));
	/* Many programs put UTF-8 where Latin-1 belongs, and real Latin-1 hardly ever passes for it. */
	if (!may_be_latin1 || text_is_utf8(bytes, size))
		return text_repair(bytes, size);

	char *text = allocate(MAX_WINDOW_TEXT + 1, 1);
	for (size_t i = 0, used = 0; i < size && used + 2 <= MAX_WINDOW_TEXT; i++)
		used += (size_t)g_unichar_to_utf8((unsigned char)bytes[i], text + used);
	return text;
}

uint32_t window_class_app(const char *class)
{
	static const char prefix[] = "steam_app_";
	guint64 app = 0;
	if (g_str_has_prefix(class, prefix))
		g_ascii_string_to_unsigned(class + strlen(prefix), 10, 0, UINT64_MAX, &app, NULL);
	/* A game that was added by hand may go by a longer number, whose upper half is its app. */
	return (uint32_t)(app > UINT32_MAX ? app >> 32 : app);
}
