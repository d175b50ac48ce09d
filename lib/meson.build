lib_sources = files(
  'base/key_label.c',
  'base/keys.c',
  'base/orientation.c',
  'base/problem.c',
  'base/text.c',
  'base/util.c',
  'client/client.c',
  'client/client_connection.c',
  'engine/actions.c',
  'engine/aliases.c',
  'engine/claims.c',
  'engine/contexts.c',
  'engine/controls/button.c',
  'engine/controls/common.c',
  'engine/controls/drag.c',
  'engine/controls/drag_gestures.c',
  'engine/controls/pinch.c',
  'engine/controls/radial.c',
  'engine/controls/stick.c',
  'engine/controls/strip.c',
  'engine/controls/touch.c',
  'engine/engine.c',
  'engine/fingers.c',
  'engine/output/output.c',
  'engine/output/output_analog.c',
  'engine/output/output_contacts.c',
  'engine/output/output_keys.c',
  'engine/state/hold.c',
  'engine/state/screen.c',
  'engine/store/slots.c',
  'engine/store/virtual.c',
  'host/map_files.c',
  'host/screen_size.c',
  'ini/ini_file.c',
  'ini/ini_value.c',
  'ini/option.c',
  'ini/option_keys.c',
  'ini/option_lengths.c',
  'map/geometry.c',
  'map/icons.c',
  'map/keyboard.c',
  'map/map.c',
  'map/map_link.c',
  'map/map_read.c',
  'protocol/command.c',
  'protocol/command_apply.c',
  'protocol/command_table.c',
  'protocol/command_words.c',
  'protocol/reply.c',
  'protocol/view.c',
  'tools/import/winlator.c',
  'tools/import/winlator_bindings.c',
  'tools/import/winlator_layout.c',
  'tools/import/winlator_overlaps.c',
  'tools/import/winlator_writer.c',
  'tools/lint/lint.c',
  'tools/lint/lint_contexts.c',
  'tools/lint/lint_options.c',
  'tools/lint/lint_places.c',
  'tools/trace/trace.c',
  'tools/trace/trace_line.c',
  'tools/trace/trace_values.c',
)
lib_folders = include_directories(
  'base',
  'client',
  'engine',
  'engine/controls',
  'engine/output',
  'engine/state',
  'engine/store',
  'host',
  'ini',
  'map',
  'protocol',
  'tools/import',
  'tools/lint',
  'tools/trace',
  'include',
)
lib_dependencies = [libm, libevdev, inih, jansson, utf8proc]

# zinput's own programs link all of it; the shared library exports only what zinput.h declares.
internal_library = static_library('zinput-internal', lib_sources,
  include_directories: lib_folders,
  dependencies: lib_dependencies,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
internal = declare_dependency(
  link_with: internal_library,
  include_directories: lib_folders,
  dependencies: lib_dependencies,
)
lib_base = internal
lib_ini = internal
lib_map = internal
lib_engine = internal
lib_protocol = internal
lib_client = internal
lib_host = internal
lib_lint = internal
lib_trace = internal
lib_import = internal

symbols = meson.current_source_dir() / 'libzinput.sym'
library = shared_library('zinput',
  link_whole: internal_library,
  dependencies: lib_dependencies,
  link_args: '-Wl,--version-script=' + symbols,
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
