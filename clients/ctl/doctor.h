/* The parts of zinputctl doctor. */
#pragma once

#include "ctl.h"

#define RESTART "sudo systemctl restart zinput"

enum verdict { VERDICT_OK, VERDICT_WARNING, VERDICT_PROBLEM };

/* Adds to a JSON list. The fix is a command, or NULL. */
PRINTF(5, 6)
void report(json_t *findings, const char *check, enum verdict verdict, const char *fix, const char *format,
	    ...);

/* The status is NULL if the daemon did not answer. */
void examine_screens(json_t *findings, const json_t *status);
void examine_pad(json_t *findings, const json_t *status);
void examine_overlay(json_t *findings, const json_t *status);
void examine_launch_option(json_t *findings);
