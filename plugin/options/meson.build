common_sources += files(
  'dk-arguments.c',
  'dk-former-defaults.c',
  'dk-option-value.c',
  'dk-section.c',
)
