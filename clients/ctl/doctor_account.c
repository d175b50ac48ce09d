/* Who the daemon is, and so which files it may not read. */
#include "doctor.h"

#include <grp.h>
#include <pwd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/xattr.h>

struct account account_of_service(void)
{
	static const char *const names[] = {"zinput", "input"};
	const struct passwd *user = getpwnam("zinput");
	struct account account = {.uid = user ? user->pw_uid : (uid_t)-1, .is_service = true};
	for (size_t i = 0; i < LENGTH(names); i++) {
		const struct group *group = getgrnam(names[i]);
		if (group)
			account.groups[account.group_count++] = group->gr_gid;
	}
	return account;
}

struct account account_of_peer(int fd)
{
	struct account account = {0};
	struct ucred peer;
	socklen_t size = sizeof peer, groups_size = sizeof account.groups - sizeof(gid_t);
	if (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0 ||
	    getsockopt(fd, SOL_SOCKET, SO_PEERGROUPS, account.groups + 1, &groups_size) != 0)
		return account;
	account.uid = peer.uid;
	account.groups[0] = peer.gid;
	account.group_count = 1 + groups_size / sizeof(gid_t);
	return account;
}

bool account_is_kept_out(const struct account *account, const char *path)
{
	struct stat file;
	/* The mode does not tell what an access list allows. */
	if (account->uid == 0 || stat(path, &file) != 0 ||
	    getxattr(path, "system.posix_acl_access", NULL, 0) > 0)
		return false;

	mode_t needed = S_ISDIR(file.st_mode) ? S_IXUSR : S_IRUSR;
	if (file.st_uid == account->uid)
		return !(file.st_mode & needed);
	for (size_t i = 0; i < account->group_count; i++)
		if (file.st_gid == account->groups[i])
			return !(file.st_mode & needed >> 3);
	return !(file.st_mode & needed >> 6);
}
