i18n.gettext('krait', preset: 'glib', args: ['--add-location=file', '--no-wrap'])
