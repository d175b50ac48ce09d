/* Text that can still be pasted once the window has gone. */
#pragma once

#include <stdbool.h>

/* A launcher such as Steam shows the editor as running for as long. */
enum { CLIPBOARD_MINUTES = 10 };

void clipboard_copy(const char *text);
bool clipboard_is_ours(void);
/* For after the main loop. Returns when another program has the clipboard, or after those minutes. */
void clipboard_serve(void);
