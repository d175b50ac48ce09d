zinputctl = executable('zinputctl',
  'complete.c', 'doctor.c', 'doctor_account.c', 'doctor_denied.c', 'doctor_pad.c', 'doctor_screens.c',
  'doctor_settings.c', 'doctor_steam.c', 'game_list.c', 'game_set.c', 'game_suggest.c', 'game_word.c',
  'import.c', 'lease.c', 'main.c', 'maps.c', 'output.c', 'record.c', 'replay.c', 'request.c', 'run.c', 'run_game.c',
  'session.c', 'status.c', 'subcommands.c',
  dependencies: [daemon_link, launch, lib_host, lib_import, lib_lint, lib_offers, lib_trace, libsystemd, libudev],
  install: true,
)

install_data('completions/zinputctl.bash',
  rename: 'zinputctl',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)
install_data('completions/zinputctl.zsh', rename: '_zinputctl', install_dir: get_option('zshcompletiondir'))
install_data('completions/zinputctl.fish', install_dir: get_option('datadir') / 'fish/vendor_completions.d')
