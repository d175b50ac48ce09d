uses = [lib_protocol]
trace_library = static_library('trace',
  'trace.c',
  'trace_line.c',
  'trace_values.c',
  dependencies: uses,
)
lib_trace = declare_dependency(link_with: trace_library, include_directories: '.', dependencies: uses)
