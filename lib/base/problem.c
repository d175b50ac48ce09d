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
	char *text = text_vformat(format, arguments);
	va_end(arguments);

	struct problem problem = {line, control, option, NULL};
	if (problems->count < MAX_PROBLEMS)
		problem.text = text_printable(text);
	else
		problem = (struct problem){0, NO_CONTROL, NULL,
					   text_format("only the first %d are listed", MAX_PROBLEMS)};
	free(text);
	problems->items = grow(problems->items, problems->count, sizeof problem);
	problems->items[problems->count++] = problem;
}

/* An insertion sort: it is stable, and the list is short and nearly in order. */
void problems_sort(struct problems *problems)
{
	size_t count = problems->count - problems_are_full(problems);
	for (size_t i = 1; i < count; i++) {
		struct problem moved = problems->items[i];
		size_t place = i;
		for (; place > 0 && problems->items[place - 1].line > moved.line; place--)
			problems->items[place] = problems->items[place - 1];
		problems->items[place] = moved;
	}
}

char *problems_format(const struct problems *problems, const char *origin, const char *prefix)
{
	char *text = NULL;
	size_t size = 0;
	FILE *stream = must(open_memstream(&text, &size));
	char *file = text_printable(origin);
	for (size_t i = 0; i < problems->count; i++) {
		const struct problem *problem = &problems->items[i];
		fprintf(stream, "%s%s:", i ? "\n" : "", file);
		if (problem->line)
			fprintf(stream, "%d:", problem->line);
		fprintf(stream, " %s%s", prefix, problem->text);
	}
	free(file);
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
