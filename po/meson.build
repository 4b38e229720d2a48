# GIMP looks for a plug-in's catalogues beside it.
import('i18n').gettext(
  'deckle',
  preset: 'glib',
  args: ['--add-comments=Translators:', '--no-location', '--package-name=Deckle'],
  install_dir: plugin_folder / 'deckle' / 'locale',
)
install_emptydir(plugin_folder / 'deckle' / 'locale', install_tag: 'plugin')
