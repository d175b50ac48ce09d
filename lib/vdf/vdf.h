/* Valve's KeyValues text, in which Steam keeps controller configurations and its lists of games. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_VDF_BYTES = 4 * 1024 * 1024, MAX_VDF_DEPTH = 64 };

/* A key with a text, or with a block of more. Keys repeat, and their order counts. Texts may hold any byte
 * but NUL. */
struct vdf {
	const char *key;
	const char *text;  /* NULL for a block */
	struct vdf *first; /* of a block */
	struct vdf *next;
};

/* Gives a block of all that is in the file. */
struct vdf *vdf_parse(const char *text, size_t size, char **error);
/* Of what vdf_parse() gave, or NULL. */
void vdf_free(struct vdf *root);

static inline void vdf_free_at_exit_of_scope(struct vdf **root)
{
	vdf_free(*root);
}

#define AUTO_VDF __attribute__((cleanup(vdf_free_at_exit_of_scope)))

/* Whether the first key of a file is that one, in any case. It reads no further. */
bool vdf_starts_with(const char *text, size_t size, const char *key);

/* These take NULL for an empty block, and keys in any case. Each gives the first that fits, or NULL. */
const struct vdf *vdf_block(const struct vdf *block, const char *key);
const char *vdf_text(const struct vdf *block, const char *key);

/* Of its own items. */
size_t vdf_count(const struct vdf *block);

static inline const struct vdf *vdf_first(const struct vdf *block)
{
	return block ? block->first : NULL;
}

#define FOR_EACH_VDF(item, block)                                                                            \
	for (const struct vdf *(item) = vdf_first(block); (item); (item) = (item)->next)
