#include "reply.h"

#include "text.h"

#include <string.h>

json_t *refusal(const char *error, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	AUTO_FREE char *raw = text_vformat(format, arguments);
	va_end(arguments);

	AUTO_FREE char *message = text_repair(raw, strlen(raw));
	return must(json_pack("{sb ss ss}", "ok", false, "error", error, "message", message));
}

json_t *reply_warn(json_t *reply, char *warning)
{
	const char *former = json_string_value(json_object_get(reply, "warning"));
	if (warning)
		json_object_set_new(reply, "warning",
				    former ? json_sprintf("%s; and %s", former, warning)
					   : json_string(warning));
	free(warning);
	return reply;
}

const char *reply_error(const json_t *reply)
{
	if (json_is_true(json_object_get(reply, "ok")))
		return NULL;
	const char *message = json_string_value(json_object_get(reply, "message"));
	return message ? message : "zinputd refused, and gave no reason";
}

bool reply_is(const json_t *reply, const char *error)
{
	const char *name = json_string_value(json_object_get(reply, "error"));
	return name && strcmp(name, error) == 0;
}
