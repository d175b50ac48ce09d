/* Each test has a home of its own, and the project's maps as the shipped ones. */
#pragma once

#include "player.h"
#include "runner.h"

#define SHIPPED(name) SOURCE_ROOT "/config/maps/" name ".ini"
/* From the home, which is the working folder. */
#define OWN(name) "zinput/maps/" name ".ini"

enum { SCREEN_SMALL, SCREEN_MEDIUM, SCREEN_LARGE, SCREENS = 6 /* each upright too */ };

void add_home(TCase *tests);
/* Gives its absolute path, which lasts as long as the test. */
const char *write_map(const char *name, const char *text);
/* To be freed; NULL if it is not there. */
char *read_text(const char *path);

struct canvas test_canvas(int screen);
/* Over a game under Steam. The path may be NULL, for no map. */
struct player *open_menu(int screen, const char *path);
/* Installs "Moon Miner" in Steam, with that many configurations: "TITLE A", "TITLE B" and so on. */
void write_configurations(const char *title, int count);
enum { STEAMS_GAME = 620 };
/* Over that game. */
struct player *open_steams_game(int screen, const char *path);
/* Steps, with spaces between them. */
void play(struct player *player, const char *steps);
/* Arrange, on a map of that text. */
struct player *arrange(const char *text);
/* In Arrange's document. */
void assert_has(struct player *player, const char *part);
struct point centre_of_target(struct player *player, const char *name);
/* Since the last such check, joined by "; ". */
void assert_calls(struct player *player, const char *expected);
/* In Arrange's document. */
const struct control *arranged(struct player *player, const char *name);
/* Gives how many pixels were reported as changed. */
long repaint(struct player *player);
