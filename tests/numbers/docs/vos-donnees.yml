# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- value: MAX_MEGABYTES
  shows: '50'
- value: TOO_LARGE
  shows: Le fichier dépasse la limite de 50 Mo. Retirez des colonnes, ou gardez un échantillon des lignes tiré au hasard.
- value: MAX_ROWS
  shows: 200 000
- value: MAX_COLUMNS
  shows: '500'
- value: MAX_MEGABYTES
  shows: '50'
