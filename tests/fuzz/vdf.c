/* KeyValues text gives an error, or a tree that is the same once it has been written and read again. */
#include "fuzz.h"

#include "text.h"
#include "vdf.h"

#include <stdio.h>
#include <string.h>

static void write_quoted(FILE *out, const char *text)
{
	fputc('"', out);
	for (; *text; text++) {
		if (*text == '"' || *text == '\\')
			fputc('\\', out);
		fputc(*text, out);
	}
	fputc('"', out);
}

static char *written(const struct vdf *root, size_t *size)
{
	const struct vdf *open[MAX_VDF_DEPTH];
	int depth = 0;
	char *text;
	FILE *out = must(open_memstream(&text, size));

	for (const struct vdf *item = root->first; item || depth > 0;) {
		if (!item) {
			fputc('}', out);
			item = open[--depth]->next;
			continue;
		}
		write_quoted(out, item->key);
		if (item->text) {
			write_quoted(out, item->text);
			item = item->next;
		} else {
			REQUIRE(depth < MAX_VDF_DEPTH);
			fputc('{', out);
			open[depth++] = item;
			item = item->first;
		}
	}
	return must(fclose(out) == 0 ? text : NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	AUTO_FREE char *error = NULL;
	AUTO_VDF struct vdf *root = vdf_parse((const char *)data, size, &error);

	REQUIRE(!root != !error);
	REQUIRE(!error || text_is_printable(error, strlen(error)));
	bool starts_with_a = vdf_starts_with((const char *)data, size, "a");
	if (!root)
		return 0;
	REQUIRE(starts_with_a == (root->first && text_is(root->first->key, "a")));

	AUTO_FREE char *text = written(root, &size);
	AUTO_VDF struct vdf *again = vdf_parse(text, size, &error);
	require(again, error);
	AUTO_FREE char *text_again = written(again, &size);
	REQUIRE(strcmp(text, text_again) == 0);
	return 0;
}
