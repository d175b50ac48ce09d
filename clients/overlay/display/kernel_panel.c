#include "kernel_panel.h"

#include <fcntl.h>
#include <glib.h>
#include <glob.h>
#include <unistd.h>
#include <xf86drmMode.h>

static enum orientation read_orientation(int card, const drmModeConnector *connector)
{
	/* By the values of the kernel's enum drm_panel_orientation. */
	static const enum orientation values[] = {ORIENTATION_NORMAL, ORIENTATION_UPSIDE_DOWN,
						  ORIENTATION_LEFT_SIDE_UP, ORIENTATION_RIGHT_SIDE_UP};
	enum orientation found = ORIENTATION_AUTO;
	for (int i = 0; i < connector->count_props; i++) {
		drmModePropertyRes *property = drmModeGetProperty(card, connector->props[i]);
		if (property && g_str_equal(property->name, "panel orientation") &&
		    connector->prop_values[i] < G_N_ELEMENTS(values))
			found = values[connector->prop_values[i]];
		drmModeFreeProperty(property);
	}
	return found;
}

static struct pixels read_mode(int card, const drmModeConnector *connector)
{
	drmModeEncoder *encoder = drmModeGetEncoder(card, connector->encoder_id);
	drmModeCrtc *crtc = encoder ? drmModeGetCrtc(card, encoder->crtc_id) : NULL;
	struct pixels mode = {0};
	if (crtc && crtc->mode_valid)
		mode = (struct pixels){crtc->mode.hdisplay, crtc->mode.vdisplay};
	drmModeFreeCrtc(crtc);
	drmModeFreeEncoder(encoder);
	return mode;
}

static bool is_builtin(uint32_t type)
{
	return type == DRM_MODE_CONNECTOR_eDP || type == DRM_MODE_CONNECTOR_DSI ||
	       type == DRM_MODE_CONNECTOR_LVDS || type == DRM_MODE_CONNECTOR_DPI;
}

/* Gives true if it is the built-in panel. */
static bool read_connector(int card, uint32_t id, struct kernel_panel *best)
{
	drmModeConnector *connector = drmModeGetConnectorCurrent(card, id);
	if (!connector)
		return false;
	struct kernel_panel panel = {read_mode(card, connector), read_orientation(card, connector)};
	bool builtin = panel.mode.width && (is_builtin(connector->connector_type) || panel.orientation);
	drmModeFreeConnector(connector);

	if (builtin || (panel.mode.width && !best->mode.width))
		*best = panel;
	return builtin;
}

static bool read_card(const char *connector_path, struct kernel_panel *best)
{
	const char *name = strstr(connector_path, "card");
	g_autofree char *node = g_strdup_printf("/dev/dri/%.*s", (int)strcspn(name, "-"), name);
	int card = open(node, O_RDONLY | O_CLOEXEC);
	if (card < 0)
		return false;
	drmModeRes *resources = drmModeGetResources(card);
	bool found = false;
	for (int i = 0; resources && i < resources->count_connectors && !found; i++)
		found = read_connector(card, resources->connectors[i], best);
	drmModeFreeResources(resources);
	close(card);
	return found;
}

struct kernel_panel kernel_panel_read(void)
{
	struct kernel_panel best = {0};
	glob_t paths = {0};
	glob("/sys/class/drm/card*-*/enabled", 0, NULL, &paths); // NOLINT(concurrency-mt-unsafe)
	for (size_t i = 0; i < paths.gl_pathc; i++) {
		/* To open a card that shows nothing would wake it. */
		g_autofree char *state = NULL;
		if (g_file_get_contents(paths.gl_pathv[i], &state, NULL, NULL) &&
		    g_str_has_prefix(state, "enabled") && read_card(paths.gl_pathv[i], &best))
			break;
	}
	globfree(&paths);
	return best;
}
