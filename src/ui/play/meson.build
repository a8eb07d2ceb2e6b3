ui_sources += files(
  'krait-close-up.c',
  'krait-game-chooser.c',
  'krait-option-rows.c',
  'krait-play-card.c',
  'krait-play-cards.c',
  'krait-play-page.c',
  'krait-setup-rows.c',
)
ui_sources += gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'krait_play')
