# A folder may use those that come before it, and its own sub-folders.
subdir('common/launch')
subdir('common/link')
subdir('ctl')

gtk = dependency('gtk+-3.0', required: get_option('gui'))
if gtk.found()
  subdir('common/paint')
  subdir('common/draw')
  subdir('common/model')
  subdir('overlay')
  subdir('editor')
endif
