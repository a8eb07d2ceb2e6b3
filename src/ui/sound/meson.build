ui_sources += files('krait-effects.c', 'krait-feedback.c', 'krait-speaker.c')

# Only its headers: the library is loaded for the first sound.
ui_dependencies += dependency('openal').partial_dependency(compile_args: true)
