/* Finds maps by name: the user's own, then the machine's, then the shipped ones. */
#pragma once

#include "client.h"

enum map_folder { MAP_FOLDER_USER, MAP_FOLDER_SYSTEM, MAP_FOLDER_SHIPPED, MAP_FOLDERS };

/* In the name of a copy of work that was not saved. */
#define UNSAVED_SUFFIX "-unsaved"

struct map_file {
	char *name; /* without .ini */
	char *path;
	enum map_folder folder;
};

/* To be freed; NULL for the user's if there is no home. $ZINPUT_DATADIR/maps overrides the shipped one. */
char *map_folder_path(enum map_folder folder);
/* Sorted by name; a map hides those of its name in later folders. */
struct map_file *map_files_list(size_t *count);
void map_files_free(struct map_file *files, size_t count);
/* The absolute path for a NAME (of its file, else in its [map]; in any letter case) or a FILE (with a "/" or
 * ".ini"), to be freed. An absolute path may be the daemon's, so it goes through map_files_resolve(). Other
 * words do if they name nothing as they are. */
char *map_files_find(const char *name_or_file, char **error);
/* JSON and printed lines have "?" for what they cannot hold. Gives the file that such a path stands for, to
 * be freed: the path itself if there is none, and NULL if there are several. */
char *map_files_resolve(const char *path, char **error);
/* The same, but a file of just that name wins. */
char *map_files_resolve_typed(const char *path, char **error);
/* Whether the word has a "/" or ends in ".ini". */
bool map_word_is_file(const char *word);
/* The name that leads to this file, else its path; to be freed. The path may be the daemon's. */
char *map_name_or_path(const char *path);
/* A printable word that leads to the same file, to be freed; NULL if it would lead to others. */
char *map_printable_word(const char *name_or_path, char **error);
/* The shipped data's folder: $ZINPUT_DATADIR, else where it was installed. */
const char *data_folder(void);

/* Reads the file and sends it with the request, a "map use" or a "map reload", adding its path. */
json_t *client_send_map(struct zinput_client *client, json_t *request, const char *path);
