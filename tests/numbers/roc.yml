# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: p = np.array([0.9, 0.8, 0.7, 0.6, 0.6, 0.5, 0.4, 0.2, 0.1])
  shows:
    outputs: []
- cell: construction
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: etape
        kind: steps
        label: Seuil
        texts: [+∞, '0,9', '0,8', '0,7', '0,6', '0,5', '0,4', '0,2', '0,1']
        start: 0
      views:
      - - chart:
            caption: Les cas signalés, dans la zone grise
            alt:
              '@ Seuil +∞': 'Positifs signalés : 0 sur 4. Négatifs signalés : 0 sur 5.'
              '@ Seuil 0,9': 'Positifs signalés : 1 sur 4. Négatifs signalés : 0 sur 5.'
              '@ Seuil 0,8': 'Positifs signalés : 2 sur 4. Négatifs signalés : 0 sur 5.'
              '@ Seuil 0,7': 'Positifs signalés : 2 sur 4. Négatifs signalés : 1 sur 5.'
              '@ Seuil 0,6': 'Positifs signalés : 3 sur 4. Négatifs signalés : 2 sur 5.'
              '@ Seuil 0,5': 'Positifs signalés : 3 sur 4. Négatifs signalés : 3 sur 5.'
              '@ Seuil 0,4': 'Positifs signalés : 4 sur 4. Négatifs signalés : 3 sur 5.'
              '@ Seuil 0,2': 'Positifs signalés : 4 sur 4. Négatifs signalés : 4 sur 5.'
              '@ Seuil 0,1': 'Positifs signalés : 4 sur 4. Négatifs signalés : 5 sur 5.'
            ratio: 3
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
              min: -0.5
              max: 1.5
              ticks: [[0.0, Négatifs], [1.0, Positifs]]
              percent: false
              log: false
              categorical: true
            marks:
            - type: area
              colour: ['#858b94', '#8b919c']
              x:
                '@ Seuil +∞': ~ 1 1 1 1
                '@ Seuil 0,9': ~ 0.9 1 1 0.9
                '@ Seuil 0,8': ~ 0.8 1 1 0.8
                '@ Seuil 0,7': ~ 0.7 1 1 0.7
                '@ Seuil 0,6': ~ 0.6 1 1 0.6
                '@ Seuil 0,5': ~ 0.5 1 1 0.5
                '@ Seuil 0,4': ~ 0.4 1 1 0.4
                '@ Seuil 0,2': ~ 0.2 1 1 0.2
                '@ Seuil 0,1': ~ 0.1 1 1 0.1
              y: ~ 1.5 1.5 -0.5 -0.5
              opacity: 0.2
            - type: rule
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Seuil +∞': ~ 1
                '@ Seuil 0,9': ~ 0.9
                '@ Seuil 0,8': ~ 0.8
                '@ Seuil 0,7': ~ 0.7
                '@ Seuil 0,6': ~ 0.6
                '@ Seuil 0,5': ~ 0.5
                '@ Seuil 0,4': ~ 0.4
                '@ Seuil 0,2': ~ 0.2
                '@ Seuil 0,1': ~ 0.1
              dashed: false
            - type: points
              colour: ['#0072b2', '#56b4e9']
              x: ~ 0.7 0.6 0.5 0.2 0.1
              y: ~ 0 0 0 0 0
              shape: circle
              size: 6
              opacity: 1
            - type: points
              colour: ['#d55e00', '#f5a031']
              x: ~ 0.9 0.8 0.6 0.4
              y: ~ 1 1 1 1
              shape: triangle
              size: 6
              opacity: 1
      - - chart:
            caption: La courbe ROC, point par point
            alt:
              '@ Seuil +∞': La courbe est tracée jusqu'au taux de faux positifs 0,00 et au rappel 0,00.
              '@ Seuil 0,9': La courbe est tracée jusqu'au taux de faux positifs 0,00 et au rappel 0,25.
              '@ Seuil 0,8': La courbe est tracée jusqu'au taux de faux positifs 0,00 et au rappel 0,50.
              '@ Seuil 0,7': La courbe est tracée jusqu'au taux de faux positifs 0,20 et au rappel 0,50.
              '@ Seuil 0,6': La courbe est tracée jusqu'au taux de faux positifs 0,40 et au rappel 0,75.
              '@ Seuil 0,5': La courbe est tracée jusqu'au taux de faux positifs 0,60 et au rappel 0,75.
              '@ Seuil 0,4': La courbe est tracée jusqu'au taux de faux positifs 0,60 et au rappel 1,00.
              '@ Seuil 0,2': La courbe est tracée jusqu'au taux de faux positifs 0,80 et au rappel 1,00.
              '@ Seuil 0,1': La courbe est tracée jusqu'au taux de faux positifs 1,00 et au rappel 1,00.
            ratio: 1.1
            x:
              label: Taux de faux positifs
              min: -0.03
              max: 1.03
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
              label: Rappel
              min: -0.03
              max: 1.03
              ticks: [[0.0, '0'], [0.25, '0,25'], [0.5, '0,5'], [0.75, '0,75'], [1.0, '1']]
              percent: false
              log: false
              categorical: false
            marks:
            - type: line
              colour: ['#858b94', '#8b919c']
              x: |-
                ~ 0 0 - 0.2 0.2 - 0.4 0.4
                ~ - 0.6 0.6 - 0.8 0.8 - 1
                ~ 1 -
              y: |-
                ~ 0 1 - 0 1 - 0 1
                ~ - 0 1 - 0 1 - 0
                ~ 1 -
              dashed: false
              width: 0.8
              silent: true
            - type: line
              colour: ['#858b94', '#8b919c']
              x: |-
                ~ 0 1 - 0 1 - 0 1
                ~ - 0 1 - 0 1 -
              y: |-
                ~ 0 0 - 0.25 0.25 - 0.5 0.5
                ~ - 0.75 0.75 - 1 1 -
              dashed: false
              width: 0.8
              silent: true
            - type: line
              colour: ['#0072b2', '#56b4e9']
              x:
                '@ Seuil +∞': ~ 0
                '@ Seuil 0,9': ~ 0 0
                '@ Seuil 0,8': ~ 0 0 0
                '@ Seuil 0,7': ~ 0 0 0 0.2
                '@ Seuil 0,6': ~ 0 0 0 0.2 0.4
                '@ Seuil 0,5': ~ 0 0 0 0.2 0.4 0.6
                '@ Seuil 0,4': ~ 0 0 0 0.2 0.4 0.6 0.6
                '@ Seuil 0,2': ~ 0 0 0 0.2 0.4 0.6 0.6 0.8
                '@ Seuil 0,1': |-
                  ~ 0 0 0 0.2 0.4 0.6 0.6 0.8
                  ~ 1
              y:
                '@ Seuil +∞': ~ 0
                '@ Seuil 0,9': ~ 0 0.25
                '@ Seuil 0,8': ~ 0 0.25 0.5
                '@ Seuil 0,7': ~ 0 0.25 0.5 0.5
                '@ Seuil 0,6': ~ 0 0.25 0.5 0.5 0.75
                '@ Seuil 0,5': ~ 0 0.25 0.5 0.5 0.75 0.75
                '@ Seuil 0,4': ~ 0 0.25 0.5 0.5 0.75 0.75 1
                '@ Seuil 0,2': ~ 0 0.25 0.5 0.5 0.75 0.75 1 1
                '@ Seuil 0,1': |-
                  ~ 0 0.25 0.5 0.5 0.75 0.75 1 1
                  ~ 1
              dashed: false
              width: 2.5
              silent: false
            - type: points
              colour: ['#0072b2', '#56b4e9']
              x:
                '@ Seuil +∞': ~ 0
                '@ Seuil 0,9': ~ 0 0
                '@ Seuil 0,8': ~ 0 0 0
                '@ Seuil 0,7': ~ 0 0 0 0.2
                '@ Seuil 0,6': ~ 0 0 0 0.2 0.4
                '@ Seuil 0,5': ~ 0 0 0 0.2 0.4 0.6
                '@ Seuil 0,4': ~ 0 0 0 0.2 0.4 0.6 0.6
                '@ Seuil 0,2': ~ 0 0 0 0.2 0.4 0.6 0.6 0.8
                '@ Seuil 0,1': |-
                  ~ 0 0 0 0.2 0.4 0.6 0.6 0.8
                  ~ 1
              y:
                '@ Seuil +∞': ~ 0
                '@ Seuil 0,9': ~ 0 0.25
                '@ Seuil 0,8': ~ 0 0.25 0.5
                '@ Seuil 0,7': ~ 0 0.25 0.5 0.5
                '@ Seuil 0,6': ~ 0 0.25 0.5 0.5 0.75
                '@ Seuil 0,5': ~ 0 0.25 0.5 0.5 0.75 0.75
                '@ Seuil 0,4': ~ 0 0.25 0.5 0.5 0.75 0.75 1
                '@ Seuil 0,2': ~ 0 0.25 0.5 0.5 0.75 0.75 1 1
                '@ Seuil 0,1': |-
                  ~ 0 0.25 0.5 0.5 0.75 0.75 1 1
                  ~ 1
              shape: circle
              size: 3.5
              opacity: 1
            - type: points
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Seuil +∞': ~ 0
                '@ Seuil 0,9': ~ 0
                '@ Seuil 0,8': ~ 0
                '@ Seuil 0,7': ~ 0.2
                '@ Seuil 0,6': ~ 0.4
                '@ Seuil 0,5': ~ 0.6
                '@ Seuil 0,4': ~ 0.6
                '@ Seuil 0,2': ~ 0.8
                '@ Seuil 0,1': ~ 1
              y:
                '@ Seuil +∞': ~ 0
                '@ Seuil 0,9': ~ 0.25
                '@ Seuil 0,8': ~ 0.5
                '@ Seuil 0,7': ~ 0.5
                '@ Seuil 0,6': ~ 0.75
                '@ Seuil 0,5': ~ 0.75
                '@ Seuil 0,4': ~ 1
                '@ Seuil 0,2': ~ 1
                '@ Seuil 0,1': ~ 1
              shape: circle
              size: 5.5
              opacity: 1
      - - html:
            '@ Seuil +∞': '<p>Personne n''est signalé : la courbe part de l''origine. Rappel : 0/4. Taux de faux positifs : 0/5.</p>'
            '@ Seuil 0,9': '<p>Un positif franchit le seuil : la courbe <b>monte</b>. Rappel : 1/4. Taux de faux positifs : 0/5.</p>'
            '@ Seuil 0,8': '<p>Un positif franchit le seuil : la courbe <b>monte</b>. Rappel : 2/4. Taux de faux positifs : 0/5.</p>'
            '@ Seuil 0,7': '<p>Un négatif franchit le seuil : la courbe <b>va à droite</b>. Rappel : 2/4. Taux de faux positifs : 1/5.</p>'
            '@ Seuil 0,6': '<p>Un positif et un négatif sont ex æquo : la courbe part <b>en biais</b>. Rappel : 3/4. Taux de faux positifs : 2/5.</p>'
            '@ Seuil 0,5': '<p>Un négatif franchit le seuil : la courbe <b>va à droite</b>. Rappel : 3/4. Taux de faux positifs : 3/5.</p>'
            '@ Seuil 0,4': '<p>Un positif franchit le seuil : la courbe <b>monte</b>. Rappel : 4/4. Taux de faux positifs : 3/5.</p>'
            '@ Seuil 0,2': '<p>Un négatif franchit le seuil : la courbe <b>va à droite</b>. Rappel : 4/4. Taux de faux positifs : 4/5.</p>'
            '@ Seuil 0,1': '<p>Un négatif franchit le seuil : la courbe <b>va à droite</b>. Rappel : 4/4. Taux de faux positifs : 5/5.</p>'
- cell: charts.roc(defaut, risques)
  shows:
    chart:
      caption: Courbe ROC
      alt: Rappel selon le taux de faux positifs ; la diagonale est le hasard. Revenu et solde. AUC de 0,961. Revenu seul. AUC de 0,530.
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
        label: Revenu et solde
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
      - type: line
        label: Revenu seul
        colour: ['#d55e00', '#f5a031']
        x: |-
          ~ 0 0.006 0.006 0.008 0.008 0.016 0.016 0.02
          ~ 0.02 0.024 0.024 0.026 0.026 0.028 0.028 0.03
          ~ 0.03 0.032 0.032 0.036 0.036 0.038 0.038 0.044
          ~ 0.044 0.05 0.05 0.056 0.056 0.062 0.062 0.066
          ~ 0.066 0.068 0.068 0.08 0.08 0.082 0.082 0.09
          ~ 0.09 0.1 0.1 0.102 0.102 0.108 0.108 0.11
          ~ 0.11 0.114 0.114 0.12 0.12 0.122 0.122 0.13
          ~ 0.13 0.136 0.136 0.14 0.14 0.142 0.142 0.144
          ~ 0.144 0.146 0.146 0.148 0.148 0.152 0.152 0.154
          ~ 0.154 0.156 0.156 0.166 0.166 0.17 0.17 0.178
          ~ 0.178 0.18 0.18 0.184 0.184 0.188 0.188 0.192
          ~ 0.192 0.194 0.194 0.196 0.196 0.198 0.198 0.202
          ~ 0.202 0.208 0.208 0.216 0.216 0.218 0.218 0.22
          ~ 0.22 0.222 0.222 0.23 0.23 0.236 0.236 0.238
          ~ 0.238 0.242 0.242 0.252 0.252 0.254 0.254 0.258
          ~ 0.258 0.26 0.26 0.264 0.264 0.266 0.266 0.268
          ~ 0.268 0.276 0.276 0.292 0.292 0.304 0.304 0.308
          ~ 0.308 0.31 0.31 0.312 0.312 0.314 0.314 0.316
          ~ 0.316 0.328 0.328 0.334 0.334 0.342 0.342 0.344
          ~ 0.344 0.346 0.346 0.358 0.358 0.36 0.36 0.382
          ~ 0.382 0.384 0.384 0.388 0.388 0.392 0.392 0.394
          ~ 0.394 0.41 0.41 0.414 0.414 0.424 0.424 0.428
          ~ 0.428 0.438 0.438 0.442 0.442 0.446 0.446 0.45
          ~ 0.45 0.452 0.452 0.456 0.456 0.46 0.46 0.464
          ~ 0.464 0.49 0.49 0.492 0.492 0.494 0.494 0.508
          ~ 0.508 0.516 0.516 0.518 0.518 0.526 0.526 0.53
          ~ 0.53 0.532 0.532 0.534 0.534 0.536 0.536 0.554
          ~ 0.554 0.564 0.564 0.566 0.566 0.568 0.568 0.58
          ~ 0.58 0.586 0.586 0.588 0.588 0.59 0.59 0.596
          ~ 0.596 0.604 0.604 0.606 0.606 0.608 0.608 0.61
          ~ 0.61 0.614 0.614 0.616 0.616 0.624 0.624 0.626
          ~ 0.626 0.628 0.628 0.63 0.63 0.632 0.632 0.636
          ~ 0.636 0.642 0.642 0.654 0.654 0.662 0.662 0.666
          ~ 0.666 0.668 0.668 0.678 0.678 0.682 0.682 0.688
          ~ 0.688 0.702 0.702 0.714 0.714 0.718 0.718 0.722
          ~ 0.722 0.726 0.726 0.73 0.73 0.734 0.734 0.736
          ~ 0.736 0.744 0.744 0.75 0.75 0.754 0.754 0.758
          ~ 0.758 0.764 0.764 0.766 0.766 0.77 0.77 0.772
          ~ 0.772 0.774 0.774 0.778 0.778 0.78 0.78 0.784
          ~ 0.784 0.806 0.806 0.81 0.81 0.812 0.812 0.816
          ~ 0.816 0.818 0.818 0.82 0.82 0.824 0.824 0.826
          ~ 0.826 0.84 0.84 0.842 0.842 0.848 0.848 0.854
          ~ 0.854 0.858 0.858 0.86 0.86 0.864 0.864 0.866
          ~ 0.866 0.872 0.872 0.882 0.882 0.888 0.888 0.902
          ~ 0.902 0.912 0.912 0.914 0.914 0.916 0.916 0.92
          ~ 0.92 0.94 0.94 0.942 0.942 0.958 0.958 0.96
          ~ 0.96 0.964 0.964 0.966 0.966 0.972 0.972 0.976
          ~ 0.976 0.978 0.978 0.98 0.98 0.984 0.984 0.986
          ~ 0.986 0.992 0.992 1 1
        y: |-
          ~ 0 0 0.003003003 0.003003003 0.012012012 0.012012012 0.018018018 0.018018018
          ~ 0.021021021 0.021021021 0.024024024 0.024024024 0.027027027 0.027027027 0.033033033 0.033033033
          ~ 0.036036036 0.036036036 0.045045045 0.045045045 0.051051051 0.051051051 0.054054054 0.054054054
          ~ 0.066066066 0.066066066 0.069069069 0.069069069 0.078078078 0.078078078 0.084084084 0.084084084
          ~ 0.093093093 0.093093093 0.096096096 0.096096096 0.099099099 0.099099099 0.1021021 0.1021021
          ~ 0.10510511 0.10510511 0.11111111 0.11111111 0.11711712 0.11711712 0.12012012 0.12012012
          ~ 0.12312312 0.12312312 0.12612613 0.12612613 0.12912913 0.12912913 0.13513514 0.13513514
          ~ 0.13813814 0.13813814 0.14414414 0.14414414 0.15615616 0.15615616 0.16516517 0.16516517
          ~ 0.18618619 0.18618619 0.19219219 0.19219219 0.1951952 0.1951952 0.20720721 0.20720721
          ~ 0.21621622 0.21621622 0.21921922 0.21921922 0.22822823 0.22822823 0.23123123 0.23123123
          ~ 0.24324324 0.24324324 0.24924925 0.24924925 0.25225225 0.25225225 0.25825826 0.25825826
          ~ 0.26126126 0.26126126 0.27027027 0.27027027 0.27327327 0.27327327 0.27627628 0.27627628
          ~ 0.27927928 0.27927928 0.28228228 0.28228228 0.28528529 0.28528529 0.28828829 0.28828829
          ~ 0.29129129 0.29129129 0.29429429 0.29429429 0.2972973 0.2972973 0.3033033 0.3033033
          ~ 0.30630631 0.30630631 0.31531532 0.31531532 0.31831832 0.31831832 0.32132132 0.32132132
          ~ 0.32732733 0.32732733 0.33033033 0.33033033 0.34234234 0.34234234 0.34534535 0.34534535
          ~ 0.35735736 0.35735736 0.36036036 0.36036036 0.36636637 0.36636637 0.37237237 0.37237237
          ~ 0.37537538 0.37537538 0.37837838 0.37837838 0.38138138 0.38138138 0.38438438 0.38438438
          ~ 0.39039039 0.39039039 0.3963964 0.3963964 0.3993994 0.3993994 0.4024024 0.4024024
          ~ 0.40540541 0.40540541 0.41741742 0.41741742 0.42342342 0.42342342 0.43243243 0.43243243
          ~ 0.44444444 0.44444444 0.45045045 0.45045045 0.45345345 0.45345345 0.45645646 0.45645646
          ~ 0.46246246 0.46246246 0.46546547 0.46546547 0.47447447 0.47447447 0.48348348 0.48348348
          ~ 0.48948949 0.48948949 0.49249249 0.49249249 0.4954955 0.4954955 0.5015015 0.5015015
          ~ 0.5045045 0.5045045 0.51051051 0.51051051 0.51651652 0.51651652 0.51951952 0.51951952
          ~ 0.52552553 0.52552553 0.52852853 0.52852853 0.53153153 0.53153153 0.53453453 0.53453453
          ~ 0.54354354 0.54354354 0.54954955 0.54954955 0.55255255 0.55255255 0.56456456 0.56456456
          ~ 0.56756757 0.56756757 0.57357357 0.57357357 0.57657658 0.57657658 0.57957958 0.57957958
          ~ 0.58258258 0.58258258 0.58558559 0.58558559 0.59159159 0.59159159 0.5975976 0.5975976
          ~ 0.61561562 0.61561562 0.61861862 0.61861862 0.62162162 0.62162162 0.62762763 0.62762763
          ~ 0.63063063 0.63063063 0.63363363 0.63363363 0.63663664 0.63663664 0.64264264 0.64264264
          ~ 0.64564565 0.64564565 0.64864865 0.64864865 0.65765766 0.65765766 0.66066066 0.66066066
          ~ 0.66366366 0.66366366 0.66666667 0.66666667 0.66966967 0.66966967 0.67267267 0.67267267
          ~ 0.67867868 0.67867868 0.68168168 0.68168168 0.68468468 0.68468468 0.68768769 0.68768769
          ~ 0.69069069 0.69069069 0.6966967 0.6966967 0.6996997 0.6996997 0.7027027 0.7027027
          ~ 0.71171171 0.71171171 0.71471471 0.71471471 0.71771772 0.71771772 0.73273273 0.73273273
          ~ 0.73573574 0.73573574 0.73873874 0.73873874 0.74174174 0.74174174 0.75075075 0.75075075
          ~ 0.75375375 0.75375375 0.75675676 0.75675676 0.75975976 0.75975976 0.76576577 0.76576577
          ~ 0.76876877 0.76876877 0.77177177 0.77177177 0.78078078 0.78078078 0.78678679 0.78678679
          ~ 0.78978979 0.78978979 0.79279279 0.79279279 0.7957958 0.7957958 0.7987988 0.7987988
          ~ 0.8018018 0.8018018 0.8048048 0.8048048 0.80780781 0.80780781 0.81081081 0.81081081
          ~ 0.81381381 0.81381381 0.81681682 0.81681682 0.82282282 0.82282282 0.82582583 0.82582583
          ~ 0.82882883 0.82882883 0.83183183 0.83183183 0.83483483 0.83483483 0.83783784 0.83783784
          ~ 0.84384384 0.84384384 0.85885886 0.85885886 0.86486486 0.86486486 0.87087087 0.87087087
          ~ 0.87687688 0.87687688 0.87987988 0.87987988 0.88888889 0.88888889 0.89189189 0.89189189
          ~ 0.9009009 0.9009009 0.91291291 0.91291291 0.91891892 0.91891892 0.93093093 0.93093093
          ~ 0.93393393 0.93393393 0.93693694 0.93693694 0.94594595 0.94594595 0.95195195 0.95195195
          ~ 0.95495495 0.95495495 0.96396396 0.96396396 0.96696697 0.96696697 0.96996997 0.96996997
          ~ 0.97297297 0.97297297 0.97597598 0.97597598 0.97897898 0.97897898 0.98198198 0.98198198
          ~ 0.98498498 0.98498498 0.99399399 0.99399399 1
        dashed: true
        width: 2.5
        silent: false
- value: rappel_a(risque, 0.1):.0%
  shows: 90 %
- value: rappel_a(risque_revenu, 0.1):.0%
  shows: 11 %
- cell: ranking.pairs_under_roc(y, p)
  shows:
    tags: hide-code
    chart:
      caption: Une case par paire
      alt: Le carré est découpé en 20 cases. L'aire sous la courbe en couvre 15,5.
      ratio: 1.1
      x:
        label: Taux de faux positifs
        min: -0.03
        max: 1.03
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
        label: Rappel
        min: -0.03
        max: 1.03
        ticks: [[0.0, '0'], [0.25, '0,25'], [0.5, '0,5'], [0.75, '0,75'], [1.0, '1']]
        percent: false
        log: false
        categorical: false
      marks:
      - type: line
        colour: ['#858b94', '#8b919c']
        x: |-
          ~ 0 0 - 0.2 0.2 - 0.4 0.4
          ~ - 0.6 0.6 - 0.8 0.8 - 1
          ~ 1 -
        y: |-
          ~ 0 1 - 0 1 - 0 1
          ~ - 0 1 - 0 1 - 0
          ~ 1 -
        dashed: false
        width: 0.8
        silent: true
      - type: line
        colour: ['#858b94', '#8b919c']
        x: |-
          ~ 0 1 - 0 1 - 0 1
          ~ - 0 1 - 0 1 -
        y: |-
          ~ 0 0 - 0.25 0.25 - 0.5 0.5
          ~ - 0.75 0.75 - 1 1 -
        dashed: false
        width: 0.8
        silent: true
      - type: area
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 0 0 0 0.2 0.4 0.6 0.6 0.8
          ~ 1 1 0.8 0.6 0.6 0.4 0.2 0
          ~ 0 0
        y: |-
          ~ 0 0.25 0.5 0.5 0.75 0.75 1 1
          ~ 1 0 0 0 0 0 0 0
          ~ 0 0
        opacity: 0.25
      - type: line
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 0 0 0 0.2 0.4 0.6 0.6 0.8
          ~ 1
        y: |-
          ~ 0 0.25 0.5 0.5 0.75 0.75 1 1
          ~ 1
        dashed: false
        width: 2.5
        silent: false
- value: paires
  shows: '20'
- value: p[y == 0].max():.1f
  shows: 0,7
- value: gagnees
  shows: '15'
- value: gagnees + 0.5:.1f
  shows: 15,5
- value: paires
  shows: '20'
- value: metrics.auc(y, p):.3f
  shows: 0,775
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: auc-par-paires
      kind: code
      function: auc_par_paires
      calls:
      - auc_par_paires(np.array([0, 1, 0, 1]), np.array([0.1, 0.3, 0.4, 0.8]))
      - auc_par_paires(np.array([1, 1, 0, 1, 0, 0, 1, 0, 0]), np.array([0.9, 0.8, 0.7, 0.6, 0.6, 0.5, 0.4, 0.2, 0.1]))
      - auc_par_paires(np.array([1, 0, 0]), np.array([0.5, 0.5, 0.5]))
      solution: |-
        import numpy as np


        def auc_par_paires(y, p):
            """La part des paires (positif, négatif) rangées dans le bon ordre."""
            ecarts = p[y == 1][:, None] - p[y == 0]
            return np.mean(ecarts > 0) + np.mean(ecarts == 0) / 2
      starter: |-
        import numpy as np


        def auc_par_paires(y, p):
            """La part des paires (positif, négatif) rangées dans le bon ordre."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def auc_par_paires(y, p):
              return np.mean(p[y == 1][:, None] > p[y == 0])
        message: Vous comptez les égalités comme des erreurs. Elles valent un demi-point.
      - source: |-
          import numpy as np


          def auc_par_paires(y, p):
              return np.mean(p[y == 1][:, None] >= p[y == 0])
        message: Vous comptez les égalités comme des réussites. Elles ne valent qu'un demi-point.
      - source: |-
          import numpy as np


          def auc_par_paires(y, p):
              ecarts = p[y == 1][:, None] - p[y == 0]
              return np.mean(ecarts < 0) + np.mean(ecarts == 0) / 2
        message: Vous comptez les paires mal rangées. C'est le positif qui doit avoir la plus haute probabilité.
      - source: |-
          import numpy as np


          def auc_par_paires(y, p):
              ecarts = p[y == 1][:, None] - p[y == 0]
              return np.sum(ecarts > 0) + np.sum(ecarts == 0) / 2
        message: Il reste à diviser par le nombre de paires.
      markdown: |-
        Résultats attendus :

        - `auc_par_paires(np.array([0, 1, 0, 1]), np.array([0.1, 0.3, 0.4, 0.8]))` : `0.75`
        - `auc_par_paires(np.array([1, 1, 0, 1, 0, 0, 1, 0, 0]), np.array([0.9, 0.8, 0.7, 0.6, 0.6, 0.5, 0.4, 0.2, 0.1]))` : `0.775`
        - `auc_par_paires(np.array([1, 0, 0]), np.array([0.5, 0.5, 0.5]))` : `0.5`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def auc_par_paires(y, p):
            """La part des paires (positif, négatif) rangées dans le bon ordre."""
            ecarts = p[y == 1][:, None] - p[y == 0]
            return np.mean(ecarts > 0) + np.mean(ecarts == 0) / 2
        ```

        </details>
      check:
        name: auc_par_paires
        cases:
        - call: auc_par_paires(np.array([0, 1, 0, 1]), np.array([0.1, 0.3, 0.4, 0.8]))
          expected: 0.75
        - call: auc_par_paires(np.array([1, 1, 0, 1, 0, 0, 1, 0, 0]), np.array([0.9, 0.8, 0.7, 0.6, 0.6, 0.5, 0.4, 0.2, 0.1]))
          expected: 0.775
        - call: auc_par_paires(np.array([1, 0, 0]), np.array([0.5, 0.5, 0.5]))
          expected: 0.5
        hidden:
        - call: auc_par_paires(np.array([1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1]), np.array([0.6, 0.9, 0.7, 0.6, 0.5, 0.6, 0.9, 0.3, 0.8, 0.7, 0.1]))
          expected: 0.42857143
        - call: auc_par_paires(np.array([1, 1, 0, 1, 1, 1, 1, 0]), np.array([0.5, 0.1, 0.3, 0.5, 0.4, 0.4, 0.1, 0.1]))
          expected: 0.75
        - call: auc_par_paires(np.array([0, 1, 0, 0, 0, 1]), np.array([0.7, 0.4, 0.5, 0.9, 0.8, 0.9]))
          expected: 0.4375
        - call: auc_par_paires(np.array([1, 1, 0, 1, 1, 1, 0, 0]), np.array([0.2, 0.6, 0.7, 0.8, 0.5, 0.4, 0.3, 0.4]))
          expected: 0.56666667
        - call: auc_par_paires(np.array([0, 1, 1, 1, 1, 1, 0, 1, 0]), np.array([0.7, 0.6, 0.5, 0.4, 0.7, 0.4, 0.3, 0.9, 0.3]))
          expected: 0.75
        - call: auc_par_paires(np.array([1, 1, 0, 1, 0, 1, 0]), np.array([0.3, 0.8, 0.8, 0.1, 0.1, 0.7, 0.4]))
          expected: 0.5
        - call: auc_par_paires(np.array([0, 0, 1, 0, 1, 0, 1, 0, 0, 0]), np.array([0.4, 0.9, 0.2, 0.9, 0.1, 0.6, 0.6, 0.9, 0.3, 0.9]))
          expected: 0.11904762
        - call: auc_par_paires(np.array([0, 1, 1, 1, 1, 1, 0, 1, 1, 1]), np.array([0.9, 0.4, 0.4, 0.5, 0.9, 0.2, 0.5, 0.1, 0.4, 0.9]))
          expected: 0.21875
        mistakes:
        - message: Vous comptez les égalités comme des erreurs. Elles valent un demi-point.
          results: |-
            ~ 0.75 0.75 0 0.42857143 0.66666667 0.375 0.53333333 0.72222222
            ~ 0.41666667 0.095238095 0.125
        - message: Vous comptez les égalités comme des réussites. Elles ne valent qu'un demi-point.
          results: |-
            ~ 0.75 0.8 1 0.42857143 0.83333333 0.5 0.6 0.77777778
            ~ 0.58333333 0.14285714 0.3125
        - message: Vous comptez les paires mal rangées. C'est le positif qui doit avoir la plus haute probabilité.
          results: |-
            ~ 0.25 0.225 0.5 0.57142857 0.25 0.5625 0.43333333 0.25
            ~ 0.5 0.88095238 0.78125
        - message: Il reste à diviser par le nombre de paires.
          results: |-
            ~ 3 15.5 1 12 9 3.5 8.5 13.5
            ~ 6 2.5 3.5
- cell: tables.table(
  shows:
    html:
      text: |-
        AUC et intervalle à 95 %
        Modèle | AUC | De | À
        Revenu et solde | 0,9610 | 0,948 | 0,972
        Revenu seul | 0,5304 | 0,492 | 0,571
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td> <td>
        <tr> <th scope="row"> <td> <td> <td>
- value: auc:.4f
  shows: 0,9610
- value: 100 * auc:.0f
  shows: '96'
- value: auc_revenu:.4f
  shows: 0,5304
- value: auc_croisee:.3f
  shows: 0,959
- cell: 'for s, a, b in zip(seuils, tfp, rappel, strict=True):'
  shows:
    printed: |-
      seuil TFP rappel
      inf 0.00 0.00
      0.9 0.00 0.25
      0.8 0.00 0.50
      0.7 0.20 0.50
      0.6 0.40 0.75
      0.5 0.60 0.75
      0.4 0.60 1.00
      0.2 0.80 1.00
      0.1 1.00 1.00
- cell: 'for nom, valeurs in entrees.items():'
  shows:
    printed: |-
      predict_proba(X)[:, 1] 0.9610
      predict_proba(X)[:, 0] 0.0390
      predict(X) 0.8894
- value: aires[2]:.4f
  shows: 0,8894
- value: metrics.auc(six_y, six_p):.0f
  shows: '1'
- value: six.tp
  shows: '0'
- value: six.fn
  shows: '3'
- value: six.recall:.0f
  shows: '0'
- value: six.precision:.3f
  shows: non défini
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: six-scores
      kind: numeric
      steps:
      - label: AUC
        value: 1.0
        written: 1,000
        digits: 3
        percent: false
        wrong:
        - value: 0.66666667
          written: 0,667
          message: C'est l'aire obtenue avec les décisions prises au seuil de 0,5. L'AUC se calcule sur les probabilités, dont elle compare l'ordre.
        - value: 0.0
          written: 0,000
          message: Vous avez renversé l'ordre, comme avec la mauvaise colonne de `predict_proba`, celle de la classe 0. Une paire est bien rangée quand le positif a la plus haute probabilité.
        - value: 0.5
          written: 0,500
          message: C'est l'aire obtenue avec les décisions prises au seuil de 0,9. L'AUC ne dépend d'aucun seuil.
      - label: Rappel au seuil de 0,9
        value: 0.0
        written: 0,000
        digits: 3
        percent: false
        wrong:
        - value: null
          written: non défini
          message: Le dénominateur du rappel est le nombre de cas réellement positifs. Il n'est pas nul.
        - value: 0.33333333
          written: 0,333
          message: C'est le rappel au seuil de 0,5.
      - label: Précision au seuil de 0,9
        value: null
        written: non défini
        digits: 3
        percent: false
        wrong:
        - value: 0.0
          written: 0,000
          message: Une précision nulle voudrait dire qu'il y a des alertes, et qu'elles sont toutes fausses. Combien y en a-t-il ?
        - value: 1.0
          written: 1,000
          message: Il n'y a pas de fausse alerte, mais y en a-t-il une vraie ? Regardez le dénominateur.
      markdown: |-
        - AUC : …
        - Rappel au seuil de 0,9 : …
        - Précision au seuil de 0,9 : …

        <details><summary>Réponse</summary>

        - AUC : 1,000
        - Rappel au seuil de 0,9 : 0,000
        - Précision au seuil de 0,9 : non défini

        </details>
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: premier-seuil
      kind: choice
      options:
      - text: Quand les deux classes ont des effectifs différents.
        reason: Les effectifs fixent la taille des pas de la courbe, et non son point de départ.
        correct: false
      - text: Quand l'une des probabilités vaut exactement 0.
        reason: Ce cas n'est signalé qu'au dernier point de la courbe, celui où tout le monde l'est.
        correct: false
      - text: Quand l'une des probabilités vaut exactement 1.
        reason: Ce cas serait signalé au seuil 1, alors que le premier point ne signale personne.
        correct: true
      - text: Quand l'ajustement du modèle n'a pas convergé.
        reason: 'Le seuil infini ne vient pas du modèle : `roc_curve` l''ajoute toujours, pour partir de l''origine.'
        correct: false
      markdown: |-
        1. Quand les deux classes ont des effectifs différents.
        2. Quand l'une des probabilités vaut exactement 0.
        3. Quand l'une des probabilités vaut exactement 1.
        4. Quand l'ajustement du modèle n'a pas convergé.

        <details><summary>Réponse</summary>

        1. **Faux.** Les effectifs fixent la taille des pas de la courbe, et non son point de départ.
        2. **Faux.** Ce cas n'est signalé qu'au dernier point de la courbe, celui où tout le monde l'est.
        3. **Vrai.** Ce cas serait signalé au seuil 1, alors que le premier point ne signale personne.
        4. **Faux.** Le seuil infini ne vient pas du modèle : `roc_curve` l'ajoute toujours, pour partir de l'origine.

        </details>
- cell: matrice
  shows:
    outputs:
    - printed: 'AUC : 0.9496'
    - html:
        text: |-
          Matrice de confusion au seuil de 0,5
          | Prédiction
          Réalité | Négatif (0) | Positif (1)
          Négatif (0) | <small>VN</small> <b>9 627</b> | <small>FP</small> <b>40</b>
          Positif (1) | <small>FN</small> <b>228</b> | <small>VP</small> <b>105</b>
        markup: |-
          <table class="lesson-table matrix"> <caption>
          <thead> <tr> <td> <th scope="colgroup" colspan="2">
          <tr> <th scope="col"> <th scope="col"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td style="background:#0072b26a"> <td style="background:#0072b210">
          <tr> <th scope="row"> <td style="background:#d55e004e"> <td style="background:#d55e002c">
- value: auc_tous:.4f
  shows: 0,9496
- value: matrice.recall:.1%
  shows: 31,5 %
- value: large.false_positive_rate:.0%
  shows: 14 %
- value: large.fp + large.tn
  shows: 9 667
- value: large.fp
  shows: 1 332
- value: large.tp
  shows: '300'
- cell: charts.precision_recall(defaut_tous, risque_tous, threshold=0.5)
  shows:
    outputs:
    - printed: 'Précision moyenne : 0.531'
    - chart:
        caption: Courbe précision-rappel
        alt: Précision selon le rappel ; le pointillé marque la prévalence, 3,3 %. Précision moyenne de 0,531.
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
          y: ~ 0.0333
          dashed: true
        - type: line
          colour: ['#0072b2', '#56b4e9']
          x: |-
            ~ 0.003003003 0.012012012 0.012012012 0.015015015 0.018018018 0.021021021 0.024024024 0.027027027
            ~ 0.03003003 0.03003003 0.033033033 0.036036036 0.039039039 0.042042042 0.045045045 0.048048048
            ~ 0.051051051 0.054054054 0.057057057 0.057057057 0.06006006 0.063063063 0.066066066 0.069069069
            ~ 0.072072072 0.075075075 0.078078078 0.081081081 0.084084084 0.087087087 0.09009009 0.09009009
            ~ 0.093093093 0.093093093 0.096096096 0.096096096 0.099099099 0.1021021 0.10510511 0.10810811
            ~ 0.11111111 0.11411411 0.11711712 0.12012012 0.12012012 0.12312312 0.12612613 0.12912913
            ~ 0.13213213 0.13513514 0.13813814 0.14114114 0.14414414 0.14714715 0.15015015 0.15315315
            ~ 0.15615616 0.15915916 0.16216216 0.16516517 0.16516517 0.16816817 0.17117117 0.17117117
            ~ 0.17417417 0.17717718 0.18018018 0.18018018 0.18318318 0.18618619 0.18618619 0.18918919
            ~ 0.19219219 0.1951952 0.1981982 0.1981982 0.2012012 0.2042042 0.20720721 0.21021021
            ~ 0.21021021 0.21321321 0.21621622 0.21921922 0.21921922 0.22222222 0.22522523 0.22822823
            ~ 0.22822823 0.23123123 0.23123123 0.23423423 0.23723724 0.23723724 0.24024024 0.24024024
            ~ 0.24324324 0.24624625 0.24924925 0.25225225 0.25225225 0.25525526 0.25525526 0.25825826
            ~ 0.26126126 0.26126126 0.26426426 0.26726727 0.27027027 0.27027027 0.27327327 0.27627628
            ~ 0.27927928 0.28228228 0.28528529 0.28528529 0.28828829 0.28828829 0.29129129 0.29129129
            ~ 0.29429429 0.29429429 0.2972973 0.3003003 0.3003003 0.3033033 0.30630631 0.30630631
            ~ 0.30930931 0.30930931 0.31231231 0.31531532 0.31531532 0.31831832 0.31831832 0.32132132
            ~ 0.32132132 0.32432432 0.32732733 0.33033033 0.33033033 0.33333333 0.33633634 0.33933934
            ~ 0.33933934 0.34234234 0.34534535 0.34834835 0.34834835 0.35135135 0.35435435 0.35435435
            ~ 0.35735736 0.36036036 0.36336336 0.36636637 0.36636637 0.36936937 0.37237237 0.37537538
            ~ 0.37537538 0.37837838 0.37837838 0.38138138 0.38138138 0.38438438 0.38438438 0.38738739
            ~ 0.39039039 0.39039039 0.39339339 0.39339339 0.3963964 0.3993994 0.4024024 0.4024024
            ~ 0.40540541 0.40840841 0.41141141 0.41441441 0.41741742 0.41741742 0.42042042 0.42042042
            ~ 0.42342342 0.42642643 0.42942943 0.42942943 0.43243243 0.43243243 0.43543544 0.43543544
            ~ 0.43843844 0.44144144 0.44444444 0.44744745 0.44744745 0.45045045 0.45345345 0.45645646
            ~ 0.45945946 0.45945946 0.46246246 0.46246246 0.46546547 0.46546547 0.46846847 0.46846847
            ~ 0.47147147 0.47147147 0.47447447 0.47447447 0.47747748 0.47747748 0.48048048 0.48048048
            ~ 0.48348348 0.48348348 0.48648649 0.48948949 0.48948949 0.49249249 0.49249249 0.4954955
            ~ 0.4984985 0.4984985 0.5015015 0.5015015 0.5045045 0.5045045 0.50750751 0.50750751
            ~ 0.51051051 0.51051051 0.51351351 0.51351351 0.51651652 0.51651652 0.51951952 0.51951952
            ~ 0.52252252 0.52252252 0.52552553 0.52552553 0.52852853 0.52852853 0.53153153 0.53153153
            ~ 0.53453453 0.53453453 0.53753754 0.53753754 0.54054054 0.54054054 0.54354354 0.54354354
            ~ 0.54654655 0.54954955 0.54954955 0.55255255 0.55255255 0.55555556 0.55555556 0.55855856
            ~ 0.55855856 0.56156156 0.56456456 0.56456456 0.56756757 0.56756757 0.57057057 0.57057057
            ~ 0.57357357 0.57357357 0.57657658 0.57957958 0.57957958 0.58258258 0.58258258 0.58558559
            ~ 0.58558559 0.58858859 0.58858859 0.59159159 0.59159159 0.59459459 0.59459459 0.5975976
            ~ 0.5975976 0.6006006 0.6006006 0.6036036 0.6036036 0.60660661 0.60660661 0.60960961
            ~ 0.60960961 0.61261261 0.61261261 0.61561562 0.61861862 0.61861862 0.62162162 0.62162162
            ~ 0.62462462 0.62462462 0.62762763 0.62762763 0.63063063 0.63063063 0.63363363 0.63363363
            ~ 0.63663664 0.63663664 0.63963964 0.63963964 0.64264264 0.64264264 0.64564565 0.64564565
            ~ 0.64864865 0.64864865 0.65165165 0.65165165 0.65465465 0.65465465 0.65765766 0.65765766
            ~ 0.66066066 0.66066066 0.66366366 0.66666667 0.66666667 0.66966967 0.66966967 0.67267267
            ~ 0.67267267 0.67567568 0.67567568 0.67867868 0.67867868 0.68168168 0.68168168 0.68468468
            ~ 0.68468468 0.68768769 0.69069069 0.69069069 0.69369369 0.69369369 0.6966967 0.6966967
            ~ 0.6996997 0.7027027 0.7027027 0.70570571 0.70570571 0.70870871 0.70870871 0.71171171
            ~ 0.71171171 0.71471471 0.71471471 0.71771772 0.71771772 0.72072072 0.72072072 0.72372372
            ~ 0.72372372 0.72672673 0.72672673 0.72972973 0.72972973 0.73273273 0.73273273 0.73573574
            ~ 0.73573574 0.73873874 0.73873874 0.74174174 0.74174174 0.74474474 0.74474474 0.74774775
            ~ 0.74774775 0.75075075 0.75075075 0.75375375 0.75375375 0.75675676 0.75675676 0.75975976
            ~ 0.75975976 0.76276276 0.76276276 0.76576577 0.76576577 0.76876877 0.76876877 0.77177177
            ~ 0.77177177 0.77477477 0.77477477 0.77777778 0.77777778 0.78078078 0.78078078 0.78378378
            ~ 0.78378378 0.78678679 0.78678679 0.78978979 0.79279279 0.79279279 0.7957958 0.7957958
            ~ 0.7987988 0.7987988 0.8018018 0.8018018 0.8048048 0.8048048 0.80780781 0.80780781
            ~ 0.81081081 0.81081081 0.81381381 0.81381381 0.81681682 0.81681682 0.81981982 0.81981982
            ~ 0.82282282 0.82282282 0.82582583 0.82582583 0.82882883 0.82882883 0.83183183 0.83183183
            ~ 0.83483483 0.83483483 0.83783784 0.83783784 0.84084084 0.84084084 0.84384384 0.84384384
            ~ 0.84684685 0.84684685 0.84984985 0.84984985 0.85285285 0.85285285 0.85585586 0.85585586
            ~ 0.85885886 0.85885886 0.86186186 0.86186186 0.86486486 0.86486486 0.86786787 0.86786787
            ~ 0.87087087 0.87087087 0.87387387 0.87387387 0.87687688 0.87987988 0.87987988 0.88288288
            ~ 0.88288288 0.88588589 0.88588589 0.88888889 0.88888889 0.89189189 0.89189189 0.89489489
            ~ 0.89489489 0.8978979 0.9009009 0.9009009 0.9039039 0.9039039 0.90690691 0.90690691
            ~ 0.90990991 0.90990991 0.91291291 0.91291291 0.91591592 0.91591592 0.91891892 0.91891892
            ~ 0.92192192 0.92192192 0.92492492 0.92492492 0.92792793 0.92792793 0.93093093 0.93093093
            ~ 0.93393393 0.93393393 0.93693694 0.93693694 0.93993994 0.93993994 0.94294294 0.94294294
            ~ 0.94594595 0.94594595 0.94894895 0.94894895 0.95195195 0.95195195 0.95495495 0.95495495
            ~ 0.95795796 0.95795796 0.96096096 0.96096096 0.96396396 0.96396396 0.96696697 0.96696697
            ~ 0.96996997 0.96996997 0.97297297 0.97297297 0.97597598 0.97597598 0.97897898 0.97897898
            ~ 0.98198198 0.98198198 0.98498498 0.98498498 0.98798799 0.98798799 0.99099099 0.99099099
            ~ 0.99399399 0.99399399 0.996997 0.996997 1 1
          y: |-
            ~ 1 1 0.8 0.83333333 0.85714286 0.875 0.88888889 0.9
            ~ 0.90909091 0.76923077 0.78571429 0.8 0.8125 0.82352941 0.83333333 0.84210526
            ~ 0.85 0.85714286 0.86363636 0.82608696 0.83333333 0.84 0.84615385 0.85185185
            ~ 0.85714286 0.86206897 0.86666667 0.87096774 0.875 0.87878788 0.88235294 0.83333333
            ~ 0.83783784 0.81578947 0.82051282 0.8 0.80487805 0.80952381 0.81395349 0.81818182
            ~ 0.82222222 0.82608696 0.82978723 0.83333333 0.81632653 0.82 0.82352941 0.82692308
            ~ 0.83018868 0.83333333 0.83636364 0.83928571 0.84210526 0.84482759 0.84745763 0.85
            ~ 0.85245902 0.85483871 0.85714286 0.859375 0.83333333 0.8358209 0.83823529 0.82608696
            ~ 0.82857143 0.83098592 0.83333333 0.8 0.80263158 0.80519481 0.79487179 0.79746835
            ~ 0.8 0.80246914 0.80487805 0.79518072 0.79761905 0.8 0.80232558 0.8045977
            ~ 0.79545455 0.79775281 0.8 0.8021978 0.79347826 0.79569892 0.79787234 0.8
            ~ 0.79166667 0.79381443 0.78571429 0.78787879 0.79 0.78217822 0.78431373 0.77669903
            ~ 0.77884615 0.78095238 0.78301887 0.78504673 0.77777778 0.77981651 0.77272727 0.77477477
            ~ 0.77678571 0.7699115 0.77192982 0.77391304 0.77586207 0.76923077 0.77118644 0.77310924
            ~ 0.775 0.7768595 0.77868852 0.77235772 0.77419355 0.76190476 0.76377953 0.7578125
            ~ 0.75968992 0.7480916 0.75 0.7518797 0.74626866 0.74814815 0.75 0.74452555
            ~ 0.74637681 0.73049645 0.73239437 0.73426573 0.72413793 0.7260274 0.72108844 0.72297297
            ~ 0.71333333 0.71523179 0.71710526 0.71895425 0.71428571 0.71612903 0.71794872 0.71974522
            ~ 0.70625 0.70807453 0.70987654 0.71165644 0.69879518 0.7005988 0.70238095 0.69822485
            ~ 0.7 0.70175439 0.70348837 0.70520231 0.70114943 0.70285714 0.70454545 0.70621469
            ~ 0.67934783 0.68108108 0.65284974 0.65463918 0.65128205 0.65306122 0.64974619 0.65151515
            ~ 0.65326633 0.64039409 0.64215686 0.63902439 0.6407767 0.64251208 0.64423077 0.62910798
            ~ 0.63084112 0.63255814 0.63425926 0.6359447 0.63761468 0.62612613 0.62780269 0.62222222
            ~ 0.62389381 0.62555066 0.62719298 0.60851064 0.61016949 0.60759494 0.6092437 0.60669456
            ~ 0.60833333 0.60995851 0.61157025 0.61316872 0.61065574 0.6122449 0.61382114 0.61538462
            ~ 0.61693548 0.612 0.61354582 0.61111111 0.61264822 0.60077519 0.6023166 0.59770115
            ~ 0.59923664 0.59469697 0.59622642 0.59398496 0.59550562 0.59328358 0.59479554 0.59259259
            ~ 0.59409594 0.59191176 0.59340659 0.59489051 0.59272727 0.5942029 0.57746479 0.57894737
            ~ 0.58041958 0.57439446 0.57586207 0.57388316 0.57534247 0.55445545 0.55592105 0.5504886
            ~ 0.55194805 0.54662379 0.54807692 0.53271028 0.53416149 0.52760736 0.52905199 0.52108434
            ~ 0.52252252 0.50144092 0.50287356 0.50143266 0.50285714 0.5014245 0.50284091 0.5
            ~ 0.50140845 0.49582173 0.49722222 0.49311295 0.49450549 0.49315068 0.49453552 0.49318801
            ~ 0.49456522 0.49593496 0.49459459 0.49595687 0.4893617 0.49071618 0.48429319 0.48563969
            ~ 0.48311688 0.48445596 0.48578811 0.46078431 0.46210269 0.46097561 0.4622871 0.4589372
            ~ 0.46024096 0.45913462 0.46043165 0.46172249 0.4584323 0.45971564 0.45862884 0.45990566
            ~ 0.45034642 0.4516129 0.44954128 0.45080092 0.44570136 0.4469526 0.44394619 0.44519016
            ~ 0.44419643 0.4454343 0.44444444 0.44567627 0.42675159 0.4279661 0.42259414 0.42379958
            ~ 0.42203742 0.42323651 0.4137931 0.41497976 0.41616162 0.412 0.41317365 0.40828402
            ~ 0.40944882 0.40625 0.40740741 0.39809524 0.39923954 0.39252336 0.39365672 0.38929889
            ~ 0.39042357 0.38756856 0.38868613 0.38656987 0.38768116 0.38628159 0.38738739 0.38324421
            ~ 0.38434164 0.38230088 0.38339223 0.38271605 0.38380282 0.38178634 0.38286713 0.37954939
            ~ 0.38062284 0.37225042 0.37331081 0.37436762 0.3681592 0.3692053 0.36738056 0.36842105
            ~ 0.36541599 0.36644951 0.36407767 0.36510501 0.36334405 0.36436597 0.36146497 0.36248013
            ~ 0.35736677 0.35837246 0.359375 0.35222052 0.35321101 0.35159817 0.35258359 0.34730539
            ~ 0.34828102 0.34925373 0.34564254 0.34660767 0.33764368 0.33859397 0.33810888 0.33905579
            ~ 0.32962448 0.33055556 0.32782369 0.32874828 0.32784636 0.32876712 0.32786885 0.32878581
            ~ 0.32219251 0.32309746 0.32010582 0.32100396 0.31558442 0.31647211 0.31362468 0.31450578
            ~ 0.31091371 0.31178707 0.31060606 0.31147541 0.31030151 0.31116688 0.30429448 0.30514706
            ~ 0.29784689 0.29868578 0.29761905 0.29845422 0.29425557 0.29508197 0.29404901 0.29487179
            ~ 0.2861991 0.28700565 0.28635851 0.28716216 0.27272727 0.27350427 0.27205101 0.27282378
            ~ 0.27224576 0.27301587 0.2710084 0.27177335 0.26241135 0.26315789 0.26156942 0.26231156
            ~ 0.261 0.26173826 0.25711482 0.25784314 0.25857003 0.25631068 0.25703201 0.25529865
            ~ 0.2560154 0.25478927 0.25550239 0.25188679 0.25259189 0.24700461 0.24769797 0.24212421
            ~ 0.24280576 0.23767606 0.23834653 0.23142613 0.23208191 0.23188406 0.23253833 0.23214286
            ~ 0.23279524 0.23220339 0.23285351 0.23187184 0.23251896 0.23096234 0.23160535 0.2312187
            ~ 0.23185988 0.22861842 0.22925226 0.22794118 0.22857143 0.22544283 0.22606597 0.22266244
            ~ 0.22327791 0.22152396 0.22213501 0.21920991 0.21981424 0.21257485 0.2131638 0.21252796
            ~ 0.21311475 0.21279762 0.2133829 0.20918367 0.20975965 0.20425532 0.20481928 0.20069444
            ~ 0.20124913 0.19849418 0.19904241 0.19863481 0.19918145 0.19972733 0.19824087 0.19878296
            ~ 0.19573901 0.19627412 0.19562334 0.19615639 0.19283388 0.19335938 0.18977636 0.19029374
            ~ 0.18282209 0.18332311 0.18382353 0.18270402 0.18320146 0.17150997 0.17198178 0.16712784
            ~ 0.1675885 0.16584565 0.16630197 0.16494845 0.1654013 0.1596023 0.16004184 0.15163528
            ~ 0.15205547 0.14359214 0.14399252 0.14180479 0.14219972 0.14109589 0.14148791 0.13771657
            ~ 0.13809947 0.13761062 0.13799204 0.13559322 0.13596872 0.13229079 0.13265737 0.13160101
            ~ 0.13196481 0.12645524 0.12680578 0.12514851 0.12549485 0.12480315 0.12514758 0.12402496
            ~ 0.12436647 0.12288136 0.1232191 0.12148823 0.12182163 0.11282953 0.11314125 0.10387097
            ~ 0.10415995 0.10306318 0.10334928 0.096486004 0.096754987 0.093390805 0.09365125 0.091986456
            ~ 0.092242595 0.089295467 0.08954409 0.089495225 0.08974359 0.078670493 0.078890748 0.065828845
            ~ 0.066015158 0.057887373 0.058052107 0.055039788 0.05519642 0.0333
          dashed: false
          width: 2.5
          silent: false
        - type: points
          colour: ['#1d2330', '#f1f3f7']
          x: ~ 0.31531532
          y: ~ 0.72413793
          shape: circle
          size: 5.5
          opacity: 1
- value: moyenne:.3f
  shows: 0,531
- value: defaut_tous.mean():.3f
  shows: 0,033
- value: liste_auc:.3f
  shows: 0,750
- value: liste_ap:.3f
  shows: 0,583
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: precision-moyenne
      kind: numeric
      steps:
      - label: AUC
        value: 0.75
        written: 0,750
        digits: 3
        percent: false
        wrong:
        - value: 0.25
          written: 0,250
          message: Vous avez compté les paires mal rangées.
        - value: 0.4
          written: 0,400
          message: Ne comptez que les paires formées d'un défaut et d'un bon payeur.
      - label: Précision moyenne
        value: 0.58333333
        written: 0,583
        digits: 3
        percent: false
        wrong:
        - value: 0.4
          written: 0,400
          message: Vous avez fait la moyenne sur tous les seuils. Ne gardez que ceux où l'on rencontre un défaut.
        - value: 0.66666667
          written: 0,667
          message: C'est la précision au second défaut. Faites la moyenne avec celle du premier.
        - value: 0.33333333
          written: 0,333
          message: C'est la prévalence, la précision obtenue en signalant tous les dossiers.
      markdown: |-
        - AUC : …
        - Précision moyenne : …

        <details><summary>Réponse</summary>

        - AUC : 0,750
        - Précision moyenne : 0,583

        </details>
- cell: deux_courbes
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: prevalence
        kind: slider
        label: Prévalence
        texts:
        - 0,1 %
        - 0,2 %
        - 0,5 %
        - 1,0 %
        - 2,0 %
        - 3,3 %
        - 5,0 %
        - 10,0 %
        - 20,0 %
        - 30,0 %
        - 40,0 %
        - 50,0 %
        start: 5
        values: |-
          ~ 0.001 0.002 0.005 0.01 0.02 0.0333 0.05 0.1
          ~ 0.2 0.3 0.4 0.5
      views:
      - - chart:
            caption: Courbe ROC
            alt: Rappel selon le taux de faux positifs ; la diagonale est le hasard. AUC de 0,950.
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
                ~ 0 0 0.00010344471 0.00010344471 0.00031033413 0.00031033413 0.00041377884 0.00041377884
                ~ 0.00062066825 0.00062066825 0.00072411296 0.00072411296 0.00082755767 0.00082755767 0.00093100238 0.00093100238
                ~ 0.0011378918 0.0011378918 0.0012413365 0.0012413365 0.0015516706 0.0015516706 0.0016551153 0.0016551153
                ~ 0.00175856 0.00175856 0.0018620048 0.0018620048 0.0019654495 0.0019654495 0.0020688942 0.0020688942
                ~ 0.0021723389 0.0021723389 0.0022757836 0.0022757836 0.0023792283 0.0023792283 0.002482673 0.002482673
                ~ 0.0025861177 0.0025861177 0.0026895624 0.0026895624 0.0027930071 0.0027930071 0.0028964518 0.0028964518
                ~ 0.0031033413 0.0031033413 0.003206786 0.003206786 0.0034136754 0.0034136754 0.0035171201 0.0035171201
                ~ 0.0036205648 0.0036205648 0.0039308989 0.0039308989 0.0041377884 0.0041377884 0.0042412331 0.0042412331
                ~ 0.0044481225 0.0044481225 0.0045515672 0.0045515672 0.0048619013 0.0048619013 0.0051722354 0.0051722354
                ~ 0.0052756801 0.0052756801 0.0053791249 0.0053791249 0.0061032378 0.0061032378 0.0069307955 0.0069307955
                ~ 0.0070342402 0.0070342402 0.0071376849 0.0071376849 0.0075514637 0.0075514637 0.0076549085 0.0076549085
                ~ 0.008172132 0.008172132 0.0085859108 0.0085859108 0.0087928002 0.0087928002 0.0095169132 0.0095169132
                ~ 0.0096203579 0.0096203579 0.0097238026 0.0097238026 0.0098272473 0.0098272473 0.010034137 0.010034137
                ~ 0.010137581 0.010137581 0.010654805 0.010654805 0.010861694 0.010861694 0.011068584 0.011068584
                ~ 0.011172029 0.011172029 0.011275473 0.011275473 0.011378918 0.011378918 0.011482363 0.011482363
                ~ 0.011585807 0.011585807 0.012413365 0.012413365 0.012723699 0.012723699 0.012827144 0.012827144
                ~ 0.013965036 0.013965036 0.01427537 0.01427537 0.014585704 0.014585704 0.015516706 0.015516706
                ~ 0.015930485 0.015930485 0.016447709 0.016447709 0.017895935 0.017895935 0.017999379 0.017999379
                ~ 0.018102824 0.018102824 0.018309713 0.018309713 0.018723492 0.018723492 0.019033826 0.019033826
                ~ 0.019137271 0.019137271 0.019240716 0.019240716 0.019344161 0.019344161 0.019861384 0.019861384
                ~ 0.020378608 0.020378608 0.020585497 0.020585497 0.022757836 0.022757836 0.022861281 0.022861281
                ~ 0.023171615 0.023171615 0.023275059 0.023275059 0.023585394 0.023585394 0.023688838 0.023688838
                ~ 0.024619841 0.024619841 0.02482673 0.02482673 0.025343954 0.025343954 0.025654288 0.025654288
                ~ 0.025757732 0.025757732 0.025861177 0.025861177 0.027930071 0.027930071 0.02855074 0.02855074
                ~ 0.028757629 0.028757629 0.029895521 0.029895521 0.030412744 0.030412744 0.031033413 0.031033413
                ~ 0.031447191 0.031447191 0.032688528 0.032688528 0.03361953 0.03361953 0.034240199 0.034240199
                ~ 0.034653977 0.034653977 0.034964312 0.034964312 0.035171201 0.035171201 0.035791869 0.035791869
                ~ 0.036102203 0.036102203 0.036205648 0.036205648 0.036515982 0.036515982 0.037033206 0.037033206
                ~ 0.038377987 0.038377987 0.039412434 0.039412434 0.039722768 0.039722768 0.040239992 0.040239992
                ~ 0.040653771 0.040653771 0.040964105 0.040964105 0.041481328 0.041481328 0.042412331 0.042412331
                ~ 0.043757112 0.043757112 0.044067446 0.044067446 0.045101893 0.045101893 0.045826006 0.045826006
                ~ 0.047688011 0.047688011 0.047791455 0.047791455 0.04986035 0.04986035 0.050481018 0.050481018
                ~ 0.050687907 0.050687907 0.050894797 0.050894797 0.052446467 0.052446467 0.05317058 0.05317058
                ~ 0.054515362 0.054515362 0.055239475 0.055239475 0.056170477 0.056170477 0.056480811 0.056480811
                ~ 0.056791145 0.056791145 0.05865315 0.05865315 0.060722044 0.060722044 0.061032378 0.061032378
                ~ 0.062273715 0.062273715 0.062584049 0.062584049 0.065273611 0.065273611 0.065480501 0.065480501
                ~ 0.070342402 0.070342402 0.070859626 0.070859626 0.071066515 0.071066515 0.071790628 0.071790628
                ~ 0.075307748 0.075307748 0.075928416 0.075928416 0.07644564 0.07644564 0.078307645 0.078307645
                ~ 0.079238647 0.079238647 0.07996276 0.07996276 0.080479983 0.080479983 0.082031654 0.082031654
                ~ 0.084514327 0.084514327 0.087100445 0.087100445 0.089583118 0.089583118 0.093100238 0.093100238
                ~ 0.093203683 0.093203683 0.093410572 0.093410572 0.093720906 0.093720906 0.09423813 0.09423813
                ~ 0.095065687 0.095065687 0.095272577 0.095272577 0.097031137 0.097031137 0.09775525 0.09775525
                ~ 0.09951381 0.09951381 0.10147926 0.10147926 0.10251371 0.10251371 0.10427227 0.10427227
                ~ 0.10882383 0.10882383 0.10923761 0.10923761 0.1094445 0.1094445 0.11223751 0.11223751
                ~ 0.11606496 0.11606496 0.11906486 0.11906486 0.12113375 0.12113375 0.12144409 0.12144409
                ~ 0.12258198 0.12258198 0.12496121 0.12496121 0.12547843 0.12547843 0.12816799 0.12816799
                ~ 0.13116789 0.13116789 0.13778835 0.13778835 0.1388228 0.1388228 0.15040861 0.15040861
                ~ 0.15568429 0.15568429 0.15764974 0.15764974 0.15920141 0.15920141 0.1661322 0.1661322
                ~ 0.17709734 0.17709734 0.18940726 0.18940726 0.19282094 0.19282094 0.1945795 0.1945795
                ~ 0.20078618 0.20078618 0.20161374 0.20161374 0.20575153 0.20575153 0.21237199 0.21237199
                ~ 0.21433744 0.21433744 0.22509569 0.22509569 0.22850936 0.22850936 0.22995759 0.22995759
                ~ 0.23233682 0.23233682 0.2355436 0.2355436 0.23937106 0.23937106 0.26109445 0.26109445
                ~ 0.2873694 0.2873694 0.29078308 0.29078308 0.31385125 0.31385125 0.32636806 0.32636806
                ~ 0.33288507 0.33288507 0.3449881 0.3449881 0.34519499 0.34519499 0.39857246 0.39857246
                ~ 0.48443157 0.48443157 0.55725665 0.55725665 0.58963484 0.58963484 1
              y: |-
                ~ 0 0.012012012 0.012012012 0.03003003 0.03003003 0.057057057 0.057057057 0.09009009
                ~ 0.09009009 0.093093093 0.093093093 0.096096096 0.096096096 0.12012012 0.12012012 0.16516517
                ~ 0.16516517 0.17117117 0.17117117 0.18018018 0.18018018 0.18618619 0.18618619 0.1981982
                ~ 0.1981982 0.21021021 0.21021021 0.21921922 0.21921922 0.22822823 0.22822823 0.23123123
                ~ 0.23123123 0.23723724 0.23723724 0.24024024 0.24024024 0.25225225 0.25225225 0.25525526
                ~ 0.25525526 0.26126126 0.26126126 0.27027027 0.27027027 0.28528529 0.28528529 0.28828829
                ~ 0.28828829 0.29129129 0.29129129 0.29429429 0.29429429 0.3003003 0.3003003 0.30630631
                ~ 0.30630631 0.30930931 0.30930931 0.31531532 0.31531532 0.31831832 0.31831832 0.32132132
                ~ 0.32132132 0.33033033 0.33033033 0.33933934 0.33933934 0.34834835 0.34834835 0.35435435
                ~ 0.35435435 0.36636637 0.36636637 0.37537538 0.37537538 0.37837838 0.37837838 0.38138138
                ~ 0.38138138 0.38438438 0.38438438 0.39039039 0.39039039 0.39339339 0.39339339 0.4024024
                ~ 0.4024024 0.41741742 0.41741742 0.42042042 0.42042042 0.42942943 0.42942943 0.43243243
                ~ 0.43243243 0.43543544 0.43543544 0.44744745 0.44744745 0.45945946 0.45945946 0.46246246
                ~ 0.46246246 0.46546547 0.46546547 0.46846847 0.46846847 0.47147147 0.47147147 0.47447447
                ~ 0.47447447 0.47747748 0.47747748 0.48048048 0.48048048 0.48348348 0.48348348 0.48948949
                ~ 0.48948949 0.49249249 0.49249249 0.4984985 0.4984985 0.5015015 0.5015015 0.5045045
                ~ 0.5045045 0.50750751 0.50750751 0.51051051 0.51051051 0.51351351 0.51351351 0.51651652
                ~ 0.51651652 0.51951952 0.51951952 0.52252252 0.52252252 0.52552553 0.52552553 0.52852853
                ~ 0.52852853 0.53153153 0.53153153 0.53453453 0.53453453 0.53753754 0.53753754 0.54054054
                ~ 0.54054054 0.54354354 0.54354354 0.54954955 0.54954955 0.55255255 0.55255255 0.55555556
                ~ 0.55555556 0.55855856 0.55855856 0.56456456 0.56456456 0.56756757 0.56756757 0.57057057
                ~ 0.57057057 0.57357357 0.57357357 0.57957958 0.57957958 0.58258258 0.58258258 0.58558559
                ~ 0.58558559 0.58858859 0.58858859 0.59159159 0.59159159 0.59459459 0.59459459 0.5975976
                ~ 0.5975976 0.6006006 0.6006006 0.6036036 0.6036036 0.60660661 0.60660661 0.60960961
                ~ 0.60960961 0.61261261 0.61261261 0.61861862 0.61861862 0.62162162 0.62162162 0.62462462
                ~ 0.62462462 0.62762763 0.62762763 0.63063063 0.63063063 0.63363363 0.63363363 0.63663664
                ~ 0.63663664 0.63963964 0.63963964 0.64264264 0.64264264 0.64564565 0.64564565 0.64864865
                ~ 0.64864865 0.65165165 0.65165165 0.65465465 0.65465465 0.65765766 0.65765766 0.66066066
                ~ 0.66066066 0.66666667 0.66666667 0.66966967 0.66966967 0.67267267 0.67267267 0.67567568
                ~ 0.67567568 0.67867868 0.67867868 0.68168168 0.68168168 0.68468468 0.68468468 0.69069069
                ~ 0.69069069 0.69369369 0.69369369 0.6966967 0.6966967 0.7027027 0.7027027 0.70570571
                ~ 0.70570571 0.70870871 0.70870871 0.71171171 0.71171171 0.71471471 0.71471471 0.71771772
                ~ 0.71771772 0.72072072 0.72072072 0.72372372 0.72372372 0.72672673 0.72672673 0.72972973
                ~ 0.72972973 0.73273273 0.73273273 0.73573574 0.73573574 0.73873874 0.73873874 0.74174174
                ~ 0.74174174 0.74474474 0.74474474 0.74774775 0.74774775 0.75075075 0.75075075 0.75375375
                ~ 0.75375375 0.75675676 0.75675676 0.75975976 0.75975976 0.76276276 0.76276276 0.76576577
                ~ 0.76576577 0.76876877 0.76876877 0.77177177 0.77177177 0.77477477 0.77477477 0.77777778
                ~ 0.77777778 0.78078078 0.78078078 0.78378378 0.78378378 0.78678679 0.78678679 0.79279279
                ~ 0.79279279 0.7957958 0.7957958 0.7987988 0.7987988 0.8018018 0.8018018 0.8048048
                ~ 0.8048048 0.80780781 0.80780781 0.81081081 0.81081081 0.81381381 0.81381381 0.81681682
                ~ 0.81681682 0.81981982 0.81981982 0.82282282 0.82282282 0.82582583 0.82582583 0.82882883
                ~ 0.82882883 0.83183183 0.83183183 0.83483483 0.83483483 0.83783784 0.83783784 0.84084084
                ~ 0.84084084 0.84384384 0.84384384 0.84684685 0.84684685 0.84984985 0.84984985 0.85285285
                ~ 0.85285285 0.85585586 0.85585586 0.85885886 0.85885886 0.86186186 0.86186186 0.86486486
                ~ 0.86486486 0.86786787 0.86786787 0.87087087 0.87087087 0.87387387 0.87387387 0.87987988
                ~ 0.87987988 0.88288288 0.88288288 0.88588589 0.88588589 0.88888889 0.88888889 0.89189189
                ~ 0.89189189 0.89489489 0.89489489 0.9009009 0.9009009 0.9039039 0.9039039 0.90690691
                ~ 0.90690691 0.90990991 0.90990991 0.91291291 0.91291291 0.91591592 0.91591592 0.91891892
                ~ 0.91891892 0.92192192 0.92192192 0.92492492 0.92492492 0.92792793 0.92792793 0.93093093
                ~ 0.93093093 0.93393393 0.93393393 0.93693694 0.93693694 0.93993994 0.93993994 0.94294294
                ~ 0.94294294 0.94594595 0.94594595 0.94894895 0.94894895 0.95195195 0.95195195 0.95495495
                ~ 0.95495495 0.95795796 0.95795796 0.96096096 0.96096096 0.96396396 0.96396396 0.96696697
                ~ 0.96696697 0.96996997 0.96996997 0.97297297 0.97297297 0.97597598 0.97597598 0.97897898
                ~ 0.97897898 0.98198198 0.98198198 0.98498498 0.98498498 0.98798799 0.98798799 0.99099099
                ~ 0.99099099 0.99399399 0.99399399 0.996997 0.996997 1 1
              dashed: false
              width: 2.5
              silent: false
        - chart:
            caption: Précision-rappel
            alt:
              '@ Prévalence 0,1 %': Précision selon le rappel, pour une prévalence de 0,1 %, marquée en pointillé. Précision moyenne de 0,06.
              '@ Prévalence 0,2 %': Précision selon le rappel, pour une prévalence de 0,2 %, marquée en pointillé. Précision moyenne de 0,11.
              '@ Prévalence 0,5 %': Précision selon le rappel, pour une prévalence de 0,5 %, marquée en pointillé. Précision moyenne de 0,21.
              '@ Prévalence 1,0 %': Précision selon le rappel, pour une prévalence de 1,0 %, marquée en pointillé. Précision moyenne de 0,31.
              '@ Prévalence 2,0 %': Précision selon le rappel, pour une prévalence de 2,0 %, marquée en pointillé. Précision moyenne de 0,43.
              '@ Prévalence 3,3 %': Précision selon le rappel, pour une prévalence de 3,3 %, marquée en pointillé. Précision moyenne de 0,53.
              '@ Prévalence 5,0 %': Précision selon le rappel, pour une prévalence de 5,0 %, marquée en pointillé. Précision moyenne de 0,61.
              '@ Prévalence 10,0 %': Précision selon le rappel, pour une prévalence de 10,0 %, marquée en pointillé. Précision moyenne de 0,73.
              '@ Prévalence 20,0 %': Précision selon le rappel, pour une prévalence de 20,0 %, marquée en pointillé. Précision moyenne de 0,84.
              '@ Prévalence 30,0 %': Précision selon le rappel, pour une prévalence de 30,0 %, marquée en pointillé. Précision moyenne de 0,89.
              '@ Prévalence 40,0 %': Précision selon le rappel, pour une prévalence de 40,0 %, marquée en pointillé. Précision moyenne de 0,92.
              '@ Prévalence 50,0 %': Précision selon le rappel, pour une prévalence de 50,0 %, marquée en pointillé. Précision moyenne de 0,95.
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
              y:
                '@ Prévalence 0,1 %': ~ 0.001
                '@ Prévalence 0,2 %': ~ 0.002
                '@ Prévalence 0,5 %': ~ 0.005
                '@ Prévalence 1,0 %': ~ 0.01
                '@ Prévalence 2,0 %': ~ 0.02
                '@ Prévalence 3,3 %': ~ 0.0333
                '@ Prévalence 5,0 %': ~ 0.05
                '@ Prévalence 10,0 %': ~ 0.1
                '@ Prévalence 20,0 %': ~ 0.2
                '@ Prévalence 30,0 %': ~ 0.3
                '@ Prévalence 40,0 %': ~ 0.4
                '@ Prévalence 50,0 %': ~ 0.5
              dashed: true
            - type: line
              colour: ['#7b2d6b', '#f0c6e4']
              x: |-
                ~ 0.003003003 0.012012012 0.021021021 0.027027027 0.036036036 0.045045045 0.054054054 0.063063063
                ~ 0.069069069 0.078078078 0.087087087 0.096096096 0.1021021 0.11111111 0.12012012 0.12912913
                ~ 0.13813814 0.14414414 0.15315315 0.16216216 0.17117117 0.18018018 0.18618619 0.1951952
                ~ 0.2042042 0.21321321 0.22222222 0.22822823 0.23723724 0.24624625 0.25525526 0.26126126
                ~ 0.27027027 0.27927928 0.28828829 0.2972973 0.3033033 0.31231231 0.32132132 0.33033033
                ~ 0.33933934 0.34534535 0.35435435 0.36336336 0.37237237 0.38138138 0.38738739 0.3963964
                ~ 0.40540541 0.41441441 0.42042042 0.42942943 0.43843844 0.44744745 0.45645646 0.46246246
                ~ 0.47147147 0.48048048 0.48948949 0.4984985 0.5045045 0.51351351 0.52252252 0.53153153
                ~ 0.54054054 0.54654655 0.55555556 0.56456456 0.57357357 0.58258258 0.58858859 0.5975976
                ~ 0.60660661 0.61561562 0.62162162 0.63063063 0.63963964 0.64864865 0.65765766 0.66366366
                ~ 0.67267267 0.68168168 0.69069069 0.6996997 0.70570571 0.71471471 0.72372372 0.73273273
                ~ 0.74174174 0.74774775 0.75675676 0.76576577 0.77477477 0.78078078 0.78978979 0.7987988
                ~ 0.80780781 0.81681682 0.82282282 0.83183183 0.84084084 0.84984985 0.85885886 0.86486486
                ~ 0.87387387 0.88288288 0.89189189 0.9009009 0.90690691 0.91591592 0.92492492 0.93393393
                ~ 0.93993994 0.94894895 0.95795796 0.96696697 0.97597598 0.98198198 0.99099099 1
              y:
                '@ Prévalence 0,1 %': |-
                  ~ 1 1 0.16903051 0.20731289 0.10413239 0.12686285 0.1484684 0.13236637
                  ~ 0.14316788 0.1588751 0.17401681 0.11726402 0.10992524 0.1184754 0.12686285 0.12191188
                  ~ 0.12931746 0.1341855 0.14138634 0.1484684 0.13087231 0.12686285 0.10723126 0.10558766
                  ~ 0.10413239 0.10283483 0.10167067 0.10413239 0.098544847 0.09387621 0.093313958 0.091838413
                  ~ 0.091395735 0.090985463 0.090604164 0.080186801 0.079463126 0.073671068 0.070491278 0.06919355
                  ~ 0.069446314 0.066382123 0.064178148 0.064497398 0.064804163 0.052206507 0.051528433 0.049280662
                  ~ 0.047308685 0.048309202 0.046725086 0.046609038 0.043185195 0.044033488 0.044428844 0.044100471
                  ~ 0.041640947 0.040910485 0.040925949 0.038644942 0.037879066 0.034042164 0.030820408 0.028552015
                  ~ 0.027641592 0.027648014 0.027237016 0.026719288 0.024178955 0.024129107 0.023371706 0.022786255
                  ~ 0.021277911 0.02019654 0.020049754 0.018945554 0.018141193 0.017817704 0.017708901 0.017015589
                  ~ 0.016668584 0.01638468 0.016039966 0.015291813 0.015181075 0.014145707 0.014034459 0.013275688
                  ~ 0.012975209 0.012600598 0.012018079 0.011570817 0.010795212 0.010271644 0.0099949192 0.0099006321
                  ~ 0.0094771276 0.0087058451 0.0087404181 0.0086827821 0.0085365995 0.0082301111 0.0078087141 0.0076543395
                  ~ 0.007169571 0.0071579906 0.0069175522 0.0065022835 0.0059994462 0.0057259732 0.0048643705 0.0046344633
                  ~ 0.0045520822 0.0042022446 0.0041103061 0.0036935286 0.0031031303 0.0029441721 0.0024826608 0.0016947854
                '@ Prévalence 0,2 %': |-
                  ~ 1 1 0.28938658 0.34365446 0.18877633 0.22533589 0.25874229 0.23396663
                  ~ 0.25066375 0.27438783 0.29665581 0.21007896 0.19823596 0.21201886 0.22533589 0.2174992
                  ~ 0.22919567 0.23680097 0.24793163 0.25874229 0.23163193 0.22533589 0.19384907 0.1911621
                  ~ 0.18877633 0.1866438 0.18472622 0.18877633 0.17955727 0.17178199 0.17084111 0.1683673
                  ~ 0.16762382 0.16693424 0.16629288 0.14859506 0.14735291 0.13735072 0.1318135 0.12954418
                  ~ 0.12998662 0.1246089 0.12072169 0.12128576 0.12182745 0.099321991 0.098095302 0.094017551
                  ~ 0.090425684 0.092249772 0.089360083 0.089148049 0.082870963 0.084430021 0.085155769 0.08455302
                  ~ 0.080026294 0.078677759 0.078706328 0.074483162 0.073061012 0.065904521 0.059854154 0.055571394
                  ~ 0.053847174 0.053859347 0.053079979 0.052097329 0.047261345 0.047166209 0.045719563 0.044599874
                  ~ 0.0417092 0.039631531 0.039349165 0.037222462 0.035670341 0.035045435 0.034835162 0.033494212
                  ~ 0.032822373 0.032272362 0.031604131 0.030152264 0.029937183 0.027923966 0.027707405 0.026229074
                  ~ 0.02564303 0.024911913 0.023773952 0.022899327 0.021380785 0.020354381 0.019811458 0.019626402
                  ~ 0.01879477 0.017278412 0.017346433 0.017233034 0.016945361 0.01634195 0.015511708 0.015207383
                  ~ 0.014251131 0.014228276 0.013753635 0.012933333 0.011939143 0.011398026 0.0096912529 0.0092353276
                  ~ 0.0090719079 0.0083776352 0.0081950974 0.0073671936 0.0061932224 0.005876907 0.0049579632 0.0033872151
                '@ Prévalence 0,5 %': |-
                  ~ 1 1 0.50523384 0.56764533 0.36849478 0.42176402 0.46674553 0.43370614
                  ~ 0.45616925 0.48671017 0.5140032 0.40007605 0.38271151 0.4028756 0.42176402 0.41071789
                  ~ 0.42713323 0.43757798 0.45254998 0.46674553 0.43049839 0.42176402 0.37615754 0.37211
                  ~ 0.36849478 0.36524612 0.36231096 0.36849478 0.35433258 0.34214521 0.34065502 0.33672084
                  ~ 0.3355339 0.33443108 0.33340375 0.30441491 0.30233275 0.28533106 0.27573497 0.27176348
                  ~ 0.27253956 0.26304737 0.256105 0.25711666 0.25808682 0.21661893 0.21428822 0.20648623
                  ~ 0.19954395 0.20307775 0.19747164 0.19705859 0.18472426 0.1878071 0.1892378 0.18804977
                  ~ 0.17906596 0.17636844 0.17642569 0.16791482 0.16502682 0.15032295 0.13766473 0.1285758
                  ~ 0.12488599 0.12491211 0.12323849 0.12112316 0.11062758 0.11041967 0.10725134 0.10479019
                  ~ 0.098400167 0.093774881 0.093144169 0.08837749 0.084880336 0.083467945 0.082992125 0.079950971
                  ~ 0.078422897 0.077169719 0.07564451 0.072320559 0.071826961 0.067191859 0.066691655 0.063268665
                  ~ 0.061907649 0.060206468 0.05755143 0.055504811 0.051939009 0.049519862 0.048237297 0.047799668
                  ~ 0.045830054 0.042226363 0.042388362 0.042118273 0.041432701 0.039992788 0.038007408 0.03727845
                  ~ 0.034983654 0.034928728 0.03378721 0.031810593 0.029408536 0.02809817 0.023951256 0.022839941
                  ~ 0.022441239 0.020745232 0.020298737 0.018270597 0.015386086 0.014607151 0.012340046 0.0084504186
                '@ Prévalence 1,0 %': |-
                  ~ 1 1 0.67241345 0.7252063 0.539792 0.59451182 0.63760182 0.60621725
                  ~ 0.62771132 0.65588581 0.68009587 0.57273941 0.55481133 0.57558797 0.59451182 0.58350693
                  ~ 0.59979902 0.6099703 0.62429342 0.63760182 0.60309241 0.59451182 0.5479262 0.54364105
                  ~ 0.539792 0.53631571 0.53316052 0.539792 0.52451442 0.51110717 0.50945097 0.50506064
                  ~ 0.50373095 0.50249338 0.50133866 0.46799961 0.46554742 0.44522464 0.43351302 0.42861387
                  ~ 0.42957365 0.41775297 0.40899358 0.4102761 0.41150405 0.35725585 0.35409593 0.3434286
                  ~ 0.33381908 0.33872456 0.3309288 0.33035151 0.31292558 0.31731523 0.3193446 0.31765979
                  ~ 0.30480851 0.30091109 0.30099399 0.28857951 0.28432532 0.26233154 0.24293817 0.22874252
                  ~ 0.22291349 0.22295488 0.22029835 0.21692923 0.20002123 0.19968305 0.19451347 0.19047712
                  ~ 0.17991208 0.17218706 0.17112856 0.16308872 0.15714481 0.15473327 0.15391942 0.14870068
                  ~ 0.14606722 0.14390189 0.14125965 0.13547503 0.13461294 0.12647827 0.12559614 0.11953706
                  ~ 0.11711696 0.11408316 0.10932861 0.10564712 0.099198347 0.094798116 0.092456918 0.091656745
                  ~ 0.088047075 0.081407011 0.081706501 0.08120713 0.079938394 0.077268161 0.073574121 0.072214224
                  ~ 0.067920568 0.067817564 0.065674339 0.061951873 0.057408767 0.054921381 0.04700719 0.044875286
                  ~ 0.044109292 0.040844132 0.039982714 0.036060247 0.030454282 0.028934924 0.024499362 0.016842432
                '@ Prévalence 2,0 %': |-
                  ~ 1 1 0.80571762 0.84207317 0.70324634 0.74761802 0.78044645 0.75671233
                  ~ 0.77306691 0.79385364 0.81115184 0.73033764 0.71574037 0.73262599 0.74761802 0.73894378
                  ~ 0.7517425 0.75959985 0.77049557 0.78044645 0.75429771 0.74761802 0.71004337 0.70647169
                  ~ 0.70324634 0.70031927 0.69765092 0.70324634 0.69028156 0.67868509 0.67723808 0.67338669
                  ~ 0.67221573 0.671124 0.67010372 0.63994439 0.63767115 0.61853042 0.60725 0.60247558
                  ~ 0.60341354 0.59177187 0.5830173 0.58430601 0.58553765 0.52896877 0.52553188 0.51380832
                  ~ 0.50308432 0.50857824 0.49982808 0.49917597 0.47921757 0.48429568 0.48663172 0.48469282
                  ~ 0.46973603 0.46514076 0.4652388 0.45041516 0.44526842 0.41809809 0.39332944 0.37469534
                  ~ 0.36691641 0.36697191 0.36340193 0.35885152 0.33562281 0.3351514 0.32791167 0.3222145
                  ~ 0.30711458 0.29589847 0.29434987 0.28249397 0.27362103 0.26999462 0.2687673 0.26085511
                  ~ 0.25683467 0.25351478 0.24944634 0.24047205 0.23912662 0.22632797 0.22492875 0.2152573
                  ~ 0.2113645 0.20646022 0.19871933 0.19267891 0.18199873 0.1746377 0.17069655 0.1693456
                  ~ 0.16322615 0.15186058 0.15237627 0.15151624 0.14932757 0.14470403 0.13826911 0.13588883
                  ~ 0.12833294 0.12815091 0.12435534 0.11772589 0.10957046 0.10507497 0.090626664 0.086696466
                  ~ 0.085280349 0.079220107 0.07761482 0.070270725 0.059675613 0.05678379 0.048291456 0.033453647
                '@ Prévalence 3,3 %': |-
                  ~ 1 1 0.875 0.9 0.8 0.83333333 0.85714286 0.84
                  ~ 0.85185185 0.86666667 0.87878788 0.82051282 0.80952381 0.82222222 0.83333333 0.82692308
                  ~ 0.83636364 0.84210526 0.85 0.85714286 0.83823529 0.83333333 0.80519481 0.80246914
                  ~ 0.8 0.79775281 0.79569892 0.8 0.79 0.78095238 0.77981651 0.77678571
                  ~ 0.77586207 0.775 0.77419355 0.75 0.74814815 0.73239437 0.72297297 0.71895425
                  ~ 0.71974522 0.70987654 0.70238095 0.70348837 0.70454545 0.65463918 0.65151515 0.6407767
                  ~ 0.63084112 0.6359447 0.62780269 0.62719298 0.60833333 0.61316872 0.61538462 0.61354582
                  ~ 0.59923664 0.59479554 0.59489051 0.58041958 0.57534247 0.54807692 0.52252252 0.50284091
                  ~ 0.49450549 0.49456522 0.49071618 0.48578811 0.46024096 0.45971564 0.4516129 0.44519016
                  ~ 0.4279661 0.41497976 0.41317365 0.39923954 0.38868613 0.38434164 0.38286713 0.37331081
                  ~ 0.36842105 0.36436597 0.359375 0.34828102 0.34660767 0.33055556 0.32878581 0.31647211
                  ~ 0.31147541 0.30514706 0.29508197 0.28716216 0.27301587 0.26315789 0.25784314 0.2560154
                  ~ 0.24769797 0.23208191 0.23279524 0.23160535 0.22857143 0.22213501 0.21311475 0.20975965
                  ~ 0.19904241 0.19878296 0.19335938 0.18382353 0.17198178 0.1654013 0.14399252 0.13809947
                  ~ 0.13596872 0.12680578 0.12436647 0.11314125 0.096754987 0.092242595 0.078890748 0.05519642
                '@ Prévalence 5,0 %': |-
                  ~ 1 1 0.91449538 0.93220829 0.85938438 0.88425231 0.90164622 0.88915314
                  ~ 0.89780698 0.90851979 0.91719968 0.87475999 0.86655207 0.87603081 0.88425231 0.87951733
                  ~ 0.88648293 0.89069581 0.89645974 0.90164622 0.88785819 0.88425231 0.8633003 0.86124753
                  ~ 0.85938438 0.85768573 0.85613072 0.85938438 0.85180356 0.84489589 0.84402538 0.84169899
                  ~ 0.84098897 0.84032584 0.8397051 0.82090693 0.81945387 0.80700983 0.7994962 0.79627476
                  ~ 0.7969096 0.7889614 0.78288412 0.7837842 0.78464266 0.74333714 0.74069765 0.73157509
                  ~ 0.72306549 0.72744494 0.72044976 0.71992411 0.70353817 0.70776283 0.7096934 0.70809161
                  ~ 0.69554603 0.69162296 0.691707 0.67882732 0.67427273 0.64948938 0.62575375 0.60712795
                  ~ 0.59914717 0.59920455 0.59550063 0.59074088 0.56574689 0.56522725 0.55718267 0.55076644
                  ~ 0.53338465 0.52010793 0.5182496 0.50381421 0.49276387 0.48818507 0.48662707 0.47648049
                  ~ 0.47125556 0.46690537 0.46152968 0.44949484 0.44766924 0.43001705 0.42805529 0.41431865
                  ~ 0.4087008 0.40154912 0.39008938 0.38099784 0.36459328 0.35303441 0.34675871 0.34459334
                  ~ 0.33469278 0.31589515 0.31675982 0.31531715 0.31163137 0.30377707 0.292689 0.28854052
                  ~ 0.27519988 0.27487523 0.26807016 0.25601925 0.24089942 0.23242216 0.20446372 0.1966644
                  ~ 0.19383327 0.18159037 0.1783124 0.16312515 0.14064778 0.13439292 0.11571769 0.081946646
                '@ Prévalence 10,0 %': |-
                  ~ 1 1 0.95758922 0.9667 0.92806912 0.94161537 0.95086805 0.94424056
                  ~ 0.94884116 0.95447537 0.95899169 0.93648944 0.93201268 0.93717887 0.94161537 0.93906527
                  ~ 0.94281201 0.94506394 0.94812785 0.95086805 0.9435483 0.94161537 0.93022758 0.92909729
                  ~ 0.92806912 0.92712984 0.92626838 0.92806912 0.92386316 0.91999884 0.91950968 0.91820004
                  ~ 0.91779964 0.91742538 0.91707479 0.9063379 0.90549818 0.8982483 0.89381946 0.8919086
                  ~ 0.89228574 0.88754347 0.88388725 0.88443043 0.88494794 0.85943446 0.85776044 0.85193301
                  ~ 0.84643808 0.84927321 0.84473742 0.84439499 0.83360817 0.83641029 0.8376859 0.83662775
                  ~ 0.82826658 0.82562495 0.82568167 0.81691766 0.81378415 0.79641064 0.77924247 0.76539162
                  ~ 0.75935148 0.75939514 0.75657019 0.75291936 0.73335928 0.73294553 0.72650265 0.72131269
                  ~ 0.70701945 0.69586617 0.6942884 0.68189009 0.67222548 0.66817577 0.66679171 0.65770124
                  ~ 0.65296768 0.64899899 0.6440597 0.63285918 0.63114266 0.61430219 0.61240301 0.59894565
                  ~ 0.59336062 0.58618097 0.57451044 0.56510314 0.54778658 0.53531281 0.52844351 0.52605725
                  ~ 0.51504009 0.49362873 0.49462815 0.49295987 0.48867966 0.4794712 0.46626498 0.46126066
                  ~ 0.44492837 0.4445263 0.43604685 0.42078587 0.40118251 0.38996244 0.35173728 0.34072626
                  ~ 0.33669044 0.3189948 0.31418869 0.29153462 0.25679272 0.24685644 0.21646134 0.15856119
                '@ Prévalence 20,0 %': |-
                  ~ 1 1 0.98069593 0.98492104 0.9667 0.97318139 0.97755081 0.9744258
                  ~ 0.9765976 0.97924183 0.98134917 0.97074071 0.96859731 0.97106981 0.97318139 0.97196898
                  ~ 0.9737491 0.97481534 0.97626162 0.97755081 0.97409802 0.97318139 0.96773954 0.9671955
                  ~ 0.9667 0.96624682 0.96583075 0.9667 0.96466687 0.96279013 0.96255197 0.96191365
                  ~ 0.9617183 0.96153562 0.96136443 0.95608743 0.95567192 0.95206746 0.94985036 0.94889019
                  ~ 0.94907987 0.94668865 0.94483586 0.94511162 0.94537419 0.93223448 0.93135821 0.92829395
                  ~ 0.92538466 0.92688814 0.92448031 0.92429799 0.91851567 0.92002509 0.92071051 0.92014201
                  ~ 0.91562393 0.91418682 0.91421773 0.90941661 0.90768735 0.89797644 0.88817042 0.8801024
                  ~ 0.87653918 0.87656503 0.87488913 0.87271425 0.86088546 0.86063199 0.85666722 0.85344903
                  ~ 0.84447153 0.83734704 0.8363306 0.82826802 0.82188895 0.81919101 0.81826551 0.81214326
                  ~ 0.80892496 0.80621048 0.80281131 0.79501638 0.793811 0.78183004 0.78046096 0.77065336
                  ~ 0.76652742 0.7611746 0.75235427 0.74513465 0.73158159 0.721601 0.71602467 0.71407403
                  ~ 0.70497635 0.68685218 0.68771151 0.68627634 0.68257723 0.67453504 0.66279726 0.65828517
                  ~ 0.64330695 0.64293325 0.63499561 0.62043196 0.60118134 0.58987777 0.54971486 0.53764631
                  ~ 0.53316433 0.51313074 0.50757977 0.48075645 0.43738653 0.42445322 0.38332044 0.29774848
                '@ Prévalence 30,0 %': |-
                  ~ 1 1 0.98864799 0.99114833 0.98030169 0.98417902 0.98678099 0.98492104
                  ~ 0.98621418 0.98778542 0.98903514 0.98272143 0.9814389 0.98291815 0.98417902 0.98345533
                  ~ 0.98451763 0.98515315 0.98601428 0.98678099 0.98472566 0.98417902 0.98092499 0.98059886
                  ~ 0.98030169 0.98002979 0.97978006 0.98030169 0.97908104 0.97795242 0.97780906 0.97742471
                  ~ 0.97730704 0.97719699 0.97709384 0.97390691 0.97365537 0.97146954 0.97012172 0.96953722
                  ~ 0.96965272 0.96819523 0.96706388 0.96723238 0.96739278 0.95932153 0.95878003 0.95688325
                  ~ 0.95507776 0.95601138 0.95451561 0.95440223 0.95079694 0.9517398 0.95216754 0.95181278
                  ~ 0.94898718 0.94808611 0.9481055 0.94508711 0.94399688 0.93784402 0.93157791 0.92638197
                  ~ 0.92407548 0.92409224 0.92300495 0.92159153 0.9138566 0.91368997 0.91107865 0.9089523
                  ~ 0.90298836 0.89822136 0.89753878 0.8921024 0.88777321 0.88593474 0.88530305 0.88111103
                  ~ 0.87889808 0.87702655 0.87467643 0.86925972 0.86841866 0.86000837 0.85904143 0.85207897
                  ~ 0.8491311 0.84528989 0.8389187 0.83366476 0.82370566 0.81629034 0.81211681 0.81065168
                  ~ 0.80378254 0.7899195 0.79058223 0.7894751 0.78661445 0.78035997 0.77114385 0.76757314
                  ~ 0.75560682 0.75530603 0.74889079 0.73698928 0.72099174 0.71145407 0.67667108 0.6659374
                  ~ 0.66191703 0.64371648 0.63860577 0.6134848 0.57131565 0.55835234 0.51587423 0.42090826
                '@ Prévalence 40,0 %': |-
                  ~ 1 1 0.99267257 0.99429159 0.98724708 0.98977158 0.99146176 0.9902539
                  ~ 0.99109384 0.99211337 0.99292345 0.98882338 0.98798824 0.98895141 0.98977158 0.98930092
                  ~ 0.98999171 0.99040472 0.99096405 0.99146176 0.99012692 0.98977158 0.98765339 0.98744081
                  ~ 0.98724708 0.98706978 0.98690692 0.98724708 0.98645087 0.98571406 0.98562043 0.98536935
                  ~ 0.98529247 0.98522056 0.98515315 0.98306808 0.98290331 0.98147018 0.98058536 0.98020138
                  ~ 0.98027727 0.97931917 0.97857476 0.97868566 0.97879123 0.97346404 0.97310552 0.97184859
                  ~ 0.97065055 0.97127025 0.9702772 0.97020189 0.96780369 0.96843148 0.96871614 0.96848005
                  ~ 0.96659749 0.96599633 0.96600927 0.96399269 0.96326321 0.95913545 0.95491259 0.95139623
                  ~ 0.949831 0.94984239 0.94910362 0.94814238 0.94286429 0.94275026 0.94096135 0.93950212
                  ~ 0.93539708 0.93210284 0.9316302 0.92785724 0.92484179 0.92355828 0.92311687 0.92018229
                  ~ 0.91862943 0.91731415 0.91565992 0.91183604 0.91124091 0.90526912 0.90458012 0.8996041
                  ~ 0.8974894 0.89472678 0.89012684 0.8863168 0.87905281 0.8736083 0.87053039 0.86944755
                  ~ 0.86435448 0.85399357 0.8544914 0.8536596 0.85150706 0.84678414 0.83978296 0.83705689
                  ~ 0.82786565 0.8276335 0.8226693 0.81339326 0.80078679 0.79319444 0.76501036 0.7561525
                  ~ 0.75281484 0.73756762 0.73324528 0.71173327 0.67459759 0.66291475 0.62371601 0.53065818
                '@ Prévalence 50,0 %': |-
                  ~ 1 1 0.99510309 0.99618714 0.99146176 0.99315772 0.99429159 0.99348142
                  ~ 0.99404488 0.99472839 0.99527115 0.99252106 0.99195997 0.99260704 0.99315772 0.99284175
                  ~ 0.99330547 0.99358262 0.99395783 0.99429159 0.99339622 0.99315772 0.99173491 0.99159201
                  ~ 0.99146176 0.99134254 0.99123302 0.99146176 0.99092627 0.99043047 0.99036745 0.99019843
                  ~ 0.99014667 0.99009826 0.99005287 0.98864799 0.98853688 0.98757001 0.9869726 0.98671324
                  ~ 0.9867645 0.98611707 0.98561376 0.98568876 0.98576015 0.98215149 0.98190816 0.98105461
                  ~ 0.98024039 0.98066164 0.97998652 0.97993529 0.97830294 0.9787305 0.97892432 0.97876358
                  ~ 0.97748093 0.977071 0.97707982 0.97570351 0.97520518 0.97238075 0.96948309 0.96706388
                  ~ 0.96598517 0.96599302 0.96548349 0.96482014 0.96117 0.96109099 0.95985078 0.95883801
                  ~ 0.95598352 0.95368706 0.95335715 0.95071976 0.94860699 0.94770638 0.94739647 0.94533375
                  ~ 0.94424056 0.94331372 0.94214683 0.93944442 0.93902319 0.93478685 0.93429695 0.93075199
                  ~ 0.92924177 0.92726552 0.92396655 0.92122611 0.91598127 0.91203276 0.90979395 0.90900517
                  ~ 0.9052872 0.89768272 0.89804937 0.89743668 0.8958495 0.89235864 0.88716247 0.88513229
                  ~ 0.87825847 0.87808427 0.87435248 0.86734401 0.85774482 0.85192183 0.83002621 0.82305224
                  ~ 0.8204128 0.80827331 0.80480733 0.78739301 0.75667187 0.74682986 0.71316714 0.62907529
              dashed: false
              width: 2.5
              silent: false
      - - html:
            '@ Prévalence 0,1 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,06</b>.</p>'
            '@ Prévalence 0,2 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,11</b>.</p>'
            '@ Prévalence 0,5 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,21</b>.</p>'
            '@ Prévalence 1,0 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,31</b>.</p>'
            '@ Prévalence 2,0 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,43</b>.</p>'
            '@ Prévalence 3,3 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,53</b>.</p>'
            '@ Prévalence 5,0 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,61</b>.</p>'
            '@ Prévalence 10,0 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,73</b>.</p>'
            '@ Prévalence 20,0 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,84</b>.</p>'
            '@ Prévalence 30,0 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,89</b>.</p>'
            '@ Prévalence 40,0 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,92</b>.</p>'
            '@ Prévalence 50,0 %': '<p>AUC : <b>0,95</b>. Précision moyenne : <b>0,95</b>.</p>'
- value: ap_moitie:.2f
  shows: 0,95
- value: ap_rare:.2f
  shows: 0,31
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: deux-hopitaux
      kind: choice
      options:
      - text: Le même taux de faux positifs.
        reason: Il se calcule parmi les seuls patients sains, qui se ressemblent d'un hôpital à l'autre.
        correct: true
      - text: Une plus grande part d'alertes qui sont fausses.
        reason: Il y a bien plus de patients sains pour un malade, et la même part d'entre eux est signalée.
        correct: true
      - text: Une précision moyenne plus basse.
        reason: À rappel égal, il y a bien plus de fausses alertes pour chaque malade retrouvé.
        correct: true
      - text: La même AUC que dans le premier.
        reason: Elle compare un malade et un patient sain, quel que soit leur nombre.
        correct: true
      - text: Un rappel plus bas que dans le premier.
        reason: 'Le modèle et le seuil sont les mêmes, et les malades se ressemblent : la même part d''entre eux est signalée.'
        correct: false
      markdown: |-
        1. Le même taux de faux positifs.
        2. Une plus grande part d'alertes qui sont fausses.
        3. Une précision moyenne plus basse.
        4. La même AUC que dans le premier.
        5. Un rappel plus bas que dans le premier.

        <details><summary>Réponse</summary>

        1. **Vrai.** Il se calcule parmi les seuls patients sains, qui se ressemblent d'un hôpital à l'autre.
        2. **Vrai.** Il y a bien plus de patients sains pour un malade, et la même part d'entre eux est signalée.
        3. **Vrai.** À rappel égal, il y a bien plus de fausses alertes pour chaque malade retrouvé.
        4. **Vrai.** Elle compare un malade et un patient sain, quel que soit leur nombre.
        5. **Faux.** Le modèle et le seuil sont les mêmes, et les malades se ressemblent : la même part d'entre eux est signalée.

        </details>
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: lire-une-auc
      kind: choice
      options:
      - text: Neuf fois sur dix, un cas signalé est réellement positif.
        reason: Ce serait la précision, qui peut être très faible si les positifs sont rares.
        correct: false
      - text: Neuf fois sur dix, un positif est signalé au seuil de 0,5.
        reason: Ce serait le rappel. Sur toute la clientèle, notre modèle a une AUC plus haute, et manque la plupart des défauts.
        correct: false
      - text: Neuf fois sur dix, la décision prise au seuil de 0,5 est juste.
        reason: Ce serait l'exactitude, qui dépend du seuil et de la prévalence.
        correct: false
      - text: Neuf fois sur dix, un positif est rangé avant un négatif.
        reason: C'est le sens de l'AUC, les égalités comptant pour moitié.
        correct: true
      markdown: |-
        1. Neuf fois sur dix, un cas signalé est réellement positif.
        2. Neuf fois sur dix, un positif est signalé au seuil de 0,5.
        3. Neuf fois sur dix, la décision prise au seuil de 0,5 est juste.
        4. Neuf fois sur dix, un positif est rangé avant un négatif.

        <details><summary>Réponse</summary>

        1. **Faux.** Ce serait la précision, qui peut être très faible si les positifs sont rares.
        2. **Faux.** Ce serait le rappel. Sur toute la clientèle, notre modèle a une AUC plus haute, et manque la plupart des défauts.
        3. **Faux.** Ce serait l'exactitude, qui dépend du seuil et de la prévalence.
        4. **Vrai.** C'est le sens de l'AUC, les égalités comptant pour moitié.

        </details>
