#pragma once

#include <check.h>

#undef fail /* Check's old name for ck_abort_msg */

/* Each test program defines this; runner.c has the main(). */
void add_tests(TCase *tests);
