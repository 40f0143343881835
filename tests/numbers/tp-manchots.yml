# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: print(brut.iloc[0].to_string())
  shows:
    printed: |-
      344 manchots
      species Adelie
      island Torgersen
      bill_length_mm 39.1
      bill_depth_mm 18.7
      flipper_length_mm 181.0
      body_mass_g 3750.0
      sex male
      year 2007
- cell: effectifs.to_frame()
  shows:
  - printed: |-
      bill_length_mm 2
      bill_depth_mm 2
      flipper_length_mm 2
      body_mass_g 2
      sex 11
  - html:
      text: |-
        <div> | count
        species |
        Adelie | 146
        Gentoo | 119
        Chinstrap | 68
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th>
        <tr> <th> <th>
        <tbody> <tr> <th> <td>
        <tr> <th> <td> ×2
- value: manquantes["sex"]
  shows: '11'
- value: manquantes["body_mass_g"]
  shows: '2'
- value: 1 - len(manchots) / len(brut):.0%
  shows: 3 %
- value: len(manchots)
  shows: '333'
- value: effectifs["Chinstrap"]
  shows: '68'
- cell: print("\n".join(X.columns))
  shows:
  - html:
      text: |-
        <div> island | Biscoe | Dream | Torgersen
        species | | |
        Adelie | 44 | 55 | 47
        Chinstrap | 0 | 68 | 0
        Gentoo | 119 | 0 | 0
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th> <th>
        <tr> <th> <th> <th> <th>
        <tbody> <tr> <th> <td> <td> <td>
        <tr> <th> <td> <td> <td> ×2
  - printed: |-
      bill_length_mm
      bill_depth_mm
      flipper_length_mm
      body_mass_g
      year
      sex_male
- value: X.shape[1]
  shows: '6'
- cell: identification.bills(X_app, y_app)
  shows:
    chart:
      caption: Le bec de chaque manchot, selon son espèce
      alt: 'Adélie : bec long de 39 mm et haut de 18 mm en moyenne. À jugulaire : bec long de 49 mm et haut de 18 mm en moyenne. Papou : bec long de 48 mm et haut de 15 mm en moyenne.'
      ratio: 1.4
      x:
        label: Longueur du bec (mm)
        min: 31.775
        max: 60.925
        ticks:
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
        min: 12.695
        max: 21.605
        ticks: [[14.0, '14'], [16.0, '16'], [18.0, '18'], [20.0, '20']]
        percent: false
        log: false
        categorical: false
      marks:
      - type: points
        label: Adélie
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 34 39.1 41 37.6 38.6 36.6 43.2 37.7
          ~ 37.3 39.6 38.1 37.8 37.7 37.8 35.7 40.3
          ~ 39.5 35.7 38.1 39.6 38.6 40.7 39.2 44.1
          ~ 40.1 35.9 41.5 35 36.2 36 41.1 39.3
          ~ 39.2 39.7 36.5 39.5 35.5 37.6 39.7 39
          ~ 41.6 38.8 41.3 42.2 40.5 35.6 40.9 37.3
          ~ 40.3 37.2 38.2 38.1 42.1 44.1 41.8 36.8
          ~ 41.1 40.6 40.5 40.6 45.6 36.5 39.8 38.5
          ~ 36.7 35.5 42.9 36 33.1 38.6 42.3 35.7
          ~ 38.7 40.2 35.9 39 38.2 39.2 39 35
          ~ 41.1 38.1 36 35.2 34.5 39.6 37.9 37.6
          ~ 41.1 42.5 37.8 38.9 36 41.1 40.6 34.4
          ~ 39.6 40.2 36.7 40.8 38.9 37.2
        y: |-
          ~ 17.1 18.7 20 19.3 21.2 17.8 18.5 16
          ~ 17.8 18.8 16.5 20 18.7 18.3 18 18.5
          ~ 17.8 16.9 18.6 17.2 17 17 21.1 18
          ~ 18.9 19.2 18.3 17.9 17.2 18.5 19 20.6
          ~ 19.6 17.7 16.6 17.4 17.5 19.1 17.9 17.5
          ~ 18 17.6 21.1 19.5 18.9 17.5 18.9 20.5
          ~ 18 18.1 18.1 17 19.1 19.7 19.4 18.5
          ~ 19.1 19 17.9 17.2 20.3 18 19.1 17.9
          ~ 18.8 16.2 17.6 17.1 16.1 17.2 21.2 17
          ~ 19 20.1 16.6 17.1 20 18.6 18.7 17.9
          ~ 17.5 17.6 17.9 15.9 18.1 17.7 18.6 17
          ~ 18.1 20.7 18.1 17.8 17.8 17.6 18.8 18.4
          ~ 20.7 17 19.3 18.9 18.8 19.4
        shape: circle
        size: 3
        opacity: 0.8
      - type: points
        label: À jugulaire
        colour: ['#d55e00', '#f5a031']
        x: |-
          ~ 49 47 52.8 51 49.5 43.5 52 51.5
          ~ 48.1 55.8 50.9 53.5 49.7 46.6 46.7 46.4
          ~ 46.8 46 48.5 46.4 45.7 51.3 50.8 49.8
          ~ 45.2 47.6 46.5 50.5 40.9 46.2 52 50.6
          ~ 47.5 54.2 42.4 58 50.2 49.6 50.1 45.5
          ~ 50 46.9 45.6 46.1 51.4 49.3 51.3 52.2
        y: |-
          ~ 19.6 17.3 20 18.8 19 18.1 19 18.7
          ~ 16.4 19.8 19.1 19.9 18.6 17.8 17.9 17.8
          ~ 16.5 18.9 17.5 18.6 17 19.9 19 17.3
          ~ 17.8 18.3 17.9 19.6 16.6 17.5 20.7 19.4
          ~ 16.8 20.8 17.3 17.8 18.8 18.2 17.9 17
          ~ 19.5 16.6 19.4 18.2 19 19.9 18.2 18.8
        shape: triangle
        size: 3
        opacity: 0.8
      - type: points
        label: Papou
        colour: ['#009e73', '#2fbf94']
        x: |-
          ~ 46.1 43.4 46.2 49.6 45.3 44 49.4 42.9
          ~ 44.9 49.8 48.4 47.7 51.1 46.8 47.4 50.4
          ~ 49.3 45.1 44.4 50.1 49.5 45.8 48.5 49.1
          ~ 46.9 47.2 46.7 52.5 59.6 46.1 49 55.9
          ~ 51.1 47.5 50 48.7 50.5 45.2 49.8 48.8
          ~ 45 53.4 45.2 45.4 45.2 49.5 44.5 54.3
          ~ 43.8 49.6 50 43.2 48.7 46.4 47.5 46.2
          ~ 45.5 43.3 50.5 47.8 46.4 51.5 50 45.5
          ~ 46.5 41.7 45.2 46.2 44.9 47.6 46.6 48.2
          ~ 52.1 48.4 42 45.8 43.5 42.8 48.7 50.8
          ~ 49.2 43.5 50.4
        y: |-
          ~ 13.2 14.4 14.9 15 13.8 13.6 15.8 13.1
          ~ 13.8 16.8 14.6 15 16.5 16.1 14.6 15.7
          ~ 15.7 14.5 17.3 15 16.2 14.2 15 14.5
          ~ 14.6 15.5 15.3 15.6 17 15.1 16.1 17
          ~ 16.3 15 15.9 15.7 15.9 16.4 15.9 16.2
          ~ 15.4 15.8 14.8 14.6 15.8 16.1 14.7 15.7
          ~ 13.9 16 16.3 14.5 15.1 15.6 14.2 14.5
          ~ 15 13.4 15.2 15 15 16.3 15.3 13.7
          ~ 14.5 14.7 13.8 14.1 13.3 14.5 14.2 15.6
          ~ 17 14.4 13.5 14.6 14.2 14.2 14.1 15.7
          ~ 15.2 15.2 15.3
        shape: square
        size: 3
        opacity: 0.8
- value: len(y_app)
  shows: '233'
- cell: print("Erreurs, un contre un :", fautes(contre_un))
  shows:
    printed: |-
      Erreurs, un contre tous : 2
      Erreurs, un contre un : 2
- value: len(y_app)
  shows: '233'
- value: nombre
  shows: '2'
- value: 8 * 7 // 2
  shows: '28'
- cell: exercises.numeric(
  shows:
    exercise:
      name: nombre-de-modeles
      kind: numeric
      steps:
      - label: Un contre tous
        value: 8.0
        written: '8'
        digits: 0
        percent: false
        wrong:
        - value: 7.0
          written: '7'
          message: 'Il n''y a pas de classe de référence ici : chaque espèce a son modèle.'
        - value: 1.0
          written: '1'
          message: C'est la régression multinomiale qui n'ajuste qu'un modèle.
      - label: Un contre un
        value: 28.0
        written: '28'
        digits: 0
        percent: false
        wrong:
        - value: 56.0
          written: '56'
          message: Vous comptez chaque paire deux fois.
        - value: 8.0
          written: '8'
          message: C'est le nombre d'espèces. Comptez les paires d'espèces.
      markdown: |-
        - Un contre tous : …
        - Un contre un : …

        <details><summary>Réponse</summary>

        - Un contre tous : 8
        - Un contre un : 28

        </details>
- cell: print(textwrap.fill(diagnostic, 40))
  shows:
    printed: |-
      Ensemble, les colonnes « bill_depth_mm »
      et « body_mass_g » séparent les deux
      classes (séparation complète ou quasi
      complète) : la vraisemblance augmente
      toujours quand les coefficients
      grandissent, et il n'existe pas
      d'estimation finie. Retirez une colonne
      en cause ou ajoutez une pénalité
      (penalty=1).
- cell: exercises.choice(
  shows:
    exercise:
      name: separation
      kind: choice
      options:
      - text: La variable n'apporte rien, et l'on peut la retirer du modèle.
        reason: Vous risquez de retirer celle qui sépare les classes. Cette p-valeur vient d'un calcul qui n'a pas abouti.
        correct: false
      - text: La p-valeur est trompeuse, et la variable peut être très utile.
        reason: Elle vient du test de Wald, qui suppose un maximum de vraisemblance atteint pour des coefficients finis.
        correct: true
      - text: Le calcul est inachevé, et quelques itérations de plus suffiront.
        reason: 'Le coefficient continuerait de grandir : il n''y a pas de maximum à atteindre.'
        correct: false
      - text: Le modèle est parfait, et ne se trompera sur aucun nouveau cas.
        reason: La séparation ne concerne que les lignes observées. Un nouveau cas peut tomber du mauvais côté.
        correct: false
      markdown: |-
        1. La variable n'apporte rien, et l'on peut la retirer du modèle.
        2. La p-valeur est trompeuse, et la variable peut être très utile.
        3. Le calcul est inachevé, et quelques itérations de plus suffiront.
        4. Le modèle est parfait, et ne se trompera sur aucun nouveau cas.

        <details><summary>Réponse</summary>

        1. **Faux.** Vous risquez de retirer celle qui sépare les classes. Cette p-valeur vient d'un calcul qui n'a pas abouti.
        2. **Vrai.** Elle vient du test de Wald, qui suppose un maximum de vraisemblance atteint pour des coefficients finis.
        3. **Faux.** Le coefficient continuerait de grandir : il n'y a pas de maximum à atteindre.
        4. **Faux.** La séparation ne concerne que les lignes observées. Un nouveau cas peut tomber du mauvais côté.

        </details>
- cell: 'print(f"Avec toutes les variables : {perte(X.columns):.3f}")'
  shows:
    printed: 'Avec toutes les variables : 0.077'
- cell: tables.table(
  shows:
    html:
      text: |-
        Élimination pas à pas, en validation croisée
        Variable retirée | Il en reste | Perte
        aucune | 6 | 0,077
        year | 5 | 0,076
        flipper_length_mm | 4 | 0,082
        sex_male | 3 | 0,094
        bill_depth_mm | 2 | 0,209
        body_mass_g | 1 | 0,541
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td>
        <tr> <th scope="row"> <td> <td>
        <tr class="highlight-row"> <th scope="row"> <td> <td>
        <tr> <th scope="row"> <td> <td> ×3
- value: lien:.2f
  shows: 0,87
- value: len(retenues)
  shows: '4'
- value: pertes[rang]:.3f
  shows: 0,082
- value: pertes[0]:.3f
  shows: 0,077
- value: pertes[rang + 1]:.3f
  shows: 0,094
- cell: tables.table(
  shows:
  - html:
      text: |-
        Matrice du jeu de test
        | Prédiction
        Réalité | Adelie | Chinstrap | Gentoo
        Adelie | <b>44</b> | <b>0</b> | <b>0</b>
        Chinstrap | <b>2</b> | <b>18</b> | <b>0</b>
        Gentoo | <b>0</b> | <b>0</b> | <b>36</b>
      markup: |-
        <table class="lesson-table matrix"> <caption>
        <thead> <tr> <td> <th scope="colgroup" colspan="3">
        <tr> <th scope="col"> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td style="background:#0072b26a"> <td style="background:#0072b210"> <td style="background:#0072b210">
        <tr> <th scope="row"> <td style="background:#0072b219"> <td style="background:#0072b261"> <td style="background:#0072b210">
        <tr> <th scope="row"> <td style="background:#0072b210"> <td style="background:#0072b210"> <td style="background:#0072b26a">
  - printed: 'Exactitude : 0.980'
  - html:
      text: |-
        Mesures par espèce, sur le test
        Espèce | Rappel | Précision
        Adelie | 100,0 % | 95,7 %
        Chinstrap | 90,0 % | 100,0 %
        Gentoo | 100,0 % | 100,0 %
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td>
        <tr> <th scope="row"> <td> <td> ×2
- value: justes.sum()
  shows: '98'
- value: len(y_test)
  shows: '100'
- value: matrice[1, 0]
  shows: '2'
- value: rappels[1]:.1%
  shows: 90,0 %
- value: precisions[0]:.1%
  shows: 95,7 %
- cell: 'for espece in especes:'
  shows:
  - chart:
      caption: Probabilité d'être un manchot Adélie, selon l'espèce réelle
      alt: Un point par oiseau. Adélie, de 0,58 à 1,00 ; À jugulaire, de 0,00 à 0,51 ; Papou, de 0,00 à 0,07.
      ratio: 2.6
      x:
        label: Probabilité annoncée
        min: -0.03
        max: 1.03
        ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
        percent: false
        log: false
        categorical: false
      y:
        min: -0.5
        max: 2.5
        ticks: [[0.0, Adélie], [1.0, À jugulaire], [2.0, Papou]]
        percent: false
        log: false
        categorical: true
      marks:
      - type: points
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 0.82961154 0.94927209 0.57856583 0.96617913 0.98735626 0.8608185 0.96701527 0.94821942
          ~ 0.99652352 0.97509855 0.69296252 0.92913592 0.97920902 0.95206811 0.95258759 0.99255947
          ~ 0.98617671 0.99919262 0.99563627 0.97312322 0.97022151 0.96602563 0.60519745 0.97188615
          ~ 0.9568944 0.97678773 0.98999947 0.99291566 0.97355612 0.86191827 0.85205587 0.94291173
          ~ 0.75483224 0.89093791 0.98544455 0.95194104 0.9518985 0.97625201 0.94894304 0.98045482
          ~ 0.99741776 0.88883624 0.98019166 0.94062285
        y: |-
          ~ -0.25 0.059016994 -0.013932023 -0.20491503 0.031152949 -0.15983006 0.14918694 0.076237921
          ~ -0.1876941 0.12132289 0.048373876 0.16640786 0.093458848 0.020509831 0.13854382 -0.24342219
          ~ 0.065594803 -0.1253882 0.18362879 -0.0073542138 0.11067977 -0.22620126 0.0098667131 0.1279007
          ~ 0.24593469 0.17298567 -0.017997332 0.02708764 -0.045861377 -0.23684438 0.072172612 -0.11881039
          ~ 0.1902066 0.044308567 -0.14667444 0.16234256 -0.21962346 0.089393539 0.20742753 -0.17453848
          ~ -0.12945351 -0.011419523 0.033665449 -0.15731756
        tips:
        - Adélie, 0,83
        - Adélie, 0,95
        - Adélie, 0,58
        - Adélie, 0,97
        - Adélie, 0,99
        - Adélie, 0,86
        - Adélie, 0,97
        - Adélie, 0,95
        - Adélie, 1,00
        - Adélie, 0,98
        - Adélie, 0,69
        - Adélie, 0,93
        - Adélie, 0,98
        - Adélie, 0,95
        - Adélie, 0,95
        - Adélie, 0,99
        - Adélie, 0,99
        - Adélie, 1,00
        - Adélie, 1,00
        - Adélie, 0,97
        - Adélie, 0,97
        - Adélie, 0,97
        - Adélie, 0,61
        - Adélie, 0,97
        - Adélie, 0,96
        - Adélie, 0,98
        - Adélie, 0,99
        - Adélie, 0,99
        - Adélie, 0,97
        - Adélie, 0,86
        - Adélie, 0,85
        - Adélie, 0,94
        - Adélie, 0,75
        - Adélie, 0,89
        - Adélie, 0,99
        - Adélie, 0,95
        - Adélie, 0,95
        - Adélie, 0,98
        - Adélie, 0,95
        - Adélie, 0,98
        - Adélie, 1,00
        - Adélie, 0,89
        - Adélie, 0,98
        - Adélie, 0,94
        shape: circle
        size: 3
        opacity: 0.65
      - type: points
        colour: ['#d55e00', '#f5a031']
        x: |-
          ~ 0.020287147 0.078228507 0.11825175 0.020321807 0.031118798 0.075986685 0.016510518 0.2876886
          ~ 0.04405956 0.50200013 0.14522405 0.0068190034 0.0060386012 0.083214105 0.0022220777 0.50927208
          ~ 0.050616822 0.060502771 0.0052347179 0.17901403
        y: |-
          ~ 0.86803399 0.95820393 1.1942719 0.93033989 0.97542486 1.2114928 0.82952683 0.94756081
          ~ 0.80166278 0.91969677 1.2287138 1.0377308 1.0828157 0.89183272 1.1000367 0.90905365
          ~ 0.83610463 0.99922359 0.89841053 1.0615295
        tips:
        - À jugulaire, 0,02
        - À jugulaire, 0,08
        - À jugulaire, 0,12
        - À jugulaire, 0,02
        - À jugulaire, 0,03
        - À jugulaire, 0,08
        - À jugulaire, 0,02
        - À jugulaire, 0,29
        - À jugulaire, 0,04
        - À jugulaire, 0,50
        - À jugulaire, 0,15
        - À jugulaire, 0,01
        - À jugulaire, 0,01
        - À jugulaire, 0,08
        - À jugulaire, 0,00
        - À jugulaire, 0,51
        - À jugulaire, 0,05
        - À jugulaire, 0,06
        - À jugulaire, 0,01
        - À jugulaire, 0,18
        shape: triangle
        size: 3
        opacity: 0.65
      - type: points
        colour: ['#009e73', '#2fbf94']
        x: |-
          ~ 0.0010132657 0.0027364123 0.0047750232 0.00061285318 0.00049544138 0.070301426 0.018077166 0.0049276126
          ~ 3.9505185e-05 0.018772388 0.0014546042 0.00067551806 0.0077426032 0.0043438792 0.00062920934 0.010643822
          ~ 0.0015316142 0.0028877835 0.018175581 0.0010726629 0.0093610159 0.0045953493 0.004691304 0.038046218
          ~ 0.0018704495 0.0020839715 0.0034582832 0.0019987988 0.00028102659 0.0012949768 0.00030424069 0.011360462
          ~ 0.0019694716 0.00069353611 0.0046706467 0.038261471
        y: |-
          ~ 2.177051 2.104102 1.913119 2.222136 1.7672209 1.8852549 2.0032889 2.2393569
          ~ 1.8573909 1.7844419 1.9024758 1.8467478 2.1557647 1.9647817 2.2008497 1.8188837
          ~ 1.9369177 2.0549517 1.8639687 1.7910197 2.2180706 2.1451216 1.8082406 2.1172576
          ~ 1.9262746 2.2352916 1.9713595 2.0164445 2.1344785 1.9434955 1.7525125 2.1795635
          ~ 1.7975975 2.1066145 1.9156315 2.2246485
        tips:
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,07
        - Papou, 0,02
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,02
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,01
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,01
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,02
        - Papou, 0,00
        - Papou, 0,01
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,04
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,01
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,04
        shape: square
        size: 3
        opacity: 0.65
  - chart:
      caption: Probabilité d'être un manchot à jugulaire, selon l'espèce réelle
      alt: Un point par oiseau. Adélie, de 0,00 à 0,42 ; À jugulaire, de 0,47 à 0,99 ; Papou, de 0,00 à 0,08.
      ratio: 2.6
      x:
        label: Probabilité annoncée
        min: -0.03
        max: 1.03
        ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
        percent: false
        log: false
        categorical: false
      y:
        min: -0.5
        max: 2.5
        ticks: [[0.0, Adélie], [1.0, À jugulaire], [2.0, Papou]]
        percent: false
        log: false
        categorical: true
      marks:
      - type: points
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 0.17022772 0.047890519 0.42113044 0.032728639 0.011936993 0.13876751 0.031819353 0.048571502
          ~ 0.0027972662 0.0027191865 0.28769667 0.0086301815 0.020578879 0.046090994 0.0011055382 0.0058614441
          ~ 0.0007376706 0.00045192028 0.0037528339 0.011060563 0.020332083 0.027605204 0.39211083 0.011296142
          ~ 0.0031792564 0.00035901649 0.0073959661 0.0050370197 0.025055796 0.12648301 0.087975529 0.053706043
          ~ 0.24439614 0.097492795 0.0081798009 0.023116864 0.045299066 0.016425686 0.031858679 0.015860271
          ~ 0.00035201521 0.11022695 0.013607354 0.058124114
        y: |-
          ~ -0.25 0.059016994 -0.013932023 -0.20491503 0.031152949 -0.15983006 0.14918694 0.076237921
          ~ -0.1876941 0.12132289 0.048373876 0.16640786 0.093458848 0.020509831 0.13854382 -0.24342219
          ~ 0.065594803 -0.1253882 0.18362879 -0.0073542138 0.11067977 -0.22620126 0.0098667131 0.1279007
          ~ 0.24593469 0.17298567 -0.017997332 0.02708764 -0.045861377 -0.23684438 0.072172612 -0.11881039
          ~ 0.1902066 0.044308567 -0.14667444 0.16234256 -0.21962346 0.089393539 0.20742753 -0.17453848
          ~ -0.12945351 -0.011419523 0.033665449 -0.15731756
        tips:
        - Adélie, 0,17
        - Adélie, 0,05
        - Adélie, 0,42
        - Adélie, 0,03
        - Adélie, 0,01
        - Adélie, 0,14
        - Adélie, 0,03
        - Adélie, 0,05
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,29
        - Adélie, 0,01
        - Adélie, 0,02
        - Adélie, 0,05
        - Adélie, 0,00
        - Adélie, 0,01
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,01
        - Adélie, 0,02
        - Adélie, 0,03
        - Adélie, 0,39
        - Adélie, 0,01
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,01
        - Adélie, 0,01
        - Adélie, 0,03
        - Adélie, 0,13
        - Adélie, 0,09
        - Adélie, 0,05
        - Adélie, 0,24
        - Adélie, 0,10
        - Adélie, 0,01
        - Adélie, 0,02
        - Adélie, 0,05
        - Adélie, 0,02
        - Adélie, 0,03
        - Adélie, 0,02
        - Adélie, 0,00
        - Adélie, 0,11
        - Adélie, 0,01
        - Adélie, 0,06
        shape: circle
        size: 3
        opacity: 0.65
      - type: points
        colour: ['#d55e00', '#f5a031']
        x: |-
          ~ 0.85077478 0.88798626 0.88138813 0.97284965 0.96498287 0.72580713 0.98098706 0.70578666
          ~ 0.95468709 0.46860787 0.84992393 0.92968239 0.98257685 0.88887918 0.9705413 0.48056244
          ~ 0.94328163 0.89759982 0.98888744 0.81812133
        y: |-
          ~ 0.86803399 0.95820393 1.1942719 0.93033989 0.97542486 1.2114928 0.82952683 0.94756081
          ~ 0.80166278 0.91969677 1.2287138 1.0377308 1.0828157 0.89183272 1.1000367 0.90905365
          ~ 0.83610463 0.99922359 0.89841053 1.0615295
        tips:
        - À jugulaire, 0,85
        - À jugulaire, 0,89
        - À jugulaire, 0,88
        - À jugulaire, 0,97
        - À jugulaire, 0,96
        - À jugulaire, 0,73
        - À jugulaire, 0,98
        - À jugulaire, 0,71
        - À jugulaire, 0,95
        - À jugulaire, 0,47
        - À jugulaire, 0,85
        - À jugulaire, 0,93
        - À jugulaire, 0,98
        - À jugulaire, 0,89
        - À jugulaire, 0,97
        - À jugulaire, 0,48
        - À jugulaire, 0,94
        - À jugulaire, 0,90
        - À jugulaire, 0,99
        - À jugulaire, 0,82
        shape: triangle
        size: 3
        opacity: 0.65
      - type: points
        colour: ['#009e73', '#2fbf94']
        x: |-
          ~ 0.07789141 0.0099597269 0.0011740496 0.06274614 0.0013449311 0.00036545716 0.00044050985 0.0027888197
          ~ 0.055265854 0.0018685586 0.013067984 0.0087846813 0.019902362 0.018475735 0.004779704 0.0011251411
          ~ 0.012540781 0.022072969 0.0027603828 0.002220838 0.0044976486 0.0011582486 0.032665202 0.011224101
          ~ 0.00997788 0.0020354562 0.019974851 0.0013822436 0.0086327468 0.015608392 0.030125231 0.0017497619
          ~ 0.0052189025 0.015151206 0.0091495853 0.0024905163
        y: |-
          ~ 2.177051 2.104102 1.913119 2.222136 1.7672209 1.8852549 2.0032889 2.2393569
          ~ 1.8573909 1.7844419 1.9024758 1.8467478 2.1557647 1.9647817 2.2008497 1.8188837
          ~ 1.9369177 2.0549517 1.8639687 1.7910197 2.2180706 2.1451216 1.8082406 2.1172576
          ~ 1.9262746 2.2352916 1.9713595 2.0164445 2.1344785 1.9434955 1.7525125 2.1795635
          ~ 1.7975975 2.1066145 1.9156315 2.2246485
        tips:
        - Papou, 0,08
        - Papou, 0,01
        - Papou, 0,00
        - Papou, 0,06
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,06
        - Papou, 0,00
        - Papou, 0,01
        - Papou, 0,01
        - Papou, 0,02
        - Papou, 0,02
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,01
        - Papou, 0,02
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,00
        - Papou, 0,03
        - Papou, 0,01
        - Papou, 0,01
        - Papou, 0,00
        - Papou, 0,02
        - Papou, 0,00
        - Papou, 0,01
        - Papou, 0,02
        - Papou, 0,03
        - Papou, 0,00
        - Papou, 0,01
        - Papou, 0,02
        - Papou, 0,01
        - Papou, 0,00
        shape: square
        size: 3
        opacity: 0.65
  - chart:
      caption: Probabilité d'être un manchot papou, selon l'espèce réelle
      alt: Un point par oiseau. Adélie, de 0,00 à 0,06 ; À jugulaire, de 0,00 à 0,20 ; Papou, de 0,92 à 1,00.
      ratio: 2.6
      x:
        label: Probabilité annoncée
        min: -0.03
        max: 1.03
        ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
        percent: false
        log: false
        categorical: false
      y:
        min: -0.5
        max: 2.5
        ticks: [[0.0, Adélie], [1.0, À jugulaire], [2.0, Papou]]
        percent: false
        log: false
        categorical: true
      marks:
      - type: points
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 0.00016073768 0.0028373933 0.00030372995 0.0010922262 0.00070674681 0.00041399626 0.0011653766 0.0032090815
          ~ 0.000679217 0.022182266 0.019340815 0.062233896 0.00021210628 0.0018408912 0.046306875 0.0015790886
          ~ 0.013085624 0.00035545786 0.00061090021 0.015816217 0.0094464122 0.0063691666 0.0026917236 0.016817705
          ~ 0.039926343 0.022853258 0.0026045614 0.0020473177 0.0013880883 0.011598719 0.059968601 0.003382225
          ~ 0.00077162171 0.011569298 0.0063756527 0.0249421 0.0028024351 0.0073223052 0.019198283 0.0036849102
          ~ 0.0022302248 0.00093680128 0.0062009883 0.0012530372
        y: |-
          ~ -0.25 0.059016994 -0.013932023 -0.20491503 0.031152949 -0.15983006 0.14918694 0.076237921
          ~ -0.1876941 0.12132289 0.048373876 0.16640786 0.093458848 0.020509831 0.13854382 -0.24342219
          ~ 0.065594803 -0.1253882 0.18362879 -0.0073542138 0.11067977 -0.22620126 0.0098667131 0.1279007
          ~ 0.24593469 0.17298567 -0.017997332 0.02708764 -0.045861377 -0.23684438 0.072172612 -0.11881039
          ~ 0.1902066 0.044308567 -0.14667444 0.16234256 -0.21962346 0.089393539 0.20742753 -0.17453848
          ~ -0.12945351 -0.011419523 0.033665449 -0.15731756
        tips:
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,02
        - Adélie, 0,02
        - Adélie, 0,06
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,05
        - Adélie, 0,00
        - Adélie, 0,01
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,02
        - Adélie, 0,01
        - Adélie, 0,01
        - Adélie, 0,00
        - Adélie, 0,02
        - Adélie, 0,04
        - Adélie, 0,02
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,01
        - Adélie, 0,06
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,01
        - Adélie, 0,01
        - Adélie, 0,02
        - Adélie, 0,00
        - Adélie, 0,01
        - Adélie, 0,02
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,00
        - Adélie, 0,01
        - Adélie, 0,00
        shape: circle
        size: 3
        opacity: 0.65
      - type: points
        colour: ['#d55e00', '#f5a031']
        x: |-
          ~ 0.12893808 0.033785231 0.00036011843 0.0068285454 0.0038983323 0.19820619 0.0025024259 0.0065247373
          ~ 0.0012533547 0.029391995 0.0048520253 0.06349861 0.011384549 0.027906714 0.027236621 0.010165478
          ~ 0.0061015461 0.041897408 0.0058778421 0.0028646394
        y: |-
          ~ 0.86803399 0.95820393 1.1942719 0.93033989 0.97542486 1.2114928 0.82952683 0.94756081
          ~ 0.80166278 0.91969677 1.2287138 1.0377308 1.0828157 0.89183272 1.1000367 0.90905365
          ~ 0.83610463 0.99922359 0.89841053 1.0615295
        tips:
        - À jugulaire, 0,13
        - À jugulaire, 0,03
        - À jugulaire, 0,00
        - À jugulaire, 0,01
        - À jugulaire, 0,00
        - À jugulaire, 0,20
        - À jugulaire, 0,00
        - À jugulaire, 0,01
        - À jugulaire, 0,00
        - À jugulaire, 0,03
        - À jugulaire, 0,00
        - À jugulaire, 0,06
        - À jugulaire, 0,01
        - À jugulaire, 0,03
        - À jugulaire, 0,03
        - À jugulaire, 0,01
        - À jugulaire, 0,01
        - À jugulaire, 0,04
        - À jugulaire, 0,01
        - À jugulaire, 0,00
        shape: triangle
        size: 3
        opacity: 0.65
      - type: points
        colour: ['#009e73', '#2fbf94']
        x: |-
          ~ 0.92109532 0.98730386 0.99405093 0.93664101 0.99815963 0.92933312 0.98148232 0.99228357
          ~ 0.94469464 0.97935905 0.98547741 0.9905398 0.97235504 0.97718039 0.99459109 0.98823104
          ~ 0.9859276 0.97503925 0.97906404 0.9967065 0.98614134 0.9942464 0.96264349 0.95072968
          ~ 0.98815167 0.99588057 0.97656687 0.99661896 0.99108623 0.98309663 0.96957053 0.98688978
          ~ 0.99281163 0.98415526 0.98617977 0.95924801
        y: |-
          ~ 2.177051 2.104102 1.913119 2.222136 1.7672209 1.8852549 2.0032889 2.2393569
          ~ 1.8573909 1.7844419 1.9024758 1.8467478 2.1557647 1.9647817 2.2008497 1.8188837
          ~ 1.9369177 2.0549517 1.8639687 1.7910197 2.2180706 2.1451216 1.8082406 2.1172576
          ~ 1.9262746 2.2352916 1.9713595 2.0164445 2.1344785 1.9434955 1.7525125 2.1795635
          ~ 1.7975975 2.1066145 1.9156315 2.2246485
        tips:
        - Papou, 0,92
        - Papou, 0,99
        - Papou, 0,99
        - Papou, 0,94
        - Papou, 1,00
        - Papou, 0,93
        - Papou, 0,98
        - Papou, 0,99
        - Papou, 0,94
        - Papou, 0,98
        - Papou, 0,99
        - Papou, 0,99
        - Papou, 0,97
        - Papou, 0,98
        - Papou, 0,99
        - Papou, 0,99
        - Papou, 0,99
        - Papou, 0,98
        - Papou, 0,98
        - Papou, 1,00
        - Papou, 0,99
        - Papou, 0,99
        - Papou, 0,96
        - Papou, 0,95
        - Papou, 0,99
        - Papou, 1,00
        - Papou, 0,98
        - Papou, 1,00
        - Papou, 0,99
        - Papou, 0,98
        - Papou, 0,97
        - Papou, 0,99
        - Papou, 0,99
        - Papou, 0,98
        - Papou, 0,99
        - Papou, 0,96
        shape: square
        size: 3
        opacity: 0.65
- value: plus_basse:.2f
  shows: 0,92
- value: plus_haute:.2f
  shows: 0,20
- value: annonce:.0%
  shows: 93 %
- value: reussite:.0%
  shows: 99 %
- value: 0.8 / (0.6 + 0.8 + 0.1):.2f
  shows: 0,53
- cell: exercises.numeric(
  shows:
    exercise:
      name: normaliser
      kind: numeric
      steps:
      - label: Probabilité
        value: 0.53333333
        written: 0,53
        digits: 2
        percent: false
        wrong:
        - value: 0.8
          written: 0,80
          message: C'est la sortie du modèle binaire, avant la division.
        - value: 0.43190648
          written: 0,43
          message: Vous avez appliqué softmax, qui attend des scores. Une simple division suffit.
        - value: 0.57142857
          written: 0,57
          message: Le total comprend aussi le modèle des papous.
      markdown: |-
        - Probabilité : …

        <details><summary>Réponse</summary>

        - Probabilité : 0,53

        </details>
- cell: identification.bills(X_test, y_test, predicted=prediction)
  shows:
  - html:
      text: |-
        <div> | 308 | 330
        bill_length_mm | 42.50 | 42.50
        bill_depth_mm | 16.70 | 17.30
        body_mass_g | 3350.00 | 3350.00
        sex_male | 0.00 | 0.00
        Adelie | 0.50 | 0.51
        Chinstrap | 0.47 | 0.48
        Gentoo | 0.03 | 0.01
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th>
        <tbody> <tr> <th> <td> <td>
        <tr> <th> <td> <td> ×6
  - printed: |-
      Longueur du bec des femelles
      Adelie 37.3
      Chinstrap 46.7
      Gentoo 45.6
  - chart:
      caption: Le bec de chaque manchot, selon son espèce
      alt: 'Adélie : bec long de 39 mm et haut de 18 mm en moyenne. À jugulaire : bec long de 49 mm et haut de 18 mm en moyenne. Papou : bec long de 47 mm et haut de 15 mm en moyenne. Oiseaux mal classés, entourés : 2.'
      ratio: 1.4
      x:
        label: Longueur du bec (mm)
        min: 30.95
        max: 56.25
        ticks: [[35.0, '35'], [40.0, '40'], [45.0, '45'], [50.0, '50'], [55.0, '55']]
        percent: false
        log: false
        categorical: false
      y:
        label: Hauteur du bec (mm)
        min: 13.1
        max: 21.9
        ticks: [[14.0, '14'], [16.0, '16'], [18.0, '18'], [20.0, '20']]
        percent: false
        log: false
        categorical: false
      marks:
      - type: points
        label: Adélie
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 41.3 37 46 39.7 38.8 37.9 36.9 41.4
          ~ 36.3 38.8 45.8 43.2 37.7 40.6 39.6 35.3
          ~ 32.1 34.6 33.5 41.1 41.5 41.4 42.2 37
          ~ 36.2 37.5 34.6 38.3 36.6 40.2 40.9 37.3
          ~ 43.1 39.5 39.7 42.8 42 40.8 42.7 36.2
          ~ 35.1 41.1 36.4 36.4
        y: |-
          ~ 20.3 16.9 21.5 18.9 20 18.6 18.6 18.6
          ~ 19.5 17.2 18.9 19 19.8 18.6 18.1 18.9
          ~ 15.5 21.1 19 18.2 18.5 18.5 18.5 16.5
          ~ 16.1 18.5 17.2 19.2 18.4 17.1 16.8 16.8
          ~ 19.2 16.7 18.4 18.5 19.5 18.4 18.3 17.3
          ~ 19.4 18.6 17 17.1
        shape: circle
        size: 3
        opacity: 0.8
      - type: points
        label: À jugulaire
        colour: ['#d55e00', '#f5a031']
        x: |-
          ~ 50.8 45.7 50.3 51.9 51.3 49.2 52.7 43.2
          ~ 51.7 42.5 49 52 50.2 45.2 50.9 42.5
          ~ 50.7 45.9 50.5 45.4
        y: |-
          ~ 18.5 17.3 20 19.5 19.2 18.2 19.8 16.6
          ~ 20.3 16.7 19.5 18.1 18.7 16.6 17.9 17.3
          ~ 19.7 17.1 18.4 18.7
        shape: triangle
        size: 3
        opacity: 0.8
      - type: points
        label: Papou
        colour: ['#009e73', '#2fbf94']
        x: |-
          ~ 52.2 49.9 48.6 48.2 50.2 40.9 42.6 45.1
          ~ 55.1 46.8 46.8 47.2 45.1 45.3 50.7 43.6
          ~ 50.5 50.8 43.3 50 48.4 48.1 45.5 42.7
          ~ 46.5 49.1 45.7 48.5 51.3 46.5 49.1 47.3
          ~ 46.5 47.5 45.5 46.3
        y: |-
          ~ 17.1 16.1 16 14.3 14.3 13.7 13.7 14.5
          ~ 16 15.4 14.3 13.7 14.4 13.7 15 13.9
          ~ 15.9 17.3 14 15.2 16.3 15.1 13.9 13.7
          ~ 14.4 15 13.9 14.1 14.2 13.5 14.8 15.3
          ~ 14.8 14 14.5 15.8
        shape: square
        size: 3
        opacity: 0.8
      - type: points
        label: Erreur
        colour: ['#1d2330', '#f1f3f7']
        x: ~ 42.5 42.5
        y: ~ 16.7 17.3
        tips:
        - |-
          Un manchot à jugulaire
          pris pour un manchot Adélie
        - |-
          Un manchot à jugulaire
          pris pour un manchot Adélie
        shape: ring
        size: 7
        opacity: 1
- value: bec_court:.1f
  shows: 42,5
- value: becs["Adelie"]:.1f
  shows: 37,3
- value: becs["Chinstrap"]:.1f
  shows: 46,7
- value: confiance[erreurs].max():.2f
  shows: 0,51
- value: douteux.sum()
  shows: '8'
- cell: exercises.code(
  shows:
    exercise:
      name: a-verifier
      kind: code
      function: a_verifier
      calls:
      - a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.6)
      - a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.8)
      solution: |-
        import numpy as np


        def a_verifier(P, minimum):
            """Vrai pour les lignes où aucune probabilité n'atteint le minimum."""
            return P.max(axis=1) < minimum
      starter: |-
        import numpy as np


        def a_verifier(P, minimum):
            """Vrai pour les lignes où aucune probabilité n'atteint le minimum."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def a_verifier(P, minimum):
              return P.max(axis=0) < minimum
        message: Vous obtenez une réponse par espèce. Pour en avoir une par oiseau, écrivez `axis=1`.
      - source: |-
          import numpy as np


          def a_verifier(P, minimum):
              return P.max(axis=1) <= minimum
        message: 'Une probabilité égale au minimum l''atteint : l''inégalité doit être stricte.'
      - source: |-
          import numpy as np


          def a_verifier(P, minimum):
              return P.max(axis=1) >= minimum
        message: Vous désignez les fiches dont le modèle est sûr. Inversez la comparaison.
      - source: |-
          import numpy as np


          def a_verifier(P, minimum):
              return (minimum > P).any(axis=1)
        message: Il faut que toutes les probabilités de la ligne soient sous le minimum, et pas seulement l'une d'elles.
      markdown: |-
        Résultats attendus :

        - `a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.6)` : `np.array([False, True, False, False])`
        - `a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.8)` : `np.array([False, True, False, True])`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def a_verifier(P, minimum):
            """Vrai pour les lignes où aucune probabilité n'atteint le minimum."""
            return P.max(axis=1) < minimum
        ```

        </details>
      check:
        name: a_verifier
        cases:
        - call: a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.6)
          expected: [false, true, false, false]
        - call: a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.8)
          expected: [false, true, false, true]
        hidden:
        - call: a_verifier(np.array([[0.3, 0.7, 0.0], [0.1, 0.1, 0.8], [0.9, 0.1, 0.0], [0.5, 0.4, 0.1]]), 0.783)
          expected: [true, false, false, true]
        - call: a_verifier(np.array([[0.9, 0.1, 0.0], [0.3, 0.7, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8]]), 0.763)
          expected: [false, true, true, false]
        - call: a_verifier(np.array([[0.3, 0.7, 0.0], [0.5, 0.4, 0.1], [0.9, 0.1, 0.0], [0.1, 0.1, 0.8]]), 0.8)
          expected: [true, true, false, false]
        - call: a_verifier(np.array([[0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0], [0.9, 0.1, 0.0]]), 0.6)
          expected: [true, false, false, false]
        - call: a_verifier(np.array([[0.3, 0.7, 0.0], [0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8]]), 0.8)
          expected: [true, false, true, false]
        - call: a_verifier(np.array([[0.9, 0.1, 0.0], [0.3, 0.7, 0.0], [0.1, 0.1, 0.8], [0.5, 0.4, 0.1]]), 0.678)
          expected: [false, false, false, true]
        - call: a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.3, 0.7, 0.0], [0.1, 0.1, 0.8]]), 0.6)
          expected: [false, true, false, false]
        - call: a_verifier(np.array([[0.1, 0.1, 0.8], [0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.3, 0.7, 0.0]]), 0.664)
          expected: [false, false, true, false]
        mistakes:
        - message: Vous obtenez une réponse par espèce. Pour en avoir une par oiseau, écrivez `axis=1`.
          results:
          - [false, false, false]
          - [false, true, false]
          - [false, true, false]
          - [false, true, false]
          - [false, true, false]
          - [false, false, false]
          - [false, true, false]
          - [false, false, false]
          - [false, false, false]
          - [false, false, false]
        - message: 'Une probabilité égale au minimum l''atteint : l''inégalité doit être stricte.'
          results:
          - [false, true, false, false]
          - [false, true, true, true]
          - [true, false, false, true]
          - [false, true, true, false]
          - [true, true, false, true]
          - [true, false, false, false]
          - [true, false, true, true]
          - [false, false, false, true]
          - [false, true, false, false]
          - [false, false, true, false]
        - message: Vous désignez les fiches dont le modèle est sûr. Inversez la comparaison.
          results:
          - [true, false, true, true]
          - [true, false, true, false]
          - [false, true, true, false]
          - [true, false, false, true]
          - [false, false, true, true]
          - [false, true, true, true]
          - [false, true, false, true]
          - [true, true, true, false]
          - [true, false, true, true]
          - [true, true, false, true]
        - message: Il faut que toutes les probabilités de la ligne soient sous le minimum, et pas seulement l'une d'elles.
          results:
          - [true, true, true, true]
          - [true, true, true, true]
          - [true, true, true, true]
          - [true, true, true, true]
          - [true, true, true, true]
          - [true, true, true, true]
          - [true, true, true, true]
          - [true, true, true, true]
          - [true, true, true, true]
          - [true, true, true, true]
- cell: 'print(f"Rappel {especes[k]} : {fragile.low:.3f} à {fragile.high:.3f}")'
  shows:
    printed: |-
      Règle naïve : 0.44
      Exactitude : 0.930 à 0.998
      Rappel Chinstrap : 0.683 à 0.988
- value: exactitude:.0%
  shows: 98 %
- value: naif:.0%
  shows: 44 %
- value: ensemble.low:.1%
  shows: 93,0 %
- value: ensemble.high:.1%
  shows: 99,8 %
- value: matrice[k].sum()
  shows: '20'
- value: fragile.low:.0%
  shows: 68 %
- cell: exercises.choice(
  shows:
    exercise:
      name: espece-inconnue
      kind: choice
      options:
      - text: Trois probabilités proches d'un tiers, puisqu'il ne peut pas savoir.
        reason: Le modèle hésite près de ses frontières. Un oiseau très différent des autres peut en être fort loin.
        correct: false
      - text: L'une des trois espèces, peut-être avec une probabilité proche de 1.
        reason: Le modèle compare trois espèces ; il ne vérifie pas que l'oiseau appartient à l'une d'elles.
        correct: true
      - text: Trois probabilités proches de 0, puisque aucune espèce ne convient.
        reason: Les trois probabilités ont toujours pour somme 1.
        correct: false
      - text: Un message d'erreur, puisque ces mesures sortent de la plage connue.
        reason: Le pipeline accepte n'importe quels nombres finis, et prolonge ses droites sans prévenir.
        correct: false
      markdown: |-
        1. Trois probabilités proches d'un tiers, puisqu'il ne peut pas savoir.
        2. L'une des trois espèces, peut-être avec une probabilité proche de 1.
        3. Trois probabilités proches de 0, puisque aucune espèce ne convient.
        4. Un message d'erreur, puisque ces mesures sortent de la plage connue.

        <details><summary>Réponse</summary>

        1. **Faux.** Le modèle hésite près de ses frontières. Un oiseau très différent des autres peut en être fort loin.
        2. **Vrai.** Le modèle compare trois espèces ; il ne vérifie pas que l'oiseau appartient à l'une d'elles.
        3. **Faux.** Les trois probabilités ont toujours pour somme 1.
        4. **Faux.** Le pipeline accepte n'importe quels nombres finis, et prolonge ses droites sans prévenir.

        </details>
