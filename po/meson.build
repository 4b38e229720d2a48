# GIMP looks for a plug-in's catalogues beside it.
translation = import('i18n').gettext(
  'deckle',
  preset: 'glib',
  args: ['--no-location', '--package-name=Deckle', '--copyright-holder=The Deckle project'],
  install_dir: plugin_folder / 'deckle' / 'locale',
)
catalogues = translation[0]

