#include "listener.h"

#include "util.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

static int new_socket(void)
{
	return socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

/* Removes what a daemon that was killed has left, and nothing else. */
static char *make_way(const struct sockaddr_un *address)
{
	const char *path = address->sun_path;
	struct stat status;
	if (lstat(path, &status) < 0)
		return NULL;
	if (!S_ISSOCK(status.st_mode))
		return text_format("%s exists and is not a socket; give another path with --socket", path);
	int fd = new_socket();
	bool abandoned =
		connect(fd, (const struct sockaddr *)address, sizeof *address) < 0 && errno == ECONNREFUSED;
	close(fd);
	if (!abandoned)
		return text_format(
			"another zinputd is running on %s; use it with zinputctl, or stop it first (the "
			"service: sudo systemctl stop zinput.socket zinput)",
			path);
	unlink(path);
	return NULL;
}

static char *bind_own(struct listener *listener, const char *path)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	if (!*path || strlen(path) >= sizeof address.sun_path)
		return text_format("the socket's path must have from 1 to %zu bytes: \"%s\"",
				   sizeof address.sun_path - 1, path);
	memcpy(address.sun_path, path, strlen(path));
	char *error = make_way(&address);
	if (error)
		return error;

	listener->fd = new_socket();
	/* Anyone may connect, and is then judged by their user id. */
	mode_t mask = umask(S_IXUSR | S_IXGRP | S_IXOTH);
	int result = bind(listener->fd, (const struct sockaddr *)&address, sizeof address);
	umask(mask);
	if (result < 0 || listen(listener->fd, SOMAXCONN) < 0)
		return text_format("cannot listen on %s: %s; give a path that you may write with --socket",
				   path, strerror(errno));
	listener->own_path = text_copy(path);
	return NULL;
}

char *listener_open(struct listener *listener, const char *path)
{
	*listener = (struct listener){.fd = -1};
	if (sd_listen_fds(true) <= 0)
		return bind_own(listener, path);
	listener->fd = SD_LISTEN_FDS_START;
	fcntl(listener->fd, F_SETFL, O_NONBLOCK);
	return NULL;
}

void listener_close(struct listener *listener)
{
	if (listener->own_path)
		unlink(listener->own_path);
	free(listener->own_path);
	if (listener->fd >= 0)
		close(listener->fd);
}
