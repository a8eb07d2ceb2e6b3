project('krait', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'games.krait.Krait'
locale_arg = '-DLOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir'))

glib = dependency('glib-2.0', version: '>= 2.74')
gio = dependency('gio-2.0')
gio_unix = dependency('gio-unix-2.0')
json_glib = dependency('json-glib-1.0', version: '>= 1.6')
cairo = dependency('cairo')
gtk = dependency('gtk4', version: '>= 4.8')
adwaita = dependency('libadwaita-1', version: '>= 1.2')
libm = cc.find_library('m', required: false)

add_project_arguments(
  '-DKRAIT_APP_ID="@0@"'.format(app_id),
  '-DKRAIT_VERSION="@0@"'.format(meson.project_version()),
  '-DGETTEXT_PACKAGE="krait"',
  '-DG_LOG_DOMAIN="krait"',
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('data')
subdir('help')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
