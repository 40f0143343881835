# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: charts.histogram(
  shows:
    chart:
      caption: Avec le revenu seul
      alt: 'Deux histogrammes dos à dos. En haut, Défaut : 333 cas, probabilité moyenne 0,40. En bas, Bon payeur : 500 cas, probabilité moyenne 0,40.'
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
        min: -285.14
        max: 220.42
        ticks:
        - [-200.0, '200']
        - [-100.0, '100']
        - [0.0, '0']
        - [100.0, '100']
        - [200.0, '200']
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
          ~ 0 0 0 0 0 0 2 159
          ~ 172 0 0 0 0 0 0 0
          ~ 0 0 0 0
        tips:
        - 'Défaut : 0 entre 0,00 et 0,05'
        - 'Défaut : 0 entre 0,05 et 0,10'
        - 'Défaut : 0 entre 0,10 et 0,15'
        - 'Défaut : 0 entre 0,15 et 0,20'
        - 'Défaut : 0 entre 0,20 et 0,25'
        - 'Défaut : 0 entre 0,25 et 0,30'
        - 'Défaut : 2 entre 0,30 et 0,35'
        - 'Défaut : 159 entre 0,35 et 0,40'
        - 'Défaut : 172 entre 0,40 et 0,45'
        - 'Défaut : 0 entre 0,45 et 0,50'
        - 'Défaut : 0 entre 0,50 et 0,55'
        - 'Défaut : 0 entre 0,55 et 0,60'
        - 'Défaut : 0 entre 0,60 et 0,65'
        - 'Défaut : 0 entre 0,65 et 0,70'
        - 'Défaut : 0 entre 0,70 et 0,75'
        - 'Défaut : 0 entre 0,75 et 0,80'
        - 'Défaut : 0 entre 0,80 et 0,85'
        - 'Défaut : 0 entre 0,85 et 0,90'
        - 'Défaut : 0 entre 0,90 et 0,95'
        - 'Défaut : 0 entre 0,95 et 1,00'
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
          ~ 0 0 0 0 0 0 -2 -269
          ~ -229 0 0 0 0 0 0 0
          ~ 0 0 0 0
        tips:
        - 'Bon payeur : 0 entre 0,00 et 0,05'
        - 'Bon payeur : 0 entre 0,05 et 0,10'
        - 'Bon payeur : 0 entre 0,10 et 0,15'
        - 'Bon payeur : 0 entre 0,15 et 0,20'
        - 'Bon payeur : 0 entre 0,20 et 0,25'
        - 'Bon payeur : 0 entre 0,25 et 0,30'
        - 'Bon payeur : 2 entre 0,30 et 0,35'
        - 'Bon payeur : 269 entre 0,35 et 0,40'
        - 'Bon payeur : 229 entre 0,40 et 0,45'
        - 'Bon payeur : 0 entre 0,45 et 0,50'
        - 'Bon payeur : 0 entre 0,50 et 0,55'
        - 'Bon payeur : 0 entre 0,55 et 0,60'
        - 'Bon payeur : 0 entre 0,60 et 0,65'
        - 'Bon payeur : 0 entre 0,65 et 0,70'
        - 'Bon payeur : 0 entre 0,70 et 0,75'
        - 'Bon payeur : 0 entre 0,75 et 0,80'
        - 'Bon payeur : 0 entre 0,80 et 0,85'
        - 'Bon payeur : 0 entre 0,85 et 0,90'
        - 'Bon payeur : 0 entre 0,90 et 0,95'
        - 'Bon payeur : 0 entre 0,95 et 1,00'
        width: 0.045
        horizontal: false
        opacity: 0.85
- value: risque_revenu.min():.2f
  shows: 0,34
- value: risque_revenu.max():.2f
  shows: 0,44
- value: defaut.mean():.0%
  shows: 40 %
- cell: charts.histogram(
  shows:
    chart:
      caption: Avec le revenu et le solde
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
        x: ~ 0.5
        text: s = 0,50
        dashed: false
- cell: tables.confusion(matrice, classes=classes)
  shows:
    html:
      text: |-
        Matrice de confusion au seuil de 0,5
        | Prédiction
        Réalité | Bon payeur | Défaut
        Bon payeur | <small>VN</small> <b>460</b> | <small>FP</small> <b>40</b>
        Défaut | <small>FN</small> <b>47</b> | <small>VP</small> <b>286</b>
      markup: |-
        <table class="lesson-table matrix"> <caption>
        <thead> <tr> <td> <th scope="colgroup" colspan="2">
        <tr> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td style="background:#0072b263"> <td style="background:#0072b217">
        <tr> <th scope="row"> <td style="background:#d55e001d"> <td style="background:#d55e005d">
- value: defaut.sum()
  shows: '333'
- value: matrice.tp
  shows: '286'
- value: matrice.fn
  shows: '47'
- value: (defaut == 0).sum()
  shows: '500'
- value: matrice.fp
  shows: '40'
- cell: cases
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: mesure
        kind: choice
        label: Mesure
        texts: [Rappel, Précision, Taux de FP, Spécificité, Exactitude]
        start: 0
      views:
      - - chart:
            caption: Numérateur en couleur, dénominateur encadré
            alt:
              '@ Mesure Rappel': 'La matrice de confusion. Au numérateur : VP. Au dénominateur : VP, FN.'
              '@ Mesure Précision': 'La matrice de confusion. Au numérateur : VP. Au dénominateur : VP, FP.'
              '@ Mesure Taux de FP': 'La matrice de confusion. Au numérateur : FP. Au dénominateur : FP, VN.'
              '@ Mesure Spécificité': 'La matrice de confusion. Au numérateur : VN. Au dénominateur : FP, VN.'
              '@ Mesure Exactitude': 'La matrice de confusion. Au numérateur : VP, VN. Au dénominateur : VN, FP, FN, VP.'
            ratio: 2
            x:
              label: Prédiction
              min: -0.5
              max: 1.5
              ticks: [[0.0, Négatif], [1.0, Positif]]
              percent: false
              log: false
              categorical: true
            y:
              label: Réalité
              min: -0.5
              max: 1.5
              ticks: [[0.0, Négatif], [1.0, Positif]]
              percent: false
              log: false
              categorical: true
            marks:
            - type: area
              colour: ['#0072b2', '#56b4e9']
              x: ~ -0.46 0.46 0.46 -0.46 -0.46
              y: ~ -0.46 -0.46 0.46 0.46 -0.46
              opacity:
                '@ Mesure Rappel': 0.06
                '@ Mesure Précision': 0.06
                '@ Mesure Taux de FP': 0.06
                '@ Mesure Spécificité': 0.5
                '@ Mesure Exactitude': 0.5
            - type:
                '@ Mesure Rappel': points
                '@ Mesure Précision': points
                '@ Mesure Taux de FP': line
                '@ Mesure Spécificité': line
                '@ Mesure Exactitude': line
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Mesure Rappel': ~ -0.3
                '@ Mesure Précision': ~ -0.3
                '@ Mesure Taux de FP': |-
                  ~ -0.46 0.46 - 0.46 0.46 - 0.46 -0.46
                  ~ - -0.46 -0.46 -
                '@ Mesure Spécificité': |-
                  ~ -0.46 0.46 - 0.46 0.46 - 0.46 -0.46
                  ~ - -0.46 -0.46 -
                '@ Mesure Exactitude': |-
                  ~ -0.46 0.46 - 0.46 0.46 - 0.46 -0.46
                  ~ - -0.46 -0.46 -
              y:
                '@ Mesure Rappel': ~ 0.27
                '@ Mesure Précision': ~ 0.27
                '@ Mesure Taux de FP': |-
                  ~ -0.46 -0.46 - -0.46 0.46 - 0.46 0.46
                  ~ - 0.46 -0.46 -
                '@ Mesure Spécificité': |-
                  ~ -0.46 -0.46 - -0.46 0.46 - 0.46 0.46
                  ~ - 0.46 -0.46 -
                '@ Mesure Exactitude': |-
                  ~ -0.46 -0.46 - -0.46 0.46 - 0.46 0.46
                  ~ - 0.46 -0.46 -
              tips:
                '@ Mesure Rappel': ['VN : 460']
                '@ Mesure Précision': ['VN : 460']
              shape:
                '@ Mesure Rappel': none
                '@ Mesure Précision': none
              size:
                '@ Mesure Rappel': 3.5
                '@ Mesure Précision': 3.5
              opacity:
                '@ Mesure Rappel': 1
                '@ Mesure Précision': 1
              texts:
                '@ Mesure Rappel': ['VN : 460']
                '@ Mesure Précision': ['VN : 460']
              dashed:
                '@ Mesure Taux de FP': false
                '@ Mesure Spécificité': false
                '@ Mesure Exactitude': false
              width:
                '@ Mesure Taux de FP': 2.5
                '@ Mesure Spécificité': 2.5
                '@ Mesure Exactitude': 2.5
              silent:
                '@ Mesure Taux de FP': true
                '@ Mesure Spécificité': true
                '@ Mesure Exactitude': true
            - type:
                '@ Mesure Rappel': area
                '@ Mesure Précision': area
                '@ Mesure Taux de FP': points
                '@ Mesure Spécificité': points
                '@ Mesure Exactitude': points
              colour:
                '@ Mesure Rappel': ['#0072b2', '#56b4e9']
                '@ Mesure Précision': ['#0072b2', '#56b4e9']
                '@ Mesure Taux de FP': ['#1d2330', '#f1f3f7']
                '@ Mesure Spécificité': ['#1d2330', '#f1f3f7']
                '@ Mesure Exactitude': ['#1d2330', '#f1f3f7']
              x:
                '@ Mesure Rappel': ~ 0.54 1.46 1.46 0.54 0.54
                '@ Mesure Précision': ~ 0.54 1.46 1.46 0.54 0.54
                '@ Mesure Taux de FP': ~ -0.3
                '@ Mesure Spécificité': ~ -0.3
                '@ Mesure Exactitude': ~ -0.3
              y:
                '@ Mesure Rappel': ~ -0.46 -0.46 0.46 0.46 -0.46
                '@ Mesure Précision': ~ -0.46 -0.46 0.46 0.46 -0.46
                '@ Mesure Taux de FP': ~ 0.27
                '@ Mesure Spécificité': ~ 0.27
                '@ Mesure Exactitude': ~ 0.27
              opacity:
                '@ Mesure Rappel': 0.06
                '@ Mesure Précision': 0.06
                '@ Mesure Taux de FP': 1
                '@ Mesure Spécificité': 1
                '@ Mesure Exactitude': 1
              tips:
                '@ Mesure Taux de FP': ['VN : 460']
                '@ Mesure Spécificité': ['VN : 460']
                '@ Mesure Exactitude': ['VN : 460']
              shape:
                '@ Mesure Taux de FP': none
                '@ Mesure Spécificité': none
                '@ Mesure Exactitude': none
              size:
                '@ Mesure Taux de FP': 3.5
                '@ Mesure Spécificité': 3.5
                '@ Mesure Exactitude': 3.5
              texts:
                '@ Mesure Taux de FP': ['VN : 460']
                '@ Mesure Spécificité': ['VN : 460']
                '@ Mesure Exactitude': ['VN : 460']
            - type:
                '@ Mesure Rappel': points
                '@ Mesure Précision': line
                '@ Mesure Taux de FP': area
                '@ Mesure Spécificité': area
                '@ Mesure Exactitude': area
              colour:
                '@ Mesure Rappel': ['#1d2330', '#f1f3f7']
                '@ Mesure Précision': ['#1d2330', '#f1f3f7']
                '@ Mesure Taux de FP': ['#0072b2', '#56b4e9']
                '@ Mesure Spécificité': ['#0072b2', '#56b4e9']
                '@ Mesure Exactitude': ['#0072b2', '#56b4e9']
              x:
                '@ Mesure Rappel': ~ 0.7
                '@ Mesure Précision': |-
                  ~ 0.54 1.46 - 1.46 1.46 - 1.46 0.54
                  ~ - 0.54 0.54 -
                '@ Mesure Taux de FP': ~ 0.54 1.46 1.46 0.54 0.54
                '@ Mesure Spécificité': ~ 0.54 1.46 1.46 0.54 0.54
                '@ Mesure Exactitude': ~ 0.54 1.46 1.46 0.54 0.54
              y:
                '@ Mesure Rappel': ~ 0.27
                '@ Mesure Précision': |-
                  ~ -0.46 -0.46 - -0.46 0.46 - 0.46 0.46
                  ~ - 0.46 -0.46 -
                '@ Mesure Taux de FP': ~ -0.46 -0.46 0.46 0.46 -0.46
                '@ Mesure Spécificité': ~ -0.46 -0.46 0.46 0.46 -0.46
                '@ Mesure Exactitude': ~ -0.46 -0.46 0.46 0.46 -0.46
              tips:
                '@ Mesure Rappel': ['FP : 40']
              shape:
                '@ Mesure Rappel': none
              size:
                '@ Mesure Rappel': 3.5
              opacity:
                '@ Mesure Rappel': 1
                '@ Mesure Taux de FP': 0.5
                '@ Mesure Spécificité': 0.06
                '@ Mesure Exactitude': 0.06
              texts:
                '@ Mesure Rappel': ['FP : 40']
              dashed:
                '@ Mesure Précision': false
              width:
                '@ Mesure Précision': 2.5
              silent:
                '@ Mesure Précision': true
            - type:
                '@ Mesure Rappel': area
                '@ Mesure Précision': points
                '@ Mesure Taux de FP': line
                '@ Mesure Spécificité': line
                '@ Mesure Exactitude': line
              colour:
                '@ Mesure Rappel': ['#d55e00', '#f5a031']
                '@ Mesure Précision': ['#1d2330', '#f1f3f7']
                '@ Mesure Taux de FP': ['#1d2330', '#f1f3f7']
                '@ Mesure Spécificité': ['#1d2330', '#f1f3f7']
                '@ Mesure Exactitude': ['#1d2330', '#f1f3f7']
              x:
                '@ Mesure Rappel': ~ -0.46 0.46 0.46 -0.46 -0.46
                '@ Mesure Précision': ~ 0.7
                '@ Mesure Taux de FP': |-
                  ~ 0.54 1.46 - 1.46 1.46 - 1.46 0.54
                  ~ - 0.54 0.54 -
                '@ Mesure Spécificité': |-
                  ~ 0.54 1.46 - 1.46 1.46 - 1.46 0.54
                  ~ - 0.54 0.54 -
                '@ Mesure Exactitude': |-
                  ~ 0.54 1.46 - 1.46 1.46 - 1.46 0.54
                  ~ - 0.54 0.54 -
              y:
                '@ Mesure Rappel': ~ 0.54 0.54 1.46 1.46 0.54
                '@ Mesure Précision': ~ 0.27
                '@ Mesure Taux de FP': |-
                  ~ -0.46 -0.46 - -0.46 0.46 - 0.46 0.46
                  ~ - 0.46 -0.46 -
                '@ Mesure Spécificité': |-
                  ~ -0.46 -0.46 - -0.46 0.46 - 0.46 0.46
                  ~ - 0.46 -0.46 -
                '@ Mesure Exactitude': |-
                  ~ -0.46 -0.46 - -0.46 0.46 - 0.46 0.46
                  ~ - 0.46 -0.46 -
              opacity:
                '@ Mesure Rappel': 0.06
                '@ Mesure Précision': 1
              tips:
                '@ Mesure Précision': ['FP : 40']
              shape:
                '@ Mesure Précision': none
              size:
                '@ Mesure Précision': 3.5
              texts:
                '@ Mesure Précision': ['FP : 40']
              dashed:
                '@ Mesure Taux de FP': false
                '@ Mesure Spécificité': false
                '@ Mesure Exactitude': false
              width:
                '@ Mesure Taux de FP': 2.5
                '@ Mesure Spécificité': 2.5
                '@ Mesure Exactitude': 2.5
              silent:
                '@ Mesure Taux de FP': true
                '@ Mesure Spécificité': true
                '@ Mesure Exactitude': true
            - type:
                '@ Mesure Rappel': line
                '@ Mesure Précision': area
                '@ Mesure Taux de FP': points
                '@ Mesure Spécificité': points
                '@ Mesure Exactitude': points
              colour:
                '@ Mesure Rappel': ['#1d2330', '#f1f3f7']
                '@ Mesure Précision': ['#d55e00', '#f5a031']
                '@ Mesure Taux de FP': ['#1d2330', '#f1f3f7']
                '@ Mesure Spécificité': ['#1d2330', '#f1f3f7']
                '@ Mesure Exactitude': ['#1d2330', '#f1f3f7']
              x:
                '@ Mesure Rappel': |-
                  ~ -0.46 0.46 - 0.46 0.46 - 0.46 -0.46
                  ~ - -0.46 -0.46 -
                '@ Mesure Précision': ~ -0.46 0.46 0.46 -0.46 -0.46
                '@ Mesure Taux de FP': ~ 0.7
                '@ Mesure Spécificité': ~ 0.7
                '@ Mesure Exactitude': ~ 0.7
              y:
                '@ Mesure Rappel': |-
                  ~ 0.54 0.54 - 0.54 1.46 - 1.46 1.46
                  ~ - 1.46 0.54 -
                '@ Mesure Précision': ~ 0.54 0.54 1.46 1.46 0.54
                '@ Mesure Taux de FP': ~ 0.27
                '@ Mesure Spécificité': ~ 0.27
                '@ Mesure Exactitude': ~ 0.27
              dashed:
                '@ Mesure Rappel': false
              width:
                '@ Mesure Rappel': 2.5
              silent:
                '@ Mesure Rappel': true
              opacity:
                '@ Mesure Précision': 0.06
                '@ Mesure Taux de FP': 1
                '@ Mesure Spécificité': 1
                '@ Mesure Exactitude': 1
              tips:
                '@ Mesure Taux de FP': ['FP : 40']
                '@ Mesure Spécificité': ['FP : 40']
                '@ Mesure Exactitude': ['FP : 40']
              shape:
                '@ Mesure Taux de FP': none
                '@ Mesure Spécificité': none
                '@ Mesure Exactitude': none
              size:
                '@ Mesure Taux de FP': 3.5
                '@ Mesure Spécificité': 3.5
                '@ Mesure Exactitude': 3.5
              texts:
                '@ Mesure Taux de FP': ['FP : 40']
                '@ Mesure Spécificité': ['FP : 40']
                '@ Mesure Exactitude': ['FP : 40']
            - type:
                '@ Mesure Rappel': points
                '@ Mesure Précision': points
                '@ Mesure Taux de FP': area
                '@ Mesure Spécificité': area
                '@ Mesure Exactitude': area
              colour:
                '@ Mesure Rappel': ['#1d2330', '#f1f3f7']
                '@ Mesure Précision': ['#1d2330', '#f1f3f7']
                '@ Mesure Taux de FP': ['#d55e00', '#f5a031']
                '@ Mesure Spécificité': ['#d55e00', '#f5a031']
                '@ Mesure Exactitude': ['#d55e00', '#f5a031']
              x:
                '@ Mesure Rappel': ~ -0.3
                '@ Mesure Précision': ~ -0.3
                '@ Mesure Taux de FP': ~ -0.46 0.46 0.46 -0.46 -0.46
                '@ Mesure Spécificité': ~ -0.46 0.46 0.46 -0.46 -0.46
                '@ Mesure Exactitude': ~ -0.46 0.46 0.46 -0.46 -0.46
              y:
                '@ Mesure Rappel': ~ 1.27
                '@ Mesure Précision': ~ 1.27
                '@ Mesure Taux de FP': ~ 0.54 0.54 1.46 1.46 0.54
                '@ Mesure Spécificité': ~ 0.54 0.54 1.46 1.46 0.54
                '@ Mesure Exactitude': ~ 0.54 0.54 1.46 1.46 0.54
              tips:
                '@ Mesure Rappel': ['FN : 47']
                '@ Mesure Précision': ['FN : 47']
              shape:
                '@ Mesure Rappel': none
                '@ Mesure Précision': none
              size:
                '@ Mesure Rappel': 3.5
                '@ Mesure Précision': 3.5
              opacity:
                '@ Mesure Rappel': 1
                '@ Mesure Précision': 1
                '@ Mesure Taux de FP': 0.06
                '@ Mesure Spécificité': 0.06
                '@ Mesure Exactitude': 0.06
              texts:
                '@ Mesure Rappel': ['FN : 47']
                '@ Mesure Précision': ['FN : 47']
            - type:
                '@ Mesure Rappel': area
                '@ Mesure Précision': area
                '@ Mesure Taux de FP': points
                '@ Mesure Spécificité': points
                '@ Mesure Exactitude': line
              colour:
                '@ Mesure Rappel': ['#d55e00', '#f5a031']
                '@ Mesure Précision': ['#d55e00', '#f5a031']
                '@ Mesure Taux de FP': ['#1d2330', '#f1f3f7']
                '@ Mesure Spécificité': ['#1d2330', '#f1f3f7']
                '@ Mesure Exactitude': ['#1d2330', '#f1f3f7']
              x:
                '@ Mesure Rappel': ~ 0.54 1.46 1.46 0.54 0.54
                '@ Mesure Précision': ~ 0.54 1.46 1.46 0.54 0.54
                '@ Mesure Taux de FP': ~ -0.3
                '@ Mesure Spécificité': ~ -0.3
                '@ Mesure Exactitude': |-
                  ~ -0.46 0.46 - 0.46 0.46 - 0.46 -0.46
                  ~ - -0.46 -0.46 -
              y:
                '@ Mesure Rappel': ~ 0.54 0.54 1.46 1.46 0.54
                '@ Mesure Précision': ~ 0.54 0.54 1.46 1.46 0.54
                '@ Mesure Taux de FP': ~ 1.27
                '@ Mesure Spécificité': ~ 1.27
                '@ Mesure Exactitude': |-
                  ~ 0.54 0.54 - 0.54 1.46 - 1.46 1.46
                  ~ - 1.46 0.54 -
              opacity:
                '@ Mesure Rappel': 0.5
                '@ Mesure Précision': 0.5
                '@ Mesure Taux de FP': 1
                '@ Mesure Spécificité': 1
              tips:
                '@ Mesure Taux de FP': ['FN : 47']
                '@ Mesure Spécificité': ['FN : 47']
              shape:
                '@ Mesure Taux de FP': none
                '@ Mesure Spécificité': none
              size:
                '@ Mesure Taux de FP': 3.5
                '@ Mesure Spécificité': 3.5
              texts:
                '@ Mesure Taux de FP': ['FN : 47']
                '@ Mesure Spécificité': ['FN : 47']
              dashed:
                '@ Mesure Exactitude': false
              width:
                '@ Mesure Exactitude': 2.5
              silent:
                '@ Mesure Exactitude': true
            - type:
                '@ Mesure Rappel': line
                '@ Mesure Précision': line
                '@ Mesure Taux de FP': area
                '@ Mesure Spécificité': area
                '@ Mesure Exactitude': points
              colour:
                '@ Mesure Rappel': ['#1d2330', '#f1f3f7']
                '@ Mesure Précision': ['#1d2330', '#f1f3f7']
                '@ Mesure Taux de FP': ['#d55e00', '#f5a031']
                '@ Mesure Spécificité': ['#d55e00', '#f5a031']
                '@ Mesure Exactitude': ['#1d2330', '#f1f3f7']
              x:
                '@ Mesure Rappel': |-
                  ~ 0.54 1.46 - 1.46 1.46 - 1.46 0.54
                  ~ - 0.54 0.54 -
                '@ Mesure Précision': |-
                  ~ 0.54 1.46 - 1.46 1.46 - 1.46 0.54
                  ~ - 0.54 0.54 -
                '@ Mesure Taux de FP': ~ 0.54 1.46 1.46 0.54 0.54
                '@ Mesure Spécificité': ~ 0.54 1.46 1.46 0.54 0.54
                '@ Mesure Exactitude': ~ -0.3
              y:
                '@ Mesure Rappel': |-
                  ~ 0.54 0.54 - 0.54 1.46 - 1.46 1.46
                  ~ - 1.46 0.54 -
                '@ Mesure Précision': |-
                  ~ 0.54 0.54 - 0.54 1.46 - 1.46 1.46
                  ~ - 1.46 0.54 -
                '@ Mesure Taux de FP': ~ 0.54 0.54 1.46 1.46 0.54
                '@ Mesure Spécificité': ~ 0.54 0.54 1.46 1.46 0.54
                '@ Mesure Exactitude': ~ 1.27
              dashed:
                '@ Mesure Rappel': false
                '@ Mesure Précision': false
              width:
                '@ Mesure Rappel': 2.5
                '@ Mesure Précision': 2.5
              silent:
                '@ Mesure Rappel': true
                '@ Mesure Précision': true
              opacity:
                '@ Mesure Taux de FP': 0.06
                '@ Mesure Spécificité': 0.06
                '@ Mesure Exactitude': 1
              tips:
                '@ Mesure Exactitude': ['FN : 47']
              shape:
                '@ Mesure Exactitude': none
              size:
                '@ Mesure Exactitude': 3.5
              texts:
                '@ Mesure Exactitude': ['FN : 47']
            - type:
                '@ Mesure Rappel': points
                '@ Mesure Précision': points
                '@ Mesure Taux de FP': points
                '@ Mesure Spécificité': points
                '@ Mesure Exactitude': area
              colour:
                '@ Mesure Rappel': ['#1d2330', '#f1f3f7']
                '@ Mesure Précision': ['#1d2330', '#f1f3f7']
                '@ Mesure Taux de FP': ['#1d2330', '#f1f3f7']
                '@ Mesure Spécificité': ['#1d2330', '#f1f3f7']
                '@ Mesure Exactitude': ['#d55e00', '#f5a031']
              x:
                '@ Mesure Rappel': ~ 0.7
                '@ Mesure Précision': ~ 0.7
                '@ Mesure Taux de FP': ~ 0.7
                '@ Mesure Spécificité': ~ 0.7
                '@ Mesure Exactitude': ~ 0.54 1.46 1.46 0.54 0.54
              y:
                '@ Mesure Rappel': ~ 1.27
                '@ Mesure Précision': ~ 1.27
                '@ Mesure Taux de FP': ~ 1.27
                '@ Mesure Spécificité': ~ 1.27
                '@ Mesure Exactitude': ~ 0.54 0.54 1.46 1.46 0.54
              tips:
                '@ Mesure Rappel': ['VP : 286']
                '@ Mesure Précision': ['VP : 286']
                '@ Mesure Taux de FP': ['VP : 286']
                '@ Mesure Spécificité': ['VP : 286']
              shape:
                '@ Mesure Rappel': none
                '@ Mesure Précision': none
                '@ Mesure Taux de FP': none
                '@ Mesure Spécificité': none
              size:
                '@ Mesure Rappel': 3.5
                '@ Mesure Précision': 3.5
                '@ Mesure Taux de FP': 3.5
                '@ Mesure Spécificité': 3.5
              opacity:
                '@ Mesure Rappel': 1
                '@ Mesure Précision': 1
                '@ Mesure Taux de FP': 1
                '@ Mesure Spécificité': 1
                '@ Mesure Exactitude': 0.5
              texts:
                '@ Mesure Rappel': ['VP : 286']
                '@ Mesure Précision': ['VP : 286']
                '@ Mesure Taux de FP': ['VP : 286']
                '@ Mesure Spécificité': ['VP : 286']
            - type:
                '@ Mesure Exactitude': line
              colour:
                '@ Mesure Exactitude': ['#1d2330', '#f1f3f7']
              x:
                '@ Mesure Exactitude': |-
                  ~ 0.54 1.46 - 1.46 1.46 - 1.46 0.54
                  ~ - 0.54 0.54 -
              y:
                '@ Mesure Exactitude': |-
                  ~ 0.54 0.54 - 0.54 1.46 - 1.46 1.46
                  ~ - 1.46 0.54 -
              dashed:
                '@ Mesure Exactitude': false
              width:
                '@ Mesure Exactitude': 2.5
              silent:
                '@ Mesure Exactitude': true
            - type:
                '@ Mesure Exactitude': points
              colour:
                '@ Mesure Exactitude': ['#1d2330', '#f1f3f7']
              x:
                '@ Mesure Exactitude': ~ 0.7
              y:
                '@ Mesure Exactitude': ~ 1.27
              tips:
                '@ Mesure Exactitude': ['VP : 286']
              shape:
                '@ Mesure Exactitude': none
              size:
                '@ Mesure Exactitude': 3.5
              opacity:
                '@ Mesure Exactitude': 1
              texts:
                '@ Mesure Exactitude': ['VP : 286']
      - - formula:
            tex:
              '@ Mesure Rappel': \frac{\mathrm{VP}}{\mathrm{VP + FN}} = \frac{@}{@}
              '@ Mesure Précision': \frac{\mathrm{VP}}{\mathrm{VP + FP}} = \frac{@}{@}
              '@ Mesure Taux de FP': \frac{\mathrm{FP}}{\mathrm{FP + VN}} = \frac{@}{@}
              '@ Mesure Spécificité': \frac{\mathrm{VN}}{\mathrm{FP + VN}} = \frac{@}{@}
              '@ Mesure Exactitude': \frac{\mathrm{VP + VN}}{n} = \frac{@}{@}
            slots:
              '@ Mesure Rappel': ['286', '333']
              '@ Mesure Précision': ['286', '326']
              '@ Mesure Taux de FP': ['40', '500']
              '@ Mesure Spécificité': ['460', '500']
              '@ Mesure Exactitude': ['746', '833']
      - - html:
            '@ Mesure Rappel': <p>Parmi les défauts, <b>85,89 %</b> sont signalés.</p>
            '@ Mesure Précision': <p>Parmi les clients signalés, <b>87,73 %</b> font défaut.</p>
            '@ Mesure Taux de FP': <p>Parmi les bons payeurs, <b>8,00 %</b> sont signalés à tort.</p>
            '@ Mesure Spécificité': <p>Parmi les bons payeurs, <b>92,00 %</b> sont laissés tranquilles.</p>
            '@ Mesure Exactitude': <p>Parmi tous les clients, <b>89,56 %</b> sont bien classés.</p>
- value: matrice.accuracy:.2%
  shows: 89,56 %
- value: metrics.confusion(defaut, risque_revenu).accuracy:.0%
  shows: 60 %
- value: matrice.recall:.2%
  shows: 85,89 %
- value: matrice.false_positive_rate:.2%
  shows: 8,00 %
- value: matrice.specificity:.2%
  shows: 92,00 %
- value: matrice.precision:.2%
  shows: 87,73 %
- value: dix.tp
  shows: '3'
- value: dix.fn
  shows: '1'
- value: dix.fp
  shows: '2'
- value: dix.tn
  shows: '4'
- value: dix.tp
  shows: '3'
- value: dix.tp + dix.fp
  shows: '5'
- value: dix.precision:.2f
  shows: 0,60
- value: dix.tp
  shows: '3'
- value: dix.tp + dix.fn
  shows: '4'
- value: dix.recall:.2f
  shows: 0,75
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: dix-cas
      kind: numeric
      steps:
      - label: VN
        value: 4.0
        written: '4'
        digits: 0
        percent: false
        wrong:
        - value: 6.0
          written: '6'
          message: Vous avez compté tous les négatifs. Ne gardez que ceux qui sont prédits 0.
        - value: 5.0
          written: '5'
          message: Vous avez compté toutes les prédictions 0, y compris celle qui est fausse.
      - label: FP
        value: 2.0
        written: '2'
        digits: 0
        percent: false
        wrong:
        - value: 1.0
          written: '1'
          message: C'est le nombre de faux négatifs. Un faux positif est prédit 1 alors qu'il vaut 0.
      - label: FN
        value: 1.0
        written: '1'
        digits: 0
        percent: false
        wrong:
        - value: 2.0
          written: '2'
          message: C'est le nombre de faux positifs. Un faux négatif est prédit 0 alors qu'il vaut 1.
      - label: VP
        value: 3.0
        written: '3'
        digits: 0
        percent: false
        wrong:
        - value: 4.0
          written: '4'
          message: Vous avez compté tous les positifs. Ne gardez que ceux qui sont prédits 1.
        - value: 5.0
          written: '5'
          message: Vous avez compté toutes les prédictions 1, y compris celles qui sont fausses.
      - label: Précision
        value: 0.6
        written: 0,60
        digits: 2
        percent: false
        wrong:
        - value: 0.75
          written: 0,75
          message: Vous avez calculé le rappel. Pour la précision, divisez par le nombre de cas prédits positifs.
        - value: 0.7
          written: 0,70
          message: Vous avez calculé l'exactitude, qui compte aussi les vrais négatifs.
        - value: 0.4
          written: 0,40
          message: C'est la part des alertes qui sont fausses. Mettez VP au numérateur.
      - label: Rappel
        value: 0.75
        written: 0,75
        digits: 2
        percent: false
        wrong:
        - value: 0.6
          written: 0,60
          message: Vous avez calculé la précision. Pour le rappel, divisez par le nombre de cas réellement positifs.
        - value: 0.25
          written: 0,25
          message: C'est le taux de faux négatifs, la part des positifs manqués.
        - value: 0.3
          written: 0,30
          message: Vous avez divisé par tous les cas, et non par les seuls positifs.
      markdown: |-
        - VN : …
        - FP : …
        - FN : …
        - VP : …
        - Précision : …
        - Rappel : …

        <details><summary>Réponse</summary>

        - VN : 4
        - FP : 2
        - FN : 1
        - VP : 3
        - Précision : 0,60
        - Rappel : 0,75

        </details>
- value: matrice.fn
  shows: '47'
- value: defaut.sum()
  shows: '333'
- value: matrice.false_negative_rate:.1%
  shows: 14,1 %
- value: matrice.fp
  shows: '40'
- value: matrice.fp + matrice.tn
  shows: '500'
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: quel-taux
      kind: choice
      options:
      - text: 'Le complément de la précision : la part des alertes qui sont fausses.'
        reason: Ce serait FP/(VP + FP), soit 40/326.
        correct: false
      - text: 'Le taux de faux négatifs : la part des défauts non signalés.'
        reason: Il a divisé FN par VP + FN. Ces clients sont des positifs, mais le modèle les a déclarés négatifs.
        correct: true
      - text: 'Le complément de l''exactitude : la part des décisions qui sont fausses.'
        reason: Ce serait (FP + FN)/$n$, soit 87/833.
        correct: false
      - text: 'Le taux de faux positifs : la part des bons payeurs signalés.'
        reason: Il faudrait pour cela diviser par le nombre de bons payeurs. Or le dénominateur compte les défauts.
        correct: false
      markdown: |-
        1. Le complément de la précision : la part des alertes qui sont fausses.
        2. Le taux de faux négatifs : la part des défauts non signalés.
        3. Le complément de l'exactitude : la part des décisions qui sont fausses.
        4. Le taux de faux positifs : la part des bons payeurs signalés.

        <details><summary>Réponse</summary>

        1. **Faux.** Ce serait FP/(VP + FP), soit 40/326.
        2. **Vrai.** Il a divisé FN par VP + FN. Ces clients sont des positifs, mais le modèle les a déclarés négatifs.
        3. **Faux.** Ce serait (FP + FN)/$n$, soit 87/833.
        4. **Faux.** Il faudrait pour cela diviser par le nombre de bons payeurs. Or le dénominateur compte les défauts.

        </details>
- value: matrice.f1:.3f
  shows: 0,868
- value: un_seul.f1:.3f
  shows: 0,006
- value: matrice.negative_predictive_value:.2%
  shows: 90,73 %
- value: matrice.balanced_accuracy:.2%
  shows: 88,94 %
- value: matrice.mcc:.3f
  shows: 0,782
- value: defaut.mean():.0%
  shows: 40 %
- value: (defaut == 0).sum()
  shows: '500'
- cell: alertes
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: prevalence
        kind: slider
        label: Prévalence
        texts:
        - 1 %
        - 2 %
        - 3 %
        - 4 %
        - 5 %
        - 6 %
        - 7 %
        - 8 %
        - 9 %
        - 10 %
        - 11 %
        - 12 %
        - 13 %
        - 14 %
        - 15 %
        - 16 %
        - 17 %
        - 18 %
        - 19 %
        - 20 %
        - 21 %
        - 22 %
        - 23 %
        - 24 %
        - 25 %
        - 26 %
        - 27 %
        - 28 %
        - 29 %
        - 30 %
        - 31 %
        - 32 %
        - 33 %
        - 34 %
        - 35 %
        - 36 %
        - 37 %
        - 38 %
        - 39 %
        - 40 %
        - 41 %
        - 42 %
        - 43 %
        - 44 %
        - 45 %
        - 46 %
        - 47 %
        - 48 %
        - 49 %
        - 50 %
        start: 39
        values: |-
          ~ 0.01 0.02 0.03 0.04 0.05 0.06 0.07 0.08
          ~ 0.09 0.1 0.11 0.12 0.13 0.14 0.15 0.16
          ~ 0.17 0.18 0.19 0.2 0.21 0.22 0.23 0.24
          ~ 0.25 0.26 0.27 0.28 0.29 0.3 0.31 0.32
          ~ 0.33 0.34 0.35 0.36 0.37 0.38 0.39 0.4
          ~ 0.41 0.42 0.43 0.44 0.45 0.46 0.47 0.48
          ~ 0.49 0.5
      views:
      - - chart:
            caption: Effet de la rareté
            alt: La précision part de zéro quand les positifs sont très rares, monte vite, puis atteint 91 % quand ils forment la moitié des cas.
            ratio: 1.1
            x:
              label: Prévalence
              min: 0.0
              max: 0.5
              ticks: [[0.0, 0 %], [0.25, 25 %], [0.5, 50 %]]
              percent: true
              log: false
              categorical: false
            y:
              label: Précision
              min: 0.0
              max: 1.0
              ticks: [[0.0, 0 %], [0.5, 50 %], [1.0, 100 %]]
              percent: true
              log: false
              categorical: false
            marks:
            - type: line
              colour: ['#7b2d6b', '#f0c6e4']
              x: |-
                ~ 0 0.00014363689 0.00057454754 0.001292732 0.0022981902 0.0035909221 0.0051709279 0.0070382074
                ~ 0.0091927607 0.011634588 0.014363689 0.017380063 0.020683712 0.024274634 0.02815283 0.032318299
                ~ 0.036771043 0.04151106 0.046538351 0.051852916 0.057454754 0.063343867 0.069520253 0.075983913
                ~ 0.082734846 0.089773054 0.097098535 0.10471129 0.11261132 0.12079862 0.1292732 0.13803505
                ~ 0.14708417 0.15642057 0.16604424 0.17595519 0.1861534 0.1966389 0.20741166 0.2184717
                ~ 0.22981902 0.24145361 0.25337547 0.2655846 0.27808101 0.29086469 0.30393565 0.31729388
                ~ 0.33093939 0.34487216 0.35909221 0.37359954 0.38839414 0.40347601 0.41884516 0.43450158
                ~ 0.45044527 0.46667624 0.48319448 0.5
              y: |-
                ~ 0 0.0015398942 0.0061338799 0.01370593 0.024132801 0.037248958 0.052852951 0.070714806
                ~ 0.090583942 0.11219715 0.1352862 0.15958479 0.18483452 0.2107898 0.23722162 0.26392022
                ~ 0.29069675 0.31738398 0.34383633 0.36992921 0.39555802 0.42063671 0.44509622 0.4688828
                ~ 0.49195626 0.51428833 0.53586103 0.55666518 0.57669904 0.59596703 0.61447866 0.63224755
                ~ 0.64929053 0.66562698 0.68127815 0.69626662 0.71061589 0.72434999 0.73749313 0.75006952
                ~ 0.76210312 0.77361747 0.78463561 0.79517994 0.80527218 0.81493328 0.82418343 0.83304202
                ~ 0.84152762 0.84965802 0.85745019 0.86492032 0.87208384 0.87895545 0.8855491 0.89187809
                ~ 0.89795501 0.90379185 0.90939998 0.91479017
              dashed: false
              width: 2.5
              silent: false
            - type: points
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Prévalence 1 %': ~ 0.01
                '@ Prévalence 2 %': ~ 0.02
                '@ Prévalence 3 %': ~ 0.03
                '@ Prévalence 4 %': ~ 0.04
                '@ Prévalence 5 %': ~ 0.05
                '@ Prévalence 6 %': ~ 0.06
                '@ Prévalence 7 %': ~ 0.07
                '@ Prévalence 8 %': ~ 0.08
                '@ Prévalence 9 %': ~ 0.09
                '@ Prévalence 10 %': ~ 0.1
                '@ Prévalence 11 %': ~ 0.11
                '@ Prévalence 12 %': ~ 0.12
                '@ Prévalence 13 %': ~ 0.13
                '@ Prévalence 14 %': ~ 0.14
                '@ Prévalence 15 %': ~ 0.15
                '@ Prévalence 16 %': ~ 0.16
                '@ Prévalence 17 %': ~ 0.17
                '@ Prévalence 18 %': ~ 0.18
                '@ Prévalence 19 %': ~ 0.19
                '@ Prévalence 20 %': ~ 0.2
                '@ Prévalence 21 %': ~ 0.21
                '@ Prévalence 22 %': ~ 0.22
                '@ Prévalence 23 %': ~ 0.23
                '@ Prévalence 24 %': ~ 0.24
                '@ Prévalence 25 %': ~ 0.25
                '@ Prévalence 26 %': ~ 0.26
                '@ Prévalence 27 %': ~ 0.27
                '@ Prévalence 28 %': ~ 0.28
                '@ Prévalence 29 %': ~ 0.29
                '@ Prévalence 30 %': ~ 0.3
                '@ Prévalence 31 %': ~ 0.31
                '@ Prévalence 32 %': ~ 0.32
                '@ Prévalence 33 %': ~ 0.33
                '@ Prévalence 34 %': ~ 0.34
                '@ Prévalence 35 %': ~ 0.35
                '@ Prévalence 36 %': ~ 0.36
                '@ Prévalence 37 %': ~ 0.37
                '@ Prévalence 38 %': ~ 0.38
                '@ Prévalence 39 %': ~ 0.39
                '@ Prévalence 40 %': ~ 0.4
                '@ Prévalence 41 %': ~ 0.41
                '@ Prévalence 42 %': ~ 0.42
                '@ Prévalence 43 %': ~ 0.43
                '@ Prévalence 44 %': ~ 0.44
                '@ Prévalence 45 %': ~ 0.45
                '@ Prévalence 46 %': ~ 0.46
                '@ Prévalence 47 %': ~ 0.47
                '@ Prévalence 48 %': ~ 0.48
                '@ Prévalence 49 %': ~ 0.49
                '@ Prévalence 50 %': ~ 0.5
              y:
                '@ Prévalence 1 %': ~ 0.097832631
                '@ Prévalence 2 %': ~ 0.17972049
                '@ Prévalence 3 %': ~ 0.24926788
                '@ Prévalence 4 %': ~ 0.3090689
                '@ Prévalence 5 %': ~ 0.36103817
                '@ Prévalence 6 %': ~ 0.40661965
                '@ Prévalence 7 %': ~ 0.44692288
                '@ Prévalence 8 %': ~ 0.4828145
                '@ Prévalence 9 %': ~ 0.51498127
                '@ Prévalence 10 %': ~ 0.54397444
                '@ Prévalence 11 %': ~ 0.57024158
                '@ Prévalence 12 %': ~ 0.59414991
                '@ Prévalence 13 %': ~ 0.6160035
                '@ Prévalence 14 %': ~ 0.63605632
                '@ Prévalence 15 %': ~ 0.65452215
                '@ Prévalence 16 %': ~ 0.67158221
                '@ Prévalence 17 %': ~ 0.68739114
                '@ Prévalence 18 %': ~ 0.7020817
                '@ Prévalence 19 %': ~ 0.71576851
                '@ Prévalence 20 %': ~ 0.72855105
                '@ Prévalence 21 %': ~ 0.74051607
                '@ Prévalence 22 %': ~ 0.75173956
                '@ Prévalence 23 %': ~ 0.76228839
                '@ Prévalence 24 %': ~ 0.77222162
                '@ Prévalence 25 %': ~ 0.7815916
                '@ Prévalence 26 %': ~ 0.79044493
                '@ Prévalence 27 %': ~ 0.79882318
                '@ Prévalence 28 %': ~ 0.8067636
                '@ Prévalence 29 %': ~ 0.81429963
                '@ Prévalence 30 %': ~ 0.8214614
                '@ Prévalence 31 %': ~ 0.82827611
                '@ Prévalence 32 %': ~ 0.8347684
                '@ Prévalence 33 %': ~ 0.84096061
                '@ Prévalence 34 %': ~ 0.84687308
                '@ Prévalence 35 %': ~ 0.85252436
                '@ Prévalence 36 %': ~ 0.85793137
                '@ Prévalence 37 %': ~ 0.86310961
                '@ Prévalence 38 %': ~ 0.86807331
                '@ Prévalence 39 %': ~ 0.87283552
                '@ Prévalence 40 %': ~ 0.87740827
                '@ Prévalence 41 %': ~ 0.88180265
                '@ Prévalence 42 %': ~ 0.88602889
                '@ Prévalence 43 %': ~ 0.89009646
                '@ Prévalence 44 %': ~ 0.89401414
                '@ Prévalence 45 %': ~ 0.89779006
                '@ Prévalence 46 %': ~ 0.90143177
                '@ Prévalence 47 %': ~ 0.9049463
                '@ Prévalence 48 %': ~ 0.90834021
                '@ Prévalence 49 %': ~ 0.9116196
                '@ Prévalence 50 %': ~ 0.91479017
              shape: circle
              size: 5.5
              opacity: 1
        - chart:
            caption: Sur cent alertes
            alt:
              '@ Prévalence 1 %': Sur cent alertes, 10 sont justifiées et 90 sont fausses.
              '@ Prévalence 2 %': Sur cent alertes, 18 sont justifiées et 82 sont fausses.
              '@ Prévalence 3 %': Sur cent alertes, 25 sont justifiées et 75 sont fausses.
              '@ Prévalence 4 %': Sur cent alertes, 31 sont justifiées et 69 sont fausses.
              '@ Prévalence 5 %': Sur cent alertes, 36 sont justifiées et 64 sont fausses.
              '@ Prévalence 6 %': Sur cent alertes, 41 sont justifiées et 59 sont fausses.
              '@ Prévalence 7 %': Sur cent alertes, 45 sont justifiées et 55 sont fausses.
              '@ Prévalence 8 %': Sur cent alertes, 48 sont justifiées et 52 sont fausses.
              '@ Prévalence 9 %': Sur cent alertes, 51 sont justifiées et 49 sont fausses.
              '@ Prévalence 10 %': Sur cent alertes, 54 sont justifiées et 46 sont fausses.
              '@ Prévalence 11 %': Sur cent alertes, 57 sont justifiées et 43 sont fausses.
              '@ Prévalence 12 %': Sur cent alertes, 59 sont justifiées et 41 sont fausses.
              '@ Prévalence 13 %': Sur cent alertes, 62 sont justifiées et 38 sont fausses.
              '@ Prévalence 14 %': Sur cent alertes, 64 sont justifiées et 36 sont fausses.
              '@ Prévalence 15 %': Sur cent alertes, 65 sont justifiées et 35 sont fausses.
              '@ Prévalence 16 %': Sur cent alertes, 67 sont justifiées et 33 sont fausses.
              '@ Prévalence 17 %': Sur cent alertes, 69 sont justifiées et 31 sont fausses.
              '@ Prévalence 18 %': Sur cent alertes, 70 sont justifiées et 30 sont fausses.
              '@ Prévalence 19 %': Sur cent alertes, 72 sont justifiées et 28 sont fausses.
              '@ Prévalence 20 %': Sur cent alertes, 73 sont justifiées et 27 sont fausses.
              '@ Prévalence 21 %': Sur cent alertes, 74 sont justifiées et 26 sont fausses.
              '@ Prévalence 22 %': Sur cent alertes, 75 sont justifiées et 25 sont fausses.
              '@ Prévalence 23 %': Sur cent alertes, 76 sont justifiées et 24 sont fausses.
              '@ Prévalence 24 %': Sur cent alertes, 77 sont justifiées et 23 sont fausses.
              '@ Prévalence 25 %': Sur cent alertes, 78 sont justifiées et 22 sont fausses.
              '@ Prévalence 26 %': Sur cent alertes, 79 sont justifiées et 21 sont fausses.
              '@ Prévalence 27 %': Sur cent alertes, 80 sont justifiées et 20 sont fausses.
              '@ Prévalence 28 %': Sur cent alertes, 81 sont justifiées et 19 sont fausses.
              '@ Prévalence 29 %': Sur cent alertes, 81 sont justifiées et 19 sont fausses.
              '@ Prévalence 30 %': Sur cent alertes, 82 sont justifiées et 18 sont fausses.
              '@ Prévalence 31 %': Sur cent alertes, 83 sont justifiées et 17 sont fausses.
              '@ Prévalence 32 %': Sur cent alertes, 83 sont justifiées et 17 sont fausses.
              '@ Prévalence 33 %': Sur cent alertes, 84 sont justifiées et 16 sont fausses.
              '@ Prévalence 34 %': Sur cent alertes, 85 sont justifiées et 15 sont fausses.
              '@ Prévalence 35 %': Sur cent alertes, 85 sont justifiées et 15 sont fausses.
              '@ Prévalence 36 %': Sur cent alertes, 86 sont justifiées et 14 sont fausses.
              '@ Prévalence 37 %': Sur cent alertes, 86 sont justifiées et 14 sont fausses.
              '@ Prévalence 38 %': Sur cent alertes, 87 sont justifiées et 13 sont fausses.
              '@ Prévalence 39 %': Sur cent alertes, 87 sont justifiées et 13 sont fausses.
              '@ Prévalence 40 %': Sur cent alertes, 88 sont justifiées et 12 sont fausses.
              '@ Prévalence 41 %': Sur cent alertes, 88 sont justifiées et 12 sont fausses.
              '@ Prévalence 42 %': Sur cent alertes, 89 sont justifiées et 11 sont fausses.
              '@ Prévalence 43 %': Sur cent alertes, 89 sont justifiées et 11 sont fausses.
              '@ Prévalence 44 %': Sur cent alertes, 89 sont justifiées et 11 sont fausses.
              '@ Prévalence 45 %': Sur cent alertes, 90 sont justifiées et 10 sont fausses.
              '@ Prévalence 46 %': Sur cent alertes, 90 sont justifiées et 10 sont fausses.
              '@ Prévalence 47 %': Sur cent alertes, 90 sont justifiées et 10 sont fausses.
              '@ Prévalence 48 %': Sur cent alertes, 91 sont justifiées et 9 sont fausses.
              '@ Prévalence 49 %': Sur cent alertes, 91 sont justifiées et 9 sont fausses.
              '@ Prévalence 50 %': Sur cent alertes, 91 sont justifiées et 9 sont fausses.
            ratio: 1.1
            x:
              min: -0.7
              max: 9.7
              percent: false
              log: false
              categorical: false
            y:
              min: -0.7
              max: 9.7
              percent: false
              log: false
              categorical: false
            marks:
            - type: points
              label: FP
              colour: ['#0072b2', '#56b4e9']
              x:
                '@ Prévalence 1 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9
                '@ Prévalence 2 %': |-
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9
                '@ Prévalence 3 %': |-
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9
                '@ Prévalence 4 %': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9
                '@ Prévalence 5 %': |-
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                '@ Prévalence 6 %': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9
                '@ Prévalence 7 %': |-
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9
                '@ Prévalence 8 %': |-
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9
                '@ Prévalence 9 %': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9
                '@ Prévalence 10 %': |-
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9
                '@ Prévalence 11 %': |-
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9
                '@ Prévalence 12 %': |-
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9
                '@ Prévalence 13 %': |-
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9
                '@ Prévalence 14 %': |-
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9
                '@ Prévalence 15 %': |-
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9
                '@ Prévalence 16 %': |-
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9
                '@ Prévalence 17 %': |-
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9
                '@ Prévalence 18 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9
                '@ Prévalence 19 %': |-
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9
                '@ Prévalence 20 %': |-
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9
                '@ Prévalence 21 %': |-
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9
                '@ Prévalence 22 %': |-
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9
                '@ Prévalence 23 %': |-
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                '@ Prévalence 24 %': |-
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9
                '@ Prévalence 25 %': |-
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9
                '@ Prévalence 26 %': |-
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9
                '@ Prévalence 27 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9
                '@ Prévalence 28 %': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9
                '@ Prévalence 29 %': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9
                '@ Prévalence 30 %': |-
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9
                '@ Prévalence 31 %': |-
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9
                '@ Prévalence 32 %': |-
                  ~ 3 4 5 6 7 8 9 0
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9
                '@ Prévalence 33 %': |-
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                '@ Prévalence 34 %': |-
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9
                '@ Prévalence 35 %': |-
                  ~ 5 6 7 8 9 0 1 2
                  ~ 3 4 5 6 7 8 9
                '@ Prévalence 36 %': |-
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9
                '@ Prévalence 37 %': |-
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9
                '@ Prévalence 38 %': |-
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9
                '@ Prévalence 39 %': |-
                  ~ 7 8 9 0 1 2 3 4
                  ~ 5 6 7 8 9
                '@ Prévalence 40 %': |-
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9
                '@ Prévalence 41 %': |-
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9
                '@ Prévalence 42 %': |-
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9
                '@ Prévalence 43 %': |-
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9
                '@ Prévalence 44 %': |-
                  ~ 9 0 1 2 3 4 5 6
                  ~ 7 8 9
                '@ Prévalence 45 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9
                '@ Prévalence 46 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9
                '@ Prévalence 47 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9
                '@ Prévalence 48 %': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9
                '@ Prévalence 49 %': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9
                '@ Prévalence 50 %': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9
              y:
                '@ Prévalence 1 %': |-
                  ~ 1 1 1 1 1 1 1 1
                  ~ 1 1 2 2 2 2 2 2
                  ~ 2 2 2 2 3 3 3 3
                  ~ 3 3 3 3 3 3 4 4
                  ~ 4 4 4 4 4 4 4 4
                  ~ 5 5 5 5 5 5 5 5
                  ~ 5 5 6 6 6 6 6 6
                  ~ 6 6 6 6 7 7 7 7
                  ~ 7 7 7 7 7 7 8 8
                  ~ 8 8 8 8 8 8 8 8
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9 9
                '@ Prévalence 2 %': |-
                  ~ 1 1 2 2 2 2 2 2
                  ~ 2 2 2 2 3 3 3 3
                  ~ 3 3 3 3 3 3 4 4
                  ~ 4 4 4 4 4 4 4 4
                  ~ 5 5 5 5 5 5 5 5
                  ~ 5 5 6 6 6 6 6 6
                  ~ 6 6 6 6 7 7 7 7
                  ~ 7 7 7 7 7 7 8 8
                  ~ 8 8 8 8 8 8 8 8
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9 9
                '@ Prévalence 3 %': |-
                  ~ 2 2 2 2 2 3 3 3
                  ~ 3 3 3 3 3 3 3 4
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 5 5 5 5 5 5 5
                  ~ 5 5 5 6 6 6 6 6
                  ~ 6 6 6 6 6 7 7 7
                  ~ 7 7 7 7 7 7 7 8
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 9 9 9 9 9 9 9
                  ~ 9 9 9
                '@ Prévalence 4 %': |-
                  ~ 3 3 3 3 3 3 3 3
                  ~ 3 4 4 4 4 4 4 4
                  ~ 4 4 4 5 5 5 5 5
                  ~ 5 5 5 5 5 6 6 6
                  ~ 6 6 6 6 6 6 6 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 7 8 8 8 8 8 8 8
                  ~ 8 8 8 9 9 9 9 9
                  ~ 9 9 9 9 9
                '@ Prévalence 5 %': |-
                  ~ 3 3 3 3 4 4 4 4
                  ~ 4 4 4 4 4 4 5 5
                  ~ 5 5 5 5 5 5 5 5
                  ~ 6 6 6 6 6 6 6 6
                  ~ 6 6 7 7 7 7 7 7
                  ~ 7 7 7 7 8 8 8 8
                  ~ 8 8 8 8 8 8 9 9
                  ~ 9 9 9 9 9 9 9 9
                '@ Prévalence 6 %': |-
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 5 5 5 5 5 5 5
                  ~ 5 5 5 6 6 6 6 6
                  ~ 6 6 6 6 6 7 7 7
                  ~ 7 7 7 7 7 7 7 8
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 9 9 9 9 9 9 9
                  ~ 9 9 9
                '@ Prévalence 7 %': |-
                  ~ 4 4 4 4 4 5 5 5
                  ~ 5 5 5 5 5 5 5 6
                  ~ 6 6 6 6 6 6 6 6
                  ~ 6 7 7 7 7 7 7 7
                  ~ 7 7 7 8 8 8 8 8
                  ~ 8 8 8 8 8 9 9 9
                  ~ 9 9 9 9 9 9 9
                '@ Prévalence 8 %': |-
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 8 9 9 9 9 9 9
                  ~ 9 9 9 9
                '@ Prévalence 9 %': |-
                  ~ 5 5 5 5 5 5 5 5
                  ~ 5 6 6 6 6 6 6 6
                  ~ 6 6 6 7 7 7 7 7
                  ~ 7 7 7 7 7 8 8 8
                  ~ 8 8 8 8 8 8 8 9
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9
                '@ Prévalence 10 %': |-
                  ~ 5 5 5 5 5 5 6 6
                  ~ 6 6 6 6 6 6 6 6
                  ~ 7 7 7 7 7 7 7 7
                  ~ 7 7 8 8 8 8 8 8
                  ~ 8 8 8 8 9 9 9 9
                  ~ 9 9 9 9 9 9
                '@ Prévalence 11 %': |-
                  ~ 5 5 5 6 6 6 6 6
                  ~ 6 6 6 6 6 7 7 7
                  ~ 7 7 7 7 7 7 7 8
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 9 9 9 9 9 9 9
                  ~ 9 9 9
                '@ Prévalence 12 %': |-
                  ~ 5 6 6 6 6 6 6 6
                  ~ 6 6 6 7 7 7 7 7
                  ~ 7 7 7 7 7 8 8 8
                  ~ 8 8 8 8 8 8 8 9
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9
                '@ Prévalence 13 %': |-
                  ~ 6 6 6 6 6 6 6 6
                  ~ 7 7 7 7 7 7 7 7
                  ~ 7 7 8 8 8 8 8 8
                  ~ 8 8 8 8 9 9 9 9
                  ~ 9 9 9 9 9 9
                '@ Prévalence 14 %': |-
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 8 9 9 9 9 9 9
                  ~ 9 9 9 9
                '@ Prévalence 15 %': |-
                  ~ 6 6 6 6 6 7 7 7
                  ~ 7 7 7 7 7 7 7 8
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 9 9 9 9 9 9 9
                  ~ 9 9 9
                '@ Prévalence 16 %': |-
                  ~ 6 6 6 7 7 7 7 7
                  ~ 7 7 7 7 7 8 8 8
                  ~ 8 8 8 8 8 8 8 9
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9
                '@ Prévalence 17 %': |-
                  ~ 6 7 7 7 7 7 7 7
                  ~ 7 7 7 8 8 8 8 8
                  ~ 8 8 8 8 8 9 9 9
                  ~ 9 9 9 9 9 9 9
                '@ Prévalence 18 %': |-
                  ~ 7 7 7 7 7 7 7 7
                  ~ 7 7 8 8 8 8 8 8
                  ~ 8 8 8 8 9 9 9 9
                  ~ 9 9 9 9 9 9
                '@ Prévalence 19 %': |-
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 8 9 9 9 9 9 9
                  ~ 9 9 9 9
                '@ Prévalence 20 %': |-
                  ~ 7 7 7 7 7 7 7 8
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 9 9 9 9 9 9 9
                  ~ 9 9 9
                '@ Prévalence 21 %': |-
                  ~ 7 7 7 7 7 7 8 8
                  ~ 8 8 8 8 8 8 8 8
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9 9
                '@ Prévalence 22 %': |-
                  ~ 7 7 7 7 7 8 8 8
                  ~ 8 8 8 8 8 8 8 9
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9
                '@ Prévalence 23 %': |-
                  ~ 7 7 7 7 8 8 8 8
                  ~ 8 8 8 8 8 8 9 9
                  ~ 9 9 9 9 9 9 9 9
                '@ Prévalence 24 %': |-
                  ~ 7 7 7 8 8 8 8 8
                  ~ 8 8 8 8 8 9 9 9
                  ~ 9 9 9 9 9 9 9
                '@ Prévalence 25 %': |-
                  ~ 7 7 8 8 8 8 8 8
                  ~ 8 8 8 8 9 9 9 9
                  ~ 9 9 9 9 9 9
                '@ Prévalence 26 %': |-
                  ~ 7 8 8 8 8 8 8 8
                  ~ 8 8 8 9 9 9 9 9
                  ~ 9 9 9 9 9
                '@ Prévalence 27 %': |-
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 8 9 9 9 9 9 9
                  ~ 9 9 9 9
                '@ Prévalence 28 %': |-
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 9 9 9 9 9 9 9
                  ~ 9 9 9
                '@ Prévalence 29 %': |-
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 9 9 9 9 9 9 9
                  ~ 9 9 9
                '@ Prévalence 30 %': |-
                  ~ 8 8 8 8 8 8 8 8
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9 9
                '@ Prévalence 31 %': |-
                  ~ 8 8 8 8 8 8 8 9
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9
                '@ Prévalence 32 %': |-
                  ~ 8 8 8 8 8 8 8 9
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9
                '@ Prévalence 33 %': |-
                  ~ 8 8 8 8 8 8 9 9
                  ~ 9 9 9 9 9 9 9 9
                '@ Prévalence 34 %': |-
                  ~ 8 8 8 8 8 9 9 9
                  ~ 9 9 9 9 9 9 9
                '@ Prévalence 35 %': |-
                  ~ 8 8 8 8 8 9 9 9
                  ~ 9 9 9 9 9 9 9
                '@ Prévalence 36 %': |-
                  ~ 8 8 8 8 9 9 9 9
                  ~ 9 9 9 9 9 9
                '@ Prévalence 37 %': |-
                  ~ 8 8 8 8 9 9 9 9
                  ~ 9 9 9 9 9 9
                '@ Prévalence 38 %': |-
                  ~ 8 8 8 9 9 9 9 9
                  ~ 9 9 9 9 9
                '@ Prévalence 39 %': |-
                  ~ 8 8 8 9 9 9 9 9
                  ~ 9 9 9 9 9
                '@ Prévalence 40 %': |-
                  ~ 8 8 9 9 9 9 9 9
                  ~ 9 9 9 9
                '@ Prévalence 41 %': |-
                  ~ 8 8 9 9 9 9 9 9
                  ~ 9 9 9 9
                '@ Prévalence 42 %': |-
                  ~ 8 9 9 9 9 9 9 9
                  ~ 9 9 9
                '@ Prévalence 43 %': |-
                  ~ 8 9 9 9 9 9 9 9
                  ~ 9 9 9
                '@ Prévalence 44 %': |-
                  ~ 8 9 9 9 9 9 9 9
                  ~ 9 9 9
                '@ Prévalence 45 %': |-
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9 9
                '@ Prévalence 46 %': |-
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9 9
                '@ Prévalence 47 %': |-
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9 9
                '@ Prévalence 48 %': |-
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9
                '@ Prévalence 49 %': |-
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9
                '@ Prévalence 50 %': |-
                  ~ 9 9 9 9 9 9 9 9
                  ~ 9
              shape: circle
              size: 4
              opacity: 1
            - type: points
              label: VP
              colour: ['#d55e00', '#f5a031']
              x:
                '@ Prévalence 1 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9
                '@ Prévalence 2 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7
                '@ Prévalence 3 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4
                '@ Prévalence 4 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0
                '@ Prévalence 5 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5
                '@ Prévalence 6 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0
                '@ Prévalence 7 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4
                '@ Prévalence 8 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                '@ Prévalence 9 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0
                '@ Prévalence 10 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3
                '@ Prévalence 11 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6
                '@ Prévalence 12 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8
                '@ Prévalence 13 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1
                '@ Prévalence 14 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                '@ Prévalence 15 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4
                '@ Prévalence 16 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6
                '@ Prévalence 17 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8
                '@ Prévalence 18 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9
                '@ Prévalence 19 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                '@ Prévalence 20 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2
                '@ Prévalence 21 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3
                '@ Prévalence 22 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4
                '@ Prévalence 23 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5
                '@ Prévalence 24 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6
                '@ Prévalence 25 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7
                '@ Prévalence 26 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8
                '@ Prévalence 27 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                '@ Prévalence 28 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0
                '@ Prévalence 29 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0
                '@ Prévalence 30 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1
                '@ Prévalence 31 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2
                '@ Prévalence 32 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2
                '@ Prévalence 33 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3
                '@ Prévalence 34 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4
                '@ Prévalence 35 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4
                '@ Prévalence 36 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5
                '@ Prévalence 37 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5
                '@ Prévalence 38 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6
                '@ Prévalence 39 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6
                '@ Prévalence 40 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                '@ Prévalence 41 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                '@ Prévalence 42 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8
                '@ Prévalence 43 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8
                '@ Prévalence 44 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8
                '@ Prévalence 45 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9
                '@ Prévalence 46 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9
                '@ Prévalence 47 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9
                '@ Prévalence 48 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0
                '@ Prévalence 49 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0
                '@ Prévalence 50 %': |-
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0 1 2 3 4 5
                  ~ 6 7 8 9 0 1 2 3
                  ~ 4 5 6 7 8 9 0 1
                  ~ 2 3 4 5 6 7 8 9
                  ~ 0 1 2 3 4 5 6 7
                  ~ 8 9 0
              y:
                '@ Prévalence 1 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0
                '@ Prévalence 2 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1
                '@ Prévalence 3 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2
                '@ Prévalence 4 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3
                '@ Prévalence 5 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3
                '@ Prévalence 6 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4
                '@ Prévalence 7 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4
                '@ Prévalence 8 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                '@ Prévalence 9 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5
                '@ Prévalence 10 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5
                '@ Prévalence 11 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5
                '@ Prévalence 12 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5
                '@ Prévalence 13 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6
                '@ Prévalence 14 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                '@ Prévalence 15 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6
                '@ Prévalence 16 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6
                '@ Prévalence 17 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6
                '@ Prévalence 18 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6
                '@ Prévalence 19 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                '@ Prévalence 20 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7
                '@ Prévalence 21 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7
                '@ Prévalence 22 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7
                '@ Prévalence 23 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7
                '@ Prévalence 24 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7
                '@ Prévalence 25 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7
                '@ Prévalence 26 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7
                '@ Prévalence 27 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                '@ Prévalence 28 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8
                '@ Prévalence 29 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8
                '@ Prévalence 30 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8
                '@ Prévalence 31 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8
                '@ Prévalence 32 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8
                '@ Prévalence 33 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8
                '@ Prévalence 34 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8
                '@ Prévalence 35 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8
                '@ Prévalence 36 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8
                '@ Prévalence 37 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8
                '@ Prévalence 38 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8
                '@ Prévalence 39 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8
                '@ Prévalence 40 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                '@ Prévalence 41 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                '@ Prévalence 42 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8
                '@ Prévalence 43 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8
                '@ Prévalence 44 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8
                '@ Prévalence 45 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 8
                '@ Prévalence 46 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 8
                '@ Prévalence 47 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 8
                '@ Prévalence 48 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 8 9
                '@ Prévalence 49 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 8 9
                '@ Prévalence 50 %': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 1 1 1 1 1 1
                  ~ 1 1 1 1 2 2 2 2
                  ~ 2 2 2 2 2 2 3 3
                  ~ 3 3 3 3 3 3 3 3
                  ~ 4 4 4 4 4 4 4 4
                  ~ 4 4 5 5 5 5 5 5
                  ~ 5 5 5 5 6 6 6 6
                  ~ 6 6 6 6 6 6 7 7
                  ~ 7 7 7 7 7 7 7 7
                  ~ 8 8 8 8 8 8 8 8
                  ~ 8 8 9
              shape: triangle
              size: 4
              opacity: 1
      - - html:
            '@ Prévalence 1 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>10 %</b>.</p>
            '@ Prévalence 2 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>18 %</b>.</p>
            '@ Prévalence 3 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>25 %</b>.</p>
            '@ Prévalence 4 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>31 %</b>.</p>
            '@ Prévalence 5 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>36 %</b>.</p>
            '@ Prévalence 6 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>41 %</b>.</p>
            '@ Prévalence 7 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>45 %</b>.</p>
            '@ Prévalence 8 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>48 %</b>.</p>
            '@ Prévalence 9 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>51 %</b>.</p>
            '@ Prévalence 10 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>54 %</b>.</p>
            '@ Prévalence 11 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>57 %</b>.</p>
            '@ Prévalence 12 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>59 %</b>.</p>
            '@ Prévalence 13 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>62 %</b>.</p>
            '@ Prévalence 14 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>64 %</b>.</p>
            '@ Prévalence 15 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>65 %</b>.</p>
            '@ Prévalence 16 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>67 %</b>.</p>
            '@ Prévalence 17 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>69 %</b>.</p>
            '@ Prévalence 18 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>70 %</b>.</p>
            '@ Prévalence 19 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>72 %</b>.</p>
            '@ Prévalence 20 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>73 %</b>.</p>
            '@ Prévalence 21 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>74 %</b>.</p>
            '@ Prévalence 22 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>75 %</b>.</p>
            '@ Prévalence 23 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>76 %</b>.</p>
            '@ Prévalence 24 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>77 %</b>.</p>
            '@ Prévalence 25 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>78 %</b>.</p>
            '@ Prévalence 26 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>79 %</b>.</p>
            '@ Prévalence 27 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>80 %</b>.</p>
            '@ Prévalence 28 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>81 %</b>.</p>
            '@ Prévalence 29 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>81 %</b>.</p>
            '@ Prévalence 30 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>82 %</b>.</p>
            '@ Prévalence 31 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>83 %</b>.</p>
            '@ Prévalence 32 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>83 %</b>.</p>
            '@ Prévalence 33 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>84 %</b>.</p>
            '@ Prévalence 34 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>85 %</b>.</p>
            '@ Prévalence 35 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>85 %</b>.</p>
            '@ Prévalence 36 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>86 %</b>.</p>
            '@ Prévalence 37 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>86 %</b>.</p>
            '@ Prévalence 38 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>87 %</b>.</p>
            '@ Prévalence 39 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>87 %</b>.</p>
            '@ Prévalence 40 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>88 %</b>.</p>
            '@ Prévalence 41 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>88 %</b>.</p>
            '@ Prévalence 42 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>89 %</b>.</p>
            '@ Prévalence 43 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>89 %</b>.</p>
            '@ Prévalence 44 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>89 %</b>.</p>
            '@ Prévalence 45 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>90 %</b>.</p>
            '@ Prévalence 46 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>90 %</b>.</p>
            '@ Prévalence 47 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>90 %</b>.</p>
            '@ Prévalence 48 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>91 %</b>.</p>
            '@ Prévalence 49 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>91 %</b>.</p>
            '@ Prévalence 50 %': <p>Avec le même rappel et le même taux de faux positifs, la précision vaut <b>91 %</b>.</p>
- value: bascule:.1%
  shows: 8,5 %
- cell: tables.scores(
  shows:
    html:
      text: |-
        Un même modèle, deux prévalences
        Mesure | Échantillon | Clientèle
        Exactitude | 89,56 % | 87,75 %
        Rappel | 85,89 % | 85,89 %
        Précision | 87,73 % | 19,54 %
        Taux de faux positifs | 8,00 % | 12,19 %
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td>
        <tr> <th scope="row"> <td> <td> ×3
- value: clientele.n
  shows: 10 000
- value: defaut_tous.mean():.2%
  shows: 3,33 %
- value: clientele.false_positive_rate:.1%
  shows: 12,2 %
- value: clientele.precision:.1%
  shows: 19,5 %
- value: clientele.tp
  shows: '286'
- value: clientele.fp
  shows: 1 178
- value: attendue:.0%
  shows: 27 %
- value: 1 - defaut_tous.mean():.2%
  shows: 96,67 %
- value: depistage.tp + depistage.fn
  shows: '100'
- value: depistage.tp
  shows: '90'
- value: depistage.fp + depistage.tn
  shows: 9 900
- value: depistage.fp
  shows: '495'
- value: depistage.tp
  shows: '90'
- value: depistage.tp + depistage.fp
  shows: '585'
- value: depistage.precision:.1%
  shows: 15,4 %
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: depistage
      kind: numeric
      steps:
      - label: Faux positifs
        value: 495.0
        written: '495'
        digits: 0
        percent: false
        wrong:
        - value: 500.0
          written: '500'
          message: Le taux de faux positifs s'applique aux seules personnes saines.
        - value: 10.0
          written: '10'
          message: Ce sont les faux négatifs, les malades que le test manque.
      - label: Part des malades
        value: 0.15384615
        written: 15,4 %
        digits: 1
        percent: true
        wrong:
        - value: 0.9
          written: 90,0 %
          message: C'est la sensibilité, la part des tests positifs parmi les malades. On demande l'inverse.
        - value: 0.95
          written: 95,0 %
          message: C'est la spécificité. Le complément du taux de faux positifs n'est pas la précision.
        - value: 0.94736842
          written: 94,7 %
          message: Ce serait juste s'il y avait autant de malades que de personnes saines.
        - value: 0.18181818
          written: 18,2 %
          message: Divisez par tous les tests positifs, les vrais comme les faux.
      markdown: |-
        - Faux positifs : …
        - Part des malades : …

        <details><summary>Réponse</summary>

        - Faux positifs : 495
        - Part des malades : 15,4 %

        </details>
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: deux-taux
      kind: code
      function: deux_taux
      calls:
      - deux_taux(np.array([0, 0, 0, 1, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.3, 0.4, 0.6, 0.7, 0.9]), 0.5)
      - deux_taux(np.array([0, 0, 0, 1, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.3, 0.4, 0.6, 0.7, 0.9]), 0.3)
      - deux_taux(np.array([0, 0, 0, 1, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.3, 0.4, 0.6, 0.7, 0.9]), 0.8)
      solution: |-
        import numpy as np


        def deux_taux(y, p, seuil):
            """Le rappel et le taux de faux positifs, en signalant p ≥ seuil."""
            signale = p >= seuil
            return np.mean(signale[y == 1]), np.mean(signale[y == 0])
      starter: |-
        import numpy as np


        def deux_taux(y, p, seuil):
            """Le rappel et le taux de faux positifs, en signalant p ≥ seuil."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def deux_taux(y, p, seuil):
              return np.mean(y[p >= seuil] == 1), np.mean(y[p >= seuil] == 0)
        message: 'Vous divisez par le nombre de cas signalés : vous obtenez la précision et son complément.'
      - source: |-
          import numpy as np


          def deux_taux(y, p, seuil):
              return np.mean((p >= seuil) & (y == 1)), np.mean((p >= seuil) & (y == 0))
        message: Vous divisez par le nombre total de cas. Chaque taux se calcule dans une seule classe réelle.
      - source: |-
          import numpy as np


          def deux_taux(y, p, seuil):
              return np.mean(p[y == 1] > seuil), np.mean(p[y == 0] > seuil)
        message: 'Un cas dont la probabilité est égale au seuil est signalé : écrivez `>=`.'
      - source: |-
          import numpy as np


          def deux_taux(y, p, seuil):
              return np.mean(p[y == 1] >= seuil), np.mean(p[y == 1] < seuil)
        message: Votre second nombre est le taux de faux négatifs. Les faux positifs sont parmi les cas où `y` vaut 0.
      markdown: |-
        Résultats attendus :

        - `deux_taux(np.array([0, 0, 0, 1, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.3, 0.4, 0.6, 0.7, 0.9]), 0.5)` : `(0.666667, 0.2)`
        - `deux_taux(np.array([0, 0, 0, 1, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.3, 0.4, 0.6, 0.7, 0.9]), 0.3)` : `(1.0, 0.6)`
        - `deux_taux(np.array([0, 0, 0, 1, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.3, 0.4, 0.6, 0.7, 0.9]), 0.8)` : `(0.333333, 0.0)`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def deux_taux(y, p, seuil):
            """Le rappel et le taux de faux positifs, en signalant p ≥ seuil."""
            signale = p >= seuil
            return np.mean(signale[y == 1]), np.mean(signale[y == 0])
        ```

        </details>
      check:
        name: deux_taux
        cases:
        - call: deux_taux(np.array([0, 0, 0, 1, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.3, 0.4, 0.6, 0.7, 0.9]), 0.5)
          expected: ~ 0.66666667 0.2
        - call: deux_taux(np.array([0, 0, 0, 1, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.3, 0.4, 0.6, 0.7, 0.9]), 0.3)
          expected: ~ 1 0.6
        - call: deux_taux(np.array([0, 0, 0, 1, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.3, 0.4, 0.6, 0.7, 0.9]), 0.8)
          expected: ~ 0.33333333 0
        hidden:
        - call: deux_taux(np.array([1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1]), np.array([0.6, 0.95, 0.7, 0.65, 0.55, 0.55, 0.9, 0.3, 0.8, 0.65, 0.05]), 0.55)
          expected: ~ 0.85714286 0.75
        - call: deux_taux(np.array([1, 1, 0, 1, 0, 1, 0, 1, 0, 0, 0, 1]), np.array([0.45, 0.4, 0.05, 0.05, 0.15, 0.05, 0.65, 0.5, 0.65, 0.25, 0.6, 0.75]), 0.15)
          expected: ~ 0.66666667 0.83333333
        - call: deux_taux(np.array([1, 1, 0, 0, 1, 1, 1, 1, 1]), np.array([0.15, 0.55, 0.7, 0.85, 0.5, 0.4, 0.3, 0.45, 0.5]), 0.3)
          expected: ~ 0.85714286 1
        - call: deux_taux(np.array([0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0]), np.array([0.05, 0.1, 0.4, 0.8, 0.4, 0.75, 0.35, 0.25, 0.8, 0.85, 0.1, 0.1]), 0.8)
          expected: ~ 0 0.3
        - call: deux_taux(np.array([0, 1, 0, 1, 1, 0, 0, 1]), np.array([0.05, 0.55, 0.4, 0.95, 0.2, 0.9, 0.1, 0.6]), 0.2)
          expected: ~ 1 0.5
        - call: deux_taux(np.array([0, 1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0]), np.array([0.9, 0.4, 0.45, 0.5, 0.95, 0.2, 0.5, 0.05, 0.45, 0.9, 0.6, 0.35]), 0.35)
          expected: ~ 0.75 0.875
        - call: deux_taux(np.array([1, 1, 1, 1, 1, 1, 0, 1, 1, 0]), np.array([0.3, 0.7, 0.75, 0.7, 0.9, 0.9, 0.2, 0.15, 0.15, 0.7]), 0.7)
          expected: ~ 0.625 0.5
        - call: deux_taux(np.array([1, 0, 1, 1, 0, 1, 0, 0, 1, 1, 1, 1]), np.array([0.25, 0.5, 0.35, 0.25, 0.85, 0.8, 0.15, 0.9, 0.95, 0.3, 0.45, 0.55]), 0.9)
          expected: ~ 0.125 0.25
        mistakes:
        - message: 'Vous divisez par le nombre de cas signalés : vous obtenez la précision et son complément.'
          results:
          - ~ 0.66666667 0.33333333
          - ~ 0.5 0.5
          - ~ 1 0
          - ~ 0.66666667 0.33333333
          - ~ 0.44444444 0.55555556
          - ~ 0.75 0.25
          - ~ 0 1
          - ~ 0.66666667 0.33333333
          - ~ 0.3 0.7
          - ~ 0.83333333 0.16666667
          - ~ 0.5 0.5
        - message: Vous divisez par le nombre total de cas. Chaque taux se calcule dans une seule classe réelle.
          results:
          - ~ 0.25 0.125
          - ~ 0.375 0.375
          - ~ 0.125 0
          - ~ 0.54545455 0.27272727
          - ~ 0.33333333 0.41666667
          - ~ 0.66666667 0.22222222
          - ~ 0 0.25
          - ~ 0.5 0.25
          - ~ 0.25 0.58333333
          - ~ 0.5 0.1
          - ~ 0.083333333 0.083333333
        - message: 'Un cas dont la probabilité est égale au seuil est signalé : écrivez `>=`.'
          results:
          - ~ 0.66666667 0.2
          - ~ 0.66666667 0.4
          - ~ 0.33333333 0
          - ~ 0.57142857 0.75
          - ~ 0.66666667 0.66666667
          - ~ 0.71428571 1
          - ~ 0 0.1
          - ~ 0.75 0.5
          - ~ 0.75 0.75
          - ~ 0.375 0
          - ~ 0.125 0
        - message: Votre second nombre est le taux de faux négatifs. Les faux positifs sont parmi les cas où `y` vaut 0.
          results:
          - ~ 0.66666667 0.33333333
          - ~ 1 0
          - ~ 0.33333333 0.66666667
          - ~ 0.85714286 0.14285714
          - ~ 0.66666667 0.33333333
          - ~ 0.85714286 0.14285714
          - ~ 0 1
          - ~ 1 0
          - ~ 0.75 0.25
          - ~ 0.625 0.375
          - ~ 0.125 0.875
- cell: print(confusion_matrix(defaut, decision))
  shows:
    printed: |-
      [[460 40]
      [ 47 286]]
- cell: print(classification_report(defaut, decision, digits=4))
  shows:
    printed: |-
      precision recall f1-score support

      0 0.9073 0.9200 0.9136 500
      1 0.8773 0.8589 0.8680 333

      accuracy 0.8956 833
      macro avg 0.8923 0.8894 0.8908 833
      weighted avg 0.8953 0.8956 0.8954 833
- cell: print(resultat.pred_table(threshold=0.5))
  shows:
    printed: |-
      [[460. 40.]
      [ 47. 286.]]
- value: fraude.tp
  shows: '30'
- value: fraude.tp + fraude.fn
  shows: '40'
- value: fraude.recall:.2%
  shows: 75,00 %
- value: fraude.fp
  shows: '60'
- value: fraude.fp + fraude.tn
  shows: '960'
- value: fraude.false_positive_rate:.2%
  shows: 6,25 %
- value: fraude.tp
  shows: '30'
- value: fraude.tp + fraude.fp
  shows: '90'
- value: fraude.precision:.2%
  shows: 33,33 %
- value: fraude.accuracy:.0%
  shows: 93 %
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: matrice-brute
      kind: numeric
      steps:
      - label: Taux de vrais positifs
        value: 0.75
        written: 75,00 %
        digits: 2
        percent: true
        wrong:
        - value: 0.9375
          written: 93,75 %
          message: Vous avez pris la classe 0 pour la classe positive. Les vrais positifs sont en bas à droite.
        - value: 0.33333333
          written: 33,33 %
          message: VP/(VP + FP) est la précision. Un taux se calcule sur une ligne.
      - label: Taux de faux positifs
        value: 0.0625
        written: 6,25 %
        digits: 2
        percent: true
        wrong:
        - value: 0.66666667
          written: 66,67 %
          message: FP/(VP + FP) est la part des alertes qui sont fausses. Divisez par le nombre de négatifs.
        - value: 0.25
          written: 25,00 %
          message: C'est le taux de faux négatifs. Les négatifs sont sur la première ligne.
      - label: Précision
        value: 0.33333333
        written: 33,33 %
        digits: 2
        percent: true
        wrong:
        - value: 0.93
          written: 93,00 %
          message: Vous avez calculé l'exactitude. La précision ne porte que sur les alertes.
        - value: 0.98901099
          written: 98,90 %
          message: Vous avez pris la classe 0 pour la classe positive. Les vrais positifs sont en bas à droite.
        - value: 0.75
          written: 75,00 %
          message: Vous avez calculé le rappel. Les alertes sont dans la seconde colonne.
      markdown: |-
        - Taux de vrais positifs : …
        - Taux de faux positifs : …
        - Précision : …

        <details><summary>Réponse</summary>

        - Taux de vrais positifs : 75,00 %
        - Taux de faux positifs : 6,25 %
        - Précision : 33,33 %

        </details>
