/* window-key APP PID CLASS: prints game_key_of_window() as JSON, for tests/cli/test_game_keys.py. */
#include "game_key.h"

#include <jansson.h>

int main(int argc, char **argv)
{
	if (argc != 4)
		return EXIT_FAILURE;
	struct game_key key = game_key_of_window((uint32_t)strtoul(argv[1], NULL, 10),
						 (pid_t)strtol(argv[2], NULL, 10), argv[3]);
	json_auto_t *fields = must(json_pack("[s? I b]", key.text, (json_int_t)key.app, key.is_run));
	free(key.text);
	return json_dumpf(fields, stdout, 0) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
