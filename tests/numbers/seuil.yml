# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: matrice
  shows:
    html:
      text: |-
        Matrice de confusion au seuil de 0,5
        | Prédiction
        Réalité | Négatif (0) | Positif (1)
        Négatif (0) | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
        Positif (1) | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
      markup: |-
        <table class="lesson-table matrix"> <caption>
        <thead> <tr> <td> <th scope="colgroup" colspan="2">
        <tr> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td style="background:#0072b263"> <td style="background:#0072b217">
        <tr> <th scope="row"> <td style="background:#d55e001d"> <td style="background:#d55e005d">
- value: matrice.tp
  shows: '286'
- value: matrice.fn
  shows: '47'
- value: matrice.fp
  shows: '40'
- value: matrice.tn
  shows: '460'
- cell: vue
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: seuil
        kind: slider
        label: Seuil
        texts:
        - 0,00
        - 0,01
        - 0,02
        - 0,03
        - 0,04
        - 0,05
        - 0,06
        - 0,07
        - 0,08
        - 0,09
        - 0,10
        - 0,11
        - 0,12
        - 0,13
        - 0,14
        - 0,15
        - 0,16
        - 0,17
        - 0,18
        - 0,19
        - 0,20
        - 0,21
        - 0,22
        - 0,23
        - 0,24
        - 0,25
        - 0,26
        - 0,27
        - 0,28
        - 0,29
        - 0,30
        - 0,31
        - 0,32
        - 0,33
        - 0,34
        - 0,35
        - 0,36
        - 0,37
        - 0,38
        - 0,39
        - 0,40
        - 0,41
        - 0,42
        - 0,43
        - 0,44
        - 0,45
        - 0,46
        - 0,47
        - 0,48
        - 0,49
        - 0,50
        - 0,51
        - 0,52
        - 0,53
        - 0,54
        - 0,55
        - 0,56
        - 0,57
        - 0,58
        - 0,59
        - 0,60
        - 0,61
        - 0,62
        - 0,63
        - 0,64
        - 0,65
        - 0,66
        - 0,67
        - 0,68
        - 0,69
        - 0,70
        - 0,71
        - 0,72
        - 0,73
        - 0,74
        - 0,75
        - 0,76
        - 0,77
        - 0,78
        - 0,79
        - 0,80
        - 0,81
        - 0,82
        - 0,83
        - 0,84
        - 0,85
        - 0,86
        - 0,87
        - 0,88
        - 0,89
        - 0,90
        - 0,91
        - 0,92
        - 0,93
        - 0,94
        - 0,95
        - 0,96
        - 0,97
        - 0,98
        - 0,99
        - 1,00
        start: 50
        values: |-
          ~ 0 0.01 0.02 0.03 0.04 0.05 0.06 0.07
          ~ 0.08 0.09 0.1 0.11 0.12 0.13 0.14 0.15
          ~ 0.16 0.17 0.18 0.19 0.2 0.21 0.22 0.23
          ~ 0.24 0.25 0.26 0.27 0.28 0.29 0.3 0.31
          ~ 0.32 0.33 0.34 0.35 0.36 0.37 0.38 0.39
          ~ 0.4 0.41 0.42 0.43 0.44 0.45 0.46 0.47
          ~ 0.48 0.49 0.5 0.51 0.52 0.53 0.54 0.55
          ~ 0.56 0.57 0.58 0.59 0.6 0.61 0.62 0.63
          ~ 0.64 0.65 0.66 0.67 0.68 0.69 0.7 0.71
          ~ 0.72 0.73 0.74 0.75 0.76 0.77 0.78 0.79
          ~ 0.8 0.81 0.82 0.83 0.84 0.85 0.86 0.87
          ~ 0.88 0.89 0.9 0.91 0.92 0.93 0.94 0.95
          ~ 0.96 0.97 0.98 0.99 1
      - name: prix
        kind: choice
        label: Coût d'un défaut manqué
        texts: ['1', '2', '5', '10']
        start: 2
      views:
      - - chart:
            caption: Risque annoncé, par classe réelle
            alt: 'Deux histogrammes dos à dos. En haut, Défaut : 333 cas, probabilité moyenne 0,81. En bas, Bon payeur : 500 cas, probabilité moyenne 0,13.'
            ratio: 1.7
            x:
              label: Probabilité annoncée
              min: 0.0
              max: 1.0
              ticks:
              - [0.0, '0']
              - [0.2, '0,2']
              - [0.4, '0,4']
              - [0.6, '0,6']
              - [0.8, '0,8']
              - [1.0, '1']
              percent: false
              log: false
              categorical: false
            y:
              label: Effectif
              min: -323.3
              max: 195.9
              ticks:
              - [-300.0, '300']
              - [-200.0, '200']
              - [-100.0, '100']
              - [0.0, '0']
              - [100.0, '100']
              percent: false
              log: false
              categorical: false
            marks:
            - type: bars
              label: Défaut
              colour: ['#d55e00', '#f5a031']
              x: |-
                ~ 0.025 0.075 0.125 0.175 0.225 0.275 0.325 0.375
                ~ 0.425 0.475 0.525 0.575 0.625 0.675 0.725 0.775
                ~ 0.825 0.875 0.925 0.975
              y: |-
                ~ 3 3 3 5 6 3 4 6
                ~ 2 12 3 8 9 7 16 8
                ~ 21 26 47 141
              tips:
              - 'Défaut : 3 entre 0,00 et 0,05'
              - 'Défaut : 3 entre 0,05 et 0,10'
              - 'Défaut : 3 entre 0,10 et 0,15'
              - 'Défaut : 5 entre 0,15 et 0,20'
              - 'Défaut : 6 entre 0,20 et 0,25'
              - 'Défaut : 3 entre 0,25 et 0,30'
              - 'Défaut : 4 entre 0,30 et 0,35'
              - 'Défaut : 6 entre 0,35 et 0,40'
              - 'Défaut : 2 entre 0,40 et 0,45'
              - 'Défaut : 12 entre 0,45 et 0,50'
              - 'Défaut : 3 entre 0,50 et 0,55'
              - 'Défaut : 8 entre 0,55 et 0,60'
              - 'Défaut : 9 entre 0,60 et 0,65'
              - 'Défaut : 7 entre 0,65 et 0,70'
              - 'Défaut : 16 entre 0,70 et 0,75'
              - 'Défaut : 8 entre 0,75 et 0,80'
              - 'Défaut : 21 entre 0,80 et 0,85'
              - 'Défaut : 26 entre 0,85 et 0,90'
              - 'Défaut : 47 entre 0,90 et 0,95'
              - 'Défaut : 141 entre 0,95 et 1,00'
              width: 0.045
              horizontal: false
              opacity: 0.85
            - type: bars
              label: Bon payeur
              colour: ['#0072b2', '#56b4e9']
              x: |-
                ~ 0.025 0.075 0.125 0.175 0.225 0.275 0.325 0.375
                ~ 0.425 0.475 0.525 0.575 0.625 0.675 0.725 0.775
                ~ 0.825 0.875 0.925 0.975
              y: |-
                ~ -305 -49 -22 -23 -20 -11 -10 -5
                ~ -11 -4 -4 -8 -1 -4 -4 -5
                ~ -3 -2 -5 -4
              tips:
              - 'Bon payeur : 305 entre 0,00 et 0,05'
              - 'Bon payeur : 49 entre 0,05 et 0,10'
              - 'Bon payeur : 22 entre 0,10 et 0,15'
              - 'Bon payeur : 23 entre 0,15 et 0,20'
              - 'Bon payeur : 20 entre 0,20 et 0,25'
              - 'Bon payeur : 11 entre 0,25 et 0,30'
              - 'Bon payeur : 10 entre 0,30 et 0,35'
              - 'Bon payeur : 5 entre 0,35 et 0,40'
              - 'Bon payeur : 11 entre 0,40 et 0,45'
              - 'Bon payeur : 4 entre 0,45 et 0,50'
              - 'Bon payeur : 4 entre 0,50 et 0,55'
              - 'Bon payeur : 8 entre 0,55 et 0,60'
              - 'Bon payeur : 1 entre 0,60 et 0,65'
              - 'Bon payeur : 4 entre 0,65 et 0,70'
              - 'Bon payeur : 4 entre 0,70 et 0,75'
              - 'Bon payeur : 5 entre 0,75 et 0,80'
              - 'Bon payeur : 3 entre 0,80 et 0,85'
              - 'Bon payeur : 2 entre 0,85 et 0,90'
              - 'Bon payeur : 5 entre 0,90 et 0,95'
              - 'Bon payeur : 4 entre 0,95 et 1,00'
              width: 0.045
              horizontal: false
              opacity: 0.85
            - type: rule
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Seuil 0,00': ~ 0
                '@ Seuil 0,01': ~ 0.01
                '@ Seuil 0,02': ~ 0.02
                '@ Seuil 0,03': ~ 0.03
                '@ Seuil 0,04': ~ 0.04
                '@ Seuil 0,05': ~ 0.05
                '@ Seuil 0,06': ~ 0.06
                '@ Seuil 0,07': ~ 0.07
                '@ Seuil 0,08': ~ 0.08
                '@ Seuil 0,09': ~ 0.09
                '@ Seuil 0,10': ~ 0.1
                '@ Seuil 0,11': ~ 0.11
                '@ Seuil 0,12': ~ 0.12
                '@ Seuil 0,13': ~ 0.13
                '@ Seuil 0,14': ~ 0.14
                '@ Seuil 0,15': ~ 0.15
                '@ Seuil 0,16': ~ 0.16
                '@ Seuil 0,17': ~ 0.17
                '@ Seuil 0,18': ~ 0.18
                '@ Seuil 0,19': ~ 0.19
                '@ Seuil 0,20': ~ 0.2
                '@ Seuil 0,21': ~ 0.21
                '@ Seuil 0,22': ~ 0.22
                '@ Seuil 0,23': ~ 0.23
                '@ Seuil 0,24': ~ 0.24
                '@ Seuil 0,25': ~ 0.25
                '@ Seuil 0,26': ~ 0.26
                '@ Seuil 0,27': ~ 0.27
                '@ Seuil 0,28': ~ 0.28
                '@ Seuil 0,29': ~ 0.29
                '@ Seuil 0,30': ~ 0.3
                '@ Seuil 0,31': ~ 0.31
                '@ Seuil 0,32': ~ 0.32
                '@ Seuil 0,33': ~ 0.33
                '@ Seuil 0,34': ~ 0.34
                '@ Seuil 0,35': ~ 0.35
                '@ Seuil 0,36': ~ 0.36
                '@ Seuil 0,37': ~ 0.37
                '@ Seuil 0,38': ~ 0.38
                '@ Seuil 0,39': ~ 0.39
                '@ Seuil 0,40': ~ 0.4
                '@ Seuil 0,41': ~ 0.41
                '@ Seuil 0,42': ~ 0.42
                '@ Seuil 0,43': ~ 0.43
                '@ Seuil 0,44': ~ 0.44
                '@ Seuil 0,45': ~ 0.45
                '@ Seuil 0,46': ~ 0.46
                '@ Seuil 0,47': ~ 0.47
                '@ Seuil 0,48': ~ 0.48
                '@ Seuil 0,49': ~ 0.49
                '@ Seuil 0,50': ~ 0.5
                '@ Seuil 0,51': ~ 0.51
                '@ Seuil 0,52': ~ 0.52
                '@ Seuil 0,53': ~ 0.53
                '@ Seuil 0,54': ~ 0.54
                '@ Seuil 0,55': ~ 0.55
                '@ Seuil 0,56': ~ 0.56
                '@ Seuil 0,57': ~ 0.57
                '@ Seuil 0,58': ~ 0.58
                '@ Seuil 0,59': ~ 0.59
                '@ Seuil 0,60': ~ 0.6
                '@ Seuil 0,61': ~ 0.61
                '@ Seuil 0,62': ~ 0.62
                '@ Seuil 0,63': ~ 0.63
                '@ Seuil 0,64': ~ 0.64
                '@ Seuil 0,65': ~ 0.65
                '@ Seuil 0,66': ~ 0.66
                '@ Seuil 0,67': ~ 0.67
                '@ Seuil 0,68': ~ 0.68
                '@ Seuil 0,69': ~ 0.69
                '@ Seuil 0,70': ~ 0.7
                '@ Seuil 0,71': ~ 0.71
                '@ Seuil 0,72': ~ 0.72
                '@ Seuil 0,73': ~ 0.73
                '@ Seuil 0,74': ~ 0.74
                '@ Seuil 0,75': ~ 0.75
                '@ Seuil 0,76': ~ 0.76
                '@ Seuil 0,77': ~ 0.77
                '@ Seuil 0,78': ~ 0.78
                '@ Seuil 0,79': ~ 0.79
                '@ Seuil 0,80': ~ 0.8
                '@ Seuil 0,81': ~ 0.81
                '@ Seuil 0,82': ~ 0.82
                '@ Seuil 0,83': ~ 0.83
                '@ Seuil 0,84': ~ 0.84
                '@ Seuil 0,85': ~ 0.85
                '@ Seuil 0,86': ~ 0.86
                '@ Seuil 0,87': ~ 0.87
                '@ Seuil 0,88': ~ 0.88
                '@ Seuil 0,89': ~ 0.89
                '@ Seuil 0,90': ~ 0.9
                '@ Seuil 0,91': ~ 0.91
                '@ Seuil 0,92': ~ 0.92
                '@ Seuil 0,93': ~ 0.93
                '@ Seuil 0,94': ~ 0.94
                '@ Seuil 0,95': ~ 0.95
                '@ Seuil 0,96': ~ 0.96
                '@ Seuil 0,97': ~ 0.97
                '@ Seuil 0,98': ~ 0.98
                '@ Seuil 0,99': ~ 0.99
                '@ Seuil 1,00': ~ 1
              text:
                '@ Seuil 0,00': s = 0,00
                '@ Seuil 0,01': s = 0,01
                '@ Seuil 0,02': s = 0,02
                '@ Seuil 0,03': s = 0,03
                '@ Seuil 0,04': s = 0,04
                '@ Seuil 0,05': s = 0,05
                '@ Seuil 0,06': s = 0,06
                '@ Seuil 0,07': s = 0,07
                '@ Seuil 0,08': s = 0,08
                '@ Seuil 0,09': s = 0,09
                '@ Seuil 0,10': s = 0,10
                '@ Seuil 0,11': s = 0,11
                '@ Seuil 0,12': s = 0,12
                '@ Seuil 0,13': s = 0,13
                '@ Seuil 0,14': s = 0,14
                '@ Seuil 0,15': s = 0,15
                '@ Seuil 0,16': s = 0,16
                '@ Seuil 0,17': s = 0,17
                '@ Seuil 0,18': s = 0,18
                '@ Seuil 0,19': s = 0,19
                '@ Seuil 0,20': s = 0,20
                '@ Seuil 0,21': s = 0,21
                '@ Seuil 0,22': s = 0,22
                '@ Seuil 0,23': s = 0,23
                '@ Seuil 0,24': s = 0,24
                '@ Seuil 0,25': s = 0,25
                '@ Seuil 0,26': s = 0,26
                '@ Seuil 0,27': s = 0,27
                '@ Seuil 0,28': s = 0,28
                '@ Seuil 0,29': s = 0,29
                '@ Seuil 0,30': s = 0,30
                '@ Seuil 0,31': s = 0,31
                '@ Seuil 0,32': s = 0,32
                '@ Seuil 0,33': s = 0,33
                '@ Seuil 0,34': s = 0,34
                '@ Seuil 0,35': s = 0,35
                '@ Seuil 0,36': s = 0,36
                '@ Seuil 0,37': s = 0,37
                '@ Seuil 0,38': s = 0,38
                '@ Seuil 0,39': s = 0,39
                '@ Seuil 0,40': s = 0,40
                '@ Seuil 0,41': s = 0,41
                '@ Seuil 0,42': s = 0,42
                '@ Seuil 0,43': s = 0,43
                '@ Seuil 0,44': s = 0,44
                '@ Seuil 0,45': s = 0,45
                '@ Seuil 0,46': s = 0,46
                '@ Seuil 0,47': s = 0,47
                '@ Seuil 0,48': s = 0,48
                '@ Seuil 0,49': s = 0,49
                '@ Seuil 0,50': s = 0,50
                '@ Seuil 0,51': s = 0,51
                '@ Seuil 0,52': s = 0,52
                '@ Seuil 0,53': s = 0,53
                '@ Seuil 0,54': s = 0,54
                '@ Seuil 0,55': s = 0,55
                '@ Seuil 0,56': s = 0,56
                '@ Seuil 0,57': s = 0,57
                '@ Seuil 0,58': s = 0,58
                '@ Seuil 0,59': s = 0,59
                '@ Seuil 0,60': s = 0,60
                '@ Seuil 0,61': s = 0,61
                '@ Seuil 0,62': s = 0,62
                '@ Seuil 0,63': s = 0,63
                '@ Seuil 0,64': s = 0,64
                '@ Seuil 0,65': s = 0,65
                '@ Seuil 0,66': s = 0,66
                '@ Seuil 0,67': s = 0,67
                '@ Seuil 0,68': s = 0,68
                '@ Seuil 0,69': s = 0,69
                '@ Seuil 0,70': s = 0,70
                '@ Seuil 0,71': s = 0,71
                '@ Seuil 0,72': s = 0,72
                '@ Seuil 0,73': s = 0,73
                '@ Seuil 0,74': s = 0,74
                '@ Seuil 0,75': s = 0,75
                '@ Seuil 0,76': s = 0,76
                '@ Seuil 0,77': s = 0,77
                '@ Seuil 0,78': s = 0,78
                '@ Seuil 0,79': s = 0,79
                '@ Seuil 0,80': s = 0,80
                '@ Seuil 0,81': s = 0,81
                '@ Seuil 0,82': s = 0,82
                '@ Seuil 0,83': s = 0,83
                '@ Seuil 0,84': s = 0,84
                '@ Seuil 0,85': s = 0,85
                '@ Seuil 0,86': s = 0,86
                '@ Seuil 0,87': s = 0,87
                '@ Seuil 0,88': s = 0,88
                '@ Seuil 0,89': s = 0,89
                '@ Seuil 0,90': s = 0,90
                '@ Seuil 0,91': s = 0,91
                '@ Seuil 0,92': s = 0,92
                '@ Seuil 0,93': s = 0,93
                '@ Seuil 0,94': s = 0,94
                '@ Seuil 0,95': s = 0,95
                '@ Seuil 0,96': s = 0,96
                '@ Seuil 0,97': s = 0,97
                '@ Seuil 0,98': s = 0,98
                '@ Seuil 0,99': s = 0,99
                '@ Seuil 1,00': s = 1,00
              dashed: false
              drag: seuil
        - html:
            text:
              '@ Seuil 0,00': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>0</b> | <small>FP</small> <b>500</b>
                Défaut | <small>FN</small> <b>0</b> | <small>VP</small> <b>333</b>
              '@ Seuil 0,01': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>189</b> | <small>FP</small> <b>311</b>
                Défaut | <small>FN</small> <b>0</b> | <small>VP</small> <b>333</b>
              '@ Seuil 0,02': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>238</b> | <small>FP</small> <b>262</b>
                Défaut | <small>FN</small> <b>2</b> | <small>VP</small> <b>331</b>
              '@ Seuil 0,03': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>267</b> | <small>FP</small> <b>233</b>
                Défaut | <small>FN</small> <b>2</b> | <small>VP</small> <b>331</b>
              '@ Seuil 0,04': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>290</b> | <small>FP</small> <b>210</b>
                Défaut | <small>FN</small> <b>3</b> | <small>VP</small> <b>330</b>
              '@ Seuil 0,05': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>305</b> | <small>FP</small> <b>195</b>
                Défaut | <small>FN</small> <b>3</b> | <small>VP</small> <b>330</b>
              '@ Seuil 0,06': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>316</b> | <small>FP</small> <b>184</b>
                Défaut | <small>FN</small> <b>3</b> | <small>VP</small> <b>330</b>
              '@ Seuil 0,07': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>324</b> | <small>FP</small> <b>176</b>
                Défaut | <small>FN</small> <b>3</b> | <small>VP</small> <b>330</b>
              '@ Seuil 0,08': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>335</b> | <small>FP</small> <b>165</b>
                Défaut | <small>FN</small> <b>5</b> | <small>VP</small> <b>328</b>
              '@ Seuil 0,09': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>346</b> | <small>FP</small> <b>154</b>
                Défaut | <small>FN</small> <b>6</b> | <small>VP</small> <b>327</b>
              '@ Seuil 0,10': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>354</b> | <small>FP</small> <b>146</b>
                Défaut | <small>FN</small> <b>6</b> | <small>VP</small> <b>327</b>
              '@ Seuil 0,11': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>358</b> | <small>FP</small> <b>142</b>
                Défaut | <small>FN</small> <b>6</b> | <small>VP</small> <b>327</b>
              '@ Seuil 0,12': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>365</b> | <small>FP</small> <b>135</b>
                Défaut | <small>FN</small> <b>6</b> | <small>VP</small> <b>327</b>
              '@ Seuil 0,13': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>368</b> | <small>FP</small> <b>132</b>
                Défaut | <small>FN</small> <b>8</b> | <small>VP</small> <b>325</b>
              '@ Seuil 0,14': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>372</b> | <small>FP</small> <b>128</b>
                Défaut | <small>FN</small> <b>9</b> | <small>VP</small> <b>324</b>
              '@ Seuil 0,15': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>376</b> | <small>FP</small> <b>124</b>
                Défaut | <small>FN</small> <b>9</b> | <small>VP</small> <b>324</b>
              '@ Seuil 0,16': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>380</b> | <small>FP</small> <b>120</b>
                Défaut | <small>FN</small> <b>10</b> | <small>VP</small> <b>323</b>
              '@ Seuil 0,17': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>388</b> | <small>FP</small> <b>112</b>
                Défaut | <small>FN</small> <b>10</b> | <small>VP</small> <b>323</b>
              '@ Seuil 0,18': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>390</b> | <small>FP</small> <b>110</b>
                Défaut | <small>FN</small> <b>12</b> | <small>VP</small> <b>321</b>
              '@ Seuil 0,19': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>394</b> | <small>FP</small> <b>106</b>
                Défaut | <small>FN</small> <b>12</b> | <small>VP</small> <b>321</b>
              '@ Seuil 0,20': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>399</b> | <small>FP</small> <b>101</b>
                Défaut | <small>FN</small> <b>14</b> | <small>VP</small> <b>319</b>
              '@ Seuil 0,21': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>402</b> | <small>FP</small> <b>98</b>
                Défaut | <small>FN</small> <b>16</b> | <small>VP</small> <b>317</b>
              '@ Seuil 0,22': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>414</b> | <small>FP</small> <b>86</b>
                Défaut | <small>FN</small> <b>16</b> | <small>VP</small> <b>317</b>
              '@ Seuil 0,23': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>415</b> | <small>FP</small> <b>85</b>
                Défaut | <small>FN</small> <b>18</b> | <small>VP</small> <b>315</b>
              '@ Seuil 0,24': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>417</b> | <small>FP</small> <b>83</b>
                Défaut | <small>FN</small> <b>19</b> | <small>VP</small> <b>314</b>
              '@ Seuil 0,25': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>419</b> | <small>FP</small> <b>81</b>
                Défaut | <small>FN</small> <b>20</b> | <small>VP</small> <b>313</b>
              '@ Seuil 0,26': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>421</b> | <small>FP</small> <b>79</b>
                Défaut | <small>FN</small> <b>20</b> | <small>VP</small> <b>313</b>
              '@ Seuil 0,27': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>424</b> | <small>FP</small> <b>76</b>
                Défaut | <small>FN</small> <b>21</b> | <small>VP</small> <b>312</b>
              '@ Seuil 0,28': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>425</b> | <small>FP</small> <b>75</b>
                Défaut | <small>FN</small> <b>21</b> | <small>VP</small> <b>312</b>
              '@ Seuil 0,29': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>427</b> | <small>FP</small> <b>73</b>
                Défaut | <small>FN</small> <b>21</b> | <small>VP</small> <b>312</b>
              '@ Seuil 0,30': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>430</b> | <small>FP</small> <b>70</b>
                Défaut | <small>FN</small> <b>23</b> | <small>VP</small> <b>310</b>
              '@ Seuil 0,31': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>433</b> | <small>FP</small> <b>67</b>
                Défaut | <small>FN</small> <b>25</b> | <small>VP</small> <b>308</b>
              '@ Seuil 0,32': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>435</b> | <small>FP</small> <b>65</b>
                Défaut | <small>FN</small> <b>26</b> | <small>VP</small> <b>307</b>
              '@ Seuil 0,33': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>437</b> | <small>FP</small> <b>63</b>
                Défaut | <small>FN</small> <b>27</b> | <small>VP</small> <b>306</b>
              '@ Seuil 0,34': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>439</b> | <small>FP</small> <b>61</b>
                Défaut | <small>FN</small> <b>27</b> | <small>VP</small> <b>306</b>
              '@ Seuil 0,35': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>440</b> | <small>FP</small> <b>60</b>
                Défaut | <small>FN</small> <b>27</b> | <small>VP</small> <b>306</b>
              '@ Seuil 0,36': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>441</b> | <small>FP</small> <b>59</b>
                Défaut | <small>FN</small> <b>28</b> | <small>VP</small> <b>305</b>
              '@ Seuil 0,37': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>443</b> | <small>FP</small> <b>57</b>
                Défaut | <small>FN</small> <b>29</b> | <small>VP</small> <b>304</b>
              '@ Seuil 0,38': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>444</b> | <small>FP</small> <b>56</b>
                Défaut | <small>FN</small> <b>30</b> | <small>VP</small> <b>303</b>
              '@ Seuil 0,39': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>445</b> | <small>FP</small> <b>55</b>
                Défaut | <small>FN</small> <b>30</b> | <small>VP</small> <b>303</b>
              '@ Seuil 0,40': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>445</b> | <small>FP</small> <b>55</b>
                Défaut | <small>FN</small> <b>33</b> | <small>VP</small> <b>300</b>
              '@ Seuil 0,41': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>446</b> | <small>FP</small> <b>54</b>
                Défaut | <small>FN</small> <b>33</b> | <small>VP</small> <b>300</b>
              '@ Seuil 0,42': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>446</b> | <small>FP</small> <b>54</b>
                Défaut | <small>FN</small> <b>33</b> | <small>VP</small> <b>300</b>
              '@ Seuil 0,43': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>448</b> | <small>FP</small> <b>52</b>
                Défaut | <small>FN</small> <b>33</b> | <small>VP</small> <b>300</b>
              '@ Seuil 0,44': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>453</b> | <small>FP</small> <b>47</b>
                Défaut | <small>FN</small> <b>34</b> | <small>VP</small> <b>299</b>
              '@ Seuil 0,45': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>456</b> | <small>FP</small> <b>44</b>
                Défaut | <small>FN</small> <b>35</b> | <small>VP</small> <b>298</b>
              '@ Seuil 0,46': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>456</b> | <small>FP</small> <b>44</b>
                Défaut | <small>FN</small> <b>36</b> | <small>VP</small> <b>297</b>
              '@ Seuil 0,47': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
                Défaut | <small>FN</small> <b>41</b> | <small>VP</small> <b>292</b>
              '@ Seuil 0,48': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
                Défaut | <small>FN</small> <b>42</b> | <small>VP</small> <b>291</b>
              '@ Seuil 0,49': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
                Défaut | <small>FN</small> <b>44</b> | <small>VP</small> <b>289</b>
              '@ Seuil 0,50': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
                Défaut | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
              '@ Seuil 0,51': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
                Défaut | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
              '@ Seuil 0,52': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>461</b> | <small>FP</small> <b>39</b>
                Défaut | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
              '@ Seuil 0,53': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>463</b> | <small>FP</small> <b>37</b>
                Défaut | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
              '@ Seuil 0,54': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>464</b> | <small>FP</small> <b>36</b>
                Défaut | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
              '@ Seuil 0,55': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>464</b> | <small>FP</small> <b>36</b>
                Défaut | <small>FN</small> <b>50</b> | <small>VP</small> <b>283</b>
              '@ Seuil 0,56': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>467</b> | <small>FP</small> <b>33</b>
                Défaut | <small>FN</small> <b>50</b> | <small>VP</small> <b>283</b>
              '@ Seuil 0,57': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>468</b> | <small>FP</small> <b>32</b>
                Défaut | <small>FN</small> <b>53</b> | <small>VP</small> <b>280</b>
              '@ Seuil 0,58': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>468</b> | <small>FP</small> <b>32</b>
                Défaut | <small>FN</small> <b>56</b> | <small>VP</small> <b>277</b>
              '@ Seuil 0,59': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>471</b> | <small>FP</small> <b>29</b>
                Défaut | <small>FN</small> <b>56</b> | <small>VP</small> <b>277</b>
              '@ Seuil 0,60': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>472</b> | <small>FP</small> <b>28</b>
                Défaut | <small>FN</small> <b>58</b> | <small>VP</small> <b>275</b>
              '@ Seuil 0,61': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>472</b> | <small>FP</small> <b>28</b>
                Défaut | <small>FN</small> <b>61</b> | <small>VP</small> <b>272</b>
              '@ Seuil 0,62': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>472</b> | <small>FP</small> <b>28</b>
                Défaut | <small>FN</small> <b>62</b> | <small>VP</small> <b>271</b>
              '@ Seuil 0,63': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>473</b> | <small>FP</small> <b>27</b>
                Défaut | <small>FN</small> <b>64</b> | <small>VP</small> <b>269</b>
              '@ Seuil 0,64': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>473</b> | <small>FP</small> <b>27</b>
                Défaut | <small>FN</small> <b>65</b> | <small>VP</small> <b>268</b>
              '@ Seuil 0,65': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>473</b> | <small>FP</small> <b>27</b>
                Défaut | <small>FN</small> <b>67</b> | <small>VP</small> <b>266</b>
              '@ Seuil 0,66': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>473</b> | <small>FP</small> <b>27</b>
                Défaut | <small>FN</small> <b>69</b> | <small>VP</small> <b>264</b>
              '@ Seuil 0,67': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>473</b> | <small>FP</small> <b>27</b>
                Défaut | <small>FN</small> <b>70</b> | <small>VP</small> <b>263</b>
              '@ Seuil 0,68': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>474</b> | <small>FP</small> <b>26</b>
                Défaut | <small>FN</small> <b>72</b> | <small>VP</small> <b>261</b>
              '@ Seuil 0,69': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>477</b> | <small>FP</small> <b>23</b>
                Défaut | <small>FN</small> <b>74</b> | <small>VP</small> <b>259</b>
              '@ Seuil 0,70': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>477</b> | <small>FP</small> <b>23</b>
                Défaut | <small>FN</small> <b>74</b> | <small>VP</small> <b>259</b>
              '@ Seuil 0,71': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>478</b> | <small>FP</small> <b>22</b>
                Défaut | <small>FN</small> <b>78</b> | <small>VP</small> <b>255</b>
              '@ Seuil 0,72': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>478</b> | <small>FP</small> <b>22</b>
                Défaut | <small>FN</small> <b>80</b> | <small>VP</small> <b>253</b>
              '@ Seuil 0,73': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>479</b> | <small>FP</small> <b>21</b>
                Défaut | <small>FN</small> <b>84</b> | <small>VP</small> <b>249</b>
              '@ Seuil 0,74': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>479</b> | <small>FP</small> <b>21</b>
                Défaut | <small>FN</small> <b>89</b> | <small>VP</small> <b>244</b>
              '@ Seuil 0,75': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>481</b> | <small>FP</small> <b>19</b>
                Défaut | <small>FN</small> <b>90</b> | <small>VP</small> <b>243</b>
              '@ Seuil 0,76': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>484</b> | <small>FP</small> <b>16</b>
                Défaut | <small>FN</small> <b>90</b> | <small>VP</small> <b>243</b>
              '@ Seuil 0,77': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>484</b> | <small>FP</small> <b>16</b>
                Défaut | <small>FN</small> <b>91</b> | <small>VP</small> <b>242</b>
              '@ Seuil 0,78': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>484</b> | <small>FP</small> <b>16</b>
                Défaut | <small>FN</small> <b>93</b> | <small>VP</small> <b>240</b>
              '@ Seuil 0,79': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>485</b> | <small>FP</small> <b>15</b>
                Défaut | <small>FN</small> <b>97</b> | <small>VP</small> <b>236</b>
              '@ Seuil 0,80': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>486</b> | <small>FP</small> <b>14</b>
                Défaut | <small>FN</small> <b>98</b> | <small>VP</small> <b>235</b>
              '@ Seuil 0,81': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>486</b> | <small>FP</small> <b>14</b>
                Défaut | <small>FN</small> <b>104</b> | <small>VP</small> <b>229</b>
              '@ Seuil 0,82': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>486</b> | <small>FP</small> <b>14</b>
                Défaut | <small>FN</small> <b>107</b> | <small>VP</small> <b>226</b>
              '@ Seuil 0,83': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>487</b> | <small>FP</small> <b>13</b>
                Défaut | <small>FN</small> <b>109</b> | <small>VP</small> <b>224</b>
              '@ Seuil 0,84': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>488</b> | <small>FP</small> <b>12</b>
                Défaut | <small>FN</small> <b>112</b> | <small>VP</small> <b>221</b>
              '@ Seuil 0,85': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>489</b> | <small>FP</small> <b>11</b>
                Défaut | <small>FN</small> <b>119</b> | <small>VP</small> <b>214</b>
              '@ Seuil 0,86': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>490</b> | <small>FP</small> <b>10</b>
                Défaut | <small>FN</small> <b>123</b> | <small>VP</small> <b>210</b>
              '@ Seuil 0,87': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>490</b> | <small>FP</small> <b>10</b>
                Défaut | <small>FN</small> <b>130</b> | <small>VP</small> <b>203</b>
              '@ Seuil 0,88': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>491</b> | <small>FP</small> <b>9</b>
                Défaut | <small>FN</small> <b>135</b> | <small>VP</small> <b>198</b>
              '@ Seuil 0,89': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>491</b> | <small>FP</small> <b>9</b>
                Défaut | <small>FN</small> <b>141</b> | <small>VP</small> <b>192</b>
              '@ Seuil 0,90': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>491</b> | <small>FP</small> <b>9</b>
                Défaut | <small>FN</small> <b>145</b> | <small>VP</small> <b>188</b>
              '@ Seuil 0,91': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>491</b> | <small>FP</small> <b>9</b>
                Défaut | <small>FN</small> <b>151</b> | <small>VP</small> <b>182</b>
              '@ Seuil 0,92': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>491</b> | <small>FP</small> <b>9</b>
                Défaut | <small>FN</small> <b>158</b> | <small>VP</small> <b>175</b>
              '@ Seuil 0,93': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>494</b> | <small>FP</small> <b>6</b>
                Défaut | <small>FN</small> <b>168</b> | <small>VP</small> <b>165</b>
              '@ Seuil 0,94': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>494</b> | <small>FP</small> <b>6</b>
                Défaut | <small>FN</small> <b>174</b> | <small>VP</small> <b>159</b>
              '@ Seuil 0,95': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>496</b> | <small>FP</small> <b>4</b>
                Défaut | <small>FN</small> <b>192</b> | <small>VP</small> <b>141</b>
              '@ Seuil 0,96': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>496</b> | <small>FP</small> <b>4</b>
                Défaut | <small>FN</small> <b>210</b> | <small>VP</small> <b>123</b>
              '@ Seuil 0,97': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>498</b> | <small>FP</small> <b>2</b>
                Défaut | <small>FN</small> <b>225</b> | <small>VP</small> <b>108</b>
              '@ Seuil 0,98': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>498</b> | <small>FP</small> <b>2</b>
                Défaut | <small>FN</small> <b>249</b> | <small>VP</small> <b>84</b>
              '@ Seuil 0,99': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>499</b> | <small>FP</small> <b>1</b>
                Défaut | <small>FN</small> <b>285</b> | <small>VP</small> <b>48</b>
              '@ Seuil 1,00': |-
                Matrice de confusion
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>500</b> | <small>FP</small> <b>0</b>
                Défaut | <small>FN</small> <b>333</b> | <small>VP</small> <b>0</b>
            markup:
              '@ Seuil 0,00': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b210"> <td style="background:#0072b26a">
                <tr> <th scope="row"> <td style="background:#d55e0010"> <td style="background:#d55e006a">
              '@ Seuil 0,01': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b232"> <td style="background:#0072b248">
                <tr> <th scope="row"> <td style="background:#d55e0010"> <td style="background:#d55e006a">
              '@ Seuil 0,02': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b23b"> <td style="background:#0072b23f">
                <tr> <th scope="row"> <td style="background:#d55e0011"> <td style="background:#d55e0069">
              '@ Seuil 0,03': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b240"> <td style="background:#0072b23a">
                <tr> <th scope="row"> <td style="background:#d55e0011"> <td style="background:#d55e0069">
              '@ Seuil 0,04': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b244"> <td style="background:#0072b236">
                <tr> <th scope="row"> <td style="background:#d55e0011"> <td style="background:#d55e0069">
              '@ Seuil 0,05': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b247"> <td style="background:#0072b233">
                <tr> <th scope="row"> <td style="background:#d55e0011"> <td style="background:#d55e0069">
              '@ Seuil 0,06': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b249"> <td style="background:#0072b231">
                <tr> <th scope="row"> <td style="background:#d55e0011"> <td style="background:#d55e0069">
              '@ Seuil 0,07': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b24a"> <td style="background:#0072b230">
                <tr> <th scope="row"> <td style="background:#d55e0011"> <td style="background:#d55e0069">
              '@ Seuil 0,08': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b24c"> <td style="background:#0072b22e">
                <tr> <th scope="row"> <td style="background:#d55e0011"> <td style="background:#d55e0069">
              '@ Seuil 0,09': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b24e"> <td style="background:#0072b22c">
                <tr> <th scope="row"> <td style="background:#d55e0012"> <td style="background:#d55e0068">
              '@ Seuil 0,10': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b250"> <td style="background:#0072b22a">
                <tr> <th scope="row"> <td style="background:#d55e0012"> <td style="background:#d55e0068">
              '@ Seuil 0,11': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b250"> <td style="background:#0072b22a">
                <tr> <th scope="row"> <td style="background:#d55e0012"> <td style="background:#d55e0068">
              '@ Seuil 0,12': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b252"> <td style="background:#0072b228">
                <tr> <th scope="row"> <td style="background:#d55e0012"> <td style="background:#d55e0068">
              '@ Seuil 0,13': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b252"> <td style="background:#0072b228">
                <tr> <th scope="row"> <td style="background:#d55e0012"> <td style="background:#d55e0068">
              '@ Seuil 0,14': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b253"> <td style="background:#0072b227">
                <tr> <th scope="row"> <td style="background:#d55e0012"> <td style="background:#d55e0068">
              '@ Seuil 0,15': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b254"> <td style="background:#0072b226">
                <tr> <th scope="row"> <td style="background:#d55e0012"> <td style="background:#d55e0068">
              '@ Seuil 0,16': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b254"> <td style="background:#0072b226">
                <tr> <th scope="row"> <td style="background:#d55e0013"> <td style="background:#d55e0067">
              '@ Seuil 0,17': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b256"> <td style="background:#0072b224">
                <tr> <th scope="row"> <td style="background:#d55e0013"> <td style="background:#d55e0067">
              '@ Seuil 0,18': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b256"> <td style="background:#0072b224">
                <tr> <th scope="row"> <td style="background:#d55e0013"> <td style="background:#d55e0067">
              '@ Seuil 0,19': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b257"> <td style="background:#0072b223">
                <tr> <th scope="row"> <td style="background:#d55e0013"> <td style="background:#d55e0067">
              '@ Seuil 0,20': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b258"> <td style="background:#0072b222">
                <tr> <th scope="row"> <td style="background:#d55e0014"> <td style="background:#d55e0066">
              '@ Seuil 0,21': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b258"> <td style="background:#0072b222">
                <tr> <th scope="row"> <td style="background:#d55e0014"> <td style="background:#d55e0066">
              '@ Seuil 0,22': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25b"> <td style="background:#0072b21f">
                <tr> <th scope="row"> <td style="background:#d55e0014"> <td style="background:#d55e0066">
              '@ Seuil 0,23': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25b"> <td style="background:#0072b21f">
                <tr> <th scope="row"> <td style="background:#d55e0015"> <td style="background:#d55e0065">
              '@ Seuil 0,24': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25b"> <td style="background:#0072b21f">
                <tr> <th scope="row"> <td style="background:#d55e0015"> <td style="background:#d55e0065">
              '@ Seuil 0,25': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25b"> <td style="background:#0072b21f">
                <tr> <th scope="row"> <td style="background:#d55e0015"> <td style="background:#d55e0065">
              '@ Seuil 0,26': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25c"> <td style="background:#0072b21e">
                <tr> <th scope="row"> <td style="background:#d55e0015"> <td style="background:#d55e0065">
              '@ Seuil 0,27': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25c"> <td style="background:#0072b21e">
                <tr> <th scope="row"> <td style="background:#d55e0016"> <td style="background:#d55e0064">
              '@ Seuil 0,28': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25c"> <td style="background:#0072b21e">
                <tr> <th scope="row"> <td style="background:#d55e0016"> <td style="background:#d55e0064">
              '@ Seuil 0,29': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25d"> <td style="background:#0072b21d">
                <tr> <th scope="row"> <td style="background:#d55e0016"> <td style="background:#d55e0064">
              '@ Seuil 0,30': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25d"> <td style="background:#0072b21d">
                <tr> <th scope="row"> <td style="background:#d55e0016"> <td style="background:#d55e0064">
              '@ Seuil 0,31': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25e"> <td style="background:#0072b21c">
                <tr> <th scope="row"> <td style="background:#d55e0017"> <td style="background:#d55e0063">
              '@ Seuil 0,32': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25e"> <td style="background:#0072b21c">
                <tr> <th scope="row"> <td style="background:#d55e0017"> <td style="background:#d55e0063">
              '@ Seuil 0,33': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25f"> <td style="background:#0072b21b">
                <tr> <th scope="row"> <td style="background:#d55e0017"> <td style="background:#d55e0063">
              '@ Seuil 0,34': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25f"> <td style="background:#0072b21b">
                <tr> <th scope="row"> <td style="background:#d55e0017"> <td style="background:#d55e0063">
              '@ Seuil 0,35': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25f"> <td style="background:#0072b21b">
                <tr> <th scope="row"> <td style="background:#d55e0017"> <td style="background:#d55e0063">
              '@ Seuil 0,36': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b25f"> <td style="background:#0072b21b">
                <tr> <th scope="row"> <td style="background:#d55e0018"> <td style="background:#d55e0062">
              '@ Seuil 0,37': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b260"> <td style="background:#0072b21a">
                <tr> <th scope="row"> <td style="background:#d55e0018"> <td style="background:#d55e0062">
              '@ Seuil 0,38': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b260"> <td style="background:#0072b21a">
                <tr> <th scope="row"> <td style="background:#d55e0018"> <td style="background:#d55e0062">
              '@ Seuil 0,39': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b260"> <td style="background:#0072b21a">
                <tr> <th scope="row"> <td style="background:#d55e0018"> <td style="background:#d55e0062">
              '@ Seuil 0,40': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b260"> <td style="background:#0072b21a">
                <tr> <th scope="row"> <td style="background:#d55e0019"> <td style="background:#d55e0061">
              '@ Seuil 0,41': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b260"> <td style="background:#0072b21a">
                <tr> <th scope="row"> <td style="background:#d55e0019"> <td style="background:#d55e0061">
              '@ Seuil 0,42': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b260"> <td style="background:#0072b21a">
                <tr> <th scope="row"> <td style="background:#d55e0019"> <td style="background:#d55e0061">
              '@ Seuil 0,43': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b261"> <td style="background:#0072b219">
                <tr> <th scope="row"> <td style="background:#d55e0019"> <td style="background:#d55e0061">
              '@ Seuil 0,44': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b262"> <td style="background:#0072b218">
                <tr> <th scope="row"> <td style="background:#d55e0019"> <td style="background:#d55e0061">
              '@ Seuil 0,45': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b262"> <td style="background:#0072b218">
                <tr> <th scope="row"> <td style="background:#d55e0019"> <td style="background:#d55e0061">
              '@ Seuil 0,46': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b262"> <td style="background:#0072b218">
                <tr> <th scope="row"> <td style="background:#d55e001a"> <td style="background:#d55e0060">
              '@ Seuil 0,47': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b263"> <td style="background:#0072b217">
                <tr> <th scope="row"> <td style="background:#d55e001b"> <td style="background:#d55e005f">
              '@ Seuil 0,48': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b263"> <td style="background:#0072b217">
                <tr> <th scope="row"> <td style="background:#d55e001b"> <td style="background:#d55e005f">
              '@ Seuil 0,49': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b263"> <td style="background:#0072b217">
                <tr> <th scope="row"> <td style="background:#d55e001c"> <td style="background:#d55e005e">
              '@ Seuil 0,50': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b263"> <td style="background:#0072b217">
                <tr> <th scope="row"> <td style="background:#d55e001d"> <td style="background:#d55e005d">
              '@ Seuil 0,51': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b263"> <td style="background:#0072b217">
                <tr> <th scope="row"> <td style="background:#d55e001d"> <td style="background:#d55e005d">
              '@ Seuil 0,52': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b263"> <td style="background:#0072b217">
                <tr> <th scope="row"> <td style="background:#d55e001d"> <td style="background:#d55e005d">
              '@ Seuil 0,53': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b263"> <td style="background:#0072b217">
                <tr> <th scope="row"> <td style="background:#d55e001d"> <td style="background:#d55e005d">
              '@ Seuil 0,54': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b264"> <td style="background:#0072b216">
                <tr> <th scope="row"> <td style="background:#d55e001d"> <td style="background:#d55e005d">
              '@ Seuil 0,55': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b264"> <td style="background:#0072b216">
                <tr> <th scope="row"> <td style="background:#d55e001e"> <td style="background:#d55e005c">
              '@ Seuil 0,56': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b264"> <td style="background:#0072b216">
                <tr> <th scope="row"> <td style="background:#d55e001e"> <td style="background:#d55e005c">
              '@ Seuil 0,57': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b264"> <td style="background:#0072b216">
                <tr> <th scope="row"> <td style="background:#d55e001e"> <td style="background:#d55e005c">
              '@ Seuil 0,58': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b264"> <td style="background:#0072b216">
                <tr> <th scope="row"> <td style="background:#d55e001f"> <td style="background:#d55e005b">
              '@ Seuil 0,59': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b265"> <td style="background:#0072b215">
                <tr> <th scope="row"> <td style="background:#d55e001f"> <td style="background:#d55e005b">
              '@ Seuil 0,60': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b265"> <td style="background:#0072b215">
                <tr> <th scope="row"> <td style="background:#d55e0020"> <td style="background:#d55e005a">
              '@ Seuil 0,61': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b265"> <td style="background:#0072b215">
                <tr> <th scope="row"> <td style="background:#d55e0020"> <td style="background:#d55e005a">
              '@ Seuil 0,62': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b265"> <td style="background:#0072b215">
                <tr> <th scope="row"> <td style="background:#d55e0021"> <td style="background:#d55e0059">
              '@ Seuil 0,63': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b265"> <td style="background:#0072b215">
                <tr> <th scope="row"> <td style="background:#d55e0021"> <td style="background:#d55e0059">
              '@ Seuil 0,64': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b265"> <td style="background:#0072b215">
                <tr> <th scope="row"> <td style="background:#d55e0022"> <td style="background:#d55e0058">
              '@ Seuil 0,65': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b265"> <td style="background:#0072b215">
                <tr> <th scope="row"> <td style="background:#d55e0022"> <td style="background:#d55e0058">
              '@ Seuil 0,66': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b265"> <td style="background:#0072b215">
                <tr> <th scope="row"> <td style="background:#d55e0023"> <td style="background:#d55e0057">
              '@ Seuil 0,67': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b265"> <td style="background:#0072b215">
                <tr> <th scope="row"> <td style="background:#d55e0023"> <td style="background:#d55e0057">
              '@ Seuil 0,68': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b265"> <td style="background:#0072b215">
                <tr> <th scope="row"> <td style="background:#d55e0023"> <td style="background:#d55e0057">
              '@ Seuil 0,69': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b266"> <td style="background:#0072b214">
                <tr> <th scope="row"> <td style="background:#d55e0024"> <td style="background:#d55e0056">
              '@ Seuil 0,70': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b266"> <td style="background:#0072b214">
                <tr> <th scope="row"> <td style="background:#d55e0024"> <td style="background:#d55e0056">
              '@ Seuil 0,71': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b266"> <td style="background:#0072b214">
                <tr> <th scope="row"> <td style="background:#d55e0025"> <td style="background:#d55e0055">
              '@ Seuil 0,72': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b266"> <td style="background:#0072b214">
                <tr> <th scope="row"> <td style="background:#d55e0026"> <td style="background:#d55e0054">
              '@ Seuil 0,73': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b266"> <td style="background:#0072b214">
                <tr> <th scope="row"> <td style="background:#d55e0027"> <td style="background:#d55e0053">
              '@ Seuil 0,74': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b266"> <td style="background:#0072b214">
                <tr> <th scope="row"> <td style="background:#d55e0028"> <td style="background:#d55e0052">
              '@ Seuil 0,75': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b267"> <td style="background:#0072b213">
                <tr> <th scope="row"> <td style="background:#d55e0028"> <td style="background:#d55e0052">
              '@ Seuil 0,76': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b267"> <td style="background:#0072b213">
                <tr> <th scope="row"> <td style="background:#d55e0028"> <td style="background:#d55e0052">
              '@ Seuil 0,77': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b267"> <td style="background:#0072b213">
                <tr> <th scope="row"> <td style="background:#d55e0029"> <td style="background:#d55e0051">
              '@ Seuil 0,78': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b267"> <td style="background:#0072b213">
                <tr> <th scope="row"> <td style="background:#d55e0029"> <td style="background:#d55e0051">
              '@ Seuil 0,79': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b267"> <td style="background:#0072b213">
                <tr> <th scope="row"> <td style="background:#d55e002a"> <td style="background:#d55e0050">
              '@ Seuil 0,80': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b267"> <td style="background:#0072b213">
                <tr> <th scope="row"> <td style="background:#d55e002a"> <td style="background:#d55e0050">
              '@ Seuil 0,81': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b267"> <td style="background:#0072b213">
                <tr> <th scope="row"> <td style="background:#d55e002c"> <td style="background:#d55e004e">
              '@ Seuil 0,82': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b267"> <td style="background:#0072b213">
                <tr> <th scope="row"> <td style="background:#d55e002d"> <td style="background:#d55e004d">
              '@ Seuil 0,83': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b268"> <td style="background:#0072b212">
                <tr> <th scope="row"> <td style="background:#d55e002d"> <td style="background:#d55e004d">
              '@ Seuil 0,84': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b268"> <td style="background:#0072b212">
                <tr> <th scope="row"> <td style="background:#d55e002e"> <td style="background:#d55e004c">
              '@ Seuil 0,85': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b268"> <td style="background:#0072b212">
                <tr> <th scope="row"> <td style="background:#d55e0030"> <td style="background:#d55e004a">
              '@ Seuil 0,86': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b268"> <td style="background:#0072b212">
                <tr> <th scope="row"> <td style="background:#d55e0031"> <td style="background:#d55e0049">
              '@ Seuil 0,87': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b268"> <td style="background:#0072b212">
                <tr> <th scope="row"> <td style="background:#d55e0033"> <td style="background:#d55e0047">
              '@ Seuil 0,88': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b268"> <td style="background:#0072b212">
                <tr> <th scope="row"> <td style="background:#d55e0034"> <td style="background:#d55e0046">
              '@ Seuil 0,89': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b268"> <td style="background:#0072b212">
                <tr> <th scope="row"> <td style="background:#d55e0036"> <td style="background:#d55e0044">
              '@ Seuil 0,90': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b268"> <td style="background:#0072b212">
                <tr> <th scope="row"> <td style="background:#d55e0037"> <td style="background:#d55e0043">
              '@ Seuil 0,91': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b268"> <td style="background:#0072b212">
                <tr> <th scope="row"> <td style="background:#d55e0039"> <td style="background:#d55e0041">
              '@ Seuil 0,92': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b268"> <td style="background:#0072b212">
                <tr> <th scope="row"> <td style="background:#d55e003b"> <td style="background:#d55e003f">
              '@ Seuil 0,93': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b269"> <td style="background:#0072b211">
                <tr> <th scope="row"> <td style="background:#d55e003d"> <td style="background:#d55e003d">
              '@ Seuil 0,94': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b269"> <td style="background:#0072b211">
                <tr> <th scope="row"> <td style="background:#d55e003f"> <td style="background:#d55e003b">
              '@ Seuil 0,95': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b269"> <td style="background:#0072b211">
                <tr> <th scope="row"> <td style="background:#d55e0044"> <td style="background:#d55e0036">
              '@ Seuil 0,96': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b269"> <td style="background:#0072b211">
                <tr> <th scope="row"> <td style="background:#d55e0049"> <td style="background:#d55e0031">
              '@ Seuil 0,97': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b26a"> <td style="background:#0072b210">
                <tr> <th scope="row"> <td style="background:#d55e004d"> <td style="background:#d55e002d">
              '@ Seuil 0,98': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b26a"> <td style="background:#0072b210">
                <tr> <th scope="row"> <td style="background:#d55e0053"> <td style="background:#d55e0027">
              '@ Seuil 0,99': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b26a"> <td style="background:#0072b210">
                <tr> <th scope="row"> <td style="background:#d55e005d"> <td style="background:#d55e001d">
              '@ Seuil 1,00': |-
                <table class="lesson-table matrix"> <caption>
                <thead> <tr> <td> <th scope="colgroup" colspan="2">
                <tr> <th scope="col"> <th scope="col"> <th scope="col">
                <tbody> <tr> <th scope="row"> <td style="background:#0072b26a"> <td style="background:#0072b210">
                <tr> <th scope="row"> <td style="background:#d55e006a"> <td style="background:#d55e0010">
      - - formula:
            tex: \text{rappel} = \frac{\mathrm{VP}}{\mathrm{VP} + \mathrm{FN}} = \frac{@}{@ + @} = @
            slots:
              '@ Seuil 0,00': ['333', '333', '0', '100,00 %']
              '@ Seuil 0,01': ['333', '333', '0', '100,00 %']
              '@ Seuil 0,02': ['331', '331', '2', '99,40 %']
              '@ Seuil 0,03': ['331', '331', '2', '99,40 %']
              '@ Seuil 0,04': ['330', '330', '3', '99,10 %']
              '@ Seuil 0,05': ['330', '330', '3', '99,10 %']
              '@ Seuil 0,06': ['330', '330', '3', '99,10 %']
              '@ Seuil 0,07': ['330', '330', '3', '99,10 %']
              '@ Seuil 0,08': ['328', '328', '5', '98,50 %']
              '@ Seuil 0,09': ['327', '327', '6', '98,20 %']
              '@ Seuil 0,10': ['327', '327', '6', '98,20 %']
              '@ Seuil 0,11': ['327', '327', '6', '98,20 %']
              '@ Seuil 0,12': ['327', '327', '6', '98,20 %']
              '@ Seuil 0,13': ['325', '325', '8', '97,60 %']
              '@ Seuil 0,14': ['324', '324', '9', '97,30 %']
              '@ Seuil 0,15': ['324', '324', '9', '97,30 %']
              '@ Seuil 0,16': ['323', '323', '10', '97,00 %']
              '@ Seuil 0,17': ['323', '323', '10', '97,00 %']
              '@ Seuil 0,18': ['321', '321', '12', '96,40 %']
              '@ Seuil 0,19': ['321', '321', '12', '96,40 %']
              '@ Seuil 0,20': ['319', '319', '14', '95,80 %']
              '@ Seuil 0,21': ['317', '317', '16', '95,20 %']
              '@ Seuil 0,22': ['317', '317', '16', '95,20 %']
              '@ Seuil 0,23': ['315', '315', '18', '94,59 %']
              '@ Seuil 0,24': ['314', '314', '19', '94,29 %']
              '@ Seuil 0,25': ['313', '313', '20', '93,99 %']
              '@ Seuil 0,26': ['313', '313', '20', '93,99 %']
              '@ Seuil 0,27': ['312', '312', '21', '93,69 %']
              '@ Seuil 0,28': ['312', '312', '21', '93,69 %']
              '@ Seuil 0,29': ['312', '312', '21', '93,69 %']
              '@ Seuil 0,30': ['310', '310', '23', '93,09 %']
              '@ Seuil 0,31': ['308', '308', '25', '92,49 %']
              '@ Seuil 0,32': ['307', '307', '26', '92,19 %']
              '@ Seuil 0,33': ['306', '306', '27', '91,89 %']
              '@ Seuil 0,34': ['306', '306', '27', '91,89 %']
              '@ Seuil 0,35': ['306', '306', '27', '91,89 %']
              '@ Seuil 0,36': ['305', '305', '28', '91,59 %']
              '@ Seuil 0,37': ['304', '304', '29', '91,29 %']
              '@ Seuil 0,38': ['303', '303', '30', '90,99 %']
              '@ Seuil 0,39': ['303', '303', '30', '90,99 %']
              '@ Seuil 0,40': ['300', '300', '33', '90,09 %']
              '@ Seuil 0,41': ['300', '300', '33', '90,09 %']
              '@ Seuil 0,42': ['300', '300', '33', '90,09 %']
              '@ Seuil 0,43': ['300', '300', '33', '90,09 %']
              '@ Seuil 0,44': ['299', '299', '34', '89,79 %']
              '@ Seuil 0,45': ['298', '298', '35', '89,49 %']
              '@ Seuil 0,46': ['297', '297', '36', '89,19 %']
              '@ Seuil 0,47': ['292', '292', '41', '87,69 %']
              '@ Seuil 0,48': ['291', '291', '42', '87,39 %']
              '@ Seuil 0,49': ['289', '289', '44', '86,79 %']
              '@ Seuil 0,50': ['286', '286', '47', '85,89 %']
              '@ Seuil 0,51': ['286', '286', '47', '85,89 %']
              '@ Seuil 0,52': ['286', '286', '47', '85,89 %']
              '@ Seuil 0,53': ['286', '286', '47', '85,89 %']
              '@ Seuil 0,54': ['286', '286', '47', '85,89 %']
              '@ Seuil 0,55': ['283', '283', '50', '84,98 %']
              '@ Seuil 0,56': ['283', '283', '50', '84,98 %']
              '@ Seuil 0,57': ['280', '280', '53', '84,08 %']
              '@ Seuil 0,58': ['277', '277', '56', '83,18 %']
              '@ Seuil 0,59': ['277', '277', '56', '83,18 %']
              '@ Seuil 0,60': ['275', '275', '58', '82,58 %']
              '@ Seuil 0,61': ['272', '272', '61', '81,68 %']
              '@ Seuil 0,62': ['271', '271', '62', '81,38 %']
              '@ Seuil 0,63': ['269', '269', '64', '80,78 %']
              '@ Seuil 0,64': ['268', '268', '65', '80,48 %']
              '@ Seuil 0,65': ['266', '266', '67', '79,88 %']
              '@ Seuil 0,66': ['264', '264', '69', '79,28 %']
              '@ Seuil 0,67': ['263', '263', '70', '78,98 %']
              '@ Seuil 0,68': ['261', '261', '72', '78,38 %']
              '@ Seuil 0,69': ['259', '259', '74', '77,78 %']
              '@ Seuil 0,70': ['259', '259', '74', '77,78 %']
              '@ Seuil 0,71': ['255', '255', '78', '76,58 %']
              '@ Seuil 0,72': ['253', '253', '80', '75,98 %']
              '@ Seuil 0,73': ['249', '249', '84', '74,77 %']
              '@ Seuil 0,74': ['244', '244', '89', '73,27 %']
              '@ Seuil 0,75': ['243', '243', '90', '72,97 %']
              '@ Seuil 0,76': ['243', '243', '90', '72,97 %']
              '@ Seuil 0,77': ['242', '242', '91', '72,67 %']
              '@ Seuil 0,78': ['240', '240', '93', '72,07 %']
              '@ Seuil 0,79': ['236', '236', '97', '70,87 %']
              '@ Seuil 0,80': ['235', '235', '98', '70,57 %']
              '@ Seuil 0,81': ['229', '229', '104', '68,77 %']
              '@ Seuil 0,82': ['226', '226', '107', '67,87 %']
              '@ Seuil 0,83': ['224', '224', '109', '67,27 %']
              '@ Seuil 0,84': ['221', '221', '112', '66,37 %']
              '@ Seuil 0,85': ['214', '214', '119', '64,26 %']
              '@ Seuil 0,86': ['210', '210', '123', '63,06 %']
              '@ Seuil 0,87': ['203', '203', '130', '60,96 %']
              '@ Seuil 0,88': ['198', '198', '135', '59,46 %']
              '@ Seuil 0,89': ['192', '192', '141', '57,66 %']
              '@ Seuil 0,90': ['188', '188', '145', '56,46 %']
              '@ Seuil 0,91': ['182', '182', '151', '54,65 %']
              '@ Seuil 0,92': ['175', '175', '158', '52,55 %']
              '@ Seuil 0,93': ['165', '165', '168', '49,55 %']
              '@ Seuil 0,94': ['159', '159', '174', '47,75 %']
              '@ Seuil 0,95': ['141', '141', '192', '42,34 %']
              '@ Seuil 0,96': ['123', '123', '210', '36,94 %']
              '@ Seuil 0,97': ['108', '108', '225', '32,43 %']
              '@ Seuil 0,98': ['84', '84', '249', '25,23 %']
              '@ Seuil 0,99': ['48', '48', '285', '14,41 %']
              '@ Seuil 1,00': ['0', '0', '333', '0,00 %']
        - formula:
            tex: \text{précision} = \frac{\mathrm{VP}}{\mathrm{VP} + \mathrm{FP}} = \frac{@}{@ + @} = @
            slots:
              '@ Seuil 0,00': ['333', '333', '500', '39,98 %']
              '@ Seuil 0,01': ['333', '333', '311', '51,71 %']
              '@ Seuil 0,02': ['331', '331', '262', '55,82 %']
              '@ Seuil 0,03': ['331', '331', '233', '58,69 %']
              '@ Seuil 0,04': ['330', '330', '210', '61,11 %']
              '@ Seuil 0,05': ['330', '330', '195', '62,86 %']
              '@ Seuil 0,06': ['330', '330', '184', '64,20 %']
              '@ Seuil 0,07': ['330', '330', '176', '65,22 %']
              '@ Seuil 0,08': ['328', '328', '165', '66,53 %']
              '@ Seuil 0,09': ['327', '327', '154', '67,98 %']
              '@ Seuil 0,10': ['327', '327', '146', '69,13 %']
              '@ Seuil 0,11': ['327', '327', '142', '69,72 %']
              '@ Seuil 0,12': ['327', '327', '135', '70,78 %']
              '@ Seuil 0,13': ['325', '325', '132', '71,12 %']
              '@ Seuil 0,14': ['324', '324', '128', '71,68 %']
              '@ Seuil 0,15': ['324', '324', '124', '72,32 %']
              '@ Seuil 0,16': ['323', '323', '120', '72,91 %']
              '@ Seuil 0,17': ['323', '323', '112', '74,25 %']
              '@ Seuil 0,18': ['321', '321', '110', '74,48 %']
              '@ Seuil 0,19': ['321', '321', '106', '75,18 %']
              '@ Seuil 0,20': ['319', '319', '101', '75,95 %']
              '@ Seuil 0,21': ['317', '317', '98', '76,39 %']
              '@ Seuil 0,22': ['317', '317', '86', '78,66 %']
              '@ Seuil 0,23': ['315', '315', '85', '78,75 %']
              '@ Seuil 0,24': ['314', '314', '83', '79,09 %']
              '@ Seuil 0,25': ['313', '313', '81', '79,44 %']
              '@ Seuil 0,26': ['313', '313', '79', '79,85 %']
              '@ Seuil 0,27': ['312', '312', '76', '80,41 %']
              '@ Seuil 0,28': ['312', '312', '75', '80,62 %']
              '@ Seuil 0,29': ['312', '312', '73', '81,04 %']
              '@ Seuil 0,30': ['310', '310', '70', '81,58 %']
              '@ Seuil 0,31': ['308', '308', '67', '82,13 %']
              '@ Seuil 0,32': ['307', '307', '65', '82,53 %']
              '@ Seuil 0,33': ['306', '306', '63', '82,93 %']
              '@ Seuil 0,34': ['306', '306', '61', '83,38 %']
              '@ Seuil 0,35': ['306', '306', '60', '83,61 %']
              '@ Seuil 0,36': ['305', '305', '59', '83,79 %']
              '@ Seuil 0,37': ['304', '304', '57', '84,21 %']
              '@ Seuil 0,38': ['303', '303', '56', '84,40 %']
              '@ Seuil 0,39': ['303', '303', '55', '84,64 %']
              '@ Seuil 0,40': ['300', '300', '55', '84,51 %']
              '@ Seuil 0,41': ['300', '300', '54', '84,75 %']
              '@ Seuil 0,42': ['300', '300', '54', '84,75 %']
              '@ Seuil 0,43': ['300', '300', '52', '85,23 %']
              '@ Seuil 0,44': ['299', '299', '47', '86,42 %']
              '@ Seuil 0,45': ['298', '298', '44', '87,13 %']
              '@ Seuil 0,46': ['297', '297', '44', '87,10 %']
              '@ Seuil 0,47': ['292', '292', '40', '87,95 %']
              '@ Seuil 0,48': ['291', '291', '40', '87,92 %']
              '@ Seuil 0,49': ['289', '289', '40', '87,84 %']
              '@ Seuil 0,50': ['286', '286', '40', '87,73 %']
              '@ Seuil 0,51': ['286', '286', '40', '87,73 %']
              '@ Seuil 0,52': ['286', '286', '39', '88,00 %']
              '@ Seuil 0,53': ['286', '286', '37', '88,54 %']
              '@ Seuil 0,54': ['286', '286', '36', '88,82 %']
              '@ Seuil 0,55': ['283', '283', '36', '88,71 %']
              '@ Seuil 0,56': ['283', '283', '33', '89,56 %']
              '@ Seuil 0,57': ['280', '280', '32', '89,74 %']
              '@ Seuil 0,58': ['277', '277', '32', '89,64 %']
              '@ Seuil 0,59': ['277', '277', '29', '90,52 %']
              '@ Seuil 0,60': ['275', '275', '28', '90,76 %']
              '@ Seuil 0,61': ['272', '272', '28', '90,67 %']
              '@ Seuil 0,62': ['271', '271', '28', '90,64 %']
              '@ Seuil 0,63': ['269', '269', '27', '90,88 %']
              '@ Seuil 0,64': ['268', '268', '27', '90,85 %']
              '@ Seuil 0,65': ['266', '266', '27', '90,78 %']
              '@ Seuil 0,66': ['264', '264', '27', '90,72 %']
              '@ Seuil 0,67': ['263', '263', '27', '90,69 %']
              '@ Seuil 0,68': ['261', '261', '26', '90,94 %']
              '@ Seuil 0,69': ['259', '259', '23', '91,84 %']
              '@ Seuil 0,70': ['259', '259', '23', '91,84 %']
              '@ Seuil 0,71': ['255', '255', '22', '92,06 %']
              '@ Seuil 0,72': ['253', '253', '22', '92,00 %']
              '@ Seuil 0,73': ['249', '249', '21', '92,22 %']
              '@ Seuil 0,74': ['244', '244', '21', '92,08 %']
              '@ Seuil 0,75': ['243', '243', '19', '92,75 %']
              '@ Seuil 0,76': ['243', '243', '16', '93,82 %']
              '@ Seuil 0,77': ['242', '242', '16', '93,80 %']
              '@ Seuil 0,78': ['240', '240', '16', '93,75 %']
              '@ Seuil 0,79': ['236', '236', '15', '94,02 %']
              '@ Seuil 0,80': ['235', '235', '14', '94,38 %']
              '@ Seuil 0,81': ['229', '229', '14', '94,24 %']
              '@ Seuil 0,82': ['226', '226', '14', '94,17 %']
              '@ Seuil 0,83': ['224', '224', '13', '94,51 %']
              '@ Seuil 0,84': ['221', '221', '12', '94,85 %']
              '@ Seuil 0,85': ['214', '214', '11', '95,11 %']
              '@ Seuil 0,86': ['210', '210', '10', '95,45 %']
              '@ Seuil 0,87': ['203', '203', '10', '95,31 %']
              '@ Seuil 0,88': ['198', '198', '9', '95,65 %']
              '@ Seuil 0,89': ['192', '192', '9', '95,52 %']
              '@ Seuil 0,90': ['188', '188', '9', '95,43 %']
              '@ Seuil 0,91': ['182', '182', '9', '95,29 %']
              '@ Seuil 0,92': ['175', '175', '9', '95,11 %']
              '@ Seuil 0,93': ['165', '165', '6', '96,49 %']
              '@ Seuil 0,94': ['159', '159', '6', '96,36 %']
              '@ Seuil 0,95': ['141', '141', '4', '97,24 %']
              '@ Seuil 0,96': ['123', '123', '4', '96,85 %']
              '@ Seuil 0,97': ['108', '108', '2', '98,18 %']
              '@ Seuil 0,98': ['84', '84', '2', '97,67 %']
              '@ Seuil 0,99': ['48', '48', '1', '97,96 %']
              '@ Seuil 1,00': ['0', '0', '0', non défini]
        - formula:
            tex: \text{taux de FP} = \frac{\mathrm{FP}}{\mathrm{FP} + \mathrm{VN}} = \frac{@}{@ + @} = @
            slots:
              '@ Seuil 0,00': ['500', '500', '0', '100,00 %']
              '@ Seuil 0,01': ['311', '311', '189', '62,20 %']
              '@ Seuil 0,02': ['262', '262', '238', '52,40 %']
              '@ Seuil 0,03': ['233', '233', '267', '46,60 %']
              '@ Seuil 0,04': ['210', '210', '290', '42,00 %']
              '@ Seuil 0,05': ['195', '195', '305', '39,00 %']
              '@ Seuil 0,06': ['184', '184', '316', '36,80 %']
              '@ Seuil 0,07': ['176', '176', '324', '35,20 %']
              '@ Seuil 0,08': ['165', '165', '335', '33,00 %']
              '@ Seuil 0,09': ['154', '154', '346', '30,80 %']
              '@ Seuil 0,10': ['146', '146', '354', '29,20 %']
              '@ Seuil 0,11': ['142', '142', '358', '28,40 %']
              '@ Seuil 0,12': ['135', '135', '365', '27,00 %']
              '@ Seuil 0,13': ['132', '132', '368', '26,40 %']
              '@ Seuil 0,14': ['128', '128', '372', '25,60 %']
              '@ Seuil 0,15': ['124', '124', '376', '24,80 %']
              '@ Seuil 0,16': ['120', '120', '380', '24,00 %']
              '@ Seuil 0,17': ['112', '112', '388', '22,40 %']
              '@ Seuil 0,18': ['110', '110', '390', '22,00 %']
              '@ Seuil 0,19': ['106', '106', '394', '21,20 %']
              '@ Seuil 0,20': ['101', '101', '399', '20,20 %']
              '@ Seuil 0,21': ['98', '98', '402', '19,60 %']
              '@ Seuil 0,22': ['86', '86', '414', '17,20 %']
              '@ Seuil 0,23': ['85', '85', '415', '17,00 %']
              '@ Seuil 0,24': ['83', '83', '417', '16,60 %']
              '@ Seuil 0,25': ['81', '81', '419', '16,20 %']
              '@ Seuil 0,26': ['79', '79', '421', '15,80 %']
              '@ Seuil 0,27': ['76', '76', '424', '15,20 %']
              '@ Seuil 0,28': ['75', '75', '425', '15,00 %']
              '@ Seuil 0,29': ['73', '73', '427', '14,60 %']
              '@ Seuil 0,30': ['70', '70', '430', '14,00 %']
              '@ Seuil 0,31': ['67', '67', '433', '13,40 %']
              '@ Seuil 0,32': ['65', '65', '435', '13,00 %']
              '@ Seuil 0,33': ['63', '63', '437', '12,60 %']
              '@ Seuil 0,34': ['61', '61', '439', '12,20 %']
              '@ Seuil 0,35': ['60', '60', '440', '12,00 %']
              '@ Seuil 0,36': ['59', '59', '441', '11,80 %']
              '@ Seuil 0,37': ['57', '57', '443', '11,40 %']
              '@ Seuil 0,38': ['56', '56', '444', '11,20 %']
              '@ Seuil 0,39': ['55', '55', '445', '11,00 %']
              '@ Seuil 0,40': ['55', '55', '445', '11,00 %']
              '@ Seuil 0,41': ['54', '54', '446', '10,80 %']
              '@ Seuil 0,42': ['54', '54', '446', '10,80 %']
              '@ Seuil 0,43': ['52', '52', '448', '10,40 %']
              '@ Seuil 0,44': ['47', '47', '453', '9,40 %']
              '@ Seuil 0,45': ['44', '44', '456', '8,80 %']
              '@ Seuil 0,46': ['44', '44', '456', '8,80 %']
              '@ Seuil 0,47': ['40', '40', '460', '8,00 %']
              '@ Seuil 0,48': ['40', '40', '460', '8,00 %']
              '@ Seuil 0,49': ['40', '40', '460', '8,00 %']
              '@ Seuil 0,50': ['40', '40', '460', '8,00 %']
              '@ Seuil 0,51': ['40', '40', '460', '8,00 %']
              '@ Seuil 0,52': ['39', '39', '461', '7,80 %']
              '@ Seuil 0,53': ['37', '37', '463', '7,40 %']
              '@ Seuil 0,54': ['36', '36', '464', '7,20 %']
              '@ Seuil 0,55': ['36', '36', '464', '7,20 %']
              '@ Seuil 0,56': ['33', '33', '467', '6,60 %']
              '@ Seuil 0,57': ['32', '32', '468', '6,40 %']
              '@ Seuil 0,58': ['32', '32', '468', '6,40 %']
              '@ Seuil 0,59': ['29', '29', '471', '5,80 %']
              '@ Seuil 0,60': ['28', '28', '472', '5,60 %']
              '@ Seuil 0,61': ['28', '28', '472', '5,60 %']
              '@ Seuil 0,62': ['28', '28', '472', '5,60 %']
              '@ Seuil 0,63': ['27', '27', '473', '5,40 %']
              '@ Seuil 0,64': ['27', '27', '473', '5,40 %']
              '@ Seuil 0,65': ['27', '27', '473', '5,40 %']
              '@ Seuil 0,66': ['27', '27', '473', '5,40 %']
              '@ Seuil 0,67': ['27', '27', '473', '5,40 %']
              '@ Seuil 0,68': ['26', '26', '474', '5,20 %']
              '@ Seuil 0,69': ['23', '23', '477', '4,60 %']
              '@ Seuil 0,70': ['23', '23', '477', '4,60 %']
              '@ Seuil 0,71': ['22', '22', '478', '4,40 %']
              '@ Seuil 0,72': ['22', '22', '478', '4,40 %']
              '@ Seuil 0,73': ['21', '21', '479', '4,20 %']
              '@ Seuil 0,74': ['21', '21', '479', '4,20 %']
              '@ Seuil 0,75': ['19', '19', '481', '3,80 %']
              '@ Seuil 0,76': ['16', '16', '484', '3,20 %']
              '@ Seuil 0,77': ['16', '16', '484', '3,20 %']
              '@ Seuil 0,78': ['16', '16', '484', '3,20 %']
              '@ Seuil 0,79': ['15', '15', '485', '3,00 %']
              '@ Seuil 0,80': ['14', '14', '486', '2,80 %']
              '@ Seuil 0,81': ['14', '14', '486', '2,80 %']
              '@ Seuil 0,82': ['14', '14', '486', '2,80 %']
              '@ Seuil 0,83': ['13', '13', '487', '2,60 %']
              '@ Seuil 0,84': ['12', '12', '488', '2,40 %']
              '@ Seuil 0,85': ['11', '11', '489', '2,20 %']
              '@ Seuil 0,86': ['10', '10', '490', '2,00 %']
              '@ Seuil 0,87': ['10', '10', '490', '2,00 %']
              '@ Seuil 0,88': ['9', '9', '491', '1,80 %']
              '@ Seuil 0,89': ['9', '9', '491', '1,80 %']
              '@ Seuil 0,90': ['9', '9', '491', '1,80 %']
              '@ Seuil 0,91': ['9', '9', '491', '1,80 %']
              '@ Seuil 0,92': ['9', '9', '491', '1,80 %']
              '@ Seuil 0,93': ['6', '6', '494', '1,20 %']
              '@ Seuil 0,94': ['6', '6', '494', '1,20 %']
              '@ Seuil 0,95': ['4', '4', '496', '0,80 %']
              '@ Seuil 0,96': ['4', '4', '496', '0,80 %']
              '@ Seuil 0,97': ['2', '2', '498', '0,40 %']
              '@ Seuil 0,98': ['2', '2', '498', '0,40 %']
              '@ Seuil 0,99': ['1', '1', '499', '0,20 %']
              '@ Seuil 1,00': ['0', '0', '500', '0,00 %']
        - formula:
            tex: \text{exactitude} = \frac{\mathrm{VP} + \mathrm{VN}}{n} = \frac{@ + @}{@} = @
            slots:
              '@ Seuil 0,00': ['333', '0', '833', '39,98 %']
              '@ Seuil 0,01': ['333', '189', '833', '62,67 %']
              '@ Seuil 0,02': ['331', '238', '833', '68,31 %']
              '@ Seuil 0,03': ['331', '267', '833', '71,79 %']
              '@ Seuil 0,04': ['330', '290', '833', '74,43 %']
              '@ Seuil 0,05': ['330', '305', '833', '76,23 %']
              '@ Seuil 0,06': ['330', '316', '833', '77,55 %']
              '@ Seuil 0,07': ['330', '324', '833', '78,51 %']
              '@ Seuil 0,08': ['328', '335', '833', '79,59 %']
              '@ Seuil 0,09': ['327', '346', '833', '80,79 %']
              '@ Seuil 0,10': ['327', '354', '833', '81,75 %']
              '@ Seuil 0,11': ['327', '358', '833', '82,23 %']
              '@ Seuil 0,12': ['327', '365', '833', '83,07 %']
              '@ Seuil 0,13': ['325', '368', '833', '83,19 %']
              '@ Seuil 0,14': ['324', '372', '833', '83,55 %']
              '@ Seuil 0,15': ['324', '376', '833', '84,03 %']
              '@ Seuil 0,16': ['323', '380', '833', '84,39 %']
              '@ Seuil 0,17': ['323', '388', '833', '85,35 %']
              '@ Seuil 0,18': ['321', '390', '833', '85,35 %']
              '@ Seuil 0,19': ['321', '394', '833', '85,83 %']
              '@ Seuil 0,20': ['319', '399', '833', '86,19 %']
              '@ Seuil 0,21': ['317', '402', '833', '86,31 %']
              '@ Seuil 0,22': ['317', '414', '833', '87,76 %']
              '@ Seuil 0,23': ['315', '415', '833', '87,64 %']
              '@ Seuil 0,24': ['314', '417', '833', '87,76 %']
              '@ Seuil 0,25': ['313', '419', '833', '87,88 %']
              '@ Seuil 0,26': ['313', '421', '833', '88,12 %']
              '@ Seuil 0,27': ['312', '424', '833', '88,36 %']
              '@ Seuil 0,28': ['312', '425', '833', '88,48 %']
              '@ Seuil 0,29': ['312', '427', '833', '88,72 %']
              '@ Seuil 0,30': ['310', '430', '833', '88,84 %']
              '@ Seuil 0,31': ['308', '433', '833', '88,96 %']
              '@ Seuil 0,32': ['307', '435', '833', '89,08 %']
              '@ Seuil 0,33': ['306', '437', '833', '89,20 %']
              '@ Seuil 0,34': ['306', '439', '833', '89,44 %']
              '@ Seuil 0,35': ['306', '440', '833', '89,56 %']
              '@ Seuil 0,36': ['305', '441', '833', '89,56 %']
              '@ Seuil 0,37': ['304', '443', '833', '89,68 %']
              '@ Seuil 0,38': ['303', '444', '833', '89,68 %']
              '@ Seuil 0,39': ['303', '445', '833', '89,80 %']
              '@ Seuil 0,40': ['300', '445', '833', '89,44 %']
              '@ Seuil 0,41': ['300', '446', '833', '89,56 %']
              '@ Seuil 0,42': ['300', '446', '833', '89,56 %']
              '@ Seuil 0,43': ['300', '448', '833', '89,80 %']
              '@ Seuil 0,44': ['299', '453', '833', '90,28 %']
              '@ Seuil 0,45': ['298', '456', '833', '90,52 %']
              '@ Seuil 0,46': ['297', '456', '833', '90,40 %']
              '@ Seuil 0,47': ['292', '460', '833', '90,28 %']
              '@ Seuil 0,48': ['291', '460', '833', '90,16 %']
              '@ Seuil 0,49': ['289', '460', '833', '89,92 %']
              '@ Seuil 0,50': ['286', '460', '833', '89,56 %']
              '@ Seuil 0,51': ['286', '460', '833', '89,56 %']
              '@ Seuil 0,52': ['286', '461', '833', '89,68 %']
              '@ Seuil 0,53': ['286', '463', '833', '89,92 %']
              '@ Seuil 0,54': ['286', '464', '833', '90,04 %']
              '@ Seuil 0,55': ['283', '464', '833', '89,68 %']
              '@ Seuil 0,56': ['283', '467', '833', '90,04 %']
              '@ Seuil 0,57': ['280', '468', '833', '89,80 %']
              '@ Seuil 0,58': ['277', '468', '833', '89,44 %']
              '@ Seuil 0,59': ['277', '471', '833', '89,80 %']
              '@ Seuil 0,60': ['275', '472', '833', '89,68 %']
              '@ Seuil 0,61': ['272', '472', '833', '89,32 %']
              '@ Seuil 0,62': ['271', '472', '833', '89,20 %']
              '@ Seuil 0,63': ['269', '473', '833', '89,08 %']
              '@ Seuil 0,64': ['268', '473', '833', '88,96 %']
              '@ Seuil 0,65': ['266', '473', '833', '88,72 %']
              '@ Seuil 0,66': ['264', '473', '833', '88,48 %']
              '@ Seuil 0,67': ['263', '473', '833', '88,36 %']
              '@ Seuil 0,68': ['261', '474', '833', '88,24 %']
              '@ Seuil 0,69': ['259', '477', '833', '88,36 %']
              '@ Seuil 0,70': ['259', '477', '833', '88,36 %']
              '@ Seuil 0,71': ['255', '478', '833', '88,00 %']
              '@ Seuil 0,72': ['253', '478', '833', '87,76 %']
              '@ Seuil 0,73': ['249', '479', '833', '87,39 %']
              '@ Seuil 0,74': ['244', '479', '833', '86,79 %']
              '@ Seuil 0,75': ['243', '481', '833', '86,91 %']
              '@ Seuil 0,76': ['243', '484', '833', '87,27 %']
              '@ Seuil 0,77': ['242', '484', '833', '87,15 %']
              '@ Seuil 0,78': ['240', '484', '833', '86,91 %']
              '@ Seuil 0,79': ['236', '485', '833', '86,55 %']
              '@ Seuil 0,80': ['235', '486', '833', '86,55 %']
              '@ Seuil 0,81': ['229', '486', '833', '85,83 %']
              '@ Seuil 0,82': ['226', '486', '833', '85,47 %']
              '@ Seuil 0,83': ['224', '487', '833', '85,35 %']
              '@ Seuil 0,84': ['221', '488', '833', '85,11 %']
              '@ Seuil 0,85': ['214', '489', '833', '84,39 %']
              '@ Seuil 0,86': ['210', '490', '833', '84,03 %']
              '@ Seuil 0,87': ['203', '490', '833', '83,19 %']
              '@ Seuil 0,88': ['198', '491', '833', '82,71 %']
              '@ Seuil 0,89': ['192', '491', '833', '81,99 %']
              '@ Seuil 0,90': ['188', '491', '833', '81,51 %']
              '@ Seuil 0,91': ['182', '491', '833', '80,79 %']
              '@ Seuil 0,92': ['175', '491', '833', '79,95 %']
              '@ Seuil 0,93': ['165', '494', '833', '79,11 %']
              '@ Seuil 0,94': ['159', '494', '833', '78,39 %']
              '@ Seuil 0,95': ['141', '496', '833', '76,47 %']
              '@ Seuil 0,96': ['123', '496', '833', '74,31 %']
              '@ Seuil 0,97': ['108', '498', '833', '72,75 %']
              '@ Seuil 0,98': ['84', '498', '833', '69,87 %']
              '@ Seuil 0,99': ['48', '499', '833', '65,67 %']
              '@ Seuil 1,00': ['0', '500', '833', '60,02 %']
      - - chart:
            caption: Courbe ROC
            alt: Rappel selon le taux de faux positifs ; la diagonale est le hasard. AUC de 0,961.
            ratio: 1.1
            x:
              label: Taux de faux positifs
              min: 0.0
              max: 1.0
              ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
              percent: false
              log: false
              categorical: false
            y:
              label: Rappel
              min: 0.0
              max: 1.0
              ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
              percent: false
              log: false
              categorical: false
            marks:
            - type: line
              colour: ['#858b94', '#8b919c']
              x: ~ 0 1 -
              y: ~ 0 1 -
              dashed: true
              width: 1.2
              silent: true
            - type: line
              colour: ['#0072b2', '#56b4e9']
              x: |-
                ~ 0 0 0.002 0.002 0.004 0.004 0.006 0.006
                ~ 0.008 0.008 0.01 0.01 0.012 0.012 0.014 0.014
                ~ 0.016 0.016 0.018 0.018 0.02 0.02 0.022 0.022
                ~ 0.024 0.024 0.026 0.026 0.028 0.028 0.03 0.03
                ~ 0.032 0.032 0.038 0.038 0.042 0.042 0.044 0.044
                ~ 0.046 0.046 0.048 0.048 0.054 0.054 0.056 0.056
                ~ 0.058 0.058 0.064 0.064 0.066 0.066 0.072 0.072
                ~ 0.08 0.08 0.082 0.082 0.084 0.084 0.088 0.088
                ~ 0.104 0.104 0.11 0.11 0.114 0.114 0.12 0.12
                ~ 0.13 0.13 0.132 0.132 0.136 0.136 0.142 0.142
                ~ 0.156 0.156 0.164 0.164 0.17 0.17 0.2 0.2
                ~ 0.202 0.202 0.206 0.206 0.22 0.22 0.224 0.224
                ~ 0.244 0.244 0.262 0.262 0.264 0.264 0.32 0.32
                ~ 0.348 0.348 0.35 0.35 0.42 0.42 0.558 0.558
                ~ 0.56 0.56 1
              y: |-
                ~ 0 0.11411411 0.11411411 0.1951952 0.1951952 0.32732733 0.32732733 0.34534535
                ~ 0.34534535 0.44744745 0.44744745 0.47747748 0.47747748 0.50750751 0.50750751 0.52252252
                ~ 0.52252252 0.52552553 0.52552553 0.60660661 0.60660661 0.63363363 0.63363363 0.66066066
                ~ 0.66066066 0.66366366 0.66366366 0.67267267 0.67267267 0.70870871 0.70870871 0.71471471
                ~ 0.71471471 0.72972973 0.72972973 0.73273273 0.73273273 0.75975976 0.75975976 0.77177177
                ~ 0.77177177 0.77777778 0.77777778 0.78378378 0.78378378 0.80780781 0.80780781 0.82882883
                ~ 0.82882883 0.83183183 0.83183183 0.84384384 0.84384384 0.84984985 0.84984985 0.85885886
                ~ 0.85885886 0.87687688 0.87687688 0.87987988 0.87987988 0.88588589 0.88588589 0.8978979
                ~ 0.8978979 0.9009009 0.9009009 0.90990991 0.90990991 0.91591592 0.91591592 0.91891892
                ~ 0.91891892 0.92192192 0.92192192 0.92492492 0.92492492 0.93093093 0.93093093 0.93693694
                ~ 0.93693694 0.93993994 0.93993994 0.94294294 0.94294294 0.95195195 0.95195195 0.95495495
                ~ 0.95495495 0.95795796 0.95795796 0.96396396 0.96396396 0.96696697 0.96696697 0.96996997
                ~ 0.96996997 0.97297297 0.97297297 0.97597598 0.97597598 0.98198198 0.98198198 0.98498498
                ~ 0.98498498 0.98798799 0.98798799 0.99099099 0.99099099 0.99399399 0.99399399 0.996997
                ~ 0.996997 1 1
              dashed: false
              width: 2.5
              silent: false
            - type: points
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Seuil 0,00': ~ 1
                '@ Seuil 0,01': ~ 0.622
                '@ Seuil 0,02': ~ 0.524
                '@ Seuil 0,03': ~ 0.466
                '@ Seuil 0,04': ~ 0.42
                '@ Seuil 0,05': ~ 0.39
                '@ Seuil 0,06': ~ 0.368
                '@ Seuil 0,07': ~ 0.352
                '@ Seuil 0,08': ~ 0.33
                '@ Seuil 0,09': ~ 0.308
                '@ Seuil 0,10': ~ 0.292
                '@ Seuil 0,11': ~ 0.284
                '@ Seuil 0,12': ~ 0.27
                '@ Seuil 0,13': ~ 0.264
                '@ Seuil 0,14': ~ 0.256
                '@ Seuil 0,15': ~ 0.248
                '@ Seuil 0,16': ~ 0.24
                '@ Seuil 0,17': ~ 0.224
                '@ Seuil 0,18': ~ 0.22
                '@ Seuil 0,19': ~ 0.212
                '@ Seuil 0,20': ~ 0.202
                '@ Seuil 0,21': ~ 0.196
                '@ Seuil 0,22': ~ 0.172
                '@ Seuil 0,23': ~ 0.17
                '@ Seuil 0,24': ~ 0.166
                '@ Seuil 0,25': ~ 0.162
                '@ Seuil 0,26': ~ 0.158
                '@ Seuil 0,27': ~ 0.152
                '@ Seuil 0,28': ~ 0.15
                '@ Seuil 0,29': ~ 0.146
                '@ Seuil 0,30': ~ 0.14
                '@ Seuil 0,31': ~ 0.134
                '@ Seuil 0,32': ~ 0.13
                '@ Seuil 0,33': ~ 0.126
                '@ Seuil 0,34': ~ 0.122
                '@ Seuil 0,35': ~ 0.12
                '@ Seuil 0,36': ~ 0.118
                '@ Seuil 0,37': ~ 0.114
                '@ Seuil 0,38': ~ 0.112
                '@ Seuil 0,39': ~ 0.11
                '@ Seuil 0,40': ~ 0.11
                '@ Seuil 0,41': ~ 0.108
                '@ Seuil 0,42': ~ 0.108
                '@ Seuil 0,43': ~ 0.104
                '@ Seuil 0,44': ~ 0.094
                '@ Seuil 0,45': ~ 0.088
                '@ Seuil 0,46': ~ 0.088
                '@ Seuil 0,47': ~ 0.08
                '@ Seuil 0,48': ~ 0.08
                '@ Seuil 0,49': ~ 0.08
                '@ Seuil 0,50': ~ 0.08
                '@ Seuil 0,51': ~ 0.08
                '@ Seuil 0,52': ~ 0.078
                '@ Seuil 0,53': ~ 0.074
                '@ Seuil 0,54': ~ 0.072
                '@ Seuil 0,55': ~ 0.072
                '@ Seuil 0,56': ~ 0.066
                '@ Seuil 0,57': ~ 0.064
                '@ Seuil 0,58': ~ 0.064
                '@ Seuil 0,59': ~ 0.058
                '@ Seuil 0,60': ~ 0.056
                '@ Seuil 0,61': ~ 0.056
                '@ Seuil 0,62': ~ 0.056
                '@ Seuil 0,63': ~ 0.054
                '@ Seuil 0,64': ~ 0.054
                '@ Seuil 0,65': ~ 0.054
                '@ Seuil 0,66': ~ 0.054
                '@ Seuil 0,67': ~ 0.054
                '@ Seuil 0,68': ~ 0.052
                '@ Seuil 0,69': ~ 0.046
                '@ Seuil 0,70': ~ 0.046
                '@ Seuil 0,71': ~ 0.044
                '@ Seuil 0,72': ~ 0.044
                '@ Seuil 0,73': ~ 0.042
                '@ Seuil 0,74': ~ 0.042
                '@ Seuil 0,75': ~ 0.038
                '@ Seuil 0,76': ~ 0.032
                '@ Seuil 0,77': ~ 0.032
                '@ Seuil 0,78': ~ 0.032
                '@ Seuil 0,79': ~ 0.03
                '@ Seuil 0,80': ~ 0.028
                '@ Seuil 0,81': ~ 0.028
                '@ Seuil 0,82': ~ 0.028
                '@ Seuil 0,83': ~ 0.026
                '@ Seuil 0,84': ~ 0.024
                '@ Seuil 0,85': ~ 0.022
                '@ Seuil 0,86': ~ 0.02
                '@ Seuil 0,87': ~ 0.02
                '@ Seuil 0,88': ~ 0.018
                '@ Seuil 0,89': ~ 0.018
                '@ Seuil 0,90': ~ 0.018
                '@ Seuil 0,91': ~ 0.018
                '@ Seuil 0,92': ~ 0.018
                '@ Seuil 0,93': ~ 0.012
                '@ Seuil 0,94': ~ 0.012
                '@ Seuil 0,95': ~ 0.008
                '@ Seuil 0,96': ~ 0.008
                '@ Seuil 0,97': ~ 0.004
                '@ Seuil 0,98': ~ 0.004
                '@ Seuil 0,99': ~ 0.002
                '@ Seuil 1,00': ~ 0
              y:
                '@ Seuil 0,00': ~ 1
                '@ Seuil 0,01': ~ 1
                '@ Seuil 0,02': ~ 0.99399399
                '@ Seuil 0,03': ~ 0.99399399
                '@ Seuil 0,04': ~ 0.99099099
                '@ Seuil 0,05': ~ 0.99099099
                '@ Seuil 0,06': ~ 0.99099099
                '@ Seuil 0,07': ~ 0.99099099
                '@ Seuil 0,08': ~ 0.98498498
                '@ Seuil 0,09': ~ 0.98198198
                '@ Seuil 0,10': ~ 0.98198198
                '@ Seuil 0,11': ~ 0.98198198
                '@ Seuil 0,12': ~ 0.98198198
                '@ Seuil 0,13': ~ 0.97597598
                '@ Seuil 0,14': ~ 0.97297297
                '@ Seuil 0,15': ~ 0.97297297
                '@ Seuil 0,16': ~ 0.96996997
                '@ Seuil 0,17': ~ 0.96996997
                '@ Seuil 0,18': ~ 0.96396396
                '@ Seuil 0,19': ~ 0.96396396
                '@ Seuil 0,20': ~ 0.95795796
                '@ Seuil 0,21': ~ 0.95195195
                '@ Seuil 0,22': ~ 0.95195195
                '@ Seuil 0,23': ~ 0.94594595
                '@ Seuil 0,24': ~ 0.94294294
                '@ Seuil 0,25': ~ 0.93993994
                '@ Seuil 0,26': ~ 0.93993994
                '@ Seuil 0,27': ~ 0.93693694
                '@ Seuil 0,28': ~ 0.93693694
                '@ Seuil 0,29': ~ 0.93693694
                '@ Seuil 0,30': ~ 0.93093093
                '@ Seuil 0,31': ~ 0.92492492
                '@ Seuil 0,32': ~ 0.92192192
                '@ Seuil 0,33': ~ 0.91891892
                '@ Seuil 0,34': ~ 0.91891892
                '@ Seuil 0,35': ~ 0.91891892
                '@ Seuil 0,36': ~ 0.91591592
                '@ Seuil 0,37': ~ 0.91291291
                '@ Seuil 0,38': ~ 0.90990991
                '@ Seuil 0,39': ~ 0.90990991
                '@ Seuil 0,40': ~ 0.9009009
                '@ Seuil 0,41': ~ 0.9009009
                '@ Seuil 0,42': ~ 0.9009009
                '@ Seuil 0,43': ~ 0.9009009
                '@ Seuil 0,44': ~ 0.8978979
                '@ Seuil 0,45': ~ 0.89489489
                '@ Seuil 0,46': ~ 0.89189189
                '@ Seuil 0,47': ~ 0.87687688
                '@ Seuil 0,48': ~ 0.87387387
                '@ Seuil 0,49': ~ 0.86786787
                '@ Seuil 0,50': ~ 0.85885886
                '@ Seuil 0,51': ~ 0.85885886
                '@ Seuil 0,52': ~ 0.85885886
                '@ Seuil 0,53': ~ 0.85885886
                '@ Seuil 0,54': ~ 0.85885886
                '@ Seuil 0,55': ~ 0.84984985
                '@ Seuil 0,56': ~ 0.84984985
                '@ Seuil 0,57': ~ 0.84084084
                '@ Seuil 0,58': ~ 0.83183183
                '@ Seuil 0,59': ~ 0.83183183
                '@ Seuil 0,60': ~ 0.82582583
                '@ Seuil 0,61': ~ 0.81681682
                '@ Seuil 0,62': ~ 0.81381381
                '@ Seuil 0,63': ~ 0.80780781
                '@ Seuil 0,64': ~ 0.8048048
                '@ Seuil 0,65': ~ 0.7987988
                '@ Seuil 0,66': ~ 0.79279279
                '@ Seuil 0,67': ~ 0.78978979
                '@ Seuil 0,68': ~ 0.78378378
                '@ Seuil 0,69': ~ 0.77777778
                '@ Seuil 0,70': ~ 0.77777778
                '@ Seuil 0,71': ~ 0.76576577
                '@ Seuil 0,72': ~ 0.75975976
                '@ Seuil 0,73': ~ 0.74774775
                '@ Seuil 0,74': ~ 0.73273273
                '@ Seuil 0,75': ~ 0.72972973
                '@ Seuil 0,76': ~ 0.72972973
                '@ Seuil 0,77': ~ 0.72672673
                '@ Seuil 0,78': ~ 0.72072072
                '@ Seuil 0,79': ~ 0.70870871
                '@ Seuil 0,80': ~ 0.70570571
                '@ Seuil 0,81': ~ 0.68768769
                '@ Seuil 0,82': ~ 0.67867868
                '@ Seuil 0,83': ~ 0.67267267
                '@ Seuil 0,84': ~ 0.66366366
                '@ Seuil 0,85': ~ 0.64264264
                '@ Seuil 0,86': ~ 0.63063063
                '@ Seuil 0,87': ~ 0.60960961
                '@ Seuil 0,88': ~ 0.59459459
                '@ Seuil 0,89': ~ 0.57657658
                '@ Seuil 0,90': ~ 0.56456456
                '@ Seuil 0,91': ~ 0.54654655
                '@ Seuil 0,92': ~ 0.52552553
                '@ Seuil 0,93': ~ 0.4954955
                '@ Seuil 0,94': ~ 0.47747748
                '@ Seuil 0,95': ~ 0.42342342
                '@ Seuil 0,96': ~ 0.36936937
                '@ Seuil 0,97': ~ 0.32432432
                '@ Seuil 0,98': ~ 0.25225225
                '@ Seuil 0,99': ~ 0.14414414
                '@ Seuil 1,00': ~ 0
              shape: circle
              size: 5.5
              opacity: 1
        - chart:
            caption: Précision-rappel
            alt: Précision selon le rappel ; le pointillé marque la prévalence, 40,0 %. Précision moyenne de 0,938.
            ratio: 1.1
            x:
              label: Rappel
              min: 0.0
              max: 1.0
              ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
              percent: false
              log: false
              categorical: false
            y:
              label: Précision
              min: 0.0
              max: 1.0
              ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
              percent: false
              log: false
              categorical: false
            marks:
            - type: rule
              colour: ['#858b94', '#8b919c']
              y: ~ 0.3997599
              dashed: true
            - type: line
              colour: ['#0072b2', '#56b4e9']
              x: |-
                ~ 0.003003003 0.11411411 0.11411411 0.11711712 0.12012012 0.12312312 0.12612613 0.12912913
                ~ 0.13213213 0.13513514 0.13813814 0.14114114 0.14414414 0.14714715 0.15015015 0.15315315
                ~ 0.15615616 0.15915916 0.16216216 0.16516517 0.16816817 0.17117117 0.17417417 0.17717718
                ~ 0.18018018 0.18318318 0.18618619 0.18918919 0.19219219 0.1951952 0.1951952 0.1981982
                ~ 0.2012012 0.2042042 0.20720721 0.21021021 0.21321321 0.21621622 0.21921922 0.22222222
                ~ 0.22522523 0.22822823 0.23123123 0.23423423 0.23723724 0.24024024 0.24324324 0.24624625
                ~ 0.24924925 0.25225225 0.25525526 0.25825826 0.26126126 0.26426426 0.26726727 0.27027027
                ~ 0.27327327 0.27627628 0.27927928 0.28228228 0.28528529 0.28828829 0.29129129 0.29429429
                ~ 0.2972973 0.3003003 0.3033033 0.30630631 0.30930931 0.31231231 0.31531532 0.31831832
                ~ 0.32132132 0.32432432 0.32732733 0.32732733 0.33033033 0.33333333 0.33633634 0.33933934
                ~ 0.34234234 0.34534535 0.34534535 0.34834835 0.35135135 0.35435435 0.35735736 0.36036036
                ~ 0.36336336 0.36636637 0.36936937 0.37237237 0.37537538 0.37837838 0.38138138 0.38438438
                ~ 0.38738739 0.39039039 0.39339339 0.3963964 0.3993994 0.4024024 0.40540541 0.40840841
                ~ 0.41141141 0.41441441 0.41741742 0.42042042 0.42342342 0.42642643 0.42942943 0.43243243
                ~ 0.43543544 0.43843844 0.44144144 0.44444444 0.44744745 0.44744745 0.45045045 0.45345345
                ~ 0.45645646 0.45945946 0.46246246 0.46546547 0.46846847 0.47147147 0.47447447 0.47747748
                ~ 0.47747748 0.48048048 0.48348348 0.48648649 0.48948949 0.49249249 0.4954955 0.4984985
                ~ 0.5015015 0.5045045 0.50750751 0.50750751 0.51051051 0.51351351 0.51651652 0.51951952
                ~ 0.52252252 0.52252252 0.52552553 0.52552553 0.52852853 0.53153153 0.53453453 0.53753754
                ~ 0.54054054 0.54354354 0.54654655 0.54954955 0.55255255 0.55555556 0.55855856 0.56156156
                ~ 0.56456456 0.56756757 0.57057057 0.57357357 0.57657658 0.57957958 0.58258258 0.58558559
                ~ 0.58858859 0.59159159 0.59459459 0.5975976 0.6006006 0.6036036 0.60660661 0.60660661
                ~ 0.60960961 0.61261261 0.61561562 0.61861862 0.62162162 0.62462462 0.62762763 0.63063063
                ~ 0.63363363 0.63363363 0.63663664 0.63963964 0.64264264 0.64564565 0.64864865 0.65165165
                ~ 0.65465465 0.65765766 0.66066066 0.66066066 0.66366366 0.66366366 0.66666667 0.66966967
                ~ 0.67267267 0.67267267 0.67567568 0.67867868 0.68168168 0.68468468 0.68768769 0.69069069
                ~ 0.69369369 0.6966967 0.6996997 0.7027027 0.70570571 0.70870871 0.70870871 0.71171171
                ~ 0.71471471 0.71471471 0.71771772 0.72072072 0.72372372 0.72672673 0.72972973 0.72972973
                ~ 0.73273273 0.73273273 0.73573574 0.73873874 0.74174174 0.74474474 0.74774775 0.75075075
                ~ 0.75375375 0.75675676 0.75975976 0.75975976 0.76276276 0.76576577 0.76876877 0.77177177
                ~ 0.77177177 0.77477477 0.77777778 0.77777778 0.78078078 0.78378378 0.78378378 0.78678679
                ~ 0.78978979 0.79279279 0.7957958 0.7987988 0.8018018 0.8048048 0.80780781 0.80780781
                ~ 0.81081081 0.81381381 0.81681682 0.81981982 0.82282282 0.82582583 0.82882883 0.82882883
                ~ 0.83183183 0.83183183 0.83483483 0.83783784 0.84084084 0.84384384 0.84384384 0.84684685
                ~ 0.84984985 0.84984985 0.85285285 0.85585586 0.85885886 0.85885886 0.86186186 0.86486486
                ~ 0.86786787 0.87087087 0.87387387 0.87687688 0.87687688 0.87987988 0.87987988 0.88288288
                ~ 0.88588589 0.88588589 0.88888889 0.89189189 0.89489489 0.8978979 0.8978979 0.9009009
                ~ 0.9009009 0.9039039 0.90690691 0.90990991 0.90990991 0.91291291 0.91591592 0.91591592
                ~ 0.91891892 0.91891892 0.92192192 0.92192192 0.92492492 0.92492492 0.92792793 0.93093093
                ~ 0.93093093 0.93393393 0.93693694 0.93693694 0.93993994 0.93993994 0.94294294 0.94294294
                ~ 0.94594595 0.94894895 0.95195195 0.95195195 0.95495495 0.95495495 0.95795796 0.95795796
                ~ 0.96096096 0.96396396 0.96396396 0.96696697 0.96696697 0.96996997 0.96996997 0.97297297
                ~ 0.97297297 0.97597598 0.97597598 0.97897898 0.98198198 0.98198198 0.98498498 0.98498498
                ~ 0.98798799 0.98798799 0.99099099 0.99099099 0.99399399 0.99399399 0.996997 0.996997
                ~ 1 1
              y: |-
                ~ 1 1 0.97435897 0.975 0.97560976 0.97619048 0.97674419 0.97727273
                ~ 0.97777778 0.97826087 0.9787234 0.97916667 0.97959184 0.98 0.98039216 0.98076923
                ~ 0.98113208 0.98148148 0.98181818 0.98214286 0.98245614 0.98275862 0.98305085 0.98333333
                ~ 0.98360656 0.98387097 0.98412698 0.984375 0.98461538 0.98484848 0.97014925 0.97058824
                ~ 0.97101449 0.97142857 0.97183099 0.97222222 0.97260274 0.97297297 0.97333333 0.97368421
                ~ 0.97402597 0.97435897 0.97468354 0.975 0.97530864 0.97560976 0.97590361 0.97619048
                ~ 0.97647059 0.97674419 0.97701149 0.97727273 0.97752809 0.97777778 0.97802198 0.97826087
                ~ 0.97849462 0.9787234 0.97894737 0.97916667 0.97938144 0.97959184 0.97979798 0.98
                ~ 0.98019802 0.98039216 0.98058252 0.98076923 0.98095238 0.98113208 0.98130841 0.98148148
                ~ 0.98165138 0.98181818 0.98198198 0.97321429 0.97345133 0.97368421 0.97391304 0.97413793
                ~ 0.97435897 0.97457627 0.96638655 0.96666667 0.96694215 0.96721311 0.96747967 0.96774194
                ~ 0.968 0.96825397 0.96850394 0.96875 0.96899225 0.96923077 0.96946565 0.96969697
                ~ 0.96992481 0.97014925 0.97037037 0.97058824 0.97080292 0.97101449 0.97122302 0.97142857
                ~ 0.97163121 0.97183099 0.97202797 0.97222222 0.97241379 0.97260274 0.97278912 0.97297297
                ~ 0.97315436 0.97333333 0.97350993 0.97368421 0.97385621 0.96753247 0.96774194 0.96794872
                ~ 0.96815287 0.96835443 0.96855346 0.96875 0.9689441 0.9691358 0.96932515 0.9695122
                ~ 0.96363636 0.96385542 0.96407186 0.96428571 0.96449704 0.96470588 0.96491228 0.96511628
                ~ 0.96531792 0.96551724 0.96571429 0.96022727 0.96045198 0.96067416 0.96089385 0.96111111
                ~ 0.96132597 0.95604396 0.95628415 0.95108696 0.95135135 0.9516129 0.95187166 0.95212766
                ~ 0.95238095 0.95263158 0.95287958 0.953125 0.95336788 0.95360825 0.95384615 0.95408163
                ~ 0.95431472 0.95454545 0.95477387 0.955 0.95522388 0.95544554 0.95566502 0.95588235
                ~ 0.95609756 0.95631068 0.95652174 0.95673077 0.9569378 0.95714286 0.95734597 0.95283019
                ~ 0.95305164 0.95327103 0.95348837 0.9537037 0.95391705 0.95412844 0.9543379 0.95454545
                ~ 0.95475113 0.95045045 0.95067265 0.95089286 0.95111111 0.95132743 0.95154185 0.95175439
                ~ 0.95196507 0.95217391 0.95238095 0.94827586 0.94849785 0.94444444 0.94468085 0.94491525
                ~ 0.94514768 0.94117647 0.94142259 0.94166667 0.94190871 0.94214876 0.94238683 0.94262295
                ~ 0.94285714 0.94308943 0.94331984 0.94354839 0.9437751 0.944 0.94023904 0.94047619
                ~ 0.94071146 0.93700787 0.9372549 0.9375 0.93774319 0.9379845 0.93822394 0.92748092
                ~ 0.92775665 0.92075472 0.92105263 0.92134831 0.92164179 0.92193309 0.92222222 0.92250923
                ~ 0.92279412 0.92307692 0.92335766 0.92 0.92028986 0.92057762 0.92086331 0.92114695
                ~ 0.91785714 0.91814947 0.91843972 0.91519435 0.91549296 0.91578947 0.90625 0.90657439
                ~ 0.90689655 0.90721649 0.90753425 0.90784983 0.90816327 0.90847458 0.90878378 0.90572391
                ~ 0.90604027 0.90635452 0.90666667 0.90697674 0.90728477 0.90759076 0.90789474 0.90491803
                ~ 0.90522876 0.89644013 0.89677419 0.89710611 0.8974359 0.89776358 0.89490446 0.8952381
                ~ 0.89556962 0.88714734 0.8875 0.88785047 0.88819876 0.87730061 0.87767584 0.87804878
                ~ 0.87841945 0.87878788 0.87915408 0.87951807 0.87687688 0.87724551 0.87462687 0.875
                ~ 0.87537092 0.87020649 0.87058824 0.87096774 0.87134503 0.87172012 0.85185185 0.85227273
                ~ 0.84507042 0.84550562 0.84593838 0.84636872 0.84166667 0.84210526 0.84254144 0.83561644
                ~ 0.83606557 0.82479784 0.82526882 0.8230563 0.82352941 0.81914894 0.81962865 0.82010582
                ~ 0.81364829 0.81413613 0.81462141 0.8 0.80051151 0.79240506 0.79292929 0.78696742
                ~ 0.7875 0.78802993 0.78855721 0.76019185 0.76076555 0.75894988 0.75952381 0.75592417
                ~ 0.75650118 0.75707547 0.74477958 0.74537037 0.74193548 0.74252874 0.7258427 0.7264574
                ~ 0.71208791 0.7127193 0.71115974 0.71179039 0.7124183 0.67145791 0.67213115 0.65338645
                ~ 0.65407555 0.65277778 0.65346535 0.61111111 0.61182994 0.54262295 0.54337152 0.54248366
                ~ 0.54323002 0.3997599
              dashed: false
              width: 2.5
              silent: false
            - type: points
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Seuil 0,00': ~ 1
                '@ Seuil 0,01': ~ 1
                '@ Seuil 0,02': ~ 0.99399399
                '@ Seuil 0,03': ~ 0.99399399
                '@ Seuil 0,04': ~ 0.99099099
                '@ Seuil 0,05': ~ 0.99099099
                '@ Seuil 0,06': ~ 0.99099099
                '@ Seuil 0,07': ~ 0.99099099
                '@ Seuil 0,08': ~ 0.98498498
                '@ Seuil 0,09': ~ 0.98198198
                '@ Seuil 0,10': ~ 0.98198198
                '@ Seuil 0,11': ~ 0.98198198
                '@ Seuil 0,12': ~ 0.98198198
                '@ Seuil 0,13': ~ 0.97597598
                '@ Seuil 0,14': ~ 0.97297297
                '@ Seuil 0,15': ~ 0.97297297
                '@ Seuil 0,16': ~ 0.96996997
                '@ Seuil 0,17': ~ 0.96996997
                '@ Seuil 0,18': ~ 0.96396396
                '@ Seuil 0,19': ~ 0.96396396
                '@ Seuil 0,20': ~ 0.95795796
                '@ Seuil 0,21': ~ 0.95195195
                '@ Seuil 0,22': ~ 0.95195195
                '@ Seuil 0,23': ~ 0.94594595
                '@ Seuil 0,24': ~ 0.94294294
                '@ Seuil 0,25': ~ 0.93993994
                '@ Seuil 0,26': ~ 0.93993994
                '@ Seuil 0,27': ~ 0.93693694
                '@ Seuil 0,28': ~ 0.93693694
                '@ Seuil 0,29': ~ 0.93693694
                '@ Seuil 0,30': ~ 0.93093093
                '@ Seuil 0,31': ~ 0.92492492
                '@ Seuil 0,32': ~ 0.92192192
                '@ Seuil 0,33': ~ 0.91891892
                '@ Seuil 0,34': ~ 0.91891892
                '@ Seuil 0,35': ~ 0.91891892
                '@ Seuil 0,36': ~ 0.91591592
                '@ Seuil 0,37': ~ 0.91291291
                '@ Seuil 0,38': ~ 0.90990991
                '@ Seuil 0,39': ~ 0.90990991
                '@ Seuil 0,40': ~ 0.9009009
                '@ Seuil 0,41': ~ 0.9009009
                '@ Seuil 0,42': ~ 0.9009009
                '@ Seuil 0,43': ~ 0.9009009
                '@ Seuil 0,44': ~ 0.8978979
                '@ Seuil 0,45': ~ 0.89489489
                '@ Seuil 0,46': ~ 0.89189189
                '@ Seuil 0,47': ~ 0.87687688
                '@ Seuil 0,48': ~ 0.87387387
                '@ Seuil 0,49': ~ 0.86786787
                '@ Seuil 0,50': ~ 0.85885886
                '@ Seuil 0,51': ~ 0.85885886
                '@ Seuil 0,52': ~ 0.85885886
                '@ Seuil 0,53': ~ 0.85885886
                '@ Seuil 0,54': ~ 0.85885886
                '@ Seuil 0,55': ~ 0.84984985
                '@ Seuil 0,56': ~ 0.84984985
                '@ Seuil 0,57': ~ 0.84084084
                '@ Seuil 0,58': ~ 0.83183183
                '@ Seuil 0,59': ~ 0.83183183
                '@ Seuil 0,60': ~ 0.82582583
                '@ Seuil 0,61': ~ 0.81681682
                '@ Seuil 0,62': ~ 0.81381381
                '@ Seuil 0,63': ~ 0.80780781
                '@ Seuil 0,64': ~ 0.8048048
                '@ Seuil 0,65': ~ 0.7987988
                '@ Seuil 0,66': ~ 0.79279279
                '@ Seuil 0,67': ~ 0.78978979
                '@ Seuil 0,68': ~ 0.78378378
                '@ Seuil 0,69': ~ 0.77777778
                '@ Seuil 0,70': ~ 0.77777778
                '@ Seuil 0,71': ~ 0.76576577
                '@ Seuil 0,72': ~ 0.75975976
                '@ Seuil 0,73': ~ 0.74774775
                '@ Seuil 0,74': ~ 0.73273273
                '@ Seuil 0,75': ~ 0.72972973
                '@ Seuil 0,76': ~ 0.72972973
                '@ Seuil 0,77': ~ 0.72672673
                '@ Seuil 0,78': ~ 0.72072072
                '@ Seuil 0,79': ~ 0.70870871
                '@ Seuil 0,80': ~ 0.70570571
                '@ Seuil 0,81': ~ 0.68768769
                '@ Seuil 0,82': ~ 0.67867868
                '@ Seuil 0,83': ~ 0.67267267
                '@ Seuil 0,84': ~ 0.66366366
                '@ Seuil 0,85': ~ 0.64264264
                '@ Seuil 0,86': ~ 0.63063063
                '@ Seuil 0,87': ~ 0.60960961
                '@ Seuil 0,88': ~ 0.59459459
                '@ Seuil 0,89': ~ 0.57657658
                '@ Seuil 0,90': ~ 0.56456456
                '@ Seuil 0,91': ~ 0.54654655
                '@ Seuil 0,92': ~ 0.52552553
                '@ Seuil 0,93': ~ 0.4954955
                '@ Seuil 0,94': ~ 0.47747748
                '@ Seuil 0,95': ~ 0.42342342
                '@ Seuil 0,96': ~ 0.36936937
                '@ Seuil 0,97': ~ 0.32432432
                '@ Seuil 0,98': ~ 0.25225225
                '@ Seuil 0,99': ~ 0.14414414
                '@ Seuil 1,00': ~ 0
              y:
                '@ Seuil 0,00': ~ 0.3997599
                '@ Seuil 0,01': ~ 0.51708075
                '@ Seuil 0,02': ~ 0.55817875
                '@ Seuil 0,03': ~ 0.58687943
                '@ Seuil 0,04': ~ 0.61111111
                '@ Seuil 0,05': ~ 0.62857143
                '@ Seuil 0,06': ~ 0.64202335
                '@ Seuil 0,07': ~ 0.65217391
                '@ Seuil 0,08': ~ 0.6653144
                '@ Seuil 0,09': ~ 0.67983368
                '@ Seuil 0,10': ~ 0.69133192
                '@ Seuil 0,11': ~ 0.69722814
                '@ Seuil 0,12': ~ 0.70779221
                '@ Seuil 0,13': ~ 0.71115974
                '@ Seuil 0,14': ~ 0.71681416
                '@ Seuil 0,15': ~ 0.72321429
                '@ Seuil 0,16': ~ 0.72911964
                '@ Seuil 0,17': ~ 0.74252874
                '@ Seuil 0,18': ~ 0.74477958
                '@ Seuil 0,19': ~ 0.75175644
                '@ Seuil 0,20': ~ 0.75952381
                '@ Seuil 0,21': ~ 0.76385542
                '@ Seuil 0,22': ~ 0.7866005
                '@ Seuil 0,23': ~ 0.7875
                '@ Seuil 0,24': ~ 0.79093199
                '@ Seuil 0,25': ~ 0.79441624
                '@ Seuil 0,26': ~ 0.79846939
                '@ Seuil 0,27': ~ 0.80412371
                '@ Seuil 0,28': ~ 0.80620155
                '@ Seuil 0,29': ~ 0.81038961
                '@ Seuil 0,30': ~ 0.81578947
                '@ Seuil 0,31': ~ 0.82133333
                '@ Seuil 0,32': ~ 0.82526882
                '@ Seuil 0,33': ~ 0.82926829
                '@ Seuil 0,34': ~ 0.83378747
                '@ Seuil 0,35': ~ 0.83606557
                '@ Seuil 0,36': ~ 0.83791209
                '@ Seuil 0,37': ~ 0.84210526
                '@ Seuil 0,38': ~ 0.84401114
                '@ Seuil 0,39': ~ 0.84636872
                '@ Seuil 0,40': ~ 0.84507042
                '@ Seuil 0,41': ~ 0.84745763
                '@ Seuil 0,42': ~ 0.84745763
                '@ Seuil 0,43': ~ 0.85227273
                '@ Seuil 0,44': ~ 0.86416185
                '@ Seuil 0,45': ~ 0.87134503
                '@ Seuil 0,46': ~ 0.87096774
                '@ Seuil 0,47': ~ 0.87951807
                '@ Seuil 0,48': ~ 0.87915408
                '@ Seuil 0,49': ~ 0.87841945
                '@ Seuil 0,50': ~ 0.87730061
                '@ Seuil 0,51': ~ 0.87730061
                '@ Seuil 0,52': ~ 0.88
                '@ Seuil 0,53': ~ 0.88544892
                '@ Seuil 0,54': ~ 0.88819876
                '@ Seuil 0,55': ~ 0.88714734
                '@ Seuil 0,56': ~ 0.89556962
                '@ Seuil 0,57': ~ 0.8974359
                '@ Seuil 0,58': ~ 0.89644013
                '@ Seuil 0,59': ~ 0.90522876
                '@ Seuil 0,60': ~ 0.90759076
                '@ Seuil 0,61': ~ 0.90666667
                '@ Seuil 0,62': ~ 0.90635452
                '@ Seuil 0,63': ~ 0.90878378
                '@ Seuil 0,64': ~ 0.90847458
                '@ Seuil 0,65': ~ 0.90784983
                '@ Seuil 0,66': ~ 0.90721649
                '@ Seuil 0,67': ~ 0.90689655
                '@ Seuil 0,68': ~ 0.90940767
                '@ Seuil 0,69': ~ 0.91843972
                '@ Seuil 0,70': ~ 0.91843972
                '@ Seuil 0,71': ~ 0.92057762
                '@ Seuil 0,72': ~ 0.92
                '@ Seuil 0,73': ~ 0.92222222
                '@ Seuil 0,74': ~ 0.92075472
                '@ Seuil 0,75': ~ 0.92748092
                '@ Seuil 0,76': ~ 0.93822394
                '@ Seuil 0,77': ~ 0.9379845
                '@ Seuil 0,78': ~ 0.9375
                '@ Seuil 0,79': ~ 0.94023904
                '@ Seuil 0,80': ~ 0.9437751
                '@ Seuil 0,81': ~ 0.94238683
                '@ Seuil 0,82': ~ 0.94166667
                '@ Seuil 0,83': ~ 0.94514768
                '@ Seuil 0,84': ~ 0.94849785
                '@ Seuil 0,85': ~ 0.95111111
                '@ Seuil 0,86': ~ 0.95454545
                '@ Seuil 0,87': ~ 0.95305164
                '@ Seuil 0,88': ~ 0.95652174
                '@ Seuil 0,89': ~ 0.95522388
                '@ Seuil 0,90': ~ 0.95431472
                '@ Seuil 0,91': ~ 0.95287958
                '@ Seuil 0,92': ~ 0.95108696
                '@ Seuil 0,93': ~ 0.96491228
                '@ Seuil 0,94': ~ 0.96363636
                '@ Seuil 0,95': ~ 0.97241379
                '@ Seuil 0,96': ~ 0.96850394
                '@ Seuil 0,97': ~ 0.98181818
                '@ Seuil 0,98': ~ 0.97674419
                '@ Seuil 0,99': ~ 0.97959184
                '@ Seuil 1,00': ~ -
              shape: circle
              size: 5.5
              opacity: 1
        - chart:
            caption: Coût total selon le seuil
            alt:
              '@ Coût d''un défaut manqué 1': 'Le coût vaut 500 au seuil 0 et 333 au seuil 1. Minimum : 79 au seuil de 0,45.'
              '@ Coût d''un défaut manqué 2': 'Le coût vaut 500 au seuil 0 et 666 au seuil 1. Minimum : 114 au seuil de 0,35.'
              '@ Coût d''un défaut manqué 5': 'Le coût vaut 500 au seuil 0 et 1 665 au seuil 1. Minimum : 162 au seuil de 0,17.'
              '@ Coût d''un défaut manqué 10': 'Le coût vaut 500 au seuil 0 et 3 330 au seuil 1. Minimum : 195 au seuil de 0,12.'
            ratio: 1.7
            x:
              label: Seuil
              min: 0.0
              max: 1.0
              ticks:
              - [0.0, '0']
              - [0.2, '0,2']
              - [0.4, '0,4']
              - [0.6, '0,6']
              - [0.8, '0,8']
              - [1.0, '1']
              percent: false
              log: false
              categorical: false
            y:
              label: Coût total
              min: 0.0
              max:
                '@ Coût d''un défaut manqué 1': 497.7
                '@ Coût d''un défaut manqué 2': 699.3
                '@ Coût d''un défaut manqué 5': 1748.25
                '@ Coût d''un défaut manqué 10': 3496.5
              ticks:
                '@ Coût d''un défaut manqué 1':
                - [0.0, '0']
                - [100.0, '100']
                - [200.0, '200']
                - [300.0, '300']
                - [400.0, '400']
                '@ Coût d''un défaut manqué 2': [[0.0, '0'], [200.0, '200'], [400.0, '400'], [600.0, '600']]
                '@ Coût d''un défaut manqué 5': [[0.0, '0'], [500.0, '500'], [1000.0, 1 000], [1500.0, 1 500]]
                '@ Coût d''un défaut manqué 10': [[0.0, '0'], [1000.0, 1 000], [2000.0, 2 000], [3000.0, 3 000]]
              percent: false
              log: false
              categorical: false
            marks:
            - type: line
              colour: ['#7b2d6b', '#f0c6e4']
              x: |-
                ~ 0 0.01 0.02 0.03 0.04 0.05 0.06 0.07
                ~ 0.08 0.09 0.1 0.11 0.12 0.13 0.14 0.15
                ~ 0.16 0.17 0.18 0.19 0.2 0.21 0.22 0.23
                ~ 0.24 0.25 0.26 0.27 0.28 0.29 0.3 0.31
                ~ 0.32 0.33 0.34 0.35 0.36 0.37 0.38 0.39
                ~ 0.4 0.41 0.42 0.43 0.44 0.45 0.46 0.47
                ~ 0.48 0.49 0.5 0.51 0.52 0.53 0.54 0.55
                ~ 0.56 0.57 0.58 0.59 0.6 0.61 0.62 0.63
                ~ 0.64 0.65 0.66 0.67 0.68 0.69 0.7 0.71
                ~ 0.72 0.73 0.74 0.75 0.76 0.77 0.78 0.79
                ~ 0.8 0.81 0.82 0.83 0.84 0.85 0.86 0.87
                ~ 0.88 0.89 0.9 0.91 0.92 0.93 0.94 0.95
                ~ 0.96 0.97 0.98 0.99 1
              y:
                '@ Coût d''un défaut manqué 1': |-
                  ~ 500 311 264 235 213 198 187 179
                  ~ 170 160 152 148 141 140 137 133
                  ~ 130 122 122 118 115 114 102 103
                  ~ 102 101 99 97 96 94 93 92
                  ~ 91 90 88 87 87 86 86 85
                  ~ 88 87 87 85 81 79 80 81
                  ~ 82 84 87 87 86 84 83 86
                  ~ 83 85 88 85 86 89 90 91
                  ~ 92 94 96 97 98 97 97 100
                  ~ 102 105 110 109 106 107 109 112
                  ~ 112 118 121 122 124 130 133 140
                  ~ 144 150 154 160 167 174 180 196
                  ~ 214 227 251 286 333
                '@ Coût d''un défaut manqué 2': |-
                  ~ 500 311 266 237 216 201 190 182
                  ~ 175 166 158 154 147 148 146 142
                  ~ 140 132 134 130 129 130 118 121
                  ~ 121 121 119 118 117 115 116 117
                  ~ 117 117 115 114 115 115 116 115
                  ~ 121 120 120 118 115 114 116 122
                  ~ 124 128 134 134 133 131 130 136
                  ~ 133 138 144 141 144 150 152 155
                  ~ 157 161 165 167 170 171 171 178
                  ~ 182 189 199 199 196 198 202 209
                  ~ 210 222 228 231 236 249 256 270
                  ~ 279 291 299 311 325 342 354 388
                  ~ 424 452 500 571 666
                '@ Coût d''un défaut manqué 5': |-
                  ~ 500 311 272 243 225 210 199 191
                  ~ 190 184 176 172 165 172 173 169
                  ~ 170 162 170 166 171 178 166 175
                  ~ 178 181 179 181 180 178 185 192
                  ~ 195 198 196 195 199 202 206 205
                  ~ 220 219 219 217 217 219 224 245
                  ~ 250 260 275 275 274 272 271 286
                  ~ 283 297 312 309 318 333 338 347
                  ~ 352 362 372 377 386 393 393 412
                  ~ 422 441 466 469 466 471 481 500
                  ~ 504 534 549 558 572 606 625 660
                  ~ 684 714 734 764 799 846 876 964
                  ~ 1054 1127 1247 1426 1665
                '@ Coût d''un défaut manqué 10': |-
                  ~ 500 311 282 253 240 225 214 206
                  ~ 215 214 206 202 195 212 218 214
                  ~ 220 212 230 226 241 258 246 265
                  ~ 273 281 279 286 285 283 300 317
                  ~ 325 333 331 330 339 347 356 355
                  ~ 385 384 384 382 387 394 404 450
                  ~ 460 480 510 510 509 507 506 536
                  ~ 533 562 592 589 608 638 648 667
                  ~ 677 697 717 727 746 763 763 802
                  ~ 822 861 911 919 916 926 946 985
                  ~ 994 1054 1084 1103 1132 1201 1240 1310
                  ~ 1359 1419 1459 1519 1589 1686 1746 1924
                  ~ 2104 2252 2492 2851 3330
              dashed: false
              width: 2.5
              silent: false
            - type: points
              label:
                '@ Coût d''un défaut manqué 1': 'Minimum : 79 au seuil de 0,45'
                '@ Coût d''un défaut manqué 2': 'Minimum : 114 au seuil de 0,35'
                '@ Coût d''un défaut manqué 5': 'Minimum : 162 au seuil de 0,17'
                '@ Coût d''un défaut manqué 10': 'Minimum : 195 au seuil de 0,12'
              colour: ['#009e73', '#2fbf94']
              x:
                '@ Coût d''un défaut manqué 1': ~ 0.45
                '@ Coût d''un défaut manqué 2': ~ 0.35
                '@ Coût d''un défaut manqué 5': ~ 0.17
                '@ Coût d''un défaut manqué 10': ~ 0.12
              y:
                '@ Coût d''un défaut manqué 1': ~ 79
                '@ Coût d''un défaut manqué 2': ~ 114
                '@ Coût d''un défaut manqué 5': ~ 162
                '@ Coût d''un défaut manqué 10': ~ 195
              shape: diamond
              size: 5.5
              opacity: 1
            - type: rule
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Seuil 0,00': ~ 0
                '@ Seuil 0,01': ~ 0.01
                '@ Seuil 0,02': ~ 0.02
                '@ Seuil 0,03': ~ 0.03
                '@ Seuil 0,04': ~ 0.04
                '@ Seuil 0,05': ~ 0.05
                '@ Seuil 0,06': ~ 0.06
                '@ Seuil 0,07': ~ 0.07
                '@ Seuil 0,08': ~ 0.08
                '@ Seuil 0,09': ~ 0.09
                '@ Seuil 0,10': ~ 0.1
                '@ Seuil 0,11': ~ 0.11
                '@ Seuil 0,12': ~ 0.12
                '@ Seuil 0,13': ~ 0.13
                '@ Seuil 0,14': ~ 0.14
                '@ Seuil 0,15': ~ 0.15
                '@ Seuil 0,16': ~ 0.16
                '@ Seuil 0,17': ~ 0.17
                '@ Seuil 0,18': ~ 0.18
                '@ Seuil 0,19': ~ 0.19
                '@ Seuil 0,20': ~ 0.2
                '@ Seuil 0,21': ~ 0.21
                '@ Seuil 0,22': ~ 0.22
                '@ Seuil 0,23': ~ 0.23
                '@ Seuil 0,24': ~ 0.24
                '@ Seuil 0,25': ~ 0.25
                '@ Seuil 0,26': ~ 0.26
                '@ Seuil 0,27': ~ 0.27
                '@ Seuil 0,28': ~ 0.28
                '@ Seuil 0,29': ~ 0.29
                '@ Seuil 0,30': ~ 0.3
                '@ Seuil 0,31': ~ 0.31
                '@ Seuil 0,32': ~ 0.32
                '@ Seuil 0,33': ~ 0.33
                '@ Seuil 0,34': ~ 0.34
                '@ Seuil 0,35': ~ 0.35
                '@ Seuil 0,36': ~ 0.36
                '@ Seuil 0,37': ~ 0.37
                '@ Seuil 0,38': ~ 0.38
                '@ Seuil 0,39': ~ 0.39
                '@ Seuil 0,40': ~ 0.4
                '@ Seuil 0,41': ~ 0.41
                '@ Seuil 0,42': ~ 0.42
                '@ Seuil 0,43': ~ 0.43
                '@ Seuil 0,44': ~ 0.44
                '@ Seuil 0,45': ~ 0.45
                '@ Seuil 0,46': ~ 0.46
                '@ Seuil 0,47': ~ 0.47
                '@ Seuil 0,48': ~ 0.48
                '@ Seuil 0,49': ~ 0.49
                '@ Seuil 0,50': ~ 0.5
                '@ Seuil 0,51': ~ 0.51
                '@ Seuil 0,52': ~ 0.52
                '@ Seuil 0,53': ~ 0.53
                '@ Seuil 0,54': ~ 0.54
                '@ Seuil 0,55': ~ 0.55
                '@ Seuil 0,56': ~ 0.56
                '@ Seuil 0,57': ~ 0.57
                '@ Seuil 0,58': ~ 0.58
                '@ Seuil 0,59': ~ 0.59
                '@ Seuil 0,60': ~ 0.6
                '@ Seuil 0,61': ~ 0.61
                '@ Seuil 0,62': ~ 0.62
                '@ Seuil 0,63': ~ 0.63
                '@ Seuil 0,64': ~ 0.64
                '@ Seuil 0,65': ~ 0.65
                '@ Seuil 0,66': ~ 0.66
                '@ Seuil 0,67': ~ 0.67
                '@ Seuil 0,68': ~ 0.68
                '@ Seuil 0,69': ~ 0.69
                '@ Seuil 0,70': ~ 0.7
                '@ Seuil 0,71': ~ 0.71
                '@ Seuil 0,72': ~ 0.72
                '@ Seuil 0,73': ~ 0.73
                '@ Seuil 0,74': ~ 0.74
                '@ Seuil 0,75': ~ 0.75
                '@ Seuil 0,76': ~ 0.76
                '@ Seuil 0,77': ~ 0.77
                '@ Seuil 0,78': ~ 0.78
                '@ Seuil 0,79': ~ 0.79
                '@ Seuil 0,80': ~ 0.8
                '@ Seuil 0,81': ~ 0.81
                '@ Seuil 0,82': ~ 0.82
                '@ Seuil 0,83': ~ 0.83
                '@ Seuil 0,84': ~ 0.84
                '@ Seuil 0,85': ~ 0.85
                '@ Seuil 0,86': ~ 0.86
                '@ Seuil 0,87': ~ 0.87
                '@ Seuil 0,88': ~ 0.88
                '@ Seuil 0,89': ~ 0.89
                '@ Seuil 0,90': ~ 0.9
                '@ Seuil 0,91': ~ 0.91
                '@ Seuil 0,92': ~ 0.92
                '@ Seuil 0,93': ~ 0.93
                '@ Seuil 0,94': ~ 0.94
                '@ Seuil 0,95': ~ 0.95
                '@ Seuil 0,96': ~ 0.96
                '@ Seuil 0,97': ~ 0.97
                '@ Seuil 0,98': ~ 0.98
                '@ Seuil 0,99': ~ 0.99
                '@ Seuil 1,00': ~ 1
              text:
                '@ Seuil 0,00': s = 0,00
                '@ Seuil 0,01': s = 0,01
                '@ Seuil 0,02': s = 0,02
                '@ Seuil 0,03': s = 0,03
                '@ Seuil 0,04': s = 0,04
                '@ Seuil 0,05': s = 0,05
                '@ Seuil 0,06': s = 0,06
                '@ Seuil 0,07': s = 0,07
                '@ Seuil 0,08': s = 0,08
                '@ Seuil 0,09': s = 0,09
                '@ Seuil 0,10': s = 0,10
                '@ Seuil 0,11': s = 0,11
                '@ Seuil 0,12': s = 0,12
                '@ Seuil 0,13': s = 0,13
                '@ Seuil 0,14': s = 0,14
                '@ Seuil 0,15': s = 0,15
                '@ Seuil 0,16': s = 0,16
                '@ Seuil 0,17': s = 0,17
                '@ Seuil 0,18': s = 0,18
                '@ Seuil 0,19': s = 0,19
                '@ Seuil 0,20': s = 0,20
                '@ Seuil 0,21': s = 0,21
                '@ Seuil 0,22': s = 0,22
                '@ Seuil 0,23': s = 0,23
                '@ Seuil 0,24': s = 0,24
                '@ Seuil 0,25': s = 0,25
                '@ Seuil 0,26': s = 0,26
                '@ Seuil 0,27': s = 0,27
                '@ Seuil 0,28': s = 0,28
                '@ Seuil 0,29': s = 0,29
                '@ Seuil 0,30': s = 0,30
                '@ Seuil 0,31': s = 0,31
                '@ Seuil 0,32': s = 0,32
                '@ Seuil 0,33': s = 0,33
                '@ Seuil 0,34': s = 0,34
                '@ Seuil 0,35': s = 0,35
                '@ Seuil 0,36': s = 0,36
                '@ Seuil 0,37': s = 0,37
                '@ Seuil 0,38': s = 0,38
                '@ Seuil 0,39': s = 0,39
                '@ Seuil 0,40': s = 0,40
                '@ Seuil 0,41': s = 0,41
                '@ Seuil 0,42': s = 0,42
                '@ Seuil 0,43': s = 0,43
                '@ Seuil 0,44': s = 0,44
                '@ Seuil 0,45': s = 0,45
                '@ Seuil 0,46': s = 0,46
                '@ Seuil 0,47': s = 0,47
                '@ Seuil 0,48': s = 0,48
                '@ Seuil 0,49': s = 0,49
                '@ Seuil 0,50': s = 0,50
                '@ Seuil 0,51': s = 0,51
                '@ Seuil 0,52': s = 0,52
                '@ Seuil 0,53': s = 0,53
                '@ Seuil 0,54': s = 0,54
                '@ Seuil 0,55': s = 0,55
                '@ Seuil 0,56': s = 0,56
                '@ Seuil 0,57': s = 0,57
                '@ Seuil 0,58': s = 0,58
                '@ Seuil 0,59': s = 0,59
                '@ Seuil 0,60': s = 0,60
                '@ Seuil 0,61': s = 0,61
                '@ Seuil 0,62': s = 0,62
                '@ Seuil 0,63': s = 0,63
                '@ Seuil 0,64': s = 0,64
                '@ Seuil 0,65': s = 0,65
                '@ Seuil 0,66': s = 0,66
                '@ Seuil 0,67': s = 0,67
                '@ Seuil 0,68': s = 0,68
                '@ Seuil 0,69': s = 0,69
                '@ Seuil 0,70': s = 0,70
                '@ Seuil 0,71': s = 0,71
                '@ Seuil 0,72': s = 0,72
                '@ Seuil 0,73': s = 0,73
                '@ Seuil 0,74': s = 0,74
                '@ Seuil 0,75': s = 0,75
                '@ Seuil 0,76': s = 0,76
                '@ Seuil 0,77': s = 0,77
                '@ Seuil 0,78': s = 0,78
                '@ Seuil 0,79': s = 0,79
                '@ Seuil 0,80': s = 0,80
                '@ Seuil 0,81': s = 0,81
                '@ Seuil 0,82': s = 0,82
                '@ Seuil 0,83': s = 0,83
                '@ Seuil 0,84': s = 0,84
                '@ Seuil 0,85': s = 0,85
                '@ Seuil 0,86': s = 0,86
                '@ Seuil 0,87': s = 0,87
                '@ Seuil 0,88': s = 0,88
                '@ Seuil 0,89': s = 0,89
                '@ Seuil 0,90': s = 0,90
                '@ Seuil 0,91': s = 0,91
                '@ Seuil 0,92': s = 0,92
                '@ Seuil 0,93': s = 0,93
                '@ Seuil 0,94': s = 0,94
                '@ Seuil 0,95': s = 0,95
                '@ Seuil 0,96': s = 0,96
                '@ Seuil 0,97': s = 0,97
                '@ Seuil 0,98': s = 0,98
                '@ Seuil 0,99': s = 0,99
                '@ Seuil 1,00': s = 1,00
              dashed: false
              drag: seuil
            - type: points
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Seuil 0,00': ~ 0
                '@ Seuil 0,01': ~ 0.01
                '@ Seuil 0,02': ~ 0.02
                '@ Seuil 0,03': ~ 0.03
                '@ Seuil 0,04': ~ 0.04
                '@ Seuil 0,05': ~ 0.05
                '@ Seuil 0,06': ~ 0.06
                '@ Seuil 0,07': ~ 0.07
                '@ Seuil 0,08': ~ 0.08
                '@ Seuil 0,09': ~ 0.09
                '@ Seuil 0,10': ~ 0.1
                '@ Seuil 0,11': ~ 0.11
                '@ Seuil 0,12': ~ 0.12
                '@ Seuil 0,13': ~ 0.13
                '@ Seuil 0,14': ~ 0.14
                '@ Seuil 0,15': ~ 0.15
                '@ Seuil 0,16': ~ 0.16
                '@ Seuil 0,17': ~ 0.17
                '@ Seuil 0,18': ~ 0.18
                '@ Seuil 0,19': ~ 0.19
                '@ Seuil 0,20': ~ 0.2
                '@ Seuil 0,21': ~ 0.21
                '@ Seuil 0,22': ~ 0.22
                '@ Seuil 0,23': ~ 0.23
                '@ Seuil 0,24': ~ 0.24
                '@ Seuil 0,25': ~ 0.25
                '@ Seuil 0,26': ~ 0.26
                '@ Seuil 0,27': ~ 0.27
                '@ Seuil 0,28': ~ 0.28
                '@ Seuil 0,29': ~ 0.29
                '@ Seuil 0,30': ~ 0.3
                '@ Seuil 0,31': ~ 0.31
                '@ Seuil 0,32': ~ 0.32
                '@ Seuil 0,33': ~ 0.33
                '@ Seuil 0,34': ~ 0.34
                '@ Seuil 0,35': ~ 0.35
                '@ Seuil 0,36': ~ 0.36
                '@ Seuil 0,37': ~ 0.37
                '@ Seuil 0,38': ~ 0.38
                '@ Seuil 0,39': ~ 0.39
                '@ Seuil 0,40': ~ 0.4
                '@ Seuil 0,41': ~ 0.41
                '@ Seuil 0,42': ~ 0.42
                '@ Seuil 0,43': ~ 0.43
                '@ Seuil 0,44': ~ 0.44
                '@ Seuil 0,45': ~ 0.45
                '@ Seuil 0,46': ~ 0.46
                '@ Seuil 0,47': ~ 0.47
                '@ Seuil 0,48': ~ 0.48
                '@ Seuil 0,49': ~ 0.49
                '@ Seuil 0,50': ~ 0.5
                '@ Seuil 0,51': ~ 0.51
                '@ Seuil 0,52': ~ 0.52
                '@ Seuil 0,53': ~ 0.53
                '@ Seuil 0,54': ~ 0.54
                '@ Seuil 0,55': ~ 0.55
                '@ Seuil 0,56': ~ 0.56
                '@ Seuil 0,57': ~ 0.57
                '@ Seuil 0,58': ~ 0.58
                '@ Seuil 0,59': ~ 0.59
                '@ Seuil 0,60': ~ 0.6
                '@ Seuil 0,61': ~ 0.61
                '@ Seuil 0,62': ~ 0.62
                '@ Seuil 0,63': ~ 0.63
                '@ Seuil 0,64': ~ 0.64
                '@ Seuil 0,65': ~ 0.65
                '@ Seuil 0,66': ~ 0.66
                '@ Seuil 0,67': ~ 0.67
                '@ Seuil 0,68': ~ 0.68
                '@ Seuil 0,69': ~ 0.69
                '@ Seuil 0,70': ~ 0.7
                '@ Seuil 0,71': ~ 0.71
                '@ Seuil 0,72': ~ 0.72
                '@ Seuil 0,73': ~ 0.73
                '@ Seuil 0,74': ~ 0.74
                '@ Seuil 0,75': ~ 0.75
                '@ Seuil 0,76': ~ 0.76
                '@ Seuil 0,77': ~ 0.77
                '@ Seuil 0,78': ~ 0.78
                '@ Seuil 0,79': ~ 0.79
                '@ Seuil 0,80': ~ 0.8
                '@ Seuil 0,81': ~ 0.81
                '@ Seuil 0,82': ~ 0.82
                '@ Seuil 0,83': ~ 0.83
                '@ Seuil 0,84': ~ 0.84
                '@ Seuil 0,85': ~ 0.85
                '@ Seuil 0,86': ~ 0.86
                '@ Seuil 0,87': ~ 0.87
                '@ Seuil 0,88': ~ 0.88
                '@ Seuil 0,89': ~ 0.89
                '@ Seuil 0,90': ~ 0.9
                '@ Seuil 0,91': ~ 0.91
                '@ Seuil 0,92': ~ 0.92
                '@ Seuil 0,93': ~ 0.93
                '@ Seuil 0,94': ~ 0.94
                '@ Seuil 0,95': ~ 0.95
                '@ Seuil 0,96': ~ 0.96
                '@ Seuil 0,97': ~ 0.97
                '@ Seuil 0,98': ~ 0.98
                '@ Seuil 0,99': ~ 0.99
                '@ Seuil 1,00': ~ 1
              y:
                '@ Seuil 0,00, Coût d''un défaut manqué 1': ~ 500
                '@ Seuil 0,00, Coût d''un défaut manqué 2': ~ 500
                '@ Seuil 0,00, Coût d''un défaut manqué 5': ~ 500
                '@ Seuil 0,00, Coût d''un défaut manqué 10': ~ 500
                '@ Seuil 0,01, Coût d''un défaut manqué 1': ~ 311
                '@ Seuil 0,01, Coût d''un défaut manqué 2': ~ 311
                '@ Seuil 0,01, Coût d''un défaut manqué 5': ~ 311
                '@ Seuil 0,01, Coût d''un défaut manqué 10': ~ 311
                '@ Seuil 0,02, Coût d''un défaut manqué 1': ~ 264
                '@ Seuil 0,02, Coût d''un défaut manqué 2': ~ 266
                '@ Seuil 0,02, Coût d''un défaut manqué 5': ~ 272
                '@ Seuil 0,02, Coût d''un défaut manqué 10': ~ 282
                '@ Seuil 0,03, Coût d''un défaut manqué 1': ~ 235
                '@ Seuil 0,03, Coût d''un défaut manqué 2': ~ 237
                '@ Seuil 0,03, Coût d''un défaut manqué 5': ~ 243
                '@ Seuil 0,03, Coût d''un défaut manqué 10': ~ 253
                '@ Seuil 0,04, Coût d''un défaut manqué 1': ~ 213
                '@ Seuil 0,04, Coût d''un défaut manqué 2': ~ 216
                '@ Seuil 0,04, Coût d''un défaut manqué 5': ~ 225
                '@ Seuil 0,04, Coût d''un défaut manqué 10': ~ 240
                '@ Seuil 0,05, Coût d''un défaut manqué 1': ~ 198
                '@ Seuil 0,05, Coût d''un défaut manqué 2': ~ 201
                '@ Seuil 0,05, Coût d''un défaut manqué 5': ~ 210
                '@ Seuil 0,05, Coût d''un défaut manqué 10': ~ 225
                '@ Seuil 0,06, Coût d''un défaut manqué 1': ~ 187
                '@ Seuil 0,06, Coût d''un défaut manqué 2': ~ 190
                '@ Seuil 0,06, Coût d''un défaut manqué 5': ~ 199
                '@ Seuil 0,06, Coût d''un défaut manqué 10': ~ 214
                '@ Seuil 0,07, Coût d''un défaut manqué 1': ~ 179
                '@ Seuil 0,07, Coût d''un défaut manqué 2': ~ 182
                '@ Seuil 0,07, Coût d''un défaut manqué 5': ~ 191
                '@ Seuil 0,07, Coût d''un défaut manqué 10': ~ 206
                '@ Seuil 0,08, Coût d''un défaut manqué 1': ~ 170
                '@ Seuil 0,08, Coût d''un défaut manqué 2': ~ 175
                '@ Seuil 0,08, Coût d''un défaut manqué 5': ~ 190
                '@ Seuil 0,08, Coût d''un défaut manqué 10': ~ 215
                '@ Seuil 0,09, Coût d''un défaut manqué 1': ~ 160
                '@ Seuil 0,09, Coût d''un défaut manqué 2': ~ 166
                '@ Seuil 0,09, Coût d''un défaut manqué 5': ~ 184
                '@ Seuil 0,09, Coût d''un défaut manqué 10': ~ 214
                '@ Seuil 0,10, Coût d''un défaut manqué 1': ~ 152
                '@ Seuil 0,10, Coût d''un défaut manqué 2': ~ 158
                '@ Seuil 0,10, Coût d''un défaut manqué 5': ~ 176
                '@ Seuil 0,10, Coût d''un défaut manqué 10': ~ 206
                '@ Seuil 0,11, Coût d''un défaut manqué 1': ~ 148
                '@ Seuil 0,11, Coût d''un défaut manqué 2': ~ 154
                '@ Seuil 0,11, Coût d''un défaut manqué 5': ~ 172
                '@ Seuil 0,11, Coût d''un défaut manqué 10': ~ 202
                '@ Seuil 0,12, Coût d''un défaut manqué 1': ~ 141
                '@ Seuil 0,12, Coût d''un défaut manqué 2': ~ 147
                '@ Seuil 0,12, Coût d''un défaut manqué 5': ~ 165
                '@ Seuil 0,12, Coût d''un défaut manqué 10': ~ 195
                '@ Seuil 0,13, Coût d''un défaut manqué 1': ~ 140
                '@ Seuil 0,13, Coût d''un défaut manqué 2': ~ 148
                '@ Seuil 0,13, Coût d''un défaut manqué 5': ~ 172
                '@ Seuil 0,13, Coût d''un défaut manqué 10': ~ 212
                '@ Seuil 0,14, Coût d''un défaut manqué 1': ~ 137
                '@ Seuil 0,14, Coût d''un défaut manqué 2': ~ 146
                '@ Seuil 0,14, Coût d''un défaut manqué 5': ~ 173
                '@ Seuil 0,14, Coût d''un défaut manqué 10': ~ 218
                '@ Seuil 0,15, Coût d''un défaut manqué 1': ~ 133
                '@ Seuil 0,15, Coût d''un défaut manqué 2': ~ 142
                '@ Seuil 0,15, Coût d''un défaut manqué 5': ~ 169
                '@ Seuil 0,15, Coût d''un défaut manqué 10': ~ 214
                '@ Seuil 0,16, Coût d''un défaut manqué 1': ~ 130
                '@ Seuil 0,16, Coût d''un défaut manqué 2': ~ 140
                '@ Seuil 0,16, Coût d''un défaut manqué 5': ~ 170
                '@ Seuil 0,16, Coût d''un défaut manqué 10': ~ 220
                '@ Seuil 0,17, Coût d''un défaut manqué 1': ~ 122
                '@ Seuil 0,17, Coût d''un défaut manqué 2': ~ 132
                '@ Seuil 0,17, Coût d''un défaut manqué 5': ~ 162
                '@ Seuil 0,17, Coût d''un défaut manqué 10': ~ 212
                '@ Seuil 0,18, Coût d''un défaut manqué 1': ~ 122
                '@ Seuil 0,18, Coût d''un défaut manqué 2': ~ 134
                '@ Seuil 0,18, Coût d''un défaut manqué 5': ~ 170
                '@ Seuil 0,18, Coût d''un défaut manqué 10': ~ 230
                '@ Seuil 0,19, Coût d''un défaut manqué 1': ~ 118
                '@ Seuil 0,19, Coût d''un défaut manqué 2': ~ 130
                '@ Seuil 0,19, Coût d''un défaut manqué 5': ~ 166
                '@ Seuil 0,19, Coût d''un défaut manqué 10': ~ 226
                '@ Seuil 0,20, Coût d''un défaut manqué 1': ~ 115
                '@ Seuil 0,20, Coût d''un défaut manqué 2': ~ 129
                '@ Seuil 0,20, Coût d''un défaut manqué 5': ~ 171
                '@ Seuil 0,20, Coût d''un défaut manqué 10': ~ 241
                '@ Seuil 0,21, Coût d''un défaut manqué 1': ~ 114
                '@ Seuil 0,21, Coût d''un défaut manqué 2': ~ 130
                '@ Seuil 0,21, Coût d''un défaut manqué 5': ~ 178
                '@ Seuil 0,21, Coût d''un défaut manqué 10': ~ 258
                '@ Seuil 0,22, Coût d''un défaut manqué 1': ~ 102
                '@ Seuil 0,22, Coût d''un défaut manqué 2': ~ 118
                '@ Seuil 0,22, Coût d''un défaut manqué 5': ~ 166
                '@ Seuil 0,22, Coût d''un défaut manqué 10': ~ 246
                '@ Seuil 0,23, Coût d''un défaut manqué 1': ~ 103
                '@ Seuil 0,23, Coût d''un défaut manqué 2': ~ 121
                '@ Seuil 0,23, Coût d''un défaut manqué 5': ~ 175
                '@ Seuil 0,23, Coût d''un défaut manqué 10': ~ 265
                '@ Seuil 0,24, Coût d''un défaut manqué 1': ~ 102
                '@ Seuil 0,24, Coût d''un défaut manqué 2': ~ 121
                '@ Seuil 0,24, Coût d''un défaut manqué 5': ~ 178
                '@ Seuil 0,24, Coût d''un défaut manqué 10': ~ 273
                '@ Seuil 0,25, Coût d''un défaut manqué 1': ~ 101
                '@ Seuil 0,25, Coût d''un défaut manqué 2': ~ 121
                '@ Seuil 0,25, Coût d''un défaut manqué 5': ~ 181
                '@ Seuil 0,25, Coût d''un défaut manqué 10': ~ 281
                '@ Seuil 0,26, Coût d''un défaut manqué 1': ~ 99
                '@ Seuil 0,26, Coût d''un défaut manqué 2': ~ 119
                '@ Seuil 0,26, Coût d''un défaut manqué 5': ~ 179
                '@ Seuil 0,26, Coût d''un défaut manqué 10': ~ 279
                '@ Seuil 0,27, Coût d''un défaut manqué 1': ~ 97
                '@ Seuil 0,27, Coût d''un défaut manqué 2': ~ 118
                '@ Seuil 0,27, Coût d''un défaut manqué 5': ~ 181
                '@ Seuil 0,27, Coût d''un défaut manqué 10': ~ 286
                '@ Seuil 0,28, Coût d''un défaut manqué 1': ~ 96
                '@ Seuil 0,28, Coût d''un défaut manqué 2': ~ 117
                '@ Seuil 0,28, Coût d''un défaut manqué 5': ~ 180
                '@ Seuil 0,28, Coût d''un défaut manqué 10': ~ 285
                '@ Seuil 0,29, Coût d''un défaut manqué 1': ~ 94
                '@ Seuil 0,29, Coût d''un défaut manqué 2': ~ 115
                '@ Seuil 0,29, Coût d''un défaut manqué 5': ~ 178
                '@ Seuil 0,29, Coût d''un défaut manqué 10': ~ 283
                '@ Seuil 0,30, Coût d''un défaut manqué 1': ~ 93
                '@ Seuil 0,30, Coût d''un défaut manqué 2': ~ 116
                '@ Seuil 0,30, Coût d''un défaut manqué 5': ~ 185
                '@ Seuil 0,30, Coût d''un défaut manqué 10': ~ 300
                '@ Seuil 0,31, Coût d''un défaut manqué 1': ~ 92
                '@ Seuil 0,31, Coût d''un défaut manqué 2': ~ 117
                '@ Seuil 0,31, Coût d''un défaut manqué 5': ~ 192
                '@ Seuil 0,31, Coût d''un défaut manqué 10': ~ 317
                '@ Seuil 0,32, Coût d''un défaut manqué 1': ~ 91
                '@ Seuil 0,32, Coût d''un défaut manqué 2': ~ 117
                '@ Seuil 0,32, Coût d''un défaut manqué 5': ~ 195
                '@ Seuil 0,32, Coût d''un défaut manqué 10': ~ 325
                '@ Seuil 0,33, Coût d''un défaut manqué 1': ~ 90
                '@ Seuil 0,33, Coût d''un défaut manqué 2': ~ 117
                '@ Seuil 0,33, Coût d''un défaut manqué 5': ~ 198
                '@ Seuil 0,33, Coût d''un défaut manqué 10': ~ 333
                '@ Seuil 0,34, Coût d''un défaut manqué 1': ~ 88
                '@ Seuil 0,34, Coût d''un défaut manqué 2': ~ 115
                '@ Seuil 0,34, Coût d''un défaut manqué 5': ~ 196
                '@ Seuil 0,34, Coût d''un défaut manqué 10': ~ 331
                '@ Seuil 0,35, Coût d''un défaut manqué 1': ~ 87
                '@ Seuil 0,35, Coût d''un défaut manqué 2': ~ 114
                '@ Seuil 0,35, Coût d''un défaut manqué 5': ~ 195
                '@ Seuil 0,35, Coût d''un défaut manqué 10': ~ 330
                '@ Seuil 0,36, Coût d''un défaut manqué 1': ~ 87
                '@ Seuil 0,36, Coût d''un défaut manqué 2': ~ 115
                '@ Seuil 0,36, Coût d''un défaut manqué 5': ~ 199
                '@ Seuil 0,36, Coût d''un défaut manqué 10': ~ 339
                '@ Seuil 0,37, Coût d''un défaut manqué 1': ~ 86
                '@ Seuil 0,37, Coût d''un défaut manqué 2': ~ 115
                '@ Seuil 0,37, Coût d''un défaut manqué 5': ~ 202
                '@ Seuil 0,37, Coût d''un défaut manqué 10': ~ 347
                '@ Seuil 0,38, Coût d''un défaut manqué 1': ~ 86
                '@ Seuil 0,38, Coût d''un défaut manqué 2': ~ 116
                '@ Seuil 0,38, Coût d''un défaut manqué 5': ~ 206
                '@ Seuil 0,38, Coût d''un défaut manqué 10': ~ 356
                '@ Seuil 0,39, Coût d''un défaut manqué 1': ~ 85
                '@ Seuil 0,39, Coût d''un défaut manqué 2': ~ 115
                '@ Seuil 0,39, Coût d''un défaut manqué 5': ~ 205
                '@ Seuil 0,39, Coût d''un défaut manqué 10': ~ 355
                '@ Seuil 0,40, Coût d''un défaut manqué 1': ~ 88
                '@ Seuil 0,40, Coût d''un défaut manqué 2': ~ 121
                '@ Seuil 0,40, Coût d''un défaut manqué 5': ~ 220
                '@ Seuil 0,40, Coût d''un défaut manqué 10': ~ 385
                '@ Seuil 0,41, Coût d''un défaut manqué 1': ~ 87
                '@ Seuil 0,41, Coût d''un défaut manqué 2': ~ 120
                '@ Seuil 0,41, Coût d''un défaut manqué 5': ~ 219
                '@ Seuil 0,41, Coût d''un défaut manqué 10': ~ 384
                '@ Seuil 0,42, Coût d''un défaut manqué 1': ~ 87
                '@ Seuil 0,42, Coût d''un défaut manqué 2': ~ 120
                '@ Seuil 0,42, Coût d''un défaut manqué 5': ~ 219
                '@ Seuil 0,42, Coût d''un défaut manqué 10': ~ 384
                '@ Seuil 0,43, Coût d''un défaut manqué 1': ~ 85
                '@ Seuil 0,43, Coût d''un défaut manqué 2': ~ 118
                '@ Seuil 0,43, Coût d''un défaut manqué 5': ~ 217
                '@ Seuil 0,43, Coût d''un défaut manqué 10': ~ 382
                '@ Seuil 0,44, Coût d''un défaut manqué 1': ~ 81
                '@ Seuil 0,44, Coût d''un défaut manqué 2': ~ 115
                '@ Seuil 0,44, Coût d''un défaut manqué 5': ~ 217
                '@ Seuil 0,44, Coût d''un défaut manqué 10': ~ 387
                '@ Seuil 0,45, Coût d''un défaut manqué 1': ~ 79
                '@ Seuil 0,45, Coût d''un défaut manqué 2': ~ 114
                '@ Seuil 0,45, Coût d''un défaut manqué 5': ~ 219
                '@ Seuil 0,45, Coût d''un défaut manqué 10': ~ 394
                '@ Seuil 0,46, Coût d''un défaut manqué 1': ~ 80
                '@ Seuil 0,46, Coût d''un défaut manqué 2': ~ 116
                '@ Seuil 0,46, Coût d''un défaut manqué 5': ~ 224
                '@ Seuil 0,46, Coût d''un défaut manqué 10': ~ 404
                '@ Seuil 0,47, Coût d''un défaut manqué 1': ~ 81
                '@ Seuil 0,47, Coût d''un défaut manqué 2': ~ 122
                '@ Seuil 0,47, Coût d''un défaut manqué 5': ~ 245
                '@ Seuil 0,47, Coût d''un défaut manqué 10': ~ 450
                '@ Seuil 0,48, Coût d''un défaut manqué 1': ~ 82
                '@ Seuil 0,48, Coût d''un défaut manqué 2': ~ 124
                '@ Seuil 0,48, Coût d''un défaut manqué 5': ~ 250
                '@ Seuil 0,48, Coût d''un défaut manqué 10': ~ 460
                '@ Seuil 0,49, Coût d''un défaut manqué 1': ~ 84
                '@ Seuil 0,49, Coût d''un défaut manqué 2': ~ 128
                '@ Seuil 0,49, Coût d''un défaut manqué 5': ~ 260
                '@ Seuil 0,49, Coût d''un défaut manqué 10': ~ 480
                '@ Seuil 0,50, Coût d''un défaut manqué 1': ~ 87
                '@ Seuil 0,50, Coût d''un défaut manqué 2': ~ 134
                '@ Seuil 0,50, Coût d''un défaut manqué 5': ~ 275
                '@ Seuil 0,50, Coût d''un défaut manqué 10': ~ 510
                '@ Seuil 0,51, Coût d''un défaut manqué 1': ~ 87
                '@ Seuil 0,51, Coût d''un défaut manqué 2': ~ 134
                '@ Seuil 0,51, Coût d''un défaut manqué 5': ~ 275
                '@ Seuil 0,51, Coût d''un défaut manqué 10': ~ 510
                '@ Seuil 0,52, Coût d''un défaut manqué 1': ~ 86
                '@ Seuil 0,52, Coût d''un défaut manqué 2': ~ 133
                '@ Seuil 0,52, Coût d''un défaut manqué 5': ~ 274
                '@ Seuil 0,52, Coût d''un défaut manqué 10': ~ 509
                '@ Seuil 0,53, Coût d''un défaut manqué 1': ~ 84
                '@ Seuil 0,53, Coût d''un défaut manqué 2': ~ 131
                '@ Seuil 0,53, Coût d''un défaut manqué 5': ~ 272
                '@ Seuil 0,53, Coût d''un défaut manqué 10': ~ 507
                '@ Seuil 0,54, Coût d''un défaut manqué 1': ~ 83
                '@ Seuil 0,54, Coût d''un défaut manqué 2': ~ 130
                '@ Seuil 0,54, Coût d''un défaut manqué 5': ~ 271
                '@ Seuil 0,54, Coût d''un défaut manqué 10': ~ 506
                '@ Seuil 0,55, Coût d''un défaut manqué 1': ~ 86
                '@ Seuil 0,55, Coût d''un défaut manqué 2': ~ 136
                '@ Seuil 0,55, Coût d''un défaut manqué 5': ~ 286
                '@ Seuil 0,55, Coût d''un défaut manqué 10': ~ 536
                '@ Seuil 0,56, Coût d''un défaut manqué 1': ~ 83
                '@ Seuil 0,56, Coût d''un défaut manqué 2': ~ 133
                '@ Seuil 0,56, Coût d''un défaut manqué 5': ~ 283
                '@ Seuil 0,56, Coût d''un défaut manqué 10': ~ 533
                '@ Seuil 0,57, Coût d''un défaut manqué 1': ~ 85
                '@ Seuil 0,57, Coût d''un défaut manqué 2': ~ 138
                '@ Seuil 0,57, Coût d''un défaut manqué 5': ~ 297
                '@ Seuil 0,57, Coût d''un défaut manqué 10': ~ 562
                '@ Seuil 0,58, Coût d''un défaut manqué 1': ~ 88
                '@ Seuil 0,58, Coût d''un défaut manqué 2': ~ 144
                '@ Seuil 0,58, Coût d''un défaut manqué 5': ~ 312
                '@ Seuil 0,58, Coût d''un défaut manqué 10': ~ 592
                '@ Seuil 0,59, Coût d''un défaut manqué 1': ~ 85
                '@ Seuil 0,59, Coût d''un défaut manqué 2': ~ 141
                '@ Seuil 0,59, Coût d''un défaut manqué 5': ~ 309
                '@ Seuil 0,59, Coût d''un défaut manqué 10': ~ 589
                '@ Seuil 0,60, Coût d''un défaut manqué 1': ~ 86
                '@ Seuil 0,60, Coût d''un défaut manqué 2': ~ 144
                '@ Seuil 0,60, Coût d''un défaut manqué 5': ~ 318
                '@ Seuil 0,60, Coût d''un défaut manqué 10': ~ 608
                '@ Seuil 0,61, Coût d''un défaut manqué 1': ~ 89
                '@ Seuil 0,61, Coût d''un défaut manqué 2': ~ 150
                '@ Seuil 0,61, Coût d''un défaut manqué 5': ~ 333
                '@ Seuil 0,61, Coût d''un défaut manqué 10': ~ 638
                '@ Seuil 0,62, Coût d''un défaut manqué 1': ~ 90
                '@ Seuil 0,62, Coût d''un défaut manqué 2': ~ 152
                '@ Seuil 0,62, Coût d''un défaut manqué 5': ~ 338
                '@ Seuil 0,62, Coût d''un défaut manqué 10': ~ 648
                '@ Seuil 0,63, Coût d''un défaut manqué 1': ~ 91
                '@ Seuil 0,63, Coût d''un défaut manqué 2': ~ 155
                '@ Seuil 0,63, Coût d''un défaut manqué 5': ~ 347
                '@ Seuil 0,63, Coût d''un défaut manqué 10': ~ 667
                '@ Seuil 0,64, Coût d''un défaut manqué 1': ~ 92
                '@ Seuil 0,64, Coût d''un défaut manqué 2': ~ 157
                '@ Seuil 0,64, Coût d''un défaut manqué 5': ~ 352
                '@ Seuil 0,64, Coût d''un défaut manqué 10': ~ 677
                '@ Seuil 0,65, Coût d''un défaut manqué 1': ~ 94
                '@ Seuil 0,65, Coût d''un défaut manqué 2': ~ 161
                '@ Seuil 0,65, Coût d''un défaut manqué 5': ~ 362
                '@ Seuil 0,65, Coût d''un défaut manqué 10': ~ 697
                '@ Seuil 0,66, Coût d''un défaut manqué 1': ~ 96
                '@ Seuil 0,66, Coût d''un défaut manqué 2': ~ 165
                '@ Seuil 0,66, Coût d''un défaut manqué 5': ~ 372
                '@ Seuil 0,66, Coût d''un défaut manqué 10': ~ 717
                '@ Seuil 0,67, Coût d''un défaut manqué 1': ~ 97
                '@ Seuil 0,67, Coût d''un défaut manqué 2': ~ 167
                '@ Seuil 0,67, Coût d''un défaut manqué 5': ~ 377
                '@ Seuil 0,67, Coût d''un défaut manqué 10': ~ 727
                '@ Seuil 0,68, Coût d''un défaut manqué 1': ~ 98
                '@ Seuil 0,68, Coût d''un défaut manqué 2': ~ 170
                '@ Seuil 0,68, Coût d''un défaut manqué 5': ~ 386
                '@ Seuil 0,68, Coût d''un défaut manqué 10': ~ 746
                '@ Seuil 0,69, Coût d''un défaut manqué 1': ~ 97
                '@ Seuil 0,69, Coût d''un défaut manqué 2': ~ 171
                '@ Seuil 0,69, Coût d''un défaut manqué 5': ~ 393
                '@ Seuil 0,69, Coût d''un défaut manqué 10': ~ 763
                '@ Seuil 0,70, Coût d''un défaut manqué 1': ~ 97
                '@ Seuil 0,70, Coût d''un défaut manqué 2': ~ 171
                '@ Seuil 0,70, Coût d''un défaut manqué 5': ~ 393
                '@ Seuil 0,70, Coût d''un défaut manqué 10': ~ 763
                '@ Seuil 0,71, Coût d''un défaut manqué 1': ~ 100
                '@ Seuil 0,71, Coût d''un défaut manqué 2': ~ 178
                '@ Seuil 0,71, Coût d''un défaut manqué 5': ~ 412
                '@ Seuil 0,71, Coût d''un défaut manqué 10': ~ 802
                '@ Seuil 0,72, Coût d''un défaut manqué 1': ~ 102
                '@ Seuil 0,72, Coût d''un défaut manqué 2': ~ 182
                '@ Seuil 0,72, Coût d''un défaut manqué 5': ~ 422
                '@ Seuil 0,72, Coût d''un défaut manqué 10': ~ 822
                '@ Seuil 0,73, Coût d''un défaut manqué 1': ~ 105
                '@ Seuil 0,73, Coût d''un défaut manqué 2': ~ 189
                '@ Seuil 0,73, Coût d''un défaut manqué 5': ~ 441
                '@ Seuil 0,73, Coût d''un défaut manqué 10': ~ 861
                '@ Seuil 0,74, Coût d''un défaut manqué 1': ~ 110
                '@ Seuil 0,74, Coût d''un défaut manqué 2': ~ 199
                '@ Seuil 0,74, Coût d''un défaut manqué 5': ~ 466
                '@ Seuil 0,74, Coût d''un défaut manqué 10': ~ 911
                '@ Seuil 0,75, Coût d''un défaut manqué 1': ~ 109
                '@ Seuil 0,75, Coût d''un défaut manqué 2': ~ 199
                '@ Seuil 0,75, Coût d''un défaut manqué 5': ~ 469
                '@ Seuil 0,75, Coût d''un défaut manqué 10': ~ 919
                '@ Seuil 0,76, Coût d''un défaut manqué 1': ~ 106
                '@ Seuil 0,76, Coût d''un défaut manqué 2': ~ 196
                '@ Seuil 0,76, Coût d''un défaut manqué 5': ~ 466
                '@ Seuil 0,76, Coût d''un défaut manqué 10': ~ 916
                '@ Seuil 0,77, Coût d''un défaut manqué 1': ~ 107
                '@ Seuil 0,77, Coût d''un défaut manqué 2': ~ 198
                '@ Seuil 0,77, Coût d''un défaut manqué 5': ~ 471
                '@ Seuil 0,77, Coût d''un défaut manqué 10': ~ 926
                '@ Seuil 0,78, Coût d''un défaut manqué 1': ~ 109
                '@ Seuil 0,78, Coût d''un défaut manqué 2': ~ 202
                '@ Seuil 0,78, Coût d''un défaut manqué 5': ~ 481
                '@ Seuil 0,78, Coût d''un défaut manqué 10': ~ 946
                '@ Seuil 0,79, Coût d''un défaut manqué 1': ~ 112
                '@ Seuil 0,79, Coût d''un défaut manqué 2': ~ 209
                '@ Seuil 0,79, Coût d''un défaut manqué 5': ~ 500
                '@ Seuil 0,79, Coût d''un défaut manqué 10': ~ 985
                '@ Seuil 0,80, Coût d''un défaut manqué 1': ~ 112
                '@ Seuil 0,80, Coût d''un défaut manqué 2': ~ 210
                '@ Seuil 0,80, Coût d''un défaut manqué 5': ~ 504
                '@ Seuil 0,80, Coût d''un défaut manqué 10': ~ 994
                '@ Seuil 0,81, Coût d''un défaut manqué 1': ~ 118
                '@ Seuil 0,81, Coût d''un défaut manqué 2': ~ 222
                '@ Seuil 0,81, Coût d''un défaut manqué 5': ~ 534
                '@ Seuil 0,81, Coût d''un défaut manqué 10': ~ 1054
                '@ Seuil 0,82, Coût d''un défaut manqué 1': ~ 121
                '@ Seuil 0,82, Coût d''un défaut manqué 2': ~ 228
                '@ Seuil 0,82, Coût d''un défaut manqué 5': ~ 549
                '@ Seuil 0,82, Coût d''un défaut manqué 10': ~ 1084
                '@ Seuil 0,83, Coût d''un défaut manqué 1': ~ 122
                '@ Seuil 0,83, Coût d''un défaut manqué 2': ~ 231
                '@ Seuil 0,83, Coût d''un défaut manqué 5': ~ 558
                '@ Seuil 0,83, Coût d''un défaut manqué 10': ~ 1103
                '@ Seuil 0,84, Coût d''un défaut manqué 1': ~ 124
                '@ Seuil 0,84, Coût d''un défaut manqué 2': ~ 236
                '@ Seuil 0,84, Coût d''un défaut manqué 5': ~ 572
                '@ Seuil 0,84, Coût d''un défaut manqué 10': ~ 1132
                '@ Seuil 0,85, Coût d''un défaut manqué 1': ~ 130
                '@ Seuil 0,85, Coût d''un défaut manqué 2': ~ 249
                '@ Seuil 0,85, Coût d''un défaut manqué 5': ~ 606
                '@ Seuil 0,85, Coût d''un défaut manqué 10': ~ 1201
                '@ Seuil 0,86, Coût d''un défaut manqué 1': ~ 133
                '@ Seuil 0,86, Coût d''un défaut manqué 2': ~ 256
                '@ Seuil 0,86, Coût d''un défaut manqué 5': ~ 625
                '@ Seuil 0,86, Coût d''un défaut manqué 10': ~ 1240
                '@ Seuil 0,87, Coût d''un défaut manqué 1': ~ 140
                '@ Seuil 0,87, Coût d''un défaut manqué 2': ~ 270
                '@ Seuil 0,87, Coût d''un défaut manqué 5': ~ 660
                '@ Seuil 0,87, Coût d''un défaut manqué 10': ~ 1310
                '@ Seuil 0,88, Coût d''un défaut manqué 1': ~ 144
                '@ Seuil 0,88, Coût d''un défaut manqué 2': ~ 279
                '@ Seuil 0,88, Coût d''un défaut manqué 5': ~ 684
                '@ Seuil 0,88, Coût d''un défaut manqué 10': ~ 1359
                '@ Seuil 0,89, Coût d''un défaut manqué 1': ~ 150
                '@ Seuil 0,89, Coût d''un défaut manqué 2': ~ 291
                '@ Seuil 0,89, Coût d''un défaut manqué 5': ~ 714
                '@ Seuil 0,89, Coût d''un défaut manqué 10': ~ 1419
                '@ Seuil 0,90, Coût d''un défaut manqué 1': ~ 154
                '@ Seuil 0,90, Coût d''un défaut manqué 2': ~ 299
                '@ Seuil 0,90, Coût d''un défaut manqué 5': ~ 734
                '@ Seuil 0,90, Coût d''un défaut manqué 10': ~ 1459
                '@ Seuil 0,91, Coût d''un défaut manqué 1': ~ 160
                '@ Seuil 0,91, Coût d''un défaut manqué 2': ~ 311
                '@ Seuil 0,91, Coût d''un défaut manqué 5': ~ 764
                '@ Seuil 0,91, Coût d''un défaut manqué 10': ~ 1519
                '@ Seuil 0,92, Coût d''un défaut manqué 1': ~ 167
                '@ Seuil 0,92, Coût d''un défaut manqué 2': ~ 325
                '@ Seuil 0,92, Coût d''un défaut manqué 5': ~ 799
                '@ Seuil 0,92, Coût d''un défaut manqué 10': ~ 1589
                '@ Seuil 0,93, Coût d''un défaut manqué 1': ~ 174
                '@ Seuil 0,93, Coût d''un défaut manqué 2': ~ 342
                '@ Seuil 0,93, Coût d''un défaut manqué 5': ~ 846
                '@ Seuil 0,93, Coût d''un défaut manqué 10': ~ 1686
                '@ Seuil 0,94, Coût d''un défaut manqué 1': ~ 180
                '@ Seuil 0,94, Coût d''un défaut manqué 2': ~ 354
                '@ Seuil 0,94, Coût d''un défaut manqué 5': ~ 876
                '@ Seuil 0,94, Coût d''un défaut manqué 10': ~ 1746
                '@ Seuil 0,95, Coût d''un défaut manqué 1': ~ 196
                '@ Seuil 0,95, Coût d''un défaut manqué 2': ~ 388
                '@ Seuil 0,95, Coût d''un défaut manqué 5': ~ 964
                '@ Seuil 0,95, Coût d''un défaut manqué 10': ~ 1924
                '@ Seuil 0,96, Coût d''un défaut manqué 1': ~ 214
                '@ Seuil 0,96, Coût d''un défaut manqué 2': ~ 424
                '@ Seuil 0,96, Coût d''un défaut manqué 5': ~ 1054
                '@ Seuil 0,96, Coût d''un défaut manqué 10': ~ 2104
                '@ Seuil 0,97, Coût d''un défaut manqué 1': ~ 227
                '@ Seuil 0,97, Coût d''un défaut manqué 2': ~ 452
                '@ Seuil 0,97, Coût d''un défaut manqué 5': ~ 1127
                '@ Seuil 0,97, Coût d''un défaut manqué 10': ~ 2252
                '@ Seuil 0,98, Coût d''un défaut manqué 1': ~ 251
                '@ Seuil 0,98, Coût d''un défaut manqué 2': ~ 500
                '@ Seuil 0,98, Coût d''un défaut manqué 5': ~ 1247
                '@ Seuil 0,98, Coût d''un défaut manqué 10': ~ 2492
                '@ Seuil 0,99, Coût d''un défaut manqué 1': ~ 286
                '@ Seuil 0,99, Coût d''un défaut manqué 2': ~ 571
                '@ Seuil 0,99, Coût d''un défaut manqué 5': ~ 1426
                '@ Seuil 0,99, Coût d''un défaut manqué 10': ~ 2851
                '@ Seuil 1,00, Coût d''un défaut manqué 1': ~ 333
                '@ Seuil 1,00, Coût d''un défaut manqué 2': ~ 666
                '@ Seuil 1,00, Coût d''un défaut manqué 5': ~ 1665
                '@ Seuil 1,00, Coût d''un défaut manqué 10': ~ 3330
              shape: circle
              size: 5.5
              opacity: 1
      - - html:
            '@ Seuil 0,00, Coût d''un défaut manqué 1': '<p>Défauts manqués : 0, à 1 chacun. Fausses alertes : 500, à 1 chacune. Coût total : <b>500</b>.</p>'
            '@ Seuil 0,00, Coût d''un défaut manqué 2': '<p>Défauts manqués : 0, à 2 chacun. Fausses alertes : 500, à 1 chacune. Coût total : <b>500</b>.</p>'
            '@ Seuil 0,00, Coût d''un défaut manqué 5': '<p>Défauts manqués : 0, à 5 chacun. Fausses alertes : 500, à 1 chacune. Coût total : <b>500</b>.</p>'
            '@ Seuil 0,00, Coût d''un défaut manqué 10': '<p>Défauts manqués : 0, à 10 chacun. Fausses alertes : 500, à 1 chacune. Coût total : <b>500</b>.</p>'
            '@ Seuil 0,01, Coût d''un défaut manqué 1': '<p>Défauts manqués : 0, à 1 chacun. Fausses alertes : 311, à 1 chacune. Coût total : <b>311</b>.</p>'
            '@ Seuil 0,01, Coût d''un défaut manqué 2': '<p>Défauts manqués : 0, à 2 chacun. Fausses alertes : 311, à 1 chacune. Coût total : <b>311</b>.</p>'
            '@ Seuil 0,01, Coût d''un défaut manqué 5': '<p>Défauts manqués : 0, à 5 chacun. Fausses alertes : 311, à 1 chacune. Coût total : <b>311</b>.</p>'
            '@ Seuil 0,01, Coût d''un défaut manqué 10': '<p>Défauts manqués : 0, à 10 chacun. Fausses alertes : 311, à 1 chacune. Coût total : <b>311</b>.</p>'
            '@ Seuil 0,02, Coût d''un défaut manqué 1': '<p>Défauts manqués : 2, à 1 chacun. Fausses alertes : 262, à 1 chacune. Coût total : <b>264</b>.</p>'
            '@ Seuil 0,02, Coût d''un défaut manqué 2': '<p>Défauts manqués : 2, à 2 chacun. Fausses alertes : 262, à 1 chacune. Coût total : <b>266</b>.</p>'
            '@ Seuil 0,02, Coût d''un défaut manqué 5': '<p>Défauts manqués : 2, à 5 chacun. Fausses alertes : 262, à 1 chacune. Coût total : <b>272</b>.</p>'
            '@ Seuil 0,02, Coût d''un défaut manqué 10': '<p>Défauts manqués : 2, à 10 chacun. Fausses alertes : 262, à 1 chacune. Coût total : <b>282</b>.</p>'
            '@ Seuil 0,03, Coût d''un défaut manqué 1': '<p>Défauts manqués : 2, à 1 chacun. Fausses alertes : 233, à 1 chacune. Coût total : <b>235</b>.</p>'
            '@ Seuil 0,03, Coût d''un défaut manqué 2': '<p>Défauts manqués : 2, à 2 chacun. Fausses alertes : 233, à 1 chacune. Coût total : <b>237</b>.</p>'
            '@ Seuil 0,03, Coût d''un défaut manqué 5': '<p>Défauts manqués : 2, à 5 chacun. Fausses alertes : 233, à 1 chacune. Coût total : <b>243</b>.</p>'
            '@ Seuil 0,03, Coût d''un défaut manqué 10': '<p>Défauts manqués : 2, à 10 chacun. Fausses alertes : 233, à 1 chacune. Coût total : <b>253</b>.</p>'
            '@ Seuil 0,04, Coût d''un défaut manqué 1': '<p>Défauts manqués : 3, à 1 chacun. Fausses alertes : 210, à 1 chacune. Coût total : <b>213</b>.</p>'
            '@ Seuil 0,04, Coût d''un défaut manqué 2': '<p>Défauts manqués : 3, à 2 chacun. Fausses alertes : 210, à 1 chacune. Coût total : <b>216</b>.</p>'
            '@ Seuil 0,04, Coût d''un défaut manqué 5': '<p>Défauts manqués : 3, à 5 chacun. Fausses alertes : 210, à 1 chacune. Coût total : <b>225</b>.</p>'
            '@ Seuil 0,04, Coût d''un défaut manqué 10': '<p>Défauts manqués : 3, à 10 chacun. Fausses alertes : 210, à 1 chacune. Coût total : <b>240</b>.</p>'
            '@ Seuil 0,05, Coût d''un défaut manqué 1': '<p>Défauts manqués : 3, à 1 chacun. Fausses alertes : 195, à 1 chacune. Coût total : <b>198</b>.</p>'
            '@ Seuil 0,05, Coût d''un défaut manqué 2': '<p>Défauts manqués : 3, à 2 chacun. Fausses alertes : 195, à 1 chacune. Coût total : <b>201</b>.</p>'
            '@ Seuil 0,05, Coût d''un défaut manqué 5': '<p>Défauts manqués : 3, à 5 chacun. Fausses alertes : 195, à 1 chacune. Coût total : <b>210</b>.</p>'
            '@ Seuil 0,05, Coût d''un défaut manqué 10': '<p>Défauts manqués : 3, à 10 chacun. Fausses alertes : 195, à 1 chacune. Coût total : <b>225</b>.</p>'
            '@ Seuil 0,06, Coût d''un défaut manqué 1': '<p>Défauts manqués : 3, à 1 chacun. Fausses alertes : 184, à 1 chacune. Coût total : <b>187</b>.</p>'
            '@ Seuil 0,06, Coût d''un défaut manqué 2': '<p>Défauts manqués : 3, à 2 chacun. Fausses alertes : 184, à 1 chacune. Coût total : <b>190</b>.</p>'
            '@ Seuil 0,06, Coût d''un défaut manqué 5': '<p>Défauts manqués : 3, à 5 chacun. Fausses alertes : 184, à 1 chacune. Coût total : <b>199</b>.</p>'
            '@ Seuil 0,06, Coût d''un défaut manqué 10': '<p>Défauts manqués : 3, à 10 chacun. Fausses alertes : 184, à 1 chacune. Coût total : <b>214</b>.</p>'
            '@ Seuil 0,07, Coût d''un défaut manqué 1': '<p>Défauts manqués : 3, à 1 chacun. Fausses alertes : 176, à 1 chacune. Coût total : <b>179</b>.</p>'
            '@ Seuil 0,07, Coût d''un défaut manqué 2': '<p>Défauts manqués : 3, à 2 chacun. Fausses alertes : 176, à 1 chacune. Coût total : <b>182</b>.</p>'
            '@ Seuil 0,07, Coût d''un défaut manqué 5': '<p>Défauts manqués : 3, à 5 chacun. Fausses alertes : 176, à 1 chacune. Coût total : <b>191</b>.</p>'
            '@ Seuil 0,07, Coût d''un défaut manqué 10': '<p>Défauts manqués : 3, à 10 chacun. Fausses alertes : 176, à 1 chacune. Coût total : <b>206</b>.</p>'
            '@ Seuil 0,08, Coût d''un défaut manqué 1': '<p>Défauts manqués : 5, à 1 chacun. Fausses alertes : 165, à 1 chacune. Coût total : <b>170</b>.</p>'
            '@ Seuil 0,08, Coût d''un défaut manqué 2': '<p>Défauts manqués : 5, à 2 chacun. Fausses alertes : 165, à 1 chacune. Coût total : <b>175</b>.</p>'
            '@ Seuil 0,08, Coût d''un défaut manqué 5': '<p>Défauts manqués : 5, à 5 chacun. Fausses alertes : 165, à 1 chacune. Coût total : <b>190</b>.</p>'
            '@ Seuil 0,08, Coût d''un défaut manqué 10': '<p>Défauts manqués : 5, à 10 chacun. Fausses alertes : 165, à 1 chacune. Coût total : <b>215</b>.</p>'
            '@ Seuil 0,09, Coût d''un défaut manqué 1': '<p>Défauts manqués : 6, à 1 chacun. Fausses alertes : 154, à 1 chacune. Coût total : <b>160</b>.</p>'
            '@ Seuil 0,09, Coût d''un défaut manqué 2': '<p>Défauts manqués : 6, à 2 chacun. Fausses alertes : 154, à 1 chacune. Coût total : <b>166</b>.</p>'
            '@ Seuil 0,09, Coût d''un défaut manqué 5': '<p>Défauts manqués : 6, à 5 chacun. Fausses alertes : 154, à 1 chacune. Coût total : <b>184</b>.</p>'
            '@ Seuil 0,09, Coût d''un défaut manqué 10': '<p>Défauts manqués : 6, à 10 chacun. Fausses alertes : 154, à 1 chacune. Coût total : <b>214</b>.</p>'
            '@ Seuil 0,10, Coût d''un défaut manqué 1': '<p>Défauts manqués : 6, à 1 chacun. Fausses alertes : 146, à 1 chacune. Coût total : <b>152</b>.</p>'
            '@ Seuil 0,10, Coût d''un défaut manqué 2': '<p>Défauts manqués : 6, à 2 chacun. Fausses alertes : 146, à 1 chacune. Coût total : <b>158</b>.</p>'
            '@ Seuil 0,10, Coût d''un défaut manqué 5': '<p>Défauts manqués : 6, à 5 chacun. Fausses alertes : 146, à 1 chacune. Coût total : <b>176</b>.</p>'
            '@ Seuil 0,10, Coût d''un défaut manqué 10': '<p>Défauts manqués : 6, à 10 chacun. Fausses alertes : 146, à 1 chacune. Coût total : <b>206</b>.</p>'
            '@ Seuil 0,11, Coût d''un défaut manqué 1': '<p>Défauts manqués : 6, à 1 chacun. Fausses alertes : 142, à 1 chacune. Coût total : <b>148</b>.</p>'
            '@ Seuil 0,11, Coût d''un défaut manqué 2': '<p>Défauts manqués : 6, à 2 chacun. Fausses alertes : 142, à 1 chacune. Coût total : <b>154</b>.</p>'
            '@ Seuil 0,11, Coût d''un défaut manqué 5': '<p>Défauts manqués : 6, à 5 chacun. Fausses alertes : 142, à 1 chacune. Coût total : <b>172</b>.</p>'
            '@ Seuil 0,11, Coût d''un défaut manqué 10': '<p>Défauts manqués : 6, à 10 chacun. Fausses alertes : 142, à 1 chacune. Coût total : <b>202</b>.</p>'
            '@ Seuil 0,12, Coût d''un défaut manqué 1': '<p>Défauts manqués : 6, à 1 chacun. Fausses alertes : 135, à 1 chacune. Coût total : <b>141</b>.</p>'
            '@ Seuil 0,12, Coût d''un défaut manqué 2': '<p>Défauts manqués : 6, à 2 chacun. Fausses alertes : 135, à 1 chacune. Coût total : <b>147</b>.</p>'
            '@ Seuil 0,12, Coût d''un défaut manqué 5': '<p>Défauts manqués : 6, à 5 chacun. Fausses alertes : 135, à 1 chacune. Coût total : <b>165</b>.</p>'
            '@ Seuil 0,12, Coût d''un défaut manqué 10': '<p>Défauts manqués : 6, à 10 chacun. Fausses alertes : 135, à 1 chacune. Coût total : <b>195</b>.</p>'
            '@ Seuil 0,13, Coût d''un défaut manqué 1': '<p>Défauts manqués : 8, à 1 chacun. Fausses alertes : 132, à 1 chacune. Coût total : <b>140</b>.</p>'
            '@ Seuil 0,13, Coût d''un défaut manqué 2': '<p>Défauts manqués : 8, à 2 chacun. Fausses alertes : 132, à 1 chacune. Coût total : <b>148</b>.</p>'
            '@ Seuil 0,13, Coût d''un défaut manqué 5': '<p>Défauts manqués : 8, à 5 chacun. Fausses alertes : 132, à 1 chacune. Coût total : <b>172</b>.</p>'
            '@ Seuil 0,13, Coût d''un défaut manqué 10': '<p>Défauts manqués : 8, à 10 chacun. Fausses alertes : 132, à 1 chacune. Coût total : <b>212</b>.</p>'
            '@ Seuil 0,14, Coût d''un défaut manqué 1': '<p>Défauts manqués : 9, à 1 chacun. Fausses alertes : 128, à 1 chacune. Coût total : <b>137</b>.</p>'
            '@ Seuil 0,14, Coût d''un défaut manqué 2': '<p>Défauts manqués : 9, à 2 chacun. Fausses alertes : 128, à 1 chacune. Coût total : <b>146</b>.</p>'
            '@ Seuil 0,14, Coût d''un défaut manqué 5': '<p>Défauts manqués : 9, à 5 chacun. Fausses alertes : 128, à 1 chacune. Coût total : <b>173</b>.</p>'
            '@ Seuil 0,14, Coût d''un défaut manqué 10': '<p>Défauts manqués : 9, à 10 chacun. Fausses alertes : 128, à 1 chacune. Coût total : <b>218</b>.</p>'
            '@ Seuil 0,15, Coût d''un défaut manqué 1': '<p>Défauts manqués : 9, à 1 chacun. Fausses alertes : 124, à 1 chacune. Coût total : <b>133</b>.</p>'
            '@ Seuil 0,15, Coût d''un défaut manqué 2': '<p>Défauts manqués : 9, à 2 chacun. Fausses alertes : 124, à 1 chacune. Coût total : <b>142</b>.</p>'
            '@ Seuil 0,15, Coût d''un défaut manqué 5': '<p>Défauts manqués : 9, à 5 chacun. Fausses alertes : 124, à 1 chacune. Coût total : <b>169</b>.</p>'
            '@ Seuil 0,15, Coût d''un défaut manqué 10': '<p>Défauts manqués : 9, à 10 chacun. Fausses alertes : 124, à 1 chacune. Coût total : <b>214</b>.</p>'
            '@ Seuil 0,16, Coût d''un défaut manqué 1': '<p>Défauts manqués : 10, à 1 chacun. Fausses alertes : 120, à 1 chacune. Coût total : <b>130</b>.</p>'
            '@ Seuil 0,16, Coût d''un défaut manqué 2': '<p>Défauts manqués : 10, à 2 chacun. Fausses alertes : 120, à 1 chacune. Coût total : <b>140</b>.</p>'
            '@ Seuil 0,16, Coût d''un défaut manqué 5': '<p>Défauts manqués : 10, à 5 chacun. Fausses alertes : 120, à 1 chacune. Coût total : <b>170</b>.</p>'
            '@ Seuil 0,16, Coût d''un défaut manqué 10': '<p>Défauts manqués : 10, à 10 chacun. Fausses alertes : 120, à 1 chacune. Coût total : <b>220</b>.</p>'
            '@ Seuil 0,17, Coût d''un défaut manqué 1': '<p>Défauts manqués : 10, à 1 chacun. Fausses alertes : 112, à 1 chacune. Coût total : <b>122</b>.</p>'
            '@ Seuil 0,17, Coût d''un défaut manqué 2': '<p>Défauts manqués : 10, à 2 chacun. Fausses alertes : 112, à 1 chacune. Coût total : <b>132</b>.</p>'
            '@ Seuil 0,17, Coût d''un défaut manqué 5': '<p>Défauts manqués : 10, à 5 chacun. Fausses alertes : 112, à 1 chacune. Coût total : <b>162</b>.</p>'
            '@ Seuil 0,17, Coût d''un défaut manqué 10': '<p>Défauts manqués : 10, à 10 chacun. Fausses alertes : 112, à 1 chacune. Coût total : <b>212</b>.</p>'
            '@ Seuil 0,18, Coût d''un défaut manqué 1': '<p>Défauts manqués : 12, à 1 chacun. Fausses alertes : 110, à 1 chacune. Coût total : <b>122</b>.</p>'
            '@ Seuil 0,18, Coût d''un défaut manqué 2': '<p>Défauts manqués : 12, à 2 chacun. Fausses alertes : 110, à 1 chacune. Coût total : <b>134</b>.</p>'
            '@ Seuil 0,18, Coût d''un défaut manqué 5': '<p>Défauts manqués : 12, à 5 chacun. Fausses alertes : 110, à 1 chacune. Coût total : <b>170</b>.</p>'
            '@ Seuil 0,18, Coût d''un défaut manqué 10': '<p>Défauts manqués : 12, à 10 chacun. Fausses alertes : 110, à 1 chacune. Coût total : <b>230</b>.</p>'
            '@ Seuil 0,19, Coût d''un défaut manqué 1': '<p>Défauts manqués : 12, à 1 chacun. Fausses alertes : 106, à 1 chacune. Coût total : <b>118</b>.</p>'
            '@ Seuil 0,19, Coût d''un défaut manqué 2': '<p>Défauts manqués : 12, à 2 chacun. Fausses alertes : 106, à 1 chacune. Coût total : <b>130</b>.</p>'
            '@ Seuil 0,19, Coût d''un défaut manqué 5': '<p>Défauts manqués : 12, à 5 chacun. Fausses alertes : 106, à 1 chacune. Coût total : <b>166</b>.</p>'
            '@ Seuil 0,19, Coût d''un défaut manqué 10': '<p>Défauts manqués : 12, à 10 chacun. Fausses alertes : 106, à 1 chacune. Coût total : <b>226</b>.</p>'
            '@ Seuil 0,20, Coût d''un défaut manqué 1': '<p>Défauts manqués : 14, à 1 chacun. Fausses alertes : 101, à 1 chacune. Coût total : <b>115</b>.</p>'
            '@ Seuil 0,20, Coût d''un défaut manqué 2': '<p>Défauts manqués : 14, à 2 chacun. Fausses alertes : 101, à 1 chacune. Coût total : <b>129</b>.</p>'
            '@ Seuil 0,20, Coût d''un défaut manqué 5': '<p>Défauts manqués : 14, à 5 chacun. Fausses alertes : 101, à 1 chacune. Coût total : <b>171</b>.</p>'
            '@ Seuil 0,20, Coût d''un défaut manqué 10': '<p>Défauts manqués : 14, à 10 chacun. Fausses alertes : 101, à 1 chacune. Coût total : <b>241</b>.</p>'
            '@ Seuil 0,21, Coût d''un défaut manqué 1': '<p>Défauts manqués : 16, à 1 chacun. Fausses alertes : 98, à 1 chacune. Coût total : <b>114</b>.</p>'
            '@ Seuil 0,21, Coût d''un défaut manqué 2': '<p>Défauts manqués : 16, à 2 chacun. Fausses alertes : 98, à 1 chacune. Coût total : <b>130</b>.</p>'
            '@ Seuil 0,21, Coût d''un défaut manqué 5': '<p>Défauts manqués : 16, à 5 chacun. Fausses alertes : 98, à 1 chacune. Coût total : <b>178</b>.</p>'
            '@ Seuil 0,21, Coût d''un défaut manqué 10': '<p>Défauts manqués : 16, à 10 chacun. Fausses alertes : 98, à 1 chacune. Coût total : <b>258</b>.</p>'
            '@ Seuil 0,22, Coût d''un défaut manqué 1': '<p>Défauts manqués : 16, à 1 chacun. Fausses alertes : 86, à 1 chacune. Coût total : <b>102</b>.</p>'
            '@ Seuil 0,22, Coût d''un défaut manqué 2': '<p>Défauts manqués : 16, à 2 chacun. Fausses alertes : 86, à 1 chacune. Coût total : <b>118</b>.</p>'
            '@ Seuil 0,22, Coût d''un défaut manqué 5': '<p>Défauts manqués : 16, à 5 chacun. Fausses alertes : 86, à 1 chacune. Coût total : <b>166</b>.</p>'
            '@ Seuil 0,22, Coût d''un défaut manqué 10': '<p>Défauts manqués : 16, à 10 chacun. Fausses alertes : 86, à 1 chacune. Coût total : <b>246</b>.</p>'
            '@ Seuil 0,23, Coût d''un défaut manqué 1': '<p>Défauts manqués : 18, à 1 chacun. Fausses alertes : 85, à 1 chacune. Coût total : <b>103</b>.</p>'
            '@ Seuil 0,23, Coût d''un défaut manqué 2': '<p>Défauts manqués : 18, à 2 chacun. Fausses alertes : 85, à 1 chacune. Coût total : <b>121</b>.</p>'
            '@ Seuil 0,23, Coût d''un défaut manqué 5': '<p>Défauts manqués : 18, à 5 chacun. Fausses alertes : 85, à 1 chacune. Coût total : <b>175</b>.</p>'
            '@ Seuil 0,23, Coût d''un défaut manqué 10': '<p>Défauts manqués : 18, à 10 chacun. Fausses alertes : 85, à 1 chacune. Coût total : <b>265</b>.</p>'
            '@ Seuil 0,24, Coût d''un défaut manqué 1': '<p>Défauts manqués : 19, à 1 chacun. Fausses alertes : 83, à 1 chacune. Coût total : <b>102</b>.</p>'
            '@ Seuil 0,24, Coût d''un défaut manqué 2': '<p>Défauts manqués : 19, à 2 chacun. Fausses alertes : 83, à 1 chacune. Coût total : <b>121</b>.</p>'
            '@ Seuil 0,24, Coût d''un défaut manqué 5': '<p>Défauts manqués : 19, à 5 chacun. Fausses alertes : 83, à 1 chacune. Coût total : <b>178</b>.</p>'
            '@ Seuil 0,24, Coût d''un défaut manqué 10': '<p>Défauts manqués : 19, à 10 chacun. Fausses alertes : 83, à 1 chacune. Coût total : <b>273</b>.</p>'
            '@ Seuil 0,25, Coût d''un défaut manqué 1': '<p>Défauts manqués : 20, à 1 chacun. Fausses alertes : 81, à 1 chacune. Coût total : <b>101</b>.</p>'
            '@ Seuil 0,25, Coût d''un défaut manqué 2': '<p>Défauts manqués : 20, à 2 chacun. Fausses alertes : 81, à 1 chacune. Coût total : <b>121</b>.</p>'
            '@ Seuil 0,25, Coût d''un défaut manqué 5': '<p>Défauts manqués : 20, à 5 chacun. Fausses alertes : 81, à 1 chacune. Coût total : <b>181</b>.</p>'
            '@ Seuil 0,25, Coût d''un défaut manqué 10': '<p>Défauts manqués : 20, à 10 chacun. Fausses alertes : 81, à 1 chacune. Coût total : <b>281</b>.</p>'
            '@ Seuil 0,26, Coût d''un défaut manqué 1': '<p>Défauts manqués : 20, à 1 chacun. Fausses alertes : 79, à 1 chacune. Coût total : <b>99</b>.</p>'
            '@ Seuil 0,26, Coût d''un défaut manqué 2': '<p>Défauts manqués : 20, à 2 chacun. Fausses alertes : 79, à 1 chacune. Coût total : <b>119</b>.</p>'
            '@ Seuil 0,26, Coût d''un défaut manqué 5': '<p>Défauts manqués : 20, à 5 chacun. Fausses alertes : 79, à 1 chacune. Coût total : <b>179</b>.</p>'
            '@ Seuil 0,26, Coût d''un défaut manqué 10': '<p>Défauts manqués : 20, à 10 chacun. Fausses alertes : 79, à 1 chacune. Coût total : <b>279</b>.</p>'
            '@ Seuil 0,27, Coût d''un défaut manqué 1': '<p>Défauts manqués : 21, à 1 chacun. Fausses alertes : 76, à 1 chacune. Coût total : <b>97</b>.</p>'
            '@ Seuil 0,27, Coût d''un défaut manqué 2': '<p>Défauts manqués : 21, à 2 chacun. Fausses alertes : 76, à 1 chacune. Coût total : <b>118</b>.</p>'
            '@ Seuil 0,27, Coût d''un défaut manqué 5': '<p>Défauts manqués : 21, à 5 chacun. Fausses alertes : 76, à 1 chacune. Coût total : <b>181</b>.</p>'
            '@ Seuil 0,27, Coût d''un défaut manqué 10': '<p>Défauts manqués : 21, à 10 chacun. Fausses alertes : 76, à 1 chacune. Coût total : <b>286</b>.</p>'
            '@ Seuil 0,28, Coût d''un défaut manqué 1': '<p>Défauts manqués : 21, à 1 chacun. Fausses alertes : 75, à 1 chacune. Coût total : <b>96</b>.</p>'
            '@ Seuil 0,28, Coût d''un défaut manqué 2': '<p>Défauts manqués : 21, à 2 chacun. Fausses alertes : 75, à 1 chacune. Coût total : <b>117</b>.</p>'
            '@ Seuil 0,28, Coût d''un défaut manqué 5': '<p>Défauts manqués : 21, à 5 chacun. Fausses alertes : 75, à 1 chacune. Coût total : <b>180</b>.</p>'
            '@ Seuil 0,28, Coût d''un défaut manqué 10': '<p>Défauts manqués : 21, à 10 chacun. Fausses alertes : 75, à 1 chacune. Coût total : <b>285</b>.</p>'
            '@ Seuil 0,29, Coût d''un défaut manqué 1': '<p>Défauts manqués : 21, à 1 chacun. Fausses alertes : 73, à 1 chacune. Coût total : <b>94</b>.</p>'
            '@ Seuil 0,29, Coût d''un défaut manqué 2': '<p>Défauts manqués : 21, à 2 chacun. Fausses alertes : 73, à 1 chacune. Coût total : <b>115</b>.</p>'
            '@ Seuil 0,29, Coût d''un défaut manqué 5': '<p>Défauts manqués : 21, à 5 chacun. Fausses alertes : 73, à 1 chacune. Coût total : <b>178</b>.</p>'
            '@ Seuil 0,29, Coût d''un défaut manqué 10': '<p>Défauts manqués : 21, à 10 chacun. Fausses alertes : 73, à 1 chacune. Coût total : <b>283</b>.</p>'
            '@ Seuil 0,30, Coût d''un défaut manqué 1': '<p>Défauts manqués : 23, à 1 chacun. Fausses alertes : 70, à 1 chacune. Coût total : <b>93</b>.</p>'
            '@ Seuil 0,30, Coût d''un défaut manqué 2': '<p>Défauts manqués : 23, à 2 chacun. Fausses alertes : 70, à 1 chacune. Coût total : <b>116</b>.</p>'
            '@ Seuil 0,30, Coût d''un défaut manqué 5': '<p>Défauts manqués : 23, à 5 chacun. Fausses alertes : 70, à 1 chacune. Coût total : <b>185</b>.</p>'
            '@ Seuil 0,30, Coût d''un défaut manqué 10': '<p>Défauts manqués : 23, à 10 chacun. Fausses alertes : 70, à 1 chacune. Coût total : <b>300</b>.</p>'
            '@ Seuil 0,31, Coût d''un défaut manqué 1': '<p>Défauts manqués : 25, à 1 chacun. Fausses alertes : 67, à 1 chacune. Coût total : <b>92</b>.</p>'
            '@ Seuil 0,31, Coût d''un défaut manqué 2': '<p>Défauts manqués : 25, à 2 chacun. Fausses alertes : 67, à 1 chacune. Coût total : <b>117</b>.</p>'
            '@ Seuil 0,31, Coût d''un défaut manqué 5': '<p>Défauts manqués : 25, à 5 chacun. Fausses alertes : 67, à 1 chacune. Coût total : <b>192</b>.</p>'
            '@ Seuil 0,31, Coût d''un défaut manqué 10': '<p>Défauts manqués : 25, à 10 chacun. Fausses alertes : 67, à 1 chacune. Coût total : <b>317</b>.</p>'
            '@ Seuil 0,32, Coût d''un défaut manqué 1': '<p>Défauts manqués : 26, à 1 chacun. Fausses alertes : 65, à 1 chacune. Coût total : <b>91</b>.</p>'
            '@ Seuil 0,32, Coût d''un défaut manqué 2': '<p>Défauts manqués : 26, à 2 chacun. Fausses alertes : 65, à 1 chacune. Coût total : <b>117</b>.</p>'
            '@ Seuil 0,32, Coût d''un défaut manqué 5': '<p>Défauts manqués : 26, à 5 chacun. Fausses alertes : 65, à 1 chacune. Coût total : <b>195</b>.</p>'
            '@ Seuil 0,32, Coût d''un défaut manqué 10': '<p>Défauts manqués : 26, à 10 chacun. Fausses alertes : 65, à 1 chacune. Coût total : <b>325</b>.</p>'
            '@ Seuil 0,33, Coût d''un défaut manqué 1': '<p>Défauts manqués : 27, à 1 chacun. Fausses alertes : 63, à 1 chacune. Coût total : <b>90</b>.</p>'
            '@ Seuil 0,33, Coût d''un défaut manqué 2': '<p>Défauts manqués : 27, à 2 chacun. Fausses alertes : 63, à 1 chacune. Coût total : <b>117</b>.</p>'
            '@ Seuil 0,33, Coût d''un défaut manqué 5': '<p>Défauts manqués : 27, à 5 chacun. Fausses alertes : 63, à 1 chacune. Coût total : <b>198</b>.</p>'
            '@ Seuil 0,33, Coût d''un défaut manqué 10': '<p>Défauts manqués : 27, à 10 chacun. Fausses alertes : 63, à 1 chacune. Coût total : <b>333</b>.</p>'
            '@ Seuil 0,34, Coût d''un défaut manqué 1': '<p>Défauts manqués : 27, à 1 chacun. Fausses alertes : 61, à 1 chacune. Coût total : <b>88</b>.</p>'
            '@ Seuil 0,34, Coût d''un défaut manqué 2': '<p>Défauts manqués : 27, à 2 chacun. Fausses alertes : 61, à 1 chacune. Coût total : <b>115</b>.</p>'
            '@ Seuil 0,34, Coût d''un défaut manqué 5': '<p>Défauts manqués : 27, à 5 chacun. Fausses alertes : 61, à 1 chacune. Coût total : <b>196</b>.</p>'
            '@ Seuil 0,34, Coût d''un défaut manqué 10': '<p>Défauts manqués : 27, à 10 chacun. Fausses alertes : 61, à 1 chacune. Coût total : <b>331</b>.</p>'
            '@ Seuil 0,35, Coût d''un défaut manqué 1': '<p>Défauts manqués : 27, à 1 chacun. Fausses alertes : 60, à 1 chacune. Coût total : <b>87</b>.</p>'
            '@ Seuil 0,35, Coût d''un défaut manqué 2': '<p>Défauts manqués : 27, à 2 chacun. Fausses alertes : 60, à 1 chacune. Coût total : <b>114</b>.</p>'
            '@ Seuil 0,35, Coût d''un défaut manqué 5': '<p>Défauts manqués : 27, à 5 chacun. Fausses alertes : 60, à 1 chacune. Coût total : <b>195</b>.</p>'
            '@ Seuil 0,35, Coût d''un défaut manqué 10': '<p>Défauts manqués : 27, à 10 chacun. Fausses alertes : 60, à 1 chacune. Coût total : <b>330</b>.</p>'
            '@ Seuil 0,36, Coût d''un défaut manqué 1': '<p>Défauts manqués : 28, à 1 chacun. Fausses alertes : 59, à 1 chacune. Coût total : <b>87</b>.</p>'
            '@ Seuil 0,36, Coût d''un défaut manqué 2': '<p>Défauts manqués : 28, à 2 chacun. Fausses alertes : 59, à 1 chacune. Coût total : <b>115</b>.</p>'
            '@ Seuil 0,36, Coût d''un défaut manqué 5': '<p>Défauts manqués : 28, à 5 chacun. Fausses alertes : 59, à 1 chacune. Coût total : <b>199</b>.</p>'
            '@ Seuil 0,36, Coût d''un défaut manqué 10': '<p>Défauts manqués : 28, à 10 chacun. Fausses alertes : 59, à 1 chacune. Coût total : <b>339</b>.</p>'
            '@ Seuil 0,37, Coût d''un défaut manqué 1': '<p>Défauts manqués : 29, à 1 chacun. Fausses alertes : 57, à 1 chacune. Coût total : <b>86</b>.</p>'
            '@ Seuil 0,37, Coût d''un défaut manqué 2': '<p>Défauts manqués : 29, à 2 chacun. Fausses alertes : 57, à 1 chacune. Coût total : <b>115</b>.</p>'
            '@ Seuil 0,37, Coût d''un défaut manqué 5': '<p>Défauts manqués : 29, à 5 chacun. Fausses alertes : 57, à 1 chacune. Coût total : <b>202</b>.</p>'
            '@ Seuil 0,37, Coût d''un défaut manqué 10': '<p>Défauts manqués : 29, à 10 chacun. Fausses alertes : 57, à 1 chacune. Coût total : <b>347</b>.</p>'
            '@ Seuil 0,38, Coût d''un défaut manqué 1': '<p>Défauts manqués : 30, à 1 chacun. Fausses alertes : 56, à 1 chacune. Coût total : <b>86</b>.</p>'
            '@ Seuil 0,38, Coût d''un défaut manqué 2': '<p>Défauts manqués : 30, à 2 chacun. Fausses alertes : 56, à 1 chacune. Coût total : <b>116</b>.</p>'
            '@ Seuil 0,38, Coût d''un défaut manqué 5': '<p>Défauts manqués : 30, à 5 chacun. Fausses alertes : 56, à 1 chacune. Coût total : <b>206</b>.</p>'
            '@ Seuil 0,38, Coût d''un défaut manqué 10': '<p>Défauts manqués : 30, à 10 chacun. Fausses alertes : 56, à 1 chacune. Coût total : <b>356</b>.</p>'
            '@ Seuil 0,39, Coût d''un défaut manqué 1': '<p>Défauts manqués : 30, à 1 chacun. Fausses alertes : 55, à 1 chacune. Coût total : <b>85</b>.</p>'
            '@ Seuil 0,39, Coût d''un défaut manqué 2': '<p>Défauts manqués : 30, à 2 chacun. Fausses alertes : 55, à 1 chacune. Coût total : <b>115</b>.</p>'
            '@ Seuil 0,39, Coût d''un défaut manqué 5': '<p>Défauts manqués : 30, à 5 chacun. Fausses alertes : 55, à 1 chacune. Coût total : <b>205</b>.</p>'
            '@ Seuil 0,39, Coût d''un défaut manqué 10': '<p>Défauts manqués : 30, à 10 chacun. Fausses alertes : 55, à 1 chacune. Coût total : <b>355</b>.</p>'
            '@ Seuil 0,40, Coût d''un défaut manqué 1': '<p>Défauts manqués : 33, à 1 chacun. Fausses alertes : 55, à 1 chacune. Coût total : <b>88</b>.</p>'
            '@ Seuil 0,40, Coût d''un défaut manqué 2': '<p>Défauts manqués : 33, à 2 chacun. Fausses alertes : 55, à 1 chacune. Coût total : <b>121</b>.</p>'
            '@ Seuil 0,40, Coût d''un défaut manqué 5': '<p>Défauts manqués : 33, à 5 chacun. Fausses alertes : 55, à 1 chacune. Coût total : <b>220</b>.</p>'
            '@ Seuil 0,40, Coût d''un défaut manqué 10': '<p>Défauts manqués : 33, à 10 chacun. Fausses alertes : 55, à 1 chacune. Coût total : <b>385</b>.</p>'
            '@ Seuil 0,41, Coût d''un défaut manqué 1': '<p>Défauts manqués : 33, à 1 chacun. Fausses alertes : 54, à 1 chacune. Coût total : <b>87</b>.</p>'
            '@ Seuil 0,41, Coût d''un défaut manqué 2': '<p>Défauts manqués : 33, à 2 chacun. Fausses alertes : 54, à 1 chacune. Coût total : <b>120</b>.</p>'
            '@ Seuil 0,41, Coût d''un défaut manqué 5': '<p>Défauts manqués : 33, à 5 chacun. Fausses alertes : 54, à 1 chacune. Coût total : <b>219</b>.</p>'
            '@ Seuil 0,41, Coût d''un défaut manqué 10': '<p>Défauts manqués : 33, à 10 chacun. Fausses alertes : 54, à 1 chacune. Coût total : <b>384</b>.</p>'
            '@ Seuil 0,42, Coût d''un défaut manqué 1': '<p>Défauts manqués : 33, à 1 chacun. Fausses alertes : 54, à 1 chacune. Coût total : <b>87</b>.</p>'
            '@ Seuil 0,42, Coût d''un défaut manqué 2': '<p>Défauts manqués : 33, à 2 chacun. Fausses alertes : 54, à 1 chacune. Coût total : <b>120</b>.</p>'
            '@ Seuil 0,42, Coût d''un défaut manqué 5': '<p>Défauts manqués : 33, à 5 chacun. Fausses alertes : 54, à 1 chacune. Coût total : <b>219</b>.</p>'
            '@ Seuil 0,42, Coût d''un défaut manqué 10': '<p>Défauts manqués : 33, à 10 chacun. Fausses alertes : 54, à 1 chacune. Coût total : <b>384</b>.</p>'
            '@ Seuil 0,43, Coût d''un défaut manqué 1': '<p>Défauts manqués : 33, à 1 chacun. Fausses alertes : 52, à 1 chacune. Coût total : <b>85</b>.</p>'
            '@ Seuil 0,43, Coût d''un défaut manqué 2': '<p>Défauts manqués : 33, à 2 chacun. Fausses alertes : 52, à 1 chacune. Coût total : <b>118</b>.</p>'
            '@ Seuil 0,43, Coût d''un défaut manqué 5': '<p>Défauts manqués : 33, à 5 chacun. Fausses alertes : 52, à 1 chacune. Coût total : <b>217</b>.</p>'
            '@ Seuil 0,43, Coût d''un défaut manqué 10': '<p>Défauts manqués : 33, à 10 chacun. Fausses alertes : 52, à 1 chacune. Coût total : <b>382</b>.</p>'
            '@ Seuil 0,44, Coût d''un défaut manqué 1': '<p>Défauts manqués : 34, à 1 chacun. Fausses alertes : 47, à 1 chacune. Coût total : <b>81</b>.</p>'
            '@ Seuil 0,44, Coût d''un défaut manqué 2': '<p>Défauts manqués : 34, à 2 chacun. Fausses alertes : 47, à 1 chacune. Coût total : <b>115</b>.</p>'
            '@ Seuil 0,44, Coût d''un défaut manqué 5': '<p>Défauts manqués : 34, à 5 chacun. Fausses alertes : 47, à 1 chacune. Coût total : <b>217</b>.</p>'
            '@ Seuil 0,44, Coût d''un défaut manqué 10': '<p>Défauts manqués : 34, à 10 chacun. Fausses alertes : 47, à 1 chacune. Coût total : <b>387</b>.</p>'
            '@ Seuil 0,45, Coût d''un défaut manqué 1': '<p>Défauts manqués : 35, à 1 chacun. Fausses alertes : 44, à 1 chacune. Coût total : <b>79</b>.</p>'
            '@ Seuil 0,45, Coût d''un défaut manqué 2': '<p>Défauts manqués : 35, à 2 chacun. Fausses alertes : 44, à 1 chacune. Coût total : <b>114</b>.</p>'
            '@ Seuil 0,45, Coût d''un défaut manqué 5': '<p>Défauts manqués : 35, à 5 chacun. Fausses alertes : 44, à 1 chacune. Coût total : <b>219</b>.</p>'
            '@ Seuil 0,45, Coût d''un défaut manqué 10': '<p>Défauts manqués : 35, à 10 chacun. Fausses alertes : 44, à 1 chacune. Coût total : <b>394</b>.</p>'
            '@ Seuil 0,46, Coût d''un défaut manqué 1': '<p>Défauts manqués : 36, à 1 chacun. Fausses alertes : 44, à 1 chacune. Coût total : <b>80</b>.</p>'
            '@ Seuil 0,46, Coût d''un défaut manqué 2': '<p>Défauts manqués : 36, à 2 chacun. Fausses alertes : 44, à 1 chacune. Coût total : <b>116</b>.</p>'
            '@ Seuil 0,46, Coût d''un défaut manqué 5': '<p>Défauts manqués : 36, à 5 chacun. Fausses alertes : 44, à 1 chacune. Coût total : <b>224</b>.</p>'
            '@ Seuil 0,46, Coût d''un défaut manqué 10': '<p>Défauts manqués : 36, à 10 chacun. Fausses alertes : 44, à 1 chacune. Coût total : <b>404</b>.</p>'
            '@ Seuil 0,47, Coût d''un défaut manqué 1': '<p>Défauts manqués : 41, à 1 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>81</b>.</p>'
            '@ Seuil 0,47, Coût d''un défaut manqué 2': '<p>Défauts manqués : 41, à 2 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>122</b>.</p>'
            '@ Seuil 0,47, Coût d''un défaut manqué 5': '<p>Défauts manqués : 41, à 5 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>245</b>.</p>'
            '@ Seuil 0,47, Coût d''un défaut manqué 10': '<p>Défauts manqués : 41, à 10 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>450</b>.</p>'
            '@ Seuil 0,48, Coût d''un défaut manqué 1': '<p>Défauts manqués : 42, à 1 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>82</b>.</p>'
            '@ Seuil 0,48, Coût d''un défaut manqué 2': '<p>Défauts manqués : 42, à 2 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>124</b>.</p>'
            '@ Seuil 0,48, Coût d''un défaut manqué 5': '<p>Défauts manqués : 42, à 5 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>250</b>.</p>'
            '@ Seuil 0,48, Coût d''un défaut manqué 10': '<p>Défauts manqués : 42, à 10 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>460</b>.</p>'
            '@ Seuil 0,49, Coût d''un défaut manqué 1': '<p>Défauts manqués : 44, à 1 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>84</b>.</p>'
            '@ Seuil 0,49, Coût d''un défaut manqué 2': '<p>Défauts manqués : 44, à 2 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>128</b>.</p>'
            '@ Seuil 0,49, Coût d''un défaut manqué 5': '<p>Défauts manqués : 44, à 5 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>260</b>.</p>'
            '@ Seuil 0,49, Coût d''un défaut manqué 10': '<p>Défauts manqués : 44, à 10 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>480</b>.</p>'
            '@ Seuil 0,50, Coût d''un défaut manqué 1': '<p>Défauts manqués : 47, à 1 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>87</b>.</p>'
            '@ Seuil 0,50, Coût d''un défaut manqué 2': '<p>Défauts manqués : 47, à 2 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>134</b>.</p>'
            '@ Seuil 0,50, Coût d''un défaut manqué 5': '<p>Défauts manqués : 47, à 5 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>275</b>.</p>'
            '@ Seuil 0,50, Coût d''un défaut manqué 10': '<p>Défauts manqués : 47, à 10 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>510</b>.</p>'
            '@ Seuil 0,51, Coût d''un défaut manqué 1': '<p>Défauts manqués : 47, à 1 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>87</b>.</p>'
            '@ Seuil 0,51, Coût d''un défaut manqué 2': '<p>Défauts manqués : 47, à 2 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>134</b>.</p>'
            '@ Seuil 0,51, Coût d''un défaut manqué 5': '<p>Défauts manqués : 47, à 5 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>275</b>.</p>'
            '@ Seuil 0,51, Coût d''un défaut manqué 10': '<p>Défauts manqués : 47, à 10 chacun. Fausses alertes : 40, à 1 chacune. Coût total : <b>510</b>.</p>'
            '@ Seuil 0,52, Coût d''un défaut manqué 1': '<p>Défauts manqués : 47, à 1 chacun. Fausses alertes : 39, à 1 chacune. Coût total : <b>86</b>.</p>'
            '@ Seuil 0,52, Coût d''un défaut manqué 2': '<p>Défauts manqués : 47, à 2 chacun. Fausses alertes : 39, à 1 chacune. Coût total : <b>133</b>.</p>'
            '@ Seuil 0,52, Coût d''un défaut manqué 5': '<p>Défauts manqués : 47, à 5 chacun. Fausses alertes : 39, à 1 chacune. Coût total : <b>274</b>.</p>'
            '@ Seuil 0,52, Coût d''un défaut manqué 10': '<p>Défauts manqués : 47, à 10 chacun. Fausses alertes : 39, à 1 chacune. Coût total : <b>509</b>.</p>'
            '@ Seuil 0,53, Coût d''un défaut manqué 1': '<p>Défauts manqués : 47, à 1 chacun. Fausses alertes : 37, à 1 chacune. Coût total : <b>84</b>.</p>'
            '@ Seuil 0,53, Coût d''un défaut manqué 2': '<p>Défauts manqués : 47, à 2 chacun. Fausses alertes : 37, à 1 chacune. Coût total : <b>131</b>.</p>'
            '@ Seuil 0,53, Coût d''un défaut manqué 5': '<p>Défauts manqués : 47, à 5 chacun. Fausses alertes : 37, à 1 chacune. Coût total : <b>272</b>.</p>'
            '@ Seuil 0,53, Coût d''un défaut manqué 10': '<p>Défauts manqués : 47, à 10 chacun. Fausses alertes : 37, à 1 chacune. Coût total : <b>507</b>.</p>'
            '@ Seuil 0,54, Coût d''un défaut manqué 1': '<p>Défauts manqués : 47, à 1 chacun. Fausses alertes : 36, à 1 chacune. Coût total : <b>83</b>.</p>'
            '@ Seuil 0,54, Coût d''un défaut manqué 2': '<p>Défauts manqués : 47, à 2 chacun. Fausses alertes : 36, à 1 chacune. Coût total : <b>130</b>.</p>'
            '@ Seuil 0,54, Coût d''un défaut manqué 5': '<p>Défauts manqués : 47, à 5 chacun. Fausses alertes : 36, à 1 chacune. Coût total : <b>271</b>.</p>'
            '@ Seuil 0,54, Coût d''un défaut manqué 10': '<p>Défauts manqués : 47, à 10 chacun. Fausses alertes : 36, à 1 chacune. Coût total : <b>506</b>.</p>'
            '@ Seuil 0,55, Coût d''un défaut manqué 1': '<p>Défauts manqués : 50, à 1 chacun. Fausses alertes : 36, à 1 chacune. Coût total : <b>86</b>.</p>'
            '@ Seuil 0,55, Coût d''un défaut manqué 2': '<p>Défauts manqués : 50, à 2 chacun. Fausses alertes : 36, à 1 chacune. Coût total : <b>136</b>.</p>'
            '@ Seuil 0,55, Coût d''un défaut manqué 5': '<p>Défauts manqués : 50, à 5 chacun. Fausses alertes : 36, à 1 chacune. Coût total : <b>286</b>.</p>'
            '@ Seuil 0,55, Coût d''un défaut manqué 10': '<p>Défauts manqués : 50, à 10 chacun. Fausses alertes : 36, à 1 chacune. Coût total : <b>536</b>.</p>'
            '@ Seuil 0,56, Coût d''un défaut manqué 1': '<p>Défauts manqués : 50, à 1 chacun. Fausses alertes : 33, à 1 chacune. Coût total : <b>83</b>.</p>'
            '@ Seuil 0,56, Coût d''un défaut manqué 2': '<p>Défauts manqués : 50, à 2 chacun. Fausses alertes : 33, à 1 chacune. Coût total : <b>133</b>.</p>'
            '@ Seuil 0,56, Coût d''un défaut manqué 5': '<p>Défauts manqués : 50, à 5 chacun. Fausses alertes : 33, à 1 chacune. Coût total : <b>283</b>.</p>'
            '@ Seuil 0,56, Coût d''un défaut manqué 10': '<p>Défauts manqués : 50, à 10 chacun. Fausses alertes : 33, à 1 chacune. Coût total : <b>533</b>.</p>'
            '@ Seuil 0,57, Coût d''un défaut manqué 1': '<p>Défauts manqués : 53, à 1 chacun. Fausses alertes : 32, à 1 chacune. Coût total : <b>85</b>.</p>'
            '@ Seuil 0,57, Coût d''un défaut manqué 2': '<p>Défauts manqués : 53, à 2 chacun. Fausses alertes : 32, à 1 chacune. Coût total : <b>138</b>.</p>'
            '@ Seuil 0,57, Coût d''un défaut manqué 5': '<p>Défauts manqués : 53, à 5 chacun. Fausses alertes : 32, à 1 chacune. Coût total : <b>297</b>.</p>'
            '@ Seuil 0,57, Coût d''un défaut manqué 10': '<p>Défauts manqués : 53, à 10 chacun. Fausses alertes : 32, à 1 chacune. Coût total : <b>562</b>.</p>'
            '@ Seuil 0,58, Coût d''un défaut manqué 1': '<p>Défauts manqués : 56, à 1 chacun. Fausses alertes : 32, à 1 chacune. Coût total : <b>88</b>.</p>'
            '@ Seuil 0,58, Coût d''un défaut manqué 2': '<p>Défauts manqués : 56, à 2 chacun. Fausses alertes : 32, à 1 chacune. Coût total : <b>144</b>.</p>'
            '@ Seuil 0,58, Coût d''un défaut manqué 5': '<p>Défauts manqués : 56, à 5 chacun. Fausses alertes : 32, à 1 chacune. Coût total : <b>312</b>.</p>'
            '@ Seuil 0,58, Coût d''un défaut manqué 10': '<p>Défauts manqués : 56, à 10 chacun. Fausses alertes : 32, à 1 chacune. Coût total : <b>592</b>.</p>'
            '@ Seuil 0,59, Coût d''un défaut manqué 1': '<p>Défauts manqués : 56, à 1 chacun. Fausses alertes : 29, à 1 chacune. Coût total : <b>85</b>.</p>'
            '@ Seuil 0,59, Coût d''un défaut manqué 2': '<p>Défauts manqués : 56, à 2 chacun. Fausses alertes : 29, à 1 chacune. Coût total : <b>141</b>.</p>'
            '@ Seuil 0,59, Coût d''un défaut manqué 5': '<p>Défauts manqués : 56, à 5 chacun. Fausses alertes : 29, à 1 chacune. Coût total : <b>309</b>.</p>'
            '@ Seuil 0,59, Coût d''un défaut manqué 10': '<p>Défauts manqués : 56, à 10 chacun. Fausses alertes : 29, à 1 chacune. Coût total : <b>589</b>.</p>'
            '@ Seuil 0,60, Coût d''un défaut manqué 1': '<p>Défauts manqués : 58, à 1 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>86</b>.</p>'
            '@ Seuil 0,60, Coût d''un défaut manqué 2': '<p>Défauts manqués : 58, à 2 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>144</b>.</p>'
            '@ Seuil 0,60, Coût d''un défaut manqué 5': '<p>Défauts manqués : 58, à 5 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>318</b>.</p>'
            '@ Seuil 0,60, Coût d''un défaut manqué 10': '<p>Défauts manqués : 58, à 10 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>608</b>.</p>'
            '@ Seuil 0,61, Coût d''un défaut manqué 1': '<p>Défauts manqués : 61, à 1 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>89</b>.</p>'
            '@ Seuil 0,61, Coût d''un défaut manqué 2': '<p>Défauts manqués : 61, à 2 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>150</b>.</p>'
            '@ Seuil 0,61, Coût d''un défaut manqué 5': '<p>Défauts manqués : 61, à 5 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>333</b>.</p>'
            '@ Seuil 0,61, Coût d''un défaut manqué 10': '<p>Défauts manqués : 61, à 10 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>638</b>.</p>'
            '@ Seuil 0,62, Coût d''un défaut manqué 1': '<p>Défauts manqués : 62, à 1 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>90</b>.</p>'
            '@ Seuil 0,62, Coût d''un défaut manqué 2': '<p>Défauts manqués : 62, à 2 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>152</b>.</p>'
            '@ Seuil 0,62, Coût d''un défaut manqué 5': '<p>Défauts manqués : 62, à 5 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>338</b>.</p>'
            '@ Seuil 0,62, Coût d''un défaut manqué 10': '<p>Défauts manqués : 62, à 10 chacun. Fausses alertes : 28, à 1 chacune. Coût total : <b>648</b>.</p>'
            '@ Seuil 0,63, Coût d''un défaut manqué 1': '<p>Défauts manqués : 64, à 1 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>91</b>.</p>'
            '@ Seuil 0,63, Coût d''un défaut manqué 2': '<p>Défauts manqués : 64, à 2 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>155</b>.</p>'
            '@ Seuil 0,63, Coût d''un défaut manqué 5': '<p>Défauts manqués : 64, à 5 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>347</b>.</p>'
            '@ Seuil 0,63, Coût d''un défaut manqué 10': '<p>Défauts manqués : 64, à 10 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>667</b>.</p>'
            '@ Seuil 0,64, Coût d''un défaut manqué 1': '<p>Défauts manqués : 65, à 1 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>92</b>.</p>'
            '@ Seuil 0,64, Coût d''un défaut manqué 2': '<p>Défauts manqués : 65, à 2 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>157</b>.</p>'
            '@ Seuil 0,64, Coût d''un défaut manqué 5': '<p>Défauts manqués : 65, à 5 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>352</b>.</p>'
            '@ Seuil 0,64, Coût d''un défaut manqué 10': '<p>Défauts manqués : 65, à 10 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>677</b>.</p>'
            '@ Seuil 0,65, Coût d''un défaut manqué 1': '<p>Défauts manqués : 67, à 1 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>94</b>.</p>'
            '@ Seuil 0,65, Coût d''un défaut manqué 2': '<p>Défauts manqués : 67, à 2 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>161</b>.</p>'
            '@ Seuil 0,65, Coût d''un défaut manqué 5': '<p>Défauts manqués : 67, à 5 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>362</b>.</p>'
            '@ Seuil 0,65, Coût d''un défaut manqué 10': '<p>Défauts manqués : 67, à 10 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>697</b>.</p>'
            '@ Seuil 0,66, Coût d''un défaut manqué 1': '<p>Défauts manqués : 69, à 1 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>96</b>.</p>'
            '@ Seuil 0,66, Coût d''un défaut manqué 2': '<p>Défauts manqués : 69, à 2 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>165</b>.</p>'
            '@ Seuil 0,66, Coût d''un défaut manqué 5': '<p>Défauts manqués : 69, à 5 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>372</b>.</p>'
            '@ Seuil 0,66, Coût d''un défaut manqué 10': '<p>Défauts manqués : 69, à 10 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>717</b>.</p>'
            '@ Seuil 0,67, Coût d''un défaut manqué 1': '<p>Défauts manqués : 70, à 1 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>97</b>.</p>'
            '@ Seuil 0,67, Coût d''un défaut manqué 2': '<p>Défauts manqués : 70, à 2 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>167</b>.</p>'
            '@ Seuil 0,67, Coût d''un défaut manqué 5': '<p>Défauts manqués : 70, à 5 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>377</b>.</p>'
            '@ Seuil 0,67, Coût d''un défaut manqué 10': '<p>Défauts manqués : 70, à 10 chacun. Fausses alertes : 27, à 1 chacune. Coût total : <b>727</b>.</p>'
            '@ Seuil 0,68, Coût d''un défaut manqué 1': '<p>Défauts manqués : 72, à 1 chacun. Fausses alertes : 26, à 1 chacune. Coût total : <b>98</b>.</p>'
            '@ Seuil 0,68, Coût d''un défaut manqué 2': '<p>Défauts manqués : 72, à 2 chacun. Fausses alertes : 26, à 1 chacune. Coût total : <b>170</b>.</p>'
            '@ Seuil 0,68, Coût d''un défaut manqué 5': '<p>Défauts manqués : 72, à 5 chacun. Fausses alertes : 26, à 1 chacune. Coût total : <b>386</b>.</p>'
            '@ Seuil 0,68, Coût d''un défaut manqué 10': '<p>Défauts manqués : 72, à 10 chacun. Fausses alertes : 26, à 1 chacune. Coût total : <b>746</b>.</p>'
            '@ Seuil 0,69, Coût d''un défaut manqué 1': '<p>Défauts manqués : 74, à 1 chacun. Fausses alertes : 23, à 1 chacune. Coût total : <b>97</b>.</p>'
            '@ Seuil 0,69, Coût d''un défaut manqué 2': '<p>Défauts manqués : 74, à 2 chacun. Fausses alertes : 23, à 1 chacune. Coût total : <b>171</b>.</p>'
            '@ Seuil 0,69, Coût d''un défaut manqué 5': '<p>Défauts manqués : 74, à 5 chacun. Fausses alertes : 23, à 1 chacune. Coût total : <b>393</b>.</p>'
            '@ Seuil 0,69, Coût d''un défaut manqué 10': '<p>Défauts manqués : 74, à 10 chacun. Fausses alertes : 23, à 1 chacune. Coût total : <b>763</b>.</p>'
            '@ Seuil 0,70, Coût d''un défaut manqué 1': '<p>Défauts manqués : 74, à 1 chacun. Fausses alertes : 23, à 1 chacune. Coût total : <b>97</b>.</p>'
            '@ Seuil 0,70, Coût d''un défaut manqué 2': '<p>Défauts manqués : 74, à 2 chacun. Fausses alertes : 23, à 1 chacune. Coût total : <b>171</b>.</p>'
            '@ Seuil 0,70, Coût d''un défaut manqué 5': '<p>Défauts manqués : 74, à 5 chacun. Fausses alertes : 23, à 1 chacune. Coût total : <b>393</b>.</p>'
            '@ Seuil 0,70, Coût d''un défaut manqué 10': '<p>Défauts manqués : 74, à 10 chacun. Fausses alertes : 23, à 1 chacune. Coût total : <b>763</b>.</p>'
            '@ Seuil 0,71, Coût d''un défaut manqué 1': '<p>Défauts manqués : 78, à 1 chacun. Fausses alertes : 22, à 1 chacune. Coût total : <b>100</b>.</p>'
            '@ Seuil 0,71, Coût d''un défaut manqué 2': '<p>Défauts manqués : 78, à 2 chacun. Fausses alertes : 22, à 1 chacune. Coût total : <b>178</b>.</p>'
            '@ Seuil 0,71, Coût d''un défaut manqué 5': '<p>Défauts manqués : 78, à 5 chacun. Fausses alertes : 22, à 1 chacune. Coût total : <b>412</b>.</p>'
            '@ Seuil 0,71, Coût d''un défaut manqué 10': '<p>Défauts manqués : 78, à 10 chacun. Fausses alertes : 22, à 1 chacune. Coût total : <b>802</b>.</p>'
            '@ Seuil 0,72, Coût d''un défaut manqué 1': '<p>Défauts manqués : 80, à 1 chacun. Fausses alertes : 22, à 1 chacune. Coût total : <b>102</b>.</p>'
            '@ Seuil 0,72, Coût d''un défaut manqué 2': '<p>Défauts manqués : 80, à 2 chacun. Fausses alertes : 22, à 1 chacune. Coût total : <b>182</b>.</p>'
            '@ Seuil 0,72, Coût d''un défaut manqué 5': '<p>Défauts manqués : 80, à 5 chacun. Fausses alertes : 22, à 1 chacune. Coût total : <b>422</b>.</p>'
            '@ Seuil 0,72, Coût d''un défaut manqué 10': '<p>Défauts manqués : 80, à 10 chacun. Fausses alertes : 22, à 1 chacune. Coût total : <b>822</b>.</p>'
            '@ Seuil 0,73, Coût d''un défaut manqué 1': '<p>Défauts manqués : 84, à 1 chacun. Fausses alertes : 21, à 1 chacune. Coût total : <b>105</b>.</p>'
            '@ Seuil 0,73, Coût d''un défaut manqué 2': '<p>Défauts manqués : 84, à 2 chacun. Fausses alertes : 21, à 1 chacune. Coût total : <b>189</b>.</p>'
            '@ Seuil 0,73, Coût d''un défaut manqué 5': '<p>Défauts manqués : 84, à 5 chacun. Fausses alertes : 21, à 1 chacune. Coût total : <b>441</b>.</p>'
            '@ Seuil 0,73, Coût d''un défaut manqué 10': '<p>Défauts manqués : 84, à 10 chacun. Fausses alertes : 21, à 1 chacune. Coût total : <b>861</b>.</p>'
            '@ Seuil 0,74, Coût d''un défaut manqué 1': '<p>Défauts manqués : 89, à 1 chacun. Fausses alertes : 21, à 1 chacune. Coût total : <b>110</b>.</p>'
            '@ Seuil 0,74, Coût d''un défaut manqué 2': '<p>Défauts manqués : 89, à 2 chacun. Fausses alertes : 21, à 1 chacune. Coût total : <b>199</b>.</p>'
            '@ Seuil 0,74, Coût d''un défaut manqué 5': '<p>Défauts manqués : 89, à 5 chacun. Fausses alertes : 21, à 1 chacune. Coût total : <b>466</b>.</p>'
            '@ Seuil 0,74, Coût d''un défaut manqué 10': '<p>Défauts manqués : 89, à 10 chacun. Fausses alertes : 21, à 1 chacune. Coût total : <b>911</b>.</p>'
            '@ Seuil 0,75, Coût d''un défaut manqué 1': '<p>Défauts manqués : 90, à 1 chacun. Fausses alertes : 19, à 1 chacune. Coût total : <b>109</b>.</p>'
            '@ Seuil 0,75, Coût d''un défaut manqué 2': '<p>Défauts manqués : 90, à 2 chacun. Fausses alertes : 19, à 1 chacune. Coût total : <b>199</b>.</p>'
            '@ Seuil 0,75, Coût d''un défaut manqué 5': '<p>Défauts manqués : 90, à 5 chacun. Fausses alertes : 19, à 1 chacune. Coût total : <b>469</b>.</p>'
            '@ Seuil 0,75, Coût d''un défaut manqué 10': '<p>Défauts manqués : 90, à 10 chacun. Fausses alertes : 19, à 1 chacune. Coût total : <b>919</b>.</p>'
            '@ Seuil 0,76, Coût d''un défaut manqué 1': '<p>Défauts manqués : 90, à 1 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>106</b>.</p>'
            '@ Seuil 0,76, Coût d''un défaut manqué 2': '<p>Défauts manqués : 90, à 2 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>196</b>.</p>'
            '@ Seuil 0,76, Coût d''un défaut manqué 5': '<p>Défauts manqués : 90, à 5 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>466</b>.</p>'
            '@ Seuil 0,76, Coût d''un défaut manqué 10': '<p>Défauts manqués : 90, à 10 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>916</b>.</p>'
            '@ Seuil 0,77, Coût d''un défaut manqué 1': '<p>Défauts manqués : 91, à 1 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>107</b>.</p>'
            '@ Seuil 0,77, Coût d''un défaut manqué 2': '<p>Défauts manqués : 91, à 2 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>198</b>.</p>'
            '@ Seuil 0,77, Coût d''un défaut manqué 5': '<p>Défauts manqués : 91, à 5 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>471</b>.</p>'
            '@ Seuil 0,77, Coût d''un défaut manqué 10': '<p>Défauts manqués : 91, à 10 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>926</b>.</p>'
            '@ Seuil 0,78, Coût d''un défaut manqué 1': '<p>Défauts manqués : 93, à 1 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>109</b>.</p>'
            '@ Seuil 0,78, Coût d''un défaut manqué 2': '<p>Défauts manqués : 93, à 2 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>202</b>.</p>'
            '@ Seuil 0,78, Coût d''un défaut manqué 5': '<p>Défauts manqués : 93, à 5 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>481</b>.</p>'
            '@ Seuil 0,78, Coût d''un défaut manqué 10': '<p>Défauts manqués : 93, à 10 chacun. Fausses alertes : 16, à 1 chacune. Coût total : <b>946</b>.</p>'
            '@ Seuil 0,79, Coût d''un défaut manqué 1': '<p>Défauts manqués : 97, à 1 chacun. Fausses alertes : 15, à 1 chacune. Coût total : <b>112</b>.</p>'
            '@ Seuil 0,79, Coût d''un défaut manqué 2': '<p>Défauts manqués : 97, à 2 chacun. Fausses alertes : 15, à 1 chacune. Coût total : <b>209</b>.</p>'
            '@ Seuil 0,79, Coût d''un défaut manqué 5': '<p>Défauts manqués : 97, à 5 chacun. Fausses alertes : 15, à 1 chacune. Coût total : <b>500</b>.</p>'
            '@ Seuil 0,79, Coût d''un défaut manqué 10': '<p>Défauts manqués : 97, à 10 chacun. Fausses alertes : 15, à 1 chacune. Coût total : <b>985</b>.</p>'
            '@ Seuil 0,80, Coût d''un défaut manqué 1': '<p>Défauts manqués : 98, à 1 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>112</b>.</p>'
            '@ Seuil 0,80, Coût d''un défaut manqué 2': '<p>Défauts manqués : 98, à 2 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>210</b>.</p>'
            '@ Seuil 0,80, Coût d''un défaut manqué 5': '<p>Défauts manqués : 98, à 5 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>504</b>.</p>'
            '@ Seuil 0,80, Coût d''un défaut manqué 10': '<p>Défauts manqués : 98, à 10 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>994</b>.</p>'
            '@ Seuil 0,81, Coût d''un défaut manqué 1': '<p>Défauts manqués : 104, à 1 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>118</b>.</p>'
            '@ Seuil 0,81, Coût d''un défaut manqué 2': '<p>Défauts manqués : 104, à 2 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>222</b>.</p>'
            '@ Seuil 0,81, Coût d''un défaut manqué 5': '<p>Défauts manqués : 104, à 5 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>534</b>.</p>'
            '@ Seuil 0,81, Coût d''un défaut manqué 10': '<p>Défauts manqués : 104, à 10 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>1 054</b>.</p>'
            '@ Seuil 0,82, Coût d''un défaut manqué 1': '<p>Défauts manqués : 107, à 1 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>121</b>.</p>'
            '@ Seuil 0,82, Coût d''un défaut manqué 2': '<p>Défauts manqués : 107, à 2 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>228</b>.</p>'
            '@ Seuil 0,82, Coût d''un défaut manqué 5': '<p>Défauts manqués : 107, à 5 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>549</b>.</p>'
            '@ Seuil 0,82, Coût d''un défaut manqué 10': '<p>Défauts manqués : 107, à 10 chacun. Fausses alertes : 14, à 1 chacune. Coût total : <b>1 084</b>.</p>'
            '@ Seuil 0,83, Coût d''un défaut manqué 1': '<p>Défauts manqués : 109, à 1 chacun. Fausses alertes : 13, à 1 chacune. Coût total : <b>122</b>.</p>'
            '@ Seuil 0,83, Coût d''un défaut manqué 2': '<p>Défauts manqués : 109, à 2 chacun. Fausses alertes : 13, à 1 chacune. Coût total : <b>231</b>.</p>'
            '@ Seuil 0,83, Coût d''un défaut manqué 5': '<p>Défauts manqués : 109, à 5 chacun. Fausses alertes : 13, à 1 chacune. Coût total : <b>558</b>.</p>'
            '@ Seuil 0,83, Coût d''un défaut manqué 10': '<p>Défauts manqués : 109, à 10 chacun. Fausses alertes : 13, à 1 chacune. Coût total : <b>1 103</b>.</p>'
            '@ Seuil 0,84, Coût d''un défaut manqué 1': '<p>Défauts manqués : 112, à 1 chacun. Fausses alertes : 12, à 1 chacune. Coût total : <b>124</b>.</p>'
            '@ Seuil 0,84, Coût d''un défaut manqué 2': '<p>Défauts manqués : 112, à 2 chacun. Fausses alertes : 12, à 1 chacune. Coût total : <b>236</b>.</p>'
            '@ Seuil 0,84, Coût d''un défaut manqué 5': '<p>Défauts manqués : 112, à 5 chacun. Fausses alertes : 12, à 1 chacune. Coût total : <b>572</b>.</p>'
            '@ Seuil 0,84, Coût d''un défaut manqué 10': '<p>Défauts manqués : 112, à 10 chacun. Fausses alertes : 12, à 1 chacune. Coût total : <b>1 132</b>.</p>'
            '@ Seuil 0,85, Coût d''un défaut manqué 1': '<p>Défauts manqués : 119, à 1 chacun. Fausses alertes : 11, à 1 chacune. Coût total : <b>130</b>.</p>'
            '@ Seuil 0,85, Coût d''un défaut manqué 2': '<p>Défauts manqués : 119, à 2 chacun. Fausses alertes : 11, à 1 chacune. Coût total : <b>249</b>.</p>'
            '@ Seuil 0,85, Coût d''un défaut manqué 5': '<p>Défauts manqués : 119, à 5 chacun. Fausses alertes : 11, à 1 chacune. Coût total : <b>606</b>.</p>'
            '@ Seuil 0,85, Coût d''un défaut manqué 10': '<p>Défauts manqués : 119, à 10 chacun. Fausses alertes : 11, à 1 chacune. Coût total : <b>1 201</b>.</p>'
            '@ Seuil 0,86, Coût d''un défaut manqué 1': '<p>Défauts manqués : 123, à 1 chacun. Fausses alertes : 10, à 1 chacune. Coût total : <b>133</b>.</p>'
            '@ Seuil 0,86, Coût d''un défaut manqué 2': '<p>Défauts manqués : 123, à 2 chacun. Fausses alertes : 10, à 1 chacune. Coût total : <b>256</b>.</p>'
            '@ Seuil 0,86, Coût d''un défaut manqué 5': '<p>Défauts manqués : 123, à 5 chacun. Fausses alertes : 10, à 1 chacune. Coût total : <b>625</b>.</p>'
            '@ Seuil 0,86, Coût d''un défaut manqué 10': '<p>Défauts manqués : 123, à 10 chacun. Fausses alertes : 10, à 1 chacune. Coût total : <b>1 240</b>.</p>'
            '@ Seuil 0,87, Coût d''un défaut manqué 1': '<p>Défauts manqués : 130, à 1 chacun. Fausses alertes : 10, à 1 chacune. Coût total : <b>140</b>.</p>'
            '@ Seuil 0,87, Coût d''un défaut manqué 2': '<p>Défauts manqués : 130, à 2 chacun. Fausses alertes : 10, à 1 chacune. Coût total : <b>270</b>.</p>'
            '@ Seuil 0,87, Coût d''un défaut manqué 5': '<p>Défauts manqués : 130, à 5 chacun. Fausses alertes : 10, à 1 chacune. Coût total : <b>660</b>.</p>'
            '@ Seuil 0,87, Coût d''un défaut manqué 10': '<p>Défauts manqués : 130, à 10 chacun. Fausses alertes : 10, à 1 chacune. Coût total : <b>1 310</b>.</p>'
            '@ Seuil 0,88, Coût d''un défaut manqué 1': '<p>Défauts manqués : 135, à 1 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>144</b>.</p>'
            '@ Seuil 0,88, Coût d''un défaut manqué 2': '<p>Défauts manqués : 135, à 2 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>279</b>.</p>'
            '@ Seuil 0,88, Coût d''un défaut manqué 5': '<p>Défauts manqués : 135, à 5 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>684</b>.</p>'
            '@ Seuil 0,88, Coût d''un défaut manqué 10': '<p>Défauts manqués : 135, à 10 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>1 359</b>.</p>'
            '@ Seuil 0,89, Coût d''un défaut manqué 1': '<p>Défauts manqués : 141, à 1 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>150</b>.</p>'
            '@ Seuil 0,89, Coût d''un défaut manqué 2': '<p>Défauts manqués : 141, à 2 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>291</b>.</p>'
            '@ Seuil 0,89, Coût d''un défaut manqué 5': '<p>Défauts manqués : 141, à 5 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>714</b>.</p>'
            '@ Seuil 0,89, Coût d''un défaut manqué 10': '<p>Défauts manqués : 141, à 10 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>1 419</b>.</p>'
            '@ Seuil 0,90, Coût d''un défaut manqué 1': '<p>Défauts manqués : 145, à 1 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>154</b>.</p>'
            '@ Seuil 0,90, Coût d''un défaut manqué 2': '<p>Défauts manqués : 145, à 2 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>299</b>.</p>'
            '@ Seuil 0,90, Coût d''un défaut manqué 5': '<p>Défauts manqués : 145, à 5 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>734</b>.</p>'
            '@ Seuil 0,90, Coût d''un défaut manqué 10': '<p>Défauts manqués : 145, à 10 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>1 459</b>.</p>'
            '@ Seuil 0,91, Coût d''un défaut manqué 1': '<p>Défauts manqués : 151, à 1 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>160</b>.</p>'
            '@ Seuil 0,91, Coût d''un défaut manqué 2': '<p>Défauts manqués : 151, à 2 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>311</b>.</p>'
            '@ Seuil 0,91, Coût d''un défaut manqué 5': '<p>Défauts manqués : 151, à 5 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>764</b>.</p>'
            '@ Seuil 0,91, Coût d''un défaut manqué 10': '<p>Défauts manqués : 151, à 10 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>1 519</b>.</p>'
            '@ Seuil 0,92, Coût d''un défaut manqué 1': '<p>Défauts manqués : 158, à 1 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>167</b>.</p>'
            '@ Seuil 0,92, Coût d''un défaut manqué 2': '<p>Défauts manqués : 158, à 2 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>325</b>.</p>'
            '@ Seuil 0,92, Coût d''un défaut manqué 5': '<p>Défauts manqués : 158, à 5 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>799</b>.</p>'
            '@ Seuil 0,92, Coût d''un défaut manqué 10': '<p>Défauts manqués : 158, à 10 chacun. Fausses alertes : 9, à 1 chacune. Coût total : <b>1 589</b>.</p>'
            '@ Seuil 0,93, Coût d''un défaut manqué 1': '<p>Défauts manqués : 168, à 1 chacun. Fausses alertes : 6, à 1 chacune. Coût total : <b>174</b>.</p>'
            '@ Seuil 0,93, Coût d''un défaut manqué 2': '<p>Défauts manqués : 168, à 2 chacun. Fausses alertes : 6, à 1 chacune. Coût total : <b>342</b>.</p>'
            '@ Seuil 0,93, Coût d''un défaut manqué 5': '<p>Défauts manqués : 168, à 5 chacun. Fausses alertes : 6, à 1 chacune. Coût total : <b>846</b>.</p>'
            '@ Seuil 0,93, Coût d''un défaut manqué 10': '<p>Défauts manqués : 168, à 10 chacun. Fausses alertes : 6, à 1 chacune. Coût total : <b>1 686</b>.</p>'
            '@ Seuil 0,94, Coût d''un défaut manqué 1': '<p>Défauts manqués : 174, à 1 chacun. Fausses alertes : 6, à 1 chacune. Coût total : <b>180</b>.</p>'
            '@ Seuil 0,94, Coût d''un défaut manqué 2': '<p>Défauts manqués : 174, à 2 chacun. Fausses alertes : 6, à 1 chacune. Coût total : <b>354</b>.</p>'
            '@ Seuil 0,94, Coût d''un défaut manqué 5': '<p>Défauts manqués : 174, à 5 chacun. Fausses alertes : 6, à 1 chacune. Coût total : <b>876</b>.</p>'
            '@ Seuil 0,94, Coût d''un défaut manqué 10': '<p>Défauts manqués : 174, à 10 chacun. Fausses alertes : 6, à 1 chacune. Coût total : <b>1 746</b>.</p>'
            '@ Seuil 0,95, Coût d''un défaut manqué 1': '<p>Défauts manqués : 192, à 1 chacun. Fausses alertes : 4, à 1 chacune. Coût total : <b>196</b>.</p>'
            '@ Seuil 0,95, Coût d''un défaut manqué 2': '<p>Défauts manqués : 192, à 2 chacun. Fausses alertes : 4, à 1 chacune. Coût total : <b>388</b>.</p>'
            '@ Seuil 0,95, Coût d''un défaut manqué 5': '<p>Défauts manqués : 192, à 5 chacun. Fausses alertes : 4, à 1 chacune. Coût total : <b>964</b>.</p>'
            '@ Seuil 0,95, Coût d''un défaut manqué 10': '<p>Défauts manqués : 192, à 10 chacun. Fausses alertes : 4, à 1 chacune. Coût total : <b>1 924</b>.</p>'
            '@ Seuil 0,96, Coût d''un défaut manqué 1': '<p>Défauts manqués : 210, à 1 chacun. Fausses alertes : 4, à 1 chacune. Coût total : <b>214</b>.</p>'
            '@ Seuil 0,96, Coût d''un défaut manqué 2': '<p>Défauts manqués : 210, à 2 chacun. Fausses alertes : 4, à 1 chacune. Coût total : <b>424</b>.</p>'
            '@ Seuil 0,96, Coût d''un défaut manqué 5': '<p>Défauts manqués : 210, à 5 chacun. Fausses alertes : 4, à 1 chacune. Coût total : <b>1 054</b>.</p>'
            '@ Seuil 0,96, Coût d''un défaut manqué 10': '<p>Défauts manqués : 210, à 10 chacun. Fausses alertes : 4, à 1 chacune. Coût total : <b>2 104</b>.</p>'
            '@ Seuil 0,97, Coût d''un défaut manqué 1': '<p>Défauts manqués : 225, à 1 chacun. Fausses alertes : 2, à 1 chacune. Coût total : <b>227</b>.</p>'
            '@ Seuil 0,97, Coût d''un défaut manqué 2': '<p>Défauts manqués : 225, à 2 chacun. Fausses alertes : 2, à 1 chacune. Coût total : <b>452</b>.</p>'
            '@ Seuil 0,97, Coût d''un défaut manqué 5': '<p>Défauts manqués : 225, à 5 chacun. Fausses alertes : 2, à 1 chacune. Coût total : <b>1 127</b>.</p>'
            '@ Seuil 0,97, Coût d''un défaut manqué 10': '<p>Défauts manqués : 225, à 10 chacun. Fausses alertes : 2, à 1 chacune. Coût total : <b>2 252</b>.</p>'
            '@ Seuil 0,98, Coût d''un défaut manqué 1': '<p>Défauts manqués : 249, à 1 chacun. Fausses alertes : 2, à 1 chacune. Coût total : <b>251</b>.</p>'
            '@ Seuil 0,98, Coût d''un défaut manqué 2': '<p>Défauts manqués : 249, à 2 chacun. Fausses alertes : 2, à 1 chacune. Coût total : <b>500</b>.</p>'
            '@ Seuil 0,98, Coût d''un défaut manqué 5': '<p>Défauts manqués : 249, à 5 chacun. Fausses alertes : 2, à 1 chacune. Coût total : <b>1 247</b>.</p>'
            '@ Seuil 0,98, Coût d''un défaut manqué 10': '<p>Défauts manqués : 249, à 10 chacun. Fausses alertes : 2, à 1 chacune. Coût total : <b>2 492</b>.</p>'
            '@ Seuil 0,99, Coût d''un défaut manqué 1': '<p>Défauts manqués : 285, à 1 chacun. Fausses alertes : 1, à 1 chacune. Coût total : <b>286</b>.</p>'
            '@ Seuil 0,99, Coût d''un défaut manqué 2': '<p>Défauts manqués : 285, à 2 chacun. Fausses alertes : 1, à 1 chacune. Coût total : <b>571</b>.</p>'
            '@ Seuil 0,99, Coût d''un défaut manqué 5': '<p>Défauts manqués : 285, à 5 chacun. Fausses alertes : 1, à 1 chacune. Coût total : <b>1 426</b>.</p>'
            '@ Seuil 0,99, Coût d''un défaut manqué 10': '<p>Défauts manqués : 285, à 10 chacun. Fausses alertes : 1, à 1 chacune. Coût total : <b>2 851</b>.</p>'
            '@ Seuil 1,00, Coût d''un défaut manqué 1': '<p>Défauts manqués : 333, à 1 chacun. Fausses alertes : 0, à 1 chacune. Coût total : <b>333</b>.</p>'
            '@ Seuil 1,00, Coût d''un défaut manqué 2': '<p>Défauts manqués : 333, à 2 chacun. Fausses alertes : 0, à 1 chacune. Coût total : <b>666</b>.</p>'
            '@ Seuil 1,00, Coût d''un défaut manqué 5': '<p>Défauts manqués : 333, à 5 chacun. Fausses alertes : 0, à 1 chacune. Coût total : <b>1 665</b>.</p>'
            '@ Seuil 1,00, Coût d''un défaut manqué 10': '<p>Défauts manqués : 333, à 10 chacun. Fausses alertes : 0, à 1 chacune. Coût total : <b>3 330</b>.</p>'
- cell: tables.scores(
  shows:
    outputs:
    - html:
        text: |-
          Matrice de confusion au seuil de 0,75
          | Prédiction
          Réalité | Négatif (0) | Positif (1)
          Négatif (0) | <small>VN</small> <b>481</b> | <small>FP</small> <b>19</b>
          Positif (1) | <small>FN</small> <b>90</b> | <small>VP</small> <b>243</b>
        markup: |-
          <table class="lesson-table matrix"> <caption>
          <thead> <tr> <td> <th scope="colgroup" colspan="2">
          <tr> <th scope="col"> <th scope="col"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td style="background:#0072b267"> <td style="background:#0072b213">
          <tr> <th scope="row"> <td style="background:#d55e0028"> <td style="background:#d55e0052">
    - html:
        text: |-
          Deux seuils, un même modèle
          Mesure | s = 0,5 | s = 0,75
          Exactitude | 89,56 % | 86,91 %
          Rappel | 85,89 % | 72,97 %
          Précision | 87,73 % | 92,75 %
          Taux de faux positifs | 8,00 % | 3,80 %
        markup: |-
          <table class="lesson-table"> <caption>
          <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td> <td>
          <tr> <th scope="row"> <td> <td> ×3
- value: exigeante.fp
  shows: '19'
- value: matrice.false_positive_rate:.2%
  shows: 8,00 %
- value: exigeante.false_positive_rate:.2%
  shows: 3,80 %
- value: exigeante.fn
  shows: '90'
- value: matrice.recall:.2%
  shows: 85,89 %
- value: exigeante.recall:.2%
  shows: 72,97 %
- value: matrice.accuracy:.2%
  shows: 89,56 %
- value: exigeante.accuracy:.2%
  shows: 86,91 %
- value: exigeante.fn
  shows: '90'
- value: exigeante.tp
  shows: '243'
- value: exigeante.fn
  shows: '90'
- value: exigeante.false_negative_rate:.1%
  shows: 27,0 %
- value: exigeante.tp
  shows: '243'
- value: exigeante.tp
  shows: '243'
- value: exigeante.fp
  shows: '19'
- value: exigeante.precision:.1%
  shows: 92,7 %
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: lire-la-matrice
      kind: numeric
      steps:
      - label: Défauts manqués
        value: 0.27027027
        written: 27,0 %
        digits: 1
        percent: true
        wrong:
        - value: 0.72972973
          written: 73,0 %
          message: Vous avez calculé le rappel, la part des défauts repérés.
        - value: 0.10804322
          written: 10,8 %
          message: Vous avez divisé par tous les clients, et non par les seuls défauts.
        - value: 0.14114114
          written: 14,1 %
          message: C'est la valeur au seuil de 0,5.
      - label: Alertes justifiées
        value: 0.92748092
        written: 92,7 %
        digits: 1
        percent: true
        wrong:
        - value: 0.72972973
          written: 73,0 %
          message: Vous avez calculé le rappel. Divisez par le nombre d'alertes.
        - value: 0.86914766
          written: 86,9 %
          message: Vous avez calculé l'exactitude, qui compte aussi les vrais négatifs.
        - value: 0.962
          written: 96,2 %
          message: Vous avez calculé la spécificité, qui porte sur les bons payeurs.
      markdown: |-
        - Défauts manqués : …
        - Alertes justifiées : …

        <details><summary>Réponse</summary>

        - Défauts manqués : 27,0 %
        - Alertes justifiées : 92,7 %

        </details>
- cell: charts.costs(
  shows:
    chart:
      caption: Coût total sur l'échantillon
      alt: 'Le coût vaut 500 au seuil 0 et 1 665 au seuil 1. Minimum : 162 au seuil de 0,17.'
      ratio: 1.7
      x:
        label: Seuil
        min: 0.0
        max: 1.0
        ticks:
        - [0.0, '0']
        - [0.2, '0,2']
        - [0.4, '0,4']
        - [0.6, '0,6']
        - [0.8, '0,8']
        - [1.0, '1']
        percent: false
        log: false
        categorical: false
      y:
        label: Coût total
        min: 0.0
        max: 1748.25
        ticks: [[0.0, '0'], [500.0, '500'], [1000.0, 1 000], [1500.0, 1 500]]
        percent: false
        log: false
        categorical: false
      marks:
      - type: line
        colour: ['#7b2d6b', '#f0c6e4']
        x: |-
          ~ 0 0.01 0.02 0.03 0.04 0.05 0.06 0.07
          ~ 0.08 0.09 0.1 0.11 0.12 0.13 0.14 0.15
          ~ 0.16 0.17 0.18 0.19 0.2 0.21 0.22 0.23
          ~ 0.24 0.25 0.26 0.27 0.28 0.29 0.3 0.31
          ~ 0.32 0.33 0.34 0.35 0.36 0.37 0.38 0.39
          ~ 0.4 0.41 0.42 0.43 0.44 0.45 0.46 0.47
          ~ 0.48 0.49 0.5 0.51 0.52 0.53 0.54 0.55
          ~ 0.56 0.57 0.58 0.59 0.6 0.61 0.62 0.63
          ~ 0.64 0.65 0.66 0.67 0.68 0.69 0.7 0.71
          ~ 0.72 0.73 0.74 0.75 0.76 0.77 0.78 0.79
          ~ 0.8 0.81 0.82 0.83 0.84 0.85 0.86 0.87
          ~ 0.88 0.89 0.9 0.91 0.92 0.93 0.94 0.95
          ~ 0.96 0.97 0.98 0.99 1
        y: |-
          ~ 500 311 272 243 225 210 199 191
          ~ 190 184 176 172 165 172 173 169
          ~ 170 162 170 166 171 178 166 175
          ~ 178 181 179 181 180 178 185 192
          ~ 195 198 196 195 199 202 206 205
          ~ 220 219 219 217 217 219 224 245
          ~ 250 260 275 275 274 272 271 286
          ~ 283 297 312 309 318 333 338 347
          ~ 352 362 372 377 386 393 393 412
          ~ 422 441 466 469 466 471 481 500
          ~ 504 534 549 558 572 606 625 660
          ~ 684 714 734 764 799 846 876 964
          ~ 1054 1127 1247 1426 1665
        dashed: false
        width: 2.5
        silent: false
      - type: points
        label: 'Minimum : 162 au seuil de 0,17'
        colour: ['#009e73', '#2fbf94']
        x: ~ 0.17
        y: ~ 162
        shape: diamond
        size: 5.5
        opacity: 1
- value: meilleur:.2f
  shows: 0,17
- value: cout_minimal
  shows: '162'
- value: matrice.cost(fn=5)
  shows: '275'
- value: 1 - cout_minimal / matrice.cost(fn=5):.0%
  shows: 41 %
- value: meilleur_egal:.2f
  shows: 0,45
- value: 20 / (20 + 140):.3f
  shows: 0,125
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: seuil-optimal
      kind: numeric
      steps:
      - label: Seuil
        value: 0.125
        written: 0,125
        digits: 3
        percent: false
        wrong:
        - value: 0.875
          written: 0,875
          message: Vous avez échangé les deux coûts. Plus un pic manqué coûte cher, plus il faut alerter tôt.
        - value: 0.14285714
          written: 0,143
          message: C'est la cote $s/(1-s)$ du seuil cherché. Divisez par la somme des deux coûts.
        - value: 0.5
          written: 0,500
          message: Ce seuil ne convient que si les deux erreurs coûtent autant.
      markdown: |-
        - Seuil : …

        <details><summary>Réponse</summary>

        - Seuil : 0,125

        </details>
- cell: charts.costs(
  shows:
    chart:
      caption: Coût total sur toute la clientèle
      alt: 'Le coût vaut 9 667 au seuil 0 et 1 665 au seuil 1. Minimum : 926 au seuil de 0,84.'
      ratio: 1.7
      x:
        label: Seuil
        min: 0.0
        max: 1.0
        ticks:
        - [0.0, '0']
        - [0.2, '0,2']
        - [0.4, '0,4']
        - [0.6, '0,6']
        - [0.8, '0,8']
        - [1.0, '1']
        percent: false
        log: false
        categorical: false
      y:
        label: Coût total
        min: 0.0
        max: 5833.8
        ticks:
        - [0.0, '0']
        - [1000.0, 1 000]
        - [2000.0, 2 000]
        - [3000.0, 3 000]
        - [4000.0, 4 000]
        - [5000.0, 5 000]
        percent: false
        log: false
        categorical: false
      marks:
      - type: line
        colour: ['#7b2d6b', '#f0c6e4']
        x: |-
          ~ 0 0.01 0.02 0.03 0.04 0.05 0.06 0.07
          ~ 0.08 0.09 0.1 0.11 0.12 0.13 0.14 0.15
          ~ 0.16 0.17 0.18 0.19 0.2 0.21 0.22 0.23
          ~ 0.24 0.25 0.26 0.27 0.28 0.29 0.3 0.31
          ~ 0.32 0.33 0.34 0.35 0.36 0.37 0.38 0.39
          ~ 0.4 0.41 0.42 0.43 0.44 0.45 0.46 0.47
          ~ 0.48 0.49 0.5 0.51 0.52 0.53 0.54 0.55
          ~ 0.56 0.57 0.58 0.59 0.6 0.61 0.62 0.63
          ~ 0.64 0.65 0.66 0.67 0.68 0.69 0.7 0.71
          ~ 0.72 0.73 0.74 0.75 0.76 0.77 0.78 0.79
          ~ 0.8 0.81 0.82 0.83 0.84 0.85 0.86 0.87
          ~ 0.88 0.89 0.9 0.91 0.92 0.93 0.94 0.95
          ~ 0.96 0.97 0.98 0.99 1
        y: |-
          ~ 9667 6302 5430 4928 4536 4227 3987 3779
          ~ 3598 3421 3302 3187 3073 2965 2892 2800
          ~ 2704 2629 2581 2504 2445 2403 2334 2273
          ~ 2225 2165 2117 2074 2031 1994 1956 1924
          ~ 1889 1856 1822 1767 1731 1699 1683 1657
          ~ 1638 1605 1574 1537 1513 1484 1460 1457
          ~ 1441 1422 1413 1380 1352 1318 1287 1272
          ~ 1242 1229 1224 1195 1182 1164 1143 1131
          ~ 1106 1095 1090 1073 1060 1046 1024 1026
          ~ 1018 1019 1018 1011 989 969 965 959
          ~ 942 947 941 930 926 940 933 941
          ~ 942 951 951 954 967 984 978 1041
          ~ 1111 1163 1271 1434 1665
        dashed: false
        width: 2.5
        silent: false
      - type: points
        label: 'Minimum : 926 au seuil de 0,84'
        colour: ['#009e73', '#2fbf94']
        x: ~ 0.84
        y: ~ 926
        shape: diamond
        size: 5.5
        opacity: 1
- value: meilleur_tous:.2f
  shows: 0,84
- value: cout_tous
  shows: '926'
- value: cout_formule
  shows: 2 656
- value: cout_inaction
  shows: 1 665
- value: defaut.sum()
  shows: '333'
- value: (defaut == 0).sum()
  shows: '500'
- value: (defaut_tous == 0).sum()
  shows: 9 667
- value: defaut.mean():.0%
  shows: 40 %
- value: defaut_tous.mean():.2%
  shows: 3,33 %
- value: gonflement:.0f
  shows: '19'
- value: gonflement:.1f
  shows: 19,3
- value: seuil_corrige:.2f
  shows: 0,79
- value: cout_corrige
  shows: '947'
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: prevalence
      kind: choice
      options:
      - text: Son coût sera minimal, car la formule ne dépend pas de la prévalence.
        reason: La prévalence n'apparaît pas dans la formule parce que $p$ est censé en tenir compte. Ici, $p$ reflète celle de l'étude.
        correct: false
      - text: Il signalera moins de personnes que ses coûts ne le justifient.
        reason: Ce serait le cas si le modèle sous-estimait les risques. Or il a vu trop de malades.
        correct: false
      - text: Le rappel sera bien plus faible que dans l'étude.
        reason: 'Le rappel se calcule parmi les seuls malades : à seuil égal, leur rareté ne le change pas. C''est la précision qui chute.'
        correct: false
      - text: Il signalera plus de personnes que ses coûts ne le justifient.
        reason: 'Les risques sont surestimés : le seuil de la formule est trop bas pour ce modèle.'
        correct: true
      markdown: |-
        1. Son coût sera minimal, car la formule ne dépend pas de la prévalence.
        2. Il signalera moins de personnes que ses coûts ne le justifient.
        3. Le rappel sera bien plus faible que dans l'étude.
        4. Il signalera plus de personnes que ses coûts ne le justifient.

        <details><summary>Réponse</summary>

        1. **Faux.** La prévalence n'apparaît pas dans la formule parce que $p$ est censé en tenir compte. Ici, $p$ reflète celle de l'étude.
        2. **Faux.** Ce serait le cas si le modèle sous-estimait les risques. Or il a vu trop de malades.
        3. **Faux.** Le rappel se calcule parmi les seuls malades : à seuil égal, leur rareté ne le change pas. C'est la précision qui chute.
        4. **Vrai.** Les risques sont surestimés : le seuil de la formule est trop bas pour ce modèle.

        </details>
- cell: charts.costs(y_test, p, fp=cout_fp, fn=cout_fn, threshold=seuil)
  shows:
    tags: standalone
    outputs:
    - html:
        text: |-
          Matrice de confusion au seuil de 0,5
          | Prédiction
          Réalité | Négatif (0) | Positif (1)
          Négatif (0) | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
          Positif (1) | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
        markup: |-
          <table class="lesson-table matrix"> <caption>
          <thead> <tr> <td> <th scope="colgroup" colspan="2">
          <tr> <th scope="col"> <th scope="col"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td style="background:#0072b263"> <td style="background:#0072b217">
          <tr> <th scope="row"> <td style="background:#d55e001d"> <td style="background:#d55e005d">
    - html:
        text: |-
          Mesures à ce seuil
          Mesure | Valeur
          Exactitude | 89,56 %
          Rappel | 85,89 %
          Précision | 87,73 %
          Taux de faux positifs | 8,00 %
        markup: |-
          <table class="lesson-table"> <caption>
          <thead> <tr> <th scope="col" class="words"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td>
          <tr> <th scope="row"> <td> ×3
    - printed: 'Coût total : 275'
    - chart:
        caption: Coût total selon le seuil
        alt: 'Le coût vaut 500 au seuil 0 et 1 665 au seuil 1. Minimum : 162 au seuil de 0,17.'
        ratio: 1.7
        x:
          label: Seuil
          min: 0.0
          max: 1.0
          ticks:
          - [0.0, '0']
          - [0.2, '0,2']
          - [0.4, '0,4']
          - [0.6, '0,6']
          - [0.8, '0,8']
          - [1.0, '1']
          percent: false
          log: false
          categorical: false
        y:
          label: Coût total
          min: 0.0
          max: 1748.25
          ticks: [[0.0, '0'], [500.0, '500'], [1000.0, 1 000], [1500.0, 1 500]]
          percent: false
          log: false
          categorical: false
        marks:
        - type: line
          colour: ['#7b2d6b', '#f0c6e4']
          x: |-
            ~ 0 0.01 0.02 0.03 0.04 0.05 0.06 0.07
            ~ 0.08 0.09 0.1 0.11 0.12 0.13 0.14 0.15
            ~ 0.16 0.17 0.18 0.19 0.2 0.21 0.22 0.23
            ~ 0.24 0.25 0.26 0.27 0.28 0.29 0.3 0.31
            ~ 0.32 0.33 0.34 0.35 0.36 0.37 0.38 0.39
            ~ 0.4 0.41 0.42 0.43 0.44 0.45 0.46 0.47
            ~ 0.48 0.49 0.5 0.51 0.52 0.53 0.54 0.55
            ~ 0.56 0.57 0.58 0.59 0.6 0.61 0.62 0.63
            ~ 0.64 0.65 0.66 0.67 0.68 0.69 0.7 0.71
            ~ 0.72 0.73 0.74 0.75 0.76 0.77 0.78 0.79
            ~ 0.8 0.81 0.82 0.83 0.84 0.85 0.86 0.87
            ~ 0.88 0.89 0.9 0.91 0.92 0.93 0.94 0.95
            ~ 0.96 0.97 0.98 0.99 1
          y: |-
            ~ 500 311 272 243 225 210 199 191
            ~ 190 184 176 172 165 172 173 169
            ~ 170 162 170 166 171 178 166 175
            ~ 178 181 179 181 180 178 185 192
            ~ 195 198 196 195 199 202 206 205
            ~ 220 219 219 217 217 219 224 245
            ~ 250 260 275 275 274 272 271 286
            ~ 283 297 312 309 318 333 338 347
            ~ 352 362 372 377 386 393 393 412
            ~ 422 441 466 469 466 471 481 500
            ~ 504 534 549 558 572 606 625 660
            ~ 684 714 734 764 799 846 876 964
            ~ 1054 1127 1247 1426 1665
          dashed: false
          width: 2.5
          silent: false
        - type: points
          label: 'Minimum : 162 au seuil de 0,17'
          colour: ['#009e73', '#2fbf94']
          x: ~ 0.17
          y: ~ 162
          shape: diamond
          size: 5.5
          opacity: 1
        - type: points
          colour: ['#1d2330', '#f1f3f7']
          x: ~ 0.5
          y: ~ 275
          shape: circle
          size: 5.5
          opacity: 1
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: cout-total
      kind: code
      function: cout_total
      calls:
      - cout_total(np.array([0, 0, 1, 0, 1, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.7, 0.9]), 0.5, 1, 5)
      - cout_total(np.array([0, 0, 1, 0, 1, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.7, 0.9]), 0.3, 1, 5)
      - cout_total(np.array([0, 0, 1, 0, 1, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.7, 0.9]), 0.8, 2, 7)
      solution: |-
        import numpy as np


        def cout_total(y, p, seuil, cout_fp, cout_fn):
            """Le coût des erreurs commises en signalant les cas où p ≥ seuil."""
            signale = p >= seuil
            fp = np.sum(signale & (y == 0))
            fn = np.sum(~signale & (y == 1))
            return cout_fp * fp + cout_fn * fn
      starter: |-
        import numpy as np


        def cout_total(y, p, seuil, cout_fp, cout_fn):
            """Le coût des erreurs commises en signalant les cas où p ≥ seuil."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def cout_total(y, p, seuil, cout_fp, cout_fn):
              return cout_fp * np.sum((p > seuil) & (y == 0)) + cout_fn * np.sum(
                  (p <= seuil) & (y == 1)
              )
        message: 'Un cas dont la probabilité est égale au seuil doit être signalé : écrivez `>=`.'
      - source: |-
          import numpy as np


          def cout_total(y, p, seuil, cout_fp, cout_fn):
              return cout_fn * np.sum((p >= seuil) & (y == 0)) + cout_fp * np.sum(
                  (p < seuil) & (y == 1)
              )
        message: Vous avez échangé les deux erreurs. Un faux positif est un cas signalé alors que `y` vaut 0.
      - source: |-
          import numpy as np


          def cout_total(y, p, seuil, cout_fp, cout_fn):
              return np.sum((p >= seuil) != y)
        message: Vous comptez les erreurs sans les multiplier par leur coût.
      markdown: |-
        Résultats attendus :

        - `cout_total(np.array([0, 0, 1, 0, 1, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.7, 0.9]), 0.5, 1, 5)` : `6`
        - `cout_total(np.array([0, 0, 1, 0, 1, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.7, 0.9]), 0.3, 1, 5)` : `2`
        - `cout_total(np.array([0, 0, 1, 0, 1, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.7, 0.9]), 0.8, 2, 7)` : `14`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def cout_total(y, p, seuil, cout_fp, cout_fn):
            """Le coût des erreurs commises en signalant les cas où p ≥ seuil."""
            signale = p >= seuil
            fp = np.sum(signale & (y == 0))
            fn = np.sum(~signale & (y == 1))
            return cout_fp * fp + cout_fn * fn
        ```

        </details>
      check:
        name: cout_total
        cases:
        - call: cout_total(np.array([0, 0, 1, 0, 1, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.7, 0.9]), 0.5, 1, 5)
          expected: 6
        - call: cout_total(np.array([0, 0, 1, 0, 1, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.7, 0.9]), 0.3, 1, 5)
          expected: 2
        - call: cout_total(np.array([0, 0, 1, 0, 1, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.7, 0.9]), 0.8, 2, 7)
          expected: 14
        hidden:
        - call: cout_total(np.array([1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1]), np.array([0.6, 0.95, 0.7, 0.65, 0.55, 0.55, 0.9, 0.3, 0.8, 0.65, 0.05]), 0.9, 4.0, 9.0)
          expected: 45.0
        - call: cout_total(np.array([1, 1, 0, 0, 1, 1]), np.array([0.3, 0.5, 0.45, 0.4, 0.05, 0.05]), 0.05, 1.5, 0.5)
          expected: 3.0
        - call: cout_total(np.array([0, 0, 1, 0, 1, 1, 0, 1, 1]), np.array([0.7, 0.95, 0.65, 0.8, 0.7, 0.7, 0.4, 0.85, 0.15]), 0.85, 6.0, 7.5)
          expected: 36.0
        - call: cout_total(np.array([0, 0, 0, 0, 1, 1, 1, 1, 0]), np.array([0.65, 0.55, 0.25, 0.35, 0.7, 0.6, 0.5, 0.35, 0.75]), 0.75, 4.0, 3.5)
          expected: 18.0
        - call: cout_total(np.array([0, 0, 0, 1, 1, 0, 0]), np.array([0.25, 0.8, 0.85, 0.1, 0.1, 0.65, 0.35]), 0.35, 6.0, 2.0)
          expected: 28.0
        - call: cout_total(np.array([1, 1, 1, 0, 1, 1, 1, 1, 0]), np.array([0.1, 0.6, 0.6, 0.9, 0.3, 0.9, 0.65, 0.85, 0.2]), 0.1, 8.0, 9.5)
          expected: 16.0
        - call: cout_total(np.array([1, 0, 0, 1, 1, 1, 1, 0]), np.array([0.2, 0.5, 0.05, 0.45, 0.9, 0.6, 0.35, 0.95]), 0.2, 6.5, 9.5)
          expected: 13.0
        - call: cout_total(np.array([1, 1, 1, 1, 0, 1, 0, 1, 1]), np.array([0.3, 0.7, 0.75, 0.7, 0.9, 0.9, 0.2, 0.15, 0.15]), 0.15, 7.5, 10.0)
          expected: 15.0
        mistakes:
        - message: 'Un cas dont la probabilité est égale au seuil doit être signalé : écrivez `>=`.'
          results: |-
            ~ 6 6 14 54 4 43.5 14 22
            ~ 25.5 22.5 35
        - message: Vous avez échangé les deux erreurs. Un faux positif est un cas signalé alors que `y` vaut 0.
          results: |-
            ~ 6 10 4 20 1 31.5 19.5 20
            ~ 19 19 20
        - message: Vous comptez les erreurs sans les multiplier par leur coût.
          results: |-
            ~ 2 2 2 5 2 5 5 6
            ~ 2 2 2
- cell: print(
  shows:
    printed: |-
      Seuil retenu : 0.19
      Coût sur le test : 256, contre 347 au seuil habituel
- value: regle.best_threshold_:.2f
  shows: 0,19
- value: len(y_test)
  shows: 3 000
- value: cout_habituel
  shows: '347'
- value: cout_regle
  shows: '256'
