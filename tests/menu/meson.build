menu_player = static_library('menu-player', 'player.c', dependencies: overlay_menu)
executable('menu-probe', 'menu_probe.c', link_with: menu_player, dependencies: overlay_menu)
executable('bench-menu', 'bench_menu.c', link_with: menu_player, dependencies: overlay_menu)

menu_fixtures = static_library('menu-fixtures', 'menu_fixtures.c', dependencies: [unit_runner, overlay_menu])
foreach name : ['targets', 'pages', 'offers', 'arrange', 'companions', 'random_touches']
  test('menu-' + name,
    executable('test-' + name, 'test_' + name + '.c',
      link_with: [menu_fixtures, menu_player],
      dependencies: [unit_runner, overlay_menu],
    ),
    timeout: 300,
  )
endforeach
