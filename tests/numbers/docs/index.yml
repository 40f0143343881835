# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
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
      views:
      - - chart:
            caption: Le risque de 833 clients fictifs
            alt: 'Deux histogrammes dos à dos. En haut, Défaut : 333 cas, probabilité moyenne 0,81. En bas, Bon payeur : 500 cas, probabilité moyenne 0,13.'
            ratio: 2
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
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>0</b> | <small>FP</small> <b>500</b>
                Défaut | <small>FN</small> <b>0</b> | <small>VP</small> <b>333</b>
              '@ Seuil 0,01': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>189</b> | <small>FP</small> <b>311</b>
                Défaut | <small>FN</small> <b>0</b> | <small>VP</small> <b>333</b>
              '@ Seuil 0,02': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>238</b> | <small>FP</small> <b>262</b>
                Défaut | <small>FN</small> <b>2</b> | <small>VP</small> <b>331</b>
              '@ Seuil 0,03': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>267</b> | <small>FP</small> <b>233</b>
                Défaut | <small>FN</small> <b>2</b> | <small>VP</small> <b>331</b>
              '@ Seuil 0,04': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>290</b> | <small>FP</small> <b>210</b>
                Défaut | <small>FN</small> <b>3</b> | <small>VP</small> <b>330</b>
              '@ Seuil 0,05': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>305</b> | <small>FP</small> <b>195</b>
                Défaut | <small>FN</small> <b>3</b> | <small>VP</small> <b>330</b>
              '@ Seuil 0,06': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>316</b> | <small>FP</small> <b>184</b>
                Défaut | <small>FN</small> <b>3</b> | <small>VP</small> <b>330</b>
              '@ Seuil 0,07': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>324</b> | <small>FP</small> <b>176</b>
                Défaut | <small>FN</small> <b>3</b> | <small>VP</small> <b>330</b>
              '@ Seuil 0,08': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>335</b> | <small>FP</small> <b>165</b>
                Défaut | <small>FN</small> <b>5</b> | <small>VP</small> <b>328</b>
              '@ Seuil 0,09': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>346</b> | <small>FP</small> <b>154</b>
                Défaut | <small>FN</small> <b>6</b> | <small>VP</small> <b>327</b>
              '@ Seuil 0,10': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>354</b> | <small>FP</small> <b>146</b>
                Défaut | <small>FN</small> <b>6</b> | <small>VP</small> <b>327</b>
              '@ Seuil 0,11': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>358</b> | <small>FP</small> <b>142</b>
                Défaut | <small>FN</small> <b>6</b> | <small>VP</small> <b>327</b>
              '@ Seuil 0,12': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>365</b> | <small>FP</small> <b>135</b>
                Défaut | <small>FN</small> <b>6</b> | <small>VP</small> <b>327</b>
              '@ Seuil 0,13': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>368</b> | <small>FP</small> <b>132</b>
                Défaut | <small>FN</small> <b>8</b> | <small>VP</small> <b>325</b>
              '@ Seuil 0,14': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>372</b> | <small>FP</small> <b>128</b>
                Défaut | <small>FN</small> <b>9</b> | <small>VP</small> <b>324</b>
              '@ Seuil 0,15': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>376</b> | <small>FP</small> <b>124</b>
                Défaut | <small>FN</small> <b>9</b> | <small>VP</small> <b>324</b>
              '@ Seuil 0,16': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>380</b> | <small>FP</small> <b>120</b>
                Défaut | <small>FN</small> <b>10</b> | <small>VP</small> <b>323</b>
              '@ Seuil 0,17': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>388</b> | <small>FP</small> <b>112</b>
                Défaut | <small>FN</small> <b>10</b> | <small>VP</small> <b>323</b>
              '@ Seuil 0,18': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>390</b> | <small>FP</small> <b>110</b>
                Défaut | <small>FN</small> <b>12</b> | <small>VP</small> <b>321</b>
              '@ Seuil 0,19': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>394</b> | <small>FP</small> <b>106</b>
                Défaut | <small>FN</small> <b>12</b> | <small>VP</small> <b>321</b>
              '@ Seuil 0,20': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>399</b> | <small>FP</small> <b>101</b>
                Défaut | <small>FN</small> <b>14</b> | <small>VP</small> <b>319</b>
              '@ Seuil 0,21': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>402</b> | <small>FP</small> <b>98</b>
                Défaut | <small>FN</small> <b>16</b> | <small>VP</small> <b>317</b>
              '@ Seuil 0,22': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>414</b> | <small>FP</small> <b>86</b>
                Défaut | <small>FN</small> <b>16</b> | <small>VP</small> <b>317</b>
              '@ Seuil 0,23': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>415</b> | <small>FP</small> <b>85</b>
                Défaut | <small>FN</small> <b>18</b> | <small>VP</small> <b>315</b>
              '@ Seuil 0,24': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>417</b> | <small>FP</small> <b>83</b>
                Défaut | <small>FN</small> <b>19</b> | <small>VP</small> <b>314</b>
              '@ Seuil 0,25': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>419</b> | <small>FP</small> <b>81</b>
                Défaut | <small>FN</small> <b>20</b> | <small>VP</small> <b>313</b>
              '@ Seuil 0,26': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>421</b> | <small>FP</small> <b>79</b>
                Défaut | <small>FN</small> <b>20</b> | <small>VP</small> <b>313</b>
              '@ Seuil 0,27': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>424</b> | <small>FP</small> <b>76</b>
                Défaut | <small>FN</small> <b>21</b> | <small>VP</small> <b>312</b>
              '@ Seuil 0,28': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>425</b> | <small>FP</small> <b>75</b>
                Défaut | <small>FN</small> <b>21</b> | <small>VP</small> <b>312</b>
              '@ Seuil 0,29': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>427</b> | <small>FP</small> <b>73</b>
                Défaut | <small>FN</small> <b>21</b> | <small>VP</small> <b>312</b>
              '@ Seuil 0,30': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>430</b> | <small>FP</small> <b>70</b>
                Défaut | <small>FN</small> <b>23</b> | <small>VP</small> <b>310</b>
              '@ Seuil 0,31': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>433</b> | <small>FP</small> <b>67</b>
                Défaut | <small>FN</small> <b>25</b> | <small>VP</small> <b>308</b>
              '@ Seuil 0,32': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>435</b> | <small>FP</small> <b>65</b>
                Défaut | <small>FN</small> <b>26</b> | <small>VP</small> <b>307</b>
              '@ Seuil 0,33': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>437</b> | <small>FP</small> <b>63</b>
                Défaut | <small>FN</small> <b>27</b> | <small>VP</small> <b>306</b>
              '@ Seuil 0,34': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>439</b> | <small>FP</small> <b>61</b>
                Défaut | <small>FN</small> <b>27</b> | <small>VP</small> <b>306</b>
              '@ Seuil 0,35': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>440</b> | <small>FP</small> <b>60</b>
                Défaut | <small>FN</small> <b>27</b> | <small>VP</small> <b>306</b>
              '@ Seuil 0,36': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>441</b> | <small>FP</small> <b>59</b>
                Défaut | <small>FN</small> <b>28</b> | <small>VP</small> <b>305</b>
              '@ Seuil 0,37': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>443</b> | <small>FP</small> <b>57</b>
                Défaut | <small>FN</small> <b>29</b> | <small>VP</small> <b>304</b>
              '@ Seuil 0,38': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>444</b> | <small>FP</small> <b>56</b>
                Défaut | <small>FN</small> <b>30</b> | <small>VP</small> <b>303</b>
              '@ Seuil 0,39': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>445</b> | <small>FP</small> <b>55</b>
                Défaut | <small>FN</small> <b>30</b> | <small>VP</small> <b>303</b>
              '@ Seuil 0,40': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>445</b> | <small>FP</small> <b>55</b>
                Défaut | <small>FN</small> <b>33</b> | <small>VP</small> <b>300</b>
              '@ Seuil 0,41': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>446</b> | <small>FP</small> <b>54</b>
                Défaut | <small>FN</small> <b>33</b> | <small>VP</small> <b>300</b>
              '@ Seuil 0,42': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>446</b> | <small>FP</small> <b>54</b>
                Défaut | <small>FN</small> <b>33</b> | <small>VP</small> <b>300</b>
              '@ Seuil 0,43': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>448</b> | <small>FP</small> <b>52</b>
                Défaut | <small>FN</small> <b>33</b> | <small>VP</small> <b>300</b>
              '@ Seuil 0,44': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>453</b> | <small>FP</small> <b>47</b>
                Défaut | <small>FN</small> <b>34</b> | <small>VP</small> <b>299</b>
              '@ Seuil 0,45': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>456</b> | <small>FP</small> <b>44</b>
                Défaut | <small>FN</small> <b>35</b> | <small>VP</small> <b>298</b>
              '@ Seuil 0,46': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>456</b> | <small>FP</small> <b>44</b>
                Défaut | <small>FN</small> <b>36</b> | <small>VP</small> <b>297</b>
              '@ Seuil 0,47': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
                Défaut | <small>FN</small> <b>41</b> | <small>VP</small> <b>292</b>
              '@ Seuil 0,48': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
                Défaut | <small>FN</small> <b>42</b> | <small>VP</small> <b>291</b>
              '@ Seuil 0,49': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
                Défaut | <small>FN</small> <b>44</b> | <small>VP</small> <b>289</b>
              '@ Seuil 0,50': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
                Défaut | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
              '@ Seuil 0,51': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
                Défaut | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
              '@ Seuil 0,52': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>461</b> | <small>FP</small> <b>39</b>
                Défaut | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
              '@ Seuil 0,53': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>463</b> | <small>FP</small> <b>37</b>
                Défaut | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
              '@ Seuil 0,54': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>464</b> | <small>FP</small> <b>36</b>
                Défaut | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
              '@ Seuil 0,55': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>464</b> | <small>FP</small> <b>36</b>
                Défaut | <small>FN</small> <b>50</b> | <small>VP</small> <b>283</b>
              '@ Seuil 0,56': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>467</b> | <small>FP</small> <b>33</b>
                Défaut | <small>FN</small> <b>50</b> | <small>VP</small> <b>283</b>
              '@ Seuil 0,57': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>468</b> | <small>FP</small> <b>32</b>
                Défaut | <small>FN</small> <b>53</b> | <small>VP</small> <b>280</b>
              '@ Seuil 0,58': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>468</b> | <small>FP</small> <b>32</b>
                Défaut | <small>FN</small> <b>56</b> | <small>VP</small> <b>277</b>
              '@ Seuil 0,59': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>471</b> | <small>FP</small> <b>29</b>
                Défaut | <small>FN</small> <b>56</b> | <small>VP</small> <b>277</b>
              '@ Seuil 0,60': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>472</b> | <small>FP</small> <b>28</b>
                Défaut | <small>FN</small> <b>58</b> | <small>VP</small> <b>275</b>
              '@ Seuil 0,61': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>472</b> | <small>FP</small> <b>28</b>
                Défaut | <small>FN</small> <b>61</b> | <small>VP</small> <b>272</b>
              '@ Seuil 0,62': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>472</b> | <small>FP</small> <b>28</b>
                Défaut | <small>FN</small> <b>62</b> | <small>VP</small> <b>271</b>
              '@ Seuil 0,63': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>473</b> | <small>FP</small> <b>27</b>
                Défaut | <small>FN</small> <b>64</b> | <small>VP</small> <b>269</b>
              '@ Seuil 0,64': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>473</b> | <small>FP</small> <b>27</b>
                Défaut | <small>FN</small> <b>65</b> | <small>VP</small> <b>268</b>
              '@ Seuil 0,65': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>473</b> | <small>FP</small> <b>27</b>
                Défaut | <small>FN</small> <b>67</b> | <small>VP</small> <b>266</b>
              '@ Seuil 0,66': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>473</b> | <small>FP</small> <b>27</b>
                Défaut | <small>FN</small> <b>69</b> | <small>VP</small> <b>264</b>
              '@ Seuil 0,67': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>473</b> | <small>FP</small> <b>27</b>
                Défaut | <small>FN</small> <b>70</b> | <small>VP</small> <b>263</b>
              '@ Seuil 0,68': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>474</b> | <small>FP</small> <b>26</b>
                Défaut | <small>FN</small> <b>72</b> | <small>VP</small> <b>261</b>
              '@ Seuil 0,69': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>477</b> | <small>FP</small> <b>23</b>
                Défaut | <small>FN</small> <b>74</b> | <small>VP</small> <b>259</b>
              '@ Seuil 0,70': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>477</b> | <small>FP</small> <b>23</b>
                Défaut | <small>FN</small> <b>74</b> | <small>VP</small> <b>259</b>
              '@ Seuil 0,71': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>478</b> | <small>FP</small> <b>22</b>
                Défaut | <small>FN</small> <b>78</b> | <small>VP</small> <b>255</b>
              '@ Seuil 0,72': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>478</b> | <small>FP</small> <b>22</b>
                Défaut | <small>FN</small> <b>80</b> | <small>VP</small> <b>253</b>
              '@ Seuil 0,73': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>479</b> | <small>FP</small> <b>21</b>
                Défaut | <small>FN</small> <b>84</b> | <small>VP</small> <b>249</b>
              '@ Seuil 0,74': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>479</b> | <small>FP</small> <b>21</b>
                Défaut | <small>FN</small> <b>89</b> | <small>VP</small> <b>244</b>
              '@ Seuil 0,75': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>481</b> | <small>FP</small> <b>19</b>
                Défaut | <small>FN</small> <b>90</b> | <small>VP</small> <b>243</b>
              '@ Seuil 0,76': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>484</b> | <small>FP</small> <b>16</b>
                Défaut | <small>FN</small> <b>90</b> | <small>VP</small> <b>243</b>
              '@ Seuil 0,77': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>484</b> | <small>FP</small> <b>16</b>
                Défaut | <small>FN</small> <b>91</b> | <small>VP</small> <b>242</b>
              '@ Seuil 0,78': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>484</b> | <small>FP</small> <b>16</b>
                Défaut | <small>FN</small> <b>93</b> | <small>VP</small> <b>240</b>
              '@ Seuil 0,79': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>485</b> | <small>FP</small> <b>15</b>
                Défaut | <small>FN</small> <b>97</b> | <small>VP</small> <b>236</b>
              '@ Seuil 0,80': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>486</b> | <small>FP</small> <b>14</b>
                Défaut | <small>FN</small> <b>98</b> | <small>VP</small> <b>235</b>
              '@ Seuil 0,81': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>486</b> | <small>FP</small> <b>14</b>
                Défaut | <small>FN</small> <b>104</b> | <small>VP</small> <b>229</b>
              '@ Seuil 0,82': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>486</b> | <small>FP</small> <b>14</b>
                Défaut | <small>FN</small> <b>107</b> | <small>VP</small> <b>226</b>
              '@ Seuil 0,83': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>487</b> | <small>FP</small> <b>13</b>
                Défaut | <small>FN</small> <b>109</b> | <small>VP</small> <b>224</b>
              '@ Seuil 0,84': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>488</b> | <small>FP</small> <b>12</b>
                Défaut | <small>FN</small> <b>112</b> | <small>VP</small> <b>221</b>
              '@ Seuil 0,85': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>489</b> | <small>FP</small> <b>11</b>
                Défaut | <small>FN</small> <b>119</b> | <small>VP</small> <b>214</b>
              '@ Seuil 0,86': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>490</b> | <small>FP</small> <b>10</b>
                Défaut | <small>FN</small> <b>123</b> | <small>VP</small> <b>210</b>
              '@ Seuil 0,87': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>490</b> | <small>FP</small> <b>10</b>
                Défaut | <small>FN</small> <b>130</b> | <small>VP</small> <b>203</b>
              '@ Seuil 0,88': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>491</b> | <small>FP</small> <b>9</b>
                Défaut | <small>FN</small> <b>135</b> | <small>VP</small> <b>198</b>
              '@ Seuil 0,89': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>491</b> | <small>FP</small> <b>9</b>
                Défaut | <small>FN</small> <b>141</b> | <small>VP</small> <b>192</b>
              '@ Seuil 0,90': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>491</b> | <small>FP</small> <b>9</b>
                Défaut | <small>FN</small> <b>145</b> | <small>VP</small> <b>188</b>
              '@ Seuil 0,91': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>491</b> | <small>FP</small> <b>9</b>
                Défaut | <small>FN</small> <b>151</b> | <small>VP</small> <b>182</b>
              '@ Seuil 0,92': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>491</b> | <small>FP</small> <b>9</b>
                Défaut | <small>FN</small> <b>158</b> | <small>VP</small> <b>175</b>
              '@ Seuil 0,93': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>494</b> | <small>FP</small> <b>6</b>
                Défaut | <small>FN</small> <b>168</b> | <small>VP</small> <b>165</b>
              '@ Seuil 0,94': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>494</b> | <small>FP</small> <b>6</b>
                Défaut | <small>FN</small> <b>174</b> | <small>VP</small> <b>159</b>
              '@ Seuil 0,95': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>496</b> | <small>FP</small> <b>4</b>
                Défaut | <small>FN</small> <b>192</b> | <small>VP</small> <b>141</b>
              '@ Seuil 0,96': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>496</b> | <small>FP</small> <b>4</b>
                Défaut | <small>FN</small> <b>210</b> | <small>VP</small> <b>123</b>
              '@ Seuil 0,97': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>498</b> | <small>FP</small> <b>2</b>
                Défaut | <small>FN</small> <b>225</b> | <small>VP</small> <b>108</b>
              '@ Seuil 0,98': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>498</b> | <small>FP</small> <b>2</b>
                Défaut | <small>FN</small> <b>249</b> | <small>VP</small> <b>84</b>
              '@ Seuil 0,99': |-
                Les décisions de la banque
                | Prédiction
                Réalité | Bon payeur | Défaut
                Bon payeur | <small>VN</small> <b>499</b> | <small>FP</small> <b>1</b>
                Défaut | <small>FN</small> <b>285</b> | <small>VP</small> <b>48</b>
              '@ Seuil 1,00': |-
                Les décisions de la banque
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
      - - html:
            '@ Seuil 0,00': <p>Elle repère <b>100 %</b> des défauts, et signale à tort <b>100 %</b> des bons payeurs.</p>
            '@ Seuil 0,01': <p>Elle repère <b>100 %</b> des défauts, et signale à tort <b>62 %</b> des bons payeurs.</p>
            '@ Seuil 0,02': <p>Elle repère <b>99 %</b> des défauts, et signale à tort <b>52 %</b> des bons payeurs.</p>
            '@ Seuil 0,03': <p>Elle repère <b>99 %</b> des défauts, et signale à tort <b>47 %</b> des bons payeurs.</p>
            '@ Seuil 0,04': <p>Elle repère <b>99 %</b> des défauts, et signale à tort <b>42 %</b> des bons payeurs.</p>
            '@ Seuil 0,05': <p>Elle repère <b>99 %</b> des défauts, et signale à tort <b>39 %</b> des bons payeurs.</p>
            '@ Seuil 0,06': <p>Elle repère <b>99 %</b> des défauts, et signale à tort <b>37 %</b> des bons payeurs.</p>
            '@ Seuil 0,07': <p>Elle repère <b>99 %</b> des défauts, et signale à tort <b>35 %</b> des bons payeurs.</p>
            '@ Seuil 0,08': <p>Elle repère <b>98 %</b> des défauts, et signale à tort <b>33 %</b> des bons payeurs.</p>
            '@ Seuil 0,09': <p>Elle repère <b>98 %</b> des défauts, et signale à tort <b>31 %</b> des bons payeurs.</p>
            '@ Seuil 0,10': <p>Elle repère <b>98 %</b> des défauts, et signale à tort <b>29 %</b> des bons payeurs.</p>
            '@ Seuil 0,11': <p>Elle repère <b>98 %</b> des défauts, et signale à tort <b>28 %</b> des bons payeurs.</p>
            '@ Seuil 0,12': <p>Elle repère <b>98 %</b> des défauts, et signale à tort <b>27 %</b> des bons payeurs.</p>
            '@ Seuil 0,13': <p>Elle repère <b>98 %</b> des défauts, et signale à tort <b>26 %</b> des bons payeurs.</p>
            '@ Seuil 0,14': <p>Elle repère <b>97 %</b> des défauts, et signale à tort <b>26 %</b> des bons payeurs.</p>
            '@ Seuil 0,15': <p>Elle repère <b>97 %</b> des défauts, et signale à tort <b>25 %</b> des bons payeurs.</p>
            '@ Seuil 0,16': <p>Elle repère <b>97 %</b> des défauts, et signale à tort <b>24 %</b> des bons payeurs.</p>
            '@ Seuil 0,17': <p>Elle repère <b>97 %</b> des défauts, et signale à tort <b>22 %</b> des bons payeurs.</p>
            '@ Seuil 0,18': <p>Elle repère <b>96 %</b> des défauts, et signale à tort <b>22 %</b> des bons payeurs.</p>
            '@ Seuil 0,19': <p>Elle repère <b>96 %</b> des défauts, et signale à tort <b>21 %</b> des bons payeurs.</p>
            '@ Seuil 0,20': <p>Elle repère <b>96 %</b> des défauts, et signale à tort <b>20 %</b> des bons payeurs.</p>
            '@ Seuil 0,21': <p>Elle repère <b>95 %</b> des défauts, et signale à tort <b>20 %</b> des bons payeurs.</p>
            '@ Seuil 0,22': <p>Elle repère <b>95 %</b> des défauts, et signale à tort <b>17 %</b> des bons payeurs.</p>
            '@ Seuil 0,23': <p>Elle repère <b>95 %</b> des défauts, et signale à tort <b>17 %</b> des bons payeurs.</p>
            '@ Seuil 0,24': <p>Elle repère <b>94 %</b> des défauts, et signale à tort <b>17 %</b> des bons payeurs.</p>
            '@ Seuil 0,25': <p>Elle repère <b>94 %</b> des défauts, et signale à tort <b>16 %</b> des bons payeurs.</p>
            '@ Seuil 0,26': <p>Elle repère <b>94 %</b> des défauts, et signale à tort <b>16 %</b> des bons payeurs.</p>
            '@ Seuil 0,27': <p>Elle repère <b>94 %</b> des défauts, et signale à tort <b>15 %</b> des bons payeurs.</p>
            '@ Seuil 0,28': <p>Elle repère <b>94 %</b> des défauts, et signale à tort <b>15 %</b> des bons payeurs.</p>
            '@ Seuil 0,29': <p>Elle repère <b>94 %</b> des défauts, et signale à tort <b>15 %</b> des bons payeurs.</p>
            '@ Seuil 0,30': <p>Elle repère <b>93 %</b> des défauts, et signale à tort <b>14 %</b> des bons payeurs.</p>
            '@ Seuil 0,31': <p>Elle repère <b>92 %</b> des défauts, et signale à tort <b>13 %</b> des bons payeurs.</p>
            '@ Seuil 0,32': <p>Elle repère <b>92 %</b> des défauts, et signale à tort <b>13 %</b> des bons payeurs.</p>
            '@ Seuil 0,33': <p>Elle repère <b>92 %</b> des défauts, et signale à tort <b>13 %</b> des bons payeurs.</p>
            '@ Seuil 0,34': <p>Elle repère <b>92 %</b> des défauts, et signale à tort <b>12 %</b> des bons payeurs.</p>
            '@ Seuil 0,35': <p>Elle repère <b>92 %</b> des défauts, et signale à tort <b>12 %</b> des bons payeurs.</p>
            '@ Seuil 0,36': <p>Elle repère <b>92 %</b> des défauts, et signale à tort <b>12 %</b> des bons payeurs.</p>
            '@ Seuil 0,37': <p>Elle repère <b>91 %</b> des défauts, et signale à tort <b>11 %</b> des bons payeurs.</p>
            '@ Seuil 0,38': <p>Elle repère <b>91 %</b> des défauts, et signale à tort <b>11 %</b> des bons payeurs.</p>
            '@ Seuil 0,39': <p>Elle repère <b>91 %</b> des défauts, et signale à tort <b>11 %</b> des bons payeurs.</p>
            '@ Seuil 0,40': <p>Elle repère <b>90 %</b> des défauts, et signale à tort <b>11 %</b> des bons payeurs.</p>
            '@ Seuil 0,41': <p>Elle repère <b>90 %</b> des défauts, et signale à tort <b>11 %</b> des bons payeurs.</p>
            '@ Seuil 0,42': <p>Elle repère <b>90 %</b> des défauts, et signale à tort <b>11 %</b> des bons payeurs.</p>
            '@ Seuil 0,43': <p>Elle repère <b>90 %</b> des défauts, et signale à tort <b>10 %</b> des bons payeurs.</p>
            '@ Seuil 0,44': <p>Elle repère <b>90 %</b> des défauts, et signale à tort <b>9 %</b> des bons payeurs.</p>
            '@ Seuil 0,45': <p>Elle repère <b>89 %</b> des défauts, et signale à tort <b>9 %</b> des bons payeurs.</p>
            '@ Seuil 0,46': <p>Elle repère <b>89 %</b> des défauts, et signale à tort <b>9 %</b> des bons payeurs.</p>
            '@ Seuil 0,47': <p>Elle repère <b>88 %</b> des défauts, et signale à tort <b>8 %</b> des bons payeurs.</p>
            '@ Seuil 0,48': <p>Elle repère <b>87 %</b> des défauts, et signale à tort <b>8 %</b> des bons payeurs.</p>
            '@ Seuil 0,49': <p>Elle repère <b>87 %</b> des défauts, et signale à tort <b>8 %</b> des bons payeurs.</p>
            '@ Seuil 0,50': <p>Elle repère <b>86 %</b> des défauts, et signale à tort <b>8 %</b> des bons payeurs.</p>
            '@ Seuil 0,51': <p>Elle repère <b>86 %</b> des défauts, et signale à tort <b>8 %</b> des bons payeurs.</p>
            '@ Seuil 0,52': <p>Elle repère <b>86 %</b> des défauts, et signale à tort <b>8 %</b> des bons payeurs.</p>
            '@ Seuil 0,53': <p>Elle repère <b>86 %</b> des défauts, et signale à tort <b>7 %</b> des bons payeurs.</p>
            '@ Seuil 0,54': <p>Elle repère <b>86 %</b> des défauts, et signale à tort <b>7 %</b> des bons payeurs.</p>
            '@ Seuil 0,55': <p>Elle repère <b>85 %</b> des défauts, et signale à tort <b>7 %</b> des bons payeurs.</p>
            '@ Seuil 0,56': <p>Elle repère <b>85 %</b> des défauts, et signale à tort <b>7 %</b> des bons payeurs.</p>
            '@ Seuil 0,57': <p>Elle repère <b>84 %</b> des défauts, et signale à tort <b>6 %</b> des bons payeurs.</p>
            '@ Seuil 0,58': <p>Elle repère <b>83 %</b> des défauts, et signale à tort <b>6 %</b> des bons payeurs.</p>
            '@ Seuil 0,59': <p>Elle repère <b>83 %</b> des défauts, et signale à tort <b>6 %</b> des bons payeurs.</p>
            '@ Seuil 0,60': <p>Elle repère <b>83 %</b> des défauts, et signale à tort <b>6 %</b> des bons payeurs.</p>
            '@ Seuil 0,61': <p>Elle repère <b>82 %</b> des défauts, et signale à tort <b>6 %</b> des bons payeurs.</p>
            '@ Seuil 0,62': <p>Elle repère <b>81 %</b> des défauts, et signale à tort <b>6 %</b> des bons payeurs.</p>
            '@ Seuil 0,63': <p>Elle repère <b>81 %</b> des défauts, et signale à tort <b>5 %</b> des bons payeurs.</p>
            '@ Seuil 0,64': <p>Elle repère <b>80 %</b> des défauts, et signale à tort <b>5 %</b> des bons payeurs.</p>
            '@ Seuil 0,65': <p>Elle repère <b>80 %</b> des défauts, et signale à tort <b>5 %</b> des bons payeurs.</p>
            '@ Seuil 0,66': <p>Elle repère <b>79 %</b> des défauts, et signale à tort <b>5 %</b> des bons payeurs.</p>
            '@ Seuil 0,67': <p>Elle repère <b>79 %</b> des défauts, et signale à tort <b>5 %</b> des bons payeurs.</p>
            '@ Seuil 0,68': <p>Elle repère <b>78 %</b> des défauts, et signale à tort <b>5 %</b> des bons payeurs.</p>
            '@ Seuil 0,69': <p>Elle repère <b>78 %</b> des défauts, et signale à tort <b>5 %</b> des bons payeurs.</p>
            '@ Seuil 0,70': <p>Elle repère <b>78 %</b> des défauts, et signale à tort <b>5 %</b> des bons payeurs.</p>
            '@ Seuil 0,71': <p>Elle repère <b>77 %</b> des défauts, et signale à tort <b>4 %</b> des bons payeurs.</p>
            '@ Seuil 0,72': <p>Elle repère <b>76 %</b> des défauts, et signale à tort <b>4 %</b> des bons payeurs.</p>
            '@ Seuil 0,73': <p>Elle repère <b>75 %</b> des défauts, et signale à tort <b>4 %</b> des bons payeurs.</p>
            '@ Seuil 0,74': <p>Elle repère <b>73 %</b> des défauts, et signale à tort <b>4 %</b> des bons payeurs.</p>
            '@ Seuil 0,75': <p>Elle repère <b>73 %</b> des défauts, et signale à tort <b>4 %</b> des bons payeurs.</p>
            '@ Seuil 0,76': <p>Elle repère <b>73 %</b> des défauts, et signale à tort <b>3 %</b> des bons payeurs.</p>
            '@ Seuil 0,77': <p>Elle repère <b>73 %</b> des défauts, et signale à tort <b>3 %</b> des bons payeurs.</p>
            '@ Seuil 0,78': <p>Elle repère <b>72 %</b> des défauts, et signale à tort <b>3 %</b> des bons payeurs.</p>
            '@ Seuil 0,79': <p>Elle repère <b>71 %</b> des défauts, et signale à tort <b>3 %</b> des bons payeurs.</p>
            '@ Seuil 0,80': <p>Elle repère <b>71 %</b> des défauts, et signale à tort <b>3 %</b> des bons payeurs.</p>
            '@ Seuil 0,81': <p>Elle repère <b>69 %</b> des défauts, et signale à tort <b>3 %</b> des bons payeurs.</p>
            '@ Seuil 0,82': <p>Elle repère <b>68 %</b> des défauts, et signale à tort <b>3 %</b> des bons payeurs.</p>
            '@ Seuil 0,83': <p>Elle repère <b>67 %</b> des défauts, et signale à tort <b>3 %</b> des bons payeurs.</p>
            '@ Seuil 0,84': <p>Elle repère <b>66 %</b> des défauts, et signale à tort <b>2 %</b> des bons payeurs.</p>
            '@ Seuil 0,85': <p>Elle repère <b>64 %</b> des défauts, et signale à tort <b>2 %</b> des bons payeurs.</p>
            '@ Seuil 0,86': <p>Elle repère <b>63 %</b> des défauts, et signale à tort <b>2 %</b> des bons payeurs.</p>
            '@ Seuil 0,87': <p>Elle repère <b>61 %</b> des défauts, et signale à tort <b>2 %</b> des bons payeurs.</p>
            '@ Seuil 0,88': <p>Elle repère <b>59 %</b> des défauts, et signale à tort <b>2 %</b> des bons payeurs.</p>
            '@ Seuil 0,89': <p>Elle repère <b>58 %</b> des défauts, et signale à tort <b>2 %</b> des bons payeurs.</p>
            '@ Seuil 0,90': <p>Elle repère <b>56 %</b> des défauts, et signale à tort <b>2 %</b> des bons payeurs.</p>
            '@ Seuil 0,91': <p>Elle repère <b>55 %</b> des défauts, et signale à tort <b>2 %</b> des bons payeurs.</p>
            '@ Seuil 0,92': <p>Elle repère <b>53 %</b> des défauts, et signale à tort <b>2 %</b> des bons payeurs.</p>
            '@ Seuil 0,93': <p>Elle repère <b>50 %</b> des défauts, et signale à tort <b>1 %</b> des bons payeurs.</p>
            '@ Seuil 0,94': <p>Elle repère <b>48 %</b> des défauts, et signale à tort <b>1 %</b> des bons payeurs.</p>
            '@ Seuil 0,95': <p>Elle repère <b>42 %</b> des défauts, et signale à tort <b>1 %</b> des bons payeurs.</p>
            '@ Seuil 0,96': <p>Elle repère <b>37 %</b> des défauts, et signale à tort <b>1 %</b> des bons payeurs.</p>
            '@ Seuil 0,97': <p>Elle repère <b>32 %</b> des défauts, et signale à tort <b>0 %</b> des bons payeurs.</p>
            '@ Seuil 0,98': <p>Elle repère <b>25 %</b> des défauts, et signale à tort <b>0 %</b> des bons payeurs.</p>
            '@ Seuil 0,99': <p>Elle repère <b>14 %</b> des défauts, et signale à tort <b>0 %</b> des bons payeurs.</p>
            '@ Seuil 1,00': <p>Elle repère <b>0 %</b> des défauts, et signale à tort <b>0 %</b> des bons payeurs.</p>
