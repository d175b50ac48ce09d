executable('window-key', 'window_key.c', dependencies: lib_host)
executable('idle', 'idle.c')
test('game-store', executable('test-game-store', 'test_game_store.c', dependencies: unit_runner), timeout: 300)
