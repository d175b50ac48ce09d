/* The extensions that gamescope demands and lavapipe lacks. With NOGPU_NO_DRAW set no shader runs, as they
 * are too slow under emulation; pictures are then blank. */
#include "nogpu.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <vulkan/vulkan.h>

#define LOADER "libvulkan.so.1"
#define REAL(name) ((PFN_##name)loader(real_instance, #name))
#define HOOK(hooked, hook)                                                                                   \
	if (strcmp(pName, #hooked) == 0)                                                                     \
	return (PFN_vkVoidFunction)(hook)

enum { CLAIMED = 3, MAX_EXTENSIONS = 512 };

static const char *const claimed[CLAIMED] = {"VK_EXT_physical_device_drm", "VK_EXT_external_memory_dma_buf",
					     "VK_KHR_external_semaphore_fd"};
static PFN_vkGetInstanceProcAddr loader;
static VkInstance real_instance;

__attribute__((constructor)) static void start(void)
{
	unsetenv("LD_PRELOAD");
	loader = (PFN_vkGetInstanceProcAddr)dlsym(NEXT(dlopen)(LOADER, RTLD_NOW), "vkGetInstanceProcAddr");
}

/* gamescope opens the loader by name, and gets this library. */
void *dlopen(const char *file, int mode)
{
	return NEXT(dlopen)(file && strcmp(file, LOADER) == 0 ? "nogpu.so" : file, mode);
}

static bool is_claimed(const char *name)
{
	for (int i = 0; i < CLAIMED; i++)
		if (strcmp(name, claimed[i]) == 0)
			return true;
	return false;
}

static VkResult list_extensions(VkPhysicalDevice gpu, const char *layer, uint32_t *count,
				VkExtensionProperties *list)
{
	static VkExtensionProperties all[MAX_EXTENSIONS + CLAIMED];
	uint32_t real = MAX_EXTENSIONS, kept = 0;
	REAL(vkEnumerateDeviceExtensionProperties)(gpu, layer, &real, all);
	for (uint32_t i = 0; i < real; i++)
		if (!strstr(all[i].extensionName, "drm_format_modifier"))
			all[kept++] = all[i];
	for (int i = 0; i < CLAIMED; i++)
		snprintf(all[kept++].extensionName, VK_MAX_EXTENSION_NAME_SIZE, "%s", claimed[i]);
	if (list)
		memcpy(list, all, kept * sizeof *all);
	*count = kept;
	return VK_SUCCESS;
}

static void get_properties(VkPhysicalDevice gpu, VkPhysicalDeviceProperties2 *properties)
{
	REAL(vkGetPhysicalDeviceProperties2)(gpu, properties);
	for (VkBaseOutStructure *each = properties->pNext; each; each = each->pNext)
		if (each->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRM_PROPERTIES_EXT)
			*(VkPhysicalDeviceDrmPropertiesEXT *)each = (VkPhysicalDeviceDrmPropertiesEXT){
				each->sType, each->pNext, .hasPrimary = VK_TRUE, .hasRender = VK_TRUE};
}

static VkResult create_device(VkPhysicalDevice gpu, const VkDeviceCreateInfo *info,
			      const VkAllocationCallbacks *allocator, VkDevice *device)
{
	const char *names[MAX_EXTENSIONS];
	VkDeviceCreateInfo real = *info;
	real.ppEnabledExtensionNames = names;
	real.enabledExtensionCount = 0;
	for (uint32_t i = 0; i < info->enabledExtensionCount; i++)
		if (!is_claimed(info->ppEnabledExtensionNames[i]))
			names[real.enabledExtensionCount++] = info->ppEnabledExtensionNames[i];
	return REAL(vkCreateDevice)(gpu, &real, allocator, device);
}

/* Nothing is really exported. */
static VkResult allocate_memory(VkDevice device, const VkMemoryAllocateInfo *info,
				const VkAllocationCallbacks *allocator, VkDeviceMemory *memory)
{
	VkMemoryAllocateInfo plain = *info;
	plain.pNext = NULL;
	return REAL(vkAllocateMemory)(device, &plain, allocator, memory);
}

/* gamescope polls it as a fence. */
static VkResult get_memory_fd(VkDevice device, const VkMemoryGetFdInfoKHR *info, int *fd)
{
	*fd = eventfd(1, EFD_CLOEXEC);
	return VK_SUCCESS;
}

static VkResult create_no_pipeline(VkDevice device, VkPipelineCache cache, uint32_t count, const void *info,
				   const void *allocator, VkPipeline *pipeline)
{
	*pipeline = (VkPipeline)1;
	return VK_SUCCESS;
}

static void do_nothing(void)
{
}

static PFN_vkVoidFunction find_device_function(VkDevice device, const char *pName)
{
	HOOK(vkAllocateMemory, allocate_memory);
	HOOK(vkGetMemoryFdKHR, get_memory_fd);
	if (getenv("NOGPU_NO_DRAW")) {
		HOOK(vkCreateComputePipelines, create_no_pipeline);
		HOOK(vkDestroyPipeline, do_nothing);
		HOOK(vkCmdBindPipeline, do_nothing);
		HOOK(vkCmdDispatch, do_nothing);
	}
	return REAL(vkGetDeviceProcAddr)(device, pName);
}

PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char *pName)
{
	if (instance)
		real_instance = instance;
	HOOK(vkEnumerateDeviceExtensionProperties, list_extensions);
	HOOK(vkGetPhysicalDeviceProperties2, get_properties);
	HOOK(vkCreateDevice, create_device);
	HOOK(vkGetDeviceProcAddr, find_device_function);
	return loader(instance, pName);
}
