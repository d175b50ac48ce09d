# As map/kinds/kinds.h lists them. Each has a file of its name for its behaviour, and one for its drawing.
kinds = ['stick', 'button', 'drag', 'pinch', 'radial', 'strip', 'touch', 'swipe', 'grid', 'drawer']
kind_sources = []
foreach kind : kinds
  kind_sources += kind + '.c'
endforeach

# Each folder is a library, lib_NAME, that sees only the headers of what it uses, all of which stands above it.
# Its own users see those too, but not what it hides.
public_header = declare_dependency(include_directories: 'include')
folders = {
  'base': {
    'uses': ['public_header', 'libm', 'libevdev', 'jansson'],
    'hides': 'utf8proc',
    'sources': ['key_label.c', 'keymap.c', 'keys.c', 'orientation.c', 'problem.c', 'text.c', 'util.c'],
  },
  'ini': {
    'uses': ['lib_base'],
    'hides': 'inih',
    'sources': ['ini_file.c', 'ini_value.c', 'option.c', 'option_keys.c', 'option_lengths.c',
                'option_sequence.c'],
  },
  'vdf': {'uses': ['lib_base'], 'sources': ['vdf.c']},
  'map/kinds': {'uses': ['lib_ini'], 'sources': []},
  'map': {
    'uses': ['lib_kinds'],
    'sources': ['control.c', 'control_check.c', 'control_set.c', 'geometry.c', 'built_in.c', 'label_icons.c',
                'icon_file.c',
                'keyboard_look.c', 'map.c', 'map_link.c', 'map_read.c', 'view.c'],
  },
  'engine/store': {
    'uses': ['lib_kinds'],
    'sources': ['slots.c', 'virtual.c'],
  },
  'engine/output': {
    'uses': ['lib_base'],
    'sources': ['hold.c', 'output.c', 'output_analog.c', 'output_contacts.c', 'output_keys.c',
                'output_spread.c'],
  },
  'engine/state': {
    'uses': ['lib_map', 'lib_store', 'lib_output'],
    'sources': ['drawers.c', 'screen.c', 'state.c'],
  },
  'engine/controls': {
    'uses': ['lib_state'],
    'sources': ['behaviours.c', 'button_aim.c', 'button_once.c', 'button_steps.c', 'common.c', 'cursor_turns.c',
                'drag_fingers.c', 'drag_gestures.c', 'drag_pair.c', 'drag_speed.c', 'drag_writes.c', 'effects.c',
                'stillness.c'] + kind_sources,
  },
  'engine': {
    'uses': ['lib_map', 'lib_store'],
    'hides': 'lib_controls',
    'sources': ['actions.c', 'aliases.c', 'claims.c', 'contexts.c', 'engine.c', 'fading.c', 'fingers.c',
                'game_cursor.c', 'keyboard.c', 'keyboard_edges.c', 'sliding.c', 'swipe_judging.c', 'swipes.c',
                'touches.c', 'typing.c', 'yielding.c'],
  },
  'protocol': {
    'uses': ['lib_engine'],
    'sources': ['command.c', 'command_apply.c', 'command_table.c', 'command_words.c', 'engine_json.c',
                'keymap_json.c', 'reply.c'],
  },
  'client': {
    'uses': ['lib_protocol'],
    'sources': ['client.c', 'client_connection.c', 'on_demand.c'],
  },
  'host': {
    'uses': ['lib_client'],
    'sources': ['game_command.c', 'game_key.c', 'game_store.c', 'game_text.c', 'map_files.c',
                'screen_size.c', 'shell_words.c'],
  },
  'tools/lint': {
    'uses': ['lib_map'],
    'sources': ['lint.c', 'lint_buttons.c', 'lint_contexts.c', 'lint_drawers.c', 'lint_loops.c', 'lint_options.c',
                'lint_places.c', 'lint_reach.c', 'lint_shortcuts.c', 'lint_swipes.c', 'lint_together.c'],
  },
  'tools/trace': {
    'uses': ['lib_protocol'],
    'sources': ['trace.c', 'trace_line.c', 'trace_values.c'],
  },
  'tools/import/layout': {
    'uses': ['lib_map'],
    'sources': ['hysteresis.c', 'layout.c', 'layout_fit.c', 'layout_names.c', 'layout_overlaps.c', 'layout_writer.c',
                'vacancy.c'],
  },
  'tools/import/winlator': {
    'uses': ['lib_layout'],
    'sources': ['winlator.c', 'winlator_bindings.c', 'winlator_buttons.c', 'winlator_elements.c',
                'winlator_fields.c', 'winlator_icons.c', 'winlator_menus.c', 'winlator_slots.c', 'winlator_sticks.c'],
  },
  'tools/import/steam/reading': {
    'uses': ['lib_layout', 'lib_vdf'],
    'sources': ['steam_bindings.c', 'steam_config.c', 'steam_inputs.c', 'steam_notes.c', 'steam_texts.c',
                'steam_touch.c'],
  },
  'tools/import/steam': {
    'uses': ['lib_reading'],
    'sources': ['steam.c', 'steam_controls.c', 'steam_cursor.c', 'steam_drafts.c', 'steam_drawers.c', 'steam_ease.c',
                'steam_floor.c', 'steam_parts.c', 'steam_schemes.c', 'steam_seating.c', 'steam_sticks.c',
                'steam_tidying.c'],
  },
  'tools/import': {
    'uses': ['lib_layout', 'lib_steam', 'lib_winlator'],
    'sources': ['import.c', 'safety.c'],
  },
  'tools/offers': {
    'uses': ['lib_host', 'lib_import', 'lib_vdf'],
    'sources': ['config_files.c', 'disk.c', 'installs.c', 'offer_copies.c', 'offers.c', 'shortcuts.c'],
  },
}
foreach folder, part : folders
  name = folder.split('/')[-1]
  uses = []
  foreach used : part['uses']
    uses += get_variable(used)
  endforeach
  sources = []
  foreach source : part['sources']
    sources += folder / source
  endforeach
  built = sources.length() == 0 ? [] : static_library(name, sources,
    dependencies: [uses, get_variable(part.get('hides', 'public_header'))],
    implicit_include_directories: false,
    # So that the linker can drop from libzinput.so each function that the API does not reach.
    c_args: ['-ffunction-sections', '-fdata-sections'],
    gnu_symbol_visibility: 'hidden',
  )
  set_variable(name + '_library', built)
  set_variable('lib_' + name, declare_dependency(link_with: built, include_directories: folder, dependencies: uses))
endforeach

# For the tests.
internal = declare_dependency(dependencies: [lib_host, lib_lint, lib_trace, lib_import, lib_controls, lib_vdf])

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
