unit_tests += [
  ['campaign', files('test-campaign.c'), []],
  ['level-import', files('test-import.c'), []],
  ['level-library', files('test-library.c'), []],
  ['level-proof', files('test-proof.c'), []],
]
