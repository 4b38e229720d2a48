# The dialogs' Help buttons open these.
pages = {'index': '../README.md', 'CHANGELOG': '../CHANGELOG.md'}
foreach name : jobs + [
  'architecture',
  'batch',
  'editing',
  'formats',
  'install',
  'library',
  'limits',
  'mark-up',
  'methods',
  'performance',
  'redraw',
  'reference',
  'sampling',
  'scripting',
]
  pages += {name: name + '.md'}
endforeach

python = import('python').find_installation('python3', modules: ['markdown'])
manual_folder = plugin_folder / 'deckle' / 'manual'
manual = []
foreach name, source : pages
  manual += custom_target(
    input: source,
    output: name + '.html',
    command: [python, files('../scripts/make-page.py'), '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: manual_folder,
    install_tag: 'plugin',
  )
endforeach
install_data('COPYING', 'COPYING.LESSER', install_dir: manual_folder, install_tag: 'plugin')
