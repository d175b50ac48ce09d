# The kinds of control, as map/kinds/kinds.h lists them. Each has a file for its behaviour and one for its drawing.
kinds = [
  'stick',
  'button',
  'drag',
  'pinch',
  'radial',
  'strip',
  'touch',
]

public_header = declare_dependency(include_directories: 'include')
# A section for each function, so that the linker drops those that the API does not reach.
for_shared_library = {'c_args': ['-ffunction-sections', '-fdata-sections'], 'gnu_symbol_visibility': 'hidden'}

# A folder sees the headers of those that it names in "uses", which are all above it here.
subdir('base')
subdir('ini')
subdir('map')
subdir('engine')
subdir('protocol')
subdir('client')
subdir('host')
subdir('tools/lint')
subdir('tools/trace')
subdir('tools/import')

# For the tests.
internal = declare_dependency(dependencies: [lib_host, lib_lint, lib_trace, lib_import, lib_controls])

symbols = meson.current_source_dir() / 'libzinput.sym'
library = shared_library('zinput',
  link_whole: [map_library, store_library, engine_library, client_library],
  link_args: ['-Wl,--version-script=' + symbols, '-Wl,--gc-sections'],
  link_depends: symbols,
  version: '1.0.0',
  install: true,
)
libzinput = declare_dependency(link_with: library, include_directories: 'include')

install_headers('include/zinput.h')
import('pkgconfig').generate(
  name: 'zinput',
  description: 'On-screen touch controls for any game',
  libraries: ['-L${libdir}', '-lzinput'],
)
