/* The parts of zinputctl doctor. */
#pragma once

#include "ctl.h"

#include <sys/types.h>

#define RESTART "sudo systemctl restart zinput"
#define ENABLE "sudo systemctl enable --now zinput"

enum verdict { VERDICT_OK, VERDICT_WARNING, VERDICT_PROBLEM };

/* Adds to a JSON list. The fix is a command, or NULL. */
PRINTF(5, 6)
void report(json_t *findings, const char *check, enum verdict verdict, const char *fix, const char *format,
	    ...);

/* Whom the daemon runs as. If that is not known it is root, so that permissions get no blame. */
struct account {
	bool is_service;
	uid_t uid;
	size_t group_count;
	gid_t groups[128];
};

struct account account_of_service(void);
/* Not for the service, whose socket is systemd's. */
struct account account_of_peer(int fd);
/* Whether the mode forbids it to read this file, or to enter this folder. */
bool account_is_kept_out(const struct account *account, const char *path);

/* Of the system's files. Gives false if the daemon would not start with them. */
bool examine_settings(json_t *findings, const struct account *daemon);
void examine_denied(json_t *findings, const json_t *screen, const struct account *daemon);

/* The status is NULL if the daemon did not answer. */
void examine_screens(json_t *findings, const json_t *status, const struct account *daemon);
void examine_pad(json_t *findings, const json_t *status);
void examine_overlay(json_t *findings, const json_t *status);
void examine_launch_option(json_t *findings);
