# For scripts/gamescope. The tests that a package's build runs do without it.
vulkan = dependency('vulkan', required: false)
libdrm = dependency('libdrm', version: '>= 2.4.114', required: false)
if vulkan.found() and libdrm.found()
  shared_library('nogpu', 'nogpu/buffers.c', 'nogpu/drm.c', 'nogpu/vulkan.c',
    name_prefix: '',
    dependencies: [libdrm, vulkan.partial_dependency(compile_args: true)],
  )
endif
