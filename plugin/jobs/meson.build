subdir('common')
foreach job : jobs
  subdir(job)
endforeach

lists = {
  'dk_all_jobs': {'members': jobs, 'kind': 'job', 'type': 'DkJob', 'header': 'render/dk-job.h'},
  'dk_filter_types': {'members': filters, 'kind': 'filter', 'type': 'DkFilterType', 'header': 'filter/dk-filter-type.h'},
}
list_sources = {}
foreach list, about : lists
  names = []
  foreach member : about['members']
    names += 'dk_@0@_@1@'.format(member.underscorify(), about['kind'])
  endforeach
  list_sources += {
    list: configure_file(
      input: 'dk-list.c.in',
      output: list.replace('_', '-') + '.c',
      configuration: {
        'header': about['header'],
        'type': about['type'],
        'list': list,
        'names': ', '.join(names),
        'addresses': '&' + ', &'.join(names),
      },
    ),
  }
endforeach
main_sources += list_sources['dk_all_jobs']
common_sources += list_sources['dk_filter_types']
