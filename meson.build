project('zinput', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
prefix = get_option('prefix')
bindir = prefix / get_option('bindir')
datadir = prefix / get_option('datadir') / 'zinput'
sysconfdir = prefix / get_option('sysconfdir')
# Desktops do not read /usr/local/etc. Any other prefix keeps all of its files.
if prefix == '/usr/local' and get_option('sysconfdir') == 'etc'
  sysconfdir = '/etc'
endif
confdir = sysconfdir / 'zinput'

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DZINPUT_VERSION="@0@"'.format(meson.project_version()),
  '-DZINPUT_BINDIR="@0@"'.format(bindir),
  '-DZINPUT_DATADIR="@0@"'.format(datadir),
  '-DZINPUT_CONFDIR="@0@"'.format(confdir),
  cc.get_supported_arguments(
    '-Wshadow', '-Wformat=2', '-Wundef', '-Wvla', '-Wwrite-strings', '-Wpointer-arith',
    '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wold-style-definition', '-Wimplicit-fallthrough',
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

libm = cc.find_library('m')
libevdev = dependency('libevdev')
libinput = dependency('libinput')
libudev = dependency('libudev')
libsystemd = dependency('libsystemd')
inih = dependency('inih')
jansson = dependency('jansson')
utf8proc = dependency('libutf8proc')
check = dependency('check', required: get_option('tests'))

subdir('lib')
subdir('daemon')
subdir('clients')
subdir('examples')
subdir('config')
subdir('systemd')
subdir('man')
meson.add_install_script('packaging/reload-users.sh')
if check.found()
  subdir('tests')
endif

# Meson hides what an install script prints.
summary('Launch option in Steam', bindir / 'zinputctl run fps -- %command%')
