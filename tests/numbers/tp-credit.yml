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
    tags: answer
    printed: |-
      default balance income
      student
      0 0.372 1.066 40.202
      1 0.455 1.324 18.311
- prose: answer
  shows: behind the fold
- value: taux_etudiants:.1%
  shows: 45,5 %
- value: taux_autres:.1%
  shows: 37,2 %
- value: 1000 * ecart["balance"]:.0f
  shows: '258'
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: profils
      kind: task
      variables:
      - name: profils
        read: profils.filter(['default', 'balance', 'income']).sort_values('balance')
        expected:
        - default: 0.37184116
          balance: 1.0655924
          income: 40.201789
        - default: 0.45519713
          balance: 1.3238826
          income: 18.310578
        tolerance: 0.0001
        wrong:
        - value:
          - balance: 0.75535365
            income: 33.389513
          - balance: 1.7478217
            income: 32.089147
          message: Vous avez groupé les clients selon `default`. Les groupes à comparer sont les étudiants et les autres.
        - value:
          - default: 127
            balance: 369.36325
            income: 5108.6512
          - default: 206
            balance: 590.3382
            income: 22271.791
          message: Ce sont des sommes, qui dépendent de la taille des groupes. On demande des moyennes.
        - value:
          - default: 0.0
            balance: 1.0523633
            income: 39.862763
          - default: 0.0
            balance: 1.3574119
            income: 18.161244
          message: Ce sont des médianes. On demande des moyennes.
        - value:
          - balance: 1.0655924
            income: 40.201789
          - balance: 1.3238826
            income: 18.310578
          message: 'Il manque la colonne `default` : la moyenne d''une colonne de 0 et de 1 a un sens, elle aussi.'
      words: Quel groupe fait le plus souvent défaut ? En quoi les deux groupes diffèrent-ils par ailleurs ?
      markdown: Quel groupe fait le plus souvent défaut ? En quoi les deux groupes diffèrent-ils par ailleurs ?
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
    tags: hide-code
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
    tags: answer
    printed: |-
      Ordonnée à l'origine : -8.2769
      income -0.0003
      balance 6.2971
      student -0.7814
- prose: answer
  shows: behind the fold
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
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: ajuster
      kind: task
      variables:
      - name: X
        read: X
        expected:
          length: '833'
          mean: 135.61453
          sample:
          - income: 17.854397
            balance: 1.4869981
            student: 1
          - income: 36.636009
            balance: 2.0055751
            student: 0
          - income: 36.548818
            balance: 1.3198165
            student: 0
          - income: 57.242983
            balance: 1.9202423
            student: 0
          - income: 37.372758
            balance: 2.0635719
            student: 0
          - income: 20.846963
            balance: 1.4303255
            student: 1
          - income: 23.859432
            balance: 1.0513211
            student: 0
          - income: 61.508757
            balance: 0.33307271
            student: 0
          - income: 52.89225
            balance: 0.44941269
            student: 0
          - income: 59.64744
            balance: 0.86631098
            student: 0
          - income: 22.919997
            balance: 0.93066326
            student: 1
          - income: 51.355375
            balance: 0.25923758
            student: 0
        tolerance: 0.0001
        wrong:
        - value:
            length: '833'
            mean: 137.20637
            sample:
            - default: 1
              student: 1
              balance: 1.4869981
              income: 17.854397
            - default: 1
              student: 0
              balance: 2.0055751
              income: 36.636009
            - default: 1
              student: 0
              balance: 1.3198165
              income: 36.548818
            - default: 1
              student: 0
              balance: 1.9202423
              income: 57.242983
            - default: 1
              student: 0
              balance: 2.0635719
              income: 37.372758
            - default: 0
              student: 1
              balance: 1.4303255
              income: 20.846963
            - default: 0
              student: 0
              balance: 1.0513211
              income: 23.859432
            - default: 0
              student: 0
              balance: 0.33307271
              income: 61.508757
            - default: 0
              student: 0
              balance: 0.44941269
              income: 52.89225
            - default: 0
              student: 0
              balance: 0.86631098
              income: 59.64744
            - default: 0
              student: 1
              balance: 0.93066326
              income: 22.919997
            - default: 0
              student: 0
              balance: 0.25923758
              income: 51.355375
          message: '`X` contient `default`, la colonne à prédire. N''y mettez que les variables explicatives.'
        - value:
            length: '833'
            mean: 134.23398
            sample:
            - income: 17.854397
              balance: 1.4869981
            - income: 36.636009
              balance: 2.0055751
            - income: 36.548818
              balance: 1.3198165
            - income: 57.242983
              balance: 1.9202423
            - income: 37.372758
              balance: 2.0635719
            - income: 20.846963
              balance: 1.4303255
            - income: 23.859432
              balance: 1.0513211
            - income: 61.508757
              balance: 0.33307271
            - income: 52.89225
              balance: 0.44941269
            - income: 59.64744
              balance: 0.86631098
            - income: 22.919997
              balance: 0.93066326
            - income: 51.355375
              balance: 0.25923758
          message: 'Il manque une colonne à `X` : la banque s''interroge sur les étudiants.'
      - name: modele
        read: modele.C > 0 and hasattr(modele, 'coef_')
        expected: true
        tolerance: 0.0001
        wrong:
        - value: false
          message: '`modele` est créé, mais pas encore ajusté : appelez sa méthode `fit`.'
      - name: modele
        read: np.exp(np.sort(modele.coef_[0]))
        expected: ~ 0.4577565 0.99970321 542.97702
        tolerance: 0.05
        wrong:
        - value: ~ 0.5713502 1.0021367 219.32786
          message: La pénalité par défaut de scikit-learn a rétréci vos coefficients. Réglez `C` comme le dit l'énoncé.
        - value: ~ 0.024858703 0.87479579 71.470371
          message: Votre modèle n'a pas d'ordonnée à l'origine. Ne changez pas `fit_intercept`.
      - name: modele
        read: modele.tol < 1e-6
        expected: true
        tolerance: 0.0001
        wrong:
        - value: false
          message: Le solveur risque de s'arrêter un peu trop tôt. Réglez `solver` et `tol` comme le dit l'énoncé.
      - name: beta
        read: beta.reindex(['income', 'balance', 'student'])
        expected:
          income: -0.00029683471
          balance: 6.297067
          student: -0.78141789
        tolerance: 0.001
        wrong:
        - value:
            income: nan
            balance: nan
            student: nan
          message: '`beta` doit être indexée par les noms des colonnes : donnez un `index` à `pd.Series`.'
        - value:
            income: 0.99970321
            balance: 542.97702
            student: 0.4577565
          message: Ce sont les rapports de cotes. `beta` contient les coefficients eux-mêmes, sans exponentielle.
        - value:
            income: 6.297067
            balance: -0.00029683471
            student: -0.78141789
          message: Les noms de `beta` ne sont pas dans l'ordre des colonnes de `X`.
      words: Que dit le signe de chaque coefficient ? Celui de `student` s'accorde-t-il avec l'étape 1 ?
      markdown: Que dit le signe de chaque coefficient ? Celui de `student` s'accorde-t-il avec l'étape 1 ?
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
    tags: hide-code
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
    tags: answer
    printed: |-
      VP 292, FN 41, FP 39, VN 461
      Défauts : 333
- prose: answer
  shows: behind the fold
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
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: matrice
      kind: task
      variables:
      - name: risque
        read: risque
        expected:
          length: '833'
          mean: 1.5892411
          sample: |-
            ~ 0.57447551 0.98715017 0.50581212 0.9780765 0.99104442 0.48559783 0.15926365 0.0020298714
            ~ 0.0042246191 0.055233857 0.038991238 0.0012799138
        tolerance: 0.0001
        wrong:
        - value:
            length: '833'
            mean: 2.4107589
            sample: |-
              ~ 0.42552449 0.012849825 0.49418788 0.0219235 0.0089555756 0.51440217 0.84073635 0.99797013
              ~ 0.99577538 0.94476614 0.96100876 0.99872009
          message: Ce sont les probabilités de la classe 0. Les colonnes de `predict_proba` suivent l'ordre de `modele.classes_`.
        - value:
            length: '833'
            mean: 4.0
            sample:
            - ~ 0.42552449 0.57447551
            - ~ 0.012849825 0.98715017
            - ~ 0.49418788 0.50581212
            - ~ 0.0219235 0.9780765
            - ~ 0.0089555756 0.99104442
            - ~ 0.51440217 0.48559783
            - ~ 0.84073635 0.15926365
            - ~ 0.99797013 0.0020298714
            - ~ 0.99577538 0.0042246191
            - ~ 0.94476614 0.055233857
            - ~ 0.96100876 0.038991238
            - ~ 0.99872009 0.0012799138
          message: '`predict_proba` renvoie une colonne par classe. Ne gardez que celle du défaut.'
        - value:
            length: '833'
            mean: 1.577431
            sample: |-
              ~ 1 1 1 1 1 0 0 0
              ~ 0 0 0 0
          message: Ce sont des décisions, comme en renvoie `predict`. On demande des probabilités.
        - value:
            length: '833'
            mean: 14.084189
            sample: |-
              ~ 0.30013496 4.341492 0.023249535 3.7980288 4.7064831 -0.05762462 -1.6637171 -6.1977509
              ~ -5.4625926 -2.8393613 -3.2046466 -6.6596818
          message: Ce sont les scores $z$, avant la sigmoïde. On demande des probabilités.
      - name: decision
        read: decision
        expected:
          length: '833'
          mean: 1.577431
          sample: |-
            ~ 1 1 1 1 1 0 0 0
            ~ 0 0 0 0
        tolerance: 0.0001
        wrong:
        - value:
            length: '833'
            mean: 2.422569
            sample: |-
              ~ 0 0 0 0 0 1 1 1
              ~ 1 1 1 1
          message: 'L''inégalité est à l''envers : `decision` vaut 1 pour un client jugé risqué.'
        - value:
            length: '833'
            mean: 0.0
            sample: |-
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0
          message: '`decision` ne contient que des 0. Comparez `risque` au seuil avant de convertir en entiers.'
      - name: vn
        read: vn
        expected: 461
        tolerance: 0.0001
        wrong:
        - value: 292
          message: 'Les cases ne sont pas dans le bon ordre : `confusion_matrix` place la classe 0 en premier, en ligne comme en colonne.'
        - value: 0.55342137
          message: '`vn` est une proportion. On demande des effectifs.'
      - name: fp
        read: fp
        expected: 39
        tolerance: 0.0001
        wrong:
        - value: 41
          message: Vous avez échangé `fp` et `fn`. `confusion_matrix` prend d'abord les classes réelles, et les met en lignes.
      - name: fn
        read: fn
        expected: 41
        tolerance: 0.0001
        wrong:
        - value: 292
          message: 'Les cases ne sont pas dans le bon ordre : `confusion_matrix` place la classe 0 en premier, en ligne comme en colonne.'
      - name: vp
        read: vp
        expected: 292
        tolerance: 0.0001
        wrong:
        - value: 333
          message: '`vp` compte tous les défauts, y compris ceux que le modèle manque.'
- cell: 'print(f"Taux de faux positifs : {taux_fp:.2%}")'
  shows:
    tags: answer
    printed: |-
      Exactitude : 90.40%
      Rappel : 87.69%
      Taux de faux positifs : 7.80%
- prose: answer
  shows: behind the fold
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
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: mesures
      kind: task
      variables:
      - name: exactitude
        read: exactitude
        expected: 0.90396158
        tolerance: 0.0001
        wrong:
        - value: 90.396158
          message: C'est un pourcentage. Gardez une proportion, entre 0 et 1.
        - value: 0.096038415
          message: '`exactitude` contient la part des décisions fausses.'
        - value: 0.35054022
          message: '`exactitude` ne compte qu''une des deux sortes de décisions justes.'
        - value: 292.55342
          message: 'Il manque des parenthèses dans `exactitude` : la division passe avant l''addition.'
      - name: rappel
        read: rappel
        expected: 0.87687688
        tolerance: 0.0001
        wrong:
        - value: 87.687688
          message: C'est un pourcentage. Gardez une proportion, entre 0 et 1.
        - value: 0.88217523
          message: '`rappel` contient la précision : vous avez divisé par le nombre d''alertes.'
        - value: 0.35054022
          message: Dans `rappel`, vous avez divisé par le nombre total de clients. Lesquels le modèle doit-il retrouver ?
      - name: taux_fp
        read: taux_fp
        expected: 0.078
        tolerance: 0.0001
        wrong:
        - value: 7.8
          message: C'est un pourcentage. Gardez une proportion, entre 0 et 1.
        - value: 0.11782477
          message: Dans `taux_fp`, vous avez divisé par le nombre d'alertes. Quels clients peuvent être signalés à tort ?
        - value: 0.046818727
          message: Dans `taux_fp`, vous avez divisé par le nombre total de clients. Lesquels peuvent être signalés à tort ?
        - value: 0.922
          message: '`taux_fp` contient la spécificité, c''est-à-dire le taux de vrais négatifs.'
      words: Quelle serait l'exactitude d'une règle qui ne signalerait personne ? Le modèle fait-il nettement mieux ?
      markdown: Quelle serait l'exactitude d'une règle qui ne signalerait personne ? Le modèle fait-il nettement mieux ?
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
    tags: hide-code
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
- cell: plt.show()
  shows:
    tags: answer
    figure:
      alt: 'Probabilités prédites, par classe réelle. En abscisse : Probabilité de défaut. En ordonnée : Nombre de clients. Légende : Bon payeur, Défaut, Seuil.'
      artists:
        size: ~ 4.6 3.3
        axes:
        - title: Probabilités prédites, par classe réelle
          place: ~ 1 1 0 0
          framed: true
          x:
            label: Probabilité de défaut
            scale: linear
            limits: ~ -0.05 1.05
            ticks: −0.2 ; 0.0 ; 0.2 ; 0.4 ; 0.6 ; 0.8 ; 1.0 ; 1.2
            at: ~ -0.2 0 0.2 0.4 0.6 0.8 1 1.2
          y:
            label: Nombre de clients
            scale: linear
            limits: ~ 0 318.15
            ticks: 0 ; 50 ; 100 ; 150 ; 200 ; 250 ; 300 ; 350
            at: ~ 0 50 100 150 200 250 300 350
          legend: [Bon payeur, Défaut, Seuil]
          drawn:
          - type: Rectangle
            label: Bon payeur
            visible: true
            alpha: ~ 0.6
            zorder: ~ 1
            facecolor: '#1f77b499'
            edgecolor: '#00000000'
            linewidth: ~ 1
            linestyle: solid
            hatch: null
            x: |-
              ~ -3.469447e-18 0.05 0.05 0.1 0.1 0.15 0.15 0.2
              ~ 0.2 0.25 0.25 0.3 0.3 0.35 0.35 0.4
              ~ 0.4 0.45 0.45 0.5 0.5 0.55 0.55 0.6
              ~ 0.6 0.65 0.65 0.7 0.7 0.75 0.75 0.8
              ~ 0.8 0.85 0.85 0.9 0.9 0.95 0.95 1
            y: |-
              ~ 0 303 0 48 0 27 0 25
              ~ 0 16 0 10 0 8 0 10
              ~ 0 8 0 6 0 4 0 5
              ~ 0 7 0 1 0 3 0 4
              ~ 0 5 0 2 0 3 0 5
          - type: Rectangle
            label: Défaut
            visible: true
            alpha: ~ 0.6
            zorder: ~ 1
            facecolor: '#ff7f0e99'
            edgecolor: '#00000000'
            linewidth: ~ 1
            linestyle: solid
            hatch: null
            x: |-
              ~ -3.469447e-18 0.05 0.05 0.1 0.1 0.15 0.15 0.2
              ~ 0.2 0.25 0.25 0.3 0.3 0.35 0.35 0.4
              ~ 0.4 0.45 0.45 0.5 0.5 0.55 0.55 0.6
              ~ 0.6 0.65 0.65 0.7 0.7 0.75 0.75 0.8
              ~ 0.8 0.85 0.85 0.9 0.9 0.95 0.95 1
            y: |-
              ~ 0 3 0 4 0 4 0 1
              ~ 0 7 0 7 0 2 0 3
              ~ 0 4 0 6 0 7 0 13
              ~ 0 7 0 10 0 8 0 12
              ~ 0 19 0 24 0 49 0 143
          - type: Line2D
            label: Seuil
            visible: true
            alpha: null
            zorder: ~ 2
            color: '#000000ff'
            linewidth: ~ 1.5
            linestyle: --
            drawstyle: default
            marker: None
            markersize: ~ 6
            markerfacecolor: '#000000ff'
            x: ~ 0.5 0.5
            y: ~ 0 1
- prose: answer
  shows: behind the fold
- value: extremes.mean():.0%
  shows: 67 %
- value: erreurs_sures
  shows: '15'
- value: erreurs_prevues:.0f
  shows: '14'
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: histogramme
      kind: task
      variables:
      - name: risque_bons
        read: np.sort(np.ravel(risque_bons))
        expected:
          length: '500'
          mean: 0.49160891
          sample: |-
            ~ 0.00011560672 0.00029649872 0.0016625717 0.0034280013 0.0060815463 0.012981497 0.025267824 0.042362512
            ~ 0.07542683 0.15211567 0.27167322 0.52593891
        tolerance: 0.0001
        wrong:
        - value:
            length: '502'
            mean: 0.3507557
            sample: |-
              ~ 0.00011560672 0.00029649872 0.0016625717 0.0034280013 0.0060815463 0.012981497 0.024347362 0.03893408
              ~ 0.073222957 0.12785403 0.21335881 0.33947906
          message: Vous avez séparé les clients selon la décision du modèle. On demande leur classe réelle.
        - value:
            length: '333'
            mean: 3.2489558
            sample: |-
              ~ 0.015032619 0.37316984 0.59089266 0.74749545 0.84164786 0.89851217 0.9366086 0.95551365
              ~ 0.96850197 0.98235126 0.98947502 0.99466226
          message: '`risque_bons` contient les clients de l''autre classe. `y` vaut 1 pour un défaut.'
        - value:
            length: '500'
            mean: 0.306
            sample: |-
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 1
          message: '`risque_bons` contient des décisions. Prenez les valeurs de `risque`.'
      - name: risque_defauts
        read: np.sort(np.ravel(risque_defauts))
        expected:
          length: '333'
          mean: 3.2489558
          sample: |-
            ~ 0.015032619 0.37316984 0.59089266 0.74749545 0.84164786 0.89851217 0.9366086 0.95551365
            ~ 0.96850197 0.98235126 0.98947502 0.99466226
        tolerance: 0.0001
        wrong:
        - value:
            length: '331'
            mean: 3.481256
            sample: |-
              ~ 0.50581212 0.5981955 0.71752713 0.81285868 0.86725168 0.90938246 0.93979357 0.95718757
              ~ 0.9722914 0.98340591 0.98994208 0.99473676
          message: Vous avez séparé les clients selon la décision du modèle. On demande leur classe réelle.
        - value:
            length: '500'
            mean: 0.49160891
            sample: |-
              ~ 0.00011560672 0.00029649872 0.0016625717 0.0034280013 0.0060815463 0.012981497 0.025267824 0.042362512
              ~ 0.07542683 0.15211567 0.27167322 0.52593891
          message: '`risque_defauts` contient les clients de l''autre classe. `y` vaut 1 pour un défaut.'
        - value:
            length: '333'
            mean: 3.4984985
            sample: |-
              ~ 0 0 1 1 1 1 1 1
              ~ 1 1 1 1
          message: '`risque_defauts` contient des décisions. Prenez les valeurs de `risque`.'
      words: Où se trouvent, sur la figure, les quatre cases de la matrice ? Les erreurs sont-elles toutes près du seuil ?
      markdown: Où se trouvent, sur la figure, les quatre cases de la matrice ? Les erreurs sont-elles toutes près du seuil ?
- cell: plt.show()
  shows:
    tags: answer
    outputs:
    - printed: |-
        Complet AUC 0.9617
        Sans student AUC 0.9610
        Revenu seul AUC 0.5304
    - figure:
        alt: 'Courbes ROC, sur les lignes d''ajustement. En abscisse : Taux de faux positifs. En ordonnée : Rappel. Légende : Complet (AUC = 0.96), Sans student (AUC = 0.96), Revenu seul (AUC = 0.53), Hasard.'
        artists:
          size: ~ 4.6 3.3
          axes:
          - title: Courbes ROC, sur les lignes d'ajustement
            place: ~ 1 1 0 0
            framed: true
            x:
              label: Taux de faux positifs
              scale: linear
              limits: ~ -0.01 1.01
              ticks: −0.2 ; 0.0 ; 0.2 ; 0.4 ; 0.6 ; 0.8 ; 1.0 ; 1.2
              at: ~ -0.2 0 0.2 0.4 0.6 0.8 1 1.2
            y:
              label: Rappel
              scale: linear
              limits: ~ -0.01 1.01
              ticks: −0.2 ; 0.0 ; 0.2 ; 0.4 ; 0.6 ; 0.8 ; 1.0 ; 1.2
              at: ~ -0.2 0 0.2 0.4 0.6 0.8 1 1.2
            legend:
            - Complet (AUC = 0.96)
            - Sans student (AUC = 0.96)
            - Revenu seul (AUC = 0.53)
            - Hasard
            drawn:
            - type: Line2D
              label: Complet (AUC = 0.96)
              visible: true
              alpha: null
              zorder: ~ 2
              color: '#1f77b4ff'
              linewidth: ~ 1.5
              linestyle: '-'
              drawstyle: default
              marker: None
              markersize: ~ 6
              markerfacecolor: '#1f77b4ff'
              x: |-
                ~ 0 0 0 0.002 0.002 0.004 0.004 0.006
                ~ 0.006 0.008 0.008 0.01 0.01 0.012 0.012 0.014
                ~ 0.014 0.016 0.016 0.018 0.018 0.02 0.02 0.022
                ~ 0.022 0.024 0.024 0.026 0.026 0.028 0.028 0.03
                ~ 0.03 0.032 0.032 0.034 0.034 0.036 0.036 0.038
                ~ 0.038 0.044 0.044 0.046 0.046 0.052 0.052 0.054
                ~ 0.054 0.056 0.056 0.06 0.06 0.062 0.062 0.064
                ~ 0.064 0.066 0.066 0.068 0.068 0.072 0.072 0.076
                ~ 0.076 0.078 0.078 0.082 0.082 0.086 0.086 0.088
                ~ 0.088 0.09 0.09 0.092 0.092 0.1 0.1 0.11
                ~ 0.11 0.118 0.118 0.12 0.12 0.126 0.126 0.142
                ~ 0.142 0.148 0.148 0.15 0.15 0.152 0.152 0.154
                ~ 0.154 0.16 0.16 0.162 0.162 0.168 0.168 0.174
                ~ 0.174 0.178 0.178 0.18 0.18 0.184 0.184 0.192
                ~ 0.192 0.224 0.224 0.252 0.252 0.256 0.256 0.27
                ~ 0.27 0.284 0.284 0.3 0.3 0.356 0.356 0.434
                ~ 0.434 0.516 0.516 0.546 0.546 1
              y: |-
                ~ 0 0.003003003 0.096096096 0.096096096 0.1951952 0.1951952 0.38138138 0.38138138
                ~ 0.39039039 0.39039039 0.42942943 0.42942943 0.49249249 0.49249249 0.50750751 0.50750751
                ~ 0.55555556 0.55555556 0.58258258 0.58258258 0.58558559 0.58558559 0.64864865 0.64864865
                ~ 0.66366366 0.66366366 0.66966967 0.66966967 0.69069069 0.69069069 0.7027027 0.7027027
                ~ 0.70570571 0.70570571 0.71471471 0.71471471 0.72672673 0.72672673 0.74174174 0.74174174
                ~ 0.75675676 0.75675676 0.77177177 0.77177177 0.7987988 0.7987988 0.8048048 0.8048048
                ~ 0.81081081 0.81081081 0.81381381 0.81381381 0.83183183 0.83183183 0.84084084 0.84084084
                ~ 0.84684685 0.84684685 0.85285285 0.85285285 0.85585586 0.85585586 0.86186186 0.86186186
                ~ 0.86786787 0.86786787 0.87987988 0.87987988 0.88288288 0.88288288 0.88588589 0.88588589
                ~ 0.88888889 0.88888889 0.89489489 0.89489489 0.9039039 0.9039039 0.90690691 0.90690691
                ~ 0.90990991 0.90990991 0.91291291 0.91291291 0.91591592 0.91591592 0.91891892 0.91891892
                ~ 0.92492492 0.92492492 0.92792793 0.92792793 0.93093093 0.93093093 0.93393393 0.93393393
                ~ 0.93693694 0.93693694 0.93993994 0.93993994 0.94294294 0.94294294 0.94594595 0.94594595
                ~ 0.94894895 0.94894895 0.95195195 0.95195195 0.95795796 0.95795796 0.96096096 0.96096096
                ~ 0.96396396 0.96396396 0.96696697 0.96696697 0.96996997 0.96996997 0.97297297 0.97297297
                ~ 0.97597598 0.97597598 0.97897898 0.97897898 0.98798799 0.98798799 0.99099099 0.99099099
                ~ 0.99399399 0.99399399 0.996997 0.996997 1 1
            - type: Line2D
              label: Sans student (AUC = 0.96)
              visible: true
              alpha: null
              zorder: ~ 2
              color: '#ff7f0eff'
              linewidth: ~ 1.5
              linestyle: '-'
              drawstyle: default
              marker: None
              markersize: ~ 6
              markerfacecolor: '#ff7f0eff'
              x: |-
                ~ 0 0 0 0.002 0.002 0.004 0.004 0.006
                ~ 0.006 0.008 0.008 0.01 0.01 0.012 0.012 0.014
                ~ 0.014 0.016 0.016 0.018 0.018 0.02 0.02 0.022
                ~ 0.022 0.024 0.024 0.026 0.026 0.028 0.028 0.03
                ~ 0.03 0.032 0.032 0.038 0.038 0.042 0.042 0.044
                ~ 0.044 0.046 0.046 0.048 0.048 0.054 0.054 0.056
                ~ 0.056 0.058 0.058 0.064 0.064 0.066 0.066 0.072
                ~ 0.072 0.08 0.08 0.082 0.082 0.084 0.084 0.088
                ~ 0.088 0.104 0.104 0.11 0.11 0.114 0.114 0.12
                ~ 0.12 0.13 0.13 0.132 0.132 0.136 0.136 0.142
                ~ 0.142 0.156 0.156 0.164 0.164 0.17 0.17 0.2
                ~ 0.2 0.202 0.202 0.206 0.206 0.22 0.22 0.224
                ~ 0.224 0.244 0.244 0.262 0.262 0.264 0.264 0.32
                ~ 0.32 0.348 0.348 0.35 0.35 0.42 0.42 0.558
                ~ 0.558 0.56 0.56 1
              y: |-
                ~ 0 0.003003003 0.11411411 0.11411411 0.1951952 0.1951952 0.32732733 0.32732733
                ~ 0.34534535 0.34534535 0.44744745 0.44744745 0.47747748 0.47747748 0.50750751 0.50750751
                ~ 0.52252252 0.52252252 0.52552553 0.52552553 0.60660661 0.60660661 0.63363363 0.63363363
                ~ 0.66066066 0.66066066 0.66366366 0.66366366 0.67267267 0.67267267 0.70870871 0.70870871
                ~ 0.71471471 0.71471471 0.72972973 0.72972973 0.73273273 0.73273273 0.75975976 0.75975976
                ~ 0.77177177 0.77177177 0.77777778 0.77777778 0.78378378 0.78378378 0.80780781 0.80780781
                ~ 0.82882883 0.82882883 0.83183183 0.83183183 0.84384384 0.84384384 0.84984985 0.84984985
                ~ 0.85885886 0.85885886 0.87687688 0.87687688 0.87987988 0.87987988 0.88588589 0.88588589
                ~ 0.8978979 0.8978979 0.9009009 0.9009009 0.90990991 0.90990991 0.91591592 0.91591592
                ~ 0.91891892 0.91891892 0.92192192 0.92192192 0.92492492 0.92492492 0.93093093 0.93093093
                ~ 0.93693694 0.93693694 0.93993994 0.93993994 0.94294294 0.94294294 0.95195195 0.95195195
                ~ 0.95495495 0.95495495 0.95795796 0.95795796 0.96396396 0.96396396 0.96696697 0.96696697
                ~ 0.96996997 0.96996997 0.97297297 0.97297297 0.97597598 0.97597598 0.98198198 0.98198198
                ~ 0.98498498 0.98498498 0.98798799 0.98798799 0.99099099 0.99099099 0.99399399 0.99399399
                ~ 0.996997 0.996997 1 1
            - type: Line2D
              label: Revenu seul (AUC = 0.53)
              visible: true
              alpha: null
              zorder: ~ 2
              color: '#2ca02cff'
              linewidth: ~ 1.5
              linestyle: '-'
              drawstyle: default
              marker: None
              markersize: ~ 6
              markerfacecolor: '#2ca02cff'
              x: |-
                ~ 0 0.002 0.006 0.006 0.008 0.008 0.016 0.016
                ~ 0.02 0.02 0.024 0.024 0.026 0.026 0.028 0.028
                ~ 0.03 0.03 0.032 0.032 0.036 0.036 0.038 0.038
                ~ 0.044 0.044 0.05 0.05 0.056 0.056 0.062 0.062
                ~ 0.066 0.066 0.068 0.068 0.08 0.08 0.082 0.082
                ~ 0.09 0.09 0.1 0.1 0.102 0.102 0.108 0.108
                ~ 0.11 0.11 0.114 0.114 0.12 0.12 0.122 0.122
                ~ 0.13 0.13 0.136 0.136 0.14 0.14 0.142 0.142
                ~ 0.144 0.144 0.146 0.146 0.148 0.148 0.152 0.152
                ~ 0.154 0.154 0.156 0.156 0.166 0.166 0.17 0.17
                ~ 0.178 0.178 0.18 0.18 0.184 0.184 0.188 0.188
                ~ 0.192 0.192 0.194 0.194 0.196 0.196 0.198 0.198
                ~ 0.202 0.202 0.208 0.208 0.216 0.216 0.218 0.218
                ~ 0.22 0.22 0.222 0.222 0.23 0.23 0.236 0.236
                ~ 0.238 0.238 0.242 0.242 0.252 0.252 0.254 0.254
                ~ 0.258 0.258 0.26 0.26 0.264 0.264 0.266 0.266
                ~ 0.268 0.268 0.276 0.276 0.292 0.292 0.304 0.304
                ~ 0.308 0.308 0.31 0.31 0.312 0.312 0.314 0.314
                ~ 0.316 0.316 0.328 0.328 0.334 0.334 0.342 0.342
                ~ 0.344 0.344 0.346 0.346 0.358 0.358 0.36 0.36
                ~ 0.382 0.382 0.384 0.384 0.388 0.388 0.392 0.392
                ~ 0.394 0.394 0.41 0.41 0.414 0.414 0.424 0.424
                ~ 0.428 0.428 0.438 0.438 0.442 0.442 0.446 0.446
                ~ 0.45 0.45 0.452 0.452 0.456 0.456 0.46 0.46
                ~ 0.464 0.464 0.49 0.49 0.492 0.492 0.494 0.494
                ~ 0.508 0.508 0.516 0.516 0.518 0.518 0.526 0.526
                ~ 0.53 0.53 0.532 0.532 0.534 0.534 0.536 0.536
                ~ 0.554 0.554 0.564 0.564 0.566 0.566 0.568 0.568
                ~ 0.58 0.58 0.586 0.586 0.588 0.588 0.59 0.59
                ~ 0.596 0.596 0.604 0.604 0.606 0.606 0.608 0.608
                ~ 0.61 0.61 0.614 0.614 0.616 0.616 0.624 0.624
                ~ 0.626 0.626 0.628 0.628 0.63 0.63 0.632 0.632
                ~ 0.636 0.636 0.642 0.642 0.654 0.654 0.662 0.662
                ~ 0.666 0.666 0.668 0.668 0.678 0.678 0.682 0.682
                ~ 0.688 0.688 0.702 0.702 0.714 0.714 0.718 0.718
                ~ 0.722 0.722 0.726 0.726 0.73 0.73 0.734 0.734
                ~ 0.736 0.736 0.744 0.744 0.75 0.75 0.754 0.754
                ~ 0.758 0.758 0.764 0.764 0.766 0.766 0.77 0.77
                ~ 0.772 0.772 0.774 0.774 0.778 0.778 0.78 0.78
                ~ 0.784 0.784 0.806 0.806 0.81 0.81 0.812 0.812
                ~ 0.816 0.816 0.818 0.818 0.82 0.82 0.824 0.824
                ~ 0.826 0.826 0.84 0.84 0.842 0.842 0.848 0.848
                ~ 0.854 0.854 0.858 0.858 0.86 0.86 0.864 0.864
                ~ 0.866 0.866 0.872 0.872 0.882 0.882 0.888 0.888
                ~ 0.902 0.902 0.912 0.912 0.914 0.914 0.916 0.916
                ~ 0.92 0.92 0.94 0.94 0.942 0.942 0.958 0.958
                ~ 0.96 0.96 0.964 0.964 0.966 0.966 0.972 0.972
                ~ 0.976 0.976 0.978 0.978 0.98 0.98 0.984 0.984
                ~ 0.986 0.986 0.992 0.992 1 1
              y: |-
                ~ 0 0 0 0.003003003 0.003003003 0.012012012 0.012012012 0.018018018
                ~ 0.018018018 0.021021021 0.021021021 0.024024024 0.024024024 0.027027027 0.027027027 0.033033033
                ~ 0.033033033 0.036036036 0.036036036 0.045045045 0.045045045 0.051051051 0.051051051 0.054054054
                ~ 0.054054054 0.066066066 0.066066066 0.069069069 0.069069069 0.078078078 0.078078078 0.084084084
                ~ 0.084084084 0.093093093 0.093093093 0.096096096 0.096096096 0.099099099 0.099099099 0.1021021
                ~ 0.1021021 0.10510511 0.10510511 0.11111111 0.11111111 0.11711712 0.11711712 0.12012012
                ~ 0.12012012 0.12312312 0.12312312 0.12612613 0.12612613 0.12912913 0.12912913 0.13513514
                ~ 0.13513514 0.13813814 0.13813814 0.14414414 0.14414414 0.15615616 0.15615616 0.16516517
                ~ 0.16516517 0.18618619 0.18618619 0.19219219 0.19219219 0.1951952 0.1951952 0.20720721
                ~ 0.20720721 0.21621622 0.21621622 0.21921922 0.21921922 0.22822823 0.22822823 0.23123123
                ~ 0.23123123 0.24324324 0.24324324 0.24924925 0.24924925 0.25225225 0.25225225 0.25825826
                ~ 0.25825826 0.26126126 0.26126126 0.27027027 0.27027027 0.27327327 0.27327327 0.27627628
                ~ 0.27627628 0.27927928 0.27927928 0.28228228 0.28228228 0.28528529 0.28528529 0.28828829
                ~ 0.28828829 0.29129129 0.29129129 0.29429429 0.29429429 0.2972973 0.2972973 0.3033033
                ~ 0.3033033 0.30630631 0.30630631 0.31531532 0.31531532 0.31831832 0.31831832 0.32132132
                ~ 0.32132132 0.32732733 0.32732733 0.33033033 0.33033033 0.34234234 0.34234234 0.34534535
                ~ 0.34534535 0.35735736 0.35735736 0.36036036 0.36036036 0.36636637 0.36636637 0.37237237
                ~ 0.37237237 0.37537538 0.37537538 0.37837838 0.37837838 0.38138138 0.38138138 0.38438438
                ~ 0.38438438 0.39039039 0.39039039 0.3963964 0.3963964 0.3993994 0.3993994 0.4024024
                ~ 0.4024024 0.40540541 0.40540541 0.41741742 0.41741742 0.42342342 0.42342342 0.43243243
                ~ 0.43243243 0.44444444 0.44444444 0.45045045 0.45045045 0.45345345 0.45345345 0.45645646
                ~ 0.45645646 0.46246246 0.46246246 0.46546547 0.46546547 0.47447447 0.47447447 0.48348348
                ~ 0.48348348 0.48948949 0.48948949 0.49249249 0.49249249 0.4954955 0.4954955 0.5015015
                ~ 0.5015015 0.5045045 0.5045045 0.51051051 0.51051051 0.51651652 0.51651652 0.51951952
                ~ 0.51951952 0.52552553 0.52552553 0.52852853 0.52852853 0.53153153 0.53153153 0.53453453
                ~ 0.53453453 0.54354354 0.54354354 0.54954955 0.54954955 0.55255255 0.55255255 0.56456456
                ~ 0.56456456 0.56756757 0.56756757 0.57357357 0.57357357 0.57657658 0.57657658 0.57957958
                ~ 0.57957958 0.58258258 0.58258258 0.58558559 0.58558559 0.59159159 0.59159159 0.5975976
                ~ 0.5975976 0.61561562 0.61561562 0.61861862 0.61861862 0.62162162 0.62162162 0.62762763
                ~ 0.62762763 0.63063063 0.63063063 0.63363363 0.63363363 0.63663664 0.63663664 0.64264264
                ~ 0.64264264 0.64564565 0.64564565 0.64864865 0.64864865 0.65765766 0.65765766 0.66066066
                ~ 0.66066066 0.66366366 0.66366366 0.66666667 0.66666667 0.66966967 0.66966967 0.67267267
                ~ 0.67267267 0.67867868 0.67867868 0.68168168 0.68168168 0.68468468 0.68468468 0.68768769
                ~ 0.68768769 0.69069069 0.69069069 0.6966967 0.6966967 0.6996997 0.6996997 0.7027027
                ~ 0.7027027 0.71171171 0.71171171 0.71471471 0.71471471 0.71771772 0.71771772 0.73273273
                ~ 0.73273273 0.73573574 0.73573574 0.73873874 0.73873874 0.74174174 0.74174174 0.75075075
                ~ 0.75075075 0.75375375 0.75375375 0.75675676 0.75675676 0.75975976 0.75975976 0.76576577
                ~ 0.76576577 0.76876877 0.76876877 0.77177177 0.77177177 0.78078078 0.78078078 0.78678679
                ~ 0.78678679 0.78978979 0.78978979 0.79279279 0.79279279 0.7957958 0.7957958 0.7987988
                ~ 0.7987988 0.8018018 0.8018018 0.8048048 0.8048048 0.80780781 0.80780781 0.81081081
                ~ 0.81081081 0.81381381 0.81381381 0.81681682 0.81681682 0.82282282 0.82282282 0.82582583
                ~ 0.82582583 0.82882883 0.82882883 0.83183183 0.83183183 0.83483483 0.83483483 0.83783784
                ~ 0.83783784 0.84384384 0.84384384 0.85885886 0.85885886 0.86486486 0.86486486 0.87087087
                ~ 0.87087087 0.87687688 0.87687688 0.87987988 0.87987988 0.88888889 0.88888889 0.89189189
                ~ 0.89189189 0.9009009 0.9009009 0.91291291 0.91291291 0.91891892 0.91891892 0.93093093
                ~ 0.93093093 0.93393393 0.93393393 0.93693694 0.93693694 0.94594595 0.94594595 0.95195195
                ~ 0.95195195 0.95495495 0.95495495 0.96396396 0.96396396 0.96696697 0.96696697 0.96996997
                ~ 0.96996997 0.97297297 0.97297297 0.97597598 0.97597598 0.97897898 0.97897898 0.98198198
                ~ 0.98198198 0.98498498 0.98498498 0.99399399 0.99399399 1
            - type: Line2D
              label: Hasard
              visible: true
              alpha: null
              zorder: ~ 2
              color: '#808080ff'
              linewidth: ~ 1.5
              linestyle: --
              drawstyle: default
              marker: None
              markersize: ~ 6
              markerfacecolor: '#808080ff'
              x: ~ 0 1
              y: ~ 0 1
- prose: answer
  shows: behind the fold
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
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: courbes-roc
      kind: task
      variables:
      - name: risques
        read: sorted([np.std(p), np.mean(p)] for p in map(np.asarray, dict(risques).values()))
        expected:
        - ~ 0.023233085 0.3997599
        - ~ 0.40533777 0.3997599
        - ~ 0.40617862 0.3997599
        tolerance: 0.0005
        wrong:
        - value:
          - ~ 0.023233085 0.6002401
          - ~ 0.40533777 0.6002401
          - ~ 0.40617862 0.6002401
          message: Ce sont les probabilités de la classe 0. Les colonnes de `predict_proba` suivent l'ordre de `modele.classes_`.
        - value: [~ 0.10289729 0.5, ~ 0.41754855 0.5, ~ 0.41836485 0.5]
          message: '`predict_proba` renvoie une colonne par classe. Ne gardez que celle du défaut.'
        - value: [~ 0 0, ~ 0.48805389 0.39135654, ~ 0.48935142 0.39735894]
          message: Ce sont des décisions, comme en renvoie `predict`. On demande des probabilités.
        - value:
          - ~ 0.023232438 0.3997599
          - ~ 0.39034902 0.3997599
          - ~ 0.3907991 0.3997599
          message: Des modèles de `risques` ont gardé la pénalité par défaut. Reprenez les réglages de l'étape 2.
        - value:
          - ~ 0.023232438 0.3997599
          - ~ 0.39034902 0.3997599
          - ~ 0.40617862 0.3997599
          message: Des modèles de `risques` ont gardé la pénalité par défaut. Reprenez les réglages de l'étape 2.
        - value: [~ 0.023233085 0.3997599, ~ 0.40533777 0.3997599]
          message: Il manque le modèle complet, celui de l'étape 2.
      - name: aires
        read: sorted(dict(aires).values())
        expected: ~ 0.53041441 0.96098498 0.96165165
        tolerance: 0.0001
        wrong:
        - value: ~ 0.5 0.88942943 0.89943844
          message: 'Vous avez passé des décisions à `roc_auc_score`. Une courbe ROC parcourt tous les seuils : il lui faut les probabilités.'
        - value: ~ 0.6002401 0.89555822 0.90396158
          message: Ce sont les exactitudes, que renvoie la méthode `score`. On demande les AUC.
      words: Comparez les trois courbes et leurs AUC. Quelle variable fait la différence ?
      markdown: Comparez les trois courbes et leurs AUC. Quelle variable fait la différence ?
- value: risques["Revenu seul"].max():.2f
  shows: 0,44
- value: muet.accuracy:.1%
  shows: 60,0 %
- cell: exercises.numeric(
  shows:
    tags: hide-code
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
    tags: answer
    printed: |-
      Complet Sans student Revenu seul
      0 0.9785 0.9757 0.5015
      1 0.9506 0.9481 0.5470
      2 0.9731 0.9718 0.5328
      3 0.9755 0.9756 0.4683
      4 0.9355 0.9374 0.6005
- prose: answer
  shows: behind the fold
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
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: validation-croisee
      kind: task
      variables:
      - name: plis
        read: '[type(plis).__name__, plis.n_splits, plis.shuffle, plis.random_state]'
        expected: [StratifiedKFold, 5, true, 0]
        tolerance: 0.0001
        wrong:
        - value: [StratifiedKFold, 5, false, null]
          message: '`plis` ne mélange pas les clients : il manque `shuffle` et `random_state`.'
        - value: [StratifiedKFold, 5, true, null]
          message: Sans `random_state`, le découpage change à chaque appel, et les modèles ne sont pas jugés sur les mêmes plis.
        - value: [KFold, 5, true, 0]
          message: '`KFold` ne garde pas la même proportion de défauts dans chaque pli.'
      - name: auc_plis
        read: np.sort(np.asarray(auc_plis), axis=1)
        expected:
        - ~ 0.50149254 0.97567164 0.97850746
        - ~ 0.54701493 0.9480597 0.95059701
        - ~ 0.53283582 0.97179104 0.97313433
        - ~ 0.46833333 0.97545455 0.97560606
        - ~ 0.60045455 0.93545455 0.93742424
        tolerance: 0.0001
        wrong:
        - value:
          - ~ 0.5988024 0.91017964 0.91616766
          - ~ 0.5988024 0.88622754 0.89820359
          - ~ 0.5988024 0.91017964 0.91616766
          - ~ 0.60240964 0.90963855 0.90963855
          - ~ 0.60240964 0.86144578 0.87349398
          message: 'Ce sont des exactitudes : sans `scoring`, `cross_val_score` ne calcule pas l''AUC.'
        - value:
          - ~ 0.45850746 0.95656716 0.95895522
          - ~ 0.60358209 0.97164179 0.97238806
          - ~ 0.57776119 0.95477612 0.95686567
          - ~ 0.51833333 0.97333333 0.97409091
          - ~ 0.5 0.94151515 0.94348485
          message: 'Ce ne sont pas vos plis : passez `plis` à `cross_val_score`.'
        - value:
          - ~ 0.93545455 0.95059701 0.97313433 0.97545455 0.97850746
          - ~ 0.93742424 0.9480597 0.97179104 0.97560606 0.97567164
          - ~ 0.46833333 0.50149254 0.53283582 0.54701493 0.60045455
          message: 'Le tableau est transposé : il faut une ligne par pli.'
        - value:
          - ~ 0.97850746 0.97850746 0.97850746
          - ~ 0.95059701 0.95059701 0.95059701
          - ~ 0.97313433 0.97313433 0.97313433
          - ~ 0.97545455 0.97545455 0.97545455
          - ~ 0.93545455 0.93545455 0.93545455
          message: Les trois colonnes sont identiques. Donnez à chaque modèle ses propres variables, et non `X` tout entier.
      words: Le modèle complet gagne-t-il dans chaque pli ? Que pensez-vous de son écart avec le modèle sans `student` ?
      markdown: Le modèle complet gagne-t-il dans chaque pli ? Que pensez-vous de son écart avec le modèle sans `student` ?
- cell: 'print(f"p-valeur : {p_valeur:.3f}")'
  shows:
    tags: answer
    printed: |-
      Mêmes coefficients : True
      Rapport de cotes : 0.46
      Intervalle : de 0.20 à 1.03
      p-valeur : 0.060
- prose: answer
  shows: behind the fold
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
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: incertitude
      kind: task
      variables:
      - name: resultat
        read: hasattr(resultat, 'params')
        expected: true
        tolerance: 0.0001
        wrong:
        - value: false
          message: '`resultat` n''est pas encore un modèle ajusté par statsmodels : gardez ce que renvoie `fit`.'
      - name: resultat
        read: np.sort(resultat.params)
        expected: ~ -8.2768742 -0.78141789 -0.00029683471 6.297067
        tolerance: 0.001
        wrong:
        - value: ~ -0.52432631 0.34463288
          message: 'Ce modèle ne contient que `student` : c''est la comparaison brute. Reprenez toutes les variables de l''étape 2.'
        - value: ~ -8.2884972 -0.77520791 6.2970141
          message: 'Il manque une variable à la formule : reprenez toutes celles de l''étape 2.'
        - value: ~ -3.6945474 -0.1337648 4.269283
          message: Ce modèle n'a pas d'ordonnée à l'origine. `smf.logit` l'ajoute d'office, mais pas `sm.Logit`.
      - name: rapport
        read: rapport
        expected: 0.4577565
        tolerance: 0.0001
        wrong:
        - value: -0.78141789
          message: '`rapport` contient le coefficient, qui est le logarithme du rapport de cotes.'
        - value: 2.1845675
          message: '`rapport` compare les autres clients aux étudiants. On demande l''inverse.'
        - value:
            Intercept: 0.00025433096
            income: 0.99970321
            balance: 542.97702
            student: 0.4577565
          message: '`rapport` contient une valeur par coefficient. Ne gardez que celle de `student`.'
      - name: bas
        read: bas
        expected: 0.20288275
        tolerance: 0.0001
        wrong:
        - value: -1.5951271
          message: C'est une borne de l'intervalle du coefficient. On demande celui du rapport de cotes.
        - value: 1.0328183
          message: Vous avez échangé `bas` et `haut`.
        - value: -0.35595266
          message: L'intervalle d'un rapport de cotes n'est pas symétrique. Partez des deux bornes du coefficient.
      - name: haut
        read: haut
        expected: 1.0328183
        tolerance: 0.0001
        wrong:
        - value: 0.032291278
          message: C'est une borne de l'intervalle du coefficient. On demande celui du rapport de cotes.
        - value: 0.20288275
          message: Vous avez échangé `bas` et `haut`.
        - value: 1.2714657
          message: L'intervalle d'un rapport de cotes n'est pas symétrique. Partez des deux bornes du coefficient.
      - name: p_valeur
        read: p_valeur
        expected: 0.059810946
        tolerance: 0.0001
        wrong:
        - value: 1.0616358
          message: 'Une p-valeur ne passe pas à l''exponentielle : le test est le même pour le coefficient et pour le rapport de cotes.'
        - value:
            Intercept: 5.2506016e-23
            income: 0.98408163
            balance: 1.8931868e-44
            student: 0.059810946
          message: '`p_valeur` contient une valeur par coefficient. Ne gardez que celle de `student`.'
      words: Au niveau de 5 %, que pouvez-vous dire du risque des étudiants, à solde et revenu égaux ?
      markdown: Au niveau de 5 %, que pouvez-vous dire du risque des étudiants, à solde et revenu égaux ?
- prose: answer
  shows: behind the fold
- value: taux_etudiants:.1%
  shows: 45,5 %
- value: taux_autres:.1%
  shows: 37,2 %
- value: bas:.2f
  shows: 0,20
- value: haut:.2f
  shows: 1,03
- value: gains.mean():+.4f
  shows: +0,0009
- value: matrice.precision:.0%
  shows: 88 %
- value: clientele.precision:.0%
  shows: 20 %
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: reponse-a-la-banque
      kind: task
      words: Les étudiants sont-ils de moins bons payeurs ? Connaître leur statut améliore-t-il les prédictions ? Répondez en quelques phrases, sans oublier les limites de l'étude.
      markdown: Les étudiants sont-ils de moins bons payeurs ? Connaître leur statut améliore-t-il les prédictions ? Répondez en quelques phrases, sans oublier les limites de l'étude.
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: conclusion
      kind: choice
      options:
      - text: Les moyennes par groupe suffisent à dire lequel fait le plus souvent défaut.
        reason: C'est la comparaison brute de l'étape 1. Elle décrit un écart, sans l'expliquer.
        correct: true
      - text: Un rapport de cotes dont l'intervalle contient 1 établit l'absence d'écart.
        reason: 'Ne pas pouvoir conclure ne prouve pas l''absence d''écart : l''intervalle peut aussi contenir des rapports de cotes très éloignés de 1.'
        correct: false
      - text: La part d'alertes justifiées sera à peu près la même dans toute la clientèle.
        reason: C'est la précision sur l'échantillon, où les défauts sont surreprésentés. Elle sera bien plus basse dans la clientèle.
        correct: false
      - text: L'apport du statut aux prédictions se juge sur des clients mis de côté.
        reason: C'est le rôle de l'étape 7, qui compare les modèles avec et sans le statut sur les mêmes plis.
        correct: true
      - text: Le coefficient du statut compare des clients de même solde et de même revenu.
        reason: Chaque coefficient se lit en gardant fixes les autres variables du modèle.
        correct: true
      markdown: |-
        1. Les moyennes par groupe suffisent à dire lequel fait le plus souvent défaut.
        2. Un rapport de cotes dont l'intervalle contient 1 établit l'absence d'écart.
        3. La part d'alertes justifiées sera à peu près la même dans toute la clientèle.
        4. L'apport du statut aux prédictions se juge sur des clients mis de côté.
        5. Le coefficient du statut compare des clients de même solde et de même revenu.

        <details><summary>Réponse</summary>

        1. **Vrai.** C'est la comparaison brute de l'étape 1. Elle décrit un écart, sans l'expliquer.
        2. **Faux.** Ne pas pouvoir conclure ne prouve pas l'absence d'écart : l'intervalle peut aussi contenir des rapports de cotes très éloignés de 1.
        3. **Faux.** C'est la précision sur l'échantillon, où les défauts sont surreprésentés. Elle sera bien plus basse dans la clientèle.
        4. **Vrai.** C'est le rôle de l'étape 7, qui compare les modèles avec et sans le statut sur les mêmes plis.
        5. **Vrai.** Chaque coefficient se lit en gardant fixes les autres variables du modèle.

        </details>
