#include "channel.h"

#include "util.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Beyond what the kernel buffers. One message may pass it, as a map's text can. */
enum { MAX_UNSENT_BYTES = 256 * 1024 };

static enum channel_news failure(ssize_t count)
{
	return count < 0 && (errno == EAGAIN || errno == EINTR) ? CHANNEL_NOTHING : CHANNEL_END;
}

static enum channel_news read_payload(struct channel *channel)
{
	char *into = channel->line;
	size_t room = channel->payload_missing;
	if (channel->payload)
		into = channel->payload + channel->payload_size - channel->payload_missing;
	else if (room > sizeof channel->line)
		room = sizeof channel->line;
	ssize_t count = recv(channel->fd, into, room, MSG_DONTWAIT);
	if (count <= 0)
		return failure(count);
	channel->payload_missing -= (size_t)count;
	return channel->payload && channel->payload_missing == 0 ? CHANNEL_PAYLOAD : CHANNEL_NOTHING;
}

static enum channel_news end_line(struct channel *channel)
{
	bool refused = channel->line_is_refused;
	channel->line_is_whole = true;
	channel->line_is_refused = false;
	return refused ? CHANNEL_NOTHING : CHANNEL_LINE;
}

static enum channel_news read_line(struct channel *channel)
{
	/* What follows the line stays in the kernel, so that epoll gives each client a turn. */
	char *into = channel->line + channel->line_length;
	ssize_t count =
		recv(channel->fd, into, sizeof channel->line - channel->line_length, MSG_DONTWAIT | MSG_PEEK);
	if (count == 0 && channel->line_length > 0)
		return end_line(channel);
	if (count <= 0)
		return failure(count);
	const char *newline = memchr(into, '\n', (size_t)count);
	if (newline)
		count = newline - into + 1;
	if (recv(channel->fd, into, (size_t)count, MSG_DONTWAIT) != count)
		return CHANNEL_END;
	channel->line_length += (size_t)count - (newline != NULL);
	if (newline)
		return end_line(channel);
	if (channel->line_length < sizeof channel->line)
		return CHANNEL_NOTHING;
	bool refused = channel->line_is_refused;
	channel->line_length = 0;
	channel->line_is_refused = true;
	return refused ? CHANNEL_NOTHING : CHANNEL_LINE_TOO_LONG;
}

enum channel_news channel_read(struct channel *channel)
{
	if (channel->line_is_whole) {
		channel->line_is_whole = false;
		channel->line_length = 0;
	}
	if (channel->payload_missing > 0)
		return read_payload(channel);
	channel_skip(channel, 0);
	return read_line(channel);
}

void channel_skip(struct channel *channel, size_t size)
{
	free(channel->payload);
	channel->payload = NULL;
	channel->payload_size = channel->payload_missing = size;
}

void channel_expect(struct channel *channel, size_t size)
{
	channel_skip(channel, size);
	channel->payload = allocate(size + 1, 1);
}

static void forget_unsent(struct channel *channel)
{
	free(channel->unsent);
	channel->unsent = NULL;
	channel->unsent_size = 0;
}

bool channel_flush(struct channel *channel)
{
	if (channel->unsent_size == 0)
		return false;
	ssize_t count = send(channel->fd, channel->unsent, channel->unsent_size, MSG_DONTWAIT | MSG_NOSIGNAL);
	if (count < 0 && failure(count) == CHANNEL_NOTHING)
		return false;
	channel->deaf = count < 0;
	if (channel->deaf || (size_t)count == channel->unsent_size) {
		forget_unsent(channel);
		return true;
	}
	channel->unsent_size -= (size_t)count;
	memmove(channel->unsent, channel->unsent + count, channel->unsent_size);
	return true;
}

void channel_send(struct channel *channel, const json_t *message)
{
	channel->overflowed |= channel->unsent_size > MAX_UNSENT_BYTES;
	if (channel->deaf || channel->overflowed)
		return;
	AUTO_FREE char *text = must(json_dumps(message, JSON_COMPACT | JSON_REAL_PRECISION(15)));
	size_t length = strlen(text), waiting = channel->unsent_size;
	text[length++] = '\n';
	channel->unsent = must(realloc(channel->unsent, waiting + length));
	memcpy(channel->unsent + waiting, text, length);
	channel->unsent_size += length;
	if (waiting == 0)
		channel_flush(channel);
}

void channel_close(struct channel *channel)
{
	channel_skip(channel, 0);
	forget_unsent(channel);
	close(channel->fd);
}
