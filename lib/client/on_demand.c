#include "on_demand.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_the_services(const char *path)
{
	struct stat given, linked;
	return stat(path, &given) == 0 && stat(ON_DEMAND_LINK, &linked) == 0 &&
	       given.st_dev == linked.st_dev && given.st_ino == linked.st_ino;
}

static bool service_is_running(void)
{
	int fd = open(SERVICE_FOLDER "/" RUNNING_FILE, O_RDONLY | O_CLOEXEC);
	if (fd < 0)
		return false;
	struct flock lock = {.l_type = F_RDLCK};
	bool is_locked = fcntl(fd, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
	close(fd);
	return is_locked;
}

bool socket_would_start_daemon(const char *path)
{
	return is_the_services(path) && !service_is_running();
}
