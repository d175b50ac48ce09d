/* The made-up GPU's nodes, and the guest's display as a handheld's panel that scans out blank buffers. */
#include "nogpu.h"

#include <drm_fourcc.h>
#include <string.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

int liftoff_layer_set_property(void *layer, const char *name, uint64_t value);

/* It is device 0. With no real render node, clients use shared memory. */
static drmDevice gpu = {
	.nodes = (char *[]){(char *)"/dev/dri/card0", (char *)"", (char *)"/dev/null"},
	.available_nodes = 1 << DRM_NODE_PRIMARY | 1 << DRM_NODE_RENDER,
};

int drmGetDeviceFromDevId(dev_t dev_id, uint32_t flags, drmDevicePtr *device)
{
	*device = &gpu;
	return dev_id ? NEXT(drmGetDeviceFromDevId)(dev_id, flags, device) : 0;
}

void drmFreeDevice(drmDevicePtr *device)
{
	if (*device != &gpu)
		NEXT(drmFreeDevice)(device);
}

int drmPrimeFDToHandle(int fd, int prime_fd, uint32_t *handle)
{
	*handle = 0;
	return 0;
}

int drmModeAddFB2(int fd, uint32_t width, uint32_t height, uint32_t pixel_format,
		  const uint32_t bo_handles[4], const uint32_t pitches[4], const uint32_t offsets[4],
		  uint32_t *buf_id, uint32_t flags)
{
	uint32_t handle[4] = {0}, pitch[4] = {0}, offset[4] = {0};
	uint32_t side = 32 + (width > height ? width : height); /* either way up */
	uint64_t size;
	int error = drmModeCreateDumbBuffer(fd, side, side, 32, 0, handle, pitch, &size);
	if (error)
		return error;
	error = NEXT(drmModeAddFB2)(fd, side, side, DRM_FORMAT_XRGB8888, handle, pitch, offset, buf_id, 0);
	drmModeDestroyDumbBuffer(fd, handle[0]);
	return error;
}

drmModeConnectorPtr drmModeGetConnector(int fd, uint32_t connectorId)
{
	drmModeConnectorPtr connector = NEXT(drmModeGetConnector)(fd, connectorId);
	if (connector)
		connector->connector_type = DRM_MODE_CONNECTOR_eDP;
	return connector;
}

/* virtio-gpu can neither turn nor scale a plane, and nobody sees this one. */
int liftoff_layer_set_property(void *layer, const char *name, uint64_t value)
{
	if (strcmp(name, "rotation") == 0)
		return 0;
	if (strcmp(name, "CRTC_W") == 0)
		NEXT(liftoff_layer_set_property)(layer, "SRC_W", value << 16);
	if (strcmp(name, "CRTC_H") == 0)
		NEXT(liftoff_layer_set_property)(layer, "SRC_H", value << 16);
	return NEXT(liftoff_layer_set_property)(layer, name, value);
}
