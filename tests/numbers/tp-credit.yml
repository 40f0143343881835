# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: print(clients.head().round(2))
  shows:
    printed: |-
      default student balance income
      0 1 1 1.49 17.85
      1 1 1 2.21 14.27
      2 1 1 1.77 20.36
      3 1 0 1.89 48.96
      4 1 1 1.90 20.66
- cell: print(profils.round(3))
  shows:
    printed: |-
      default balance income
      student
      0 0.372 1.066 40.202
      1 0.455 1.324 18.311
- value: taux_etudiants:.1%
  shows: 45,5 %
- value: taux_autres:.1%
  shows: 37,2 %
- value: 1000 * ecart["balance"]:.0f
  shows: '258'
- value: taux_etudiants / (1 - taux_etudiants):.3f
  shows: 0,836
- value: taux_autres / (1 - taux_autres):.3f
  shows: 0,592
- value: rapport_brut:.2f
  shows: 1,41
- value: brut_tous:.2f
  shows: 1,50
- cell: exercises.numeric(
  shows:
    exercise:
      name: rapport-brut
      kind: numeric
      steps:
      - label: Rapport de cotes
        value: 1.4114716
        written: 1,41
        digits: 2
        percent: false
        wrong:
        - value: 1.2241709
          written: 1,22
          message: C'est le rapport des deux proportions. Transformez d'abord chacune en cote.
        - value: 0.70848041
          written: 0,71
          message: Mettez la cote des étudiants au numérateur.
        - value: 0.83552632
          written: 0,84
          message: C'est la cote des étudiants. Divisez-la par celle des autres clients.
      markdown: |-
        - Rapport de cotes : …

        <details><summary>Réponse</summary>

        - Rapport de cotes : 1,41

        </details>
- cell: print(beta.round(4).to_string())
  shows:
    printed: |-
      Ordonnée à l'origine : -8.2769
      income -0.0003
      balance 6.2971
      student -0.7814
- value: beta["balance"] / 10:.3f
  shows: 0,630
- value: np.exp(beta["balance"] / 10):.2f
  shows: 1,88
- value: np.exp(10 * beta["income"]):.3f
  shows: 0,997
- value: revenu_bas:.2f
  shows: 0,74
- value: revenu_haut:.2f
  shows: 1,33
- value: np.exp(beta["student"]):.2f
  shows: 0,46
- value: z_etudiant:.3f
  shows: 0,381
- value: p_etudiant:.2f
  shows: 0,59
- value: z_autre:.3f
  shows: 1,163
- value: p_autre:.2f
  shows: 0,76
- cell: exercises.numeric(
  shows:
    exercise:
      name: deux-clients
      kind: numeric
      steps:
      - label: Étudiant
        value: 0.59420391
        written: 0,59
        digits: 2
        percent: false
        wrong:
        - value: 0.38137177
          written: 0,38
          message: C'est le score $z$. Appliquez-lui la sigmoïde.
        - value: 0.40579609
          written: 0,41
          message: C'est la probabilité de la classe 0. Prenez la seconde colonne de `predict_proba`.
        - value: 1.0
          written: 1,00
          message: Avez-vous exprimé les montants en milliers de dollars, et compté l'ordonnée à l'origine ?
      - label: Autre client
        value: 0.76183924
        written: 0,76
        digits: 2
        percent: false
        wrong:
        - value: 1.1627897
          written: 1,16
          message: C'est le score $z$. Appliquez-lui la sigmoïde.
        - value: 0.23816076
          written: 0,24
          message: C'est la probabilité de la classe 0. Prenez la seconde colonne de `predict_proba`.
        - value: 1.0
          written: 1,00
          message: Avez-vous exprimé les montants en milliers de dollars, et compté l'ordonnée à l'origine ?
      markdown: |-
        - Étudiant : …
        - Autre client : …

        <details><summary>Réponse</summary>

        - Étudiant : 0,59
        - Autre client : 0,76

        </details>
- cell: print("Défauts :", y.sum())
  shows:
    printed: |-
      VP 292, FN 41, FP 39, VN 461
      Défauts : 333
- value: vp
  shows: '292'
- value: fn
  shows: '41'
- value: y.sum()
  shows: '333'
- value: fp
  shows: '39'
- value: vn
  shows: '461'
- cell: 'print(f"Taux de faux positifs : {taux_fp:.2%}")'
  shows:
    printed: |-
      Exactitude : 90.40%
      Rappel : 87.69%
      Taux de faux positifs : 7.80%
- value: exactitude:.2%
  shows: 90,40 %
- value: 1 - y.mean():.2%
  shows: 60,02 %
- value: rappel:.2%
  shows: 87,69 %
- value: taux_fp:.2%
  shows: 7,80 %
- value: matrice.precision:.2%
  shows: 88,22 %
- value: groupe.tp
  shows: '113'
- value: groupe.tp + groupe.fn
  shows: '127'
- value: groupe.recall:.1%
  shows: 89,0 %
- value: groupe.fp
  shows: '16'
- value: groupe.fp + groupe.tn
  shows: '152'
- value: groupe.false_positive_rate:.1%
  shows: 10,5 %
- value: autres.false_positive_rate:.1%
  shows: 6,6 %
- value: tfp_etudiants:.1%
  shows: 14,0 %
- value: tfp_autres:.1%
  shows: 11,1 %
- cell: exercises.numeric(
  shows:
    exercise:
      name: taux-des-etudiants
      kind: numeric
      steps:
      - label: Rappel
        value: 0.88976378
        written: 89,0 %
        digits: 1
        percent: true
        wrong:
        - value: 0.87687688
          written: 87,7 %
          message: C'est la valeur pour tous les clients. Ne gardez que les étudiants.
        - value: 0.87596899
          written: 87,6 %
          message: C'est la précision. Divisez par le nombre d'étudiants qui ont fait défaut.
      - label: Taux de faux positifs
        value: 0.10526316
        written: 10,5 %
        digits: 1
        percent: true
        wrong:
        - value: 0.078
          written: 7,8 %
          message: C'est la valeur pour tous les clients. Ne gardez que les étudiants.
        - value: 0.12403101
          written: 12,4 %
          message: Vous avez divisé par le nombre d'alertes. Divisez par celui des étudiants bons payeurs.
        - value: 0.11023622
          written: 11,0 %
          message: C'est le taux de faux négatifs, la part des défauts manqués.
      markdown: |-
        - Rappel : …
        - Taux de faux positifs : …

        <details><summary>Réponse</summary>

        - Rappel : 89,0 %
        - Taux de faux positifs : 10,5 %

        </details>
- cell: charts.histogram(y, risque, threshold=0.5, classes=("Bon payeur", "Déf
  shows:
    chart:
      caption: Probabilités annoncées, selon la classe réelle
      alt: 'Deux histogrammes dos à dos. En haut, Défaut : 333 cas, probabilité moyenne 0,81. En bas, Bon payeur : 500 cas, probabilité moyenne 0,12.'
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
        min: -321.18
        max: 197.54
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
          ~ 3 4 4 1 7 7 2 3
          ~ 4 6 7 13 7 10 8 12
          ~ 19 24 49 143
        tips:
        - 'Défaut : 3 entre 0,00 et 0,05'
        - 'Défaut : 4 entre 0,05 et 0,10'
        - 'Défaut : 4 entre 0,10 et 0,15'
        - 'Défaut : 1 entre 0,15 et 0,20'
        - 'Défaut : 7 entre 0,20 et 0,25'
        - 'Défaut : 7 entre 0,25 et 0,30'
        - 'Défaut : 2 entre 0,30 et 0,35'
        - 'Défaut : 3 entre 0,35 et 0,40'
        - 'Défaut : 4 entre 0,40 et 0,45'
        - 'Défaut : 6 entre 0,45 et 0,50'
        - 'Défaut : 7 entre 0,50 et 0,55'
        - 'Défaut : 13 entre 0,55 et 0,60'
        - 'Défaut : 7 entre 0,60 et 0,65'
        - 'Défaut : 10 entre 0,65 et 0,70'
        - 'Défaut : 8 entre 0,70 et 0,75'
        - 'Défaut : 12 entre 0,75 et 0,80'
        - 'Défaut : 19 entre 0,80 et 0,85'
        - 'Défaut : 24 entre 0,85 et 0,90'
        - 'Défaut : 49 entre 0,90 et 0,95'
        - 'Défaut : 143 entre 0,95 et 1,00'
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
          ~ -303 -48 -27 -25 -16 -10 -8 -10
          ~ -8 -6 -4 -5 -7 -1 -3 -4
          ~ -5 -2 -3 -5
        tips:
        - 'Bon payeur : 303 entre 0,00 et 0,05'
        - 'Bon payeur : 48 entre 0,05 et 0,10'
        - 'Bon payeur : 27 entre 0,10 et 0,15'
        - 'Bon payeur : 25 entre 0,15 et 0,20'
        - 'Bon payeur : 16 entre 0,20 et 0,25'
        - 'Bon payeur : 10 entre 0,25 et 0,30'
        - 'Bon payeur : 8 entre 0,30 et 0,35'
        - 'Bon payeur : 10 entre 0,35 et 0,40'
        - 'Bon payeur : 8 entre 0,40 et 0,45'
        - 'Bon payeur : 6 entre 0,45 et 0,50'
        - 'Bon payeur : 4 entre 0,50 et 0,55'
        - 'Bon payeur : 5 entre 0,55 et 0,60'
        - 'Bon payeur : 7 entre 0,60 et 0,65'
        - 'Bon payeur : 1 entre 0,65 et 0,70'
        - 'Bon payeur : 3 entre 0,70 et 0,75'
        - 'Bon payeur : 4 entre 0,75 et 0,80'
        - 'Bon payeur : 5 entre 0,80 et 0,85'
        - 'Bon payeur : 2 entre 0,85 et 0,90'
        - 'Bon payeur : 3 entre 0,90 et 0,95'
        - 'Bon payeur : 5 entre 0,95 et 1,00'
        width: 0.045
        horizontal: false
        opacity: 0.85
      - type: rule
        colour: ['#1d2330', '#f1f3f7']
        x: ~ 0.5
        text: s = 0,50
        dashed: false
- value: extremes.mean():.0%
  shows: 67 %
- value: erreurs_sures
  shows: '15'
- value: erreurs_prevues:.0f
  shows: '14'
- cell: charts.roc(y, risques)
  shows:
  - printed: |-
      Complet AUC 0.9617
      Sans student AUC 0.9610
      Revenu seul AUC 0.5304
  - chart:
      caption: Courbe ROC
      alt: Rappel selon le taux de faux positifs ; la diagonale est le hasard. Complet. AUC de 0,962. Sans student. AUC de 0,961. Revenu seul. AUC de 0,530.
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
        label: Complet
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 0 0 0.002 0.002 0.004 0.004 0.006 0.006
          ~ 0.008 0.008 0.01 0.01 0.012 0.012 0.014 0.014
          ~ 0.016 0.016 0.018 0.018 0.02 0.02 0.022 0.022
          ~ 0.024 0.024 0.026 0.026 0.028 0.028 0.03 0.03
          ~ 0.032 0.032 0.034 0.034 0.036 0.036 0.038 0.038
          ~ 0.044 0.044 0.046 0.046 0.052 0.052 0.054 0.054
          ~ 0.056 0.056 0.06 0.06 0.062 0.062 0.064 0.064
          ~ 0.066 0.066 0.068 0.068 0.072 0.072 0.076 0.076
          ~ 0.078 0.078 0.082 0.082 0.086 0.086 0.088 0.088
          ~ 0.09 0.09 0.092 0.092 0.1 0.1 0.11 0.11
          ~ 0.118 0.118 0.12 0.12 0.126 0.126 0.142 0.142
          ~ 0.148 0.148 0.15 0.15 0.152 0.152 0.154 0.154
          ~ 0.16 0.16 0.162 0.162 0.168 0.168 0.174 0.174
          ~ 0.178 0.178 0.18 0.18 0.184 0.184 0.192 0.192
          ~ 0.224 0.224 0.252 0.252 0.256 0.256 0.27 0.27
          ~ 0.284 0.284 0.3 0.3 0.356 0.356 0.434 0.434
          ~ 0.516 0.516 0.546 0.546 1
        y: |-
          ~ 0 0.096096096 0.096096096 0.1951952 0.1951952 0.38138138 0.38138138 0.39039039
          ~ 0.39039039 0.42942943 0.42942943 0.49249249 0.49249249 0.50750751 0.50750751 0.55555556
          ~ 0.55555556 0.58258258 0.58258258 0.58558559 0.58558559 0.64864865 0.64864865 0.66366366
          ~ 0.66366366 0.66966967 0.66966967 0.69069069 0.69069069 0.7027027 0.7027027 0.70570571
          ~ 0.70570571 0.71471471 0.71471471 0.72672673 0.72672673 0.74174174 0.74174174 0.75675676
          ~ 0.75675676 0.77177177 0.77177177 0.7987988 0.7987988 0.8048048 0.8048048 0.81081081
          ~ 0.81081081 0.81381381 0.81381381 0.83183183 0.83183183 0.84084084 0.84084084 0.84684685
          ~ 0.84684685 0.85285285 0.85285285 0.85585586 0.85585586 0.86186186 0.86186186 0.86786787
          ~ 0.86786787 0.87987988 0.87987988 0.88288288 0.88288288 0.88588589 0.88588589 0.88888889
          ~ 0.88888889 0.89489489 0.89489489 0.9039039 0.9039039 0.90690691 0.90690691 0.90990991
          ~ 0.90990991 0.91291291 0.91291291 0.91591592 0.91591592 0.91891892 0.91891892 0.92492492
          ~ 0.92492492 0.92792793 0.92792793 0.93093093 0.93093093 0.93393393 0.93393393 0.93693694
          ~ 0.93693694 0.93993994 0.93993994 0.94294294 0.94294294 0.94594595 0.94594595 0.94894895
          ~ 0.94894895 0.95195195 0.95195195 0.95795796 0.95795796 0.96096096 0.96096096 0.96396396
          ~ 0.96396396 0.96696697 0.96696697 0.96996997 0.96996997 0.97297297 0.97297297 0.97597598
          ~ 0.97597598 0.97897898 0.97897898 0.98798799 0.98798799 0.99099099 0.99099099 0.99399399
          ~ 0.99399399 0.996997 0.996997 1 1
        dashed: false
        width: 2.5
        silent: false
      - type: line
        label: Sans student
        colour: ['#d55e00', '#f5a031']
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
        dashed: true
        width: 2.5
        silent: false
      - type: line
        label: Revenu seul
        colour: ['#009e73', '#2fbf94']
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
        dashed: false
        width: 2.5
        silent: false
- value: auc:.4f
  shows: 0,9617
- value: auc_revenu:.4f
  shows: 0,5304
- value: auc_sans:.4f
  shows: 0,9610
- value: sans.fp + sans.fn
  shows: '87'
- value: fp + fn
  shows: '80'
- value: risques["Revenu seul"].max():.2f
  shows: 0,44
- value: muet.accuracy:.1%
  shows: 60,0 %
- cell: exercises.numeric(
  shows:
    exercise:
      name: revenu-seul
      kind: numeric
      steps:
      - label: Exactitude
        value: 0.6002401
        written: 60,0 %
        digits: 1
        percent: true
        wrong:
        - value: 0.53041441
          written: 53,0 %
          message: C'est l'AUC. L'exactitude est la part des décisions justes.
        - value: 0.3997599
          written: 40,0 %
          message: C'est la part des décisions fausses.
      - label: Rappel
        value: 0.0
        written: 0,0 %
        digits: 1
        percent: true
        wrong:
        - value: null
          written: non défini
          message: Le dénominateur du rappel est le nombre de défauts, qui n'est pas nul.
        - value: 1.0
          written: 100,0 %
          message: C'est la spécificité, c'est-à-dire le rappel de la classe 0.
      - label: Précision
        value: null
        written: non défini
        digits: 1
        percent: true
        wrong:
        - value: 0.0
          written: 0,0 %
          message: C'est ce que scikit-learn affiche, avec un avertissement. Que vaut le dénominateur VP + FP ?
        - value: 0.6002401
          written: 60,0 %
          message: C'est l'exactitude. La précision ne porte que sur les clients signalés.
      markdown: |-
        - Exactitude : …
        - Rappel : …
        - Précision : …

        <details><summary>Réponse</summary>

        - Exactitude : 60,0 %
        - Rappel : 0,0 %
        - Précision : non défini

        </details>
- cell: print(auc_plis.round(4))
  shows:
    printed: |-
      Complet Sans student Revenu seul
      0 0.9785 0.9757 0.5015
      1 0.9506 0.9481 0.5470
      2 0.9731 0.9718 0.5328
      3 0.9755 0.9756 0.4683
      4 0.9355 0.9374 0.6005
- value: auc_plis["Complet"].mean():.4f
  shows: 0,9626
- value: gains.min():+.4f
  shows: −0,0020
- value: gains.max():+.4f
  shows: +0,0028
- value: gains.mean():+.4f
  shows: +0,0009
- value: (gains > 0).sum()
  shows: '3'
- value: len(gains)
  shows: '5'
- cell: 'print(f"p-valeur : {resultat.pvalues[''student'']:.3f}")'
  shows:
    printed: |-
      Mêmes coefficients : True
      Rapport de cotes : 0.46
      Intervalle : de 0.20 à 1.03
      p-valeur : 0.060
- value: bas:.2f
  shows: 0,20
- value: haut:.2f
  shows: 1,03
- value: resultat.pvalues["student"]:.3f
  shows: 0,060
- value: bas_tous:.2f
  shows: 0,33
- value: haut_tous:.2f
  shows: 0,83
- cell: exercises.choice(
  shows:
    exercise:
      name: conclusion
      kind: choice
      options:
      - text: À solde et revenu égaux, il est établi que le statut ne change pas le risque.
        reason: 'Ne pas pouvoir conclure ne prouve pas l''absence d''écart : l''intervalle contient aussi des rapports de cotes très inférieurs à 1.'
        correct: false
      - text: Dans toute la clientèle, près de neuf alertes sur dix seront justifiées.
        reason: C'est la précision sur l'échantillon, où les défauts sont surreprésentés. Elle sera bien plus basse dans la clientèle.
        correct: false
      - text: Le solde et le revenu étant connus, le statut n'améliore guère le classement.
        reason: L'AUC ne bouge presque pas, ni sur les lignes d'ajustement, ni en validation croisée.
        correct: true
      - text: Dans l'ensemble, les étudiants font plus souvent défaut que les autres.
        reason: C'est la comparaison brute de l'étape 1.
        correct: true
      markdown: |-
        1. À solde et revenu égaux, il est établi que le statut ne change pas le risque.
        2. Dans toute la clientèle, près de neuf alertes sur dix seront justifiées.
        3. Le solde et le revenu étant connus, le statut n'améliore guère le classement.
        4. Dans l'ensemble, les étudiants font plus souvent défaut que les autres.

        <details><summary>Réponse</summary>

        1. **Faux.** Ne pas pouvoir conclure ne prouve pas l'absence d'écart : l'intervalle contient aussi des rapports de cotes très inférieurs à 1.
        2. **Faux.** C'est la précision sur l'échantillon, où les défauts sont surreprésentés. Elle sera bien plus basse dans la clientèle.
        3. **Vrai.** L'AUC ne bouge presque pas, ni sur les lignes d'ajustement, ni en validation croisée.
        4. **Vrai.** C'est la comparaison brute de l'étape 1.

        </details>
- value: matrice.precision:.0%
  shows: 88 %
- value: clientele.precision:.0%
  shows: 20 %
