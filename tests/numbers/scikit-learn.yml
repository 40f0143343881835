# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: print("Coefficients :", modele.coef_.round(3))
  shows:
    printed: |-
      Ordonnée à l'origine : [-7.84]
      Coefficients : [[0.017 5.347]]
- cell: 'print(f"Test : {essai.score(X_test, y_test):.3f}")'
  shows:
    printed: |-
      Apprentissage : 0.893
      Test : 0.922
- value: sur_app:.1%
  shows: 89,3 %
- value: sur_test:.1%
  shows: 92,2 %
- value: len(y_test)
  shows: '167'
- value: 100 * erreur_type:.1f
  shows: 2,1
- value: len(y_app)
  shows: '666'
- cell: pd.DataFrame(colonnes, index=["β₀", "Revenu", "Solde"]).round(3)
  shows:
    html:
      text: |-
        <div> | Maximum | C = 1 | C = 10⁹
        β₀ | -9.116 | -7.839 | -9.116
        Revenu | 0.021 | 0.017 | 0.021
        Solde | 6.211 | 5.347 | 6.211
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th> <th>
        <tbody> <tr> <th> <td> <td> <td>
        <tr> <th> <td> <td> <td> ×2
- value: maximum.coefficients[1]:.2f
  shows: 6,21
- value: modele.coef_[0, 1]:.2f
  shows: 5,35
- cell: print("Risques :", petit.predict_proba([[0], [1]])[:, 1].round(2))
  shows:
    printed: |-
      Rapport de cotes : 2.51
      Risques : [0.29 0.51]
- value: np.exp(pente):.2f
  shows: 2,51
- value: p0:.0%
  shows: 29 %
- value: p1:.0%
  shows: 51 %
- value: 10 * p1:.2f
  shows: 5,08
- value: 6 - 10 * p1:.2f
  shows: 0,92
- value: np.exp(grand.coefficients[0]):.2f
  shows: 5,89
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: unites
      kind: choice
      options:
      - text: Elles valent presque toutes 0 ou 1, car les scores explosent.
        reason: Ce serait le cas avec les anciens coefficients. Mais le modèle est réajusté, et ils s'adaptent à l'unité.
        correct: false
      - text: Elles ne changent pas, car l'unité est une simple convention.
        reason: C'est vrai du maximum de vraisemblance. La pénalité, elle, dépend de la taille des coefficients, donc de l'unité.
        correct: false
      - text: Elles se resserrent, car la pénalité devient bien plus lourde.
        reason: La pénalité porte sur les coefficients, pas sur les valeurs. Or de grandes valeurs demandent de petits coefficients.
        correct: false
      - text: Elles changent un peu, car la pénalité ne pèse presque plus rien.
        reason: 'Les coefficients deviennent minuscules, et la pénalité avec eux : on retrouve presque les probabilités du maximum de vraisemblance.'
        correct: true
      markdown: |-
        1. Elles valent presque toutes 0 ou 1, car les scores explosent.
        2. Elles ne changent pas, car l'unité est une simple convention.
        3. Elles se resserrent, car la pénalité devient bien plus lourde.
        4. Elles changent un peu, car la pénalité ne pèse presque plus rien.

        <details><summary>Réponse</summary>

        1. **Faux.** Ce serait le cas avec les anciens coefficients. Mais le modèle est réajusté, et ils s'adaptent à l'unité.
        2. **Faux.** C'est vrai du maximum de vraisemblance. La pénalité, elle, dépend de la taille des coefficients, donc de l'unité.
        3. **Faux.** La pénalité porte sur les coefficients, pas sur les valeurs. Or de grandes valeurs demandent de petits coefficients.
        4. **Vrai.** Les coefficients deviennent minuscules, et la pénalité avec eux : on retrouve presque les probabilités du maximum de vraisemblance.

        </details>
- cell: X_app, X_test, y_app, y_test = train_test_split(
  shows:
    printed: |-
      0 = malignant : 212 tumeurs
      1 = benign : 357 tumeurs
- value: X.shape[1]
  shows: '30'
- value: len(y_app)
  shows: '455'
- value: len(y_test)
  shows: '114'
- value: X_app.std().min():.3f
  shows: 0,003
- value: X_app.std().max():.0f
  shows: '568'
- cell: 'print(f"Écart type, test : {Z_test[:, 0].std():.3f}")'
  shows:
    printed: |-
      Écart type, apprentissage : 1.000
      Écart type, test : 0.984
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: standardiser
      kind: code
      function: standardiser_test
      calls:
      - standardiser_test(np.array([[1.0, 10.0], [3.0, 30.0]]), np.array([[2.0, 50.0], [5.0, 0.0]]))
      - standardiser_test(np.array([[0.0], [0.0], [0.0], [0.0], [5.0]]), np.array([[1.0], [6.0], [8.0]]))
      solution: |-
        import numpy as np


        def standardiser_test(X_app, X_test):
            """Les lignes de test, mises à l'échelle sans fuite de données."""
            return (X_test - X_app.mean(axis=0)) / X_app.std(axis=0)
      starter: |-
        import numpy as np


        def standardiser_test(X_app, X_test):
            """Les lignes de test, mises à l'échelle sans fuite de données."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def standardiser_test(X_app, X_test):
              return (X_test - X_test.mean(axis=0)) / X_test.std(axis=0)
        message: 'Vous avez refait `fit` sur le test : ses lignes ne sont plus à l''échelle que le modèle a apprise.'
      - source: |-
          import numpy as np


          def standardiser_test(X_app, X_test):
              tout = np.vstack([X_app, X_test])
              return (X_test - tout.mean(axis=0)) / tout.std(axis=0)
        message: 'Vous avez standardisé avant de découper : les lignes de test ne doivent pas entrer dans les moyennes.'
      - source: |-
          import numpy as np


          def standardiser_test(X_app, X_test):
              return (X_test - X_app.mean()) / X_app.std()
        message: Vous mélangez toutes les colonnes. Ajoutez `axis=0`.
      - source: |-
          import numpy as np


          def standardiser_test(X_app, X_test):
              return (X_test - X_app.mean(axis=0)) / X_app.std(axis=0, ddof=1)
        message: '`StandardScaler` divise la somme des carrés par $n$, et non par $n - 1$ : il faut `ddof=0`, alors que pandas prend `ddof=1` par défaut.'
      - source: |-
          import numpy as np


          def standardiser_test(X_app, X_test):
              moyennes = X_app.mean(axis=0)
              return (X_test - moyennes) / np.abs(X_app - moyennes).mean(axis=0)
        message: Vous divisez par la moyenne des écarts absolus. L'écart type est la racine carrée de la moyenne des carrés des écarts.
      markdown: |-
        Résultats attendus :

        - `standardiser_test(np.array([[1.0, 10.0], [3.0, 30.0]]), np.array([[2.0, 50.0], [5.0, 0.0]]))` : `np.array([[0.0, 3.0], [3.0, -2.0]])`
        - `standardiser_test(np.array([[0.0], [0.0], [0.0], [0.0], [5.0]]), np.array([[1.0], [6.0], [8.0]]))` : `np.array([[0.0], [2.5], [3.5]])`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def standardiser_test(X_app, X_test):
            """Les lignes de test, mises à l'échelle sans fuite de données."""
            return (X_test - X_app.mean(axis=0)) / X_app.std(axis=0)
        ```

        </details>
      check:
        name: standardiser_test
        cases:
        - call: standardiser_test(np.array([[1.0, 10.0], [3.0, 30.0]]), np.array([[2.0, 50.0], [5.0, 0.0]]))
          expected: [~ 0 3, ~ 3 -2]
        - call: standardiser_test(np.array([[0.0], [0.0], [0.0], [0.0], [5.0]]), np.array([[1.0], [6.0], [8.0]]))
          expected: [~ 0, ~ 2.5, ~ 3.5]
        hidden:
        - call: standardiser_test(np.array([[13.2, 10.5, 7.3], [11.8, 16.5, 14.7], [6.5, 3.7, 6.9], [10.2, -1.6, 8.9], [3.8, 6.3, 7.3], [8.4, 12.1, 15.2], [9.4, 16.8, 6.7], [11.8, 14.5, 10.5]]), np.array([[6.3, 5.4, 7.7], [11.1, 5.0, 9.0], [9.2, 12.7, 11.1]]))
          expected:
          - ~ -1.0639537 -0.7252811 -0.61013658
          - ~ 0.59012815 -0.79047491 -0.21105353
          - ~ -0.064612571 0.46450587 0.43361908
        - call: standardiser_test(np.array([[6.7, 9.4], [13.9, 17.5], [3.7, 17.6], [16.7, 13.9], [11.3, 8.4]]), np.array([[17.3, 19.8], [19.0, 16.6], [11.8, 4.0]]))
          expected:
          - ~ 1.4496732 1.6551825
          - ~ 1.8099721 0.83273156
          - ~ 0.28400031 -2.4056689
        - call: standardiser_test(np.array([[3.6], [12.0], [12.1], [13.5], [4.1], [6.7], [7.8]]), np.array([[4.2], [18.7], [7.5], [11.6]]))
          expected: [~ -1.1648621, ~ 2.7243979, ~ -0.27972018, ~ 0.82000162]
        - call: standardiser_test(np.array([[17.9, 16.6, 13.2], [-1.0, 10.3, 13.4], [15.0, 6.9, 19.1], [3.4, 6.7, 14.7]]), np.array([[10.2, 20.0, 10.9], [6.8, 8.1, 4.5], [3.6, 13.2, 12.9], [16.5, 6.2, 18.4]]))
          expected:
          - ~ 0.17517434 2.4670641 -1.7646124
          - ~ -0.25798403 -0.50590429 -4.4535456
          - ~ -0.66566249 0.76822503 -0.92432079
          - ~ 0.97779131 -0.98057991 1.3864812
        - call: standardiser_test(np.array([[7.8], [6.3], [11.2], [15.2], [10.8], [7.1], [3.3], [3.0]]), np.array([[12.5], [14.9]]))
          expected: [~ 1.136047, ~ 1.7539537]
        - call: standardiser_test(np.array([[4.6, 14.4], [3.6, 6.4], [13.1, -1.3], [11.9, 7.1], [10.5, 9.6], [11.0, 13.5], [6.2, 17.1], [13.6, 14.2]]), np.array([[15.8, 13.9], [14.2, 10.4], [2.9, 9.3], [6.2, 2.9]]))
          expected:
          - ~ 1.7639699 0.67698031
          - ~ 1.3289253 0.049316447
          - ~ -1.7435772 -0.14794934
          - ~ -0.84629771 -1.2956776
        - call: standardiser_test(np.array([[4.9, 4.8, 11.3, 11.8], [16.6, 9.9, 15.2, 17.0], [15.8, -1.8, 16.1, 11.7], [12.1, 11.9, 11.9, 11.6], [8.2, 0.5, 9.5, 6.0], [15.4, 8.6, 10.4, 5.8], [7.4, 9.9, 2.6, 11.5], [9.5, 4.1, -2.0, 12.6]]), np.array([[8.5, 7.3, 8.8, 19.1], [9.8, 10.4, 2.6, 18.2], [14.6, 15.3, 10.2, 14.6]]))
          expected:
          - ~ -0.66694252 0.2863013 -0.099793646 2.3841582
          - ~ -0.35022096 0.96251769 -1.1758295 2.1192518
          - ~ 0.81921251 2.0313759 0.14318219 1.0596259
        - call: standardiser_test(np.array([[13.1, 9.2, 2.6], [15.1, 0.3, 8.8], [9.0, 4.8, 13.1], [9.0, 7.8, 12.6], [7.6, 16.9, 11.8], [7.6, 0.3, 3.5]]), np.array([[15.4, 9.7, 8.6], [18.2, 3.6, 7.1]]))
          expected:
          - ~ 1.8114103 0.54988115 -0.031364109
          - ~ 2.7930778 -0.51496806 -0.38421034
        mistakes:
        - message: 'Vous avez refait `fit` sur le test : ses lignes ne sont plus à l''échelle que le modèle a apprise.'
          results:
          - [~ -1 1, ~ 1 -1]
          - [~ -1.3587324, ~ 0.33968311, ~ 1.0190493]
          - - ~ -1.3004234 -0.64984544 -1.1184138
            - ~ 1.1315372 -0.76286204 -0.1903683
            - ~ 0.16888615 1.4127075 1.3087821
          - - ~ 0.41221637 0.92860975
            - ~ 0.96545413 0.45941746
            - ~ -1.3776705 -1.3880272
          - [~ -1.1641741, ~ 1.5152742, ~ -0.55436862, ~ 0.20326849]
          - - ~ 0.1935211 1.5204356 -0.15593254
            - ~ -0.51779971 -0.70641777 -1.4436335
            - ~ -1.1872781 0.24794796 0.24647401
            - ~ 1.5115567 -1.0619658 1.353092
          - [~ -1, ~ 1]
          - - ~ 1.1191642 1.2012103
            - ~ 0.82195877 0.32074203
            - ~ -1.2770546 0.044023416
            - ~ -0.66406839 -1.5659758
          - - ~ -0.94025601 -1.1234496 0.48447789 0.9258201
            - ~ -0.44471568 -0.18218101 -1.3928739 0.46291005
            - ~ 1.3849717 1.3056306 0.90839604 -1.3887301
          - [~ -1 1 1, ~ 1 -1 -1]
        - message: 'Vous avez standardisé avant de découper : les lignes de test ne doivent pas entrer dans les moyennes.'
          results:
          - [~ -0.50709255 1.432078, ~ 1.5212777 -1.1717002]
          - [~ -0.48666426, ~ 1.1355499, ~ 1.7844356]
          - - ~ -1.0946196 -0.68610171 -0.65052559
            - ~ 0.68920492 -0.75713342 -0.19894715
            - ~ -0.016892277 0.61022693 0.53052573
          - - ~ 0.95507539 1.2337958
            - ~ 1.2968918 0.61689792
            - ~ -0.15080138 -1.8121376
          - [~ -1.119626, ~ 2.0922507, ~ -0.38864715, ~ 0.51953868]
          - - ~ 0.1768603 1.8743899 -0.58442772
            - ~ -0.34603102 -0.60397009 -2.088081
            - ~ -0.83816402 0.45818421 -0.11453609
            - ~ 1.1457471 -0.99967464 1.1776659
          - [~ 0.7887874, ~ 1.3641946]
          - - ~ 1.463575 0.80233697
            - ~ 1.0938298 0.11880446
            - ~ -1.5174962 -0.096020044
            - ~ -0.75489659 -1.3459081
          - - ~ -0.70825032 -0.011318015 0.0034324965 1.5344345
            - ~ -0.36258549 0.63192252 -1.1670488 1.3180399
            - ~ 0.91371543 1.6486575 0.26773473 0.45246145
          - - ~ 0.92011545 0.60208286 0.023519216
            - ~ 1.6509873 -0.57318288 -0.37966735
        - message: Vous mélangez toutes les colonnes. Ajoutez `axis=0`.
          results:
          - [~ -0.7848373 3.4009616, ~ -0.52322486 -0.95924558]
          - [~ 0, ~ 2.5, ~ 3.5]
          - - ~ -0.76806535 -0.97492585 -0.44628236
            - ~ 0.33519062 -1.0668638 -0.14748387
            - ~ -0.10151487 0.70294261 0.33519062
          - - ~ 1.1817533 1.7298764
            - ~ 1.554477 1.0282788
            - ~ -0.024117414 -1.7342613
          - [~ -1.1648621, ~ 2.7243979, ~ -0.27972018, ~ 0.82000162]
          - - ~ -0.19416601 1.4604661 -0.075978004
            - ~ -0.76822204 -0.54873003 -1.1565541
            - ~ -1.3085101 0.31235402 0.26170201
            - ~ 0.86952605 -0.86952605 1.1903221
          - [~ 1.136047, ~ 1.7539537]
          - - ~ 1.2827451 0.88196965
            - ~ 0.94524999 0.14369909
            - ~ -1.4383093 -0.0883288
            - ~ -0.74222558 -1.4383093
          - - ~ -0.17983149 -0.4196068 -0.11988766 1.9381838
            - ~ 0.079925105 0.19981276 -1.3587268 1.7583523
            - ~ 1.0390264 1.1788953 0.15985021 1.0390264
          - - ~ 1.4711838 0.25487874 0.020153203
            - ~ 2.068667 -1.0467811 -0.29992708
        - message: '`StandardScaler` divise la somme des carrés par $n$, et non par $n - 1$ : il faut `ddof=0`, alors que pandas prend `ddof=1` par défaut.'
          results:
          - [~ 0 2.1213203, ~ 2.1213203 -1.4142136]
          - [~ 0, ~ 2.236068, ~ 3.1304952]
          - - ~ -0.99523752 -0.67843835 -0.57073051
            - ~ 0.55201433 -0.73942157 -0.1974225
            - ~ -0.060439526 0.43450546 0.40561351
          - - ~ 1.2966271 1.4804402
            - ~ 1.6188883 0.74481775
            - ~ 0.2540176 -2.1516957
          - [~ -1.0784528, ~ 2.5223023, ~ -0.25897056, ~ 0.75917398]
          - - ~ 0.15170543 2.1365402 -1.5281992
            - ~ -0.22342072 -0.43812596 -3.8568837
            - ~ -0.57648062 0.66530239 -0.80048529
            - ~ 0.84679211 -0.84920711 1.2007279
          - [~ 1.0626747, ~ 1.6406734]
          - - ~ 1.6500428 0.6332571
            - ~ 1.2430958 0.046131312
            - ~ -1.6309671 -0.13839394
            - ~ -0.79163902 -1.2119954
          - - ~ -0.62386761 0.26781034 -0.093348408 2.2301758
            - ~ -0.32760171 0.90035286 -1.0998878 1.9823785
            - ~ 0.76630313 1.9001781 0.13393467 0.99118926
          - - ~ 1.6535838 0.50197052 -0.028631384
            - ~ 2.5497196 -0.47009938 -0.35073445
        - message: Vous divisez par la moyenne des écarts absolus. L'écart type est la racine carrée de la moyenne des carrés des écarts.
          results:
          - [~ 0 3, ~ 3 -2]
          - [~ 0, ~ 3.125, ~ 4.375]
          - - ~ -1.3051519 -0.84160757 -0.70121279
            - ~ 0.72391017 -0.91725768 -0.24255788
            - ~ -0.079260238 0.53900709 0.4983462
          - - ~ 1.6254753 1.8049327
            - ~ 2.0294677 0.90807175
            - ~ 0.31844106 -2.6233184
          - [~ -1.2696897, ~ 2.9695704, ~ -0.3048926, ~ 0.89379475]
          - - ~ 0.18032787 2.9699248 -2.1
            - ~ -0.26557377 -0.60902256 -5.3
            - ~ -0.6852459 0.92481203 -1.1
            - ~ 1.0065574 -1.1804511 1.65
          - [~ 1.3642512, ~ 2.1062802]
          - - ~ 1.9168975 0.80748663
            - ~ 1.4441367 0.058823529
            - ~ -1.8947368 -0.17647059
            - ~ -0.91966759 -1.5454545
          - - ~ -0.73244147 0.32110092 -0.12672176 3.1764706
            - ~ -0.38461538 1.0795107 -1.4931129 2.8235294
            - ~ 0.89966555 2.2782875 0.18181818 1.4117647
          - - ~ 2.0043103 0.66315789 -0.035190616
            - ~ 3.0905172 -0.62105263 -0.43108504
- cell: print("Décisions :", decision[:4])
  shows:
    printed: |-
      Classes : [0 1]
      [[0.11 0.89]
      [1. 0. ]
      [1. 0. ]
      [0. 1. ]]
      Décisions : [1 0 0 1]
- value: probabilites[0, 1]:.2f
  shows: 0,89
- cell: tables.matrix(matrice, noms, caption="Matrice de confusion du jeu de t
  shows:
    html:
      text: |-
        Matrice de confusion du jeu de test
        | Prédiction
        Réalité | Maligne (0) | Bénigne (1)
        Maligne (0) | <b>41</b> | <b>2</b>
        Bénigne (1) | <b>1</b> | <b>70</b>
      markup: |-
        <table class="lesson-table matrix"> <caption>
        <thead> <tr> <td> <th scope="colgroup" colspan="2">
        <tr> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td style="background:#0072b266"> <td style="background:#0072b214">
        <tr> <th scope="row"> <td style="background:#0072b211"> <td style="background:#0072b269">
- value: (decision != y_test).sum()
  shows: '3'
- cell: tables.table(
  shows:
    html:
      text: |-
        Sur le test, la classe positive étant « bénigne »
        Mesure | Valeur
        Exactitude | 0,9737
        Précision | 0,9722
        Rappel | 0,9859
        F1 | 0,9790
        AUC | 0,9974
        Précision moyenne | 0,9984
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td>
        <tr> <th scope="row"> <td> ×5
- value: vn
  shows: '41'
- value: fp
  shows: '2'
- value: fn
  shows: '1'
- value: vp
  shows: '70'
- value: vp
  shows: '70'
- value: vn
  shows: '41'
- value: len(y_test)
  shows: '114'
- value: exactitude:.4f
  shows: 0,9737
- value: vp
  shows: '70'
- value: vp
  shows: '70'
- value: fp
  shows: '2'
- value: precision:.4f
  shows: 0,9722
- value: vp
  shows: '70'
- value: vp
  shows: '70'
- value: fn
  shows: '1'
- value: rappel:.4f
  shows: 0,9859
- value: vp
  shows: '70'
- value: vp
  shows: '70'
- value: fp
  shows: '2'
- value: fn
  shows: '1'
- value: f1:.4f
  shows: 0,9790
- value: vn
  shows: '41'
- value: vn + fp
  shows: '43'
- value: rappel_malignes:.1%
  shows: 95,3 %
- value: vn + fn
  shows: '42'
- value: vn
  shows: '41'
- value: vn / (vn + fn):.1%
  shows: 97,6 %
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: cancers-detectes
      kind: numeric
      steps:
      - label: Cancers détectés
        value: 0.95348837
        written: 95,3 %
        digits: 1
        percent: true
        wrong:
        - value: 0.98591549
          written: 98,6 %
          message: C'est le rappel de la classe 1, donc la part des tumeurs bénignes reconnues.
        - value: 0.97619048
          written: 97,6 %
          message: Vous avez divisé par les cancers annoncés, et non par les cancers réels.
        - value: 0.97368421
          written: 97,4 %
          message: C'est l'exactitude, qui porte sur toutes les tumeurs.
      - label: Annonces justes
        value: 0.97619048
        written: 97,6 %
        digits: 1
        percent: true
        wrong:
        - value: 0.97222222
          written: 97,2 %
          message: C'est la précision de la classe 1, celle des tumeurs bénignes.
        - value: 0.95348837
          written: 95,3 %
          message: Vous avez divisé par les cancers réels, et non par les cancers annoncés.
      markdown: |-
        - Cancers détectés : …
        - Annonces justes : …

        <details><summary>Réponse</summary>

        - Cancers détectés : 95,3 %
        - Annonces justes : 97,6 %

        </details>
- value: rappel:.4f
  shows: 0,9859
- value: fp
  shows: '2'
- value: rappel_malignes:.4f
  shows: 0,9535
- value: vn + fp
  shows: '43'
- value: bas:.0%
  shows: 85 %
- value: haut:.0%
  shows: 99 %
- cell: print("Stratifié :", [malignes(graine, y) for graine in range(5)])
  shows:
    printed: |-
      Simple : [47, 42, 45, 40, 34]
      Stratifié : [42, 42, 42, 42, 42]
- value: (y_test == 0).mean():.0%
  shows: 38 %
- value: (y == 0).mean():.0%
  shows: 37 %
- cell: 'print(f"Moyenne : {scores.mean():.3f}")'
  shows:
    printed: |-
      [0.978 0.978 0.956 0.967 0.956]
      Moyenne : 0.967
- value: scores.min():.1%
  shows: 95,6 %
- value: scores.max():.1%
  shows: 97,8 %
- value: scores.mean():.1%
  shows: 96,7 %
- value: chaine.score(X_app, y_app):.1%
  shows: 98,7 %
- cell: vue
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: sorte
        kind: choice
        label: Pénalité
        texts: [L2, L1]
        start: 0
      - name: C
        kind: slider
        label: C
        texts: ['0,01', '0,03', '0,1', '0,3', '1', '3', '10']
        start: 4
        values: ~ 0.01 0.03 0.1 0.3 1 3 10
      views:
      - - chart:
            caption: Coefficients des variables standardisées
            alt:
              '@ Pénalité L2, C 0,01': 'Une barre par variable. Coefficients nuls : 0 sur 30. Le plus grand vaut 0,2 en valeur absolue.'
              '@ Pénalité L2, C 0,03': 'Une barre par variable. Coefficients nuls : 0 sur 30. Le plus grand vaut 0,4 en valeur absolue.'
              '@ Pénalité L2, C 0,1': 'Une barre par variable. Coefficients nuls : 0 sur 30. Le plus grand vaut 0,6 en valeur absolue.'
              '@ Pénalité L2, C 0,3': 'Une barre par variable. Coefficients nuls : 0 sur 30. Le plus grand vaut 0,9 en valeur absolue.'
              '@ Pénalité L2, C 1': 'Une barre par variable. Coefficients nuls : 0 sur 30. Le plus grand vaut 1,3 en valeur absolue.'
              '@ Pénalité L2, C 3': 'Une barre par variable. Coefficients nuls : 0 sur 30. Le plus grand vaut 2,0 en valeur absolue.'
              '@ Pénalité L2, C 10': 'Une barre par variable. Coefficients nuls : 0 sur 30. Le plus grand vaut 3,5 en valeur absolue.'
              '@ Pénalité L1, C 0,01': 'Une barre par variable. Coefficients nuls : 27 sur 30. Le plus grand vaut 0,5 en valeur absolue.'
              '@ Pénalité L1, C 0,03': 'Une barre par variable. Coefficients nuls : 26 sur 30. Le plus grand vaut 0,9 en valeur absolue.'
              '@ Pénalité L1, C 0,1': 'Une barre par variable. Coefficients nuls : 22 sur 30. Le plus grand vaut 2,0 en valeur absolue.'
              '@ Pénalité L1, C 0,3': 'Une barre par variable. Coefficients nuls : 20 sur 30. Le plus grand vaut 3,0 en valeur absolue.'
              '@ Pénalité L1, C 1': 'Une barre par variable. Coefficients nuls : 15 sur 30. Le plus grand vaut 3,4 en valeur absolue.'
              '@ Pénalité L1, C 3': 'Une barre par variable. Coefficients nuls : 13 sur 30. Le plus grand vaut 4,6 en valeur absolue.'
              '@ Pénalité L1, C 10': 'Une barre par variable. Coefficients nuls : 9 sur 30. Le plus grand vaut 8,9 en valeur absolue.'
            ratio: 1.7
            x:
              label: Numéro de la variable
              min: 0.0
              max: 31.0
              ticks:
              - [0.0, '0']
              - [5.0, '5']
              - [10.0, '10']
              - [15.0, '15']
              - [20.0, '20']
              - [25.0, '25']
              - [30.0, '30']
              percent: false
              log: false
              categorical: false
            y:
              label: Coefficient
              min:
                '@ Pénalité L2': -3.6541142
                '@ Pénalité L1': -9.3336467
              max:
                '@ Pénalité L2': 3.6541142
                '@ Pénalité L1': 9.3336467
              ticks:
                '@ Pénalité L2': [[-2.0, −2], [0.0, '0'], [2.0, '2']]
                '@ Pénalité L1': [[-5.0, −5], [0.0, '0'], [5.0, '5']]
              percent: false
              log: false
              categorical: false
            marks:
            - type: bars
              label: Non nul
              colour: ['#7b2d6b', '#f0c6e4']
              x:
                '@ Pénalité L2, C 0,01': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 10 11 12 13 14 15 16
                  ~ 17 18 19 20 21 22 23 24
                  ~ 25 26 27 28 29 30
                '@ Pénalité L2, C 0,03': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 10 11 12 13 14 15 16
                  ~ 17 18 19 20 21 22 23 24
                  ~ 25 26 27 28 29 30
                '@ Pénalité L2, C 0,1': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 10 11 12 13 14 15 16
                  ~ 17 18 19 20 21 22 23 24
                  ~ 25 26 27 28 29 30
                '@ Pénalité L2, C 0,3': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 10 11 12 13 14 15 16
                  ~ 17 18 19 20 21 22 23 24
                  ~ 25 26 27 28 29 30
                '@ Pénalité L2, C 1': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 10 11 12 13 14 15 16
                  ~ 17 18 19 20 21 22 23 24
                  ~ 25 26 27 28 29 30
                '@ Pénalité L2, C 3': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 10 11 12 13 14 15 16
                  ~ 17 18 19 20 21 22 23 24
                  ~ 25 26 27 28 29 30
                '@ Pénalité L2, C 10': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 10 11 12 13 14 15 16
                  ~ 17 18 19 20 21 22 23 24
                  ~ 25 26 27 28 29 30
                '@ Pénalité L1, C 0,01': ~ 8 23 28
                '@ Pénalité L1, C 0,03': ~ 8 21 22 28
                '@ Pénalité L1, C 0,1': ~ 8 11 21 22 25 27 28 29
                '@ Pénalité L1, C 0,3': |-
                  ~ 2 8 11 20 21 22 25 27
                  ~ 28 29
                '@ Pénalité L1, C 1': |-
                  ~ 6 8 9 11 12 15 16 19
                  ~ 20 21 22 25 27 28 29
                '@ Pénalité L1, C 3': |-
                  ~ 6 8 9 11 12 15 16 17
                  ~ 18 19 20 21 22 24 27 28
                  ~ 29
                '@ Pénalité L1, C 10': |-
                  ~ 2 5 6 8 9 10 11 12
                  ~ 13 15 16 17 18 19 20 22
                  ~ 24 25 27 29 30
              y:
                '@ Pénalité L2, C 0,01': |-
                  ~ -0.20782815 -0.18391815 -0.20617243 -0.19268275 -0.091733194 -0.092658984 -0.15991924 -0.21742159
                  ~ -0.064045384 0.077485187 -0.15214955 0.010109821 -0.12884201 -0.13004932 0.012410281 0.033096619
                  ~ 0.025591237 -0.056640449 0.040989838 0.083312449 -0.23446945 -0.22394447 -0.22572377 -0.20604405
                  ~ -0.16081879 -0.13487604 -0.17260665 -0.23382267 -0.17428681 -0.064460485
                '@ Pénalité L2, C 0,03': |-
                  ~ -0.28625685 -0.29528051 -0.28089159 -0.26761517 -0.12074439 -0.073568573 -0.22994061 -0.31438495
                  ~ -0.062832827 0.13267356 -0.25539514 0.01521254 -0.19856998 -0.20472541 -0.0089695396 0.10616318
                  ~ 0.048009978 -0.075276077 0.086584383 0.15042252 -0.34163804 -0.37559358 -0.31925415 -0.29982794
                  ~ -0.2502047 -0.15786081 -0.25671212 -0.33376705 -0.28358072 -0.082694029
                '@ Pénalité L2, C 0,1': |-
                  ~ -0.37064424 -0.41917499 -0.3586505 -0.35586441 -0.14279373 0.013123805 -0.35506546 -0.46463016
                  ~ -0.027450587 0.19400225 -0.4623164 0.035195259 -0.32454439 -0.3450402 -0.064008094 0.25757376
                  ~ 0.058842773 -0.11749128 0.17872233 0.26020507 -0.48944916 -0.60052806 -0.43417766 -0.4359124
                  ~ -0.37543423 -0.14974216 -0.40748173 -0.46419685 -0.47864848 -0.10539198
                '@ Pénalité L2, C 0,3': |-
                  ~ -0.4264923 -0.47460973 -0.40619359 -0.42809265 -0.13206547 0.18417433 -0.53536923 -0.68362279
                  ~ 0.057435329 0.20513116 -0.76823032 0.081910129 -0.47899294 -0.55152305 -0.15477577 0.47082915
                  ~ 0.070004006 -0.19175236 0.30594687 0.40640673 -0.65207745 -0.87923674 -0.5320868 -0.59776963
                  ~ -0.49126314 -0.096893021 -0.61853815 -0.6049055 -0.76367651 -0.1312672
                '@ Pénalité L2, C 1': |-
                  ~ -0.42780884 -0.39385837 -0.38947578 -0.46431062 -0.066777039 0.54216387 -0.79677947 -1.1171167
                  ~ 0.23571517 0.076664949 -1.271152 0.18867053 -0.60940437 -0.90983237 -0.31249345 0.6860112
                  ~ 0.18082661 -0.31769746 0.49997272 0.61338146 -0.87859446 -1.342239 -0.58757148 -0.84667347
                  ~ -0.54984939 0.0051486214 -0.94568885 -0.77340885 -1.2085257 -0.15415446
                '@ Pénalité L2, C 3': |-
                  ~ -0.30700979 -0.19144635 -0.22516214 -0.38675428 0.019719793 1.1883715 -1.0850166 -1.8533671
                  ~ 0.4776379 -0.26306754 -2.0067764 0.35552963 -0.53585124 -1.4399074 -0.5105345 0.67695461
                  ~ 0.56008562 -0.52914681 0.75993057 0.88152419 -1.193273 -1.916867 -0.51444923 -1.2164739
                  ~ -0.44775139 0.10902167 -1.4362564 -0.88020883 -1.7372337 -0.12137758
                '@ Pénalité L2, C 10': |-
                  ~ 0.018141156 -0.061535332 0.22298681 -0.12955055 0.04955401 2.6954774 -1.5945041 -3.2897094
                  ~ 0.83384037 -1.0110681 -3.4801088 0.5271603 0.031653873 -2.3366248 -0.74233108 0.27997033
                  ~ 1.698973 -1.2560544 1.2620671 1.4702475 -1.8142061 -2.4934594 -0.14186989 -1.9738061
                  ~ -0.075479122 0.12846668 -2.5453871 -0.65091973 -2.5957319 -0.016113162
                '@ Pénalité L1, C 0,01': ~ -0.0035960247 -0.30554027 -0.48017128
                '@ Pénalité L1, C 0,03': ~ -0.28820472 -0.92710278 -0.20699856 -0.92460864
                '@ Pénalité L1, C 0,1': ~ -0.83457176 -0.046272586 -1.9654306 -0.74454912 -0.094339516 -0.022046242 -0.78623219 -0.2140519
                '@ Pénalité L1, C 0,3': |-
                  ~ -0.021577569 -1.0636752 -1.0762321 0.24151199 -2.9581325 -1.1705582 -0.38781274 -0.47108204
                  ~ -0.47461351 -0.37548829
                '@ Pénalité L1, C 1': |-
                  ~ 0.056446343 -2.3153926 0.028237426 -2.4502922 0.34965378 -0.4511272 0.86470514 0.44269462
                  ~ 0.31770197 -3.3845854 -1.8559929 -0.14964044 -1.3876666 -0.066993279 -0.9974621
                '@ Pénalité L1, C 3': |-
                  ~ 1.4868846 -4.6076685 0.53278994 -4.1056315 0.52676069 -0.78532164 0.81844989 0.56586243
                  ~ -0.092191234 1.1061276 0.49214531 -0.070759358 -2.343071 -3.3929023 -2.4533181 -0.076643951
                  ~ -2.1686537
                '@ Pénalité L1, C 10': |-
                  ~ -0.35003549 0.11126711 7.5793758 -8.8891874 1.3686149 -2.3736437 -8.8205711 0.72894616
                  ~ 1.2417187 -1.2630675 -0.74689716 4.3552784 -2.6758867 2.0107236 2.6472764 -3.2540803
                  ~ -4.5179597 0.35213677 -7.2238565 -4.1250989 0.24660189
              width: 0.7
              horizontal: false
              opacity: 0.85
            - type: points
              label: Exactement nul
              colour: ['#858b94', '#8b919c']
              shape: circle
              size: 2.5
              opacity: 1
              x:
                '@ Pénalité L1, C 0,01': |-
                  ~ 1 2 3 4 5 6 7 9
                  ~ 10 11 12 13 14 15 16 17
                  ~ 18 19 20 21 22 24 25 26
                  ~ 27 29 30
                '@ Pénalité L1, C 0,03': |-
                  ~ 1 2 3 4 5 6 7 9
                  ~ 10 11 12 13 14 15 16 17
                  ~ 18 19 20 23 24 25 26 27
                  ~ 29 30
                '@ Pénalité L1, C 0,1': |-
                  ~ 1 2 3 4 5 6 7 9
                  ~ 10 12 13 14 15 16 17 18
                  ~ 19 20 23 24 26 30
                '@ Pénalité L1, C 0,3': |-
                  ~ 1 3 4 5 6 7 9 10
                  ~ 12 13 14 15 16 17 18 19
                  ~ 23 24 26 30
                '@ Pénalité L1, C 1': |-
                  ~ 1 2 3 4 5 7 10 13
                  ~ 14 17 18 23 24 26 30
                '@ Pénalité L1, C 3': |-
                  ~ 1 2 3 4 5 7 10 13
                  ~ 14 23 25 26 30
                '@ Pénalité L1, C 10': |-
                  ~ 1 3 4 7 14 21 23 26
                  ~ 28
              y:
                '@ Pénalité L1, C 0,01': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 0
                '@ Pénalité L1, C 0,03': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0
                '@ Pénalité L1, C 0,1': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 0 0 0 0
                '@ Pénalité L1, C 0,3': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 0 0
                '@ Pénalité L1, C 1': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 0 0 0 0 0
                '@ Pénalité L1, C 3': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0 0 0 0 0
                '@ Pénalité L1, C 10': |-
                  ~ 0 0 0 0 0 0 0 0
                  ~ 0
        - chart:
            caption: La perte selon C
            alt:
              '@ Pénalité L2': Quand C grandit, la perte d'apprentissage passe de 0,19 à 0,03. La perte de validation est la plus basse pour C = 0,3, et finit à 0,15.
              '@ Pénalité L1': Quand C grandit, la perte d'apprentissage passe de 0,50 à 0,02. La perte de validation est la plus basse pour C = 1, et finit à 0,23.
            ratio: 1.7
            x:
              label: C (pénalité forte à gauche)
              min: 0.0076923077
              max: 13.0
              ticks: [[0.01, '0,01'], [0.1, '0,1'], [1.0, '1'], [10.0, '10']]
              percent: false
              log: true
              categorical: false
            y:
              label: Perte logistique moyenne
              min: 0.0
              max:
                '@ Pénalité L2': 0.21687596
                '@ Pénalité L1': 0.55056749
              ticks:
                '@ Pénalité L2':
                - [0.0, '0']
                - [0.05, '0,05']
                - [0.1, '0,1']
                - [0.15, '0,15']
                - [0.2, '0,2']
                '@ Pénalité L1':
                - [0.0, '0']
                - [0.1, '0,1']
                - [0.2, '0,2']
                - [0.3, '0,3']
                - [0.4, '0,4']
                - [0.5, '0,5']
              percent: false
              log: false
              categorical: false
            marks:
            - type: line
              label: Apprentissage
              colour: ['#858b94', '#8b919c']
              x: ~ 0.01 0.03 0.1 0.3 1 3 10
              y:
                '@ Pénalité L2': ~ 0.19003822 0.13369287 0.093070698 0.06932253 0.052585283 0.04152211 0.030276428
                '@ Pénalité L1': ~ 0.49896524 0.25190573 0.13702204 0.084235879 0.053030538 0.036062718 0.018134276
              dashed: true
              width: 2.5
              silent: false
            - type: line
              label: Validation
              colour: ['#009e73', '#2fbf94']
              x: ~ 0.01 0.03 0.1 0.3 1 3 10
              y:
                '@ Pénalité L2': ~ 0.19715996 0.14541308 0.11337589 0.10111408 0.10206519 0.11730131 0.15277471
                '@ Pénalité L1': ~ 0.5005159 0.25813845 0.14784922 0.11041929 0.10766128 0.1290951 0.23498862
              dashed: false
              width: 2.5
              silent: false
            - type: rule
              colour: ['#858b94', '#8b919c']
              x:
                '@ C 0,01': ~ 0.01
                '@ C 0,03': ~ 0.03
                '@ C 0,1': ~ 0.1
                '@ C 0,3': ~ 0.3
                '@ C 1': ~ 1
                '@ C 3': ~ 3
                '@ C 10': ~ 10
              dashed: true
            - type: points
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ C 0,01': ~ 0.01
                '@ C 0,03': ~ 0.03
                '@ C 0,1': ~ 0.1
                '@ C 0,3': ~ 0.3
                '@ C 1': ~ 1
                '@ C 3': ~ 3
                '@ C 10': ~ 10
              y:
                '@ Pénalité L2, C 0,01': ~ 0.19715996
                '@ Pénalité L2, C 0,03': ~ 0.14541308
                '@ Pénalité L2, C 0,1': ~ 0.11337589
                '@ Pénalité L2, C 0,3': ~ 0.10111408
                '@ Pénalité L2, C 1': ~ 0.10206519
                '@ Pénalité L2, C 3': ~ 0.11730131
                '@ Pénalité L2, C 10': ~ 0.15277471
                '@ Pénalité L1, C 0,01': ~ 0.5005159
                '@ Pénalité L1, C 0,03': ~ 0.25813845
                '@ Pénalité L1, C 0,1': ~ 0.14784922
                '@ Pénalité L1, C 0,3': ~ 0.11041929
                '@ Pénalité L1, C 1': ~ 0.10766128
                '@ Pénalité L1, C 3': ~ 0.1290951
                '@ Pénalité L1, C 10': ~ 0.23498862
              shape: circle
              size: 5.5
              opacity: 1
      - - html:
            '@ Pénalité L2, C 0,01': '<p>Coefficients non nuls : <b>30</b> sur 30. Perte en apprentissage : 0,190 ; en validation : <b>0,197</b>.</p>'
            '@ Pénalité L2, C 0,03': '<p>Coefficients non nuls : <b>30</b> sur 30. Perte en apprentissage : 0,134 ; en validation : <b>0,145</b>.</p>'
            '@ Pénalité L2, C 0,1': '<p>Coefficients non nuls : <b>30</b> sur 30. Perte en apprentissage : 0,093 ; en validation : <b>0,113</b>.</p>'
            '@ Pénalité L2, C 0,3': '<p>Coefficients non nuls : <b>30</b> sur 30. Perte en apprentissage : 0,069 ; en validation : <b>0,101</b>.</p>'
            '@ Pénalité L2, C 1': '<p>Coefficients non nuls : <b>30</b> sur 30. Perte en apprentissage : 0,053 ; en validation : <b>0,102</b>.</p>'
            '@ Pénalité L2, C 3': '<p>Coefficients non nuls : <b>30</b> sur 30. Perte en apprentissage : 0,042 ; en validation : <b>0,117</b>.</p>'
            '@ Pénalité L2, C 10': '<p>Coefficients non nuls : <b>30</b> sur 30. Perte en apprentissage : 0,030 ; en validation : <b>0,153</b>.</p>'
            '@ Pénalité L1, C 0,01': '<p>Coefficients non nuls : <b>3</b> sur 30. Perte en apprentissage : 0,499 ; en validation : <b>0,501</b>.</p>'
            '@ Pénalité L1, C 0,03': '<p>Coefficients non nuls : <b>4</b> sur 30. Perte en apprentissage : 0,252 ; en validation : <b>0,258</b>.</p>'
            '@ Pénalité L1, C 0,1': '<p>Coefficients non nuls : <b>8</b> sur 30. Perte en apprentissage : 0,137 ; en validation : <b>0,148</b>.</p>'
            '@ Pénalité L1, C 0,3': '<p>Coefficients non nuls : <b>10</b> sur 30. Perte en apprentissage : 0,084 ; en validation : <b>0,110</b>.</p>'
            '@ Pénalité L1, C 1': '<p>Coefficients non nuls : <b>15</b> sur 30. Perte en apprentissage : 0,053 ; en validation : <b>0,108</b>.</p>'
            '@ Pénalité L1, C 3': '<p>Coefficients non nuls : <b>17</b> sur 30. Perte en apprentissage : 0,036 ; en validation : <b>0,129</b>.</p>'
            '@ Pénalité L1, C 10': '<p>Coefficients non nuls : <b>21</b> sur 30. Perte en apprentissage : 0,018 ; en validation : <b>0,235</b>.</p>'
- cell: print(beta[beta != 0].round(1).to_string())
  shows:
    printed: |-
      mean concave points -0.3
      worst radius -0.9
      worst texture -0.2
      worst concave points -0.9
- value: (beta != 0).sum()
  shows: '4'
- value: correlation:.2f
  shows: 0,99
- cell: 'print(f"Perte sur le test : {-recherche.score(X_test, y_test):.3f}")'
  shows:
    printed: |-
      {'logisticregression__C': 0.3}
      Perte en validation : 0.101
      Perte sur le test : 0.065
- value: meilleur_C:.1f
  shows: 0,3
- value: pertes["L2", meilleur_C][1]:.3f
  shows: 0,101
- value: pertes["L2", 1][1]:.3f
  shows: 0,102
- value: -recherche.score(X_test, y_test):.3f
  shows: 0,065
- value: len(y_test)
  shows: '114'
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: protocole
      kind: choice
      options:
      - text: Il standardise, découpe, règle par validation croisée et annonce le score du test.
        reason: 'Il a standardisé avant de découper : les lignes de test sont entrées dans les moyennes et les écarts types.'
        correct: false
      - text: Il découpe, règle le pipeline par validation croisée et annonce le score du test.
        reason: Le test n'intervient qu'une fois tous les choix faits.
        correct: true
      - text: Il découpe, ajuste un pipeline par valeur de C et annonce le meilleur score du test.
        reason: 'Le test a servi à choisir $C$ : il n''est plus neuf pour le modèle retenu.'
        correct: false
      - text: Il découpe, règle le pipeline par validation croisée et annonce `best_score_`.
        reason: 'Ce score vient des plis qui ont servi à choisir $C$ : il tend à être optimiste.'
        correct: false
      markdown: |-
        1. Il standardise, découpe, règle par validation croisée et annonce le score du test.
        2. Il découpe, règle le pipeline par validation croisée et annonce le score du test.
        3. Il découpe, ajuste un pipeline par valeur de C et annonce le meilleur score du test.
        4. Il découpe, règle le pipeline par validation croisée et annonce `best_score_`.

        <details><summary>Réponse</summary>

        1. **Faux.** Il a standardisé avant de découper : les lignes de test sont entrées dans les moyennes et les écarts types.
        2. **Vrai.** Le test n'intervient qu'une fois tous les choix faits.
        3. **Faux.** Le test a servi à choisir $C$ : il n'est plus neuf pour le modèle retenu.
        4. **Faux.** Ce score vient des plis qui ont servi à choisir $C$ : il tend à être optimiste.

        </details>
- cell: print("Itérations :", brut.n_iter_[0])
  shows:
    tags: warns
    outputs:
    - problem:
        kind: warning
        name: ConvergenceWarning
        message: |-
          lbfgs failed to converge after 100 iteration(s) (status=1):
          STOP: TOTAL NO. OF ITERATIONS REACHED LIMIT

          Increase the number of iterations to improve the convergence (max_iter=100).
          You might also want to scale the data as shown in:
          https://scikit-learn.org/stable/modules/preprocessing.html
          Please also refer to the documentation for alternative solver options:
          https://scikit-learn.org/stable/modules/linear_model.html#logistic-regression
        explanation: 'L''algorithme s''est arrêté avant d''avoir convergé : les coefficients ne sont pas définitifs. Standardisez d''abord les variables ; si cela ne suffit pas, augmentez max_iter.'
        lesson: scikit-learn
    - printed: 'Itérations : 100'
- value: brut.max_iter
  shows: '100'
- value: chaine[-1].n_iter_[0]
  shows: '20'
