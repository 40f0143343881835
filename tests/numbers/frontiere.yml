# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: print("Coefficients :", modele.parameters.round(2))
  shows:
    printed: |-
      Oiseaux : 219 dont 68 à jugulaire
      Écarts types : [5.5 1.2]
      Coefficients : [-1.95 4.17 -1.29]
- value: len(X)
  shows: '219'
- value: (jugulaire == 0).sum()
  shows: '151'
- value: jugulaire.sum()
  shows: '68'
- value: b0:.2f
  shows: −1,95
- value: b1:.2f
  shows: 4,17
- value: -b2:.2f
  shows: 1,29
- value: ecart_type[0]:.1f
  shows: 5,5
- value: ecart_type[1]:.1f
  shows: 1,2
- value: b1 / ecart_type[0]:.2f
  shows: 0,76
- value: -b2 / ecart_type[1]:.2f
  shows: 1,09
- cell: vue
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: seuil
        kind: slider
        label: Seuil
        texts:
        - 0,02
        - 0,04
        - 0,06
        - 0,08
        - 0,10
        - 0,12
        - 0,14
        - 0,16
        - 0,18
        - 0,20
        - 0,22
        - 0,24
        - 0,26
        - 0,28
        - 0,30
        - 0,32
        - 0,34
        - 0,36
        - 0,38
        - 0,40
        - 0,42
        - 0,44
        - 0,46
        - 0,48
        - 0,50
        - 0,52
        - 0,54
        - 0,56
        - 0,58
        - 0,60
        - 0,62
        - 0,64
        - 0,66
        - 0,68
        - 0,70
        - 0,72
        - 0,74
        - 0,76
        - 0,78
        - 0,80
        - 0,82
        - 0,84
        - 0,86
        - 0,88
        - 0,90
        - 0,92
        - 0,94
        - 0,96
        - 0,98
        start: 24
        values: |-
          ~ 0.02 0.04 0.06 0.08 0.1 0.12 0.14 0.16
          ~ 0.18 0.2 0.22 0.24 0.26 0.28 0.3 0.32
          ~ 0.34 0.36 0.38 0.4 0.42 0.44 0.46 0.48
          ~ 0.5 0.52 0.54 0.56 0.58 0.6 0.62 0.64
          ~ 0.66 0.68 0.7 0.72 0.74 0.76 0.78 0.8
          ~ 0.82 0.84 0.86 0.88 0.9 0.92 0.94 0.96
          ~ 0.98
      views:
      - - chart:
            caption: La frontière de décision
            alt:
              '@ Seuil 0,02': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 68.'
              '@ Seuil 0,04': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 46.'
              '@ Seuil 0,06': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 32.'
              '@ Seuil 0,08': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 25.'
              '@ Seuil 0,10': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 21.'
              '@ Seuil 0,12': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 20.'
              '@ Seuil 0,14': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 16.'
              '@ Seuil 0,16': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 11.'
              '@ Seuil 0,18': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 9.'
              '@ Seuil 0,20': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 8.'
              '@ Seuil 0,22': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 6.'
              '@ Seuil 0,24': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 5.'
              '@ Seuil 0,26': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 4.'
              '@ Seuil 0,28': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 3.'
              '@ Seuil 0,30': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 3.'
              '@ Seuil 0,32': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 4.'
              '@ Seuil 0,34': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 4.'
              '@ Seuil 0,36': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 4.'
              '@ Seuil 0,38': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 4.'
              '@ Seuil 0,40': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 6.'
              '@ Seuil 0,42': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 6.'
              '@ Seuil 0,44': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 7.'
              '@ Seuil 0,46': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 7.'
              '@ Seuil 0,48': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 7.'
              '@ Seuil 0,50': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 7.'
              '@ Seuil 0,52': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 7.'
              '@ Seuil 0,54': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 6.'
              '@ Seuil 0,56': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 6.'
              '@ Seuil 0,58': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 7.'
              '@ Seuil 0,60': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 8.'
              '@ Seuil 0,62': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 7.'
              '@ Seuil 0,64': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 7.'
              '@ Seuil 0,66': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 8.'
              '@ Seuil 0,68': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 8.'
              '@ Seuil 0,70': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 8.'
              '@ Seuil 0,72': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 8.'
              '@ Seuil 0,74': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 9.'
              '@ Seuil 0,76': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 9.'
              '@ Seuil 0,78': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 11.'
              '@ Seuil 0,80': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 11.'
              '@ Seuil 0,82': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 12.'
              '@ Seuil 0,84': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 12.'
              '@ Seuil 0,86': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 12.'
              '@ Seuil 0,88': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 12.'
              '@ Seuil 0,90': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 17.'
              '@ Seuil 0,92': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 23.'
              '@ Seuil 0,94': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 27.'
              '@ Seuil 0,96': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 30.'
              '@ Seuil 0,98': 'Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les becs longs, classés à jugulaire. Oiseaux du mauvais côté : 40.'
            ratio: 1.25
            x:
              label: Longueur du bec (mm)
              min: 30.0
              max: 61.0
              ticks:
              - [30.0, '30']
              - [35.0, '35']
              - [40.0, '40']
              - [45.0, '45']
              - [50.0, '50']
              - [55.0, '55']
              - [60.0, '60']
              percent: false
              log: false
              categorical: false
            y:
              label: Hauteur du bec (mm)
              min: 15.0
              max: 22.0
              ticks: [[16.0, '16'], [18.0, '18'], [20.0, '20'], [22.0, '22']]
              percent: false
              log: false
              categorical: false
            marks:
            - type: area
              colour: ['#0072b2', '#56b4e9']
              x:
                '@ Seuil 0,02': ~ 34.56714 44.550391 30 30
                '@ Seuil 0,04': ~ 35.501412 45.484663 30 30
                '@ Seuil 0,06': ~ 36.059696 46.042947 30 30
                '@ Seuil 0,08': ~ 36.464403 46.447654 30 30
                '@ Seuil 0,10': ~ 36.785252 46.768503 30 30
                '@ Seuil 0,12': ~ 37.053314 47.036565 30 30
                '@ Seuil 0,14': ~ 37.285178 47.268429 30 30
                '@ Seuil 0,16': ~ 37.490762 47.474013 30 30
                '@ Seuil 0,18': ~ 37.676474 47.659725 30 30
                '@ Seuil 0,20': ~ 37.846704 47.829955 30 30
                '@ Seuil 0,22': ~ 38.004598 47.987849 30 30
                '@ Seuil 0,24': ~ 38.152491 48.135741 30 30
                '@ Seuil 0,26': ~ 38.292168 48.275419 30 30
                '@ Seuil 0,28': ~ 38.425034 48.408285 30 30
                '@ Seuil 0,30': ~ 38.552214 48.535465 30 30
                '@ Seuil 0,32': ~ 38.674634 48.657885 30 30
                '@ Seuil 0,34': ~ 38.793063 48.776314 30 30
                '@ Seuil 0,36': ~ 38.908157 48.891408 30 30
                '@ Seuil 0,38': ~ 39.020485 49.003736 30 30
                '@ Seuil 0,40': ~ 39.130544 49.113795 30 30
                '@ Seuil 0,42': ~ 39.238782 49.222033 30 30
                '@ Seuil 0,44': ~ 39.345605 49.328856 30 30
                '@ Seuil 0,46': ~ 39.451392 49.434643 30 30
                '@ Seuil 0,48': ~ 39.5565 49.539751 30 30
                '@ Seuil 0,50': ~ 39.66127 49.644521 30 30
                '@ Seuil 0,52': ~ 39.766041 49.749292 30 30
                '@ Seuil 0,54': ~ 39.871148 49.854399 30 30
                '@ Seuil 0,56': ~ 39.976935 49.960186 30 30
                '@ Seuil 0,58': ~ 40.083759 50.06701 30 30
                '@ Seuil 0,60': ~ 40.191997 50.175247 30 30
                '@ Seuil 0,62': ~ 40.302056 50.285307 30 30
                '@ Seuil 0,64': ~ 40.414383 50.397634 30 30
                '@ Seuil 0,66': ~ 40.529477 50.512728 30 30
                '@ Seuil 0,68': ~ 40.647906 50.631157 30 30
                '@ Seuil 0,70': ~ 40.770326 50.753577 30 30
                '@ Seuil 0,72': ~ 40.897507 50.880757 30 30
                '@ Seuil 0,74': ~ 41.030372 51.013623 30 30
                '@ Seuil 0,76': ~ 41.17005 51.153301 30 30
                '@ Seuil 0,78': ~ 41.317942 51.301193 30 30
                '@ Seuil 0,80': ~ 41.475836 51.459087 30 30
                '@ Seuil 0,82': ~ 41.646067 51.629317 30 30
                '@ Seuil 0,84': ~ 41.831779 51.81503 30 30
                '@ Seuil 0,86': ~ 42.037362 52.020613 30 30
                '@ Seuil 0,88': ~ 42.269227 52.252478 30 30
                '@ Seuil 0,90': ~ 42.537289 52.52054 30 30
                '@ Seuil 0,92': ~ 42.858137 52.841388 30 30
                '@ Seuil 0,94': ~ 43.262844 53.246095 30 30
                '@ Seuil 0,96': ~ 43.821128 53.804379 30 30
                '@ Seuil 0,98': ~ 44.7554 54.738651 30 30
              y: ~ 15 22 22 15
              opacity: 0.1
            - type: area
              colour: ['#d55e00', '#f5a031']
              x:
                '@ Seuil 0,02': ~ 34.56714 44.550391 61 61
                '@ Seuil 0,04': ~ 35.501412 45.484663 61 61
                '@ Seuil 0,06': ~ 36.059696 46.042947 61 61
                '@ Seuil 0,08': ~ 36.464403 46.447654 61 61
                '@ Seuil 0,10': ~ 36.785252 46.768503 61 61
                '@ Seuil 0,12': ~ 37.053314 47.036565 61 61
                '@ Seuil 0,14': ~ 37.285178 47.268429 61 61
                '@ Seuil 0,16': ~ 37.490762 47.474013 61 61
                '@ Seuil 0,18': ~ 37.676474 47.659725 61 61
                '@ Seuil 0,20': ~ 37.846704 47.829955 61 61
                '@ Seuil 0,22': ~ 38.004598 47.987849 61 61
                '@ Seuil 0,24': ~ 38.152491 48.135741 61 61
                '@ Seuil 0,26': ~ 38.292168 48.275419 61 61
                '@ Seuil 0,28': ~ 38.425034 48.408285 61 61
                '@ Seuil 0,30': ~ 38.552214 48.535465 61 61
                '@ Seuil 0,32': ~ 38.674634 48.657885 61 61
                '@ Seuil 0,34': ~ 38.793063 48.776314 61 61
                '@ Seuil 0,36': ~ 38.908157 48.891408 61 61
                '@ Seuil 0,38': ~ 39.020485 49.003736 61 61
                '@ Seuil 0,40': ~ 39.130544 49.113795 61 61
                '@ Seuil 0,42': ~ 39.238782 49.222033 61 61
                '@ Seuil 0,44': ~ 39.345605 49.328856 61 61
                '@ Seuil 0,46': ~ 39.451392 49.434643 61 61
                '@ Seuil 0,48': ~ 39.5565 49.539751 61 61
                '@ Seuil 0,50': ~ 39.66127 49.644521 61 61
                '@ Seuil 0,52': ~ 39.766041 49.749292 61 61
                '@ Seuil 0,54': ~ 39.871148 49.854399 61 61
                '@ Seuil 0,56': ~ 39.976935 49.960186 61 61
                '@ Seuil 0,58': ~ 40.083759 50.06701 61 61
                '@ Seuil 0,60': ~ 40.191997 50.175247 61 61
                '@ Seuil 0,62': ~ 40.302056 50.285307 61 61
                '@ Seuil 0,64': ~ 40.414383 50.397634 61 61
                '@ Seuil 0,66': ~ 40.529477 50.512728 61 61
                '@ Seuil 0,68': ~ 40.647906 50.631157 61 61
                '@ Seuil 0,70': ~ 40.770326 50.753577 61 61
                '@ Seuil 0,72': ~ 40.897507 50.880757 61 61
                '@ Seuil 0,74': ~ 41.030372 51.013623 61 61
                '@ Seuil 0,76': ~ 41.17005 51.153301 61 61
                '@ Seuil 0,78': ~ 41.317942 51.301193 61 61
                '@ Seuil 0,80': ~ 41.475836 51.459087 61 61
                '@ Seuil 0,82': ~ 41.646067 51.629317 61 61
                '@ Seuil 0,84': ~ 41.831779 51.81503 61 61
                '@ Seuil 0,86': ~ 42.037362 52.020613 61 61
                '@ Seuil 0,88': ~ 42.269227 52.252478 61 61
                '@ Seuil 0,90': ~ 42.537289 52.52054 61 61
                '@ Seuil 0,92': ~ 42.858137 52.841388 61 61
                '@ Seuil 0,94': ~ 43.262844 53.246095 61 61
                '@ Seuil 0,96': ~ 43.821128 53.804379 61 61
                '@ Seuil 0,98': ~ 44.7554 54.738651 61 61
              y: ~ 15 22 22 15
              opacity: 0.1
            - type: line
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Seuil 0,02': ~ 34.56714 44.550391 -
                '@ Seuil 0,04': ~ 35.501412 45.484663 -
                '@ Seuil 0,06': ~ 36.059696 46.042947 -
                '@ Seuil 0,08': ~ 36.464403 46.447654 -
                '@ Seuil 0,10': ~ 36.785252 46.768503 -
                '@ Seuil 0,12': ~ 37.053314 47.036565 -
                '@ Seuil 0,14': ~ 37.285178 47.268429 -
                '@ Seuil 0,16': ~ 37.490762 47.474013 -
                '@ Seuil 0,18': ~ 37.676474 47.659725 -
                '@ Seuil 0,20': ~ 37.846704 47.829955 -
                '@ Seuil 0,22': ~ 38.004598 47.987849 -
                '@ Seuil 0,24': ~ 38.152491 48.135741 -
                '@ Seuil 0,26': ~ 38.292168 48.275419 -
                '@ Seuil 0,28': ~ 38.425034 48.408285 -
                '@ Seuil 0,30': ~ 38.552214 48.535465 -
                '@ Seuil 0,32': ~ 38.674634 48.657885 -
                '@ Seuil 0,34': ~ 38.793063 48.776314 -
                '@ Seuil 0,36': ~ 38.908157 48.891408 -
                '@ Seuil 0,38': ~ 39.020485 49.003736 -
                '@ Seuil 0,40': ~ 39.130544 49.113795 -
                '@ Seuil 0,42': ~ 39.238782 49.222033 -
                '@ Seuil 0,44': ~ 39.345605 49.328856 -
                '@ Seuil 0,46': ~ 39.451392 49.434643 -
                '@ Seuil 0,48': ~ 39.5565 49.539751 -
                '@ Seuil 0,50': ~ 39.66127 49.644521 -
                '@ Seuil 0,52': ~ 39.766041 49.749292 -
                '@ Seuil 0,54': ~ 39.871148 49.854399 -
                '@ Seuil 0,56': ~ 39.976935 49.960186 -
                '@ Seuil 0,58': ~ 40.083759 50.06701 -
                '@ Seuil 0,60': ~ 40.191997 50.175247 -
                '@ Seuil 0,62': ~ 40.302056 50.285307 -
                '@ Seuil 0,64': ~ 40.414383 50.397634 -
                '@ Seuil 0,66': ~ 40.529477 50.512728 -
                '@ Seuil 0,68': ~ 40.647906 50.631157 -
                '@ Seuil 0,70': ~ 40.770326 50.753577 -
                '@ Seuil 0,72': ~ 40.897507 50.880757 -
                '@ Seuil 0,74': ~ 41.030372 51.013623 -
                '@ Seuil 0,76': ~ 41.17005 51.153301 -
                '@ Seuil 0,78': ~ 41.317942 51.301193 -
                '@ Seuil 0,80': ~ 41.475836 51.459087 -
                '@ Seuil 0,82': ~ 41.646067 51.629317 -
                '@ Seuil 0,84': ~ 41.831779 51.81503 -
                '@ Seuil 0,86': ~ 42.037362 52.020613 -
                '@ Seuil 0,88': ~ 42.269227 52.252478 -
                '@ Seuil 0,90': ~ 42.537289 52.52054 -
                '@ Seuil 0,92': ~ 42.858137 52.841388 -
                '@ Seuil 0,94': ~ 43.262844 53.246095 -
                '@ Seuil 0,96': ~ 43.821128 53.804379 -
                '@ Seuil 0,98': ~ 44.7554 54.738651 -
              y: ~ 15 22 -
              dashed: false
              width: 1.6
              silent: true
            - type: points
              label: Adélie
              colour: ['#0072b2', '#56b4e9']
              x: |-
                ~ 39.1 39.5 40.3 36.7 39.3 38.9 39.2 34.1
                ~ 42 37.8 37.8 41.1 38.6 34.6 36.6 38.7
                ~ 42.5 34.4 46 37.8 37.7 35.9 38.2 38.8
                ~ 35.3 40.6 40.5 37.9 40.5 39.5 37.2 39.5
                ~ 40.9 36.4 39.2 38.8 42.2 37.6 39.8 36.5
                ~ 40.8 36 44.1 37 39.6 41.1 37.5 36
                ~ 42.3 39.6 40.1 35 42 34.5 41.4 39
                ~ 40.6 36.5 37.6 35.7 41.3 37.6 41.1 36.4
                ~ 41.6 35.5 41.1 35.9 41.8 33.5 39.7 39.6
                ~ 45.8 35.5 42.8 40.9 37.2 36.2 42.1 34.6
                ~ 42.9 36.7 35.1 37.3 41.3 36.3 36.9 38.3
                ~ 38.9 35.7 41.1 34 39.6 36.2 40.8 38.1
                ~ 40.3 33.1 43.2 35 41 37.7 37.8 37.9
                ~ 39.7 38.6 38.2 38.1 43.2 38.1 45.6 39.7
                ~ 42.2 39.6 42.7 38.6 37.3 35.7 41.1 36.2
                ~ 37.7 40.2 41.4 35.2 40.6 38.8 41.5 39
                ~ 44.1 38.5 43.1 36.8 37.5 38.1 41.1 35.6
                ~ 40.2 37 39.7 40.2 40.6 32.1 40.7 37.3
                ~ 39 39.2 36.6 36 37.8 36 41.5
              y: |-
                ~ 18.7 17.4 18 19.3 20.6 17.8 19.6 18.1
                ~ 20.2 17.1 17.3 17.6 21.2 21.1 17.8 19
                ~ 20.7 18.4 21.5 18.3 18.7 19.2 18.1 17.2
                ~ 18.9 18.6 17.9 18.6 18.9 16.7 18.1 17.8
                ~ 18.9 17 21.1 20 18.5 19.3 19.1 18
                ~ 18.4 18.5 19.7 16.9 18.8 19 18.9 17.9
                ~ 21.2 17.7 18.9 17.9 19.5 18.1 18.6 17.5
                ~ 18.8 16.6 19.1 16.9 21.1 17 18.2 17.1
                ~ 18 16.2 19.1 16.6 19.4 19 18.4 17.2
                ~ 18.9 17.5 18.5 16.8 19.4 16.1 19.1 17.2
                ~ 17.6 18.8 19.4 17.8 20.3 19.5 18.6 19.2
                ~ 18.8 18 18.1 17.1 18.1 17.3 18.9 18.6
                ~ 18.5 16.1 18.5 17.9 20 16 20 18.6
                ~ 18.9 17.2 20 17 19 16.5 20.3 17.7
                ~ 19.5 20.7 18.3 17 20.5 17 18.6 17.2
                ~ 19.8 17 18.5 15.9 19 17.6 18.3 17.1
                ~ 18 17.9 19.2 18.5 18.5 17.6 17.5 17.5
                ~ 20.1 16.5 17.9 17.1 17.2 15.5 17 16.8
                ~ 18.7 18.6 18.4 17.8 18.1 17.1 18.5
              tips:
              - |-
                Adélie, bec de 39,1 × 18,7 mm
                p(jugulaire) = 0,011
              - |-
                Adélie, bec de 39,5 × 17,4 mm
                p(jugulaire) = 0,061
              - |-
                Adélie, bec de 40,3 × 18 mm
                p(jugulaire) = 0,058
              - |-
                Adélie, bec de 36,7 × 19,3 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 39,3 × 20,6 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 38,9 × 17,8 mm
                p(jugulaire) = 0,026
              - |-
                Adélie, bec de 39,2 × 19,6 mm
                p(jugulaire) = 0,005
              - |-
                Adélie, bec de 34,1 × 18,1 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 42 × 20,2 mm
                p(jugulaire) = 0,020
              - |-
                Adélie, bec de 37,8 × 17,1 mm
                p(jugulaire) = 0,024
              - |-
                Adélie, bec de 37,8 × 17,3 mm
                p(jugulaire) = 0,019
              - |-
                Adélie, bec de 41,1 × 17,6 mm
                p(jugulaire) = 0,150
              - |-
                Adélie, bec de 38,6 × 21,2 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 34,6 × 21,1 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 36,6 × 17,8 mm
                p(jugulaire) = 0,005
              - |-
                Adélie, bec de 38,7 × 19 mm
                p(jugulaire) = 0,006
              - |-
                Adélie, bec de 42,5 × 20,7 mm
                p(jugulaire) = 0,017
              - |-
                Adélie, bec de 34,4 × 18,4 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 46 × 21,5 mm
                p(jugulaire) = 0,096
              - |-
                Adélie, bec de 37,8 × 18,3 mm
                p(jugulaire) = 0,007
              - |-
                Adélie, bec de 37,7 × 18,7 mm
                p(jugulaire) = 0,004
              - |-
                Adélie, bec de 35,9 × 19,2 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 38,2 × 18,1 mm
                p(jugulaire) = 0,011
              - |-
                Adélie, bec de 38,8 × 17,2 mm
                p(jugulaire) = 0,045
              - |-
                Adélie, bec de 35,3 × 18,9 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 40,6 × 18,6 mm
                p(jugulaire) = 0,039
              - |-
                Adélie, bec de 40,5 × 17,9 mm
                p(jugulaire) = 0,075
              - |-
                Adélie, bec de 37,9 × 18,6 mm
                p(jugulaire) = 0,005
              - |-
                Adélie, bec de 40,5 × 18,9 mm
                p(jugulaire) = 0,026
              - |-
                Adélie, bec de 39,5 × 16,7 mm
                p(jugulaire) = 0,122
              - |-
                Adélie, bec de 37,2 × 18,1 mm
                p(jugulaire) = 0,005
              - |-
                Adélie, bec de 39,5 × 17,8 mm
                p(jugulaire) = 0,040
              - |-
                Adélie, bec de 40,9 × 18,9 mm
                p(jugulaire) = 0,035
              - |-
                Adélie, bec de 36,4 × 17 mm
                p(jugulaire) = 0,009
              - |-
                Adélie, bec de 39,2 × 21,1 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 38,8 × 20 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 42,2 × 18,5 mm
                p(jugulaire) = 0,133
              - |-
                Adélie, bec de 37,6 × 19,3 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 39,8 × 19,1 mm
                p(jugulaire) = 0,013
              - |-
                Adélie, bec de 36,5 × 18 mm
                p(jugulaire) = 0,003
              - |-
                Adélie, bec de 40,8 × 18,4 mm
                p(jugulaire) = 0,055
              - |-
                Adélie, bec de 36 × 18,5 mm
                p(jugulaire) = 0,001
              - |-
                Adélie, bec de 44,1 × 19,7 mm
                p(jugulaire) = 0,151
              - |-
                Adélie, bec de 37 × 16,9 mm
                p(jugulaire) = 0,016
              - |-
                Adélie, bec de 39,6 × 18,8 mm
                p(jugulaire) = 0,015
              - |-
                Adélie, bec de 41,1 × 19 mm
                p(jugulaire) = 0,037
              - |-
                Adélie, bec de 37,5 × 18,9 mm
                p(jugulaire) = 0,003
              - |-
                Adélie, bec de 36 × 17,9 mm
                p(jugulaire) = 0,003
              - |-
                Adélie, bec de 42,3 × 21,2 mm
                p(jugulaire) = 0,009
              - |-
                Adélie, bec de 39,6 × 17,7 mm
                p(jugulaire) = 0,048
              - |-
                Adélie, bec de 40,1 × 18,9 mm
                p(jugulaire) = 0,020
              - |-
                Adélie, bec de 35 × 17,9 mm
                p(jugulaire) = 0,001
              - |-
                Adélie, bec de 42 × 19,5 mm
                p(jugulaire) = 0,042
              - |-
                Adélie, bec de 34,5 × 18,1 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 41,4 × 18,6 mm
                p(jugulaire) = 0,070
              - |-
                Adélie, bec de 39 × 17,5 mm
                p(jugulaire) = 0,038
              - |-
                Adélie, bec de 40,6 × 18,8 mm
                p(jugulaire) = 0,032
              - |-
                Adélie, bec de 36,5 × 16,6 mm
                p(jugulaire) = 0,015
              - |-
                Adélie, bec de 37,6 × 19,1 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 35,7 × 16,9 mm
                p(jugulaire) = 0,006
              - |-
                Adélie, bec de 41,3 × 21,1 mm
                p(jugulaire) = 0,005
              - |-
                Adélie, bec de 37,6 × 17 mm
                p(jugulaire) = 0,023
              - |-
                Adélie, bec de 41,1 × 18,2 mm
                p(jugulaire) = 0,084
              - |-
                Adélie, bec de 36,4 × 17,1 mm
                p(jugulaire) = 0,008
              - |-
                Adélie, bec de 41,6 × 18 mm
                p(jugulaire) = 0,143
              - |-
                Adélie, bec de 35,5 × 16,2 mm
                p(jugulaire) = 0,011
              - |-
                Adélie, bec de 41,1 × 19,1 mm
                p(jugulaire) = 0,033
              - |-
                Adélie, bec de 35,9 × 16,6 mm
                p(jugulaire) = 0,010
              - |-
                Adélie, bec de 41,8 × 19,4 mm
                p(jugulaire) = 0,041
              - |-
                Adélie, bec de 33,5 × 19 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 39,7 × 18,4 mm
                p(jugulaire) = 0,025
              - |-
                Adélie, bec de 39,6 × 17,2 mm
                p(jugulaire) = 0,080
              - |-
                Adélie, bec de 45,8 × 18,9 mm
                p(jugulaire) = 0,608
              - |-
                Adélie, bec de 35,5 × 17,5 mm
                p(jugulaire) = 0,003
              - |-
                Adélie, bec de 42,8 × 18,5 mm
                p(jugulaire) = 0,195
              - |-
                Adélie, bec de 40,9 × 16,8 mm
                p(jugulaire) = 0,266
              - |-
                Adélie, bec de 37,2 × 19,4 mm
                p(jugulaire) = 0,001
              - |-
                Adélie, bec de 36,2 × 16,1 mm
                p(jugulaire) = 0,021
              - |-
                Adélie, bec de 42,1 × 19,1 mm
                p(jugulaire) = 0,069
              - |-
                Adélie, bec de 34,6 × 17,2 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 42,9 × 17,6 mm
                p(jugulaire) = 0,411
              - |-
                Adélie, bec de 36,7 × 18,8 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 35,1 × 19,4 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 37,3 × 17,8 mm
                p(jugulaire) = 0,008
              - |-
                Adélie, bec de 41,3 × 20,3 mm
                p(jugulaire) = 0,011
              - |-
                Adélie, bec de 36,3 × 19,5 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 36,9 × 18,6 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 38,3 × 19,2 mm
                p(jugulaire) = 0,004
              - |-
                Adélie, bec de 38,9 × 18,8 mm
                p(jugulaire) = 0,009
              - |-
                Adélie, bec de 35,7 × 18 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 41,1 × 18,1 mm
                p(jugulaire) = 0,093
              - |-
                Adélie, bec de 34 × 17,1 mm
                p(jugulaire) = 0,001
              - |-
                Adélie, bec de 39,6 × 18,1 mm
                p(jugulaire) = 0,032
              - |-
                Adélie, bec de 36,2 × 17,3 mm
                p(jugulaire) = 0,006
              - |-
                Adélie, bec de 40,8 × 18,9 mm
                p(jugulaire) = 0,033
              - |-
                Adélie, bec de 38,1 × 18,6 mm
                p(jugulaire) = 0,006
              - |-
                Adélie, bec de 40,3 × 18,5 mm
                p(jugulaire) = 0,035
              - |-
                Adélie, bec de 33,1 × 16,1 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 43,2 × 18,5 mm
                p(jugulaire) = 0,248
              - |-
                Adélie, bec de 35 × 17,9 mm
                p(jugulaire) = 0,001
              - |-
                Adélie, bec de 41 × 20 mm
                p(jugulaire) = 0,012
              - |-
                Adélie, bec de 37,7 × 16 mm
                p(jugulaire) = 0,070
              - |-
                Adélie, bec de 37,8 × 20 mm
                p(jugulaire) = 0,001
              - |-
                Adélie, bec de 37,9 × 18,6 mm
                p(jugulaire) = 0,005
              - |-
                Adélie, bec de 39,7 × 18,9 mm
                p(jugulaire) = 0,014
              - |-
                Adélie, bec de 38,6 × 17,2 mm
                p(jugulaire) = 0,039
              - |-
                Adélie, bec de 38,2 × 20 mm
                p(jugulaire) = 0,001
              - |-
                Adélie, bec de 38,1 × 17 mm
                p(jugulaire) = 0,033
              - |-
                Adélie, bec de 43,2 × 19 mm
                p(jugulaire) = 0,160
              - |-
                Adélie, bec de 38,1 × 16,5 mm
                p(jugulaire) = 0,056
              - |-
                Adélie, bec de 45,6 × 20,3 mm
                p(jugulaire) = 0,225
              - |-
                Adélie, bec de 39,7 × 17,7 mm
                p(jugulaire) = 0,052
              - |-
                Adélie, bec de 42,2 × 19,5 mm
                p(jugulaire) = 0,049
              - |-
                Adélie, bec de 39,6 × 20,7 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 42,7 × 18,3 mm
                p(jugulaire) = 0,219
              - |-
                Adélie, bec de 38,6 × 17 mm
                p(jugulaire) = 0,048
              - |-
                Adélie, bec de 37,3 × 20,5 mm
                p(jugulaire) < 0,001
              - |-
                Adélie, bec de 35,7 × 17 mm
                p(jugulaire) = 0,005
              - |-
                Adélie, bec de 41,1 × 18,6 mm
                p(jugulaire) = 0,056
              - |-
                Adélie, bec de 36,2 × 17,2 mm
                p(jugulaire) = 0,006
              - |-
                Adélie, bec de 37,7 × 19,8 mm
                p(jugulaire) = 0,001
              - |-
                Adélie, bec de 40,2 × 17 mm
                p(jugulaire) = 0,146
              - |-
                Adélie, bec de 41,4 × 18,5 mm
                p(jugulaire) = 0,077
              - |-
                Adélie, bec de 35,2 × 15,9 mm
                p(jugulaire) = 0,012
              - |-
                Adélie, bec de 40,6 × 19 mm
                p(jugulaire) = 0,026
              - |-
                Adélie, bec de 38,8 × 17,6 mm
                p(jugulaire) = 0,030
              - |-
                Adélie, bec de 41,5 × 18,3 mm
                p(jugulaire) = 0,101
              - |-
                Adélie, bec de 39 × 17,1 mm
                p(jugulaire) = 0,058
              - |-
                Adélie, bec de 44,1 × 18 mm
                p(jugulaire) = 0,531
              - |-
                Adélie, bec de 38,5 × 17,9 mm
                p(jugulaire) = 0,017
              - |-
                Adélie, bec de 43,1 × 19,2 mm
                p(jugulaire) = 0,125
              - |-
                Adélie, bec de 36,8 × 18,5 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 37,5 × 18,5 mm
                p(jugulaire) = 0,004
              - |-
                Adélie, bec de 38,1 × 17,6 mm
                p(jugulaire) = 0,018
              - |-
                Adélie, bec de 41,1 × 17,5 mm
                p(jugulaire) = 0,165
              - |-
                Adélie, bec de 35,6 × 17,5 mm
                p(jugulaire) = 0,003
              - |-
                Adélie, bec de 40,2 × 20,1 mm
                p(jugulaire) = 0,006
              - |-
                Adélie, bec de 37 × 16,5 mm
                p(jugulaire) = 0,025
              - |-
                Adélie, bec de 39,7 × 17,9 mm
                p(jugulaire) = 0,042
              - |-
                Adélie, bec de 40,2 × 17,1 mm
                p(jugulaire) = 0,133
              - |-
                Adélie, bec de 40,6 × 17,2 mm
                p(jugulaire) = 0,157
              - |-
                Adélie, bec de 32,1 × 15,5 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 40,7 × 17 mm
                p(jugulaire) = 0,200
              - |-
                Adélie, bec de 37,3 × 16,8 mm
                p(jugulaire) = 0,023
              - |-
                Adélie, bec de 39 × 18,7 mm
                p(jugulaire) = 0,011
              - |-
                Adélie, bec de 39,2 × 18,6 mm
                p(jugulaire) = 0,014
              - |-
                Adélie, bec de 36,6 × 18,4 mm
                p(jugulaire) = 0,002
              - |-
                Adélie, bec de 36 × 17,8 mm
                p(jugulaire) = 0,003
              - |-
                Adélie, bec de 37,8 × 18,1 mm
                p(jugulaire) = 0,008
              - |-
                Adélie, bec de 36 × 17,1 mm
                p(jugulaire) = 0,006
              - |-
                Adélie, bec de 41,5 × 18,5 mm
                p(jugulaire) = 0,083
              shape: circle
              size: 2.7
              opacity: 0.85
            - type: points
              label: À jugulaire
              colour: ['#d55e00', '#f5a031']
              x: |-
                ~ 46.5 50 51.3 45.4 52.7 45.2 46.1 51.3
                ~ 46 51.3 46.6 51.7 47 52 45.9 50.5
                ~ 50.3 58 46.4 49.2 42.4 48.5 43.2 50.6
                ~ 46.7 52 50.5 49.5 46.4 52.8 40.9 54.2
                ~ 42.5 51 49.7 47.5 47.6 52 46.9 53.5
                ~ 49 46.2 50.9 45.5 50.9 50.8 50.1 49
                ~ 51.5 49.8 48.1 51.4 45.7 50.7 42.5 52.2
                ~ 45.2 49.3 50.2 45.6 51.9 46.8 45.7 55.8
                ~ 43.5 49.6 50.8 50.2
              y: |-
                ~ 17.9 19.5 19.2 18.7 19.8 17.8 18.2 18.2
                ~ 18.9 19.9 17.8 20.3 17.3 18.1 17.1 19.6
                ~ 20 17.8 18.6 18.2 17.3 17.5 16.6 19.4
                ~ 17.9 19 18.4 19 17.8 20 16.6 20.8
                ~ 16.7 18.8 18.6 16.8 18.3 20.7 16.6 19.9
                ~ 19.5 17.5 19.1 17 17.9 18.5 17.9 19.6
                ~ 18.7 17.3 16.4 19 17.3 19.7 17.3 18.8
                ~ 16.6 19.9 18.8 19.4 19.5 16.5 17 19.8
                ~ 18.1 18.2 19 18.7
              tips:
              - |-
                À jugulaire, bec de 46,5 × 17,9 mm
                p(jugulaire) = 0,887
              - |-
                À jugulaire, bec de 50 × 19,5 mm
                p(jugulaire) = 0,952
              - |-
                À jugulaire, bec de 51,3 × 19,2 mm
                p(jugulaire) = 0,987
              - |-
                À jugulaire, bec de 45,4 × 18,7 mm
                p(jugulaire) = 0,587
              - |-
                À jugulaire, bec de 52,7 × 19,8 mm
                p(jugulaire) = 0,991
              - |-
                À jugulaire, bec de 45,2 × 17,8 mm
                p(jugulaire) = 0,765
              - |-
                À jugulaire, bec de 46,1 × 18,2 mm
                p(jugulaire) = 0,807
              - |-
                À jugulaire, bec de 51,3 × 18,2 mm
                p(jugulaire) = 0,996
              - |-
                À jugulaire, bec de 46 × 18,9 mm
                p(jugulaire) = 0,644
              - |-
                À jugulaire, bec de 51,3 × 19,9 mm
                p(jugulaire) = 0,972
              - |-
                À jugulaire, bec de 46,6 × 17,8 mm
                p(jugulaire) = 0,905
              - |-
                À jugulaire, bec de 51,7 × 20,3 mm
                p(jugulaire) = 0,968
              - |-
                À jugulaire, bec de 47 × 17,3 mm
                p(jugulaire) = 0,957
              - |-
                À jugulaire, bec de 52 × 18,1 mm
                p(jugulaire) = 0,998
              - |-
                À jugulaire, bec de 45,9 × 17,1 mm
                p(jugulaire) = 0,923
              - |-
                À jugulaire, bec de 50,5 × 19,6 mm
                p(jugulaire) = 0,963
              - |-
                À jugulaire, bec de 50,3 × 20 mm
                p(jugulaire) = 0,936
              - |-
                À jugulaire, bec de 58 × 17,8 mm
                p(jugulaire) > 0,999
              - |-
                À jugulaire, bec de 46,4 × 18,6 mm
                p(jugulaire) = 0,773
              - |-
                À jugulaire, bec de 49,2 × 18,2 mm
                p(jugulaire) = 0,978
              - |-
                À jugulaire, bec de 42,4 × 17,3 mm
                p(jugulaire) = 0,398
              - |-
                À jugulaire, bec de 48,5 × 17,5 mm
                p(jugulaire) = 0,983
              - |-
                À jugulaire, bec de 43,2 × 16,6 mm
                p(jugulaire) = 0,723
              - |-
                À jugulaire, bec de 50,6 × 19,4 mm
                p(jugulaire) = 0,972
              - |-
                À jugulaire, bec de 46,7 × 17,9 mm
                p(jugulaire) = 0,902
              - |-
                À jugulaire, bec de 52 × 19 mm
                p(jugulaire) = 0,994
              - |-
                À jugulaire, bec de 50,5 × 18,4 mm
                p(jugulaire) = 0,990
              - |-
                À jugulaire, bec de 49,5 × 19 mm
                p(jugulaire) = 0,959
              - |-
                À jugulaire, bec de 46,4 × 17,8 mm
                p(jugulaire) = 0,891
              - |-
                À jugulaire, bec de 52,8 × 20 mm
                p(jugulaire) = 0,990
              - |-
                À jugulaire, bec de 40,9 × 16,6 mm
                p(jugulaire) = 0,311
              - |-
                À jugulaire, bec de 54,2 × 20,8 mm
                p(jugulaire) = 0,992
              - |-
                À jugulaire, bec de 42,5 × 16,7 mm
                p(jugulaire) = 0,578
              - |-
                À jugulaire, bec de 51 × 18,8 mm
                p(jugulaire) = 0,989
              - |-
                À jugulaire, bec de 49,7 × 18,6 mm
                p(jugulaire) = 0,977
              - |-
                À jugulaire, bec de 47,5 × 16,8 mm
                p(jugulaire) = 0,982
              - |-
                À jugulaire, bec de 47,6 × 18,3 mm
                p(jugulaire) = 0,922
              - |-
                À jugulaire, bec de 52 × 20,7 mm
                p(jugulaire) = 0,961
              - |-
                À jugulaire, bec de 46,9 × 16,6 mm
                p(jugulaire) = 0,978
              - |-
                À jugulaire, bec de 53,5 × 19,9 mm
                p(jugulaire) = 0,995
              - |-
                À jugulaire, bec de 49 × 19,5 mm
                p(jugulaire) = 0,903
              - |-
                À jugulaire, bec de 46,2 × 17,5 mm
                p(jugulaire) = 0,906
              - |-
                À jugulaire, bec de 50,9 × 19,1 mm
                p(jugulaire) = 0,984
              - |-
                À jugulaire, bec de 45,5 × 17 mm
                p(jugulaire) = 0,907
              - |-
                À jugulaire, bec de 50,9 × 17,9 mm
                p(jugulaire) = 0,996
              - |-
                À jugulaire, bec de 50,8 × 18,5 mm
                p(jugulaire) = 0,991
              - |-
                À jugulaire, bec de 50,1 × 17,9 mm
                p(jugulaire) = 0,992
              - |-
                À jugulaire, bec de 49 × 19,6 mm
                p(jugulaire) = 0,893
              - |-
                À jugulaire, bec de 51,5 × 18,7 mm
                p(jugulaire) = 0,993
              - |-
                À jugulaire, bec de 49,8 × 17,3 mm
                p(jugulaire) = 0,995
              - |-
                À jugulaire, bec de 48,1 × 16,4 mm
                p(jugulaire) = 0,993
              - |-
                À jugulaire, bec de 51,4 × 19 mm
                p(jugulaire) = 0,990
              - |-
                À jugulaire, bec de 45,7 × 17,3 mm
                p(jugulaire) = 0,892
              - |-
                À jugulaire, bec de 50,7 × 19,7 mm
                p(jugulaire) = 0,965
              - |-
                À jugulaire, bec de 42,5 × 17,3 mm
                p(jugulaire) = 0,416
              - |-
                À jugulaire, bec de 52,2 × 18,8 mm
                p(jugulaire) = 0,996
              - |-
                À jugulaire, bec de 45,2 × 16,6 mm
                p(jugulaire) = 0,923
              - |-
                À jugulaire, bec de 49,3 × 19,9 mm
                p(jugulaire) = 0,883
              - |-
                À jugulaire, bec de 50,2 × 18,8 mm
                p(jugulaire) = 0,980
              - |-
                À jugulaire, bec de 45,6 × 19,4 mm
                p(jugulaire) = 0,436
              - |-
                À jugulaire, bec de 51,9 × 19,5 mm
                p(jugulaire) = 0,988
              - |-
                À jugulaire, bec de 46,8 × 16,5 mm
                p(jugulaire) = 0,979
              - |-
                À jugulaire, bec de 45,7 × 17 mm
                p(jugulaire) = 0,919
              - |-
                À jugulaire, bec de 55,8 × 19,8 mm
                p(jugulaire) > 0,999
              - |-
                À jugulaire, bec de 43,5 × 18,1 mm
                p(jugulaire) = 0,391
              - |-
                À jugulaire, bec de 49,6 × 18,2 mm
                p(jugulaire) = 0,984
              - |-
                À jugulaire, bec de 50,8 × 19 mm
                p(jugulaire) = 0,985
              - |-
                À jugulaire, bec de 50,2 × 18,7 mm
                p(jugulaire) = 0,982
              shape: triangle
              size: 2.7
              opacity: 0.85
            - type: points
              label: Erreur
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Seuil 0,02': |-
                  ~ 39.5 40.3 38.9 42 37.8 41.1 46 38.8
                  ~ 40.6 40.5 40.5 39.5 39.5 40.9 42.2 40.8
                  ~ 44.1 41.1 39.6 42 41.4 39 40.6 37.6
                  ~ 41.1 41.6 41.1 41.8 39.7 39.6 45.8 42.8
                  ~ 40.9 36.2 42.1 42.9 41.1 39.6 40.8 40.3
                  ~ 43.2 37.7 38.6 38.1 43.2 38.1 45.6 39.7
                  ~ 42.2 42.7 38.6 41.1 40.2 41.4 40.6 38.8
                  ~ 41.5 39 44.1 43.1 41.1 37 39.7 40.2
                  ~ 40.6 40.7 37.3 41.5
                '@ Seuil 0,04': |-
                  ~ 39.5 40.3 41.1 46 38.8 40.5 39.5 39.5
                  ~ 42.2 40.8 44.1 39.6 42 41.4 41.1 41.6
                  ~ 41.8 39.6 45.8 42.8 40.9 42.1 42.9 41.1
                  ~ 43.2 37.7 43.2 38.1 45.6 39.7 42.2 42.7
                  ~ 38.6 41.1 40.2 41.4 41.5 39 44.1 43.1
                  ~ 41.1 39.7 40.2 40.6 40.7 41.5
                '@ Seuil 0,06': |-
                  ~ 39.5 41.1 46 40.5 39.5 42.2 44.1 41.4
                  ~ 41.1 41.6 39.6 45.8 42.8 40.9 42.1 42.9
                  ~ 41.1 43.2 37.7 43.2 45.6 42.7 40.2 41.4
                  ~ 41.5 44.1 43.1 41.1 40.2 40.6 40.7 41.5
                '@ Seuil 0,08': |-
                  ~ 41.1 46 39.5 42.2 44.1 41.1 41.6 45.8
                  ~ 42.8 40.9 42.9 41.1 43.2 43.2 45.6 42.7
                  ~ 40.2 41.5 44.1 43.1 41.1 40.2 40.6 40.7
                  ~ 41.5
                '@ Seuil 0,10': |-
                  ~ 41.1 39.5 42.2 44.1 41.6 45.8 42.8 40.9
                  ~ 42.9 43.2 43.2 45.6 42.7 40.2 41.5 44.1
                  ~ 43.1 41.1 40.2 40.6 40.7
                '@ Seuil 0,12': |-
                  ~ 41.1 39.5 42.2 44.1 41.6 45.8 42.8 40.9
                  ~ 42.9 43.2 43.2 45.6 42.7 40.2 44.1 43.1
                  ~ 41.1 40.2 40.6 40.7
                '@ Seuil 0,14': |-
                  ~ 41.1 44.1 41.6 45.8 42.8 40.9 42.9 43.2
                  ~ 43.2 45.6 42.7 40.2 44.1 41.1 40.6 40.7
                '@ Seuil 0,16': |-
                  ~ 45.8 42.8 40.9 42.9 43.2 43.2 45.6 42.7
                  ~ 44.1 41.1 40.7
                '@ Seuil 0,18': |-
                  ~ 45.8 42.8 40.9 42.9 43.2 45.6 42.7 44.1
                  ~ 40.7
                '@ Seuil 0,20': ~ 45.8 40.9 42.9 43.2 45.6 42.7 44.1 40.7
                '@ Seuil 0,22': ~ 45.8 40.9 42.9 43.2 45.6 44.1
                '@ Seuil 0,24': ~ 45.8 40.9 42.9 43.2 44.1
                '@ Seuil 0,26': ~ 45.8 40.9 42.9 44.1
                '@ Seuil 0,28': ~ 45.8 42.9 44.1
                '@ Seuil 0,30': ~ 45.8 42.9 44.1
                '@ Seuil 0,32': ~ 45.8 42.9 44.1 40.9
                '@ Seuil 0,34': ~ 45.8 42.9 44.1 40.9
                '@ Seuil 0,36': ~ 45.8 42.9 44.1 40.9
                '@ Seuil 0,38': ~ 45.8 42.9 44.1 40.9
                '@ Seuil 0,40': ~ 45.8 42.9 44.1 42.4 40.9 43.5
                '@ Seuil 0,42': ~ 45.8 44.1 42.4 40.9 42.5 43.5
                '@ Seuil 0,44': ~ 45.8 44.1 42.4 40.9 42.5 45.6 43.5
                '@ Seuil 0,46': ~ 45.8 44.1 42.4 40.9 42.5 45.6 43.5
                '@ Seuil 0,48': ~ 45.8 44.1 42.4 40.9 42.5 45.6 43.5
                '@ Seuil 0,50': ~ 45.8 44.1 42.4 40.9 42.5 45.6 43.5
                '@ Seuil 0,52': ~ 45.8 44.1 42.4 40.9 42.5 45.6 43.5
                '@ Seuil 0,54': ~ 45.8 42.4 40.9 42.5 45.6 43.5
                '@ Seuil 0,56': ~ 45.8 42.4 40.9 42.5 45.6 43.5
                '@ Seuil 0,58': ~ 45.8 42.4 40.9 42.5 42.5 45.6 43.5
                '@ Seuil 0,60': ~ 45.8 45.4 42.4 40.9 42.5 42.5 45.6 43.5
                '@ Seuil 0,62': ~ 45.4 42.4 40.9 42.5 42.5 45.6 43.5
                '@ Seuil 0,64': ~ 45.4 42.4 40.9 42.5 42.5 45.6 43.5
                '@ Seuil 0,66': ~ 45.4 46 42.4 40.9 42.5 42.5 45.6 43.5
                '@ Seuil 0,68': ~ 45.4 46 42.4 40.9 42.5 42.5 45.6 43.5
                '@ Seuil 0,70': ~ 45.4 46 42.4 40.9 42.5 42.5 45.6 43.5
                '@ Seuil 0,72': ~ 45.4 46 42.4 40.9 42.5 42.5 45.6 43.5
                '@ Seuil 0,74': |-
                  ~ 45.4 46 42.4 43.2 40.9 42.5 42.5 45.6
                  ~ 43.5
                '@ Seuil 0,76': |-
                  ~ 45.4 46 42.4 43.2 40.9 42.5 42.5 45.6
                  ~ 43.5
                '@ Seuil 0,78': |-
                  ~ 45.4 45.2 46 46.4 42.4 43.2 40.9 42.5
                  ~ 42.5 45.6 43.5
                '@ Seuil 0,80': |-
                  ~ 45.4 45.2 46 46.4 42.4 43.2 40.9 42.5
                  ~ 42.5 45.6 43.5
                '@ Seuil 0,82': |-
                  ~ 45.4 45.2 46.1 46 46.4 42.4 43.2 40.9
                  ~ 42.5 42.5 45.6 43.5
                '@ Seuil 0,84': |-
                  ~ 45.4 45.2 46.1 46 46.4 42.4 43.2 40.9
                  ~ 42.5 42.5 45.6 43.5
                '@ Seuil 0,86': |-
                  ~ 45.4 45.2 46.1 46 46.4 42.4 43.2 40.9
                  ~ 42.5 42.5 45.6 43.5
                '@ Seuil 0,88': |-
                  ~ 45.4 45.2 46.1 46 46.4 42.4 43.2 40.9
                  ~ 42.5 42.5 45.6 43.5
                '@ Seuil 0,90': |-
                  ~ 46.5 45.4 45.2 46.1 46 46.4 42.4 43.2
                  ~ 46.4 40.9 42.5 49 45.7 42.5 49.3 45.6
                  ~ 43.5
                '@ Seuil 0,92': |-
                  ~ 46.5 45.4 45.2 46.1 46 46.6 46.4 42.4
                  ~ 43.2 46.7 46.4 40.9 42.5 49 46.2 45.5
                  ~ 49 45.7 42.5 49.3 45.6 45.7 43.5
                '@ Seuil 0,94': |-
                  ~ 46.5 45.4 45.2 46.1 46 46.6 45.9 50.3
                  ~ 46.4 42.4 43.2 46.7 46.4 40.9 42.5 47.6
                  ~ 49 46.2 45.5 49 45.7 42.5 45.2 49.3
                  ~ 45.6 45.7 43.5
                '@ Seuil 0,96': |-
                  ~ 46.5 50 45.4 45.2 46.1 46 46.6 47
                  ~ 45.9 50.3 46.4 42.4 43.2 46.7 49.5 46.4
                  ~ 40.9 42.5 47.6 49 46.2 45.5 49 45.7
                  ~ 42.5 45.2 49.3 45.6 45.7 43.5
                '@ Seuil 0,98': |-
                  ~ 46.5 50 45.4 45.2 46.1 46 51.3 46.6
                  ~ 51.7 47 45.9 50.5 50.3 46.4 49.2 42.4
                  ~ 43.2 50.6 46.7 49.5 46.4 40.9 42.5 49.7
                  ~ 47.6 52 46.9 49 46.2 45.5 49 45.7
                  ~ 50.7 42.5 45.2 49.3 45.6 46.8 45.7 43.5
              y:
                '@ Seuil 0,02': |-
                  ~ 17.4 18 17.8 20.2 17.1 17.6 21.5 17.2
                  ~ 18.6 17.9 18.9 16.7 17.8 18.9 18.5 18.4
                  ~ 19.7 19 17.7 19.5 18.6 17.5 18.8 17
                  ~ 18.2 18 19.1 19.4 18.4 17.2 18.9 18.5
                  ~ 16.8 16.1 19.1 17.6 18.1 18.1 18.9 18.5
                  ~ 18.5 16 17.2 17 19 16.5 20.3 17.7
                  ~ 19.5 18.3 17 18.6 17 18.5 19 17.6
                  ~ 18.3 17.1 18 19.2 17.5 16.5 17.9 17.1
                  ~ 17.2 17 16.8 18.5
                '@ Seuil 0,04': |-
                  ~ 17.4 18 17.6 21.5 17.2 17.9 16.7 17.8
                  ~ 18.5 18.4 19.7 17.7 19.5 18.6 18.2 18
                  ~ 19.4 17.2 18.9 18.5 16.8 19.1 17.6 18.1
                  ~ 18.5 16 19 16.5 20.3 17.7 19.5 18.3
                  ~ 17 18.6 17 18.5 18.3 17.1 18 19.2
                  ~ 17.5 17.9 17.1 17.2 17 18.5
                '@ Seuil 0,06': |-
                  ~ 17.4 17.6 21.5 17.9 16.7 18.5 19.7 18.6
                  ~ 18.2 18 17.2 18.9 18.5 16.8 19.1 17.6
                  ~ 18.1 18.5 16 19 20.3 18.3 17 18.5
                  ~ 18.3 18 19.2 17.5 17.1 17.2 17 18.5
                '@ Seuil 0,08': |-
                  ~ 17.6 21.5 16.7 18.5 19.7 18.2 18 18.9
                  ~ 18.5 16.8 17.6 18.1 18.5 19 20.3 18.3
                  ~ 17 18.3 18 19.2 17.5 17.1 17.2 17
                  ~ 18.5
                '@ Seuil 0,10': |-
                  ~ 17.6 16.7 18.5 19.7 18 18.9 18.5 16.8
                  ~ 17.6 18.5 19 20.3 18.3 17 18.3 18
                  ~ 19.2 17.5 17.1 17.2 17
                '@ Seuil 0,12': |-
                  ~ 17.6 16.7 18.5 19.7 18 18.9 18.5 16.8
                  ~ 17.6 18.5 19 20.3 18.3 17 18 19.2
                  ~ 17.5 17.1 17.2 17
                '@ Seuil 0,14': |-
                  ~ 17.6 19.7 18 18.9 18.5 16.8 17.6 18.5
                  ~ 19 20.3 18.3 17 18 17.5 17.2 17
                '@ Seuil 0,16': |-
                  ~ 18.9 18.5 16.8 17.6 18.5 19 20.3 18.3
                  ~ 18 17.5 17
                '@ Seuil 0,18': |-
                  ~ 18.9 18.5 16.8 17.6 18.5 20.3 18.3 18
                  ~ 17
                '@ Seuil 0,20': ~ 18.9 16.8 17.6 18.5 20.3 18.3 18 17
                '@ Seuil 0,22': ~ 18.9 16.8 17.6 18.5 20.3 18
                '@ Seuil 0,24': ~ 18.9 16.8 17.6 18.5 18
                '@ Seuil 0,26': ~ 18.9 16.8 17.6 18
                '@ Seuil 0,28': ~ 18.9 17.6 18
                '@ Seuil 0,30': ~ 18.9 17.6 18
                '@ Seuil 0,32': ~ 18.9 17.6 18 16.6
                '@ Seuil 0,34': ~ 18.9 17.6 18 16.6
                '@ Seuil 0,36': ~ 18.9 17.6 18 16.6
                '@ Seuil 0,38': ~ 18.9 17.6 18 16.6
                '@ Seuil 0,40': ~ 18.9 17.6 18 17.3 16.6 18.1
                '@ Seuil 0,42': ~ 18.9 18 17.3 16.6 17.3 18.1
                '@ Seuil 0,44': ~ 18.9 18 17.3 16.6 17.3 19.4 18.1
                '@ Seuil 0,46': ~ 18.9 18 17.3 16.6 17.3 19.4 18.1
                '@ Seuil 0,48': ~ 18.9 18 17.3 16.6 17.3 19.4 18.1
                '@ Seuil 0,50': ~ 18.9 18 17.3 16.6 17.3 19.4 18.1
                '@ Seuil 0,52': ~ 18.9 18 17.3 16.6 17.3 19.4 18.1
                '@ Seuil 0,54': ~ 18.9 17.3 16.6 17.3 19.4 18.1
                '@ Seuil 0,56': ~ 18.9 17.3 16.6 17.3 19.4 18.1
                '@ Seuil 0,58': ~ 18.9 17.3 16.6 16.7 17.3 19.4 18.1
                '@ Seuil 0,60': ~ 18.9 18.7 17.3 16.6 16.7 17.3 19.4 18.1
                '@ Seuil 0,62': ~ 18.7 17.3 16.6 16.7 17.3 19.4 18.1
                '@ Seuil 0,64': ~ 18.7 17.3 16.6 16.7 17.3 19.4 18.1
                '@ Seuil 0,66': ~ 18.7 18.9 17.3 16.6 16.7 17.3 19.4 18.1
                '@ Seuil 0,68': ~ 18.7 18.9 17.3 16.6 16.7 17.3 19.4 18.1
                '@ Seuil 0,70': ~ 18.7 18.9 17.3 16.6 16.7 17.3 19.4 18.1
                '@ Seuil 0,72': ~ 18.7 18.9 17.3 16.6 16.7 17.3 19.4 18.1
                '@ Seuil 0,74': |-
                  ~ 18.7 18.9 17.3 16.6 16.6 16.7 17.3 19.4
                  ~ 18.1
                '@ Seuil 0,76': |-
                  ~ 18.7 18.9 17.3 16.6 16.6 16.7 17.3 19.4
                  ~ 18.1
                '@ Seuil 0,78': |-
                  ~ 18.7 17.8 18.9 18.6 17.3 16.6 16.6 16.7
                  ~ 17.3 19.4 18.1
                '@ Seuil 0,80': |-
                  ~ 18.7 17.8 18.9 18.6 17.3 16.6 16.6 16.7
                  ~ 17.3 19.4 18.1
                '@ Seuil 0,82': |-
                  ~ 18.7 17.8 18.2 18.9 18.6 17.3 16.6 16.6
                  ~ 16.7 17.3 19.4 18.1
                '@ Seuil 0,84': |-
                  ~ 18.7 17.8 18.2 18.9 18.6 17.3 16.6 16.6
                  ~ 16.7 17.3 19.4 18.1
                '@ Seuil 0,86': |-
                  ~ 18.7 17.8 18.2 18.9 18.6 17.3 16.6 16.6
                  ~ 16.7 17.3 19.4 18.1
                '@ Seuil 0,88': |-
                  ~ 18.7 17.8 18.2 18.9 18.6 17.3 16.6 16.6
                  ~ 16.7 17.3 19.4 18.1
                '@ Seuil 0,90': |-
                  ~ 17.9 18.7 17.8 18.2 18.9 18.6 17.3 16.6
                  ~ 17.8 16.6 16.7 19.6 17.3 17.3 19.9 19.4
                  ~ 18.1
                '@ Seuil 0,92': |-
                  ~ 17.9 18.7 17.8 18.2 18.9 17.8 18.6 17.3
                  ~ 16.6 17.9 17.8 16.6 16.7 19.5 17.5 17
                  ~ 19.6 17.3 17.3 19.9 19.4 17 18.1
                '@ Seuil 0,94': |-
                  ~ 17.9 18.7 17.8 18.2 18.9 17.8 17.1 20
                  ~ 18.6 17.3 16.6 17.9 17.8 16.6 16.7 18.3
                  ~ 19.5 17.5 17 19.6 17.3 17.3 16.6 19.9
                  ~ 19.4 17 18.1
                '@ Seuil 0,96': |-
                  ~ 17.9 19.5 18.7 17.8 18.2 18.9 17.8 17.3
                  ~ 17.1 20 18.6 17.3 16.6 17.9 19 17.8
                  ~ 16.6 16.7 18.3 19.5 17.5 17 19.6 17.3
                  ~ 17.3 16.6 19.9 19.4 17 18.1
                '@ Seuil 0,98': |-
                  ~ 17.9 19.5 18.7 17.8 18.2 18.9 19.9 17.8
                  ~ 20.3 17.3 17.1 19.6 20 18.6 18.2 17.3
                  ~ 16.6 19.4 17.9 19 17.8 16.6 16.7 18.6
                  ~ 18.3 20.7 16.6 19.5 17.5 17 19.6 17.3
                  ~ 19.7 17.3 16.6 19.9 19.4 16.5 17 18.1
              tips:
                '@ Seuil 0,02':
                - |-
                  Adélie, bec de 39,5 × 17,4 mm
                  p(jugulaire) = 0,061
                - |-
                  Adélie, bec de 40,3 × 18 mm
                  p(jugulaire) = 0,058
                - |-
                  Adélie, bec de 38,9 × 17,8 mm
                  p(jugulaire) = 0,026
                - |-
                  Adélie, bec de 42 × 20,2 mm
                  p(jugulaire) = 0,020
                - |-
                  Adélie, bec de 37,8 × 17,1 mm
                  p(jugulaire) = 0,024
                - |-
                  Adélie, bec de 41,1 × 17,6 mm
                  p(jugulaire) = 0,150
                - |-
                  Adélie, bec de 46 × 21,5 mm
                  p(jugulaire) = 0,096
                - |-
                  Adélie, bec de 38,8 × 17,2 mm
                  p(jugulaire) = 0,045
                - |-
                  Adélie, bec de 40,6 × 18,6 mm
                  p(jugulaire) = 0,039
                - |-
                  Adélie, bec de 40,5 × 17,9 mm
                  p(jugulaire) = 0,075
                - |-
                  Adélie, bec de 40,5 × 18,9 mm
                  p(jugulaire) = 0,026
                - |-
                  Adélie, bec de 39,5 × 16,7 mm
                  p(jugulaire) = 0,122
                - |-
                  Adélie, bec de 39,5 × 17,8 mm
                  p(jugulaire) = 0,040
                - |-
                  Adélie, bec de 40,9 × 18,9 mm
                  p(jugulaire) = 0,035
                - |-
                  Adélie, bec de 42,2 × 18,5 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 40,8 × 18,4 mm
                  p(jugulaire) = 0,055
                - |-
                  Adélie, bec de 44,1 × 19,7 mm
                  p(jugulaire) = 0,151
                - |-
                  Adélie, bec de 41,1 × 19 mm
                  p(jugulaire) = 0,037
                - |-
                  Adélie, bec de 39,6 × 17,7 mm
                  p(jugulaire) = 0,048
                - |-
                  Adélie, bec de 42 × 19,5 mm
                  p(jugulaire) = 0,042
                - |-
                  Adélie, bec de 41,4 × 18,6 mm
                  p(jugulaire) = 0,070
                - |-
                  Adélie, bec de 39 × 17,5 mm
                  p(jugulaire) = 0,038
                - |-
                  Adélie, bec de 40,6 × 18,8 mm
                  p(jugulaire) = 0,032
                - |-
                  Adélie, bec de 37,6 × 17 mm
                  p(jugulaire) = 0,023
                - |-
                  Adélie, bec de 41,1 × 18,2 mm
                  p(jugulaire) = 0,084
                - |-
                  Adélie, bec de 41,6 × 18 mm
                  p(jugulaire) = 0,143
                - |-
                  Adélie, bec de 41,1 × 19,1 mm
                  p(jugulaire) = 0,033
                - |-
                  Adélie, bec de 41,8 × 19,4 mm
                  p(jugulaire) = 0,041
                - |-
                  Adélie, bec de 39,7 × 18,4 mm
                  p(jugulaire) = 0,025
                - |-
                  Adélie, bec de 39,6 × 17,2 mm
                  p(jugulaire) = 0,080
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,8 × 18,5 mm
                  p(jugulaire) = 0,195
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 36,2 × 16,1 mm
                  p(jugulaire) = 0,021
                - |-
                  Adélie, bec de 42,1 × 19,1 mm
                  p(jugulaire) = 0,069
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 41,1 × 18,1 mm
                  p(jugulaire) = 0,093
                - |-
                  Adélie, bec de 39,6 × 18,1 mm
                  p(jugulaire) = 0,032
                - |-
                  Adélie, bec de 40,8 × 18,9 mm
                  p(jugulaire) = 0,033
                - |-
                  Adélie, bec de 40,3 × 18,5 mm
                  p(jugulaire) = 0,035
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 37,7 × 16 mm
                  p(jugulaire) = 0,070
                - |-
                  Adélie, bec de 38,6 × 17,2 mm
                  p(jugulaire) = 0,039
                - |-
                  Adélie, bec de 38,1 × 17 mm
                  p(jugulaire) = 0,033
                - |-
                  Adélie, bec de 43,2 × 19 mm
                  p(jugulaire) = 0,160
                - |-
                  Adélie, bec de 38,1 × 16,5 mm
                  p(jugulaire) = 0,056
                - |-
                  Adélie, bec de 45,6 × 20,3 mm
                  p(jugulaire) = 0,225
                - |-
                  Adélie, bec de 39,7 × 17,7 mm
                  p(jugulaire) = 0,052
                - |-
                  Adélie, bec de 42,2 × 19,5 mm
                  p(jugulaire) = 0,049
                - |-
                  Adélie, bec de 42,7 × 18,3 mm
                  p(jugulaire) = 0,219
                - |-
                  Adélie, bec de 38,6 × 17 mm
                  p(jugulaire) = 0,048
                - |-
                  Adélie, bec de 41,1 × 18,6 mm
                  p(jugulaire) = 0,056
                - |-
                  Adélie, bec de 40,2 × 17 mm
                  p(jugulaire) = 0,146
                - |-
                  Adélie, bec de 41,4 × 18,5 mm
                  p(jugulaire) = 0,077
                - |-
                  Adélie, bec de 40,6 × 19 mm
                  p(jugulaire) = 0,026
                - |-
                  Adélie, bec de 38,8 × 17,6 mm
                  p(jugulaire) = 0,030
                - |-
                  Adélie, bec de 41,5 × 18,3 mm
                  p(jugulaire) = 0,101
                - |-
                  Adélie, bec de 39 × 17,1 mm
                  p(jugulaire) = 0,058
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  Adélie, bec de 43,1 × 19,2 mm
                  p(jugulaire) = 0,125
                - |-
                  Adélie, bec de 41,1 × 17,5 mm
                  p(jugulaire) = 0,165
                - |-
                  Adélie, bec de 37 × 16,5 mm
                  p(jugulaire) = 0,025
                - |-
                  Adélie, bec de 39,7 × 17,9 mm
                  p(jugulaire) = 0,042
                - |-
                  Adélie, bec de 40,2 × 17,1 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 40,6 × 17,2 mm
                  p(jugulaire) = 0,157
                - |-
                  Adélie, bec de 40,7 × 17 mm
                  p(jugulaire) = 0,200
                - |-
                  Adélie, bec de 37,3 × 16,8 mm
                  p(jugulaire) = 0,023
                - |-
                  Adélie, bec de 41,5 × 18,5 mm
                  p(jugulaire) = 0,083
                '@ Seuil 0,04':
                - |-
                  Adélie, bec de 39,5 × 17,4 mm
                  p(jugulaire) = 0,061
                - |-
                  Adélie, bec de 40,3 × 18 mm
                  p(jugulaire) = 0,058
                - |-
                  Adélie, bec de 41,1 × 17,6 mm
                  p(jugulaire) = 0,150
                - |-
                  Adélie, bec de 46 × 21,5 mm
                  p(jugulaire) = 0,096
                - |-
                  Adélie, bec de 38,8 × 17,2 mm
                  p(jugulaire) = 0,045
                - |-
                  Adélie, bec de 40,5 × 17,9 mm
                  p(jugulaire) = 0,075
                - |-
                  Adélie, bec de 39,5 × 16,7 mm
                  p(jugulaire) = 0,122
                - |-
                  Adélie, bec de 39,5 × 17,8 mm
                  p(jugulaire) = 0,040
                - |-
                  Adélie, bec de 42,2 × 18,5 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 40,8 × 18,4 mm
                  p(jugulaire) = 0,055
                - |-
                  Adélie, bec de 44,1 × 19,7 mm
                  p(jugulaire) = 0,151
                - |-
                  Adélie, bec de 39,6 × 17,7 mm
                  p(jugulaire) = 0,048
                - |-
                  Adélie, bec de 42 × 19,5 mm
                  p(jugulaire) = 0,042
                - |-
                  Adélie, bec de 41,4 × 18,6 mm
                  p(jugulaire) = 0,070
                - |-
                  Adélie, bec de 41,1 × 18,2 mm
                  p(jugulaire) = 0,084
                - |-
                  Adélie, bec de 41,6 × 18 mm
                  p(jugulaire) = 0,143
                - |-
                  Adélie, bec de 41,8 × 19,4 mm
                  p(jugulaire) = 0,041
                - |-
                  Adélie, bec de 39,6 × 17,2 mm
                  p(jugulaire) = 0,080
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,8 × 18,5 mm
                  p(jugulaire) = 0,195
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,1 × 19,1 mm
                  p(jugulaire) = 0,069
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 41,1 × 18,1 mm
                  p(jugulaire) = 0,093
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 37,7 × 16 mm
                  p(jugulaire) = 0,070
                - |-
                  Adélie, bec de 43,2 × 19 mm
                  p(jugulaire) = 0,160
                - |-
                  Adélie, bec de 38,1 × 16,5 mm
                  p(jugulaire) = 0,056
                - |-
                  Adélie, bec de 45,6 × 20,3 mm
                  p(jugulaire) = 0,225
                - |-
                  Adélie, bec de 39,7 × 17,7 mm
                  p(jugulaire) = 0,052
                - |-
                  Adélie, bec de 42,2 × 19,5 mm
                  p(jugulaire) = 0,049
                - |-
                  Adélie, bec de 42,7 × 18,3 mm
                  p(jugulaire) = 0,219
                - |-
                  Adélie, bec de 38,6 × 17 mm
                  p(jugulaire) = 0,048
                - |-
                  Adélie, bec de 41,1 × 18,6 mm
                  p(jugulaire) = 0,056
                - |-
                  Adélie, bec de 40,2 × 17 mm
                  p(jugulaire) = 0,146
                - |-
                  Adélie, bec de 41,4 × 18,5 mm
                  p(jugulaire) = 0,077
                - |-
                  Adélie, bec de 41,5 × 18,3 mm
                  p(jugulaire) = 0,101
                - |-
                  Adélie, bec de 39 × 17,1 mm
                  p(jugulaire) = 0,058
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  Adélie, bec de 43,1 × 19,2 mm
                  p(jugulaire) = 0,125
                - |-
                  Adélie, bec de 41,1 × 17,5 mm
                  p(jugulaire) = 0,165
                - |-
                  Adélie, bec de 39,7 × 17,9 mm
                  p(jugulaire) = 0,042
                - |-
                  Adélie, bec de 40,2 × 17,1 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 40,6 × 17,2 mm
                  p(jugulaire) = 0,157
                - |-
                  Adélie, bec de 40,7 × 17 mm
                  p(jugulaire) = 0,200
                - |-
                  Adélie, bec de 41,5 × 18,5 mm
                  p(jugulaire) = 0,083
                '@ Seuil 0,06':
                - |-
                  Adélie, bec de 39,5 × 17,4 mm
                  p(jugulaire) = 0,061
                - |-
                  Adélie, bec de 41,1 × 17,6 mm
                  p(jugulaire) = 0,150
                - |-
                  Adélie, bec de 46 × 21,5 mm
                  p(jugulaire) = 0,096
                - |-
                  Adélie, bec de 40,5 × 17,9 mm
                  p(jugulaire) = 0,075
                - |-
                  Adélie, bec de 39,5 × 16,7 mm
                  p(jugulaire) = 0,122
                - |-
                  Adélie, bec de 42,2 × 18,5 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 44,1 × 19,7 mm
                  p(jugulaire) = 0,151
                - |-
                  Adélie, bec de 41,4 × 18,6 mm
                  p(jugulaire) = 0,070
                - |-
                  Adélie, bec de 41,1 × 18,2 mm
                  p(jugulaire) = 0,084
                - |-
                  Adélie, bec de 41,6 × 18 mm
                  p(jugulaire) = 0,143
                - |-
                  Adélie, bec de 39,6 × 17,2 mm
                  p(jugulaire) = 0,080
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,8 × 18,5 mm
                  p(jugulaire) = 0,195
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,1 × 19,1 mm
                  p(jugulaire) = 0,069
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 41,1 × 18,1 mm
                  p(jugulaire) = 0,093
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 37,7 × 16 mm
                  p(jugulaire) = 0,070
                - |-
                  Adélie, bec de 43,2 × 19 mm
                  p(jugulaire) = 0,160
                - |-
                  Adélie, bec de 45,6 × 20,3 mm
                  p(jugulaire) = 0,225
                - |-
                  Adélie, bec de 42,7 × 18,3 mm
                  p(jugulaire) = 0,219
                - |-
                  Adélie, bec de 40,2 × 17 mm
                  p(jugulaire) = 0,146
                - |-
                  Adélie, bec de 41,4 × 18,5 mm
                  p(jugulaire) = 0,077
                - |-
                  Adélie, bec de 41,5 × 18,3 mm
                  p(jugulaire) = 0,101
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  Adélie, bec de 43,1 × 19,2 mm
                  p(jugulaire) = 0,125
                - |-
                  Adélie, bec de 41,1 × 17,5 mm
                  p(jugulaire) = 0,165
                - |-
                  Adélie, bec de 40,2 × 17,1 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 40,6 × 17,2 mm
                  p(jugulaire) = 0,157
                - |-
                  Adélie, bec de 40,7 × 17 mm
                  p(jugulaire) = 0,200
                - |-
                  Adélie, bec de 41,5 × 18,5 mm
                  p(jugulaire) = 0,083
                '@ Seuil 0,08':
                - |-
                  Adélie, bec de 41,1 × 17,6 mm
                  p(jugulaire) = 0,150
                - |-
                  Adélie, bec de 46 × 21,5 mm
                  p(jugulaire) = 0,096
                - |-
                  Adélie, bec de 39,5 × 16,7 mm
                  p(jugulaire) = 0,122
                - |-
                  Adélie, bec de 42,2 × 18,5 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 44,1 × 19,7 mm
                  p(jugulaire) = 0,151
                - |-
                  Adélie, bec de 41,1 × 18,2 mm
                  p(jugulaire) = 0,084
                - |-
                  Adélie, bec de 41,6 × 18 mm
                  p(jugulaire) = 0,143
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,8 × 18,5 mm
                  p(jugulaire) = 0,195
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 41,1 × 18,1 mm
                  p(jugulaire) = 0,093
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 43,2 × 19 mm
                  p(jugulaire) = 0,160
                - |-
                  Adélie, bec de 45,6 × 20,3 mm
                  p(jugulaire) = 0,225
                - |-
                  Adélie, bec de 42,7 × 18,3 mm
                  p(jugulaire) = 0,219
                - |-
                  Adélie, bec de 40,2 × 17 mm
                  p(jugulaire) = 0,146
                - |-
                  Adélie, bec de 41,5 × 18,3 mm
                  p(jugulaire) = 0,101
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  Adélie, bec de 43,1 × 19,2 mm
                  p(jugulaire) = 0,125
                - |-
                  Adélie, bec de 41,1 × 17,5 mm
                  p(jugulaire) = 0,165
                - |-
                  Adélie, bec de 40,2 × 17,1 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 40,6 × 17,2 mm
                  p(jugulaire) = 0,157
                - |-
                  Adélie, bec de 40,7 × 17 mm
                  p(jugulaire) = 0,200
                - |-
                  Adélie, bec de 41,5 × 18,5 mm
                  p(jugulaire) = 0,083
                '@ Seuil 0,10':
                - |-
                  Adélie, bec de 41,1 × 17,6 mm
                  p(jugulaire) = 0,150
                - |-
                  Adélie, bec de 39,5 × 16,7 mm
                  p(jugulaire) = 0,122
                - |-
                  Adélie, bec de 42,2 × 18,5 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 44,1 × 19,7 mm
                  p(jugulaire) = 0,151
                - |-
                  Adélie, bec de 41,6 × 18 mm
                  p(jugulaire) = 0,143
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,8 × 18,5 mm
                  p(jugulaire) = 0,195
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 43,2 × 19 mm
                  p(jugulaire) = 0,160
                - |-
                  Adélie, bec de 45,6 × 20,3 mm
                  p(jugulaire) = 0,225
                - |-
                  Adélie, bec de 42,7 × 18,3 mm
                  p(jugulaire) = 0,219
                - |-
                  Adélie, bec de 40,2 × 17 mm
                  p(jugulaire) = 0,146
                - |-
                  Adélie, bec de 41,5 × 18,3 mm
                  p(jugulaire) = 0,101
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  Adélie, bec de 43,1 × 19,2 mm
                  p(jugulaire) = 0,125
                - |-
                  Adélie, bec de 41,1 × 17,5 mm
                  p(jugulaire) = 0,165
                - |-
                  Adélie, bec de 40,2 × 17,1 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 40,6 × 17,2 mm
                  p(jugulaire) = 0,157
                - |-
                  Adélie, bec de 40,7 × 17 mm
                  p(jugulaire) = 0,200
                '@ Seuil 0,12':
                - |-
                  Adélie, bec de 41,1 × 17,6 mm
                  p(jugulaire) = 0,150
                - |-
                  Adélie, bec de 39,5 × 16,7 mm
                  p(jugulaire) = 0,122
                - |-
                  Adélie, bec de 42,2 × 18,5 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 44,1 × 19,7 mm
                  p(jugulaire) = 0,151
                - |-
                  Adélie, bec de 41,6 × 18 mm
                  p(jugulaire) = 0,143
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,8 × 18,5 mm
                  p(jugulaire) = 0,195
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 43,2 × 19 mm
                  p(jugulaire) = 0,160
                - |-
                  Adélie, bec de 45,6 × 20,3 mm
                  p(jugulaire) = 0,225
                - |-
                  Adélie, bec de 42,7 × 18,3 mm
                  p(jugulaire) = 0,219
                - |-
                  Adélie, bec de 40,2 × 17 mm
                  p(jugulaire) = 0,146
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  Adélie, bec de 43,1 × 19,2 mm
                  p(jugulaire) = 0,125
                - |-
                  Adélie, bec de 41,1 × 17,5 mm
                  p(jugulaire) = 0,165
                - |-
                  Adélie, bec de 40,2 × 17,1 mm
                  p(jugulaire) = 0,133
                - |-
                  Adélie, bec de 40,6 × 17,2 mm
                  p(jugulaire) = 0,157
                - |-
                  Adélie, bec de 40,7 × 17 mm
                  p(jugulaire) = 0,200
                '@ Seuil 0,14':
                - |-
                  Adélie, bec de 41,1 × 17,6 mm
                  p(jugulaire) = 0,150
                - |-
                  Adélie, bec de 44,1 × 19,7 mm
                  p(jugulaire) = 0,151
                - |-
                  Adélie, bec de 41,6 × 18 mm
                  p(jugulaire) = 0,143
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,8 × 18,5 mm
                  p(jugulaire) = 0,195
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 43,2 × 19 mm
                  p(jugulaire) = 0,160
                - |-
                  Adélie, bec de 45,6 × 20,3 mm
                  p(jugulaire) = 0,225
                - |-
                  Adélie, bec de 42,7 × 18,3 mm
                  p(jugulaire) = 0,219
                - |-
                  Adélie, bec de 40,2 × 17 mm
                  p(jugulaire) = 0,146
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  Adélie, bec de 41,1 × 17,5 mm
                  p(jugulaire) = 0,165
                - |-
                  Adélie, bec de 40,6 × 17,2 mm
                  p(jugulaire) = 0,157
                - |-
                  Adélie, bec de 40,7 × 17 mm
                  p(jugulaire) = 0,200
                '@ Seuil 0,16':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,8 × 18,5 mm
                  p(jugulaire) = 0,195
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 43,2 × 19 mm
                  p(jugulaire) = 0,160
                - |-
                  Adélie, bec de 45,6 × 20,3 mm
                  p(jugulaire) = 0,225
                - |-
                  Adélie, bec de 42,7 × 18,3 mm
                  p(jugulaire) = 0,219
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  Adélie, bec de 41,1 × 17,5 mm
                  p(jugulaire) = 0,165
                - |-
                  Adélie, bec de 40,7 × 17 mm
                  p(jugulaire) = 0,200
                '@ Seuil 0,18':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,8 × 18,5 mm
                  p(jugulaire) = 0,195
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 45,6 × 20,3 mm
                  p(jugulaire) = 0,225
                - |-
                  Adélie, bec de 42,7 × 18,3 mm
                  p(jugulaire) = 0,219
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  Adélie, bec de 40,7 × 17 mm
                  p(jugulaire) = 0,200
                '@ Seuil 0,20':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 45,6 × 20,3 mm
                  p(jugulaire) = 0,225
                - |-
                  Adélie, bec de 42,7 × 18,3 mm
                  p(jugulaire) = 0,219
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  Adélie, bec de 40,7 × 17 mm
                  p(jugulaire) = 0,200
                '@ Seuil 0,22':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 45,6 × 20,3 mm
                  p(jugulaire) = 0,225
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                '@ Seuil 0,24':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 43,2 × 18,5 mm
                  p(jugulaire) = 0,248
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                '@ Seuil 0,26':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 40,9 × 16,8 mm
                  p(jugulaire) = 0,266
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                '@ Seuil 0,28':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                '@ Seuil 0,30':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                '@ Seuil 0,32':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                '@ Seuil 0,34':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                '@ Seuil 0,36':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                '@ Seuil 0,38':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                '@ Seuil 0,40':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 42,9 × 17,6 mm
                  p(jugulaire) = 0,411
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,42':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,44':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,46':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,48':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,50':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,52':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  Adélie, bec de 44,1 × 18 mm
                  p(jugulaire) = 0,531
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,54':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,56':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,58':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,60':
                - |-
                  Adélie, bec de 45,8 × 18,9 mm
                  p(jugulaire) = 0,608
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,62':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,64':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,66':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,68':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,70':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,72':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,74':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,76':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,78':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 45,2 × 17,8 mm
                  p(jugulaire) = 0,765
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 46,4 × 18,6 mm
                  p(jugulaire) = 0,773
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,80':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 45,2 × 17,8 mm
                  p(jugulaire) = 0,765
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 46,4 × 18,6 mm
                  p(jugulaire) = 0,773
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,82':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 45,2 × 17,8 mm
                  p(jugulaire) = 0,765
                - |-
                  À jugulaire, bec de 46,1 × 18,2 mm
                  p(jugulaire) = 0,807
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 46,4 × 18,6 mm
                  p(jugulaire) = 0,773
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,84':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 45,2 × 17,8 mm
                  p(jugulaire) = 0,765
                - |-
                  À jugulaire, bec de 46,1 × 18,2 mm
                  p(jugulaire) = 0,807
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 46,4 × 18,6 mm
                  p(jugulaire) = 0,773
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,86':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 45,2 × 17,8 mm
                  p(jugulaire) = 0,765
                - |-
                  À jugulaire, bec de 46,1 × 18,2 mm
                  p(jugulaire) = 0,807
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 46,4 × 18,6 mm
                  p(jugulaire) = 0,773
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,88':
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 45,2 × 17,8 mm
                  p(jugulaire) = 0,765
                - |-
                  À jugulaire, bec de 46,1 × 18,2 mm
                  p(jugulaire) = 0,807
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 46,4 × 18,6 mm
                  p(jugulaire) = 0,773
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,90':
                - |-
                  À jugulaire, bec de 46,5 × 17,9 mm
                  p(jugulaire) = 0,887
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 45,2 × 17,8 mm
                  p(jugulaire) = 0,765
                - |-
                  À jugulaire, bec de 46,1 × 18,2 mm
                  p(jugulaire) = 0,807
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 46,4 × 18,6 mm
                  p(jugulaire) = 0,773
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 46,4 × 17,8 mm
                  p(jugulaire) = 0,891
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 49 × 19,6 mm
                  p(jugulaire) = 0,893
                - |-
                  À jugulaire, bec de 45,7 × 17,3 mm
                  p(jugulaire) = 0,892
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 49,3 × 19,9 mm
                  p(jugulaire) = 0,883
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,92':
                - |-
                  À jugulaire, bec de 46,5 × 17,9 mm
                  p(jugulaire) = 0,887
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 45,2 × 17,8 mm
                  p(jugulaire) = 0,765
                - |-
                  À jugulaire, bec de 46,1 × 18,2 mm
                  p(jugulaire) = 0,807
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 46,6 × 17,8 mm
                  p(jugulaire) = 0,905
                - |-
                  À jugulaire, bec de 46,4 × 18,6 mm
                  p(jugulaire) = 0,773
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 46,7 × 17,9 mm
                  p(jugulaire) = 0,902
                - |-
                  À jugulaire, bec de 46,4 × 17,8 mm
                  p(jugulaire) = 0,891
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 49 × 19,5 mm
                  p(jugulaire) = 0,903
                - |-
                  À jugulaire, bec de 46,2 × 17,5 mm
                  p(jugulaire) = 0,906
                - |-
                  À jugulaire, bec de 45,5 × 17 mm
                  p(jugulaire) = 0,907
                - |-
                  À jugulaire, bec de 49 × 19,6 mm
                  p(jugulaire) = 0,893
                - |-
                  À jugulaire, bec de 45,7 × 17,3 mm
                  p(jugulaire) = 0,892
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 49,3 × 19,9 mm
                  p(jugulaire) = 0,883
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 45,7 × 17 mm
                  p(jugulaire) = 0,919
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,94':
                - |-
                  À jugulaire, bec de 46,5 × 17,9 mm
                  p(jugulaire) = 0,887
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 45,2 × 17,8 mm
                  p(jugulaire) = 0,765
                - |-
                  À jugulaire, bec de 46,1 × 18,2 mm
                  p(jugulaire) = 0,807
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 46,6 × 17,8 mm
                  p(jugulaire) = 0,905
                - |-
                  À jugulaire, bec de 45,9 × 17,1 mm
                  p(jugulaire) = 0,923
                - |-
                  À jugulaire, bec de 50,3 × 20 mm
                  p(jugulaire) = 0,936
                - |-
                  À jugulaire, bec de 46,4 × 18,6 mm
                  p(jugulaire) = 0,773
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 46,7 × 17,9 mm
                  p(jugulaire) = 0,902
                - |-
                  À jugulaire, bec de 46,4 × 17,8 mm
                  p(jugulaire) = 0,891
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 47,6 × 18,3 mm
                  p(jugulaire) = 0,922
                - |-
                  À jugulaire, bec de 49 × 19,5 mm
                  p(jugulaire) = 0,903
                - |-
                  À jugulaire, bec de 46,2 × 17,5 mm
                  p(jugulaire) = 0,906
                - |-
                  À jugulaire, bec de 45,5 × 17 mm
                  p(jugulaire) = 0,907
                - |-
                  À jugulaire, bec de 49 × 19,6 mm
                  p(jugulaire) = 0,893
                - |-
                  À jugulaire, bec de 45,7 × 17,3 mm
                  p(jugulaire) = 0,892
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,2 × 16,6 mm
                  p(jugulaire) = 0,923
                - |-
                  À jugulaire, bec de 49,3 × 19,9 mm
                  p(jugulaire) = 0,883
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 45,7 × 17 mm
                  p(jugulaire) = 0,919
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,96':
                - |-
                  À jugulaire, bec de 46,5 × 17,9 mm
                  p(jugulaire) = 0,887
                - |-
                  À jugulaire, bec de 50 × 19,5 mm
                  p(jugulaire) = 0,952
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 45,2 × 17,8 mm
                  p(jugulaire) = 0,765
                - |-
                  À jugulaire, bec de 46,1 × 18,2 mm
                  p(jugulaire) = 0,807
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 46,6 × 17,8 mm
                  p(jugulaire) = 0,905
                - |-
                  À jugulaire, bec de 47 × 17,3 mm
                  p(jugulaire) = 0,957
                - |-
                  À jugulaire, bec de 45,9 × 17,1 mm
                  p(jugulaire) = 0,923
                - |-
                  À jugulaire, bec de 50,3 × 20 mm
                  p(jugulaire) = 0,936
                - |-
                  À jugulaire, bec de 46,4 × 18,6 mm
                  p(jugulaire) = 0,773
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 46,7 × 17,9 mm
                  p(jugulaire) = 0,902
                - |-
                  À jugulaire, bec de 49,5 × 19 mm
                  p(jugulaire) = 0,959
                - |-
                  À jugulaire, bec de 46,4 × 17,8 mm
                  p(jugulaire) = 0,891
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 47,6 × 18,3 mm
                  p(jugulaire) = 0,922
                - |-
                  À jugulaire, bec de 49 × 19,5 mm
                  p(jugulaire) = 0,903
                - |-
                  À jugulaire, bec de 46,2 × 17,5 mm
                  p(jugulaire) = 0,906
                - |-
                  À jugulaire, bec de 45,5 × 17 mm
                  p(jugulaire) = 0,907
                - |-
                  À jugulaire, bec de 49 × 19,6 mm
                  p(jugulaire) = 0,893
                - |-
                  À jugulaire, bec de 45,7 × 17,3 mm
                  p(jugulaire) = 0,892
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,2 × 16,6 mm
                  p(jugulaire) = 0,923
                - |-
                  À jugulaire, bec de 49,3 × 19,9 mm
                  p(jugulaire) = 0,883
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 45,7 × 17 mm
                  p(jugulaire) = 0,919
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
                '@ Seuil 0,98':
                - |-
                  À jugulaire, bec de 46,5 × 17,9 mm
                  p(jugulaire) = 0,887
                - |-
                  À jugulaire, bec de 50 × 19,5 mm
                  p(jugulaire) = 0,952
                - |-
                  À jugulaire, bec de 45,4 × 18,7 mm
                  p(jugulaire) = 0,587
                - |-
                  À jugulaire, bec de 45,2 × 17,8 mm
                  p(jugulaire) = 0,765
                - |-
                  À jugulaire, bec de 46,1 × 18,2 mm
                  p(jugulaire) = 0,807
                - |-
                  À jugulaire, bec de 46 × 18,9 mm
                  p(jugulaire) = 0,644
                - |-
                  À jugulaire, bec de 51,3 × 19,9 mm
                  p(jugulaire) = 0,972
                - |-
                  À jugulaire, bec de 46,6 × 17,8 mm
                  p(jugulaire) = 0,905
                - |-
                  À jugulaire, bec de 51,7 × 20,3 mm
                  p(jugulaire) = 0,968
                - |-
                  À jugulaire, bec de 47 × 17,3 mm
                  p(jugulaire) = 0,957
                - |-
                  À jugulaire, bec de 45,9 × 17,1 mm
                  p(jugulaire) = 0,923
                - |-
                  À jugulaire, bec de 50,5 × 19,6 mm
                  p(jugulaire) = 0,963
                - |-
                  À jugulaire, bec de 50,3 × 20 mm
                  p(jugulaire) = 0,936
                - |-
                  À jugulaire, bec de 46,4 × 18,6 mm
                  p(jugulaire) = 0,773
                - |-
                  À jugulaire, bec de 49,2 × 18,2 mm
                  p(jugulaire) = 0,978
                - |-
                  À jugulaire, bec de 42,4 × 17,3 mm
                  p(jugulaire) = 0,398
                - |-
                  À jugulaire, bec de 43,2 × 16,6 mm
                  p(jugulaire) = 0,723
                - |-
                  À jugulaire, bec de 50,6 × 19,4 mm
                  p(jugulaire) = 0,972
                - |-
                  À jugulaire, bec de 46,7 × 17,9 mm
                  p(jugulaire) = 0,902
                - |-
                  À jugulaire, bec de 49,5 × 19 mm
                  p(jugulaire) = 0,959
                - |-
                  À jugulaire, bec de 46,4 × 17,8 mm
                  p(jugulaire) = 0,891
                - |-
                  À jugulaire, bec de 40,9 × 16,6 mm
                  p(jugulaire) = 0,311
                - |-
                  À jugulaire, bec de 42,5 × 16,7 mm
                  p(jugulaire) = 0,578
                - |-
                  À jugulaire, bec de 49,7 × 18,6 mm
                  p(jugulaire) = 0,977
                - |-
                  À jugulaire, bec de 47,6 × 18,3 mm
                  p(jugulaire) = 0,922
                - |-
                  À jugulaire, bec de 52 × 20,7 mm
                  p(jugulaire) = 0,961
                - |-
                  À jugulaire, bec de 46,9 × 16,6 mm
                  p(jugulaire) = 0,978
                - |-
                  À jugulaire, bec de 49 × 19,5 mm
                  p(jugulaire) = 0,903
                - |-
                  À jugulaire, bec de 46,2 × 17,5 mm
                  p(jugulaire) = 0,906
                - |-
                  À jugulaire, bec de 45,5 × 17 mm
                  p(jugulaire) = 0,907
                - |-
                  À jugulaire, bec de 49 × 19,6 mm
                  p(jugulaire) = 0,893
                - |-
                  À jugulaire, bec de 45,7 × 17,3 mm
                  p(jugulaire) = 0,892
                - |-
                  À jugulaire, bec de 50,7 × 19,7 mm
                  p(jugulaire) = 0,965
                - |-
                  À jugulaire, bec de 42,5 × 17,3 mm
                  p(jugulaire) = 0,416
                - |-
                  À jugulaire, bec de 45,2 × 16,6 mm
                  p(jugulaire) = 0,923
                - |-
                  À jugulaire, bec de 49,3 × 19,9 mm
                  p(jugulaire) = 0,883
                - |-
                  À jugulaire, bec de 45,6 × 19,4 mm
                  p(jugulaire) = 0,436
                - |-
                  À jugulaire, bec de 46,8 × 16,5 mm
                  p(jugulaire) = 0,979
                - |-
                  À jugulaire, bec de 45,7 × 17 mm
                  p(jugulaire) = 0,919
                - |-
                  À jugulaire, bec de 43,5 × 18,1 mm
                  p(jugulaire) = 0,391
              shape: ring
              size: 6
              opacity: 1
      - - html:
            '@ Seuil 0,02': '<p>Adélie mal classés : 68 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>68</b>.</p>'
            '@ Seuil 0,04': '<p>Adélie mal classés : 46 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>46</b>.</p>'
            '@ Seuil 0,06': '<p>Adélie mal classés : 32 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>32</b>.</p>'
            '@ Seuil 0,08': '<p>Adélie mal classés : 25 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>25</b>.</p>'
            '@ Seuil 0,10': '<p>Adélie mal classés : 21 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>21</b>.</p>'
            '@ Seuil 0,12': '<p>Adélie mal classés : 20 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>20</b>.</p>'
            '@ Seuil 0,14': '<p>Adélie mal classés : 16 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>16</b>.</p>'
            '@ Seuil 0,16': '<p>Adélie mal classés : 11 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>11</b>.</p>'
            '@ Seuil 0,18': '<p>Adélie mal classés : 9 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>9</b>.</p>'
            '@ Seuil 0,20': '<p>Adélie mal classés : 8 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>8</b>.</p>'
            '@ Seuil 0,22': '<p>Adélie mal classés : 6 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>6</b>.</p>'
            '@ Seuil 0,24': '<p>Adélie mal classés : 5 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>5</b>.</p>'
            '@ Seuil 0,26': '<p>Adélie mal classés : 4 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>4</b>.</p>'
            '@ Seuil 0,28': '<p>Adélie mal classés : 3 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>3</b>.</p>'
            '@ Seuil 0,30': '<p>Adélie mal classés : 3 sur 151. Manchots à jugulaire mal classés : 0 sur 68. Total des erreurs : <b>3</b>.</p>'
            '@ Seuil 0,32': '<p>Adélie mal classés : 3 sur 151. Manchots à jugulaire mal classés : 1 sur 68. Total des erreurs : <b>4</b>.</p>'
            '@ Seuil 0,34': '<p>Adélie mal classés : 3 sur 151. Manchots à jugulaire mal classés : 1 sur 68. Total des erreurs : <b>4</b>.</p>'
            '@ Seuil 0,36': '<p>Adélie mal classés : 3 sur 151. Manchots à jugulaire mal classés : 1 sur 68. Total des erreurs : <b>4</b>.</p>'
            '@ Seuil 0,38': '<p>Adélie mal classés : 3 sur 151. Manchots à jugulaire mal classés : 1 sur 68. Total des erreurs : <b>4</b>.</p>'
            '@ Seuil 0,40': '<p>Adélie mal classés : 3 sur 151. Manchots à jugulaire mal classés : 3 sur 68. Total des erreurs : <b>6</b>.</p>'
            '@ Seuil 0,42': '<p>Adélie mal classés : 2 sur 151. Manchots à jugulaire mal classés : 4 sur 68. Total des erreurs : <b>6</b>.</p>'
            '@ Seuil 0,44': '<p>Adélie mal classés : 2 sur 151. Manchots à jugulaire mal classés : 5 sur 68. Total des erreurs : <b>7</b>.</p>'
            '@ Seuil 0,46': '<p>Adélie mal classés : 2 sur 151. Manchots à jugulaire mal classés : 5 sur 68. Total des erreurs : <b>7</b>.</p>'
            '@ Seuil 0,48': '<p>Adélie mal classés : 2 sur 151. Manchots à jugulaire mal classés : 5 sur 68. Total des erreurs : <b>7</b>.</p>'
            '@ Seuil 0,50': '<p>Adélie mal classés : 2 sur 151. Manchots à jugulaire mal classés : 5 sur 68. Total des erreurs : <b>7</b>.</p>'
            '@ Seuil 0,52': '<p>Adélie mal classés : 2 sur 151. Manchots à jugulaire mal classés : 5 sur 68. Total des erreurs : <b>7</b>.</p>'
            '@ Seuil 0,54': '<p>Adélie mal classés : 1 sur 151. Manchots à jugulaire mal classés : 5 sur 68. Total des erreurs : <b>6</b>.</p>'
            '@ Seuil 0,56': '<p>Adélie mal classés : 1 sur 151. Manchots à jugulaire mal classés : 5 sur 68. Total des erreurs : <b>6</b>.</p>'
            '@ Seuil 0,58': '<p>Adélie mal classés : 1 sur 151. Manchots à jugulaire mal classés : 6 sur 68. Total des erreurs : <b>7</b>.</p>'
            '@ Seuil 0,60': '<p>Adélie mal classés : 1 sur 151. Manchots à jugulaire mal classés : 7 sur 68. Total des erreurs : <b>8</b>.</p>'
            '@ Seuil 0,62': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 7 sur 68. Total des erreurs : <b>7</b>.</p>'
            '@ Seuil 0,64': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 7 sur 68. Total des erreurs : <b>7</b>.</p>'
            '@ Seuil 0,66': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 8 sur 68. Total des erreurs : <b>8</b>.</p>'
            '@ Seuil 0,68': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 8 sur 68. Total des erreurs : <b>8</b>.</p>'
            '@ Seuil 0,70': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 8 sur 68. Total des erreurs : <b>8</b>.</p>'
            '@ Seuil 0,72': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 8 sur 68. Total des erreurs : <b>8</b>.</p>'
            '@ Seuil 0,74': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 9 sur 68. Total des erreurs : <b>9</b>.</p>'
            '@ Seuil 0,76': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 9 sur 68. Total des erreurs : <b>9</b>.</p>'
            '@ Seuil 0,78': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 11 sur 68. Total des erreurs : <b>11</b>.</p>'
            '@ Seuil 0,80': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 11 sur 68. Total des erreurs : <b>11</b>.</p>'
            '@ Seuil 0,82': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 12 sur 68. Total des erreurs : <b>12</b>.</p>'
            '@ Seuil 0,84': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 12 sur 68. Total des erreurs : <b>12</b>.</p>'
            '@ Seuil 0,86': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 12 sur 68. Total des erreurs : <b>12</b>.</p>'
            '@ Seuil 0,88': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 12 sur 68. Total des erreurs : <b>12</b>.</p>'
            '@ Seuil 0,90': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 17 sur 68. Total des erreurs : <b>17</b>.</p>'
            '@ Seuil 0,92': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 23 sur 68. Total des erreurs : <b>23</b>.</p>'
            '@ Seuil 0,94': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 27 sur 68. Total des erreurs : <b>27</b>.</p>'
            '@ Seuil 0,96': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 30 sur 68. Total des erreurs : <b>30</b>.</p>'
            '@ Seuil 0,98': '<p>Adélie mal classés : 0 sur 151. Manchots à jugulaire mal classés : 40 sur 68. Total des erreurs : <b>40</b>.</p>'
- value: np.log(9):.3f
  shows: 2,197
- value: 4 / 2:.0f
  shows: '2'
- value: 1 / 2:.1f
  shows: 0,5
- value: (1 + np.log(9)) / 2:.2f
  shows: 1,60
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: equation
      kind: numeric
      steps:
      - label: a, au seuil de 0,5
        value: 2.0
        written: 2,0
        digits: 1
        percent: false
        wrong:
        - value: -2.0
          written: −2,0
          message: 'Attention aux signes : dans $-\beta_1/\beta_2$, le dénominateur est négatif.'
        - value: 0.5
          written: 0,5
          message: Vous avez isolé $x_1$ au lieu de $x_2$.
      - label: b, au seuil de 0,5
        value: -0.5
        written: −0,50
        digits: 2
        percent: false
        wrong:
        - value: -0.75
          written: −0,75
          message: Sur cette frontière, c'est la probabilité qui vaut 0,5. Le score vaut 0.
        - value: 0.5
          written: 0,50
          message: 'Vérifiez le signe : $2 x_2 = 4 x_1 - 1$.'
      - label: a, au seuil de 0,9
        value: 2.0
        written: 2,0
        digits: 1
        percent: false
        wrong:
        - value: 4.3944492
          written: 4,4
          message: 'Le seuil ne multiplie pas les coefficients : il ne change que le second membre.'
      - label: b, au seuil de 0,9
        value: -1.5986123
        written: −1,60
        digits: 2
        percent: false
        wrong:
        - value: -0.95
          written: −0,95
          message: Vous avez égalé le score au seuil. Il faut l'égaler au logit du seuil.
        - value: 0.59861229
          written: 0,60
          message: 'Le logit de 0,9 vaut $+\ln 9$ : vérifiez vos signes.'
      markdown: |-
        - a, au seuil de 0,5 : …
        - b, au seuil de 0,5 : …
        - a, au seuil de 0,9 : …
        - b, au seuil de 0,9 : …

        <details><summary>Réponse</summary>

        - a, au seuil de 0,5 : 2,0
        - b, au seuil de 0,5 : −0,50
        - a, au seuil de 0,9 : 2,0
        - b, au seuil de 0,9 : −1,60

        </details>
- cell: 'for s in seuils:'
  shows:
    printed: |-
      s = 0.1 : 21 FP + 0 FN = 21 erreurs
      s = 0.3 : 3 FP + 0 FN = 3 erreurs
      s = 0.5 : 2 FP + 5 FN = 7 erreurs
      s = 0.9 : 0 FP + 17 FN = 17 erreurs
- value: comptes[0].fp
  shows: '21'
- value: comptes[3].fn
  shows: '17'
- value: erreurs[2]
  shows: '7'
- value: erreurs[1]
  shows: '3'
- value: comptes[3].tp
  shows: '51'
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: balises
      kind: choice
      options:
      - text: Un seuil de 0,9, quitte à se tromper plus souvent au total.
        reason: Elle échange des faux positifs coûteux contre des faux négatifs sans gravité.
        correct: true
      - text: Un seuil de 0,1, pour ne manquer aucun manchot à jugulaire.
        reason: Ce seuil évite les faux négatifs, qui ne la gênent pas, et multiplie les balises perdues.
        correct: false
      - text: Un seuil de 0,3, car c'est lui qui fait le moins d'erreurs.
        reason: 'Le total cache la nature des erreurs : à ce seuil, ce sont toutes des balises perdues.'
        correct: false
      - text: Un seuil de 0,5, car il désigne l'espèce la plus probable.
        reason: Ce seuil traite les deux erreurs à égalité, alors qu'une seule lui coûte cher.
        correct: false
      markdown: |-
        1. Un seuil de 0,9, quitte à se tromper plus souvent au total.
        2. Un seuil de 0,1, pour ne manquer aucun manchot à jugulaire.
        3. Un seuil de 0,3, car c'est lui qui fait le moins d'erreurs.
        4. Un seuil de 0,5, car il désigne l'espèce la plus probable.

        <details><summary>Réponse</summary>

        1. **Vrai.** Elle échange des faux positifs coûteux contre des faux négatifs sans gravité.
        2. **Faux.** Ce seuil évite les faux négatifs, qui ne la gênent pas, et multiplie les balises perdues.
        3. **Faux.** Le total cache la nature des erreurs : à ce seuil, ce sont toutes des balises perdues.
        4. **Faux.** Ce seuil traite les deux erreurs à égalité, alors qu'une seule lui coûte cher.

        </details>
- cell: print("Coefficients :", libre.parameters.round(2))
  shows:
    printed: 'Coefficients : [-4.94 12.03 -4.72]'
- cell: tables.table(
  shows:
    tags: hide-code
    html:
      text: |-
        Erreurs sur les 219 oiseaux
        Seuil | Avec pénalité | Sans pénalité
        s = 0,1 | 21 | 5
        s = 0,3 | 3 | 4
        s = 0,5 | 7 | 6
        s = 0,9 | 17 | 7
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td>
        <tr> <th scope="row"> <td> <td> ×3
- value: np.sum((p_libre >= 0.1) & (p_libre < 0.9))
  shows: '12'
- value: np.sum((p >= 0.1) & (p < 0.9))
  shows: '38'
- value: p_oublie:.2f
  shows: 0,51
- cell: print("Erreurs ailleurs :", np.sum(mal_classes & ~douteux))
  shows:
    printed: |-
      Oiseaux à vérifier : 19
      Erreurs parmi eux : 7
      Erreurs ailleurs : 0
- cell: plan.doubt(bas, haut).add(charts.spot(44, 18))
  shows:
    tags: hide-code
    chart:
      caption: La bande où le modèle hésite
      alt: Une bande à bords parallèles longe la frontière, là où les deux espèces se touchent. Elle contient 19 oiseaux.
      ratio: 1.25
      x:
        label: Longueur du bec (mm)
        min: 30.0
        max: 61.0
        ticks:
        - [30.0, '30']
        - [35.0, '35']
        - [40.0, '40']
        - [45.0, '45']
        - [50.0, '50']
        - [55.0, '55']
        - [60.0, '60']
        percent: false
        log: false
        categorical: false
      y:
        label: Hauteur du bec (mm)
        min: 15.0
        max: 22.0
        ticks: [[16.0, '16'], [18.0, '18'], [20.0, '20'], [22.0, '22']]
        percent: false
        log: false
        categorical: false
      marks:
      - type: area
        label: p entre 0,2 et 0,8
        colour: ['#858b94', '#8b919c']
        x: ~ 37.846704 47.829955 51.459087 41.475836
        y: ~ 15 22 22 15
        opacity: 0.3
      - type: line
        colour: ['#1d2330', '#f1f3f7']
        x: ~ 39.66127 49.644521 -
        y: ~ 15 22 -
        dashed: false
        width: 1.6
        silent: true
      - type: points
        label: Adélie
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 39.1 39.5 40.3 36.7 39.3 38.9 39.2 34.1
          ~ 42 37.8 37.8 41.1 38.6 34.6 36.6 38.7
          ~ 42.5 34.4 46 37.8 37.7 35.9 38.2 38.8
          ~ 35.3 40.6 40.5 37.9 40.5 39.5 37.2 39.5
          ~ 40.9 36.4 39.2 38.8 42.2 37.6 39.8 36.5
          ~ 40.8 36 44.1 37 39.6 41.1 37.5 36
          ~ 42.3 39.6 40.1 35 42 34.5 41.4 39
          ~ 40.6 36.5 37.6 35.7 41.3 37.6 41.1 36.4
          ~ 41.6 35.5 41.1 35.9 41.8 33.5 39.7 39.6
          ~ 45.8 35.5 42.8 40.9 37.2 36.2 42.1 34.6
          ~ 42.9 36.7 35.1 37.3 41.3 36.3 36.9 38.3
          ~ 38.9 35.7 41.1 34 39.6 36.2 40.8 38.1
          ~ 40.3 33.1 43.2 35 41 37.7 37.8 37.9
          ~ 39.7 38.6 38.2 38.1 43.2 38.1 45.6 39.7
          ~ 42.2 39.6 42.7 38.6 37.3 35.7 41.1 36.2
          ~ 37.7 40.2 41.4 35.2 40.6 38.8 41.5 39
          ~ 44.1 38.5 43.1 36.8 37.5 38.1 41.1 35.6
          ~ 40.2 37 39.7 40.2 40.6 32.1 40.7 37.3
          ~ 39 39.2 36.6 36 37.8 36 41.5
        y: |-
          ~ 18.7 17.4 18 19.3 20.6 17.8 19.6 18.1
          ~ 20.2 17.1 17.3 17.6 21.2 21.1 17.8 19
          ~ 20.7 18.4 21.5 18.3 18.7 19.2 18.1 17.2
          ~ 18.9 18.6 17.9 18.6 18.9 16.7 18.1 17.8
          ~ 18.9 17 21.1 20 18.5 19.3 19.1 18
          ~ 18.4 18.5 19.7 16.9 18.8 19 18.9 17.9
          ~ 21.2 17.7 18.9 17.9 19.5 18.1 18.6 17.5
          ~ 18.8 16.6 19.1 16.9 21.1 17 18.2 17.1
          ~ 18 16.2 19.1 16.6 19.4 19 18.4 17.2
          ~ 18.9 17.5 18.5 16.8 19.4 16.1 19.1 17.2
          ~ 17.6 18.8 19.4 17.8 20.3 19.5 18.6 19.2
          ~ 18.8 18 18.1 17.1 18.1 17.3 18.9 18.6
          ~ 18.5 16.1 18.5 17.9 20 16 20 18.6
          ~ 18.9 17.2 20 17 19 16.5 20.3 17.7
          ~ 19.5 20.7 18.3 17 20.5 17 18.6 17.2
          ~ 19.8 17 18.5 15.9 19 17.6 18.3 17.1
          ~ 18 17.9 19.2 18.5 18.5 17.6 17.5 17.5
          ~ 20.1 16.5 17.9 17.1 17.2 15.5 17 16.8
          ~ 18.7 18.6 18.4 17.8 18.1 17.1 18.5
        tips:
        - |-
          Adélie, bec de 39,1 × 18,7 mm
          p(jugulaire) = 0,011
        - |-
          Adélie, bec de 39,5 × 17,4 mm
          p(jugulaire) = 0,061
        - |-
          Adélie, bec de 40,3 × 18 mm
          p(jugulaire) = 0,058
        - |-
          Adélie, bec de 36,7 × 19,3 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 39,3 × 20,6 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 38,9 × 17,8 mm
          p(jugulaire) = 0,026
        - |-
          Adélie, bec de 39,2 × 19,6 mm
          p(jugulaire) = 0,005
        - |-
          Adélie, bec de 34,1 × 18,1 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 42 × 20,2 mm
          p(jugulaire) = 0,020
        - |-
          Adélie, bec de 37,8 × 17,1 mm
          p(jugulaire) = 0,024
        - |-
          Adélie, bec de 37,8 × 17,3 mm
          p(jugulaire) = 0,019
        - |-
          Adélie, bec de 41,1 × 17,6 mm
          p(jugulaire) = 0,150
        - |-
          Adélie, bec de 38,6 × 21,2 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 34,6 × 21,1 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 36,6 × 17,8 mm
          p(jugulaire) = 0,005
        - |-
          Adélie, bec de 38,7 × 19 mm
          p(jugulaire) = 0,006
        - |-
          Adélie, bec de 42,5 × 20,7 mm
          p(jugulaire) = 0,017
        - |-
          Adélie, bec de 34,4 × 18,4 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 46 × 21,5 mm
          p(jugulaire) = 0,096
        - |-
          Adélie, bec de 37,8 × 18,3 mm
          p(jugulaire) = 0,007
        - |-
          Adélie, bec de 37,7 × 18,7 mm
          p(jugulaire) = 0,004
        - |-
          Adélie, bec de 35,9 × 19,2 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 38,2 × 18,1 mm
          p(jugulaire) = 0,011
        - |-
          Adélie, bec de 38,8 × 17,2 mm
          p(jugulaire) = 0,045
        - |-
          Adélie, bec de 35,3 × 18,9 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 40,6 × 18,6 mm
          p(jugulaire) = 0,039
        - |-
          Adélie, bec de 40,5 × 17,9 mm
          p(jugulaire) = 0,075
        - |-
          Adélie, bec de 37,9 × 18,6 mm
          p(jugulaire) = 0,005
        - |-
          Adélie, bec de 40,5 × 18,9 mm
          p(jugulaire) = 0,026
        - |-
          Adélie, bec de 39,5 × 16,7 mm
          p(jugulaire) = 0,122
        - |-
          Adélie, bec de 37,2 × 18,1 mm
          p(jugulaire) = 0,005
        - |-
          Adélie, bec de 39,5 × 17,8 mm
          p(jugulaire) = 0,040
        - |-
          Adélie, bec de 40,9 × 18,9 mm
          p(jugulaire) = 0,035
        - |-
          Adélie, bec de 36,4 × 17 mm
          p(jugulaire) = 0,009
        - |-
          Adélie, bec de 39,2 × 21,1 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 38,8 × 20 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 42,2 × 18,5 mm
          p(jugulaire) = 0,133
        - |-
          Adélie, bec de 37,6 × 19,3 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 39,8 × 19,1 mm
          p(jugulaire) = 0,013
        - |-
          Adélie, bec de 36,5 × 18 mm
          p(jugulaire) = 0,003
        - |-
          Adélie, bec de 40,8 × 18,4 mm
          p(jugulaire) = 0,055
        - |-
          Adélie, bec de 36 × 18,5 mm
          p(jugulaire) = 0,001
        - |-
          Adélie, bec de 44,1 × 19,7 mm
          p(jugulaire) = 0,151
        - |-
          Adélie, bec de 37 × 16,9 mm
          p(jugulaire) = 0,016
        - |-
          Adélie, bec de 39,6 × 18,8 mm
          p(jugulaire) = 0,015
        - |-
          Adélie, bec de 41,1 × 19 mm
          p(jugulaire) = 0,037
        - |-
          Adélie, bec de 37,5 × 18,9 mm
          p(jugulaire) = 0,003
        - |-
          Adélie, bec de 36 × 17,9 mm
          p(jugulaire) = 0,003
        - |-
          Adélie, bec de 42,3 × 21,2 mm
          p(jugulaire) = 0,009
        - |-
          Adélie, bec de 39,6 × 17,7 mm
          p(jugulaire) = 0,048
        - |-
          Adélie, bec de 40,1 × 18,9 mm
          p(jugulaire) = 0,020
        - |-
          Adélie, bec de 35 × 17,9 mm
          p(jugulaire) = 0,001
        - |-
          Adélie, bec de 42 × 19,5 mm
          p(jugulaire) = 0,042
        - |-
          Adélie, bec de 34,5 × 18,1 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 41,4 × 18,6 mm
          p(jugulaire) = 0,070
        - |-
          Adélie, bec de 39 × 17,5 mm
          p(jugulaire) = 0,038
        - |-
          Adélie, bec de 40,6 × 18,8 mm
          p(jugulaire) = 0,032
        - |-
          Adélie, bec de 36,5 × 16,6 mm
          p(jugulaire) = 0,015
        - |-
          Adélie, bec de 37,6 × 19,1 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 35,7 × 16,9 mm
          p(jugulaire) = 0,006
        - |-
          Adélie, bec de 41,3 × 21,1 mm
          p(jugulaire) = 0,005
        - |-
          Adélie, bec de 37,6 × 17 mm
          p(jugulaire) = 0,023
        - |-
          Adélie, bec de 41,1 × 18,2 mm
          p(jugulaire) = 0,084
        - |-
          Adélie, bec de 36,4 × 17,1 mm
          p(jugulaire) = 0,008
        - |-
          Adélie, bec de 41,6 × 18 mm
          p(jugulaire) = 0,143
        - |-
          Adélie, bec de 35,5 × 16,2 mm
          p(jugulaire) = 0,011
        - |-
          Adélie, bec de 41,1 × 19,1 mm
          p(jugulaire) = 0,033
        - |-
          Adélie, bec de 35,9 × 16,6 mm
          p(jugulaire) = 0,010
        - |-
          Adélie, bec de 41,8 × 19,4 mm
          p(jugulaire) = 0,041
        - |-
          Adélie, bec de 33,5 × 19 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 39,7 × 18,4 mm
          p(jugulaire) = 0,025
        - |-
          Adélie, bec de 39,6 × 17,2 mm
          p(jugulaire) = 0,080
        - |-
          Adélie, bec de 45,8 × 18,9 mm
          p(jugulaire) = 0,608
        - |-
          Adélie, bec de 35,5 × 17,5 mm
          p(jugulaire) = 0,003
        - |-
          Adélie, bec de 42,8 × 18,5 mm
          p(jugulaire) = 0,195
        - |-
          Adélie, bec de 40,9 × 16,8 mm
          p(jugulaire) = 0,266
        - |-
          Adélie, bec de 37,2 × 19,4 mm
          p(jugulaire) = 0,001
        - |-
          Adélie, bec de 36,2 × 16,1 mm
          p(jugulaire) = 0,021
        - |-
          Adélie, bec de 42,1 × 19,1 mm
          p(jugulaire) = 0,069
        - |-
          Adélie, bec de 34,6 × 17,2 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 42,9 × 17,6 mm
          p(jugulaire) = 0,411
        - |-
          Adélie, bec de 36,7 × 18,8 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 35,1 × 19,4 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 37,3 × 17,8 mm
          p(jugulaire) = 0,008
        - |-
          Adélie, bec de 41,3 × 20,3 mm
          p(jugulaire) = 0,011
        - |-
          Adélie, bec de 36,3 × 19,5 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 36,9 × 18,6 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 38,3 × 19,2 mm
          p(jugulaire) = 0,004
        - |-
          Adélie, bec de 38,9 × 18,8 mm
          p(jugulaire) = 0,009
        - |-
          Adélie, bec de 35,7 × 18 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 41,1 × 18,1 mm
          p(jugulaire) = 0,093
        - |-
          Adélie, bec de 34 × 17,1 mm
          p(jugulaire) = 0,001
        - |-
          Adélie, bec de 39,6 × 18,1 mm
          p(jugulaire) = 0,032
        - |-
          Adélie, bec de 36,2 × 17,3 mm
          p(jugulaire) = 0,006
        - |-
          Adélie, bec de 40,8 × 18,9 mm
          p(jugulaire) = 0,033
        - |-
          Adélie, bec de 38,1 × 18,6 mm
          p(jugulaire) = 0,006
        - |-
          Adélie, bec de 40,3 × 18,5 mm
          p(jugulaire) = 0,035
        - |-
          Adélie, bec de 33,1 × 16,1 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 43,2 × 18,5 mm
          p(jugulaire) = 0,248
        - |-
          Adélie, bec de 35 × 17,9 mm
          p(jugulaire) = 0,001
        - |-
          Adélie, bec de 41 × 20 mm
          p(jugulaire) = 0,012
        - |-
          Adélie, bec de 37,7 × 16 mm
          p(jugulaire) = 0,070
        - |-
          Adélie, bec de 37,8 × 20 mm
          p(jugulaire) = 0,001
        - |-
          Adélie, bec de 37,9 × 18,6 mm
          p(jugulaire) = 0,005
        - |-
          Adélie, bec de 39,7 × 18,9 mm
          p(jugulaire) = 0,014
        - |-
          Adélie, bec de 38,6 × 17,2 mm
          p(jugulaire) = 0,039
        - |-
          Adélie, bec de 38,2 × 20 mm
          p(jugulaire) = 0,001
        - |-
          Adélie, bec de 38,1 × 17 mm
          p(jugulaire) = 0,033
        - |-
          Adélie, bec de 43,2 × 19 mm
          p(jugulaire) = 0,160
        - |-
          Adélie, bec de 38,1 × 16,5 mm
          p(jugulaire) = 0,056
        - |-
          Adélie, bec de 45,6 × 20,3 mm
          p(jugulaire) = 0,225
        - |-
          Adélie, bec de 39,7 × 17,7 mm
          p(jugulaire) = 0,052
        - |-
          Adélie, bec de 42,2 × 19,5 mm
          p(jugulaire) = 0,049
        - |-
          Adélie, bec de 39,6 × 20,7 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 42,7 × 18,3 mm
          p(jugulaire) = 0,219
        - |-
          Adélie, bec de 38,6 × 17 mm
          p(jugulaire) = 0,048
        - |-
          Adélie, bec de 37,3 × 20,5 mm
          p(jugulaire) < 0,001
        - |-
          Adélie, bec de 35,7 × 17 mm
          p(jugulaire) = 0,005
        - |-
          Adélie, bec de 41,1 × 18,6 mm
          p(jugulaire) = 0,056
        - |-
          Adélie, bec de 36,2 × 17,2 mm
          p(jugulaire) = 0,006
        - |-
          Adélie, bec de 37,7 × 19,8 mm
          p(jugulaire) = 0,001
        - |-
          Adélie, bec de 40,2 × 17 mm
          p(jugulaire) = 0,146
        - |-
          Adélie, bec de 41,4 × 18,5 mm
          p(jugulaire) = 0,077
        - |-
          Adélie, bec de 35,2 × 15,9 mm
          p(jugulaire) = 0,012
        - |-
          Adélie, bec de 40,6 × 19 mm
          p(jugulaire) = 0,026
        - |-
          Adélie, bec de 38,8 × 17,6 mm
          p(jugulaire) = 0,030
        - |-
          Adélie, bec de 41,5 × 18,3 mm
          p(jugulaire) = 0,101
        - |-
          Adélie, bec de 39 × 17,1 mm
          p(jugulaire) = 0,058
        - |-
          Adélie, bec de 44,1 × 18 mm
          p(jugulaire) = 0,531
        - |-
          Adélie, bec de 38,5 × 17,9 mm
          p(jugulaire) = 0,017
        - |-
          Adélie, bec de 43,1 × 19,2 mm
          p(jugulaire) = 0,125
        - |-
          Adélie, bec de 36,8 × 18,5 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 37,5 × 18,5 mm
          p(jugulaire) = 0,004
        - |-
          Adélie, bec de 38,1 × 17,6 mm
          p(jugulaire) = 0,018
        - |-
          Adélie, bec de 41,1 × 17,5 mm
          p(jugulaire) = 0,165
        - |-
          Adélie, bec de 35,6 × 17,5 mm
          p(jugulaire) = 0,003
        - |-
          Adélie, bec de 40,2 × 20,1 mm
          p(jugulaire) = 0,006
        - |-
          Adélie, bec de 37 × 16,5 mm
          p(jugulaire) = 0,025
        - |-
          Adélie, bec de 39,7 × 17,9 mm
          p(jugulaire) = 0,042
        - |-
          Adélie, bec de 40,2 × 17,1 mm
          p(jugulaire) = 0,133
        - |-
          Adélie, bec de 40,6 × 17,2 mm
          p(jugulaire) = 0,157
        - |-
          Adélie, bec de 32,1 × 15,5 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 40,7 × 17 mm
          p(jugulaire) = 0,200
        - |-
          Adélie, bec de 37,3 × 16,8 mm
          p(jugulaire) = 0,023
        - |-
          Adélie, bec de 39 × 18,7 mm
          p(jugulaire) = 0,011
        - |-
          Adélie, bec de 39,2 × 18,6 mm
          p(jugulaire) = 0,014
        - |-
          Adélie, bec de 36,6 × 18,4 mm
          p(jugulaire) = 0,002
        - |-
          Adélie, bec de 36 × 17,8 mm
          p(jugulaire) = 0,003
        - |-
          Adélie, bec de 37,8 × 18,1 mm
          p(jugulaire) = 0,008
        - |-
          Adélie, bec de 36 × 17,1 mm
          p(jugulaire) = 0,006
        - |-
          Adélie, bec de 41,5 × 18,5 mm
          p(jugulaire) = 0,083
        shape: circle
        size: 2.7
        opacity: 0.85
      - type: points
        label: À jugulaire
        colour: ['#d55e00', '#f5a031']
        x: |-
          ~ 46.5 50 51.3 45.4 52.7 45.2 46.1 51.3
          ~ 46 51.3 46.6 51.7 47 52 45.9 50.5
          ~ 50.3 58 46.4 49.2 42.4 48.5 43.2 50.6
          ~ 46.7 52 50.5 49.5 46.4 52.8 40.9 54.2
          ~ 42.5 51 49.7 47.5 47.6 52 46.9 53.5
          ~ 49 46.2 50.9 45.5 50.9 50.8 50.1 49
          ~ 51.5 49.8 48.1 51.4 45.7 50.7 42.5 52.2
          ~ 45.2 49.3 50.2 45.6 51.9 46.8 45.7 55.8
          ~ 43.5 49.6 50.8 50.2
        y: |-
          ~ 17.9 19.5 19.2 18.7 19.8 17.8 18.2 18.2
          ~ 18.9 19.9 17.8 20.3 17.3 18.1 17.1 19.6
          ~ 20 17.8 18.6 18.2 17.3 17.5 16.6 19.4
          ~ 17.9 19 18.4 19 17.8 20 16.6 20.8
          ~ 16.7 18.8 18.6 16.8 18.3 20.7 16.6 19.9
          ~ 19.5 17.5 19.1 17 17.9 18.5 17.9 19.6
          ~ 18.7 17.3 16.4 19 17.3 19.7 17.3 18.8
          ~ 16.6 19.9 18.8 19.4 19.5 16.5 17 19.8
          ~ 18.1 18.2 19 18.7
        tips:
        - |-
          À jugulaire, bec de 46,5 × 17,9 mm
          p(jugulaire) = 0,887
        - |-
          À jugulaire, bec de 50 × 19,5 mm
          p(jugulaire) = 0,952
        - |-
          À jugulaire, bec de 51,3 × 19,2 mm
          p(jugulaire) = 0,987
        - |-
          À jugulaire, bec de 45,4 × 18,7 mm
          p(jugulaire) = 0,587
        - |-
          À jugulaire, bec de 52,7 × 19,8 mm
          p(jugulaire) = 0,991
        - |-
          À jugulaire, bec de 45,2 × 17,8 mm
          p(jugulaire) = 0,765
        - |-
          À jugulaire, bec de 46,1 × 18,2 mm
          p(jugulaire) = 0,807
        - |-
          À jugulaire, bec de 51,3 × 18,2 mm
          p(jugulaire) = 0,996
        - |-
          À jugulaire, bec de 46 × 18,9 mm
          p(jugulaire) = 0,644
        - |-
          À jugulaire, bec de 51,3 × 19,9 mm
          p(jugulaire) = 0,972
        - |-
          À jugulaire, bec de 46,6 × 17,8 mm
          p(jugulaire) = 0,905
        - |-
          À jugulaire, bec de 51,7 × 20,3 mm
          p(jugulaire) = 0,968
        - |-
          À jugulaire, bec de 47 × 17,3 mm
          p(jugulaire) = 0,957
        - |-
          À jugulaire, bec de 52 × 18,1 mm
          p(jugulaire) = 0,998
        - |-
          À jugulaire, bec de 45,9 × 17,1 mm
          p(jugulaire) = 0,923
        - |-
          À jugulaire, bec de 50,5 × 19,6 mm
          p(jugulaire) = 0,963
        - |-
          À jugulaire, bec de 50,3 × 20 mm
          p(jugulaire) = 0,936
        - |-
          À jugulaire, bec de 58 × 17,8 mm
          p(jugulaire) > 0,999
        - |-
          À jugulaire, bec de 46,4 × 18,6 mm
          p(jugulaire) = 0,773
        - |-
          À jugulaire, bec de 49,2 × 18,2 mm
          p(jugulaire) = 0,978
        - |-
          À jugulaire, bec de 42,4 × 17,3 mm
          p(jugulaire) = 0,398
        - |-
          À jugulaire, bec de 48,5 × 17,5 mm
          p(jugulaire) = 0,983
        - |-
          À jugulaire, bec de 43,2 × 16,6 mm
          p(jugulaire) = 0,723
        - |-
          À jugulaire, bec de 50,6 × 19,4 mm
          p(jugulaire) = 0,972
        - |-
          À jugulaire, bec de 46,7 × 17,9 mm
          p(jugulaire) = 0,902
        - |-
          À jugulaire, bec de 52 × 19 mm
          p(jugulaire) = 0,994
        - |-
          À jugulaire, bec de 50,5 × 18,4 mm
          p(jugulaire) = 0,990
        - |-
          À jugulaire, bec de 49,5 × 19 mm
          p(jugulaire) = 0,959
        - |-
          À jugulaire, bec de 46,4 × 17,8 mm
          p(jugulaire) = 0,891
        - |-
          À jugulaire, bec de 52,8 × 20 mm
          p(jugulaire) = 0,990
        - |-
          À jugulaire, bec de 40,9 × 16,6 mm
          p(jugulaire) = 0,311
        - |-
          À jugulaire, bec de 54,2 × 20,8 mm
          p(jugulaire) = 0,992
        - |-
          À jugulaire, bec de 42,5 × 16,7 mm
          p(jugulaire) = 0,578
        - |-
          À jugulaire, bec de 51 × 18,8 mm
          p(jugulaire) = 0,989
        - |-
          À jugulaire, bec de 49,7 × 18,6 mm
          p(jugulaire) = 0,977
        - |-
          À jugulaire, bec de 47,5 × 16,8 mm
          p(jugulaire) = 0,982
        - |-
          À jugulaire, bec de 47,6 × 18,3 mm
          p(jugulaire) = 0,922
        - |-
          À jugulaire, bec de 52 × 20,7 mm
          p(jugulaire) = 0,961
        - |-
          À jugulaire, bec de 46,9 × 16,6 mm
          p(jugulaire) = 0,978
        - |-
          À jugulaire, bec de 53,5 × 19,9 mm
          p(jugulaire) = 0,995
        - |-
          À jugulaire, bec de 49 × 19,5 mm
          p(jugulaire) = 0,903
        - |-
          À jugulaire, bec de 46,2 × 17,5 mm
          p(jugulaire) = 0,906
        - |-
          À jugulaire, bec de 50,9 × 19,1 mm
          p(jugulaire) = 0,984
        - |-
          À jugulaire, bec de 45,5 × 17 mm
          p(jugulaire) = 0,907
        - |-
          À jugulaire, bec de 50,9 × 17,9 mm
          p(jugulaire) = 0,996
        - |-
          À jugulaire, bec de 50,8 × 18,5 mm
          p(jugulaire) = 0,991
        - |-
          À jugulaire, bec de 50,1 × 17,9 mm
          p(jugulaire) = 0,992
        - |-
          À jugulaire, bec de 49 × 19,6 mm
          p(jugulaire) = 0,893
        - |-
          À jugulaire, bec de 51,5 × 18,7 mm
          p(jugulaire) = 0,993
        - |-
          À jugulaire, bec de 49,8 × 17,3 mm
          p(jugulaire) = 0,995
        - |-
          À jugulaire, bec de 48,1 × 16,4 mm
          p(jugulaire) = 0,993
        - |-
          À jugulaire, bec de 51,4 × 19 mm
          p(jugulaire) = 0,990
        - |-
          À jugulaire, bec de 45,7 × 17,3 mm
          p(jugulaire) = 0,892
        - |-
          À jugulaire, bec de 50,7 × 19,7 mm
          p(jugulaire) = 0,965
        - |-
          À jugulaire, bec de 42,5 × 17,3 mm
          p(jugulaire) = 0,416
        - |-
          À jugulaire, bec de 52,2 × 18,8 mm
          p(jugulaire) = 0,996
        - |-
          À jugulaire, bec de 45,2 × 16,6 mm
          p(jugulaire) = 0,923
        - |-
          À jugulaire, bec de 49,3 × 19,9 mm
          p(jugulaire) = 0,883
        - |-
          À jugulaire, bec de 50,2 × 18,8 mm
          p(jugulaire) = 0,980
        - |-
          À jugulaire, bec de 45,6 × 19,4 mm
          p(jugulaire) = 0,436
        - |-
          À jugulaire, bec de 51,9 × 19,5 mm
          p(jugulaire) = 0,988
        - |-
          À jugulaire, bec de 46,8 × 16,5 mm
          p(jugulaire) = 0,979
        - |-
          À jugulaire, bec de 45,7 × 17 mm
          p(jugulaire) = 0,919
        - |-
          À jugulaire, bec de 55,8 × 19,8 mm
          p(jugulaire) > 0,999
        - |-
          À jugulaire, bec de 43,5 × 18,1 mm
          p(jugulaire) = 0,391
        - |-
          À jugulaire, bec de 49,6 × 18,2 mm
          p(jugulaire) = 0,984
        - |-
          À jugulaire, bec de 50,8 × 19 mm
          p(jugulaire) = 0,985
        - |-
          À jugulaire, bec de 50,2 × 18,7 mm
          p(jugulaire) = 0,982
        shape: triangle
        size: 2.7
        opacity: 0.85
      - type: points
        colour: ['#1d2330', '#f1f3f7']
        x: ~ 44
        y: ~ 18
        shape: circle
        size: 5.5
        opacity: 1
- value: douteux.sum()
  shows: '19'
- value: douteux.mean():.0%
  shows: 9 %
- value: mal_classes.sum()
  shows: '7'
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: erreurs-attendues
      kind: code
      function: erreurs_attendues
      calls:
      - erreurs_attendues(np.array([0.05, 0.3, 0.4, 0.7, 0.9]), 0.5)
      - erreurs_attendues(np.array([0.05, 0.3, 0.4, 0.7, 0.9]), 0.3)
      - erreurs_attendues(np.array([0.05, 0.3, 0.4, 0.7, 0.9]), 0.8)
      solution: |-
        import numpy as np


        def erreurs_attendues(p, seuil):
            """Le nombre moyen d'erreurs, si l'on répond 1 quand p ≥ seuil."""
            return np.sum(np.where(p >= seuil, 1 - p, p))
      starter: |-
        import numpy as np


        def erreurs_attendues(p, seuil):
            """Le nombre moyen d'erreurs, si l'on répond 1 quand p ≥ seuil."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def erreurs_attendues(p, seuil):
              return np.sum(np.where(p >= seuil, p, 1 - p))
        message: Vous comptez les décisions justes. Une décision positive est fausse avec la probabilité `1 - p`.
      - source: |-
          import numpy as np


          def erreurs_attendues(p, seuil):
              return np.sum(np.minimum(p, 1 - p))
        message: Vous choisissez toujours l'espèce la plus probable. La décision doit dépendre de `seuil`.
      - source: |-
          import numpy as np


          def erreurs_attendues(p, seuil):
              return np.sum(1 - p[p >= seuil])
        message: Vous oubliez les décisions négatives, fausses avec la probabilité `p`.
      - source: |-
          import numpy as np


          def erreurs_attendues(p, seuil):
              return np.sum(np.where(p > seuil, 1 - p, p))
        message: 'Une probabilité égale au seuil donne une décision positive : écrivez `>=`.'
      markdown: |-
        Résultats attendus :

        - `erreurs_attendues(np.array([0.05, 0.3, 0.4, 0.7, 0.9]), 0.5)` : `1.15`
        - `erreurs_attendues(np.array([0.05, 0.3, 0.4, 0.7, 0.9]), 0.3)` : `1.75`
        - `erreurs_attendues(np.array([0.05, 0.3, 0.4, 0.7, 0.9]), 0.8)` : `1.55`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def erreurs_attendues(p, seuil):
            """Le nombre moyen d'erreurs, si l'on répond 1 quand p ≥ seuil."""
            return np.sum(np.where(p >= seuil, 1 - p, p))
        ```

        </details>
      check:
        name: erreurs_attendues
        cases:
        - call: erreurs_attendues(np.array([0.05, 0.3, 0.4, 0.7, 0.9]), 0.5)
          expected: 1.15
        - call: erreurs_attendues(np.array([0.05, 0.3, 0.4, 0.7, 0.9]), 0.3)
          expected: 1.75
        - call: erreurs_attendues(np.array([0.05, 0.3, 0.4, 0.7, 0.9]), 0.8)
          expected: 1.55
        hidden:
        - call: erreurs_attendues(np.array([0.65, 0.5, 0.3, 0.3, 0.05, 0.1, 0.05, 0.2]), 0.05)
          expected: 5.85
        - call: erreurs_attendues(np.array([0.9, 0.5, 0.6, 0.95, 0.7, 0.65, 0.55]), 0.95)
          expected: 3.95
        - call: erreurs_attendues(np.array([0.3, 0.8, 0.65, 0.05, 0.4, 0.85, 0.55, 0.05, 0.75]), 0.55)
          expected: 2.2
        - call: erreurs_attendues(np.array([0.2, 0.1, 0.85, 0.05, 0.55, 0.1, 0.3, 0.5]), 0.05)
          expected: 5.35
        - call: erreurs_attendues(np.array([0.05, 0.05, 0.15, 0.05, 0.65]), 0.15)
          expected: 1.35
        - call: erreurs_attendues(np.array([0.25, 0.6, 0.75, 0.4, 0.45, 0.95, 0.8]), 0.8)
          expected: 2.7
        - call: erreurs_attendues(np.array([0.7, 0.95, 0.65, 0.8, 0.7]), 0.8)
          expected: 2.3
        - call: erreurs_attendues(np.array([0.85, 0.15, 0.55, 0.7, 0.85]), 0.55)
          expected: 1.2
        mistakes:
        - message: Vous comptez les décisions justes. Une décision positive est fausse avec la probabilité `1 - p`.
          results: |-
            ~ 3.85 3.25 3.45 2.15 3.05 6.8 2.65 3.65
            ~ 4.3 2.7 3.8
        - message: Vous choisissez toujours l'espèce la plus probable. La décision doit dépendre de `seuil`.
          results: |-
            ~ 1.15 1.15 1.15 1.85 2.15 2.2 1.85 0.65
            ~ 2 1.2 1.2
        - message: Vous oubliez les décisions négatives, fausses avec la probabilité `p`.
          results: |-
            ~ 0.4 1.7 0.1 5.85 0.05 1.4 5.35 1.2
            ~ 0.25 0.25 1.05
        - message: 'Une probabilité égale au seuil donne une décision positive : écrivez `>=`.'
          results: |-
            ~ 1.15 1.35 1.55 4.05 4.85 2.3 4.45 0.65
            ~ 3.3 2.9 1.3
- value: attendues:.0f
  shows: '13'
- value: erreurs[2]
  shows: '7'
- value: attendues_libre:.0f
  shows: '4'
- value: erreurs_libre[2]
  shows: '6'
- value: jugulaire.mean():.0%
  shows: 31 %
- cell: print("Avec p >= 0.99 :", np.sum(p_papous >= 0.99))
  shows:
    printed: |-
      Manchots papous : 123
      Classés à jugulaire : 123
      Avec p >= 0.99 : 96
- cell: plan.strangers(papous, "Papou")
  shows:
    tags: hide-code
    chart:
      caption: Une espèce que le modèle n'a jamais vue
      alt: Un troisième nuage, aux becs plus fins, s'étend sous les deux autres. Sur ses 123 oiseaux, 123 sont du côté des manchots à jugulaire.
      ratio: 1.25
      x:
        label: Longueur du bec (mm)
        min: 30.0
        max: 61.0
        ticks:
        - [30.0, '30']
        - [35.0, '35']
        - [40.0, '40']
        - [45.0, '45']
        - [50.0, '50']
        - [55.0, '55']
        - [60.0, '60']
        percent: false
        log: false
        categorical: false
      y:
        label: Hauteur du bec (mm)
        min: 12.5
        max: 22.0
        ticks: [[14.0, '14'], [16.0, '16'], [18.0, '18'], [20.0, '20'], [22.0, '22']]
        percent: false
        log: false
        categorical: false
      marks:
      - type: area
        colour: ['#0072b2', '#56b4e9']
        x: ~ 36.095823 49.644521 30 30
        y: ~ 12.5 22 22 12.5
        opacity: 0.1
      - type: area
        colour: ['#d55e00', '#f5a031']
        x: ~ 36.095823 49.644521 61 61
        y: ~ 12.5 22 22 12.5
        opacity: 0.1
      - type: line
        colour: ['#1d2330', '#f1f3f7']
        x: ~ 36.095823 49.644521 -
        y: ~ 12.5 22 -
        dashed: false
        width: 1.6
        silent: true
      - type: points
        label: Adélie
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 39.1 39.5 40.3 36.7 39.3 38.9 39.2 34.1
          ~ 42 37.8 37.8 41.1 38.6 34.6 36.6 38.7
          ~ 42.5 34.4 46 37.8 37.7 35.9 38.2 38.8
          ~ 35.3 40.6 40.5 37.9 40.5 39.5 37.2 39.5
          ~ 40.9 36.4 39.2 38.8 42.2 37.6 39.8 36.5
          ~ 40.8 36 44.1 37 39.6 41.1 37.5 36
          ~ 42.3 39.6 40.1 35 42 34.5 41.4 39
          ~ 40.6 36.5 37.6 35.7 41.3 37.6 41.1 36.4
          ~ 41.6 35.5 41.1 35.9 41.8 33.5 39.7 39.6
          ~ 45.8 35.5 42.8 40.9 37.2 36.2 42.1 34.6
          ~ 42.9 36.7 35.1 37.3 41.3 36.3 36.9 38.3
          ~ 38.9 35.7 41.1 34 39.6 36.2 40.8 38.1
          ~ 40.3 33.1 43.2 35 41 37.7 37.8 37.9
          ~ 39.7 38.6 38.2 38.1 43.2 38.1 45.6 39.7
          ~ 42.2 39.6 42.7 38.6 37.3 35.7 41.1 36.2
          ~ 37.7 40.2 41.4 35.2 40.6 38.8 41.5 39
          ~ 44.1 38.5 43.1 36.8 37.5 38.1 41.1 35.6
          ~ 40.2 37 39.7 40.2 40.6 32.1 40.7 37.3
          ~ 39 39.2 36.6 36 37.8 36 41.5
        y: |-
          ~ 18.7 17.4 18 19.3 20.6 17.8 19.6 18.1
          ~ 20.2 17.1 17.3 17.6 21.2 21.1 17.8 19
          ~ 20.7 18.4 21.5 18.3 18.7 19.2 18.1 17.2
          ~ 18.9 18.6 17.9 18.6 18.9 16.7 18.1 17.8
          ~ 18.9 17 21.1 20 18.5 19.3 19.1 18
          ~ 18.4 18.5 19.7 16.9 18.8 19 18.9 17.9
          ~ 21.2 17.7 18.9 17.9 19.5 18.1 18.6 17.5
          ~ 18.8 16.6 19.1 16.9 21.1 17 18.2 17.1
          ~ 18 16.2 19.1 16.6 19.4 19 18.4 17.2
          ~ 18.9 17.5 18.5 16.8 19.4 16.1 19.1 17.2
          ~ 17.6 18.8 19.4 17.8 20.3 19.5 18.6 19.2
          ~ 18.8 18 18.1 17.1 18.1 17.3 18.9 18.6
          ~ 18.5 16.1 18.5 17.9 20 16 20 18.6
          ~ 18.9 17.2 20 17 19 16.5 20.3 17.7
          ~ 19.5 20.7 18.3 17 20.5 17 18.6 17.2
          ~ 19.8 17 18.5 15.9 19 17.6 18.3 17.1
          ~ 18 17.9 19.2 18.5 18.5 17.6 17.5 17.5
          ~ 20.1 16.5 17.9 17.1 17.2 15.5 17 16.8
          ~ 18.7 18.6 18.4 17.8 18.1 17.1 18.5
        shape: circle
        size: 2.2
        opacity: 0.4
      - type: points
        label: À jugulaire
        colour: ['#d55e00', '#f5a031']
        x: |-
          ~ 46.5 50 51.3 45.4 52.7 45.2 46.1 51.3
          ~ 46 51.3 46.6 51.7 47 52 45.9 50.5
          ~ 50.3 58 46.4 49.2 42.4 48.5 43.2 50.6
          ~ 46.7 52 50.5 49.5 46.4 52.8 40.9 54.2
          ~ 42.5 51 49.7 47.5 47.6 52 46.9 53.5
          ~ 49 46.2 50.9 45.5 50.9 50.8 50.1 49
          ~ 51.5 49.8 48.1 51.4 45.7 50.7 42.5 52.2
          ~ 45.2 49.3 50.2 45.6 51.9 46.8 45.7 55.8
          ~ 43.5 49.6 50.8 50.2
        y: |-
          ~ 17.9 19.5 19.2 18.7 19.8 17.8 18.2 18.2
          ~ 18.9 19.9 17.8 20.3 17.3 18.1 17.1 19.6
          ~ 20 17.8 18.6 18.2 17.3 17.5 16.6 19.4
          ~ 17.9 19 18.4 19 17.8 20 16.6 20.8
          ~ 16.7 18.8 18.6 16.8 18.3 20.7 16.6 19.9
          ~ 19.5 17.5 19.1 17 17.9 18.5 17.9 19.6
          ~ 18.7 17.3 16.4 19 17.3 19.7 17.3 18.8
          ~ 16.6 19.9 18.8 19.4 19.5 16.5 17 19.8
          ~ 18.1 18.2 19 18.7
        shape: triangle
        size: 2.2
        opacity: 0.4
      - type: points
        label: Papou
        colour: ['#009e73', '#2fbf94']
        x: |-
          ~ 46.1 50 48.7 50 47.6 46.5 45.4 46.7
          ~ 43.3 46.8 40.9 49 45.5 48.4 45.8 49.3
          ~ 42 49.2 46.2 48.7 50.2 45.1 46.5 46.3
          ~ 42.9 46.1 44.5 47.8 48.2 50 47.3 42.8
          ~ 45.1 59.6 49.1 48.4 42.6 44.4 44 48.7
          ~ 42.7 49.6 45.3 49.6 50.5 43.6 45.5 50.5
          ~ 44.9 45.2 46.6 48.5 45.1 50.1 46.5 45
          ~ 43.8 45.5 43.2 50.4 45.3 46.2 45.7 54.3
          ~ 45.8 49.8 46.2 49.5 43.5 50.7 47.7 46.4
          ~ 48.2 46.5 46.4 48.6 47.5 51.1 45.2 45.2
          ~ 49.1 52.5 47.4 50 44.9 50.8 43.4 51.3
          ~ 47.5 52.1 47.5 52.2 45.5 49.5 44.5 50.8
          ~ 49.4 46.9 48.4 51.1 48.5 55.9 47.2 49.1
          ~ 47.3 46.8 41.7 53.4 43.3 48.1 50.5 49.8
          ~ 43.5 51.5 46.2 55.1 44.5 48.8 47.2 46.8
          ~ 50.4 45.2 49.9
        y: |-
          ~ 13.2 16.3 14.1 15.2 14.5 13.5 14.6 15.3
          ~ 13.4 15.4 13.7 16.1 13.7 14.6 14.6 15.7
          ~ 13.5 15.2 14.5 15.1 14.3 14.5 14.5 15.8
          ~ 13.1 15.1 14.3 15 14.3 15.3 15.3 14.2
          ~ 14.5 17 14.8 16.3 13.7 17.3 13.6 15.7
          ~ 13.7 16 13.7 15 15.9 13.9 13.9 15.9
          ~ 13.3 15.8 14.2 14.1 14.4 15 14.4 15.4
          ~ 13.9 15 14.5 15.3 13.8 14.9 13.9 15.7
          ~ 14.2 16.8 14.4 16.2 14.2 15 15 15.6
          ~ 15.6 14.8 15 16 14.2 16.3 13.8 16.4
          ~ 14.5 15.6 14.6 15.9 13.8 17.3 14.4 14.2
          ~ 14 17 15 17.1 14.5 16.1 14.7 15.7
          ~ 15.8 14.6 14.4 16.5 15 17 15.5 15
          ~ 13.8 16.1 14.7 15.8 14 15.1 15.2 15.9
          ~ 15.2 16.3 14.1 16 15.7 16.2 13.7 14.3
          ~ 15.7 14.8 16.1
        tips:
        - |-
          Papou, bec de 46,1 × 13,2 mm
          p(jugulaire) = 0,999
        - |-
          Papou, bec de 50 × 16,3 mm
          p(jugulaire) = 0,998
        - |-
          Papou, bec de 48,7 × 14,1 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 50 × 15,2 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 47,6 × 14,5 mm
          p(jugulaire) = 0,999
        - |-
          Papou, bec de 46,5 × 13,5 mm
          p(jugulaire) = 0,999
        - |-
          Papou, bec de 45,4 × 14,6 mm
          p(jugulaire) = 0,992
        - |-
          Papou, bec de 46,7 × 15,3 mm
          p(jugulaire) = 0,994
        - |-
          Papou, bec de 43,3 × 13,4 mm
          p(jugulaire) = 0,989
        - |-
          Papou, bec de 46,8 × 15,4 mm
          p(jugulaire) = 0,993
        - |-
          Papou, bec de 40,9 × 13,7 mm
          p(jugulaire) = 0,914
        - |-
          Papou, bec de 49 × 16,1 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 45,5 × 13,7 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 48,4 × 14,6 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 45,8 × 14,6 mm
          p(jugulaire) = 0,994
        - |-
          Papou, bec de 49,3 × 15,7 mm
          p(jugulaire) = 0,999
        - |-
          Papou, bec de 42 × 13,5 mm
          p(jugulaire) = 0,968
        - |-
          Papou, bec de 49,2 × 15,2 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 46,2 × 14,5 mm
          p(jugulaire) = 0,996
        - |-
          Papou, bec de 48,7 × 15,1 mm
          p(jugulaire) = 0,999
        - |-
          Papou, bec de 50,2 × 14,3 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 45,1 × 14,5 mm
          p(jugulaire) = 0,991
        - |-
          Papou, bec de 46,5 × 14,5 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 46,3 × 15,8 mm
          p(jugulaire) = 0,985
        - |-
          Papou, bec de 42,9 × 13,1 mm
          p(jugulaire) = 0,989
        - |-
          Papou, bec de 46,1 × 15,1 mm
          p(jugulaire) = 0,992
        - |-
          Papou, bec de 44,5 × 14,3 mm
          p(jugulaire) = 0,989
        - |-
          Papou, bec de 47,8 × 15 mm
          p(jugulaire) = 0,998
        - |-
          Papou, bec de 48,2 × 14,3 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 50 × 15,3 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 47,3 × 15,3 mm
          p(jugulaire) = 0,996
        - |-
          Papou, bec de 42,8 × 14,2 mm
          p(jugulaire) = 0,963
        - |-
          Papou, bec de 45,1 × 14,5 mm
          p(jugulaire) = 0,991
        - |-
          Papou, bec de 59,6 × 17 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 49,1 × 14,8 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 48,4 × 16,3 mm
          p(jugulaire) = 0,995
        - |-
          Papou, bec de 42,6 × 13,7 mm
          p(jugulaire) = 0,975
        - |-
          Papou, bec de 44,4 × 17,3 mm
          p(jugulaire) = 0,753
        - |-
          Papou, bec de 44 × 13,6 mm
          p(jugulaire) = 0,992
        - |-
          Papou, bec de 48,7 × 15,7 mm
          p(jugulaire) = 0,998
        - |-
          Papou, bec de 42,7 × 13,7 mm
          p(jugulaire) = 0,977
        - |-
          Papou, bec de 49,6 × 16 mm
          p(jugulaire) = 0,999
        - |-
          Papou, bec de 45,3 × 13,7 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 49,6 × 15 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 50,5 × 15,9 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 43,6 × 13,9 mm
          p(jugulaire) = 0,985
        - |-
          Papou, bec de 45,5 × 13,9 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 50,5 × 15,9 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 44,9 × 13,3 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 45,2 × 15,8 mm
          p(jugulaire) = 0,966
        - |-
          Papou, bec de 46,6 × 14,2 mm
          p(jugulaire) = 0,998
        - |-
          Papou, bec de 48,5 × 14,1 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 45,1 × 14,4 mm
          p(jugulaire) = 0,992
        - |-
          Papou, bec de 50,1 × 15 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 46,5 × 14,4 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 45 × 15,4 mm
          p(jugulaire) = 0,974
        - |-
          Papou, bec de 43,8 × 13,9 mm
          p(jugulaire) = 0,987
        - |-
          Papou, bec de 45,5 × 15 mm
          p(jugulaire) = 0,989
        - |-
          Papou, bec de 43,2 × 14,5 mm
          p(jugulaire) = 0,963
        - |-
          Papou, bec de 50,4 × 15,3 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 45,3 × 13,8 mm
          p(jugulaire) = 0,996
        - |-
          Papou, bec de 46,2 × 14,9 mm
          p(jugulaire) = 0,994
        - |-
          Papou, bec de 45,7 × 13,9 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 54,3 × 15,7 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 45,8 × 14,2 mm
          p(jugulaire) = 0,996
        - |-
          Papou, bec de 49,8 × 16,8 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 46,2 × 14,4 mm
          p(jugulaire) = 0,996
        - |-
          Papou, bec de 49,5 × 16,2 mm
          p(jugulaire) = 0,998
        - |-
          Papou, bec de 43,5 × 14,2 mm
          p(jugulaire) = 0,978
        - |-
          Papou, bec de 50,7 × 15 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 47,7 × 15 mm
          p(jugulaire) = 0,998
        - |-
          Papou, bec de 46,4 × 15,6 mm
          p(jugulaire) = 0,989
        - |-
          Papou, bec de 48,2 × 15,6 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 46,5 × 14,8 mm
          p(jugulaire) = 0,996
        - |-
          Papou, bec de 46,4 × 15 mm
          p(jugulaire) = 0,994
        - |-
          Papou, bec de 48,6 × 16 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 47,5 × 14,2 mm
          p(jugulaire) = 0,999
        - |-
          Papou, bec de 51,1 × 16,3 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 45,2 × 13,8 mm
          p(jugulaire) = 0,996
        - |-
          Papou, bec de 45,2 × 16,4 mm
          p(jugulaire) = 0,937
        - |-
          Papou, bec de 49,1 × 14,5 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 52,5 × 15,6 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 47,4 × 14,6 mm
          p(jugulaire) = 0,998
        - |-
          Papou, bec de 50 × 15,9 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 44,9 × 13,8 mm
          p(jugulaire) = 0,995
        - |-
          Papou, bec de 50,8 × 17,3 mm
          p(jugulaire) = 0,998
        - |-
          Papou, bec de 43,4 × 14,4 mm
          p(jugulaire) = 0,971
        - |-
          Papou, bec de 51,3 × 14,2 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 47,5 × 14 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 52,1 × 17 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 47,5 × 15 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 52,2 × 17,1 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 45,5 × 14,5 mm
          p(jugulaire) = 0,993
        - |-
          Papou, bec de 49,5 × 16,1 mm
          p(jugulaire) = 0,998
        - |-
          Papou, bec de 44,5 × 14,7 mm
          p(jugulaire) = 0,982
        - |-
          Papou, bec de 50,8 × 15,7 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 49,4 × 15,8 mm
          p(jugulaire) = 0,999
        - |-
          Papou, bec de 46,9 × 14,6 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 48,4 × 14,4 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 51,1 × 16,5 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 48,5 × 15 mm
          p(jugulaire) = 0,999
        - |-
          Papou, bec de 55,9 × 17 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 47,2 × 15,5 mm
          p(jugulaire) = 0,995
        - |-
          Papou, bec de 49,1 × 15 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 47,3 × 13,8 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 46,8 × 16,1 mm
          p(jugulaire) = 0,986
        - |-
          Papou, bec de 41,7 × 14,7 mm
          p(jugulaire) = 0,868
        - |-
          Papou, bec de 53,4 × 15,8 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 43,3 × 14 mm
          p(jugulaire) = 0,980
        - |-
          Papou, bec de 48,1 × 15,1 mm
          p(jugulaire) = 0,998
        - |-
          Papou, bec de 50,5 × 15,2 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 49,8 × 15,9 mm
          p(jugulaire) = 0,999
        - |-
          Papou, bec de 43,5 × 15,2 mm
          p(jugulaire) = 0,938
        - |-
          Papou, bec de 51,5 × 16,3 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 46,2 × 14,1 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 55,1 × 16 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 44,5 × 15,7 mm
          p(jugulaire) = 0,950
        - |-
          Papou, bec de 48,8 × 16,2 mm
          p(jugulaire) = 0,997
        - |-
          Papou, bec de 47,2 × 13,7 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 46,8 × 14,3 mm
          p(jugulaire) = 0,998
        - |-
          Papou, bec de 50,4 × 15,7 mm
          p(jugulaire) > 0,999
        - |-
          Papou, bec de 45,2 × 14,8 mm
          p(jugulaire) = 0,988
        - |-
          Papou, bec de 49,9 × 16,1 mm
          p(jugulaire) = 0,999
        shape: square
        size: 2.6
        opacity: 1
- value: len(papous)
  shows: '123'
- value: np.sum(p_papous >= 0.99)
  shows: '96'
- value: np.median(p_papous):.3f
  shows: 0,997
- value: np.median(p[jugulaire == 1]):.3f
  shows: 0,970
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: autre-ile
      kind: choice
      options:
      - text: Identifier à la main quelques oiseaux pris au hasard, avant d'en tirer une conclusion.
        reason: Seule une information extérieure au modèle peut dire s'il s'applique à cette île.
        correct: true
      - text: Conclure que la colonie est faite presque entièrement de manchots à jugulaire.
        reason: Cela suppose qu'il n'y ait sur l'île que nos deux espèces, avec des becs comparables.
        correct: false
      - text: Relever le seuil à 0,99, pour écarter les oiseaux des autres espèces.
        reason: La plupart des manchots papous franchissent aussi ce seuil.
        correct: false
      - text: Vérifier seulement les rares oiseaux dont la probabilité est proche de 0,5.
        reason: Cette méthode repère les hésitations entre deux espèces connues. Une espèce inconnue peut être loin de la frontière.
        correct: false
      markdown: |-
        1. Identifier à la main quelques oiseaux pris au hasard, avant d'en tirer une conclusion.
        2. Conclure que la colonie est faite presque entièrement de manchots à jugulaire.
        3. Relever le seuil à 0,99, pour écarter les oiseaux des autres espèces.
        4. Vérifier seulement les rares oiseaux dont la probabilité est proche de 0,5.

        <details><summary>Réponse</summary>

        1. **Vrai.** Seule une information extérieure au modèle peut dire s'il s'applique à cette île.
        2. **Faux.** Cela suppose qu'il n'y ait sur l'île que nos deux espèces, avec des becs comparables.
        3. **Faux.** La plupart des manchots papous franchissent aussi ce seuil.
        4. **Faux.** Cette méthode repère les hésitations entre deux espèces connues. Une espèce inconnue peut être loin de la frontière.

        </details>
- cell: print("Erreurs au seuil de 0.3 :", np.sum(choisie != jugulaire))
  shows:
    printed: |-
      Ordonnée : [-1.95]
      Coefficients : [[ 4.17 -1.29]]
      Erreurs avec predict : 7
      Erreurs au seuil de 0.3 : 3
