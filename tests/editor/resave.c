/* Opens a file as the editor does, saves it, and prints where. */
#include "screen_size.h"
#include "storage.h"

#include <err.h>
#include <stdio.h>

int main(int count, char **words)
{
	if (count != 2)
		errx(2, "usage: resave FILE");
	struct strings notes = {0};
	struct save_report report;
	char *message = NULL;
	struct document *document = storage_open(words[1], ASSUMED_SCREEN_MM, &notes, &message);
	if (!document || !storage_save(document, SAVE_IF_UNCHANGED, &report, &message))
		errx(EXIT_FAILURE, "%s", message);
	puts(document->path);
	document_free(document);
	strings_clear(&notes);
	return EXIT_SUCCESS;
}
