# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: autos.groupby("origine")["mpg"].agg(["size", "mean"]).round(4)
  shows:
    html:
      text: |-
        <div> | size | mean
        origine | |
        Amérique | 245 | 20.0335
        Europe | 68 | 27.6029
        Japon | 79 | 30.4506
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th>
        <tr> <th> <th> <th>
        <tbody> <tr> <th> <td> <td>
        <tr> <th> <td> <td> ×2
- value: amerique:.4f
  shows: 20,0335
- value: europe:.4f
  shows: 27,6029
- value: japon:.4f
  shows: 30,4506
- cell: vue
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: ordre
        kind: choice
        label: Codage
        texts:
        - Europe en 2
        - Japon en 2
        - Amérique en 2
        - Une colonne par origine
        start: 0
      views:
      - - chart:
            caption: Ce que le modèle prédit pour chaque groupe
            alt:
              '@ Codage Europe en 2': '1. Amérique : moyenne 20,0, prédiction 20,3 ; 2. Europe : moyenne 27,6, prédiction 25,8 ; 3. Japon : moyenne 30,5, prédiction 31,2.'
              '@ Codage Japon en 2': '1. Amérique : moyenne 20,0, prédiction 20,8 ; 2. Japon : moyenne 30,5, prédiction 25,6 ; 3. Europe : moyenne 27,6, prédiction 30,4.'
              '@ Codage Amérique en 2': '1. Europe : moyenne 27,6, prédiction 21,5 ; 2. Amérique : moyenne 20,0, prédiction 23,4 ; 3. Japon : moyenne 30,5, prédiction 25,2.'
              '@ Codage Une colonne par origine': 'Amérique : moyenne 20,0, prédiction 20,0 ; Europe : moyenne 27,6, prédiction 27,6 ; Japon : moyenne 30,5, prédiction 30,5.'
            ratio: 1.7
            x:
              min: -0.5
              max: 2.5
              ticks:
                '@ Codage Europe en 2': [[0.0, 1. Amérique], [1.0, 2. Europe], [2.0, 3. Japon]]
                '@ Codage Japon en 2': [[0.0, 1. Amérique], [1.0, 2. Japon], [2.0, 3. Europe]]
                '@ Codage Amérique en 2': [[0.0, 1. Europe], [1.0, 2. Amérique], [2.0, 3. Japon]]
                '@ Codage Une colonne par origine': [[0.0, Amérique], [1.0, Europe], [2.0, Japon]]
              percent: false
              log: false
              categorical: true
            y:
              label: Miles par gallon
              min: 0.0
              max: 37.0
              ticks: [[0.0, '0'], [10.0, '10'], [20.0, '20'], [30.0, '30']]
              percent: false
              log: false
              categorical: false
            marks:
            - type: bars
              label: Moyenne observée
              colour: ['#858b94', '#8b919c']
              x: ~ 0 1 2
              y:
                '@ Codage Europe en 2': ~ 20.033469 27.602941 30.450633
                '@ Codage Japon en 2': ~ 20.033469 30.450633 27.602941
                '@ Codage Amérique en 2': ~ 27.602941 20.033469 30.450633
                '@ Codage Une colonne par origine': ~ 20.033469 27.602941 30.450633
              tips:
                '@ Codage Europe en 2': ['1. Amérique : 20,03', '2. Europe : 27,60', '3. Japon : 30,45']
                '@ Codage Japon en 2': ['1. Amérique : 20,03', '2. Japon : 30,45', '3. Europe : 27,60']
                '@ Codage Amérique en 2': ['1. Europe : 27,60', '2. Amérique : 20,03', '3. Japon : 30,45']
                '@ Codage Une colonne par origine': ['Amérique : 20,03', 'Europe : 27,60', 'Japon : 30,45']
              width: 0.6
              horizontal: false
              opacity: 0.45
            - type:
                '@ Codage Europe en 2': line
                '@ Codage Japon en 2': line
                '@ Codage Amérique en 2': line
                '@ Codage Une colonne par origine': points
              colour: ['#7b2d6b', '#f0c6e4']
              x: ~ 0 1 2
              y:
                '@ Codage Europe en 2': ~ 20.288521 25.765069 31.241616
                '@ Codage Japon en 2': ~ 20.813388 25.613164 30.412941
                '@ Codage Amérique en 2': ~ 21.548799 23.394136 25.239473
                '@ Codage Une colonne par origine': ~ 20.033469 27.602941 30.450633
              dashed:
                '@ Codage Europe en 2': false
                '@ Codage Japon en 2': false
                '@ Codage Amérique en 2': false
              width:
                '@ Codage Europe en 2': 2
                '@ Codage Japon en 2': 2
                '@ Codage Amérique en 2': 2
              silent:
                '@ Codage Europe en 2': false
                '@ Codage Japon en 2': false
                '@ Codage Amérique en 2': false
              label:
                '@ Codage Une colonne par origine': Prédiction
              shape:
                '@ Codage Une colonne par origine': diamond
              size:
                '@ Codage Une colonne par origine': 6
              opacity:
                '@ Codage Une colonne par origine': 1
            - type:
                '@ Codage Europe en 2': points
                '@ Codage Japon en 2': points
                '@ Codage Amérique en 2': points
              label:
                '@ Codage Europe en 2': Prédiction
                '@ Codage Japon en 2': Prédiction
                '@ Codage Amérique en 2': Prédiction
              colour:
                '@ Codage Europe en 2': ['#7b2d6b', '#f0c6e4']
                '@ Codage Japon en 2': ['#7b2d6b', '#f0c6e4']
                '@ Codage Amérique en 2': ['#7b2d6b', '#f0c6e4']
              x:
                '@ Codage Europe en 2': ~ 0 1 2
                '@ Codage Japon en 2': ~ 0 1 2
                '@ Codage Amérique en 2': ~ 0 1 2
              y:
                '@ Codage Europe en 2': ~ 20.288521 25.765069 31.241616
                '@ Codage Japon en 2': ~ 20.813388 25.613164 30.412941
                '@ Codage Amérique en 2': ~ 21.548799 23.394136 25.239473
              shape:
                '@ Codage Europe en 2': diamond
                '@ Codage Japon en 2': diamond
                '@ Codage Amérique en 2': diamond
              size:
                '@ Codage Europe en 2': 6
                '@ Codage Japon en 2': 6
                '@ Codage Amérique en 2': 6
              opacity:
                '@ Codage Europe en 2': 1
                '@ Codage Japon en 2': 1
                '@ Codage Amérique en 2': 1
      - - html:
            '@ Codage Europe en 2': '<p>Plus grand écart entre une prédiction et sa moyenne : <b>1,8</b> mpg.</p>'
            '@ Codage Japon en 2': '<p>Plus grand écart entre une prédiction et sa moyenne : <b>4,8</b> mpg.</p>'
            '@ Codage Amérique en 2': '<p>Plus grand écart entre une prédiction et sa moyenne : <b>6,1</b> mpg.</p>'
            '@ Codage Une colonne par origine': '<p>Plus grand écart entre une prédiction et sa moyenne : <b>0,0</b> mpg.</p>'
- cell: complet.drop_duplicates()
  shows:
    html:
      text: |-
        <div> | Amérique | Europe | Japon
        0 | 1 | 0 | 0
        14 | 0 | 0 | 1
        19 | 0 | 1 | 0
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th> <th>
        <tbody> <tr> <th> <td> <td> <td>
        <tr> <th> <td> <td> <td> ×2
- cell: 'for nom, coefficient in zip(X.columns, lineaire.coef_, strict=True):'
  shows:
    printed: |-
      Ordonnée à l'origine : 20.0335
      Europe : +7.5695
      Japon : +10.4172
- value: europe:.2f
  shows: 27,60
- value: amerique:.2f
  shows: 20,03
- value: europe - amerique:.2f
  shows: 7,57
- value: japon:.2f
  shows: 30,45
- value: amerique:.2f
  shows: 20,03
- value: japon - amerique:.2f
  shows: 10,42
- cell: ecarts
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: reference
        kind: choice
        label: Référence
        texts: [Amérique, Europe, Japon]
        start: 0
      views:
      - - chart:
            caption: Chaque coefficient est un écart à la référence
            alt:
              '@ Référence Amérique': 'La référence, Amérique, a pour moyenne 20,03. Europe : +7,57 ; Japon : +10,42.'
              '@ Référence Europe': 'La référence, Europe, a pour moyenne 27,60. Amérique : −7,57 ; Japon : +2,85.'
              '@ Référence Japon': 'La référence, Japon, a pour moyenne 30,45. Amérique : −10,42 ; Europe : −2,85.'
            ratio: 1.7
            x:
              min: -0.5
              max: 2.5
              ticks: [[0.0, Amérique], [1.0, Europe], [2.0, Japon]]
              percent: false
              log: false
              categorical: true
            y:
              label: Miles par gallon
              min: 0.0
              max: 37.0
              ticks: [[0.0, '0'], [10.0, '10'], [20.0, '20'], [30.0, '30']]
              percent: false
              log: false
              categorical: false
            marks:
            - type: bars
              label: Moyenne
              colour: ['#858b94', '#8b919c']
              x: ~ 0 1 2
              y: ~ 20.033469 27.602941 30.450633
              tips: ['Amérique : 20,03', 'Europe : 27,60', 'Japon : 30,45']
              width: 0.6
              horizontal: false
              opacity: 0.45
            - type: rule
              label: Ordonnée à l'origine
              colour: ['#1d2330', '#f1f3f7']
              y:
                '@ Référence Amérique': ~ 20.033469
                '@ Référence Europe': ~ 27.602941
                '@ Référence Japon': ~ 30.450633
              dashed: true
            - type: line
              label: Écart
              colour: ['#7b2d6b', '#f0c6e4']
              x:
                '@ Référence Amérique': ~ 1 1 - 2 2 -
                '@ Référence Europe': ~ 0 0 - 2 2 -
                '@ Référence Japon': ~ 0 0 - 1 1 -
              y:
                '@ Référence Amérique': ~ 20.033469 27.602941 - 20.033469 30.450633 -
                '@ Référence Europe': ~ 27.602941 20.033469 - 27.602941 30.450633 -
                '@ Référence Japon': ~ 30.450633 20.033469 - 30.450633 27.602941 -
              dashed: false
              width: 5
              silent: true
            - type: points
              colour: ['#7b2d6b', '#f0c6e4']
              x:
                '@ Référence Amérique': ~ 1 2
                '@ Référence Europe': ~ 0 2
                '@ Référence Japon': ~ 0 1
              y:
                '@ Référence Amérique': ~ 27.602941 30.450633
                '@ Référence Europe': ~ 27.602941 30.450633
                '@ Référence Japon': ~ 30.450633 30.450633
              shape: none
              size: 3.5
              opacity: 1
              texts:
                '@ Référence Amérique': ['+7,57', '+10,42']
                '@ Référence Europe': ['−7,57', '+2,85']
                '@ Référence Japon': ['−10,42', '−2,85']
      - - html:
            '@ Référence Amérique': '<p>Ordonnée à l''origine : <b>20,03</b>. Coefficients : Europe <b>+7,57</b> et Japon <b>+10,42</b>.</p>'
            '@ Référence Europe': '<p>Ordonnée à l''origine : <b>27,60</b>. Coefficients : Amérique <b>−7,57</b> et Japon <b>+2,85</b>.</p>'
            '@ Référence Japon': '<p>Ordonnée à l''origine : <b>30,45</b>. Coefficients : Amérique <b>−10,42</b> et Europe <b>−2,85</b>.</p>'
- value: 13 + 4
  shows: '17'
- value: 12 + 3
  shows: '15'
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: compter-les-colonnes
      kind: numeric
      steps:
      - label: Colonnes renvoyées
        value: 17.0
        written: '17'
        digits: 0
        percent: false
        wrong:
        - value: 15.0
          written: '15'
          message: '`get_dummies` ne retire aucune colonne si on ne le lui demande pas.'
        - value: 52.0
          written: '52'
          message: 'Les deux variables sont encodées séparément : leurs colonnes s''additionnent.'
      - label: Colonnes à garder
        value: 15.0
        written: '15'
        digits: 0
        percent: false
        wrong:
        - value: 17.0
          written: '17'
          message: 'Ces colonnes sont colinéaires : les indicatrices d''une variable ont pour somme 1.'
        - value: 16.0
          written: '16'
          message: Il faut une référence par variable, et non une seule en tout.
      markdown: |-
        - Colonnes renvoyées : …
        - Colonnes à garder : …

        <details><summary>Réponse</summary>

        - Colonnes renvoyées : 17
        - Colonnes à garder : 15

        </details>
- value: 100 * 3.785411784 / (25 * 1.609344):.1f
  shows: 9,4
- cell: 'pd.DataFrame({"part": part, "cote": cote, "logit": np.log(cote)}).roun'
  shows:
    html:
      text: |-
        <div> | part | cote | logit
        origine | | |
        Amérique | 0.237 | 0.310 | -1.171
        Europe | 0.691 | 2.238 | 0.806
        Japon | 0.772 | 3.389 | 1.221
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th> <th>
        <tr> <th> <th> <th> <th>
        <tbody> <tr> <th> <td> <td> <td>
        <tr> <th> <td> <td> <td> ×2
- cell: 'for nom, beta in zip(X.columns, logistique.coefficients, strict=True):'
  shows:
    printed: |-
      Ordonnée à l'origine : -1.171
      Europe : +1.976, exp = 7.22
      Japon : +2.391, exp = 10.93
- value: np.exp(beta_j):.2f
  shows: 10,93
- value: np.exp(beta_j):.0f
  shows: '11'
- value: part["Japon"] / part["Amérique"]:.1f
  shows: 3,3
- value: -beta_e:.2f
  shows: −1,98
- value: beta_j:.3f
  shows: 2,391
- value: beta_e:.3f
  shows: 1,976
- value: beta_j - beta_e:.2f
  shows: 0,41
- value: np.exp(beta_j - beta_e):.1f
  shows: 1,5
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: changer-de-reference
      kind: numeric
      steps:
      - label: Coefficient de l'Amérique
        value: -1.9762908
        written: −1,98
        digits: 2
        percent: false
        wrong:
        - value: 1.9762908
          written: 1,98
          message: 'Attention au signe : les américaines sont moins souvent sobres que les européennes.'
        - value: -1.1706656
          written: −1,17
          message: C'est le logit de l'Amérique. Retranchez-lui celui de la nouvelle référence.
      - label: Rapport de cotes, Japon sur Europe
        value: 1.5141844
        written: 1,5
        digits: 1
        percent: false
        wrong:
        - value: 0.41487694
          written: 0,4
          message: C'est le coefficient. Prenez son exponentielle.
        - value: 10.926245
          written: 10,9
          message: Ce rapport compare le Japon à l'Amérique.
        - value: 1.1171559
          written: 1,1
          message: Vous avez divisé les proportions, et non les cotes.
        - value: 1.2099271
          written: 1,2
          message: Les coefficients se soustraient ; ce sont les cotes qui se divisent.
      markdown: |-
        - Coefficient de l'Amérique : …
        - Rapport de cotes, Japon sur Europe : …

        <details><summary>Réponse</summary>

        - Coefficient de l'Amérique : −1,98
        - Rapport de cotes, Japon sur Europe : 1,5

        </details>
- cell: print(encodeur.transform(nouvelles))
  shows:
    printed: |-
      ['Amérique' 'Europe' 'Japon']
      [[0. 0. 1.]
      [0. 0. 0.]]
- cell: a_poids_egal.assign(p=p.round(2))
  shows:
    html:
      text: |-
        <div> | origine | weight | p
        0 | Amérique | 2500 | 0.62
        1 | Europe | 2500 | 0.70
        2 | Japon | 2500 | 0.63
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th> <th>
        <tbody> <tr> <th> <td> <td> <td>
        <tr> <th> <td> <td> <td> ×2
- value: p.min():.2f
  shows: 0,62
- value: p.max():.2f
  shows: 0,70
- value: part.min():.2f
  shows: 0,24
- value: part.max():.2f
  shows: 0,77
- value: poids["Japon"]:.0f
  shows: 2 221
- value: poids["Amérique"]:.0f
  shows: 3 372
- value: plancher:.1f
  shows: 0,4
- value: plafond:.1f
  shows: 2,0
- value: np.exp(beta_j):.1f
  shows: 10,9
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: indicatrices
      kind: code
      function: indicatrices
      calls:
      - indicatrices(np.array(['a', 'c', 'b', 'a']), ['a', 'b', 'c'])
      - indicatrices(np.array(['a', 'c', 'c']), ['a', 'b', 'c'])
      - indicatrices(np.array(['oui', 'non', 'oui']), ['oui', 'non'])
      solution: |-
        import numpy as np


        def indicatrices(x, modalites):
            """Les indicatrices de x ; modalites[0] est la référence."""
            return np.column_stack([x == m for m in modalites[1:]]).astype(int)
      starter: |-
        import numpy as np


        def indicatrices(x, modalites):
            """Les indicatrices de x ; modalites[0] est la référence."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def indicatrices(x, modalites):
              return np.column_stack([x == m for m in modalites]).astype(int)
        message: Vous avez gardé les $N$ colonnes. La référence ne doit pas en avoir.
      - source: |-
          import numpy as np


          def indicatrices(x, modalites):
              return np.column_stack([x == m for m in modalites[:-1]]).astype(int)
        message: Vous avez retiré la dernière modalité, alors que la référence est la première.
      - source: |-
          import numpy as np


          def indicatrices(x, modalites):
              return np.column_stack([x == m for m in np.unique(x)[1:]]).astype(int)
        message: Vous tirez les modalités de `x`, où certaines peuvent manquer. Servez-vous de `modalites`.
      markdown: |-
        Résultats attendus :

        - `indicatrices(np.array(['a', 'c', 'b', 'a']), ['a', 'b', 'c'])` : `np.array([[0, 0], [0, 1], [1, 0], [0, 0]])`
        - `indicatrices(np.array(['a', 'c', 'c']), ['a', 'b', 'c'])` : `np.array([[0, 0], [0, 1], [0, 1]])`
        - `indicatrices(np.array(['oui', 'non', 'oui']), ['oui', 'non'])` : `np.array([[0], [1], [0]])`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def indicatrices(x, modalites):
            """Les indicatrices de x ; modalites[0] est la référence."""
            return np.column_stack([x == m for m in modalites[1:]]).astype(int)
        ```

        </details>
      check:
        name: indicatrices
        cases:
        - call: indicatrices(np.array(['a', 'c', 'b', 'a']), ['a', 'b', 'c'])
          expected: [~ 0 0, ~ 0 1, ~ 1 0, ~ 0 0]
        - call: indicatrices(np.array(['a', 'c', 'c']), ['a', 'b', 'c'])
          expected: [~ 0 0, ~ 0 1, ~ 0 1]
        - call: indicatrices(np.array(['oui', 'non', 'oui']), ['oui', 'non'])
          expected: [~ 0, ~ 1, ~ 0]
        hidden:
        - call: indicatrices(np.array(['noir', 'vert', 'vert', 'noir', 'noir', 'vert']), ['noir', 'vert'])
          expected: [~ 0, ~ 1, ~ 1, ~ 0, ~ 0, ~ 1]
        - call: indicatrices(np.array(['bleu', 'rouge', 'bleu', 'noir', 'bleu']), ['rouge', 'noir', 'bleu'])
          expected: [~ 0 1, ~ 0 0, ~ 0 1, ~ 1 0, ~ 0 1]
        - call: indicatrices(np.array(['noir', 'vert', 'noir', 'vert', 'vert', 'noir']), ['noir', 'vert'])
          expected: [~ 0, ~ 1, ~ 0, ~ 1, ~ 1, ~ 0]
        - call: indicatrices(np.array(['rouge', 'gris', 'gris', 'rouge', 'noir', 'gris', 'rouge', 'vert']), ['bleu', 'vert', 'gris', 'noir', 'rouge'])
          expected:
          - ~ 0 0 0 1
          - ~ 0 1 0 0
          - ~ 0 1 0 0
          - ~ 0 0 0 1
          - ~ 0 0 1 0
          - ~ 0 1 0 0
          - ~ 0 0 0 1
          - ~ 1 0 0 0
        - call: indicatrices(np.array(['gris', 'noir', 'rouge', 'gris']), ['rouge', 'noir', 'gris'])
          expected: [~ 0 1, ~ 1 0, ~ 0 0, ~ 0 1]
        - call: indicatrices(np.array(['rouge', 'rouge', 'rouge', 'noir', 'noir']), ['noir', 'rouge'])
          expected: [~ 1, ~ 1, ~ 1, ~ 0, ~ 0]
        - call: indicatrices(np.array(['bleu', 'gris', 'gris', 'gris', 'vert', 'noir', 'rouge', 'noir']), ['vert', 'gris', 'noir', 'rouge', 'bleu'])
          expected:
          - ~ 0 0 0 1
          - ~ 1 0 0 0
          - ~ 1 0 0 0
          - ~ 1 0 0 0
          - ~ 0 0 0 0
          - ~ 0 1 0 0
          - ~ 0 0 1 0
          - ~ 0 1 0 0
        - call: indicatrices(np.array(['vert', 'vert', 'gris', 'rouge']), ['gris', 'rouge', 'vert'])
          expected: [~ 0 1, ~ 0 1, ~ 0 0, ~ 1 0]
        mistakes:
        - message: Vous avez gardé les $N$ colonnes. La référence ne doit pas en avoir.
          results:
          - [~ 1 0 0, ~ 0 0 1, ~ 0 1 0, ~ 1 0 0]
          - [~ 1 0 0, ~ 0 0 1, ~ 0 0 1]
          - [~ 1 0, ~ 0 1, ~ 1 0]
          - [~ 1 0, ~ 0 1, ~ 0 1, ~ 1 0, ~ 1 0, ~ 0 1]
          - [~ 0 0 1, ~ 1 0 0, ~ 0 0 1, ~ 0 1 0, ~ 0 0 1]
          - [~ 1 0, ~ 0 1, ~ 1 0, ~ 0 1, ~ 0 1, ~ 1 0]
          - - ~ 0 0 0 0 1
            - ~ 0 0 1 0 0
            - ~ 0 0 1 0 0
            - ~ 0 0 0 0 1
            - ~ 0 0 0 1 0
            - ~ 0 0 1 0 0
            - ~ 0 0 0 0 1
            - ~ 0 1 0 0 0
          - [~ 0 0 1, ~ 0 1 0, ~ 1 0 0, ~ 0 0 1]
          - [~ 0 1, ~ 0 1, ~ 0 1, ~ 1 0, ~ 1 0]
          - - ~ 0 0 0 0 1
            - ~ 0 1 0 0 0
            - ~ 0 1 0 0 0
            - ~ 0 1 0 0 0
            - ~ 1 0 0 0 0
            - ~ 0 0 1 0 0
            - ~ 0 0 0 1 0
            - ~ 0 0 1 0 0
          - [~ 0 0 1, ~ 0 0 1, ~ 1 0 0, ~ 0 1 0]
        - message: Vous avez retiré la dernière modalité, alors que la référence est la première.
          results:
          - [~ 1 0, ~ 0 0, ~ 0 1, ~ 1 0]
          - [~ 1 0, ~ 0 0, ~ 0 0]
          - [~ 1, ~ 0, ~ 1]
          - [~ 1, ~ 0, ~ 0, ~ 1, ~ 1, ~ 0]
          - [~ 0 0, ~ 1 0, ~ 0 0, ~ 0 1, ~ 0 0]
          - [~ 1, ~ 0, ~ 1, ~ 0, ~ 0, ~ 1]
          - - ~ 0 0 0 0
            - ~ 0 0 1 0
            - ~ 0 0 1 0
            - ~ 0 0 0 0
            - ~ 0 0 0 1
            - ~ 0 0 1 0
            - ~ 0 0 0 0
            - ~ 0 1 0 0
          - [~ 0 0, ~ 0 1, ~ 1 0, ~ 0 0]
          - [~ 0, ~ 0, ~ 0, ~ 1, ~ 1]
          - - ~ 0 0 0 0
            - ~ 0 1 0 0
            - ~ 0 1 0 0
            - ~ 0 1 0 0
            - ~ 1 0 0 0
            - ~ 0 0 1 0
            - ~ 0 0 0 1
            - ~ 0 0 1 0
          - [~ 0 0, ~ 0 0, ~ 1 0, ~ 0 1]
        - message: Vous tirez les modalités de `x`, où certaines peuvent manquer. Servez-vous de `modalites`.
          results:
          - [~ 0 0, ~ 0 1, ~ 1 0, ~ 0 0]
          - [~ 0, ~ 1, ~ 1]
          - [~ 1, ~ 0, ~ 1]
          - [~ 0, ~ 1, ~ 1, ~ 0, ~ 0, ~ 1]
          - [~ 0 0, ~ 0 1, ~ 0 0, ~ 1 0, ~ 0 0]
          - [~ 0, ~ 1, ~ 0, ~ 1, ~ 1, ~ 0]
          - - ~ 0 1 0
            - ~ 0 0 0
            - ~ 0 0 0
            - ~ 0 1 0
            - ~ 1 0 0
            - ~ 0 0 0
            - ~ 0 1 0
            - ~ 0 0 1
          - [~ 0 0, ~ 1 0, ~ 0 1, ~ 0 0]
          - [~ 1, ~ 1, ~ 1, ~ 0, ~ 0]
          - - ~ 0 0 0 0
            - ~ 1 0 0 0
            - ~ 1 0 0 0
            - ~ 1 0 0 0
            - ~ 0 0 0 1
            - ~ 0 1 0 0
            - ~ 0 0 1 0
            - ~ 0 1 0 0
          - [~ 0 1, ~ 0 1, ~ 0 0, ~ 1 0]
- cell: douleur.assign(
  shows:
    html:
      text: |-
        <div> | douleur | sans_ordre | avec_ordre
        0 | légère | 1.0 | 0.0
        1 | modérée | 2.0 | 1.0
        2 | forte | 0.0 | 2.0
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th> <th>
        <tbody> <tr> <th> <td> <td> <td>
        <tr> <th> <td> <td> <td> ×2
- cell: sorted(saisie.unique())
  shows:
    outputs:
    - printed: 37 marques
    - plain: |-
        ['amc', 'audi', 'bmw', 'buick', 'cadillac', 'capri', 'chevroelt', 'chevrolet',
        'chevy', 'chrysler', 'datsun', 'dodge', 'fiat', 'ford', 'hi', 'honda', 'maxda',
        'mazda', 'mercedes', 'mercedes-benz', 'mercury', 'nissan', 'oldsmobile',
        'opel', 'peugeot', 'plymouth', 'pontiac', 'renault', 'saab', 'subaru',
        'toyota', 'toyouta', 'triumph', 'vokswagen', 'volkswagen', 'volvo', 'vw']
- value: saisie.nunique()
  shows: '37'
- cell: print((effectifs < 5).sum(), "ont moins de cinq voitures")
  shows:
    printed: |-
      30 marques
      11 ont moins de cinq voitures
- value: len(effectifs)
  shows: '30'
- value: (effectifs < 5).sum()
  shows: '11'
- value: len(autos)
  shows: '392'
- cell: 'for ligne in range(4):'
  shows:
    printed: |-
      6 colonnes
      [0 0 0 0 0 1] chevrolet
      [0 0 0 0 1 0] buick
      [0 0 0 0 1 1] plymouth
      [0 0 0 1 0 0] amc
- value: saisie.nunique()
  shows: '37'
- value: np.log2(saisie.nunique() + 1):.2f
  shows: 5,25
- value: bits.shape[1]
  shows: '6'
- value: colonnes_binaires(70)
  shows: '7'
- value: colonnes_binaires(16)
  shows: '5'
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: nombre-de-bits
      kind: numeric
      steps:
      - label: Pour 70 modalités
        value: 7.0
        written: '7'
        digits: 0
        percent: false
        wrong:
        - value: 6.0
          written: '6'
          message: 'Il faut arrondir vers le haut : six chiffres ne vont que jusqu''à 63.'
        - value: 69.0
          written: '69'
          message: C'est le nombre d'indicatrices d'un codage par rapport à une référence.
      - label: Pour 16 modalités
        value: 5.0
        written: '5'
        digits: 0
        percent: false
        wrong:
        - value: 4.0
          written: '4'
          message: La numérotation commence à 1, et quatre chiffres ne vont que jusqu'à 15.
      markdown: |-
        - Pour 70 modalités : …
        - Pour 16 modalités : …

        <details><summary>Réponse</summary>

        - Pour 70 modalités : 7
        - Pour 16 modalités : 5

        </details>
- value: autos["sobre"].mean():.2f
  shows: 0,42
- value: (1 + 4 * autos["sobre"].mean()) / 5:.2f
  shows: 0,54
- cell: 'for nom, codage in codages.items():'
  shows:
    printed: |-
      Indicatrices : 0.577
      Regroupées : 0.581
      Cible : 0.581
      Binaire : 0.613
- value: constante:.3f
  shows: 0,681
- value: np.ptp(trois):.3f
  shows: 0,004
- value: len(melanges)
  shows: '20'
- cell: encoding.losses_by_encoding(
  shows:
    tags: hide-code
    chart:
      caption: La perte selon le codage (meilleure à gauche)
      alt: 'Indicatrices : 0,577 ; Regroupées : 0,581 ; Cible : 0,581 ; Binaire : 0,613 ; Binaire, mélangé : 0,623 à 0,684. Modèle constant : 0,681.'
      ratio: 2.2
      x:
        label: Perte logistique en validation croisée
        min: 0.57130742
        max: 0.68981365
        ticks:
        - [0.58, '0,58']
        - [0.6, '0,6']
        - [0.62, '0,62']
        - [0.64, '0,64']
        - [0.66, '0,66']
        - [0.68, '0,68']
        percent: false
        log: false
        categorical: false
      y:
        min: -0.5
        max: 4.5
        ticks:
        - [0.0, Indicatrices]
        - [1.0, Regroupées]
        - [2.0, Cible]
        - [3.0, Binaire]
        - [4.0, 'Binaire, mélangé']
        percent: false
        log: false
        categorical: true
      marks:
      - type: rule
        label: Modèle constant
        colour: ['#858b94', '#8b919c']
        x: ~ 0.68140514
        dashed: true
      - type: points
        colour: ['#7b2d6b', '#f0c6e4']
        x: |-
          ~ 0.57669406 0.58083256 0.58108265 0.61326507 0.62295958 0.6255114 0.63643559 0.64226171
          ~ 0.65495608 0.65831025 0.65466608 0.63738592 0.68442701 0.65636863 0.65422623 0.64497181
          ~ 0.65920332 0.64423277 0.6761493 0.67258418 0.64948157 0.67344398 0.66463375 0.65749906
        y: |-
          ~ 0 1 2 3 4 4 4 4
          ~ 4 4 4 4 4 4 4 4
          ~ 4 4 4 4 4 4 4 4
        shape: circle
        size: 4.5
        opacity: 0.65
- value: min(melanges):.3f
  shows: 0,623
- value: max(melanges):.3f
  shows: 0,684
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: ordre-des-lignes
      kind: choice
      options:
      - text: Plusieurs modalités ont reçu exactement le même code binaire.
        reason: Chaque modalité connue a son propre code. C'est le modèle linéaire qui ne peut pas leur donner des scores libres.
        correct: false
      - text: Les modalités qui partagent un coefficient ne sont plus les mêmes.
        reason: Les codes suivent l'ordre d'apparition, et chaque colonne réunit les modalités qui ont un 1 à cet endroit.
        correct: true
      - text: La modalité qui sert de référence au modèle n'est plus la même.
        reason: Avec des indicatrices et sans pénalité, changer de référence ne change pas les prédictions. Et le codage binaire n'a pas de référence.
        correct: false
      - text: La régression logistique donne plus de poids aux premières lignes.
        reason: La perte est une somme, où toutes les lignes comptent autant.
        correct: false
      markdown: |-
        1. Plusieurs modalités ont reçu exactement le même code binaire.
        2. Les modalités qui partagent un coefficient ne sont plus les mêmes.
        3. La modalité qui sert de référence au modèle n'est plus la même.
        4. La régression logistique donne plus de poids aux premières lignes.

        <details><summary>Réponse</summary>

        1. **Faux.** Chaque modalité connue a son propre code. C'est le modèle linéaire qui ne peut pas leur donner des scores libres.
        2. **Vrai.** Les codes suivent l'ordre d'apparition, et chaque colonne réunit les modalités qui ont un 1 à cet endroit.
        3. **Faux.** Avec des indicatrices et sans pénalité, changer de référence ne change pas les prédictions. Et le codage binaire n'a pas de référence.
        4. **Faux.** La perte est une somme, où toutes les lignes comptent autant.

        </details>
- cell: smf.ols("mpg ~ C(origin)", autos).fit().params.round(4)
  shows:
    plain: |-
      Intercept 20.0335
      C(origin)[T.2] 7.5695
      C(origin)[T.3] 10.4172
      dtype: float64
- cell: np.exp(bornes).round(2)
  shows:
    html:
      text: |-
        <div> | exp(β) | bas | haut
        Intercept | 0.31 | 0.23 | 0.42
        C(origin)[T.2] | 7.22 | 3.99 | 13.05
        C(origin)[T.3] | 10.93 | 5.98 | 19.96
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th> <th>
        <tbody> <tr> <th> <td> <td> <td>
        <tr> <th> <td> <td> <td> ×2
- value: bas:.2f
  shows: 0,73
- value: haut:.2f
  shows: 3,16
