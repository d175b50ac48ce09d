#include "listener.h"

#include "log.h"
#include "on_demand.h"
#include "text.h"

#include <errno.h>
#include <fcntl.h>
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
static bool make_way(const struct sockaddr_un *address, char **error)
{
	const char *path = address->sun_path;
	struct stat status;
	if (lstat(path, &status) < 0)
		return true;
	if (!S_ISSOCK(status.st_mode))
		return fail(error, "%s exists and is not a socket; give another path with --socket", path);
	int fd = new_socket();
	bool abandoned =
		connect(fd, (const struct sockaddr *)address, sizeof *address) < 0 && errno == ECONNREFUSED;
	close(fd);
	if (!abandoned)
		return fail(error,
			    "another zinputd is running on %s; use it with zinputctl, or stop it first (the "
			    "service: sudo systemctl stop zinput.socket zinput)",
			    path);
	unlink(path);
	return true;
}

static bool bind_own(struct listener *listener, const char *path, char **error)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	if (!*path || strlen(path) >= sizeof address.sun_path)
		return fail(error, "the socket's path must have from 1 to %zu bytes: \"%s\"",
			    sizeof address.sun_path - 1, path);
	memcpy(address.sun_path, path, strlen(path));
	if (!make_way(&address, error))
		return false;

	listener->fd = new_socket();
	/* Anyone may connect, and is then judged by their user id. */
	mode_t mask = umask(S_IXUSR | S_IXGRP | S_IXOTH);
	int result = bind(listener->fd, (const struct sockaddr *)&address, sizeof address);
	umask(mask);
	if (result < 0 || listen(listener->fd, SOMAXCONN) < 0)
		return fail(error, "cannot listen on %s: %s; give a path that you may write with --socket",
			    path, strerror(errno));
	listener->own_path = text_copy(path);
	return true;
}

bool listener_open(struct listener *listener, const char *path, char **error)
{
	if (sd_listen_fds(true) <= 0)
		return bind_own(listener, path, error);
	listener->fd = SD_LISTEN_FDS_START;
	fcntl(listener->fd, F_SETFL, O_NONBLOCK);
	return true;
}

int listener_announce(void)
{
	const char *folder = getenv("RUNTIME_DIRECTORY");
	if (!folder || !*folder)
		return -1;
	/* A new file, locked before others may open it, since a reader's lock would keep ours out. */
	AUTO_FREE char *path = text_format("%s/" RUNNING_FILE, folder);
	unlink(path);
	int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
	if (fd < 0 || fcntl(fd, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK}) < 0 || fchmod(fd, 0644) < 0)
		log_line("cannot lock %s: %s; the overlay and running games will take zinputd to be stopped",
			 path, strerror(errno));
	return fd;
}

void listener_close(struct listener *listener)
{
	if (listener->own_path)
		unlink(listener->own_path);
	free(listener->own_path);
	if (listener->fd >= 0)
		close(listener->fd);
}
