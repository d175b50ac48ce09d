uses = [lib_engine]
protocol_library = static_library('protocol',
  'command.c',
  'command_apply.c',
  'command_table.c',
  'command_words.c',
  'engine_json.c',
  'reply.c',
  dependencies: uses,
  kwargs: for_shared_library,
)
lib_protocol = declare_dependency(link_with: protocol_library, include_directories: '.', dependencies: uses)
