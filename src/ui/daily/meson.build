ui_sources += files(
  'krait-daily-page.c',
  'krait-daily.c',
  'krait-midnight.c',
)
ui_sources += gnome.compile_resources('daily-resources', 'daily.gresource.xml', c_name: 'krait_daily')
