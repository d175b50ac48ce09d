/* The parts of zinputctl doctor. */
#pragma once

#include "ctl.h"

enum verdict { VERDICT_OK, VERDICT_WARNING, VERDICT_PROBLEM };

/* Adds to a JSON list. The fix is a command, or NULL. */
PRINTF(5, 6)
void doctor_report(json_t *findings, const char *check, enum verdict verdict, const char *fix,
		   const char *format, ...);

/* What can be seen of the machine without the daemon. The status is NULL if it did not answer. */
void doctor_examine_uinput(json_t *findings, const json_t *status, bool is_service);
/* Of zinput.service, to be freed; NULL with no systemd. */
char *doctor_unit_property(const char *name);
size_t doctor_count_touchscreens(void);
