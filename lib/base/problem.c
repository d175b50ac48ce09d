#include "problem.h"

#include "text.h"

#include <stdio.h>

bool problems_are_full(const struct problems *problems)
{
	return problems->count > MAX_PROBLEMS;
}

void problems_add(struct problems *problems, int line, int control, const char *option, const char *format,
		  ...)
{
	if (problems_are_full(problems))
		return;

	va_list arguments;
	va_start(arguments, format);
	struct problem problem = {0, NO_CONTROL, NULL, NULL, problems->count};
	if (problems->count < MAX_PROBLEMS)
		problem = (struct problem){line, control, option, text_vformat_printable(format, arguments),
					   problems->count};
	else
		problem.text = text_format("only the first %d are listed", MAX_PROBLEMS);
	va_end(arguments);
	problems->items = grow(problems->items, problems->count, sizeof problem);
	problems->items[problems->count++] = problem;
}

static int by_line(const void *first, const void *second)
{
	const struct problem *a = first, *b = second;
	return a->line != b->line ? a->line - b->line : (int)a->order - (int)b->order;
}

void problems_sort(struct problems *problems)
{
	if (problems->count)
		qsort(problems->items, problems->count - problems_are_full(problems), sizeof *problems->items,
		      by_line);
}

char *problems_format(const struct problems *problems, const char *origin, const char *prefix)
{
	char *text = NULL;
	size_t size = 0;
	FILE *stream = must(open_memstream(&text, &size));
	AUTO_FREE char *file = text_printable(origin);
	for (size_t i = 0; i < problems->count; i++) {
		const struct problem *problem = &problems->items[i];
		fprintf(stream, "%s%s:", i ? "\n" : "", file);
		if (problem->line)
			fprintf(stream, "%d:", problem->line);
		fprintf(stream, " %s%s", prefix, problem->text);
	}
	fclose(stream);
	return must(text);
}

void problems_clear(struct problems *problems)
{
	for (size_t i = 0; i < problems->count; i++)
		free(problems->items[i].text);
	free(problems->items);
	*problems = (struct problems){0};
}
