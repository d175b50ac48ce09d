foreach name : ['draw', 'companions', 'scene', 'signs', 'gamescope', 'panel', 'stage', 'message']
  test(name,
    executable('test-' + name, 'test_' + name + '.c', 'fixtures.c',
      dependencies: [unit_runner, overlay_logic],
    ),
    timeout: 300,
  )
endforeach

test('icons',
  executable('test-icons', 'test_icons.c', 'fixtures.c', dependencies: [unit_runner, draw, lib_winlator]),
  timeout: 300,
)

foreach name : ['captions', 'pictures']
  test(name,
    executable('test-' + name, 'test_' + name + '.c', 'fixtures.c', 'written.c',
      link_args: '-Wl,--wrap=paint_label',
      dependencies: [unit_runner, draw, lib_lint],
    ),
    env: {'FONTCONFIG_FILE': meson.current_source_dir() / 'plain-fonts.conf'},
    timeout: 300,
  )
endforeach

executable('bench-draw', 'bench_draw.c', dependencies: draw)
shared_module('builtin-panel', 'builtin_panel.c', name_prefix: '')
