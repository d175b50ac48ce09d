menu_player = static_library('menu-player', 'player.c', dependencies: overlay_menu)
executable('menu-probe', 'menu_probe.c', link_with: menu_player, dependencies: overlay_menu)
