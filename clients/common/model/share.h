/* A copy of a map for someone else: one file or, if it has pictures, one folder with all of them. */
#pragma once

#include "document.h"
#include "writing.h"

struct share_report {
	struct save_report save;
	char *path; /* of what to send, or of what is in its way */
	bool is_folder;
	struct strings missing; /* the pictures that could not go with it */
};

/* Into that folder, under the map's title. The report is to be cleared, even after a failure. */
bool share_write(const struct document *document, const char *folder, enum save_mode mode,
		 struct share_report *report, char **error);
void share_report_clear(struct share_report *report);
