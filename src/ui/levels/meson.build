ui_sources += files(
  'krait-level-actions.c',
  'krait-level-card.c',
  'krait-level-play.c',
  'krait-levels-page.c',
  'krait-medals.c',
)
ui_sources += gnome.compile_resources('levels-resources', 'levels.gresource.xml', c_name: 'krait_levels')
